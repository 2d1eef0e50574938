#include "pupil.h"
#include "support/tour.h"
#include "tui/screens/coach/advice.h"
#include "tui/screens/coach/hints.h"

#define TWO_THREES "--moves h8i9h9i8h7g7g10i10"

static uint32_t seen(Driver *driver, const char *point)
{
    return driver_cell(driver, point, 0)->character;
}

START_TEST(a_hint_marks_the_point_then_shows_its_line_then_hides)
{
    Driver *game = driver_open("--hotseat --moves h8g8i8a1j8a3k8");
    driver_keys(game, "t");
    assert_screen(game, "thinking");
    pupil_think(game);
    assert_screen(game, "l8 blocks a four");
    assert_not_on_screen(game, "thinking");
    ck_assert_uint_eq(seen(game, "l8"), '*');
    driver_keys(game, "t");
    assert_screen(game, "Likely line: l8");
    ck_assert_uint_eq(seen(game, "l8"), '1');
    driver_keys(game, "t");
    assert_not_on_screen(game, "Hint");
    ck_assert_ptr_null(game->model.work.game);
    driver_close(game);
}
END_TEST

START_TEST(enter_plays_the_hint_and_the_hint_goes_with_the_position)
{
    Driver *game = driver_open("--hotseat " TWO_THREES);
    driver_keys(game, "t");
    pupil_think(game);
    assert_words(game, "makes an open four. That wins in 2.");
    driver_keys(game, "t");
    assert_screen(game, "Winning line:");
    driver_keys(game, "\r");
    assert_not_on_screen(game, "Hint");
    driver_keys(game, "T");
    assert_screen(game, "Black's four");
    driver_close(game);
}
END_TEST

START_TEST(a_cursor_that_moved_meanwhile_stays_where_it_is)
{
    Driver *game = driver_open(TWO_THREES);
    driver_keys(game, "tL");
    pupil_think(game);
    assert_point(game->model.cursor.point, "k8");
    driver_keys(game, "l");
    assert_screen(game, "show the line");
    driver_close(game);
}
END_TEST

START_TEST(a_move_drops_a_hint_that_is_on_its_way)
{
    Driver *game = driver_open("--hotseat " TWO_THREES);
    driver_keys(game, "t");
    driver_play(game, "a1");
    ck_assert_ptr_null(game->model.work.game);
    assert_not_on_screen(game, "thinking");
    driver_close(game);
}
END_TEST

#define LOST "--black ai --white human --moves h8i9k8i8i7h9j7g9j9j8l7"

START_TEST(a_hint_says_that_the_game_is_lost_and_why_and_goes_back_to_where_it_was_not)
{
    Driver *game = driver_open(LOST);
    driver_keys(game, "T");
    assert_screen(game, "^ Black's open three: i10 m6");
    assert_screen(game, "^ Black's open three: h7 k7 m7");
    driver_keys(game, "Tt");
    pupil_settle(game);
    assert_words(game, "This game is lost: Black has two open threes.");
    ck_assert_int_eq(driver_cell(game, "k8", 0)->style.paper, PAPER_THREAT);
    ck_assert_int_eq(driver_cell(game, "i7", 0)->style.paper, PAPER_THREAT);
    assert_screen(game, "b go back to move 8");
    driver_keys(game, "b");
    assert_moves(game, "h8 i9 k8 i8 i7 h9 j7");
    driver_keys(game, "t");
    pupil_settle(game);
    assert_screen(game, "Hint");
    assert_not_on_screen(game, "lost");
    driver_close(game);
}
END_TEST

START_TEST(a_hint_says_plainly_when_there_is_no_threat)
{
    Driver *game = driver_open("--moves h8i9");
    driver_keys(game, "t");
    pupil_settle(game);
    assert_words(game, "White has no direct threat.");
    driver_close(game);
}
END_TEST

START_TEST(the_setting_asks_before_a_move_that_ignores_a_threat_and_that_is_help)
{
    Driver *game = driver_open("--moves a1h8c1i8o1j8");
    game->model.preferences.warnings = true;
    driver_play(game, _i ? "k8" : "a15");
    ck_assert_int_eq(game->model.match.help, _i ? HELP_NONE : HELP_HINT_OR_UNDO);
    if (!_i) {
        assert_words(game, "a15 leaves an open three unblocked. Play it anyway?");
        ck_assert_int_eq(driver_cell(game, "i8", 0)->style.paper, PAPER_THREAT);
        driver_keys(game, "n");
        assert_moves(game, "a1 h8 c1 i8 o1 j8");
        driver_play(game, "a15");
        driver_keys(game, "y");
    }
    ck_assert_int_eq(ngm_game_move_count(game->model.match.game), 7);
    driver_close(game);
}
END_TEST

static const char *const refusals[][2] = {{"--moves h8", "A hint comes on your turn"},
                                          {"--moves " BLUNDERS, "v reviews it"},
                                          {"--opening balanced", "Hints start after the opening"},
                                          {"--black ai", "Pause the game first"}};

