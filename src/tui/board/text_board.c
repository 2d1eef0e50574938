/* A board drawn with characters: first the empty board, then each layer over all its points, since
 * a bracket or a label reaches into the cells of its neighbours. */
#include "tui/board/board_view.h"
#include "tui/term/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* ---- The empty board ---- */

#define NO_BREAK_SPACE "\u00A0" /* curses may erase a plain one, and its strike with it */

static const Style grid_style = {INK_GRID, PAPER_BOARD, 0};

static Glyph crossing(ngm_point point, int size)
{
    int column = (point.x > 0) + (point.x == size - 1);
    int row = (point.y < size - 1) + (point.y == 0);
    return (Glyph)(GLYPH_TOP_LEFT + 3 * row + column);
}

/* Lines so close together would drown the stones, unless they can be fine and faint. */
static bool is_dotted(const Theme *theme)
{
    return !theme->blocks || theme->colours <= 8;
}

static void draw_crossing(const Frame *frame, const Layout *layout, ngm_point point)
{
    const char *const *glyphs = frame->theme->glyphs;
    int x = layout_x(layout, point);
    int y = layout_y(layout, point);
    bool dotted = is_dotted(frame->theme);
    if (is_star_point(point, layout->size))
        canvas_text(frame->canvas, x, y, style_of(INK_STAR, PAPER_BOARD), glyphs[GLYPH_STAR]);
    else
        canvas_text(frame->canvas, x, y, grid_style,
                    glyphs[dotted ? GLYPH_POINT : crossing(point, layout->size)]);
    if (dotted)
        return;
    int reach = point.x == layout->first.x + layout->columns - 1 ? 1 : layout->across - 1;
    if (point.x < layout->size - 1)
        canvas_fill(frame->canvas, (Rect){x + 1, y, reach, 1}, grid_style,
                    glyphs[GLYPH_HORIZONTAL]);
    if (point.x > 0 && point.x == layout->first.x)
        canvas_text(frame->canvas, x - 1, y, grid_style, glyphs[GLYPH_HORIZONTAL]);
}

/* The middle of a round stone is on an edge of a cell, where no box-drawing character has a line.
 * So the level line is an underline or a strike, and the upright one may be a sliver of a block. */
static void draw_fine_crossing(const Frame *frame, const Layout *layout, ngm_point point)
{
    Rect cells = layout_cells(layout, point);
    int x = layout_x(layout, point);
    int y = layout_y(layout, point);
    bool even = layout->scale % 2 == 0;
    const char *upright = even ? "│" : "▕";
    int last = layout->size - 1;
    int top = point.y == last ? y + even : cells.y;
    int bottom = point.y == 0 ? y : cells.y + cells.height - 1;
    int left = point.x == 0 ? x : cells.x;
    int right = point.x == last ? x + !even : cells.x + layout->across - 1;
    Style style = is_star_point(point, layout->size) ? style_of(INK_STAR, PAPER_BOARD) : grid_style;
    Style level = style_with(style, even ? STYLE_UNDERLINE : STYLE_STRIKE);
    canvas_fill(frame->canvas, (Rect){x, top, 1, bottom - top + 1}, style, upright);
    for (int column = left; column <= right; column++)
        canvas_text(frame->canvas, column, y, level,
                    column == x && y >= top ? upright : NO_BREAK_SPACE);
}

/* Tic-tac-toe is played between the lines. */
static void draw_boxes(const Frame *frame, const Layout *layout)
{
    const char *const *glyphs = frame->theme->glyphs;
    Rect board = layout->board;
    int scale = layout->scale;
    for (int i = 0; i < 2; i++) {
        Rect upright = {layout->left + (2 * i + 1) * scale, board.y + 1, 1, board.height - 2};
        Rect level = {board.x + 2, layout->bottom - scale / 2 - i * scale, board.width - 4, 1};
        canvas_fill(frame->canvas, upright, grid_style, glyphs[GLYPH_VERTICAL]);
        canvas_fill(frame->canvas, level, grid_style, glyphs[GLYPH_HORIZONTAL]);
    }
    for (int i = 0; i < 4; i++)
        canvas_text(frame->canvas, layout->left + (i % 2 * 2 + 1) * scale,
                    layout->bottom - scale / 2 - i / 2 * scale, grid_style, glyphs[GLYPH_CROSS]);
}

