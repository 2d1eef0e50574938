#include "record/tree.h"

_Static_assert(sizeof(Node) <= 24, "a library of millions of nodes must fit in memory");

const char *tree_tr_side(const Tree *tree, ngm_stone side)
{
    return side == NGM_BLACK ? tree_tr(tree, "Black") : tree_tr(tree, "White");
}

void tree_free(Tree *tree)
{
    buffer_free(&tree->text);
    free(tree->nodes);
    *tree = (Tree){0};
}

ngm_status tree_take_fault(Tree *tree)
{
    ngm_status fault = tree->fault;
    tree->fault = NGM_OK;
    return fault;
}

static ngm_status reserve_nodes(Tree *tree, int more)
{
    if (more > NGM_MAX_NODES - tree->count)
        return NGM_TOO_LARGE;
    if (tree->nodes && tree->count + more <= tree->capacity)
        return NGM_OK;
    int capacity = tree->count + more + tree->count / 8 + 64;
    Node *nodes = realloc(tree->nodes, (size_t)capacity * sizeof *nodes);
    if (!nodes)
        return NGM_NO_MEMORY;
    tree->nodes = nodes;
    tree->capacity = capacity;
    return NGM_OK;
}

ngm_status tree_reserve(Tree *tree, int nodes, size_t bytes)
{
    ngm_status status = reserve_nodes(tree, nodes);
    return status == NGM_OK && !buffer_reserve(&tree->text, bytes) ? NGM_NO_MEMORY : status;
}

ngm_status tree_copy(const Tree *tree, Tree *copy)
{
    *copy = (Tree){.size = tree->size, .waste = tree->waste, .translate = tree->translate};
    ngm_status status = tree_reserve(copy, tree->count, tree->text.length);
    if (status != NGM_OK)
        return status;
    copy->count = tree->count;
    memcpy(copy->nodes, tree->nodes, (size_t)tree->count * sizeof *tree->nodes);
    buffer_add(&copy->text, buffer_span(&tree->text));
    return NGM_OK;
}

/* While a file is read, the last child is the newest node or one above it. */
static int last_child(const Tree *tree, int parent)
{
    int child = tree->nodes[parent].child;
    if (child == NO_NODE)
        return NO_NODE;
    int above = tree->count - 1;
    while (tree->nodes[above].parent > parent)
        above = tree->nodes[above].parent;
    if (tree->nodes[above].parent == parent && !tree->nodes[above].is_cut)
        child = above;
    while (tree->nodes[child].sibling != NO_NODE)
        child = tree->nodes[child].sibling;
    return child;
}

static int *link_after(Tree *tree, int parent, int elder)
{
    return elder == NO_NODE ? &tree->nodes[parent].child : &tree->nodes[elder].sibling;
}

int tree_add(Tree *tree, int parent)
{
    ngm_status status = reserve_nodes(tree, 1);
    if (status != NGM_OK) {
        tree->fault = status;
        return parent;
    }
    tree->nodes[tree->count] = (Node){.parent = parent, .child = NO_NODE, .sibling = NO_NODE};
    if (parent != NO_NODE)
        *link_after(tree, parent, last_child(tree, parent)) = tree->count;
    return tree->count++;
}

void node_set_move(Node *node, ngm_stone side, ngm_point point)
{
    node->side = side & 3U;
    node->x = (int8_t)(point.x < INT8_MIN || point.x > INT8_MAX ? INT8_MAX : point.x);
    node->y = (int16_t)(point.y < INT16_MIN || point.y > INT16_MAX ? INT16_MAX : point.y);
}

int tree_add_move(Tree *tree, int parent, ngm_stone side, ngm_point point)
{
    int node = tree_add(tree, parent);
    if (node != parent)
        node_set_move(&tree->nodes[node], side, point);
    return node;
}

void tree_adopt(Tree *tree, int parent, int first)
{
    tree->nodes[parent].child = first;
    for (int child = first; child != NO_NODE; child = tree->nodes[child].sibling)
        tree->nodes[child].parent = parent;
}

void tree_cut(Tree *tree, int node)
{
    Node *cut = &tree->nodes[node];
    if (cut->is_cut)
        return;
    int *link = &tree->nodes[cut->parent].child;
    while (*link != node)
        link = &tree->nodes[*link].sibling;
    *link = cut->sibling;
    cut->sibling = NO_NODE;
    cut->is_cut = true;
}

void tree_place(Tree *tree, int node, int elder)
{
    tree_cut(tree, node);
    int *link = link_after(tree, tree->nodes[node].parent, elder);
    tree->nodes[node].sibling = *link;
    tree->nodes[node].is_cut = false;
    *link = node;
}

bool is_stop(const Tree *tree, int node)
{
    const Node *at = node == NO_NODE ? NULL : &tree->nodes[node];
    return at && at->side == NGM_EMPTY && !at->text && at->child == NO_NODE;
}

int tree_next(const Tree *tree, int top, int node, bool descend)
{
    if (descend && tree->nodes[node].child != NO_NODE)
        return tree->nodes[node].child;
    while (node != top && tree->nodes[node].sibling == NO_NODE)
        node = tree->nodes[node].parent;
    return node == top ? NO_NODE : tree->nodes[node].sibling;
}

int tree_next_move(const Tree *tree, int node)
{
    do
        node = tree->nodes[node].child;
    while (node != NO_NODE && tree->nodes[node].side == NGM_EMPTY);
    return node;
}

int tree_end_below(const Tree *tree, int node)
{
    while (tree->nodes[node].child != NO_NODE)
        node = tree->nodes[node].child;
    return node;
}

int tree_end(const Tree *tree)
{
    return tree_end_below(tree, ROOT);
}

void tree_add_stop(Tree *tree, int node)
{
    int stop = tree_add(tree, node);
    if (stop != node)
        tree_place(tree, stop, NO_NODE);
}

int tree_start_above(const Tree *tree, int node)
{
    while (node != ROOT && !node_sets_up(tree, node))
        node = tree->nodes[node].parent;
    return node;
}

int tree_start(const Tree *tree)
{
    return tree_start_above(tree, tree_end(tree));
}

int tree_header(const Tree *tree, const char *name)
{
    for (int i = ROOT; i != NO_NODE && tree->nodes[i].side == NGM_EMPTY; i = tree->nodes[i].child)
        if (node_get(tree, i, name))
            return i;
    return ROOT;
}

const char *tree_get(const Tree *tree, const char *name)
{
    return node_get(tree, tree_header(tree, name), name);
}

Span tree_text(const Tree *tree, const char *name)
{
    return span_trim(span_of(tree_get(tree, name)));
}

int tree_move(const Tree *tree, int number)
{
    int node = tree_start(tree);
    while (number-- > 0 && node != NO_NODE)
        node = tree_next_move(tree, node);
    return node;
}
