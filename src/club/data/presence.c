#include "club/data/presence.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

void presence_wake_player(Club *club, int64_t player)
{
    sql_wake(club, "SELECT id FROM visits WHERE player = ?", number(player));
}

void presence_tell_lobby(Club *club)
{
    if (!club->lobby_changed)
        return;
    club->lobby_changed = false;
    club_look(club);
    sql_wake(club, "SELECT id FROM visits WHERE place = ?", number(PLACE_LOBBY));
    club_commit(club);
}

/* ---- Coming and going ---- */

/* The lobby lists a game against the AI while its player is there. */
static void wake_game_of(Club *club, int64_t visit)
{
    sql_wake(club,
             "SELECT id FROM visits WHERE place = (SELECT place FROM visits WHERE id = ? "
             "AND place > 0)",
             number(visit));
    if (sql_number(club,
                   "SELECT 1 FROM visits JOIN games ON games.id = place WHERE visits.id = ? "
                   "AND state = 'solo' AND first = player",
                   number(visit)))
        club->lobby_changed = true;
}

/* A player's absence from a game counts from here. */
static void leave_place(Club *club, int64_t visit)
{
    sql_run(club,
            "WITH visit AS (SELECT player, place FROM visits WHERE id = ?1) UPDATE games SET "
            "first_left = iif(first = (SELECT player FROM visit), ?2, first_left), "
            "second_left = iif(second = (SELECT player FROM visit), ?2, second_left) "
            "WHERE id = (SELECT place FROM visit) AND state = 'playing'",
            number(visit), number(club->now));
    wake_game_of(club, visit);
}

static void strike_off(Club *club, int64_t visit)
{
    leave_place(club, visit);
    sql_run(club, "UPDATE players SET seen = ? WHERE id = (SELECT player FROM visits WHERE id = ?)",
            number(club->now), number(visit));
    sql_run(club, "DELETE FROM visits WHERE id = ?", number(visit));
}

static bool is_dead(int bell)
{
    return bell < 0 && (errno == ENXIO || errno == ENOENT);
}

/* It may have died between a commit and its bells, so everybody looks again. */
static void bury(Club *club, int64_t visit)
{
    if (sql_number(club, "SELECT 1 FROM visits WHERE id = ?", number(visit)) &&
        club->due_count == 0)
        sql_wake(club, "SELECT id FROM visits");
    strike_off(club, visit);
    unlink(bell_path(club, visit, (char[PATH_MAX]){0}));
}

static bool bury_if_dead(Club *club, int64_t visit)
{
    int bell = bell_reach(club, visit);
    bool dead = is_dead(bell);
    if (dead)
        bury(club, visit);
    if (bell >= 0)
        close(bell);
    return dead;
}

/* After a restart of the machine there is no neighbour left to have done it. And a visit that has
 * only just died must not count against a limit. */
static void bury_before_arriving(Club *club, int64_t player)
{
    int64_t visit;
    while ((visit = sql_number(club, "SELECT max(id) FROM visits")) && bury_if_dead(club, visit))
        continue;
    bool is_full =
        sql_number(club, "SELECT count(*) FROM visits") >= club->limits.of[LIMIT_VISITORS];
    for (visit = 0;
         (visit = sql_number(club, "SELECT min(id) FROM visits WHERE id > ? AND (? OR player = ?)",
                             number(visit), number(is_full), number(player)));)
        bury_if_dead(club, visit);
}

static void check_connections(Club *club, int64_t player)
{
    limit_check(
        club, LIMIT_CONNECTIONS,
        sql_number(club, "SELECT count(*) + 1 FROM visits WHERE player = ?", number(player)));
}

/* A failure leaves its cause in errno. */
static bool hang_bell(Club *club)
{
    char path[PATH_MAX];
    if (mkdir(bell_path(club, 0, path), 0700) != 0 && errno != EEXIST)
        return false;
    /* One may be left by an arrival that was cut short, or by a restored database's later days. */
    unlink(bell_path(club, club->visit, path));
    return mkfifo(path, 0600) == 0 &&
           (club->bell = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)) >= 0 &&
           (club->bell_writer = bell_reach(club, club->visit)) >= 0;
}

