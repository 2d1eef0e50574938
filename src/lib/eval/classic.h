/* The classic weight table. */
#ifndef EVAL_CLASSIC_H
#define EVAL_CLASSIC_H

#include "rules/board.h"

enum { CLASSIC_MAX_WEIGHT = 8 * 10000 };

/* The sum of the weights of an empty cell's eight rays. */
int classic_weight(const Board *board, int cell, ngm_stone mover);

#endif
