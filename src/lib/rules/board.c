#include "rules/board.h"

#include <string.h>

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
    if (length < 3)
        return false;
    bool shut_in = board->cells[cell + (ahead + 1) * step] == other_side(side) &&
                   board->cells[cell - (behind + 1) * step] == other_side(side);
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

/* ---- The moves that renju forbids to Black ---- */

static ngm_status foul(Board *board, int cell);

static int row_length(const Board *board, int cell, int step)
{
    return board_run(board, cell, -step, NGM_BLACK) + 1 + board_run(board, cell, step, NGM_BLACK);
}

static int past_row(const Board *board, int cell, int step)
{
    return cell + (board_run(board, cell, step, NGM_BLACK) + 1) * step;
}

static bool extends_to_five(const Board *board, int cell, int step)
{
    int end = past_row(board, cell, step);
    return board->cells[end] == NGM_EMPTY && row_length(board, end, step) == 5;
}

static bool is_straight_four(const Board *board, int cell, int step)
{
    return row_length(board, cell, step) == 4 && extends_to_five(board, cell, step) &&
           extends_to_five(board, cell, -step);
}

/* One line can hold two fours, as in X.XXX.X */
static int fours_on_line(const Board *board, int cell, int step)
{
    if (is_straight_four(board, cell, step))
        return 1;
    return extends_to_five(board, cell, step) + extends_to_five(board, cell, -step);
}

typedef bool Extension(Board *board, int cell, int step);

static bool extends_to_straight_four(Board *board, int cell, int step)
{
    int end = past_row(board, cell, step);
    if (board->cells[end] != NGM_EMPTY)
        return false;
    board->cells[end] = NGM_BLACK;
    bool straight = is_straight_four(board, cell, step);
    board->cells[end] = NGM_EMPTY;
    return straight;
}

/* A three counts only if its straight four is neither a five elsewhere nor forbidden itself. */
static bool may_extend_to_straight_four(Board *board, int cell, int step)
{
    int end = past_row(board, cell, step);
    return extends_to_straight_four(board, cell, step) && !board_wins(board, end, NGM_BLACK) &&
           foul(board, end) == NGM_OK;
}

static bool has_two_threes(Board *board, int cell, Extension *extends)
{
    int threes = 0;
    for (int axis = 0; axis < BOARD_AXES && threes < 2; axis++) {
        int step = board_steps[axis];
        threes += fours_on_line(board, cell, step) == 0 &&
                  (extends(board, cell, step) || extends(board, cell, -step));
    }
    return threes == 2;
}

static ngm_status foul_of_stone(Board *board, int cell)
{
    int fours = 0;
    for (int axis = 0; axis < BOARD_AXES; axis++) {
        if (row_length(board, cell, board_steps[axis]) > 5)
            return NGM_OVERLINE;
        fours += fours_on_line(board, cell, board_steps[axis]);
    }
    if (fours > 1)
        return NGM_DOUBLE_FOUR;
    /* The shapes alone rule out most points, and spare them the recursion. */
    bool double_three = has_two_threes(board, cell, extends_to_straight_four) &&
                        has_two_threes(board, cell, may_extend_to_straight_four);
    return double_three ? NGM_DOUBLE_THREE : NGM_OK;
}

static ngm_status foul(Board *board, int cell)
{
    if (board_wins(board, cell, NGM_BLACK))
        return NGM_OK;
    board->cells[cell] = NGM_BLACK;
    ngm_status status = foul_of_stone(board, cell);
    board->cells[cell] = NGM_EMPTY;
    return status;
}

/* Black's stones that could be in one five with `cell`, on one side of it. */
static int stones_in_reach(const Board *board, int cell, int step)
{
    int stones = 0;
    for (int i = 1; i < 5 && board->cells[cell + i * step] <= NGM_BLACK; i++)
        stones += board->cells[cell + i * step] == NGM_BLACK;
    return stones;
}

/* A foul takes two lines with two other stones each, or one with four. Few moves have that. */
static bool has_stones_for_a_foul(const Board *board, int cell)
{
    int pairs = 0;
    for (int axis = 0; axis < BOARD_AXES; axis++)
        pairs += (stones_in_reach(board, cell, board_steps[axis]) +
                  stones_in_reach(board, cell, -board_steps[axis])) /
                 2;
    return pairs >= 2;
}

/* ---- Any move ---- */

ngm_status board_check(const Board *board, int cell, ngm_stone side)
{
    if (board->cells[cell] != NGM_EMPTY)
        return NGM_TAKEN;
    if (board->rule != NGM_RENJU || side != NGM_BLACK || !has_stones_for_a_foul(board, cell))
        return NGM_OK;
    Board scratch = *board;
    return foul(&scratch, cell);
}

static bool is_open_to(const Board *board, int from, int step, ngm_stone side)
{
    for (int i = 0, cell = from; i < 5; i++, cell += step)
        if (board->cells[cell] != NGM_EMPTY && board->cells[cell] != side)
            return false;
    return true;
}

bool board_has_room_for_five(const Board *board, ngm_stone side)
{
    for (int cell = 0; cell < BOARD_CELLS; cell++)
        for (int axis = 0; axis < BOARD_AXES; axis++)
            if (is_open_to(board, cell, board_steps[axis], side))
                return true;
    return false;
}

bool board_has_move(const Board *board, ngm_stone side)
{
    for (int cell = board_cell((ngm_point){0, 0}); cell < BOARD_CELLS; cell++)
        if (board_check(board, cell, side) == NGM_OK)
            return true;
    return false;
}
