/* The network's inner loops. Every set of kernels gives exactly the same numbers. */
#ifndef EVAL_KERNELS_H
#define EVAL_KERNELS_H

#include "eval/net.h"

/* A point whose windows changed. */
typedef struct Refresh {
    uint16_t rows[4];
    uint16_t old_slot;
} Refresh;

/* Wraps, but the true sum always fits: 484 points of at most 127. */
typedef struct Pool {
    _Alignas(32) uint16_t channels[NET_CHANNELS];
} Pool;

typedef struct Kernels {
    const char *name;
    /* Writes the new activations to `slots`, from `first_slot` on, and moves the pool with them. */
    void (*refresh)(const Net *net, const Refresh *points, int count, Activation *slots,
                    int first_slot, Pool *pool);
    /* NET_HIDDEN outputs, each clamped to NET_NEURON_LIMIT above and `lowest` below. */
    void (*layer)(const WeightPairs *weights, const int32_t *bias, const int16_t *inputs,
                  int input_count, int16_t lowest, int16_t *outputs);
    /* The query's dot product with each chosen slot. Both arrays are used in whole fours. */
    void (*rate)(const Activation *query, const Activation *slots, const uint16_t *chosen,
                 int count, int32_t *logits);
} Kernels;

const Kernels *kernels_portable(void);
/* NULL where this processor lacks them. */
const Kernels *kernels_avx2(void);
const Kernels *kernels_neon(void);

static inline const Kernels *kernels_fastest(void)
{
    const Kernels *vector = kernels_avx2() ? kernels_avx2() : kernels_neon();
    return vector ? vector : kernels_portable();
}

#endif
