/* The lobby. It lies over the game's screen, which meanwhile holds an empty game against the AI. */

#include "app/store/remembered_options.h"
#include "club/visit/page.h"
#include "tui/screens/coach/puzzle.h"

enum { OWN_ROWS = 100, SOLO_ROWS = 3, OFFER_ROWS = 50, PEOPLE_ROWS = 40 };
enum { WATCH_ROWS = 30, AI_WATCH_ROWS = 10 };

/* ---- The AI ---- */

static void set_level(Model *model, int level)
{
    if (level == setup_chosen_level(&model->match.setup))
        return;
    request_level(model, level);
    remember_level(&model->facts, level);
    visit_of(model)->changes++;
}

void lobby_play_ai(Model *model, const char *level)
{
    Options options = {.setup = model->match.setup};
    if (*level && !options_set(&options, "level", level)) {
        model_warn(model, "%s", options.error);
        return;
    }
    set_level(model, setup_chosen_level(&options.setup));
    model_pop_all(model);
}

static void play_ai_row(Model *model, int64_t unused)
{
    (void)unused;
    model_pop_all(model);
}

static void change_level(Model *model)
{
    set_level(model, level_step(model->match.setup.level, key_direction(model->key)));
}

static bool ai_is_chosen(const Model *model)
{
    return page_choice(model) && page_choice(model)->open == play_ai_row;
}

/* ---- The rows ---- */

static void add_ai(const Model *model, Page *page)
{
    int level = model->match.setup.level;
    page_add_heading(page, tr("Play the AI"));
    Item *item = page_add(page, play_ai_row, 0, tr("AI level %s"),
                          describe_level_name(level, (char[PHRASE_SIZE]){0}));
    text_copy(item->cells[2], CELL_SIZE, describe_level(setup_chosen_level(&model->match.setup)));
}

static void add_people(Visit *visit, Page *page)
{
    Club *club = visit->club;
    int count = (int)sql_number(club, "SELECT count(DISTINCT player) FROM visits WHERE player > 0");
    text_format(page->aside, CELL_SIZE, tr_plural("%d player here", "%d players here", count),
                count);
    page_add_heading(page, tr("Who is here"));
    Query *rows =
        sql_select(club,
                   "SELECT id, name, rating, deviation, max(games), rule FROM "
                   "(SELECT DISTINCT player AS id FROM visits NOT INDEXED WHERE player > 0 "
                   "ORDER BY visits.id DESC LIMIT ?) JOIN players USING (id) "
                   "LEFT JOIN ratings ON player = id WHERE name NOT NULL "
                   "GROUP BY id ORDER BY likeness",
                   number(PEOPLE_ROWS));
    while (sql_next(club, rows)) {
        Item *item =
            page_add(page, player_page_open, column_number(rows, 0), "%s", column_text(rows, 1));
        rating_text(column_real(rows, 2), column_real(rows, 3), item->cells[1]);
        text_copy(item->cells[2], CELL_SIZE, describe_stored_rule(column_text(rows, 5)));
    }
    count -= PEOPLE_ROWS;
    if (count > 0)
        page_add(page, NULL, 0, tr_plural("and %d more", "and %d more", count), count);
}

static void fill(Visit *visit, Page *page)
{
    int64_t player = visit_player(visit);
    text_copy(page->title, CELL_SIZE, tr("Lobby"));
    page_add_heading(page, tr("Your games"));
    game_rows_add(page, LIST_IN_PROGRESS, player, 0, OWN_ROWS);
    game_rows_add(page, LIST_SOLOS, player, 0, SOLO_ROWS);
    page_add_heading(page, tr("Open offers"));
    if (game_rows_add(page, LIST_OFFERS, player, 0, OFFER_ROWS) == 0)
        page_add(page, NULL, 0, tr("None yet: n makes one."));
    page_add_heading(page, tr("Games to watch"));
    game_rows_add(page, LIST_TO_WATCH, player, 0, WATCH_ROWS);
    game_rows_add(page, LIST_AI_TO_WATCH, player, 0, AI_WATCH_ROWS);
    add_ai(&visit->app.model, page);
    add_people(visit, page);
}

/* ---- Keys ---- */

static void offer_game(Model *model)
{
    offer_form_open(model, "");
}

static void open_history(Model *model)
{
    player_page_open(model, visit_player(visit_of(model)));
}

static void stay(Model *model)
{
    (void)model;
}

static const Binding bindings[] = {
    {{KEY_ENTER},
     MESSAGE("open"),
     MESSAGE("Accept, resume or watch the chosen game"),
     .run = page_open_choice},
    {{'n'}, MESSAGE("offer"), MESSAGE("Offer a game"), .run = offer_game},
    PAGE_BINDINGS,
    {{'+', '-', KEY_RIGHT, KEY_LEFT},
     MESSAGE("level"),
     MESSAGE("Change the AI's level"),
     change_level,
     .offered = ai_is_chosen,
     .name = "+/-"},
    {{'a'}, MESSAGE("AI"), MESSAGE("Play the AI"), .run = model_pop_all},
    {{'l'}, MESSAGE("ladder"), MESSAGE("Show the ladder"), .run = ladder_open},
    {{'h'}, MESSAGE("history"), MESSAGE("Show your ratings and games"), .run = open_history},
    {{'K'}, MESSAGE("account"), MESSAGE("Your keys and account"), .run = account_open},
    {{'p'}, MESSAGE("puzzles"), MESSAGE("Puzzles"), .run = puzzle_open},
    {{'/'}, MESSAGE("find"), MESSAGE("Find a player by name"), .run = player_page_find},
    {{KEY_ESCAPE}, .run = stay},
};

static const ScreenType lobby_screen = {MESSAGE("Lobby"), PAGE_SCREEN(bindings)};

void lobby_open(Model *model)
{
    Visit *visit = visit_of(model);
    model_pop_all(model);
    keeping_settle(visit);
    keeping_new_game(visit);
    model_advance(model, model->now); /* which settles an automatic level */
    page_open(model, &lobby_screen, fill, 0);
}

bool lobby_is_open(const Model *model)
{
    return model_screen(model, &lobby_screen) != NULL;
}
