/* What the properties of a parsed SGF tree say. */
#include "record/formats/sgf.h"

#include "base/numbers.h"

char *sgf_point_name(ngm_point point, int size, char name[3])
{
    name[0] = (char)(is_pass(point) ? 0 : 'a' + point.x);
    name[1] = (char)('a' + size - 1 - point.y);
    name[2] = '\0';
    return name;
}

/* No board of ours is wide enough to need capitals, so they mean what small letters do. */
bool sgf_take_point(Span *text, int size, ngm_point *point)
{
    span_skip_blanks(text);
    char column = to_lower(span_next(text));
    char row = to_lower(span_next(text));
    span_skip_blanks(text);
    *point = (ngm_point){column - 'a', size - 1 - (row - 'a')};
    return is_letter(column) && is_letter(row);
}

int sgf_points(const char *value, int size, ngm_point points[NGM_MAX_POINTS])
{
    Span text = span_trim(span_of(value));
    ngm_point a, b;
    if (span_is_empty(text))
        return 0;
    bool is_read = sgf_take_point(&text, size, &a);
    b = a;
    if (!is_read || (span_take(&text, ":") && !sgf_take_point(&text, size, &b)) ||
        !span_is_empty(text) || !is_within(size, a) || !is_within(size, b))
        return -1;
    int count = 0;
    for (int x = smaller(a.x, b.x); x <= larger(a.x, b.x); x++)
        for (int y = smaller(a.y, b.y); y <= larger(a.y, b.y); y++)
            points[count++] = (ngm_point){x, y};
    return count;
}

