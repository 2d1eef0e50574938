/* The record of China's computer-game contests:
 * {[C5][first team][second team][result][date time place][event];B(H,8);W(I,9)} */
#include "record/formats/formats.h"
#include "record/text/text.h"

/* The game's name is in brackets or braces. */
static bool take_game_name(Span *text, Span *name)
{
    if (!span_scan(text, "{ "))
        return false;
    (void)(span_take(text, "[") || span_take(text, "{"));
    *name = span_take_name(text);
    return span_take(text, "]") || span_take(text, "}");
}

/* "{C5}" alone could be a comment in a move list. */
bool contest_starts(Span text)
{
    Span name;
    return take_game_name(&text, &name) &&
           (span_is(name, "c5") || span_is(name, "c6") || span_is(name, "hex")) &&
           (span_scan(&text, " [") || span_scan(&text, " ;"));
}

static const char *result_of(Span field)
{
    if (take_any_word(&field, WORDS("先手胜", "先手勝", "黑胜")))
        return "B+";
    if (take_any_word(&field, WORDS("后手胜", "後手勝", "白胜")))
        return "W+";
    return take_any_word(&field, WORDS("平局", "和棋")) ? "0" : "";
}

static void read_field(Reader *reader, int index, Span field)
{
    enum { BLACK_TEAM, WHITE_TEAM, RESULT, WHEN_AND_WHERE, EVENT };
    static const char *const properties[] = {"PB", "PW", "RE", "PC", "EV"};
    if (index == RESULT)
        field = span_of(result_of(field));
    if (index == WHEN_AND_WHERE) {
        reader_set_date(reader, field);
        span_skip_any(&field, "0123456789.-:/" SPACES);
    }
    if (index <= EVENT)
        reader_set(reader, properties[index], field);
    else
        reader_add_comment(reader, field);
}

static bool starts_move(Span text)
{
    return span_take(&text, "b(") || span_take(&text, "w(");
}

static bool ends_header(Span text)
{
    return strchr(";}", span_peek(text)) || starts_move(text);
}

/* The result may lack its brackets. */
static void read_header(Reader *reader, Span *text)
{
    for (int index = 0; span_skip_blanks(text), !ends_header(*text); index++) {
        bool has_brackets = span_take(text, "[");
        Span field = {text->start, text->start};
        while (span_peek(*text) && span_peek(*text) != (has_brackets ? ']' : '[') &&
               (has_brackets || !ends_header(*text)))
            span_next(text);
        field.end = text->start;
        if ((has_brackets && !span_take(text, "]")) || span_has(field, ";b(") ||
            (!has_brackets && span_has(field, ",")))
            reader_fail(reader, field.start, "the contest record's header is damaged");
        read_field(reader, index, field);
    }
}

/* An assessment from -2 to 2, which SGF has as a bad or a good move. */
static void read_mark(Reader *reader, Span *text)
{
    int strength = 0;
    bool is_bad = span_scan(text, " mark[-%d]", &strength);
    if ((is_bad || span_scan(text, " mark[%d]", &strength)) && strength > 0)
        node_set_number(&reader->tree, reader->last, is_bad ? "BM" : "TE", strength > 1 ? 2 : 1);
}

static void read_moves(Reader *reader, Span *text)
{
    for (int number = 1; span_skip_any(text, ";>" SPACES), !span_take(text, "}"); number++) {
        if (span_is_empty(*text))
            reader_fail(reader, text->start - 1, "the game is cut off before its }");
        Span move = *text;
        char side, column;
        int row;
        if (!starts_move(move) || !span_scan(text, "%c( %c , %d )", &side, &column, &row) ||
            row >= 100)
            reader_fail(reader, move.start, "move %d: \"%s\" is not a move such as B(H,8)", number,
                        QUOTED(move));
        reader_play(reader, side == 'b' ? NGM_BLACK : NGM_WHITE,
                    (ngm_point){column - 'a', row - 1});
        read_mark(reader, text);
    }
}

static void read_game(Reader *reader, Span *text)
{
    Span name = {text->start, text->start};
    take_game_name(text, &name);
    if (!span_is(name, "c5"))
        reader_fail(reader, NULL, "this is a game of %s, not of five in a row",
                    span_is(name, "c6") ? "Connect6" : "Hex");
    reader_set_size(reader, name.start, USUAL_SIZE, USUAL_SIZE);
    read_header(reader, text);
    read_moves(reader, text);
    reader->after_game = *text;
    Span rest = *text;
    span_take(&rest, ";");
    if (starts_move(rest))
        reader_fail(reader, rest.start, "the game goes on after its }");
}

void contest_read(Reader *reader, Span text)
{
    while (!span_is_empty(text)) {
        if (*text.start != '{' || !contest_starts(text))
            text.start++;
        else if (reader_next_game_at(reader, text.start))
            read_game(reader, &text);
        else
            take_game_name(&text, &(Span){0});
    }
}
