#include "rules/game.h"
#include "support/support.h"

static ngm_outcome outcome_of_mark(ngm_rule rule, ngm_stone side, const char *diagram)
{
    ngm_game *game = game_from_diagram(rule, diagram);
    ck_assert_int_eq(ngm_game_set_turn(game, side), NGM_OK);
    ck_assert_int_eq(ngm_game_play(game, marked_point()), NGM_OK);
    ngm_outcome outcome = ngm_game_outcome(game);
    ngm_game_free(game);
    return outcome;
}

static ngm_point along(ngm_point from, ngm_point step, int count)
{
    return (ngm_point){from.x + count * step.x, from.y + count * step.y};
}

/* Black fills the row while White passes; `last` says which of its stones comes last. */
static void assert_row_wins(ngm_game *game, ngm_point from, ngm_point step, int last)
{
    ngm_game_clear(game);
    for (int i = 1; i <= 5; i++) {
        ck_assert_int_eq(ngm_game_play(game, along(from, step, (last + i) % 5)), NGM_OK);
        ck_assert_int_eq(ngm_game_play(game, point_at("pass")), i < 5 ? NGM_OK : NGM_GAME_OVER);
    }
    ngm_point stones[9];
    ck_assert_int_eq(ngm_game_outcome(game), NGM_BLACK_WINS);
    ck_assert_int_eq(ngm_game_winning_stones(game, stones, COUNT(stones)), 5);
    for (int i = 0; i < 5; i++)
        ck_assert_mem_eq(&stones[i], (ngm_point[]){along(from, step, i)}, sizeof *stones);
}

START_TEST(every_row_of_five_wins)
{
    static const ngm_point steps[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    static const struct {
        ngm_rule rule;
        int size;
    } cases[] = {{NGM_FREESTYLE, 22}, {NGM_STANDARD, 5}, {NGM_RENJU, 15}, {NGM_CARO, 6}};
    int size = cases[_i].size, rows = 0;
    ngm_game *game = game_from_moves(cases[_i].rule, size, "");
    for (int i = 0; i < size * size * COUNT(steps); i++) {
        ngm_point from = {i / 4 % size, i / 4 / size}, to = along(from, steps[i % 4], 4);
        if (ngm_game_stone(game, to) != NGM_BLOCKED)
            assert_row_wins(game, from, steps[i % 4], rows++ % 5);
    }
    ck_assert_int_eq(rows, 2 * size * (size - 4) + 2 * (size - 4) * (size - 4));
    ngm_game_free(game);
}
END_TEST

START_TEST(a_row_does_not_wrap_around_the_edge)
{
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 22, "t1a9u1c9v1e9a2g9b2i9c2");
    ck_assert_int_eq(ngm_game_outcome(game), NGM_PLAYING);
    ngm_game_free(game);
}
END_TEST

START_TEST(six_in_a_row_depends_on_the_rule)
{
    static const struct {
        ngm_rule rule;
        ngm_status status;
        int winning_stones;
    } cases[] = {{NGM_FREESTYLE, NGM_OK, 6},
                 {NGM_STANDARD, NGM_OK, 0},
                 {NGM_CARO, NGM_OK, 0},
                 {NGM_CARO_LONG, NGM_OK, 6},
                 {NGM_RENJU, NGM_OVERLINE, 0}};
    ngm_game *game = game_from_moves(cases[_i].rule, 15, "c8a1d8c1e8e1g8g1h8i1");
    ck_assert_int_eq(ngm_game_play(game, point_at("f8")), cases[_i].status);
    ck_assert_int_eq(ngm_game_winning_stones(game, NULL, 0), cases[_i].winning_stones);
    ck_assert_int_eq(ngm_game_outcome(game),
                     cases[_i].winning_stones ? NGM_BLACK_WINS : NGM_PLAYING);
    ngm_game_free(game);
}
END_TEST

START_TEST(white_wins_renju_with_six)
{
    ck_assert_int_eq(outcome_of_mark(NGM_RENJU, NGM_WHITE, "O O O ? O O"), NGM_WHITE_WINS);
    ck_assert_int_eq(outcome_of_mark(NGM_STANDARD, NGM_WHITE, "O O O ? O O"), NGM_PLAYING);
}
END_TEST

START_TEST(only_the_opponent_can_shut_in_a_caro_five)
{
    ck_assert_int_eq(outcome_of_mark(NGM_CARO, NGM_BLACK, "O X X ? X X O"), NGM_PLAYING);
    ck_assert_int_eq(outcome_of_mark(NGM_CARO, NGM_WHITE, "X O O ? O O X"), NGM_PLAYING);
    ck_assert_int_eq(outcome_of_mark(NGM_CARO, NGM_BLACK, "O X X ? X X . O"), NGM_BLACK_WINS);
    ck_assert_int_eq(outcome_of_mark(NGM_CARO, NGM_BLACK, "X X ? X X O"), NGM_BLACK_WINS);
    ck_assert_int_eq(outcome_of_mark(NGM_CARO, NGM_BLACK, "# X X ? X X O"), NGM_BLACK_WINS);
    ck_assert_int_eq(outcome_of_mark(NGM_CARO_LONG, NGM_BLACK, "O X X ? X X O"), NGM_PLAYING);
    ck_assert_int_eq(outcome_of_mark(NGM_CARO_LONG, NGM_BLACK, "O X X ? X X X O"), NGM_BLACK_WINS);
}
END_TEST

