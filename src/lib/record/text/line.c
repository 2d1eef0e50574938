/* Tells what one line is: moves, a field such as "rule: renju", or prose. */
#include "record/rule.h"
#include "record/text/text.h"

bool has_any(Span text, const char *const words[])
{
    for (char before = ' '; !span_is_empty(text); before = span_next(&text))
        if (!is_letter(before) && !is_space(*text.start) &&
            take_any_word(&(Span){text.start, text.end}, words))
            return true;
    return false;
}

bool line_announces_sequel(const TextLine *line)
{
    return line->kind != LINE_FIELD && line->kind != LINE_MOVES &&
           has_any(line->whole, WORDS("solution", "solutions", "answer", "answers", "解答", "答案",
                                      "正解", "Решение", "Ответ"));
}

Span find_point(Span text, int size)
{
    while (!span_is_empty(text)) {
        Span word = {text.start, text.start};
        for (char c; is_alphanumeric(c = span_next(&text)) || c == '@';)
            word.end = text.start;
        if (token_count_points(word) > 0 && is_within(size, token_first(word).point))
            return word;
    }
    return text;
}

/* ---- Moves ---- */

static Span without_comment(Span text)
{
    if (!memchr(text.start, '#', span_length(text)) && !memchr(text.start, '/', span_length(text)))
        return text;
    for (Span rest = text; !span_is_empty(rest);) {
        Span here = rest;
        char c = span_next(&rest), next = span_peek(rest);
        bool starts_word = here.start == text.start || is_space(here.start[-1]);
        if (starts_word && ((c == '#' && !is_digit(next)) || (c == '/' && next == '/')))
            return (Span){text.start, here.start};
    }
    return text;
}

/* A line that starts with a point is moves whatever follows, so that a slip in it is reported. */
static LineKind scan_moves(TextLine *line)
{
    int counts[TOKEN_OTHER + 1] = {0};
    bool starts_with_outcome = take_any_word(&line->text, WORDS("unknown", "unfinished"));
    Span rest = line->text;
    Token token = token_next(&rest);
    starts_with_outcome |= token.kind == TOKEN_RESULT || token.kind == TOKEN_SIDE;
    for (; token.kind != TOKEN_END && token.kind < TOKEN_TURN; token = token_next(&rest)) {
        if (token.kind == TOKEN_POINT && !counts[TOKEN_POINT])
            line->first = token.point;
        if (token.kind == TOKEN_NUMBER && token.number == 1 && !counts[TOKEN_POINT])
            line->is_numbered_one = true;
        if (++counts[token.kind] == SHORTEST_LIST && token.kind == TOKEN_POINT)
            break;
    }
    line->points = counts[TOKEN_POINT];
    line->is_numbered = counts[TOKEN_NUMBER] > 0;
    line->is_labelled |= starts_with_outcome && line->points == SHORTEST_LIST &&
                         counts[TOKEN_SIDE] <= 1 && !line->is_numbered;
    if (line->points > 0)
        return LINE_MOVES;
    if (token.kind >= TOKEN_TURN || counts[TOKEN_NUMBER] > 1 || counts[TOKEN_SIDE] > 1)
        return LINE_PROSE;
    counts[TOKEN_WAIT] = 0; /* the "--" above a signature */
    return memcmp(counts, (int[TOKEN_OTHER + 1]){0}, sizeof counts) ? LINE_ASIDE : LINE_BLANK;
}

/* Whether the text names no point, or just those of the list. */
static bool only_repeats(Span text, Span list)
{
    int count = 0;
    for (Span word; !span_is_empty(word = find_point(text, USUAL_SIZE)); text.start = word.end)
        for (Span rest = word; !span_is_empty(rest); count++)
            if (!same_point(token_next(&rest).point, token_next(&list).point))
                return false;
    return count == 0 || token_next(&list).kind == TOKEN_END;
}

