/* The visitor's own account: the question that a new key is asked, and the page of keys. */

#include "club/visit/page.h"
#include "tui/screens/prompt.h"
#include "tui/term/text.h"
#include "tui/widgets/panel_writer.h"

enum { WELCOME_WIDTH = 58, KEY_END_LETTERS = 12 };

/* ---- A first visit ---- */

static const char *welcome_text(void)
{
    return tr("Your SSH key is your account, and other players will know you by this name.\n"
              "If you have an account with another key, type the code from its Account page.");
}

static void view_welcome(const Model *model, const void *state, const Frame *frame)
{
    (void)model;
    int rows = wrapped_height(smaller(frame->area.width, WELCOME_WIDTH) - 4, welcome_text());
    Rect box = rect_centred(frame->area, WELCOME_WIDTH, rows + 5);
    PanelWriter panel = {frame, draw_box(frame, box, INK_FRAME, tr("Welcome to the club"))};
    panel_take(&panel, panel.room.height > 1);
    Rect row = panel_take(&panel, 1);
    int x = canvas_text(frame->canvas, row.x, row.y, bold(INK_ACCENT), tr("Your name: "));
    field_draw(frame, (Rect){x, row.y, row.x + row.width - x, 1}, ink(INK_TEXT),
               &((const Prompt *)state)->field);
    panel_take(&panel, 1);
    panel_text(&panel, ink(INK_DIM), "%s", welcome_text());
}

static void welcome_words(const Model *model, const void *state, char *text, size_t size)
{
    (void)model;
    (void)state;
    text_format(text, size, "%s\n%s\n%s\n", tr("Welcome to the club"), welcome_text(),
                tr("Your name: "));
}

static void welcome_status(const Model *model, const void *state, Status *status)
{
    (void)model;
    (void)state;
    text_copy(status->parts[0], STATUS_PART_SIZE, "ngomoku");
}

/* The same key may have got its name through another connection meanwhile. */
static void join(Model *model)
{
    Visit *visit = visit_of(model);
    Visitor *visitor = visit->visitor;
    Field *field = &((Prompt *)model_top(model)->state)->field;
    visit_did(visit, player_join(visit->club, visitor->key, field->text, visitor->address));
    field_set(field, "");
    club_look(visit->club);
    Player player = player_with_key(visit->club, visitor->key);
    if (club_commit(visit->club) && player.id &&
        visit_did(visit, presence_identify(visit->club, player.id)))
        visitor->player = player;
}

static void leave(Model *model)
{
    model->quit = true;
}

static const Binding welcome_bindings[] = {
    {{KEY_ENTER}, MESSAGE("done"), MESSAGE("Take this name"), .run = join},
    {{KEY_ESCAPE}, MESSAGE("leave"), MESSAGE("Leave the club"), .run = leave},
};

static const ScreenType welcome_screen = {.keys = KEY_TABLE(welcome_bindings),
                                          .view = view_welcome,
                                          .event = prompt_event,
                                          .status = welcome_status,
                                          .words = welcome_words,
                                          .typing = true};

void welcome_keep_open(Model *model)
{
    if (model_top(model)->type == &welcome_screen)
        return;
    model_pop_all(model);
    prompt_open(model, &welcome_screen, (Prompt){"", .field.limit = 2 * NAME_SIZE}, "");
}

/* ---- The account's page ---- */

static void make_code(Model *model, int64_t player)
{
    Visit *visit = visit_of(model);
    if (visit_did(visit, player_make_code(visit->club, player, (char[CODE_SIZE]){0})))
        model_say(model,
                  tr("Connect with the other key within %d minutes, and type the code in "
                     "place of a name"),
                  KEY_CODE_MINUTES);
}

static void remove_key(Model *model, int64_t key)
{
    Visit *visit = visit_of(model);
    visit_did(visit, player_remove_key(visit->club, visit_player(visit), key));
}

static void remove_account(Model *model, int64_t player)
{
    Visit *visit = visit_of(model);
    if (visit_did(visit, player_remove(visit->club, player))) {
        visit->farewell = tr("Your account has been removed");
        model->quit = true;
    }
}

/* A key is shown by its type and its last letters, as its .pub file has them. */
static void add_keys(Visit *visit, Page *page)
{
    Club *club = visit->club;
    Query *rows = sql_select(club, "SELECT id, key, added FROM keys WHERE player = ? ORDER BY id",
                             number(page->subject));
    while (sql_next(club, rows)) {
        const char *key = column_text(rows, 1);
        int length = (int)strlen(key);
        Item *item =
            page_add(page, page_drop_row, column_number(rows, 0), "%.*s ...%s",
                     (int)strcspn(key, " "), key, key + larger(length - KEY_END_LETTERS, 0));
        item->drop = remove_key;
        item->question = tr("Remove this key from your account?");
        text_copy(item->cells[1], CELL_SIZE, strcmp(key, visit->visitor->key) ? "" : tr("in use"));
        date_text(column_number(rows, 2), false, item->cells[2]);
    }
}

static void fill_account(Visit *visit, Page *page)
{
    Club *club = visit->club;
    text_copy(page->title, CELL_SIZE, tr("Account"));
    page_add(page, make_code, page->subject, tr("Add another key"));
    Query *rows = sql_select(club,
                             "SELECT code FROM players WHERE id = ? AND code_until > ? "
                             "AND code NOT NULL",
                             number(page->subject), number(club->now));
    while (sql_next(club, rows))
        page_add(page, NULL, 0, tr("Its code: %s"), column_text(rows, 0));
    Item *item = page_add(page, page_drop_row, page->subject, tr("Remove this account"));
    item->drop = remove_account;
    item->question = tr("Remove your account for good, with its ratings, notes and progress? You "
                        "give up your unfinished games.");
    page_add_heading(page, tr("Keys"));
    add_keys(visit, page);
    page_add_heading(page, tr("Blocked players"));
    rows = sql_select(club,
                      "SELECT id, name FROM blocks JOIN players ON id = other "
                      "WHERE player = ? ORDER BY name LIMIT 200",
                      number(page->subject));
    while (sql_next(club, rows))
        page_add(page, player_page_open, column_number(rows, 0), "%s", column_text(rows, 1));
}

void account_open(Model *model)
{
    page_open(model, &page_screen, fill_account, visit_player(visit_of(model)));
}
