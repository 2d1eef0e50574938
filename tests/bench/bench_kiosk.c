/* A public server: kiosk players at the default level, each in a pseudo-terminal of 80x24, each
 * moving every two seconds at a moment of its own. Usage: bench_kiosk [PLAYERS [SECONDS]]
 *
 * A player picks the heaviest point of the weight map, types it, and later presses Enter. Key to
 * paint runs from that Enter until the status line, the frame's last part, names the stone. */
#include "ngomoku.h"
#include "rules/random.h"
#include "support/measure.h"
#include "support/pty.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLAYERS = 200, SECONDS = 30, MAX_PLAYERS = 900, MAX_SECONDS = 600 };
enum { PERIOD_MS = 2000, TYPING_MS = 300, SIZE = 15 };

typedef struct Player {
    Pty *pty;
    ngm_game *game; /* as the screen has told it */
    double due;     /* of the next step */
    double pressed; /* 0 unless a stone is on its way */
    bool typed;
    char awaited[32];
} Player;

typedef struct Server {
    Player players[MAX_PLAYERS];
    struct pollfd screens[MAX_PLAYERS];
    int count;
    double *delays;
    int stones, games, missed_turns;
    Random random;
} Server;

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "bench_kiosk: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static const char *find(Player *player, const char *text)
{
    return strstr(emulator_text(&player->pty->screen), text);
}

static ngm_point choose(const ngm_game *game, Random *random)
{
    ngm_point best = {0, 0};
    double most = -1;
    for (int i = 0; i < SIZE * SIZE; i++) {
        ngm_point point = {i % SIZE, i / SIZE};
        int weight = ngm_game_weight(game, point);
        double worth = weight + random_fraction(random);
        if (weight >= 0 && worth > most) {
            best = point;
            most = worth;
        }
    }
    return best;
}

/* Returns false if the AI has not replied yet. */
static bool catch_up(Server *server, Player *player)
{
    char name[NGM_POINT_NAME_SIZE] = "";
    ngm_point reply;
    if (ngm_game_turn(player->game) == NGM_WHITE && ngm_game_outcome(player->game) == NGM_PLAYING) {
        const char *last = find(player, "Last: ");
        require(last && sscanf(last, "Last: %7s", name) == 1, "the status line is missing");
        if (ngm_point_parse(name, &reply) != NGM_OK || ngm_game_play(player->game, reply) != NGM_OK)
            return false;
    }
    if (ngm_game_outcome(player->game) != NGM_PLAYING) {
        pty_send(player->pty, "r");
        ngm_game_clear(player->game);
        server->games++;
    }
    return true;
}

static void type_point(Server *server, Player *player)
{
    char name[NGM_POINT_NAME_SIZE];
    char keys[16];
    if (player->pressed > 0 || !catch_up(server, player)) {
        server->missed_turns++;
        player->due += PERIOD_MS;
        return;
    }
    ngm_point point = choose(player->game, &server->random);
    ngm_game_play(player->game, point);
    snprintf(keys, sizeof keys, ":%s", ngm_point_name(point, name));
    snprintf(player->awaited, sizeof player->awaited, "Last: %s ", name);
    pty_send(player->pty, keys);
    player->typed = true;
    player->due += TYPING_MS;
}

static void press_enter(Player *player)
{
    player->pressed = measure_now_ms();
    pty_send(player->pty, "\r");
    player->typed = false;
    player->due += PERIOD_MS - TYPING_MS;
}

static void read_screens(Server *server, double until)
{
    double left = until - measure_now_ms();
    poll(server->screens, (nfds_t)server->count, left > 0 ? (int)left + 1 : 0);
    for (int i = 0; i < server->count; i++) {
        Player *player = &server->players[i];
        if (!server->screens[i].revents)
            continue;
        require(pty_read(player->pty, 0), "a game has ended by itself");
        if (player->pressed > 0 && find(player, player->awaited)) {
            server->delays[server->stones++] = measure_now_ms() - player->pressed;
            player->pressed = 0;
        }
    }
}

/* Returns when the next step is due. */
static double take_steps(Server *server, double end)
{
    double next = end;
    for (Player *player = server->players; player < server->players + server->count; player++) {
        if (player->due <= measure_now_ms() && player->typed)
            press_enter(player);
        else if (player->due <= measure_now_ms())
            type_point(server, player);
        next = player->due < next ? player->due : next;
    }
    return next;
}

static bool stones_on_their_way(const Server *server)
{
    for (int i = 0; i < server->count; i++)
        if (server->players[i].pressed > 0)
            return true;
    return false;
}

static void play(Server *server, int seconds)
{
    double start = measure_now_ms();
    double end = start + seconds * 1e3;
    for (int i = 0; i < server->count; i++)
        server->players[i].due = start + PERIOD_MS * random_fraction(&server->random);
    while (measure_now_ms() < end)
        read_screens(server, take_steps(server, end));
    while (stones_on_their_way(server)) {
        require(measure_now_ms() < end + 5 * PERIOD_MS, "a stone was never painted");
        read_screens(server, measure_now_ms() + TYPING_MS);
    }
}

static void seat_players(Server *server)
{
    for (int i = 0; i < server->count; i++) {
        Player *player = &server->players[i];
        player->pty = PTY_START(.args = "--kiosk");
        require(pty_shows(player->pty, "Black to move"), "a game did not start");
        require(ngm_game_new(NGM_FREESTYLE, SIZE, &player->game) == NGM_OK, "no memory");
        server->screens[i] = (struct pollfd){player->pty->fd, POLLIN, 0};
    }
}

static void report_memory(const Server *server)
{
    double megabytes[MAX_PLAYERS];
    for (int i = 0; i < server->count; i++)
        megabytes[i] =
            (double)measure_process(server->players[i].pty->pid, "smaps_rollup", "Private_") / 1024;
    if (measure_percentile(megabytes, server->count, 0) < 0) {
        puts("private memory: this system does not tell");
        return;
    }
    measure_report("private memory, median", megabytes[server->count / 2], "MB", 3);
    measure_report("private memory, most", megabytes[server->count - 1], "MB", 3);
}

static void report(Server *server, int seconds)
{
    double *delays = server->delays;
    require(server->stones > 0, "no stone was played");
    printf("%d kiosk players for %d s: %d stones, %d games finished\n", server->count, seconds,
           server->stones, server->games);
    measure_report("key to paint, median", measure_percentile(delays, server->stones, 50), "ms",
                   20);
    measure_report("key to paint, 99th percentile", measure_percentile(delays, server->stones, 99),
                   "ms", 20);
    measure_report("turns lost to a late reply", server->missed_turns, "", 0);
    report_memory(server);
}

static int argument(int argc, char *argv[], int index, int usual, int most)
{
    long value = index < argc ? strtol(argv[index], NULL, 10) : usual;
    require(value > 0 && value <= most, "usage: bench_kiosk [PLAYERS [SECONDS]]");
    return (int)value;
}

int main(int argc, char *argv[])
{
    static Server server = {.random = {1}};
    int seconds = argument(argc, argv, 2, SECONDS, MAX_SECONDS);
    server.count = argument(argc, argv, 1, PLAYERS, MAX_PLAYERS);
    server.delays = calloc((size_t)server.count * ((size_t)seconds + 1), sizeof *server.delays);
    require(server.delays != NULL, "no memory");
    seat_players(&server);
    play(&server, seconds);
    report(&server, seconds);
    for (int i = 0; i < server.count; i++) {
        pty_close(server.players[i].pty);
        ngm_game_free(server.players[i].game);
    }
    free(server.delays);
    return EXIT_SUCCESS;
}
