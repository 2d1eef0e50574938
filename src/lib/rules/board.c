#include "rules/board.h"

#include <string.h>

#include "rules/renju.h"

const int board_steps[BOARD_AXES] = {1, BOARD_STRIDE, BOARD_STRIDE + 1, BOARD_STRIDE - 1};

void board_init(Board *board, ngm_rule rule, int size)
{
    board->rule = rule;
    board->size = size;
    memset(board->cells, NGM_BLOCKED, sizeof board->cells);
    for (int y = 0; y < size; y++)
        memset(&board->cells[board_cell((ngm_point){0, y})], NGM_EMPTY, (size_t)size);
}

bool board_holds(const Board *board, ngm_point point)
{
    return point.x >= 0 && point.x < board->size && point.y >= 0 && point.y < board->size;
}

int board_run(const Board *board, int from, int step, ngm_stone side)
{
    int length = 0;
    for (int cell = from + step; board->cells[cell] == side; cell += step)
        length++;
    return length;
}

bool board_row_wins(const Board *board, int cell, int step, ngm_stone side)
{
    int ahead = board_run(board, cell, step, side), behind = board_run(board, cell, -step, side);
    int length = behind + 1 + ahead;
    bool shut_in = board->cells[cell + (ahead + 1) * step] == board_opponent(side) &&
                   board->cells[cell - (behind + 1) * step] == board_opponent(side);
    switch (board->rule) {
    case NGM_FREESTYLE:
        return length >= 5;
    case NGM_STANDARD:
        return length == 5;
    case NGM_RENJU:
        return side == NGM_BLACK ? length == 5 : length >= 5;
    case NGM_CARO:
        return length == 5 && !shut_in;
    case NGM_CARO_LONG:
        return length > 5 || (length == 5 && !shut_in);
    case NGM_TICTACTOE:
        return length == 3;
    }
    return false;
}

bool board_wins(const Board *board, int cell, ngm_stone side)
{
    for (int axis = 0; axis < BOARD_AXES; axis++)
        if (board_row_wins(board, cell, board_steps[axis], side))
            return true;
    return false;
}

ngm_status board_check(const Board *board, int cell, ngm_stone side)
{
    if (board->cells[cell] != NGM_EMPTY)
        return NGM_TAKEN;
    return board->rule == NGM_RENJU && side == NGM_BLACK ? renju_foul(board, cell) : NGM_OK;
}

static bool is_open_to(const Board *board, int from, int step, ngm_stone side)
{
    for (int i = 0, cell = from; i < 5; i++, cell += step)
        if (board->cells[cell] != NGM_EMPTY && board->cells[cell] != side)
            return false;
    return true;
}

bool board_has_room_for_five(const Board *board)
{
    for (int cell = 0; cell < BOARD_CELLS; cell++)
        for (int axis = 0; axis < BOARD_AXES; axis++)
            if (is_open_to(board, cell, board_steps[axis], NGM_BLACK) ||
                is_open_to(board, cell, board_steps[axis], NGM_WHITE))
                return true;
    return false;
}
