#include "record/replay.h"

#include "record/sgf.h"
#include "rules/game.h"

static void put(Start *start, int x, int y, ngm_stone stone)
{
    start->counts[start->stones[x][y]]--;
    start->counts[stone]++;
    start->stones[x][y] = stone;
}

static void set_up(Start *start, const Node *node, int size)
{
    if (node->side != NGM_EMPTY && !is_pass(node->point))
        put(start, node->point.x, node->point.y, node->side);
    for (Property property = {0}; node_next_property(node, &property);) {
        ngm_stone stone;
        Rectangle area;
        if (!sgf_set_up_stone(property.name, &stone) || !sgf_rectangle(property.value, size, &area))
            continue;
        for (int x = area.low.x; x <= area.high.x; x++)
            for (int y = area.low.y; y <= area.high.y; y++)
                put(start, x, y, stone);
    }
}

/* The first move says who starts; failing that PL does, and failing that the stones. */
static ngm_stone first_to_move(const Tree *tree, int node, const Start *start)
{
    int first = tree_next_move(tree, node);
    if (first != NO_NODE)
        return tree->nodes[first].side;
    const char *named = tree_get(tree, "PL");
    for (; node != NO_NODE; node = tree->nodes[node].child)
        if (node_get(&tree->nodes[node], "PL"))
            named = node_get(&tree->nodes[node], "PL");
    if (named && *named)
        return to_lower(*named) == 'w' || *named == '2' ? NGM_WHITE : NGM_BLACK;
    return start->counts[NGM_BLACK] > start->counts[NGM_WHITE] ? NGM_WHITE : NGM_BLACK;
}

void start_of_tree(const Tree *tree, Start *start)
{
    *start = (Start){.turn = NGM_BLACK};
    int last = tree_start(tree);
    for (int node = ROOT; node != tree->nodes[last].child; node = tree->nodes[node].child)
        set_up(start, &tree->nodes[node], tree->size);
    start->turn = first_to_move(tree, last, start);
}

ngm_status start_of_game(const ngm_game *game, Start *start)
{
    ngm_game *copy;
    ngm_status status = ngm_game_copy(game, &copy);
    if (status != NGM_OK)
        return status;
    while (ngm_game_undo(copy) == NGM_OK)
        continue;
    *start = (Start){.turn = ngm_game_turn(copy)};
    for (int x = 0; x < ngm_game_size(copy); x++)
        for (int y = 0; y < ngm_game_size(copy); y++)
            put(start, x, y, ngm_game_stone(copy, (ngm_point){x, y}));
    ngm_game_free(copy);
    return NGM_OK;
}

static ngm_status place_stones(ngm_game *game, const Start *start)
{
    ngm_status status = ngm_game_set_turn(game, start->turn);
    for (int x = 0; x < ngm_game_size(game); x++)
        for (int y = 0; y < ngm_game_size(game) && status == NGM_OK; y++)
            if (start->stones[x][y] != NGM_EMPTY)
                status = ngm_game_set_stone(game, (ngm_point){x, y}, start->stones[x][y]);
    return status;
}

/* Only the last move may be a foul: it loses the game. */
static ngm_status play(ngm_game *game, const Node *node, bool is_last)
{
    if (node->side != ngm_game_turn(game) && ngm_game_outcome(game) == NGM_PLAYING)
        return NGM_BAD_RECORD;
    return is_last ? game_play_recorded(game, node->point) : ngm_game_play(game, node->point);
}

Replay replay_tree(const Tree *tree, const Start *start, ngm_rule rule)
{
    Replay replay = {0};
    replay.status = ngm_game_new(rule, tree->size, &replay.game);
    if (replay.status == NGM_OK)
        replay.status = place_stones(replay.game, start);
    int node = tree_next_move(tree, tree_start(tree));
    while (node != NO_NODE && replay.status == NGM_OK) {
        int next = tree_next_move(tree, node);
        replay.point = tree->nodes[node].point;
        replay.status = play(replay.game, &tree->nodes[node], next == NO_NODE);
        node = next;
    }
    return replay;
}
