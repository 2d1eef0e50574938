/* Move lists, among the titles, headers and signatures that people paste with them. */
#include "record/rule.h"
#include "record/token.h"

#include <string.h>

enum { SHORTEST_GAME = 3 };

typedef enum LineKind { LINE_BLANK, LINE_MOVES, LINE_PROSE } LineKind;

typedef struct Line {
    Span text;
    LineKind kind;
    int points; /* counted up to SHORTEST_GAME, or to a word that belongs in no move list */
    ngm_point first;
    bool is_numbered_one;
} Line;

static bool take_label(Span *text, const char *label)
{
    Span rest = *text;
    span_skip_blanks(&rest);
    if (!span_take(&rest, label) || is_letter(span_peek(rest)) || is_digit(span_peek(rest)))
        return false;
    span_skip_blanks(&rest);
    (void)(span_take(&rest, ":") || span_take(&rest, "="));
    *text = span_trim(rest);
    return true;
}

static Span without_comment(Span text)
{
    if (!memchr(text.start, '#', span_length(text)) && !memchr(text.start, '/', span_length(text)))
        return text;
    for (Span rest = text; !span_is_empty(rest);) {
        Span here = rest;
        char c = span_next(&rest);
        bool starts_word = here.start == text.start || is_space(here.start[-1]);
        if (starts_word && (c == '#' || (c == '/' && span_peek(rest) == '/')))
            return (Span){text.start, here.start};
    }
    return text;
}

static bool ends_in_result(Span text)
{
    text = span_trim(text);
    Span word = {text.end, text.end};
    while (word.start > text.start && !is_space(word.start[-1]))
        word.start--;
    bool has_dash = memchr(word.start, '-', span_length(word));
    for (Token token; has_dash && (token = token_next(&word)).kind != TOKEN_END;)
        if (token.kind == TOKEN_RESULT)
            return true;
    return false;
}

/* A line that starts with a point is moves whatever follows, so that a slip in it is reported. */
static Line classify(Span text)
{
    (void)(take_label(&text, "moves") || take_label(&text, "putpos"));
    Line line = {.text = without_comment(text)};
    Span rest = line.text;
    Token token = {0};
    while (line.points < SHORTEST_GAME && (token = token_next(&rest)).kind != TOKEN_END &&
           token.kind != TOKEN_OTHER) {
        if (token.kind == TOKEN_POINT && line.points++ == 0)
            line.first = token.point;

        line.is_numbered_one |= token.kind == TOKEN_NUMBER && token.number == 1 && !line.points;
    }
    if (line.points > 0 || token.kind == TOKEN_END)
        line.kind = line.points > 0 ? LINE_MOVES : LINE_BLANK;
    else
        line.kind = LINE_PROSE;
    return line;
}

typedef struct List {
    Reader *reader;
    Movetext movetext; /* of the chosen game */
    Line opening;      /* the first line of the game at hand */
    int lines;         /* of moves in that game */
    bool has_ended, is_game_a_line;
    Span prose;   /* the first since the last moves */
    Span suspect; /* the first prose that may have been meant as moves */
    Span doubt;   /* the first beside the chosen game that may have been meant as part of it */
} List;

static bool starts_game(List *list, const Line *line)
{
    if (list->reader->games == 1 && list->lines == 1 && !is_pass(line->first))
        list->is_game_a_line = list->opening.points >= SHORTEST_GAME &&
                               line->points >= SHORTEST_GAME &&
                               same_point(list->opening.first, line->first);
    return list->lines == 0 || list->has_ended || list->is_game_a_line ||
           (line->is_numbered_one && list->opening.is_numbered_one && list->opening.points > 1);
}

static bool read_moves(List *list, const Line *line)
{
    Reader *reader = list->reader;
    if (line->kind == LINE_MOVES && starts_game(list, line)) {
        reader_next_game(reader);
        list->opening = *line;
        list->lines = 0;
        list->has_ended = false;
        list->prose = (Span){0};
    }
    bool is_wanted = reader->games == reader->number && !list->has_ended;
    list->lines += line->kind == LINE_MOVES;
    list->has_ended |= ends_in_result(line->text);
    if (!is_wanted || (list->prose.start && line->kind == LINE_BLANK))
        return true;
    /* Prose in the middle of a game is a move gone wrong, and is reported as one. */
    return movetext_read(reader, &list->movetext, list->prose.start ? list->prose : line->text,
                         NULL);
}

