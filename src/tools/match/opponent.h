/* Another program that plays one game through the Gomocup protocol. */
#ifndef MATCH_OPPONENT_H
#define MATCH_OPPONENT_H

#include <sys/types.h>

#include "ngomoku.h"

typedef struct Opponent {
    pid_t process;
    int socket; /* its standard input and output */
    int move_ms;
    int64_t left_us; /* on its clock; below 0 once that has run out */
    bool has_board;  /* so it needs only the last move */
} Opponent;

/* Runs it in its own folder, where brains keep their files. Exits if it does not accept the board.
 */
void opponent_start(Opponent *opponent, const char *path, const ngm_game *game, int move_ms,
                    int clock_ms);
/* False if it has ended, is seconds late or has no time left. The point may be any at all. */
bool opponent_move(Opponent *opponent, const ngm_game *game, ngm_point *point);
void opponent_end(Opponent *opponent);

#endif