int sgf_mark(Property mark, int size, ngm_point points[NGM_MAX_POINTS], const char **label)
{
    bool is_label = strcmp(mark.name, "LB") == 0 && strchr(mark.value, ':') == mark.value + 2;
    *label = is_label ? mark.value + 3 : NULL;
    if (is_label)
        return sgf_points((char[]){mark.value[0], mark.value[1], 0}, size, points);
    return name_is_among(mark.name, " TR CR SQ MA ") ? sgf_points(mark.value, size, points) : 0;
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

const char *sgf_end_of_value(Span text)
{
    for (const char *c = text.start; c < text.end; c++) {
        if (*c == ']')
            return c;
        if (*c == '\\' && c + 1 < text.end)
            c++;
    }
    return NULL;
}

/* Nodes are numbered in the order of the text, and the root may lack its semicolon. */
static const char *place_of(Span game, int node)
{
    span_next(&game);
    span_skip_blanks(&game);
    span_take(&game, ";");
    while (node > 0 && !span_is_empty(game)) {
        char c = span_next(&game);
        const char *end = c == '[' ? sgf_end_of_value(game) : NULL;
        game.start = end ? end : game.start;
        node -= c == ';';
    }
    return game.start;
}

_Noreturn static void refuse_value(Reader *reader, const char *at, Property property)
{
    int size = reader->tree.size;
    reader_fail(
        reader, at,
        reader->size_is_assumed
            ? MESSAGE("%s[%s] is not a point of the %dx%d board, and the file names no size")
            : MESSAGE("%s[%s] is not a point of the %dx%d board"),
        property.name, QUOTED(span_of(property.value)), size, size);
}

/* Programs for five in a row write 4, which is right, but also 1 (Go), 5 or nothing. */
static void check_game(Reader *reader)
{
    Span text = tree_text(&reader->tree, "GM");
    int game = 4;
    span_take_number(&text, &game);
    if (game == 3)
        reader_fail(reader, NULL, "this is a game of chess, not of five in a row");
    if ((game == 2 || game > 5) && reader->asked_rule == NO_RULE)
        reader_fail(reader, NULL, "GM[%d] is another game than five in a row", game);
}

static bool is_move(const char *name)
{
    return (name[0] == 'B' || name[0] == 'W') && !name[1];
}

static bool needs_go_board(const Tree *tree)
{
    for (int i = 0; i < tree->count; i++)
        for (Property property = node_properties(tree, i); property_next(&property);)
            if (is_move(property.name) && strlen(property.value) == 2 &&
                strpbrk(property.value, "pqrs"))
                return true;
    return false;
}

static void read_size(Reader *reader, Span game)
{
    enum { GO_SIZE = 19 }; /* what SGF itself says of a game of Go with no size */
    const Span value = tree_text(&reader->tree, "SZ");
    const char *at = place_of(game, tree_header(&reader->tree, "SZ"));
    Span text = value;
    if (span_is_empty(text) && reader->size_is_assumed && sgf_claims_go(&reader->tree) &&
        needs_go_board(&reader->tree)) {
        reader_assume_size(reader, GO_SIZE);
        reader_notice(reader, "no size is named, so it is taken to be %d", GO_SIZE);
    }
    if (span_is_empty(text))
        return;
    int columns = 0, rows = 0;
    if (!span_scan(&text, "%d:%d", &columns, &rows) && span_take_number(&text, &columns))
        rows = columns;
    if (!span_is_empty(text))
        reader_fail(reader, at, "SZ[%s] is not a size", QUOTED(value));
    reader_set_size(reader, at, columns, rows);
}

static bool read_point(const char *value, int size, ngm_point *point)
{
    Span text = span_trim(span_of(value));
    *point = (ngm_point){-1, -1};
    if (span_is_empty(text) || span_is(text, "pass") ||
        (size <= LARGEST_WITH_TT_PASS && span_is(text, "tt")))
        return true;
    return sgf_take_point(&text, size, point) && span_is_empty(text) && is_within(size, *point);
}

bool sgf_find_garbled(const Tree *tree, int node, Property *property)
{
    ngm_stone stone;
    ngm_point points[NGM_MAX_POINTS];
    for (*property = node_properties(tree, node); property_next(property);)
        if (is_move(property->name) ? !read_point(property->value, tree->size, points)
                                    : sgf_set_up_stone(property->name, &stone) &&
                                          sgf_points(property->value, tree->size, points) < 0)
            return true;
    return false;
}

/* Puts a move in the node, or if that must hold none, in a new one above its children. */
static int place_move(Tree *tree, int node, ngm_stone side, ngm_point point)
{
    if (node != ROOT && tree->nodes[node].side == NGM_EMPTY && !node_sets_up(tree, node)) {
        node_set_move(&tree->nodes[node], side, point);
        return node;
    }
    int children = tree->nodes[node].child;
    tree->nodes[node].child = NO_NODE;
    node = tree_add_move(tree, node, side, point);
    tree_adopt(tree, node, children);
    return node;
}

static bool belongs_to_a_move(const char *name)
{
    return name_is_among(name, " C N LB TR CR SQ MA BL WL BM TE DO IT V ");
}

static void copy_value(Tree *tree, int node, Property property)
{
    node_add(tree, node, property.continues ? "" : property.name, span_of(property.value));
    if (property.spelling)
        node_add_spelling(tree, node, span_of(property.spelling));
}

/* Where semicolons are missing, each move gets a node, and the notes that follow it. */
static void split_moves(Tree *tree, int node, Buffer *block)
{
    const char *start = node_properties(tree, node).rest;
    bool has_move = false;
    buffer_add(block, (Span){start, start + node_text_size(tree, node)});
    if (block->failed)
        return;
    node_remove_all(tree, node);
    for (Property property = {.rest = block->bytes}; property_next(&property);) {
        has_move |= is_move(property.name);
        if (!is_move(property.name) && !(has_move && belongs_to_a_move(property.name)))
            copy_value(tree, node, property);
    }
    int children = tree->nodes[node].child; /* taken away, lest each move adopt them all */
    tree->nodes[node].child = NO_NODE;
    for (Property property = {.rest = block->bytes}; property_next(&property);) {
        ngm_point point;
        if (is_move(property.name) && read_point(property.value, tree->size, &point))
            node = place_move(tree, node, *property.name == 'B' ? NGM_BLACK : NGM_WHITE, point);
        else if (tree->nodes[node].side != NGM_EMPTY && belongs_to_a_move(property.name))
            copy_value(tree, node, property);
    }
    tree_adopt(tree, node, children);
}

/* Only on the main line is a value that names no point a reason to refuse the file. */
static void read_node(Reader *reader, Span game, int node, bool is_main)
{
    Tree *tree = &reader->tree;
    Property property, move = {0};
    ngm_point point;
    int moves = 0;
    if (sgf_find_garbled(tree, node, &property)) {
        if (is_main)
            refuse_value(reader, place_of(game, node), property);
        tree->nodes[node].is_garbled = true;
        return;
    }
    for (property = node_properties(tree, node); property_next(&property);)
        if (is_move(property.name) && moves++ == 0)
            move = property;
    if (moves > 1)
        split_moves(tree, node, buffer_clear(&reader->value));
    if (moves == 1 && read_point(move.value, tree->size, &point)) {
        bool is_black = *move.name == 'B';
        node_remove(tree, node, is_black ? "B" : "W");
        place_move(tree, node, is_black ? NGM_BLACK : NGM_WHITE, point);
    }
}

/* A node has one comment to show and to edit, so several are joined. */
static void join_comments(Tree *tree, int node, Buffer *joined)
{
    const char *first = node_get(tree, node, "C");
    for (Property property = node_properties(tree, node); first && property_next(&property);)
        if (property.value != first && strcmp(property.name, "C") == 0) {
            buffer_add_text(joined, joined->length ? "" : first);
            buffer_add_char(joined, '\n');
            buffer_add_text(joined, property.value);
        }
    if (joined->length > 0)
        node_set(tree, node, "C", joined->bytes);
}

/* Gomoku Quest keeps the first moves of a renju game in properties of its own. */
static void read_quest_opening(Reader *reader, Span game)
{
    static const char *const names[] = {"QPR", "QSLW"};
    Tree *tree = &reader->tree;
    ngm_point points[5];
    int count = 0, node = ROOT;
    for (int i = 0; i < COUNT(names); i++) {
        Property list = {names[i], .value = tree_get(tree, names[i])};
        if (!list.value)
            continue;
        node = tree_header(tree, list.name);
        for (Span text = span_of(list.value); !span_is_empty(text); span_take(&text, ","))
            if (count == COUNT(points) || !sgf_take_point(&text, tree->size, &points[count]) ||
                !is_within(tree->size, points[count++]))
                refuse_value(reader, place_of(game, node), list);
        node_remove(tree, node, list.name);
    }
    if (count == 0)
        return;
    reader->format_sign = "qpr";
    reader_set_opening_moves(reader, count);
    int first = tree_next_move(tree, ROOT);
    if (first == NO_NODE || !same_point(node_point(&tree->nodes[first]), points[0]))
        for (int i = 0; i < count; i++)
            node = place_move(tree, node, i % 2 ? NGM_WHITE : NGM_BLACK, points[i]);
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
        tree->nodes[i].is_played_here = true;
}

void sgf_interpret(Reader *reader, Span game)
{
    Tree *tree = &reader->tree;
    check_game(reader);
    read_size(reader, game);
    int last_main = tree_end(tree);
    for (int node = 0, parsed = tree->count; node < parsed; node++)
        read_node(reader, game, node, node <= last_main);
    for (int node = 0; node < tree->count; node++)
        if (tree->nodes[node].text)
            join_comments(tree, node, buffer_clear(&reader->value));
    tree_tidy(tree);
    mark_own_game(tree);
    read_quest_opening(reader, game);
}
