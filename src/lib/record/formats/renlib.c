/* RenLib's .lib: a header, then a tree on 15x15, depth first. A node is a point and flags, and may
 * go on with more flags, a comment and a label. */
#include "record/formats/formats.h"
#include "record/formats/sgf.h"
#include "record/record.h"

enum { HEADER_SIZE = 20, VERSION_AT = 8, LATEST_VERSION = 0x304, CENTRE = 0x78, END_OF_TITLE = 8 };

enum {
    HAS_SIBLING = 0x80, /* it follows this node's subtree */
    IS_LEAF = 0x40,
    HAS_OLD_COMMENT = 0x20,
    IS_MARKED = 0x10,
    HAS_COMMENT = 0x08,
    IS_NO_MOVE = 0x02, /* it only carries a label */
    HAS_MORE_FLAGS = 0x01
};

enum { HAS_LABEL = 0x01 }; /* in the second byte of the further flags */

static bool has_header(Span bytes)
{
    return span_take_exactly(&bytes, "\xffRenLib\xff");
}

/* The first libraries had no header, and started in the centre. */
bool renlib_recognise(Span bytes)
{
    return has_header(bytes) || (span_length(bytes) >= HEADER_SIZE && *bytes.start == CENTRE &&
                                 memchr(bytes.start, '\0', HEADER_SIZE / 2));
}

/* ---- The bytes ---- */

typedef struct Entry {
    unsigned point, flags;
    Span comment, label;
    char last_letter; /* of an old comment, which ends at a character that has its top bit set */
} Entry;

/* A text is padded to an even length. An old one may end at a byte with its top bit set. */
static Span take_text(Span *bytes, bool is_old)
{
    Span text = {bytes->start, bytes->start};
    while (text.end < bytes->end && *text.end && !(is_old && (*text.end & 0x80)))
        text.end++;
    size_t padded = (span_length(text) + 2) & ~(size_t)1;
    bytes->start = padded < span_length(*bytes) ? bytes->start + padded : bytes->end;
    return text;
}

/* A stray last byte is no node. */
static bool take_entry(Span *bytes, Entry *entry)
{
    if (span_length(*bytes) < 2)
        return false;
    const unsigned char *byte = (const unsigned char *)bytes->start;
    bool has_more = byte[1] & HAS_MORE_FLAGS && span_length(*bytes) >= 4;
    bytes->start += has_more ? 4 : 2;
    Span none = {bytes->start, bytes->start};
    *entry = (Entry){byte[0], byte[1], none, none, 0};
    if (entry->flags & (HAS_COMMENT | HAS_OLD_COMMENT))
        entry->comment = take_text(bytes, entry->flags & HAS_OLD_COMMENT);
    if (entry->flags & HAS_OLD_COMMENT && entry->comment.end < bytes->end)
        entry->last_letter = (char)(*entry->comment.end & 0x7f);
    if (has_more && byte[3] & HAS_LABEL)
        entry->label = take_text(bytes, false);
    return true;
}

/* The high four bits are the row from the top, and the low four the column from 1. */
static ngm_point point_of(Entry entry)
{
    return entry.point ? (ngm_point){(int)(entry.point & 0xf) - 1, 14 - (int)(entry.point >> 4)}
                       : (ngm_point){-1, -1};
}

/* One quick pass finds what would stop the reading, before any memory is spent on it. */
static void survey(Reader *reader, Span bytes, int *moves, bool *is_utf8)
{
    for (Entry entry; take_entry(&bytes, &entry);) {
        ngm_point point = point_of(entry);
        if (entry.point && (point.x < 0 || point.y < 0))
            reader_fail(reader, NULL, "the library is damaged: node %d is off the board",
                        *moves + 1);
        if (++*moves > NGM_MAX_NODES)
            reader_check(reader, NGM_TOO_LARGE);
        if (entry.flags & (HAS_COMMENT | HAS_OLD_COMMENT | HAS_MORE_FLAGS))
            *is_utf8 = *is_utf8 && is_utf8_text(entry.comment) && is_utf8_text(entry.label);
    }
}

