/* Notes what the captions say: who moves, which mark is Black, the rule, the size, the names. */
#include "record/text/text.h"

#include "record/rule.h"

/* ---- Who is who, and who moves ---- */

static Named take_named(Span *text)
{
    ngm_stone side = take_colour(text);
    if (side != NGM_EMPTY)
        return (Named){side, false};
    if (take_any_word(text, WORDS("first player", "player 1")))
        return (Named){NGM_BLACK, false};
    if (take_any_word(text, WORDS("second player", "player 2")))
        return (Named){NGM_WHITE, false};
    Span next = *text;
    bool is_black = take_any_word(&next, WORDS("b"));
    if ((is_black || take_any_word(&next, WORDS("w"))) && span_starts(next, " to ")) {
        *text = next;
        return (Named){is_black ? NGM_BLACK : NGM_WHITE, false};
    }
    if (take_any_word(text, WORDS("x", "@", "●", "⚫")))
        return (Named){NGM_BLACK, true};
    return (Named){take_any_word(text, WORDS("o", "○", "⚪")) ? NGM_WHITE : NGM_EMPTY, true};
}

static const char signs[] = " \t:=()[]-\"'*`";

static void note_dark_mark(Heading *heading, ngm_stone colour, const char *at)
{
    if (heading->dark_mark != NGM_EMPTY && heading->dark_mark != colour)
        heading->contrary_at = at;
    heading->dark_mark = colour;
}

/* "X is Black", "White (O)", or "O moves first". */
static bool take_legend(Heading *heading, Span *text, Named named)
{
    Span rest = *text;
    span_skip_any(&rest, signs);
    if (named.is_mark && take_any_word(&rest, WORDS("moves first", "goes first", "moved first",
                                                    "went first", "started"))) {
        note_dark_mark(heading, named.side, text->start);
        return true;
    }
    while (take_any_word(&rest, WORDS("is", "are", "plays", "for", "with", "stones", "represents",
                                      "means", "marks", "denotes", "stands", "shown as", "the",
                                      "and i play", "为", "為", "是", "代表", "表示")))
        span_skip_any(&rest, signs);
    Named other = take_named(&rest);
    if (other.side == NGM_EMPTY || other.is_mark == named.is_mark)
        return false;
    note_dark_mark(heading, other.side == named.side ? NGM_BLACK : NGM_WHITE, text->start);
    *text = rest;
    return true;
}

static bool says_to_move(Span text)
{
    span_skip_any(&text, signs);
    bool is_owner = take_any_word(&text, WORDS("s"));
    take_any_word(&text, WORDS("is"));
    if (take_any_word(&text, WORDS("to move", "to play", "to win", "to go", "to defend", "to start",
                                   "turn", "on move", "on turn", "moves next", "plays next",
                                   "plays and wins", "moves and wins", "先", "番", "の番", "走",
                                   "下", "차례", "начинают", "ходят")))
        return true;
    return take_any_word(&text, is_owner ? WORDS("move") : WORDS("moves", "plays")) &&
           token_next(&text).kind == TOKEN_END;
}

static bool says_has_moved(Span text)
{
    span_skip_any(&text, signs);
    take_any_word(&text, WORDS("has"));
    return take_any_word(
        &text, WORDS("just played", "just moved", "played last", "moved last", "走了", "下了"));
}

/* "To move:", "turn =", "轮到". */
static bool take_turn_label(Span *text)
{
    Span rest = *text;
    if (!take_any_word(&rest, WORDS("轮到", "輪到", "Ход", "ход")) &&
        (!take_any_word(&rest, WORDS("to move", "to play", "turn", "sidetomove", "next player",
                                     "current player", "next", "手番")) ||
         !(span_scan(&rest, " :") || span_scan(&rest, " ="))))
        return false;
    span_skip_any(&rest, signs);
    *text = rest;
    return true;
}

/* A transcript says whose turn it is after every move, and then the latest counts. */
static void note_turn(Heading *heading, Named named, const char *at)
{
    Named old = heading->to_move;
    if (!heading->fields[FIELD_REPORT].start && old.side != NGM_EMPTY &&
        old.is_mark == named.is_mark && old.side != named.side)
        heading->contrary_at = at;
    heading->to_move = named;
    heading->said_at = at;
}

