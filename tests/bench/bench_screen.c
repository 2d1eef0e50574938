/* How fast, how small and how quiet the real game is, at 80x24 on xterm-256color in UTF-8. */
#include "rules/random.h"
#include "support/pty.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { STARTS = 41, STEPS = 400, GAMES = 4, MAX_SAMPLES = 1000 };
enum { QUIET_MS = 15, IDLE_MS = 5000, THINKING_MS = 4000, PATIENCE_MS = 10000 };

typedef struct Samples {
    double ms[MAX_SAMPLES];
    int count;
    size_t bytes;
} Samples;

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "bench_screen: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static void report(const char *name, double value, const char *unit, double target)
{
    printf("%-34s %9.2f %-8s target %g%s\n", name, value, unit, target,
           value > target ? "  MISSED" : "");
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(Samples *samples, int percent)
{
    qsort(samples->ms, (size_t)samples->count, sizeof *samples->ms, by_size);
    return samples->ms[(samples->count - 1) * percent / 100];
}

static double mean_bytes(const Samples *samples)
{
    return (double)samples->bytes / samples->count;
}

/* A frame ends with the last byte before a silence. */
static void take_frame(Pty *game, double start, Samples *samples)
{
    size_t before = game->bytes;
    require(pty_read(game, PATIENCE_MS), "no frame came");
    double end = now_ms();
    while (pty_read(game, QUIET_MS))
        end = now_ms();
    samples->ms[samples->count++] = end - start;
    samples->bytes += game->bytes - before;
}

static void press(Pty *game, const char *keys, Samples *samples)
{
    double start = now_ms();
    pty_send(game, keys);
    take_frame(game, start, samples);
}

static bool shows(Pty *game, const char *text)
{
    return strstr(emulator_text(&game->screen), text) != NULL;
}

static Pty *start(const char *args)
{
    Pty *game = PTY_START(.args = args);
    require(pty_shows(game, "to move"), "the game did not start");
    return game;
}

static void first_frame(void)
{
    static Samples samples;
    for (int i = 0; i < STARTS; i++) {
        double before = now_ms();
        Pty *game = PTY_START(.args = "");
        while (!shows(game, "Black to move"))
            require(pty_read(game, PATIENCE_MS), "the game did not start");
        double end = now_ms();
        while (pty_read(game, QUIET_MS))
            end = now_ms();
        samples.ms[samples.count++] = end - before;
        samples.bytes += game->bytes;
        pty_close(game);
    }
    report("first frame, median", percentile(&samples, 50), "ms", 10);
    report("first frame", mean_bytes(&samples), "bytes", 3000);
}

/* A random walk over the middle nine by nine points of a game in progress. */
static void cursor_steps(void)
{
    static const char *const arrows[] = {"\033[D", "\033[C", "\033[B", "\033[A"};
    static Samples samples;
    Pty *game = start("--moves h8i9j8i8i7g9h9h7j6k5j7j9");
    Random random = {1};
    for (int offset[2] = {0, 0}; samples.count < STEPS;) {
        int way = (int)random_below(&random, 4);
        int next = offset[way / 2] + (way % 2 ? 1 : -1);
        if (abs(next) <= 4) {
            offset[way / 2] = next;
            press(game, arrows[way], &samples);
        }
    }
    pty_close(game);
    report("cursor key to paint, median", percentile(&samples, 50), "ms", 2);
    report("cursor key to paint, 99th", percentile(&samples, 99), "ms", 2);
    report("cursor step, mean", mean_bytes(&samples), "bytes", 100);
}

/* The sum of a field of the kernel's status files. */
static long status_field(const Pty *game, const char *files, const char *field)
{
    char line[256];
    glob_t paths;
    long sum = 0;
    snprintf(line, sizeof line, "/proc/%d/%s", (int)game->pid, files);
    require(glob(line, 0, NULL, &paths) == 0, "memory and wake-ups need Linux's /proc");
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        FILE *file = fopen(paths.gl_pathv[i], "r");
        while (file && fgets(line, sizeof line, file))
            if (strstr(line, field))
                sum += strtol(strchr(line, ':') + 1, NULL, 10);
        if (file)
            fclose(file);
    }
    globfree(&paths);
    return sum;
}

