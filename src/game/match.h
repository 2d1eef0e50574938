/* A game between two seats, with its opening, clocks, ending and score. It knows nothing of the
 * screen. Seats are numbered 0 and 1, as in Setup. */
#ifndef GAME_MATCH_H
#define GAME_MATCH_H

#include "game/setup.h"

enum { UNREAD_SIZE = 1024 };

/* The ways to end that the board does not show. */
typedef enum Ending {
    ENDING_NONE,
    ENDING_RESIGNED,
    ENDING_TIME,
    ENDING_AGREED,
    ENDING_FORFEIT,  /* in the club, the loser stayed away */
    ENDING_RECORDED, /* a file names the winner, but not how */
    ENDING_ABANDONED /* the other player had gone: nobody wins, and nothing counts it */
} Ending;
/* The most that the player has had from the engine or from undo. */
typedef enum Help { HELP_NONE, HELP_HINT_OR_UNDO, HELP_AI_MOVE } Help;

typedef enum Phase {
    PHASE_PLAY,
    PHASE_DEAL,    /* the stones of a balanced or a named opening have yet to be laid out */
    PHASE_OPENING, /* an opening rule runs: see match_step */
    PHASE_OVER
} Phase;

/* As the home seat sees it. */
typedef struct Score {
    int won, lost, drawn;
    int streak; /* straight wins, or minus the straight losses */
} Score;

typedef struct Match {
    unsigned id; /* differs for each game that a model has held */
    Setup setup;
    ngm_game *game;
    ngm_record *record;  /* the file that it came from, or NULL */
    int home;            /* the seat whose score is named first: the only human, or Player 1 */
    int dealt;           /* moves of a balanced or a named opening, which undo leaves alone */
    ngm_opening choices; /* always valid for the game; its players are the seats */
    int64_t clock_ms[2];
    int64_t turn_ms; /* used so far on this turn */
    Ending ending;
    int loser;     /* the seat that resigned or ran out of time */
    Ending undone; /* an ending that waits for redo, */
    int undone_at; /* after so many steps */
    bool paused;
    Help help;
    bool afresh;              /* the score starts here, which the results have yet to note */
    bool unscored;            /* it was over when it was opened */
    char unread[UNREAD_SIZE]; /* lines of chat that wait for a friend who is away */
    Score earlier;            /* leaves this game out, so that undo cannot count it twice */
} Match;

/* Starts from a copy of `position`, whose rule and size win over the setup's; NULL is an empty
 * board. A position past the opening makes the opening free. */
ngm_status match_open(Match *match, const Setup *setup, const ngm_game *position);
void match_close(Match *match);
/* For a match that was read from outside: whether its opening, choices and moves agree. */
bool match_is_possible(const Match *match);

Phase match_phase(const Match *match);
/* What is to be done next, in the opening or after it. */
ngm_step match_step(const Match *match);
ngm_outcome match_outcome(const Match *match);
int match_seat_of(const Match *match, ngm_stone side);
ngm_stone match_side_of(const Match *match, int seat);
/* The seat that must act next, which in an opening may not be that of the side to move. */
int match_actor(const Match *match);
int match_count_seats(const Match *match, SeatKind kind);
bool match_against_ai(const Match *match);
/* The player has a seat in an unfinished game with another terminal. */
bool match_is_contested(const Match *match);
/* Both seats are at other terminals. */
bool match_is_watched(const Match *match);
/* The player has the guest's seat: another terminal owns the match. */
bool match_is_guests(const Match *match);
/* Whether `later` is the same game, as it stood or played on. */
bool match_leads_to(const Match *match, const Match *later);
/* No stone is down but those of a handicap, and none waits for redo. */
bool match_is_blank(const Match *match);
/* No more than one move has been played beyond any that were dealt. */
bool match_has_just_begun(const Match *match);
/* The winning seat, or -1. */
int match_winner(const Match *match);
/* Ignored once the game is over. */
void match_note_help(Match *match, Help help);

/* A stone, a pass, or what else the opening rule asks of the seat that must act. */
ngm_status match_play(Match *match, ngm_choice choice);
/* Ends PHASE_DEAL. */
void match_deal(Match *match, const ngm_point *points, int count);
void match_end(Match *match, Ending ending, int loser);
/* One step: a move, a choice in the opening or an ending. */
bool match_undo(Match *match);
bool match_redo(Match *match);
bool match_can_redo(const Match *match);
/* Moves and choices. */
int match_steps_taken(const Match *match);
/* How many steps back the last turn of a seat of this kind lies; 0 if there was none. */
int match_steps_to_turn_of(const Match *match, SeatKind kind);
void match_swap_seats(Match *match);

/* Clocks start with the first move that a player makes. */
bool match_clock_runs(const Match *match);
/* Charges the seat that must act, which may lose on time. */
void match_spend(Match *match, int64_t elapsed_ms);

enum { THOUGHT_LINE_SIZE = 96 };

/* Moves that the engine proposes, and what it makes of them. The figures are those of ngm_figure.
 */
typedef struct Line {
    ngm_point points[THOUGHT_LINE_SIZE];
    int length, chance, win_in;
} Line;

/* The comment on the last move, or before the first on the game; NULL off the file's main line. */
const char *match_comment(const Match *match);

#endif
