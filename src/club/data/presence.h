/* Who is here, and where. A visit that is killed cannot say that it has gone, so the visits stand
 * in a line, in the order of their arrival, and each sleeps on the bells of its two neighbours.
 * Whoever is killed is then struck off at once by a neighbour, or else by the next to arrive. */
#ifndef CLUB_DATA_PRESENCE_H
#define CLUB_DATA_PRESENCE_H

#include "club/data/club.h"

/* Where a visit is. Any higher number is a game's. */
enum { PLACE_ELSEWHERE = -1, PLACE_LOBBY = 0 };

/* Descriptors from bell_reach, or -1 where there is nobody. */
typedef struct Neighbours {
    int64_t visits[2];
    int bells[2];
} Neighbours;

/* `player` is 0 for a newcomer. It fails when the club or the player has too many connections. */
bool presence_arrive(Club *club, int64_t player, const char *address);
/* A newcomer has become this player, whose limit on connections now holds. */
bool presence_identify(Club *club, int64_t player);
bool presence_move(Club *club, int64_t place);
void presence_leave(Club *club);

/* Silences the own bell, finds the nearest living visit on each side, and strikes off the dead ones
 * between. Call it after arriving, and whenever the bell rings or a neighbour's descriptor is
 * ready. Look at the database only afterwards, or a ring could be missed. */
void presence_find_neighbours(Club *club, Neighbours *neighbours);

/* Within a transaction: wakes all the visits of a player. */
void presence_wake_player(Club *club, int64_t player);
/* Wakes those in the lobby if this process has changed what it shows. They may be hundreds, so a
 * visitor does it only after painting. */
void presence_tell_lobby(Club *club);

#endif
