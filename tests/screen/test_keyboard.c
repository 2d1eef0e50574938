/* Keys, clicks and pastes as a slow or broken line delivers them. */
#include "support/pty.h"
#include "support/shell.h"
#include "support/support.h"

#include <poll.h>
#include <string.h>

static Pty *start(const char *env)
{
    Pty *game = PTY_START(.args = "--hotseat", .env = env);
    assert_shows(game, "Black to move");
    return game;
}

/* The default wait is tested with a made-up clock; here a busy machine may stretch the gaps. */
START_TEST(an_arrow_may_arrive_in_pieces)
{
    Pty *game = start("ESCDELAY=30000");
    for (const char *byte = "\033[A\r"; *byte; byte++) {
        pty_send(game, (char[]){*byte, '\0'});
        poll(NULL, 0, 100);
    }
    assert_shows(game, "Last: h9");
    pty_close(game);
}
END_TEST

START_TEST(a_key_in_koi8_works_where_the_locale_says_so_and_is_explained_elsewhere)
{
    Pty *game = PTY_START(.args = "--hotseat --moves h8i9", .env = _i ? "LANG=en.KOI8-R" : NULL);
    assert_shows(game, "Last: i9");
    pty_send(game, "\xc7"); /* on the key of u */
    assert_shows(game, _i ? "Last: h8" : "The keyboard is not Latin");
    pty_close(game);
}
END_TEST

START_TEST(a_point_whose_letter_is_a_command_is_played)
{
    scratch_open();
    Pty *game = start(NULL);
    for (const char *key = shell("cat \"$SOURCE/tests/data/typed/typed-command-letter.keys\"");
         *key; key++) {
        pty_send(game, (char[]){*key, '\0'});
        poll(NULL, 0, 50);
    }
    assert_shows(game, "Black to move  Last: a5");
    pty_send(game, "n5\r");
    assert_shows(game, "White to move  Last: n5");
    pty_send(game, "o5\r");
    assert_shows(game, "Black to move  Last: o5");
    pty_send(game, "A5\r");
    assert_shows(game, "a5 is taken");
    pty_send(game, "o2000");
    assert_shows(game, "2000");
    assert_hides(game, ":o2");
    pty_close(game);
    scratch_close();
}
END_TEST

START_TEST(a_point_past_the_last_column_spoils_nothing)
{
    Pty *game = PTY_START(.args = "--hotseat --size 9 --moves e5d4");
    assert_shows(game, "Last: d4");
    for (const char *letter = "nprsuv"; *letter; letter++) {
        char refusal[] = "?5 is off the board";
        refusal[0] = *letter;
        pty_send(game, (char[]){*letter, '5', '\r', '\0'});
        assert_shows(game, refusal);
        assert_shows(game, "Black to move  Last: d4");
    }
    pty_close(game);
}
END_TEST

START_TEST(escape_alone_goes_back)
{
    Pty *game = start(NULL);
    pty_send(game, "?");
    assert_hides(game, "a b c d e");
    pty_send(game, "\033");
    assert_shows(game, "a b c d e");
    pty_close(game);
}
END_TEST

START_TEST(a_cut_off_mouse_report_blocks_nothing)
{
    int x = 0;
    int y = 0;
    Pty *game = start(NULL);
    pty_send(game, "\033[<0;12;k\033[M \r");
    assert_shows(game, "Last: h9");
    ck_assert(emulator_find(&game->screen, "c d e", &x, &y));
    pty_send(game, "\033[<0;");
    pty_click(game, x, y - 2);
    assert_shows(game, "Last: c2");
    pty_close(game);
}
END_TEST

START_TEST(a_paste_is_never_run_as_keys)
{
    Pty *game = start(NULL);
    pty_paste(game, "hull a q\r\003\032\033[A quit");
    assert_shows(game, "Paste ignored");
    pty_send(game, "\r");
    assert_shows(game, "White to move  Last: h8");
    pty_close(game);
}
END_TEST

START_TEST(a_pasted_move_list_is_offered_with_or_without_brackets)
{
    Pty *game = start(NULL);
    (_i ? pty_paste : pty_send)(game, "1. h8 a1 2. j10");
    assert_shows(game, "pasted");
    pty_send(game, "y");
    assert_shows(game, "White to move  Last: j10");
    pty_close(game);
}
END_TEST

START_TEST(ctrl_s_holds_the_screen_and_ctrl_q_catches_up)
{
    Pty *game = start(NULL);
    pty_send(game, "\023\rl\r");
    ck_assert(!pty_read(game, 100));
    pty_send(game, "\021");
    assert_shows(game, "Last: i8");
    pty_close(game);
}
END_TEST

START_TEST(keys_that_arrive_together_are_painted_once)
{
    char keys[1024] = "";
    for (int i = 0; i < 900; i++)
        keys[i] = "lkhj"[i % 4];
    keys[900] = '\r';
    Pty *game = start(NULL);
    size_t before = game->bytes;
    pty_send(game, keys);
    assert_shows(game, "Last: h8");
    ck_assert_uint_lt(game->bytes - before, 1000);
    pty_close(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "keyboard", an_arrow_may_arrive_in_pieces, a_point_whose_letter_is_a_command_is_played,
        a_point_past_the_last_column_spoils_nothing, escape_alone_goes_back,
        a_cut_off_mouse_report_blocks_nothing, a_paste_is_never_run_as_keys,
        ctrl_s_holds_the_screen_and_ctrl_q_catches_up, keys_that_arrive_together_are_painted_once);
    suite_add_loop(suite, a_pasted_move_list_is_offered_with_or_without_brackets, 2);
    suite_add_loop(suite, a_key_in_koi8_works_where_the_locale_says_so_and_is_explained_elsewhere,
                   2);
    return suite;
}
