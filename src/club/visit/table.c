/* Puts a game that others share on the game's own screen, for a player or a watcher. The model
 * only follows: each request goes to the database, and the screen then shows what is stored there.
 * So no move is seen that has not been kept. */
#include "app/link/link.h"
#include "club/visit/visit.h"
#include "tui/screens/chat.h"
#include "tui/screens/friend.h"
#include "tui/term/text.h"

#include <math.h>

const char *describe_time_left(int64_t deadline, char text[PHRASE_SIZE])
{
    int minutes = (int)((deadline - calendar_ms() + MINUTE_MS - 1) / MINUTE_MS);
    int hours = minutes / 60, days = (hours + 12) / 24;
    if (hours >= 48)
        return phrase(text, tr_plural("%d day left", "%d days left", days), days);
    if (hours >= 2)
        return phrase(text, tr_plural("%d hour left", "%d hours left", hours), hours);
    return phrase(text, tr_plural("%d minute left", "%d minutes left", minutes), minutes);
}

int64_t table_opponent(const Visit *visit)
{
    const Table *table = &visit->table;
    return table->game.id && table->seat >= 0 ? table->game.players[!table->seat] : 0;
}

/* ---- Requests ---- */

static bool take_request(void *context, Model *model, const Request *request)
{
    Visit *visit = context;
    const Game *game = &visit->table.game;
    Notice notice;
    if (visit_did(visit, game_request(visit->club, game->id, visit_player(visit), game->revision,
                                      *request, &notice)) &&
        notice_is_refusal(&notice))
        request_tell(model, &notice);
    return true;
}

/* The question is not put again, so a rematch that cannot begin must not stay on offer. */
static void take_answer(void *context, Model *model, int number, bool yes)
{
    Visit *visit = context;
    const Game *game = &visit->table.game;
    (void)model;
    if (!visit_did(visit, game_answer(visit->club, game->id, visit_player(visit), number, yes)) &&
        game->referee.proposal.kind == REQUEST_REMATCH)
        game_answer(visit->club, game->id, visit_player(visit), number, false);
}

static void take_line(void *context, Model *model, const char *text)
{
    Visit *visit = context;
    if (visit->table.seat < 0)
        model_warn(model, tr("Only the players can talk in a game"));
    else
        visit_did(visit, game_say(visit->club, visit->table.game.id, visit_player(visit), text));
}

static bool is_playing(const Model *model)
{
    const Visit *visit = visit_of(model);
    return model->screen_count == 1 && table_opponent(visit) &&
           visit->table.game.state == GAME_PLAYING;
}

bool table_may_call_off(const Model *model)
{
    return is_playing(model) && visit_of(model)->table.game.acted != BOTH_SEATS;
}

bool table_may_claim(const Model *model)
{
    int64_t from = visit_of(model)->table.claim_time;
    return is_playing(model) && from && calendar_ms() >= from;
}

void table_end_game(Model *model)
{
    Visit *visit = visit_of(model);
    if (is_playing(model))
        visit_did(visit, game_cut_short(visit->club, visit->table.game.id, visit_player(visit)));
}

/* ---- Reading the game ---- */

/* A game against the AI has one player, in its home seat. */
static void read_presence(Club *club, Table *table, const Game *game)
{
    table->away = -1;
    for (int seat = 0; seat < 2; seat++)
        if (seat != table->seat && game->players[seat] && !game_has_player_here(club, game, seat))
            table->away = game->players[1] ? seat : game->match.home;
    table->claim_time =
        table->seat >= 0 && table->away >= 0 ? game_claim_time(club, game, table->away) : 0;
}

/* A watcher sees the player by the club's name for them, whatever they have typed for this game. */
static void name_solo_seats(Club *club, Game *game)
{
    Player player = player_with_id(club, game->players[0]);
    for (int i = 0; i < 2; i++) {
        Seat *seat = &game->match.setup.seats[i];
        seat->name[0] = '\0';
        text_copy(seat->name, NAME_SIZE,
                  seat->kind == SEAT_AI ? describe_seat(&game->match, i, (char[PHRASE_SIZE]){0})
                                        : player.name);
    }
    game->match.paused = false;
}