static void draw_axes(const Frame *frame, const Layout *layout, ngm_point cursor)
{
    Style plain = style_of(INK_LABEL, PAPER_BOARD);
    Style picked = style_of(INK_CURSOR, PAPER_CURSOR);
    Rect board = layout->board;
    for (int x = layout->first.x; x < layout->first.x + layout->columns; x++)
        canvas_format(frame->canvas, layout_x(layout, (ngm_point){x, 0}), board.y + board.height,
                      cursor.x == x ? picked : plain, "%c", 'a' + x);
    for (int y = layout->first.y; y < layout->first.y + layout->rows; y++)
        canvas_format(frame->canvas, board.x - LABEL_WIDTH, layout_y(layout, (ngm_point){0, y}),
                      cursor.y == y ? picked : plain, "%2d", y + 1);
}

static void draw_empty_board(const Frame *frame, const Layout *layout, const Spots *spots)
{
    canvas_fill(frame->canvas, layout->wood, style_of(INK_LABEL, PAPER_BOARD), " ");
    draw_axes(frame, layout, spots->cursor);
    /* With the right margin, which spares each row a change of colour. */
    Rect lined = layout->board;
    lined.width = layout->wood.x + layout->wood.width - lined.x;
    canvas_fill(frame->canvas, lined, grid_style, " ");
    if (spots->rule == NGM_TICTACTOE && layout->scale > 1) {
        draw_boxes(frame, layout);
        return;
    }
    for (int y = 0; y < layout->rows; y++)
        for (int x = 0; x < layout->columns; x++) {
            ngm_point point = {layout->first.x + x, layout->first.y + y};
            (layout->round ? draw_fine_crossing : draw_crossing)(frame, layout, point);
        }
}

/* ---- Stones, some of them larger than a cell ---- */

#define ROUND_STONE "⬤ " /* the disc spills into the space */

static Ink ink_of(ngm_stone side)
{
    return side == NGM_BLACK ? INK_BLACK : INK_WHITE;
}

static const char *glyph_of(const Theme *theme, ngm_stone side)
{
    return theme->glyphs[side == NGM_BLACK ? GLYPH_BLACK : GLYPH_WHITE];
}

static const char *letter_of(ngm_stone side)
{
    return side == NGM_BLACK ? "X" : "O";
}

int board_draw_chip(const Frame *frame, int x, int y, ngm_rule rule, ngm_stone side)
{
    const char *glyph = rule == NGM_TICTACTOE ? letter_of(side) : glyph_of(frame->theme, side);
    return canvas_format(frame->canvas, x, y, style_of(ink_of(side), PAPER_BOARD), " %s ", glyph);
}

/* Leaves the paper as it is. */
static void draw_on_paper(const Frame *frame, int x, int y, Ink ink, unsigned flags,
                          const char *text)
{
    const Cell *cell = canvas_cell(frame->canvas, x, y);
    if (cell)
        canvas_text(frame->canvas, x, y, style_with(style_of(ink, cell->style.paper), flags), text);
}

/* A cell of a large stone. The corners are wedges from Symbols for Legacy Computing, and the top of
 * a cell is filled by reversing a block that fills its bottom. */
typedef struct StoneCell {
    const char *glyph; /* NULL for the body, which is paper: that fills its cell in every font */
    unsigned flags;
} StoneCell;

/* clang-format off */
static const StoneCell two_rows[] = {
    {"\U0001FB46", 0}, {"▆", 0}, {"\U0001FB51", 0},
    {"\U0001FB67", 0}, {"▂", STYLE_REVERSE}, {"\U0001FB5C", 0},
};

static const StoneCell three_rows[] = {
    {"\U0001FB47", 0}, {"\U0001FB46", 0}, {"▆", 0}, {"▆", 0}, {"\U0001FB51", 0}, {"\U0001FB3C", 0},
    {"▐", 0}, {NULL, 0}, {NULL, 0}, {NULL, 0}, {NULL, 0}, {"▌", 0},
    {"\U0001FB62", 0}, {"\U0001FB67", 0}, {"▂", STYLE_REVERSE}, {"▂", STYLE_REVERSE}, {"\U0001FB5C", 0}, {"\U0001FB57", 0},
};
/* clang-format on */

/* Fills cells of one to three rows. It needs Theme.round. */
static void draw_large_stone(const Frame *frame, Rect cells, ngm_stone side)
{
    if (cells.height == 1) {
        draw_on_paper(frame, cells.x, cells.y, ink_of(side), 0, ROUND_STONE);
        return;
    }
    const StoneCell *part = cells.height == 2 ? two_rows : three_rows;
    cells.width -= cells.height == 2; /* four columns would make an oval */
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++, part++)
            if (part->glyph)
                draw_on_paper(frame, x, y, ink_of(side), part->flags, part->glyph);
            else
                canvas_text(frame->canvas, x, y, style_of(ink_of(side), paper_of(side)), " ");
}

