/* Joins records into one tree in which no position has the same move twice.
 *
 * The first node to reach a position is its home. Whatever follows that position in any record, by
 * any order of moves and in any orientation, is added below the home and turned to match it. So a
 * line that transposes into a known position ends there. */
#include "base/hash.h"
#include "base/position_key.h"
#include "record/formats/sgf.h"
#include "record/record.h"

static const char *const note_names[] = {"C", "LB", "TR", "CR", "SQ", "MA"};
enum { COMMENT, LABEL };

/* Notes wait until the end, because each addition to a node would copy all of its text. */
typedef struct MergedNote {
    int node, kind;
    size_t text;       /* where it starts, which is also the order of arrival */
    uint64_t identity; /* equal in notes of one node and kind that repeat each other */
} MergedNote;

/* A node of the record that is being added, and where it stands in the merged tree. */
typedef struct MergedPlace {
    int source;
    PositionHash hash;
    int reached, home;
    Symmetry to_home;
} MergedPlace;

typedef struct Merger {
    Tree *tree;
    PositionKey *keys;   /* of each node */
    int *homes;          /* a hash table of nodes, by their keys */
    MergedPlace *places; /* a stack: the forks above the node that is being added */
    MergedNote *notes;
    size_t key_capacity, home_capacity, place_capacity, note_capacity, note_count;
    Buffer text;
    int left_out;
} Merger;

/* ---- Homes ---- */

static int *slot_of(const Merger *merger, uint64_t key)
{
    size_t slot = (size_t)key & (merger->home_capacity - 1);
    while (merger->homes[slot] != NO_NODE && merger->keys[merger->homes[slot]].value != key)
        slot = (slot + 1) & (merger->home_capacity - 1);
    return &merger->homes[slot];
}

/* Gives the newest node its key, and makes it the home if it is the first with that key. */
static bool enter_newest(Merger *merger, PositionKey key)
{
    size_t count = (size_t)merger->tree->count, first = count - 1;
    if (!ARRAY_RESERVE(merger->keys, merger->key_capacity, count))
        return false;
    merger->keys[first] = key;
    if (!merger->homes || 2 * count > merger->home_capacity) {
        free(merger->homes);
        merger->home_capacity = merger->home_capacity ? 2 * merger->home_capacity : 64;
        merger->homes = malloc(merger->home_capacity * sizeof *merger->homes);
        if (!merger->homes)
            return false;
        memset(merger->homes, 0xff, merger->home_capacity * sizeof *merger->homes); /* NO_NODE */
        first = 0;
    }
    for (size_t node = first; node < count; node++) {
        int *slot = slot_of(merger, merger->keys[node].value);
        if (*slot == NO_NODE)
            *slot = (int)node;
    }
    return true;
}

static ngm_status follow_move(Merger *merger, MergedPlace *place, const Node *move)
{
    Tree *tree = merger->tree;
    position_hash_change(&place->hash, node_point(move), move->side, 1);
    PositionKey key = position_key(&place->hash, other_side(move->side));
    int child = tree->nodes[place->home].child;
    while (child != NO_NODE && merger->keys[child].value != key.value)
        child = tree->nodes[child].sibling;
    if (child == NO_NODE) {
        ngm_point point = symmetry_point(place->to_home, tree->size, node_point(move));
        Symmetry symmetry = symmetry_then(symmetry_inverse(place->to_home), key.symmetry);
        child = tree_add_move(tree, place->home, move->side, point);
        if (tree->fault || !enter_newest(merger, (PositionKey){key.value, symmetry}))
            return tree->fault ? tree->fault : NGM_NO_MEMORY;
    }
    place->reached = child;
    place->home = *slot_of(merger, key.value);
    place->to_home = symmetry_between(key.symmetry, merger->keys[place->home].symmetry);
    return NGM_OK;
}

/* ---- Notes ---- */

/* A point keeps its first label, so the point alone tells a note on it from others. */
static void add_note(Merger *merger, int node, int kind, const char *point, const char *text)
{
    if (!ARRAY_RESERVE(merger->notes, merger->note_capacity, merger->note_count + 1)) {
        merger->text.failed = true;
        return;
    }
    const char *identity = *point ? point : text;
    merger->notes[merger->note_count++] = (MergedNote){
        node, kind, merger->text.length, hash_bytes(HASH_START, identity, strlen(identity))};
    buffer_add_text(&merger->text, point);
    buffer_add_text(&merger->text, text);
    buffer_add_char(&merger->text, '\0');
}

static void add_marks(Merger *merger, const MergedPlace *place, Property mark)
{
    const char *label;
    ngm_point points[NGM_MAX_POINTS];
    int size = merger->tree->size, kind = LABEL, count = sgf_mark(mark, size, points, &label);
    while (count > 0 && strcmp(mark.name, note_names[kind]) != 0)
        kind++;
    for (int i = 0; i < count; i++) {
        ngm_point point = symmetry_point(place->to_home, size, points[i]);
        add_note(merger, place->home, kind, sgf_point_name(point, size, (char[3]){0}),
                 label ? label - 1 : "" /* with its colon */);
    }
}

static void add_notes(Merger *merger, const MergedPlace *place, const Tree *source, int node)
{
    for (Property property = node_properties(source, node); property_next(&property);) {
        if (strcmp(property.name, "C") == 0 || strcmp(property.name, "N") == 0)
            add_note(merger, place->reached, COMMENT, "", property.value);
        else
            add_marks(merger, place, property);
    }
}

