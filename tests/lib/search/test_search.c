#include <string.h>
#include <sys/resource.h>

#include "engine/player.h"
#include "search/hash.h"
#include "search/moves.h"
#include "search/score.h"
#include "search/worker.h"
#include "support/proofs.h"
#include "support/support.h"

/* Changes with any change to the search or the weights, and with nothing else. */
enum { BENCH_NODES = 216328 };

static Report run(const ngm_game *game, int threads, Limits limits)
{
    SearchStyle style = style_default();
    Search *search = search_new(&style);
    Report report;
    ck_assert_int_eq(search_reserve(search, threads, 1 << 20), NGM_OK);
    search_run(search, game, &limits, NULL, &report);
    search_free(search);
    return report;
}

static void assert_line_is_legal(ngm_game *game, const SearchLine *line)
{
    ck_assert_int_gt(line->length, 0);
    for (int i = 0; i < line->length; i++)
        ck_assert_int_eq(ngm_game_play(game, line->points[i]), NGM_OK);
    for (int i = 0; i < line->length; i++)
        ngm_game_undo(game);
}

START_TEST(the_bench_counts_the_same_nodes_on_every_machine)
{
    uint64_t nodes = 0;
    const char *simd = NULL;
    ck_assert_int_eq(ngm_bench(&nodes, &simd), NGM_OK);
    ck_assert_uint_eq(nodes, BENCH_NODES);
}
END_TEST

static ngm_game *four_three(void)
{
    return game_from_diagram(NGM_FREESTYLE, ". . . . . . ."
                                            ". . . . X . ."
                                            ". . . . X . ."
                                            "O X X X ? . ."
                                            ". . . . . . ."
                                            ". . . . . . .");
}

START_TEST(it_counts_the_stones_to_a_five)
{
    ngm_game *game = four_three();
    Report report = run(game, 1, (Limits){.depth = 4});
    ck_assert_mem_eq(report.lines[0].points, (ngm_point[]){marked_point()}, sizeof(ngm_point));
    ck_assert_int_eq(report.lines[0].win_in, 5);
    ck_assert_int_eq(report.lines[0].chance, 1000);
    ngm_game_play(game, marked_point());
    ck_assert_int_eq(run(game, 1, (Limits){.depth = 4}).lines[0].win_in, -4);
    ngm_game_free(game);
}
END_TEST

START_TEST(a_lost_side_delays_with_its_four)
{
    ngm_game *game = game_from_diagram(NGM_FREESTYLE, ". . . . . . . . . . . . ."
                                                      ". . O O O . . . . . . . ."
                                                      ". . . . . . . . . . . . ."
                                                      ". . . . . . . . O O O . ."
                                                      ". . . . . . . . . . . . ."
                                                      "X X X . . . . . . . . . .");
    SearchLine line = run(game, 1, (Limits){.depth = 8}).lines[0];
    ck_assert_int_eq(line.win_in, -6);
    ck_assert(line.points[0].y == 0 && line.points[0].x <= 4);
    ngm_game_free(game);
}
END_TEST

START_TEST(a_search_cut_short_claims_no_loss_that_it_has_not_shown)
{
    Random random = {3};
    for (int i = 0; i < 30; i++) {
        ngm_game *game = scrappy_game(NGM_FREESTYLE, 11, 12, &random);
        bool is_lost = run(game, 1, (Limits){.nodes = 30000}).lines[0].win_in < 0;
        for (uint64_t nodes = 1; nodes < 200 && !is_lost; nodes += 7)
            ck_assert_int_ge(run(game, 1, (Limits){.nodes = nodes}).lines[0].win_in, 0);
        ngm_game_free(game);
    }
}
END_TEST

START_TEST(several_lines_are_legal_distinct_and_in_order)
{
    static const ngm_rule rules[] = {NGM_FREESTYLE, NGM_STANDARD, NGM_RENJU, NGM_CARO};
    Random random = {5};
    for (int i = 0; i < 40; i++) {
        ngm_game *game = scrappy_game(rules[i % 4], 7 + i % 9, 4 + i % 13, &random);
        Report report = run(game, 1 + i % 3, (Limits){.nodes = 1 + 100 * (uint64_t)i, .lines = 3});
        for (int rank = 0; rank < report.line_count; rank++) {
            const SearchLine *line = &report.lines[rank];
            assert_line_is_legal(game, line);
            for (const SearchLine *better = report.lines; better < line; better++) {
                ck_assert_int_ge(better->score, line->score);
                ck_assert_mem_ne(better->points, line->points, sizeof(ngm_point));
            }
        }
        ngm_game_free(game);
    }
}
END_TEST

START_TEST(it_keeps_to_its_limits_and_candidates)
{
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 15, "i11 g10 k8");
    ck_assert_int_eq(run(game, 1, (Limits){.depth = 3}).depth, 3);
    uint64_t nodes = run(game, 1, (Limits){.nodes = 5000}).nodes;
    ck_assert(nodes >= 5000 && nodes < 5200);
    ngm_point corner = point_at("a1");
    Report report = run(game, 2, (Limits){.depth = 5, .candidates = &corner, .candidate_count = 1});
    assert_point(report.lines[0].points[0], "a1");
    ngm_game_free(game);
}
END_TEST

