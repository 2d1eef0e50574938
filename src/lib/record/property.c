/* The properties of a node: a block of pairs of strings, a name and then a value, up to END. An
 * empty name continues a list. */
#include "record/tree.h"

enum { END = '\1', SPELLING = '\2', CLEAN_GROWTH = 3 }; /* no name or clean text has either mark */

static const char *after(const char *string)
{
    return string + strlen(string) + 1;
}

Property node_properties(const Tree *tree, int node)
{
    static const char none[] = {END};
    uint32_t text = tree->nodes[node].text;
    return (Property){.rest = text ? tree->text.bytes + text : none};
}

bool property_next(Property *property)
{
    const char *name = property->rest;
    if (*name == END)
        return false;
    property->continues = !*name && property->name;
    if (!property->continues)
        property->name = name;
    property->value = after(name);
    const char *rest = after(property->value);
    property->spelling = *rest == SPELLING ? after(rest) : NULL;
    property->rest = property->spelling ? after(property->spelling) : rest;
    return true;
}

size_t node_text_size(const Tree *tree, int node)
{
    size_t start = tree->nodes[node].text;
    if (!start)
        return 0;
    const char *block = tree->text.bytes + start;
    return (size_t)((const char *)memchr(block, END, tree->text.length - start) - block) + 1;
}

/* A list may be long and its name too, so the name is compared once. */
const char *node_get(const Tree *tree, int node, const char *name)
{
    for (Property property = node_properties(tree, node); property_next(&property);)
        if (!property.continues && strcmp(property.name, name) == 0)
            return property.value;
    return NULL;
}

bool node_sets_up(const Tree *tree, int node)
{
    return tree->nodes[node].text &&
           (node_get(tree, node, "AB") || node_get(tree, node, "AW") || node_get(tree, node, "AE"));
}

