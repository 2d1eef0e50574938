#include "record/formats/reader.h"

void source_free(SourceFile *source)
{
    buffer_free(&source->unpacked);
    buffer_free(&source->decoded);
    buffer_free(&source->narrowed);
    buffer_free(&source->index);
    buffer_free(&source->bookmarks);
}

/* A collection's every byte comes by here. The compiler takes each block in a few steps. */
static int count_line_ends(const Reader *reader, const char *from, const char *to)
{
    enum { BLOCK = 16 };
    int count = 0;
    for (; to - from > BLOCK; from += BLOCK) {
        unsigned char ends = 0;
        for (int i = 0; i < BLOCK; i++)
            ends +=
                (unsigned char)((from[i] == '\n') | ((from[i] == '\r') & (from[i + 1] != '\n')));
        count += ends;
    }
    for (const char *c = from; c < to; c++)
        count += *c == '\n' || (*c == '\r' && (c + 1 == reader->text.end || c[1] != '\n'));
    return count;
}

int reader_line(const Reader *reader, const char *at)
{
    return reader->lines_above + 1 + count_line_ends(reader, reader->text.start, at);
}

void reader_fail(Reader *reader, const char *at, const char *format, ...)
{
    reader->message[0] = '\0';
    if (at)
        text_format(reader->message, reader->message_size, reader_tr(reader, "line %d: "),
                    reader_line(reader, at));
    va_list arguments;
    va_start(arguments, format);
    text_vappend(reader->message, reader->message_size, reader_tr(reader, format), arguments);
    va_end(arguments);
    reader->status = reader->status ? reader->status : NGM_BAD_RECORD;
    longjmp(reader->way_out, 1);
}

void reader_check(Reader *reader, ngm_status status)
{
    reader->status = status;
    if (status == NGM_TOO_LARGE)
        reader_fail(reader, NULL, "the game is over the limit of 20 million nodes");
    if (status != NGM_OK)
        reader_fail(reader, NULL, "%s", reader_tr(reader, ngm_status_text(status)));
}

/* What was read without enough memory may be wrong, so that outranks any other refusal. */
ngm_status reader_run(Reader *reader, void (*read)(Reader *reader))
{
    if (setjmp(reader->way_out) == 0)
        read(reader);
    Buffer *buffers[] = {&reader->game_text, &reader->name, &reader->value, &reader->stack, NULL};
    const SourceFile *source = &reader->source;
    bool lacks_memory = source->decoded.failed || source->narrowed.failed || source->index.failed ||
                        source->bookmarks.failed || reader->tree.fault == NGM_NO_MEMORY;
    for (Buffer **buffer = buffers; *buffer; buffer++) {
        lacks_memory |= (*buffer)->failed;
        buffer_free(*buffer);
    }
    decoder_close(&reader->decoder);
    if (!lacks_memory)
        return reader->status;
    text_copy(reader->message, reader->message_size,
              reader_tr(reader, ngm_status_text(NGM_NO_MEMORY)));
    return NGM_NO_MEMORY;
}

void reader_note_decoding(Reader *reader)
{
    reader_quote(reader->decoder.unknown, reader->source.unknown_charset);
    if (reader->decoder.has_lost_text)
        reader_quote(span_of(reader->decoder.charset), reader->source.failed_charset);
}

void reader_notice(Reader *reader, const char *format, ...)
{
    if (reader->message[0])
        text_append(reader->message, reader->message_size, "; ");
    va_list arguments;
    va_start(arguments, format);
    text_vappend(reader->message, reader->message_size, reader_tr(reader, format), arguments);
    va_end(arguments);
}

const char *reader_quote(Span text, char quote[QUOTE_SIZE])
{
    enum { MOST_CHARACTERS = (QUOTE_SIZE - 4) / 4 };
    Span rest = text;
    for (int i = 0; i < MOST_CHARACTERS && span_peek(rest) && !strchr("\r\n", *rest.start); i++)
        span_next(&rest);
    Buffer clean = {0};
    buffer_add_clean(&clean, (Span){text.start, rest.start});
    snprintf(quote, QUOTE_SIZE, "%s%s", buffer_span(&clean).start,
             span_is_empty(rest) ? "" : "...");
    buffer_free(&clean);
    return quote;
}

bool reader_next_game(Reader *reader)
{
    return ++reader->games == reader->number;
}

bool reader_next_game_at(Reader *reader, const char *start)
{
    Buffer *bookmarks = &reader->source.bookmarks;
    if (reader->number == 0) {
        Bookmark mark = {.start = reader->text.start};
        if (bookmarks->length > 0)
            memcpy(&mark, bookmarks->bytes + bookmarks->length - sizeof mark, sizeof mark);
        mark = (Bookmark){start, mark.lines_above + count_line_ends(reader, mark.start, start)};
        buffer_push(bookmarks, &mark, sizeof mark);
    }
    return reader_next_game(reader);
}

void reader_set_size(Reader *reader, const char *at, int columns, int rows)
{
    int asked = reader->asked_size;
    if (columns != rows)
        reader_fail(reader, at, "the board is %dx%d, and must be square", columns, rows);
    if (rows != 3 && (rows < NGM_MIN_SIZE || rows > NGM_MAX_SIZE))
        reader_fail(reader, at, "the board's size is %d, and must be from %d to %d", rows,
                    NGM_MIN_SIZE, NGM_MAX_SIZE);
    if (asked != NGM_AS_RECORDED && asked != rows)
        reader_fail(reader, at, "the board's size is %d, not %d as asked", rows, asked);
    reader->tree.size = rows;
    reader->size_is_assumed = false;
}

void reader_assume_size(Reader *reader, int size)
{
    reader->size_is_assumed = reader->asked_size == NGM_AS_RECORDED;
    reader->tree.size = reader->size_is_assumed ? size : reader->asked_size;
}

void reader_play(Reader *reader, ngm_stone side, ngm_point point)
{
    reader->last = tree_add_move(&reader->tree, reader->last, side, point);
    reader_check(reader, reader->tree.fault);
}

void reader_add_move(Reader *reader, ngm_point point)
{
    reader_play(reader, other_side(reader->tree.nodes[reader->last].side), point);
}

void reader_set(Reader *reader, const char *name, Span value)
{
    if (!span_is_blank(value))
        node_add(&reader->tree, ROOT, name, span_trim(value));
}

void reader_set_opening_moves(Reader *reader, int moves)
{
    if (moves > 0 && !tree_get(&reader->tree, "NGCHOICES") && !tree_get(&reader->tree, "NGOPENED"))
        node_set_number(&reader->tree, ROOT, "NGOPENED", moves);
}

void reader_set_date(Reader *reader, Span text)
{
    static const int least[] = {1000, 1, 1}, most[] = {9999, 12, 31};
    char date[48] = "";
    text = span_trim(text);
    for (int i = 0, part; i < 3 && span_take_number(&text, &part); i++) {
        if (part < least[i] || part > most[i])
            break;
        text_append(date, sizeof date, i ? "-%02d" : "%d", part);
        if (is_space(span_next(&text)))
            break;
    }
    reader_set(reader, "DT", span_of(date));
}

void reader_add_comment(Reader *reader, Span text)
{
    if (!span_is_blank(text) || node_get(&reader->tree, reader->last, "C"))
        node_add_line(&reader->tree, reader->last, span_trim(text));
}
