/* Changes to the lines of a record. Each works on a copy, so that a failure changes nothing. */
#include "record/record.h"
#include "record/replay.h"
#include "record/rule.h"
#include "record/sgf.h"

#include <stdlib.h>
#include <string.h>

/* The move that follows `from`, perhaps after nodes that hold only text. */
static int find_move(const Tree *tree, int from, ngm_stone side, ngm_point point)
{
    for (int i = tree_next(tree, from, from, true); i != NO_NODE;) {
        const Node *node = &tree->nodes[i];
        if (node->side == side && same_point(node->point, point))
            return i;
        i = tree_next(tree, from, i, node->side == NGM_EMPTY && !node_sets_up(node));
    }
    return NO_NODE;
}

/* Text after a move stays with that move. */
static int after_text(const Tree *tree, int node)
{
    for (const Node *at = &tree->nodes[node]; at->child != NO_NODE; at = &tree->nodes[node]) {
        const Node *child = &tree->nodes[at->child];
        if (child->sibling != NO_NODE || child->side != NGM_EMPTY || node_sets_up(child))
            break;
        node = at->child;
    }
    return node;
}

/* Moves `*node` on to the given move, which is added as the last variation if it is new. */
static ngm_status follow(Tree *tree, int *node, ngm_stone side, ngm_point point, bool fleeting)
{
    int found = find_move(tree, *node, side, point);
    if (found == NO_NODE) {
        ngm_status status = tree_add(tree, after_text(tree, *node), &found);
        if (status != NGM_OK)
            return status;
        tree->nodes[found].side = side;
        tree->nodes[found].point = point;
        tree->nodes[found].fleeting = fleeting;
    }
    *node = found;
    return NGM_OK;
}

/* A line that holds nothing but moves that were played here and taken back. */
static bool is_disposable(const Tree *tree, int line)
{
    for (; line != NO_NODE; line = tree->nodes[line].child) {
        const Node *node = &tree->nodes[line];
        if (node->properties.length || node->child != node->last_child ||
            (node->side != NGM_EMPTY && !node->fleeting))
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
        tree_make_first(tree, node);
    }
}

static bool goes_on(const Tree *tree, int node)
{
    while ((node = tree->nodes[node].child) != NO_NODE)
        if (tree->nodes[node].side != NGM_EMPTY || node_sets_up(&tree->nodes[node]))
            return true;
    return false;
}

/* In SGF the main line runs on while it can, so an empty first variation has to stop it. */
static ngm_status end_main_line(Tree *tree, int node)
{
    node = after_text(tree, node);
    if (goes_on(tree, node) && is_disposable(tree, tree->nodes[node].child))
        tree_cut(tree, tree->nodes[node].child);
    if (!goes_on(tree, node))
        return NGM_OK;
    int stop;
    ngm_status status = tree_add(tree, node, &stop);
    if (status == NGM_OK)
        tree_make_first(tree, stop);
    return status;
}

