/* The deep solver's verdicts, held against checks that trust only the referee. */
#include "base/points.h"
#include "support/proofs.h"
#include "support/support.h"

enum { BYTES = 8 << 20 };

static const ngm_rule rules[] = {NGM_FREESTYLE, NGM_STANDARD, NGM_RENJU, NGM_CARO};

static Proof run(DeepSolver *deep, uint64_t nodes)
{
    ck_assert_ptr_nonnull(deep);
    return deep_solver_run(deep, &(SolverLimits){.nodes = nodes}, NULL);
}

static const struct {
    ngm_rule rule;
    const char *moves;
} quiet_wins[] = {{NGM_FREESTYLE, "l10k8i11f12"},
                  {NGM_FREESTYLE, "g8l12e7e12h11e5"},
                  {NGM_STANDARD, "g10d11f11k8"},
                  {NGM_RENJU, "e9i5f7e12e11d8"},
                  {NGM_RENJU, "f12d6l5d8d11"}};

START_TEST(a_quiet_win_is_proved_on_any_number_of_threads)
{
    ngm_game *game = game_from_moves(quiet_wins[_i].rule, 15, quiet_wins[_i].moves);
    DeepSolver *deep = deep_solver_new(game, 1 + _i % 3, BYTES);
    Proof proof = run(deep, 0);
    ck_assert_int_eq(proof.verdict, NGM_PROVED_WIN);
    ck_assert(line_wins(game, proof.line.points, proof.line.length, ngm_game_turn(game)));
    ck_assert_int_ge(2 * proof.moves - 1, proof.line.length);
    Random random = {(uint64_t)_i};
    Prover *prover = prover_new(quiet_wins[_i].rule, 0);
    prover->deep = deep;
    for (int line = 0; line < 30; line++)
        ck_assert(wins_a_random_line(prover, game, &random));
    prover_free(prover);
    deep_solver_free(deep);
    ngm_game_free(game);
}
END_TEST

START_TEST(a_proof_holds_against_every_legal_reply)
{
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 15, "g8l12e7e12h11e5");
    Prover *prover = prover_new(NGM_FREESTYLE, BYTES);
    prover->deep = deep_solver_new(game, 1, BYTES);
    ck_assert_int_eq(run(prover->deep, 0).verdict, NGM_PROVED_WIN);
    ck_assert(wins_against_every_defence(prover, game, LONGEST_PROOF));
    deep_solver_free(prover->deep);
    prover_free(prover);
    ngm_game_free(game);
}
END_TEST

/* Plain minimax, in which the defender may pass. */
static bool wins_by_force(ngm_game *game, ngm_stone attacker)
{
    if (ngm_game_outcome(game) != NGM_PLAYING)
        return ngm_game_outcome(game) == outcome_won_by(attacker);
    bool attacks = ngm_game_turn(game) == attacker;
    int size = ngm_game_size(game);
    for (int i = attacks ? 0 : -1; i < size * size; i++) {
        if (ngm_game_play(game, i < 0 ? (ngm_point){-1, -1} : (ngm_point){i % size, i / size}) !=
            NGM_OK)
            continue;
        bool wins = wins_by_force(game, attacker);
        ngm_game_undo(game);
        if (wins == attacks)
            return wins;
    }
    return !attacks;
}

START_TEST(on_a_nearly_full_board_both_verdicts_are_those_of_minimax)
{
    enum { SIZE = 6, EMPTY = 8 };
    Random random = {(uint64_t)_i + 10};
    int verdicts[NGM_NO_WIN + 1] = {0};
    while (verdicts[NGM_PROVED_WIN] < 5 || verdicts[NGM_NO_WIN] < 5) {
        ngm_game *game = game_from_moves(rules[_i], SIZE, "");
        while (ngm_game_move_count(game) < SIZE * SIZE - EMPTY &&
               ngm_game_outcome(game) == NGM_PLAYING)
            ngm_game_play(game, random_legal_point(game, &random));
        if (ngm_game_outcome(game) == NGM_PLAYING) {
            DeepSolver *deep = deep_solver_new(game, 1, BYTES);
            ngm_verdict verdict = run(deep, 0).verdict;
            ck_assert_int_eq(verdict, wins_by_force(game, ngm_game_turn(game)) ? NGM_PROVED_WIN
                                                                               : NGM_NO_WIN);
            verdicts[verdict]++;
            deep_solver_free(deep);
        }
        ngm_game_free(game);
    }
}
END_TEST

START_TEST(a_proof_that_is_cut_short_is_unknown_and_can_go_on)
{
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 15, "j8l4j11l9");
    DeepSolver *deep = deep_solver_new(game, 1, BYTES);
    ck_assert_int_eq(run(deep, 1000).verdict, NGM_UNKNOWN);
    Control stopped = {.stop = true};
    ck_assert_int_eq(deep_solver_run(deep, &(SolverLimits){0}, &stopped).verdict, NGM_UNKNOWN);
    ck_assert_int_eq(run(deep, 0).verdict, NGM_PROVED_WIN);
    deep_solver_free(deep);
    ngm_game_free(game);
}
END_TEST

START_TEST(there_is_no_win_once_the_attacker_has_no_room_for_five)
{
    /* White has blocked every line; and every line but one, with the block to come. */
    static const char *const moves[] = {"b1c3c1a1d1b4e1d5a2e2", "b1c3c1a1d1b4e1d5b2a2c2a3"};
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 5, moves[_i]);
    DeepSolver *deep = deep_solver_new(game, 1, BYTES);
    ck_assert_int_eq(run(deep, 5000000).verdict, NGM_NO_WIN);
    deep_solver_free(deep);
    ngm_game_free(game);
}
END_TEST

typedef struct Watcher {
    Control control;
    SearchLine line;
} Watcher;

static void stop_at_the_first_report(void *context, const Report *report)
{
    Watcher *watcher = context;
    watcher->line = report->lines[0];
    watcher->control.stop = true;
}

START_TEST(a_proof_of_the_whole_game_starts_at_the_centre)
{
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 15, "");
    DeepSolver *deep = deep_solver_new(game, 1, BYTES);
    Watcher watcher = {.control = {.progress = stop_at_the_first_report, .context = &watcher}};
    ck_assert_int_eq(deep_solver_run(deep, &(SolverLimits){0}, &watcher.control).verdict,
                     NGM_UNKNOWN);
    ck_assert_str_eq(ngm_point_name(watcher.line.points[0], (char[NGM_POINT_NAME_SIZE]){0}), "h8");
    deep_solver_free(deep);
    ngm_game_free(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("deep solver", a_proof_holds_against_every_legal_reply,
                            a_proof_that_is_cut_short_is_unknown_and_can_go_on,
                            a_proof_of_the_whole_game_starts_at_the_centre);
    suite_add_loop(suite, a_quiet_win_is_proved_on_any_number_of_threads, COUNT(quiet_wins));
    suite_add_loop(suite, on_a_nearly_full_board_both_verdicts_are_those_of_minimax, COUNT(rules));
    suite_add_loop(suite, there_is_no_win_once_the_attacker_has_no_room_for_five, 2);
    return suite;
}