static size_t bytes_within(Pty *game, int ms)
{
    size_t before = game->bytes;
    for (double end = now_ms() + ms; now_ms() < end;)
        pty_read(game, (int)(end - now_ms()) + 1);
    return game->bytes - before;
}

static void idle(Pty *game)
{
    bytes_within(game, 500);
    long before = status_field(game, "task/*/status", "ctxt_switches");
    report("idle for 5 s, output", (double)bytes_within(game, IDLE_MS), "bytes", 0);
    long after = status_field(game, "task/*/status", "ctxt_switches");
    report("idle for 5 s, wake-ups", (double)(after - before), "", 0);
}

static bool is_our_turn_or_over(Pty *game, const void *unused)
{
    (void)unused;
    return shows(game, "Black to move") || shows(game, " wins");
}

/* Plays a stone if the point is free, and waits for the reply. */
static void exchange(Pty *game, Samples *own, Samples *replies)
{
    Samples attempt = {0};
    press(game, "\r", &attempt);
    if (!shows(game, "White to move"))
        return;
    own->ms[own->count++] = attempt.ms[0];
    own->bytes += attempt.bytes;
    size_t before = game->bytes;
    require(pty_until(game, is_our_turn_or_over, NULL), "the AI did not reply");
    if (!shows(game, " wins")) {
        replies->count++;
        replies->bytes += game->bytes - before;
    }
}

/* Whole games against the default level, with a cursor that wanders. */
static void stones(void)
{
    static Samples own, replies;
    Pty *game = start("--seed 1");
    Random random = {2};
    for (int games = 0; games < GAMES;) {
        exchange(game, &own, &replies);
        bool over = shows(game, " wins");
        games += over;
        pty_send(game, over ? "r" : (char[]){"hjkl"[random_below(&random, 4)], '\0'});
        bytes_within(game, over ? 200 : 50);
    }
    report("stone key to paint, median", percentile(&own, 50), "ms", 2);
    report("own stone, mean", mean_bytes(&own), "bytes", 300);
    report("AI's stone with its progress, mean", mean_bytes(&replies), "bytes", 300);
    report("peak resident memory", (double)status_field(game, "status", "VmHWM") / 1024, "MB", 8);
    press(game, "\r", &own);
    require(pty_shows(game, "Black to move"), "the AI did not reply");
    idle(game);
    pty_close(game);
}

static void thinking(void)
{
    Pty *game = start("--level 10 --time 60000 --threads 1 --moves h8i9");
    pty_send(game, "a");
    require(pty_shows(game, "thinking"), "the AI did not start");
    double bytes = (double)bytes_within(game, THINKING_MS);
    require(shows(game, "thinking"), "the AI moved too soon");
    report("thinking, first 4 s", bytes * 1000 / THINKING_MS, "bytes/s", 300);
    pty_close(game);
}

static void hang_up(void)
{
    Pty *game = PTY_START(.args = "--level 10 --time 60000 --moves h8i9",
                          .script = "trap '' HUP; exec \"$@\"");
    require(pty_shows(game, "to move"), "the game did not start");
    pty_send(game, "a");
    require(pty_shows(game, "thinking"), "the AI did not start");
    bytes_within(game, 500);
    double before = now_ms();
    pty_hang_up(game);
    require(pty_exit_status(game) == 0, "the game outlived its terminal");
    report("hang-up to exit, thinking", now_ms() - before, "ms", 1000);
    pty_close(game);
}

int main(void)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    first_frame();
    cursor_steps();
    stones();
    thinking();
    hang_up();
    return 0;
}
