/* What reaches a player on any screen: an offer of theirs is accepted, one is made to them, their
 * key no longer lets them in, or the engine may not work for them. */

#include "club/visit/page.h"

enum { CHARGE_STEP_MS = 1000, CHARGE_INTERVAL_MS = 5000 };

static int64_t engine_allowance_ms(const Club *club)
{
    return club->limits.of[LIMIT_ENGINE] * INT64_C(1000);
}

static void call_player(Visit *visit, const char *text)
{
    model_say(&visit->app.model, "%s", text);
    attention_call(&visit->app.attention, &visit->app.model, "%s", text);
}

/* ---- Reading ---- */

static void read_account(Visit *visit)
{
    Player player = player_with_key(visit->club, visit->visitor->key);
    if (visit->club->failed)
        return;
    if (player.id == visit_player(visit) && !player.banned) {
        visit->visitor->player = player;
        return;
    }
    visit->app.model.quit = true;
    if (!visit->farewell)
        visit->farewell = player.banned ? tr("You are banned from this club")
                                        : tr("Your key has been removed from this account");
}

/* The player is taken to the game unless that would interrupt another game or some work. */
static bool goes_to_game(Visit *visit, bool is_slow)
{
    const Model *model = &visit->app.model;
    if (!visit->news.has_offered &&
        sql_number(visit->club, "SELECT count(*) FROM visits WHERE player = ?",
                   number(visit_player(visit))) > 1)
        return false;
    return page_on_top(model) ||
           (!is_slow && model->screen_count == 1 && !match_is_contested(&model->match));
}

/* Returns the game to go to, or 0. */
static int64_t read_accepted_offers(Visit *visit)
{
    Club *club = visit->club;
    News *news = &visit->news;
    char text[PHRASE_SIZE];
    int64_t destination = 0;
    for (int i = 0; i < news->offer_count; i++) {
        Query *rows = sql_select(club,
                                 "SELECT name, days FROM games JOIN players ON players.id = "
                                 "first + second - ? WHERE games.id = ? AND state = 'playing'",
                                 number(visit_player(visit)), number(news->offers[i]));
        while (sql_next(club, rows)) {
            bool goes = !destination && goes_to_game(visit, column_int(rows, 1) > 0);
            destination = goes ? news->offers[i] : destination;
            call_player(visit, phrase(text,
                                      goes ? tr("%s has accepted your offer")
                                           : tr("%s has accepted: the game is in the lobby"),
                                      column_text(rows, 0)));
        }
    }
    Query *rows =
        sql_select(club, "SELECT id FROM games WHERE first = ? AND state = 'offer' LIMIT ?",
                   number(visit_player(visit)), number(WATCHED_OFFERS));
    for (news->offer_count = 0; sql_next(club, rows);)
        news->offers[news->offer_count++] = column_number(rows, 0);
    return destination;
}

static void read_challenges(Visit *visit)
{
    Club *club = visit->club;
    char text[PHRASE_SIZE];
    Query *rows = sql_select(club,
                             "SELECT games.id, name FROM games JOIN players ON players.id = first "
                             "WHERE second = ? AND state = 'offer' AND games.id > ? ORDER BY 1",
                             number(visit_player(visit)), number(visit->news.last_challenge));
    while (sql_next(club, rows)) {
        visit->news.last_challenge = column_number(rows, 0);
        if (visit->place != PLACE_LOBBY)
            call_player(
                visit, phrase(text, tr("%s offers you a game in the lobby"), column_text(rows, 1)));
    }
}

static void read_own_games(Visit *visit)
{
    Club *club = visit->club;
    News *news = &visit->news;
    Query *rows = sql_select(
        club,
        "SELECT min(nullif(deadline, 0)), max(rated AND days = 0) FROM games " GAMES_OF_PLAYER(
            "playing"),
        number(visit_player(visit)));
    while (sql_next(club, rows)) {
        news->deadline = column_number(rows, 0);
        news->plays_rated = column_int(rows, 1);
    }
    news->engine_barred_until = sql_number(
        club,
        "SELECT until FROM uses WHERE what = 'engine' AND who = ? AND until > ? AND amount >= ?",
        number(visit_player(visit)), number(club->now), number(engine_allowance_ms(club)));
    news->watchers = (int)sql_number(
        club,
        "SELECT count(*) FROM games JOIN visits ON place = games.id WHERE games.id = ? "
        "AND player NOT IN (first, second)",
        number(visit->place));
}

void news_refresh(Visit *visit)
{
    club_look(visit->club);
    read_account(visit);
    read_own_games(visit);
    read_challenges(visit);
    int64_t game = read_accepted_offers(visit);
    if (club_commit(visit->club) && game)
        table_open(&visit->app.model, game);
}

/* ---- The engine ---- */

/* Every thread but this one is the engine's. */
static void charge_engine(Visit *visit)
{
    Club *club = visit->club;
    News *news = &visit->news;
    int64_t own_us = clock_read_us(CLOCK_THREAD_CPUTIME_ID);
    int64_t owed =
        (clock_read_us(CLOCK_PROCESS_CPUTIME_ID) - own_us) / 1000 - news->engine_charged_ms;
    if (owed < CHARGE_STEP_MS && (owed <= 0 || !visit->app.model.quit))
        return;
    news->engine_charged_ms += owed;
    club_begin(club);
    if (limit_spend(club, LIMIT_ENGINE, number(visit_player(visit)), owed) >=
        engine_allowance_ms(club)) {
        presence_wake_player(club, visit_player(visit));
        visit->changes++;
    }
    club_commit(club);
}

static const char *reason_to_bar(Visit *visit)
{
    News *news = &visit->news;
    const Table *table = &visit->table;
    int minutes = (int)((news->engine_barred_until - calendar_ms() + MINUTE_MS - 1) / MINUTE_MS);
    if (table_opponent(visit) && table->game.rated && table->game.state == GAME_PLAYING)
        return tr("The engine gives no help in a rated game");
    if (news->plays_rated)
        return tr("The engine gives no help until your rated game is over");
    if (news->engine_barred_until)
        return text_format(news->bar, sizeof news->bar,
                           tr("Your engine time is used up for %d min: the limit is %d s an hour"),
                           minutes, visit->club->limits.of[LIMIT_ENGINE]);
    return NULL;
}

void news_settle(Visit *visit)
{
    Model *model = &visit->app.model;
    charge_engine(visit);
    model->no_help = reason_to_bar(visit);
    if (!model->no_help)
        return;
    model->weights = false;
    if (job_runs(model)) {
        job_cancel_any(model);
        model_warn(model, "%s", model->no_help);
    }
}

int64_t news_deadline(const Visit *visit)
{
    int64_t charge = job_runs(&visit->app.model) ? calendar_ms() + CHARGE_INTERVAL_MS : 0;
    return sooner_date(visit->news.deadline, sooner_date(visit->news.engine_barred_until, charge));
}
