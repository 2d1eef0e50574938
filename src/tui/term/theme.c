#include "tui/term/theme.h"

#include "base/array.h"
#include "base/language.h"

#include <string.h>

/* From 16 on, the 256 colours are a cube of six levels and then a ramp of greys. */
enum { FIRST_IN_CUBE = 16, FIRST_GREY = 232, DARK_GREY = 236, MIDDLE_GREY = 243 };

/* ---- The palettes: a column for each, and a row for each ink or paper ----
 *
 * Black and White are 16 and 231, which no colour scheme redefines, and every paper that a stone
 * may lie on is a middle tone, so that both show.
 *
 *   wood         Its text is in middle tones too: the terminal may be dark or light.
 *   dark, light  A dimmer board and brighter text, and the reverse.
 *   contrast     Both stones stand out 4.5 to 1 from the board. All text is the terminal's own.
 *   colourblind  Blue against orange, never red against green; the heat runs from dark to light.
 *   eight        1 to 7 are red, green, yellow, blue, magenta, cyan and white. */

/* An entry is a colour's number, or OWN for the terminal's, with flags above that. */
enum {
    OWN = 256,
    FLAGS_SHIFT = 9,
    BOLD = STYLE_BOLD << FLAGS_SHIFT,
    LINED = STYLE_UNDERLINE << FLAGS_SHIFT,
    REVERSE = STYLE_REVERSE << FLAGS_SHIFT
};

/* clang-format off */
static const short inks[INK_COUNT][PALETTE_COUNT] = {
                    /* wood      dark      light     contrast  colourblind eight     mono */
    [INK_TEXT] =      {OWN,      OWN,      OWN,      OWN,      OWN,        OWN,      OWN},
    [INK_DIM] =       {244,      246,      241,      OWN,      244,        OWN,      OWN},
    [INK_TITLE] =     {OWN|BOLD, 222|BOLD, 94|BOLD,  OWN|BOLD, OWN|BOLD,   OWN|BOLD, OWN|BOLD},
    [INK_ACCENT] =    {32|BOLD,  75|BOLD,  25|BOLD,  OWN|BOLD, 32|BOLD,    OWN|BOLD, OWN|BOLD},
    [INK_GOOD] =      {29|BOLD,  114|BOLD, 22|BOLD,  OWN|BOLD, 32|BOLD,    2,        OWN|BOLD},
    [INK_WARNING] =   {166,      215,      130,      OWN|BOLD, 166,        5,        OWN|BOLD},
    [INK_BAD] =       {160|BOLD, 203|BOLD, 124|BOLD, OWN|BOLD, 166|BOLD|LINED, 1|BOLD, OWN|BOLD},
    [INK_FRAME] =     {244,      240,      248,      OWN,      244,        OWN,      OWN},
    [INK_BLACK] =     {16,       16,       16,       16|BOLD,  16,         0,        OWN|BOLD},
    [INK_WHITE] =     {231,      231,      231,      231|BOLD, 231,        0,        OWN|BOLD},
    [INK_GRID] =      {137,      137,      137,      236,      242,        0,        OWN},
    [INK_STAR] =      {94,       180,      94,       16,       236,        0,        OWN},
    [INK_LABEL] =     {237,      180,      237,      231|BOLD, 16,         0,        OWN},
    [INK_MARK] =      {18,       231,      18,       231,      16,         4,        OWN},
    [INK_CURSOR] =    {231,      231,      231,      226,      231,        0,        OWN|BOLD},
    [INK_LAST] =      {160|BOLD, 222|BOLD, 124|BOLD, 226|BOLD, 16|BOLD,    1,        OWN|BOLD},
    [INK_DOT] =       {160,      203,      160,      196,      166,        1,        OWN},
    [INK_FORBIDDEN] = {160|BOLD, 217|BOLD, 124|BOLD, 226|BOLD, 16|BOLD,    1,        OWN},
    [INK_HINT] =      {22|BOLD,  157|BOLD, 22|BOLD,  231|BOLD, 18|BOLD,    4,        OWN|BOLD},
    [INK_THREAT] =    {124|BOLD, 217|BOLD, 124|BOLD, 226|BOLD, 52|BOLD,    1,        OWN|BOLD},
};

