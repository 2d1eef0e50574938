/* The network up to its pools, written once for vectors of any width. A set of kernels defines
 * these and then includes this file:
 *
 *     KERNEL        the attribute that selects its instructions
 *     KEEP_LOADED   makes the compiler keep a vector in its register
 *     Lanes         a vector of uint16_t, each of which holds a byte for Black and one for White
 *     add_bytes     adds signed bytes, and saturates
 *     only_positive clears the negative bytes
 *     gated_sum     the support, from what is heard on four lines and the gates of the first;
 *                   zero at a cell that is not open
 */
#ifndef EVAL_BODY_H
#define EVAL_BODY_H

#include <string.h>

#include "eval/head.h"

#define BODY_INLINE KERNEL static inline __attribute__((always_inline))

enum {
    LANE_COUNT = sizeof(Lanes) / sizeof(uint16_t),
    VECTORS = sizeof(Activation) / sizeof(Lanes),
    STRIP = sizeof(Lanes) / sizeof(Signals) /* the cells of a plane in one vector */
};

_Static_assert(AREA_STEP % STRIP == 0, "an area is whole strips");

BODY_INLINE Lanes lanes_at(const void *bytes, int index)
{
    Lanes lanes;
    memcpy(&lanes, (const char *)bytes + index * (ptrdiff_t)sizeof lanes, sizeof lanes);
    return lanes;
}

/* Adds up both sides' bytes without a shuffle: Black's sum is what White's leaves of the words'. */
typedef struct LaneSum {
    Lanes words, white;
} LaneSum;

BODY_INLINE void lane_sum_add(LaneSum *sum, Lanes lanes)
{
    sum->words += lanes;
    sum->white += lanes >> 8;
}

BODY_INLINE Lanes lane_sum_of(const LaneSum *sum, Side side)
{
    return side == SIDE_WHITE ? sum->white : sum->words - (sum->white << 8);
}

KERNEL static void refresh(const Net *net, const Position *position, Slots *restrict slots,
                           size_t first, size_t end, Pools *pools)
{
    const uint16_t *numbers = position->patterns->rows;
    LaneSum fresh[VECTORS] = {0}, old[VECTORS] = {0};
    for (size_t slot = first; slot < end; slot++) {
        size_t cell = slots->owners[slot].cell, replaced = slots->of_cell[cell];
        slots->replaced[slot] = (uint16_t)replaced;
        slots->of_cell[cell] = (uint16_t)slot;
        /* A stone sees nothing, like NO_CELL, so it has no activation. */
        const Window *windows = position->windows[(ptrdiff_t)cell & position->openness[cell]];
        const Activation *rows[4];
#pragma GCC unroll 4
        for (int line = 0; line < 4; line++)
            rows[line] = net->rows[line / 2] + numbers[windows[line] & NEAR_MASK];
#pragma GCC unroll 8
        for (int v = 0; v < VECTORS; v++) {
            Lanes straight = add_bytes(lanes_at(rows[0], v), lanes_at(rows[1], v));
            Lanes diagonal = add_bytes(lanes_at(rows[2], v), lanes_at(rows[3], v));
            Lanes active = only_positive(add_bytes(straight, diagonal));
            lane_sum_add(&old[v], lanes_at(slots->activations + replaced, v));
            lane_sum_add(&fresh[v], active);
            memcpy(slots->activations[slot].channels + (ptrdiff_t)v * LANE_COUNT, &active,
                   sizeof active);
        }
    }
#pragma GCC unroll 16
    for (int i = 0; i < 2 * VECTORS; i++) {
        Side side = (Side)(i % 2);
        int v = i / 2, at = v * LANE_COUNT;
        Lanes near = lane_sum_of(&fresh[v], side);
        Lanes board = lanes_at(pools->board.sums[side], v) + near - lane_sum_of(&old[v], side);
        memcpy(pools->near.sums[side] + at, &near, sizeof near);
        memcpy(pools->board.sums[side] + at, &board, sizeof board);
    }
}

/* Each row of signals is loaded once, at every offset, and joins the sums for the rows around it.
 * A sum is complete, and leaves its queue, NET_SIGNAL_REACH rows after its own. */
BODY_INLINE void spread_strip(Slots *restrict slots, const int8_t *openness, Cell top, Cell bottom,
                              LaneSum *sum)
{
    enum { REACH = NET_SIGNAL_REACH, LAG = REACH * CELL_STRIDE };
    Lanes across[REACH] = {0}, rising[2 * REACH + 1] = {0}, falling[2 * REACH + 1] = {0};
    for (Cell cell = top; cell <= bottom + LAG; cell += CELL_STRIDE) {
        Lanes heard[4] = {across[0]}, row = {0};
#pragma GCC unroll 8
        for (int i = 0; i <= 2 * REACH; i++) {
            Lanes signals = lanes_at(slots->signals + cell + REACH - i, 0);
            int mirror = 2 * REACH - i;
            if (i == REACH)
                continue;         /* a point does not hear itself */
            KEEP_LOADED(signals); /* or gcc loads it again for each sum */
            row = i ? add_bytes(row, signals) : signals;
            rising[i] = mirror ? add_bytes(rising[i], signals) : signals;
            falling[mirror] = i ? add_bytes(falling[mirror], signals) : signals;
        }
        heard[2] = rising[0];
        heard[3] = falling[0];
#pragma GCC unroll 8
        for (int i = 0; i < 2 * REACH; i++) {
            rising[i] = rising[i + 1];
            falling[i] = falling[i + 1];
        }
#pragma GCC unroll 8
        for (int i = 0; i < REACH; i++)
            across[i] = i + 1 < REACH ? across[i + 1] : row;
        ptrdiff_t done = cell - LAG;
        if (done < top)
            continue;
        heard[1] = lanes_at(slots->signals + cell, 0);
#pragma GCC unroll 8
        for (ptrdiff_t up = 1; up <= 2 * REACH; up++)
            if (up != REACH)
                heard[1] =
                    add_bytes(heard[1], lanes_at(slots->signals + cell - up * CELL_STRIDE, 0));
        Lanes support = gated_sum(heard, slots->gates[0] + done, openness + done);
        memcpy(slots->support + done, &support, sizeof support);
        lane_sum_add(sum, support);
    }
}

KERNEL static void spread(Slots *slots, const Position *position, Area area, Pool *board)
{
    LaneSum sum = {0};
    for (int x = area.left; x <= area.right; x += STRIP)
        spread_strip(slots, position->openness, cell_at(x, area.top), cell_at(x, area.bottom),
                     &sum);
    for (Side side = SIDE_BLACK; side <= SIDE_WHITE; side++) {
        SignalWords cells[STRIP], total = {0};
        Lanes lanes = lane_sum_of(&sum, side);
        memcpy(cells, &lanes, sizeof cells);
#pragma GCC unroll 4
        for (int i = 0; i < STRIP; i++)
            total += cells[i];
        memcpy(board->sums[side] + NET_OWN_CHANNELS, &total, sizeof total);
    }
}

#endif
