/* Offers of a game. An offer is a game's row whose second seat is not yet taken. */
#include "club/data/games.h"

enum { OFFER_DAYS = 7, DEALING_HASH_MB = 2 };

Offer offer_default(void)
{
    Offer offer = {.setup = setup_default(), .rated = true};
    offer.setup.opening = OPENING_SWAP2;
    setup_read_clock(&offer.setup, "10+5");
    return offer;
}

static void find_balanced_opening(const ngm_game *game, Line *line)
{
    ngm_engine *engine = NULL;
    if (ngm_engine_new(&engine) != NGM_OK)
        return;
    ngm_engine_set(engine, NGM_SET_THREADS, 1);
    ngm_engine_set(engine, NGM_SET_HASH_MB, DEALING_HASH_MB);
    ngm_engine_set(engine, NGM_SET_SEED, steady_us());
    if (ngm_engine_start(engine, game, NGM_TASK_BALANCE) == NGM_OK &&
        ngm_engine_wait(engine) == NGM_OK)
        line->length = ngm_engine_line(engine, 0, line->points, THOUGHT_LINE_SIZE);
    ngm_engine_free(engine);
}

/* Nobody sees the stones until the offer is accepted. */
static void deal(Match *match)
{
    const Setup *setup = &match->setup;
    Line line = {0};
    if (setup->opening == OPENING_BALANCED)
        find_balanced_opening(match->game, &line);
    for (; setup->opening >= OPENING_NAMED && line.length < NAMED_OPENING_STONES; line.length++)
        line.points[line.length] =
            ngm_named_opening_move((int)setup->opening - OPENING_NAMED, line.length, setup->size);
    match_deal(match, line.points, line.length);
}

static void check_offer(Club *club, int64_t maker, const Offer *offer)
{
    if (offer->to == maker)
        club_refuse(club, tr("You cannot play against yourself"));
    if (players_are_apart(club, maker, offer->to))
        club_refuse(club, tr("One of you has blocked the other"));
    limit_check(club, LIMIT_OFFERS,
                sql_number(club,
                           "SELECT count(*) + 1 FROM games WHERE first = ? AND state = 'offer'",
                           number(maker)));
    game_check_player(club, maker);
}

/* The limits are checked twice, so that an offer that will be refused costs no engine time. */
int64_t offer_make(Club *club, int64_t maker, const Offer *offer)
{
    Game game = {.players = {maker, offer->to}, .days = offer->days, .rated = offer->rated};
    Setup setup = offer->setup;
    if (offer->days > 0)
        setup_read_clock(&setup, "none");
    club_begin(club);
    limit_use(club, LIMIT_HOURLY_OFFERS, number(maker));
    check_offer(club, maker, offer);
    ngm_status status = match_open(&game.match, &setup, NULL);
    if (status != NGM_OK)
        club_refuse(club, tr("No new game: %s"), describe_status(status));
    if (club_commit(club)) {
        match_see_from(&game.match, offer->maker_is_second);
        if (match_phase(&game.match) == PHASE_DEAL)
            deal(&game.match);
        club_begin(club);
        check_offer(club, maker, offer);
        game.deadline = club->now + OFFER_DAYS * (int64_t)DAY_MS;
        game_add(club, &game);
        game_save(club, &game);
        club_commit(club);
    }
    match_close(&game.match);
    return club->failed ? 0 : game.id;
}

/* The maker has the match's home seat. */
bool offer_accept(Club *club, int64_t id, int64_t player)
{
    Game game;
    club_begin(club);
    if (!sql_number(club,
                    "SELECT 1 FROM games WHERE id = ?1 AND state = 'offer' AND first <> ?2 "
                    "AND second IN (0, ?2)",
                    number(id), number(player)))
        club_refuse(club, tr("That offer is no longer open"));
    if (game_load(club, id, &game)) {
        game.players[game.match.home] = game.players[0];
        game.players[!game.match.home] = player;
        game_start(club, &game);
    }
    match_close(&game.match);
    return club_commit_to_disk(club);
}

bool offer_drop(Club *club, int64_t id, int64_t player)
{
    club_begin(club);
    sql_wake(club,
             "SELECT visits.id FROM games JOIN visits ON player IN (first, second) "
             "WHERE games.id = ? AND player > 0",
             number(id));
    if (!sql_run(club,
                 "DELETE FROM games WHERE id = ? AND state = 'offer' AND ? IN (first, second)",
                 number(id), number(player)))
        club_refuse(club, tr("That offer is no longer open"));
    club->lobby_changed = true;
    return club_commit(club);
}
