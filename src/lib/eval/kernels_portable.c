#include "eval/kernels.h"

#include <string.h>

static int clamp(int value, int lowest, int highest)
{
    return value < lowest ? lowest : value > highest ? highest : value;
}

static int16_t saturate(int16_t value, int16_t lowest)
{
    int16_t raised = (int16_t)(value > lowest ? value : lowest);
    return (int16_t)(raised < INT8_MAX ? raised : INT8_MAX);
}

static Activation activate(const Net *net, const uint16_t *rows)
{
    const int8_t *across = net->rows[0][rows[0]].channels, *up = net->rows[0][rows[1]].channels;
    const int8_t *rising = net->rows[1][rows[2]].channels;
    const int8_t *falling = net->rows[1][rows[3]].channels;
    Activation active;
    for (int c = 0; c < NET_CHANNELS; c++) {
        int16_t straight = saturate((int16_t)(across[c] + up[c]), INT8_MIN);
        int16_t diagonal = saturate((int16_t)(rising[c] + falling[c]), INT8_MIN);
        active.channels[c] = (int8_t)saturate((int16_t)(straight + diagonal), 0);
    }
    return active;
}

/* Sums are kept in locals, which nothing can alias, so that a compiler may vectorise the loops. */
static void refresh(const Net *net, const Refresh *points, int count, Activation *slots,
                    int first_slot, Pool *pool)
{
    Pool sums = *pool;
    for (int i = 0; i < count; i++) {
        Activation active = activate(net, points[i].rows);
        const int8_t *old = slots[points[i].old_slot].channels;
        for (int c = 0; c < NET_CHANNELS; c++)
            sums.channels[c] = (uint16_t)(sums.channels[c] + active.channels[c] - old[c]);
        slots[first_slot + i] = active;
    }
    *pool = sums;
}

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

static void rate(const Activation *query, const Activation *slots, const uint16_t *chosen,
                 int count, int32_t *logits)
{
    for (int i = 0; i < count; i++) {
        int32_t sum = 0;
        for (int c = 0; c < NET_CHANNELS; c++)
            sum += query->channels[c] * slots[chosen[i]].channels[c];
        logits[i] = sum;
    }
}

const Kernels *kernels_portable(void)
{
    static const Kernels kernels = {"portable", refresh, layer, rate};
    return &kernels;
}
