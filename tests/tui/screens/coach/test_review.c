#include "pupil.h"
#include "tui/screens/coach/review.h"

#include <stdlib.h>

static Driver *reviewed(const char *arguments)
{
    Driver *game = driver_open(arguments);
    driver_keys(game, "v");
    pupil_settle(game);
    return game;
}

static int current(Driver *game)
{
    return ((Review *)game->model.screens[1].state)->current;
}

START_TEST(the_end_of_a_game_offers_it_and_an_empty_board_refuses_it)
{
    Driver *game = driver_open("--hotseat --moves " BLUNDERS);
    assert_screen(game, "v review the game");
    driver_resize(game, 40, 20);
    assert_screen(game, "v review");
    driver_keys(game, "rv");
    assert_screen(game, "There is no move to review yet");
    driver_close(game);
}
END_TEST

START_TEST(it_shows_progress_and_then_goes_to_the_lesson)
{
    Driver *game = driver_open("--hotseat --moves " BLUNDERS);
    driver_keys(game, "v");
    assert_screen(game, "Analysing");
    assert_screen(game, "thinking 0%");
    assert_screen(game, "move 11 of 11");
    pupil_settle(game);
    assert_not_on_screen(game, "Analysing");
    assert_screen(game, "move 8 of 11");
    assert_screen(game, "8. White o1: missed win");
    assert_screen(game, "o1 misses a win");
    assert_screen(game, "! 7. Black a15");
    assert_screen(game, "Black's chance to win: 100%");
    ck_assert_int_eq(model_deadline(&game->model), NO_DEADLINE);
    driver_close(game);
}
END_TEST

#define DOUBLE_THREE "--black ai --white human --moves h8a1i8c1j9o1j10a15j8k8j7j6j11"

START_TEST(against_the_ai_it_opens_on_the_players_last_defence_which_can_be_tried_again)
{
    Driver *game = reviewed(DOUBLE_THREE);
    ck_assert_int_eq(current(game), 8);
    assert_screen(game, "8. White a15: last chance");
    assert_words(game, "a15 allows a double three at j8. would have stopped");
    assert_not_on_screen(game, ". Black");
    ck_assert_uint_eq(pupil_sees(game, "a15"), 'O');
    driver_keys(game, "r");
    driver_play(game, "o15");
    pupil_settle(game);
    assert_words(game, "Not o15 Black refutes it. wins in 3.");
    driver_keys(game, "\r");
    driver_play(game, _i ? "j8" : "k8");
    pupil_settle(game);
    assert_screen(game, "That stops it!");
    driver_keys(game, "\r");
    assert_moves(game, _i ? "h8 a1 i8 c1 j9 o1 j10 j8" : "h8 a1 i8 c1 j9 o1 j10 k8");
    ck_assert(game->model.screen_count == 1 && game->model.ai.thinking);
    driver_close(game);
}
END_TEST

START_TEST(a_defence_that_only_slows_the_loss_is_accepted_and_told_so)
{
    Driver *game = reviewed("--black ai --white human --moves h8j6h7l8h9h6i5j7i6g8i9i7j10k11h10h11"
                            "i10g10j8k7g9f9i12i11j11o5j9j12k9");
    assert_words(game, "j9 would have stopped that, but still loses to a slower win.");
    driver_keys(game, "r");
    driver_play(game, "j9");
    pupil_settle(game);
    assert_words(game, "That stops it! But Black still has a slower win, in 3.");
    driver_close(game);
}
END_TEST

START_TEST(a_long_missed_win_does_not_hide_the_last_defence)
{
    Driver *game = reviewed("--rule renju --moves h8e11g7d10h7f12g13c9b8f6d8f10c8e8i7f7h6h5j7k7h9"
                            "h10d9e10g10e9e7e12");
    assert_screen(game, "17. Black h6: last chance");
    assert_words(game, "four-three at e10. h5 would have stopped it.");
    driver_keys(game, "r");
    assert_words(game, "Black to play and stop the threat");
    driver_close(game);
}
END_TEST

START_TEST(a_short_win_that_the_player_missed_is_the_lesson_and_can_be_tried_again)
{
    Driver *game = reviewed("--moves " BLUNDERS);
    assert_screen(game, "7. Black a15: missed win");
    assert_not_on_screen(game, "8. White");
    driver_keys(game, "r");
    assert_screen(game, "Black to play and win in 2");
    driver_close(game);
}
END_TEST

START_TEST(keys_step_during_the_analysis_and_it_leaves_the_player_there)
{
    Driver *game = driver_open("--hotseat --moves " BLUNDERS);
    driver_keys(game, "vhb");
    assert_screen(game, "Still analysing");
    pupil_settle(game);
    ck_assert_int_eq(current(game), 10);
    ck_assert_uint_eq(pupil_sees(game, "l8"), '.');
    driver_close(game);
}
END_TEST

