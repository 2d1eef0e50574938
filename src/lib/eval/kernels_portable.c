#include "eval/kernels.h"

static int clamp(int value, int lowest, int highest)
{
    return value < lowest ? lowest : value > highest ? highest : value;
}

static void refresh(const Net *net, const Refresh *points, int count, Activation *slots,
                    int first_slot, Pool *pool)
{
    for (int i = 0; i < count; i++) {
        const uint16_t *rows = points[i].rows;
        const int8_t *across = net->rows[0][rows[0]].channels, *up = net->rows[0][rows[1]].channels;
        const int8_t *rising = net->rows[1][rows[2]].channels;
        const int8_t *falling = net->rows[1][rows[3]].channels;
        const int8_t *old = slots[points[i].old_slot].channels;
        for (int c = 0; c < NET_CHANNELS; c++) {
            int sum = clamp(across[c] + up[c], INT8_MIN, INT8_MAX) +
                      clamp(rising[c] + falling[c], INT8_MIN, INT8_MAX);
            int active = clamp(sum, 0, NET_ROW_LIMIT);
            pool->channels[c] = (uint16_t)(pool->channels[c] + active - old[c]);
            slots[first_slot + i].channels[c] = (int8_t)active;
        }
    }
}

static void layer(const WeightPairs *weights, const int32_t *bias, const int16_t *inputs,
                  int input_count, int16_t lowest, int16_t *outputs)
{
    for (int out = 0; out < NET_HIDDEN; out++) {
        int32_t sum = bias[out];
        for (int in = 0; in < input_count; in += 2)
            sum += weights[in / 2][out][0] * inputs[in] + weights[in / 2][out][1] * inputs[in + 1];
        outputs[out] = (int16_t)clamp(sum >> NET_WEIGHT_BITS, lowest, NET_NEURON_LIMIT);
    }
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
