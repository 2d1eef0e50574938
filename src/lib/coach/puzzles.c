/* The puzzles that come with the library. */
#include <stdlib.h>

#include "ngomoku.h"

enum { PUZZLE_SIZE = 15 };

typedef struct Puzzle {
    ngm_rule rule;
    uint8_t grade, wins_in;
    const char *moves;
} Puzzle;

static const Puzzle puzzles[] = {
#include "coach/puzzles.inc"
};

int ngm_puzzle_count(void)
{
    return (int)(sizeof puzzles / sizeof *puzzles);
}

static const Puzzle *puzzle_at(int index)
{
    return index >= 0 && index < ngm_puzzle_count() ? &puzzles[index] : NULL;
}

int ngm_puzzle_get(int puzzle, ngm_puzzle_figure figure)
{
    const Puzzle *found = puzzle_at(puzzle);
    if (!found)
        return -1;
    switch (figure) {
    case NGM_PUZZLE_RULE:
        return (int)found->rule;
    case NGM_PUZZLE_GRADE:
        return found->grade;
    case NGM_PUZZLE_WINS_IN:
        return found->wins_in;
    }
    return -1;
}

ngm_status ngm_puzzle_game(int puzzle, ngm_game **game)
{
    const Puzzle *found = puzzle_at(puzzle);
    ngm_status status = found ? ngm_game_new(found->rule, PUZZLE_SIZE, game) : NGM_BAD_ARGUMENT;
    if (status != NGM_OK)
        return status;
    char *end;
    for (const char *move = found->moves; *move; move = end)
        ngm_game_play(*game, (ngm_point){*move - 'a', (int)strtol(move + 1, &end, 10) - 1});
    return NGM_OK;
}
