#include "club/data/games.h"

#include "game/match_record.h"
#include "game/score.h"

enum { CHAT_LINES_KEPT = 200, SETTLED_AT_ONCE = 50 };

static const char *const states[] = {
    [GAME_OFFER] = "offer", [GAME_PLAYING] = "playing", [GAME_SOLO] = "solo", [GAME_OVER] = "over"};

int game_seat(const Game *game, int64_t player)
{
    if (player == game->players[0])
        return 0;
    return player == game->players[1] && player ? 1 : -1;
}

bool players_are_apart(Club *club, int64_t one, int64_t other)
{
    return sql_number(club,
                      "SELECT 1 FROM blocks WHERE (player = ?1 AND other = ?2) "
                      "OR (player = ?2 AND other = ?1)",
                      number(one), number(other));
}

bool game_has_player_here(Club *club, const Game *game, int seat)
{
    return sql_number(club, "SELECT 1 FROM visits WHERE player = ? AND +place = ?",
                      number(game->players[seat]), number(game->id));
}

int64_t game_claim_time(const Club *club, const Game *game, int seat)
{
    if (game->days > 0 || game->acted != BOTH_SEATS || match_phase(&game->match) == PHASE_OVER)
        return 0;
    return game->left[seat] + club->limits.of[LIMIT_ABSENCE] * INT64_C(1000);
}

/* ---- Reading ---- */

Player player_with_id(Club *club, int64_t id)
{
    Player player = {0};
    Query *rows = sql_select(club, "SELECT name, banned FROM players WHERE id = ?", number(id));
    while (sql_next(club, rows)) {
        player = (Player){id, .banned = column_int(rows, 1)};
        text_copy(player.name, NAME_SIZE, column_text(rows, 0));
    }
    return player;
}

static void read_row(Query *row, Game *game)
{
    int column = 0;
    const char *names[2];
    const char *state = column_text(row, column++), *record = column_text(row, column++);
    while (game->state < GAME_OVER && strcmp(states[game->state], state) != 0)
        game->state++;
    match_from_text(record, strlen(record), TO_SEND, &game->match);
    for (int seat = 0; seat < 2; seat++) {
        game->players[seat] = column_number(row, column++);
        game->left[seat] = column_number(row, column++);
        game->referee.refusals[seat] = column_int(row, column++);
        names[seat] = column_text(row, column++);
    }
    for (int seat = 0; seat < 2 && game->players[1]; seat++)
        text_copy(game->match.setup.seats[seat].name, NAME_SIZE, names[seat]);
    game->days = column_int(row, column++);
    game->rated = column_int(row, column++);
    game->began = column_number(row, column++);
    game->changed = column_number(row, column++);
    game->deadline = column_number(row, column++);
    game->revision = column_number(row, column++);
    game->acted = column_int(row, column++);
    game->helped = column_int(row, column++);
    game->rematch = column_number(row, column++);
    game->referee.questions = column_int(row, column++);
    game->referee.proposal.number = column_int(row, column++);
    game->referee.proposal.seat = column_int(row, column++) != 0;
    game->referee.proposal.kind = (RequestKind)column_int(row, column);
}

/* A slow game that nobody has begun is lost by nobody. */
static void run_clock(const Club *club, Game *game)
{
    Match *match = &game->match;
    if (game->days == 0 && club->now > game->changed)
        match_spend(match, club->now - game->changed);
    if (game->deadline && club->now >= game->deadline)
        match_end(match, game->acted ? ENDING_TIME : ENDING_ABANDONED, match_actor(match));
}

bool game_load(Club *club, int64_t id, Game *game)
{
    *game = (Game){0};
    Query *rows = sql_select(
        club,
        "SELECT state, record, first, first_left, first_refusals, "
        "(SELECT ifnull(name, ?2) FROM players WHERE id = first), second, second_left, "
        "second_refusals, (SELECT ifnull(name, ?2) FROM players WHERE id = second), days, rated, "
        "began, changed, deadline, revision, acted, helped, rematch, questions, proposal, "
        "proposer, proposed FROM games WHERE id = ?1",
        number(id), string(tr("(removed)")));
    while (sql_next(club, rows)) {
        game->id = id;
        read_row(rows, game);
    }
    if (!game->id)
        return club_refuse(club, tr("That game is no longer there"));
    if (!game->match.game)
        return club_refuse(club, tr("That game's record cannot be read"));
    if (game->state == GAME_PLAYING)
        run_clock(club, game);
    return !club->failed;
}

/* ---- Writing ---- */

