/* Names what the rows through a stone add up to, and lists the threats that stand on a board. All
 * of it follows from the referee alone. Each call leaves the board as it was. */
#ifndef COACH_SHAPES_H
#define COACH_SHAPES_H

#include "rules/board.h"
#include "search/search.h"

void reason_add_point(ngm_reason *reason, int cell);

/* What a stone of `side` on the empty `cell` would make, as NGM_MAKES with the rows' stones. Rows
 * too weak to threaten are named only where there is no threat. */
ngm_reason shape_made(Board *board, int cell, ngm_stone side);
/* The opponent's fours and open threes that it would answer, as NGM_BLOCKS. */
ngm_reason shape_blocked(Board *board, int cell, ngm_stone side);
/* More than one answer can stop: a double three, a four-three, a double four or a forced foul. */
bool shape_is_fork(ngm_shape shape);
/* What the first legal stone that gives `side` a double three would make; else NGM_NO_SHAPE. */
ngm_reason shapes_double_three(Board *board, ngm_stone side);

/* As ngm_game_rows. */
int shapes_standing(Board *board, ngm_stone side, ngm_reason *rows, int capacity);
bool shapes_has_four(const ngm_game *game, ngm_stone side);
/* The legal points after which the opponent of `side` has no four and no open three left. None if
 * there is no such threat to begin with. */
PointSet shapes_answers(Board *board, ngm_stone side);

#endif
