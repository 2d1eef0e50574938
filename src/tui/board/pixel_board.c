/* A board as the canvas's picture. This file only says which sprite goes where; the terminal layer
 * paints each once and sends what has changed. */
#include "base/array.h"
#include "tui/board/spots.h"
#include "tui/board/sprites.h"
#include "tui/term/text.h"

#include <stdio.h>
#include <string.h>

typedef enum Layer {
    LAYER_SHADE = 1,
    LAYER_LINES,
    LAYER_STARS,
    LAYER_STONES,
    LAYER_RINGS,
    LAYER_SIGNS,
    LAYER_LABELS,
    LAYER_CURSOR
} Layer;

enum { SMALLEST_TEXT = 7 };

static const Colour black = {0, 0, 0, 255};
static const Colour white = {255, 255, 255, 255};

static const struct {
    Figure figure;
    Ink ink;
} signs[SIGN_COUNT] = {
    [SIGN_BLOCKED] = {FIGURE_BLOCK, INK_LABEL},    [SIGN_FORBIDDEN] = {FIGURE_CROSS, INK_FORBIDDEN},
    [SIGN_HINT] = {FIGURE_DIAMOND, INK_HINT},      [SIGN_THREAT] = {FIGURE_WEDGE, INK_THREAT},
    [SIGN_TRIANGLE] = {FIGURE_TRIANGLE, INK_MARK}, [SIGN_CIRCLE] = {FIGURE_CIRCLE, INK_MARK},
    [SIGN_SQUARE] = {FIGURE_SQUARE, INK_MARK},     [SIGN_CROSS] = {FIGURE_CROSS, INK_MARK},
};

typedef struct PixelPainter {
    const Frame *frame;
    const Layout *layout;
    Picture *picture;
    bool boxes; /* tic-tac-toe */
    int pitch, line_width;
    int side; /* of a point's square: odd or even as the lines are, so that it has their middle */
    Colour wood, lines, labels;
} PixelPainter;

/* The top left pixel of a crossing. */
typedef struct Place {
    int x, y;
} Place;

static Colour paper_colour(const PixelPainter *painter, Paper paper)
{
    return theme_paper_colour(painter->frame->theme, paper);
}

static Colour ink_colour(const PixelPainter *painter, Ink ink)
{
    return theme_ink_colour(painter->frame->theme, ink);
}

static Place place_of(const PixelPainter *painter, int x, int y)
{
    const PixelGrid *grid = &painter->layout->pixels;
    return (Place){grid->left + x * grid->pitch, grid->bottom - y * grid->pitch};
}

static void add_at(const PixelPainter *painter, Layer layer, int x, int y, Shape shape)
{
    picture_add(painter->picture, (Sprite){shape, x, y, (int)layer});
}

static void add_centred(const PixelPainter *painter, Layer layer, Place place, Shape shape)
{
    add_at(painter, layer, place.x - (shape.width - painter->line_width) / 2,
           place.y - (shape.height - painter->line_width) / 2, shape);
}

static void add_figure(const PixelPainter *painter, Layer layer, Place place, Figure figure,
                       Colour colour)
{
    add_centred(painter, layer, place, sprite_figure(figure, painter->side, colour));
}

/* ---- The empty board ---- */

static void draw_lines(const PixelPainter *painter)
{
    int last = painter->layout->size - 1;
    Place corner = place_of(painter, 0, last);
    for (int i = 0; i <= last; i++) {
        /* The border is twice as thick, outwards. */
        int back = i == 0 || i == last ? painter->line_width : 0;
        int width = painter->line_width + back;
        int length = last * painter->pitch + painter->line_width + 2 * back;
        int along = i * painter->pitch - (i == 0 ? back : 0);
        add_at(painter, LAYER_LINES, corner.x + along, corner.y - back,
               sprite_bar(width, length, painter->lines));
        add_at(painter, LAYER_LINES, corner.x - back, corner.y + along,
               sprite_bar(length, width, painter->lines));
    }
}

static void draw_boxes(const PixelPainter *painter)
{
    int length = 3 * painter->side - painter->pitch / 8 * 2;
    int width = painter->line_width + painter->pitch / 80 * 2;
    Place middle = place_of(painter, 1, 1);
    for (int offset = -painter->pitch / 2, i = 0; i < 2; offset += painter->pitch, i++) {
        add_centred(painter, LAYER_LINES, (Place){middle.x + offset, middle.y},
                    sprite_bar(width, length, painter->lines));
        add_centred(painter, LAYER_LINES, (Place){middle.x, middle.y + offset},
                    sprite_bar(length, width, painter->lines));
    }
}

