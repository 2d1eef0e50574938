/* The game tree that every format is read into. Nodes are named by index, and no walk recurses. */
#ifndef RECORD_TREE_H
#define RECORD_TREE_H

#include "ngomoku.h"
#include "record/buffer.h"

enum { ROOT = 0, NO_NODE = -1 };

typedef struct Node {
    int parent, child, last_child, sibling; /* the first child carries the main line */
    ngm_stone side;                         /* NGM_EMPTY where the node holds no move */
    ngm_point point;
    bool fleeting;     /* played here, so that taking it back leaves no variation behind */
    size_t offset;     /* where it stands in the text that it was read from */
    Buffer properties; /* pairs of strings: a name, then a value; no name continues a list */
} Node;

/* The root holds no move, and neither does a node that sets up stones. */
typedef struct Tree {
    Node *nodes;
    int count, capacity;
    int size; /* of the board */
} Tree;

/* One value of a property. Start from {0}. */
typedef struct Property {
    const char *name, *value;
    bool continues; /* it is not the first of its list */
} Property;

void tree_free(Tree *tree);
/* Leaves out the nodes that have been cut off. */
ngm_status tree_copy(const Tree *tree, Tree *copy);
/* Adds a last child, or the root under NO_NODE. Pointers to nodes do not survive it. */
ngm_status tree_add(Tree *tree, int parent, int *added);
/* Adds a node between `parent` and its children. */
ngm_status tree_insert(Tree *tree, int parent, int *added);
void tree_cut(Tree *tree, int node);
void tree_make_first(Tree *tree, int node);

/* The next node under `top` in the order of the file; only with `descend` one below `node`. */
int tree_next(const Tree *tree, int top, int node, bool descend);
/* The next move of the main line after `node`, or NO_NODE. */
int tree_next_move(const Tree *tree, int node);
/* Where the game starts: the main line's last node that sets up stones, or the root. */
int tree_start(const Tree *tree);
/* The nth move of the game, from 1, or NO_NODE. */
int tree_move(const Tree *tree, int number);
/* The first node before any move that has the property, or the root. */
int tree_header(const Tree *tree, const char *name);
const char *tree_get(const Tree *tree, const char *name);
/* The same without blanks around it, and empty rather than NULL. */
Span tree_text(const Tree *tree, const char *name);

bool node_next_property(const Node *node, Property *property);
const char *node_get(const Node *node, const char *name);
bool node_sets_up(const Node *node);
/* Both clean the value. Adding reports through the `failed` of the node's properties. */
void node_add(Node *node, const char *name, Span value);
bool node_set(Node *node, const char *name, const char *value);
void node_remove(Node *node, const char *name);
/* Adds a line to the comment, unless the comment has it. */
bool node_add_comment(Node *node, const char *text);

static inline bool is_pass(ngm_point point)
{
    return point.x == -1 && point.y == -1;
}

static inline bool same_point(ngm_point a, ngm_point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline ngm_stone other_side(ngm_stone side)
{
    return side == NGM_BLACK ? NGM_WHITE : NGM_BLACK;
}

#endif
