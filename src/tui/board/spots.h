/* What is to be seen on each point of a board, however that is then drawn. */
#ifndef TUI_BOARD_SPOTS_H
#define TUI_BOARD_SPOTS_H

#include "tui/board/layout.h"

enum { MARK_TEXT_SIZE = 8 };

typedef enum Sign {
    SIGN_NONE,
    SIGN_BLOCKED,
    SIGN_FORBIDDEN,
    SIGN_HINT,
    SIGN_THREAT,
    SIGN_TRIANGLE,
    SIGN_CIRCLE,
    SIGN_SQUARE,
    SIGN_CROSS,
    SIGN_COUNT
} Sign;

typedef struct Spot {
    ngm_stone stone; /* empty, black or white */
    bool ghost;      /* the stone is only proposed */
    bool in_zone, last, cursor;
    Paper light; /* PAPER_BOARD, or that of a hint, a threat, the win or a heat */
    Sign sign;
    char label[MARK_TEXT_SIZE]; /* shows in place of the sign */
    int rank;                   /* of two labels with room for one, the higher shows */
} Spot;

typedef struct Spots {
    ngm_rule rule;
    ngm_point cursor; /* negative for none */
    Spot at[NGM_MAX_SIZE][NGM_MAX_SIZE];
} Spots;

/* The two ways to draw them. The second needs a layout with pixels. */
void text_board_draw(const Frame *frame, const Layout *layout, const Spots *spots);
void pixel_board_draw(const Frame *frame, const Layout *layout, const Spots *spots);

static inline Paper paper_of(ngm_stone side)
{
    return side == NGM_BLACK ? PAPER_BLACK : PAPER_WHITE;
}

static inline bool is_lit(const Spot *spot)
{
    return spot->light != PAPER_BOARD && spot->light < PAPER_HEAT;
}

static inline bool is_star_point(ngm_point point, int size)
{
    int near = size >= 12 ? 3 : 2;
    int far = size - 1 - near;
    bool centre_x = size % 2 && point.x == size / 2;
    bool centre_y = size % 2 && point.y == size / 2;
    bool side_x = size >= 9 && (point.x == near || point.x == far);
    bool side_y = size >= 9 && (point.y == near || point.y == far);
    if (size >= 19)
        return (centre_x || side_x) && (centre_y || side_y);
    return size >= NGM_MIN_SIZE && ((centre_x && centre_y) || (side_x && side_y));
}

#endif