static void read_chat(Visit *visit, const Game *game, bool quietly)
{
    Club *club = visit->club;
    Table *table = &visit->table;
    if (table->seat < 0)
        return;
    Query *rows =
        sql_select(club, "SELECT id, player, text FROM chat WHERE game = ? AND id > ? ORDER BY id",
                   number(game->id), number(table->last_chat));
    while (sql_next(club, rows)) {
        int seat = game_seat(game, column_number(rows, 1)) == 1;
        ChatLine line = {.own = seat == table->seat};
        table->last_chat = column_number(rows, 0);
        text_copy(line.name, sizeof line.name, game->match.setup.seats[seat].name);
        text_copy_clean(line.text, sizeof line.text, column_text(rows, 2));
        (quietly ? chat_keep : chat_hear)(&visit->app.model, &line);
    }
}

/* "1500?" during a game, and "1662 +162" after it. */
static void read_ratings(Visit *visit, const Game *game)
{
    Club *club = visit->club;
    Model *model = &visit->app.model;
    const char *rule = ngm_rule_name(game->match.setup.rule);
    char ratings[2][2 * RATING_TEXT_SIZE];
    for (int seat = 0; seat < 2; seat++) {
        Rating rating = ratings_get(club, game->players[seat], rule);
        rating_text(rating.value, rating.deviation, ratings[seat]);
        Query *rows = sql_select(
            club, "SELECT rating_before, rating_after FROM results WHERE game = ? AND player = ?",
            number(game->id), number(game->players[seat]));
        while (sql_next(club, rows)) {
            long after = lround(column_real(rows, 1)),
                 change = after - lround(column_real(rows, 0));
            text_format(ratings[seat], sizeof ratings[seat], "%ld %+ld", after, change);
            if (seat == visit->table.seat && visit->table.game.state == GAME_PLAYING)
                model_say(model, tr("Your rating: %s"), ratings[seat]);
        }
    }
    int home = game->match.home;
    if (game->rated) /* TRANSLATORS: the two players' ratings. */
        text_format(model->caption, sizeof model->caption, tr("rated: %s, %s"), ratings[home],
                    ratings[!home]);
    else
        text_copy(model->caption, sizeof model->caption, tr("not rated"));
}

/* The answer to this player's question is told by what has become of it. */
static void tell_answer(Visit *visit, const Game *game)
{
    Model *model = &visit->app.model;
    const Table *table = &visit->table;
    const Game *before = &table->game;
    int seat = table->seat;
    if (seat < 0)
        return;
    if (game->referee.refusals[seat] > before->referee.refusals[seat])
        request_tell(model, &(Notice){.kind = NOTICE_DECLINES});
    if ((game->helped & ~before->helped) >> seat & 1) {
        request_tell(model, &(Notice){.kind = NOTICE_AGREES});
        consent_give_help(model);
    }
}

/* The notes stay with the match that is on the screen. */
static void show_match(Visit *visit, Game *game, bool is_new)
{
    Model *model = &visit->app.model;
    if (is_new) {
        model_pop_all(model);
        request_adopt(model, &game->match);
        match_close(&model->previous);
        keeping_follow(visit, game);
        visit->table.match_id = model->match.id;
        return;
    }
    ngm_record_free(game->match.record);
    game->match.record = NULL;
    request_follow(model, &game->match, game->revision != visit->table.game.revision);
    game->match = (Match){0};
}

static void let_go(Visit *visit)
{
    Model *model = &visit->app.model;
    if (!visit->table.game.id)
        return;
    link_forget(model);
    visit->table = (Table){0};
    visit->app.is_slow_game = false;
    if (match_count_seats(&model->previous, SEAT_REMOTE) > 0)
        match_close(&model->previous); /* undo must not bring it back as a local game */
}

