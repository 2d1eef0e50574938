#include "support/coaching.h"
#include "support/playing.h"
#include "support/reasons.h"
#include "support/support.h"

enum { NODES = 500 };

static const struct {
    ngm_rule rule;
    const char *moves;
    ngm_reason_kind kind;
    ngm_shape shape;
    int move, last_defence, stones;
} games[] = {{NGM_FREESTYLE, "h8h9i8a1j8o1k8g8l8", NGM_IGNORES, NGM_SHAPE_OPEN_THREE, 5, 6, 3},
             {NGM_FREESTYLE, "h8g8i8g9j8h10k8a1l8", NGM_IGNORES, NGM_SHAPE_FOUR, 7, 8, 4},
             {NGM_FREESTYLE, "h8a1i8c1j9o1j10a15 j8 k8 j7 j6 j11", NGM_MAKES,
              NGM_SHAPE_DOUBLE_THREE, 9, 8, 5},
             /* The three is blocked in place of the four, and the fork is still what won. */
             {NGM_FREESTYLE, "g9f9h9a1i9o1j10a15j11o15 j9 j8 k9", NGM_MAKES, NGM_SHAPE_FOUR_THREE,
              11, 10, 6},
             {NGM_FREESTYLE, "g9f9h9j13j10o1j11a15j12a1i9o15 j9 k9 j8", NGM_MAKES,
              NGM_SHAPE_DOUBLE_FOUR, 13, 12, 7},
             /* White's four at move 10 only puts the double three off. */
             {NGM_FREESTYLE, "h8a1i8b1j9c1j10a15 j8 d1 e1 k8 j7 j6 j11", NGM_MAKES,
              NGM_SHAPE_DOUBLE_THREE, 9, 8, 5},
             {NGM_RENJU, "h8g6f6g5f7g4h7o1g2 g3 a1 g7", NGM_MAKES, NGM_SHAPE_FOUL, 10, 7, 4}};

static int stones_of(const ngm_game *game, const ngm_reason *shape, int move)
{
    int stones = 0;
    for (int i = 0; i < shape->point_count; i++)
        for (int index = (move - 1) % 2; index < move; index += 2)
            stones += ngm_game_move(game, index).x == shape->points[i].x &&
                      ngm_game_move(game, index).y == shape->points[i].y;
    return stones;
}

START_TEST(the_deciding_shape_and_the_last_defence_are_found)
{
    ngm_game *game = game_from_moves(games[_i].rule, 15, games[_i].moves);
    ngm_reason shape;
    ck_assert_int_eq(ngm_game_decider(game, &shape), games[_i].move);
    ck_assert_int_eq(shape.kind, games[_i].kind);
    ck_assert_int_eq(shape.shape, games[_i].shape);
    ck_assert_int_eq(stones_of(game, &shape, games[_i].move), games[_i].stones);
    ngm_engine *engine = engine_with_nodes(NODES);
    ngm_review *review = whole_review(engine, game);
    int move = ngm_review_get(review, 0, NGM_REVIEW_LAST_DEFENCE);
    ngm_point point;
    int wins_in = ngm_review_defence(review, &point);
    ck_assert_int_eq(move, games[_i].last_defence);
    ck_assert(defence_is_true(game, move, point, wins_in));
    ck_assert(!defence_is_true(game, move, ngm_game_move(game, move - 1), wins_in));
    ck_assert_int_ne(ngm_review_get(review, move, NGM_REVIEW_MARK), NGM_UNMARKED);
    ngm_review_free(review);
    ngm_engine_free(engine);
    ngm_game_free(game);
}
END_TEST

START_TEST(a_last_defence_that_only_slows_the_loss_is_known_as_such)
{
    static const char *const lost[] = {
        "h8h9i8a1j8o1k8g8l8",
        "h8j6h7l8h9h6i5j7i6g8i9i7j10k11h10h11i10g10j8k7g9f9i12i11j11o5j9j12k9"};
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 15, lost[_i]);
    ngm_engine *engine = engine_with_nodes(NODES);
    ngm_review *review = whole_review(engine, game);
    ngm_point point;
    ck_assert(ngm_review_defence(review, &point));
    ck_assert_int_eq(ngm_review_get(review, 0, NGM_REVIEW_STILL_LOSES), _i);
    while (ngm_game_move_count(game) >= ngm_review_get(review, 0, NGM_REVIEW_LAST_DEFENCE))
        ngm_game_undo(game);
    ngm_game_play(game, point);
    line_of_task(engine, game, NGM_TASK_SOLVE);
    ck_assert_int_eq(ngm_engine_figure(engine, 0, NGM_GET_VERDICT) == NGM_PROVED_WIN, _i);
    ngm_review_free(review);
    ngm_engine_free(engine);
    ngm_game_free(game);
}
END_TEST