/* ---- Text ----
 *
 * RenLib shows a node's label before its move is made, so in SGF it belongs to the parent. A node's
 * text is therefore whole only when its subtree has been read, and waits on a stack until then. */

typedef struct WaitingText {
    int node;
    uint32_t entry : 31; /* its offset in the file */
    uint32_t is_label : 1;
} WaitingText;

/* The reader's stack has the nodes that have been promised another child. */
typedef struct Library {
    Reader *reader;
    Span bytes;
    bool is_utf8;
    Buffer *notes; /* a stack of WaitingText */
    Buffer *text;
} Library;

static void push_note(Library *library, int node, const char *entry, bool is_label)
{
    WaitingText note = {node, (uint32_t)(entry - library->bytes.start) & INT32_MAX, is_label};
    buffer_push(library->notes, &note, sizeof note);
}

static WaitingText note_at(const Library *library, size_t offset, Entry *entry)
{
    WaitingText note;
    memcpy(&note, library->notes->bytes + offset, sizeof note);
    if (entry)
        take_entry(&(Span){library->bytes.start + note.entry, library->bytes.end}, entry);
    return note;
}

static void add_text(Library *library, Span bytes)
{
    Buffer *text = library->text;
    size_t start = text->length;
    if (library->is_utf8)
        buffer_add(text, bytes);
    else
        decoder_add(&library->reader->decoder, bytes, text);
    for (size_t i = start; i < text->length; i++)
        if (text->bytes[i] == END_OF_TITLE)
            text->bytes[i] = '\n';
}

/* Each of these writes the notes from `offset` up, which are all of one node. */
static void store_comment(Library *library, int node, size_t offset)
{
    buffer_clear(library->text);
    for (Entry entry = {0}; offset < library->notes->length; offset += sizeof(WaitingText))
        if (!note_at(library, offset, &entry).is_label) {
            buffer_add_char(library->text, '\n');
            add_text(library, entry.comment);
            add_text(library, span_of((char[]){entry.last_letter, 0}));
        }
    Span comment = span_trim(buffer_span(library->text));
    if (!span_is_empty(comment))
        node_add(&library->reader->tree, node, "C", comment);
}

static void store_labels(Library *library, int node, size_t offset, bool are_marks)
{
    const char *name = are_marks ? "TR" : "LB";
    for (Entry entry = {0}; offset < library->notes->length; offset += sizeof(WaitingText)) {
        if (!note_at(library, offset, &entry).is_label ||
            (are_marks ? !(entry.flags & IS_MARKED) : span_is_empty(entry.label)))
            continue;
        buffer_clear(library->text);
        buffer_add_text(library->text, sgf_point_name(point_of(entry), USUAL_SIZE, (char[3]){0}));
        if (!are_marks) {
            buffer_add_char(library->text, ':');
            add_text(library, entry.label);
        }
        node_add(&library->reader->tree, node, name, buffer_span(library->text));
        name = "";
    }
}

/* Writes the text of every node below `above` on the present line. */
static void store_notes(Library *library, int above)
{
    while (library->notes->length > 0) {
        size_t offset = library->notes->length - sizeof(WaitingText);
        int node = note_at(library, offset, NULL).node;
        if (node <= above)
            break;
        while (offset > 0 && note_at(library, offset - sizeof(WaitingText), NULL).node == node)
            offset -= sizeof(WaitingText);
        store_comment(library, node, offset);
        store_labels(library, node, offset, false);
        store_labels(library, node, offset, true);
        library->notes->length = offset;
    }
}

/* ---- The tree ---- */

/* A library may end before the siblings that it promised, or go on with another first move. */
static void read_entries(Library *library)
{
    Reader *reader = library->reader;
    Entry entry;
    const char *at = library->bytes.start;
    for (Span rest = library->bytes; take_entry(&rest, &entry); at = rest.start) {
        if (entry.flags & HAS_SIBLING)
            buffer_push(&reader->stack, &reader->last, sizeof reader->last);
        if (entry.point && (!span_is_empty(entry.label) || entry.flags & IS_MARKED))
            push_note(library, reader->last, at, true);
        if (!(entry.flags & IS_NO_MOVE) && (entry.point || at != library->bytes.start))
            reader_add_move(reader, point_of(entry));
        if (!span_is_empty(entry.comment) || entry.last_letter)
            push_note(library, reader->last, at, false);
        if (entry.flags & IS_LEAF) {
            reader->last = ROOT;
            buffer_pop(&reader->stack, &reader->last, sizeof reader->last);
            store_notes(library, reader->last);
        }
    }
    store_notes(library, NO_NODE);
}

