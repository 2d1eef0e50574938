/* Cuts a move list into its words, alone or inside another format. */
#include "record/text/text.h"

/* A taker reads ahead in a copy of its text, and moves on only once all of its phrase fits. */
static bool move_on(Span *text, Span rest)
{
    *text = rest;
    return true;
}

static bool is_separator(char c)
{
    return is_space(c) || (c && !is_alphanumeric(c) && strchr(",.;:_-/|>\"'[]*!?`+=", c));
}

static void skip_separators(Span *text)
{
    while (is_separator(span_peek(*text)))
        span_next(text);
}

static bool ends_word(Span text)
{
    char c = span_peek(text);
    return !c || c == '<' || c == '{' || c == '(' || c == ')' || is_separator(c);
}

/* Scripts that have no spaces are matched as they are, wherever the word ends. */
static bool take_word(Span *text, const char *word, char first)
{
    if ((unsigned char)*word >= 0x80)
        return first == SPAN_FOREIGN && span_take_exactly(text, word);
    if (first != *word)
        return false;
    Span rest = *text;
    return span_take(&rest, word) && !is_alphanumeric(span_peek(rest)) && move_on(text, rest);
}

bool take_any_word(Span *text, const char *const words[])
{
    Span rest = *text;
    span_skip_blanks(&rest);
    for (char first = to_lower(span_peek(rest)); *words; words++)
        if (take_word(&rest, *words, first))
            return move_on(text, rest);
    return false;
}

ngm_stone take_colour(Span *text)
{
    if (take_any_word(text, WORDS("black", "黑方", "黑棋", "黑", "黒", "흑", "Чёрные", "чёрные",
                                  "Черные", "черные", "чёрных", "черных")))
        return NGM_BLACK;
    return take_any_word(text,
                         WORDS("white", "白方", "白棋", "白", "백", "Белые", "белые", "белых"))
               ? NGM_WHITE
               : NGM_EMPTY;
}

/* A pass may run into the next move, but is not the start of just any word. */
static bool take_pass(Span *text, Token *token)
{
    Span rest = *text;
    if (!span_take(&rest, "passes") && !span_take(&rest, "pass") && !span_take(&rest, "a pass"))
        return false;
    Span next = rest;
    if (!span_take(&next, "pass") && is_letter(span_next(&next)) && !is_digit(span_peek(next)))
        return false;
    token->point = (ngm_point){-1, -1};
    return move_on(text, rest);
}

/* "h8", "H-8" or "(H,8)". */
static bool take_point(Span *text, Token *token)
{
    enum { MOST_ROWS = 999 };
    Span rest = *text;
    char column = to_lower(span_next(&rest));
    bool is_pair = column == '(' && is_letter(span_peek(rest));
    int row;
    if (is_pair) {
        column = to_lower(span_next(&rest));
        if (!span_take(&rest, ", ") && !span_take(&rest, ","))
            return false;
    } else if (span_peek(rest) == '-') {
        span_next(&rest);
    }
    if (!is_letter(column) || !span_take_number(&rest, &row) || row > MOST_ROWS ||
        (is_pair && !span_take(&rest, ")")))
        return take_pass(text, token);
    token->point = (ngm_point){column - 'a', row - 1};
    return move_on(text, rest);
}

static int take_points(Span *text)
{
    int count = 0;
    for (skip_separators(text); take_point(text, &(Token){0}); skip_separators(text))
        count++;
    return count;
}

int token_count_points(Span text)
{
    int count = take_points(&text);
    return span_is_empty(text) ? count : 0;
}

/* ---- Results ---- */

static char take_manner(Span *text)
{
    Span rest = *text;
    take_any_word(&rest, WORDS("by", "on"));
    char how = '\0';
    if (take_any_word(&rest, WORDS("resignation", "(resignation)", "resign", "r")))
        how = 'R';
    else if (take_any_word(&rest, WORDS("time", "(time)", "timeout", "t")))
        how = 'T';
    bool has_length = take_any_word(&rest, WORDS("in", "after")) && span_take(&rest, " ") &&
                      span_take_number(&rest, &(int){0}) && take_any_word(&rest, WORDS("moves"));
    if (how || has_length)
        *text = rest;
    return how;
}

static bool take_resignation(Span *text)
{
    return take_any_word(text,
                         WORDS("resign", "resigns", "resigned", "gives up", "gave up", "surrenders",
                               "surrendered", "сдались", "认输", "認輸", "投了"));
}

