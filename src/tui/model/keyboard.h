/* How a key reaches a screen, and how a point typed with no colon is told from commands.
 *
 * Most columns have a letter that is a command too. So a letter runs its command at once, on trial:
 * if a row number and Enter follow at an ordinary pace, all that those keys did is taken back and
 * the point is played. The point shows as soon as a digit means nothing else. Any other key, or a
 * pause, ends the trial, and the commands stand. A command that cannot be taken back waits for the
 * end of the trial: see keyboard_holds. */
#ifndef TUI_MODEL_KEYBOARD_H
#define TUI_MODEL_KEYBOARD_H

#include "tui/widgets/keys.h"

typedef struct Moment Moment;

/* The longest pause after a letter, and after a digit, within one point or word. */
enum { LETTER_PAUSE_MS = 1000, DIGIT_PAUSE_MS = 2000 };

/* Starts as {0}. */
typedef struct Keyboard {
    char trial[4];      /* the letter and digits so far; empty while there is no trial */
    int screen;         /* the one whose point it would be */
    int screen_count;   /* after its last key */
    Moment *before;     /* what taking back restores */
    bool undoes_match;  /* taking back must restore it */
    bool changed_match; /* the same, for a point on the board: the store waits meanwhile */
    bool changed_board; /* of a screen that has its own */
    bool is_off_board;  /* its letter is a column only on a larger board: a slip, at most */
    bool is_idle;       /* its letter is no command */
    bool is_pressing;   /* one of the trial's keys */
    bool is_held;       /* the command of its last key has yet to run */
    int word_length;    /* letters in a row that no screen took as text */
    int64_t until;      /* when the trial and the word end */
} Keyboard;

/* For a command that cannot be taken back, as one that reaches another terminal or closes the
 * screen. If true it must do nothing: its key is pressed again unless a point comes of it. */
static inline bool keyboard_holds(Keyboard *keyboard)
{
    if (keyboard->is_pressing && keyboard->is_off_board) { /* not worth a wait */
        keyboard->trial[0] = '\0';
        return false;
    }
    keyboard->is_held |= keyboard->is_pressing;
    return keyboard->is_pressing;
}

/* For a command that is itself followed by a number and Enter. */
static inline void keyboard_expects_number(Keyboard *keyboard)
{
    keyboard->trial[0] = '\0';
}

static inline bool keyboard_is_busy(const Keyboard *keyboard)
{
    return keyboard->trial[0] || keyboard->word_length > 0;
}

/* A key that the player has typed. */
void keyboard_type(Model *model, uint32_t key);
/* A key that cannot be part of a point, such as one that was clicked on. */
void keyboard_press(Model *model, uint32_t key);
/* Runs a key's command from any table, and says whether it has one there. */
bool keyboard_run(Model *model, KeyTable table, uint32_t key);
/* Ends the trial and the word, and runs a command that was held. */
void keyboard_settle(Model *model);
/* Runs nothing. */
void keyboard_end_trial(Keyboard *keyboard);

#endif
