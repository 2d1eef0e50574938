#include "record/tree.h"

#include <stdlib.h>

void tree_free(Tree *tree)
{
    for (int i = 0; i < tree->count; i++)
        buffer_free(&tree->nodes[i].properties);
    free(tree->nodes);
    *tree = (Tree){0};
}

static ngm_status make_room(Tree *tree)
{
    if (tree->count == NGM_MAX_NODES)
        return NGM_TOO_LARGE;
    if (tree->nodes && tree->count < tree->capacity)
        return NGM_OK;
    int capacity = tree->capacity * 2 + 64;
    Node *nodes = realloc(tree->nodes, (size_t)capacity * sizeof *nodes);
    if (!nodes)
        return NGM_NO_MEMORY;
    tree->nodes = nodes;
    tree->capacity = capacity;
    return NGM_OK;
}

ngm_status tree_add(Tree *tree, int parent, int *added)
{
    ngm_status status = make_room(tree);
    if (status != NGM_OK)
        return status;
    int node = *added = tree->count++;
    tree->nodes[node] =
        (Node){.parent = parent, .child = NO_NODE, .last_child = NO_NODE, .sibling = NO_NODE};
    if (parent == NO_NODE)
        return NGM_OK;
    Node *above = &tree->nodes[parent];
    *(above->child == NO_NODE ? &above->child : &tree->nodes[above->last_child].sibling) = node;
    above->last_child = node;
    return NGM_OK;
}

ngm_status tree_insert(Tree *tree, int parent, int *added)
{
    ngm_status status = tree_add(tree, NO_NODE, added);
    if (status != NGM_OK)
        return status;
    Node *above = &tree->nodes[parent], *node = &tree->nodes[*added];
    node->parent = parent;
    node->child = above->child;
    node->last_child = above->last_child;
    node->offset = above->offset;
    above->child = above->last_child = *added;
    for (int child = node->child; child != NO_NODE; child = tree->nodes[child].sibling)
        tree->nodes[child].parent = *added;
    return NGM_OK;
}

void tree_cut(Tree *tree, int node)
{
    Node *above = &tree->nodes[tree->nodes[node].parent];
    int before = NO_NODE, *link = &above->child;
    for (; *link != node; link = &tree->nodes[before].sibling)
        before = *link;
    *link = tree->nodes[node].sibling;
    if (above->last_child == node)
        above->last_child = before;
}

void tree_make_first(Tree *tree, int node)
{
    Node *above = &tree->nodes[tree->nodes[node].parent];
    if (above->child == node)
        return;
    tree_cut(tree, node);
    tree->nodes[node].sibling = above->child;
    above->child = node;
}

static ngm_status copy_node(const Node *node, Tree *copy, int parent, int *added)
{
    ngm_status status = tree_add(copy, parent, added);
    if (status != NGM_OK)
        return status;
    Node *twin = &copy->nodes[*added];
    twin->side = node->side;
    twin->point = node->point;
    twin->fleeting = node->fleeting;
    if (node->properties.length)
        buffer_add(&twin->properties, buffer_span(&node->properties));
    return twin->properties.failed ? NGM_NO_MEMORY : NGM_OK;
}

ngm_status tree_copy(const Tree *tree, Tree *copy)
{
    *copy = (Tree){.size = tree->size};
    int *twins = calloc((size_t)tree->count, sizeof *twins);
    ngm_status status = twins ? NGM_OK : NGM_NO_MEMORY;
    for (int i = ROOT; i != NO_NODE && status == NGM_OK; i = tree_next(tree, ROOT, i, true)) {
        const Node *node = &tree->nodes[i];
        status = copy_node(node, copy, i == ROOT ? NO_NODE : twins[node->parent], &twins[i]);
    }
    free(twins);
    return status;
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

int tree_start(const Tree *tree)
{
    int start = ROOT;
    for (int node = ROOT; node != NO_NODE; node = tree->nodes[node].child)
        if (node_sets_up(&tree->nodes[node]))
            start = node;
    return start;
}

int tree_header(const Tree *tree, const char *name)
{
    for (int i = ROOT; i != NO_NODE && tree->nodes[i].side == NGM_EMPTY; i = tree->nodes[i].child)
        if (node_get(&tree->nodes[i], name))
            return i;
    return ROOT;
}

const char *tree_get(const Tree *tree, const char *name)
{
    return node_get(&tree->nodes[tree_header(tree, name)], name);
}

Span tree_text(const Tree *tree, const char *name)
{
    const char *value = tree_get(tree, name);
    return span_trim(span_of(value ? value : ""));
}

int tree_move(const Tree *tree, int number)
{
    int node = tree_start(tree);
    while (number-- > 0 && node != NO_NODE)
        node = tree_next_move(tree, node);
    return node;
}