/* What may follow a colour: "wins", "lost on time", "resigns". */
static bool take_fate(Span *text, ngm_stone side, Result *result)
{
    bool resigns = take_resignation(text);
    bool is_late = take_any_word(text, WORDS("ran out of time", "timed out", "timeout", "超时"));
    bool loses = resigns || is_late || take_any_word(text, WORDS("loses", "lost"));
    if (!loses && !take_any_word(text, WORDS("wins", "won", "win", "获胜", "胜", "勝ち", "勝")))
        return false;
    result->outcome = outcome_won_by(loses ? other_side(side) : side);
    result->how = (char)(resigns ? 'R' : is_late ? 'T' : take_manner(text));
    return true;
}

static bool take_score(Span *text, Result *result)
{
    if (take_any_word(text, WORDS("1-0", "1:0", "1 - 0", "1 : 0")))
        result->outcome = NGM_BLACK_WINS;
    else if (take_any_word(text, WORDS("0-1", "0:1", "0 - 1", "0 : 1")))
        result->outcome = NGM_WHITE_WINS;
    else if (take_any_word(text, WORDS("1/2-1/2", "1/2:1/2", "0.5-0.5", "0.5:0.5", "0,5:0,5", "½-½",
                                       "½:½", "1/2", "draw agreed", "draw by agreement", "draw",
                                       "drawn", "tie", "和棋", "平局")))
        result->outcome = NGM_DRAW;
    else if (take_resignation(text))
        result->how = 'R';
    else if (take_any_word(text, WORDS("timeout", "time out", "lost on time")))
        result->how = 'T';
    else if (span_take(text, "b+"))
        *result = (Result){NGM_BLACK_WINS, take_manner(text)};
    else if (span_take(text, "w+"))
        *result = (Result){NGM_WHITE_WINS, take_manner(text)};
    else
        return false;
    return true;
}

/* "1-0", "(resign)", "and Black wins", "Winner: White". */
static bool take_result(Span *text, Result *result)
{
    Span rest = *text;
    bool is_bracketed = span_take(&rest, "("), names_winner = take_any_word(&rest, WORDS("winner"));
    if (names_winner || take_any_word(&rest, WORDS("result", "and", "game over")))
        skip_separators(&rest);
    ngm_stone side = take_colour(&rest);
    if (names_winner && side != NGM_EMPTY)
        result->outcome = outcome_won_by(side);
    else if (side == NGM_EMPTY ? !take_score(&rest, result) : !take_fate(&rest, side, result))
        return false;
    return (!is_bracketed || span_take(&rest, ")")) && move_on(text, rest);
}

/* ---- The other tokens ---- */

/* A letter or a disc stands for a side only in front of a point. */
static ngm_stone take_initial(Span *text)
{
    Span rest = *text;
    ngm_stone side = take_any_word(&rest, WORDS("b", "x", "●", "⚫", "player x"))   ? NGM_BLACK
                     : take_any_word(&rest, WORDS("w", "o", "○", "⚪", "player o")) ? NGM_WHITE
                                                                                   : NGM_EMPTY;
    Span next = rest;
    take_any_word(&next, WORDS("plays"));
    skip_separators(&next);
    if (side == NGM_EMPTY || !take_point(&next, &(Token){0}))
        return NGM_EMPTY;
    *text = rest;
    return side;
}

bool take_aside(Span *text)
{
    enum { LONGEST = 40 };
    Span rest = *text;
    if (!span_scan(&rest, " ("))
        return false;
    for (int length = 0; length < LONGEST && !take_point(&rest, &(Token){0}); length++) {
        char c = span_next(&rest);
        if (c == ')' || c == ',' || !c)
            return c == ')' && move_on(text, rest);
    }
    return false;
}

static bool take_side(Span *text, Token *token)
{
    Span rest = *text;
    bool is_bracketed = span_take(&rest, "(");
    token->side = take_colour(&rest);
    if (token->side == NGM_EMPTY)
        token->side = take_initial(&rest);
    if (token->side == NGM_EMPTY)
        return false;
    take_aside(&rest);
    token->kind = take_any_word(&rest, WORDS("to move", "to play")) ? TOKEN_TURN : TOKEN_SIDE;
    take_any_word(
        &rest, WORDS("plays", "played", "places", "placed", "moves", "moved", "move", "'s move"));
    take_any_word(&rest, WORDS("a stone", "stone"));
    take_any_word(&rest, WORDS("at", "on", "to"));
    if (is_bracketed && !span_take(&rest, ")"))
        return false;
    Span after = rest;
    skip_separators(&after);
    return (token->kind != TOKEN_TURN || span_is_empty(after)) && move_on(text, rest);
}

