/* Boards drawn in text, as forums, books and other programs print them. */
#include "record/formats/formats.h"
#include "record/text/text.h"

bool diagram_recognise(Span text)
{
    return grid_find(&text, &(Span){0});
}

/* ---- What the marks mean ---- */

static bool same_cell(DiagramCell a, DiagramCell b)
{
    return a.mark == b.mark && a.number == b.number;
}

static int count_like(const Grid *grid, DiagramCell cell)
{
    int count = 0;
    for (int i = 0; i < grid->count; i++)
        count += same_cell(grid->cells[i], cell);
    return count;
}

static void replace(Grid *grid, DiagramCell old, uint32_t mark)
{
    for (int i = 0; i < grid->count; i++)
        if (same_cell(grid->cells[i], old))
            grid->cells[i] = (DiagramCell){mark, 0};
}

static bool has_shade(const Grid *grid, ngm_stone shade)
{
    for (int i = 0; i < grid->count; i++)
        if (mark_shade(grid->cells[i].mark) == shade)
            return true;
    return false;
}

/* Star points lie alike from every edge. */
static bool are_star_points(const Grid *grid)
{
    int last = grid->size - 1;
    for (int i = 0; i < grid->count; i++) {
        int row = i / grid->size, x = i % grid->size;
        DiagramCell turned = grid->cells[x * grid->size + last - row];
        bool is_star_line = (x > 1 && x < 4) || (x < last - 1 && x > last - 4) || 2 * x == last;
        if (grid->cells[i].mark == '*' && (turned.mark == MARK_EMPTY || !is_star_line))
            return false;
    }
    return true;
}

/* Turns the marks that depend on the rest of the board into dots, X and O. */
static void settle_marks(Grid *grid, char dark_mark[])
{
    const DiagramCell zero = {MARK_NUMBER, 0}, one = {MARK_NUMBER, 1}, two = {MARK_NUMBER, 2};
    const DiagramCell star = {'*', 0}, corner = grid->cells[0];
    int half = grid->count / 2;
    bool is_matrix =
        count_like(grid, zero) > half / 2 && !count_like(grid, (DiagramCell){MARK_EMPTY, 0});
    if (!is_matrix && grid->size > 3 && count_like(grid, corner) > half)
        replace(grid, corner, MARK_EMPTY);
    replace(grid, zero, is_matrix ? MARK_EMPTY : 'O');
    if ((is_matrix || count_like(grid, one) > 1) && !has_shade(grid, NGM_BLACK)) {
        replace(grid, one, 'X');
        replace(grid, count_like(grid, two) ? two : (DiagramCell){MARK_NUMBER, -1}, 'O');
        memcpy(dark_mark, "1", 2);
    }
    bool has_dark = has_shade(grid, NGM_BLACK), has_light = has_shade(grid, NGM_WHITE);
    if (are_star_points(grid) && (has_dark || !has_light)) {
        replace(grid, star, MARK_EMPTY);
    } else if (!has_dark && count_like(grid, star) > 0) {
        replace(grid, star, 'X');
        memcpy(dark_mark, "*", 2);
    }
}

static const char *mark_text(DiagramCell cell, char text[8])
{
    if (cell.mark == MARK_NUMBER)
        return text_format(text, 8, "%d", cell.number);
    Buffer buffer = {0};
    buffer_add_code(&buffer, cell.mark);
    text_copy(text, 8, QUOTED(buffer_span(&buffer)));
    buffer_free(&buffer);
    return text;
}

static ngm_point point_of_cell(const Grid *grid, int index)
{
    return (ngm_point){index % grid->size, grid->size - 1 - index / grid->size};
}

_Noreturn static void refuse_cell(Reader *reader, const char *at, const Grid *grid, int index)
{
    reader_fail(reader, at, "in this board diagram it is not clear what \"%s\" at %s means",
                mark_text(grid->cells[index], (char[8]){0}),
                NAME_OF_POINT(point_of_cell(grid, index)));
}

/* A side has one mark, but its last move may be in the other letter case. A second mark could as
 * well be a forbidden point or a try. */
static bool is_same_side(const Grid *grid, DiagramCell a, DiagramCell b)
{
    return a.mark == b.mark ||
           (a.mark < 0x80 && b.mark < 0x80 && to_lower((char)a.mark) == to_lower((char)b.mark) &&
            (count_like(grid, a) == 1 || count_like(grid, b) == 1));
}

