/* The properties of a node. */
#include "record/tree.h"

#include <string.h>

static const char *after(const char *string)
{
    return string + strlen(string) + 1;
}

bool node_next_property(const Node *node, Property *property)
{
    Span all = buffer_span(&node->properties);
    const char *name = property->value ? after(property->value) : all.start;
    if (name == all.end)
        return false;
    property->continues = !*name && property->name;
    if (!property->continues)
        property->name = name;
    property->value = after(name);
    return true;
}

/* A list may be long and its name too, so the name is compared once. */
const char *node_get(const Node *node, const char *name)
{
    for (Property property = {0}; node_next_property(node, &property);)
        if (!property.continues && strcmp(property.name, name) == 0)
            return property.value;
    return NULL;
}

bool node_sets_up(const Node *node)
{
    return node_get(node, "AB") || node_get(node, "AW") || node_get(node, "AE");
}

void node_add(Node *node, const char *name, Span value)
{
    Buffer *properties = &node->properties;
    size_t length = properties->length;
    buffer_add_text(properties, name);
    buffer_add_char(properties, '\0');
    buffer_add_clean(properties, value);
    buffer_add_char(properties, '\0');
    if (properties->failed)
        properties->length = length;
}

/* Removes the values of `name` from the first `length` bytes. */
static void remove_within(Buffer *properties, size_t length, const char *name)
{
    size_t kept = 0;
    bool unwanted = false;
    for (size_t at = 0; at < properties->length;) {
        const char *entry = properties->bytes + at;
        size_t entry_length = (size_t)(after(after(entry)) - entry);
        if (*entry)
            unwanted = at < length && strcmp(entry, name) == 0;
        if (!unwanted) {
            memmove(properties->bytes + kept, entry, entry_length);
            kept += entry_length;
        }
        at += entry_length;
    }
    properties->length = kept;
}

void node_remove(Node *node, const char *name)
{
    remove_within(&node->properties, node->properties.length, name);
}

bool node_set(Node *node, const char *name, const char *value)
{
    /* Built aside, since `value` may lie in the node itself. */
    Node changed = {0};
    buffer_add(&changed.properties, buffer_span(&node->properties));
    node_add(&changed, name, span_of(value));
    if (changed.properties.failed) {
        buffer_free(&changed.properties);
        return false;
    }
    remove_within(&changed.properties, node->properties.length, name);
    buffer_free(&node->properties);
    node->properties = changed.properties;
    return true;
}

static bool has_lines(const char *text, const char *lines)
{
    size_t length = strlen(lines);
    for (const char *at = strstr(text, lines); at && *at; at = strstr(at + 1, lines))
        if ((at == text || at[-1] == '\n') && (!at[length] || at[length] == '\n'))
            return true;
    return false;
}

bool node_add_comment(Node *node, const char *text)
{
    const char *old = node_get(node, "C");
    Buffer comment = {0};
    if (old && *old) {
        buffer_add_text(&comment, old);
        buffer_add_char(&comment, '\n');
    }
    size_t added = comment.length;
    buffer_add_clean(&comment, span_of(text));
    bool ok = !comment.failed;
    if (ok && comment.length > added && !(old && has_lines(old, comment.bytes + added)))
        ok = node_set(node, "C", comment.bytes);
    buffer_free(&comment);
    return ok;
}