static void take_header(Reader *reader, Span *bytes)
{
    if (!has_header(*bytes))
        return;
    if (span_length(*bytes) < HEADER_SIZE)
        reader_fail(reader, NULL, "the library is cut off in its header");
    int major = (unsigned char)bytes->start[VERSION_AT];
    int minor = (unsigned char)bytes->start[VERSION_AT + 1];
    bytes->start += HEADER_SIZE;
    if ((major << 8 | minor) > LATEST_VERSION)
        reader_fail(reader, NULL,
                    "this is a RenLib library of version %d.%d; 3.4 is the latest known", major,
                    minor);
}

void renlib_read(Reader *reader, Span bytes)
{
    if (!reader_next_game(reader))
        return;
    Library library = {reader, bytes, true, &reader->game_text, &reader->value};
    int moves = 0;
    reader->format_sign = "renlib";
    reader->is_library = true;
    take_header(reader, &library.bytes);
    reader_set_size(reader, NULL, USUAL_SIZE, USUAL_SIZE);
    survey(reader, library.bytes, &moves, &library.is_utf8);
    reader_check(reader, tree_reserve(&reader->tree, moves - (moves == NGM_MAX_NODES), 0));
    reader->decoder.encoding = reader->source.encoding;
    decoder_choose(&reader->decoder, span_of(""));
    read_entries(&library);
    reader_note_decoding(reader);
}

/* ---- Writing ----
 *
 * RenLib has no nodes without a move, so their text joins the move above. The labels and marks of a
 * node go to its children, or to entries that are no move. */

typedef struct WrittenEntry {
    int node; /* NO_NODE where it only carries a label or a mark */
    int moves;
    unsigned char point, flags;
    const char *label;
} WrittenEntry;

typedef struct LibraryWriter {
    const Tree *tree;
    const char *charset; /* NULL for ASCII */
    iconv_t converter;
    Buffer out, comment;
    WrittenEntry *entries; /* a stack of those still to write */
    size_t count, capacity;
    ngm_status status;
    char *message;
} LibraryWriter;

static unsigned char byte_of(ngm_point point)
{
    return (unsigned char)(is_pass(point) ? 0 : (USUAL_SIZE - 1 - point.y) << 4 | (point.x + 1));
}

static void refuse(LibraryWriter *writer, const char *why)
{
    if (writer->status != NGM_OK)
        return;
    text_copy(writer->message, NGM_MESSAGE_SIZE, tree_tr(writer->tree, why));
    writer->status = NGM_BAD_RECORD;
}

static void refuse_text(LibraryWriter *writer, const char *text)
{
    char quote[QUOTE_SIZE];
    reader_quote(span_of(text), quote);
    if (writer->charset)
        snprintf(writer->message, NGM_MESSAGE_SIZE,
                 tree_tr(writer->tree, "%s cannot hold the text \"%s\""), writer->charset, quote);
    else
        snprintf(writer->message, NGM_MESSAGE_SIZE,
                 tree_tr(writer->tree,
                         "the text \"%s\" is not ASCII; --encoding names the charset for RenLib to "
                         "read, such as GBK or CP1251"),
                 quote);
    writer->status = NGM_BAD_RECORD;
}

/* A text ends with a NUL, and is padded to an even length. iconv counts what it has replaced.
 * A byte that was unreadable in its own file is no text any more, so it must not bar the rest. */
