#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "support/coaching.h"
#include "support/proofs.h"
#include "support/support.h"

enum { NODES = 1000 };

static const char careless[] = "h8h9i8i9g9g8j8 a1 a15 k8 o1 j9 o15 k9 l9 j7";
static const char short_game[] = "h8h7i8i7j8 j7 k8 g8 l8";

static ngm_review *review_of(ngm_rule rule, const char *moves)
{
    ngm_game *game = game_from_moves(rule, rule == NGM_TICTACTOE ? 3 : 15, moves);
    ngm_engine *engine = engine_with_nodes(NODES);
    ngm_review *review = whole_review(engine, game);
    ngm_engine_free(engine);
    ngm_game_free(game);
    return review;
}

#define assert_reason(review, move, text)                                                          \
    ck_assert_str_eq(ngm_review_reason(review, move, (char[NGM_REASON_SIZE]){0}), text)

START_TEST(a_missed_five_and_a_missed_block_are_marked)
{
    ngm_review *review = review_of(NGM_FREESTYLE, "h8g8i8g9j8h10k8 a1 o1 l8");
    ck_assert_int_eq(ngm_review_get(review, 8, NGM_REVIEW_MARK), NGM_MISTAKE);
    assert_reason(review, 8, "a1 lets Black win in 1; better is l8, which blocks a four");
    ck_assert_int_eq(ngm_review_get(review, 9, NGM_REVIEW_MARK), NGM_MISSED_WIN);
    ck_assert_int_eq(ngm_review_get(review, 9, NGM_REVIEW_WINS_IN), 1);
    assert_reason(review, 9, "o1 misses a win; better is l8, which makes five in a row and wins");
    ck_assert_int_eq(ngm_review_get(review, 8, NGM_REVIEW_CHANCE), 1000);
    assert_reason(review, 10, "");
    ngm_point line[4];
    ck_assert_int_eq(ngm_review_line(review, 9, line, COUNT(line)), 1);
    assert_point(line[0], "l8");
    ngm_review_free(review);
}
END_TEST

START_TEST(a_slower_win_and_a_hopeless_defence_are_not_marked)
{
    ngm_review *review = review_of(NGM_FREESTYLE, "h8h7i8a1j8a15k8 o1 o15 g8 l8");
    for (int move = 7; move <= 11; move++)
        ck_assert_int_eq(ngm_review_get(review, move, NGM_REVIEW_MARK), NGM_UNMARKED);
    ngm_review_free(review);
}
END_TEST

START_TEST(the_turning_point_is_the_losers_last_slip_from_an_even_game)
{
    ngm_review *review = review_of(NGM_TICTACTOE, "b2 b1 b3 a1 a3 c1");
    ck_assert_ptr_nonnull(strstr(ngm_review_reason(review, 2, (char[NGM_REASON_SIZE]){0}),
                                 "b1 lets X win in 3; better is"));
    ck_assert_int_eq(ngm_review_get(review, 3, NGM_REVIEW_MARK), NGM_MISSED_WIN);
    ck_assert_int_eq(ngm_review_get(review, 0, NGM_REVIEW_TURNING_POINT), 5);
    ck_assert_int_eq(ngm_review_get(review, 6, NGM_REVIEW_CHANCE), 0);
    ngm_review_free(review);
    review = review_of(NGM_TICTACTOE, "b2a1c3a3a2c2b1b3c1");
    ck_assert_int_eq(ngm_review_get(review, 0, NGM_REVIEW_TURNING_POINT), 0);
    ck_assert_int_eq(ngm_review_get(review, 9, NGM_REVIEW_CHANCE), 500);
    ngm_review_free(review);
}
END_TEST

/* Returns what the turning point cost, in thousandths; all if there is none or it allows a win. */
static int check_turning_point(ngm_engine *engine, const ngm_game *game)
{
    ngm_review *review = whole_review(engine, game);
    int move = ngm_review_get(review, 0, NGM_REVIEW_TURNING_POINT), cost = 1000;
    if (move) {
        char reason[NGM_REASON_SIZE];
        ngm_point better, played = ngm_game_move(game, move - 1);
        ck_assert_int_ne(ngm_review_get(review, move, NGM_REVIEW_MARK), NGM_UNMARKED);
        ck_assert_ptr_nonnull(strstr(ngm_review_reason(review, move, reason), "; better is "));
        ck_assert_int_eq(ngm_review_line(review, move, &better, 1), 1);
        ck_assert(better.x != played.x || better.y != played.y);
        if (strstr(reason, " lowers "))
            cost = abs(ngm_review_get(review, move, NGM_REVIEW_CHANCE) -
                       ngm_review_get(review, move - 1, NGM_REVIEW_CHANCE));
    }
    ngm_review_free(review);
    return cost;
}

