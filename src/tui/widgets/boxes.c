#include "tui/widgets/boxes.h"

#include "tui/term/text.h"

Rect rect_centred(Rect area, int width, int height)
{
    width = clamp(width, 0, area.width);
    height = clamp(height, 0, area.height);
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

void draw_border(const Frame *frame, Rect box, Ink colour)
{
    const char *const *glyphs = frame->theme->glyphs;
    Canvas *canvas = frame->canvas;
    Style style = ink(colour);
    int right = box.x + box.width - 1, bottom = box.y + box.height - 1;
    canvas_fill(canvas, (Rect){box.x, box.y, box.width, 1}, style, glyphs[GLYPH_HORIZONTAL]);
    canvas_fill(canvas, (Rect){box.x, bottom, box.width, 1}, style, glyphs[GLYPH_HORIZONTAL]);
    canvas_fill(canvas, (Rect){box.x, box.y, 1, box.height}, style, glyphs[GLYPH_VERTICAL]);
    canvas_fill(canvas, (Rect){right, box.y, 1, box.height}, style, glyphs[GLYPH_VERTICAL]);
    canvas_fill(canvas, (Rect){box.x, box.y, 1, 1}, style, glyphs[GLYPH_TOP_LEFT]);
    canvas_fill(canvas, (Rect){right, box.y, 1, 1}, style, glyphs[GLYPH_TOP_RIGHT]);
    canvas_fill(canvas, (Rect){box.x, bottom, 1, 1}, style, glyphs[GLYPH_BOTTOM_LEFT]);
    canvas_fill(canvas, (Rect){right, bottom, 1, 1}, style, glyphs[GLYPH_BOTTOM_RIGHT]);
}

Rect draw_box(const Frame *frame, Rect box, Ink colour, const char *title)
{
    Canvas *canvas = frame->canvas;
    canvas_fill(canvas, box, ink(INK_TEXT), " ");
    draw_border(frame, box, colour);
    if (title) {
        int x = canvas_text(canvas, box.x + 1, box.y, ink(colour), " ");
        x = canvas_text_fit(canvas, x, box.y, box.width - 4, bold(INK_TITLE), title);
        canvas_text(canvas, x, box.y, ink(colour), " ");
    }
    return (Rect){box.x + 2, box.y + 1, box.width - 4, box.height - 2};
}

void draw_rule(const Frame *frame, int x, int y, int width, const char *title)
{
    int end = x + width;
    if (title)
        x = canvas_text_fit(frame->canvas, x, y, width, ink(INK_TEXT), title) + 1;
    canvas_fill(frame->canvas, (Rect){x, y, end - x, 1}, ink(INK_FRAME),
                frame->theme->glyphs[GLYPH_HORIZONTAL]);
}

int draw_wrapped(const Frame *frame, Rect area, Style style, const char *text)
{
    int rows = 0;
    for (const char *row = text; *row; rows++, row = text_next_row(row, area.width))
        if (rows < area.height)
            canvas_format(frame->canvas, area.x, area.y + rows, style, "%.*s",
                          (int)text_row_length(row, area.width), row);
    if (rows > area.height && area.height > 0)
        canvas_note_fault(frame->canvas, FAULT_TOO_TALL, text);
    return rows;
}

int wrapped_height(int width, const char *text)
{
    int rows = 0;
    for (; *text; rows++)
        text = text_next_row(text, width);
    return rows;
}

void draw_centred(const Frame *frame, int x, int y, int width, Style style, const char *text)
{
    int indent = clamp((width - text_width(text)) / 2, 0, width);
    canvas_text_fit(frame->canvas, x + indent, y, width - indent, style, text);
}

Style draw_list_row(const Frame *frame, Rect row, bool is_chosen)
{
    Style style = style_of(INK_TEXT, is_chosen ? PAPER_SELECTED : PAPER_SCREEN);
    canvas_fill(frame->canvas, row, style, " ");
    if (is_chosen)
        canvas_text(frame->canvas, row.x, row.y, style, frame->theme->glyphs[GLYPH_POINTER]);
    return style;
}

int draw_key(const Frame *frame, int x, int y, const char *key, const char *label)
{
    x = canvas_text(frame->canvas, x, y, ink(INK_ACCENT), key);
    return canvas_format(frame->canvas, x, y, ink(INK_TEXT), " %s", label);
}