void game_add(Club *club, Game *game)
{
    sql_run(club, "INSERT INTO games (state, first, second) VALUES ('', 0, 0)");
    game->id = sql_number(club, "SELECT last_insert_rowid()");
    game->began = club->now;
}

/* What only a start or an end changes, and the indexes that hang on it. */
static void save_heading(Club *club, const Game *game)
{
    const Setup *setup = &game->match.setup;
    char clock[CLOCK_TEXT_SIZE], level[LEVEL_NAME_SIZE];
    bool has_ai = match_count_seats(&game->match, SEAT_AI) > 0;
    if (sql_number(club, "SELECT state <> ? FROM games WHERE id = ?", string(states[game->state]),
                   number(game->id)))
        club->lobby_changed = true;
    sql_run(club,
            "UPDATE games SET state = ?, first = ?, second = ?, rule = ?, size = ?, opening = ?, "
            "clock = ?, days = ?, rated = ?, level = ?, began = ?, first_left = ?, "
            "second_left = ? WHERE id = ?",
            string(states[game->state]), number(game->players[0]), number(game->players[1]),
            string(ngm_rule_name(setup->rule)), number(setup->size),
            string(opening_name(setup->opening)),
            string(setup->clock_ms ? setup_clock_text(setup, clock) : NULL), number(game->days),
            number(game->rated), string(has_ai ? level_name(setup->level, level) : NULL),
            number(game->began), number(game->left[0]), number(game->left[1]), number(game->id));
}

/* Names are put in as a game is read, so that they follow a change of name. */
static char *record_text(const Game *game)
{
    Match match = game->match;
    for (int seat = 0; seat < 2 && game->players[1]; seat++)
        match.setup.seats[seat].name[0] = '\0';
    return match_to_text(&match, TO_SEND);
}

static void save_position(Club *club, const Game *game)
{
    const Referee *referee = &game->referee;
    char *record = record_text(game);
    if (!record)
        club_refuse(club, tr("The club has no memory left, so nothing has changed"));
    sql_run(club,
            "UPDATE games SET record = ?, turn = ?, moves = ?, changed = ?, deadline = ?, "
            "revision = ?, acted = ?, helped = ?, rematch = ?, questions = ?, proposal = ?, "
            "proposer = ?, proposed = ?, first_refusals = ?, second_refusals = ? WHERE id = ?",
            string(record), number(game->players[match_actor(&game->match)]),
            number(ngm_game_move_count(game->match.game)), number(game->changed),
            number(game->deadline), number(game->revision), number(game->acted),
            number(game->helped), number(game->rematch), number(referee->questions),
            number(referee->proposal.number), number(referee->proposal.seat),
            number(referee->proposal.kind), number(referee->refusals[0]),
            number(referee->refusals[1]), number(game->id));
    free(record);
}

static void finish(Club *club, Game *game)
{
    const Match *match = &game->match;
    int first = game->players[1] ? 0 : match->home, winner = match_winner(match);
    double score = winner < 0 ? 0.5 : winner == first;
    game->state = GAME_OVER;
    game->deadline = 0;
    game->revision++;
    referee_move_on(&game->referee);
    save_heading(club, game);
    if (match->ending == ENDING_ABANDONED)
        return;
    sql_run(club, "UPDATE games SET score = ? WHERE id = ?", real(score), number(game->id));
    if (game->rated)
        ratings_count(club, game->id, game->players, ngm_rule_name(match->setup.rule), score);
}

void game_save(Club *club, Game *game)
{
    if (club->failed)
        return;
    if (game->state == GAME_OFFER || game->state == GAME_SOLO)
        save_heading(club, game);
    if (game->state != GAME_OVER) {
        game->changed = club->now;
        if (match_phase(&game->match) == PHASE_OVER)
            finish(club, game);
    }
    save_position(club, game);
    sql_wake(club,
             "SELECT id FROM visits WHERE place = ?1 UNION ALL "
             "SELECT id FROM visits WHERE player IN (?2, ?3) AND player > 0 AND +place <> ?1",
             number(game->id), number(game->players[0]), number(game->players[1]));
}

/* After every change of the position. */
static void start_turn(const Club *club, Game *game)
{
    const Match *match = &game->match;
    game->revision++;
    game->helped = 0;
    referee_move_on(&game->referee);
    if (game->days > 0)
        game->deadline = club->now + game->days * (int64_t)DAY_MS;
    else if (match_clock_runs(match))
        game->deadline = club->now + match->clock_ms[match_actor(match)];
    else
        game->deadline = 0;
}

