#include "tui/widgets/panel_writer.h"

#include "tui/term/text.h"

Rect panel_take(PanelWriter *panel, int rows)
{
    Rect taken = panel->room;
    taken.height = clamp(rows, 0, taken.height);
    panel->room.y += taken.height;
    panel->room.height -= taken.height;
    return taken;
}

Rect panel_row(PanelWriter *panel)
{
    Rect row = panel_take(panel, 1);
    return row.height > 0 ? row : (Rect){row.x, -1, row.width, 1};
}

void panel_make_room(PanelWriter *panel, const char *text, int more_rows)
{
    Rect *room = &panel->room, area = panel->frame->area;
    int rows =
        smaller(wrapped_height(room->width, text) + more_rows, area.y + area.height - room->y);
    if (rows <= room->height)
        return;
    room->height = rows;
    canvas_fill(panel->frame->canvas, *room, ink(INK_TEXT), " ");
}

void panel_title(PanelWriter *panel, const char *title, const char *aside)
{
    Rect row = panel_row(panel);
    int end = canvas_text(panel->frame->canvas, row.x, row.y, bold(INK_TITLE), title);
    int x = row.x + row.width - text_width(aside);
    if (x > end)
        canvas_text(panel->frame->canvas, x, row.y, ink(INK_DIM), aside);
}

void panel_rule(PanelWriter *panel, const char *title)
{
    Rect row = panel_row(panel);
    draw_rule(panel->frame, row.x, row.y, row.width, title);
}

void panel_text(PanelWriter *panel, Style style, const char *format, ...)
{
    char text[MESSAGE_SIZE] = "";
    TEXT_APPEND_ARGUMENTS(text, sizeof text, format);
    panel_take(panel, draw_wrapped(panel->frame, panel->room, style, text));
}

void panel_line(PanelWriter *panel, Style style, const char *format, ...)
{
    char text[MESSAGE_SIZE] = "";
    Rect row = panel_row(panel);
    TEXT_APPEND_ARGUMENTS(text, sizeof text, format);
    canvas_text_fit(panel->frame->canvas, row.x, row.y, row.width, style, text);
}

void panel_passage(PanelWriter *panel, Style style, const char *text, int most_rows)
{
    int rows = smaller(wrapped_height(panel->room.width, text), most_rows);
    draw_wrapped(panel->frame, panel_take(panel, rows), style, text);
}

void panel_key(PanelWriter *panel, const char *key, const char *label)
{
    Rect row = panel_row(panel);
    draw_key(panel->frame, row.x, row.y, key, label);
}

void panel_meter(PanelWriter *panel, const char *label, int part, int whole)
{
    const Theme *theme = panel->frame->theme;
    Canvas *canvas = panel->frame->canvas;
    Rect row = panel_row(panel);
    int x = canvas_text(canvas, row.x, row.y, ink(INK_TEXT), label) + (label[0] != '\0');
    int width = row.x + row.width - x;
    canvas_fill(canvas, (Rect){x, row.y, width, 1}, ink(INK_FRAME),
                theme->glyphs[GLYPH_HORIZONTAL]);
    canvas_fill(canvas, (Rect){x, row.y, width * part / whole, 1}, ink(INK_ACCENT),
                theme->blocks && theme->colours > 8 ? "━" : theme->glyphs[GLYPH_BLOCK]);
}
