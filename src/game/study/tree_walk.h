/* Finding one's way in a record's tree. No call looks at more than one line and its forks. */
#ifndef GAME_STUDY_TREE_WALK_H
#define GAME_STUDY_TREE_WALK_H

#include "ngomoku.h"

static inline int parent_of(const ngm_record *record, int node)
{
    return ngm_node_link(record, node, NGM_PARENT);
}

static inline int first_child_of(const ngm_record *record, int node)
{
    return ngm_node_link(record, node, NGM_FIRST_CHILD);
}

static inline int next_sibling_of(const ngm_record *record, int node)
{
    return ngm_node_link(record, node, NGM_NEXT_SIBLING);
}

/* The sibling before it, or NGM_NO_NODE. */
int elder_of(const ngm_record *record, int node);
/* Its place among its siblings, from 0; -1 once it has been taken out from among them. */
int child_index(const ngm_record *record, int node);
int depth_of(const ngm_record *record, int node);
/* So many nodes up, or the root. */
int ancestor_of(const ngm_record *record, int node, int steps);
/* The child of `node` on the way to `below`, or NGM_NO_NODE. */
int child_towards(const ngm_record *record, int node, int below);
/* The last node of the line that first children make. */
int line_end_of(const ngm_record *record, int node);

/* An empty leaf only says that its line ends, so it is no branch and nobody stands on it. */
bool is_line_stop(const ngm_record *record, int node);
/* Branches count from 0. NGM_NO_NODE past the last. */
int branch_of(const ngm_record *record, int node, int index);
int branch_count(const ngm_record *record, int node);
int branch_index(const ngm_record *record, int branch);
/* A to Z, then a to z; all further branches share a sign. */
char branch_letter(int index);

/* The first value of a property, or "". */
const char *node_text(const ngm_record *record, int node, const char *name);
/* A property's name and then its values, `count` in all, with room for `spare` more. The caller
 * frees the list. NULL with no memory. */
const char **node_property(const ngm_record *record, int node, const char *name, int spare,
                           int *count);
bool node_is_set_up(const ngm_record *record, int node);
/* A new game that has reached the node. NULL if it is illegal, or with no memory. */
ngm_game *node_game(const ngm_record *record, int node);
/* Whether a move on the way to it breaks the rules. */
bool node_is_illegal(const ngm_record *record, int node);
/* Whether it, or a node above it, has been taken out of the tree. */
bool node_is_deleted(const ngm_record *record, int node);

#endif
