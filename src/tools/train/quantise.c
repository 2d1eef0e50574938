/* From the trainer's floats to the engine's integers, and back. */
#include "tools/train/model.h"

#include "tools/tools.h"
#include "tools/train/adam.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WEIGHT_UNIT = 1 << NET_WEIGHT_BITS, BIAS_LIMIT = 1 << 28, LOGIT_LIMIT = 1 << 16 };

static int32_t fixed(float value, int unit, int limit)
{
    return (int32_t)lround(fmin(fmax((double)value * unit, -limit), limit));
}

static int16_t fixed_weight(float weight)
{
    return (int16_t)fixed(weight, WEIGHT_UNIT, NET_WEIGHT_LIMIT);
}

/* The added half turns the kernels' shift into rounding. */
static int32_t fixed_bias(float bias)
{
    return fixed(bias, WEIGHT_UNIT * NET_NEURON_UNIT, BIAS_LIMIT) + WEIGHT_UNIT / 2;
}

static void quantise_layer(const float (*weights)[NET_HIDDEN], const float *bias, int inputs,
                           WeightPairs *pairs, int32_t *fixed_biases)
{
    for (int out = 0; out < NET_HIDDEN; out++) {
        fixed_biases[out] = fixed_bias(bias[out]);
        for (int in = 0; in < inputs; in++)
            pairs[in / 2][out][in % 2] = fixed_weight(weights[in][out]);
    }
}

static void quantise_logits(const float *from, int count, int32_t *to)
{
    for (int i = 0; i < count; i++)
        to[i] = fixed(from[i], NET_LOGIT_UNIT, LOGIT_LIMIT);
}

static void quantise_head(const FloatHead *from, Head *to)
{
    quantise_layer(from->first, from->first_bias, NET_INPUTS, to->first, to->first_bias);
    quantise_layer(from->second, from->second_bias, NET_HIDDEN, to->second, to->second_bias);
    for (int part = 0; part < NET_QUERY_PARTS; part++)
        quantise_layer(from->query[part], from->query_bias[part], NET_HIDDEN, to->query[part],
                       to->query_bias[part]);
    for (int output = 0; output < OUTPUT_COUNT; output++) {
        for (int i = 0; i < NET_HIDDEN; i++)
            to->outputs[output][i] = fixed_weight(from->outputs[output][i]);
        to->output_bias[output] = fixed_bias(from->output_bias[output]);
    }
    for (int own = 0; own < THREAT_COUNT; own++)
        quantise_logits(from->threat_logits[own], THREAT_COUNT, to->threat_logits[own]);
    for (int age = 0; age < 2; age++)
        quantise_logits(from->offset_logits[age], NET_OFFSETS, to->offset_logits[age]);
}

static int8_t *row_weight(Net *net, int kind, int row, int channel)
{
    int side = channel % 2, c = channel / 2;
    return c < NET_OWN_CHANNELS ? &net->rows[kind][row].channels[c][side]
                                : &net->gates[kind][row].channels[c - NET_OWN_CHANNELS][side];
}

void quantise(const FloatNet *from, Net *to)
{
    memset(to, 0, sizeof *to);
    for (int kind = 0; kind < 2; kind++)
        for (int row = 0; row < NET_ROWS; row++)
            for (int c = 0; c < NET_CHANNELS; c++)
                *row_weight(to, kind, row, c) =
                    (int8_t)fixed(from->rows[kind][row][c], NET_ROW_UNIT, NET_ROW_LIMIT);
    for (int head = 0; head < HEAD_COUNT; head++)
        quantise_head(&from->heads[head], &to->heads[head]);
}

static float float_bias(int32_t bias)
{
    return ((float)bias - WEIGHT_UNIT / 2.0F) / (WEIGHT_UNIT * NET_NEURON_UNIT);
}