START_TEST(every_way_of_moving_about_stays_within_the_game)
{
    static const struct {
        uint32_t key;
        int move;
    } steps[] = {{KEY_HOME, 0}, {KEY_LEFT, 0}, {KEY_RIGHT, 1}, {KEY_PAGE_DOWN, 11},
                 {'l', 11},     {'H', 1},      {KEY_END, 11},  {KEY_UP, 8},
                 {'k', 7},      {KEY_DOWN, 8}, {'j', 8},       {KEY_HOME, 0},
                 {'!', 8}};
    Driver *game = reviewed("--hotseat --moves " BLUNDERS);
    for (int i = 0; i < COUNT(steps); i++) {
        driver_key(game, steps[i].key);
        ck_assert_int_eq(current(game), steps[i].move);
        ck_assert_int_eq(ngm_game_move_count(pupil_desk(game)->game), steps[i].move);
    }
    driver_keys(game, "g3\r");
    assert_screen(game, "3. Black i8");
    driver_keys(game, "g12\r");
    assert_screen(game, "12 is not a move from 0 to 11");
    driver_event(game, (Event){.type = EVENT_WHEEL, .key = KEY_DOWN});
    ck_assert_int_eq(current(game), 4);
    driver_close(game);
}
END_TEST

START_TEST(the_graph_is_of_the_players_chance_and_takes_clicks)
{
    Driver *game = reviewed(_i ? "--moves o15" BLUNDERS : "--moves " BLUNDERS);
    Rect panel = practice_layout(&game->model, pupil_desk(game)).panel;
    int right = panel.x + panel.width - 1, top = panel.y + 10;
    driver_screen(game);
    ck_assert_uint_eq(canvas_cell(&game->canvas, right, top + (_i ? 3 : 0))->character,
                      _i ? '_' : '\'');
    ck_assert_int_eq(canvas_cell(&game->canvas, right, top)->style.paper, PAPER_SCREEN);
    driver_click(game, panel.x, top);
    ck_assert_int_eq(current(game), 0);
    driver_click(game, right, top);
    ck_assert_int_eq(current(game), 11 + _i);
    driver_close(game);
}
END_TEST

START_TEST(the_better_move_shows_with_its_line_in_place_of_the_move)
{
    Driver *game = reviewed("--hotseat --moves " BLUNDERS);
    driver_keys(game, "g7\r");
    assert_screen(game, "7. Black a15: missed win");
    ck_assert(pupil_sees(game, "g8") == '*' || pupil_sees(game, "k8") == '*');
    driver_keys(game, "b");
    assert_screen(game, "Better than 7. a15");
    assert_screen(game, "makes an open four");
    ck_assert_uint_eq(pupil_sees(game, "a15"), '.');
    ck_assert(pupil_sees(game, "g8") == '1' || pupil_sees(game, "k8") == '1');
    driver_keys(game, "b");
    ck_assert_uint_eq(pupil_sees(game, "a15"), 'X');
    driver_close(game);
}
END_TEST

START_TEST(trying_moves_rates_three_points_and_leaves_the_game_as_it_was)
{
    Driver *game = reviewed("--hotseat --moves " BLUNDERS);
    driver_keys(game, "g4\r\r");
    pupil_settle(game);
    driver_wait(game, 1000);
    assert_screen(game, "Analysis");
    const Cell *cells = game->canvas.cells;
    int rated = 0;
    for (int i = 0; i < game->canvas.width * game->canvas.height; i++)
        rated += cells[i].character == '%';
    ck_assert_int_eq(rated, 3);
    driver_keys(game, "a");
    pupil_click(game, "c3");
    ck_assert_uint_eq(pupil_sees(game, "c3"), 'O');
    driver_keys(game, "u");
    ck_assert_uint_eq(pupil_sees(game, "c3"), '.');
    driver_keys(game, "\033");
    assert_screen(game, "move 4 of 11");
    driver_keys(game, "l\033");
    assert_moves(game, "h8 h9 i8 i9 j8 j9 a15 o1 k8 g8 l8");
    driver_close(game);
}
END_TEST

START_TEST(a_click_tries_a_move_in_place_of_a_marked_one)
{
    Driver *game = reviewed("--hotseat --moves " BLUNDERS);
    pupil_click(game, "k8");
    assert_screen(game, "Study  Last: k8");
    ck_assert_uint_eq(pupil_sees(game, "k8"), 'O');
    ck_assert_uint_eq(pupil_sees(game, "o1"), '.');
    driver_close(game);
}
END_TEST

START_TEST(the_analysis_resumes_after_a_trial)
{
    Driver *game = driver_open("--hotseat --moves " BLUNDERS);
    driver_keys(game, "v\r");
    ck_assert_ptr_null(game->model.work.job.review);
    driver_keys(game, "\033");
    pupil_settle(game);
    assert_screen(game, "! 8. White o1");
    driver_close(game);
}
END_TEST

