/* The puzzles that come with the library. */
#include <stdlib.h>

#include "base/array.h"
#include "ngomoku.h"

enum { PUZZLE_SIZE = 15 };

typedef struct ListedPuzzle {
    ngm_rule rule;
    uint8_t grade, wins_in;
    const char *moves;
} ListedPuzzle;

static const ListedPuzzle puzzles[] = {
#include "coach/puzzles.inc"
};

static const ListedPuzzle defences[] = {
#include "coach/defences.inc"
};

static const ListedPuzzle *puzzle_at(const ListedPuzzle *list, int count, int index)
{
    return index >= 0 && index < count ? &list[index] : NULL;
}

static int figure_of(const ListedPuzzle *puzzle, ngm_puzzle_figure figure)
{
    if (!puzzle || (unsigned)figure > NGM_PUZZLE_WINS_IN)
        return -1;
    if (figure == NGM_PUZZLE_RULE)
        return (int)puzzle->rule;
    return figure == NGM_PUZZLE_GRADE ? puzzle->grade : puzzle->wins_in;
}

static ngm_status game_of(const ListedPuzzle *puzzle, ngm_game **game)
{
    ngm_status status = puzzle ? ngm_game_new(puzzle->rule, PUZZLE_SIZE, game) : NGM_BAD_ARGUMENT;
    if (status != NGM_OK)
        return status;
    char *end;
    for (const char *move = puzzle->moves; *move; move = end)
        ngm_game_play(*game, (ngm_point){*move - 'a', (int)strtol(move + 1, &end, 10) - 1});
    return NGM_OK;
}

int ngm_puzzle_count(void)
{
    return COUNT(puzzles);
}

int ngm_puzzle_get(int puzzle, ngm_puzzle_figure figure)
{
    return figure_of(puzzle_at(puzzles, COUNT(puzzles), puzzle), figure);
}

ngm_status ngm_puzzle_game(int puzzle, ngm_game **game)
{
    return game_of(puzzle_at(puzzles, COUNT(puzzles), puzzle), game);
}

int ngm_defence_get(int puzzle, ngm_puzzle_figure figure)
{
    return figure_of(puzzle_at(defences, COUNT(defences), puzzle), figure);
}

ngm_status ngm_defence_game(int puzzle, ngm_game **game)
{
    return game_of(puzzle_at(defences, COUNT(defences), puzzle), game);
}
