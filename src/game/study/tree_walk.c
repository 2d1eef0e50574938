#include "game/study/tree_walk.h"

#include "base/numbers.h"

#include <stdlib.h>

int elder_of(const ngm_record *record, int node)
{
    int elder = first_child_of(record, parent_of(record, node));
    while (elder != NGM_NO_NODE && next_sibling_of(record, elder) != node)
        elder = next_sibling_of(record, elder);
    return elder;
}

int child_index(const ngm_record *record, int node)
{
    int index = 0, child = first_child_of(record, parent_of(record, node));
    for (; child != node && child != NGM_NO_NODE; child = next_sibling_of(record, child))
        index++;
    return child == node ? index : -1;
}

int depth_of(const ngm_record *record, int node)
{
    int depth = 0;
    while ((node = parent_of(record, node)) != NGM_NO_NODE)
        depth++;
    return depth;
}

int ancestor_of(const ngm_record *record, int node, int steps)
{
    for (; steps > 0 && node != NGM_ROOT; steps--)
        node = parent_of(record, node);
    return node;
}

int child_towards(const ngm_record *record, int node, int below)
{
    while (below != NGM_NO_NODE && parent_of(record, below) != node)
        below = parent_of(record, below);
    return below;
}

int line_end_of(const ngm_record *record, int node)
{
    while (first_child_of(record, node) != NGM_NO_NODE)
        node = first_child_of(record, node);
    return node;
}

bool is_line_stop(const ngm_record *record, int node)
{
    return node > NGM_ROOT && ngm_node_move(record, node, NULL) == NGM_EMPTY &&
           first_child_of(record, node) == NGM_NO_NODE &&
           ngm_node_get(record, node, NULL, NULL, 0) == 0;
}

int branch_of(const ngm_record *record, int node, int index)
{
    int child = first_child_of(record, node);
    while (child != NGM_NO_NODE && (is_line_stop(record, child) || index-- != 0))
        child = next_sibling_of(record, child);
    return child;
}

static int branches_before(const ngm_record *record, int parent, int end)
{
    int count = 0;
    for (int child = first_child_of(record, parent); child != end && child != NGM_NO_NODE;
         child = next_sibling_of(record, child))
        count += !is_line_stop(record, child);
    return count;
}

int branch_count(const ngm_record *record, int node)
{
    return branches_before(record, node, NGM_NO_NODE);
}

int branch_index(const ngm_record *record, int branch)
{
    return branches_before(record, parent_of(record, branch), branch);
}

char branch_letter(int index)
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz*";
    return letters[smaller(index, (int)sizeof letters - 2)];
}

const char *node_text(const ngm_record *record, int node, const char *name)
{
    const char *value = "";
    ngm_node_get(record, node, name, &value, 1);
    return value;
}

const char **node_property(const ngm_record *record, int node, const char *name, int spare,
                           int *count)
{
    *count = 1 + ngm_node_get(record, node, name, NULL, 0);
    const char **words = calloc((size_t)*count + (size_t)spare, sizeof *words);
    if (words) {
        words[0] = name;
        ngm_node_get(record, node, name, words + 1, *count - 1);
    }
    return words;
}

bool node_is_set_up(const ngm_record *record, int node)
{
    return ngm_node_get(record, node, "AB", NULL, 0) || ngm_node_get(record, node, "AW", NULL, 0) ||
           ngm_node_get(record, node, "AE", NULL, 0);
}

ngm_game *node_game(const ngm_record *record, int node)
{
    ngm_game *game = NULL;
    ngm_node_game(record, node, &game, (char[NGM_MESSAGE_SIZE]){0});
    return game;
}

bool node_is_illegal(const ngm_record *record, int node)
{
    ngm_game *game = NULL;
    ngm_status status = ngm_node_game(record, node, &game, (char[NGM_MESSAGE_SIZE]){0});
    ngm_game_free(game);
    return status == NGM_BAD_RECORD;
}

bool node_is_deleted(const ngm_record *record, int node)
{
    while (node != NGM_ROOT && child_index(record, node) >= 0)
        node = parent_of(record, node);
    return node != NGM_ROOT;
}
