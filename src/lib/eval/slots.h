/* Where the points' channels are kept. Each activation is written once, to the top of a stack, so
 * taking moves back only restores indices. What travels along lines lies in planes of the board. */
#ifndef EVAL_SLOTS_H
#define EVAL_SLOTS_H

#include "eval/net.h"
#include "eval/position.h"

enum {
    MAX_PLY = 120, /* moves that may be played after evaluator_set */
    SLOT_COUNT = 1 + NGM_MAX_POINTS + (1 + MAX_PLY) * (8 * NEAR_REACH + 1) + 1,
    /* A board fills about half of each row, so every other plane takes the cache's other half. */
    PLANE = CELL_COUNT + CELL_STRIDE / 2
};

/* A point whose window on one line has changed. */
typedef struct Owner {
    uint16_t cell, line;
} Owner;

typedef struct Slots {
    Activation activations[SLOT_COUNT]; /* the first is all zero */
    Signals signals[PLANE], gates[4][PLANE], support[PLANE];
    Signals old_gates[SLOT_COUNT];
    Owner owners[SLOT_COUNT];
    uint16_t replaced[SLOT_COUNT];
    uint16_t of_cell[CELL_COUNT];
} Slots;

static inline const Activation *slots_find(const Slots *slots, Cell cell)
{
    return &slots->activations[slots->of_cell[cell]];
}

#endif
