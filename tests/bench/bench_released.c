/* Each level against the same level of an earlier release, whose libngomoku.so RELEASED names.
 * Usage: bench_released [GAMES [LOWEST [HIGHEST [SEED]]]] */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/playing.h"
#include "tools/tools.h"

enum { SIZE = 15, OPENING_TOLERANCE = 60 };

static void *library;

/* The release's function of this name. Its handles mean nothing to today's library. */
#define RELEASED(name) (__extension__(__typeof__(name) *) dlsym(library, #name))

static ngm_engine *released_engine(int level, int64_t seed)
{
    ngm_engine *engine = NULL;
    require_ok(RELEASED(ngm_engine_new)(&engine), "the release's engine");
    require_ok(RELEASED(ngm_engine_set)(engine, NGM_SET_LEVEL, level), "its level");
    require_ok(RELEASED(ngm_engine_set)(engine, NGM_SET_SEED, seed), "its seed");
    require_ok(RELEASED(ngm_engine_set)(engine, NGM_SET_TIME_MS, 0), "its time");
    return engine;
}

static ngm_point released_move(ngm_engine *engine, const ngm_game *game)
{
    ngm_game *copy = NULL;
    ngm_point move = {-1, -1};
    require_ok(RELEASED(ngm_game_new)(NGM_FREESTYLE, SIZE, &copy), "the release's game");
    for (int i = 0; i < ngm_game_move_count(game); i++)
        RELEASED(ngm_game_play)(copy, ngm_game_move(game, i));
    require_ok(RELEASED(ngm_engine_start)(engine, copy, NGM_TASK_MOVE), "starting its engine");
    require_ok(RELEASED(ngm_engine_wait)(engine), "its engine");
    RELEASED(ngm_engine_line)(engine, 0, &move, 1);
    RELEASED(ngm_game_free)(copy);
    return move;
}

/* Today's points. An even number has it move first; the next game has the same opening. */
static double play_game(Search *judge, int level, int64_t number)
{
    Random random = {(uint64_t)number / 2};
    search_forget(judge);
    ngm_game *game = sparring_opening(judge, NGM_FREESTYLE, SIZE, OPENING_TOLERANCE, &random);
    ngm_engine *today = engine_at_level(level, (uint64_t)number, 0);
    ngm_engine *released = released_engine(level, number ^ 1);
    bool is_theirs = number % 2;
    for (; ngm_game_outcome(game) == NGM_PLAYING && !sparring_is_drawn(game, false);
         is_theirs = !is_theirs)
        require_ok(ngm_game_play(game, is_theirs ? released_move(released, game)
                                                 : engine_move(today, game)),
                   "a move");
    ngm_outcome outcome = ngm_game_outcome(game);
    ngm_engine_free(today);
    RELEASED(ngm_engine_free)(released);
    ngm_game_free(game);
    return outcome == NGM_BLACK_WINS || outcome == NGM_WHITE_WINS ? is_theirs : 0.5;
}

int main(int argc, char **argv)
{
    const char *path = getenv("RELEASED");
    if (!path)
        return puts("skipped: RELEASED names no library") < 0;
    library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        tool_fail("RELEASED", dlerror());
    int games = argc > 1 ? atoi(argv[1]) : 600;
    int lowest = argc > 2 ? atoi(argv[2]) : 1,
        highest = argc > 3 ? atoi(argv[3]) : NGM_LEVEL_MAX - 1;
    int64_t first = (argc > 4 ? atoi(argv[4]) : 0) * (int64_t)1000000;
    SearchStyle style = style_default();
    Search *judge = sparring_search(&style, 1024);
    for (int level = lowest; level <= highest; level++) {
        double points = 0;
        for (int number = 0; number < games; number++)
            points += play_game(judge, level, first + number);
        printf("level %d: %.1f%% of %d games\n", level, 100 * points / games, games);
        fflush(stdout);
    }
    search_free(judge);
    return 0;
}
