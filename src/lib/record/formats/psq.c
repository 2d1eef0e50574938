/* Piskvork's PSQ: a header, the moves from 1, then perhaps two names, a code and an event. REC came
 * before it: two names, then the same lines of moves, from 0 on 20x20. */
#include "record/formats/formats.h"
#include "record/rule.h"
#include "record/text/text.h"

enum { MOST_FOOTER_LINES = 4, REC_SIZE = 20 };

typedef struct PsqMove {
    int x, y, milliseconds;
    bool is_timed;
} PsqMove;

static bool take_header(Span *line, int *columns, int *rows)
{
    span_skip_blanks(line);
    span_take(line, "\"");
    return span_take(line, "piskvorky") && span_scan(line, " %d x %d", columns, rows);
}

bool psq_starts(Span text)
{
    return take_header(&text, &(int){0}, &(int){0});
}

static void skip_separators(Span *line)
{
    span_skip_any(line, ",;\">" SPACES);
}

/* One separator at most, so that a missing number never lets the next take its place. */
static bool take_field(Span *line, int *number)
{
    span_skip_blanks(line);
    span_take(line, "\"");
    if (!span_take_number(line, number))
        return false;
    span_take(line, "\"");
    span_skip_any(line, " ");
    (void)(span_take(line, ",") || span_take(line, ";"));
    return true;
}

static bool parse_move(Span line, PsqMove *move)
{
    *move = (PsqMove){0};
    Span numbered = line;
    if (span_scan(&numbered, " %d", &move->x) &&
        (span_take(&numbered, ".") || span_take(&numbered, ")")))
        line = numbered;
    if (!take_field(&line, &move->x) || !take_field(&line, &move->y))
        return false;
    span_skip_blanks(&line);
    move->is_timed = take_field(&line, span_take(&line, "-") ? &(int){0} : &move->milliseconds);
    skip_separators(&line);
    return span_is_empty(line);
}

/* Passes over blank lines, comments and the fences of a chat message. False at the next game. */
static bool next_line(Span *text, Span *line)
{
    while (!span_is_empty(*text)) {
        Span rest = *text;
        *line = span_line(&rest);
        span_skip_blanks(line);
        if (psq_starts(*line))
            return false;
        *text = rest;
        Span mark = *line;
        skip_separators(&mark);
        if (!span_is_empty(mark) && !span_take(&mark, "```") && !span_take(&mark, "# "))
            return true;
    }
    return false;
}

static void add_move(Reader *reader, Span line, PsqMove move, int origin)
{
    int size = reader->tree.size, x = move.x - origin, y = move.y - origin;
    if (x < 0 || y < 0)
        reader_fail(reader, line.start,
                    "move %d: %d,%d seems to count from 0, but PSQ counts from 1",
                    reader->tree.count, move.x, move.y);
    if (x >= size || y >= size)
        reader_fail(reader, line.start, "move %d: %d,%d is off the %dx%d board", reader->tree.count,
                    move.x, move.y, size, size);
    reader_add_move(reader, (ngm_point){x, size - 1 - y});
    if (move.milliseconds > 0)
        node_set_number(&reader->tree, reader->last, "NGMS", move.milliseconds);
}

typedef struct Footer {
    Span lines[MOST_FOOTER_LINES];
    int count;
} Footer;

static bool ends_like_a_move(Span line)
{
    return span_find(&line, ",") && take_field(&line, &(int){0}) && take_field(&line, &(int){0});
}

static bool is_damaged_move(Span line)
{
    int number;
    if (!span_take_number(&line, &number))
        return ends_like_a_move(line);
    bool is_event = number <= 2 && span_take(&line, ",") && is_letter(span_peek(line));
    return is_event ? span_has(line, ",")
                    : span_has(line, ",") || (span_is_empty(line) && number != 0 && number != 15);
}

/* The moves stop at the first other line. If more follow, that line was a damaged move. */
static Footer read_moves(Reader *reader, Span *text, int origin)
{
    Footer footer = {0};
    for (Span line; next_line(text, &line);) {
        PsqMove move;
        bool is_move = parse_move(line, &move);
        Span damaged = footer.count > 0 ? footer.lines[0] : line;
        if (is_move ? footer.count > 0 : footer.count == 0 && is_damaged_move(span_trim(line)))
            reader_fail(reader, damaged.start, "\"%s\" is not a move", QUOTED(damaged));
        if (is_move)
            add_move(reader, line, move, origin);
        else if (footer.count < MOST_FOOTER_LINES)
            footer.lines[footer.count++] = span_trim(line);
    }
    return footer;
}

static bool is_code(Span line)
{
    skip_separators(&line);
    span_take(&line, "-");
    bool has_number = span_take_number(&line, &(int){0});
    skip_separators(&line);
    return has_number && span_is_empty(line);
}

/* A spreadsheet pads a line with commas, and may quote it. */
static void set_name(Reader *reader, const char *property, Span name)
{
    while (!span_is_empty(name) && name.end[-1] == ',')
        name.end--;
    if (span_length(name) > 2 && *name.start == '"' && name.end[-1] == '"')
        name = (Span){name.start + 1, name.end - 1};
    span_take(&name, "homo-");
    if (!span_is(name, "?"))
        reader_set(reader, property, name);
}

