/* Small things that many views draw. */
#ifndef TUI_WIDGETS_BOXES_H
#define TUI_WIDGETS_BOXES_H

#include "tui/widgets/frame.h"

static inline Style ink(Ink colour)
{
    return style_of(colour, PAPER_SCREEN);
}

static inline Style bold(Ink colour)
{
    return style_with(ink(colour), STYLE_BOLD);
}

/* A rectangle in the middle of `area`, cut down to fit. */
Rect rect_centred(Rect area, int width, int height);
/* Frames what has been drawn already. */
void draw_border(const Frame *frame, Rect box, Ink colour);
/* Clears `box`, frames it, and returns the room inside. The title may be NULL. */
Rect draw_box(const Frame *frame, Rect box, Ink colour, const char *title);
/* A line across, with a title in it unless that is NULL. */
void draw_rule(const Frame *frame, int x, int y, int width, const char *title);
/* Breaks lines by text_row_length, and returns the rows needed, even if `area` has fewer. */
int draw_wrapped(const Frame *frame, Rect area, Style style, const char *text);
int wrapped_height(int width, const char *text);
void draw_centred(const Frame *frame, int x, int y, int width, Style style, const char *text);
/* Starts a row of a list, lit and pointed at if it is the chosen one. Returns its text's style. */
Style draw_list_row(const Frame *frame, Rect row, bool is_chosen);
/* "u undo" with the key picked out. Returns the column after it. */
int draw_key(const Frame *frame, int x, int y, const char *key, const char *label);

#endif
