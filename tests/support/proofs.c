#include "support/proofs.h"

#include <stdlib.h>
#include <string.h>

#include "rules/game.h"

enum { ROW_SIZE = 1024 };

static const ngm_point pass = {-1, -1};

Prover *prover_new(ngm_rule rule, size_t table_bytes)
{
    Prover *prover = malloc(sizeof *prover);
    if (!prover || !(prover->solver = solver_new(table_bytes)))
        abort();
    patterns_build(&prover->patterns, rule);
    prover->deep = NULL;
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

static bool find_five(const ngm_game *game, ngm_stone side, ngm_point *five)
{
    int size = ngm_game_size(game);
    for (int i = 0; i < size * size; i++)
        if (is_five(game, *five = (ngm_point){i % size, i / size}, side))
            return true;
    return false;
}

static bool every_defence_fails(Prover *prover, ngm_game *game, int moves);

static Proof next_step(Prover *prover, int moves)
{
    SolverLimits limits = {.moves = moves, .any_length = true, .remember = true};
    if (!prover->deep)
        return solver_attack(prover->solver, &prover->position, &limits);
    ngm_point move = deep_solver_move(prover->deep, &prover->position);
    return (Proof){move.x < 0 ? NGM_UNKNOWN : NGM_PROVED_WIN, moves, .line = {1, {move}}};
}

static bool attack_succeeds(Prover *prover, ngm_game *game, int moves)
{
    /* The defender's fours lead to one position in many orders, and it is checked only once. */
    Checked *checked = &prover->checked[prover->position.key % CHECKED_POSITIONS];
    if (checked->key == prover->position.key && checked->moves <= moves)
        return true;
    Proof proof = next_step(prover, moves);
    ngm_point move = proof.line.points[0];
    if (proof.verdict != NGM_PROVED_WIN || proof.moves > moves)
        return false;
    if (is_five(game, move, ngm_game_turn(game)))
        return true;
    if (ngm_game_play(game, move) != NGM_OK)
        return false;
    position_play(&prover->position, cell_of(move));
    bool succeeds = every_defence_fails(prover, game, proof.moves - 1);
    position_undo(&prover->position);
    ngm_game_undo(game);
    if (succeeds)
        *checked = (Checked){prover->position.key, prover->deep ? 0 : proof.moves};
    return succeeds;
}

static bool defence_fails(Prover *prover, ngm_game *game, ngm_point move, int moves, ngm_point five)
{
    if (ngm_game_play(game, move) != NGM_OK)
        return true;
    bool fails = ngm_game_outcome(game) == NGM_PLAYING;
    if (fails && !is_five(game, five, ngm_game_turn(game))) {
        position_play(&prover->position, cell_of(move));
        fails = attack_succeeds(prover, game, moves);
        position_undo(&prover->position);
    }
    ngm_game_undo(game);
    return fails;
}

static bool every_defence_fails(Prover *prover, ngm_game *game, int moves)
{
    if (moves < 1 || ngm_game_outcome(game) != NGM_PLAYING)
        return false;
    ngm_stone defender = ngm_game_turn(game);
    ngm_point five = pass;
    bool faces_five = find_five(game, other_side(defender), &five);
    /* Only under caro can a stone on another point spoil a five. */
    if (faces_five && !rule_is_caro(ngm_game_rule(game)))
        return !find_five(game, defender, &(ngm_point){0, 0}) &&
               defence_fails(prover, game, five, moves, five);
    int size = ngm_game_size(game);
    for (int i = 0; i < size * size; i++)
        if (!defence_fails(prover, game, (ngm_point){i % size, i / size}, moves, five))
            return false;
    return defence_fails(prover, game, pass, moves, five);
}

static void start_check(Prover *prover, const ngm_game *game)
{
    memset(prover->checked, 0, sizeof prover->checked);
    position_set(&prover->position, &prover->patterns, game);
}

bool wins_against_every_defence(Prover *prover, ngm_game *game, int moves)
{
    start_check(prover, game);
    return attack_succeeds(prover, game, moves);
}

bool loses_after_every_defence(Prover *prover, ngm_game *game, int moves)
{
    start_check(prover, game);
    return every_defence_fails(prover, game, moves);
}

bool line_wins(const ngm_game *game, const ngm_point *points, int count, ngm_stone winner)
{
    ngm_game *copy = NULL;
    bool is_legal = ngm_game_copy(game, &copy) == NGM_OK;
    for (int i = 0; i < count && is_legal; i++)
        is_legal = points[i].x >= 0 && ngm_game_play(copy, points[i]) == NGM_OK;
    bool wins = is_legal && ngm_game_outcome(copy) == outcome_won_by(winner);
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

bool wins_a_random_line(Prover *prover, const ngm_game *game, Random *random)
{
    ngm_game *copy = NULL;
    if (ngm_game_copy(game, &copy) != NGM_OK)
        abort();
    int size = ngm_game_size(game);
    ngm_stone attacker = ngm_game_turn(game), defender = other_side(attacker);
    while (ngm_game_outcome(copy) == NGM_PLAYING) {
        position_set(&prover->position, &prover->patterns, copy);
        ngm_point move = deep_solver_move(prover->deep, &prover->position);
        if (move.x < 0 || ngm_game_play(copy, move) != NGM_OK)
            break;
        /* A line that let a five be made at once would test little. */
        bool is_forced = find_five(copy, defender, &move) || find_five(copy, attacker, &move);
        while (ngm_game_outcome(copy) == NGM_PLAYING &&
               !(is_forced && ngm_game_play(copy, move) == NGM_OK)) {
            is_forced = true;
            move = random_below(random, 2)
                       ? near_an_earlier_move(copy, random)
                       : (ngm_point){random_below(random, size), random_below(random, size)};
        }
    }
    bool wins = ngm_game_outcome(copy) == outcome_won_by(attacker);
    ngm_game_free(copy);
    return wins;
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

static bool read_row(FILE *file, char row[ROW_SIZE])
{
    while (fgets(row, ROW_SIZE, file))
        if (row[0] != '#' && row[0] != '\n')
            return true;
    return false;
}

static ngm_point next_point(char **text)
{
    int x = **text - 'a';
    return (ngm_point){x, (int)strtol(*text + 1, text, 10) - 1};
}

ngm_game *read_forced_win(FILE *file, char kind[16])
{
    char row[ROW_SIZE], moves[ROW_SIZE];
    ngm_game *game = NULL;
    if (!read_row(file, row))
        return NULL;
    if (sscanf(row, "%15s %1023s", kind, moves) != 2 ||
        ngm_game_new(NGM_FREESTYLE, 15, &game) != NGM_OK)
        abort();
    for (char *next = moves; *next;)
        if (ngm_game_play(game, next_point(&next)) != NGM_OK)
            abort();
    return game;
}

ngm_game *read_published_win(FILE *file, char source[16])
{
    char row[ROW_SIZE], mover[8], stones[2][ROW_SIZE];
    ngm_game *game = NULL;
    if (!read_row(file, row))
        return NULL;
    if (sscanf(row, "%15s %7s %1023s %1023s", source, mover, stones[0], stones[1]) != 4 ||
        ngm_game_new(NGM_RENJU, 15, &game) != NGM_OK)
        abort();
    for (int i = 0; i < 2; i++)
        for (char *next = stones[i]; *next;)
            if (ngm_game_set_stone(game, next_point(&next), i ? NGM_WHITE : NGM_BLACK) != NGM_OK)
                abort();
    ngm_game_set_turn(game, strcmp(mover, "black") == 0 ? NGM_BLACK : NGM_WHITE);
    return game;
}
