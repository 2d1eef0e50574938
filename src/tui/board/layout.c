#include "tui/board/layout.h"

#include "tui/widgets/scroll.h"

enum {
    NOUGHTS_SIZE = 3,
    NOUGHTS_MAX_SCALE = 10,
    ROUND_MAX_SCALE = 3,
    PITCH_MAX_ROWS = 4,
    NOUGHTS_PITCH_MAX_ROWS = 7,
    LABEL_BAND_PERCENT = 62, /* of the pitch */
    PANEL_MIN_WIDTH = 24,
    PANEL_WIDTH = 30,
    PANEL_MAX_WIDTH = 38,
    PANEL_MIN_HEIGHT = 12,
    PANEL_HEIGHT = 20,
    PANEL_GAP = 2,
    STRIP_HEIGHT = 2,
    ROOMY_HEIGHT = 32
};

/* ---- A board of pixels ---- */

/* Where a click names only its cell, each point has whole rows to itself. */
static int largest_pitch(Space space, int size, int *band)
{
    CellSize cell = space.theme->cell;
    int rows = space.area.height - (space.area.height >= ROOMY_HEIGHT ? 2 : 0);
    int room = smaller(space.area.width * cell.width, rows * cell.height);
    int most = cell.height * (size == NOUGHTS_SIZE ? NOUGHTS_PITCH_MAX_ROWS : PITCH_MAX_ROWS);
    if (space.theme->coarse_clicks) {
        *band = cell.height;
        return smaller((room - 2 * *band) / size / cell.height * cell.height, most);
    }
    int pitch = smaller(room * 100 / (size * 100 + 2 * LABEL_BAND_PERCENT), most);
    *band = clamp(pitch * LABEL_BAND_PERCENT / 100, cell.height * 2 / 3, cell.height * 3 / 2);
    return smaller((room - 2 * *band) / size, most);
}

/* False where there are no pixels, or a point would be much less than a row. */
static bool measure_pixels(Space space, Layout *layout)
{
    if (!space.theme || space.theme->cell.height == 0)
        return false;
    CellSize cell = space.theme->cell;
    int band = 0;
    int pitch = largest_pitch(space, layout->size, &band);
    if (pitch < cell.height * 9 / 10)
        return false;
    int side = layout->size * pitch + 2 * band;
    int lines = (layout->size - 1) * pitch;
    Rect wood = {0, 0, (side + cell.width - 1) / cell.width,
                 (side + cell.height - 1) / cell.height};
    layout->wood = layout->board = wood;
    layout->pixels = (PixelGrid){pitch, (wood.width * cell.width - lines) / 2,
                                 (wood.height * cell.height + lines) / 2, cell};
    return true;
}

/* ---- A board of text ---- */

/* Tic-tac-toe has lines between its points, and so a whole cell of margin at its even scales. */
static void measure_points(Layout *layout)
{
    int scale = layout->scale;
    int above = layout->round ? (scale - 1) / 2 : scale / 2;
    layout->left = layout->round ? scale : 2 * above + 1;
    layout->bottom = above + (layout->rows - 1) * scale;
    layout->board = (Rect){LABEL_WIDTH, 0, (layout->columns - 1) * layout->across,
                           layout->bottom + 1 + scale / 2};
    layout->board.width += 2 * layout->left + 1;
    layout->wood = (Rect){0, 0, LABEL_WIDTH + layout->board.width, layout->board.height + 1};
}

static bool fits_at(Layout *layout, Rect area, int scale, int across)
{
    layout->scale = scale;
    layout->across = across;
    measure_points(layout);
    return layout->wood.width <= area.width && layout->wood.height <= area.height;
}

/* A stone that cannot be round is not enlarged. False if the board has to scroll. */
static bool measure_text(Space space, Layout *layout)
{
    bool noughts = layout->size == NOUGHTS_SIZE;
    layout->round = space.theme && space.theme->round && !noughts;
    int largest = noughts ? NOUGHTS_MAX_SCALE : layout->round ? ROUND_MAX_SCALE : 1;
    int smallest = layout->round && space.labelled ? 3 : 2; /* a number would square off two rows */
    for (int scale = largest; scale >= smallest; scale -= noughts ? 2 : 1)
        if (fits_at(layout, space.area, scale, 2 * scale))
            return true;
    if ((space.labelled && fits_at(layout, space.area, 1, 3)) || fits_at(layout, space.area, 1, 2))
        return true;
    layout->columns = clamp((space.area.width - LABEL_WIDTH - 1) / 2, 1, layout->size);
    layout->rows = clamp(space.area.height - 1, 1, layout->size);
    measure_points(layout);
    return false;
}

/* Wood to the right and above balances the labels, where there is room for it. */
static void add_margins(Layout *layout, Rect area)
{
    int columns = clamp(area.width - layout->wood.width, 0, LABEL_WIDTH);
    int rows = clamp(area.height - layout->wood.height, 0, 1);
    layout->board.x += columns == LABEL_WIDTH;
    layout->board.y += rows;
    layout->wood.width += columns;
    layout->wood.height += rows;
}

/* ---- Either, in its place ---- */

/* Keeps a point of room around the cursor, so that the player sees what comes. */
static int scrolled(int scroll, int cursor, int shown, int size)
{
    int room = shown >= 5 ? 1 : 0;
    return scroll_within(clamp(scroll, cursor + room - shown + 1, cursor - room), size, shown);
}

