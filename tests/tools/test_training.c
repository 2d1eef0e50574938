#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "eval/evaluator.h"
#include "search/moves.h"
#include "support/support.h"
#include "tools/train/adam.h"
#include "tools/train/model.h"
#include "tools/train/pass.h"

static const char game_line[] =
    "renju 15 1 64 - h8 i9 j9/j9/40 i8/i8/-30 i10/i7/90 g7/k8/-10 k8/k8/200 h11/l7/-150\n";
static const float policy_weight = 0.5F;
enum { MOST_SAMPLES = 6 };

static Checkpoint state;
static Learner gradient;
static FloatNet net, net_gradient;
static Factors factors;
static TrainingPass pass;
static ShardGame game;
static SampleSet set;
static float swing_slopes[MOST_SAMPLES][OUTPUT_COUNT];

static void set_up(double hindsight)
{
    FILE *file = fmemopen((void *)game_line, strlen(game_line), "r");
    ck_assert(shard_read(file, &game));
    fclose(file);
    Sampler *sampler = sampler_new();
    sampler_add_game(sampler, &game, hindsight, &set);
    sampler_free(sampler);
    factors_build(&factors);
    model_randomise(&state.model, &(Random){1});
}

static double loss(bool rounded, bool with_gradient)
{
    double sum = 0;
    model_expand(&state.model, &factors, rounded, &net);
    for (const Sample *sample = set.samples; sample < set.samples + set.count; sample++) {
        const SamplePoint *points = &set.points[sample->first_point];
        pass_forward(&pass, &net, sample, points);
        sum += pass.value_loss + policy_weight * pass.policy_loss;
        if (with_gradient) {
            pass_backward(&pass, &net, sample, points, policy_weight, &net_gradient);
            memcpy(swing_slopes[sample - set.samples], pass.output_slopes, sizeof *swing_slopes);
        }
    }
    if (with_gradient)
        model_gather(&net, &factors, &net_gradient, &gradient);
    return sum;
}

/* The swings' targets move with the value, so their slopes are held as the gradient found them. */
static double loss_with_swings(void)
{
    double sum = loss(false, false);
    for (size_t i = 0; i < set.count; i++) {
        pass_forward(&pass, &net, &set.samples[i], &set.points[set.samples[i].first_point]);
        for (int swing = OUTPUT_FALL; swing <= OUTPUT_RISE; swing++)
            sum += swing_slopes[i][swing] * pass.outputs[swing];
    }
    return sum;
}

#define PART(member)                                                                               \
    {                                                                                              \
        offsetof(Learner, member) / sizeof(float), sizeof(state.model.member) / sizeof(float)      \
    }
#define VECTORS(first, end)                                                                        \
    {                                                                                              \
        (size_t)(first) * NET_SIDE_CHANNELS, (size_t)((end) - (first)) * NET_SIDE_CHANNELS         \
    }

static const struct {
    size_t first, count;
} parts[] = {VECTORS(FACTOR_BIAS, FACTOR_OWN),
             VECTORS(FACTOR_OWN, FACTOR_WITHIN_TWO),
             VECTORS(FACTOR_WITHIN_TWO, FACTOR_DIAGONAL_OWN),
             VECTORS(FACTOR_DIAGONAL_OWN, FACTOR_WHOLE),
             VECTORS(FACTOR_WHOLE, FACTOR_COUNT),
             PART(common.first),
             PART(common.first_bias),
             PART(common.second),
             PART(common.second_bias),
             PART(common.query),
             PART(common.query_bias),
             PART(common.outputs),
             PART(common.output_bias),
             PART(common.threat_logits),
             PART(common.offset_logits),
             PART(heads[HEAD_RENJU_WHITE])};

/* Rows without stones must lie clear of their ceiling, where the loss has a corner. */
static void lower_empty_rows(void)
{
    for (int row = 0; row < NET_ROWS; row++)
        for (int c = 0; c < NET_SIDE_CHANNELS; c++)
            state.model.vectors[FACTOR_WHOLE + row][c] = factors.has_stone[row] ? 0.4F : -0.1F;
}

/* Moves all of one part's weights at once, each by its own random amount up the slope. */
START_TEST(the_gradient_matches_the_change_in_the_loss)
{
    set_up(0.5);
    lower_empty_rows();
    loss(false, true);
    float *weights = (float *)&state.model + parts[_i].first;
    const float *slopes = (const float *)&gradient + parts[_i].first;
    double measured = 0, predicted = 0;
    for (int direction = 0; direction < 2; direction++) {
        Random random = {2};
        for (size_t i = 0; i < parts[_i].count; i++) {
            float step = copysignf(1e-4F * (float)(0.5 + random_fraction(&random)), slopes[i]);
            weights[i] += direction ? -2 * step : step;
            predicted += step * slopes[i];
        }
        measured += (direction ? -1 : 1) * loss_with_swings();
    }
    ck_assert_double_gt(predicted, 1e-5);
    ck_assert_double_eq_tol(measured / predicted, 1, 0.03);
    sample_set_free(&set);
}
END_TEST

