/* Writes a panel from the top down. What has no room is left out. */
#ifndef TUI_WIDGETS_PANEL_WRITER_H
#define TUI_WIDGETS_PANEL_WRITER_H

#include "tui/widgets/boxes.h"

typedef struct PanelWriter {
    const Frame *frame;
    Rect room; /* what is left */
} PanelWriter;

/* Uses up so many rows and returns them; fewer, if fewer are left. */
Rect panel_take(PanelWriter *panel, int rows);
/* Uses up one row. With none left it gives one off the canvas, where nothing shows. */
Rect panel_row(PanelWriter *panel);
/* If `text` needs more rows than are left, takes them from whatever has been drawn below. */
void panel_make_room(PanelWriter *panel, const char *text, int more_rows);
void panel_title(PanelWriter *panel, const char *title, const char *aside);
void panel_rule(PanelWriter *panel, const char *title);
/* The first wraps its text, and the second cuts it to one row. */
void panel_text(PanelWriter *panel, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
void panel_line(PanelWriter *panel, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
/* Wraps text of any length, in no more than so many rows. */
void panel_passage(PanelWriter *panel, Style style, const char *text, int most_rows);
void panel_key(PanelWriter *panel, const char *key, const char *label);
/* One row: a label, then a bar filled to `part` of `whole`. */
void panel_meter(PanelWriter *panel, const char *label, int part, int whole);

#endif