static void draw_axis_label(const PixelPainter *painter, Place place, const char *text, bool picked)
{
    int size =
        clamp(painter->pitch / 3, SMALLEST_TEXT + 2, painter->layout->pixels.cell.height * 2 / 3) |
        1;
    Colour colour = picked ? white : painter->labels;
    if (picked)
        add_centred(
            painter, LAYER_SHADE, place,
            sprite_figure(FIGURE_DISC, size * 9 / 4 | 1, paper_colour(painter, PAPER_CURSOR)));
    add_centred(painter, LAYER_LABELS, place, font_shape(text, size, colour));
}

/* Each is halfway between a stone on the edge and the end of the wood. */
static void draw_axes(const PixelPainter *painter, ngm_point cursor)
{
    const PixelGrid *grid = &painter->layout->pixels;
    int below = painter->layout->wood.height * grid->cell.height - grid->bottom;
    int away = (smaller(below, grid->left) + grid->pitch / 2 - 2) / 2;
    for (int i = 0; i < painter->layout->size; i++) {
        char number[MARK_TEXT_SIZE];
        Place place = place_of(painter, i, i);
        snprintf(number, sizeof number, "%d", (i + 1) % 100);
        draw_axis_label(painter, (Place){grid->left - away, place.y}, number, cursor.y == i);
        draw_axis_label(painter, (Place){place.x, grid->bottom + away},
                        (char[]){(char)('a' + i), '\0'}, cursor.x == i);
    }
}

/* ---- A point ---- */

static void draw_shade(const PixelPainter *painter, Place place, const Spot *spot)
{
    if (spot->light >= PAPER_HEAT || (painter->boxes && spot->light == PAPER_WIN))
        add_figure(painter, LAYER_SHADE, place, FIGURE_TILE, paper_colour(painter, spot->light));
    else if (spot->in_zone)
        add_centred(painter, LAYER_SHADE, place,
                    sprite_bar(painter->pitch, painter->pitch, paper_colour(painter, PAPER_ZONE)));
}

static void draw_stone(const PixelPainter *painter, Place place, const Spot *spot)
{
    bool is_black = spot->stone == NGM_BLACK;
    int back = (painter->side - painter->line_width) / 2;
    Colour colour = is_black ? black : white;
    colour.alpha = spot->ghost ? 110 : 255;
    if (painter->boxes)
        add_figure(painter, LAYER_STONES, place,
                   is_black ? FIGURE_LARGE_CROSS : FIGURE_LARGE_NOUGHT, colour);
    else
        add_at(painter, LAYER_STONES, place.x - back, place.y - back,
               sprite_stone(is_black, spot->ghost, painter->side));
}

/* The rings differ in shape as well as in colour. */
static void draw_rings(const PixelPainter *painter, Place place, const Spot *spot)
{
    bool bare = !spot->label[0] && !spot->sign;
    if (is_lit(spot) && !spot->ghost && !(painter->boxes && spot->light == PAPER_WIN))
        add_figure(painter, LAYER_RINGS, place,
                   spot->light == PAPER_THREAT ? FIGURE_BROKEN_HALO
                   : spot->light == PAPER_HINT ? FIGURE_RIM
                                               : FIGURE_HALO,
                   paper_colour(painter, spot->light));
    if (spot->last)
        add_figure(painter, LAYER_SIGNS, place,
                   painter->boxes ? FIGURE_STAR
                   : bare         ? FIGURE_DOT
                                  : FIGURE_RIM,
                   ink_colour(painter, INK_DOT));
}

static Colour against(const Spot *spot)
{
    return spot->stone == NGM_BLACK ? white : black;
}

static void draw_sign(const PixelPainter *painter, Place place, const Spot *spot)
{
    Colour colour =
        spot->stone == NGM_EMPTY ? ink_colour(painter, signs[spot->sign].ink) : against(spot);
    add_figure(painter, LAYER_SIGNS, place, signs[spot->sign].figure, colour);
}

/* What the font lacks, the terminal writes over the picture. */
static void write_label(const PixelPainter *painter, ngm_point point, const Spot *spot)
{
    const Layout *layout = painter->layout;
    int width = clamp(text_width(spot->label), 0, painter->pitch / layout->pixels.cell.width);
    Paper paper = spot->stone == NGM_EMPTY ? PAPER_BOARD : paper_of(spot->stone);
    canvas_text_fit(painter->frame->canvas, layout_x(layout, point) - (width - 1) / 2,
                    layout_y(layout, point), width, style_of(INK_TEXT, paper), spot->label);
}

