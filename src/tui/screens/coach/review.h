/* The review of the match's game. It opens on the player's most useful lesson, and the player steps
 * through the game while the engine judges each move. */
#ifndef TUI_SCREENS_COACH_REVIEW_H
#define TUI_SCREENS_COACH_REVIEW_H

#include "tui/screens/coach/practice_board.h"

typedef struct Review {
    PracticeBoard practice; /* the moves after the one shown wait to be redone */
    SharedReview *shared;
    unsigned match_id;
    int moves, current;
    ngm_stone pupil; /* against the AI, the one side whose marks are shown; else NGM_EMPTY */
    int decided;     /* the move that made `decider`, or 0 */
    ngm_reason decider;
    bool shows_line; /* the board is one move back, with the best line in place of that move */
    bool steered;    /* it has been moved to a place, so the end of the analysis must not */
    bool ended;      /* the analysis, well or badly */
    bool wants_save;
} Review;

void review_open(Model *model);

#endif
