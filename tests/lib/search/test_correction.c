#include "search/correction.h"
#include "support/support.h"

static Corrections corrections;

static Kinds kinds_after(const char *moves)
{
    static Patterns patterns;
    static Position position;
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 15, moves);
    patterns_build(&patterns, NGM_FREESTYLE);
    position_set(&position, &patterns, game);
    ngm_game_free(game);
    return kinds_of(&position);
}

static void teach(Kinds kinds, int error)
{
    Tuning tuning = tuning_default();
    corrections = (Corrections){0};
    for (int lesson = 0; lesson < 200; lesson++)
        correction_learn(&corrections, kinds, &tuning, 2 * ONE_PLY,
                         error - correction_for(&corrections, kinds));
}

START_TEST(a_steady_error_is_learned_and_then_fades)
{
    Kinds kinds = kinds_after("h8 i9 j8");
    teach(kinds, -80);
    ck_assert_double_eq_tol(correction_for(&corrections, kinds), -80, 2);
    corrections_fade(&corrections);
    ck_assert_double_eq_tol(correction_for(&corrections, kinds), -40, 2);
}
END_TEST

START_TEST(most_of_a_lesson_holds_after_the_same_last_moves_and_none_for_the_other_side)
{
    teach(kinds_after("h8 i9 j8"), 80);
    ck_assert_int_gt(correction_for(&corrections, kinds_after("c3 i9 j8")), 40);
    ck_assert_int_eq(correction_for(&corrections, kinds_after("c3 h8 i9 j8")), 0);
}
END_TEST

START_TEST(a_forced_five_cannot_teach_without_limit)
{
    Kinds kinds = kinds_after("h8 i9 j8");
    teach(kinds, SCORE_WON);
    ck_assert_int_eq(correction_for(&corrections, kinds),
                     KIND_COUNT * CORRECTION_LIMIT / CORRECTION_UNIT);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("correction", a_steady_error_is_learned_and_then_fades,
                    most_of_a_lesson_holds_after_the_same_last_moves_and_none_for_the_other_side,
                    a_forced_five_cannot_teach_without_limit);
}