bool presence_arrive(Club *club, int64_t player, const char *address)
{
    club_begin(club);
    bury_before_arriving(club, player);
    sql_wake(club, "SELECT id FROM visits ORDER BY id DESC LIMIT 1"); /* it has a new neighbour */
    limit_check(club, LIMIT_VISITORS, sql_number(club, "SELECT count(*) + 1 FROM visits"));
    if (player)
        check_connections(club, player);
    else if (sql_number(club, "SELECT count(*) FROM visits WHERE player = 0 AND address = ?",
                        string(address)) > club->limits.of[LIMIT_NAMES])
        club_refuse(club, tr("Too many newcomers are here from your address. Try again later"));
    sql_run(club, "INSERT INTO visits (player, place, address) VALUES (?, ?, ?)", number(player),
            number(player ? PLACE_LOBBY : PLACE_ELSEWHERE), string(player ? NULL : address));
    club->visit = sql_number(club, "SELECT last_insert_rowid()");
    if (club->visit && !hang_bell(club))
        club_refuse(club, tr("The club cannot let you in: %s"), strerror(errno));
    sql_run(club, "UPDATE players SET seen = ? WHERE id = ?", number(club->now), number(player));
    club->lobby_changed = player != 0;
    return club_commit(club);
}

bool presence_identify(Club *club, int64_t player)
{
    club_begin(club);
    check_connections(club, player);
    sql_run(club, "UPDATE visits SET player = ?, address = NULL WHERE id = ?", number(player),
            number(club->visit));
    club->lobby_changed = true;
    return club_commit(club);
}

bool presence_move(Club *club, int64_t place)
{
    club_begin(club);
    leave_place(club, club->visit);
    sql_run(club, "UPDATE visits SET place = ? WHERE id = ?", number(place), number(club->visit));
    wake_game_of(club, club->visit);
    return club_commit(club);
}

/* The bell comes down last: until then, a neighbour would take over if this process were killed. */
void presence_leave(Club *club)
{
    club_begin(club);
    strike_off(club, club->visit);
    club_commit(club);
    club->lobby_changed = true;
    presence_tell_lobby(club);
    unlink(bell_path(club, club->visit, (char[PATH_MAX]){0}));
    close(club->bell);
    close(club->bell_writer);
}

/* ---- Neighbours ---- */

static int64_t next_visit(Club *club, int side, int64_t from)
{
    club_look(club);
    int64_t next = sql_number(club,
                              side ? "SELECT min(id) FROM visits WHERE id > ?"
                                   : "SELECT max(id) FROM visits WHERE id < ?",
                              number(from));
    club_commit(club);
    return next;
}

static void find_neighbour(Club *club, Neighbours *neighbours, int side)
{
    int64_t visit = club->visit;
    int bell = -1;
    while ((visit = next_visit(club, side, visit))) {
        bell = bell_reach(club, visit);
        if (!is_dead(bell))
            break;
        club_begin(club);
        bury(club, visit);
        club_commit(club);
    }
    neighbours->visits[side] = visit;
    neighbours->bells[side] = bell;
}

void presence_find_neighbours(Club *club, Neighbours *neighbours)
{
    char rings[256];
    while (read(club->bell, rings, sizeof rings) == (ssize_t)sizeof rings)
        continue;
    for (int side = 0; side < 2; side++) {
        struct pollfd bell = {neighbours->bells[side], POLLOUT, 0};
        if (neighbours->visits[side] && poll(&bell, 1, 0) >= 0 && !(bell.revents & ~POLLOUT))
            continue;
        if (neighbours->visits[side])
            close(bell.fd);
        find_neighbour(club, neighbours, side);
    }
}
