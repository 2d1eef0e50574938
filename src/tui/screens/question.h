/* A yes-or-no question in a box that leaves the board in view where it can. */
#ifndef TUI_SCREENS_QUESTION_H
#define TUI_SCREENS_QUESTION_H

#include "tui/model/model.h"

/* Called once the box has closed. Esc is a no; model_pop closes it with no answer. */
typedef void Answer(Model *model);

/* `no` may be NULL. */
void question_open(Model *model, Answer *yes, Answer *no, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Makes the question on top one that the player did not ask for: any other letter closes it. */
void question_step_aside(Model *model);
/* The text of the question on top, or NULL. */
const char *question_text(const Model *model);
/* For a screen of its own that asks something: draws the box, in `room` if it fits there. */
void question_draw(const Frame *frame, Rect room, const char *text);

#endif