START_TEST(a_hint_at_the_wrong_time_says_why_and_leaves_the_ai_alone)
{
    Driver *game = driver_open(refusals[_i][0]);
    unsigned job = game->model.work.id;
    driver_keys(game, "t");
    assert_screen(game, refusals[_i][1]);
    ck_assert_uint_eq(game->model.work.id, job);
    driver_close(game);
}
END_TEST

START_TEST(threats_show_for_both_sides_and_follow_the_game)
{
    Driver *game = driver_open(TWO_THREES);
    driver_keys(game, "T");
    assert_screen(game, "^ White's open three: i7 i11");
    assert_screen(game, "* Black's open three: h6 h10");
    ck_assert_uint_eq(seen(game, "i11"), '^');
    ck_assert_uint_eq(seen(game, "h10"), '*');
    ck_assert_int_eq(driver_cell(game, "i9", 0)->style.paper, PAPER_THREAT);
    driver_play(game, "i7");
    assert_not_on_screen(game, "White's");
    ck_assert_uint_eq(seen(game, "h10"), '*'); /* still the player's own, on the AI's turn */
    driver_keys(game, "T");
    ck_assert_uint_eq(seen(game, "h10"), '.');
    driver_close(game);
}
END_TEST

START_TEST(a_quiet_board_and_tic_tac_toe_have_their_own_words)
{
    Driver *game = driver_open("--hotseat");
    driver_keys(game, "T");
    assert_screen(game, "No fours or open threes");
    driver_close(game);
    game = driver_open("--hotseat --rule tictactoe --moves a1b2a2");
    driver_keys(game, "T");
    assert_screen(game, "X's two in a row: a3");
    driver_close(game);
}
END_TEST

START_TEST(against_another_terminal_help_needs_a_yes_for_each_position)
{
    Driver *game = driver_open(TWO_THREES);
    driver_keys(game, "T");
    pupil_link(game);
    ck_assert_uint_eq(seen(game, "i11"), '.');
    for (const char *key = "tT"; *key; key++) {
        driver_key(game, (uint32_t)*key);
        driver_wait(game, LETTER_PAUSE_MS);
        assert_screen(game, "asked");
    }
    ck_assert_ptr_null(game->model.work.game);
    game->model.link.helped = true;
    driver_keys(game, "Tt");
    ck_assert_uint_eq(seen(game, "i11"), '^');
    ck_assert(hints_thinking(&game->model));
    game->model.link.helped = false;
    ck_assert_uint_eq(seen(game, "i11"), '.');
    driver_close(game);
}
END_TEST

static const char *const studies[] = {"v", "p", "?l", "A"};

START_TEST(no_study_opens_or_stays_open_against_another_terminal)
{
    Driver *game = driver_open(TWO_THREES);
    driver_keys(game, studies[_i]);
    ck_assert_int_eq(game->model.screen_count, 2);
    pupil_link(game);
    driver_wait(game, 0);
    ck_assert_int_eq(game->model.screen_count, 1);
    driver_keys(game, studies[_i]);
    assert_screen(game, "Not during a game between two terminals");
    ck_assert_int_eq(game->model.screen_count, 1);
    ck_assert_ptr_null(game->model.work.game);
    driver_close(game);
}
END_TEST

/* The hint and the question before a blunder each have several sentences. */
START_TEST(sentences_are_spaced_only_in_a_language_that_has_spaces)
{
    Driver *game = driver_open("--hotseat --moves h8g8i8a1j8a3k8");
    bool has_spaces = !strstr("ja zh_CN", language_code(_i));
    language_use(_i);
    game->model.preferences.warnings = true;
    driver_play(game, "a5");
    ck_assert_ptr_nonnull(strstr(question_text(&game->model), has_spaces ? ". " : "。"));
    ck_assert_ptr_null(strstr(question_text(&game->model), "。 "));
    driver_keys(game, "\033t");
    pupil_think(game);
    Advice advice = game->model.hints.hint.advice;
    advice_say(&advice, "X");
    ck_assert_ptr_nonnull(strstr(advice.text, has_spaces ? ". X" : "。X"));
    ck_assert_ptr_null(strstr(advice.text, "。 "));
    driver_close(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "advice", a_hint_marks_the_point_then_shows_its_line_then_hides,
        enter_plays_the_hint_and_the_hint_goes_with_the_position,
        a_cursor_that_moved_meanwhile_stays_where_it_is,
        a_hint_says_that_the_game_is_lost_and_why_and_goes_back_to_where_it_was_not,
        a_hint_says_plainly_when_there_is_no_threat, a_move_drops_a_hint_that_is_on_its_way,
        threats_show_for_both_sides_and_follow_the_game,
        a_quiet_board_and_tic_tac_toe_have_their_own_words,
        against_another_terminal_help_needs_a_yes_for_each_position);
    suite_add_loop(suite, the_setting_asks_before_a_move_that_ignores_a_threat_and_that_is_help, 2);
    suite_add_loop(suite, a_hint_at_the_wrong_time_says_why_and_leaves_the_ai_alone,
                   COUNT(refusals));
    suite_add_loop(suite, no_study_opens_or_stays_open_against_another_terminal, COUNT(studies));
    suite_add_loop(suite, sentences_are_spaced_only_in_a_language_that_has_spaces,
                   language_count());
    return suite;
}
