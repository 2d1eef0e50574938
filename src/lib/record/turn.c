/* Turns and mirrors a whole record, marks included. */
#include "base/position_key.h"
#include "record/formats/sgf.h"
#include "record/record.h"

typedef struct Rotation {
    int size;
    Symmetry symmetry;
} Rotation;

static ngm_point turned(Rotation turn, ngm_point point)
{
    return symmetry_point(turn.symmetry, turn.size, point);
}

/* Rewrites the point at the head of `*text` in place, moves past it and returns its letters. */
static char *turn_letters(Rotation turn, char **text)
{
    char *letters = *text + strspn(*text, " \n");
    ngm_point point;
    if (!is_letter(letters[0]) || !is_letter(letters[1]) || is_letter(letters[2]))
        return NULL;
    sgf_take_point(&(Span){letters, letters + 2}, turn.size, &point);
    memcpy(letters, sgf_point_name(turned(turn, point), turn.size, (char[3]){0}), 2);
    *text = letters + 2 + strspn(letters + 2, " \n");
    return letters;
}

typedef enum ValueShape { NO_POINTS, LABEL, ARROW, AREA } ValueShape;

static ValueShape shape_of(const char *name)
{
    if (name_is_among(name, " AB AW AE TR CR SQ MA SL DD VW TB TW 5A L M "))
        return AREA;
    if (name_is_among(name, " AR LN "))
        return ARROW;
    return strcmp(name, "LB") == 0 ? LABEL : NO_POINTS;
}

static void turn_value(Rotation turn, ValueShape shape, char *value)
{
    char *first = turn_letters(turn, &value);
    if (!first || shape == LABEL || *value++ != ':')
        return;
    char *second = turn_letters(turn, &value);
    for (int i = 0; second && shape == AREA && i < 2; i++) /* the upper left corner comes first */
        if (first[i] > second[i]) {
            char swapped = first[i];
            first[i] = second[i];
            second[i] = swapped;
        }
}

static void turn_node(Tree *tree, int node, Rotation turn)
{
    Node *at = &tree->nodes[node];
    if (at->side != NGM_EMPTY)
        node_set_move(at, at->side, turned(turn, node_point(at)));
    ValueShape shape = NO_POINTS;
    char *text = tree->text.bytes;
    for (Property property = node_properties(tree, node); property_next(&property);) {
        if (!property.continues)
            shape = shape_of(property.name);
        if (shape != NO_POINTS)
            turn_value(turn, shape, text + (property.value - text));
        if (shape != NO_POINTS && property.spelling)
            turn_value(turn, shape, text + (property.spelling - text));
    }
}

/* Our own properties name points as players do: "h8 i9". */
static void turn_names(Tree *tree, const char *name, Rotation turn)
{
    int node = tree_header(tree, name);
    Buffer out = {0};
    for (Span rest = span_of(node_get(tree, node, name)), word; !span_is_empty(rest);) {
        word = rest;
        ngm_point point = {to_lower(span_next(&rest)) - 'a', 0};
        if (is_letter(*word.start) && span_take_number(&rest, &point.y) && point.y-- <= turn.size)
            buffer_add_text(&out, NAME_OF_POINT(turned(turn, point)));
        else
            buffer_add(&out, (Span){word.start, rest.start});
    }
    if (out.failed)
        tree->fault = NGM_NO_MEMORY;
    else if (out.length > 0)
        node_set(tree, node, name, out.bytes);
    buffer_free(&out);
}

ngm_status ngm_record_turn(ngm_record *record, int quarters, bool mirror)
{
    if (!record || quarters < 0 || quarters > 3)
        return NGM_BAD_ARGUMENT;
    Tree *tree = &record->tree;
    static const Symmetry clockwise[] = {UNTURNED, 5, 3, 6};
    Rotation turn = {tree->size, symmetry_then(clockwise[quarters], mirror)};
    turn_names(tree, "NGREDO", turn);
    turn_names(tree, "NGALT", turn);
    turn_names(tree, "NGCHOICES", turn);
    if (tree->fault)
        return tree_take_fault(tree);
    for (int node = 0; node < tree->count; node++)
        turn_node(tree, node, turn);
    return record_take_replay(record,
                              replay_line(tree, tree_end(tree), ngm_game_rule(record->game)));
}
