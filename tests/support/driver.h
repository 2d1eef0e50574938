/* Drives the front end's model with no terminal, on a clock of its own:
 *
 *     Driver *game = driver_open("--hotseat");
 *     driver_keys(game, ":h8\r");
 *     assert_screen(game, "Last: h8");
 *     driver_close(game);
 *
 * The engine runs only within driver_think and driver_settle. */
#ifndef SUPPORT_DRIVER_H
#define SUPPORT_DRIVER_H

#include "app/session/engine_runner.h"
#include "support/support.h"

#include <string.h>

typedef struct Driver {
    Model model;
    EngineRunner runner;
    Theme theme; /* ASCII with no colour, unless a test changes it */
    Canvas canvas;
    char *text;
} Driver;

/* Takes the options that describe a game, separated by spaces. The window is 80x24. */
Driver *driver_open(const char *arguments);
void driver_close(Driver *driver);

void driver_event(Driver *driver, Event event);
void driver_key(Driver *driver, uint32_t key);
void driver_keys(Driver *driver, const char *keys);
/* Types each point of "h8 i9" at the prompt. */
void driver_play(Driver *driver, const char *points);
void driver_click(Driver *driver, int x, int y);
void driver_resize(Driver *driver, int width, int height);
void driver_wait(Driver *driver, int64_t ms);

/* Runs the present job to its end; no time passes. */
void driver_think(Driver *driver);
/* Ends the present job with these points, or choices in an opening, in place of the engine. */
void driver_answer(Driver *driver, const char *points);
/* Thinks and waits until no job and no stone of the AI is pending. */
void driver_settle(Driver *driver);

/* The rows, each ended by a newline; valid until the next call. */
const char *driver_screen(Driver *driver);
/* Paints, and gives the cell at the centre of a point of the match, or `dx` columns beside it. */
const Cell *driver_cell(Driver *driver, const char *point, int dx);
/* The moves played, as "h8 i9"; valid until the next call. */
const char *driver_moves(Driver *driver);

#define assert_screen(driver, part)                                                                \
    ck_assert_msg(strstr(driver_screen(driver), part), "no '%s' in:\n%.3000s", part, (driver)->text)
#define assert_not_on_screen(driver, part)                                                         \
    ck_assert_msg(!strstr(driver_screen(driver), part), "'%s' in:\n%.3000s", part, (driver)->text)
#define assert_moves(driver, moves) ck_assert_str_eq(driver_moves(driver), moves)

/* Whether the point is in view, on a board that scrolls. */
bool layout_shows(const Layout *layout, ngm_point point);

#endif
