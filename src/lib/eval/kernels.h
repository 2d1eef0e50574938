/* The network's inner loops. Every set of kernels gives exactly the same numbers. */
#ifndef EVAL_KERNELS_H
#define EVAL_KERNELS_H

#include "eval/slots.h"

/* Lists are padded to whole batches. */
enum { KERNEL_BATCH = 8 };

/* A move's key is its rating above its cell. A rating is a logarithm, with this much for a bit. */
enum { KEY_CELL_BITS = 10, RATING_UNIT = 64 };
/* A float's bits are nearly its logarithm, so a rating can be shifted into its exponent. */
enum { RATING_OF_ONE = 127 * RATING_UNIT, RATING_TO_FLOAT = 23 - 6 };

/* Wraps, but the true sum always fits: 484 points of at most 127. */
typedef struct Pool {
    _Alignas(32) uint16_t channels[NET_CHANNELS];
} Pool;

typedef struct Kernels {
    const char *name;
    /* Works out the activations of the cells queued in a run of slots, and moves the pool. */
    void (*refresh)(const Net *net, const Position *position, Slots *slots, size_t first,
                    size_t end, Pool *pool);
    /* NET_HIDDEN outputs, each clamped to NET_NEURON_LIMIT above and `lowest` below. */
    void (*layer)(const WeightPairs *weights, const int32_t *bias, const int16_t *inputs,
                  int input_count, int16_t lowest, int16_t *outputs);
    /* The query's dot product with each cell's activation. */
    void (*rate)(const Activation *query, const Slots *slots, const Cell *cells, int count,
                 int32_t *logits);
    /* The greatest key below `bound`, which must lie above INT32_MIN; the padding is INT32_MIN. */
    int32_t (*best_below)(const int32_t *keys, int count, int32_t bound);
    /* The sum of roughly 2 ^ (rating - floor) over the keys, and 1 for each that is lower. */
    int32_t (*weigh)(const int32_t *keys, int count, int floor);
} Kernels;

const Kernels *kernels_portable(void);
/* NULL where this processor lacks them. */
const Kernels *kernels_avx2(void);
const Kernels *kernels_neon(void);

static inline int whole_batches(int count)
{
    return (count + KERNEL_BATCH - 1) & -KERNEL_BATCH;
}

static inline const Kernels *kernels_fastest(void)
{
    const Kernels *vector = kernels_avx2() ? kernels_avx2() : kernels_neon();
    return vector ? vector : kernels_portable();
}

#endif
