/* The syntax of SGF. */
#include "record/formats/formats.h"
#include "record/formats/sgf.h"

static bool starts_property(Span text)
{
    Span name = span_take_name(&text);
    span_skip_blanks(&text);
    return !span_is_empty(name) && span_peek(text) == '[';
}

bool sgf_starts(Span text)
{
    char letter;
    if (span_next(&text) != '(')
        return false;
    span_skip_blanks(&text);
    if (!span_take(&text, ";"))
        return span_take(&text, "gm[") || span_take(&text, "ff[") || span_take(&text, "sz[") ||
               span_scan(&text, "b[%c%c]", &letter, &letter);
    span_skip_blanks(&text);
    return strchr(";()", span_peek(text)) || starts_property(text);
}

/* ---- Where a game ends ---- */

typedef struct Scan {
    int depth;
    bool in_value;
    bool has_opened; /* a parenthesis, which counts for the semicolon after it */
    size_t nodes;
} Scan;

/* Moves on through a game, which may come in pieces. True once its last parenthesis is passed. */
static bool scan_game(Scan *scan, Span *text)
{
    Scan at = *scan;
    const char *c = text->start;
    bool is_closed = false;
    while (c < text->end && !is_closed) {
        if (at.in_value) {
            const char *end = sgf_end_of_value((Span){c, text->end});
            at.in_value = !end;
            c = end ? end + 1 : text->end;
            continue;
        }
        char mark = *c++;
        at.nodes += mark == '(' || (mark == ';' && !at.has_opened);
        at.has_opened = mark == '(' || (at.has_opened && mark != ';' && mark != '[');
        at.in_value = mark == '[';
        at.depth += mark == '(';
        is_closed = mark == ')' && --at.depth == 0;
    }
    *scan = at;
    text->start = c;
    return is_closed;
}

/* The second byte of a character may be a bracket or a backslash, but never a parenthesis. */
static Span take_piece(Span *bytes)
{
    const char *end = memchr(bytes->start, ')', span_length(*bytes));
    Span piece = {bytes->start, end ? end + 1 : bytes->end};
    bytes->start = piece.end;
    return piece;
}

/* Most games have one pair of parentheses, and end in a move. Their end is plain in any charset. */
static bool skip_plain_game(Span *text)
{
    Span rest = {text->start + 1, text->end}, game = take_piece(&rest);
    if (span_is_empty(game) || game.end[-1] != ')' || memchr(game.start, '(', span_length(game)))
        return false;
    game = span_trim((Span){game.start, game.end - 1});
    if (span_length(game) < 2 || game.end[-1] != ']' || game.end[-2] == '\\' || game.end[-2] & 0x80)
        return false;
    *text = rest;
    return true;
}

/* The value of CA before the game's first move. A backslash that may be half of a character escapes
 * nothing, and what a bracket that was one leaves over is passed by. */
static Span charset_of(Span bytes)
{
    const char *name = NULL; /* where the present run of letters began */
    for (const char *c = bytes.start + 1; c < bytes.end && !sgf_starts((Span){c, bytes.end}); c++) {
        if (*c != '[') {
            if (is_letter(*c) && !is_letter(c[-1]))
                name = c;
            continue;
        }
        Span property = span_trim((Span){name ? name : c, c}), value = {++c, NULL};
        for (; c < bytes.end && *c != ']'; c++)
            c += *c == '\\' && !(c[-1] & 0x80) && c + 1 < bytes.end;
        value.end = c;
        if (span_is(property, "ca") || span_is(property, "charset"))
            return span_trim(value);
        if (span_is(property, "b") || span_is(property, "w") || c == bytes.end)
            break;
        name = NULL;
    }
    return span_of("");
}

bool sgf_take_game(Decoder *decoder, Span *bytes, Buffer *decoded, Span *game)
{
    const Span whole = *bytes;
    Scan scan = {0};
    bool is_closed = false, is_utf8 = true;
    buffer_clear(decoded);
    while (is_utf8 && !is_closed && !span_is_empty(*bytes)) {
        Span piece = take_piece(bytes);
        is_utf8 = is_utf8_text(piece);
        is_closed = scan_game(&scan, &piece);
    }
    *game = (Span){whole.start, bytes->start};
    if (is_utf8)
        return is_closed;
    decoder_choose(decoder, charset_of(whole));
    decoder->whole = whole;
    for (*bytes = whole, scan = (Scan){0}, is_closed = false;
         !is_closed && !span_is_empty(*bytes);) {
        size_t done = decoded->length;
        decoder_add(decoder, take_piece(bytes), decoded);
        Span piece = buffer_span(decoded);
        piece.start += done;
        is_closed = scan_game(&scan, &piece);
    }
    *game = buffer_span(decoded);
    return is_closed;
}

/* ---- Its nodes and properties ---- */

/* Resolves every escape but those of the characters in `kept`. */
static Span unescape(Span text, const char *kept, Buffer *out)
{
    buffer_clear(out);
    for (const char *slash; (slash = memchr(text.start, '\\', span_length(text)));) {
        buffer_add(out, (Span){text.start, slash});
        text.start = slash + 1;
        if (strchr(kept, *text.start))
            buffer_add_char(out, '\\');
        if (*text.start == '\n' || *text.start == '\r')
            span_line(&text);
        else
            buffer_add_char(out, *text.start++);
    }
    buffer_add(out, text);
    return buffer_span(out);
}

