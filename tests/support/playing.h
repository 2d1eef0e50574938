/* Asking the engine for moves and whole games. Benchmarks may use these too. */
#ifndef SUPPORT_PLAYING_H
#define SUPPORT_PLAYING_H

#include "ngomoku.h"

/* Aborts, naming `what`, on any other status. */
void require_ok(ngm_status status, const char *what);
/* Level 10 gets `nodes` for each move and no time limit. */
ngm_engine *engine_at_level(int level, uint64_t seed, int64_t nodes);
/* Aborts if the engine fails. */
ngm_point engine_move(ngm_engine *engine, const ngm_game *game);
/* Plays on until the game ends or has `most_moves`, and aborts on an illegal move. */
ngm_outcome play_out(ngm_game *game, ngm_engine *black, ngm_engine *white, int most_moves);

#endif
