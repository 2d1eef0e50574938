/* What both image protocols need: each shape's pixels, computed once, where they go on the screen,
 * and what differs from the frame before. */
#ifndef TUI_TERM_SCENE_H
#define TUI_TERM_SCENE_H

#include "tui/term/canvas.h"
#include "tui/term/theme.h"

#include <stdio.h>

enum { BACKDROP_LAYER = 0, MAX_REGIONS = 256 };

/* Ghostty 1.3 crashes on a packed image that is any larger when unpacked. */
enum { MAX_IMAGE_BYTES = 64 * 1024 };

/* A shape, or a strip of rows from one that is too large. Its strips follow each other. */
typedef struct Image {
    Shape shape;
    int height;
    Colour *pixels; /* NULL once the terminal keeps them */
} Image;

/* The part of a sprite that lies in one image and in one region. */
typedef struct Piece {
    int layer, image;
    Rect at;       /* in pixels of the screen */
    int left, top; /* pixels that were cut off */
    unsigned id;   /* the protocol's; it lasts as long as the piece */
    bool differs;  /* the other of the two frames lacks it */
} Piece;

typedef struct Pieces {
    Piece *items; /* from the lowest layer up */
    int count;
    size_t capacity;
} Pieces;

/* Rectangles of cells that do not overlap. */
typedef struct Regions {
    Rect items[MAX_REGIONS];
    int count;
} Regions;

/* Starts as {0}. */
typedef struct Scene {
    CellSize cell;
    Image *images;
    int image_count;
    size_t image_capacity;
    size_t pixel_count; /* of all the images */
    Pieces before, now;
    Rect area;        /* the picture's, in pixels */
    unsigned last_id; /* that a piece was given */
} Scene;

void scene_free(Scene *scene);
/* Makes the picture, cut to the regions, the frame of `now`. False with no memory. */
bool scene_advance(Scene *scene, const Picture *picture, const Regions *regions);

/* The cells in which the picture shows, and for which `holds` is true if it is not NULL. */
void regions_find(Regions *regions, const Canvas *canvas,
                  bool (*holds)(const void *context, int x, int y), const void *context);
/* Has no width or no height where they do not meet. */
Rect rect_overlap(Rect one, Rect other);
Rect rect_in_pixels(Rect cells, CellSize cell);

/* ---- The two protocols. Each paints after the frame's text, and is false with no memory. ---- */

bool kitty_paint(FILE *out, Scene *scene, const Canvas *canvas);
/* Frees the scene's images in the terminal, shown or not. */
void kitty_forget(FILE *out, const Scene *scene);

typedef struct Sixel Sixel;

/* `*kept` is NULL for a blank screen, and then holds what is on it. free() frees it. */
bool sixel_paint(FILE *out, Scene *scene, const Canvas *canvas, Sixel **kept);

#endif
