#include "record/replay.h"

#include "record/formats/sgf.h"

void start_put(Start *start, ngm_point point, ngm_stone stone)
{
    start->counts[start->stones[point.x][point.y]]--;
    start->counts[stone]++;
    start->stones[point.x][point.y] = stone;
}

/* A line is walked upwards, so the first node to name a point settles it. */
typedef struct Placing {
    Start start;
    int node;
    int settled_by[NGM_MAX_SIZE][NGM_MAX_SIZE]; /* a node plus one */
} Placing;

static void settle(Placing *placing, ngm_point point, ngm_stone stone)
{
    int *by = &placing->settled_by[point.x][point.y];
    if (*by && *by != placing->node + 1)
        return;
    *by = placing->node + 1;
    start_put(&placing->start, point, stone);
}

static void set_up(Placing *placing, const Tree *tree)
{
    const Node *node = &tree->nodes[placing->node];
    ngm_point points[NGM_MAX_POINTS];
    ngm_stone stone;
    if (node->side != NGM_EMPTY && is_within(tree->size, node_point(node)))
        settle(placing, node_point(node), node->side);
    for (Property property = node_properties(tree, placing->node); property_next(&property);)
        if (sgf_set_up_stone(property.name, &stone))
            for (int i = sgf_points(property.value, tree->size, points); i-- > 0;)
                settle(placing, points[i], stone);
}

/* The first move says who starts; failing that PL does, and failing that the stones. */
static ngm_stone first_to_move(const Tree *tree, int node, const Start *start)
{
    const char *named = tree_get(tree, "PL");
    for (int top = node; node != NO_NODE; node = tree->nodes[node].child) {
        if (node != top && node_sets_up(tree, node))
            break;
        if (tree->nodes[node].side != NGM_EMPTY)
            return tree->nodes[node].side;
        if (node_get(tree, node, "PL"))
            named = node_get(tree, node, "PL");
    }
    if (named && *named)
        return to_lower(*named) == 'w' || *named == '2' ? NGM_WHITE : NGM_BLACK;
    return start->counts[NGM_BLACK] > start->counts[NGM_WHITE] ? NGM_WHITE : NGM_BLACK;
}

/* The stones after `node`, for a line that goes on through `next`. */
static Start start_at(const Tree *tree, int node, int next)
{
    Placing placing = {.node = node};
    for (; placing.node != NO_NODE; placing.node = tree->nodes[placing.node].parent)
        set_up(&placing, tree);
    placing.start.turn = first_to_move(tree, next, &placing.start);
    return placing.start;
}

Start start_of_tree(const Tree *tree)
{
    int node = tree_start(tree);
    return start_at(tree, node, node);
}

Start start_from_position(const ngm_game *game)
{
    Start start = {.turn = ngm_game_turn(game)};
    for (int x = 0; x < ngm_game_size(game); x++)
        for (int y = 0; y < ngm_game_size(game); y++)
            start_put(&start, (ngm_point){x, y}, ngm_game_stone(game, (ngm_point){x, y}));
    return start;
}

void node_set_turn(Tree *tree, int node, ngm_stone turn)
{
    node_set(tree, node, "PL", turn == NGM_BLACK ? "B" : "W");
}

static void add_stones(Tree *tree, int node, const char *name, const Start *from, const Start *to,
                       ngm_stone stone)
{
    for (int x = 0; x < tree->size; x++)
        for (int y = 0; y < tree->size; y++)
            if (to->stones[x][y] == stone && from->stones[x][y] != stone) {
                node_add(tree, node, name,
                         span_of(sgf_point_name((ngm_point){x, y}, tree->size, (char[3]){0})));
                name = "";
            }
}

