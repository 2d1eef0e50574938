/* The map of one side's fours and open threes. */
#include <string.h>

#include "coach/rows.h"
#include "rules/game.h"

static void flag(const Board *board, int cell, ngm_threat threat, uint8_t *map)
{
    ngm_point point = board_point(cell);
    map[point.y * board->size + point.x] |= (uint8_t)threat;
}

static void map_row(Board *board, int cell, int step, uint8_t *map)
{
    Row row = row_threat(board, cell, step);
    if (row == ROW_NONE)
        return;
    bool is_four = row >= ROW_FOUR;
    flag(board, cell, is_four ? NGM_IN_FOUR : NGM_IN_OPEN_THREE, map);
    int blocks[ROW_CELLS], count = row_neighbours(board, cell, step, NGM_EMPTY, blocks);
    for (int i = 0; i < count; i++)
        if (row_is_answered_by(board, cell, step, blocks[i]))
            flag(board, blocks[i], is_four ? NGM_ANSWERS_FOUR : NGM_ANSWERS_OPEN_THREE, map);
}

void ngm_game_threats(const ngm_game *game, ngm_stone side, uint8_t map[NGM_MAX_POINTS])
{
    memset(map, 0, NGM_MAX_POINTS);
    if ((side != NGM_BLACK && side != NGM_WHITE) || ngm_game_outcome(game) != NGM_PLAYING)
        return;
    Board board = *game_board(game);
    for (int cell = 0; cell < BOARD_CELLS; cell++)
        for (int axis = 0; axis < BOARD_AXES && board.cells[cell] == side; axis++)
            map_row(&board, cell, board_steps[axis], map);
}
