/* A small seeded generator (SplitMix64) that gives the same numbers on every machine. */
#ifndef RULES_RANDOM_H
#define RULES_RANDOM_H

#include <stdint.h>

/* Any state is a good seed: Random random = {seed}; */
typedef struct Random {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random)
{
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* From 0 to limit - 1. */
static inline int random_below(Random *random, int limit)
{
    return (int)(((random_next(random) >> 32) * (uint64_t)limit) >> 32);
}

/* From 0 up to, but not including, 1. */
static inline double random_fraction(Random *random)
{
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

/* Folds `value` into `seed`, to make one seed from several numbers. */
static inline uint64_t random_mix(uint64_t seed, uint64_t value)
{
    Random random = {seed};
    random.state = random_next(&random) ^ value;
    return random_next(&random);
}

#endif
