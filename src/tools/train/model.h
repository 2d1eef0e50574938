/* The network in floating point, in the form that is learned and the form that is run. */
#ifndef TRAIN_MODEL_H
#define TRAIN_MODEL_H

#include "rules/random.h"
#include "tools/train/factors.h"

/* As Head, with weights[input][output]. It holds nothing but floats. */
typedef struct FloatHead {
    float first[NET_INPUTS][NET_HIDDEN], first_bias[NET_HIDDEN];
    float second[NET_HIDDEN][NET_HIDDEN], second_bias[NET_HIDDEN];
    float query[NET_QUERY_PARTS][NET_HIDDEN][NET_HIDDEN], query_bias[NET_QUERY_PARTS][NET_HIDDEN];
    float outputs[OUTPUT_COUNT][NET_HIDDEN], output_bias[OUTPUT_COUNT];
    float threat_logits[THREAT_COUNT][THREAT_COUNT];
    float offset_logits[2][NET_OFFSETS];
} FloatHead;

/* What is learned. Nothing but floats. */
typedef struct Learner {
    float vectors[FACTOR_COUNT][NET_SIDE_CHANNELS];
    FloatHead common;
    FloatHead heads[HEAD_COUNT]; /* each rule's difference from the common head */
} Learner;

/* What is run: the sums of the model's parts. In a row the mover's view and the opponent's
 * alternate, and the gates come last. */
typedef struct FloatNet {
    _Alignas(64) float rows[2][NET_ROWS][NET_CHANNELS];
    FloatHead heads[HEAD_COUNT];
    bool is_rounded;
} FloatNet;

enum {
    HEAD_FLOATS = sizeof(FloatHead) / sizeof(float),
    MODEL_FLOATS = sizeof(Learner) / sizeof(float)
};

void model_randomise(Learner *model, Random *random);
/* With `rounded` the rows and their sums are those that the engine will have, so that training
 * allows for that. */
void model_expand(const Learner *model, const Factors *factors, bool rounded, FloatNet *net);
/* Turns a gradient for `net`, which it clears, into one for the model. */
void model_gather(const FloatNet *net, const Factors *factors, FloatNet *net_gradient,
                  Learner *gradient);

void model_recover(const Net *weights, const Factors *factors, Learner *model);

void quantise(const FloatNet *from, Net *to);
void dequantise(const Net *from, FloatNet *to);

#endif
