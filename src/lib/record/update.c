/* Makes a record's main line follow a game. Room is made first, so a failure changes nothing. */
#include "record/record.h"
#include "record/rule.h"

static bool holds_only_text(const Tree *tree, int node)
{
    const Node *at = &tree->nodes[node];
    return at->side == NGM_EMPTY && !at->is_garbled && !node_sets_up(tree, node);
}

int record_find_move(const Tree *tree, int from, ngm_stone side, ngm_point point)
{
    for (int i = tree_next(tree, from, from, true); i != NO_NODE;) {
        const Node *node = &tree->nodes[i];
        if (node->side == side && same_point(node_point(node), point))
            return i;
        i = tree_next(tree, from, i, holds_only_text(tree, i));
    }
    return NO_NODE;
}

/* Text after a move stays with that move. An empty node there ends the line. */
static int after_text(const Tree *tree, int node)
{
    for (int child; (child = tree->nodes[node].child) != NO_NODE; node = child)
        if (tree->nodes[child].sibling != NO_NODE || !holds_only_text(tree, child) ||
            is_stop(tree, child))
            break;
    return node;
}

int record_follow(Tree *tree, int from, ngm_stone side, ngm_point point)
{
    int found = record_find_move(tree, from, side, point);
    return found != NO_NODE ? found : tree_add_move(tree, after_text(tree, from), side, point);
}

/* A block of properties moves to the end of the text each time that it is set. */
ngm_status record_reserve(Tree *tree, int nodes, size_t bytes)
{
    enum { MOST_SETS = 8, SHORT_VALUES = 256 };
    size_t line = SHORT_VALUES;
    for (int node = ROOT; node != NO_NODE; node = tree->nodes[node].child)
        line += node_text_size(tree, node);
    return tree_reserve(tree, nodes, bytes + MOST_SETS * line);
}

/* A line that holds nothing but moves that were played here and taken back. */
static bool is_disposable(const Tree *tree, int top)
{
    for (int line = top; line != NO_NODE; line = tree->nodes[line].child) {
        const Node *node = &tree->nodes[line];
        if (node->text || (line != top && node->sibling != NO_NODE) ||
            (node->side != NGM_EMPTY && !node->is_played_here))
            return false;
    }
    return true;
}

static void make_main(Tree *tree, int from, int node)
{
    for (; node != from; node = tree->nodes[node].parent) {
        int old = tree->nodes[tree->nodes[node].parent].child;
        if (old != node && is_disposable(tree, old))
            tree_cut(tree, old);
        tree_place(tree, node, NO_NODE);
    }
}

static bool goes_on(const Tree *tree, int node)
{
    while ((node = tree->nodes[node].child) != NO_NODE)
        if (!holds_only_text(tree, node))
            return true;
    return false;
}

static void end_main_line(Tree *tree, int node)
{
    node = after_text(tree, node);
    if (goes_on(tree, node) && is_disposable(tree, tree->nodes[node].child))
        tree_cut(tree, tree->nodes[node].child);
    if (goes_on(tree, node))
        tree_add_stop(tree, node);
}

static void set_main_line(Tree *tree, const ngm_game *game, ngm_stone side)
{
    int node = tree_start(tree);
    for (int i = 0; i < ngm_game_move_count(game); i++, side = other_side(side)) {
        int from = node, first_new = tree->count;
        node = record_follow(tree, from, side, ngm_game_move(game, i));
        tree->nodes[node].is_played_here |= node == first_new;
        make_main(tree, from, node);
    }
    end_main_line(tree, node);
}

static bool same_game(const ngm_game *a, const ngm_game *b)
{
    if (ngm_game_move_count(a) != ngm_game_move_count(b) ||
        ngm_game_outcome(a) != ngm_game_outcome(b))
        return false;
    for (int i = 0; i < ngm_game_move_count(a); i++)
        if (!same_point(ngm_game_move(a, i), ngm_game_move(b, i)))
            return false;
    return true;
}

static const char *result_of(const ngm_game *game)
{
    static const char *const results[] = {
        [NGM_BLACK_WINS] = "B+", [NGM_WHITE_WINS] = "W+", [NGM_DRAW] = "0"};
    return results[ngm_game_outcome(game)];
}

/* A result that the board does not show, such as W+R, waits at the end of its line in NGRE. */
static void put_result_aside(Tree *tree, const ngm_game *old)
{
    const char *result = tree_get(tree, "RE"), *shown = result_of(old);
    int end = tree_move(tree, ngm_game_move_count(old));
    if (result && !(shown && strcmp(result, shown) == 0) && !tree->nodes[end].is_played_here)
        node_set(tree, end, "NGRE", result);
}