/* With the wood at {0, 0}. */
static Layout measure(Space space, int size, Cursor cursor)
{
    Layout layout = {.size = size, .columns = size, .rows = size};
    if (!measure_pixels(space, &layout) && !measure_text(space, &layout))
        layout.first = (ngm_point){scrolled(cursor.scroll.x, cursor.point.x, layout.columns, size),
                                   scrolled(cursor.scroll.y, cursor.point.y, layout.rows, size)};
    return layout;
}

/* Centres the board and `beside` more columns. */
static void place(Layout *layout, Rect area, int beside)
{
    area.width -= beside;
    if (layout->pixels.pitch == 0)
        add_margins(layout, area);
    layout->wood.x = area.x + (area.width - layout->wood.width) / 2;
    layout->wood.y = area.y + (area.height - layout->wood.height + 1) / 2;
    layout->board.x += layout->wood.x;
    layout->board.y += layout->wood.y;
    layout->left += layout->board.x;
    layout->bottom += layout->board.y;
}

Layout layout_alone(Space space, int size, Cursor cursor)
{
    Layout layout = measure(space, size, cursor);
    place(&layout, space.area, 0);
    return layout;
}

static Layout layout_with_strip(Space space, int size, Cursor cursor)
{
    Rect area = space.area;
    int rows = clamp(area.height - size - 1, 0, STRIP_HEIGHT);
    if (area.height < size + 1) /* it scrolls anyway */
        rows = area.height >= 8;
    space.area = (Rect){area.x, area.y + rows, area.width, area.height - rows};
    Layout layout = layout_alone(space, size, cursor);
    layout.strip = (Rect){area.x + 1, layout.wood.y - rows, area.width - 2, rows};
    return layout;
}

static void add_panel(Layout *layout, Rect area)
{
    int spare = area.width - layout->wood.width - PANEL_GAP - 1;
    int margins = layout->pixels.pitch ? 1 : LABEL_WIDTH + 1;
    int width = clamp(spare - margins, PANEL_MIN_WIDTH, PANEL_WIDTH);
    if (spare - margins >= PANEL_MAX_WIDTH + 2 * LABEL_WIDTH && area.height >= ROOMY_HEIGHT)
        width = PANEL_MAX_WIDTH;
    int gap = PANEL_GAP + (spare - margins > width);
    place(layout, area, gap + width + 1);
    Rect wood = layout->wood;
    int height = smaller(wood.height > PANEL_HEIGHT ? wood.height : PANEL_HEIGHT, area.height);
    int top = clamp(wood.y, area.y, area.y + area.height - height);
    layout->panel = (Rect){wood.x + wood.width + gap, top, width, height};
}

Layout layout_with_panel(Space space, int size, Cursor cursor)
{
    Space beside = space;
    beside.area.width -= PANEL_GAP + PANEL_MIN_WIDTH + 1;
    if (space.theme && space.theme->cell.height > 0) /* such a board would take every column */
        beside.area.width -= clamp(beside.area.width - 2 * size - 2 * LABEL_WIDTH - 8, 0,
                                   PANEL_WIDTH - PANEL_MIN_WIDTH + 1);
    Layout layout = measure(beside, size, cursor);
    bool crowded = space.labelled && layout.across == 2 && measure(space, size, cursor).across == 3;
    if (layout.columns < size || crowded || space.area.height < PANEL_MIN_HEIGHT)
        return layout_with_strip(space, size, cursor);
    add_panel(&layout, space.area);
    return layout;
}

/* ---- Points and cells ---- */

int layout_x(const Layout *layout, ngm_point point)
{
    const PixelGrid *grid = &layout->pixels;
    if (grid->pitch)
        return layout->wood.x + (grid->left + point.x * grid->pitch) / grid->cell.width;
    return layout->left + (point.x - layout->first.x) * layout->across;
}

int layout_y(const Layout *layout, ngm_point point)
{
    const PixelGrid *grid = &layout->pixels;
    if (grid->pitch)
        return layout->wood.y + (grid->bottom - point.y * grid->pitch) / grid->cell.height;
    return layout->bottom - (point.y - layout->first.y) * layout->scale;
}

Rect layout_cells(const Layout *layout, ngm_point point)
{
    int scale = layout->scale;
    return (Rect){layout_x(layout, point) + 1 - scale, layout_y(layout, point) - (scale - 1) / 2,
                  2 * scale, scale};
}

static ngm_point nearest_in_pixels(const Layout *layout, const Event *click)
{
    const PixelGrid *grid = &layout->pixels;
    int x = (click->x - layout->wood.x) * grid->cell.width + grid->cell.width / 2 + click->dx;
    int y = (click->y - layout->wood.y) * grid->cell.height + grid->cell.height / 2 + click->dy;
    return (ngm_point){(x - grid->left + grid->pitch / 2) / grid->pitch,
                       (grid->bottom - y + grid->pitch / 2) / grid->pitch};
}

static ngm_point nearest_in_text(const Layout *layout, const Event *click)
{
    return (ngm_point){(click->x - layout->left + (layout->across - 1) / 2) / layout->across,
                       (layout->bottom - click->y + layout->scale / 2) / layout->scale};
}

bool layout_point_at(const Layout *layout, const Event *click, ngm_point *point)
{
    if (!rect_holds(layout->board, click->x, click->y))
        return false;
    ngm_point steps =
        layout->pixels.pitch ? nearest_in_pixels(layout, click) : nearest_in_text(layout, click);
    point->x = layout->first.x + clamp(steps.x, 0, layout->columns - 1);
    point->y = layout->first.y + clamp(steps.y, 0, layout->rows - 1);
    return true;
}
