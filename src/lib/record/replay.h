/* From a tree to the game along its main line. */
#ifndef RECORD_REPLAY_H
#define RECORD_REPLAY_H

#include "record/reader.h"

/* The stones before the first move. */
typedef struct Start {
    ngm_stone stones[NGM_MAX_SIZE][NGM_MAX_SIZE]; /* by x, then y */
    int counts[NGM_BLOCKED + 1];
    ngm_stone turn;
} Start;

void start_of_tree(const Tree *tree, Start *start);
ngm_status start_of_game(const ngm_game *game, Start *start);

typedef struct Replay {
    ngm_game *game;    /* as far as it got; NULL if it could not start */
    ngm_status status; /* NGM_BAD_RECORD for a move out of turn */
    ngm_point point;   /* the move that was refused */
} Replay;

Replay replay_tree(const Tree *tree, const Start *start, ngm_rule rule);

/* Settles the rule and plays the reader's tree. */
bool judge_game(Reader *reader, ngm_game **game);
/* Whether an SGF tree, of which `replay` is the best reading, is really a game of Go. */
bool is_game_of_go(const Tree *tree, const Replay *replay);

#endif