/* Lengths are in columns, and a row is two of them high. */
static bool on_stroke(double dx, double dy, int scale, ngm_stone side)
{
    double radius = scale - 2;
    double half_width = scale >= 8 ? 1.1 : 0.8;
    if (side == NGM_BLACK)
        return fabs(fabs(dx) - fabs(dy)) <= half_width && fabs(dy) <= radius && fabs(dx) <= radius;
    return fabs(hypot(dx, dy) - (radius - half_width + 0.3)) <= half_width;
}

static const char *stroke_glyph(const Theme *theme, int dx, int dy, int scale, ngm_stone side)
{
    if (!theme->blocks)
        return on_stroke(dx, 2 * dy, scale, side) ? letter_of(side) : NULL;
    bool upper = on_stroke(dx, 2 * dy - 0.5, scale, side);
    bool lower = on_stroke(dx, 2 * dy + 0.5, scale, side);
    if (!upper && !lower)
        return NULL;
    return theme->glyphs[!lower ? GLYPH_UPPER_HALF : !upper ? GLYPH_LOWER_HALF : GLYPH_BLOCK];
}

static void draw_nought_or_cross(const Frame *frame, int x, int y, int scale, ngm_stone side)
{
    if (scale <= 4) {
        draw_on_paper(frame, x, y, ink_of(side), STYLE_BOLD, letter_of(side));
        return;
    }
    for (int dy = 1 - scale / 2; dy < scale / 2; dy++)
        for (int dx = 1 - scale; dx < scale; dx++) {
            const char *glyph = stroke_glyph(frame->theme, dx, dy, scale, side);
            if (glyph)
                draw_on_paper(frame, x + dx, y + dy, ink_of(side), 0, glyph);
        }
}

/* ---- A point ---- */

/* A point that lies between two columns has signs of two characters. */
static const struct {
    const char *pair;
    Glyph glyph;
    Ink ink;
} signs[SIGN_COUNT] = {
    [SIGN_BLOCKED] = {"██", GLYPH_BLOCKED, INK_LABEL},
    [SIGN_FORBIDDEN] = {"><", GLYPH_FORBIDDEN, INK_FORBIDDEN},
    [SIGN_HINT] = {"\U0001FB6E\U0001FB6C", GLYPH_HINT, INK_HINT},
    [SIGN_THREAT] = {"\U0001FB48\U0001FB3D", GLYPH_THREAT, INK_THREAT},
    [SIGN_TRIANGLE] = {"/\\", GLYPH_TRIANGLE, INK_MARK},
    [SIGN_CIRCLE] = {"()", GLYPH_CIRCLE, INK_MARK},
    [SIGN_SQUARE] = {"[]", GLYPH_SQUARE, INK_MARK},
    [SIGN_CROSS] = {"><", GLYPH_MARK_CROSS, INK_MARK},
};

typedef struct TextPainter {
    const Frame *frame;
    const Layout *layout;
    bool boxes;      /* tic-tac-toe */
    ngm_point point; /* the one being drawn */
    const Spot *spot;
    int x, y;
    bool crowded_out[NGM_MAX_SIZE][NGM_MAX_SIZE];
} TextPainter;

/* Keeps the paper. */
static void put(const TextPainter *painter, int x, Ink ink, unsigned flags, const char *text)
{
    draw_on_paper(painter->frame, x, painter->y, ink, flags, text);
}

static const char *glyph(const TextPainter *painter, Glyph which)
{
    return painter->frame->theme->glyphs[which];
}

static const char *sign_text(const TextPainter *painter)
{
    Sign sign = painter->spot->sign;
    return layout_is_between_cells(painter->layout) ? signs[sign].pair
                                                    : glyph(painter, signs[sign].glyph);
}

static bool holds_stone(const Spot *spot)
{
    return spot->stone != NGM_EMPTY && !spot->ghost;
}

/* ---- Papers ---- */

static Rect lit_cells(const TextPainter *painter, Paper paper)
{
    int scale = painter->layout->scale;
    if (painter->boxes && scale > 1)
        return (Rect){painter->x + 1 - scale, painter->y + 1 - scale / 2, 2 * scale - 1, scale - 1};
    Rect cells = layout_cells(painter->layout, painter->point);
    if (paper >= PAPER_HEAT || paper == PAPER_ZONE) /* these tile the board */
        cells.width = painter->layout->across;
    else if (!layout_is_between_cells(painter->layout))
        cells = (Rect){painter->x - scale, cells.y, 2 * scale + 1, scale};
    return cells;
}

