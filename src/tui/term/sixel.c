/* Sixel. The terminal keeps only the screen's pixels, so a frame repaints the cells that changed.
 */
#include "tui/term/scene.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { SIXEL_ROWS = 6, SIXEL_MAX_SIDE = 960 /* xterm drops an image of over 1000 */ };
enum { SIXEL_MEMO_BITS = 12, SHORTEST_REPEAT = 4 };

/* Writes one image, a band of six rows at a time. It starts as {0}. */
typedef struct SixelEncoder {
    Colour palette[PICTURE_COLOURS];
    uint32_t memo[1 << SIXEL_MEMO_BITS]; /* a colour, and in its top byte 1 + its nearest */
    FILE *out;
    int width;
    bool first_band, defined[PICTURE_COLOURS];
    uint8_t bits[PICTURE_COLOURS][SIXEL_MAX_SIDE]; /* of each colour in each column of the band */
} SixelEncoder;

struct Sixel {
    SixelEncoder encoder;
    Colour band[SIXEL_ROWS * SIXEL_MAX_SIDE];
    int width, height;
    struct Tile {
        uint32_t text; /* a digest of the cell */
        bool dirty;
    } tiles[];
};

/* ---- Encoding ---- */

static void begin_image(SixelEncoder *encoder, FILE *out, const Colour *palette, int width,
                        int height)
{
    if (memcmp(encoder->palette, palette, sizeof encoder->palette) != 0) {
        memcpy(encoder->palette, palette, sizeof encoder->palette);
        memset(encoder->memo, 0, sizeof encoder->memo);
    }
    memset(encoder->defined, 0, sizeof encoder->defined); /* each image may have its own */
    encoder->out = out;
    encoder->width = width;
    encoder->first_band = true;
    /* Pixels are square, and those that are not set stay as they are. */
    fprintf(out, "\033P0;1q\"1;1;%d;%d", width, height);
}

