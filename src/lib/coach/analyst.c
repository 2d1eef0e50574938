#include "coach/analyst.h"

#include <stdlib.h>

#include "engine/levels.h"

struct Analyst {
    Solver *solver; /* none for tic-tac-toe */
    Patterns patterns;
    Position position;
};

Analyst *analyst_new(ngm_rule rule, size_t table_bytes)
{
    Analyst *analyst = malloc(sizeof *analyst);
    if (!analyst)
        return NULL;
    analyst->solver = NULL;
    if (rule == NGM_TICTACTOE)
        return analyst;
    patterns_build(&analyst->patterns, rule);
    analyst->solver = solver_new(table_bytes);
    if (analyst->solver)
        return analyst;
    free(analyst);
    return NULL;
}

void analyst_free(Analyst *analyst)
{
    if (analyst)
        solver_free(analyst->solver);
    free(analyst);
}

/* Level 10 plays tic-tac-toe perfectly, so a game against itself is a proof. */
static Proof prove_tictactoe(const ngm_game *game, bool attacks)
{
    ngm_game *rest;
    if (ngm_game_copy(game, &rest) != NGM_OK)
        return (Proof){.verdict = NGM_UNKNOWN};
    SearchLine line = {.chance = attacks ? 1000 : 0};
    for (; ngm_game_outcome(rest) == NGM_PLAYING; line.length++) {
        line.points[line.length] = tictactoe_move(rest, NGM_LEVEL_MAX, 0);
        ngm_game_play(rest, line.points[line.length]);
    }
    bool wins = ngm_game_outcome(rest) != NGM_DRAW && line.length % 2 == attacks;
    ngm_game_free(rest);
    if (!wins)
        return (Proof){.verdict = NGM_NO_WIN};
    line.win_in = attacks ? line.length : -line.length;
    return (Proof){NGM_PROVED_WIN, (line.length + 1) / 2, .is_shortest = true, .line = line};
}

Proof analyst_attack(Analyst *analyst, const ngm_game *game, SolverLimits limits)
{
    if (!analyst->solver)
        return prove_tictactoe(game, true);
    position_set(&analyst->position, &analyst->patterns, game);
    return solver_attack(analyst->solver, &analyst->position, &limits);
}

Proof analyst_defend(Analyst *analyst, const ngm_game *game, SolverLimits limits)
{
    if (!analyst->solver)
        return prove_tictactoe(game, false);
    position_set(&analyst->position, &analyst->patterns, game);
    return solver_defend(analyst->solver, &analyst->position, &limits);
}

Proof analyst_try(Analyst *analyst, ngm_game *game, ngm_point move, SolverLimits limits)
{
    if (ngm_game_play(game, move) != NGM_OK)
        return (Proof){.verdict = NGM_UNKNOWN};
    ngm_outcome outcome = ngm_game_outcome(game);
    Proof proof = {.verdict = outcome == NGM_DRAW ? NGM_NO_WIN : NGM_PROVED_WIN};
    if (outcome == NGM_PLAYING)
        proof = analyst_defend(analyst, game, limits);
    ngm_game_undo(game);
    if (proof.verdict != NGM_PROVED_WIN)
        return (Proof){.verdict = proof.verdict, .nodes = proof.nodes};
    proof.line = line_after(move, proof.line);
    proof.line.chance = 1000;
    proof.line.win_in = 2 * ++proof.moves - 1;
    return proof;
}

Proof analyst_attack_after(Analyst *analyst, ngm_game *game, ngm_point move, SolverLimits limits)
{
    if (ngm_game_play(game, move) != NGM_OK)
        return (Proof){.verdict = NGM_PROVED_WIN};
    Proof proof = {.verdict = NGM_NO_WIN};
    if (ngm_game_outcome(game) == NGM_PLAYING)
        proof = analyst_attack(analyst, game, limits);
    ngm_game_undo(game);
    return proof;
}

Proof analyst_fours_after(Analyst *analyst, const ngm_game *game, const ngm_point *moves, int count)
{
    SolverLimits limits = {.nodes = 2000, .width = BY_FOURS, .shortest = true};
    position_set(&analyst->position, &analyst->patterns, game);
    for (int i = 0; i < count; i++)
        position_play(&analyst->position, cell_of(moves[i]));
    return solver_attack(analyst->solver, &analyst->position, &limits);
}

SearchLine line_after(ngm_point move, SearchLine reply)
{
    SearchLine line = {.length = 1, .points = {move}, .chance = 1000 - reply.chance};
    for (int i = 0; i < reply.length && line.length < MAX_LINE_LENGTH; i++)
        line.points[line.length++] = reply.points[i];
    return line;
}

SearchLine line_worth_showing(SearchLine line)
{
    enum { MOST_STONES = 9 };
    if (!line.win_in && line.length > MOST_STONES)
        line.length = MOST_STONES;
    return line;
}
