/* The one path by which the model's match changes, whether by a key, a file, the clock, the AI or
 * another terminal. Each change cancels the engine's job and makes the revision grow. */
#ifndef TUI_MODEL_REQUEST_H
#define TUI_MODEL_REQUEST_H

#include "game/match.h"
#include "game/referee.h"

typedef struct Model Model;

/* Stands between the keys and the match while another terminal shares it, through the link or the
 * club. In a local game it is all NULL. */
typedef struct Gate {
    void *context;
    /* Returns true if it takes the request over. */
    bool (*take)(void *context, Model *model, const Request *request);
    void (*answer)(void *context, Model *model, int question, bool yes);
    void (*say)(void *context, Model *model, const char *text);
} Gate;

/* What the player at this terminal asks for: fills in the seat, then goes by the gate. */
void request_make(Model *model, Request request);
/* The same for a key whose binding has a RequestKind for its argument. */
void request_of_key(Model *model);
/* Whether the key being handled may bring the engine's help, such as a hint. Against another
 * terminal it asks first and returns false; a yes holds for this position and repeats the key. */
bool request_help(Model *model);
/* Referees a request and carries it out. A refusal changes nothing and leaves a message. */
bool request_apply(Model *model, const Request *request);
/* The same for a player at another terminal: a refusal is returned, and not shown. */
Notice request_try(Model *model, const Request *request);
/* Shows what the referee has to tell this terminal's player. */
void request_tell(Model *model, const Notice *notice);

/* ---- A whole match at a time; the present one is kept for undo ---- */

/* Takes over an open match. */
void request_adopt(Model *model, Match *match);
/* Starts from `position`, or from an empty board. The score goes on if the opponents are the same.
 */
bool request_new_game(Model *model, const Setup *setup, const ngm_game *position);
/* Makes the present game the first of its score. */
void request_fresh_score(Model *model);
/* Takes over the record if it succeeds. */
bool request_pasted_game(Model *model, ngm_record *record);
/* Takes over the host's latest copy of the present match. */
void request_follow(Model *model, Match *match, bool moved_on);

/* ---- What no player asks for in a turn ---- */

/* In mid-game: see score_reseat. */
void request_players(Model *model, const Setup *setup);
/* Ends a game whose other player has gone, with no result. It is a local one from then on. */
void request_abandon(Model *model);
/* For a local game whose file did not tell its rule. */
void request_next_rule(Model *model);
/* Tells the rule that has just been changed to, or that there was none. */
void request_tell_rule(Model *model, ngm_rule rule, bool is_changed);
void request_level(Model *model, int level);
/* The engine has shown the player something. It cancels no job. */
void request_note_hint(Model *model);
/* The match's record with its main line brought up to date, for adding comments and variations that
 * are then kept and saved with the game. NULL with no memory. */
ngm_record *request_record_to_edit(Model *model);
void request_deal(Model *model, const Line *opening);
/* Runs the clock of whoever must act. */
void request_spend(Model *model, int64_t elapsed_ms);

#endif
