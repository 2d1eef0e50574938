/* Many visitors offer, accept, move, resign, run out of time and are killed, all at once. Each
 * visitor's choices are seeded; how they interleave is up to the system. */
#include "club/clubhouse.h"
#include "club/data/presence.h"
#include "support/support.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PLAYERS = 8, VISITORS = 12, KILLS = 150, RESULTS = 150, BOARD = 6 };

/* A move that its player was told had been accepted. */
typedef struct Accepted {
    int64_t game;
    int number;
    ngm_point point;
} Accepted;

static Offer random_offer(Random *random)
{
    Offer offer = plain_offer();
    offer.setup.rule = random_below(random, 2) ? NGM_TICTACTOE : NGM_FREESTYLE;
    offer.setup.size = offer.setup.rule == NGM_TICTACTOE ? 3 : BOARD;
    offer.rated = random_below(random, 5) > 0;
    offer.maker_is_second = random_below(random, 2);
    setup_read_clock(&offer.setup, random_below(random, 3) ? "10+5" : "0.0005+0");
    return offer;
}

static void act_in_game(Club *club, int64_t player, const Game *game, Random *random, int log)
{
    static const RequestKind others[] = {REQUEST_RESIGN, REQUEST_DRAW, REQUEST_DRAW,
                                         REQUEST_REMATCH};
    int choice = (int)random_below(random, 60);
    Request request = {.kind = choice < COUNT(others) ? others[choice] : REQUEST_PLAY};
    Notice notice;
    if (match_phase(&game->match) == PHASE_OVER)
        request.kind = REQUEST_REMATCH;
    else
        request.choice.point = random_legal_point(game->match.game, random);
    Accepted move = {game->id, ngm_game_move_count(game->match.game), request.choice.point};
    if (choice == 10 || choice == 11)
        game_cut_short(club, game->id, player);
    else if (choice < 20 && game->referee.proposal.number)
        game_answer(club, game->id, player, game->referee.proposal.number, choice % 2);
    else if (game_request(club, game->id, player, game->revision, request, &notice) &&
             request.kind == REQUEST_PLAY && notice.kind == NOTICE_NONE &&
             write(log, &move, sizeof move) < 0)
        _exit(1);
}

static void take_step(Club *club, int64_t player, Random *random, int log)
{
    Game game = {0};
    club_look(club);
    int64_t offer = sql_number(
        club, "SELECT min(id) FROM games WHERE state = 'offer' AND first <> ?", number(player));
    int64_t id = sql_number(club,
                            "SELECT id FROM games WHERE ?1 IN (first, second) AND state <> 'offer' "
                            "ORDER BY state = 'playing' AND turn = ?1 DESC, id DESC",
                            number(player));
    if (id)
        game_load(club, id, &game);
    club_commit(club);
    int choice = (int)random_below(random, 20);
    Offer own = random_offer(random);
    if (choice == 0)
        offer_make(club, player, &own);
    else if (choice == 1)
        offer_accept(club, offer, player);
    else if (choice == 2)
        games_settle(club);
    else if (choice == 3)
        presence_move(club, id);
    else if (game.match.game)
        act_in_game(club, player, &game, random, log);
    match_close(&game.match);
}

/* It lives until it is killed, or its parent has gone. */
static pid_t start_visitor(int64_t player, uint64_t seed, int log)
{
    pid_t parent = getpid(), pid = fork();
    if (pid != 0)
        return pid;
    Random random = {seed};
    Neighbours neighbours = {0};
    Club club;
    if (!club_open(&club, "club.db", false))
        _exit(1);
    club.limits.of[LIMIT_ABSENCE] = 0;
    club.limits.of[LIMIT_CONNECTIONS] = club.limits.of[LIMIT_HOURLY_OFFERS] = 100000;
    presence_arrive(&club, player, "");
    while (getppid() == parent) {
        presence_find_neighbours(&club, &neighbours);
        take_step(&club, player, &random, log);
        poll(NULL, 0, 1);
    }
    _exit(0);
}

static void kill_visitor(pid_t pid)
{
    int status = 0;
    ck_assert_int_gt(pid, 0);
    kill(pid, SIGKILL);
    waitpid(pid, &status, 0);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

/* No connection to SQLite may be open across a fork. */
static bool has_seen_enough(void)
{
    ck_assert(club_open(&house, "club.db", false));
    bool enough = stored("SELECT count(*) FROM results") >= 2 * RESULTS &&
                  stored("SELECT count(*) FROM games WHERE record LIKE '%NGENDING[time%'") > 0 &&
                  stored("SELECT count(*) FROM games WHERE record LIKE '%NGENDING[resigned%'") > 0;
    club_close(&house);
    return enough;
}

static int check_accepted_moves(void)
{
    FILE *log = fopen("accepted", "r");
    int count = 0;
    club_look(&house);
    for (Accepted move; fread(&move, sizeof move, 1, log) == 1; count++) {
        Game game;
        ck_assert_msg(game_load(&house, move.game, &game), "%s", house.reason);
        ck_assert_int_gt(ngm_game_move_count(game.match.game), move.number);
        ngm_point kept = ngm_game_move(game.match.game, move.number);
        ck_assert(kept.x == move.point.x && kept.y == move.point.y);
        match_close(&game.match);
    }
    club_commit(&house);
    fclose(log);
    return count;
}

START_TEST(every_game_stays_legal_and_every_rating_equals_a_replay)
{
    Random random = {24};
    pid_t visitors[VISITORS];
    house_open();
    for (int i = 0; i < PLAYERS; i++)
        enrol((char[]){'P', (char)('a' + i), '\0'});
    club_close(&house);
    int log = open("accepted", O_WRONLY | O_CREAT | O_APPEND, 0600);
    for (int i = 0; i < VISITORS; i++)
        visitors[i] = start_visitor(1 + i % PLAYERS, random_next(&random), log);
    for (int kills = 0; kills < KILLS || !has_seen_enough(); kills++) {
        int victim = (int)random_below(&random, VISITORS);
        poll(NULL, 0, (int)random_below(&random, 20));
        kill_visitor(visitors[victim]);
        visitors[victim] = start_visitor(1 + victim % PLAYERS, random_next(&random), log);
    }
    for (int i = 0; i < VISITORS; i++)
        kill_visitor(visitors[i]);
    close(log);

    ck_assert(club_open(&house, "club.db", false));
    ck_assert_int_eq(stored("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
    ck_assert_int_eq(audit(&house, 0), 0);
    ck_assert_int_gt(check_accepted_moves(), RESULTS);
    ck_assert(presence_arrive(&house, 1, ""));
    ck_assert_int_eq(stored("SELECT count(*) FROM visits"), 1);
    house_close();
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("club crowd", every_game_stays_legal_and_every_rating_equals_a_replay);
}
