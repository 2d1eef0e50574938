/* A row is learned as the sum of several vectors, most of which it shares with similar windows, so
 * a window that is rare in the games still gets a sensible row. */
#ifndef TRAIN_FACTORS_H
#define TRAIN_FACTORS_H

#include "eval/net.h"

#define PAIRS_OF(count) ((count) * ((count) + 1) / 2)

/* Where each family of vectors starts. */
enum {
    ARM_PAIRS = PAIRS_OF(1 << (NEAR_REACH + 1)),
    FACTOR_BIAS = 0,
    FACTOR_DIAGONAL_BIAS = 1,
    FACTOR_OWN = 2, /* the viewer's stones, up to the first block on each side */
    FACTOR_THEIRS = FACTOR_OWN + ARM_PAIRS,
    FACTOR_WITHIN_TWO = FACTOR_THEIRS + ARM_PAIRS,
    FACTOR_WITHIN_THREE = FACTOR_WITHIN_TWO + PAIRS_OF(13),
    FACTOR_DIAGONAL_OWN = FACTOR_WITHIN_THREE + PAIRS_OF(40), /* how a diagonal differs */
    FACTOR_DIAGONAL_THEIRS = FACTOR_DIAGONAL_OWN + ARM_PAIRS,
    FACTOR_WHOLE = FACTOR_DIAGONAL_THEIRS + ARM_PAIRS,
    FACTOR_COUNT = FACTOR_WHOLE + NET_ROWS
};

enum { SHARED_FACTORS = 6, DIAGONAL_FACTORS = 3 };

/* All as Black sees the window. */
typedef struct Factors {
    uint16_t shared[NET_ROWS][SHARED_FACTORS];
    uint16_t diagonal[NET_ROWS][DIAGONAL_FACTORS];
    uint16_t swapped[NET_ROWS]; /* the row with the colours exchanged */
    bool has_stone[NET_ROWS];
} Factors;

void factors_build(Factors *factors);

#endif
