/* Finds a drawn board, and cuts it into rows, cells and labels, whatever its marks mean. */
#include "record/text/text.h"

#include "base/numbers.h"

enum { MOST_CELLS = 2 * NGM_MAX_SIZE + 4, MOST_ROWS = 2 * NGM_MAX_SIZE, LONGEST_LINE = 1000 };
enum { MARK_GAP = ' ', MARK_BAR = '|', MARK_WORD = 1 };

/* ---- Characters ---- */

#define DARK_MARKS "Xx@#Bb●⚫⬤⬛■◆▲★✕✖✗✘❌Хх黑黒"
#define LIGHT_MARKS "OoWw○⚪◯〇⬜□◇△☆◎⭕Оо白"

static bool is_among(uint32_t code, const char *characters)
{
    if (code < 0x80)
        return code && strchr(characters, (int)code);
    for (Span rest = span_of(characters); !span_is_empty(rest);)
        if (span_next_code(&rest) == code)
            return true;
    return false;
}

ngm_stone mark_shade(uint32_t mark)
{
    if (is_among(mark, DARK_MARKS))
        return NGM_BLACK;
    return is_among(mark, LIGHT_MARKS) ? NGM_WHITE : NGM_EMPTY;
}

bool is_symbol(uint32_t code)
{
    return (code >= 0x2190 && code < 0x2c00) || code >= 0x1f300 || is_among(code, "·・");
}

static uint32_t take_mark(Span *text)
{
    Span rest = *text;
    uint32_t code = span_next_code(&rest);
    char ascii = span_next(text);
    if (code >= 0x80 && is_among(code, "│┃║"))
        return MARK_BAR;
    if (code >= 0x80 && is_among(code, "─━═"))
        return MARK_GAP;
    if ((code >= 0x2500 && code < 0x2580) || is_among(code, "·・∙⋅十➕"))
        return MARK_EMPTY;
    if (ascii == SPAN_FOREIGN)
        return is_symbol(code) || mark_shade(code) != NGM_EMPTY ? code : MARK_WORD;
    if (is_space(ascii) || strchr("()[]{}<>'\"`:;=~$/\\", ascii))
        return MARK_GAP;
    return strchr("+_", ascii) ? MARK_EMPTY : (uint32_t)ascii;
}

/* ---- One line ---- */

/* What only the whole board can tell. */
typedef struct GridStyle {
    bool is_table;           /* cells stand between bars, and an empty one may be blank */
    bool numbers_have_dots;  /* "15." or "0." is one number, and no empty point follows it */
    bool stones_have_digits; /* "X3" is a stone, and says how lately it was played */
    bool dashes_join;        /* a dash is a line of the grid, not an empty point */
} GridStyle;

typedef struct GridRow {
    DiagramCell cells[MOST_CELLS];
    const char *starts[MOST_CELLS]; /* of each cell's text */
    int count, bars;
    bool has_words; /* so the cells are the longest run between them */
    Span text, note;
} GridRow;

/* Until the row is complete, its note starts at what is being read. */
static void add_cell(GridRow *row, DiagramCell cell)
{
    if (row->count == MOST_CELLS)
        return;
    row->starts[row->count] = row->note.start;
    row->cells[row->count++] = cell;
}

/* More than two digits are a cell each. */
static void take_digits(Span *text, GridRow *row, int sign)
{
    Span rest = *text;
    int digits = 0, number = 0;
    while (is_digit(span_next(&rest)))
        digits++;
    if (digits <= 2 && span_take_number(text, &number))
        add_cell(row, (DiagramCell){MARK_NUMBER, sign * number});
    while (is_digit(span_peek(*text)))
        add_cell(row, (DiagramCell){MARK_NUMBER, span_next(text) - '0'});
}

/* Letters that touch are a word, unless they are stones or the alphabet. So is a point. */
static bool take_letters(Span *text, GridStyle style, GridRow *row)
{
    GridRow letters = {0};
    bool are_stones = true, are_alphabet = true;
    for (char c, last = 0; is_letter(c = span_peek(*text)); last = span_next(text)) {
        are_stones &= mark_shade((uint32_t)c) != NGM_EMPTY;
        are_alphabet &= !last || c == last + 1 || (to_lower(c) == 'j' && c == last + 2);
        add_cell(&letters, (DiagramCell){(uint32_t)c, 0});
    }
    if (are_stones && style.stones_have_digits && is_digit(span_peek(*text)))
        span_next(text);
    bool is_point = is_digit(span_peek(*text)) && letters.count == 1 &&
                    (row->count < NGM_MIN_SIZE || !are_stones);
    if (is_point)
        span_take_number(text, &(int){0});
    if (is_point || !(are_stones || letters.count == 1 || (are_alphabet && letters.count > 3)))
        return false;
    for (int i = 0; i < letters.count; i++)
        add_cell(row, letters.cells[i]);
    return true;
}

