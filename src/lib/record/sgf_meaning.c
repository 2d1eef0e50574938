/* What the properties of a parsed SGF tree say. */
#include "record/sgf.h"

#include <string.h>

char *sgf_point_name(ngm_point point, int size, char name[3])
{
    name[0] = (char)(is_pass(point) ? 0 : 'a' + point.x);
    name[1] = (char)('a' + size - 1 - point.y);
    name[2] = '\0';
    return name;
}

/* No board of ours is wide enough to need capitals, so they mean what small letters do. */
static bool take_point(Span *text, int size, ngm_point *point)
{
    span_skip_blanks(text);
    char column = to_lower(span_next(text));
    char row = to_lower(span_next(text));
    span_skip_blanks(text);
    *point = (ngm_point){column - 'a', size - 1 - (row - 'a')};
    return is_letter(column) && is_letter(row);
}

static bool is_on_board(ngm_point point, int size)
{
    return point.x < size && point.y >= 0;
}

static ngm_point corner(ngm_point a, ngm_point b, bool high)
{
    return (ngm_point){(a.x > b.x) == high ? a.x : b.x, (a.y > b.y) == high ? a.y : b.y};
}

bool sgf_rectangle(const char *value, int size, Rectangle *rectangle)
{
    Span text = span_trim(span_of(value));
    ngm_point a, b;
    *rectangle = (Rectangle){{0, 0}, {-1, -1}};
    if (span_is_empty(text))
        return true;
    if (!take_point(&text, size, &a))
        return false;
    b = a;
    if (span_take(&text, ":") && !take_point(&text, size, &b))
        return false;
    *rectangle = (Rectangle){corner(a, b, false), corner(a, b, true)};
    return span_is_empty(text) && is_on_board(a, size) && is_on_board(b, size);
}

bool sgf_set_up_stone(const char *name, ngm_stone *stone)
{
    if (name[0] != 'A' || !name[1] || name[2] || !strchr("BWE", name[1]))
        return false;
    *stone = name[1] == 'B' ? NGM_BLACK : name[1] == 'W' ? NGM_WHITE : NGM_EMPTY;
    return true;
}

bool sgf_is_header(const char *name)
{
    return !strcmp(name, "FF") || !strcmp(name, "GM") || !strcmp(name, "CA") || !strcmp(name, "SZ");
}

bool sgf_claims_go(const Tree *tree)
{
    return span_is(tree_text(tree, "GM"), "1");
}

static const char *place_of(const Reader *reader, int node)
{
    return reader->text.start + reader->tree.nodes[node].offset;
}

static bool refuse_value(Reader *reader, int node, Property property)
{
    int size = reader->tree.size;
    return reader_fail(reader, place_of(reader, node), "%s[%s] is not a point of the %dx%d board%s",
                       property.name, reader_quote(span_of(property.value), (char[QUOTE_SIZE]){0}),
                       size, size, reader->size_is_assumed ? ", and the file names no size" : "");
}

/* Programs for five in a row write 4, which is right, but also 1 (Go), 5 or nothing. */
static bool check_game(Reader *reader)
{
    Span text = tree_text(&reader->tree, "GM");
    int game = 4;
    span_take_number(&text, &game);
    if (game == 3)
        return reader_refuse_game(reader, "chess");
    if (game == 2 || game > 5)
        return reader_fail(reader, NULL, "GM[%d] is another game than five in a row", game);
    return true;
}

static bool needs_go_board(const Tree *tree)
{
    for (int i = 0; i < tree->count; i++) {
        const char *move = node_get(&tree->nodes[i], "B");
        if (!move)
            move = node_get(&tree->nodes[i], "W");
        if (move && strlen(move) == 2 && strpbrk(move, "pqrs"))
            return true;
    }
    return false;
}

/* For Go, SGF itself says that a missing size is 19. */
static bool assume_size(Reader *reader)
{
    enum { GO_SIZE = 19 };
    if (reader->size_is_assumed && sgf_claims_go(&reader->tree) && needs_go_board(&reader->tree)) {
        reader_assume_size(reader, GO_SIZE);
        reader_notice(reader, "no size is named, so it is taken to be %d", GO_SIZE);
    }
    return true;
}

static bool read_size(Reader *reader)
{
    const Span value = tree_text(&reader->tree, "SZ");
    const char *at = place_of(reader, tree_header(&reader->tree, "SZ"));
    Span text = value;
    if (span_is_empty(text))
        return assume_size(reader);
    int columns = 0;
    bool ok = span_take_number(&text, &columns);
    int rows = columns;
    if (ok && span_take(&text, ":"))
        ok = span_take_number(&text, &rows);
    if (!ok || !span_is_empty(text))
        return reader_fail(reader, at, "SZ[%s] is not a size",
                           reader_quote(value, (char[QUOTE_SIZE]){0}));
    return reader_set_size(reader, at, columns, rows);
}

