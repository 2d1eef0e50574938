/* Games between two players. A game is a row and belongs to no process: each request reads it, puts
 * it to the referee and writes it back in one transaction, which also counts its result. A deadline
 * is a time in the row, and whoever looks next settles it. */
#ifndef CLUB_DATA_GAMES_H
#define CLUB_DATA_GAMES_H

#include "club/data/ratings.h"
#include "game/referee.h"

enum { MOST_DAYS = 14, BOTH_SEATS = 3 };

typedef struct Player {
    int64_t id; /* 0 for nobody */
    char name[NAME_SIZE];
    bool banned;
} Player;

/* For SQL whose first parameter is a player. Spelt out like this, it uses both seats' indexes. */
#define GAMES_OF_PLAYER(state)                                                                     \
    "WHERE (first = ?1 AND state = '" state "') OR (second = ?1 AND state = '" state "')"

typedef enum GameState { GAME_OFFER, GAME_PLAYING, GAME_SOLO, GAME_OVER } GameState;

typedef struct Game {
    int64_t id;
    GameState state; /* as stored: the match may have run out of time since */
    int64_t players[2];
    int days; /* for each move of a slow game; 0 in a live one */
    bool rated;
    int64_t began, changed;
    int64_t deadline; /* for whoever must act, or 0 */
    int64_t left[2];  /* when each player last left the game */
    int64_t revision; /* grows when the position changes */
    int acted;        /* a bit for each seat that has had a turn */
    int helped;       /* a bit for each seat that may have the engine's help in this position */
    int64_t rematch;  /* the game that followed, or 0 */
    Referee referee;
    Match match; /* with the players' names, and the clocks as they stand now */
} Game;

/* ---- Within a transaction ---- */

/* The name of a removed account is empty. */
Player player_with_id(Club *club, int64_t id);
/* Close the match whether or not it succeeds. */
bool game_load(Club *club, int64_t id, Game *game);
/* Adds a row, which has no state until it is saved. */
void game_add(Club *club, Game *game);
/* Writes the game, counts its result if it has just ended, and wakes those concerned. */
void game_save(Club *club, Game *game);
/* Refuses a player who has left the club, or who may have no more games. */
void game_check_player(Club *club, int64_t id);
/* Makes an offer or a new row a game in progress. */
void game_start(Club *club, Game *game);
/* Resigns a player's games, or calls off those in which one side has not moved. */
void games_give_up(Club *club, int64_t player);
/* Whether either of them has blocked the other. */
bool players_are_apart(Club *club, int64_t one, int64_t other);
bool game_has_player_here(Club *club, const Game *game, int seat);

/* The seat of a player, or -1. */
int game_seat(const Game *game, int64_t player);
/* When the other player may claim the game if this seat stays away; 0 if never. */
int64_t game_claim_time(const Club *club, const Game *game, int seat);

/* ---- Each of these is a transaction ---- */

/* `revision` is the last that the player has seen. The referee's word for them is in `notice`. */
bool game_request(Club *club, int64_t id, int64_t player, int64_t revision, Request request,
                  Notice *notice);
bool game_answer(Club *club, int64_t id, int64_t player, int question, bool yes);
/* Calls it off, with no result, while one side has not moved. Later, wins a live game from which
 * the other player has been away for too long. */
bool game_cut_short(Club *club, int64_t id, int64_t player);
bool game_say(Club *club, int64_t id, int64_t player, const char *text);
/* Ends the games whose time has run out, and drops old offers. */
void games_settle(Club *club);

/* ---- offers.c ---- */

typedef struct Offer {
    Setup setup;
    int days; /* for each move; with 0 the game is live, and has the setup's clock */
    bool rated;
    bool maker_is_second; /* the other player begins */
    int64_t to;           /* a player, or 0 for anyone */
} Offer;

Offer offer_default(void);

/* Each is a transaction. */

/* Returns the game's id, or 0. A balanced opening takes the engine a moment. */
int64_t offer_make(Club *club, int64_t maker, const Offer *offer);
bool offer_accept(Club *club, int64_t id, int64_t player);
/* Its maker withdraws it, or the player who was asked declines. */
bool offer_drop(Club *club, int64_t id, int64_t player);

/* ---- listing.c: lists that are read from the rows' columns, without opening a record ---- */

enum { DATE_TEXT_SIZE = 32 };

typedef enum ListKind {
    LIST_IN_PROGRESS, /* the player's, with those at their turn first */
    LIST_SOLOS,       /* the player's unfinished games against the AI, the latest first */
    LIST_OFFERS,      /* those made to the player, their own, and then those to anyone */
    LIST_TO_WATCH,    /* other people's games, the live ones first */
    LIST_AI_TO_WATCH, /* other people's games against the AI, while they are at the board */
    LIST_FINISHED     /* the player's, the latest first */
} ListKind;

/* Its text lasts until the next row. */
typedef struct Listed {
    int64_t id, players[2], turn, changed, deadline;
    const char *names[2];
    char ratings[2][RATING_TEXT_SIZE];
    const char *rule, *opening, *clock, *level; /* the last two may be empty */
    int size, days, moves;
    bool rated;
    double score;                       /* the first player's; negative with no result */
    double rating_before, rating_after; /* the listed player's, if the game was counted; or 0 */
} Listed;

/* "2027-01-02", or with the time "2027-01-02T15:04:05Z". A time of 0 is "-". */
const char *date_text(int64_t time, bool with_time, char text[DATE_TEXT_SIZE]);

/* Within a transaction. Read the list to its end. With -1 for `most` it has all the rows. */
Query *listing_open(Club *club, ListKind kind, int64_t player, int skipped, int most);
bool listing_next(Club *club, Query *row, Listed *game);

#endif