START_TEST(a_game_that_was_lost_by_small_steps_has_a_marked_turning_point_with_advice)
{
    enum { LEAST_MISTAKE = 150 };
    ngm_engine *engine = engine_with_nodes(NODES);
    for (int seed = 0, cost = 1000; cost >= LEAST_MISTAKE; seed++) {
        ck_assert_int_lt(seed, 50);
        ngm_game *game = scrappy_game(NGM_FREESTYLE, 15, 2, &(Random){seed});
        while (ngm_game_outcome(game) == NGM_PLAYING)
            play_best(engine, game);
        cost = check_turning_point(engine, game);
        ngm_game_free(game);
    }
    ngm_engine_free(engine);
}
END_TEST

START_TEST(empty_games_passes_and_moves_out_of_range_are_harmless)
{
    ngm_review *review = review_of(NGM_RENJU, _i ? "h8 pass i8 pass j8 pass" : "");
    ck_assert_int_eq(ngm_review_get(review, 0, NGM_REVIEW_PROGRESS), 1000);
    ck_assert_int_ge(ngm_review_get(review, 0, NGM_REVIEW_CHANCE), 0);
    for (int move = -1; move < 20; move += 8) {
        ck_assert_int_eq(ngm_review_get(review, move, NGM_REVIEW_CHANCE), -1);
        ck_assert_int_eq(ngm_review_line(review, move, &(ngm_point){0, 0}, 1), 0);
        assert_reason(review, move, "");
    }
    ngm_review_free(review);
}
END_TEST

START_TEST(a_review_repeats)
{
    ngm_review *first = review_of(NGM_FREESTYLE, careless),
               *again = review_of(NGM_FREESTYLE, careless);
    for (int move = 0; move <= 16; move++)
        ck_assert_int_eq(ngm_review_get(first, move, NGM_REVIEW_CHANCE),
                         ngm_review_get(again, move, NGM_REVIEW_CHANCE));
    ngm_review_free(first);
    ngm_review_free(again);
}
END_TEST

START_TEST(it_can_be_read_stopped_and_taken_up_again_as_it_fills)
{
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 15, careless);
    ngm_engine *engine = engine_with_nodes(NODES);
    ngm_review *review = NULL;
    ck_assert_int_eq(ngm_review_new(game, &review), NGM_OK);
    ck_assert_int_eq(ngm_review_get(review, 16, NGM_REVIEW_CHANCE), -1);
    for (int progress = 0; progress < 1000;) {
        ck_assert_int_eq(ngm_engine_review(engine, review), NGM_OK);
        while (ngm_review_get(review, 0, NGM_REVIEW_PROGRESS) == progress)
            nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
        ck_assert_int_ge(ngm_review_get(review, 16, NGM_REVIEW_CHANCE), 0);
        ngm_engine_stop(engine);
        ck_assert_int_eq(ngm_engine_wait(engine), NGM_OK);
        progress = ngm_review_get(review, 0, NGM_REVIEW_PROGRESS);
    }
    ck_assert_int_ge(ngm_review_get(review, 0, NGM_REVIEW_CHANCE), 0);
    ngm_review_free(review);
    ngm_engine_free(engine);
    ngm_game_free(game);
}
END_TEST

static char *annotated(ngm_review *review, ngm_record *record)
{
    char *text = NULL, message[NGM_MESSAGE_SIZE];
    ck_assert_int_eq(ngm_review_annotate(review, record), NGM_OK);
    ck_assert_int_eq(ngm_record_write(record, NGM_FORMAT_SGF, &text, message), NGM_OK);
    return text;
}

static ngm_record *record_of(const char *moves)
{
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 15, moves);
    ngm_record *record = NULL;
    ck_assert_int_eq(ngm_record_new(game, &record), NGM_OK);
    ngm_game_free(game);
    return record;
}