static void fit(int steps)
{
    for (int step = 0; step < steps; step++) {
        loss(true, true);
        adam_step(&state, &gradient, 0.002F, 0);
    }
}

static void compare_with_engine(const Net *fixed, const Position *position, const Sample *sample)
{
    static Evaluator evaluator;
    static Position copy;
    static const int32_t no_bonuses[CELL_COUNT];
    Cell cells[POLICY_ROOM];
    int32_t logits[POLICY_ROOM];
    copy = *position;
    int count = moves_at_root(&copy, cells);
    pass_forward(&pass, &net, sample, &set.points[sample->first_point]);
    evaluator_set(&evaluator, fixed, kernels_fastest(), position);
    ck_assert_double_eq_tol(evaluator_value(&evaluator, position),
                            pass.outputs[OUTPUT_VALUE] * NET_SCORE_UNIT, 8);
    for (Output swing = OUTPUT_FALL; swing <= OUTPUT_RISE; swing++)
        ck_assert_double_eq_tol(evaluator_output(&evaluator, swing),
                                pass.outputs[swing] * NET_SCORE_UNIT, 8);
    evaluator_policy(&evaluator, position, cells, count, no_bonuses, logits);
    ck_assert_int_eq(count, sample->move_count);
    for (int i = 0; i < count; i++)
        ck_assert_double_eq_tol((double)logits[i] / NET_LOGIT_UNIT, pass.logits[i], 0.2);
}

START_TEST(training_lowers_the_loss_and_the_engine_gets_what_was_trained)
{
    static Net fixed;
    static Patterns patterns;
    static Position position;
    set_up(0.5);
    double before = loss(true, false);
    fit(25);
    ck_assert_double_lt(loss(true, false), 0.8 * before);
    quantise(&net, &fixed);
    patterns_build(&patterns, NGM_RENJU);
    ngm_game *opening = game_from_moves(NGM_RENJU, 15, "h8 i9");
    position_set(&position, &patterns, opening);
    for (size_t i = 0; i < set.count; i++) {
        compare_with_engine(&fixed, &position, &set.samples[i]);
        position_play(&position, cell_of(game.moves[2 + i].played));
    }
    ngm_game_free(opening);
    sample_set_free(&set);
}
END_TEST

START_TEST(a_model_recovered_from_the_shipped_weights_has_their_loss)
{
    set_up(0.5);
    double untrained = loss(true, false), shipped = 0;
    dequantise(net_builtin(), &net);
    for (const Sample *sample = set.samples; sample < set.samples + set.count; sample++) {
        pass_forward(&pass, &net, sample, &set.points[sample->first_point]);
        shipped += pass.value_loss + policy_weight * pass.policy_loss;
    }
    model_recover(net_builtin(), &factors, &state.model);
    ck_assert_double_eq_tol(loss(true, false), shipped, 0.02 * shipped);
    ck_assert_double_gt(fabs(untrained - shipped), 0.1 * shipped);
    sample_set_free(&set);
}
END_TEST

START_TEST(a_surprise_raises_the_expected_swing_in_its_own_direction)
{
    set_up(0.5);
    loss(false, false);
    Sample sample = set.samples[0];
    for (int is_won = 0; is_won < 2; is_won++) {
        sample.chance = (float)is_won;
        pass_forward(&pass, &net, &sample, set.points);
        ck_assert_float_lt(pass.output_slopes[is_won ? OUTPUT_RISE : OUTPUT_FALL], 0);
        ck_assert_float_gt(pass.output_slopes[is_won ? OUTPUT_FALL : OUTPUT_RISE], 0);
    }
    sample_set_free(&set);
}
END_TEST

START_TEST(targets_look_ahead_only_along_the_best_moves)
{
    set_up(1);
    ck_assert_uint_eq(set.count, 6);
    double third = 1 / (1 + exp(-90.0 / 200));
    ck_assert_double_eq_tol(set.samples[2].chance, third, 1e-6);
    ck_assert_double_eq_tol(set.samples[1].chance, 1 - third, 1e-6);
    ck_assert_double_eq_tol(set.samples[0].chance, third, 1e-6);
    sample_set_free(&set);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("training", training_lowers_the_loss_and_the_engine_gets_what_was_trained,
                 a_model_recovered_from_the_shipped_weights_has_their_loss,
                 a_surprise_raises_the_expected_swing_in_its_own_direction,
                 targets_look_ahead_only_along_the_best_moves);
    suite_add_loop(suite, the_gradient_matches_the_change_in_the_loss, COUNT(parts));
    return suite;
}
