/* Depth-first proof-number search, with a horizon in the attacker's moves. */
#ifndef SEARCH_SOLVER_SEARCH_H
#define SEARCH_SOLVER_SEARCH_H

#include "search/solver.h"
#include "search/solver_moves.h"

struct Solver {
    ProofTable table;
    Position *position;
    const atomic_bool *stop;
    int64_t deadline_us; /* 0 for none */
    uint64_t nodes, node_limit;
    bool is_interrupted; /* by the clock or the caller */
    Branch *branches;    /* the moves of every ply that is being searched */
};

/* Searches until the goal is decided or a limit is reached. */
Standing solver_search(Solver *solver, Goal goal, Branch *branches);
/* The moves of the current position, with what the table knows of each. */
Expansion solver_branches(const Solver *solver, Goal goal, Branch *branches);
/* What is asked after `cell`, which is not played yet. */
Goal goal_after(const Position *position, Goal goal, Cell cell);

static inline bool is_won(Standing standing)
{
    return standing.cost[ATTACKER] == 0;
}

static inline bool is_safe(Standing standing)
{
    return standing.cost[DEFENDER] == 0;
}

#endif
