/* What an ngm_record is, and what the rest of the library may do to one. */
#ifndef RECORD_RECORD_H
#define RECORD_RECORD_H

#include "record/replay.h"

struct ngm_record {
    Tree tree;
    ngm_game *game; /* the tree's main line, played out */
    int game_count;
    bool is_library;
    unsigned doubts; /* ngm_doubt bits */
};

/* A bare root, with no game yet; NULL with no memory. */
ngm_record *record_create(int size);
/* Ends every change of the tree's lines, and plays out the main line. The rule is written down,
 * since other moves may no longer tell it. */
ngm_status record_end_edit(ngm_record *record, ngm_rule rule);
/* Makes a replay's game the record's if it is legal, and otherwise frees it. Gives its status. */
ngm_status record_take_replay(ngm_record *record, Replay replay);
/* Ends a call that makes a record: on success the caller gets it, and otherwise it is freed. */
ngm_status record_deliver(ngm_record *made, ngm_status status, ngm_record **record);
/* The node of that move after `from`, perhaps past nodes that hold only text; or NO_NODE. */
int record_find_move(const Tree *tree, int from, ngm_stone side, ngm_point point);
/* The same, but a move that is new becomes the last variation. */
int record_follow(Tree *tree, int from, ngm_stone side, ngm_point point);
/* Makes room for that many nodes, and for what a change of the main line writes. */
ngm_status record_reserve(Tree *tree, int nodes, size_t bytes);

/* As record_deliver, for a call that writes. */
ngm_status record_hand_over(Buffer *out, ngm_status status, char **text, char *message);

/* Adds a line to the comment, unless the comment has it already. */
ngm_status record_add_comment(ngm_record *record, int move, const char *text);
/* Adds `points` as a variation in place of `move`. Its first move gets `comment`, unless NULL. */
ngm_status record_add_variation(ngm_record *record, int move, const ngm_point *points, int count,
                                const char *comment);

#endif
