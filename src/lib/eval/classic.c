#include "eval/classic.h"

#include "rules/game.h"

/* A ray's code packs whose run it starts with, whether the other side ends it, and its length. */
enum { MINE = 0, THEIRS = 16, STOPPED = 8, LONGEST_LISTED = 4, CODES = 32 };

/* clang-format off */
static const int weights[CODES] = {
    [MINE | 1] = 8,      [MINE | STOPPED | 1] = 6,
    [MINE | 2] = 80,     [MINE | STOPPED | 2] = 60,
    [MINE | 3] = 1000,   [MINE | STOPPED | 3] = 600,
    [MINE | 4] = 5000,   [MINE | STOPPED | 4] = 5000,
    [THEIRS | 1] = 20,   [THEIRS | STOPPED | 1] = 4,
    [THEIRS | 2] = 400,  [THEIRS | STOPPED | 2] = 40,
    [THEIRS | 3] = 420,  [THEIRS | STOPPED | 3] = 400,
    [THEIRS | 4] = 3000, [THEIRS | STOPPED | 4] = 10000,
};
/* clang-format on */

static int ray_weight(const Board *board, int cell, int step, ngm_stone mover)
{
    ngm_stone first = board->cells[cell + step];
    if (first != NGM_BLACK && first != NGM_WHITE)
        return 0;
    int length = board_run(board, cell, step, first);
    if (length > LONGEST_LISTED)
        return 0;
    bool stopped = board->cells[cell + (length + 1) * step] == board_opponent(first);
    return weights[(first == mover ? MINE : THEIRS) | (stopped ? STOPPED : 0) | length];
}

int classic_weight(const Board *board, int cell, ngm_stone mover)
{
    int weight = 0;
    for (int axis = 0; axis < BOARD_AXES; axis++)
        weight += ray_weight(board, cell, board_steps[axis], mover) +
                  ray_weight(board, cell, -board_steps[axis], mover);
    return weight;
}

int ngm_game_weight(const ngm_game *game, ngm_point point)
{
    if (ngm_game_stone(game, point) != NGM_EMPTY)
        return -1;
    return classic_weight(game_board(game), board_cell(point), ngm_game_turn(game));
}
