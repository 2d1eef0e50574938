/* Proves any forced win, quiet moves included. The solver of wins by threats is its leaf. */
#ifndef SEARCH_DEEP_SOLVER_H
#define SEARCH_DEEP_SOLVER_H

#include "search/solver.h"

typedef struct DeepSolver DeepSolver;

/* For a game in play, under any rule but tic-tac-toe, whose side to move attacks. Its tables take
 * `bytes` together. NULL with no memory. */
DeepSolver *deep_solver_new(const ngm_game *game, int threads, size_t bytes);
void deep_solver_free(DeepSolver *deep);

/* Goes on from where the last call ended, within the limits' nodes and time, and ends too when its
 * memory is full. NGM_NO_WIN means that there is no forced win at all. With one thread and no limit
 * on time it repeats. `control` may be NULL; a report of progress has the move that is being tried,
 * with the share of the defender's next two replies that it has beaten as its `chance`. */
Proof deep_solver_run(DeepSolver *deep, const SolverLimits *limits, Control *control);

/* After a proof: the attacker's move in a position that play by it has reached, or a pass if there
 * is none. A checker that asks this after every legal reply needs to trust nothing else. */
ngm_point deep_solver_move(DeepSolver *deep, Position *position);

#endif