static void draw_label(const PixelPainter *painter, Place place, const Spot *spot)
{
    Colour colour = against(spot);
    if (spot->stone == NGM_EMPTY) {
        bool advice = spot->sign == SIGN_HINT || spot->sign == SIGN_THREAT;
        colour = advice ? black : ink_colour(painter, INK_MARK);
        add_figure(painter, LAYER_STONES, place, FIGURE_DISC,
                   advice ? paper_colour(painter, spot->light)
                          : colour_between(painter->wood, white, 0.3));
    }
    char text[MARK_TEXT_SIZE];
    int size =
        clamp(painter->pitch * 2 / 5, SMALLEST_TEXT, painter->layout->pixels.cell.height) | 1;
    int room = painter->pitch * 4 / 5;
    memcpy(text, spot->label, sizeof text);
    while (size > SMALLEST_TEXT && font_shape(text, size, colour).width > room)
        size -= 2;
    while (strlen(text) > 3 && font_shape(text, size, colour).width > room)
        text[strlen(text) - 1] = '\0';
    add_centred(painter, LAYER_LABELS, place, font_shape(text, size, colour));
}

static void draw_point(const PixelPainter *painter, ngm_point point, const Spot *spot)
{
    Place place = place_of(painter, point.x, point.y);
    draw_shade(painter, place, spot);
    if (is_star_point(point, painter->layout->size))
        add_figure(painter, LAYER_STARS, place, FIGURE_STAR, painter->lines);
    if (spot->stone != NGM_EMPTY) {
        draw_stone(painter, place, spot);
        draw_rings(painter, place, spot);
    }
    if (!font_has(spot->label))
        write_label(painter, point, spot);
    else if (spot->label[0])
        draw_label(painter, place, spot);
    else if (spot->sign)
        draw_sign(painter, place, spot);
    if (spot->cursor)
        add_figure(painter, LAYER_CURSOR, place, FIGURE_CORNERS,
                   paper_colour(painter, PAPER_CURSOR));
}

/* ---- The whole ---- */

static Colour *add_ramp(Colour *next, Colour from, Colour to, int steps)
{
    for (int i = 1; i <= steps; i++)
        *next++ = colour_between(from, to, (double)i / steps);
    return next;
}

/* The colours that the shapes have, and the blends at their edges. */
static void fill_palette(const PixelPainter *painter, Colour palette[PICTURE_COLOURS])
{
    static const uint8_t greys[] = {12, 22, 33, 46, 62, 82, 104, 140, 180, 204, 219, 231, 241, 250};
    static const Ink inks[] = {INK_DOT, INK_FORBIDDEN, INK_HINT, INK_THREAT, INK_MARK};
    Colour *next = palette;
    Colour wood = painter->wood;
    for (int tone = -2; tone <= 2; tone++)
        *next++ = colour_of_wood(wood, tone * 0.3);
    for (size_t i = 0; i < sizeof greys; i++)
        *next++ = (Colour){greys[i], greys[i], greys[i], 255};
    next = add_ramp(next, wood, black, 6);
    next = add_ramp(next, wood, white, 3);
    next = add_ramp(next, wood, painter->lines, 1);
    next = add_ramp(next, wood, painter->labels, 2);
    next = add_ramp(next, wood, paper_colour(painter, PAPER_ZONE), 1);
    next = add_ramp(next, white, paper_colour(painter, PAPER_CURSOR), 3);
    for (int i = 0; i < COUNT(inks); i++)
        next = add_ramp(next, wood, ink_colour(painter, inks[i]), 2);
    for (Paper paper = PAPER_CURSOR; paper <= PAPER_THREAT; paper++)
        next = add_ramp(next, wood, paper_colour(painter, paper), 2);
    for (Paper paper = PAPER_HEAT; paper < PAPER_COUNT; paper++)
        *next++ = paper_colour(painter, paper);
    while (next < palette + PICTURE_COLOURS)
        *next++ = black;
}

void pixel_board_draw(const Frame *frame, const Layout *layout, const Spots *spots)
{
    Picture *picture = canvas_begin_picture(frame->canvas, layout->wood);
    PixelPainter painter = {frame, layout, picture, spots->rule == NGM_TICTACTOE,
                            .pitch = layout->pixels.pitch};
    CellSize cell = layout->pixels.cell;
    painter.line_width = 1 + cell.height / 32;
    painter.side = painter.pitch - (painter.pitch - painter.line_width) % 2;
    painter.wood = paper_colour(&painter, PAPER_BOARD);
    painter.lines = colour_between(painter.wood, black, 0.52);
    painter.labels = colour_between(ink_colour(&painter, INK_LABEL), painter.lines, 0.4);
    picture->backdrop =
        sprite_wood(layout->wood.height * cell.height, 1 + cell.height / 10, painter.wood);
    fill_palette(&painter, picture->palette);
    (painter.boxes ? draw_boxes : draw_lines)(&painter);
    draw_axes(&painter, spots->cursor);
    for (int y = 0; y < layout->size; y++)
        for (int x = 0; x < layout->size; x++)
            draw_point(&painter, (ngm_point){x, y}, &spots->at[y][x]);
}
