/* The terminal as a device: its modes and size, and putting it back whatever happens. */
#ifndef TUI_TERM_TTY_H
#define TUI_TERM_TTY_H

#include "tui/term/theme.h"

/* What the device does not know is 0. */
typedef struct WindowSize {
    int width, height;
    CellSize cell;
} WindowSize;

/* Notes the modes to go back to. `farewell` undoes all that is sent to the screen; it is written on
 * a fatal signal or an exit(), and must stay valid until tty_release. */
void tty_claim(const char *farewell);
/* Keys arrive one by one, unechoed, and none is a signal. Flow control stays as the user has it. */
void tty_set_raw(void);
void tty_release(void);

void tty_write_bytes(const char *bytes, size_t length);
void tty_write(const char *text);
/* Calls code that writes to standard output by itself and would wait for ever on a stalled line.
 * Once the program is told to end, what it writes is dropped. */
void tty_lend(void (*writer)(void));
WindowSize tty_size(void);
bool tty_has_room(int wait_ms);
/* Lifts a Ctrl-S, and drops what a stalled line has not taken, so that leaving cannot block. */
void tty_unblock(void);
/* In a background job, stops until `fg`. False if the program is told to end meanwhile. */
bool tty_await_foreground(void);

#endif