void game_check_player(Club *club, int64_t id)
{
    int limit = club->limits.of[LIMIT_GAMES];
    Player player = player_with_id(club, id);
    if (!player.name[0] || player.banned)
        club_refuse(club, tr("That player is no longer in the club"));
    if (sql_number(club, "SELECT count(*) FROM games " GAMES_OF_PLAYER("playing"), number(id)) >=
        limit)
        club_refuse(club, tr("%s has too many games in progress: the limit is %d"), player.name,
                    limit);
}

void game_start(Club *club, Game *game)
{
    for (int seat = 0; seat < 2; seat++) {
        game_check_player(club, game->players[seat]);
        game->left[seat] = club->now;
    }
    if (players_are_apart(club, game->players[0], game->players[1]))
        club_refuse(club, tr("One of you has blocked the other"));
    game->state = GAME_PLAYING;
    game->began = club->now;
    match_see_from(&game->match, 0);
    start_turn(club, game);
    save_heading(club, game);
    game_save(club, game);
}

/* ---- Requests ---- */

/* Returns the player's seat, or -1 after a refusal. A flag that has fallen is settled first, so
 * that a later refusal by the referee does not take it back. */
static int begin_request(Club *club, int64_t id, int64_t player, Game *game)
{
    club_begin(club);
    if (!game_load(club, id, game))
        return -1;
    int seat = game->players[1] && game->state != GAME_OFFER ? game_seat(game, player) : -1;
    if (seat < 0)
        club_refuse(club, tr("You are only watching"));
    else if (game->state == GAME_PLAYING && match_phase(&game->match) == PHASE_OVER)
        game_save(club, game);
    return seat;
}

static bool end_request(Club *club, Game *game)
{
    match_close(&game->match);
    return club_commit_to_disk(club);
}

/* A dealt opening is played again, so that each player has had both sides of it. */
static void start_rematch(Club *club, Game *game)
{
    Game next = {
        .players = {game->players[1], game->players[0]}, .days = game->days, .rated = game->rated};
    ngm_point dealt[NGM_MAX_POINTS];
    if (score_open_rematch(&game->match, &next.match) != NGM_OK) {
        club_refuse(club, tr("The club has no memory left, so nothing has changed"));
        return;
    }
    for (int seat = 0; seat < 2; seat++)
        if (game->days == 0 && !game_has_player_here(club, game, seat))
            club_refuse(club, tr("Your opponent has left this game"));
    for (int i = 0; i < game->match.dealt; i++)
        dealt[i] = ngm_game_move(game->match.game, i);
    if (match_phase(&next.match) == PHASE_DEAL)
        match_deal(&next.match, dealt, game->match.dealt);
    game_add(club, &next);
    game_start(club, &next);
    game->rematch = next.id;
    match_close(&next.match);
}

static Notice carry_out(Club *club, Game *game, Ruling ruling)
{
    const Request *request = &ruling.request;
    if (ruling.granted && request->kind == REQUEST_REMATCH) {
        start_rematch(club, game);
    } else if (ruling.granted && request->kind == REQUEST_HELP) {
        game->helped |= 1 << request->seat;
    } else if (ruling.granted) {
        Notice notice = match_apply(&game->match, request);
        if (notice.kind != NOTICE_NONE)
            return notice;
        if (request->kind == REQUEST_PLAY)
            game->acted |= 1 << request->seat;
        start_turn(club, game);
    }
    game_save(club, game);
    return ruling.notice;
}

/* The club's own rules, beside the referee's. */
static const char *objection(Club *club, const Game *game, RequestKind kind)
{
    bool takes_back = kind == REQUEST_UNDO || kind == REQUEST_REDO;
    if (kind == REQUEST_PLAY || kind == REQUEST_RESIGN || kind == REQUEST_DRAW)
        return NULL;
    if (kind == REQUEST_REMATCH && game->rematch)
        return tr("That rematch has begun already: it is in the lobby");
    if (kind == REQUEST_REMATCH && players_are_apart(club, game->players[0], game->players[1]))
        return tr("One of you has blocked the other");
    if (kind == REQUEST_REMATCH)
        return NULL;
    if (game->state == GAME_OVER)
        return tr("The game is over");
    if (game->rated && takes_back)
        return tr("There is no undo in a rated game");
    if (game->rated && (kind == REQUEST_HELP || kind == REQUEST_AI_MOVE))
        return tr("The engine gives no help in a rated game");
    if (kind == REQUEST_AI_MOVE)
        return tr("The AI does not move for a player in the club. You can ask for a hint");
    if (!takes_back && kind != REQUEST_HELP)
        return tr("A game in the club cannot be paused or reset");
    return NULL;
}