START_TEST(marks_become_comments_and_variations_once)
{
    const char *moves = "h8g8i8g9j8f9k8a1l8";
    ngm_review *review = review_of(NGM_FREESTYLE, moves);
    ngm_record *record = record_of(moves), *other = record_of(short_game);
    char *once = annotated(review, record), *twice = annotated(review, record);
    ck_assert_str_eq(once, twice);
    ck_assert_str_eq(ngm_record_get(record, 8, "C"),
                     "Mistake: a1 lets Black win in 1; better is l8, which blocks a four.\n"
                     "The turning point.");
    ck_assert_ptr_nonnull(strstr(once, "(;W[lh]"));
    ck_assert_int_eq(ngm_game_move_count(ngm_record_game(record)), 9);
    ck_assert_int_eq(ngm_review_annotate(review, other), NGM_BAD_ARGUMENT);
    free(once);
    free(twice);
    ngm_record_free(record);
    ngm_record_free(other);
    ngm_review_free(review);
}
END_TEST

START_TEST(a_later_review_replaces_an_earlier_ones_comments_and_no_others)
{
    const char *moves = "h8g8i8g9j8f9k8a1l8";
    ngm_review *review = review_of(NGM_FREESTYLE, moves);
    ngm_record *record = record_of(moves);
    ngm_record_set(record, 1, "BM", "1");
    ngm_record_set(record, 1, "C",
                   "Mistake: too slow.\n\nMistake: h8 lets White win in 9; better is a1, which "
                   "is a quiet move.\nThe turning point.\nMine.");
    free(annotated(review, record));
    ck_assert_str_eq(ngm_record_get(record, 1, "C"), "Mistake: too slow.\n\nMine.");
    ck_assert_ptr_null(ngm_record_get(record, 1, "BM"));
    ck_assert_ptr_nonnull(strstr(ngm_record_get(record, 8, "C"), "The turning point."));
    ngm_record_set(record, 8, "C", "The turning point. I was tired.");
    free(annotated(review, record));
    ck_assert_ptr_null(strstr(ngm_record_get(record, 8, "C") + 1, "The turning point."));
    ngm_record_free(record);
    ngm_review_free(review);
}
END_TEST

START_TEST(a_players_words_in_a_reviews_line_survive_the_next_review)
{
    static const char *const edited[] = {
        "Mistake: a1 lets Black win in 1; better is l8, which blocks a four. I was tired.",
        "Mistake: a1 (a slip) lets Black win in 1; better is l8, which blocks a four.",
        "Mistake: a1 lets Black win in 1; better is l8, which blocks a four, as Ann said."};
    const char *moves = "h8g8i8g9j8h10k8a1l8";
    ngm_review *review = review_of(NGM_FREESTYLE, moves);
    for (int i = 0; i < 2 * COUNT(edited); i++) {
        ngm_record *record = record_of(moves);
        if (i % 2) /* otherwise it is as 1.1.0 left it */
            free(annotated(review, record));
        ngm_record_set(record, 8, "C", edited[i / 2]);
        free(annotated(review, record));
        free(annotated(review, record));
        const char *comment = ngm_record_get(record, 8, "C");
        ck_assert_ptr_eq(strstr(comment, edited[i / 2]), comment);
        const char *again = strstr(comment + 1, "Mistake: ");
        ck_assert(i < 2 ? !again : again && !strstr(again + 1, "Mistake: "));
        ngm_record_free(record);
    }
    ngm_review_free(review);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("review", a_players_words_in_a_reviews_line_survive_the_next_review,
                 a_missed_five_and_a_missed_block_are_marked,
                 a_slower_win_and_a_hopeless_defence_are_not_marked,
                 the_turning_point_is_the_losers_last_slip_from_an_even_game,
                 a_game_that_was_lost_by_small_steps_has_a_marked_turning_point_with_advice,
                 a_review_repeats, it_can_be_read_stopped_and_taken_up_again_as_it_fills,
                 marks_become_comments_and_variations_once,
                 a_later_review_replaces_an_earlier_ones_comments_and_no_others);
    suite_add_loop(suite, empty_games_passes_and_moves_out_of_range_are_harmless, 2);
    return suite;
}
