/* The choosers that need no search tables. Each takes a game in play and returns a legal point,
 * which follows from the seed and the position alone. */
#ifndef ENGINE_SIMPLE_H
#define ENGINE_SIMPLE_H

#include "ngomoku.h"

ngm_point classic_move(const ngm_game *game, uint64_t seed);
ngm_point random_move(const ngm_game *game, uint64_t seed);
/* For levels 1 to 10. */
ngm_point tictactoe_move(const ngm_game *game, int level, uint64_t seed);

#endif
