/* A position as each side's stones: "Black: h8 h9", then "White: i9". */
#include "record/formats/formats.h"
#include "record/text/text.h"

typedef struct Lists {
    Span points[NGM_WHITE + 1];
    Span text; /* the lines that hold both */
} Lists;

/* A list may stand in braces or parentheses, as a set does. */
static Token next_in_list(Span *text)
{
    Token token = token_next(text);
    char first = span_peek(token.text);
    if (token.kind == TOKEN_POINT || !first || !strchr("{()}", first))
        return token;
    text->start = token.text.start;
    span_next(text);
    return token_next(text);
}

/* Takes points for as long as there are any; a list may say that it has none. */
static bool take_list(Span *text, Span *points)
{
    Span rest = *text;
    *points = (Span){text->start, text->start};
    for (;;) {
        Token token = next_in_list(&rest);
        if (span_is(token.text, "none") && span_is_empty(*points)) {
            *text = rest;
            return true;
        }
        if (span_is(token.text, "and"))
            continue;
        if (token.kind != TOKEN_POINT || is_pass(token.point))
            return !span_is_empty(*points) || (token.kind == TOKEN_END && span_has(token.gap, ":"));
        *text = rest;
        points->end = rest.start;
    }
}

/* The second list ends with its line, unless that leaves it open or the first is wrapped too. */
static Span take_last_lines(Span *text, bool is_wrapped)
{
    Span lines = {text->start, text->start};
    for (bool is_open = true; is_open && !span_is_empty(*text);) {
        Span line = span_trim(span_line(text));
        Span next = span_line(&(Span){text->start, text->end});
        is_open = span_is_empty(line) || line.end[-1] == ',' || line.end[-1] == ':' ||
                  (is_wrapped && token_count_points(next) > 0);
        lines.end = text->start;
    }
    return lines;
}

static void skip_punctuation(Span *text)
{
    for (char c; (c = span_peek(*text)) && !is_alphanumeric(c) && c != SPAN_FOREIGN;)
        span_next(text);
}

static bool take_lists(Span text, Lists *lists)
{
    lists->text.start = text.start;
    ngm_stone first = take_stones_label(&text);
    if (first == NGM_EMPTY || !take_list(&text, &lists->points[first]))
        return false;
    skip_punctuation(&text);
    take_any_word(&text, WORDS("and"));
    Span points = lists->points[first];
    points.start = token_first(points).text.start;
    span_line(&points);
    if (take_stones_label(&text) != other_side(first))
        return false;
    Span last = take_last_lines(&text, !span_is_empty(points));
    if (!take_list(&last, &lists->points[other_side(first)]))
        return false;
    (void)(span_take(&last, "}") || span_take(&last, ")"));
    lists->text.end = last.start;
    return true;
}

/* Collections put the winner before each game, with no colon: "white h8 i9 ...". */
static bool are_games(Span text)
{
    TextLine first = line_next(&text), second = line_next(&text);
    return !span_has(first.text, ":") && are_two_games(&first, &second);
}

/* With one point each, they are the first two moves of a list. */
static bool find_lists(Span text, Lists *lists)
{
    for (; !span_is_empty(text); span_line(&text))
        if (take_lists(text, lists))
            return (token_count_points(lists->points[NGM_BLACK]) != 1 ||
                    token_count_points(lists->points[NGM_WHITE]) != 1) &&
                   !are_games(text);
    return false;
}

bool stones_recognise(Span text)
{
    return find_lists(text, &(Lists){0});
}

static void read_list(Reader *reader, Span points, ngm_stone side, TextPosition *position)
{
    int size = reader->tree.size;
    for (Token token; (token = next_in_list(&points)).kind != TOKEN_END;) {
        ngm_point point = token.point;
        if (token.kind != TOKEN_POINT)
            continue;
        bool is_on_board = is_within(size, point);
        if (!is_on_board || stone_at(position, point) != NGM_EMPTY)
            reader_fail(reader, token.text.start,
                        is_on_board ? MESSAGE("among each side's stones, %s is named twice")
                                    : MESSAGE("among each side's stones, %s is off the board"),
                        NAME_OF_POINT(point));
        start_put(&position->start, point, side);
    }
}

static void read_size(Reader *reader, Span text)
{
    Heading heading = {0}, size = {0};
    while (!span_is_empty(text)) {
        TextLine line = line_next(&text);
        heading_note(&heading, &line);
    }
    size.fields[FIELD_SIZE] = heading.fields[FIELD_SIZE];
    heading_store(reader, &size, NGM_BLACK);
}

/* Unlabelled points next to the lists may be more stones, or a solution. */
static void check_neighbours(Reader *reader, Span text, bool is_below)
{
    for (int number = 0; !span_is_empty(text); number++) {
        TextLine line = line_next(&text);
        Span rest = line.whole;
        bool has_points = !span_is_empty(find_point(line.text, NGM_MAX_SIZE));
        bool is_loose =
            (is_below && number == 0 && line.kind == LINE_PROSE && !span_has(line.text, " to ")) ||
            (number < 2 && is_below && line.kind == LINE_MOVES && !line.is_labelled);
        if (is_loose || (has_points && (take_stones_label(&rest) != NGM_EMPTY ||
                                        take_any_word(&rest, WORDS("blocked")))))
            reader_fail(reader, line.whole.start,
                        "\"%s\" seems to belong with each side's stones, but not to fit",
                        QUOTED(span_trim(line.whole)));
    }
}

void stones_read(Reader *reader, Span text)
{
    Lists lists = {0};
    TextPosition position = {0};
    if (!find_lists(text, &lists) || !reader_next_game(reader))
        return;
    Span above = {text.start, lists.text.start}, below = {lists.text.end, text.end};
    read_size(reader, text);
    check_neighbours(reader, above, false);
    check_neighbours(reader, below, true);
    read_list(reader, lists.points[NGM_BLACK], NGM_BLACK, &position);
    read_list(reader, lists.points[NGM_WHITE], NGM_WHITE, &position);
    position_store(reader, &position, above, below);
}
