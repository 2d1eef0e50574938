/* One connection to the club: the game's own app, with the database behind it in place of the link
 * and the player's files. The files of this folder all work on this one structure. */
#ifndef CLUB_VISIT_VISIT_H
#define CLUB_VISIT_VISIT_H

#include "app/session/app.h"
#include "club/data/players.h"
#include "club/data/presence.h"

enum { ADDRESS_SIZE = 64, WATCHED_OFFERS = 16 };

/* Who has connected, as OpenSSH tells it. */
typedef struct Visitor {
    char key[KEY_TEXT_SIZE], address[ADDRESS_SIZE];
    Player player; /* nobody, until a newcomer has a name */
} Visitor;

/* The game on the screen, unless the player has it to themselves: see table.c. */
typedef struct Table {
    Game game; /* as last read, without its match; its id is 0 while there is none */
    unsigned match_id;
    int seat;           /* -1 for a watcher */
    int away;           /* the seat of another player who is not at the board, or -1 */
    int64_t claim_time; /* while the opponent is away; otherwise 0 */
    int64_t last_chat;
} Table;

/* The row that keeps one of the model's matches: see keeping.c. */
typedef struct KeptMatch {
    unsigned match_id;
    int64_t game, revision, notes_revision;
} KeptMatch;

typedef struct Keeping {
    KeptMatch present, previous;
    unsigned revision, record_edits, menu_choices; /* the model's, as last stored */
    Options settings;                              /* likewise */
    int64_t retry_time;                            /* after a failure; otherwise 0 */
} Keeping;

/* What concerns the player beyond the screen that they are on: see news.c. */
typedef struct News {
    int64_t offers[WATCHED_OFFERS]; /* their own, as last seen */
    int offer_count;
    bool has_offered; /* through this connection */
    int64_t last_challenge;
    int64_t deadline; /* the first of their games', or 0 */
    bool plays_rated; /* a live game */
    int watchers;     /* of the game on the screen */
    int64_t engine_charged_ms, engine_barred_until;
    char bar[MESSAGE_SIZE];
} News;

typedef struct Visit {
    App app; /* first, so that the model leads back to the visit */
    Options options;
    Club *club;
    Visitor *visitor;
    int64_t place;
    Neighbours neighbours;
    unsigned changes; /* grows whenever the database may have changed */
    unsigned changes_seen;
    int64_t answer_time; /* on the steady clock, while the bell has rung and waits; otherwise 0 */
    bool has_entered;    /* the player's settings are loaded */
    int64_t to_block;    /* the player whom a question is about */
    Table table;
    Keeping keeping;
    News news;
    const char *farewell; /* printed once the terminal is restored */
} Visit;

static inline Visit *visit_of(const Model *model)
{
    return (Visit *)((const char *)model - offsetof(Visit, app.model));
}

static inline int64_t visit_player(const Visit *visit)
{
    return visit->visitor->player.id;
}

/* Of two dates, either of which may be 0 for none. */
static inline int64_t sooner_date(int64_t one, int64_t other)
{
    return one && (!other || one < other) ? one : other;
}

/* Takes the answer of a transaction that the visitor asked for, and shows its refusal. */
static inline bool visit_did(Visit *visit, bool done)
{
    visit->changes++;
    if (!done)
        model_warn(&visit->app.model, "%s", visit->club->reason);
    return done;
}

/* ---- keeping.c ---- */

/* Gives the model the player's facts and settings. */
void keeping_open(Visit *visit);
/* Stores what has changed. After a failure it says so, and tries again at `retry_time`. */
void keeping_settle(Visit *visit);
/* The model has just adopted this game's match, which now gets the player's notes on it. */
void keeping_follow(Visit *visit, const Game *game);
/* Starts a game against the AI, as the new-game menu last had it. */
void keeping_new_game(Visit *visit);
/* Deletes a game that the player had to themselves. Fit for an ItemAction. */
void keeping_delete(Model *model, int64_t game);

/* Within a transaction: the player's notes on a game, as its match's record. Returns their
 * revision, which is 0 if there are none. */
int64_t notes_load(Club *club, int64_t player, int64_t game, Match *match);

/* ---- table.c ---- */

/* Closes all other screens and shows a game of any kind. Fit for an ItemAction. */
void table_open(Model *model, int64_t game);
/* Reads the game again, if there is one. */
void table_refresh(Visit *visit);
/* After every event. It lets go of the game once the model has another match. */
void table_settle(Visit *visit);
/* The date at which the game changes by itself, or 0. */
int64_t table_deadline(const Visit *visit);

bool table_may_call_off(const Model *model);
bool table_may_claim(const Model *model);
/* Does whichever of those is possible. */
void table_end_game(Model *model);
/* The other player, or 0 for a watcher and with no game. */
int64_t table_opponent(const Visit *visit);

/* "2 days left", "5 hours left". */
const char *describe_time_left(int64_t deadline, char text[PHRASE_SIZE]);

/* ---- news.c ---- */

/* Whenever the database may have changed. */
void news_refresh(Visit *visit);
/* After every event: charges the engine's time, and bars it or lets it work. */
void news_settle(Visit *visit);
/* The date at which to look again, or 0. */
int64_t news_deadline(const Visit *visit);

/* ---- offer_form.c ---- */

/* To the player of this name, or with "" to anyone. */
void offer_form_open(Model *model, const char *name);
/* Makes an offer at once, from such words as "renju soosorv 3d unrated to Ann". */
void offer_from_words(Model *model, const char *words);

/* ---- people.c ---- */

void ladder_open(Model *model);
/* Fit for an ItemAction. */
void player_page_open(Model *model, int64_t player);
void player_page_open_named(Model *model, const char *name);
/* Asks for the name first. */
void player_page_find(Model *model);
/* Asks, and then blocks the player. */
void player_ask_to_block(Model *model, int64_t player);

/* ---- account.c ---- */

/* Asks for a name, or for a code from another key. Call it after every event until the visitor is a
 * player: no other screen is open to them. */
void welcome_keep_open(Model *model);
void account_open(Model *model);

/* ---- lobby.c ---- */

/* Leaves the game and closes every other screen. */
void lobby_open(Model *model);
/* Also below other screens. */
bool lobby_is_open(const Model *model);
/* Plays the AI at this level, or with "" at the lobby's. */
void lobby_play_ai(Model *model, const char *level);

/* ---- plain_words.c ---- */

/* Returns false for a line that is the game's to read. */
bool plain_words_take(Model *model, const char *line);

/* ---- serve.c ---- */

/* Returns the exit status. Without a terminal that has a full screen, it is plain in any case. */
int serve_visitor(Club *club, Visitor *visitor, bool plain);

#endif
