/* PGN as PlayOK writes it: tags, then numbered moves. */
#include "record/formats/formats.h"
#include "record/rule.h"
#include "record/text/text.h"

bool pgn_starts(Span text)
{
    span_skip_blanks(&text);
    if (span_next(&text) != '[' || !is_letter(span_peek(text)))
        return false;
    do
        span_take_name(&text);
    while (span_take(&text, "_"));
    return is_space(span_peek(text)) && span_scan(&text, " \"");
}

typedef struct PgnGame {
    Span tags, moves;
} PgnGame;

static bool is_blank(Span line)
{
    span_skip_blanks(&line);
    return span_is_empty(line);
}

/* Moves follow the tags on their line where a paste has lost its line ends. */
static const char *end_of_tags(Span line)
{
    const char *end = line.end;
    while (end - line.start >= 2 && memcmp(end - 2, "\"]", 2) != 0)
        end--;
    return end - line.start >= 2 ? end : line.end;
}

static PgnGame next_game(Span *text)
{
    PgnGame game = {*text, *text};
    bool in_tags = true;
    for (Span rest = *text; !span_is_empty(rest); *text = rest) {
        Span line = span_line(&rest);
        bool is_tag = pgn_starts(line);
        if (is_tag && !in_tags)
            break;
        in_tags = in_tags && (is_tag || is_blank(line));
        if (is_tag)
            game.moves.start = end_of_tags(line);
        in_tags = in_tags && (!is_tag || is_blank((Span){game.moves.start, line.end}));
    }
    game.tags.end = game.moves.start;
    game.moves.end = text->start;
    return game;
}

/* Some programs leave quotes in a name unescaped, so only the quote before ] ends a value. */
static Span quoted_value(Span line)
{
    Span value = {line.start, line.start};
    while (!span_is_empty(line)) {
        const char *here = line.start;
        char c = span_next(&line);
        if (c == '\\')
            span_next(&line);
        if (c == '"')
            value.end = here;
        if (c == '"' && span_peek(line) == ']')
            break;
    }
    return value;
}

/* Still escaped; empty for a tag that is missing or says "?". */
static Span tag(Span tags, const char *name)
{
    while (span_find(&tags, "["))
        if (span_take(&tags, name) && is_space(span_peek(tags)) && span_scan(&tags, " \"")) {
            Span value = quoted_value(span_line(&tags));
            return span_is(value, "?") || span_is(value, "-") ? span_of("") : value;
        }
    return span_of("");
}

static void copy_tag(Reader *reader, Span tags, const char *name, const char *property)
{
    Buffer *text = buffer_clear(&reader->value);
    for (Span value = tag(tags, name); !span_is_empty(value); value.start++) {
        value.start += *value.start == '\\' && span_length(value) > 1;
        buffer_add_char(text, *value.start);
    }
    reader_set(reader, property, buffer_span(text));
}

/* SGF's TM is seconds alone; the rest of a time control is its overtime. */
static void read_time_control(Reader *reader, Span control)
{
    Span rest = control;
    char overtime[32];
    int number;
    bool has_seconds = span_take_number(&rest, &number) && strchr("+", span_peek(rest));
    reader_set(reader, has_seconds ? "TM" : "OT",
               has_seconds ? (Span){control.start, rest.start} : control);
    if (has_seconds && span_scan(&rest, "+%d", &number))
        reader_set(reader, "OT",
                   span_of(text_format(overtime, sizeof overtime, "%d fischer", number)));
}

/* The tags speak of the seats, whatever colours Swap2 then gave out. */
static void read_tags(Reader *reader, Span tags, bool swapped)
{
    static const char *const copied[][3] = {{"event", "EV", "EV"},   {"site", "PC", "PC"},
                                            {"round", "RO", "RO"},   {"black", "PB", "PW"},
                                            {"white", "PW", "PB"},   {"blackelo", "BR", "WR"},
                                            {"whiteelo", "WR", "BR"}};
    for (int i = 0; i < COUNT(copied); i++)
        copy_tag(reader, tags, copied[i][0], copied[i][1 + swapped]);
    reader_set_date(reader, tag(tags, "date"));
    read_time_control(reader, tag(tags, "timecontrol"));
}

/* PlayOK's GameType is its number for the game, then the size. */
static void read_board(Reader *reader, Span tags)
{
    Span type = tag(tags, "gametype"), size = tag(tags, "size");
    rule_note_sign(reader, IN_RULE_NAME, tag(tags, "rule"));
    rule_note_sign(reader, IN_RULE_NAME, tag(tags, "variant"));
    rule_note_sign(reader, IN_GAME_TYPE, type);
    if (span_is_empty(size) && span_find(&type, ","))
        size = type;
    int columns, rows;
    if (span_take_number(&size, &columns)) {
        bool has_rows = span_scan(&size, " x %d", &rows);
        reader_set_size(reader, size.start, columns, has_rows ? rows : columns);
    }
}

static bool is_pawn_move(Token token, int first_rank)
{
    enum { FILES = 8 };
    return token.kind == TOKEN_POINT && token.point.x >= 0 && token.point.x < FILES &&
           (token.point.y == first_rank - 1 || token.point.y == first_rank);
}

static bool is_knight_move(Token token)
{
    return token.kind == TOKEN_OTHER && span_take(&token.text, "n") && span_length(token.text) == 2;
}

/* Chess opens with a pawn or a knight on each side, in what is a corner of our board. */
static bool is_chess(PgnGame game)
{
    if (!span_is_empty(tag(game.tags, "fen")) || !span_is_empty(tag(game.tags, "eco")))
        return true;
    int seen = 0;
    for (Token token; seen < 2 && (token = token_next(&game.moves)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_NUMBER || token.kind == TOKEN_COMMENT)
            continue;
        if (!is_knight_move(token) && !is_pawn_move(token, seen++ == 0 ? 3 : 5))
            return false;
        seen += is_knight_move(token);
    }
    return seen == 2 && !span_starts(tag(game.tags, "gametype"), "61");
}

/* What follows the result is a signature or the like, unless it is more moves. */
static Span up_to_result(Span moves)
{
    Span rest = moves;
    for (Token token; (token = token_next(&rest)).kind != TOKEN_END;)
        if (token.kind == TOKEN_RESULT)
            return token_next(&rest).kind == TOKEN_POINT ? moves
                                                         : (Span){moves.start, token.text.end};
    return moves;
}

static void read_game(Reader *reader, PgnGame game)
{
    if (is_chess(game))
        reader_fail(reader, NULL, "this is a game of chess, not of five in a row");
    Span moves = up_to_result(game.moves), result = tag(game.tags, "result");
    Token tagged = token_next(&result);
    Movetext movetext = {.has_choices = true};
    read_board(reader, game.tags);
    movetext_read(reader, &movetext, moves);
    if (movetext.result.kind == TOKEN_END && tagged.kind == TOKEN_RESULT)
        movetext.result = tagged;
    reader->after_game = (Span){moves.end, game.moves.end};
    read_tags(reader, game.tags, movetext_swapped_seats(&movetext));
    movetext_store_game(reader, &movetext);
}

void pgn_read(Reader *reader, Span text)
{
    while (!span_is_empty(text)) {
        PgnGame game = next_game(&text);
        if (reader_next_game_at(reader, game.tags.start))
            read_game(reader, game);
    }
}
