/* The pages about players: the ladder, and one player's ratings and history. */

#include "club/visit/page.h"
#include "tui/screens/prompt.h"
#include "tui/screens/question.h"

enum { LADDER_ROWS = 50, HISTORY_ROWS = 50, GAMES_IN_PROGRESS_ROWS = 100 };

/* ---- Blocking ---- */

static bool has_blocked(Club *club, int64_t player, int64_t other)
{
    return sql_number(club, "SELECT 1 FROM blocks WHERE player = ? AND other = ?", number(player),
                      number(other));
}

static void block_player(Model *model)
{
    Visit *visit = visit_of(model);
    if (visit_did(visit, player_block(visit->club, visit_player(visit), visit->to_block, true)))
        model_say(model, tr("Blocked. You can take that back on the player's page"));
}

void player_ask_to_block(Model *model, int64_t player)
{
    Visit *visit = visit_of(model);
    visit->to_block = player;
    question_open(model, block_player, NULL,
                  tr("Block this player? You will see no offer and no chat from each other."));
}

static void unblock(Model *model, int64_t player)
{
    Visit *visit = visit_of(model);
    visit_did(visit, player_block(visit->club, visit_player(visit), player, false));
}

/* ---- One player ---- */

static void offer_game(Model *model, int64_t player)
{
    (void)player;
    offer_form_open(model, page_on_top(model)->title);
}

static void turn_page(Model *model, int64_t part)
{
    Page *page = page_on_top(model);
    page->part = (int)part;
    page->chosen = false;
    page->visit->changes++;
}

static void add_heading(Club *club, Page *page)
{
    char date[DATE_TEXT_SIZE];
    Query *rows = sql_select(club,
                             "SELECT ifnull(name, ?), seen, EXISTS (SELECT 1 FROM visits WHERE "
                             "player = players.id) FROM players WHERE id = ?",
                             string(tr("(removed)")), number(page->subject));
    while (sql_next(club, rows)) {
        text_copy(page->title, CELL_SIZE, column_text(rows, 0));
        text_format(page->aside, CELL_SIZE, tr("last here on %s"),
                    date_text(column_number(rows, 1), false, date));
        if (column_int(rows, 2))
            text_copy(page->aside, CELL_SIZE, tr("here now"));
    }
}

static void write_rating(Item *item, Query *row, int first_column)
{
    int games = column_int(row, first_column + 2);
    rating_text(column_real(row, first_column), column_real(row, first_column + 1), item->cells[1]);
    text_format(item->cells[2], CELL_SIZE, tr_plural("%d game", "%d games", games), games);
}

static void add_ratings(Club *club, Page *page)
{
    page_add_heading(page, tr("Ratings"));
    Query *rows = sql_select(club,
                             "SELECT rule, rating, deviation, games FROM ratings WHERE player = ? "
                             "ORDER BY games DESC",
                             number(page->subject));
    while (sql_next(club, rows))
        write_rating(page_add(page, NULL, 0, "%s", describe_stored_rule(column_text(rows, 0))),
                     rows, 1);
    if (page->items[page->count - 1].is_heading)
        page_add(page, NULL, 0, tr("No rated game has been finished yet."));
}

static void fill_player(Visit *visit, Page *page)
{
    Club *club = visit->club;
    int64_t player = page->subject;
    bool own = player == visit_player(visit);
    add_heading(club, page);
    if (!own && has_blocked(club, visit_player(visit), player)) {
        page_add(page, unblock, player, tr("Stop blocking this player"));
    } else if (!own) {
        page_add(page, offer_game, player, tr("Offer this player a game"));
        page_add(page, player_ask_to_block, player, tr("Block this player"));
    }
    add_ratings(club, page);
    page_add_heading(page, tr("Games in progress"));
    if (page->part == 0) {
        game_rows_add(page, LIST_IN_PROGRESS, player, 0, GAMES_IN_PROGRESS_ROWS);
        game_rows_add(page, LIST_SOLOS, player, 0, GAMES_IN_PROGRESS_ROWS);
    }
    page_add_heading(page, tr("Finished games"));
    if (page->part > 0)
        page_add(page, turn_page, page->part - 1, tr("Newer games"));
    if (game_rows_add(page, LIST_FINISHED, player, page->part * HISTORY_ROWS, HISTORY_ROWS) ==
        HISTORY_ROWS)
        page_add(page, turn_page, page->part + 1, tr("Older games"));
}

void player_page_open(Model *model, int64_t player)
{
    page_open(model, &page_screen, fill_player, player);
}

void player_page_open_named(Model *model, const char *name)
{
    Visit *visit = visit_of(model);
    club_look(visit->club);
    int64_t player = player_named(visit->club, name);
    if (visit_did(visit, club_commit(visit->club)))
        player_page_open(model, player);
}

static void find_typed(Model *model)
{
    Field field = prompt_take(model);
    player_page_open_named(model, field.text);
}

static const Binding find_bindings[] = {
    {{KEY_ENTER}, MESSAGE("find"), MESSAGE("Open this player's page"), .run = find_typed}};

static const ScreenType find_screen = {PROMPT_SCREEN(find_bindings)};

void player_page_find(Model *model)
{
    prompt_open(model, &find_screen, (Prompt){tr("Player: "), .field.limit = NAME_SIZE - 1}, "");
}

/* ---- The ladder ---- */

/* The visitor's own place shows, however far down it is. */
static void fill_ladder(Visit *visit, Page *page)
{
    text_copy(page->title, CELL_SIZE, tr("Ladder"));
    text_copy(page->aside, CELL_SIZE, tr("? marks a rating from few games"));
    if (!sql_number(visit->club,
                    "SELECT 1 FROM ratings JOIN players ON id = player WHERE NOT banned"))
        page_add(page, NULL, 0, tr("No rated game has been finished yet."));
    for (int rule = 0; rule <= last_rule(); rule++) {
        const char *name = ngm_rule_name((ngm_rule)rule);
        page_add_heading(page, describe_rule_name((ngm_rule)rule));
        Query *rows =
            sql_select(visit->club,
                       "SELECT * FROM ladder WHERE rule = ? AND (place <= ? OR player = ?) "
                       "ORDER BY place",
                       string(name), number(LADDER_ROWS), number(visit_player(visit)));
        while (sql_next(visit->club, rows))
            write_rating(page_add(page, player_page_open, column_number(rows, 6), "%2d  %s",
                                  column_int(rows, 1), column_text(rows, 2)),
                         rows, 3);
    }
}

void ladder_open(Model *model)
{
    page_open(model, &page_screen, fill_ladder, 0);
}