static void note_sides(Heading *heading, Span text)
{
    for (char before = ' '; !span_is_empty(text); before = span_next(&text)) {
        if (is_alphanumeric(before))
            continue;
        Span rest = text;
        if (take_any_word(&rest, WORDS("last move", "last")) && span_scan(&rest, " :"))
            heading->last_move = token_next(&rest).text;
        rest = text;
        bool is_turn = take_turn_label(&rest);
        Named named = take_named(&rest);
        if (named.side == NGM_EMPTY)
            continue;
        bool is_legend = take_legend(heading, &rest, named);
        if (!is_turn && says_has_moved(rest))
            note_turn(heading, (Named){other_side(named.side), named.is_mark}, text.start);
        else if (is_turn || says_to_move(rest) ||
                 (named.side == NGM_WHITE &&
                  take_any_word(&rest,
                                WORDS("first", "starts", "moves first", "plays first", "begins"))))
            note_turn(heading, named, text.start);
        else if (!is_legend && !named.is_mark && heading->mentioned == NGM_EMPTY)
            heading->mentioned = named.side;
        text = rest;
    }
}

/* ---- Fields ---- */

/* "19x19", "19 by 19" or just "19". Gives how many numbers it took. */
static int take_size(Span *text, int *columns, int *rows)
{
    if (!span_take_number(text, columns))
        return 0;
    *rows = *columns;
    bool has_rows = span_take(text, "x") || span_take(text, "*") || span_take(text, " x ") ||
                    span_take(text, " by ");
    return has_rows ? 2 * span_take_number(text, rows) : 1;
}

/* A title such as "Final, 19x19". A small product is rather a fork, such as 4x4. */
static void note_size(Heading *heading, Span text)
{
    enum { SMALLEST = 7 };
    for (char before = ' '; !span_is_empty(text); before = span_next(&text)) {
        Span rest = text;
        int columns, rows;
        if (!is_digit(before) && take_size(&rest, &columns, &rows) == 2 && columns == rows &&
            rows >= SMALLEST && rows != USUAL_SIZE && rows <= NGM_MAX_SIZE &&
            !heading->fields[FIELD_SIZE].start)
            heading->fields[FIELD_SIZE] = (Span){text.start, rest.start};
    }
}

void heading_note(Heading *heading, const TextLine *line)
{
    enum { LONGEST_CAPTION = 1000 };
    bool is_field = line->kind == LINE_FIELD;
    Span value = line->text;
    bool is_legend = is_field && (line->field == FIELD_BLACK || line->field == FIELD_WHITE) &&
                     take_named(&value).side != NGM_EMPTY && !is_letter(span_peek(value));
    if (is_field && !is_legend)
        heading->fields[line->field] = line->text;
    if (line->kind == LINE_ASIDE && token_first(line->text).kind == TOKEN_RESULT)
        heading->fields[FIELD_RESULT] = line->text;
    if (span_length(line->whole) > LONGEST_CAPTION || line->kind == LINE_MOVES)
        return;
    if (!is_field || is_legend || line->field == FIELD_STATUS || line->field == FIELD_REPORT)
        note_sides(heading, line->whole);
    if (span_starts(line->whole, "$$w")) /* as Go's wikis say it */
        note_turn(heading, (Named){NGM_WHITE, false}, line->whole.start);
    if (line->kind == LINE_PROSE)
        note_size(heading, line->text);
}

static void store_size(Reader *reader, Span value)
{
    Span rest = value;
    int columns, rows;
    bool ok = take_size(&rest, &columns, &rows) > 0;
    if (ok && !reader->size_is_assumed && reader->asked_size == NGM_AS_RECORDED &&
        rows != reader->tree.size)
        reader_fail(reader, value.start, "the board's size is %d here, but %d as drawn", rows,
                    reader->tree.size);
    if (!ok || !(span_is_empty(rest) || span_is(rest, ".")))
        reader_fail(reader, value.start, "\"%s\" is not a size", QUOTED(value));
    reader_set_size(reader, value.start, columns, rows);
}

void heading_store(Reader *reader, const Heading *heading, ngm_stone to_move)
{
    const Span *fields = heading->fields;
    int rule = rule_named(fields[FIELD_RULE]);
    if (rule != NO_RULE)
        reader_set(reader, "RU", span_of(ngm_rule_name((ngm_rule)rule)));
    else if (fields[FIELD_RULE].start && reader->asked_rule == NO_RULE)
        reader_notice(reader, "the rule \"%s\" is not known", QUOTED(fields[FIELD_RULE]));
    if (fields[FIELD_SIZE].start)
        store_size(reader, fields[FIELD_SIZE]);
    reader_set(reader, "PB", fields[FIELD_BLACK]);
    reader_set(reader, "PW", fields[FIELD_WHITE]);
    reader_set(reader, "EV", fields[FIELD_EVENT]);
    reader_set_date(reader, fields[FIELD_DATE]);
    Token result = token_first(fields[FIELD_RESULT]);
    if (result.kind == TOKEN_RESULT)
        result_store(reader, result.result, to_move);
}
