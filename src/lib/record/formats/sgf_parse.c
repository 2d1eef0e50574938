/* The syntax of SGF. */
#include "record/formats/formats.h"
#include "record/formats/sgf.h"

#include <string.h>

static bool is_name_character(char c)
{
    return is_letter(c) || is_digit(c);
}

static bool starts_property(Span text)
{
    const char *start = text.start;
    while (is_name_character(span_peek(text)))
        span_next(&text);
    bool has_name = text.start != start;
    span_skip_blanks(&text);
    return has_name && span_peek(text) == '[';
}

bool sgf_starts(Span text)
{
    if (span_next(&text) != '(')
        return false;
    span_skip_blanks(&text);
    Span game = text;
    if (!span_take(&text, ";"))
        return span_take(&game, "gm[") || span_take(&game, "ff[") || span_take(&game, "sz[") ||
               (span_take(&game, "b[") && is_letter(span_next(&game)) &&
                is_letter(span_next(&game)) && span_take(&game, "]"));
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
    decoded->length = 0;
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

typedef struct Parser {
    Reader *reader;
    Span text;
    int node;        /* NO_NODE before the root */
    bool in_node;    /* so a property may follow */
    bool has_opened; /* a parenthesis, after which the semicolon may be missing */
    Buffer parents;  /* a stack of ints: the node that each open parenthesis branches from */
    Buffer name, value;
} Parser;

/* Resolves every escape but those of the characters in `kept`. */
static void unescape(Span text, const char *kept, Buffer *out)
{
    out->length = 0;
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
}

/* Old files spell AB as AddBlack, and files that people typed spell it ab or Ab. */
static void parse_name(Parser *parser)
{
    Span name = {parser->text.start, parser->text.start};
    bool has_capital = false;
    for (; name.end < parser->text.end && is_name_character(*name.end); name.end++)
        has_capital |= is_upper(*name.end);
    parser->text.start = name.end;
    parser->name.length = 0;
    for (const char *c = name.start; c < name.end; c++)
        if (!is_letter(*c) || is_upper(*c))
            buffer_add_char(&parser->name, *c);
        else if (!has_capital || span_length(name) <= 2)
            buffer_add_char(&parser->name, (char)(*c - 'a' + 'A'));
}

/* In a value of two parts, such as AP's, an escaped colon differs from the one between them. */
static bool add_value(Parser *parser, const char *name, Span text)
{
    Tree *tree = &parser->reader->tree;
    if (!memchr(text.start, '\\', span_length(text)))
        return node_add(tree, parser->node, name, text);
    unescape(text, "", &parser->value);
    if (parser->value.failed || !node_add(tree, parser->node, name, buffer_span(&parser->value)))
        return false;
    unescape(text, ":]\\", &parser->value);
    Span spelling = buffer_span(&parser->value);
    return !parser->value.failed &&
           (!strstr(spelling.start, "\\:") || node_add_spelling(tree, parser->node, spelling));
}

static bool parse_property(Parser *parser)
{
    parse_name(parser);
    span_skip_blanks(&parser->text);
    for (const char *name = buffer_span(&parser->name).start; span_take(&parser->text, "[");) {
        const char *end = sgf_end_of_value(parser->text);
        if (!end)
            return reader_fail(parser->reader, parser->text.start, "a [ is never closed");
        if (parser->name.failed || !add_value(parser, name, (Span){parser->text.start, end}))
            return reader_check(parser->reader, NGM_NO_MEMORY);
        name = "";
        parser->text.start = end + 1;
        span_skip_blanks(&parser->text);
    }
    return true;
}

static bool start_node(Parser *parser)
{
    Reader *reader = parser->reader;
    if (parser->node == NO_NODE)
        parser->node = ROOT;
    else if (!reader_check(reader, tree_add(&reader->tree, parser->node, &parser->node)))
        return false;
    parser->in_node = true;
    return true;
}

static bool open_variation(Parser *parser)
{
    buffer_push(&parser->parents, &parser->node, sizeof parser->node);
    parser->in_node = false;
    parser->has_opened = true;
    return reader_has_memory(parser->reader, !parser->parents.failed);
}

static bool close_variation(Parser *parser)
{
    buffer_pop(&parser->parents, &parser->node, sizeof parser->node);
    parser->in_node = parser->has_opened = false;
    return true;
}

static bool parse_item(Parser *parser)
{
    Span *text = &parser->text;
    span_skip_blanks(text);
    if (span_is_empty(*text))
        return reader_fail(parser->reader, text->start - 1, "the game is cut off before its )");
    if (span_take(text, ";"))
        return start_node(parser);
    if (span_take(text, "("))
        return open_variation(parser);
    if (span_take(text, ")"))
        return close_variation(parser);
    bool is_property = is_name_character(*text->start) && starts_property(*text);
    if (is_property && parser->in_node)
        return parse_property(parser);
    if (is_property && parser->has_opened)
        return start_node(parser);
    Span rest = *text;
    return reader_fail(parser->reader, text->start, "\"%s\" is not SGF", QUOTED(span_line(&rest)));
}

/* Text may follow a game, but nodes there were meant to be part of it. */
static bool check_end(Reader *reader, Span rest)
{
    do
        span_skip_blanks(&rest);
    while (span_take(&rest, ")"));
    if (span_take(&rest, ";") && starts_property(rest))
        return reader_fail(reader, rest.start, "the game goes on after its closing )");
    return true;
}

static bool read_game(Reader *reader, Span *text)
{
    Span game = *text;
    Scan scan = {0};
    if (span_length(game) > NGM_MAX_NODES)
        scan_game(&scan, &(Span){game.start, game.end});
    if (scan.nodes > NGM_MAX_NODES)
        return reader_check(reader, NGM_TOO_LARGE);
    Parser parser = {.reader = reader, .text = game, .node = NO_NODE};
    bool ok =
        sgf_starts(game) || reader_fail(reader, game.start, "\"%s\" is not SGF", QUOTED(game));
    ok = ok && parse_item(&parser);
    while (ok && parser.parents.length > 0)
        ok = parse_item(&parser);
    buffer_free(&parser.parents);
    buffer_free(&parser.name);
    buffer_free(&parser.value);
    *text = parser.text;
    return ok && check_end(reader, *text) && sgf_interpret(reader, game);
}

/* While the game is read, its decoded text stands in for the file's, so that lines can be named. */
static bool read_raw_game(Reader *reader, Decoder *decoder, Span *bytes, bool is_wanted)
{
    const char *start = bytes->start;
    Buffer decoded = {0};
    Span game;
    sgf_take_game(decoder, bytes, &decoded, &game);
    bool ok = reader_has_memory(reader, !decoded.failed);
    if (ok && is_wanted) {
        Span text = reader->text;
        int lines_above = reader->lines_above;
        if (decoded.length > 0)
            decoder_report(decoder, reader);
        reader->lines_above = reader_line(reader, start) - 1;
        reader->text = game;
        ok = read_game(reader, &game);
        reader->text = text;
        reader->lines_above = lines_above;
        ok = ok && check_end(reader, *bytes);
    }
    buffer_free(&decoded);
    return ok;
}

bool sgf_read(Reader *reader, Span text)
{
    Decoder decoder = {.encoding = reader->source.encoding};
    bool ok = true;
    while (ok && (text.start = memchr(text.start, '(', span_length(text)))) {
        if (!sgf_starts(text)) {
            text.start++;
            continue;
        }
        bool is_wanted = reader_next_game_at(reader, text.start);
        if (!is_wanted && skip_plain_game(&text))
            continue;
        if (reader->source.is_raw)
            ok = read_raw_game(reader, &decoder, &text, is_wanted);
        else if (is_wanted)
            ok = read_game(reader, &text);
        else
            scan_game(&(Scan){0}, &text);
        if (is_wanted)
            reader->after_game = text;
    }
    decoder_close(&decoder);
    return ok;
}
