#include "eval/head.h"

#if defined(__aarch64__) && defined(__ARM_NEON)

#include <arm_neon.h>

#define KERNEL

enum { SUMS = NET_HIDDEN / 4 };

typedef uint16_t Lanes __attribute__((vector_size(16)));

static inline Lanes add_bytes(Lanes a, Lanes b)
{
    return (Lanes)vqaddq_s8((int8x16_t)a, (int8x16_t)b);
}

static inline Lanes only_positive(Lanes lanes)
{
    return (Lanes)vmaxq_s8((int8x16_t)lanes, vdupq_n_s8(0));
}

static inline Lanes gated_sum(const Lanes heard[4], const Signals *gates)
{
    int16x8_t low = vdupq_n_s16(0), high = low;
#pragma GCC unroll 4
    for (ptrdiff_t line = 0; line < 4; line++) {
        int8x16_t gate = vld1q_s8((const int8_t *)&gates[line * PLANE]);
        low = vmlal_s8(low, vget_low_s8((int8x16_t)heard[line]), vget_low_s8(gate));
        high = vmlal_high_s8(high, (int8x16_t)heard[line], gate);
    }
    int8x16_t sums = vqshrn_high_n_s16(vqshrn_n_s16(low, NET_SUPPORT_BITS), high, NET_SUPPORT_BITS);
    return only_positive((Lanes)sums);
}

#include "eval/body.h"

static void layer(const WeightPairs *weights, const int32_t *bias, const int16_t *inputs,
                  int input_count, int16_t lowest, int16_t *outputs)
{
    int32x4_t sums[SUMS];
    for (int v = 0; v < SUMS; v++)
        sums[v] = vld1q_s32(bias + 4 * v);
    for (int in = 0; in < input_count; in += 2, weights++) {
        for (int v = 0; v < SUMS; v++) {
            int16x4x2_t pairs = vld2_s16((*weights)[4 * v]);
            sums[v] = vmlal_n_s16(sums[v], pairs.val[0], inputs[in]);
            sums[v] = vmlal_n_s16(sums[v], pairs.val[1], inputs[in + 1]);
        }
    }
    for (int v = 0; v < SUMS; v++) {
        int16x4_t neurons = vmax_s16(vqshrn_n_s32(sums[v], NET_WEIGHT_BITS), vdup_n_s16(lowest));
        vst1_s16(outputs + 4 * v, vmin_s16(neurons, vdup_n_s16(NET_NEURON_LIMIT)));
    }
}

static inline int32x4_t add_products(int32x4_t sum, const void *channels, const void *query, int v)
{
    int8x16_t point = (int8x16_t)lanes_at(channels, v), asked = (int8x16_t)lanes_at(query, v);
    int16x8_t pairs = vmull_s8(vget_low_s8(point), vget_low_s8(asked));
    return vpadalq_s16(sum, vmlal_high_s8(pairs, point, asked));
}

static void rate(const Query *query, const Slots *slots, const Cell *cells, int count,
                 int32_t *logits)
{
    for (int i = 0; i < count; i++) {
        int32x4_t sum = add_products(vdupq_n_s32(0), &slots->support[cells[i]], &query->support, 0);
        for (int v = 0; v < VECTORS; v++)
            sum = add_products(sum, slots_find(slots, cells[i]), &query->own, v);
        logits[i] = vaddvq_s32(sum);
    }
}

static void judge(const Head *head, const Pools *pools, const Position *position,
                  Judgement *judgement)
{
    head_judge(layer, head, pools, position, judgement);
}

static void policy(const PolicyQuestion *question, const Cell *cells, int count, int32_t *logits)
{
    head_policy(layer, rate, question, cells, count, logits);
}

/* The gap from a key up to the bound wraps round to a great number for the keys above it. */
static int32_t best_below(const int32_t *keys, int count, int32_t bound)
{
    uint32x4_t highest = vdupq_n_u32((uint32_t)(bound - 1)), gaps = vdupq_n_u32(UINT32_MAX);
    for (int i = 0; i < count; i += 4)
        gaps = vminq_u32(gaps, vsubq_u32(highest, vreinterpretq_u32_s32(vld1q_s32(keys + i))));
    return (int32_t)((uint32_t)(bound - 1) - vminvq_u32(gaps));
}

static int32_t weigh(const int32_t *keys, int count, int floor)
{
    int32x4_t sum = vdupq_n_s32(0);
    for (int i = 0; i < count; i += 4) {
        int32x4_t ratings =
            vmaxq_s32(vshrq_n_s32(vld1q_s32(keys + i), KEY_CELL_BITS), vdupq_n_s32(floor));
        int32x4_t bits =
            vshlq_n_s32(vaddq_s32(ratings, vdupq_n_s32(RATING_OF_ONE - floor)), RATING_TO_FLOAT);
        sum = vaddq_s32(sum, vcvtq_s32_f32(vreinterpretq_f32_s32(bits)));
    }
    return vaddvq_s32(sum);
}

const Kernels *kernels_neon(void)
{
    static const Kernels kernels = {"neon", refresh, spread, judge, policy, best_below, weigh};
    return &kernels;
}

#else

const Kernels *kernels_neon(void)
{
    return NULL;
}

#endif
