/* The study board: a record's tree to walk and edit, with the engine at hand. */
#ifndef TUI_SCREENS_STUDY_STUDY_SCREEN_H
#define TUI_SCREENS_STUDY_STUDY_SCREEN_H

#include "tui/screens/study/study_board.h"

/* Each returns the board, or NULL with a message. */

/* Takes over the study, which may be NULL for want of memory, and what keeps it. */
StudyBoard *study_screen_open(Model *model, Study *study, KeptStudy *kept);
/* Takes over the record, and shows it after so many moves. `resumes` is as for Files. */
StudyBoard *study_open_record(Model *model, ngm_record *record, int moves, bool resumes);
/* On a position that is not the match's. */
StudyBoard *study_open_position(Model *model, const ngm_game *game);
/* On the match's game after so many moves. What is added is kept and saved with that game. */
StudyBoard *study_open_match_at(Model *model, int moves);
/* The same after the last move, for a key table. */
void study_open_match(Model *model);

#endif