static int count_of(Span text, char c)
{
    int count = 0;
    while (!span_is_empty(text))
        count += span_next(&text) == c;
    return count;
}

/* As programs print an empty string or a space. */
static bool take_blank_cell(Span *text)
{
    char c = span_peek(*text);
    if (c != '[' && c != '\'' && c != '"')
        return false;
    if (!span_take(text, "[ ]") && !span_take(text, "' '") && !span_take(text, "''") &&
        !span_take(text, "\" \"") && !span_take(text, "\"\""))
        return false;
    span_take(text, ",");
    return true;
}

/* Takes cells up to a word, and that word. Outside a list of values, a comma is a star point. */
static GridRow take_cells(Span *text, GridStyle style, bool is_list)
{
    GridRow row = {0};
    const char *start = text->start;
    for (int at_last_bar = -1; !span_is_empty(*text) && !row.has_words;) {
        char c = span_peek(*text);
        row.note = *text;
        bool follows_gap = text->start == start || strchr(" \t[],|", text->start[-1]);
        if (follows_gap && take_blank_cell(text)) {
            add_cell(&row, (DiagramCell){MARK_EMPTY, 0});
            continue;
        }
        if (span_take(text, "\",") || span_take(text, "',") || span_take(text, "],"))
            continue;
        bool has_signs = is_list || follows_gap;
        if (is_digit(c) || (has_signs && span_starts(*text, "-1"))) {
            take_digits(text, &row, span_take(text, "-") ? -1 : 1);
            if (style.numbers_have_dots)
                span_take(text, ".");
            continue;
        }
        uint32_t mark =
            is_letter(c) ? take_letters(text, style, &row) ? MARK_GAP : MARK_WORD : take_mark(text);
        if (mark == MARK_BAR && style.is_table && at_last_bar == row.count)
            add_cell(&row, (DiagramCell){MARK_EMPTY, 0});
        if (mark == MARK_BAR)
            at_last_bar = row.count;
        row.bars += mark == MARK_BAR;
        row.has_words = mark == MARK_WORD;
        if (!is_among(mark, "\1 |") && !(mark == ',' && is_list) &&
            !(mark == '-' && style.dashes_join))
            add_cell(&row, (DiagramCell){mark == ',' ? MARK_EMPTY : mark, 0});
    }
    if (!row.has_words)
        row.note = *text;
    return row;
}

static GridRow row_of(Span line, GridStyle style)
{
    GridRow best = {.has_words = span_length(line) > LONGEST_LINE};
    bool has_words = best.has_words;
    bool is_list =
        !has_words && (count_of(line, ',') > 3 || count_of(line, '.') + count_of(line, '+') == 0);
    for (Span rest = line; span_length(line) <= LONGEST_LINE && !span_is_empty(rest);) {
        GridRow row = take_cells(&rest, style, is_list);
        has_words |= row.has_words;
        if (row.count >= best.count)
            best = row;
    }
    best.has_words = has_words;
    best.text = line;
    return best;
}

static int count_marks(const GridRow *row, const char *marks)
{
    int count = 0;
    for (int i = 0; i < row->count; i++)
        count += is_among(row->cells[i].mark, marks);
    return count;
}

/* ---- Labels ---- */

static int label_of(DiagramCell cell)
{
    if (cell.mark == MARK_NUMBER)
        return cell.number;
    return cell.mark < 0x80 && is_letter((char)cell.mark) ? to_lower((char)cell.mark) - 'a' + 1
                                                          : -1;
}

/* After 9 may come 0 or a, where there is room for one digit only. */
static bool follows(DiagramCell before, DiagramCell cell)
{
    int a = label_of(before), b = label_of(cell);
    if ((before.mark == MARK_NUMBER) != (cell.mark == MARK_NUMBER))
        return before.mark == MARK_NUMBER && a == 9 && b == 1;
    return a >= 0 &&
           (b == a + 1 || (cell.mark == MARK_NUMBER ? a == 9 && b == 0 : a == 8 && b == 10));
}

