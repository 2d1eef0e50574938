#include "support/coaching.h"
#include "support/proofs.h"
#include "support/support.h"
#include "tools/puzzles/grade.h"

static ngm_game *puzzle(int index)
{
    ngm_game *game = NULL;
    ck_assert_int_eq(ngm_puzzle_game(index, &game), NGM_OK);
    ck_assert_int_eq(ngm_game_outcome(game), NGM_PLAYING);
    return game;
}

START_TEST(both_rules_have_every_grade)
{
    int counts[2][NGM_MAX_GRADE + 1] = {0};
    ck_assert_int_ge(ngm_puzzle_count(), 500);
    for (int i = 0; i < ngm_puzzle_count(); i++) {
        int rule = ngm_puzzle_get(i, NGM_PUZZLE_RULE), grade = ngm_puzzle_get(i, NGM_PUZZLE_GRADE);
        ck_assert(rule == NGM_FREESTYLE || rule == NGM_RENJU);
        ck_assert(grade >= 1 && grade <= NGM_MAX_GRADE);
        counts[rule == NGM_RENJU][grade]++;
    }
    for (int grade = 1; grade <= NGM_MAX_GRADE; grade++)
        ck_assert(counts[0][grade] >= 10 && counts[1][grade] >= 10);
}
END_TEST

START_TEST(there_is_no_puzzle_beyond_the_list)
{
    ngm_game *game = NULL;
    ck_assert_int_eq(ngm_puzzle_game(-1, &game), NGM_BAD_ARGUMENT);
    ck_assert_int_eq(ngm_puzzle_game(ngm_puzzle_count(), &game), NGM_BAD_ARGUMENT);
    ck_assert_int_eq(ngm_puzzle_get(ngm_puzzle_count(), NGM_PUZZLE_GRADE), -1);
    ck_assert_ptr_null(game);
}
END_TEST

static uint64_t fingerprint_of(ngm_game *game)
{
    uint64_t fingerprint = puzzle_fingerprint(game);
    ngm_game_free(game);
    return fingerprint;
}

START_TEST(a_fingerprint_ignores_symmetry_and_nothing_else)
{
    static const char *const alike[] = {"a1b1a3c4", "o1n1o3m4", "a15a14c15d13", "b4c2b2d5"};
    uint64_t first = fingerprint_of(game_from_moves(NGM_FREESTYLE, 15, alike[0]));
    for (int i = 1; i < COUNT(alike); i++)
        ck_assert(fingerprint_of(game_from_moves(NGM_FREESTYLE, 15, alike[i])) == first);
    ck_assert(fingerprint_of(game_from_moves(NGM_FREESTYLE, 15, "b1a1c4a3")) != first);
}
END_TEST

START_TEST(no_two_puzzles_are_alike)
{
    static uint64_t fingerprints[4096];
    ck_assert_int_le(ngm_puzzle_count(), COUNT(fingerprints));
    for (int i = 0; i < ngm_puzzle_count(); i++) {
        fingerprints[i] = fingerprint_of(puzzle(i));
        for (int j = 0; j < i; j++)
            if (fingerprints[i] == fingerprints[j])
                ck_abort_msg("puzzles %d and %d are alike", j, i);
    }
}
END_TEST

START_TEST(the_first_puzzles_keep_their_numbers)
{
    uint64_t sum = 0;
    for (int i = 0; i < 585; i++)
        sum = random_mix(sum, fingerprint_of(puzzle(i)));
    ck_assert_uint_eq(sum, 5408730085652507366U);
}
END_TEST

START_TEST(a_sample_is_proved_again)
{
    ngm_rule rule = _i ? NGM_RENJU : NGM_FREESTYLE;
    Prover *prover = prover_new(rule, 2 << 20);
    Analyst *analyst = analyst_new(rule, 2 << 20);
    for (int i = 0; i < ngm_puzzle_count(); i += 5) {
        if (ngm_puzzle_get(i, NGM_PUZZLE_RULE) != (int)rule)
            continue;
        ngm_game *game = puzzle(i);
        int stated = ngm_puzzle_get(i, NGM_PUZZLE_WINS_IN);
        SolverLimits limits = {.nodes = 200000, .moves = stated, .shortest = true};
        Proof proof = analyst_attack(analyst, game, limits);
        ck_assert_int_eq(proof.moves, stated);
        ck_assert(line_wins(game, proof.line.points, proof.line.length, ngm_game_turn(game)));
        ck_assert(proof.moves > 5 || wins_against_every_defence(prover, game, proof.moves));
        ngm_game_free(game);
    }
    analyst_free(analyst);
    prover_free(prover);
}
END_TEST

START_TEST(the_solution_is_accepted_move_by_move_and_takes_its_full_length)
{
    ngm_engine *engine = engine_with_nodes(400000);
    for (int i = 2; i < ngm_puzzle_count(); i += 30) {
        ngm_game *game = puzzle(i);
        for (int left = ngm_puzzle_get(i, NGM_PUZZLE_WINS_IN) - 1; left >= 0; left--) {
            ngm_game_play(game, line_of_task(engine, game, NGM_TASK_HINT).points[0]);
            ck_assert_int_eq(ngm_game_outcome(game) == NGM_PLAYING, left > 0);
            if (!left)
                break;
            SearchLine defence = line_of_task(engine, game, NGM_TASK_DEFEND);
            ck_assert_int_eq(defence.win_in, -2 * left);
            ck_assert_int_eq(ngm_game_play(game, defence.points[0]), NGM_OK);
        }
        ngm_game_free(game);
    }
    ngm_engine_free(engine);
}
END_TEST

START_TEST(every_defence_has_a_threat_to_stop_and_a_hint_that_stops_it)
{
    ngm_engine *engine = engine_with_nodes(20000);
    ngm_game *game = NULL;
    int count = 0;
    for (; ngm_defence_game(count, &game) == NGM_OK; count++) {
        ngm_engine_set(engine, NGM_SET_DEPTH, 0);
        ngm_point tries[] = {{-1, -1}, {-1, -1}};
        if (count % 8 == 0)
            tries[1] = line_of_task(engine, game, NGM_TASK_HINT).points[0];
        ngm_engine_set(engine, NGM_SET_DEPTH, ngm_defence_get(count, NGM_PUZZLE_WINS_IN));
        for (int i = 0; i < 2 && count % 8 == 0; i++) {
            ck_assert_int_eq(ngm_game_play(game, tries[i]), NGM_OK);
            line_of_task(engine, game, NGM_TASK_REFUTE);
            ck_assert_int_eq(ngm_engine_figure(engine, 0, NGM_GET_VERDICT),
                             i ? NGM_NO_WIN : NGM_PROVED_WIN);
            ngm_game_undo(game);
        }
        ngm_game_free(game);
    }
    ck_assert_int_ge(count, 90);
    ck_assert_int_eq(ngm_defence_get(count, NGM_PUZZLE_GRADE), -1);
    ngm_engine_free(engine);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("puzzles", both_rules_have_every_grade, there_is_no_puzzle_beyond_the_list,
                 a_fingerprint_ignores_symmetry_and_nothing_else, no_two_puzzles_are_alike,
                 the_first_puzzles_keep_their_numbers,
                 every_defence_has_a_threat_to_stop_and_a_hint_that_stops_it,
                 the_solution_is_accepted_move_by_move_and_takes_its_full_length);
    suite_add_loop(suite, a_sample_is_proved_again, 2);
    return suite;
}
