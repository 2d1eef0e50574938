/* The commands that ask the engine: best, solve and bench. */
#include "app/commands/commands.h"
#include "base/array.h"
#include "base/clock.h"
#include "game/other_rules.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static ngm_proof proof_of(const Options *options)
{
    if (options->deep)
        return NGM_BY_ANY_MOVE;
    return options->fours ? NGM_BY_FOURS : NGM_BY_THREATS;
}

ngm_status command_engine(const Options *options, ngm_engine **engine)
{
    enum { DEEP_MS = 60000 };
    bool is_long = options->deep && !options_given(options, OPTION_TIME);
    bool has_level = options_given(options, OPTION_LEVEL);
    const struct {
        ngm_setting setting;
        int64_t value;
    } settings[] = {{NGM_SET_LEVEL, has_level ? options->setup.level : NGM_LEVEL_MAX},
                    {NGM_SET_SEED, options->seeded ? options->seed : calendar_us()},
                    {NGM_SET_TIME_MS, is_long ? DEEP_MS : options->time_ms},
                    {NGM_SET_THREADS, options->threads},
                    {NGM_SET_PROOF, proof_of(options)},
                    {NGM_SET_LINES, options->lines},
                    {NGM_SET_HASH_MB, options->hash_mb}};
    ngm_status status = ngm_engine_new(engine);
    for (int i = 0; i < COUNT(settings) && status == NGM_OK; i++)
        status = ngm_engine_set(*engine, settings[i].setting, settings[i].value);
    return status;
}

static volatile sig_atomic_t is_interrupted;

static void note_interrupt(int number)
{
    is_interrupted = number;
}

/* A deep proof can take hours. A terminal shows how far it is, and Ctrl-C still gets a result. */
static void follow_proof(ngm_engine *engine)
{
    enum { LOOK_NS = 5000000, LOOKS_BETWEEN_REPORTS = 100 };
    signal(SIGINT, note_interrupt);
    bool has_shown = false;
    for (int look = 1; ngm_engine_busy(engine); look++) {
        nanosleep(&(struct timespec){.tv_nsec = LOOK_NS}, NULL);
        if (is_interrupted)
            ngm_engine_stop(engine);
        ngm_point move;
        if (look % LOOKS_BETWEEN_REPORTS || !isatty(STDERR_FILENO) ||
            !ngm_engine_line(engine, 0, &move, 1))
            continue;
        fprintf(stderr, "\rtrying %s: %d%% of the replies beaten, %.1f million nodes\033[K",
                ngm_point_name(move, (char[NGM_POINT_NAME_SIZE]){0}),
                (int)ngm_engine_figure(engine, 0, NGM_GET_CHANCE) / 10,
                (double)ngm_engine_figure(engine, 0, NGM_GET_NODES) / 1e6);
        has_shown = true;
    }
    if (has_shown)
        fputs("\r\033[K", stderr);
}

ngm_status command_task(const Options *options, const ngm_game *game, ngm_task task,
                        ngm_engine **engine)
{
    ngm_status status = command_engine(options, engine);
    if (status == NGM_OK)
        status = ngm_engine_start(*engine, game, task);
    if (status == NGM_OK && options->deep)
        follow_proof(*engine);
    return status == NGM_OK ? ngm_engine_wait(*engine) : status;
}

static int run_task(const Options *options, const ngm_record *record, ngm_task task,
                    void (*report)(ngm_engine *engine))
{
    ngm_engine *engine = NULL;
    ngm_status status = command_task(options, ngm_record_game(record), task, &engine);
    if (status == NGM_OK) {
        Line line = {0};
        line.length = ngm_engine_line(engine, 0, line.points, COUNT(line.points));
        report(engine);
        if (assumed_rule_matters(record, ngm_game_move_count(ngm_record_game(record)), &line))
            complain(ASSUMED_RULE);
    }
    ngm_engine_free(engine);
    return status == NGM_OK ? EXIT_SUCCESS : command_fail(ngm_status_text(status));
}

static void print_line(ngm_engine *engine, const char *key, int rank, int most)
{
    ngm_point line[NGM_MAX_POINTS];
    command_print_points(key, line, ngm_engine_line(engine, rank, line, most));
}

static void report_move(ngm_engine *engine)
{
    char key[sizeof "line-8"];
    print_line(engine, "move", 0, 1);
    if (ngm_engine_figure(engine, 0, NGM_GET_DEPTH) == 0)
        return;
    printf("score: %" PRId64 "\ndepth: %" PRId64 "\nnodes: %" PRId64 "\n",
           ngm_engine_figure(engine, 0, NGM_GET_SCORE), ngm_engine_figure(engine, 0, NGM_GET_DEPTH),
           ngm_engine_figure(engine, 0, NGM_GET_NODES));
    print_line(engine, "line", 0, NGM_MAX_POINTS);
    for (int rank = 1; rank < NGM_MAX_LINES && ngm_engine_line(engine, rank, &(ngm_point){0}, 1);
         rank++) {
        print_line(engine, text_format(key, sizeof key, "line-%d", rank + 1), rank, NGM_MAX_POINTS);
        printf("score-%d: %" PRId64 "\n", rank + 1, ngm_engine_figure(engine, rank, NGM_GET_SCORE));
    }
}

static void report_verdict(ngm_engine *engine)
{
    static const char *const results[] = {[NGM_UNKNOWN] = "unknown",
                                          [NGM_PROVED_WIN] = "win",
                                          [NGM_NO_WIN] = "none",
                                          [NGM_PROVED_LOSS] = "unknown"};
    int64_t verdict = ngm_engine_figure(engine, 0, NGM_GET_VERDICT);
    printf("result: %s\n", results[verdict]);
    if (verdict == NGM_PROVED_WIN)
        print_line(engine, "line", 0, NGM_MAX_POINTS);
}

static void print_moves(ngm_engine *engine, const char *key, ngm_verdict verdict)
{
    ngm_point points[NGM_MAX_POINTS];
    int count = ngm_engine_moves(engine, verdict, points, NULL, NGM_MAX_POINTS);
    command_print_points(key, points, count);
}

static void report_wins(ngm_engine *engine)
{
    report_verdict(engine);
    print_moves(engine, "wins", NGM_PROVED_WIN);
    print_moves(engine, "unknown", NGM_UNKNOWN);
}

static void report_defences(ngm_engine *engine)
{
    print_moves(engine, "defences", NGM_NO_WIN);
    print_moves(engine, "unknown", NGM_UNKNOWN);
}

int command_best(const Options *options, ngm_record *record)
{
    bool plays = options->seeded && options->lines == 1;
    return run_task(options, record, plays ? NGM_TASK_MOVE : NGM_TASK_ANALYSE, report_move);
}

int command_solve(const Options *options, ngm_record *record)
{
    if (options->all)
        return run_task(options, record, NGM_TASK_WINS, report_wins);
    if (options->defences)
        return run_task(options, record, NGM_TASK_DEFENCES, report_defences);
    return run_task(options, record, NGM_TASK_SOLVE, report_verdict);
}

int command_bench(const Options *options, ngm_record *none)
{
    (void)options, (void)none;
    uint64_t nodes;
    const char *simd;
    int64_t start = steady_us();
    ngm_status status = ngm_bench(&nodes, &simd);
    if (status != NGM_OK)
        return command_fail(ngm_status_text(status));
    printf("nodes: %" PRIu64 "\nnps: %.0f\nsimd: %s\n", nodes,
           1e6 * (double)nodes / (double)(steady_us() - start), simd);
    return EXIT_SUCCESS;
}
