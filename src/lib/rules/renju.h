/* The moves that renju forbids to Black. */
#ifndef RULES_RENJU_H
#define RULES_RENJU_H

#include "rules/board.h"

/* Why Black may not play an empty cell, or NGM_OK. */
ngm_status renju_foul(const Board *board, int cell);

#endif
