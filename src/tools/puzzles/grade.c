#include "tools/puzzles/grade.h"

#include <stdio.h>

#include "base/position_key.h"
#include "rules/game.h"

enum { PROOF_NODES = 40000, HINT_NODES = 200000, LONGEST_PUZZLE = 14 };

Proof puzzle_best_win(Analyst *analyst, const ngm_game *game)
{
    SolverLimits limits = {.nodes = HINT_NODES, .moves = LONGEST_PUZZLE, .shortest = true};
    return analyst_attack(analyst, game, limits);
}

Proof puzzle_prove(Analyst *analyst, const ngm_game *game)
{
    Proof proof = puzzle_best_win(analyst, game);
    return proof.is_shortest ? proof : (Proof){.verdict = NGM_UNKNOWN};
}

static bool has_threat(const ngm_game *game, ngm_stone side, int threats)
{
    uint8_t map[NGM_MAX_POINTS];
    ngm_game_threats(game, side, map);
    for (int i = 0; i < NGM_MAX_POINTS; i++)
        if (map[i] & threats)
            return true;
    return false;
}

/* Fours with which the loser only puts off the end make a win look longer than it is. */
static int count_delays(ngm_game *game, const SearchLine *line)
{
    ngm_stone loser = other_side(ngm_game_turn(game));
    int delays = 0;
    for (int i = 0; i < line->length; i++) {
        ngm_game_play(game, line->points[i]);
        delays += i % 2 && has_threat(game, loser, NGM_IN_FOUR);
    }
    for (int i = 0; i < line->length; i++)
        ngm_game_undo(game);
    return delays;
}

typedef struct Tries {
    int winning, failing;
} Tries;

/* The fours and threes that a player would think of first. */
static Tries count_tries(Analyst *analyst, ngm_game *game)
{
    SolverLimits limits = {.nodes = PROOF_NODES / 20, .any_length = true, .remember = true};
    ngm_stone side = ngm_game_turn(game);
    int size = ngm_game_size(game);
    Tries tries = {0};
    for (int i = 0; i < size * size; i++) {
        ngm_point point = {i % size, i / size};
        if (ngm_game_play(game, point) != NGM_OK)
            continue;
        uint8_t map[NGM_MAX_POINTS];
        ngm_game_threats(game, side, map);
        ngm_game_undo(game);
        if (!map[i])
            continue;
        bool wins = analyst_try(analyst, game, point, limits).verdict == NGM_PROVED_WIN;
        tries.winning += wins;
        tries.failing += !wins;
    }
    return tries;
}

/* Length counts most. A win is harder if it needs threes, and if few of the tries work. */
int puzzle_grade(Analyst *analyst, ngm_game *game, const Proof *proof)
{
    static const int by_length[LONGEST_PUZZLE + 1] = {0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 9, 9, 9, 9};
    int grade = by_length[proof->moves];
    if (proof->moves <= 2)
        return grade;
    bool starts_with_a_block = has_threat(game, other_side(ngm_game_turn(game)), NGM_IN_FOUR);
    if (starts_with_a_block || count_delays(game, &proof->line) > proof->moves / 5)
        return 0;
    Tries tries = count_tries(analyst, game);
    if (tries.winning > 3 && tries.winning > tries.failing)
        return 0;
    SolverLimits fours = {.nodes = PROOF_NODES, .width = BY_FOURS};
    grade += analyst_attack(analyst, game, fours).verdict != NGM_PROVED_WIN && proof->moves > 3;
    grade += tries.failing >= 8 * tries.winning;
    return grade < NGM_MAX_GRADE ? grade : NGM_MAX_GRADE;
}

static uint64_t fingerprint_under(const ngm_game *game, int symmetry)
{
    int moves = ngm_game_move_count(game);
    ngm_point corner = {NGM_MAX_SIZE, NGM_MAX_SIZE};
    for (int i = 0; i < moves; i++) {
        ngm_point point = symmetry_apply(symmetry, 0, ngm_game_move(game, i));
        corner.x = point.x < corner.x ? point.x : corner.x;
        corner.y = point.y < corner.y ? point.y : corner.y;
    }
    uint64_t sum = 0;
    for (int i = 0; i < moves; i++) {
        ngm_point point = symmetry_apply(symmetry, 0, ngm_game_move(game, i));
        int cell = board_cell((ngm_point){point.x - corner.x, point.y - corner.y});
        sum += random_mix((uint64_t)i % 2, (uint64_t)cell);
    }
    return sum;
}

uint64_t puzzle_fingerprint(const ngm_game *game)
{
    uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        uint64_t fingerprint = fingerprint_under(game, symmetry);
        least = fingerprint < least ? fingerprint : least;
    }
    return least;
}

bool puzzle_is_new(KnownPuzzles *known, const ngm_game *game)
{
    uint64_t fingerprint = puzzle_fingerprint(game);
    for (int i = 0; i < known->count; i++)
        if (known->fingerprints[i] == fingerprint)
            return false;
    if (known->count == MOST_PUZZLES)
        return false;
    known->fingerprints[known->count++] = fingerprint;
    return true;
}

void puzzle_print(const ngm_game *game, int grade, int moves)
{
    printf("{%s, %d, %d, \"", ngm_game_rule(game) == NGM_RENJU ? "NGM_RENJU" : "NGM_FREESTYLE",
           grade, moves);
    for (int i = 0; i < ngm_game_move_count(game); i++)
        fputs(ngm_point_name(ngm_game_move(game, i), (char[NGM_POINT_NAME_SIZE]){0}), stdout);
    puts("\"},");
}
