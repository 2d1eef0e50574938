/* One thread's iterative deepening: aspiration windows, several lines, and when to stop. */
#ifndef SEARCH_DEEPEN_H
#define SEARCH_DEEPEN_H

#include "search/worker.h"

/* Searches the worker's root moves ever deeper, keeping `report` up to date. Thread 0 watches the
 * limits and calls `on_depth`; the others only fill the hash table, at other depths. */
void deepen(Worker *worker, int thread, Report *report,
            void (*on_depth)(void *context, Report *report), void *context);

#endif
