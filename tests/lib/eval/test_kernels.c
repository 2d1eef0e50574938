/* Every set of kernels, run incrementally, against the portable set run from scratch. */
#include <string.h>

#include "eval/evaluator.h"
#include "search/moves.h"
#include "support/support.h"

static Patterns patterns;
static Position position;
static Evaluator incremental, scratch;
static Net extreme;
static const int32_t no_bonuses[CELL_COUNT];

static void compare(const Net *net)
{
    Cell cells[POLICY_ROOM];
    int32_t logits[POLICY_ROOM], expected[POLICY_ROOM];
    int count = moves_anywhere(&position, cells);
    evaluator_set(&scratch, net, kernels_portable(), &position);
    ck_assert_int_eq(evaluator_value(&incremental, &position),
                     evaluator_value(&scratch, &position));
    for (Output swing = OUTPUT_FALL; swing <= OUTPUT_RISE; swing++)
        ck_assert_int_eq(evaluator_output(&incremental, swing), evaluator_output(&scratch, swing));
    ck_assert_mem_eq(&incremental.frame->pools, &scratch.frame->pools, sizeof(Pools));
    evaluator_policy(&incremental, &position, cells, count, no_bonuses, logits);
    evaluator_policy(&scratch, &position, cells, count, no_bonuses, expected);
    ck_assert(memcmp(logits, expected, (size_t)count * sizeof *logits) == 0);
}

/* Compares only now and then, so that the evaluator has several moves to catch up on. */
static void wander(const Net *net, const Kernels *kernels, ngm_rule rule, int size)
{
    Random random = {(uint64_t)size};
    ngm_game *game = game_from_moves(rule, size, "c3 d4");
    patterns_build(&patterns, rule);
    position_set(&position, &patterns, game);
    evaluator_set(&incremental, net, kernels, &position);
    for (int step = 0, played = 0; step < 150; step++) {
        Cell cells[NGM_MAX_POINTS];
        int count = moves_nearby(&position, cells);
        bool undoes = played > 0 && (count < 2 || played == MAX_PLY || !random_below(&random, 3));
        played += undoes ? -1 : 1;
        if (undoes) {
            position_undo(&position);
            evaluator_undo(&incremental, &position);
        } else {
            position_play(&position, step % 40 ? cells[random_below(&random, count)] : NO_CELL);
        }
        if (random_below(&random, 2))
            compare(net);
    }
    ngm_game_free(game);
}

static void compare_all_kernels(const Net *net)
{
    enum { KERNEL_SETS = 4 };
    const Kernels *sets[KERNEL_SETS] = {kernels_portable(), kernels_avx2(), kernels_avx512(),
                                        kernels_neon()};
    for (int i = 0; i < KERNEL_SETS; i++) {
        if (!sets[i])
            continue;
        wander(net, sets[i], NGM_FREESTYLE, 22);
        wander(net, sets[i], NGM_RENJU, 15);
        wander(net, sets[i], NGM_CARO, 6);
    }
}

START_TEST(they_agree_on_the_shipped_weights)
{
    compare_all_kernels(net_builtin());
}
END_TEST

static void scramble(void *weights, size_t bytes, int limit, Random *random)
{
    for (size_t i = 0; i < bytes / sizeof(int16_t); i++)
        ((int16_t *)weights)[i] = (int16_t)(random_below(random, 2 * limit + 1) - limit);
}

static bool has_stone(int half)
{
    return half != empty_half(half_unpack(half).length);
}

static void scramble_bytes(void *bytes, size_t count, int limit, bool is_positive, Random *random)
{
    for (size_t i = 0; i < count; i++)
        ((int8_t *)bytes)[i] =
            (int8_t)(random_below(random, (1 + is_positive) * limit + 1) - limit);
}

START_TEST(they_agree_where_everything_saturates)
{
    Random random = {1};
    for (int kind = 0; kind < 2; kind++) {
        for (int a = 0; a < NEAR_HALVES; a++) {
            for (int b = 0; b <= a; b++) {
                int row = unordered_pair(a, b);
                bool sees_stone = has_stone(a) || has_stone(b);
                scramble_bytes(&extreme.rows[kind][row], sizeof(Activation), NET_ROW_LIMIT,
                               sees_stone, &random);
                scramble_bytes(&extreme.gates[kind][row], sizeof(Signals), NET_GATE_LIMIT,
                               sees_stone, &random);
            }
        }
    }
    for (Head *head = extreme.heads; head < extreme.heads + HEAD_COUNT; head++) {
        scramble(head->first, sizeof head->first, NET_WEIGHT_LIMIT, &random);
        scramble(head->second, sizeof head->second, NET_WEIGHT_LIMIT, &random);
        scramble(head->query, sizeof head->query, NET_WEIGHT_LIMIT, &random);
        scramble(head->outputs, sizeof head->outputs, 100, &random);
    }
    compare_all_kernels(&extreme);
}
END_TEST