static void put_text(LibraryWriter *writer, const char *text)
{
    static const char lost[] = "\uFFFD";
    Buffer *out = &writer->out;
    size_t left = strlen(text), room = 4 * left + 16;
    if (!buffer_reserve(out, room + 2)) {
        out->failed = true;
        return;
    }
    char *from = (char *)text, *start = out->bytes + out->length, *to = start;
    size_t replaced = iconv(writer->converter, &from, &left, &to, &room);
    while (replaced && writer->charset && strncmp(from, lost, strlen(lost)) == 0) {
        iconv(writer->converter, &(char *){(char[]){'?'}}, &(size_t){1}, &to, &room);
        from += strlen(lost);
        left -= strlen(lost);
        replaced = iconv(writer->converter, &from, &left, &to, &room);
    }
    if (replaced || iconv(writer->converter, NULL, NULL, &to, &room) != 0 ||
        memchr(start, '\0', (size_t)(to - start)))
        refuse_text(writer, left ? from : text);
    out->length += (size_t)(to - start);
    do
        buffer_add_char(out, '\0');
    while (out->length % 2);
}

/* The first line is the title, if it fits RenLib's box for one. The others end in CRLF. */
static void add_comment(Buffer *comment, const char *text)
{
    enum { LONGEST_TITLE = 100 };
    for (Span rest = span_of(text); !span_is_empty(rest);) {
        Span line = span_line(&rest);
        if (comment->length > 0 && memchr(comment->bytes, END_OF_TITLE, comment->length))
            buffer_add_text(comment, "\r\n");
        else if (comment->length > 0 || span_length(line) > LONGEST_TITLE)
            buffer_add_char(comment, END_OF_TITLE);
        buffer_add(comment, line);
    }
}

static bool push(LibraryWriter *writer, WrittenEntry entry)
{
    if (!ARRAY_RESERVE(writer->entries, writer->capacity, writer->count + 1))
        writer->status = NGM_NO_MEMORY;
    else
        writer->entries[writer->count++] = entry;
    return writer->status != NGM_NO_MEMORY;
}

static void push_move(LibraryWriter *writer, int node, int moves)
{
    const Node *at = &writer->tree->nodes[node];
    ngm_point point = node_point(at);
    if (at->side != (moves % 2 ? NGM_WHITE : NGM_BLACK))
        refuse(writer, MESSAGE("a RenLib library cannot hold a move out of turn; SGF can"));
    else if (!is_pass(point) && !is_within(USUAL_SIZE, point))
        refuse(writer, MESSAGE("a RenLib library cannot hold a move off the board; SGF can"));
    else
        push(writer, (WrittenEntry){node, moves + 1, .point = byte_of(point)});
}

/* The entries from `first` on are the children. RenLib has one mark for all of SGF's signs. */
static void add_marks(LibraryWriter *writer, size_t first, Property mark)
{
    const char *label;
    ngm_point points[NGM_MAX_POINTS];
    for (int i = 0, count = sgf_mark(mark, USUAL_SIZE, points, &label); i < count; i++) {
        size_t at = first;
        while (at < writer->count && writer->entries[at].point != byte_of(points[i]))
            at++;
        if (at == writer->count &&
            !push(writer, (WrittenEntry){NO_NODE, 0, byte_of(points[i]), IS_NO_MOVE, NULL}))
            return;
        if (!label)
            writer->entries[at].flags |= IS_MARKED;
        else if (*label)
            writer->entries[at].label = label;
    }
}

/* Walks over `top` and the nodes without a move below it, and past the moves that follow those. */
static int next_within(const Tree *tree, int top, int node)
{
    return tree_next(tree, top, node, node == top || tree->nodes[node].side == NGM_EMPTY);
}