/* Old files spell AB as AddBlack, and files that people typed spell it ab or Ab. */
static const char *parse_name(Span *text, Buffer *out)
{
    Span name = {text->start, text->start};
    bool has_capital = false;
    for (; name.end < text->end && is_alphanumeric(*name.end); name.end++)
        has_capital |= is_upper(*name.end);
    text->start = name.end;
    for (const char *c = name.start; c < name.end; c++)
        if (!is_letter(*c) || is_upper(*c))
            buffer_add_char(out, *c);
        else if (!has_capital || span_length(name) <= 2)
            buffer_add_char(out, (char)(*c - 'a' + 'A'));
    return buffer_span(out).start;
}

/* In a value of two parts, such as AP's, an escaped colon differs from the one between them. */
static void add_value(Reader *reader, const char *name, Span text)
{
    bool has_escapes = memchr(text.start, '\\', span_length(text));
    node_add(&reader->tree, reader->last, name,
             has_escapes ? unescape(text, "", &reader->value) : text);
    if (has_escapes && strstr(unescape(text, ":]\\", &reader->value).start, "\\:"))
        node_add_spelling(&reader->tree, reader->last, buffer_span(&reader->value));
}

static void parse_property(Reader *reader, Span *text)
{
    const char *name = parse_name(text, buffer_clear(&reader->name));
    for (; span_skip_blanks(text), span_take(text, "["); name = "") {
        const char *end = sgf_end_of_value(*text);
        if (!end)
            reader_fail(reader, text->start, "a [ is never closed");
        add_value(reader, name, (Span){text->start, end});
        text->start = end + 1;
    }
}

/* The stack has the node that each open parenthesis branches from. After one, the semicolon may be
 * missing. */
static void parse_tree(Reader *reader, Span *text)
{
    char last_mark = 0;
    reader->last = NO_NODE;
    do {
        span_skip_blanks(text);
        if (span_is_empty(*text))
            reader_fail(reader, text->start - 1, "the game is cut off before its )");
        Span rest = *text;
        const char *at = rest.start;
        bool is_property = is_alphanumeric(*text->start) && starts_property(*text);
        if (is_property && last_mark == ';') {
            parse_property(reader, text);
            continue;
        }
        last_mark = (char)(is_property && last_mark == '(' ? ';' : span_next(text));
        if (last_mark == ';')
            reader->last = reader->last == NO_NODE ? ROOT : tree_add(&reader->tree, reader->last);
        else if (last_mark == '(')
            buffer_push(&reader->stack, &reader->last, sizeof reader->last);
        else if (last_mark == ')')
            buffer_pop(&reader->stack, &reader->last, sizeof reader->last);
        else
            reader_fail(reader, at, "\"%s\" is not SGF", QUOTED(span_line(&rest)));
    } while (reader->stack.length > 0);
}

/* Text may follow a game, but nodes there were meant to be part of it. */
static void check_end(Reader *reader, Span rest)
{
    span_skip_any(&rest, ")>" SPACES);
    if (span_take(&rest, ";") && starts_property(rest))
        reader_fail(reader, rest.start, "the game goes on after its closing )");
}

static void read_game(Reader *reader, Span *text)
{
    Span game = *text;
    Scan scan = {0};
    if (span_length(game) > NGM_MAX_NODES)
        scan_game(&scan, &(Span){game.start, game.end});
    if (scan.nodes > NGM_MAX_NODES)
        reader_check(reader, NGM_TOO_LARGE);
    if (!sgf_starts(game))
        reader_fail(reader, game.start, "\"%s\" is not SGF", QUOTED(game));
    parse_tree(reader, text);
    check_end(reader, *text);
    sgf_interpret(reader, game);
}

/* While the game is read, its decoded text stands in for the file's, so that lines can be named. */
static void read_raw_game(Reader *reader, Span *bytes)
{
    Span text = reader->text;
    int lines_above = reader->lines_above;
    reader->lines_above = reader_line(reader, bytes->start) - 1;
    sgf_take_game(&reader->decoder, bytes, &reader->game_text, &reader->text);
    if (reader->game_text.length > 0)
        reader_note_decoding(reader);
    read_game(reader, &(Span){reader->text.start, reader->text.end});
    reader->text = text;
    reader->lines_above = lines_above;
    check_end(reader, *bytes);
}

void sgf_read(Reader *reader, Span text)
{
    reader->decoder.encoding = reader->source.encoding;
    while ((text.start = memchr(text.start, '(', span_length(text)))) {
        if (!sgf_starts(text)) {
            text.start++;
        } else if (reader_next_game_at(reader, text.start)) {
            (reader->source.is_raw ? read_raw_game : read_game)(reader, &text);
            reader->after_game = text;
        } else if (!skip_plain_game(&text)) {
            if (reader->source.is_raw)
                sgf_take_game(&reader->decoder, &text, &reader->game_text, &(Span){0});
            else
                scan_game(&(Scan){0}, &text);
        }
    }
}
