#include "tui/term/curses_output.h"

#include "base/array.h"
#include "base/text.h"
#include "tui/term/text.h"
#include "tui/term/tty.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

enum { MAX_PAIRS = 256 };

static struct {
    SCREEN *curses;
    Canvas shown; /* what curses has been given; a row that is the same is skipped */
    bool caret_visible, coloured, own_colours;
    Look pairs[MAX_PAIRS];
    short pair_count;
} screen;

static const char *capability(const char *name)
{
    const char *text = tigetstr(name);
    return text ? text : "";
}

Description curses_output_describe(const char *term)
{
    TERMINAL *own = set_curterm(NULL);
    int found = 0;
    bool is_set_up = *term && setupterm(term, STDOUT_FILENO, &found) == OK;
    Description description = {.exists = found == 1}; /* even if it prints on paper */
    if (is_set_up) {
        description =
            (Description){true, *capability("cup") && *capability("clear"), tigetnum("colors")};
        del_curterm(cur_term);
    }
    set_curterm(own);
    return description;
}

/* After `fg` curses would reset the palette, though we never change it and the user may have. */
static void spare_the_palette(void)
{
    char *reset = tigetstr("oc");
    if (reset)
        reset[0] = '\0';
}

/* Curses has no attribute for a line through the text, so we borrow its italics. */
static bool strike_for_italics(void)
{
    char *on = tigetstr("sitm");
    char *off = tigetstr("ritm");
    if (!on || !off || strcmp(on, "\033[3m") != 0 || strcmp(off, "\033[23m") != 0)
        return false;
    on[2] = off[3] = '9';
    return true;
}

static int count_colours(void)
{
    int colours = has_colors() ? tigetnum("colors") : 0;
    return colours > 256 ? 8 : colours; /* with direct colour, only the first eight are named */
}

/* The descriptions for screen serve tmux too, and say nothing of the title that both keep. */
static bool takes_title(const char *term)
{
    return tigetflag("XT") > 0 || text_starts_with(capability("tsl"), "\033]") ||
           text_starts_with(term, "screen");
}

bool curses_output_open(const char *term, CursesTraits *traits)
{
    /* LINES and COLUMNS go stale, and a client can claim any size: the caller sets the real one. */
    if (tty_size().width) {
        setenv("LINES", "24", 1);
        setenv("COLUMNS", "80", 1);
    }
    screen.curses = newterm(term, stdout, stdin);
    if (!screen.curses)
        return false;
    spare_the_palette();
    idcok(stdscr, FALSE); /* shifting a row would shift or cut an image */
    typeahead(-1);        /* never leave a frame half drawn */
    screen.caret_visible = true;
    *traits = (CursesTraits){.width = COLS,
                             .height = LINES,
                             .colours = count_colours(),
                             .ansi = text_starts_with(capability("cup"), "\033["),
                             .mouse = *capability("kmous") != '\0',
                             .strikes = strike_for_italics(),
                             .title = takes_title(term)};
    /* Until it has been left once, curses writes after every jump of the cursor, and over SSH each
     * write may be a packet. */
    endwin();
    return true;
}

void curses_output_close(void)
{
    delscreen(screen.curses);
    canvas_free(&screen.shown);
}

void curses_output_append_farewell(char *text, size_t size)
{
    static const char *const names[] = {"sgr0", "clear", "cnorm", "rmcup"};
    for (int i = 0; i < COUNT(names); i++) {
        const char *sequence = capability(names[i]);
        int before_padding = (int)strcspn(sequence, "$");
        text_append(text, size, "%.*s", before_padding, sequence);
    }
}

bool curses_output_resize(int width, int height)
{
    if (resize_term(height, width) != OK || !canvas_resize(&screen.shown, width, height))
        return false;
    screen.pair_count = 1; /* the theme may have changed */
    erase();
    clearok(curscr, TRUE);
    return true;
}

