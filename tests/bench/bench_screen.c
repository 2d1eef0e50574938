/* How fast, how small and how quiet the real game is, at 80x24 on xterm-256color in UTF-8. */
#include "frames.h"
#include "rules/random.h"

#include <stdio.h>

enum { STARTS = 41, GAMES = 4, IDLE_MS = 5000, THINKING_MS = 4000 };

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
        double before = measure_now_ms();
        Pty *game = PTY_START(.args = "");
        while (!shows(game, "Black to move"))
            require(pty_read(game, PATIENCE_MS), "the game did not start");
        double end = measure_now_ms();
        while (pty_read(game, QUIET_MS))
            end = measure_now_ms();
        samples.ms[samples.count++] = end - before;
        samples.bytes += game->bytes;
        pty_close(game);
    }
    measure_report("first frame, median", percentile(&samples, 50), "ms", 10);
    measure_report("first frame", mean_bytes(&samples), "bytes", 4000);
}

static void cursor_steps(void)
{
    static Samples samples;
    Pty *game = start("--moves h8i9j8i8i7g9h9h7j6k5j7j9");
    walk_cursor(game, &samples);
    pty_close(game);
    measure_report("cursor key to paint, median", percentile(&samples, 50), "ms", 2);
    measure_report("cursor key to paint, 99th", percentile(&samples, 99), "ms", 2);
    measure_report("cursor step, mean", mean_bytes(&samples), "bytes", 160);
}

static void idle(Pty *game)
{
    bytes_within(game, 500);
    long before = status_field(game, "task/*/status", "ctxt_switches");
    measure_report("idle for 5 s, output", (double)bytes_within(game, IDLE_MS), "bytes", 0);
    long after = status_field(game, "task/*/status", "ctxt_switches");
    measure_report("idle for 5 s, wake-ups", (double)(after - before), "", 0);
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
    measure_report("stone key to paint, median", percentile(&own, 50), "ms", 2);
    measure_report("own stone, mean", mean_bytes(&own), "bytes", 400);
    measure_report("AI's stone with its progress, mean", mean_bytes(&replies), "bytes", 400);
    measure_report("peak resident memory", (double)status_field(game, "status", "VmHWM") / 1024,
                   "MB", 10);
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
    measure_report("thinking, first 4 s", bytes * 1000 / THINKING_MS, "bytes/s", 300);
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
    double before = measure_now_ms();
    pty_hang_up(game);
    require(pty_exit_status(game) == 0, "the game outlived its terminal");
    measure_report("hang-up to exit, thinking", measure_now_ms() - before, "ms", 1000);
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