/* A web address is read if it ends in a move list, and the line says nothing else. */
static LineKind scan_address(TextLine *line)
{
    Span rest = line->text;
    span_find(&rest, "://");
    Span tail = {rest.start, rest.start};
    for (char c = '/'; c && !is_space(c) && !strchr(")>]\"", c); c = span_next(&rest)) {
        if (c == '&')
            return LINE_PROSE;
        tail = (Span){strchr("/#=:", c) ? rest.start : tail.start, rest.start};
    }
    Span before = {line->text.start, tail.start}, after = {tail.end, line->text.end};
    if (token_count_points(tail) < 2 || span_has(before, "size") || !only_repeats(before, tail) ||
        !only_repeats(after, tail))
        return LINE_PROSE;
    *line = (TextLine){.whole = line->whole, .text = tail, .is_labelled = true, .is_address = true};
    return scan_moves(line);
}

/* ---- Labels and fields ---- */

ngm_stone take_stones_label(Span *text)
{
    Span rest = *text;
    do
        span_skip_any(&rest, "-*\" {");
    while (span_take(&rest, "position:"));
    ngm_stone side = take_any_word(&rest, WORDS("blacks"))   ? NGM_BLACK
                     : take_any_word(&rest, WORDS("whites")) ? NGM_WHITE
                                                             : take_colour(&rest);
    if (side == NGM_EMPTY)
        side = take_any_word(&rest, WORDS("x", "b", "●"))   ? NGM_BLACK
               : take_any_word(&rest, WORDS("o", "w", "○")) ? NGM_WHITE
                                                            : NGM_EMPTY;
    while (take_any_word(&rest, WORDS("'s", "has", "stones", "_stones", "a stone", "stone",
                                      "pieces", "moves", "子", "at", "on")) ||
           take_aside(&rest))
        continue;
    if (side != NGM_EMPTY)
        *text = rest;
    return side;
}

static const struct {
    TextField field;
    const char *const keys[12];
} fields[] = {
    {FIELD_BLACK, {"black"}},
    {FIELD_WHITE, {"white"}},
    {FIELD_EVENT, {"event"}},
    {FIELD_DATE, {"date"}},
    {FIELD_RESULT, {"result", "recorded-result"}},
    {FIELD_STATUS, {"status"}},
    {FIELD_COMMENT, {"comment"}},
    {FIELD_OTHER,
     {"from", "to", "cc", "subject", "reply-to", "message-id", "in-reply-to", "references",
      "forbidden", "opening"}},
};

static bool scan_field(TextLine *line, Span label, Span value)
{
    bool is_list = token_count_points(value) > 1 && !has_any(label, WORDS("forbidden", "comment"));
    for (int i = 0; i < COUNT(fields) && !is_list; i++) {
        Span rest = label;
        if (take_any_word(&rest, fields[i].keys) && span_is_blank(rest)) {
            *line = (TextLine){.whole = line->whole, .text = value, .field = fields[i].field};
            return true;
        }
    }
    return false;
}

/* "Moves" are a game, but "top moves" or "his moves" are not. */
static bool names_all_moves(Span label)
{
    for (bool fits = true; !span_is_empty(label);) {
        Span word = token_next(&label).text;
        if (span_is(word, "moves"))
            return fits;
        fits = take_any_word(&word, WORDS("the", "all", "played", "these", "following", "our", "my",
                                          "startpos")) ||
               !is_letter(span_peek(word));
    }
    return false;
}

/* Points after any other label may be anything, such as threats, so they stay prose. */
static LineKind kind_of_label(Span label)
{
    if (has_any(label, WORDS("solution", "answer", "line", "pv", "bestline", "variation", "win",
                             "wins", "winning", "best", "next", "then", "continuation", "vcf",
                             "vct", "解答", "答案", "正解", "Решение", "Ответ")) ||
        span_is(span_trim(label), "move"))
        return LINE_SEQUEL;
    if (has_any(label, WORDS("forbidden", "legal", "possible", "candidate", "last", "stones")))
        return LINE_PROSE;
    return names_all_moves(label) ||
                   has_any(label, WORDS("move list", "game", "record", "position", "pos", "putpos",
                                        "opening", "history", "sequence", "vs", "棋谱", "棋譜"))
               ? LINE_MOVES
               : LINE_PROSE;
}

