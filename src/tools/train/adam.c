#include "tools/train/adam.h"

#include <math.h>

static const float mean_memory = 0.9F, variance_memory = 0.995F;
/* Keeps one rare sample from moving its window's row by a whole step. */
static const float damping = 0.01F;

typedef struct Step {
    float rate, variance_scale;
} Step;

static void update(Checkpoint *state, const Model *gradient, size_t from_byte, size_t to_byte,
                   Step step, float decay)
{
    float *restrict weights = (float *)&state->model, *restrict mean = (float *)&state->mean;
    float *restrict variance = (float *)&state->variance;
    const float *restrict slopes = (const float *)gradient;
    for (size_t i = from_byte / sizeof(float); i < to_byte / sizeof(float); i++) {
        mean[i] = mean_memory * mean[i] + (1 - mean_memory) * slopes[i];
        variance[i] = variance_memory * variance[i] + (1 - variance_memory) * slopes[i] * slopes[i];
        float spread = sqrtf(variance[i] * step.variance_scale) + damping;
        weights[i] -= step.rate * (mean[i] / spread + decay * weights[i]);
    }
}

void adam_step(Checkpoint *state, const Model *gradient, float rate, float decay)
{
    /* What belongs to one window or one rule has the least data, so it is held closest to zero. */
    const float special = 10;
    const size_t whole = sizeof(float) * NET_SIDE_CHANNELS * FACTOR_WHOLE;
    Step step = {rate, 1 / (1 - powf(variance_memory, (float)++state->step))};
    update(state, gradient, 0, whole, step, decay);
    update(state, gradient, whole, offsetof(Model, common), step, decay * special);
    update(state, gradient, offsetof(Model, common), offsetof(Model, heads), step, decay);
    step.rate /= 2;
    update(state, gradient, offsetof(Model, heads), sizeof(Model), step, decay * special);
}