START_TEST(the_hash_table_keeps_fives_by_their_own_distance)
{
    HashTable table = {0};
    ck_assert(hash_resize(&table, 4096));
    ck_assert_int_eq(hash_find(&table, 77, 0).bound, BOUND_NONE);
    Cell corner = cell_at(21, 21);
    hash_store(&table, 77, 4, (HashEntry){corner, -win_at(10), 3 * ONE_PLY, BOUND_UPPER});
    HashEntry entry = hash_find(&table, 77, 1);
    ck_assert(entry.move == corner && entry.depth == 3 * ONE_PLY && entry.bound == BOUND_UPPER);
    ck_assert_int_eq(entry.score, -win_at(7));
    ck_assert_int_eq(hash_find(&table, 78, 1).move, NO_CELL);
    hash_free(&table);
}
END_TEST

static long page_faults(void)
{
    struct rusage usage;
    ck_assert_int_eq(getrusage(RUSAGE_SELF, &usage), 0);
    return usage.ru_minflt;
}

START_TEST(looking_into_a_fresh_hash_table_maps_no_pages)
{
    enum { BYTES = 64 << 20, LOOKS = 4000 };
    HashTable table = {0};
    ck_assert(hash_resize(&table, BYTES));
    Random random = {1};
    long before = page_faults();
    int found = 0;
    for (int i = 0; i < LOOKS; i++)
        found += hash_find(&table, random_next(&random), 0).bound != BOUND_NONE;
    ck_assert_int_lt(page_faults() - before, LOOKS / 10);
    ck_assert_int_eq(found, 0);
    hash_free(&table);
}
END_TEST

/* One thread that believes another to be searching `claimed`. Returns its nodes to the win. */
static uint64_t nodes_to_win(const ngm_game *game, Cell claimed)
{
    static Patterns patterns;
    static Shared shared;
    static Worker worker;
    Limits limits = {0};
    SearchStyle style = style_default();
    memset(&shared, 0, sizeof shared);
    memset(&worker, 0, sizeof worker);
    shared.limits = &limits;
    shared.has_helpers = true;
    ck_assert(hash_resize(&shared.hash, 1 << 20));
    worker.shared = &shared;
    worker.tuning = style.tuning;
    worker.node_limit = UINT64_MAX;
    patterns_build(&patterns, NGM_FREESTYLE);
    position_set(&worker.position, &patterns, game);
    evaluator_set(&worker.evaluator, style.net, style.kernels, &worker.position);
    worker.root_count = moves_at_root(&worker.position, worker.root_moves);
    claims_add(&shared.claims, worker.position.key ^ move_key(worker.position.turn, claimed));
    ck_assert_int_eq(alphabeta_root(&worker, worker.root_moves[0], 4, 0, win_at(5)), win_at(5));
    ck_assert_int_eq(worker.variations[0].cells[0], cell_of(marked_point()));
    hash_free(&shared.hash);
    return worker.nodes;
}

START_TEST(a_claimed_move_is_tried_last)
{
    ngm_game *game = four_three();
    ck_assert_uint_gt(nodes_to_win(game, cell_of(marked_point())), nodes_to_win(game, NO_CELL));
    ngm_game_free(game);
}
END_TEST

START_TEST(the_wins_that_several_threads_find_are_real)
{
    Prover *prover = prover_new(NGM_FREESTYLE, 1 << 20);
    Random random = {5};
    int wins = 0;
    for (int i = 0; i < 30; i++) {
        ngm_game *game = scrappy_game(NGM_FREESTYLE, 15, 14, &random);
        SearchLine line = run(game, 4, (Limits){.depth = 6}).lines[0];
        assert_line_is_legal(game, &line);
        if (line.win_in > 0 && line.win_in <= 11) {
            Proof proof = prover_attack(prover, game, (SolverLimits){.moves = 20});
            ck_assert_int_eq(proof.verdict, NGM_PROVED_WIN);
            wins++;
        }
        ngm_game_free(game);
    }
    ck_assert_int_ge(wins, 5);
    prover_free(prover);
}
END_TEST

START_TEST(a_depth_is_reached_whichever_thread_gets_there_first)
{
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 15, "b6 c5 d3 d7");
    for (int depth = 1; depth <= 8; depth++) {
        Report report = run(game, 4, (Limits){.depth = depth});
        ck_assert_int_eq(report.depth, depth);
        ck_assert_int_eq(report.lines[0].depth, depth);
        assert_line_is_legal(game, &report.lines[0]);
    }
    ngm_game_free(game);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "search", the_bench_counts_the_same_nodes_on_every_machine, it_counts_the_stones_to_a_five,
        a_lost_side_delays_with_its_four, a_search_cut_short_claims_no_loss_that_it_has_not_shown,
        several_lines_are_legal_distinct_and_in_order, it_keeps_to_its_limits_and_candidates,
        the_hash_table_keeps_fives_by_their_own_distance,
        looking_into_a_fresh_hash_table_maps_no_pages, a_claimed_move_is_tried_last,
        the_wins_that_several_threads_find_are_real,
        a_depth_is_reached_whichever_thread_gets_there_first);
}