static bool read_point(const char *value, int size, ngm_point *point)
{
    enum { LARGEST_WITH_TT_PASS = 19 };
    Span text = span_trim(span_of(value));
    *point = (ngm_point){-1, -1};
    if (span_is_empty(text) || span_is(text, "pass") ||
        (size <= LARGEST_WITH_TT_PASS && span_is(text, "tt")))
        return true;
    return take_point(&text, size, point) && span_is_empty(text) && is_on_board(*point, size);
}

/* Puts a move in `*node`, or if that must hold none, in a new node after it. */
static bool place_move(Reader *reader, int *node, ngm_stone side, ngm_point point)
{
    Tree *tree = &reader->tree;
    bool is_full = tree->nodes[*node].side != NGM_EMPTY || node_sets_up(&tree->nodes[*node]);
    if ((*node == ROOT || is_full) && !reader_check(reader, tree_insert(tree, *node, node)))
        return false;
    tree->nodes[*node].side = side;
    tree->nodes[*node].point = point;
    return true;
}

static bool is_move(const char *name)
{
    return (name[0] == 'B' || name[0] == 'W') && !name[1];
}

static bool read_node(Reader *reader, int index)
{
    Node *node = &reader->tree.nodes[index];
    ngm_stone side = NGM_EMPTY, stone;
    ngm_point point = {-1, -1};
    for (Property property = {0}; node_next_property(node, &property);) {
        if (sgf_set_up_stone(property.name, &stone) &&
            !sgf_rectangle(property.value, reader->tree.size, &(Rectangle){{0, 0}, {0, 0}}))
            return refuse_value(reader, index, property);
        if (!is_move(property.name))
            continue;
        if (side != NGM_EMPTY)
            return reader_fail(reader, place_of(reader, index), "two moves lack a ; between them");
        if (!read_point(property.value, reader->tree.size, &point))
            return refuse_value(reader, index, property);
        side = property.name[0] == 'B' ? NGM_BLACK : NGM_WHITE;
    }
    if (side == NGM_EMPTY)
        return true;
    node_remove(node, side == NGM_BLACK ? "B" : "W");
    return place_move(reader, &index, side, point);
}

enum { MOST_QUEST_MOVES = 5 };

typedef struct Opening {
    ngm_point points[MOST_QUEST_MOVES];
    int count;
    int node; /* the last that held a part of it */
} Opening;

static bool take_quest_moves(Reader *reader, const char *name, Opening *opening)
{
    Tree *tree = &reader->tree;
    const char *value = tree_get(tree, name);
    if (!value)
        return true;
    int node = tree_header(tree, name);
    for (Span text = span_of(value); !span_is_empty(text); span_take(&text, ",")) {
        ngm_point point;
        if (opening->count == MOST_QUEST_MOVES || !take_point(&text, tree->size, &point) ||
            !is_on_board(point, tree->size))
            return refuse_value(reader, node, (Property){name, value, false});
        opening->points[opening->count++] = point;
    }
    opening->node = node;
    node_remove(&tree->nodes[node], name);
    return true;
}

/* Gomoku Quest keeps the first moves of a renju game in properties of its own. */
static bool read_quest_opening(Reader *reader)
{
    Opening opening = {.node = ROOT};
    if (!take_quest_moves(reader, "QPR", &opening) || !take_quest_moves(reader, "QSLW", &opening))
        return false;
    int first = tree_next_move(&reader->tree, ROOT);
    if (opening.count == 0 ||
        (first != NO_NODE && same_point(reader->tree.nodes[first].point, opening.points[0])))
        return true;
    for (int i = 0; i < opening.count; i++)
        if (!place_move(reader, &opening.node, i % 2 ? NGM_WHITE : NGM_BLACK, opening.points[i]))
            return false;
    return true;
}

/* A game that this library wrote is taken up as if play had never paused. */
static void mark_own_game(Tree *tree)
{
    const char *program = tree_get(tree, "AP");
    if (!program || strncmp(program, "ngomoku:", strlen("ngomoku:")) != 0)
        return;
    for (int i = 0; i < tree->count; i++)
        if (tree->nodes[i].sibling != NO_NODE)
            return;
    for (int i = 0; i < tree->count; i++)
        tree->nodes[i].fleeting = true;
}

bool sgf_interpret(Reader *reader)
{
    if (!check_game(reader) || !read_size(reader))
        return false;
    for (int node = 0, parsed = reader->tree.count; node < parsed; node++)
        if (!read_node(reader, node))
            return false;
    mark_own_game(&reader->tree);
    return read_quest_opening(reader);
}
