/* A grid of styled cells that views draw on. {0, 0} is top left, and all drawing is clipped. */
#ifndef TUI_TERM_CANVAS_H
#define TUI_TERM_CANVAS_H

#include "tui/term/picture.h"
#include "tui/term/style.h"

#include <stdbool.h>
#include <stddef.h>

enum { CELL_MARKS = 2 };

typedef struct Cell {
    uint32_t character;         /* 0 in the right half of a wide character */
    uint32_t marks[CELL_MARKS]; /* combining characters, or 0 */
    Style style;
} Cell;

typedef enum LayoutFault {
    FAULT_OVERPRINTS, /* it lies on letters, or on the side of a box, with no fill between */
    FAULT_TOO_WIDE,
    FAULT_TOO_TALL
} LayoutFault;

/* Starts as {0}. */
typedef struct Canvas {
    int width, height;
    int caret_x, caret_y; /* where the terminal shows its own cursor; negative hides it */
    void (*report_fault)(LayoutFault fault, const char *text); /* for tests; may be NULL */
    Cell *cells;
    Picture picture;
} Canvas;

/* Also clears it. With no memory it returns false and keeps the old size. */
bool canvas_resize(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);
void canvas_clear(Canvas *canvas);
void canvas_note_fault(const Canvas *canvas, LayoutFault fault, const char *text);

/* These three draw UTF-8 on one row and return the column after it. Any text is safe: what is
 * invalid, a control character or not printable in this locale becomes '?'. */
int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text);
int canvas_format(Canvas *canvas, int x, int y, Style style, const char *format, ...)
    __attribute__((format(printf, 5, 6)));
/* Uses at most `width` columns, and ends in ".." what it has to cut. */
int canvas_text_fit(Canvas *canvas, int x, int y, int width, Style style, const char *text);

/* `glyph` is one column wide: " " for a background, a line for a rule. */
void canvas_fill(Canvas *canvas, Rect area, Style style, const char *glyph);
void canvas_set_paper(Canvas *canvas, Rect area, Paper paper);

/* Starts the canvas's one picture afresh; whatever is drawn later covers it. It needs Theme.cell.
 */
Picture *canvas_begin_picture(Canvas *canvas, Rect area);
void picture_add(Picture *picture, Sprite sprite);

/* NULL outside the canvas. */
Cell *canvas_cell(const Canvas *canvas, int x, int y);
/* Writes a row as UTF-8 without its trailing spaces, and returns `text`. */
char *canvas_row(const Canvas *canvas, int y, char *text, size_t size);

#endif
