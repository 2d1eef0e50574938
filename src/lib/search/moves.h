/* Move generation by threat. Each function fills `cells`, which has room for every point, with
 * legal moves for the side to move and returns how many. */
#ifndef SEARCH_MOVES_H
#define SEARCH_MOVES_H

#include "eval/position.h"

/* Moves that make a four of at least this strength, the strongest first. */
int moves_fours(Position *position, Threat weakest, Cell *cells);
/* Moves after which the opponent, who has a five point, has none. Only caro has more than one. */
int moves_against_five(Position *position, Cell *cells);
/* Whether the opponent has a legal point that makes an open four or two fours. */
bool faces_open_three(Position *position);
/* Facing that: the moves that leave no such point, and the mover's own fours. Under renju it misses
 * a white move whose only effect is to make Black's point forbidden. */
int moves_against_three(Position *position, Cell *cells);
/* Points within two of a stone, or three along a line. */
int moves_nearby(Position *position, Cell *cells);
int moves_anywhere(Position *position, Cell *cells);
/* What is worth playing here, whatever the threats; empty only if no point is legal. */
int moves_at_root(Position *position, Cell *cells);

#endif
