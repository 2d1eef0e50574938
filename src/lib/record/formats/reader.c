#include "record/formats/reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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

bool reader_fail(Reader *reader, const char *at, const char *format, ...)
{
    reader->message[0] = '\0';
    if (at)
        text_format(reader->message, reader->message_size, reader_tr(reader, "line %d: "),
                    reader_line(reader, at));
    va_list arguments;
    va_start(arguments, format);
    text_vappend(reader->message, reader->message_size, reader_tr(reader, format), arguments);
    va_end(arguments);
    reader->status = NGM_BAD_RECORD;
    return false;
}

bool reader_check(Reader *reader, ngm_status status)
{
    if (status == NGM_OK)
        return true;
    if (status == NGM_TOO_LARGE)
        reader_fail(reader, NULL, "the game is over the limit of 20 million nodes");
    else
        reader_fail(reader, NULL, "%s", reader_tr(reader, ngm_status_text(status)));
    reader->status = status;
    return false;
}

bool reader_check_length(Reader *reader, size_t length)
{
    if (length <= NGM_MAX_FILE_BYTES)
        return true;
    if (reader->source.unpacked.length > 0)
        reader_fail(reader, NULL, "once unpacked, the file is over the limit of 256 MiB");
    else
        reader_fail(reader, NULL, "the file is over the limit of 256 MiB");
    reader->status = NGM_TOO_LARGE;
    return false;
}

bool reader_has_memory(Reader *reader, bool ok)
{
    return ok || reader_check(reader, NGM_NO_MEMORY);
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
        mark = (Bookmark){start, mark.lines_above + count_line_ends(reader, mark.start, start),
                          reader->habits};
        buffer_push(bookmarks, &mark, sizeof mark);
    }
    return reader_next_game(reader);
}

bool reader_set_size(Reader *reader, const char *at, int columns, int rows)
{
    int asked = reader->asked_size;
    if (columns != rows)
        return reader_fail(reader, at, "the board is %dx%d, and must be square", columns, rows);
    if (rows != 3 && (rows < NGM_MIN_SIZE || rows > NGM_MAX_SIZE))
        return reader_fail(reader, at, "the board's size is %d, and must be from %d to %d", rows,
                           NGM_MIN_SIZE, NGM_MAX_SIZE);
    if (asked != NGM_AS_RECORDED && asked != rows)
        return reader_fail(reader, at, "the board's size is %d, not %d as asked", rows, asked);
    reader->tree.size = rows;
    reader->size_is_assumed = false;
    return true;
}

void reader_assume_size(Reader *reader, int size)
{
    reader->size_is_assumed = reader->asked_size == NGM_AS_RECORDED;
    reader->tree.size = reader->size_is_assumed ? size : reader->asked_size;
}

bool reader_play(Reader *reader, ngm_stone side, ngm_point point)
{
    return reader_check(reader,
                        tree_add_move(&reader->tree, reader->last, side, point, &reader->last));
}

bool reader_add_move(Reader *reader, ngm_point point)
{
    return reader_play(reader, other_side(reader->tree.nodes[reader->last].side), point);
}

bool reader_end_main_line(Reader *reader)
{
    return reader_check(reader, tree_add(&reader->tree, reader->last, &(int){0}));
}

bool reader_set(Reader *reader, const char *name, Span value)
{
    value = span_trim(value);
    return span_is_empty(value) || node_add(&reader->tree, ROOT, name, value) ||
           reader_check(reader, NGM_NO_MEMORY);
}

bool reader_set_built(Reader *reader, const char *name, Buffer *value)
{
    bool ok =
        reader_has_memory(reader, !value->failed) && reader_set(reader, name, buffer_span(value));
    buffer_free(value);
    return ok;
}

bool reader_set_opening_moves(Reader *reader, int moves)
{
    char text[16];
    return moves == 0 || tree_get(&reader->tree, "NGCHOICES") ||
           tree_get(&reader->tree, "NGOPENED") ||
           reader_set(reader, "NGOPENED", span_of(text_format(text, sizeof text, "%d", moves)));
}

/* The second player chooses after three stones, and the first after five. */
bool swap2_swapped_seats(const int chosen_after[NGM_WHITE + 1])
{
    return chosen_after[NGM_BLACK] == 3 || chosen_after[NGM_WHITE] == 5;
}

bool reader_set_swap2(Reader *reader, const int chosen_after[NGM_WHITE + 1])
{
    enum { RENJU_OPENING_MOVES = 5 };
    char choices[NGM_OPENING_TEXT_SIZE];
    if (tree_get(&reader->tree, "NGALT"))
        return reader_set_opening_moves(reader, RENJU_OPENING_MOVES);
    if (reader->sign && reader->sign->rule == NGM_RENJU && reader->sign->opening_moves)
        return true;
    bool took_black = chosen_after[NGM_BLACK] > chosen_after[NGM_WHITE];
    int stones = chosen_after[took_black ? NGM_BLACK : NGM_WHITE];
    text_format(choices, sizeof choices, "swap2 %s%s", stones == 5 ? "add-two " : "",
                took_black ? "black" : "white");
    return (stones != 3 && stones != 5) || reader_set(reader, "NGCHOICES", span_of(choices));
}

bool reader_set_date(Reader *reader, Span text)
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
    return reader_set(reader, "DT", span_of(date));
}

bool reader_add_comment(Reader *reader, Span text)
{
    text = span_trim(text);
    return (span_is_empty(text) && !node_get(&reader->tree, reader->last, "C")) ||
           node_add_line(&reader->tree, reader->last, text) || reader_check(reader, NGM_NO_MEMORY);
}