static Axis axis_of(const DiagramCell *labels, int count)
{
    bool rises = count > 1, falls = count > 1;
    for (int i = 1; i < count; i++) {
        rises &= follows(labels[i - 1], labels[i]);
        falls &= follows(labels[i], labels[i - 1]);
    }
    if (!rises && !falls)
        return (Axis){0};
    DiagramCell low = labels[falls ? count - 1 : 0], high = labels[falls ? 0 : count - 1];
    bool has_letters = low.mark != MARK_NUMBER;
    return (Axis){true, has_letters, falls, has_letters && label_of(high) - label_of(low) == count,
                  label_of(low)};
}

/* The labels of the columns, if the row is those. A table has empty corners. */
static Axis header_of(const GridRow *row, int *count)
{
    int from = 0, to = row->count;
    from += to > 0 && is_among(row->cells[0].mark, ".#*%");
    to -= to > from && row->cells[to - 1].mark == MARK_EMPTY;
    while (to > from && row->has_words && !axis_of(row->cells + from, to - from).is_labelled)
        to--; /* a remark may start as cells do */
    *count = to - from;
    return *count < 3 ? (Axis){0} : axis_of(row->cells + from, *count);
}

static bool is_header_row(const GridRow *row)
{
    int count;
    return header_of(row, &count).is_labelled && (!row->has_words || count >= NGM_MIN_SIZE);
}

/* ---- Finding a board ---- */

/* Numbers are a row only if most are 0, and beside words it takes more to make one. */
static bool has_cells(const GridRow *row)
{
    int zeros = 0, numbers = 0;
    for (int i = 0; i < row->count; i++) {
        numbers += row->cells[i].mark == MARK_NUMBER;
        zeros += row->cells[i].mark == MARK_NUMBER && row->cells[i].number >= -1 &&
                 row->cells[i].number <= 2;
    }
    int plain = row->count - numbers - count_marks(row, "-!?");
    if (row->has_words)
        return plain >= NGM_MIN_SIZE;
    if (row->bars > 3)
        return true;
    if (2 * numbers > row->count && count_marks(row, "-") == 0 && zeros >= row->count - 2)
        return row->count >= NGM_MIN_SIZE;
    return (row->count - numbers >= 3 && 2 * count_marks(row, "-") > numbers + plain) || plain >= 3;
}

/* A line across a page, such as "-----" or "* * *". */
static bool is_rule(const GridRow *row)
{
    for (int i = 1; i < row->count; i++)
        if (row->cells[i].mark != row->cells[0].mark || row->cells[i].mark == MARK_NUMBER)
            return count_marks(row, "-.") == row->count && count_marks(row, ".") <= 2;
    return true;
}

bool grid_is_row(Span line)
{
    GridRow row = row_of(line, (GridStyle){0});
    return row.count >= NGM_MIN_SIZE && has_cells(&row) && !is_rule(&row) && !row.has_words;
}

typedef struct Block {
    GridRow rows[MOST_ROWS];
    int count;
    GridRow header;
    GridStyle style;
    int width;       /* of a row with a stone, labels and all; 0 if there is none */
    int usual_width; /* of most lines, before the style is known */
} Block;

static bool belongs_to_board(const GridRow *row)
{
    return has_cells(row) || is_header_row(row) ||
           (!row->has_words && count_marks(row, "-.") == row->count);
}

/* A sentence may be as rich in signs as a row, but hardly in empty points. */
static bool is_prose(const Block *block, const GridRow *row)
{
    int plain = count_marks(row, ".-") + count_marks(row, DARK_MARKS LIGHT_MARKS);
    return row->has_words && row->count != block->usual_width && !is_header_row(row) &&
           (2 * plain <= block->usual_width || 2 * plain <= row->count);
}