static const short papers[PAPER_COUNT][PALETTE_COUNT] = {
                     /* wood dark light contrast colourblind eight mono */
    [PAPER_SCREEN] =   {OWN, OWN, OWN,  OWN,     OWN,        OWN,  OWN},
    [PAPER_BAR] =      {238, 236, 253,  OWN,     238,        OWN,  OWN},
    [PAPER_SELECTED] = {25,  24,  153,  OWN,     25,         OWN,  OWN},
    [PAPER_BOARD] =    {179, 94,  180,  243,     245,        7,    OWN},
    [PAPER_ZONE] =     {143, 101, 144,  240,     67,         7,    OWN},
    [PAPER_CURSOR] =   {32,  32,  32,   27,      27,         6,    OWN},
    [PAPER_LAST] =     {130, 166, 130,  160,     166,        1,    OWN},
    [PAPER_WIN] =      {71,  28,  71,   28,      172,        2,    OWN},
    [PAPER_HINT] =     {73,  30,  73,   30,      74,         2,    OWN},
    [PAPER_THREAT] =   {203, 161, 203,  163,     208,        5,    OWN},
    [PAPER_BLACK] =    {16,  16,  16,   16,      16,         0,    OWN},
    [PAPER_WHITE] =    {231, 231, 231,  231,     231,        7,    OWN},
    [PAPER_HEAT] =     {186, 101, 186,  246,     110,        7,    OWN},
    [PAPER_HEAT + 1] = {221, 136, 221,  249,     152,        6,    OWN},
    [PAPER_HEAT + 2] = {214, 172, 214,  252,     187,        2,    OWN},
    [PAPER_HEAT + 3] = {208, 202, 208,  229,     222,        5,    OWN},
    [PAPER_HEAT + 4] = {196, 196, 196,  226,     226,        1,    OWN},
};

/* The ink on each paper in place of those that were not chosen for it. Its flags hold for any ink. */
static const short paper_inks[PAPER_COUNT][PALETTE_COUNT] = {
                     /* wood      dark      light    contrast  colourblind eight     mono */
    [PAPER_SCREEN] =   {OWN,      OWN,      OWN,     OWN,      OWN,        OWN,      OWN},
    [PAPER_BAR] =      {231,      253,      16,      OWN|REVERSE, 231,     OWN|REVERSE, OWN|REVERSE},
    [PAPER_SELECTED] = {231|BOLD, 231|BOLD, 16|BOLD, OWN|BOLD|REVERSE, 231|BOLD, OWN|BOLD|REVERSE, OWN|BOLD|REVERSE},
    [PAPER_BOARD] =    {16,       231,      16,      231,      16,         0,        OWN},
    [PAPER_ZONE] =     {16,       231,      16,      231,      16,         0,        OWN},
    [PAPER_CURSOR] =   {231,      231,      231,     231,      231,        0,        OWN|REVERSE},
    [PAPER_LAST] =     {231,      16,       231,     231,      16,         7,        OWN|LINED},
    [PAPER_WIN] =      {16,       231,      16,      231,      16,         0,        OWN|LINED|REVERSE},
    [PAPER_HINT] =     {16,       231,      16,      231,      16,         0,        OWN|LINED},
    [PAPER_THREAT] =   {16,       231,      16,      231,      16,         7,        OWN|LINED},
    [PAPER_BLACK] =    {231,      231,      231,     231,      231,        7,        OWN|BOLD},
    [PAPER_WHITE] =    {16,       16,       16,      16,       16,         0,        OWN},
    [PAPER_HEAT] =     {16,       231,      16,      16,       16,         0,        OWN},
    [PAPER_HEAT + 1] = {16,       16,       16,      16,       16,         0,        OWN},
    [PAPER_HEAT + 2] = {16,       16,       16,      16,       16,         0,        OWN},
    [PAPER_HEAT + 3] = {16,       16,       16,      16,       16,         7,        OWN|BOLD},
    [PAPER_HEAT + 4] = {16,       16,       16,      16,       16,         7,        OWN|BOLD},
};
/* clang-format on */

