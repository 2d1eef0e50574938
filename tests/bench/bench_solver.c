/* The solver on the shared forced wins, with a second for each, and how soon it stops. */
#include <stdlib.h>
#include <string.h>

#include "search/clock.h"
#include "support/coaching.h"
#include "support/proofs.h"
#include "support/support.h"

typedef struct Tally {
    const char *kind;
    int verdicts[3], bad_lines;
    int64_t total_us, longest_us;
} Tally;

static void solve(ngm_engine *engine, const ngm_game *game, Tally *tally)
{
    int64_t start = clock_now_us();
    Line line = line_of_task(engine, game, NGM_TASK_SOLVE);
    int64_t took = clock_now_us() - start, verdict = ngm_engine_figure(engine, 0, NGM_GET_VERDICT);
    tally->verdicts[verdict]++;
    tally->bad_lines += verdict == NGM_PROVED_WIN &&
                        !line_wins(game, line.points, line.length, ngm_game_turn(game));
    tally->total_us += took;
    tally->longest_us = took > tally->longest_us ? took : tally->longest_us;
}

static void print_tally(const Tally *tally)
{
    const int *verdicts = tally->verdicts;
    int count = verdicts[NGM_PROVED_WIN] + verdicts[NGM_NO_WIN] + verdicts[NGM_UNKNOWN];
    printf("%s: %d win, %d none, %d unknown, %d bad lines; mean %.1f ms, longest %.1f ms\n",
           tally->kind, verdicts[NGM_PROVED_WIN], verdicts[NGM_NO_WIN], verdicts[NGM_UNKNOWN],
           tally->bad_lines, (double)tally->total_us / 1000 / count,
           (double)tally->longest_us / 1000);
}

/* Returns whether everything that was claimed is true. */
static bool solve_forced_wins(ngm_engine *engine)
{
    const char *path = shared_path("positions/forced-wins.tsv");
    FILE *file = path ? fopen(path, "r") : NULL;
    if (!file)
        return true;
    Tally tallies[] = {{.kind = "fours"}, {.kind = "threes"}, {.kind = "lost"}};
    char kind[16];
    for (ngm_game *game; (game = read_forced_win(file, kind)); ngm_game_free(game))
        for (int i = 0; i < COUNT(tallies); i++)
            if (strcmp(kind, tallies[i].kind) == 0)
                solve(engine, game, &tallies[i]);
    fclose(file);
    for (int i = 0; i < COUNT(tallies); i++)
        print_tally(&tallies[i]);
    return !tallies[0].bad_lines && !tallies[1].bad_lines && !tallies[2].verdicts[NGM_PROVED_WIN];
}

/* Walled-off lanes with two open twos in each: no win, but endless threats to try. */
static ngm_game *endless_position(void)
{
    ngm_game *game;
    if (ngm_game_new(NGM_FREESTYLE, NGM_MAX_SIZE, &game) != NGM_OK)
        abort();
    for (int y = 0; y < NGM_MAX_SIZE; y++) {
        for (int x = 0; x < NGM_MAX_SIZE; x++) {
            ngm_stone in_lane = x % 11 == 4 || x % 11 == 5 ? NGM_BLACK : NGM_EMPTY;
            ngm_game_set_stone(game, (ngm_point){x, y}, y % 2 ? NGM_BLOCKED : in_lane);
        }
    }
    return game;
}

static void time_stops(ngm_engine *engine)
{
    enum { STOPS = 9, STEP_NS = 50000000 };
    ngm_game *game = endless_position();
    printf("ms to stop:");
    for (long i = 0; i < STOPS; i++) {
        ngm_engine_start(engine, game, NGM_TASK_SOLVE);
        nanosleep(&(struct timespec){.tv_nsec = i * STEP_NS}, NULL);
        if (!ngm_engine_busy(engine))
            abort();
        int64_t start = clock_now_us();
        ngm_engine_stop(engine);
        ngm_engine_wait(engine);
        printf(" %.2f", (double)(clock_now_us() - start) / 1000);
    }
    putchar('\n');
    ngm_game_free(game);
}

int main(void)
{
    ngm_engine *engine;
    if (ngm_engine_new(&engine) != NGM_OK)
        return EXIT_FAILURE;
    bool is_true = solve_forced_wins(engine);
    time_stops(engine);
    ngm_engine_free(engine);
    return is_true ? EXIT_SUCCESS : EXIT_FAILURE;
}
