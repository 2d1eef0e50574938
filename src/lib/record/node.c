/* Walks and edits a record's tree for the caller, in place. */
#include "record/record.h"

static bool is_node(const ngm_record *record, int node)
{
    return record && node >= 0 && node < record->tree.count;
}

int ngm_record_node_count(const ngm_record *record)
{
    return record->tree.count;
}

int ngm_node_link(const ngm_record *record, int node, ngm_link link)
{
    if (!is_node(record, node))
        return NO_NODE;
    const Node *at = &record->tree.nodes[node];
    return link == NGM_PARENT         ? at->parent
           : link == NGM_FIRST_CHILD  ? at->child
           : link == NGM_NEXT_SIBLING ? at->sibling
                                      : NO_NODE;
}

ngm_stone ngm_node_move(const ngm_record *record, int node, ngm_point *point)
{
    if (!is_node(record, node))
        return NGM_EMPTY;
    const Node *at = &record->tree.nodes[node];
    if (point && at->side != NGM_EMPTY)
        *point = node_point(at);
    return at->side;
}

int ngm_node_get(const ngm_record *record, int node, const char *name, const char **values,
                 int capacity)
{
    if (!is_node(record, node))
        return 0;
    int count = 0;
    bool is_wanted = false;
    for (Property property = node_properties(&record->tree, node); property_next(&property);) {
        if (!property.continues)
            is_wanted = !name || strcmp(property.name, name) == 0;
        if (is_wanted && count < capacity)
            values[count] = property.value;
        count += is_wanted;
    }
    return count;
}

ngm_status ngm_node_game(const ngm_record *record, int node, ngm_game **game,
                         char message[NGM_MESSAGE_SIZE])
{
    if (!is_node(record, node) || !game || !message)
        return NGM_BAD_ARGUMENT;
    Replay replay = replay_line(&record->tree, node, ngm_game_rule(record->game));
    message[0] = '\0';
    if (replay.status == NGM_OK) {
        *game = replay.game;
        return NGM_OK;
    }
    if (!replay.game) {
        text_copy(message, NGM_MESSAGE_SIZE, ngm_status_text(replay.status));
        return replay.status;
    }
    replay_word_fault(&record->tree, &replay, message);
    ngm_game_free(replay.game);
    return NGM_BAD_RECORD;
}

/* An edit may add a node of its own, and one to end the main line before an illegal move. */
static ngm_status begin_edit(ngm_record *record, int node, size_t bytes)
{
    return is_node(record, node) ? record_reserve(&record->tree, 2, bytes) : NGM_BAD_ARGUMENT;
}

static ngm_status end_edit(ngm_record *record)
{
    return record_end_edit(record, ngm_game_rule(record->game));
}

ngm_status ngm_node_play(ngm_record *record, int node, ngm_point point, int *reached)
{
    ngm_game *game = NULL;
    ngm_status status =
        ngm_node_game(record, node, reached ? &game : NULL, (char[NGM_MESSAGE_SIZE]){0});
    if (status != NGM_OK)
        return status;
    ngm_stone side = ngm_game_turn(game);
    int found = record_find_move(&record->tree, node, side, point);
    if (found == NO_NODE && (status = ngm_game_check(game, point)) == NGM_OK &&
        (status = begin_edit(record, node, 0)) == NGM_OK) {
        found = record_follow(&record->tree, node, side, point);
        status = end_edit(record);
    }
    if (status == NGM_OK)
        *reached = found;
    ngm_game_free(game);
    return status;
}

/* A line that was illegal further on may stay so, but must not break any sooner. */
ngm_status ngm_node_correct(ngm_record *record, int node, ngm_point point,
                            char message[NGM_MESSAGE_SIZE])
{
    if (ngm_node_move(record, node, NULL) == NGM_EMPTY || !message)
        return NGM_BAD_ARGUMENT;
    message[0] = '\0';
    ngm_status status = begin_edit(record, node, 0);
    if (status != NGM_OK)
        return status;
    Tree *tree = &record->tree;
    Node old = tree->nodes[node];
    ngm_rule rule = ngm_game_rule(record->game);
    Replay before = replay_line(tree, tree_end_below(tree, node), rule);
    node_set_move(&tree->nodes[node], old.side, point);
    Replay after = replay_line(tree, tree_end_below(tree, node), rule);
    if (!before.game || !after.game) {
        status = NGM_NO_MEMORY;
    } else if (ngm_game_move_count(after.game) < ngm_game_move_count(before.game)) {
        replay_word_fault(tree, &after, message);
        status = NGM_BAD_RECORD;
    }
    ngm_game_free(before.game);
    ngm_game_free(after.game);
    if (status != NGM_OK)
        tree->nodes[node] = old;
    return status == NGM_OK ? end_edit(record) : status;
}

ngm_status ngm_node_set_up(ngm_record *record, int node, const ngm_game *position, int *added)
{
    enum { MOST_BYTES = 16 * NGM_MAX_POINTS };
    ngm_game *game = NULL;
    if (!position || !added)
        return NGM_BAD_ARGUMENT;
    ngm_status status = ngm_node_game(record, node, &game, (char[NGM_MESSAGE_SIZE]){0});
    if (status != NGM_OK)
        return status;
    Tree *tree = &record->tree;
    Start from = start_from_position(game), to = start_from_position(position);
    ngm_game_free(game);
    if (ngm_game_size(position) != tree->size || to.counts[NGM_BLOCKED])
        return NGM_BAD_ARGUMENT;
    if ((status = begin_edit(record, node, MOST_BYTES)) != NGM_OK)
        return status;
    *added = tree_add(tree, node);
    start_write(tree, *added, &from, &to);
    if (!node_sets_up(tree, *added)) { /* only the turn changes, but a game must still start anew */
        node_set(tree, *added, "AE", "");
        node_set_turn(tree, *added, to.turn);
    }
    return end_edit(record);
}

ngm_status ngm_node_end_line(ngm_record *record, int node)
{
    ngm_status status = begin_edit(record, node, 0);
    if (status != NGM_OK || is_stop(&record->tree, record->tree.nodes[node].child))
        return status;
    tree_add_stop(&record->tree, node);
    return end_edit(record);
}

ngm_status ngm_node_delete(ngm_record *record, int node)
{
    ngm_status status = node == ROOT ? NGM_BAD_ARGUMENT : begin_edit(record, node, 0);
    if (status != NGM_OK)
        return status;
    tree_cut(&record->tree, node);
    return end_edit(record);
}

static bool is_sibling(const ngm_record *record, int node, int other)
{
    const Node *nodes = record->tree.nodes;
    return is_node(record, other) && other != node && !nodes[other].is_cut &&
           nodes[other].parent == nodes[node].parent;
}

ngm_status ngm_node_place(ngm_record *record, int node, int elder)
{
    ngm_status status = node == ROOT ? NGM_BAD_ARGUMENT : begin_edit(record, node, 0);
    if (status != NGM_OK)
        return status;
    Tree *tree = &record->tree;
    if (elder != NO_NODE && !is_sibling(record, node, elder))
        return NGM_BAD_ARGUMENT;
    tree_place(tree, node, elder);
    if (elder == NO_NODE && is_stop(tree, tree->nodes[node].sibling)) /* it ends no line now */
        tree_cut(tree, tree->nodes[node].sibling);
    return end_edit(record);
}
