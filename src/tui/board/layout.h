/* Where a board and its panel go in a window of any size. */
#ifndef TUI_BOARD_LAYOUT_H
#define TUI_BOARD_LAYOUT_H

#include "base/points.h"
#include "ngomoku.h"
#include "tui/term/event.h"
#include "tui/widgets/frame.h"

typedef struct Cursor {
    ngm_point point;
    ngm_point scroll; /* the bottom left point in view, where the board does not fit */
} Cursor;

/* All that a layout depends on, but for the board. */
typedef struct Space {
    Rect area;
    const Theme *theme; /* NULL stands for the plainest */
    bool labelled;      /* stones carry numbers, which want a gap between them */
} Space;

/* Lengths in pixels, from the top left of the wood. */
typedef struct PixelGrid {
    int pitch; /* from one point to the next; 0 on a board of text */
    int left, bottom;
    CellSize cell;
} PixelGrid;

typedef struct Layout {
    int size;
    Rect wood;         /* the board with its labels */
    Rect board;        /* the part that takes clicks */
    ngm_point first;   /* the bottom left point in view */
    int columns, rows; /* points in view */
    int left, bottom;  /* the cell of that point */
    int scale, across; /* rows and columns from one point to the next */
    bool round;        /* stones fill their cells */
    PixelGrid pixels;
    Rect panel; /* beside the board; no width where there is no room */
    Rect strip; /* rows above the board in place of the panel; may have no height */
} Layout;

enum { LABEL_WIDTH = 3, NARROW_WINDOW = 60 };

/* The largest board that fits, with a panel if there is room; it scrolls to show the cursor. */
Layout layout_with_panel(Space space, int size, Cursor cursor);
/* The same with the whole area for the board. */
Layout layout_alone(Space space, int size, Cursor cursor);

/* The cell of a point. */
int layout_x(const Layout *layout, ngm_point point);
int layout_y(const Layout *layout, ngm_point point);
/* The cells that belong to a point of a board of text. */
Rect layout_cells(const Layout *layout, ngm_point point);
/* The nearest point, if the click is on the board. */
bool layout_point_at(const Layout *layout, const Event *click, ngm_point *point);

/* Whether a point lies on the right edge of its cell, as the middle of a stone of even width does.
 */
static inline bool layout_is_between_cells(const Layout *layout)
{
    return layout->round && layout->scale % 2;
}

#endif
