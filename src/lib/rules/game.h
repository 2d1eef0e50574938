/* What the rest of the library may know of a game beyond ngomoku.h. */
#ifndef RULES_GAME_H
#define RULES_GAME_H

#include "ngomoku.h"
#include "rules/board.h"
#include "rules/random.h"

const Board *game_board(const ngm_game *game);
/* Set-up stones count; passes and blocked points do not. */
int game_stone_count(const ngm_game *game);
/* Whether it began from anything but an empty board with Black to move. */
bool game_is_set_up(const ngm_game *game);
/* A generator that follows from the seed and the position alone. */
Random game_random(const ngm_game *game, uint64_t seed);

/* What the rest of the library may know of an opening beyond ngomoku.h. */
enum { STONES_BEFORE_OFFERS = 4, TEN_OFFERS = 10 };

/* What ngm_opening_choose would answer, without choosing. */
ngm_status opening_check(const ngm_opening *opening, const ngm_game *game, ngm_choice choice);
/* Whether the colours may still change hands after the present step, on the rule's main path. */
bool opening_swaps_later(const ngm_opening *opening, const ngm_game *game);
/* Whether two fifth moves give the game's first four stones one shape, wherever the edges lie. */
bool fifths_are_twins(const ngm_game *game, ngm_point a, ngm_point b);

#endif
