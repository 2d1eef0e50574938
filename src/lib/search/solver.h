/* Proves wins by fours and open threes: every defence is tried, counter-fours and fouls included.
 * Lengths count the winner's own moves, the five included. */
#ifndef SEARCH_SOLVER_H
#define SEARCH_SOLVER_H

#include "eval/position.h"
#include "search/report.h"

enum { LONGEST_PROOF = 60 };

typedef struct Solver Solver;

/* A zero leaves its limit off. */
typedef struct SolverLimits {
    uint64_t nodes;
    int64_t time_ms;
    const atomic_bool *stop;
    int moves; /* no longer win is sought */
    bool fours_only;
    /* A win once found is made shorter for a few times as long again; this lifts that limit. */
    bool shortest;
    /* Keeps what earlier calls proved. Without it the result follows from the arguments alone. */
    bool remember;
} SolverLimits;

typedef struct Proof {
    ngm_verdict verdict; /* about the attacker; NGM_NO_WIN holds within the limits on moves */
    int moves;           /* of a win: no defence lasts longer */
    bool is_shortest;    /* no win by threats is shorter */
    uint64_t nodes;
    /* A win runs down to the five. Its figures are from the view of the side to move. */
    Line line;
} Proof;

/* The table takes at most `table_bytes`, but at least 4 KB. 16 bytes for each node is plenty. */
Solver *solver_new(size_t table_bytes);
void solver_free(Solver *solver);

/* Each takes a game in play and leaves the position as it was. */

/* Whether the side to move wins. If it must block a four first, that need not be a threat. */
Proof solver_attack(Solver *solver, Position *position, const SolverLimits *limits);
/* Whether the side to move loses whatever it plays, be it under threat or not. The line of a loss
 * starts with the longest defence; after NGM_NO_WIN it is one move that holds, if any is known. */
Proof solver_defend(Solver *solver, Position *position, const SolverLimits *limits);

#endif
