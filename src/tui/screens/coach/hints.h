/* What the coach offers during a game: the hint, the threats, and a question before a blunder. */
#ifndef TUI_SCREENS_COACH_HINTS_H
#define TUI_SCREENS_COACH_HINTS_H

#include "tui/screens/screens.h"

/* The keys. */
void hints_show_next(Model *model);
void hints_go_back(Model *model);
void hints_toggle_threats(Model *model);
bool hints_thinking(const Model *model);
/* The hint has said that the game is lost, and knows a move at which it was not. */
bool hints_offer_way_back(const Model *model);
/* Plays the player's stone. If Settings says so, it first asks about one that ignores a threat. */
void hints_play_with_care(Model *model, ngm_point point);

void hints_mark(const Model *model, Marks *marks);
void hints_draw(const Model *model, PanelWriter *panel);

/* For any board: marks as much as the hint's stage shows. */
void hint_mark(const Hint *hint, const ngm_game *game, Marks *marks);

#endif
