/* All that the front end knows. Events change it, views read it, and what it wants from the world
 * (the engine, a timer, a redraw) stands in its fields. */
#ifndef TUI_MODEL_MODEL_H
#define TUI_MODEL_MODEL_H

#include "game/facts.h"
#include "game/preferences.h"
#include "tui/board/cursor.h"
#include "tui/model/ai_turn.h"
#include "tui/model/file_actions.h"
#include "tui/model/keyboard.h"
#include "tui/model/link_status.h"
#include "tui/model/missed_wins.h"
#include "tui/model/puzzle_progress.h"
#include "tui/model/request.h"
#include "tui/term/appearance.h"
#include "tui/term/loop.h"
#include "tui/widgets/keys.h"

enum { MIN_WIDTH = 16, MIN_HEIGHT = 6 };
enum { MAX_SCREENS = 8, STATUS_PARTS = 6, STATUS_PART_SIZE = 128 };

/* The parts of the status line; the last go first when room is short, and empty ones are skipped.
 */
typedef struct Status {
    char parts[STATUS_PARTS][STATUS_PART_SIZE];
} Status;

/* Only `view` is required. A key goes to `keys`, then to `event`, then to the common keys. */
typedef struct ScreenType {
    const char *title; /* heads its help page */
    KeyTable keys;
    void (*view)(const Model *model, const void *state, const Frame *frame);
    bool (*event)(Model *model, void *state, const Event *event); /* true if it used the event */
    void (*wheel)(Model *model); /* in place of `event`; as for Up or Down with an argument of 1 */
    /* Without this, the screen below fills the status line. */
    void (*status)(const Model *model, const void *state, Status *status);
    void (*settle)(Model *model, void *state);                  /* after every event, if on top */
    int64_t (*deadline)(const Model *model, const void *state); /* if on top */
    /* What it wants of the engine, asked after `settle`. The model starts that unless a job of this
     * screen's is running, and cancels it once the screen closes, or is on top and wants none. */
    Job (*job)(const Model *model, const void *state);
    void (*close)(Model *model, void *state);
    /* The screen as lines for plain play, which otherwise prints it as it would be drawn. */
    void (*words)(const Model *model, const void *state, char *text, size_t size);
    /* On a screen whose `:` takes a point: the board. If that is not the match's, `restore` takes
     * back what keys have done, given a byte copy of the state and a board to take over; and the
     * screen closes once the player may have no help. */
    const ngm_game *(*board)(const Model *model, const void *state);
    void (*restore)(Model *model, void *state, const void *earlier, ngm_game *board);
    void (*place)(Model *model, ngm_point point);      /* chosen by Enter, a click or its name */
    bool (*take_word)(Model *model, const char *word); /* typed for a point; false if unknown */
    bool steps_aside; /* it came up by itself, and closes for any letter that it does not know */
    bool overlay;     /* the screen below shows through */
    bool live;        /* a local game's AI and clocks go on meanwhile */
    bool typing;      /* letters are text, so q and ? are not offered */
} ScreenType;

typedef struct Screen {
    const ScreenType *type;
    void *state;
    size_t size; /* of the state */
} Screen;

/* Each press of the key shows more, and then nothing again. */
typedef enum HintStage { HINT_HIDDEN, HINT_POINT, HINT_LINE, HINT_STAGES } HintStage;

/* What the coach says, and the shapes that it speaks of. */
typedef struct Advice {
    char text[2 * MESSAGE_SIZE];
    int count;
    ngm_reason shapes[NGM_MAX_REASONS];
} Advice;

typedef struct Hint {
    HintStage stage;
    Line line;
    Advice advice;    /* empty until the engine has answered */
    ngm_point cursor; /* when it was asked for: a cursor that has not moved since goes to it */
} Hint;

typedef struct Hints {
    Hint hint;
    unsigned revision; /* of the position that all this is for */
    int safe_move;     /* in a lost game, the player's last move at which it was not; or 0 */
    Advice warning;    /* about a move that ignores a threat */
} Hints;

