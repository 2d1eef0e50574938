#include "rules/renju.h"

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

ngm_status renju_foul(const Board *board, int cell)
{
    Board scratch = *board;
    return foul(&scratch, cell);
}
