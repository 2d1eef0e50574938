/* One thread's state during a search, and the parts of the search that work on it. */
#ifndef SEARCH_WORKER_H
#define SEARCH_WORKER_H

#include "eval/evaluator.h"
#include "search/claims.h"
#include "search/correction.h"
#include "search/hash.h"
#include "search/score.h"
#include "search/search.h"

typedef struct Variation {
    int length;
    uint16_t cells[MAX_PLY];
} Variation;

/* What the threads of one search have in common. */
typedef struct Shared {
    SearchStyle style;
    HashTable hash;
    const Limits *limits;
    Control *control;
    atomic_bool finished;
    int64_t deadline_us;
    bool has_helpers;
    Claims claims;
} Shared;

typedef struct Worker {
    Evaluator evaluator;
    Position position;
    Shared *shared;
    Tuning tuning;
    uint64_t nodes, node_limit;
    _Atomic uint64_t published_nodes;
    bool stopped;
    int root_depth, whim;
    int root_count;
    Cell root_moves[NGM_MAX_POINTS];
    int root_score; /* of variations[0], which survives a stop */
    Variation variations[MAX_PLY + 1];
    int32_t history[2][CELL_COUNT]; /* added to the policy */
    uint16_t replies[2][CELL_COUNT];
    Corrections corrections;
} Worker;

/* Sets `stopped` if a limit is reached or a stop was asked for. */
void worker_check_limits(Worker *worker);

static inline void worker_play(Worker *worker, Cell cell)
{
    enum { NODES_BETWEEN_CHECKS = 64 };
    if (++worker->nodes % NODES_BETWEEN_CHECKS == 0)
        worker_check_limits(worker);
    position_play(&worker->position, cell);
}

static inline void worker_undo(Worker *worker)
{
    position_undo(&worker->position);
    evaluator_undo(&worker->evaluator, &worker->position);
}

/* Searches the worker's root moves, `first` before the others. A move that beats alpha becomes
 * variations[0] at once; after a stop the result means nothing, but that variation stands. */
int alphabeta_root(Worker *worker, Cell first, int depth, int alpha, int beta);

/* Searches the worker's root moves ever deeper, keeping `report` up to date. Thread 0 watches the
 * limits and calls `on_depth`; the others only fill the hash table, at other depths. */
void deepen(Worker *worker, int thread, Report *report,
            void (*on_depth)(void *context, Report *report), void *context);

/* Each of these returns the score of a forced five, or 0 if it sees none. Neither side may
 * have a five point. */

/* Wins that the threat counts alone show. */
int win_on_sight(Position *position, int ply);
/* Wins by up to `length` fours in a row, each of which builds on the ones before. */
int win_by_fours(Worker *worker, int ply, int length);

#endif