bool game_request(Club *club, int64_t id, int64_t player, int64_t revision, Request request,
                  Notice *notice)
{
    Game game;
    *notice = (Notice){0};
    request.seat = begin_request(club, id, player, &game);
    const char *reason = club->failed ? NULL : objection(club, &game, request.kind);
    if (reason)
        club_refuse(club, "%s", reason);
    if (club->failed)
        return end_request(club, &game);
    if (revision != game.revision && game.state == GAME_PLAYING && request.kind != REQUEST_RESIGN) {
        notice->kind = NOTICE_STALE;
    } else {
        Company company = {.other_is_away = request.kind == REQUEST_REMATCH && game.days == 0 &&
                                            !game_has_player_here(club, &game, !request.seat)};
        Ruling ruling = referee_hear(&game.referee, &game.match, &request, company);
        *notice =
            notice_is_refusal(&ruling.notice) ? ruling.notice : carry_out(club, &game, ruling);
    }
    return end_request(club, &game);
}

bool game_answer(Club *club, int64_t id, int64_t player, int question, bool yes)
{
    Game game;
    int seat = begin_request(club, id, player, &game);
    if (!club->failed)
        carry_out(club, &game, referee_answer(&game.referee, seat, question, yes));
    return end_request(club, &game);
}

bool game_cut_short(Club *club, int64_t id, int64_t player)
{
    Game game;
    int other = begin_request(club, id, player, &game) == 0;
    if (club->failed || game.state != GAME_PLAYING)
        club_refuse(club, tr("The game is over"));
    else if (game.acted != BOTH_SEATS)
        match_end(&game.match, ENDING_ABANDONED, 0);
    else if (game.days > 0)
        club_refuse(club, tr("A slow game ends by itself when the time for a move runs out"));
    else if (club->now < game_claim_time(club, &game, other) ||
             game_has_player_here(club, &game, other))
        club_refuse(club, tr("You can claim the game once your opponent has been away for %d s"),
                    club->limits.of[LIMIT_ABSENCE]);
    else
        match_end(&game.match, ENDING_FORFEIT, other);
    game_save(club, &game);
    return end_request(club, &game);
}

bool game_say(Club *club, int64_t id, int64_t player, const char *text)
{
    Game game;
    begin_request(club, id, player, &game);
    if (players_are_apart(club, game.players[0], game.players[1]))
        club_refuse(club, tr("One of you has blocked the other"));
    limit_use(club, LIMIT_CHAT, number(player));
    sql_run(club, "INSERT INTO chat (game, player, text) VALUES (?, ?, ?)", number(id),
            number(player), string(text));
    sql_run(club,
            "DELETE FROM chat WHERE id IN "
            "(SELECT id FROM chat WHERE game = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            number(id), number(CHAT_LINES_KEPT));
    sql_wake(club, "SELECT id FROM visits WHERE place = ?", number(id));
    return end_request(club, &game);
}

/* ---- Endings that nobody asks for in the game ---- */

void games_give_up(Club *club, int64_t player)
{
    int64_t id;
    while ((id = sql_number(club, "SELECT id FROM games " GAMES_OF_PLAYER("playing"),
                            number(player)))) {
        Game game;
        if (game_load(club, id, &game))
            match_end(&game.match, game.acted == BOTH_SEATS ? ENDING_RESIGNED : ENDING_ABANDONED,
                      game_seat(&game, player));
        game_save(club, &game);
        match_close(&game.match);
    }
}

static int64_t next_overdue(Club *club)
{
    return sql_number(club,
                      "SELECT id FROM games WHERE deadline > 0 AND deadline <= ? ORDER BY deadline",
                      number(club->now));
}

/* A record that cannot be read loses its deadline, or it would hold up all the later ones. */
static void settle(Club *club, int64_t id)
{
    Game game;
    if (!game_load(club, id, &game) && game.id) {
        club->failed = false;
        sql_run(club, "UPDATE games SET deadline = 0 WHERE id = ?", number(id));
    } else if (game.state == GAME_OFFER) {
        sql_run(club, "DELETE FROM games WHERE id = ?", number(id));
        club->lobby_changed = true;
    } else {
        game_save(club, &game);
    }
    match_close(&game.match);
}

/* It looks before it asks for the lock, since there is seldom anything to do. */
void games_settle(Club *club)
{
    club_look(club);
    int64_t id = next_overdue(club);
    while (club_commit(club) && id) {
        club_begin(club);
        for (int count = 0; count < SETTLED_AT_ONCE && (id = next_overdue(club)); count++)
            settle(club, id);
    }
}
