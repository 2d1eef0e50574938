/* The network up to its pools, written once for vectors of any width. A set of kernels defines
 * these and then includes this file:
 *
 *     KERNEL        the attribute that selects its instructions
 *     Lanes         a vector of uint16_t, each of which holds a byte for Black and one for White
 *     add_bytes     adds signed bytes, and saturates
 *     only_positive clears the negative bytes
 *     gated_sum     the support, from what is heard on four lines and the gates of the first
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

_Static_assert(CELL_STRIDE == 32 && NGM_MAX_SIZE % 2 == 0, "two rows fill a word");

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

BODY_INLINE Lanes listen(const Signals *at, ptrdiff_t step)
{
    Lanes heard = add_bytes(lanes_at(at + step, 0), lanes_at(at - step, 0));
#pragma GCC unroll 8
    for (ptrdiff_t far = 2; far <= NET_SIGNAL_REACH; far++)
        heard =
            add_bytes(heard, add_bytes(lanes_at(at + far * step, 0), lanes_at(at - far * step, 0)));
    return heard;
}

/* The lowest bits of `listeners` are the strip's; the other cells in it get no support. */
BODY_INLINE Lanes support_strip(Slots *restrict slots, ptrdiff_t cell, uint16_t listeners)
{
    Lanes heard[4], bit_of_lane = {0};
#pragma GCC unroll 4
    for (int line = 0; line < 4; line++)
        heard[line] = listen(slots->signals + cell, ray_step(2 * line));
#pragma GCC unroll 32
    for (int lane = 0; lane < LANE_COUNT; lane++)
        bit_of_lane[lane] = (uint16_t)(1 << lane / NET_SIGNALS);
    Lanes support = gated_sum(heard, slots->gates[0] + cell);
    if (STRIP > 1)
        support &= (Lanes)((bit_of_lane & listeners) == bit_of_lane);
    memcpy(slots->support + cell, &support, sizeof support);
    return support;
}

KERNEL static void spread(Slots *slots, const Position *position, const uint32_t *close_rows,
                          Pool *board)
{
    const uint64_t strip_starts = UINT64_MAX / ((1 << STRIP) - 1);
    LaneSum sum = {0};
    for (int y = 0; y < position->size; y += 2) {
        uint64_t listeners = (close_rows[y] & position->empty_rows[y]) |
                             (uint64_t)(close_rows[y + 1] & position->empty_rows[y + 1])
                                 << CELL_STRIDE;
        uint64_t strips = listeners;
        for (int width = 1; width < STRIP; width *= 2)
            strips |= strips >> width;
        for (strips &= strip_starts; strips; strips &= strips - 1) {
            int first = __builtin_ctzll(strips);
            lane_sum_add(&sum,
                         support_strip(slots, cell_at(first, y), (uint16_t)(listeners >> first)));
        }
    }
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
