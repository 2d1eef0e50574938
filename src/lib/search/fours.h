/* Quick looks for a forced five. Each returns its score, or 0 if it sees none. Neither side may
 * have a five point. */
#ifndef SEARCH_FOURS_H
#define SEARCH_FOURS_H

#include "search/worker.h"

/* Wins that the threat counts alone show. */
int win_on_sight(Position *position, int ply);
/* Wins by up to `length` fours in a row, each of which builds on the ones before. */
int win_by_fours(Worker *worker, int ply, int length);

#endif