/* Starts a transaction, in which a flag that has fallen is already counted. */
static bool load_settled(Club *club, int64_t id, Game *game)
{
    club_look(club);
    if (game_load(club, id, game) && game->state == GAME_PLAYING &&
        match_phase(&game->match) == PHASE_OVER) {
        match_close(&game->match);
        club_commit(club);
        games_settle(club);
        club_look(club);
        game_load(club, id, game);
    }
    return !club->failed;
}

static void read_around(Visit *visit, Game *game, bool is_new)
{
    Table *table = &visit->table;
    table->seat = game_seat(game, visit_player(visit));
    if (!game->players[1])
        name_solo_seats(visit->club, game);
    match_see_from(&game->match, table->seat);
    read_presence(visit->club, table, game);
    read_chat(visit, game, is_new);
    if (is_new || game->state != table->game.state)
        read_ratings(visit, game);
}

static void show_game(Visit *visit, int64_t id, bool is_new)
{
    Model *model = &visit->app.model;
    Club *club = visit->club;
    Game game;
    bool loaded = load_settled(club, id, &game);
    bool is_shared = game.players[1] || game.players[0] != visit_player(visit);
    if (loaded && is_new)
        let_go(visit);
    if (loaded && is_shared)
        read_around(visit, &game, is_new);
    if (!club_commit(club)) {
        match_close(&game.match);
        model_warn(model, "%s", club->reason);
        return;
    }
    model->now = loop_now(); /* the clocks were read just now */
    show_match(visit, &game, is_new);
    if (!is_shared)
        return;
    model->follows = true;
    model->waiting = !game.players[1]; /* only its player's own process runs that game's clock */
    visit->app.is_slow_game = game.days > 0;
    model->gate = (Gate){visit, take_request, take_answer, take_line};
    if (!is_new)
        tell_answer(visit, &game);
    visit->table.game = game;
}

void table_open(Model *model, int64_t game)
{
    Visit *visit = visit_of(model);
    keeping_settle(visit);
    show_game(visit, game, true);
    visit->changes++;
}

/* Whoever is studying the last game stays there: the rematch is in the lobby. */
void table_refresh(Visit *visit)
{
    const Game *game = &visit->table.game;
    bool had_rematch = game->rematch != 0;
    if (!game->id || visit->table.match_id != visit->app.model.match.id)
        return;
    show_game(visit, game->id, false);
    if (game->rematch && !had_rematch &&
        (visit->table.seat >= 0 || visit->app.model.screen_count == 1))
        table_open(&visit->app.model, game->rematch);
}

/* ---- What the screen says of it ---- */

static const char *trouble_of(const Model *model, const Table *table, char text[PHRASE_SIZE])
{
    if (table_may_claim(model))
        return tr("C claims the game");
    if (!table->game.id || table->game.state == GAME_OVER || model->link.awaits_answer)
        return "";
    if (table->game.days > 0)
        return table->seat >= 0 ? describe_time_left(table->game.deadline, text) : "";
    return table->away >= 0
               ? phrase(text, tr("%s is away"), model->match.setup.seats[table->away].name)
               : "";
}

void table_settle(Visit *visit)
{
    Model *model = &visit->app.model;
    const Table *table = &visit->table;
    if (table->match_id != model->match.id)
        let_go(visit);
    consent_follow(model, &table->game.referee.proposal);
    model->link.friend_here = table_opponent(visit) && table->away < 0;
    link_write_note(model, trouble_of(model, table, (char[PHRASE_SIZE]){0}), visit->news.watchers);
}

int64_t table_deadline(const Visit *visit)
{
    const Table *table = &visit->table;
    return sooner_date(table->game.deadline,
                       table->claim_time > visit->club->now ? table->claim_time : 0);
}