bool name_is_among(const char *name, const char *names)
{
    size_t length = strlen(name);
    for (const char *at = names; length && (at = strstr(at, name)); at++)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

static bool is_last_block(const Tree *tree, int node)
{
    return tree->last_block && tree->last_block == tree->nodes[node].text;
}

/* Makes the node's block the last, with its END taken off and room for `more` bytes. */
static bool open_block(Tree *tree, int node, size_t more)
{
    Buffer *text = &tree->text;
    size_t moved = is_last_block(tree, node) ? 0 : node_text_size(tree, node);
    if (text->length + moved > UINT32_MAX / 2 || !buffer_reserve(text, moved + more + 2)) {
        tree->fault = NGM_NO_MEMORY;
        return false;
    }
    if (is_last_block(tree, node)) {
        text->length--;
        return true;
    }
    if (text->length == 0) /* no block starts at 0 */
        buffer_add_char(text, END);
    const char *old = text->bytes + tree->nodes[node].text;
    tree->last_block = tree->nodes[node].text = (uint32_t)text->length;
    tree->last_name = 0;
    tree->waste += moved;
    if (moved)
        buffer_add(text, (Span){old, old + moved - 1});
    return true;
}

static void add_pair(Tree *tree, const char *name, Span value)
{
    tree->last_name = tree->text.length;
    buffer_add(&tree->text, (Span){name, after(name)});
    buffer_add_clean(&tree->text, value);
    buffer_add_char(&tree->text, '\0');
}

void node_add(Tree *tree, int node, const char *name, Span value)
{
    if (!open_block(tree, node, strlen(name) + CLEAN_GROWTH * span_length(value) + 2))
        return;
    add_pair(tree, name, value);
    buffer_add_char(&tree->text, END);
}

void node_add_spelling(Tree *tree, int node, Span spelling)
{
    node_add(tree, node, (const char[]){SPELLING, '\0'}, spelling);
}

/* Removes the values of `name` that start within the block's first `length` bytes. */
static void remove_within(Tree *tree, int node, size_t length, const char *name)
{
    char *block = tree->text.bytes + tree->nodes[node].text, *kept = block;
    const char *at = block;
    for (bool unwanted = false; *at != END;) {
        size_t size = (size_t)(after(after(at)) - at);
        if (*at && *at != SPELLING)
            unwanted = (size_t)(at - block) < length && strcmp(at, name) == 0;
        if (!unwanted) {
            memmove(kept, at, size);
            kept += size;
        }
        at += size;
    }
    *kept = END;
    tree->last_name = 0;
    if (is_last_block(tree, node))
        tree->text.length -= (size_t)(at - kept);
    else
        tree->waste += (size_t)(at - kept);
    if (kept == block)
        node_remove_all(tree, node);
}

void node_remove(Tree *tree, int node, const char *name)
{
    if (tree->nodes[node].text)
        remove_within(tree, node, SIZE_MAX, name);
}

void node_remove_all(Tree *tree, int node)
{
    tree->waste += node_text_size(tree, node);
    tree->nodes[node].text = 0;
}

/* Where a string is now that may have lain in the text, which was `old` before it grew. */
static const char *moved_with(const Tree *tree, uintptr_t old, size_t length, const char *string)
{
    uintptr_t offset = (uintptr_t)string - old;
    return offset < length ? tree->text.bytes + offset : string;
}

void node_set_list(Tree *tree, int node, const char *name, const char *const *values, int count)
{
    uintptr_t old = (uintptr_t)tree->text.bytes;
    size_t old_length = tree->text.length, more = strlen(name);
    for (int i = 0; i < count; i++)
        more += CLEAN_GROWTH * strlen(values[i]) + 2;
    if (!open_block(tree, node, more))
        return;
    size_t kept = tree->text.length - tree->last_block;
    for (int i = 0; i < count; i++)
        add_pair(tree, i ? "" : name, span_of(moved_with(tree, old, old_length, values[i])));
    buffer_add_char(&tree->text, END);
    remove_within(tree, node, kept, name);
}

void node_set(Tree *tree, int node, const char *name, const char *value)
{
    node_set_list(tree, node, name, &value, 1);
}

void node_set_number(Tree *tree, int node, const char *name, int number)
{
    char text[16];
    node_set(tree, node, name, text_format(text, sizeof text, "%d", number));
}

/* The comment is made the last text of all, so that it takes line after line where it lies. */
void node_add_line(Tree *tree, int node, Span text)
{
    bool is_last = is_last_block(tree, node) && tree->last_name &&
                   strcmp(tree->text.bytes + tree->last_name, "C") == 0;
    const char *old = is_last ? tree->text.bytes + tree->last_name + 2 : node_get(tree, node, "C");
    if (!old || !*old) {
        node_remove(tree, node, "C");
        node_add(tree, node, "C", text);
        return;
    }
    if (!is_last) {
        size_t size = sizeof "C" + strlen(old) + sizeof "" + 1;
        node_set(tree, node, "C", old);
        tree->last_name = tree->fault ? 0 : tree->text.length - size;
    }
    if (tree->fault || !open_block(tree, node, CLEAN_GROWTH * span_length(text) + 1))
        return;
    tree->text.bytes[tree->text.length - 1] = '\n';
    buffer_add_clean(&tree->text, text);
    buffer_add_char(&tree->text, '\0');
    buffer_add_char(&tree->text, END);
}

static bool has_lines(const char *text, const char *lines)
{
    size_t length = strlen(lines);
    for (const char *at = strstr(text, lines); at && *at; at = strstr(at + 1, lines))
        if ((at == text || at[-1] == '\n') && (!at[length] || at[length] == '\n'))
            return true;
    return false;
}

void node_add_comment(Tree *tree, int node, const char *text)
{
    const char *old = node_get(tree, node, "C");
    if (*text && !(old && has_lines(old, text)))
        node_add_line(tree, node, span_of(text));
}

void tree_tidy(Tree *tree)
{
    enum { LEAST_WASTE = 4096 };
    size_t used = tree->text.length - tree->waste;
    Buffer text = {0};
    if (tree->waste < used + (size_t)tree->count + LEAST_WASTE || !buffer_reserve(&text, used + 1))
        return;
    buffer_add_char(&text, END);
    for (int node = 0; node < tree->count; node++) {
        const char *block = node_properties(tree, node).rest;
        size_t size = node_text_size(tree, node);
        tree->nodes[node].text = size ? (uint32_t)text.length : 0;
        buffer_add(&text, (Span){block, block + size});
    }
    buffer_free(&tree->text);
    tree->text = text;
    tree->last_block = tree->last_name = tree->waste = 0;
}
