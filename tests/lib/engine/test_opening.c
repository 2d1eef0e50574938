#include <stdlib.h>

#include "support/support.h"

enum { DECIDED = 600 }; /* a score beyond which the size no longer matters */

typedef struct Stones {
    int count;
    ngm_point points[8];
} Stones;

static ngm_engine *start_task(const ngm_game *game, ngm_task task, int seed)
{
    ngm_engine *engine = NULL;
    ck_assert_int_eq(ngm_engine_new(&engine), NGM_OK);
    ngm_engine_set(engine, NGM_SET_SEED, seed);
    ngm_engine_set(engine, NGM_SET_TIME_MS, 0);
    ngm_engine_set(engine, NGM_SET_NODES, 100000);
    ck_assert_int_eq(ngm_engine_start(engine, game, task), NGM_OK);
    return engine;
}

static Stones play_result(ngm_engine *engine, ngm_game *game)
{
    Stones stones = {0};
    ck_assert_int_eq(ngm_engine_wait(engine), NGM_OK);
    stones.count = ngm_engine_line(engine, 0, stones.points, COUNT(stones.points));
    for (int i = 0; i < stones.count; i++)
        ck_assert(stones.points[i].x >= 0 && ngm_game_play(game, stones.points[i]) == NGM_OK);
    ngm_engine_free(engine);
    return stones;
}

static Stones play_task(ngm_game *game, ngm_task task, int seed)
{
    return play_result(start_task(game, task, seed), game);
}

static int imbalance(const ngm_game *game)
{
    ngm_engine *engine = start_task(game, NGM_TASK_MOVE, 0);
    ck_assert_int_eq(ngm_engine_wait(engine), NGM_OK);
    int score = (int)ngm_engine_figure(engine, 0, NGM_GET_SCORE);
    ngm_engine_free(engine);
    return abs(score) < DECIDED ? abs(score) : DECIDED;
}

static const struct {
    ngm_task task;
    int stones;
} proposals[] = {{NGM_TASK_BALANCE, 4}, {NGM_TASK_SWAP2, 3}};

static int imbalance_at_random(int stones, int seed)
{
    Random random = {seed};
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 15, "");
    while (ngm_game_move_count(game) < stones)
        ngm_game_play(game,
                      (ngm_point){4 + random_below(&random, 7), 4 + random_below(&random, 7)});
    int found = imbalance(game);
    ngm_game_free(game);
    return found;
}

START_TEST(proposals_vary_and_are_far_more_even_than_chance)
{
    enum { SEEDS = 6 };
    Stones found[SEEDS];
    int total = 0, by_chance = 0;
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 15, "");
    for (int seed = 0; seed < SEEDS; seed++) {
        found[seed] = play_task(game, proposals[_i].task, seed);
        ck_assert_int_eq(found[seed].count, proposals[_i].stones);
        for (int other = 0; other < seed; other++)
            ck_assert_mem_ne(&found[seed], &found[other], sizeof *found);
        total += imbalance(game);
        by_chance += imbalance_at_random(proposals[_i].stones, seed);
        ngm_game_clear(game);
    }
    ck_assert_int_lt(2 * total, by_chance);
    Stones again = play_task(game, proposals[_i].task, 0);
    ck_assert_mem_eq(&again, &found[0], sizeof again);
    ngm_game_free(game);
}
END_TEST

START_TEST(a_stopped_proposal_is_still_whole_on_any_board)
{
    for (int size = NGM_MIN_SIZE; size <= NGM_MAX_SIZE; size++) {
        ngm_game *game = game_from_moves(size % (NGM_CARO + 1), size, "");
        ngm_engine *engine = start_task(game, proposals[_i].task, size);
        ngm_engine_stop(engine);
        ck_assert_int_eq(play_result(engine, game).count, proposals[_i].stones);
        ngm_game_free(game);
    }
}
END_TEST

START_TEST(swap2_takes_the_side_that_is_ahead)
{
    static const struct {
        const char *moves;
        int stones;
    } cases[] = {{"h8a1i9", 0}, {"a1h8o15", 1}, {"h8a1i9a15i8", 0}, {"a1h8o15i9a15", 1}};
    for (int i = 0; i < COUNT(cases); i++) {
        ngm_game *game = game_from_moves(NGM_STANDARD, 15, cases[i].moves);
        ck_assert_int_eq(play_task(game, NGM_TASK_SWAP2, i).count, cases[i].stones);
        ngm_game_free(game);
    }
}
END_TEST

/* No one can make five on this board, so every position is even. */
START_TEST(swap2_sometimes_hands_an_even_opening_back)
{
    int answers[3] = {0};
    for (int seed = 0; seed < 12; seed++) {
        ngm_game *game = sized_game_from_diagram(NGM_FREESTYLE, 5,
                                                 "# # # # #"
                                                 "# . . . #"
                                                 "# . . . #"
                                                 "# . . . #"
                                                 "# # # # #");
        play_moves(game, "b2c3d4");
        int count = play_task(game, NGM_TASK_SWAP2, seed).count;
        ck_assert_int_le(count, 2);
        answers[count]++;
        ngm_game_free(game);
    }
    ck_assert(answers[2] > 0 && answers[2] < 12);
}
END_TEST

static ngm_status refusal(ngm_rule rule, const char *moves, ngm_task task)
{
    ngm_engine *engine = NULL;
    ngm_game *game = game_from_moves(rule, rule == NGM_TICTACTOE ? 3 : 15, moves);
    ck_assert_int_eq(ngm_engine_new(&engine), NGM_OK);
    ngm_status status = ngm_engine_start(engine, game, task);
    ngm_engine_free(engine);
    ngm_game_free(game);
    return status;
}

START_TEST(openings_need_the_right_number_of_moves)
{
    ck_assert_int_eq(refusal(NGM_FREESTYLE, "h8", NGM_TASK_SWAP2), NGM_BAD_ARGUMENT);
    ck_assert_int_eq(refusal(NGM_FREESTYLE, "h8h9i9j9", NGM_TASK_SWAP2), NGM_BAD_ARGUMENT);
    ck_assert_int_eq(refusal(NGM_FREESTYLE, "h8h9i9", NGM_TASK_BALANCE), NGM_BAD_ARGUMENT);
    ck_assert_int_eq(refusal(NGM_TICTACTOE, "", NGM_TASK_BALANCE), NGM_BAD_ARGUMENT);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("opening", swap2_takes_the_side_that_is_ahead,
                            swap2_sometimes_hands_an_even_opening_back,
                            openings_need_the_right_number_of_moves);
    suite_add_loop(suite, proposals_vary_and_are_far_more_even_than_chance, COUNT(proposals));
    suite_add_loop(suite, a_stopped_proposal_is_still_whole_on_any_board, COUNT(proposals));
    return suite;
}
