/* The keys that save and open, and the question before work is lost. */
#ifndef TUI_SCREENS_FILES_H
#define TUI_SCREENS_FILES_H

#include "tui/model/model.h"

/* Says so if there are none. */
bool files_may_be_used(Model *model);
/* Saves the study, or for NULL the match. With a NULL path it asks for one. */
void files_save(Model *model, KeptStudy *study, const char *path);
/* Opens a game to play. With a NULL path it shows the list. */
void files_open_path(Model *model, const char *path);

/* For key tables. */
void files_save_as(Model *model);
void files_open(Model *model);
void files_open_study(Model *model);
/* These two ask first if a study's work is on no disk. */
void files_leave_study(Model *model);
void files_quit(Model *model);

#endif
