#include "tui/screens/chat.h"

#include "tui/screens/screens.h"

/* Lines that come within this time, as those that have waited for the player, show together. */
enum { TOGETHER_MS = 100 };

/* ---- The history ---- */

const ChatLine *chat_line(const Chat *chat, unsigned number)
{
    return &chat->lines[number % CHAT_LINES];
}

const char *chat_text(const Chat *chat, unsigned number, char text[CHAT_TEXT_SIZE])
{
    const ChatLine *line = chat_line(chat, number);
    const char *name = line->name;
    if (line->own)
        name = tr("You");
    else if (!name[0])
        name = line->by_watcher ? tr("A watcher") : tr("Your friend");
    else if (line->by_watcher) /* TRANSLATORS: a watcher's name, and what they say. */
        return text_format(text, CHAT_TEXT_SIZE, tr("(watching) %s: %s"), name, line->text);
    return text_format(text, CHAT_TEXT_SIZE, "%s: %s", name, line->text);
}

void chat_keep(Model *model, const ChatLine *line)
{
    Chat *chat = &model->link.chat;
    ChatLine *kept = &chat->lines[chat->count++ % CHAT_LINES];
    *kept = (ChatLine){.own = line->own, .by_watcher = line->by_watcher};
    text_copy_clean(kept->name, NAME_SIZE, line->name);
    text_copy_clean(kept->text, CHAT_SIZE, line->text);
    if (chat->count - chat->first > CHAT_LINES)
        chat->first++;
}

void chat_hear(Model *model, const ChatLine *line)
{
    Chat *chat = &model->link.chat;
    char text[CHAT_TEXT_SIZE];
    chat_keep(model, line);
    chat_text(chat, chat->count - 1, text);
    if (model->now - chat->news_at < TOGETHER_MS &&
        wrapped_height(model->width, model->message) < model->height / 4 &&
        strlen(model->message) + strlen(text) + 1 < MESSAGE_SIZE)
        text_join(model->message, MESSAGE_SIZE, "\n", text);
    else
        model_say(model, "%s", text);
    chat->news_at = model->now;
    chat->heard += !line->own;
}

void chat_clear(Model *model)
{
    model->link.chat.first = model->link.chat.count;
}

bool chat_leave(Model *model, const char *text)
{
    char *unread = model->match.unread;
    if (strlen(unread) + strlen(text) + 1 >= UNREAD_SIZE) {
        model_warn(model, "%s", tr("Too many messages are already waiting for your friend"));
        return false;
    }
    text_join(unread, UNREAD_SIZE, "\n", text);
    model->record_edits++;
    return true;
}

void chat_recall(Model *model)
{
    const Match *match = &model->match;
    char unread[UNREAD_SIZE], *rest = NULL;
    ChatLine line = {.own = true};
    text_copy(unread, sizeof unread, match->unread);
    text_copy(line.name, NAME_SIZE, match->setup.seats[match->home].name);
    for (char *text = strtok_r(unread, "\n", &rest); text; text = strtok_r(NULL, "\n", &rest)) {
        text_copy(line.text, CHAT_SIZE, text);
        chat_keep(model, &line);
    }
}

/* ---- Drawing ---- */

static int count_rows(const Chat *chat, int width)
{
    char text[CHAT_TEXT_SIZE];
    int rows = 0;
    for (unsigned number = chat->first; number < chat->count; number++)
        rows += wrapped_height(width, chat_text(chat, number, text));
    return rows;
}

/* The rows that end `back` rows before the last, under a rule. Returns the rows used. */
static int draw_history(const Chat *chat, const Frame *frame, Rect area, int back,
                        const char *title)
{
    char text[CHAT_TEXT_SIZE];
    int total = count_rows(chat, area.width), shown = smaller(total, area.height - 1);
    int top = area.y + area.height - shown;
    int y = top - scroll_within(total - shown - back, total, shown);
    if (shown <= 0)
        return 0;
    canvas_fill(frame->canvas, (Rect){area.x, top - 1, area.width, shown + 1}, ink(INK_TEXT), " ");
    draw_rule(frame, area.x, top - 1, area.width, title);
    for (unsigned number = chat->first; number < chat->count; number++) {
        Style style = ink(chat_line(chat, number)->own ? INK_DIM : INK_TEXT);
        for (const char *row = chat_text(chat, number, text); *row;
             row = text_next_row(row, area.width), y++)
            if (y >= top && y < top + shown)
                canvas_format(frame->canvas, area.x, y, style, "%.*s",
                              (int)text_row_length(row, area.width), row);
    }
    return shown + 1;
}

int chat_draw(const Model *model, const Frame *frame, Rect area)
{
    /* TRANSLATORS: heads the latest lines of chat; m is a key. */
    return draw_history(&model->link.chat, frame, area, 0, tr("m replies"));
}

/* ---- The screen ---- */

typedef struct ChatScreen {
    Prompt prompt;
    int back; /* how many rows the history is scrolled from its end */
} ChatScreen;

/* In place of the panel, or else over the board. */
static Rect history_area(const Model *model)
{
    Rect area = model_area(model);
    Rect panel = model_layout(model).panel;
    area.height -= 1 + bars_message_rows(model);
    if (panel.width > 0 && !model->match.paused) {
        panel.height = smaller(panel.height, area.y + area.height - panel.y);
        return panel;
    }
    return area;
}

static void view(const Model *model, const void *state, const Frame *frame)
{
    draw_history(&model->link.chat, frame, history_area(model), ((const ChatScreen *)state)->back,
                 tr("Chat"));
    prompt_view(model, state, frame);
}

static void scroll(Model *model)
{
    ChatScreen *screen = model_top(model)->state;
    Rect area = history_area(model);
    int total = count_rows(&model->link.chat, area.width), shown = smaller(total, area.height - 1);
    screen->back =
        total - shown - scroll_by_key(total - shown - screen->back, model->key, total, shown);
}

static bool has_more(const Model *model)
{
    Rect area = history_area(model);
    return count_rows(&model->link.chat, area.width) >= area.height;
}

static void send_line(Model *model)
{
    char text[CHAT_SIZE];
    text_copy_trimmed(text, sizeof text, prompt_take(model).text);
    if (text[0] && chat_is_possible(model))
        model->gate.say(model->gate.context, model, text);
}

static const Binding bindings[] = {
    {{KEY_ENTER}, MESSAGE("send"), .run = send_line},
    {{KEY_UP, KEY_DOWN, KEY_PAGE_UP, KEY_PAGE_DOWN}, MESSAGE("earlier"), .run = scroll, has_more},
};

static const ScreenType chat_screen = {.keys = KEY_TABLE(bindings),
                                       .view = view,
                                       .event = prompt_event,
                                       .wheel = scroll,
                                       .overlay = true,
                                       .typing = true};

bool chat_is_possible(const Model *model)
{
    return model->gate.say != NULL;
}

void chat_open(Model *model)
{
    if (chat_is_possible(model))
        prompt_push(model, &chat_screen, sizeof(ChatScreen),
                    (Prompt){tr("Say: "), .field.limit = CHAT_SIZE - UTF8_MAX - 1});
    else
        model_say(model, "%s", tr("Nobody else is in this game: press n to host or join one"));
}
