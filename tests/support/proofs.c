#include "support/proofs.h"

#include <stdlib.h>

#include "rules/game.h"

static const ngm_point pass = {-1, -1};

Prover *prover_new(ngm_rule rule, size_t table_bytes)
{
    Prover *prover = malloc(sizeof *prover);
    if (!prover || !(prover->solver = solver_new(table_bytes)))
        abort();
    patterns_build(&prover->patterns, rule);
    return prover;
}

void prover_free(Prover *prover)
{
    solver_free(prover->solver);
    free(prover);
}

Proof prover_attack(Prover *prover, const ngm_game *game, SolverLimits limits)
{
    position_set(&prover->position, &prover->patterns, game);
    return solver_attack(prover->solver, &prover->position, &limits);
}

Proof prover_defend(Prover *prover, const ngm_game *game, SolverLimits limits)
{
    position_set(&prover->position, &prover->patterns, game);
    return solver_defend(prover->solver, &prover->position, &limits);
}

/* ---- Checking ---- */

static bool is_five(const ngm_game *game, ngm_point point, ngm_stone side)
{
    return ngm_game_stone(game, point) == NGM_EMPTY &&
           board_wins(game_board(game), board_cell(point), side);
}

static bool every_defence_fails(Prover *prover, ngm_game *game, int moves);

/* `five` is the last one that was found, which most defences leave in place. */
static bool attack_succeeds(Prover *prover, ngm_game *game, int moves, ngm_point *five)
{
    SolverLimits limits = {.moves = moves, .remember = true};
    Proof proof = solver_attack(prover->solver, &prover->position, &limits);
    ngm_point move = proof.line.points[0];
    if (moves < 1 || proof.verdict != NGM_PROVED_WIN)
        return false;
    if (is_five(game, move, ngm_game_turn(game))) {
        *five = move;
        return true;
    }
    if (ngm_game_play(game, move) != NGM_OK)
        return false;
    position_play(&prover->position, cell_of(move));
    bool succeeds = every_defence_fails(prover, game, moves - 1);
    position_undo(&prover->position);
    ngm_game_undo(game);
    return succeeds;
}

static bool defence_fails(Prover *prover, ngm_game *game, ngm_point move, int moves,
                          ngm_point *five)
{
    if (ngm_game_play(game, move) != NGM_OK)
        return true;
    bool fails = ngm_game_outcome(game) == NGM_PLAYING;
    if (fails && !is_five(game, *five, ngm_game_turn(game))) {
        position_play(&prover->position, cell_of(move));
        fails = attack_succeeds(prover, game, moves, five);
        position_undo(&prover->position);
    }
    ngm_game_undo(game);
    return fails;
}

static bool every_defence_fails(Prover *prover, ngm_game *game, int moves)
{
    int size = ngm_game_size(game);
    ngm_point five = pass;
    if (moves < 1 || ngm_game_outcome(game) != NGM_PLAYING)
        return false;
    for (int i = 0; i < size * size; i++)
        if (!defence_fails(prover, game, (ngm_point){i % size, i / size}, moves, &five))
            return false;
    return defence_fails(prover, game, pass, moves, &five);
}

bool wins_against_every_defence(Prover *prover, ngm_game *game, int moves)
{
    position_set(&prover->position, &prover->patterns, game);
    return attack_succeeds(prover, game, moves, &(ngm_point){0, 0});
}

bool loses_after_every_defence(Prover *prover, ngm_game *game, int moves)
{
    position_set(&prover->position, &prover->patterns, game);
    return every_defence_fails(prover, game, moves);
}

bool line_wins(const ngm_game *game, const ngm_point *points, int count, ngm_stone winner)
{
    ngm_game *copy = NULL;
    bool is_legal = ngm_game_copy(game, &copy) == NGM_OK;
    for (int i = 0; i < count && is_legal; i++)
        is_legal = points[i].x >= 0 && ngm_game_play(copy, points[i]) == NGM_OK;
    bool wins = is_legal &&
                ngm_game_outcome(copy) == (winner == NGM_BLACK ? NGM_BLACK_WINS : NGM_WHITE_WINS);
    ngm_game_free(copy);
    return wins;
}

/* ---- Positions ---- */

static bool has_five_through(const ngm_game *game, ngm_point stone, ngm_stone side)
{
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            for (int i = 1; i <= 5; i++)
                if (is_five(game, (ngm_point){stone.x + i * dx, stone.y + i * dy}, side))
                    return true;
    return false;
}

static ngm_point near_an_earlier_move(const ngm_game *game, Random *random)
{
    int count = ngm_game_move_count(game), size = ngm_game_size(game);
    if (!count)
        return (ngm_point){random_below(random, size), random_below(random, size)};
    ngm_point earlier = ngm_game_move(game, random_below(random, count));
    return (ngm_point){earlier.x + random_below(random, 5) - 2,
                       earlier.y + random_below(random, 5) - 2};
}

ngm_game *scrappy_game(ngm_rule rule, int size, int moves, Random *random)
{
    ngm_game *game = NULL;
    if (ngm_game_new(rule, size, &game) != NGM_OK)
        abort();
    for (int tries = 20 * moves; tries && ngm_game_move_count(game) < moves; tries--) {
        ngm_stone side = ngm_game_turn(game);
        ngm_point point = near_an_earlier_move(game, random);
        if (point.x >= 0 && ngm_game_play(game, point) == NGM_OK &&
            (ngm_game_outcome(game) != NGM_PLAYING || has_five_through(game, point, side)))
            ngm_game_undo(game);
    }
    return game;
}

ngm_game *read_forced_win(FILE *file, char kind[16])
{
    char row[1024], moves[1024];
    ngm_game *game = NULL;
    do {
        if (!fgets(row, sizeof row, file))
            return NULL;
    } while (row[0] == '#' || sscanf(row, "%15s %1023s", kind, moves) != 2);
    if (ngm_game_new(NGM_FREESTYLE, 15, &game) != NGM_OK)
        abort();
    for (char *next = moves; *next;) {
        int x = *next - 'a', y = (int)strtol(next + 1, &next, 10) - 1;
        if (ngm_game_play(game, (ngm_point){x, y}) != NGM_OK)
            abort();
    }
    return game;
}
