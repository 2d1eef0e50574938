#include "base/numbers.h"
#include "eval/head.h"

#include <string.h>

#define KERNEL

/* No vector here is passed between files, so how a processor without them would do so is no matter.
 */
#pragma GCC diagnostic ignored "-Wpsabi"

/* The compiler turns these into whatever vectors the processor is sure to have. */
typedef uint16_t Lanes __attribute__((vector_size(16)));
typedef int16_t Words __attribute__((vector_size(16)));
typedef int8_t Bytes __attribute__((vector_size(16)));
typedef uint8_t WrappingBytes __attribute__((vector_size(16)));

HEAD_INLINE Lanes add_bytes(Lanes a, Lanes b)
{
    Bytes sum = (Bytes)((WrappingBytes)a + (WrappingBytes)b);
    Bytes has_wrapped = (sum < (Bytes)a) ^ ((Bytes)b < 0), limit = ((Bytes)b < 0) ^ INT8_MAX;
    return (Lanes)((sum & ~has_wrapped) | (limit & has_wrapped));
}

HEAD_INLINE Lanes only_positive(Lanes lanes)
{
    return lanes & (Lanes)((Bytes)lanes > 0);
}

HEAD_INLINE Lanes narrow_support(Words sum)
{
    Words support = sum >> NET_SUPPORT_BITS;
    return (Lanes)((support | (support > INT8_MAX)) & (support > 0) & INT8_MAX);
}

HEAD_INLINE Lanes gated_sum(const Lanes heard[4], const Signals *gates)
{
    Words black = {0}, white = {0};
#pragma GCC unroll 4
    for (ptrdiff_t line = 0; line < 4; line++) {
        Lanes gate;
        memcpy(&gate, &gates[line * PLANE], sizeof gate);
        black += (Words)(heard[line] & UINT8_MAX) * ((Words)(gate << 8) >> 8);
        white += (Words)(heard[line] >> 8) * ((Words)gate >> 8);
    }
    return narrow_support(black) | narrow_support(white) << 8;
}

#include "eval/body.h"

static void layer(const WeightPairs *weights, const int32_t *bias, const int16_t *inputs,
                  int input_count, int16_t lowest, int16_t *outputs)
{
    int32_t sums[NET_HIDDEN];
    memcpy(sums, bias, sizeof sums);
    for (int in = 0; in < input_count; in += 2, weights++)
        for (int out = 0; out < NET_HIDDEN; out++)
            sums[out] += (*weights)[out][0] * inputs[in] + (*weights)[out][1] * inputs[in + 1];
    for (int out = 0; out < NET_HIDDEN; out++)
        outputs[out] = (int16_t)clamp(sums[out] >> NET_WEIGHT_BITS, lowest, NET_NEURON_LIMIT);
}

HEAD_INLINE int32_t dot(const void *channels, const void *query, size_t count)
{
    int32_t sum = 0;
    for (size_t c = 0; c < count; c++)
        sum += ((const int8_t *)channels)[c] * ((const int8_t *)query)[c];
    return sum;
}

static void rate(const Query *query, const Slots *slots, const Cell *cells, int count,
                 int32_t *logits)
{
    for (int i = 0; i < count; i++)
        logits[i] = dot(slots_find(slots, cells[i]), &query->own, sizeof query->own) +
                    dot(&slots->support[cells[i]], &query->support, sizeof query->support);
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

static int32_t best_below(const int32_t *keys, int count, int32_t bound)
{
    int32_t best = INT32_MIN;
    for (int i = 0; i < count; i++) {
        int32_t key = keys[i] < bound ? keys[i] : INT32_MIN;
        best = key > best ? key : best;
    }
    return best;
}

static int32_t weigh(const int32_t *keys, int count, int floor)
{
    int32_t sum = 0;
    for (int i = 0; i < count; i++) {
        int32_t above = (keys[i] >> KEY_CELL_BITS) - floor;
        int32_t bits = ((above > 0 ? above : 0) + RATING_OF_ONE) << RATING_TO_FLOAT;
        float weight;
        memcpy(&weight, &bits, sizeof weight);
        sum += (int32_t)weight;
    }
    return sum;
}

const Kernels *kernels_portable(void)
{
    static const Kernels kernels = {"portable", refresh, spread, judge, policy, best_below, weigh};
    return &kernels;
}
