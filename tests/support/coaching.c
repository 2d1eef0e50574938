#include "support/coaching.h"

#include <stdlib.h>

static void require(ngm_status status)
{
    if (status != NGM_OK)
        abort();
}

ngm_engine *engine_with_nodes(int64_t nodes)
{
    ngm_engine *engine = NULL;
    require(ngm_engine_new(&engine));
    require(ngm_engine_set(engine, NGM_SET_NODES, nodes));
    require(ngm_engine_set(engine, NGM_SET_TIME_MS, 0));
    require(ngm_engine_set(engine, NGM_SET_HASH_MB, 4));
    require(ngm_engine_set(engine, NGM_SET_SEED, 1));
    return engine;
}

Line line_of_task(ngm_engine *engine, const ngm_game *game, ngm_task task)
{
    require(ngm_engine_start(engine, game, task));
    require(ngm_engine_wait(engine));
    Line line = {.chance = (int)ngm_engine_figure(engine, 0, NGM_GET_CHANCE),
                 .win_in = (int)ngm_engine_figure(engine, 0, NGM_GET_WIN_IN)};
    line.length = ngm_engine_line(engine, 0, line.points, MAX_LINE_LENGTH);
    return line;
}

ngm_review *whole_review(ngm_engine *engine, const ngm_game *game)
{
    ngm_review *review = NULL;
    require(ngm_review_new(game, &review));
    require(ngm_engine_review(engine, review));
    require(ngm_engine_wait(engine));
    return review;
}

ngm_game *even_opening(ngm_engine *engine, ngm_rule rule, int seed)
{
    ngm_game *game = NULL;
    require(ngm_game_new(rule, 15, &game));
    require(ngm_engine_set(engine, NGM_SET_SEED, seed));
    Line opening = line_of_task(engine, game, NGM_TASK_BALANCE);
    for (int i = 0; i < opening.length; i++)
        require(ngm_game_play(game, opening.points[i]));
    return game;
}

Line play_best(ngm_engine *engine, ngm_game *game)
{
    Line line = line_of_task(engine, game, NGM_TASK_MOVE);
    require(ngm_game_play(game, line.points[0]));
    return line;
}

int count_argument(int argc, char *argv[], int usual)
{
    int count = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 0;
    return count > 0 ? count : usual;
}
