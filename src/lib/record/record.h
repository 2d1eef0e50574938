/* What an ngm_record is, and what the rest of the library may do to one. */
#ifndef RECORD_RECORD_H
#define RECORD_RECORD_H

#include "record/tree.h"

struct ngm_record {
    Tree tree;
    ngm_game *game; /* the tree's main line, played out */
    int game_count;
};

/* Adds a line to the comment, unless the comment has it already. */
ngm_status record_add_comment(ngm_record *record, int move, const char *text);
/* Adds `points` as a variation in place of `move`. Its first move gets `comment`, unless NULL. */
ngm_status record_add_variation(ngm_record *record, int move, const ngm_point *points, int count,
                                const char *comment);

#endif
