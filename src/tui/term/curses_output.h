/* Curses, which is one per process and so has no handle. Nothing else includes curses.h. */
#ifndef TUI_TERM_CURSES_OUTPUT_H
#define TUI_TERM_CURSES_OUTPUT_H

#include "tui/term/canvas.h"
#include "tui/term/theme.h"

typedef struct Description {
    bool exists, addresses_cursor;
    int colours;
} Description;

typedef struct CursesTraits {
    int width, height; /* for a device that does not know its size */
    int colours;
    bool ansi, mouse, title;
    bool strikes; /* STYLE_STRIKE can be sent */
} CursesTraits;

/* Of any terminal, by its name. */
Description curses_output_describe(const char *term);
/* Leaves the shell's screen showing until curses_output_enter. */
bool curses_output_open(const char *term, CursesTraits *traits);
void curses_output_close(void);
/* Appends the bytes that bring back the shell's screen, for use where curses cannot be called. */
void curses_output_append_farewell(char *text, size_t size);

/* Also makes the next paint start from a blank screen. */
bool curses_output_resize(int width, int height);
void curses_output_paint(const Canvas *canvas, const Theme *theme);
/* Shows the shell's screen until curses_output_enter, which forgets the size. */
void curses_output_leave(void);
void curses_output_enter(void);

#endif