static void light(const TextPainter *painter, Paper paper)
{
    canvas_set_paper(painter->frame->canvas, lit_cells(painter, paper), paper);
}

static void draw_shade(const TextPainter *painter)
{
    static const char *const heats[HEAT_LEVELS] = {":", "-", "=", "%", "@"};
    Paper heat = painter->spot->light;
    if (heat < PAPER_HEAT && !painter->spot->in_zone)
        return;
    light(painter, heat >= PAPER_HEAT ? heat : PAPER_ZONE);
    if (painter->frame->theme->colours <= 8)
        put(painter, painter->x, INK_LABEL, STYLE_BOLD,
            heat >= PAPER_HEAT ? heats[heat - PAPER_HEAT] : glyph(painter, GLYPH_ZONE));
}

/* Only the largest stone has a middle to put a dot in. */
static bool has_last_dot(const TextPainter *painter)
{
    const Spot *spot = painter->spot;
    return painter->layout->round && painter->layout->scale > 2 && !spot->label[0] && !spot->sign;
}

static void draw_light(const TextPainter *painter)
{
    const Spot *spot = painter->spot;
    Paper paper = PAPER_LAST;
    if (is_lit(spot))
        paper = spot->light;
    else if (spot->ghost && spot->label[0])
        paper = PAPER_HINT;
    else if (!spot->last || !painter->layout->round || has_last_dot(painter))
        return;
    canvas_fill(painter->frame->canvas, lit_cells(painter, paper), style_of(INK_GRID, paper), " ");
}

/* Where there are brackets to show the cursor, a mark keeps its own colour. */
static void draw_cursor_light(const TextPainter *painter)
{
    if (painter->spot->cursor && (painter->layout->round || !is_lit(painter->spot)))
        light(painter, PAPER_CURSOR);
}

/* ---- Stones and signs ---- */

static void draw_stone(const TextPainter *painter)
{
    const Spot *spot = painter->spot;
    const Layout *layout = painter->layout;
    if (spot->stone == NGM_EMPTY) {
        if (spot->sign && !spot->label[0])
            put(painter, painter->x, signs[spot->sign].ink, STYLE_BOLD, sign_text(painter));
    } else if (spot->ghost) {
        put(painter, painter->x, ink_of(spot->stone), STYLE_BOLD,
            layout_is_between_cells(layout) ? "()" : glyph(painter, GLYPH_GHOST));
    } else if (painter->boxes) {
        draw_nought_or_cross(painter->frame, painter->x, painter->y, layout->scale, spot->stone);
    } else if (layout->round) {
        draw_large_stone(painter->frame, layout_cells(layout, painter->point), spot->stone);
    } else {
        put(painter, painter->x, ink_of(spot->stone), 0,
            glyph_of(painter->frame->theme, spot->stone));
    }
}

static void draw_brackets(const TextPainter *painter, const char *left, const char *right, Ink ink)
{
    int reach = painter->layout->scale > 1 ? painter->layout->scale - 1 : 1;
    bool wide = painter->layout->across == 3 && painter->spot->label[0] && painter->spot->label[1];
    put(painter, painter->x - reach - wide, ink, 0, left);
    put(painter, painter->x + reach, ink, 0, right);
}

static void draw_last(const TextPainter *painter)
{
    if (painter->spot->last && !painter->layout->round)
        draw_brackets(painter, "(", ")", INK_LAST);
    else if (painter->spot->last && has_last_dot(painter))
        canvas_text(painter->frame->canvas, painter->x, painter->y,
                    style_of(INK_DOT, paper_of(painter->spot->stone)), ROUND_STONE);
}

static void draw_cursor(const TextPainter *painter)
{
    if (painter->spot->cursor && !painter->layout->round)
        draw_brackets(painter, "[", "]", INK_CURSOR);
}

/* ---- Labels ---- */

/* With two columns to a point, a label of two would touch its neighbour's: the higher rank shows.
 */