static int compare_arrivals(const void *one, const void *other)
{
    const MergedNote *a = one, *b = other;
    if (a->node != b->node || a->kind != b->kind)
        return a->node != b->node ? a->node - b->node : a->kind - b->kind;
    return (a->text > b->text) - (a->text < b->text);
}

static int compare_identities(const void *one, const void *other)
{
    const MergedNote *a = one, *b = other;
    if (a->identity == b->identity)
        return compare_arrivals(one, other);
    return a->identity > b->identity ? 1 : -1;
}

static bool same_property(const MergedNote *a, const MergedNote *b)
{
    return a->node == b->node && a->kind == b->kind;
}

static void store_notes(Merger *merger)
{
    MergedNote *notes = merger->notes;
    size_t count = 1;
    qsort(notes, merger->note_count, sizeof *notes, compare_identities);
    for (size_t i = 1; i < merger->note_count; i++)
        if (!same_property(&notes[i], &notes[count - 1]) ||
            notes[i].identity != notes[count - 1].identity)
            notes[count++] = notes[i];
    qsort(notes, count, sizeof *notes, compare_arrivals);
    for (const MergedNote *note = notes; note < notes + count; note++) {
        Span text = span_of(merger->text.bytes + note->text);
        bool continues = note > notes && same_property(note, note - 1);
        if (note->kind == COMMENT)
            node_add_line(merger->tree, note->node, text);
        else
            node_add(merger->tree, note->node, continues ? "" : note_names[note->kind], text);
    }
}

/* ---- Records ---- */

/* What is said of a whole game goes to its end, since all games share the root. */
static ngm_status add_record(Merger *merger, const ngm_record *record)
{
    const Tree *source = &record->tree;
    bool is_game =
        !ngm_record_is_library(record) && (tree_get(source, "PB") || tree_get(source, "RE"));
    int end = tree_end(source);
    size_t depth = 0;
    merger->places[0] = (MergedPlace){NO_NODE, {.size = source->size}, ROOT, ROOT, UNTURNED};
    for (int node = ROOT; node != NO_NODE;) {
        const Node *at = &source->nodes[node];
        while (merger->places[depth].source != at->parent)
            depth--;
        if (at->is_garbled || node_sets_up(source, node)) {
            merger->left_out++;
            node = tree_next(source, ROOT, node, false);
            continue;
        }
        if (!ARRAY_RESERVE(merger->places, merger->place_capacity, depth + 2))
            return NGM_NO_MEMORY;
        if (at->sibling != NO_NODE) {
            merger->places[depth + 1] = merger->places[depth];
            depth++;
        }
        MergedPlace *place = &merger->places[depth];
        place->source = node;
        ngm_status status = at->side == NGM_EMPTY ? NGM_OK : follow_move(merger, place, at);
        if (status != NGM_OK)
            return status;
        if (node != ROOT || !is_game)
            add_notes(merger, place, source, node);
        if (node == end && is_game && node_get(source, ROOT, "C"))
            add_note(merger, place->reached, COMMENT, "", node_get(source, ROOT, "C"));
        /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the merger still owns the places */
        node = tree_next(source, ROOT, node, true);
    }
    return NGM_OK;
}

ngm_status ngm_record_merge(const ngm_record *(*next)(void *context), void *context,
                            ngm_record **merged, char message[NGM_MESSAGE_SIZE])
{
    if (!next || !merged || !message)
        return NGM_BAD_ARGUMENT;
    const ngm_record *record = next(context);
    int size = record ? record->tree.size : 0;
    ngm_rule rule = record ? ngm_game_rule(record->game) : NGM_FREESTYLE;
    ngm_record *made = record_create(size);
    Merger merger = {.tree = made ? &made->tree : NULL};
    ngm_status status = record ? NGM_OK : NGM_BAD_ARGUMENT;
    if (!made || !ARRAY_RESERVE(merger.places, merger.place_capacity, 1) ||
        !enter_newest(&merger, position_key(&(PositionHash){.size = size}, NGM_BLACK)))
        status = NGM_NO_MEMORY;
    for (; status == NGM_OK && record; record = status == NGM_OK ? next(context) : NULL)
        status = record->tree.size == size ? add_record(&merger, record) : NGM_BAD_SIZE;
    if (status == NGM_OK) {
        if (merger.note_count > 0 && !merger.text.failed)
            store_notes(&merger);
        made->is_library = true;
        status = merger.text.failed ? NGM_NO_MEMORY : record_end_edit(made, rule);
    }
    message[0] = '\0';
    if (status == NGM_TOO_LARGE)
        text_copy(message, NGM_MESSAGE_SIZE, "the tree is over the limit of 20 million nodes");
    else if (status != NGM_OK)
        text_copy(message, NGM_MESSAGE_SIZE, ngm_status_text(status));
    else if (merger.left_out > 0)
        text_format(message, NGM_MESSAGE_SIZE, "lines left out for their set-up stones: %d",
                    merger.left_out);
    buffer_free(&merger.text);
    free(merger.keys);
    free(merger.homes);
    free(merger.places);
    free(merger.notes);
    return record_deliver(made, status, merged);
}