static bool may_be_moves(Span text)
{
    enum { LONGEST_POINT = 3 };
    if (span_length(span_trim(text)) <= LONGEST_POINT)
        return true;
    int in_a_row = 0;
    for (Token token; in_a_row < 2 && (token = token_next(&text)).kind != TOKEN_END;)
        in_a_row = token.kind == TOKEN_POINT ? in_a_row + 1 : 0;
    return in_a_row == 2;
}

/* Such as "hh8" or "10j". */
static bool is_garbled_point(Span word)
{
    enum { LONGEST = 4 };
    bool has_letter = false, has_digit = false;
    for (int length = 0; !span_is_empty(word); length++) {
        char c = span_next(&word);
        if (length == LONGEST)
            return false;
        has_letter |= is_letter(c);
        has_digit |= is_digit(c);
    }
    return has_letter && has_digit;
}

/* A slip at the start of a game's first or last line makes that line look like prose. */
static bool may_hide_a_move(Span text)
{
    Token token, last = {0};
    bool all_garbled = true;
    for (; (token = token_next(&text)).kind != TOKEN_END; last = token)
        all_garbled &= token.kind != TOKEN_OTHER || is_garbled_point(token.text);
    return all_garbled || last.kind == TOKEN_POINT;
}

static bool is_beside_chosen_game(const Reader *reader)
{
    return reader->games == reader->number || reader->games == reader->number - 1;
}

/* "rule: renju" and "size: 20" above the moves mean what `ngomoku show` means by them. */
static bool read_prose(List *list, Span text)
{
    Reader *reader = list->reader;
    Span value = text;
    int size;
    bool is_rule = take_label(&value, "rule"), is_size = !is_rule && take_label(&value, "size");
    if (reader->games == 0 && is_size && span_take_number(&value, &size))
        return reader_set_size(reader, text.start, size, size);
    if (reader->games == 0 && is_rule && rule_named(value) != NO_RULE)
        reader->likely_rule = rule_named(value);
    else if (!list->doubt.start && is_beside_chosen_game(reader) &&
             (is_rule || is_size || may_hide_a_move(text)))
        list->doubt = text;
    if (!list->prose.start)
        list->prose = text;
    if (!list->suspect.start && may_be_moves(text))
        list->suspect = text;
    return true;
}

/* What follows the last colon, or the end of a web address. */
static Span tail_of(Span line)
{
    bool is_address = span_has(line, "://");
    for (Span rest = line; !span_is_empty(rest);) {
        char c = span_next(&rest);
        if (c == ':' || c == '=' || (is_address && (c == '/' || c == '#')))
            line = rest;
    }
    return line;
}

/* With no line of moves alone, they may follow a label. Failing that, the prose is the error. */
static bool read_labelled(List *list, Span text)
{
    Line line = classify(tail_of(list->suspect.start ? list->suspect : text));
    if (line.kind == LINE_MOVES)
        return read_moves(list, &line);
    Span wrong = list->suspect.start ? list->suspect : list->prose.start ? list->prose : text;
    return movetext_read(list->reader, &list->movetext, wrong, NULL);
}

bool list_read(Reader *reader, Span text)
{
    List list = {.reader = reader};
    for (Span rest = text; !span_is_empty(rest);) {
        Line line = classify(span_line(&rest));
        if (!(line.kind == LINE_PROSE ? read_prose(&list, line.text) : read_moves(&list, &line)))
            return false;
    }
    if (reader->games == 0)
        return read_labelled(&list, span_line(&text));
    if (list.suspect.start)
        reader_notice(reader, "line %d is not a move list, and was passed over",
                      reader_line(reader, list.suspect.start));
    else if (list.doubt.start)
        reader_notice(reader, "line %d was not understood, and was passed over",
                      reader_line(reader, list.doubt.start));
    return true;
}