static short pair_for(Look look)
{
    if (look.foreground == COLOUR_DEFAULT && look.background == COLOUR_DEFAULT)
        return 0;
    if (!screen.coloured) { /* no sooner, so that NO_COLOR sees no colour code at all */
        screen.coloured = start_color() == OK;
        screen.own_colours = use_default_colors() == OK;
    }
    if (!screen.own_colours && look.background == COLOUR_DEFAULT)
        look.background = COLOR_BLACK;
    for (short i = 1; i < screen.pair_count; i++)
        if (screen.pairs[i].foreground == look.foreground &&
            screen.pairs[i].background == look.background)
            return i;
    if (screen.pair_count == MAX_PAIRS ||
        init_pair(screen.pair_count, look.foreground, look.background) != OK)
        return 0;
    screen.pairs[screen.pair_count] = look;
    return screen.pair_count++;
}

static attr_t attributes_for(Look look)
{
    return (look.flags & STYLE_BOLD ? A_BOLD : 0) |
           (look.flags & STYLE_UNDERLINE ? A_UNDERLINE : 0) |
           (look.flags & STYLE_REVERSE ? A_REVERSE : 0) |
           (look.flags & STYLE_STRIKE ? A_ITALIC : 0);
}

/* Curses counts columns by the C library, and so would lose the cursor after a character that only
 * the terminal widens. It gets a wide space instead, whose "accents" step back and write over it.
 * In the last column a terminal does not step back as far, so there the space stays. */
static void hide_under_wide_space(cchar_t *character, int x)
{
    const wchar_t parts[] = {0x3000, '\b', '\b', character->chars[0], character->chars[1]};
    _Static_assert(sizeof parts <= sizeof character->chars, "a cell of curses holds five");
    memset(character->chars, 0, sizeof character->chars);
    memcpy(character->chars, parts, x + 2 < COLS ? sizeof parts : sizeof *parts);
}

static void put_cell(const Cell *cell, int x, int y, const Theme *theme)
{
    wchar_t text[CELL_MARKS + 2] = {(wchar_t)cell->character};
    for (int i = 0; i < CELL_MARKS; i++)
        text[i + 1] = (wchar_t)cell->marks[i];
    Look look = theme_look(theme, cell->style);
    cchar_t character;
    setcchar(&character, text, attributes_for(look), pair_for(look), NULL);
    if (text_is_widened(cell->character))
        hide_under_wide_space(&character, x);
    mvadd_wchnstr(y, x, &character, 1);
}

static bool same_cell(const Cell *a, const Cell *b)
{
    return a->character == b->character && memcmp(a->marks, b->marks, sizeof a->marks) == 0 &&
           memcmp(&a->style, &b->style, sizeof a->style) == 0;
}

/* False if it is as it was. */
static bool put_row(const Canvas *canvas, int y, const Theme *theme)
{
    const Cell *row = canvas_cell(canvas, 0, y);
    Cell *shown = canvas_cell(&screen.shown, 0, y);
    bool touched = false; /* from the first change on: it may have split a wide character */
    for (int x = 0; x < canvas->width; x++) {
        touched = touched || !same_cell(&row[x], &shown[x]);
        if (touched && row[x].character)
            put_cell(&row[x], x, y, theme);
        shown[x] = row[x];
    }
    return touched;
}

static void place_caret(const Canvas *canvas)
{
    bool wanted = canvas_cell(canvas, canvas->caret_x, canvas->caret_y) != NULL;
    if (wanted != screen.caret_visible && curs_set(wanted) != ERR)
        screen.caret_visible = wanted;
    leaveok(stdscr, !screen.caret_visible);
    if (wanted)
        move(canvas->caret_y, canvas->caret_x);
    else /* where one that cannot be hidden is least in the way */
        move(canvas->height - 1, canvas->width - 1);
}

static void send_frame(void)
{
    refresh();
}

void curses_output_paint(const Canvas *canvas, const Theme *theme)
{
    /* Given several rows at once curses may scroll them, and an image would move along. */
    bool by_rows = theme->cell.height > 0 && !is_cleared(curscr);
    for (int y = 0; y < canvas->height; y++)
        if (put_row(canvas, y, theme) && by_rows)
            tty_lend(send_frame);
    place_caret(canvas);
    tty_lend(send_frame);
}

void curses_output_leave(void)
{
    endwin();
}

void curses_output_enter(void)
{
    def_prog_mode(); /* or curses would bring back modes of its own */
    erase();
    refresh();
}