/* The digit before the event is no colour, so it says nothing that we can use. */
static void read_footer(Reader *reader, const Footer *footer, bool second_began)
{
    const Span *lines = footer->lines;
    reader->has_referee = footer->count >= 3 && !is_code(lines[0]) && is_code(lines[2]);
    if (reader->has_referee) {
        set_name(reader, "PB", lines[second_began]);
        set_name(reader, "PW", lines[!second_began]);
        reader->after_game.start = lines[2].start;
    }
    Span event = lines[reader->has_referee ? 3 : 1];
    if (take_field(&event, &(int){0})) {
        rule_note_sign(reader, IN_PLAIN_NAME, event);
        set_name(reader, "EV", event);
    }
}

/* A tournament deals a few first moves, which take no time. */
static void note_dealt_moves(Reader *reader)
{
    enum { FEWEST = 2, MOST = 12 };
    const Tree *tree = &reader->tree;
    int dealt = 0;
    while (dealt + 1 < tree->count && !tree->nodes[dealt + 1].text)
        dealt++;
    bool is_timed = dealt + 1 < tree->count;
    if (reader->has_referee && is_timed && dealt >= FEWEST && dealt <= MOST)
        reader_set_opening_moves(reader, dealt);
}

static void read_moves_and_footer(Reader *reader, Span *text, int origin, bool second_began)
{
    Footer footer = read_moves(reader, text, origin);
    reader->after_game = (Span){footer.count ? footer.lines[0].start : text->start, text->start};
    read_footer(reader, &footer, second_began);
    note_dealt_moves(reader);
}

static void read_game(Reader *reader, Span header, Span *text)
{
    const char *at = header.start;
    int columns = 0, rows = 0;
    take_header(&header, &columns, &rows);
    bool second_began = span_find(&header, ":") && span_take_number(&header, &(int){0});
    skip_separators(&header);
    second_began = second_began && span_peek(header) == '1';
    if (ends_like_a_move(header))
        reader_fail(reader, at, "the moves must each have a line of their own");
    reader_set_size(reader, at, columns, rows);
    read_moves_and_footer(reader, text, 1, second_began);
}

/* A header has letters, and moves have none. This looks at eight bytes at once. */
static void skip_lines_of_numbers(Span *text)
{
    const char *at = text->start;
    for (uint64_t word; text->end - at >= 8; at += 8) {
        memcpy(&word, at, sizeof word);
        if (word & 0xc0c0c0c0c0c0c0c0U)
            break;
    }
    while (at > text->start && at[-1] != '\n' && at[-1] != '\r')
        at--;
    text->start = at;
}

void psq_read(Reader *reader, Span text)
{
    while (!span_is_empty(text)) {
        skip_lines_of_numbers(&text);
        Span line = span_line(&text);
        if (!span_is_empty(line) && !is_digit(*line.start) && psq_starts(line) &&
            reader_next_game_at(reader, line.start))
            read_game(reader, line, &text);
    }
}

/* ---- REC ---- */

static bool is_move(Span line, PsqMove *move)
{
    return parse_move(line, move) && move->is_timed && move->x < NGM_MAX_SIZE &&
           move->y < NGM_MAX_SIZE;
}

/* Gives the text from the first move on. In the Gomocup protocol the third number is a side. */
static Span find_moves(Span text)
{
    Span line, moves = {text.end, text.end};
    bool has_time = false;
    PsqMove move;
    for (Span rest = text; next_line(&rest, &line);) {
        if (is_move(line, &move) && span_is_empty(moves))
            moves.start = line.start;
        if (!span_is_empty(moves) && !is_move(line, &move))
            break;
        has_time |= !span_is_empty(moves) && (move.milliseconds < 1 || move.milliseconds > 3);
    }
    return has_time ? moves : (Span){text.end, text.end};
}

bool rec_recognise(Span text)
{
    return !span_is_empty(find_moves(text));
}

/* Only its two names tell a REC from a PSQ that lost its header and counts from 1. */
void rec_read(Reader *reader, Span text)
{
    Span moves = find_moves(text), head = {text.start, moves.start}, names[2] = {{0}}, line;
    while (next_line(&head, &line)) {
        TextLine above = line_next(&(Span){line.start, line.end});
        if (stray_game(&above))
            stray_check(reader, &above);
        names[0] = names[1];
        names[1] = line;
    }
    if (!names[0].start || span_has(names[1], ",") || span_has(names[1], ":") ||
        span_has(names[1], "piskvorky"))
        reader_fail(reader, moves.start,
                    "these moves lack a header such as \"Piskvorky 15x15, 11:11, 0\"");
    if (!reader_next_game(reader))
        return;
    reader_assume_size(reader, REC_SIZE);
    reader_notice(reader, "there is no header, so it was read as REC, which counts from 0");
    set_name(reader, "PB", names[0]);
    set_name(reader, "PW", names[1]);
    read_moves_and_footer(reader, &moves, 0, false);
}
