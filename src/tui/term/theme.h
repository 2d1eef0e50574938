/* How styles and glyphs look on a given terminal. */
#ifndef TUI_TERM_THEME_H
#define TUI_TERM_THEME_H

#include "tui/term/picture.h"
#include "tui/term/style.h"

#include <stdbool.h>

/* Each is one column wide. */
typedef enum Glyph {
    GLYPH_BLACK, /* X and O wherever colour cannot tell the sides apart */
    GLYPH_WHITE,
    GLYPH_GHOST, /* a stone that is only proposed */
    GLYPH_BLOCKED,
    GLYPH_POINT, /* an empty point where there is no room for lines */
    GLYPH_STAR,
    GLYPH_FORBIDDEN,
    GLYPH_HINT,
    GLYPH_THREAT,
    GLYPH_TRIANGLE,
    GLYPH_CIRCLE,
    GLYPH_SQUARE,
    GLYPH_MARK_CROSS,
    GLYPH_ZONE,
    GLYPH_HORIZONTAL,
    GLYPH_VERTICAL,
    GLYPH_TOP_LEFT, /* nine in reading order: add 3 * row + column */
    GLYPH_TOP,
    GLYPH_TOP_RIGHT,
    GLYPH_LEFT,
    GLYPH_CROSS,
    GLYPH_RIGHT,
    GLYPH_BOTTOM_LEFT,
    GLYPH_BOTTOM,
    GLYPH_BOTTOM_RIGHT,
    GLYPH_BLOCK, /* for large stones and graphs, where Theme.blocks is set */
    GLYPH_UPPER_HALF,
    GLYPH_LOWER_HALF,
    GLYPH_POINTER, /* before the chosen item, or the player to move */
    GLYPH_COUNT
} Glyph;

/* The narrow set has no character whose width East Asian terminals double. */
typedef enum GlyphSet { GLYPHS_ASCII, GLYPHS_UNICODE, GLYPHS_NARROW, GLYPH_SETS } GlyphSet;

typedef enum Palette {
    PALETTE_WOOD,
    PALETTE_DARK,
    PALETTE_LIGHT,
    PALETTE_CONTRAST,
    PALETTE_COLOUR_BLIND,
    PALETTE_EIGHT,
    PALETTE_MONO,
    PALETTE_COUNT
} Palette;

/* In pixels. */
typedef struct CellSize {
    int width, height;
} CellSize;

typedef struct Theme {
    const char *glyphs[GLYPH_COUNT];
    GlyphSet set;
    int colours;        /* 256, 8 or 0 */
    bool blocks;        /* block glyphs exist, and show the colour of their ink */
    bool round;         /* so do wedges, a disc of two columns and STYLE_STRIKE */
    bool may_fold;      /* a multiplexer may turn the 256 colours into 16, or 8 */
    CellSize cell;      /* {0} unless the canvas may have a picture */
    bool coarse_clicks; /* a click tells its cell, but not where in it */
    Palette palette;
    Palette full; /* a picture has all its colours, however few the text has */
} Theme;

enum { COLOUR_DEFAULT = -1 };

typedef struct Look {
    short foreground, background; /* the terminal's colour numbers, or COLOUR_DEFAULT */
    unsigned flags;
} Look;

/* The names that --theme takes, the default first; NULL past the last. */
const char *theme_name(int index);
/* A NULL or unknown name gives the default. The last two are the most that the terminal can do. */
Theme theme_make(const char *name, int colours, GlyphSet set);
Look theme_look(const Theme *theme, Style style);
/* For a picture, and only of the board's inks and papers. */
Colour theme_ink_colour(const Theme *theme, Ink ink);
Colour theme_paper_colour(const Theme *theme, Paper paper);

#endif
