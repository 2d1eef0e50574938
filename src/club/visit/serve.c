/* A visit from its first frame to its end. */
#include "app/plain/plain.h"
#include "club/visit/page.h"

/* A deadline that could not be settled, as on a full disk, is tried again so much later. */
enum { OVERDUE_MS = 1000, MOST_COMMON_KEYS = 32 };
enum { DELAY_MS_EACH = 12, LONGEST_DELAY_MS = 1200 };

/* ---- The club's keys on the game's screen ---- */

static bool is_in_game(const Model *model)
{
    return model->screen_count == 1;
}

static void go_back(Model *model)
{
    bool leaves_live_game = match_is_contested(&model->match) && !visit_of(model)->table.game.days;
    if (!is_in_game(model)) {
        model_pop(model);
        return;
    }
    if (leaves_live_game)
        model_warn(model, tr("Your game goes on, and you count as away"));
    lobby_open(model);
}

static void block_opponent(Model *model)
{
    if (is_in_game(model) && table_opponent(visit_of(model)))
        player_ask_to_block(model, table_opponent(visit_of(model)));
}

static const Binding club_bindings[] = {
    {{'C'}, MESSAGE("call off"), NULL, table_end_game, .offered = table_may_call_off},
    {{'C'}, MESSAGE("claim"), MESSAGE("Call off or claim a game"), .offered = table_may_claim},
    {{'B'}, NULL, MESSAGE("Block your opponent"), .run = block_opponent},
    {{KEY_ESCAPE}, MESSAGE("lobby"), NULL, go_back, .offered = is_in_game},
};

/* They come before the keys that work on every screen. */
static void add_club_keys(Model *model)
{
    static Binding all[MOST_COMMON_KEYS];
    int count = smaller(model->common_keys.count, MOST_COMMON_KEYS - COUNT(club_bindings));
    memcpy(all, club_bindings, sizeof club_bindings);
    memcpy(all + COUNT(club_bindings), model->common_keys.bindings, (size_t)count * sizeof *all);
    model->common_keys = (KeyTable){all, COUNT(club_bindings) + count};
}

/* ---- The service ---- */

static int64_t next_date(const Visit *visit)
{
    return sooner_date(table_deadline(visit), news_deadline(visit));
}

/* A change wakes the whole lobby. The more are there, the longer each may take to look, so that
 * they neither look all at once nor at every change, and leave the processor to the games. */
static int64_t answer_delay(Visit *visit)
{
    Club *club = visit->club;
    if (visit->place != PLACE_LOBBY)
        return 0;
    club_look(club);
    int64_t delay = sql_number(
        club, "SELECT abs(random() % min(1 + count(*) * ?, ?)) FROM visits WHERE place = ?",
        number(DELAY_MS_EACH), number(LONGEST_DELAY_MS), number(PLACE_LOBBY));
    club_commit(club);
    return delay;
}

/* This comes after the frame has been painted, and before the wait. */
static int watch(void *state, struct pollfd *watched)
{
    Visit *visit = state;
    presence_tell_lobby(visit->club);
    watched[0] = (struct pollfd){visit->answer_time ? -1 : visit->club->bell, POLLIN, 0};
    for (int side = 0; side < 2; side++)
        watched[1 + side] = (struct pollfd){visit->neighbours.bells[side], 0, 0};
    return 3;
}

static void ready(void *state, Model *model, const struct pollfd *watched)
{
    Visit *visit = state;
    int64_t due = next_date(visit);
    (void)model;
    if (watched[0].revents)
        visit->answer_time = loop_now() + answer_delay(visit);
    bool woken = visit->answer_time && loop_now() >= visit->answer_time;
    if (woken || watched[1].revents || watched[2].revents) {
        visit->answer_time = 0;
        presence_find_neighbours(visit->club, &visit->neighbours);
        visit->changes++;
    }
    if (due && calendar_ms() >= due) {
        games_settle(visit->club);
        visit->changes++;
    }
}

static int64_t deadline(void *state)
{
    const Visit *visit = state;
    int64_t date = sooner_date(next_date(visit), visit->keeping.retry_time);
    int64_t hears_again = visit->answer_time ? visit->answer_time : NO_DEADLINE;
    if (!date)
        return hears_again;
    if (date < visit->club->now)
        date = visit->club->now + OVERDUE_MS;
    return loop_sooner(hears_again, loop_now() + (date - calendar_ms()) + 1);
}

static void follow_place(Visit *visit)
{
    int64_t place = lobby_is_open(&visit->app.model) ? PLACE_LOBBY : PLACE_ELSEWHERE;
    if (visit->keeping.present.game)
        place = visit->keeping.present.game;
    if (visit->table.game.id)
        place = visit->table.game.id;
    if (place == visit->place || !presence_move(visit->club, place))
        return;
    visit->place = place;
    visit->answer_time = 0;
    visit->changes++; /* nobody rang this visit for what happened there a moment ago */
}

/* Reading the news can lead to another game, and so to another place. */
static void settle(void *state, Model *model)
{
    Visit *visit = state;
    if (!visit_player(visit)) {
        welcome_keep_open(model);
        return;
    }
    if (!visit->has_entered) {
        visit->has_entered = true;
        keeping_open(visit);
        lobby_open(model);
    }
    for (;;) {
        table_settle(visit);
        if (!visit->farewell)
            keeping_settle(visit);
        follow_place(visit);
        news_settle(visit);
        if (visit->changes_seen == visit->changes || model->quit)
            break;
        visit->changes_seen = visit->changes;
        news_refresh(visit);
        table_refresh(visit);
    }
    pages_settle(model);
}

static void leave(void *state, Model *model)
{
    Visit *visit = state;
    (void)model;
    presence_leave(visit->club);
    if (visit->farewell)
        fprintf(stderr, "%s\n", visit->farewell);
}

int serve_visitor(Club *club, Visitor *visitor, bool plain)
{
    static Visit visit;
    Model *model = &visit.app.model;
    visit.club = club;
    visit.visitor = visitor;
    visit.place = visitor->player.id ? PLACE_LOBBY : PLACE_ELSEWHERE;
    visit.options = options_default();
    visit.options.kiosk = true;
    visit.options.plain = plain;
    visit.options.idle_seconds = club->limits.of[LIMIT_IDLE];
    kiosk_restrict(&visit.options);
    if (!app_open_bare(&visit.app, &visit.options))
        return EXIT_UNUSABLE;
    presence_find_neighbours(club, &visit.neighbours);
    model->in_club = true;
    add_club_keys(model);
    visit.app.take_line = plain_words_take;
    app_serve(&visit.app, (Service){&visit, watch, ready, settle, deadline, .close = leave});
    app_serve(&visit.app, kiosk_service(&visit.options, model));
    model->message[0] = '\0';
    int status =
        wants_plain_play(&visit.options) ? plain_play(&visit.app) : full_screen_play(&visit.app);
    app_close(&visit.app);
    return status;
}
