/* Work that the model wants from the engine, and what comes back. There is one job at a time, and a
 * new one replaces it. Its owner alone hears of it, and hears nothing once it is cancelled. */
#ifndef TUI_MODEL_ENGINE_JOB_H
#define TUI_MODEL_ENGINE_JOB_H

#include "game/match.h"

typedef struct Model Model;

/* A review that lasts while anyone holds it: the engine may outlive the screen that wanted it. */
typedef struct SharedReview {
    ngm_review *review;
    int holders;
} SharedReview;

/* Held once, or NULL with no memory. */
SharedReview *shared_review_new(const ngm_game *game);
/* Both take NULL. */
SharedReview *shared_review_hold(SharedReview *shared);
void shared_review_release(SharedReview *shared);

/* All that one player does at a time. */
typedef struct Choices {
    int count;
    ngm_choice items[NGM_MAX_CHOICES];
} Choices;

/* As ngm_engine_moves has them. */
typedef struct MoveVerdict {
    ngm_point point;
    ngm_verdict verdict;
    int wins_in;
} MoveVerdict;

typedef struct MoveVerdicts {
    int count;
    MoveVerdict items[NGM_MAX_POINTS];
} MoveVerdicts;

typedef struct Thought {
    bool done;
    ngm_status status; /* once done */
    int depth;
    int64_t nodes, elapsed_ms;
    ngm_verdict verdict;
    Line lines[NGM_MAX_LINES]; /* the best first; one that is missing has no length */
    Choices choices;           /* of a turn in an opening */
    MoveVerdicts moves;        /* of NGM_TASK_WINS and NGM_TASK_DEFENCES */
} Thought;

enum { JOB_ENDLESS = -1 }; /* a `time_ms` with no limit */

/* A zero is the engine's default, and for `time_ms` the player's --time unless `nodes` is set. */
typedef struct Job {
    const ngm_game *game; /* NULL for no job */
    void *owner;          /* the state that wants it; the model fills in a screen's */
    ngm_task task;
    SharedReview *review; /* to fill in, in place of the task */
    ngm_opening opening;  /* under a rule: to take a turn in, in place of the task */
    ngm_proof proof;
    int level;
    int lines, depth;
    int64_t seed, time_ms, nodes, clock_ms, increment_ms;
    /* Hears of the end, unless the job was cancelled. It may start the next. */
    void (*report)(Model *model, void *owner, const Thought *thought);
    bool reports_progress; /* too */
} Job;

/* The job that should be running. Only the calls below and the engine's runner look into it. */
typedef struct Work {
    unsigned id;    /* changes with every start and cancellation, which makes a result stale */
    ngm_game *game; /* the job's own copy; NULL while there is no job */
    Job job;
    int64_t started;
    bool hurry; /* end now, with the best so far */
} Work;

/* Replaces the running job, and the AI's turn with it. A change to the match cancels it. A screen
 * does not call this, but states its job in its ScreenType. If it fails, the owner has heard why.
 */
bool job_start(Model *model, Job job);
bool job_runs(const Model *model);
bool job_runs_for(const Model *model, const void *owner);
/* Cancels the job if it is this owner's. */
void job_cancel(Model *model, const void *owner);
/* Cancels the job whoever owns it, and the AI's turn with it. */
void job_cancel_any(Model *model);
/* Asks for the best answer so far. */
void job_hurry(Model *model);
/* The engine's side: news of the job with this id. */
void model_hear(Model *model, unsigned id, const Thought *thought);

#endif
