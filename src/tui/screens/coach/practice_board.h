/* A board apart from the match, to study on. The state of each screen that has one starts with it.
 */
#ifndef TUI_SCREENS_COACH_PRACTICE_BOARD_H
#define TUI_SCREENS_COACH_PRACTICE_BOARD_H

#include "tui/screens/screens.h"

enum { STRIP_MAX_ROWS = 8 };

typedef struct PracticeBoard {
    ngm_game *game;
    Cursor cursor;
    bool threats;
} PracticeBoard;

/* What a screen has to say now. */
typedef struct Note {
    Ink colour;
    char headline[PHRASE_SIZE];
    Advice advice;
} Note;

/* The rows of a key table that every practice board has. */
#define PRACTICE_BINDINGS                                                                          \
    {{':'}, NULL, MESSAGE("Type a point, as in :h8"), .run = board_type_point},                    \
        {{'T'}, NULL, MESSAGE("Show threats"), .run = practice_toggle_threats},                    \
    {                                                                                              \
        {'#'}, NULL, MESSAGE("Move numbers"), .run = board_toggle_numbers                          \
    }

/* The members of a ScreenType whose state owns nothing but its practice board's game. */
#define PRACTICE_SCREEN .board = practice_game, .restore = practice_restore

/* As model_push; the screen owns `game`, even on failure. It refuses a player whose opponent waits
 * at another terminal. */
void *practice_push(Model *model, const ScreenType *type, size_t state_size, ngm_game *game);
void practice_close(Model *model, void *state);
const ngm_game *practice_game(const Model *model, const void *state);
void practice_restore(Model *model, void *state, const void *earlier, ngm_game *game);
/* Adds the side to move and the last move. */
void practice_status(const Model *model, const void *state, Status *status);
void practice_toggle_threats(Model *model);

/* Takes over `game` in place of the present one. */
void practice_set(const Model *model, PracticeBoard *practice, ngm_game *game);
void practice_look_at(const Model *model, PracticeBoard *practice, ngm_point point);
/* Scrolls to the last move as far as the cursor allows. */
void practice_follow(const Model *model, PracticeBoard *practice);
/* Undoes or redoes until so many moves are played, as far as the game has them. */
void game_go_to(ngm_game *game, int moves);
/* A copy that has gone there, or NULL. */
ngm_game *game_copy_at(const ngm_game *game, int moves);
/* Plays, or says why not. */
bool practice_play(Model *model, ngm_game *game, ngm_point point);

/* Without a panel, the rows for the text come off the top. */
Space practice_space(const Model *model, const PracticeBoard *practice);
/* Its panel is taller than a game's, and its strip has two rows or more where it can. */
Layout practice_layout(const Model *model, const PracticeBoard *practice);
/* Draws the board with `marks` on it, and returns the panel, or else the strip. */
PanelWriter practice_draw(const Model *model, const Frame *frame, const PracticeBoard *practice,
                          const Marks *marks, bool cursor);
bool practice_has_panel(const Model *model, const PracticeBoard *practice);
/* Where rows are few, the headline gives way to the text. */
void practice_draw_note(PanelWriter *panel, const Note *note);

/* In a position of the match: a player who faced the AI keeps the same colour, and anyone else
 * takes the side to move. */
ngm_stone play_on_side(const Model *model, const ngm_game *game);
/* Closes every screen and plays the AI from `game`, with the player on `side`. That game counts as
 * helped, since its start was chosen with the engine at hand. */
void play_on(Model *model, const ngm_game *game, ngm_stone side);

#endif
