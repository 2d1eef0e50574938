/* The network makes the same mistake all over one search, as the same fights recur in it. So each
 * thread learns by how much the search has disagreed with the network in positions of a kind, and
 * adds that to the next value. */
#ifndef SEARCH_CORRECTION_H
#define SEARCH_CORRECTION_H

#include "base/numbers.h"
#include "eval/position.h"
#include "search/score.h"
#include "search/tuning.h"

enum { KIND_LAST_MOVE, KIND_LAST_TWO_MOVES, KIND_THREATS, KIND_COUNT };
enum { CORRECTION_BITS = 14, CORRECTION_UNIT = 64, CORRECTION_LIMIT = 150 * CORRECTION_UNIT };

typedef struct Corrections {
    int16_t of[1 << CORRECTION_BITS];
} Corrections;

/* Where a position's corrections lie. */
typedef struct Kinds {
    uint32_t places[KIND_COUNT];
} Kinds;

static inline Kinds kinds_of(const Position *position)
{
    uint32_t last = (uint32_t)position_last(position, 0) * 2 + position->turn;
    uint32_t threats = position->turn;
    for (int i = THREAT_OPEN_THREE; i < THREAT_COUNT; i++)
        threats = threats * 1147 + position->counts.of[0][i] * 37U + position->counts.of[1][i];
    Kinds kinds = {{last, last << 11 | (uint32_t)position_last(position, 1), ~threats}};
    for (int i = 0; i < KIND_COUNT; i++)
        kinds.places[i] = kinds.places[i] * 0x9e3779b1U >> (32 - CORRECTION_BITS);
    return kinds;
}

static inline int correction_for(const Corrections *corrections, Kinds kinds)
{
    int sum = 0;
    for (int i = 0; i < KIND_COUNT; i++)
        sum += corrections->of[kinds.places[i]];
    return sum / CORRECTION_UNIT;
}

/* `error` is the search's score less the corrected value. A deeper search teaches more. */
static inline void correction_learn(Corrections *corrections, Kinds kinds, const Tuning *tuning,
                                    int depth, int error)
{
    const int rates[KIND_COUNT] = {tuning->last_move_rate, tuning->last_two_rate,
                                   tuning->threats_rate};
    int lesson = clamp(error, -tuning->largest_lesson, tuning->largest_lesson) *
                 clamp(depth + ONE_PLY / 2, ONE_PLY / 2, 4 * ONE_PLY) / ONE_PLY;
    for (int i = 0; i < KIND_COUNT; i++) {
        int16_t *correction = &corrections->of[kinds.places[i]];
        *correction = (int16_t)clamp(*correction + lesson * rates[i] * CORRECTION_UNIT / 256,
                                     -CORRECTION_LIMIT, CORRECTION_LIMIT);
    }
}

/* What the last move's search learned still half holds. */
static inline void corrections_fade(Corrections *corrections)
{
    for (int i = 0; i < 1 << CORRECTION_BITS; i++)
        corrections->of[i] /= 2;
}

#endif
