#ifndef BASE_POINTS_H
#define BASE_POINTS_H

#include "ngomoku.h"

static inline bool same_point(ngm_point one, ngm_point other)
{
    return one.x == other.x && one.y == other.y;
}

static inline ngm_stone other_side(ngm_stone side)
{
    return side == NGM_BLACK ? NGM_WHITE : NGM_BLACK;
}

/* NGM_EMPTY for a draw, and while the game goes on. */
static inline ngm_stone outcome_winner(ngm_outcome outcome)
{
    if (outcome == NGM_PLAYING || outcome == NGM_DRAW)
        return NGM_EMPTY;
    return outcome == NGM_BLACK_WINS ? NGM_BLACK : NGM_WHITE;
}

static inline ngm_outcome outcome_won_by(ngm_stone side)
{
    return side == NGM_BLACK ? NGM_BLACK_WINS : NGM_WHITE_WINS;
}

static inline bool is_pass(ngm_point point)
{
    return point.x == -1 && point.y == -1;
}

static inline bool is_foul(ngm_status status)
{
    return status == NGM_OVERLINE || status == NGM_DOUBLE_FOUR || status == NGM_DOUBLE_THREE;
}

/* Whether the moves of `start` are the first moves of `game`. */
static inline bool game_follows(const ngm_game *game, const ngm_game *start)
{
    for (int i = 0; i < ngm_game_move_count(start); i++)
        if (!same_point(ngm_game_move(game, i), ngm_game_move(start, i)))
            return false;
    return ngm_game_move_count(game) >= ngm_game_move_count(start);
}

#endif
