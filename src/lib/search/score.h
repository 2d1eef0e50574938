/* Scores, from the view of the side to move, and depths. */
#ifndef SEARCH_SCORE_H
#define SEARCH_SCORE_H

#include <stdbool.h>

enum { SCORE_FIVE = 30000, SCORE_WON = 29000, SCORE_INFINITE = 30001 };

/* Depth is counted in fractions of a move, as likely moves cost less of it than unlikely ones. */
enum { ONE_PLY = 64, MAX_DEPTH = 60 };

/* For a five that is stone number `ply` from the root. */
static inline int win_at(int ply)
{
    return SCORE_FIVE - ply;
}

static inline bool is_decided(int score)
{
    return score >= SCORE_WON || score <= -SCORE_WON;
}

#endif
