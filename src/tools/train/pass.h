/* One sample's way through the network and back. It mirrors eval/evaluator.c. */
#ifndef TRAIN_PASS_H
#define TRAIN_PASS_H

#include "tools/train/model.h"
#include "tools/train/samples.h"

enum { SIGNAL_FLOATS = 2 * NET_SIGNALS, SUPPORT_AT = 2 * NET_OWN_CHANNELS };

/* Both sides' signals, gates or support at one point. */
typedef float FloatSignals[SIGNAL_FLOATS];

typedef struct TrainingPass {
    _Alignas(64) FloatSignals sent[4][PLACE_COUNT]; /* along each line; all zero between uses */
    FloatSignals heard[NGM_MAX_POINTS][4];
    float active[NGM_MAX_POINTS][NET_CHANNELS];
    float inputs[NET_INPUTS], hidden[NET_HIDDEN], second[NET_HIDDEN];
    float query[NET_QUERY_PARTS * NET_HIDDEN];
    _Alignas(64) float alternating_query[NET_CHANNELS];
    float outputs[OUTPUT_COUNT], output_slopes[OUTPUT_COUNT];
    float logits[NGM_MAX_POINTS], policy[NGM_MAX_POINTS];
    double value_loss, policy_loss; /* in nats; both are 0 for a perfect answer */
} TrainingPass;

void pass_forward(TrainingPass *pass, const FloatNet *net, const Sample *sample,
                  const SamplePoint *points);
/* Adds the gradient of value_loss + policy_weight * policy_loss, and a little of the swings' loss.
 */
void pass_backward(TrainingPass *pass, const FloatNet *net, const Sample *sample,
                   const SamplePoint *points, float policy_weight, FloatNet *gradient);

#endif
