/* The solver's view of one position: its result if that is plain, else the moves to try. */
#ifndef SEARCH_SOLVER_MOVES_H
#define SEARCH_SOLVER_MOVES_H

#include "eval/position.h"
#include "search/solver_table.h"

/* What is asked of a position. */
typedef struct Goal {
    Role mover;
    uint8_t moves_left; /* the attacker's */
    bool fours_only;
    bool needs_no_threat; /* lasts from the root for as long as the defender makes fours */
} Goal;

typedef struct Branch {
    int16_t cell;
    Standing standing; /* a guess, until the move is searched */
} Branch;

enum { MOST_BRANCHES = NGM_MAX_POINTS + 1 };

typedef struct Expansion {
    int count;
    /* What the moves that are not listed come to, at best, for the side to move. */
    Standing others;
} Expansion;

Expansion solver_expand(Position *position, Goal goal, Branch *branches);

static inline Standing standing_won(int moves)
{
    return (Standing){{0, HOPELESS}, (uint8_t)moves, 0};
}

static inline Standing standing_safe(int moves)
{
    return (Standing){{HOPELESS, 0}, NO_LENGTH, (uint8_t)moves};
}

#endif
