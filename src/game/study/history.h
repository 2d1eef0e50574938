/* Changes to a record that can be undone. They come in steps, each of one or more. */
#ifndef GAME_STUDY_HISTORY_H
#define GAME_STUDY_HISTORY_H

#include "ngomoku.h"

typedef enum ChangeKind {
    CHANGE_CUT,
    CHANGE_RESTORE, /* a node that was cut, after `elder` */
    CHANGE_PLACE,   /* after another `elder` */
    CHANGE_SET,     /* a property: its name and then its values are the `count` words */
    CHANGE_CORRECT  /* its move, to `point` */
} ChangeKind;

/* What is to be done to a node. Doing it turns it into the change that takes it back. */
typedef struct Change {
    ChangeKind kind;
    int node, elder;
    const char *const *words;
    int count;
    ngm_point point;
    bool starts_step;
    int before, after; /* of a step's first change: the nodes to show without and with it */
} Change;

/* Starts as {0}. */
typedef struct History {
    Change *changes;
    int done, count; /* those from `done` to `count` wait for redo */
    size_t capacity;
    unsigned corrections; /* grows as one is made or undone, which changes later positions */
    char fault[NGM_MESSAGE_SIZE]; /* why the last one was refused */
} History;

void history_free(History *history);

/* Makes a change, and forgets what waited for redo. It copies the words. */
ngm_status history_make(History *history, ngm_record *record, Change change);
/* For a node that has just been added. It is cut again on failure. */
ngm_status history_note_added(History *history, ngm_record *record, int node);

/* Makes a step of the changes from `first` on, or with `joined` adds them to the last step. */
void history_end_step(History *history, int first, bool joined, int before, int after);
/* Takes back the changes from `first` on, for good. */
void history_drop(History *history, ngm_record *record, int first);
/* Both store the node to show. */
ngm_status history_undo(History *history, ngm_record *record, int *node);
ngm_status history_redo(History *history, ngm_record *record, int *node);

#endif
