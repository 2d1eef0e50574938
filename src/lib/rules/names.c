/* The words for statuses, rules and points. The game translates those that a player can meet. */
#include <stdio.h>
#include <strings.h>

#include "base/language.h"
#include "base/points.h"

const char *ngm_status_text(ngm_status status)
{
    static const char *const texts[] = {
        [NGM_OK] = "done",
        [NGM_NO_MEMORY] = MESSAGE("out of memory"),
        [NGM_BAD_ARGUMENT] = "bad argument",
        [NGM_BAD_SIZE] = MESSAGE("bad board size"),
        [NGM_BAD_POINT] = MESSAGE("not a point"),
        [NGM_OFF_BOARD] = MESSAGE("off the board"),
        [NGM_TAKEN] = MESSAGE("taken"),
        [NGM_GAME_OVER] = MESSAGE("the game is over"),
        [NGM_OVERLINE] = MESSAGE("overline"),
        [NGM_DOUBLE_FOUR] = MESSAGE("double four"),
        [NGM_DOUBLE_THREE] = MESSAGE("double three"),
        [NGM_NOTHING_TO_UNDO] = "nothing to undo",
        [NGM_NOTHING_TO_REDO] = "nothing to redo",
        [NGM_BUSY] = "the engine is busy",
        [NGM_BAD_RECORD] = MESSAGE("bad game record"),
        [NGM_TOO_LARGE] = MESSAGE("too large"),
        [NGM_NOT_NOW] = MESSAGE("not allowed now"),
        [NGM_OUTSIDE_SQUARE] = MESSAGE("outside the square"),
        [NGM_SYMMETRIC] = MESSAGE("the same as another offer by symmetry"),
        [NGM_NOT_OFFERED] = MESSAGE("not on offer"),
    };
    return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}

const char *ngm_version(void)
{
    return NGM_VERSION;
}

const char *ngm_rule_name(ngm_rule rule)
{
    static const char *const names[] = {
        [NGM_FREESTYLE] = MESSAGE("freestyle"), [NGM_STANDARD] = MESSAGE("standard"),
        [NGM_RENJU] = MESSAGE("renju"),         [NGM_CARO] = MESSAGE("caro"),
        [NGM_TICTACTOE] = MESSAGE("tictactoe"), [NGM_CARO_LONG] = MESSAGE("caro-long"),
    };
    return (size_t)rule < sizeof names / sizeof *names ? names[rule] : NULL;
}

enum { LETTERS = 26, MOST_ROWS = 999 };

char *ngm_point_name(ngm_point point, char name[NGM_POINT_NAME_SIZE])
{
    if (point.x >= 0 && point.x < LETTERS && point.y >= -1 && point.y < MOST_ROWS)
        snprintf(name, NGM_POINT_NAME_SIZE, "%c%hu", 'a' + point.x, (unsigned short)(point.y + 1));
    else
        snprintf(name, NGM_POINT_NAME_SIZE, "%s", is_pass(point) ? "pass" : "?");
    return name;
}

/* The locale must not change what a point is. */
static int lower_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

ngm_status ngm_point_parse(const char *text, ngm_point *point)
{
    if (!text || !point)
        return NGM_BAD_ARGUMENT;
    if (strcasecmp(text, "pass") == 0) {
        *point = (ngm_point){-1, -1};
        return NGM_OK;
    }
    int column = lower_case(text[0]) - 'a', row = 0;
    if (column < 0 || column >= LETTERS || !text[1])
        return NGM_BAD_POINT;
    for (text++; *text >= '0' && *text <= '9' && row <= MOST_ROWS; text++)
        row = row * 10 + (*text - '0');
    if (*text || row > MOST_ROWS)
        return NGM_BAD_POINT;
    *point = (ngm_point){column, row - 1};
    return NGM_OK;
}
