#include "tui/term/canvas.h"

#include "base/array.h"
#include "base/text.h"
#include "tui/term/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

enum { FORMAT_MAX = 2048 };

bool canvas_resize(Canvas *canvas, int width, int height)
{
    if (width < 0 || height < 0)
        return false;
    /* One spare cell, since a request for nothing may fail. */
    Cell *cells = realloc(canvas->cells, ((size_t)width * (size_t)height + 1) * sizeof *cells);
    if (!cells)
        return false;
    canvas->cells = cells;
    canvas->width = width;
    canvas->height = height;
    canvas_clear(canvas);
    return true;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    free(canvas->picture.sprites);
    *canvas = (Canvas){0};
}

void canvas_clear(Canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++)
        canvas->cells[i] = (Cell){.character = ' '};
    canvas->caret_x = canvas->caret_y = -1;
    canvas->picture.area = (Rect){0};
    canvas->picture.count = 0;
}

Cell *canvas_cell(const Canvas *canvas, int x, int y)
{
    bool inside = x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
    return inside ? &canvas->cells[y * canvas->width + x] : NULL;
}

/* Overwriting half of a wide character blanks its other half. */
static void overwrite(Canvas *canvas, int x, int y, Cell with)
{
    Cell *cell = canvas_cell(canvas, x, y);
    if (!cell)
        return;
    if (cell->character == 0)
        cell[-1] = (Cell){.character = ' ', .style = cell[-1].style};
    else if (x + 1 < canvas->width && cell[1].character == 0)
        cell[1].character = ' ';
    *cell = with;
}

static void put_wide(Canvas *canvas, int x, int y, Cell wide)
{
    Cell blank = {.character = ' ', .style = wide.style};
    overwrite(canvas, x, y, blank);
    overwrite(canvas, x + 1, y, blank);
    Cell *left = canvas_cell(canvas, x, y);
    if (left && x + 1 < canvas->width) {
        left[0] = wide;
        left[1].character = 0;
    }
}

/* Reads a character with the marks that follow it. */
static Cell read_cell(const char **text, Style style)
{
    Cell cell = {.character = text_printable(text_decode(text)), .style = style};
    int marks = 0;
    for (const char *next = *text; *next; *text = next) {
        uint32_t mark = text_decode(&next);
        if (text_character_width(mark) != 0)
            break;
        if (marks < CELL_MARKS)
            cell.marks[marks++] = mark;
    }
    return cell;
}

void canvas_note_fault(const Canvas *canvas, LayoutFault fault, const char *text)
{
    if (canvas->report_fault)
        canvas->report_fault(fault, text);
}

static bool is_overprinted(const Cell *cell, uint32_t by)
{
    return cell && (cell->style.paper == PAPER_SCREEN || cell->style.paper == PAPER_BAR) &&
           (iswalnum((wint_t)cell->character) || (cell->character == L'│' && iswalpha((wint_t)by)));
}

static int draw(Canvas *canvas, int x, int y, Style style, const char *text, size_t length)
{
    for (const char *rest = text; rest < text + length;) {
        Cell cell = read_cell(&rest, style);
        int width = text_character_width(cell.character);
        if (canvas->report_fault && is_overprinted(canvas_cell(canvas, x, y), cell.character))
            canvas_note_fault(canvas, FAULT_OVERPRINTS, text);
        if (x + width > canvas->width && cell.character != ' ')
            canvas_note_fault(canvas, FAULT_TOO_WIDE, text);
        if (width == 2)
            put_wide(canvas, x, y, cell);
        else if (width == 1) /* a mark with nothing to sit on is dropped */
            overwrite(canvas, x, y, cell);
        x += width;
    }
    return x;
}

int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text)
{
    return draw(canvas, x, y, style, text, strlen(text));
}

int canvas_format(Canvas *canvas, int x, int y, Style style, const char *format, ...)
{
    char text[FORMAT_MAX];
    text[0] = '\0';
    TEXT_APPEND_ARGUMENTS(text, sizeof text, format);
    return canvas_text(canvas, x, y, style, text);
}

int canvas_text_fit(Canvas *canvas, int x, int y, int width, Style style, const char *text)
{
    size_t length = text_prefix(text, width);
    if (text[length])
        canvas_note_fault(canvas, FAULT_TOO_WIDE, text);
    if (text[length] == '\0' || width <= 2)
        return draw(canvas, x, y, style, text, length);
    x = draw(canvas, x, y, style, text, text_prefix(text, width - 2));
    return canvas_text(canvas, x, y, style, "..");
}

void canvas_fill(Canvas *canvas, Rect area, Style style, const char *glyph)
{
    Cell cell = *glyph ? read_cell(&glyph, style) : (Cell){.character = ' ', .style = style};
    if (text_character_width(cell.character) != 1)
        cell.character = '?';
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            overwrite(canvas, x, y, cell);
}

void canvas_set_paper(Canvas *canvas, Rect area, Paper paper)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            Cell *cell = canvas_cell(canvas, x, y);
            if (cell)
                cell->style.paper = (uint8_t)paper;
        }
}

Picture *canvas_begin_picture(Canvas *canvas, Rect area)
{
    canvas_fill(canvas, area, style_of(INK_TEXT, PAPER_PICTURE), " ");
    canvas->picture.area = area;
    canvas->picture.count = 0;
    return &canvas->picture;
}

void picture_add(Picture *picture, Sprite sprite)
{
    if (ARRAY_RESERVE(picture->sprites, picture->capacity, picture->count + 1))
        picture->sprites[picture->count++] = sprite;
}

static size_t append(char *text, size_t length, size_t size, uint32_t character)
{
    char bytes[UTF8_MAX];
    size_t count = character ? utf8_encode(character, bytes) : 0;
    if (length + count >= size)
        return length;
    memcpy(text + length, bytes, count);
    return length + count;
}

char *canvas_row(const Canvas *canvas, int y, char *text, size_t size)
{
    size_t length = 0;
    const Cell *row = canvas_cell(canvas, 0, y);
    for (int x = 0; row && x < canvas->width; x++) {
        length = append(text, length, size, row[x].character);
        for (int i = 0; i < CELL_MARKS; i++)
            length = append(text, length, size, row[x].marks[i]);
    }
    while (length > 0 && text[length - 1] == ' ')
        length--;
    text[length] = '\0';
    return text;
}