static int32_t key_of(int rating, int cell)
{
    return rating * (1 << KEY_CELL_BITS) + cell;
}

/* Keys of either sign, in batches with none to seven of padding. */
static int random_keys(int32_t *keys, Random *random)
{
    int count = 1 + random_below(random, NGM_MAX_POINTS);
    for (int i = 0; i < whole_batches(count); i++)
        keys[i] = i < count ? key_of(random_below(random, 2000) - 1500, i) : INT32_MIN;
    return count;
}

static int by_falling_key(const void *left, const void *right)
{
    int32_t a = *(const int32_t *)left, b = *(const int32_t *)right;
    return (a < b) - (a > b);
}

START_TEST(they_hand_out_keys_in_sorted_order)
{
    Random random = {1};
    for (int round = 0; round < 40; round++) {
        const Kernels *kernels = round % 2 ? kernels_fastest() : kernels_portable();
        int32_t keys[POLICY_ROOM], sorted[POLICY_ROOM], found[POLICY_ROOM], key = INT32_MAX;
        int count = random_keys(keys, &random);
        memcpy(sorted, keys, (size_t)count * sizeof *keys);
        qsort(sorted, (size_t)count, sizeof *sorted, by_falling_key);
        for (int i = 0; i < count; i++)
            found[i] = key = kernels->best_below(keys, whole_batches(count), key);
        ck_assert(memcmp(found, sorted, (size_t)count * sizeof *found) == 0);
    }
}
END_TEST

START_TEST(they_weigh_keys_alike)
{
    const int32_t powers[KERNEL_BATCH] = {key_of(10 * RATING_UNIT, 7), key_of(3 * RATING_UNIT, 9),
                                          key_of(-RATING_UNIT, 0), INT32_MIN};
    ck_assert_int_eq(kernels_portable()->weigh(powers, KERNEL_BATCH, 0), 1024 + 8 + 6);
    Random random = {2};
    for (int round = 0; round < 40; round++) {
        int32_t keys[POLICY_ROOM];
        int padded = whole_batches(random_keys(keys, &random));
        ck_assert_int_eq(kernels_fastest()->weigh(keys, padded, -500),
                         kernels_portable()->weigh(keys, padded, -500));
    }
}
END_TEST

#ifdef __aarch64__
#define EXPECTED_KERNELS "neon"
#elif defined(__x86_64__)
#define EXPECTED_KERNELS                                                                           \
    (__builtin_cpu_supports("avx512vnni") ? "avx512"                                               \
     : __builtin_cpu_supports("avx2")     ? "avx2"                                                 \
                                          : "portable")
#else
#define EXPECTED_KERNELS "portable"
#endif

START_TEST(the_vector_kernels_are_chosen_where_they_run)
{
    ck_assert_str_eq(kernels_fastest()->name, EXPECTED_KERNELS);
}
END_TEST

static int value_of(const char *moves, int size)
{
    ngm_game *game = game_from_moves(NGM_FREESTYLE, size, moves);
    patterns_build(&patterns, NGM_FREESTYLE);
    position_set(&position, &patterns, game);
    evaluator_set(&scratch, net_builtin(), kernels_fastest(), &position);
    ngm_game_free(game);
    return evaluator_value(&scratch, &position);
}

START_TEST(the_value_ignores_mirroring_colour_and_far_edges)
{
    int value = value_of("d4 e5 f4 c6 e3", 15);
    ck_assert_int_lt(value, 0);
    ck_assert_int_eq(value_of("l4 k5 j4 m6 k3", 15), value);
    ck_assert_int_eq(value_of("d4 e5 d6 f3 c5", 15), value);
    ck_assert_int_eq(value_of("pass d4 e5 f4 c6 e3", 15), value);
    ck_assert_int_eq(value_of("d4 e5 f4 c6 e3", 22), value);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("kernels", they_agree_on_the_shipped_weights,
                    they_agree_where_everything_saturates, they_hand_out_keys_in_sorted_order,
                    they_weigh_keys_alike, the_vector_kernels_are_chosen_where_they_run,
                    the_value_ignores_mirroring_colour_and_far_edges);
}