static void read_stones(Reader *reader, const char *at, const Grid *grid, TextPosition *position)
{
    DiagramCell marks[NGM_WHITE + 1] = {{0}};
    bool has_both_cases = false;
    for (int i = 0; i < grid->count; i++) {
        DiagramCell cell = grid->cells[i];
        ngm_stone shade = mark_shade(cell.mark);
        if (cell.mark == MARK_EMPTY || cell.mark == MARK_NUMBER)
            continue;
        if (!marks[shade].mark)
            marks[shade] = cell;
        if (shade == NGM_EMPTY || !is_same_side(grid, marks[shade], cell))
            refuse_cell(reader, at, grid, i);
        start_put(&position->start, point_of_cell(grid, i), shade);
        has_both_cases |= cell.mark != marks[shade].mark;
    }
    if (has_both_cases)
        reader_notice(reader, "the one mark in the other letter case is taken to be a stone");
    DiagramCell dark = marks[NGM_BLACK].mark ? marks[NGM_BLACK] : (DiagramCell){'X', 0};
    bool are_initials = dark.mark == 'B' || dark.mark == 'b' || marks[NGM_WHITE].mark == 'W' ||
                        marks[NGM_WHITE].mark == 'w';
    if (!position->dark_mark[0] && !are_initials)
        mark_text(dark, position->dark_mark);
}

/* Numbers are moves, so from 1 up each must be there once. */
static void read_numbers(Reader *reader, const char *at, const Grid *grid, TextPosition *position)
{
    for (int i = 0; i < grid->count; i++)
        position->numbered_count += grid->cells[i].mark == MARK_NUMBER;
    for (int i = 0; i < grid->count; i++) {
        DiagramCell cell = grid->cells[i];
        if (cell.mark != MARK_NUMBER)
            continue;
        if (cell.number < 1 || cell.number > position->numbered_count || count_like(grid, cell) > 1)
            refuse_cell(reader, at, grid, i);
        position->numbered[cell.number - 1] = point_of_cell(grid, i);
    }
}

static void read_diagram(Reader *reader, Span above, Span board, Span below)
{
    Grid grid;
    grid_read(reader, board, &grid);
    TextPosition position = {.columns = grid.columns, .rows = grid.rows};
    memcpy(position.notes, grid.notes, sizeof grid.notes);
    settle_marks(&grid, position.dark_mark);
    if (grid.rows.is_labelled && !grid.rows.is_descending)
        reader_notice(reader, "the diagram's top row stays on top, where it is row %d", grid.size);
    read_stones(reader, board.start, &grid, &position);
    read_numbers(reader, board.start, &grid, &position);
    position_store(reader, &position, above, below);
}

/* ---- Several diagrams ---- */

/* Of the text between two diagrams, the last paragraph may be the title of the second. It is if it
 * touches only that one, or else if the first has a title too. Moves never are. */
static const char *start_of_title(Span between, bool has_titles)
{
    const char *start = between.start;
    bool is_after_gap = false, has_text = false;
    for (Span rest = between; !span_is_empty(rest);) {
        TextLine line = line_next(&rest);
        bool is_blank = span_is_blank(line.whole);
        if (line.kind == LINE_MOVES || line.kind == LINE_SEQUEL ||
            (line.kind == LINE_FIELD && line.field == FIELD_STATUS))
            start = rest.start;
        else if (is_after_gap && !is_blank)
            start = line.whole.start;
        has_text |= !is_blank;
        is_after_gap = is_blank;
    }
    bool touches_first = start == between.start, touches_second = !is_after_gap;
    bool is_title = touches_first == touches_second ? has_titles : touches_second;
    return has_text && is_title ? start : between.end;
}

/* `show --weights` ends in a table that is no board. */
static Span without_weights(Span text)
{
    for (Span rest = text; !span_is_empty(rest);) {
        Span line = span_line(&rest);
        if (span_is(span_trim(line), "weights:"))
            return (Span){text.start, line.start};
    }
    return text;
}

void diagram_read(Reader *reader, Span text)
{
    text = without_weights(text);
    Span above = text, board, next = {0};
    bool has_more = grid_find(&text, &board);
    above.end = has_more ? board.start : above.end;
    if (reader->games == 0)
        reader->source.has_titles = !span_is_blank(above);
    while (has_more) {
        Span below = text;
        has_more = grid_find(&text, &next);
        if (has_more)
            below.end = start_of_title((Span){below.start, next.start}, reader->source.has_titles);
        if (reader_next_game_at(reader, above.start))
            read_diagram(reader, above, board, below);
        above = (Span){below.end, next.start};
        board = next;
    }
}