static void dequantise_layer(const WeightPairs *pairs, const int32_t *fixed_biases, int inputs,
                             float (*weights)[NET_HIDDEN], float *bias)
{
    for (int out = 0; out < NET_HIDDEN; out++) {
        bias[out] = float_bias(fixed_biases[out]);
        for (int in = 0; in < inputs; in++) {
            int16_t weight = pairs[in / 2][out][in % 2];
            weights[in][out] = (float)weight / WEIGHT_UNIT;
        }
    }
}

static void dequantise_logits(const int32_t *from, int count, float *to)
{
    for (int i = 0; i < count; i++)
        to[i] = (float)from[i] / NET_LOGIT_UNIT;
}

static void dequantise_head(const Head *from, FloatHead *to)
{
    dequantise_layer(from->first, from->first_bias, NET_INPUTS, to->first, to->first_bias);
    dequantise_layer(from->second, from->second_bias, NET_HIDDEN, to->second, to->second_bias);
    for (int part = 0; part < NET_QUERY_PARTS; part++)
        dequantise_layer(from->query[part], from->query_bias[part], NET_HIDDEN, to->query[part],
                         to->query_bias[part]);
    for (int output = 0; output < OUTPUT_COUNT; output++) {
        for (int i = 0; i < NET_HIDDEN; i++)
            to->outputs[output][i] = (float)from->outputs[output][i] / WEIGHT_UNIT;
        to->output_bias[output] = float_bias(from->output_bias[output]);
    }
    for (int own = 0; own < THREAT_COUNT; own++)
        dequantise_logits(from->threat_logits[own], THREAT_COUNT, to->threat_logits[own]);
    for (int age = 0; age < 2; age++)
        dequantise_logits(from->offset_logits[age], NET_OFFSETS, to->offset_logits[age]);
}

void dequantise(const Net *from, FloatNet *to)
{
    to->is_rounded = true;
    for (int kind = 0; kind < 2; kind++)
        for (int row = 0; row < NET_ROWS; row++)
            for (int c = 0; c < NET_CHANNELS; c++)
                to->rows[kind][row][c] =
                    (float)*row_weight((Net *)from, kind, row, c) / NET_ROW_UNIT;
    for (int head = 0; head < HEAD_COUNT; head++)
        dequantise_head(&from->heads[head], &to->heads[head]);
}

/* ---- And back ---- */

typedef struct Recovery {
    FloatNet wanted, net, errors;
    Checkpoint state;
    Learner gradient;
} Recovery;

/* Least squares. As in training, decay leaves a window only what its shared vectors cannot give. */
static void fit_rows(Recovery *work, const Factors *factors)
{
    enum { STEPS = 300 };
    const float first_rate = 0.03F, decay = 0.1F;
    for (int step = 0; step < STEPS; step++) {
        model_expand(&work->state.model, factors, false, &work->net);
        for (int kind = 0; kind < 2; kind++)
            for (int row = 0; row < NET_ROWS; row++)
                for (int c = 0; c < NET_CHANNELS; c += 2)
                    work->errors.rows[kind][row][c] =
                        work->net.rows[kind][row][c] - work->wanted.rows[kind][row][c];
        model_gather(&work->net, factors, &work->errors, &work->gradient);
        adam_step(&work->state, &work->gradient, first_rate * (float)(STEPS - step) / STEPS, decay);
    }
}

static void split_heads(const FloatHead *heads, Learner *model)
{
    float *common = (float *)&model->common;
    for (int i = 0; i < HEAD_FLOATS; i++) {
        common[i] = 0;
        for (int head = 0; head < HEAD_COUNT; head++)
            common[i] += ((const float *)&heads[head])[i] / HEAD_COUNT;
        for (int head = 0; head < HEAD_COUNT; head++)
            ((float *)&model->heads[head])[i] = ((const float *)&heads[head])[i] - common[i];
    }
}

void model_recover(const Net *weights, const Factors *factors, Learner *model)
{
    Recovery *work = blob_new(sizeof *work);
    dequantise(weights, &work->wanted);
    fit_rows(work, factors);
    *model = work->state.model;
    split_heads(work->wanted.heads, model);
    free(work);
}
