/* The referee's board: plain enough to check by eye. */
#ifndef RULES_BOARD_H
#define RULES_BOARD_H

#include "base/points.h"
#include "ngomoku.h"

enum { BOARD_STRIDE = NGM_MAX_SIZE + 2, BOARD_CELLS = BOARD_STRIDE * BOARD_STRIDE, BOARD_AXES = 4 };

/* A wall of blocked cells surrounds the points and ends every run. */
typedef struct Board {
    ngm_rule rule;
    int size;
    uint8_t cells[BOARD_CELLS];
} Board;

/* The step from a cell to its neighbour along each axis. */
extern const int board_steps[BOARD_AXES];

static inline int board_cell(ngm_point point)
{
    return (point.y + 1) * BOARD_STRIDE + point.x + 1;
}

static inline ngm_point board_point(int cell)
{
    return (ngm_point){cell % BOARD_STRIDE - 1, cell / BOARD_STRIDE - 1};
}

void board_init(Board *board, ngm_rule rule, int size);
bool board_holds(const Board *board, ngm_point point);

/* Stones of one colour in an unbroken row from `from`, not counting it. */
int board_run(const Board *board, int from, int step, ngm_stone side);
/* Whether a stone of `side` on `cell`, there yet or not, lies in a winning row. */
bool board_wins(const Board *board, int cell, ngm_stone side);
/* As board_wins, along one axis only. */
bool board_row_wins(const Board *board, int cell, int step, ngm_stone side);
/* Whether any five points in a row are free of the other side's stones. */
bool board_has_room_for_five(const Board *board, ngm_stone side);
/* NGM_OK, NGM_TAKEN or a foul. */
ngm_status board_check(const Board *board, int cell, ngm_stone side);
/* Whether `side` may put a stone anywhere. */
bool board_has_move(const Board *board, ngm_stone side);

#endif
