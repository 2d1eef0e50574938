/* The engine at a study board: live analysis of the position on show. A search proves nothing, so
 * where it looks decided the solver takes turns with it, and only its wins are called wins. */
#ifndef TUI_SCREENS_STUDY_ANALYSIS_H
#define TUI_SCREENS_STUDY_ANALYSIS_H

#include "tui/screens/screens.h"

enum { FEWEST_LINES = 3 };

/* Starts as {.lines = FEWEST_LINES}. */
typedef struct Analysis {
    bool on;
    int lines;
    Thought shown, latest;
    bool has_news; /* `latest` waits for `due`, so that a slow link is not flooded */
    int64_t due;
    int64_t speed, latest_speed; /* in nodes a second */
    bool proving;                /* the solver has the engine for now */
    ngm_task proof_task;
    int proof_ms, proof_turns; /* the last turn's time, and how many more there may be */
    int64_t proof_due;
    signed char proved[NGM_MAX_SIZE][NGM_MAX_SIZE]; /* by a move's x and y; see analysis.c */
} Analysis;

/* For a new position, or after a change of `on` or `lines`. */
void analysis_restart(Model *model, Analysis *analysis);
/* The work that is wanted now, with no `report` yet. */
Job analysis_job(const Model *model, const Analysis *analysis, const ngm_game *game);
/* Shows what is due, and gives the solver its turn. `owner` is that of the job. */
void analysis_settle(Model *model, Analysis *analysis, const void *owner);
void analysis_hear(Model *model, Analysis *analysis, const Thought *thought);
int64_t analysis_deadline(const Analysis *analysis);

/* NULL if no line of that rank is on show. */
const Line *analysis_line(const Analysis *analysis, int rank);
void analysis_mark(const Analysis *analysis, Marks *marks);
/* A heading, then a row for each line. */
void analysis_draw(const Analysis *analysis, PanelWriter *panel);
/* The same in one row. */
void analysis_draw_briefly(const Analysis *analysis, PanelWriter *panel);

#endif
