/* What screens are built from, and the ways into those that have no header of their own. */
#ifndef TUI_SCREENS_SCREENS_H
#define TUI_SCREENS_SCREENS_H

#include "game/match_text.h"
#include "tui/board/marks.h"
#include "tui/screens/prompt.h"
#include "tui/screens/question.h"
#include "tui/term/text.h"
#include "tui/widgets/panel_writer.h"
#include "tui/widgets/scroll.h"

#include <stdlib.h>

/* "h8", to be passed to a call. */
#define POINT_NAME(point) ngm_point_name(point, (char[NGM_POINT_NAME_SIZE]){0})

/* Opens the model on the game's screen, with a first match. A failure leaves a message. */
bool game_screen_open(Model *model, const Setup *setup, int64_t now);
extern const KeyTable common_keys;

void help_open(Model *model);
/* From the help page, which it replaces. */
void lesson_open(Model *model);
/* The game is renju, and the player has not had the pages on fouls. */
bool lesson_has_fouls_to_teach(const Model *model);
/* Starts on opening `selected`. Enter closes the list and calls `pick`. */
void named_openings_open(Model *model, int selected, void (*pick)(Model *model, int opening));
void new_game_open(Model *model);
void paste_offer(Model *model, const char *text);
void pause_screen_open(Model *model);
void statistics_screen_open(Model *model);

/* ---- For any screen that has a board, while it is on top ---- */

void board_move_cursor(Model *model);
void board_place_at_cursor(Model *model);
void board_toggle_numbers(Model *model);
/* Opens the prompt at which a point is typed. */
void board_type_point(Model *model);
/* Whether that prompt is open and names a point of this game's board so far. */
bool board_typed_point(const Model *model, const ngm_game *game, ngm_point *point);
/* A click places a stone. A finger is wider than a point, so the first of two may only aim. */
bool board_event(Model *model, void *state, const Event *event);
bool board_click_has_aimed(const Model *model);

#endif