/* ---- Themes ---- */

static const char *const glyphs[GLYPH_COUNT][GLYPH_SETS] = {
    [GLYPH_BLACK] = {"X", "●", "◉"},        [GLYPH_WHITE] = {"O", "●", "◉"},
    [GLYPH_GHOST] = {"?", "○", "◌"},        [GLYPH_BLOCKED] = {"#", "■", "▪"},
    [GLYPH_POINT] = {".", "·", "∙"},        [GLYPH_STAR] = {"+", "┼", "+"},
    [GLYPH_FORBIDDEN] = {"!", "×", "✗"},    [GLYPH_HINT] = {"*", "◆", "✦"},
    [GLYPH_THREAT] = {"^", "▲", "▴"},       [GLYPH_TRIANGLE] = {"/", "△", "▵"},
    [GLYPH_CIRCLE] = {"o", "○", "◦"},       [GLYPH_SQUARE] = {"=", "□", "▫"},
    [GLYPH_MARK_CROSS] = {"x", "x", "x"},   [GLYPH_ZONE] = {":", ":", ":"},
    [GLYPH_HORIZONTAL] = {"-", "─", "-"},   [GLYPH_VERTICAL] = {"|", "│", "|"},
    [GLYPH_TOP_LEFT] = {"+", "┌", "+"},     [GLYPH_TOP] = {"+", "┬", "+"},
    [GLYPH_TOP_RIGHT] = {"+", "┐", "+"},    [GLYPH_LEFT] = {"+", "├", "+"},
    [GLYPH_CROSS] = {"+", "┼", "+"},        [GLYPH_RIGHT] = {"+", "┤", "+"},
    [GLYPH_BOTTOM_LEFT] = {"+", "└", "+"},  [GLYPH_BOTTOM] = {"+", "┴", "+"},
    [GLYPH_BOTTOM_RIGHT] = {"+", "┘", "+"}, [GLYPH_BLOCK] = {"#", "█", "#"},
    [GLYPH_UPPER_HALF] = {"\"", "▀", "\""}, [GLYPH_LOWER_HALF] = {"_", "▄", "_"},
    [GLYPH_POINTER] = {">", "▸", "▸"},
};

static const struct {
    const char *name;
    Palette palette;
    GlyphSet set;
    bool needs_256; /* with only eight colours it does better with none */
} themes[] = {
    /* TRANSLATORS: the themes, as Settings shows them. */
    {MESSAGE("wood"), PALETTE_WOOD, GLYPHS_UNICODE, false},
    {MESSAGE("dark"), PALETTE_DARK, GLYPHS_UNICODE, false},
    {MESSAGE("light"), PALETTE_LIGHT, GLYPHS_UNICODE, false},
    {MESSAGE("contrast"), PALETTE_CONTRAST, GLYPHS_UNICODE, true},
    {MESSAGE("colourblind"), PALETTE_COLOUR_BLIND, GLYPHS_UNICODE, true},
    {MESSAGE("narrow"), PALETTE_WOOD, GLYPHS_NARROW, false},
};

const char *theme_name(int index)
{
    return index >= 0 && index < COUNT(themes) ? themes[index].name : NULL;
}

/* The default if there is no such theme. */
static int theme_find(const char *name)
{
    for (int i = 0; name && theme_name(i); i++)
        if (strcmp(name, theme_name(i)) == 0)
            return i;
    return 0;
}

/* No colour among eight is calm in every terminal but light grey, and on that White is a ring. The
 * signs that could be taken for it, or that a console's font lacks, give way to ASCII. */
static void draw_as_in_print(Theme *theme, GlyphSet set)
{
    static const Glyph plain[] = {GLYPH_STAR, GLYPH_GHOST, GLYPH_TRIANGLE, GLYPH_CIRCLE,
                                  GLYPH_SQUARE};
    static const char *const rings[GLYPH_SETS] = {"O", "○", "◌"};
    for (int i = 0; i < COUNT(plain); i++)
        theme->glyphs[plain[i]] = glyphs[plain[i]][GLYPHS_ASCII];
    theme->glyphs[GLYPH_WHITE] = rings[set];
}

