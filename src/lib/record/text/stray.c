/* Refuses text that no reader takes but that may stand for moves, and says what it seems to be. */
#include "record/text/text.h"

/* "7 7", "1: 7, 7" or "(5,-4)", but not a date, a time or a sum of money. */
static bool is_number_pairs(Span text)
{
    int pairs = 0, digits = 0;
    Span rest = text;
    Token x = token_next(&rest), y = token_next(&rest);
    if (x.kind == TOKEN_NUMBER && y.kind == TOKEN_NUMBER && is_space(*x.text.end) &&
        x.number <= NGM_MAX_SIZE && y.number <= NGM_MAX_SIZE && token_next(&rest).kind == TOKEN_END)
        return true;
    for (char c, last = 0; (c = span_next(&text));) {
        if (is_letter(c) || c == SPAN_FOREIGN || (digits > 2 && pairs == 0))
            return false;
        digits = is_digit(c) ? digits + 1 : 0;
        pairs += is_digit(c) && last == ',';
        if (is_digit(c) || (c == ',' && is_digit(last)))
            last = c;
    }
    return pairs > 0;
}

/* SGF's points run together. They cluster, as the letters of a word do not. */
static bool is_letter_pairs(Span text)
{
    enum { FEWEST_LETTERS = 8 };
    int letters = 0, central = 0, in_word = 0;
    for (char c; (c = span_next(&text));) {
        if (c >= 'a' && c <= 's') {
            letters++;
            in_word++;
            central += c >= 'd' && c <= 'l';
        } else if (in_word % 2 || !(is_space(c) || c == ',' || c == ';')) {
            return false;
        }
    }
    return letters >= FEWEST_LETTERS && letters % 2 == 0 && 5 * central >= 4 * letters;
}

static bool has_sgf_move(Span text)
{
    for (char before = ' '; !span_is_empty(text); before = span_next(&text)) {
        Span rest = text;
        char side, letter;
        if (!is_letter(before) && span_scan(&rest, "%c[%c%c]", &side, &letter, &letter) &&
            strchr("bw", side))
            return true;
    }
    return false;
}

/* "8H 9I" or "H 8": as many letters as numbers, in turn. */
static bool is_points_misspelt(Span text)
{
    int letters = 0, numbers = 0;
    for (char c; (c = span_peek(text)) && letters - numbers <= 1 && numbers - letters <= 1;) {
        int row;
        if (span_take_number(&text, &row)) {
            numbers += row >= 1 && row <= NGM_MAX_SIZE ? 1 : 3;
            continue;
        }
        span_next(&text);
        if (is_letter(c) ? is_letter(span_peek(text)) : !is_space(c) && c != ',' && c != ';')
            return false;
        letters += is_letter(c);
    }
    return letters > 0 && letters == numbers;
}

/* One point in an address may be a page's name. */
static bool has_points_in_address(Span text)
{
    for (Span word; !span_is_empty(word = find_point(text, NGM_MAX_SIZE)); text.start = word.end)
        if (token_count_points(word) > 1)
            return true;
    return false;
}

/* A row whose empty points are blank, or a board that has lost its line ends. */
static bool is_bare_stones(Span text)
{
    enum { FEWEST_GAPS = 4 };
    int stones = 0, gaps = 0;
    while (!span_is_empty(text)) {
        char c = span_peek(text);
        uint32_t code = span_next_code(&text);
        bool is_stone = mark_shade(code) != NGM_EMPTY && c != '#' && c != '@';
        if (!is_stone && (is_letter(c) || is_digit(c) || (c == SPAN_FOREIGN && !is_symbol(code))))
            return false;
        stones += is_stone;
        gaps += !is_stone;
    }
    return stones > 0 && gaps >= FEWEST_GAPS;
}

static char next_unnumbered(Span *text)
{
    while (!span_is_empty(*text) && (is_digit(*text->start) || *text->start == ' '))
        text->start++;
    return span_next(text);
}

static bool repeats(Span line, Span above)
{
    enum { SHORTEST = 12 };
    bool is_long = span_length(line) >= SHORTEST, is_number = true;
    for (char c; (c = next_unnumbered(&line)) == next_unnumbered(&above); is_number = false)
        if (!c)
            return is_long || is_number;
    return false;
}

const char *stray_game(const TextLine *line)
{
    if (line->kind == LINE_PROSE && is_points_misspelt(line->text))
        return MESSAGE("points in another spelling than h8");
    if (grid_is_row(line->whole) || (line->kind == LINE_PROSE && is_bare_stones(line->whole)))
        return MESSAGE("part of a board diagram");
    if (line->kind == LINE_MOVES || line->kind == LINE_SEQUEL)
        return line->points > 1 || is_all_moves(line->text) ? MESSAGE("a move list") : NULL;
    if (line->kind == LINE_BLANK || line->kind == LINE_FIELD)
        return NULL;
    if (span_has(line->text, "://"))
        return has_points_in_address(line->text)
                   ? MESSAGE("a web address in one site's own notation")
                   : NULL;
    Span command = line->text;
    if (take_any_word(&command, WORDS("play")) && token_next(&command).kind == TOKEN_SIDE &&
        token_count_points(command) == 1)
        return MESSAGE("GTP commands, which do not say whether the columns skip I");
    if (is_number_pairs(line->text))
        return MESSAGE("points as pairs of numbers, which do not say where they count from");
    if (is_letter_pairs(span_trim(line->text)))
        return MESSAGE("points as pairs of letters, with no SGF around them");
    return has_sgf_move(line->text) ? MESSAGE("SGF that has lost its start") : NULL;
}

