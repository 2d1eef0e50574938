/* Principal-variation search, in which the policy decides how deep each move is looked at. */
#ifndef SEARCH_ALPHABETA_H
#define SEARCH_ALPHABETA_H

#include "search/worker.h"

/* Searches the worker's root moves, `first` before the others. A move that beats alpha becomes
 * variations[0] at once; after a stop the result means nothing, but that variation stands. */
int alphabeta_root(Worker *worker, Cell first, int depth, int alpha, int beta);

#endif
