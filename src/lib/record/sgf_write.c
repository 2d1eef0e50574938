#include "record/sgf.h"

#include <string.h>

enum { LINE_WIDTH = 72 };

typedef struct Writer {
    Buffer *out;
    size_t line_start;
} Writer;

static void new_line(Writer *writer)
{
    buffer_add_char(writer->out, '\n');
    writer->line_start = writer->out->length;
}

static void wrap(Writer *writer)
{
    if (writer->out->length - writer->line_start >= LINE_WIDTH)
        new_line(writer);
}

static void write_value(Buffer *out, const char *value)
{
    buffer_add_char(out, '[');
    while (*value) {
        const char *special = value + strcspn(value, "]\\");
        buffer_add(out, (Span){value, special});
        if (*special) {
            buffer_add_char(out, '\\');
            buffer_add_char(out, *special++);
        }
        value = special;
    }
    buffer_add_char(out, ']');
}

static void write_node(Writer *writer, const Node *node, int size)
{
    if (node->side != NGM_EMPTY) {
        buffer_add_char(writer->out, node->side == NGM_BLACK ? 'B' : 'W');
        write_value(writer->out, sgf_point_name(node->point, size, (char[3]){0}));
    }
    for (Property property = {0}; node_next_property(node, &property);) {
        if (sgf_is_header(property.name))
            continue;
        if (!property.continues) {
            wrap(writer);
            buffer_add_text(writer->out, property.name);
        }
        write_value(writer->out, property.value);
    }
}

static bool is_variation(const Tree *tree, int node)
{
    const Node *parent = &tree->nodes[tree->nodes[node].parent];
    return parent->child != parent->last_child;
}

/* Closes every variation that ends with the leaf `node`. */
static void close_variations(Writer *writer, const Tree *tree, int node)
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
    Writer writer = {out, 0};
    buffer_add_text(out, "(;FF[4]GM[4]CA[UTF-8]SZ[");
    buffer_add_number(out, tree->size);
    buffer_add_char(out, ']');
    write_node(&writer, &tree->nodes[ROOT], tree->size);
    for (int node = ROOT; (node = tree_next(tree, ROOT, node, true)) != NO_NODE;) {
        if (is_variation(tree, node) || tree->nodes[node].parent == ROOT)
            new_line(&writer);
        wrap(&writer);
        buffer_add_text(out, is_variation(tree, node) ? "(;" : ";");
        write_node(&writer, &tree->nodes[node], tree->size);
        if (tree->nodes[node].child == NO_NODE)
            close_variations(&writer, tree, node);
    }
    buffer_add_text(out, ")\n");
}
