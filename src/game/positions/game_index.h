/* Finds the games that reach a position, and counts what was played there and how they ended. Games
 * are made ready in packs, on any thread, and one thread then adds the packs in order. */
#ifndef GAME_POSITIONS_GAME_INDEX_H
#define GAME_POSITIONS_GAME_INDEX_H

#include "base/position_key.h"

enum { GAMES_IN_A_PACK = 256 };

typedef struct GameFacts {
    uint32_t names; /* the owner's: where it keeps the players' */
    uint8_t outcome, rule, size;
    bool is_wanted; /* at first all are; the owner may change it */
} GameFacts;

/* Starts as {0}. A game that is never put into it has no size, and reaches no position. */
typedef struct GamePack {
    uint64_t *entries;
    size_t count, capacity;
    GameFacts games[GAMES_IN_A_PACK];
} GamePack;

/* Starts as {0}. Games count from 0. */
typedef struct GameIndex {
    struct IndexRun *runs; /* one for each pack */
    size_t run_count, run_capacity;
    GameFacts *games;
    size_t count, capacity;
} GameIndex;

typedef struct Results {
    int games;
    int ended[NGM_DRAW + 1]; /* by ngm_outcome */
} Results;

typedef struct NextMove {
    ngm_point point;
    Results results;
} NextMove;

typedef struct Exploration {
    Results results; /* of the games that end in the position too */
    int count;
    NextMove moves[NGM_MAX_POINTS + 1]; /* the most played first */
} Exploration;

/* All of these are false with no memory. */
bool game_pack_put(GamePack *pack, int place, const ngm_record *record);
/* Adds the pack's first `games` places as the next games. */
bool game_index_add(GameIndex *index, GamePack *pack, int games);
void game_index_free(GameIndex *index);

/* These two see only the games that are wanted. In a symmetric position, moves that come
 * to the same count as one, under the point at which they were played most. */
void game_index_explore(const GameIndex *index, const ngm_game *position, Exploration *exploration);
/* Stores the games that reach the position, in order, and returns how many. */
int game_index_games(const GameIndex *index, const ngm_game *position, int *games);

/* After how many of its moves a game reaches the position, or -1; and what then turns it to match.
 */
int game_reaches(const ngm_record *record, const ngm_game *position, Symmetry *symmetry);

#endif