void start_write(Tree *tree, int node, const Start *from, const Start *to)
{
    add_stones(tree, node, "AB", from, to, NGM_BLACK);
    add_stones(tree, node, "AW", from, to, NGM_WHITE);
    add_stones(tree, node, "AE", from, to, NGM_EMPTY);
    if (node_sets_up(tree, node))
        node_set_turn(tree, node, to->turn);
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

static ngm_status play(ngm_game *game, const Node *node, bool is_last)
{
    if (node->side != ngm_game_turn(game) && ngm_game_outcome(game) == NGM_PLAYING)
        return NGM_BAD_RECORD;
    ngm_point point = node_point(node);
    bool may_go_on = ngm_game_outcome(game) == NGM_DRAW; /* after two passes */
    return is_last || may_go_on ? ngm_game_play_recorded(game, point) : ngm_game_play(game, point);
}

/* The moves of a line, numbered backwards. Of one too long to be legal, the first are kept. */
enum { LONGEST_LINE = NGM_MAX_MOVES + 1 };
typedef struct MoveNodes {
    int moves[LONGEST_LINE];
    int count;
} MoveNodes;

static int move_of(const MoveNodes *line, int index)
{
    return line->moves[(line->count - 1 - index) % LONGEST_LINE];
}

static int first_garbled(const Tree *tree, int node)
{
    int first = NO_NODE;
    for (; node != NO_NODE; node = tree->nodes[node].parent)
        if (tree->nodes[node].is_garbled)
            first = node;
    return first;
}

static Replay replay_sound_line(const Tree *tree, int node, ngm_rule rule)
{
    MoveNodes line = {0};
    int top = tree_start_above(tree, node);
    for (; node != top; node = tree->nodes[node].parent)
        if (tree->nodes[node].side != NGM_EMPTY)
            line.moves[line.count++ % LONGEST_LINE] = node;
    Start start = start_at(tree, top, line.count ? move_of(&line, 0) : top);
    Replay replay = {.node = top};
    replay.status = ngm_game_new(rule, tree->size, &replay.game);
    if (replay.status == NGM_OK)
        replay.status = place_stones(replay.game, &start);
    for (int i = 0; i < line.count && replay.status == NGM_OK; i++) {
        replay.node = move_of(&line, i);
        replay.point = node_point(&tree->nodes[replay.node]);
        replay.status = play(replay.game, &tree->nodes[replay.node], i + 1 == line.count);
    }
    return replay;
}

Replay replay_line(const Tree *tree, int node, ngm_rule rule)
{
    int garbled = first_garbled(tree, node);
    Replay replay =
        replay_sound_line(tree, garbled == NO_NODE ? node : tree->nodes[garbled].parent, rule);
    if (garbled != NO_NODE && replay.status == NGM_OK) {
        replay.status = NGM_BAD_POINT;
        replay.node = garbled;
    }
    return replay;
}

Replay replay_legal_part(Tree *tree, ngm_rule rule)
{
    Replay replay = replay_line(tree, tree_end(tree), rule);
    while (replay.status != NGM_OK && replay.game) {
        ngm_game_free(replay.game);
        tree_add_stop(tree, tree->nodes[replay.node].parent);
        if (tree->fault)
            return (Replay){.status = tree_take_fault(tree)};
        replay = replay_line(tree, tree_end(tree), rule);
    }
    return replay;
}

void replay_word_fault(const Tree *tree, const Replay *replay, char text[NGM_MESSAGE_SIZE])
{
    const char *name = NAME_OF_POINT(replay->point);
    text_format(text, NGM_MESSAGE_SIZE, tree_tr(tree, "move %d: "),
                ngm_game_move_count(replay->game) + 1);
    Property garbled;
    if (replay->status == NGM_BAD_POINT && sgf_find_garbled(tree, replay->node, &garbled))
        text_append(text, NGM_MESSAGE_SIZE,
                    tree_tr(tree, "%s[%s] is not a point of the %dx%d board"), garbled.name,
                    QUOTED(span_of(garbled.value)), tree->size, tree->size);
    else if (replay->status == NGM_TAKEN)
        text_append(text, NGM_MESSAGE_SIZE, tree_tr(tree, "%s is taken"), name);
    else if (replay->status == NGM_OFF_BOARD)
        text_append(text, NGM_MESSAGE_SIZE, tree_tr(tree, "%s is off the board, which is %dx%d"),
                    name, tree->size, tree->size);
    else if (replay->status == NGM_GAME_OVER)
        text_append(text, NGM_MESSAGE_SIZE,
                    tree_tr(tree, "%s comes after the game is over under %s"), name,
                    tree_tr(tree, ngm_rule_name(ngm_game_rule(replay->game))));
    else if (replay->status == NGM_BAD_RECORD)
        text_append(text, NGM_MESSAGE_SIZE, tree_tr(tree, "%s is out of turn: %s is to move"), name,
                    tree_tr_side(tree, ngm_game_turn(replay->game)));
    else if (replay->status == NGM_TOO_LARGE)
        text_append(text, NGM_MESSAGE_SIZE, "%s", tree_tr(tree, "the game has too many moves"));
    else
        text_append(text, NGM_MESSAGE_SIZE, tree_tr(tree, "%s is forbidden: %s"), name,
                    tree_tr(tree, ngm_status_text(replay->status)));
}
