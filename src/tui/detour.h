/* Takes a small frame from curses through a pipe, to shorten it on its way to the terminal. */
#ifndef TUI_DETOUR_H
#define TUI_DETOUR_H

#include "tui/canvas.h"

typedef struct Detour {
    int pipe[2];
    bool open;
    size_t expected; /* a generous guess at the coming frame's bytes */
    const Cell *last_cell;
} Detour;

void detour_open(Detour *detour);
void detour_close(Detour *detour);
/* Notes a cell of the coming frame that has changed. */
void detour_expect(Detour *detour, const Cell *cell);
/* Calls `draw`, which writes the frame to `fd`, a copy of standard output. */
void detour_send(Detour *detour, int fd, void (*draw)(void));

#endif