static ngm_status set_main_line(Tree *tree, const ngm_game *game, ngm_stone side)
{
    int node = tree_start(tree);
    for (int i = 0; i < ngm_game_move_count(game); i++, side = other_side(side)) {
        int from = node;
        ngm_status status = follow(tree, &node, side, ngm_game_move(game, i), true);
        if (status != NGM_OK)
            return status;
        make_main(tree, from, node);
    }
    return end_main_line(tree, node);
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

static bool set_result(Tree *tree, ngm_outcome outcome)
{
    static const char *const results[] = {
        [NGM_BLACK_WINS] = "B+", [NGM_WHITE_WINS] = "W+", [NGM_DRAW] = "0"};
    Node *node = &tree->nodes[tree_header(tree, "RE")];
    if (outcome != NGM_PLAYING)
        return node_set(node, "RE", results[outcome]);
    node_remove(node, "RE");
    return true;
}

/* With no move left to show who starts, PL has to. */
static bool keep_turn(Tree *tree, ngm_stone turn)
{
    Start start;
    start_of_tree(tree, &start);
    if (start.turn == turn)
        return true;
    int first = tree_start(tree);
    for (int node = first; node != NO_NODE; node = tree->nodes[node].child)
        node_remove(&tree->nodes[node], "PL");
    return node_set(&tree->nodes[first], "PL", turn == NGM_BLACK ? "B" : "W");
}

static ngm_status write_game(Tree *tree, const ngm_game *game, ngm_stone turn, bool is_changed)
{
    ngm_status status = set_main_line(tree, game, turn);
    if (status != NGM_OK)
        return status;
    bool ok = rule_store(tree, ngm_game_rule(game)) && keep_turn(tree, turn) &&
              (!is_changed || set_result(tree, ngm_game_outcome(game)));
    return ok ? NGM_OK : NGM_NO_MEMORY;
}

/* Keeps `tree` in the record if all went well, and frees whichever tree is left over. */
static ngm_status commit(ngm_record *record, Tree *tree, ngm_status status)
{
    if (status == NGM_OK) {
        Tree old = record->tree;
        record->tree = *tree;
        *tree = old;
    }
    tree_free(tree);
    return status;
}

static ngm_status check_start(const Tree *tree, const ngm_game *game, ngm_stone *turn)
{
    Start recorded, played;
    ngm_status status = start_of_game(game, &played);
    if (status != NGM_OK)
        return status;
    start_of_tree(tree, &recorded);
    *turn = played.turn;
    bool same_stones = memcmp(recorded.stones, played.stones, sizeof played.stones) == 0;
    return same_stones && tree->size == ngm_game_size(game) ? NGM_OK : NGM_BAD_ARGUMENT;
}

ngm_status ngm_record_update(ngm_record *record, const ngm_game *game)
{
    if (!record || !game)
        return NGM_BAD_ARGUMENT;
    Tree tree = {0};
    ngm_game *copy = NULL;
    ngm_stone turn = NGM_BLACK;
    ngm_status status = check_start(&record->tree, game, &turn);
    if (status == NGM_OK)
        status = ngm_game_copy(game, &copy);
    if (status == NGM_OK)
        status = tree_copy(&record->tree, &tree);
    if (status == NGM_OK)
        status = write_game(&tree, game, turn, !record->game || !same_game(record->game, game));
    ngm_game_free(status == NGM_OK ? record->game : copy);
    if (status == NGM_OK)
        record->game = copy;
    return commit(record, &tree, status);
}

static void add_stones(Node *root, const Start *start, int size, ngm_stone side)
{
    const char *name = side == NGM_BLACK ? "AB" : "AW";
    for (int x = 0; x < size; x++)
        for (int y = 0; y < size; y++)
            if (start->stones[x][y] == side) {
                node_add(root, name,
                         span_of(sgf_point_name((ngm_point){x, y}, size, (char[3]){0})));
                name = "";
            }
}

static ngm_status add_root(Tree *tree, const ngm_game *game)
{
    Start start;
    ngm_status status = start_of_game(game, &start);
    if (status == NGM_OK)
        status = tree_add(tree, NO_NODE, &(int){0});
    if (status != NGM_OK)
        return status;
    Node *root = &tree->nodes[ROOT];
    tree->size = ngm_game_size(game);
    node_add(root, "AP", span_of("ngomoku:" NGM_VERSION));
    add_stones(root, &start, tree->size, NGM_BLACK);
    add_stones(root, &start, tree->size, NGM_WHITE);
    if (node_sets_up(root))
        node_add(root, "PL", span_of(start.turn == NGM_BLACK ? "B" : "W"));
    return root->properties.failed ? NGM_NO_MEMORY : NGM_OK;
}

ngm_status ngm_record_new(const ngm_game *game, ngm_record **record)
{
    if (!game || !record)
        return NGM_BAD_ARGUMENT;
    ngm_record *made = calloc(1, sizeof *made);
    if (!made)
        return NGM_NO_MEMORY;
    made->game_count = 1;
    ngm_status status = add_root(&made->tree, game);
    if (status == NGM_OK)
        status = ngm_record_update(made, game);
    if (status == NGM_OK)
        *record = made;
    else
        ngm_record_free(made);
    return status;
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

static ngm_status add_line(Tree *tree, int move, const ngm_point *points, int count,
                           const char *comment)
{
    int node = tree_move(tree, move - 1);
    ngm_stone side = tree->nodes[tree_move(tree, move)].side;
    for (int i = 0; i < count; i++, side = other_side(side)) {
        ngm_status status = follow(tree, &node, side, points[i], false);
        if (status != NGM_OK)
            return status;
        if (i == 0 && comment && !node_add_comment(&tree->nodes[node], comment))
            return NGM_NO_MEMORY;
    }
    return NGM_OK;
}

ngm_status record_add_variation(ngm_record *record, int move, const ngm_point *points, int count,
                                const char *comment)
{
    if (!record || !points || count < 1 || move < 1 || move > ngm_game_move_count(record->game))
        return NGM_BAD_ARGUMENT;
    Tree tree = {0};
    ngm_status status = check_line(record->game, move, points, count);
    if (status == NGM_OK)
        status = tree_copy(&record->tree, &tree);
    if (status == NGM_OK)
        status = add_line(&tree, move, points, count, comment);
    if (status == NGM_OK) /* a line that follows the game to its end must not lengthen it */
        status = end_main_line(&tree, tree_move(&tree, ngm_game_move_count(record->game)));
    return commit(record, &tree, status);
}
