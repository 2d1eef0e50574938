/* The state of the study board, what has to follow each step or edit on it, and its keys. */
#ifndef TUI_SCREENS_STUDY_STUDY_BOARD_H
#define TUI_SCREENS_STUDY_STUDY_BOARD_H

#include "game/study/lookup.h"
#include "game/study/point_notes.h"
#include "game/study/tree_walk.h"
#include "tui/screens/coach/practice_board.h"
#include "tui/screens/study/explorer.h"

/* The match that a study began from, or {0}. Its record follows the study, but its game stays the
 * main line whatever is promoted or deleted. */
typedef struct Origin {
    unsigned match_id, revision;
    int end;               /* the last node of its game */
    size_t journal_length; /* when its record last followed */
    bool lags;             /* it could not, for want of memory */
} Origin;

enum { FEWEST_LINES = 3 };

/* Of the position on show. Starts as {.lines = FEWEST_LINES}. */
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

/* What the solver has been asked about the position on show. */
typedef struct Solving {
    bool by_fours;
    bool is_running, is_shown;
    ngm_task task;
    Thought thought; /* a line that is done waits here while a box is above the board */
} Solving;

typedef struct StudyBoard {
    PracticeBoard practice; /* at the node on show */
    Study *study;
    char fault[NGM_MESSAGE_SIZE]; /* why that node is illegal, or empty */
    Twin shown;                   /* what `practice` is at, */
    unsigned corrections;         /* after so many of the history's */
    int edits, node, tip;         /* the study's, so that a copy of the board tells how it stood */
    unsigned changes;             /* likewise */
    Lookup lookup;
    Analysis analysis;
    Solving solving;
    Explorer *explorer;      /* or NULL */
    char sought[FIELD_SIZE]; /* in the comments */
    KeptStudy *kept;         /* NULL where there are no files */
    Origin origin;
} StudyBoard;

/* The topmost board that is open, perhaps below other screens; or NULL. */
StudyBoard *study_screen_board(const Model *model);
/* After anything has been done to the study, with how that went. Returns whether it went well. */
bool study_board_follow(Model *model, StudyBoard *board, ngm_status status);
/* For ScreenType.restore. */
void study_board_restore(Model *model, void *state, const void *earlier, ngm_game *game);
void study_board_go(Model *model, StudyBoard *board, int node);
/* Plays all of the moves, or says which is refused and plays none. */
bool study_board_play(Model *model, StudyBoard *board, const ngm_point *points, int count);
/* Adds a line of the engine's as it is, and shows its first move. */
bool study_board_add_line(Model *model, StudyBoard *board, const Line *line);
/* Whether the game can go on from the node on show; if not it says why. */
bool study_board_in_play(Model *model, const StudyBoard *board);
/* The sign and the label of the point under the cursor. */
PointNote study_board_point_note(const StudyBoard *board);

/* Whether the match is still the model's, and unchanged. */
bool origin_holds(const Model *model, const Origin *origin);
/* Whether the study's work is stored with that match. Another terminal may replace a shared one. */
bool origin_keeps(const Model *model, const Origin *origin);

/* ---- Keys, which act on the topmost board ---- */

/* So many steps as the binding's argument, in the key's direction. */
void stepping_step(Model *model);
void stepping_to_variation(Model *model);
void stepping_ask_branch(Model *model);
void stepping_ask_words(Model *model);
/* To the next node in the key's direction whose comment or label has those words. */
void stepping_find(Model *model);

/* `text` is typed already. */
void study_ask_moves(Model *model, const char *text);
void study_ask_label(Model *model);
/* Asks what the move on show should have been. All that follows it stays. */
void study_ask_correction(Model *model);
void comment_editor_open(Model *model);
void set_up_open(Model *model);
/* Asks who played the game, and when. */
void scoresheet_open(Model *model);

/* Closes the board's explorer, or asks for the file or the folder to open in one. */
void explorer_toggle(Model *model);
void explorer_ask_filter(Model *model);
/* As study_open_record. */
typedef StudyBoard *BoardOpener(Model *model, ngm_record *record, int moves, bool resumes);
/* Lists the games that reach the position. Each opens there, on a board above the list. */
void explorer_list_games(Model *model, BoardOpener *open);

/* ---- The engine ---- */

/* For a new position, or after a change of `on` or `lines`. */
void analysis_restart(Model *model, Analysis *analysis);
Job analysis_job(const Model *model, const StudyBoard *board);
/* Shows what is due, and gives the solver its turn. */
void analysis_settle(Model *model, StudyBoard *board);
int64_t analysis_deadline(const Analysis *analysis);
/* NULL if no line of that rank is on show. */
const Line *analysis_line(const Analysis *analysis, int rank);

/* Sets the solver the task in the binding's argument, or stops if it is at that task. */
void solving_ask(Model *model);
void solving_toggle_fours(Model *model);
/* While it runs. */
Job solving_job(const Model *model, const StudyBoard *board);
void solving_settle(Model *model, StudyBoard *board);

/* ---- What shows ---- */

enum { NOTE_SIZE = 8192 };

/* Adds a line to what is said of a node, unless it is empty. */
void note_add(char note[NOTE_SIZE], const char *format, ...) PRINTF_LIKE(2, 3);
void analysis_mark(const Analysis *analysis, Marks *marks);
/* A heading, then a row for each line; or the same in one row. */
void analysis_draw(const Analysis *analysis, PanelWriter *panel);
void analysis_draw_briefly(const Analysis *analysis, PanelWriter *panel);
/* `moves` have been played at the node on show. */
void tree_view_draw(const Frame *frame, Rect area, const Study *study, int moves);
/* The node drawn at a cell, or NGM_NO_NODE. */
int tree_view_node_at(Rect area, const Study *study, int x, int y);
/* The wins or the defences that have been found. */
void solving_mark(const Solving *solving, Marks *marks);
void solving_describe(const Solving *solving, char note[NOTE_SIZE]);
/* Shows the moves typed so far as ghosts. */
void study_prompts_mark(const Model *model, const ngm_game *game, Marks *marks);

void study_view(const Model *model, const void *state, const Frame *frame);
void study_status(const Model *model, const void *state, Status *status);
/* Follows a click on the tree or on one of the explorer's moves, and says whether it was one. */
bool study_click_panel(Model *model, StudyBoard *board, const Event *click);

#endif
