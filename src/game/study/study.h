/* A record that is being studied: the node on show, and edits with undo and a journal. It knows
 * nothing of the screen or the disk. */
#ifndef GAME_STUDY_STUDY_H
#define GAME_STUDY_STUDY_H

#include "base/position_key.h"
#include "game/study/arrangement.h"
#include "game/study/history.h"
#include "game/study/journal.h"

typedef struct Study {
    ngm_record *record;
    int node;
    int tip;         /* the node, or one below it that was left by stepping back */
    Symmetry turned; /* from the record to the board; the calls below take the board's points */
    History history;
    int saved;     /* what history.done was at the last save; -1 if no undo leads back there */
    char *journal; /* all edits since the record was opened; NULL before the first */
    size_t journal_length, journal_capacity;
    char *draft;      /* the lines of edits that are still being made, or NULL */
    unsigned changes; /* grows with each change to those two */
} Study;

/* Takes over the record, which may be NULL. NULL with no memory. */
Study *study_new(ngm_record *record);
void study_free(Study *study);
bool study_is_saved(const Study *study);

static inline int study_size(const Study *study)
{
    return ngm_game_size(ngm_record_game(study->record));
}

/* Shows a node. Where the way to it has an illegal move, it stops on that move. */
void study_go(Study *study, int node);
/* The way on: back to where the player came from, or else the first branch. Or NGM_NO_NODE. */
int study_next(const Study *study, int node);
/* Where a point of the record lies on the board, and the other way round. */
ngm_point study_shown_point(const Study *study, ngm_point recorded);
ngm_point study_recorded_point(const Study *study, ngm_point shown);
/* A new game that has reached the node on show. If that node is illegal, the game stops before it
 * and `fault` names it. NULL with no memory. */
ngm_game *study_position(const Study *study, char fault[NGM_MESSAGE_SIZE]);
/* A new record of the line that leads to the node on show, with its comments. NULL with no memory.
 */
ngm_record *study_line(const Study *study);

/* Every change goes through this. One that fails changes nothing, and so may one that succeeds,
 * such as a move that the tree has already. */
ngm_status study_edit(Study *study, Edit edit);
/* These edit at the node on show. Playing shows the last move, and setting up the new node. */
ngm_status study_do(Study *study, StudyVerb verb);
ngm_status study_play(Study *study, const ngm_point *points, int count);
ngm_status study_set_up(Study *study, const Arrangement *stones);
/* Puts another point in place of the move on show, and keeps all that follows. NGM_BAD_RECORD, with
 * the `fault`, if that would break its line. */
ngm_status study_correct(Study *study, ngm_point point, char fault[NGM_MESSAGE_SIZE]);
/* Moves on to the next rule that allows the main line. False if there is none. */
bool study_next_rule(Study *study);
/* An empty comment removes it. */
ngm_status study_comment(Study *study, const char *text, bool joined);
/* Adds a line to the comment, unless that has it. */
ngm_status study_add_comment(Study *study, const char *line, bool joined);

/* Notes what the player is still working on. It changes nothing, but a kept study comes back with
 * it made. NULL drops it, as does any edit. */
void study_draft(Study *study, const Edit *edits, int count);
void study_draft_comment(Study *study, const char *text);
void study_draft_set_up(Study *study, const Arrangement *stones);

/* Makes the edits of a journal, in place, and says whether all could be made. A last line that
 * was cut off is no edit. */
bool study_replay(Study *study, char *journal);

#endif