/* Pushes the entry's children, and gathers its comment. */
static void open_entry(LibraryWriter *writer, WrittenEntry entry)
{
    const Tree *tree = writer->tree;
    size_t first = writer->count;
    for (int node = entry.node; node != NO_NODE; node = next_within(tree, entry.node, node))
        if (node != entry.node && tree->nodes[node].side != NGM_EMPTY)
            push_move(writer, node, entry.moves);
        else if (tree->nodes[node].is_garbled || node_sets_up(tree, node))
            refuse(writer, MESSAGE("a RenLib library cannot hold set-up stones; SGF can"));
    for (int node = entry.node; node != NO_NODE; node = next_within(tree, entry.node, node)) {
        if (node != entry.node && tree->nodes[node].side != NGM_EMPTY)
            continue;
        for (Property property = node_properties(tree, node); property_next(&property);)
            if (strcmp(property.name, "C") == 0 || strcmp(property.name, "N") == 0)
                add_comment(&writer->comment, property.value);
            else
                add_marks(writer, first, property);
    }
    for (size_t i = first; i + 1 < writer->count; i++)
        writer->entries[i].flags |= HAS_SIBLING;
    for (size_t low = first, high = writer->count; low + 1 < high; low++, high--) {
        WrittenEntry swapped = writer->entries[low];
        writer->entries[low] = writer->entries[high - 1];
        writer->entries[high - 1] = swapped;
    }
}

static void put_entry(LibraryWriter *writer, WrittenEntry entry, bool is_leaf)
{
    int flags = entry.flags | (is_leaf ? IS_LEAF : 0) | (entry.label ? HAS_MORE_FLAGS : 0) |
                (writer->comment.length > 0 ? HAS_COMMENT : 0);
    const char bytes[] = {(char)entry.point, (char)flags, 0, HAS_LABEL};
    buffer_add(&writer->out, (Span){bytes, bytes + (entry.label ? 4 : 2)});
    if (writer->comment.length > 0)
        put_text(writer, writer->comment.bytes);
    if (entry.label)
        put_text(writer, entry.label);
}

static bool has_pass(const Tree *tree)
{
    for (int node = ROOT; node != NO_NODE; node = tree_next(tree, ROOT, node, true))
        if (tree->nodes[node].side != NGM_EMPTY && is_pass(node_point(&tree->nodes[node])))
            return true;
    return false;
}

/* As RenLib does, it writes version 3.0, with no root, if h8 is the only first move and there is no
 * pass. A root with a comment needs version 3.4 too. */
static void put_library(LibraryWriter *writer)
{
    char header[] = "\xffRenLib\xff\3\4\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
    WrittenEntry root = {.node = ROOT};
    open_entry(writer, root);
    bool is_old = writer->count == 1 && writer->entries[0].point == CENTRE &&
                  writer->entries[0].node != NO_NODE && writer->comment.length == 0 &&
                  !has_pass(writer->tree);
    header[VERSION_AT + 1] = is_old ? 0 : 4;
    buffer_add(&writer->out, (Span){header, header + HEADER_SIZE});
    if (!is_old)
        put_entry(writer, root, false);
    while (writer->count > 0 && writer->status == NGM_OK) {
        WrittenEntry entry = writer->entries[--writer->count];
        size_t waiting = writer->count;
        writer->comment.length = 0;
        open_entry(writer, entry);
        put_entry(writer, entry, writer->count == waiting);
    }
}

ngm_status ngm_record_write_library(const ngm_record *record, const char *encoding, char **bytes,
                                    size_t *length, char message[NGM_MESSAGE_SIZE])
{
    if (!record || !bytes || !length || !message)
        return NGM_BAD_ARGUMENT;
    if (encoding && *encoding == '?') /* a library has no charset of its own to outrank it */
        encoding++;
    LibraryWriter writer = {&record->tree, encoding,
                            iconv_open(encoding ? encoding : "ASCII", "UTF-8"), .message = message};
    message[0] = '\0';
    if ((intptr_t)writer.converter == -1) {
        snprintf(message, NGM_MESSAGE_SIZE, "the charset %s is unknown",
                 encoding ? encoding : "ASCII");
        return NGM_BAD_ARGUMENT;
    }
    if (record->tree.size == USUAL_SIZE)
        put_library(&writer);
    else
        refuse(&writer, MESSAGE("a RenLib library cannot hold a board that is not 15x15; SGF can"));
    writer.out.failed |= writer.comment.failed;
    iconv_close(writer.converter);
    buffer_free(&writer.comment);
    free(writer.entries);
    if (writer.status == NGM_OK)
        *length = writer.out.length;
    return record_hand_over(&writer.out, writer.status, bytes, message);
}