static void set_result(Tree *tree, const ngm_game *game)
{
    int header = tree_header(tree, "RE"), end = tree_move(tree, ngm_game_move_count(game));
    const char *result = node_get(tree, end, "NGRE");
    if (!result)
        result = result_of(game);
    node_set_list(tree, header, "RE", &result, result != NULL);
    node_remove(tree, end, "NGRE");
}

/* With no move left to show who starts, PL has to. */
static void keep_turn(Tree *tree, ngm_stone turn)
{
    if (start_of_tree(tree).turn == turn)
        return;
    int first = tree_start(tree);
    for (int node = first; node != NO_NODE; node = tree->nodes[node].child)
        node_remove(tree, node, "PL");
    node_set_turn(tree, first, turn);
}

static ngm_status start_of_game(const ngm_game *game, Start *start)
{
    ngm_game *copy;
    ngm_status status = ngm_game_copy(game, &copy);
    if (status != NGM_OK)
        return status;
    while (ngm_game_undo(copy) == NGM_OK)
        continue;
    *start = start_from_position(copy);
    ngm_game_free(copy);
    return NGM_OK;
}

static ngm_status write_game(ngm_record *record, const ngm_game *game, ngm_stone turn)
{
    Tree *tree = &record->tree;
    ngm_game *copy = NULL;
    ngm_status status = record_reserve(tree, ngm_game_move_count(game) + 1, 0);
    if (status != NGM_OK || (status = ngm_game_copy(game, &copy)) != NGM_OK)
        return status;
    bool is_changed = !record->game || !same_game(record->game, game);
    if (is_changed && record->game)
        put_result_aside(tree, record->game);
    set_main_line(tree, game, turn);
    rule_store(tree, ngm_game_rule(game));
    keep_turn(tree, turn);
    if (is_changed)
        set_result(tree, game);
    tree_tidy(tree);
    return record_take_replay(record, (Replay){copy, .status = tree_take_fault(tree)});
}

ngm_status ngm_record_update(ngm_record *record, const ngm_game *game)
{
    Start played;
    ngm_status status = record && game ? start_of_game(game, &played) : NGM_BAD_ARGUMENT;
    if (status != NGM_OK)
        return status;
    Start recorded = start_of_tree(&record->tree);
    if (record->tree.size != ngm_game_size(game) ||
        memcmp(recorded.stones, played.stones, sizeof played.stones) != 0)
        return NGM_BAD_ARGUMENT;
    return write_game(record, game, played.turn);
}

ngm_status ngm_record_new(const ngm_game *game, ngm_record **record)
{
    Start start;
    ngm_status status = game && record ? start_of_game(game, &start) : NGM_BAD_ARGUMENT;
    if (status != NGM_OK)
        return status;
    if (start.counts[NGM_BLOCKED])
        return NGM_BAD_ARGUMENT;
    ngm_record *made = record_create(ngm_game_size(game));
    if (!made)
        return NGM_NO_MEMORY;
    node_set(&made->tree, ROOT, "AP", "ngomoku:" NGM_VERSION);
    start_write(&made->tree, ROOT, &(Start){0}, &start);
    return record_deliver(made, write_game(made, game, start.turn), record);
}

static ngm_status check_line(const ngm_game *game, int move, const ngm_point *points, int count)
{
    ngm_game *trial;
    ngm_status status = ngm_game_copy(game, &trial);
    if (status != NGM_OK)
        return status;
    while (ngm_game_move_count(trial) >= move)
        ngm_game_undo(trial);
    for (int i = 0; i < count && status == NGM_OK; i++)
        status = ngm_game_play(trial, points[i]);
    ngm_game_free(trial);
    return status;
}

ngm_status record_add_variation(ngm_record *record, int move, const ngm_point *points, int count,
                                const char *comment)
{
    if (!record || !points || count < 1 || move < 1 || move > ngm_game_move_count(record->game))
        return NGM_BAD_ARGUMENT;
    Tree *tree = &record->tree;
    ngm_status status = check_line(record->game, move, points, count);
    if (status == NGM_OK)
        status = record_reserve(tree, count + 1, comment ? strlen(comment) : 0);
    if (status != NGM_OK)
        return status;
    int node = tree_move(tree, move - 1);
    ngm_stone side = tree->nodes[tree_move(tree, move)].side;
    for (int i = 0; i < count; i++, side = other_side(side)) {
        node = record_follow(tree, node, side, points[i]);
        if (i == 0 && comment)
            node_add_comment(tree, node, comment);
    }
    /* A line that follows the game to its end must not lengthen it. */
    end_main_line(tree, tree_move(tree, ngm_game_move_count(record->game)));
    return tree_take_fault(tree);
}
