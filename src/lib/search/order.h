/* Hands out a node's moves, the likeliest first, by the policy and by what has worked so far. */
#ifndef SEARCH_ORDER_H
#define SEARCH_ORDER_H

#include "search/worker.h"

enum { SURPRISE_UNIT = 64 }; /* one bit */

typedef struct MoveOrder {
    int count;
    int certainty;             /* the rating that a move sure to be best would have */
    int32_t keys[POLICY_ROOM]; /* a rating above a cell */
} MoveOrder;

/* Call straight after evaluator_value. `first` is handed out first if it is among the cells. */
void order_start(MoveOrder *order, const Worker *worker, const Cell *cells, int count, Cell first,
                 int ply);
/* There must be a move left. `surprise` receives minus the logarithm of its chance to be best. */
Cell order_next(MoveOrder *order, int *surprise);
/* Learns that `best` refuted the last move after the `tried` moves had not. */
void order_learn(Worker *worker, Cell best, const Cell *tried, int count, int depth, int ply);

/* Within 9%, and the same on every machine. Both are in units of SURPRISE_UNIT. */
static inline int rough_log2(uint32_t number)
{
    int whole = 31 - __builtin_clz(number);
    return (whole - 1) * SURPRISE_UNIT + (int)(((uint64_t)number * SURPRISE_UNIT) >> whole);
}

#endif