static void crowd_out(const Spot *row, int size, bool spills_right, bool out[NGM_MAX_SIZE])
{
    bool shown[NGM_MAX_SIZE] = {false};
    for (;;) {
        int best = -1;
        for (int x = 0; x < size; x++)
            if (row[x].label[0] && !shown[x] && !out[x] &&
                (best < 0 || row[x].rank > row[best].rank))
                best = x;
        if (best < 0)
            return;
        shown[best] = true;
        if (best > 0 && text_width(row[best - spills_right].label) > 1)
            out[best - 1] = true;
        if (best + 1 < size && text_width(row[best + 1 - spills_right].label) > 1)
            out[best + 1] = true;
    }
}

/* Of a number that is too long the last digits are kept, and of a word the first letters. */
static const char *fitted_label(const TextPainter *painter, char text[MARK_TEXT_SIZE])
{
    const char *label = painter->spot->label;
    int room = painter->layout->scale == 1 ? 2 : painter->layout->scale + 1;
    int length = (int)strlen(label);
    if (length > room && (int)strspn(label, "0123456789") == length)
        label += length - room;
    snprintf(text, MARK_TEXT_SIZE, "%.*s", (int)text_prefix(label, room), label);
    return text;
}

static Style label_style(const TextPainter *painter, Paper under)
{
    const Spot *spot = painter->spot;
    if (spot->ghost) /* on no stone's body, so that it is not taken for one */
        return style_with(style_of(ink_of(spot->stone), under), STYLE_BOLD);
    if (spot->stone == NGM_EMPTY)
        return style_with(style_of(INK_MARK, under), STYLE_BOLD);
    bool lit = under != PAPER_BOARD && under != PAPER_ZONE;
    if (painter->layout->scale == 1 && lit) /* the label covers all that would show the light */
        return style_with(style_of(ink_of(spot->stone), under), STYLE_BOLD);
    return style_of(INK_TEXT, paper_of(spot->stone));
}

/* The cells that a short label blanks around itself, so that a stone keeps its shape. */
static Rect label_ground(const TextPainter *painter, int width)
{
    const Layout *layout = painter->layout;
    if (layout_is_between_cells(layout))
        return (Rect){painter->x, painter->y, 2, 1};
    if (layout->round)
        return (Rect){painter->x - (width > 1), painter->y, width > 1 ? 3 : 1, width > 1 ? 1 : 2};
    bool roomy = layout->across == 3 && !painter->spot->cursor && !painter->spot->last;
    return (Rect){painter->x - roomy, painter->y, 1 + roomy, 1};
}

static void draw_label(const TextPainter *painter)
{
    char fitted[MARK_TEXT_SIZE];
    const Spot *spot = painter->spot;
    const Layout *layout = painter->layout;
    const Cell *cell = canvas_cell(painter->frame->canvas, painter->x, painter->y);
    bool signed_stone = spot->sign && spot->stone != NGM_EMPTY;
    if (!cell || (!spot->label[0] && !signed_stone))
        return;
    const char *text = spot->label[0] ? fitted_label(painter, fitted) : sign_text(painter);
    if (spot->label[0] && painter->crowded_out[painter->point.y][painter->point.x]) {
        if (holds_stone(spot))
            return;
        text = glyph(painter, GLYPH_GHOST);
    }
    Style style = label_style(painter, cell->style.paper);
    int width = text_width(text);
    bool between = layout_is_between_cells(layout);
    if (between || holds_stone(spot))
        canvas_fill(painter->frame->canvas, label_ground(painter, width), style, " ");
    int x = painter->x - (between ? (width - 1) / 2 : width / 2);
    canvas_text(painter->frame->canvas, x, painter->y, style, text);
}

void text_board_draw(const Frame *frame, const Layout *layout, const Spots *spots)
{
    static void (*const layers[])(const TextPainter *) = {
        draw_shade, draw_light, draw_cursor_light, draw_stone, draw_last, draw_cursor, draw_label};
    TextPainter painter = {frame, layout, .boxes = spots->rule == NGM_TICTACTOE};
    for (int y = 0; layout->across == 2 && y < layout->size; y++)
        crowd_out(spots->at[y], layout->size, layout->round, painter.crowded_out[y]);
    draw_empty_board(frame, layout, spots);
    for (size_t layer = 0; layer < sizeof layers / sizeof *layers; layer++)
        for (int i = 0; i < layout->rows * layout->columns; i++) {
            painter.point = (ngm_point){layout->first.x + i % layout->columns,
                                        layout->first.y + i / layout->columns};
            painter.spot = &spots->at[painter.point.y][painter.point.x];
            painter.x = layout_x(layout, painter.point);
            painter.y = layout_y(layout, painter.point);
            layers[layer](&painter);
        }
}
