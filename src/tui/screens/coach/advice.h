/* Shows the library's reasons: in the player's language, and on the board. */
#ifndef TUI_SCREENS_COACH_ADVICE_H
#define TUI_SCREENS_COACH_ADVICE_H

#include "tui/screens/screens.h"

/* Each adds whole sentences to the advice, and keeps what the board is to show of them. */
void advice_say(Advice *advice, const char *format, ...) PRINTF_LIKE(2, 3);
void advice_add_reason(Advice *advice, const ngm_reason *reason);
/* What a move would do. `win_in` is as for ngm_game_reasons. */
void advice_add_move(Advice *advice, const ngm_game *game, ngm_point point, int win_in);
/* What the move leaves to the opponent, if a player could have seen it. Says whether it did. */
bool advice_add_oversight(Advice *advice, const ngm_game *game, ngm_point point);
/* What the side to move is threatened with. Says whether there is anything. */
bool advice_add_danger(Advice *advice, const ngm_game *game);

/* The viewer's own shapes are lit as good, and the opponent's as dangerous. */
void advice_mark(const Advice *advice, const ngm_game *game, ngm_stone viewer, Marks *marks);
/* The stones of a shape, without the empty points. */
void advice_mark_stones(const ngm_reason *shape, const ngm_game *game, ngm_stone viewer,
                        Marks *marks);

/* How the game was won, from ngm_game_decider: "by a double three at j8". */
const char *describe_decider(const ngm_reason *decider, char text[PHRASE_SIZE]);

/* "White's open three: g7 k7" for each row, the opponent's first; or that there are none. They are
 * the key to what marks_add_threats puts on the board. */
void threats_say(Model *model, const ngm_game *game, ngm_stone viewer);
void threats_draw(PanelWriter *panel, const ngm_game *game, ngm_stone viewer);

#endif
