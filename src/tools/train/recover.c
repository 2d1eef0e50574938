#include "tools/train/recover.h"

#include <stdlib.h>

#include "tools/blob.h"
#include "tools/train/adam.h"
#include "tools/train/quantise.h"

typedef struct Recovery {
    FloatNet wanted, net, errors;
    Checkpoint state;
    Model gradient;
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
                for (int c = 0; c < NET_SIDE_CHANNELS; c++)
                    work->errors.rows[kind][row][c] =
                        work->net.rows[kind][row][c] - work->wanted.rows[kind][row][c];
        model_gather(&work->net, factors, &work->errors, &work->gradient);
        adam_step(&work->state, &work->gradient, first_rate * (float)(STEPS - step) / STEPS, decay);
    }
}

static void split_heads(const FloatHead *heads, Model *model)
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

void model_recover(const Net *weights, const Factors *factors, Model *model)
{
    Recovery *work = blob_new(sizeof *work);
    dequantise(weights, &work->wanted);
    fit_rows(work, factors);
    *model = work->state.model;
    split_heads(work->wanted.heads, model);
    free(work);
}
