/* Asks the solver about every legal move: which of them win, or which of them defend. */
#ifndef COACH_SURVEY_H
#define COACH_SURVEY_H

#include "coach/analyst.h"

typedef enum SurveyQuestion {
    WHICH_WIN,   /* a verdict is about the mover, whose first move must be a threat like the rest */
    WHICH_DEFEND /* a verdict is about the opponent, so a defence has NGM_NO_WIN */
} SurveyQuestion;

typedef struct SurveyPlan {
    SurveyQuestion question;
    SolverLimits limits; /* its nodes and time are for all of the moves together */
    /* More threads, each with a table of this size. With none, a limit on nodes repeats. */
    int helpers;
    size_t table_bytes;
    /* Optional; called on the caller's thread after it has settled a move. */
    void (*progress)(void *context);
    void *context;
} SurveyPlan;

/* For a game in play. A pass is not among the moves. Returns the nodes that it took. */
uint64_t survey_moves(Analyst *analyst, const ngm_game *game, const SurveyPlan *plan,
                      Survey *survey);

#endif