START_TEST(a_blocked_point_breaks_a_row)
{
    ck_assert_int_eq(outcome_of_mark(NGM_FREESTYLE, NGM_BLACK, "X X # X X ? X"), NGM_PLAYING);
}
END_TEST

START_TEST(two_fives_at_once_give_all_their_stones)
{
    ngm_game *game = game_from_diagram(NGM_STANDARD, ". . X . ."
                                                     ". . X . ."
                                                     "X X ? X X"
                                                     ". . X . ."
                                                     "X . X . .");
    ngm_point stones[2];
    ck_assert_int_eq(ngm_game_play(game, marked_point()), NGM_OK);
    ck_assert_int_eq(ngm_game_winning_stones(game, stones, COUNT(stones)), 9);
    assert_point(stones[0], "c1");
    ngm_game_free(game);
}
END_TEST

START_TEST(a_set_up_five_ends_the_game)
{
    ngm_game *game = game_from_diagram(NGM_FREESTYLE, "O O O O O");
    ck_assert_int_eq(ngm_game_outcome(game), NGM_WHITE_WINS);
    ck_assert_int_eq(ngm_game_play(game, point_at("h8")), NGM_GAME_OVER);
    ck_assert_int_eq(ngm_game_set_stone(game, point_at("c1"), NGM_EMPTY), NGM_OK);
    ck_assert_int_eq(ngm_game_outcome(game), NGM_PLAYING);
    ngm_game_free(game);
}
END_TEST

START_TEST(a_full_board_is_a_draw_whoever_fills_it)
{
    ngm_game *game = sized_game_from_diagram(NGM_FREESTYLE, 5,
                                             "X X O O X"
                                             "O O X X O"
                                             "X X ? O X"
                                             "O O X X O"
                                             "X X O O X");
    ck_assert_int_eq(ngm_game_set_turn(game, _i ? NGM_WHITE : NGM_BLACK), NGM_OK);
    ck_assert_int_eq(ngm_game_play(game, marked_point()), NGM_OK);
    ck_assert_int_eq(ngm_game_outcome(game), NGM_DRAW);
    ck_assert_int_eq(ngm_game_winning_stones(game, NULL, 0), 0);
    ngm_game_free(game);
}
END_TEST

START_TEST(black_with_only_a_foul_left_passes)
{
    ngm_game *game = sized_game_from_diagram(NGM_RENJU, 6,
                                             "X X X . X X"
                                             "O O X X O O"
                                             "X X O O X X"
                                             "O O X X O O"
                                             "X X O O X X"
                                             "? O X X O O");
    ck_assert_int_eq(ngm_game_set_turn(game, NGM_WHITE), NGM_OK);
    ck_assert_int_eq(ngm_game_play(game, marked_point()), NGM_OK);
    ck_assert_int_eq(ngm_game_outcome(game), NGM_PLAYING);
    play_moves(game, "pass d6");
    ck_assert_int_eq(ngm_game_outcome(game), NGM_DRAW);
    ngm_game_free(game);
}
END_TEST

START_TEST(tictactoe_needs_three)
{
    ck_assert_int_eq(outcome_of_mark(NGM_TICTACTOE, NGM_BLACK, "X ? ."), NGM_PLAYING);
    ck_assert_int_eq(outcome_of_mark(NGM_TICTACTOE, NGM_WHITE,
                                     "X . O"
                                     "X ? ."
                                     "O . X"),
                     NGM_WHITE_WINS);
}
END_TEST

START_TEST(there_is_room_for_five_until_both_colours_share_the_last_row)
{
    int step = board_steps[_i], centre = board_cell((ngm_point){2, 2});
    for (ngm_stone side = NGM_BLACK; side <= NGM_WHITE; side++) {
        Board board;
        board_init(&board, NGM_FREESTYLE, 5);
        memset(board.cells, NGM_BLOCKED, sizeof board.cells);
        for (int i = -2; i <= 2; i++)
            board.cells[centre + i * step] = i == -2 ? side : NGM_EMPTY;
        ck_assert(board_has_room_for_five(&board, side));
        ck_assert(!board_has_room_for_five(&board, other_side(side)));
        board.cells[centre + 2 * step] = other_side(side);
        ck_assert(!board_has_room_for_five(&board, side));
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("wins", a_row_does_not_wrap_around_the_edge, white_wins_renju_with_six,
                            only_the_opponent_can_shut_in_a_caro_five, a_blocked_point_breaks_a_row,
                            two_fives_at_once_give_all_their_stones, a_set_up_five_ends_the_game,
                            black_with_only_a_foul_left_passes, tictactoe_needs_three);
    suite_add_loop(suite, every_row_of_five_wins, 4);
    suite_add_loop(suite, six_in_a_row_depends_on_the_rule, 5);
    suite_add_loop(suite, a_full_board_is_a_draw_whoever_fills_it, 2);
    suite_add_loop(suite, there_is_room_for_five_until_both_colours_share_the_last_row, BOARD_AXES);
    return suite;
}
