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
    _Alignas(16) uint16_t sums[2][NET_SIDE_CHANNELS];
} Pool;

/* What the value is worked out from. */
typedef struct Pools {
    Pool board, near; /* the second is of the points that see the last stone */
} Pools;

/* A point's Signals, with both sides in each word. */
typedef uint16_t SignalWords __attribute__((vector_size(sizeof(Signals))));

typedef struct Judgement {
    _Alignas(64) int16_t hidden[NET_HIDDEN]; /* the head's first layer, for the policy */
    int outputs[OUTPUT_COUNT];               /* in NET_SCORE_UNIT */
} Judgement;

/* What the policy is worked out from. */
typedef struct PolicyQuestion {
    const Head *head;
    const int16_t *hidden;
    const Slots *slots;
    const Position *position;
    const uint8_t *offsets; /* policy_offset, by END_CELL plus the difference of two cells */
    const int32_t *bonuses; /* by cell */
} PolicyQuestion;

typedef struct Kernels {
    const char *name;
    /* Works out the activations of the cells queued in a run of slots, which become the near
     * points, and moves their part of the pools. */
    void (*refresh)(const Net *net, const Position *position, Slots *slots, size_t first,
                    size_t end, Pools *pools);
    /* Works out the support at the empty cells among those of `close_rows`, and pools it. */
    void (*spread)(Slots *slots, const Position *position, const uint32_t *close_rows, Pool *board);
    void (*judge)(const Head *head, const Pools *pools, const Position *position,
                  Judgement *judgement);
    /* Each cell's logit. */
    void (*policy)(const PolicyQuestion *question, const Cell *cells, int count, int32_t *logits);
    /* The greatest key below `bound`, which must lie above INT32_MIN; the padding is INT32_MIN. */
    int32_t (*best_below)(const int32_t *keys, int count, int32_t bound);
    /* The sum of roughly 2 ^ (rating - floor) over the keys, and 1 for each that is lower. */
    int32_t (*weigh)(const int32_t *keys, int count, int floor);
} Kernels;

const Kernels *kernels_portable(void);
/* NULL where this processor lacks them. */
const Kernels *kernels_avx2(void);
const Kernels *kernels_avx512(void);
const Kernels *kernels_neon(void);

/* The lists of keys are too short to gain from wider vectors, so both x86 sets use these. */
int32_t avx2_best_below(const int32_t *keys, int count, int32_t bound);
int32_t avx2_weigh(const int32_t *keys, int count, int floor);

static inline int whole_batches(int count)
{
    return (count + KERNEL_BATCH - 1) & -KERNEL_BATCH;
}

static inline const Kernels *kernels_fastest(void)
{
    const Kernels *vector = kernels_avx512() ? kernels_avx512()
                            : kernels_avx2() ? kernels_avx2()
                                             : kernels_neon();
    return vector ? vector : kernels_portable();
}

#endif