static void find_style(Span text, Block *block)
{
    bool has_other_empties = false;
    block->style = (GridStyle){0};
    Span sample = {0};
    int widths[MOST_CELLS + 1] = {0};
    block->usual_width = 0;
    for (int i = 0; i < 2 * MOST_ROWS && !span_is_empty(text); i++) {
        GridRow row = row_of(span_line(&text), (GridStyle){0});
        if (!belongs_to_board(&row))
            break;
        if (row.count >= 3 && ++widths[row.count] >= widths[block->usual_width])
            block->usual_width = row.count;
        if (is_prose(block, &row) || count_marks(&row, DARK_MARKS LIGHT_MARKS) == 0 ||
            (is_rule(&row) && row.count > 3) || header_of(&row, &(int){0}).is_labelled)
            continue;
        if (!sample.start || !row.has_words)
            sample = row.text;
        block->style.is_table |= row.bars > 3 || (row.bars == 2 && row.count == 3);
        has_other_empties |= count_marks(&row, ".") > 0;
    }
    block->style.dashes_join = has_other_empties || !sample.start;
    block->width = sample.start ? row_of(sample, block->style).count : 0;
}

/* The lines of a frame, and those between the rows. */
static bool is_frame(const Block *block, const GridRow *row)
{
    if (block->style.is_table)
        return row->bars < 2 || span_has(row->text, "--");
    bool is_drawn = count_marks(row, "-") > 0 || count_of(row->text, '_') > 2;
    return row->count < 3 || (is_drawn && is_rule(row) && row->count != block->width);
}

/* The labels of the rows, if they stand in this column. */
static Axis side_labels(const Block *block, int column)
{
    DiagramCell labels[MOST_ROWS] = {{0}};
    for (int i = 0; i < block->count; i++) {
        if (column < 0 || column >= block->rows[i].count)
            return (Axis){0};
        labels[i] = block->rows[i].cells[column];
    }
    return axis_of(labels, block->count);
}

/* By the shortest row, as the others may have remarks. */
static int columns_of(const Block *block)
{
    int width = MOST_CELLS;
    for (int i = 0; i < block->count; i++)
        width = smaller(width, block->rows[i].count);
    return width - side_labels(block, 0).is_labelled - side_labels(block, width - 1).is_labelled;
}

/* Where each label has room for one digit, the tens stand in a line above the rest. */
static bool is_tens_of(const GridRow *tens, const GridRow *header)
{
    int count, first = header_of(header, &count).first, ones = 0;
    for (int i = 0; i < tens->count; i++) {
        DiagramCell cell = tens->cells[i];
        int label = first + count - tens->count + i;
        if (cell.mark != MARK_NUMBER || cell.number != label / 10)
            return false;
        ones += cell.number > 0;
    }
    return ones > 0 && ones == first + count - 10;
}

/* Blank lines may part the rows, so a board ends at one only when it is square. */
static Span take_rows(Span *text, Block *block)
{
    Span taken = {text->start, text->start};
    block->count = block->header.count = 0;
    for (bool is_closed = false; !span_is_empty(*text) && block->count < MOST_ROWS;) {
        Span rest = *text, line = span_line(&rest);
        GridRow loose = row_of(line, (GridStyle){0}), row = row_of(line, block->style);
        bool is_header = is_header_row(&row);
        bool is_blank = span_is_blank(line);
        if (!belongs_to_board(&loose) || is_prose(block, &loose) ||
            (is_closed && !is_blank && (is_header ? block->header.count : !is_frame(block, &row))))
            break;
        *text = rest;
        taken.end = is_blank ? taken.end : rest.start;
        if (is_header && block->count > 0 && is_tens_of(&block->rows[block->count - 1], &row))
            block->count--;
        if (is_header)
            block->header = row;
        else if (!is_blank && !is_frame(block, &row))
            block->rows[block->count++] = row;
        is_closed |=
            block->count > 0 && (is_header || (is_blank && block->count >= columns_of(block)));
    }
    text->start = taken.end;
    return taken;
}

/* In a program's source, each row starts with the sign of a comment. */
static void drop_comment_signs(Block *block)
{
    for (int i = 0; i < block->count; i++)
        if (block->count <= NGM_MIN_SIZE || block->rows[i].count == 0 ||
            !is_among(block->rows[i].cells[0].mark, "#*%"))
            return;
    for (GridRow *row = block->rows; row < block->rows + block->count; row++) {
        memmove(row->cells, row->cells + 1, (size_t)--row->count * sizeof *row->cells);
        memmove(row->starts, row->starts + 1, (size_t)row->count * sizeof *row->starts);
    }
}

static bool is_board(const Block *block)
{
    int telling = 0;
    for (int i = 0; i < block->count; i++)
        telling += !is_rule(&block->rows[i]);
    return block->count >= 3 && (telling > 0 || block->count >= NGM_MIN_SIZE);
}

