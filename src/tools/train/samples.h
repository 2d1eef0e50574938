/* Self-play positions, turned into what the network sees. The mover is always Black in them. */
#ifndef TRAIN_SAMPLES_H
#define TRAIN_SAMPLES_H

#include "eval/net.h"
#include "tools/shard.h"

/* Points are numbered in rows, with just the margin that signals cannot cross. */
enum {
    PLACE_STRIDE = NGM_MAX_SIZE + NET_SIGNAL_REACH,
    FIRST_PLACE = NET_SIGNAL_REACH * (PLACE_STRIDE + 1),
    PLACE_COUNT = 2 * FIRST_PLACE + NGM_MAX_SIZE * PLACE_STRIDE
};

typedef struct SamplePoint {
    uint16_t place;
    uint16_t rows[4];
    uint8_t threats[2]; /* the mover's, the opponent's */
    uint8_t offsets[2];
    bool sees_last_stone, is_close;
} SamplePoint;

typedef struct Sample {
    size_t first_point;
    uint16_t point_count;
    uint16_t move_count; /* the first points are the moves that the search would consider */
    /* Those that it rated, the best first, and what the policy should give each. */
    uint16_t choice_count, choices[SHARD_MOST_CHOICES];
    float shares[SHARD_MOST_CHOICES];
    uint8_t head;
    int16_t counts[2 * NET_SIDE_COUNTS];
    float chance; /* what the value should be */
} Sample;

typedef struct SampleSet {
    Sample *samples;
    size_t count, capacity;
    SamplePoint *points;
    size_t point_count, point_capacity;
} SampleSet;

typedef struct Sampler Sampler;

Sampler *sampler_new(void);
void sampler_free(Sampler *sampler);
/* `hindsight`, from 0 to 1, is how much of a position's target comes from the next position's
 * rather than from its own search: 1 learns from results alone. */
void sampler_add_game(Sampler *sampler, const ShardGame *game, double hindsight, SampleSet *set);
void sample_set_free(SampleSet *set);

#endif