static bool split_label(Span text, Span *label, Span *value)
{
    enum { LONGEST_LABEL = 80 };
    *value = text;
    for (int length = 0; length < LONGEST_LABEL && !span_is_empty(*value); length++) {
        *label = (Span){text.start, value->start};
        char c = span_next(value);
        if (c == ':' || c == '=')
            return true;
    }
    *value = text;
    bool has_keyword =
        take_any_word(value, WORDS("moves", "putpos", "pos", "position startpos moves"));
    *label = (Span){text.start, value->start};
    return has_keyword;
}

static LineKind scan_labelled(TextLine *line)
{
    Span label, value;
    if (!split_label(line->text, &label, &value))
        return LINE_PROSE;
    if (scan_field(line, label, span_trim((Span){value.start, line->whole.end})))
        return LINE_FIELD;
    TextLine moves = {.whole = line->whole, .text = value, .is_labelled = true};
    LineKind kind = kind_of_label(label);
    if (kind == LINE_PROSE || scan_moves(&moves) != LINE_MOVES ||
        !span_is_empty(find_point(label, USUAL_SIZE)))
        return LINE_PROSE;
    *line = moves;
    return kind;
}

static Span take_value(Span *text)
{
    span_skip_blanks(text);
    (void)(span_take(text, ":") || span_take(text, "="));
    span_skip_blanks(text);
    return span_take_until(text, ",;" SPACES);
}

/* These two may share a line with the moves, as when a shell has joined the lines. */
static bool take_setting(Span *text, TextLine *line)
{
    Span rest = line->whole;
    span_skip_any(&rest, " \t,;>\"{");
    if (!span_peek(rest) || !strchr("rsb", to_lower(span_peek(rest))))
        return false;
    bool is_rule = take_any_word(&rest, WORDS("rule", "rules"));
    if (!is_rule && !take_any_word(&rest, WORDS("size", "board size", "boardsize")))
        return false;
    span_take(&rest, "\"");
    bool has_colon = span_peek(span_trim(rest)) == ':';
    Span value = take_value(&rest);
    if (is_rule && has_colon && rule_named(value) == NO_RULE && token_count_points(rest) == 0)
        value.end = rest.start = rest.end;
    else if (!has_colon && (is_rule ? rule_named(value) == NO_RULE : !is_digit(span_peek(value))))
        return false;
    *line = (TextLine){.kind = LINE_FIELD,
                       .whole = {line->whole.start, value.end},
                       .text = value,
                       .field = is_rule ? FIELD_RULE : FIELD_SIZE};
    if (!span_is_blank(rest) && span_length(rest) < NGM_MAX_MOVES * 16)
        text->start = rest.start;
    else if (!span_is_blank(rest))
        *line = (TextLine){.kind = LINE_PROSE, .whole = rest, .text = rest};
    return true;
}

/* Plain play says "Game: renju, 15 by 15. ..." and "White to move. Last: h8". */
static bool take_report(Span *text, TextLine *line)
{
    Span rest = line->whole;
    if (take_any_word(&rest, WORDS("game")) && span_take(&rest, ":")) {
        Span rule = take_value(&rest);
        if (rule_named(rule) == NO_RULE || !span_take(&rest, ",") || !span_has(rest, " by "))
            return false;
        *line = (TextLine){.kind = LINE_FIELD, .whole = rule, .text = rule, .field = FIELD_RULE};
        text->start = rest.start;
        return true;
    }
    rest = line->whole;
    if (take_colour(&rest) == NGM_EMPTY || !take_any_word(&rest, WORDS("to move", "wins")) ||
        !span_take(&rest, ". last: ") || token_count_points(rest) != 1)
        return false;
    *line = (TextLine){
        .kind = LINE_FIELD, .whole = line->whole, .text = line->whole, .field = FIELD_REPORT};
    return true;
}

TextLine line_next(Span *text)
{
    TextLine line = {.whole = span_line(text)};
    if (take_setting(text, &line) || take_report(text, &line))
        return line;
    line.text = without_comment(line.whole);
    bool has_address =
        memchr(line.text.start, '/', span_length(line.text)) && span_has(line.text, "://");
    line.kind = has_address ? scan_address(&line) : LINE_PROSE;
    if (line.kind == LINE_PROSE)
        line.kind = scan_moves(&line);
    if (line.kind == LINE_PROSE && !has_address)
        line.kind = scan_labelled(&line);
    return line;
}
