/* The solver for whole games, under every rule. */
#ifndef COACH_ANALYST_H
#define COACH_ANALYST_H

#include "search/solver.h"

typedef struct Analyst Analyst;

Analyst *analyst_new(ngm_rule rule, size_t table_bytes);
void analyst_free(Analyst *analyst);

/* As solver_attack and solver_defend, for a game in play under the analyst's rule. */
Proof analyst_attack(Analyst *analyst, const ngm_game *game, SolverLimits limits);
Proof analyst_defend(Analyst *analyst, const ngm_game *game, SolverLimits limits);
/* Whether `move` wins by force, threat or not. The proof counts it and its line starts with it. */
Proof analyst_try(Analyst *analyst, ngm_game *game, ngm_point move, SolverLimits limits);
/* The opponent's win after `move`. One that is refused holds nothing: that is a win of no length.
 */
Proof analyst_attack_after(Analyst *analyst, ngm_game *game, ngm_point move, SolverLimits limits);
/* The win by fours for whoever is to move after `moves`, which are legal or passes and make no
 * five. It is a quick look, and may end without a verdict. Not for tic-tac-toe. */
Proof analyst_fours_after(Analyst *analyst, const ngm_game *game, const ngm_point *moves,
                          int count);

/* Puts `move` in front of the opponent's line, and turns its chance round. */
SearchLine line_after(ngm_point move, SearchLine reply);
/* Cuts a search's line where it becomes guesswork. */
SearchLine line_worth_showing(SearchLine line);

#endif