/* "12.", "12)", "(12)", "#12", "move 12" or just "12". */
static bool take_move_number(Span *text, Token *token)
{
    Span rest = *text;
    (void)(span_take(&rest, "(") || span_take(&rest, "#") || span_take(&rest, "move ") ||
           span_take_exactly(&rest, "第"));
    return span_take_number(&rest, &token->number) &&
           (span_take(&rest, ")") || take_any_word(&rest, WORDS("手目", "手", "步")) ||
            ends_word(rest) || take_colour(&(Span){rest.start, rest.end}) != NGM_EMPTY) &&
           move_on(text, rest);
}

/* "(j6, k7)", "(alt. j6)", "Fifth moves: j6 k7". Books letter the offers: "5A j6". */
static bool take_group(Span *text, Token *token)
{
    Span rest = *text;
    bool is_bracketed = span_take(&rest, "(");
    bool is_lettered =
        take_any_word(&rest, WORDS("5a", "5b", "5c", "5d", "5e", "5f", "5g", "5h", "5i", "5j"));
    bool is_offered = take_any_word(&rest, WORDS("offered", "offers", "alternative", "alternatives",
                                                 "alt", "5th alternatives", "fifth alternatives"));
    is_offered |= take_any_word(
        &rest, WORDS("fifth moves", "5th moves", "fifths", "五手两打", "五手N打", "打点"));
    token->points.start = rest.start;
    skip_separators(&rest);
    if (!(is_bracketed || is_lettered || is_offered) || !take_point(&rest, &(Token){0}))
        return false;
    if (is_bracketed || !is_lettered)
        take_points(&rest);
    token->points.end = rest.start;
    token->kind = is_lettered || is_offered ? TOKEN_OFFERS : TOKEN_GROUP;
    return (!is_bracketed || span_take(&rest, ")")) && move_on(text, rest);
}

static bool take_wait(Span *text)
{
    Span rest = *text;
    return span_take(&rest, "--") && ends_word(rest) && move_on(text, rest);
}

/* "(0:05)" or "(12s)". A score such as "(1:0)" has been taken before. */
static bool take_time(Span *text)
{
    Span rest = *text;
    int parts = 0;
    if (!span_take(&rest, "("))
        return false;
    while (span_take_number(&rest, &(int){0}) && ++parts &&
           (span_take(&rest, ":") || span_take(&rest, ".")))
        continue;
    bool has_unit = take_any_word(&rest, WORDS("s", "sec", "ms"));
    return parts + has_unit >= 2 && span_take(&rest, ")") && move_on(text, rest);
}

static TokenKind take_token(Span *text, Token *token)
{
    if (span_is_empty(*text))
        return TOKEN_END;
    if (take_point(text, token))
        return TOKEN_POINT;
    if (take_wait(text))
        return TOKEN_WAIT;
    if (take_result(text, &token->result))
        return TOKEN_RESULT;
    if (take_time(text) || take_any_word(text, WORDS("swap", "(swap)", "no swap", "(no swap)")))
        return TOKEN_REMARK;
    if (take_move_number(text, token))
        return TOKEN_NUMBER;
    if (take_side(text, token) || take_group(text, token))
        return token->kind;
    if (span_take(text, "{")) {
        if (span_find(text, "}"))
            return TOKEN_COMMENT;
        text->start = text->end; /* so that no later brace is searched from again */
    }
    do
        span_next(text);
    while (!ends_word(*text));
    return TOKEN_OTHER;
}

/* What forums and web pages put around a quotation. */
static bool take_markup(Span *text)
{
    Span rest = *text;
    span_next(&rest);
    span_take(&rest, "/");
    if (!take_any_word(&rest, WORDS("code", "quote", "pre", "br")))
        return false;
    (void)(span_take(&rest, "/") || span_take(&rest, " /"));
    return (span_take(&rest, "]") || span_take(&rest, ">")) && move_on(text, rest);
}

Token token_next(Span *text)
{
    Token token = {.gap.start = text->start};
    for (char c; (c = span_peek(*text));) {
        if ((c == '[' || c == '<') && take_markup(text))
            token.gap.start = text->start;
        else if (is_separator(c) && !(c == '-' && take_wait(&(Span){text->start, text->end})))
            span_next(text);
        else
            break;
    }
    token.gap.end = token.text.start = text->start;
    token.kind = take_token(text, &token);
    token.text.end = text->start;
    return token;
}

Token token_first(Span text)
{
    return token_next(&text);
}

bool is_all_moves(Span text)
{
    for (Token token; (token = token_next(&text)).kind != TOKEN_END;)
        if (token.kind >= TOKEN_GROUP)
            return false;
    return true;
}
