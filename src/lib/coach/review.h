/* A review's findings, shared between the thread that makes them and those that read them. */
#ifndef COACH_REVIEW_H
#define COACH_REVIEW_H

#include "search/report.h"

/* About the position after so many moves, and the move that was played in it. */
typedef struct Finding {
    SearchLine best; /* its chance is the mover's; empty once the game is over */
    int wins_in;     /* the mover's proved win, or 0 */
    ngm_stone mover;
    ngm_mark mark;
    bool is_lesson; /* marked for a threat that could be seen, though the chance hardly moved */
    ngm_reason fault;
    char reason[NGM_REASON_SIZE];
} Finding;

/* The last defence. */
typedef struct Defence {
    int move;         /* of the loser's; 0 if there is none */
    int wins_in;      /* the win that had to be stopped there */
    SearchLine line;  /* starts with a point that stops it */
    bool still_loses; /* to a slower win, which is proved */
} Defence;

struct ngm_review {
    ngm_game *game;
    int move_count;
    int spared;              /* so many first moves are never blamed */
    atomic_bool has_defence; /* `defence` is found first, and never changes again */
    Defence defence;
    atomic_int first_known; /* findings from here on are made, and never change again */
    /* Set before `first_known` reaches 0. The finding is marked, and stands in for the move's. */
    int turning_point;
    Finding turning_finding;
    Finding findings[]; /* one more than there are moves */
};

/* The finding on a move; an empty one if it is not known yet. */
const Finding *review_finding(const ngm_review *review, int move);
/* Needs every finding. The loser's worst move since last standing even; with no loser, the worst
 * marked move; else 0. */
int review_find_turning_point(const ngm_review *review);

/* The English for a marked move in `game`: its fault, then the better move and what that does. */
void sentence_of_mark(const ngm_game *game, const ngm_reason *fault, ngm_point better, int win_in,
                      char text[NGM_REASON_SIZE]);

/* Makes the findings that are missing, or as many as it can before a stop. */
ngm_status review_run(ngm_review *review, uint64_t nodes, Control *control);

#endif
