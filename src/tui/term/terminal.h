/* The terminal, as a source of events and a place to show a canvas:
 *
 *     while (running) {
 *         view(model, terminal_theme(terminal), terminal_canvas(terminal));
 *         terminal_paint(terminal);
 *         terminal_wait(terminal, deadline, NULL, 0);
 *         for (Event event; running && terminal_event(terminal, &event);)
 *             update(model, &event);
 *     }
 */
#ifndef TUI_TERM_TERMINAL_H
#define TUI_TERM_TERMINAL_H

#include "tui/term/appearance.h"
#include "tui/term/canvas.h"
#include "tui/term/event.h"
#include "tui/term/loop.h"
#include "tui/term/theme.h"

typedef struct Terminal Terminal;

/* False where play must go on as plain lines: with no terminal, or one like TERM=dumb. */
bool terminal_is_usable(void);

/* Once in a process. On failure it returns NULL and points `error` at the cause. A crash or exit()
 * restores the terminal too. */
Terminal *terminal_open(const Appearance *appearance, const char **error);
void terminal_close(Terminal *terminal);
/* Does nothing if that is how it looks already. What terminal_theme points at follows it. */
void terminal_configure(Terminal *terminal, const Appearance *appearance);
/* What the player should be told at the start, such as that TERM is unknown; or NULL. */
const char *terminal_notice(const Terminal *terminal);
const Theme *terminal_theme(const Terminal *terminal);

/* A cleared canvas of the window's size. */
Canvas *terminal_canvas(Terminal *terminal);
/* Sends what changed. It skips the frame while the line is stopped or full, and terminal_wait then
 * returns as soon as there is room. */
void terminal_paint(Terminal *terminal);
/* Whether the last frame was skipped: the player does not see the game. */
bool terminal_is_stalled(const Terminal *terminal);
/* Both go out with the next frame. The earlier title comes back whenever the shell's screen does.
 */
void terminal_ring(Terminal *terminal);
void terminal_set_title(Terminal *terminal, const char *text);
/* Makes the next paint start from a blank screen. */
void terminal_redraw(Terminal *terminal);
/* Hands the terminal back, stops the job, and returns after `fg`. */
void terminal_suspend(Terminal *terminal);

/* As loop_wait, with the keyboard watched too. It may return with no event to take. */
void terminal_wait(Terminal *terminal, int64_t deadline, struct pollfd *watched, int count);
/* Takes the next event, and never blocks. */
bool terminal_event(Terminal *terminal, Event *event);

#endif
