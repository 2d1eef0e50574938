/* Yixin's .sav: the height, the width and the number of moves, each on a line, and then a row and a
 * column for each move, from 0 and from the top. */
#include "record/formats/formats.h"

static bool take_line(Span *text, Span *line)
{
    do
        *line = span_line(text);
    while (span_skip_blanks(line), span_is_empty(*line) && !span_is_empty(*text));
    return !span_is_empty(*line);
}

static bool take_integer(Span *line, int *number)
{
    if (!span_scan(line, " -%d ", number))
        return span_scan(line, " %d ", number);
    *number = -*number;
    return true;
}

typedef struct Header {
    int rows, columns, moves;
} Header;

static bool take_header(Span *text, Header *header)
{
    int *numbers[] = {&header->rows, &header->columns, &header->moves};
    Span line = {0};
    int lines = 0;
    for (int i = 0; i < 3; i++) {
        lines += span_is_empty(line);
        if ((span_is_empty(line) && !take_line(text, &line)) || !take_integer(&line, numbers[i]))
            return false;
    }
    if (!span_is_empty(line) ||
        (lines < 3 && (header->rows != header->columns || header->rows < USUAL_SIZE)))
        return false;
    return header->rows >= NGM_MIN_SIZE && header->rows <= 2 * NGM_MAX_SIZE && header->moves >= 0;
}

bool sav_starts(Span text)
{
    Header header;
    Span line;
    span_skip_blanks(&text);
    if (!is_digit(span_peek(text)) || !take_header(&text, &header))
        return false;
    return header.rows == header.columns ||
           (take_line(&text, &line) && take_integer(&line, &(int){0}) &&
            take_integer(&line, &(int){0}));
}

static void read_move(Reader *reader, Span line, int number)
{
    Span rest = line;
    int size = reader->tree.size, row, column;
    if (!take_integer(&rest, &row) || !take_integer(&rest, &column) || !span_is_empty(rest))
        reader_fail(reader, line.start, "move %d: \"%s\" is not a row and a column", number,
                    QUOTED(line));
    ngm_point point = {column, row};
    if (!is_pass(point) && !is_within(size, point))
        reader_fail(reader, line.start, "move %d: %d %d is off the %dx%d board", number, row,
                    column, size, size);
    reader_add_move(reader, is_pass(point) ? point : (ngm_point){column, size - 1 - row});
}

static void read_game(Reader *reader, Span text)
{
    enum { LAST_RULE = 2 }; /* old files may have the rule in place of the width */
    Header header = {0};
    const char *at = text.start;
    take_header(&text, &header);
    bool has_width = header.columns < 0 || header.columns > LAST_RULE;
    reader_set_size(reader, at, has_width ? header.columns : header.rows, header.rows);
    int count = 0;
    for (Span line, rest = text; !sav_starts(text) && take_line(&rest, &line); text = rest) {
        if (count >= header.moves && !is_digit(span_peek(line)))
            break;
        read_move(reader, line, ++count);
    }
    reader->after_game = text;
    if (count != header.moves)
        reader_fail(reader, NULL, "this seems to be Yixin's .sav, but it has %d moves, not %d",
                    count, header.moves);
}

void sav_read(Reader *reader, Span text)
{
    for (span_skip_blanks(&text); !span_is_empty(text); span_skip_blanks(&text)) {
        bool is_game = sav_starts(text);
        if (is_game && reader_next_game_at(reader, text.start))
            read_game(reader, text);
        if (is_game)
            take_header(&text, &(Header){0});
        else
            span_line(&text);
    }
}