/* Such as "hh8", "10j", or a point typed with a Cyrillic letter. */
static bool is_garbled_point(Span word)
{
    enum { LONGEST = 4, FIRST_IDEOGRAPH_LEAD = 0xe0 };
    bool has_letter = false, has_digit = false;
    for (int length = 0; !span_is_empty(word); length++) {
        bool is_alphabetic = (unsigned char)*word.start < FIRST_IDEOGRAPH_LEAD;
        char c = span_next(&word);
        if (length == LONGEST || (c == SPAN_FOREIGN && !is_alphabetic))
            return false;
        has_letter |= is_letter(c) || c == SPAN_FOREIGN;
        has_digit |= is_digit(c);
    }
    return has_letter && has_digit;
}

/* The first word that spoils what is mostly a move list, or an empty span. */
static Span slip_in_moves(Span text)
{
    Span first = {text.end, text.end};
    int points = 0, words = 0;
    for (Token token; (token = token_next(&text)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_OTHER && span_is_empty(first))
            first = token.text;
        bool is_garbled = token.kind == TOKEN_OTHER && is_garbled_point(token.text);
        points += is_garbled || (token.kind == TOKEN_POINT && token.point.x < USUAL_SIZE);
        words += token.kind == TOKEN_OTHER && !is_garbled;
    }
    return points > words ? first : (Span){text.end, text.end};
}

void stray_check(Reader *reader, const TextLine *line)
{
    const char *at = line->whole.start, *game = stray_game(line);
    if (line->kind == LINE_SEQUEL)
        reader_fail(reader, at,
                    "this seems to be a solution or an engine's line, without "
                    "the position that it starts from");
    if (game)
        reader_fail(reader, at, "this seems to be %s", reader_tr(reader, game));
    if (line->kind == LINE_BLANK || line->kind == LINE_FIELD || span_has(line->text, "://"))
        return;
    Span slip = slip_in_moves(line->text), point = find_point(line->text, reader->tree.size);
    if (!span_is_empty(slip))
        reader_fail(reader, at, "this seems to be a move list, but \"%s\" is not a point",
                    QUOTED(slip));
    if (!span_is_empty(point))
        reader_fail(reader, at,
                    "this seems to be prose, but it names \"%s\"; a # before it makes it a "
                    "comment",
                    QUOTED(point));
}

void stray_check_next(Reader *reader, const TextLine *line, Echo *echo)
{
    if (!span_is_blank(line->whole))
        *echo = (Echo){line->whole,
                       echo->line.start && repeats(line->whole, echo->line) ? echo->count + 1 : 0};
    stray_check(reader, line);
    if (echo->count >= 2)
        reader_fail(reader, line->whole.start,
                    "this seems to be a board diagram, drawn in a way that is not known");
}

static const char *kind_of_text(Span text)
{
    enum { ESCAPE = 0x1b };
    text = span_trim(text);
    for (const char *c = text.start; c < text.end; c++)
        if (*c > 0 && *c < ' ' && *c != ESCAPE && !is_space(*c))
            return MESSAGE("binary data, or a .pos whose first byte is not its number of moves");
    if (span_has(text, "<html") || span_has(text, "<!doctype") || span_has(text, "&nbsp;"))
        return MESSAGE("a web page");
    if (span_has(text, "://") && !span_has(text, " "))
        return MESSAGE("a web address in one site's own notation");
    if (take_any_word(&text, WORDS("start", "board", "yxboard", "rectstart")) &&
        (span_has(text, "\ndone") || span_has(text, "\nturn ")))
        return MESSAGE("commands for a Gomocup brain, which are no record");
    char first = span_peek(text);
    return first == '<'              ? MESSAGE("XML, but not RenjuNet's")
           : span_take(&text, "{\"") ? "JSON"
                                     : NULL;
}

void stray_refuse(Reader *reader, Span text)
{
    const char *kind = kind_of_text(text);
    if (kind)
        reader_fail(reader, NULL, "there is no game in it: it seems to be %s",
                    reader_tr(reader, kind));
    Echo echo = {0};
    for (Span rest = text; !span_is_empty(rest);) {
        TextLine line = line_next(&rest);
        stray_check_next(reader, &line, &echo);
    }
    if (span_is_blank(text))
        reader_fail(reader, NULL, "there is no game in it");
    reader_fail(reader, NULL,
                "there is no game in it: \"%s\" seems to be text with no point such as h8",
                QUOTED(span_trim(text)));
}