static uint32_t search_palette(const Colour *palette, Colour colour)
{
    uint32_t nearest = 0;
    int least = INT_MAX;
    for (uint32_t i = 0; i < PICTURE_COLOURS; i++) {
        int red = colour.red - palette[i].red;
        int green = colour.green - palette[i].green;
        int blue = colour.blue - palette[i].blue;
        int distance = 2 * red * red + 4 * green * green + blue * blue;
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static uint32_t register_of(SixelEncoder *encoder, Colour colour)
{
    uint32_t key = (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 | colour.blue;
    uint32_t *memo = &encoder->memo[key * 2654435761U >> (32 - SIXEL_MEMO_BITS)];
    if (*memo >> 24 == 0 || (*memo & 0xFFFFFF) != key)
        *memo = (search_palette(encoder->palette, colour) + 1) << 24 | key;
    return (*memo >> 24) - 1;
}

static int percent(uint8_t channel)
{
    return (channel * 100 + 127) / 255;
}

static void select_colour(SixelEncoder *encoder, int index)
{
    Colour colour = encoder->palette[index];
    if (!encoder->defined[index])
        fprintf(encoder->out, "#%d;2;%d;%d;%d", index, percent(colour.red), percent(colour.green),
                percent(colour.blue));
    encoder->defined[index] = true;
    fprintf(encoder->out, "#%d", index);
}

static void put_run(FILE *out, int bits, int length)
{
    if (length >= SHORTEST_REPEAT)
        fprintf(out, "!%d%c", length, '?' + bits);
    else
        while (length-- > 0)
            putc('?' + bits, out);
}

/* A colour may also set the pixels that a later one will paint over, which makes its runs long. */
static void put_colour(FILE *out, const uint8_t *own, const uint8_t *unpainted, int width)
{
    while (own[width - 1] == 0)
        width--;
    for (int x = 0; x < width;) {
        int start = x;
        int needed = 0;
        for (int allowed = unpainted[x]; x < width; x++) {
            allowed &= unpainted[x];
            if ((needed | own[x]) & ~allowed)
                break;
            needed |= own[x];
        }
        put_run(out, needed, x - start);
    }
}

/* Takes it out of `counts`; -1 when none is left. */
static int take_commonest(int counts[PICTURE_COLOURS])
{
    int most = 0;
    for (int i = 1; i < PICTURE_COLOURS; i++)
        most = counts[i] > counts[most] ? i : most;
    if (counts[most] == 0)
        return -1;
    counts[most] = 0;
    return most;
}

/* Only the last band may have fewer than SIXEL_ROWS. */
static void put_band(SixelEncoder *encoder, const Colour *pixels, int rows)
{
    int counts[PICTURE_COLOURS] = {0};
    uint8_t unpainted[SIXEL_MAX_SIDE];
    memset(unpainted, (1 << rows) - 1, sizeof unpainted);
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < encoder->width; x++) {
            uint32_t index = register_of(encoder, *pixels++);
            encoder->bits[index][x] |= (uint8_t)(1 << y);
            counts[index]++;
        }
    const char *separator = encoder->first_band ? "" : "-";
    encoder->first_band = false;
    for (int index; (index = take_commonest(counts)) >= 0; separator = "$") {
        uint8_t *own = encoder->bits[index];
        fputs(separator, encoder->out);
        select_colour(encoder, index);
        put_colour(encoder->out, own, unpainted, encoder->width);
        for (int x = 0; x < encoder->width; x++) {
            unpainted[x] &= (uint8_t)~own[x];
            own[x] = 0;
        }
    }
}

/* ---- What to repaint ---- */

static void mark_dirty(Sixel *sixel, Rect cells)
{
    cells = rect_overlap(cells, (Rect){0, 0, sixel->width, sixel->height});
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            sixel->tiles[y * sixel->width + x].dirty = true;
}

static void mark_changes(Sixel *sixel, const Pieces *pieces, CellSize cell)
{
    for (int i = 0; i < pieces->count; i++) {
        Rect at = pieces->items[i].at;
        int x = at.x / cell.width, y = at.y / cell.height;
        if (pieces->items[i].differs)
            mark_dirty(sixel, (Rect){x, y, (at.x + at.width - 1) / cell.width + 1 - x,
                                     (at.y + at.height - 1) / cell.height + 1 - y});
    }
}

static uint32_t digest(const Cell *cell)
{
    Style style = cell->style;
    uint32_t look = (uint32_t)style.ink << 16 | (uint32_t)style.paper << 8 | style.flags;
    return ((cell->character * 31 + cell->marks[0]) * 31 + cell->marks[1]) * 2654435761U ^ look;
}

/* Text erases the pixels under it, and curses may write the cells between two that changed. So a
 * row is repainted if any text in the picture's part of it changed. */
static void mark_rewritten_rows(Sixel *sixel, const Canvas *canvas)
{
    Rect area = canvas->picture.area;
    for (int y = 0; y < sixel->height; y++) {
        bool rewritten = false;
        for (int x = 0; x < sixel->width; x++) {
            uint32_t text = digest(canvas_cell(canvas, x, y));
            struct Tile *tile = &sixel->tiles[y * sixel->width + x];
            rewritten |= tile->text != text && x >= area.x && x < area.x + area.width;
            *tile = (struct Tile){text, false};
        }
        if (rewritten)
            mark_dirty(sixel, (Rect){area.x, y, area.width, 1});
    }
}

/* An image in the last row would scroll the screen. */
static bool needs_paint(const void *context, int x, int y)
{
    const Sixel *sixel = context;
    return y < sixel->height - 1 && sixel->tiles[y * sixel->width + x].dirty;
}

/* ---- Painting ---- */

static uint8_t between(uint8_t from, uint8_t to, int share)
{
    return (uint8_t)((from * (255 - share) + to * share + 127) / 255);
}

static Colour blend(Colour under, Colour over, int share)
{
    return (Colour){between(under.red, over.red, share), between(under.green, over.green, share),
                    between(under.blue, over.blue, share), 255};
}

static Colour stretched(const Colour *row, int columns, int x, int width)
{
    int at = 128 + x * (columns - 2) * 256 / width;
    return blend(row[at / 256], row[at / 256 + 1], at % 256);
}

static void draw_piece(Colour *band, Rect bounds, const Scene *scene, const Piece *piece)
{
    const Image *image = &scene->images[piece->image];
    Rect part = rect_overlap(piece->at, bounds);
    for (int y = part.y; y < part.y + part.height; y++) {
        const Colour *row =
            image->pixels + (ptrdiff_t)(piece->top + y - piece->at.y) * image->shape.width;
        Colour *to = band + (ptrdiff_t)(y - bounds.y) * bounds.width + part.x - bounds.x;
        int first = piece->left + part.x - piece->at.x;
        for (int x = first; x < first + part.width; x++, to++)
            *to = piece->layer == BACKDROP_LAYER
                      ? stretched(row, image->shape.width, x, scene->area.width)
                      : blend(*to, row[x], row[x].alpha);
    }
}

static void paint_image(FILE *out, const Scene *scene, const Colour *palette, Sixel *sixel,
                        Rect cells)
{
    Rect image = rect_in_pixels(cells, scene->cell);
    fprintf(out, "\033[%d;%dH", cells.y + 1, cells.x + 1);
    begin_image(&sixel->encoder, out, palette, image.width, image.height);
    for (int y = image.y; y < image.y + image.height; y += SIXEL_ROWS) {
        Rect band = rect_overlap(image, (Rect){image.x, y, image.width, SIXEL_ROWS});
        for (int i = 0; i < scene->now.count; i++)
            draw_piece(sixel->band, band, scene, &scene->now.items[i]);
        put_band(&sixel->encoder, sixel->band, band.height);
    }
    fputs("\033\\", out);
}

static void paint_region(FILE *out, const Scene *scene, const Colour *palette, Sixel *sixel,
                         Rect region)
{
    Rect most = {0, 0, SIXEL_MAX_SIDE / scene->cell.width, SIXEL_MAX_SIDE / scene->cell.height};
    for (most.y = region.y; most.y < region.y + region.height; most.y += most.height)
        for (most.x = region.x; most.x < region.x + region.width; most.x += most.width)
            paint_image(out, scene, palette, sixel, rect_overlap(most, region));
}

bool sixel_paint(FILE *out, Scene *scene, const Canvas *canvas, Sixel **kept)
{
    const Picture *picture = &canvas->picture;
    Regions regions = {{picture->area}, 1};
    size_t cells = (size_t)canvas->width * (size_t)canvas->height;
    Sixel *sixel = *kept = *kept ? *kept : calloc(1, sizeof *sixel + cells * sizeof *sixel->tiles);
    if (!sixel || !scene_advance(scene, picture, &regions))
        return false;
    sixel->width = canvas->width;
    sixel->height = canvas->height;
    mark_rewritten_rows(sixel, canvas);
    mark_changes(sixel, &scene->before, scene->cell);
    mark_changes(sixel, &scene->now, scene->cell);
    regions_find(&regions, canvas, needs_paint, sixel);
    for (int i = 0; i < regions.count; i++)
        paint_region(out, scene, picture->palette, sixel, regions.items[i]);
    return true;
}
