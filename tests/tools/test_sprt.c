#include <math.h>

#include "support/support.h"
#include "tools/match/sprt.h"

/* Whether a test for 40 Elo accepts a player who wins each game with this chance. */
static bool accepts(double chance, Random *random)
{
    PairScores scores = {{0}};
    while (fabs(sprt_ratio(&scores, 40)) < SPRT_BOUND) {
        int wins = random_fraction(random) < chance;
        wins += random_fraction(random) < chance;
        scores.counts[2 * wins]++;
    }
    return sprt_ratio(&scores, 40) > 0;
}

START_TEST(it_errs_about_one_time_in_twenty)
{
    Random random = {1};
    int false_gains = 0, missed_gains = 0;
    for (int i = 0; i < 1000; i++) {
        false_gains += accepts(0.5, &random);
        missed_gains += !accepts(0.5573, &random);
    }
    ck_assert(false_gains > 20 && false_gains < 75);
    ck_assert(missed_gains > 20 && missed_gains < 75);
}
END_TEST

START_TEST(three_points_in_four_are_191_elo)
{
    Estimate estimate = sprt_estimate(&(PairScores){{0, 0, 5, 0, 5}});
    ck_assert_int_eq(estimate.pairs, 10);
    ck_assert_double_eq_tol(sprt_elo(estimate.share), 190.85, 0.01);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("sprt", it_errs_about_one_time_in_twenty, three_points_in_four_are_191_elo);
}