typedef struct Model {
    Match match;
    Match previous;        /* what undo brings back after a reset; its game may be NULL */
    unsigned revision;     /* grows with every change to the match but the ticking of a clock */
    unsigned games;        /* the last match id */
    unsigned menu_choices; /* grows when the new-game menu starts a game */
    Gate gate;
    LinkStatus link;
    bool follows;        /* another terminal referees: no opening is dealt and no flag falls here */
    bool waiting;        /* the clocks stand still, as for a player who is away */
    const char *no_help; /* why the engine may do nothing now, as in a rated game; or NULL */
    char caption[STATUS_PART_SIZE]; /* under the players' names, such as their ratings */
    Ai ai;
    Work work;
    Hints hints;
    PuzzleProgress progress;
    MissedWins missed;
    int64_t seed;
    bool fixed_seed; /* otherwise each game gets a new one */

    Screen screens[MAX_SCREENS]; /* the game is at the bottom */
    int screen_count;
    KeyTable common_keys; /* they work on every screen */
    Cursor cursor;
    Preferences preferences;
    Appearance appearance; /* the terminal follows it */
    bool weights;
    char message[MESSAGE_SIZE]; /* until the next key */
    bool warning;
    char name[NAME_SIZE]; /* the player's own, for the games to come */

    Files files;
    Facts facts;
    unsigned record_edits; /* grows when the match needs saving though its moves are the same */

    int width, height;
    const Theme *theme; /* the window's; NULL with none */
    int64_t now;
    int64_t touched;   /* when the player last pressed, clicked or pasted */
    uint32_t key;      /* the one being handled */
    int argument;      /* of its binding */
    uint32_t last_key; /* the one before it */
    Keyboard keyboard;
    bool clock_awaits_key; /* in a local game that has been resumed */
    bool new_here;         /* the first visit, until its first stone */
    bool kiosk;
    bool in_club; /* a kiosk whose games with others come from the lobby, not from a code */
    bool quit, redraw;
} Model;

/* It has no match until request_new_game. */
void model_open(Model *model, const ScreenType *root, KeyTable common_keys, int64_t now);
void model_close(Model *model);

void model_update(Model *model, const Event *event, int64_t now);
/* Lets time pass: the clocks run, the AI starts or moves. Call it after changing the model from
 * outside an event. */
void model_advance(Model *model, int64_t now);
/* When model_advance is next needed, or NO_DEADLINE. */
int64_t model_deadline(const Model *model);
/* After a time in which the program could not run, which the clocks do not count. */
void model_resume(Model *model, int64_t now);
bool model_paused(const Model *model);

void model_view(const Model *model, const Theme *theme, Canvas *canvas);
/* The rows of the status line and the key bar. */
int model_bar_rows(const Model *model);
/* The key that the bar shows at this cell, or 0. */
uint32_t bars_key_at(const Model *model, int x, int y);
/* How many rows at the bottom of the area a long message covers. */
int bars_message_rows(const Model *model);
/* The Frame's area, for working out what a click has hit. */
Rect model_area(const Model *model);
/* The same, with all else that the layout of a board depends on. */
Space model_space(const Model *model);
/* Of the match's board. */
Layout model_layout(const Model *model);
/* False where the window is too small to show anything but what it needs. */
bool model_fits(const Model *model);
Status model_status(const Model *model);
/* Fills the next part that is empty. */
void status_add(Status *status, const char *format, ...) PRINTF_LIKE(2, 3);

void model_say(Model *model, const char *format, ...) __attribute__((format(printf, 2, 3)));
void model_warn(Model *model, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Joins the message that is there. Empty text changes nothing. */
void model_add_warning(Model *model, const char *text);

/* ---- Screens ---- */

/* Opens a screen on top and returns its zeroed state, or NULL with a message. */
void *model_push(Model *model, const ScreenType *type, size_t state_size);
/* Closes the top screen and frees its state. */
void model_pop(Model *model);
void model_pop_all(Model *model);
/* The state of the topmost screen of this type, or NULL if none is open. */
void *model_screen(const Model *model, const ScreenType *type);
const Screen *model_top(const Model *model);
/* Gives an event to the top screen's `event`, and says whether that used it. */
bool model_offer(Model *model, const Event *event);

/* ---- The AI ---- */

/* Drops the AI's turn, if one is in progress. */
void model_cancel_ai(Model *model);
/* After a step back or forth: two AIs wait, and the outlook no longer holds. */
void model_hold_ai(Model *model);

#endif