Theme theme_make(const char *name, int colours, GlyphSet set)
{
    int index = theme_find(name);
    if (set == GLYPHS_UNICODE)
        set = themes[index].set;
    Theme theme = {.set = set, .palette = PALETTE_MONO, .full = themes[index].palette};
    if (colours >= 256 || (colours >= 8 && !themes[index].needs_256)) {
        theme.colours = colours >= 256 ? 256 : 8;
        theme.palette = colours >= 256 ? theme.full : PALETTE_EIGHT;
    }
    for (int i = 0; i < GLYPH_COUNT; i++)
        theme.glyphs[i] = glyphs[i][set];
    theme.blocks = set == GLYPHS_UNICODE && theme.colours > 0;
    if (theme.colours <= 8)
        draw_as_in_print(&theme, set);
    if (theme.colours == 0) { /* on a dark terminal a filled disc would look white */
        theme.glyphs[GLYPH_BLACK] = glyphs[GLYPH_BLACK][GLYPHS_ASCII];
        theme.glyphs[GLYPH_WHITE] = glyphs[GLYPH_WHITE][GLYPHS_ASCII];
    }
    return theme;
}

static bool ink_suits_paper(Style style)
{
    if (style.ink < INK_BLACK)
        return style.paper == PAPER_SCREEN;
    if (style.ink <= INK_WHITE)
        return true;
    if (style.ink == INK_DOT)
        return style.paper == PAPER_BLACK || style.paper == PAPER_WHITE;
    return style.paper == PAPER_BOARD || style.paper == PAPER_ZONE;
}

/* As tmux does. */
static bool folds_to_red(int colour)
{
    int step = colour - FIRST_IN_CUBE;
    return step >= 0 && colour < FIRST_GREY && step / 36 > step / 6 % 6 && step / 36 > step % 6;
}

static short colour_of(int entry)
{
    return (short)(entry & OWN ? COLOUR_DEFAULT : entry % OWN);
}

Look theme_look(const Theme *theme, Style style)
{
    if (style.paper == PAPER_PICTURE) /* bold, so that any text that covers it differs */
        style = style_with(style_of(INK_STAR, PAPER_BOARD), STYLE_BOLD);
    bool stone = style.ink == INK_BLACK || style.ink == INK_WHITE;
    if (stone && style.paper < PAPER_BOARD)
        style.paper = PAPER_BOARD; /* or one side would vanish into the background */
    int ink = inks[style.ink][theme->palette], paper_ink = paper_inks[style.paper][theme->palette];
    Look look = {colour_of(ink_suits_paper(style) ? ink : paper_ink),
                 colour_of(papers[style.paper][theme->palette]),
                 (unsigned)((ink | paper_ink) >> FLAGS_SHIFT | style.flags)};
    if (theme->may_fold && folds_to_red(look.foreground) && folds_to_red(look.background))
        look.foreground = style.ink == INK_GRID ? MIDDLE_GREY : DARK_GREY;
    if (theme->colours == 8 && look.foreground == 0)
        look.flags &= ~(unsigned)STYLE_BOLD; /* bold black is grey */
    return look;
}

static Colour colour_numbered(int number)
{
    static const uint8_t levels[] = {0, 95, 135, 175, 215, 255};
    if (number >= FIRST_GREY) {
        uint8_t grey = (uint8_t)(8 + 10 * (number - FIRST_GREY));
        return (Colour){grey, grey, grey, 255};
    }
    number = number < FIRST_IN_CUBE ? 0 : number - FIRST_IN_CUBE;
    return (Colour){levels[number / 36], levels[number / 6 % 6], levels[number % 6], 255};
}

Colour theme_ink_colour(const Theme *theme, Ink ink)
{
    return colour_numbered(colour_of(inks[ink][theme->full]));
}

Colour theme_paper_colour(const Theme *theme, Paper paper)
{
    return colour_numbered(colour_of(papers[paper][theme->full]));
}