bool grid_find(Span *text, Span *board)
{
    Block block;
    for (Span rest = *text; !span_is_empty(rest);) {
        Span from = rest;
        GridRow row = row_of(span_line(&rest), (GridStyle){0});
        if (row.count + row.bars < 3 || !belongs_to_board(&row))
            continue;
        find_style(from, &block);
        *board = take_rows(&from, &block);
        if (is_board(&block)) {
            *text = from;
            return true;
        }
        rest.start = from.start > rest.start ? from.start : rest.start;
    }
    return false;
}

/* ---- Reading it ---- */

/* A row is as wide as the board is high. What follows is a remark, even if it starts as cells do,
 * provided that it has words or stands well apart. */
static void cut_remarks(Block *block)
{
    int width = block->count + side_labels(block, 0).is_labelled;
    width += side_labels(block, width).is_labelled;
    for (GridRow *row = block->rows; row < block->rows + block->count; row++) {
        if (row->count <= width)
            continue;
        const char *start = row->starts[width];
        bool is_apart = span_has((Span){row->starts[width - 1], start}, "   ") &&
                        !span_has((Span){row->starts[1], row->starts[width - 1]}, "   ");
        if (is_apart || (row->has_words && row->cells[width].mark != MARK_EMPTY)) {
            row->count = width;
            row->note.start = start;
        }
    }
}

/* The first row that is not as long as the others, or NULL. */
static const GridRow *odd_row(const Block *block)
{
    for (const GridRow *row = block->rows; row < block->rows + block->count; row++)
        if (row->count != block->rows[0].count)
            return row;
    return NULL;
}

static void check_shape(Reader *reader, const Block *block, const Grid *grid)
{
    const char *at = block->rows[0].text.start;
    int columns = columns_of(block), labels = columns, numbered = 0;
    if (odd_row(block))
        reader_fail(reader, odd_row(block)->text.start,
                    "this seems to be a board diagram, but its rows differ in length");
    for (const GridRow *row = block->rows; row < block->rows + block->count; row++)
        numbered += row->cells[0].mark == MARK_NUMBER && row->cells[0].number > 2;
    if (!grid->rows.is_labelled && 2 * numbered > block->count)
        reader_fail(reader, at, "the rows of this board diagram are not numbered in order");
    if (grid->columns.is_labelled)
        header_of(&block->header, &labels);
    if (columns != block->count || labels != columns)
        reader_fail(reader, at,
                    "this seems to be part of a board diagram: it has %d rows and %d columns",
                    block->count, columns != block->count ? columns : labels);
    if (grid->rows.first > 1 || grid->columns.first > 1)
        reader_fail(reader, at, "this diagram shows only a part of its board");
    reader_set_size(reader, at, columns, columns);
}

/* What digits mean shows only in whether the board comes out square. */
static void take_square(Span board, Block *block)
{
    find_style(board, block);
    for (int way = 0; way <= 3; way++) { /* the last is the first again */
        block->style.numbers_have_dots = way == 1;
        block->style.stones_have_digits = way == 2;
        take_rows(&(Span){board.start, board.end}, block);
        drop_comment_signs(block);
        cut_remarks(block);
        if (!odd_row(block) && columns_of(block) == block->count)
            return;
    }
}

void grid_read(Reader *reader, Span board, Grid *grid)
{
    Block block;
    take_square(board, &block);
    if (block.count == 0)
        reader_fail(reader, board.start, "this board diagram has no rows");
    Axis left = side_labels(&block, 0);
    grid->rows = left.is_labelled ? left : side_labels(&block, block.rows[0].count - 1);
    grid->columns = header_of(&block.header, &(int){0});
    check_shape(reader, &block, grid);
    grid->size = block.count;
    grid->count = block.count * block.count;
    for (int y = 0; y < NGM_MAX_SIZE; y++)
        grid->notes[y] = y < grid->size ? block.rows[y].note : (Span){0};
    for (int y = 0; y < grid->size; y++)
        for (int x = 0; x < grid->size; x++) {
            DiagramCell cell = block.rows[y].cells[x + left.is_labelled];
            grid->cells[y * grid->size + x] =
                cell.mark == '-' ? (DiagramCell){MARK_EMPTY, 0} : cell;
        }
}
