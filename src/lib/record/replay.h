/* From a tree to the game along one of its lines. */
#ifndef RECORD_REPLAY_H
#define RECORD_REPLAY_H

#include "record/formats/reader.h"

/* The stones before the first move. */
typedef struct Start {
    ngm_stone stones[NGM_MAX_SIZE][NGM_MAX_SIZE]; /* by x, then y */
    int counts[NGM_BLOCKED + 1];
    ngm_stone turn;
} Start;

void start_put(Start *start, ngm_point point, ngm_stone stone);
/* Of the main line. */
Start start_of_tree(const Tree *tree);
/* The stones that are on the board now. */
Start start_from_position(const ngm_game *game);
/* Writes into `node` what turns one position into another, if their stones differ. */
void start_write(Tree *tree, int node, const Start *from, const Start *to);
void node_set_turn(Tree *tree, int node, ngm_stone turn);

typedef struct Replay {
    ngm_game *game;    /* as far as it got; NULL if it could not start */
    ngm_status status; /* NGM_BAD_RECORD for a move out of turn, NGM_BAD_POINT for a garbled one */
    ngm_point point;   /* the move that was refused */
    int node;          /* and its node */
} Replay;

/* Referees the line that ends in `node`. Only its last move may be a foul, which loses. */
Replay replay_line(const Tree *tree, int node, ngm_rule rule);
/* Such as "move 14: h8 is taken". */
void replay_word_fault(const Tree *tree, const Replay *replay, char text[NGM_MESSAGE_SIZE]);
/* Replays the main line, after ending it before its first illegal move. That may add a node. */
Replay replay_legal_part(Tree *tree, ngm_rule rule);

/* Whether an SGF tree, of which `replay` is the best reading, is really a game of Go. */
bool is_game_of_go(const Tree *tree, const Replay *replay);

#endif
