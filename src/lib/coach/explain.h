#ifndef COACH_EXPLAIN_H
#define COACH_EXPLAIN_H

#include "ngomoku.h"

/* "Black" or "White"; "X" or "O" in tic-tac-toe. */
const char *explain_side(ngm_rule rule, ngm_stone side);

#endif