START_TEST(playing_on_keeps_ones_colour_against_the_ai_or_takes_the_move)
{
    Driver *game = reviewed(_i ? "--hotseat --moves " BLUNDERS : "--moves " BLUNDERS);
    driver_keys(game, "c");
    driver_wait(game, 1000); /* c might have begun a point */
    assert_screen(game, _i ? "You play on as White" : "You play on as Black");
    assert_moves(game, _i ? "h8 h9 i8 i9 j8 j9 a15" : "h8 h9 i8 i9 j8 j9");
    ck_assert_int_eq(ngm_game_redo_count(game->model.match.game), 0);
    ck_assert(match_against_ai(&game->model.match));
    ck_assert(!game->model.ai.thinking);
    driver_close(game);
}
END_TEST

START_TEST(a_files_comments_show_at_their_moves)
{
    Driver *game = driver_open("--hotseat --moves " BLUNDERS);
    ngm_record_set(request_record_to_edit(&game->model), 2, "C", "A close defence.");
    driver_keys(game, "vg2\r");
    assert_screen(game, "A close defence.");
    driver_keys(game, "l");
    assert_not_on_screen(game, "A close defence.");
    driver_close(game);
}
END_TEST

static void suggest_path(const Model *model, const KeptStudy *study, char *path, size_t size)
{
    (void)model, (void)study;
    text_copy(path, size, "reviewed.sgf");
}

START_TEST(saving_waits_for_the_analysis_and_keeps_marks_and_lines)
{
    char *sgf = NULL;
    Driver *game = driver_open("--hotseat --moves " BLUNDERS);
    game->model.files = (Files){(Store *)game, .suggest_path = suggest_path};
    driver_keys(game, "vs");
    assert_not_on_screen(game, "reviewed.sgf");
    pupil_settle(game);
    assert_screen(game, "reviewed.sgf");
    ck_assert_int_eq(ngm_record_write(game->model.match.record, NGM_FORMAT_SGF, &sgf,
                                      (char[NGM_MESSAGE_SIZE]){0}),
                     NGM_OK);
    ck_assert_ptr_nonnull(strstr(sgf, "Missed win: a15"));
    ck_assert_ptr_nonnull(strstr(sgf, "The better line."));
    ck_assert_ptr_nonnull(strstr(sgf, "The turning point."));
    free(sgf);
    driver_close(game);
}
END_TEST

START_TEST(a_review_may_close_while_the_engine_is_at_work_on_it)
{
    Driver *game = driver_open("--hotseat --moves " BLUNDERS);
    driver_keys(game, "v");
    engine_runner_sync(&game->runner, &game->model);
    driver_keys(game, "\033");
    ck_assert_int_eq(game->runner.review->holders, 1);
    engine_runner_sync(&game->runner, &game->model);
    ck_assert_ptr_null(game->runner.review);
    driver_close(game);
}
END_TEST

START_TEST(the_ai_and_the_clock_rest_meanwhile)
{
    Driver *game = driver_open("--clock 1+0 --moves h8h9i8");
    driver_keys(game, "v");
    pupil_settle(game);
    driver_wait(game, 100000);
    driver_keys(game, "\033");
    assert_moves(game, "h8 h9 i8");
    ck_assert(game->model.ai.thinking);
    ck_assert_int_eq(game->model.match.clock_ms[1], 60000);
    driver_close(game);
}
END_TEST

START_TEST(a_narrow_window_has_the_words_at_a_mark_and_the_graph_elsewhere)
{
    Driver *game = reviewed("--hotseat --moves " BLUNDERS);
    driver_resize(game, 40, 20);
    assert_screen(game, "o1 misses a win");
    assert_screen(game, "8/11");
    driver_keys(game, "l");
    assert_screen(game, "''''''");
    driver_close(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "review", the_end_of_a_game_offers_it_and_an_empty_board_refuses_it,
        it_shows_progress_and_then_goes_to_the_lesson,
        a_defence_that_only_slows_the_loss_is_accepted_and_told_so,
        a_long_missed_win_does_not_hide_the_last_defence,
        a_short_win_that_the_player_missed_is_the_lesson_and_can_be_tried_again,
        keys_step_during_the_analysis_and_it_leaves_the_player_there,
        every_way_of_moving_about_stays_within_the_game,
        the_better_move_shows_with_its_line_in_place_of_the_move,
        trying_moves_rates_three_points_and_leaves_the_game_as_it_was,
        a_click_tries_a_move_in_place_of_a_marked_one, the_analysis_resumes_after_a_trial,
        a_files_comments_show_at_their_moves,
        saving_waits_for_the_analysis_and_keeps_marks_and_lines,
        a_review_may_close_while_the_engine_is_at_work_on_it, the_ai_and_the_clock_rest_meanwhile,
        a_narrow_window_has_the_words_at_a_mark_and_the_graph_elsewhere);
    suite_add_loop(suite,
                   against_the_ai_it_opens_on_the_players_last_defence_which_can_be_tried_again, 2);
    suite_add_loop(suite, the_graph_is_of_the_players_chance_and_takes_clicks, 2);
    suite_add_loop(suite, playing_on_keeps_ones_colour_against_the_ai_or_takes_the_move, 2);
    return suite;
}
