/* Finds a position in a record's tree, however it is reached there and however it is turned. The
 * index is built a little at a time, and the record may be edited meanwhile. */
#ifndef GAME_POSITIONS_TREE_INDEX_H
#define GAME_POSITIONS_TREE_INDEX_H

#include "base/position_key.h"

/* Starts as {0}. */
typedef struct TreeIndex {
    struct LineStart *starts;
    size_t count, capacity;
    int indexed; /* the nodes before this one */
} TreeIndex;

/* A node, and what turns its position into the one that was sought. */
typedef struct Twin {
    int node;
    Symmetry symmetry;
} Twin;

typedef struct KnownMove {
    ngm_point point; /* in the position that was sought */
    Twin twin;       /* of the move itself */
} KnownMove;

/* Starts as {position_hash_of(game)}. */
typedef struct KnownMoves {
    PositionHash hash;
    int count;
    KnownMove items[NGM_MAX_POINTS + 1];
    bool is_seen[NGM_MAX_SIZE + 1][NGM_MAX_SIZE + 1]; /* by x and y plus one, for the pass */
} KnownMoves;

enum { MOST_TWINS = 256 };

/* Whether it is a tree to look things up in: a library, or variations with no players or result. */
bool record_is_reference(const ngm_record *record);

void tree_index_free(TreeIndex *index);
/* Looks at some more nodes, for about a millisecond at most. False with no memory. */
bool tree_index_extend(TreeIndex *index, const ngm_record *record);
bool tree_index_is_whole(const TreeIndex *index, const ngm_record *record);

/* Adds the nodes with the game's position to the `count` in `twins`, up to MOST_TWINS, and returns
 * how many there are then. Of those that it adds, one that is turned by `preferred` comes first. */
int tree_index_twins(const TreeIndex *index, const ngm_record *record, const ngm_game *game,
                     Symmetry preferred, Twin *twins, int count);
/* Adds a move, unless the list has it or, in a symmetric position, one that comes to the same. */
bool known_moves_add(KnownMoves *known, KnownMove move);
/* Adds the moves of these twins of the game's position. */
void known_moves_gather(KnownMoves *known, const ngm_record *record, const ngm_game *game,
                        const Twin *twins, int count);

#endif
