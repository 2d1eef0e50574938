#include "record/formats/sgf.h"

enum { LINE_WIDTH = 72 };

typedef struct SgfWriter {
    Buffer *out;
    size_t line_start;
} SgfWriter;

static void new_line(SgfWriter *writer)
{
    buffer_add_char(writer->out, '\n');
    writer->line_start = writer->out->length;
}

static void wrap(SgfWriter *writer)
{
    if (writer->out->length - writer->line_start >= LINE_WIDTH)
        new_line(writer);
}

static void write_escaped(Buffer *out, const char *value)
{
    while (*value) {
        const char *special = value + strcspn(value, "]\\");
        buffer_add(out, (Span){value, special});
        if (*special) {
            buffer_add_char(out, '\\');
            buffer_add_char(out, *special++);
        }
        value = special;
    }
}

/* RenLib stops at an empty pass. */
static void write_move(Buffer *out, const Node *node, int size)
{
    char text[] = "B[tt]";
    bool passes = is_pass(node_point(node));
    text[0] = node->side == NGM_BLACK ? 'B' : 'W';
    if (!passes)
        memcpy(text + 2, sgf_point_name(node_point(node), size, (char[3]){0}), 2);
    else if (size > LARGEST_WITH_TT_PASS)
        memcpy(text + 2, "]", 2);
    buffer_add_text(out, text);
}

static void write_node(SgfWriter *writer, const Tree *tree, int node)
{
    Buffer *out = writer->out;
    if (tree->nodes[node].side != NGM_EMPTY)
        write_move(out, &tree->nodes[node], tree->size);
    for (Property property = node_properties(tree, node); property_next(&property);) {
        if (sgf_is_header(property.name))
            continue;
        if (!property.continues) {
            wrap(writer);
            buffer_add_text(out, property.name);
        }
        buffer_add_char(out, '[');
        if (property.spelling)
            buffer_add_text(out, property.spelling);
        else
            write_escaped(out, property.value);
        buffer_add_char(out, ']');
    }
}

static bool is_variation(const Tree *tree, int node)
{
    const Node *at = &tree->nodes[node];
    return at->sibling != NO_NODE || tree->nodes[at->parent].child != node;
}

/* Closes every variation that ends with the leaf `node`. */
static void close_variations(SgfWriter *writer, const Tree *tree, int node)
{
    for (; node != ROOT; node = tree->nodes[node].parent) {
        if (is_variation(tree, node))
            buffer_add_char(writer->out, ')');
        if (tree->nodes[node].sibling != NO_NODE)
            break;
    }
}

void sgf_write(const Tree *tree, Buffer *out)
{
    SgfWriter writer = {out, out->length};
    buffer_add_format(out, "(;FF[4]GM[4]CA[UTF-8]SZ[%d]", tree->size);
    write_node(&writer, tree, ROOT);
    for (int node = ROOT; (node = tree_next(tree, ROOT, node, true)) != NO_NODE;) {
        if (is_variation(tree, node) || tree->nodes[node].parent == ROOT)
            new_line(&writer);
        wrap(&writer);
        buffer_add_text(out, is_variation(tree, node) ? "(;" : ";");
        write_node(&writer, tree, node);
        if (tree->nodes[node].child == NO_NODE)
            close_variations(&writer, tree, node);
    }
    buffer_add_text(out, ")\n");
}
