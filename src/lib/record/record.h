/* What an ngm_record is. */
#ifndef RECORD_RECORD_H
#define RECORD_RECORD_H

#include "record/tree.h"

struct ngm_record {
    Tree tree;
    ngm_game *game; /* the tree's main line, played out */
    int game_count;
};

#endif