START_TEST(a_foul_is_forced_or_blacks_own)
{
    ngm_game *game =
        game_from_moves(NGM_RENJU, 15, _i ? "h8g6f6g5f7g4h7o1g2g3" : "h8a1f6c1f7e1h7o1");
    ngm_reason shape;
    ck_assert_int_eq(ngm_game_decider(game, &shape), 0);
    ck_assert_int_eq(ngm_game_play_recorded(game, point_at("g7")), NGM_OK);
    ck_assert_int_eq(ngm_game_decider(game, &shape), _i ? 10 : 9);
    ck_assert_int_eq(shape.shape, NGM_SHAPE_FOUL);
    ck_assert_int_eq(shape.side, _i ? NGM_WHITE : NGM_BLACK);
    ngm_game_free(game);
}
END_TEST

static const struct {
    const char *try;
    ngm_verdict verdict;
} tries[] = {
    {"j8", NGM_NO_WIN}, {"k8", NGM_NO_WIN}, {"o15", NGM_PROVED_WIN}, {"a15 j8 d1", NGM_PROVED_WIN}};

START_TEST(any_real_defence_holds_and_a_four_that_only_delays_does_not)
{
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 15, "h8a1i8b1j9c1j10");
    ngm_engine *engine = engine_with_nodes(20000);
    play_moves(game, tries[_i].try);
    ngm_engine_set(engine, NGM_SET_DEPTH, 3);
    line_of_task(engine, game, NGM_TASK_REFUTE);
    ck_assert_int_eq(ngm_engine_figure(engine, 0, NGM_GET_VERDICT), tries[_i].verdict);
    ngm_engine_free(engine);
    ngm_game_free(game);
}
END_TEST

START_TEST(a_hint_knows_a_lost_game_and_its_two_threes)
{
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 15, "h8i9k8i8i7h9j7g9j9j8l7");
    ngm_engine *engine = engine_with_nodes(20000);
    ngm_reason rows[4];
    ck_assert_int_eq(line_of_task(engine, game, NGM_TASK_HINT).win_in, 0);
    ck_assert_int_eq(ngm_engine_figure(engine, 0, NGM_GET_VERDICT), NGM_PROVED_LOSS);
    ck_assert_int_eq(ngm_game_rows(game, NGM_BLACK, rows, COUNT(rows)), 2);
    ngm_engine_free(engine);
    ngm_game_free(game);
}
END_TEST

START_TEST(what_is_said_of_weak_games_is_true)
{
    static const ngm_rule rules[] = {NGM_FREESTYLE, NGM_STANDARD, NGM_RENJU, NGM_CARO};
    ngm_game *game = game_from_moves(rules[_i], 15, "");
    ngm_engine *weak = engine_at_level(1, _i, 0), *strong = engine_at_level(4, _i, 0);
    ngm_engine *reviewer = engine_with_nodes(NODES);
    ck_assert_int_eq(play_out(game, strong, weak, NGM_MAX_POINTS), NGM_BLACK_WINS);
    ngm_reason shape;
    int move = ngm_game_decider(game, &shape);
    ck_assert(move && decider_is_true(game, move, shape.shape));
    ngm_review *review = whole_review(reviewer, game);
    ngm_point point;
    int wins_in = ngm_review_defence(review, &point);
    move = ngm_review_get(review, 0, NGM_REVIEW_LAST_DEFENCE);
    ck_assert(move && defence_is_true(game, move, point, wins_in));
    ngm_review_free(review);
    ngm_engine_free(reviewer);
    ngm_engine_free(strong);
    ngm_engine_free(weak);
    ngm_game_free(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("defence", a_hint_knows_a_lost_game_and_its_two_threes);
    suite_add_loop(suite, the_deciding_shape_and_the_last_defence_are_found, COUNT(games));
    suite_add_loop(suite, a_last_defence_that_only_slows_the_loss_is_known_as_such, 2);
    suite_add_loop(suite, a_foul_is_forced_or_blacks_own, 2);
    suite_add_loop(suite, any_real_defence_holds_and_a_four_that_only_delays_does_not,
                   COUNT(tries));
    suite_add_loop(suite, what_is_said_of_weak_games_is_true, 4);
    return suite;
}
