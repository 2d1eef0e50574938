/* Decides when the game calls back a player who may be in another window: whenever the friend
 * moves, comes, goes, asks or speaks, and when a long wait ends. It only watches the model. */
#ifndef APP_SESSION_ATTENTION_H
#define APP_SESSION_ATTENTION_H

#include "tui/model/model.h"
#include "tui/screens/chat.h"

enum { LONG_WAIT_MS = 2000 };

/* What is compared from one look at the model to the next. */
typedef struct Observation {
    unsigned match_id, chat_lines;
    int steps; /* moves and opening choices */
    int actor;
    int64_t touched;
    bool over, paused, thinking, friend_here, friend_gone, asked, awaits_answer;
} Observation;

/* Starts as {0}. */
typedef struct Attention {
    Observation last;
    int64_t thinking_since;
    char call[CHAT_TEXT_SIZE]; /* the latest news, until the player's next key */
    bool rings;                /* whoever sounds the bell clears it */
    bool has_called;
} Attention;

/* After every event and every wait. */
void attention_follow(Attention *attention, const Model *model);
/* For news that the model does not show. */
void attention_call(Attention *attention, const Model *model, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* The window's title, or NULL while there has been no reason to change it. */
const char *attention_title(const Attention *attention, char title[MESSAGE_SIZE]);

#endif
