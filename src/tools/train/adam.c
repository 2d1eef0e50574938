#include "tools/train/adam.h"

#include <math.h>

#include "base/array.h"

static const float mean_memory = 0.9F, variance_memory = 0.995F;
/* Keeps one rare sample from moving its window's row by a whole step. */
static const float damping = 0.01F;

/* A run of the model's bytes, with its multiples of the rate and of the decay. */
typedef struct Part {
    size_t end;
    float rate, decay;
} Part;

/* What every sample moves learns slowly, or it pushes whole channels below zero, where they stay.
 * What belongs to one window or one rule has the least data, so it is held closest to zero. */
static const Part parts[] = {{offsetof(Learner, vectors[FACTOR_OWN]), 0.1F, 1},
                             {offsetof(Learner, vectors[FACTOR_WHOLE]), 1, 1},
                             {offsetof(Learner, common), 1, 10},
                             {offsetof(Learner, heads), 0.4F, 1},
                             {sizeof(Learner), 0.2F, 10}};

void adam_step(Checkpoint *state, const Learner *gradient, float rate, float decay)
{
    float *restrict weights = (float *)&state->model, *restrict mean = (float *)&state->mean;
    float *restrict variance = (float *)&state->variance;
    const float *restrict slopes = (const float *)gradient;
    float variance_scale = 1 / (1 - powf(variance_memory, (float)++state->step));
    size_t i = 0;
    for (const Part *part = parts; part < parts + COUNT(parts); part++) {
        for (; i < part->end / sizeof(float); i++) {
            mean[i] = mean_memory * mean[i] + (1 - mean_memory) * slopes[i];
            variance[i] =
                variance_memory * variance[i] + (1 - variance_memory) * slopes[i] * slopes[i];
            float spread = sqrtf(variance[i] * variance_scale) + damping;
            weights[i] -= rate * part->rate * (mean[i] / spread + decay * part->decay * weights[i]);
        }
    }
}
