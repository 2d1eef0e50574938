/* The game tree that every format is read into. A node is named by an index that never changes,
 * and no walk recurses. A change for which there is no room is left undone and noted in `fault`, so
 * one look at that serves for many changes. */
#ifndef RECORD_TREE_H
#define RECORD_TREE_H

#include "base/array.h"
#include "base/language.h"
#include "base/points.h"
#include "record/buffer.h"

enum { ROOT = NGM_ROOT, NO_NODE = NGM_NO_NODE };

/* Twenty bytes, since a library may have twenty million. */
typedef struct Node {
    int parent, child, sibling; /* the first child carries the main line */
    uint32_t text;              /* where its properties lie in the tree's text; 0 for none */
    int16_t y;                  /* a move as read may lie far off the board */
    int8_t x;
    unsigned side : 2;       /* NGM_EMPTY where the node holds no move */
    bool is_played_here : 1; /* so taking it back leaves no variation behind */
    bool is_cut : 1;         /* out of its parent's list, with all that is below it */
    bool is_garbled : 1;     /* its move or set-up names no point, and stays among its text */
} Node;

/* The root holds no move, and neither does a node that sets up stones. Start from {0}. */
typedef struct Tree {
    Node *nodes;
    int count, capacity;
    int size; /* of the board */
    /* Each node's properties are one block of this. Only the last block grows where it lies. */
    Buffer text;
    size_t last_block, last_name;                  /* 0 where unknown */
    size_t waste;                                  /* bytes that no node points to */
    ngm_status fault;                              /* NGM_NO_MEMORY or NGM_TOO_LARGE */
    const char *(*translate)(const char *english); /* messages about it; NULL leaves them English */
} Tree;

__attribute__((format_arg(2))) static inline const char *tree_tr(const Tree *tree,
                                                                 const char *english)
{
    return tree->translate ? tree->translate(english) : english;
}

#define NAME_OF_POINT(point) ngm_point_name(point, (char[NGM_POINT_NAME_SIZE]){0})

static inline bool is_within(int size, ngm_point point)
{
    return point.x >= 0 && point.x < size && point.y >= 0 && point.y < size;
}

const char *tree_tr_side(const Tree *tree, ngm_stone side);

void tree_free(Tree *tree);
/* Gives the fault, if there has been one, and forgets it. */
ngm_status tree_take_fault(Tree *tree);
ngm_status tree_copy(const Tree *tree, Tree *copy);
/* After it, adding that many nodes and bytes of text cannot fail. */
ngm_status tree_reserve(Tree *tree, int nodes, size_t bytes);
/* Adds a last child, or the root under NO_NODE, and returns it; after a fault, the parent. Pointers
 * to nodes do not survive it. A tree that is built depth first takes constant time a node. */
int tree_add(Tree *tree, int parent);
int tree_add_move(Tree *tree, int parent, ngm_stone side, ngm_point point);
/* Makes `first` and its siblings the children of a node that has none. */
void tree_adopt(Tree *tree, int parent, int first);
void tree_cut(Tree *tree, int node);
/* Puts a node, cut or not, after its sibling `elder`, or first for NO_NODE. */
void tree_place(Tree *tree, int node, int elder);

/* Whether the node is an empty leaf, which is there only to end a line. */
bool is_stop(const Tree *tree, int node);
/* The next node under `top` in the order of the file; only with `descend` one below `node`. */
int tree_next(const Tree *tree, int top, int node, bool descend);
/* The next move of the main line after `node`, or NO_NODE. */
int tree_next_move(const Tree *tree, int node);
/* The last node of the first line below `node`; for the root, of the main line. */
int tree_end_below(const Tree *tree, int node);
int tree_end(const Tree *tree);
/* In SGF the main line runs on while it can, so an empty first variation has to stop it. */
void tree_add_stop(Tree *tree, int node);
/* Where the game that leads to `node` starts: the last node that sets up stones, or the root. */
int tree_start_above(const Tree *tree, int node);
/* The same for the main line. */
int tree_start(const Tree *tree);
/* The nth move of the game, from 1, or NO_NODE. */
int tree_move(const Tree *tree, int number);
/* The first node before any move that has the property, or the root. */
int tree_header(const Tree *tree, const char *name);
const char *tree_get(const Tree *tree, const char *name);
/* The same without blanks around it, and empty rather than NULL. */
Span tree_text(const Tree *tree, const char *name);

/* ---- Properties. Any change to one ends the life of every pointer to another. ---- */

/* One value of a property: for (Property p = node_properties(...); property_next(&p);) */
typedef struct Property {
    const char *name, *value;
    const char *spelling; /* as SGF escapes it, where the value alone does not tell; or NULL */
    bool continues;       /* it is not the first of its list */
    const char *rest;
} Property;

Property node_properties(const Tree *tree, int node);
bool property_next(Property *property);
/* The bytes that the properties take, from the `rest` of node_properties. */
size_t node_text_size(const Tree *tree, int node);
const char *node_get(const Tree *tree, int node, const char *name);
bool node_sets_up(const Tree *tree, int node);
/* Whether a property is among `names`, such as " AB AW ", each with a space on both sides. */
bool name_is_among(const char *name, const char *names);

/* All of these clean the text. */
/* Adds a property; with "" for a name, one more value of the last. */
void node_add(Tree *tree, int node, const char *name, Span value);
/* Gives the last value its `spelling`. */
void node_add_spelling(Tree *tree, int node, Span spelling);
/* Only this one takes values that lie in the tree itself. */
void node_set_list(Tree *tree, int node, const char *name, const char *const *values, int count);
void node_set(Tree *tree, int node, const char *name, const char *value);
void node_set_number(Tree *tree, int node, const char *name, int number);
void node_remove(Tree *tree, int node, const char *name);
void node_remove_all(Tree *tree, int node);
/* Adds a line to the comment. */
void node_add_line(Tree *tree, int node, Span text);
/* The same, unless the comment has it. */
void node_add_comment(Tree *tree, int node, const char *text);
/* Frees the text that changes have left behind, once that is worth the time. */
void tree_tidy(Tree *tree);

static inline ngm_point node_point(const Node *node)
{
    return (ngm_point){node->x, node->y};
}

void node_set_move(Node *node, ngm_stone side, ngm_point point);

#endif
