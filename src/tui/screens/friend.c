#include "tui/screens/friend.h"

#include "base/language.h"
#include "base/text.h"
#include "game/match_text.h"
#include "tui/screens/coach/review.h"
#include "tui/screens/prompt.h"
#include "tui/screens/question.h"
#include "tui/term/text.h"
#include "tui/widgets/boxes.h"
#include "tui/widgets/panel_writer.h"

/* ---- Instead of waiting for a friend who has gone ---- */

static bool has_begun(const Model *model)
{
    return ngm_game_move_count(model->match.game) > model->match.dealt;
}

bool friend_gone_may_end(const Model *model)
{
    return model->link.friend_gone && match_is_contested(&model->match);
}

bool friend_gone_may_keep(const Model *model)
{
    return friend_gone_may_end(model) && has_begun(model) && files_offered(model);
}

static bool play_the_ai(Model *model)
{
    const Match *match = &model->match;
    Setup setup = setup_default();
    setup.rule = match->setup.rule;
    setup.size = match->setup.size;
    setup.level = match->setup.level;
    setup.seats[0] = match->setup.seats[match->home];
    model_pop_all(model);
    return request_new_game(model, &setup, NULL);
}

void friend_gone_keep(Model *model)
{
    if (friend_gone_may_keep(model) && play_the_ai(model))
        model_say(model, "%s",
                  tr("Kept for later: open it from the list of games when you are both back"));
}

static void abandon(Model *model)
{
    if (!friend_gone_may_end(model)) {
        model_say(model, "%s", tr("Your friend is back, so the game goes on"));
        return;
    }
    model_pop_all(model);
    request_abandon(model);
    review_open(model);
}

void friend_gone_end(Model *model)
{
    if (friend_gone_may_end(model) && has_begun(model))
        question_open(model, abandon, NULL, tr("End this game with no result, and review it?"));
    else if (friend_gone_may_end(model))
        play_the_ai(model);
}

int friend_gone_draw(const Model *model, const Frame *frame, Rect area)
{
    char name[PHRASE_SIZE];
    PanelWriter panel = {frame, area};
    if (!friend_gone_may_end(model))
        return 0;
    panel_text(&panel, bold(INK_WARNING), tr("%s is away. Wait, or:"),
               describe_friend(&model->match, !model->match.home, name));
    panel_key(&panel, "m", tr("leave a line"));
    if (friend_gone_may_keep(model))
        panel_key(&panel, "z", tr("keep it for later"));
    panel_key(&panel, "e", has_begun(model) ? tr("end it and review") : tr("play the AI instead"));
    panel_take(&panel, 1);
    return area.height - panel.room.height;
}

/* ---- The join code: shown to whoever has it, and asked of whoever joins ---- */

void join_code_say(Model *model)
{
    const LinkStatus *link = &model->link;
    if (!link->code[0])
        model_say(model, "%s", tr("Nobody else is in this game: press n to host or join one"));
    else if (model->kiosk)
        model_say(model, tr("Join code: %s\nTo join: ssh -t %s join %s"), link->code, link->address,
                  link->code);
    else
        model_say(model, tr("To join: ngomoku join %s\nFrom elsewhere: ssh -t %s ngomoku join %s"),
                  link->code, link->address, link->code);
}

int join_code_draw(const Model *model, const Frame *frame, Rect area)
{
    char command[LINK_TEXT_SIZE];
    const char *lead = model->kiosk ? tr("Your friend presses n, picks Join, and types:")
                                    : tr("In another terminal, your friend types:");
    text_format(command, sizeof command, "%s%s", model->kiosk ? "" : "ngomoku join ",
                model->link.code);
    int rows = draw_wrapped(frame, area, ink(INK_TEXT), lead);
    Rect rest = {area.x, area.y + rows, area.width, area.height - rows};
    return rows + draw_wrapped(frame, rest, bold(INK_ACCENT), command) + 1;
}

/* ---- The prompts ---- */

/* The whole command may have been pasted. */
static void take_code(Model *model)
{
    Field field = prompt_take(model);
    const char *text = field.text;
    const char *command = strstr(text, "join ");
    text_copy(model->link.typed, LINK_TEXT_SIZE, command ? command + strlen("join ") : text);
}

void join_code_ask(Model *model)
{
    static const Binding keys[] = {{{KEY_ENTER}, MESSAGE("join"), .run = take_code}};
    static const ScreenType type = {PROMPT_SCREEN(keys)};
    prompt_open(model, &type, (Prompt){tr("Join code: "), .field.latin = true}, "");
}

static void take_name(Model *model)
{
    text_copy_trimmed(model->name, NAME_SIZE, prompt_take(model).text);
}

void join_code_ask_name(Model *model)
{
    static const Binding keys[] = {{{KEY_ENTER}, MESSAGE("start"), .run = take_name}};
    static const ScreenType type = {PROMPT_SCREEN(keys)};
    prompt_open(model, &type,
                (Prompt){tr("Your name: "), tr("for your friend to see, and for the score"),
                         .field.limit = NAME_SIZE - UTF8_MAX - 1},
                "");
}
