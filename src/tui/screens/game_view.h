/* How the game's screen looks: the board and the status, and the panel that stands beside the
 * board, or above it in a narrow window. */
#ifndef TUI_SCREENS_GAME_VIEW_H
#define TUI_SCREENS_GAME_VIEW_H

#include "tui/screens/screens.h"

/* Set once the player has seen the offer of the lesson. */
#define WELCOMED_FACT "welcomed"

/* A row for each, in the order of the score. */
void game_panel_players(const Match *match, PanelWriter *panel);
/* The level to offer: one harder (1) after a win, one easier (-1) after a loss; or else 0. */
int result_banner_next_level(const Match *match, int direction);

/* Whether a player at this terminal may pass now, and whether the last move was a pass. */
bool passing_is_allowed(const Match *match);
bool passing_would_draw(const Match *match);
/* Why the player to move should think of a pass, or NULL, as is usual. */
const char *passing_reason(const Match *match);

void game_view(const Model *model, const void *state, const Frame *frame);
void game_status(const Model *model, const void *state, Status *status);

#endif
