/* Windows of every size, and keeping the screen right while they change. */
#include "support/pty.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

#define POSITION "--hotseat --moves h8i9j8"

static const int sizes[][2] = {{480, 154}, {40, 12}, {1, 1},     {2, 200},
                               {300, 1},   {15, 5},  {2000, 600}};

static bool is_cleared_again(Pty *game, const void *clears)
{
    return game->screen.clears > *(const int *)clears;
}

static bool matches(Pty *game, const void *other)
{
    const Emulator *wanted = other;
    for (int i = 0; i < wanted->width * wanted->height; i++) {
        EmulatedCell a = game->screen.spots[i];
        EmulatedCell b = wanted->spots[i];
        if (a.character == ' ') /* an erased cell has no ink */
            a.look.foreground = b.look.foreground;
        if (a.character != b.character || !same_look(a.look, b.look))
            return false;
    }
    return true;
}

static void resize(Pty *game, int width, int height)
{
    int clears = game->screen.clears;
    pty_resize(game, width, height);
    ck_assert(pty_until(game, is_cleared_again, &clears));
}

/* Compares it with a game that got the same keys in a window that never changed. */
static void assert_back_to_usual(Pty *game, const char *keys, const char *last)
{
    Pty *usual = PTY_START(.args = POSITION);
    assert_shows(usual, "Last: j8");
    pty_send(usual, keys);
    assert_shows(usual, last);
    pty_resize(game, 80, 24);
    ck_assert(pty_until(game, matches, &usual->screen));
    ck_assert_int_eq(game->screen.unknown, 0);
    pty_close(usual);
    pty_close(game);
}

START_TEST(it_starts_at_any_size)
{
    Pty *game = PTY_START(.args = POSITION, .width = sizes[_i][0], .height = sizes[_i][1]);
    ck_assert(pty_until(game, is_cleared_again, &(int){0}));
    assert_back_to_usual(game, "", "Last: j8");
}
END_TEST

START_TEST(it_survives_any_size)
{
    Pty *game = PTY_START(.args = POSITION);
    assert_shows(game, "Last: j8");
    resize(game, sizes[_i][0], sizes[_i][1]);
    assert_back_to_usual(game, "", "Last: j8");
}
END_TEST

START_TEST(a_storm_of_resizes_loses_no_key)
{
    static const char keys[] = ":a1\r:b2\r:c3\r";
    Pty *game = PTY_START(.args = POSITION);
    Random random = {3};
    assert_shows(game, "Last: j8");
    for (int i = 0; i < 25 * (int)strlen(keys); i++) {
        pty_resize(game, 1 + (int)random_below(&random, 200), 1 + (int)random_below(&random, 60));
        if (i % 25 == 0)
            pty_send(game, (char[]){keys[i / 25], '\0'});
        pty_read(game, i % 2);
    }
    assert_back_to_usual(game, keys, "Last: c3");
}
END_TEST

START_TEST(a_phone_shows_the_whole_board_and_the_status)
{
    Pty *game = PTY_START(.args = POSITION, .width = 40, .height = 20);
    assert_shows(game, "White to move");
    assert_shows(game, "Last: j8");
    assert_shows(game, "15  ┌");
    assert_shows(game, " 1  └");
    assert_shows(game, "a b c d e f g h i j k l m n o");
    pty_close(game);
}
END_TEST

START_TEST(a_board_that_does_not_fit_scrolls_with_the_cursor)
{
    Pty *game = PTY_START(.args = "--hotseat --size 22", .width = 30, .height = 12);
    assert_shows(game, "Black to move");
    pty_send(game, "KKKKLLLL");
    assert_shows(game, "[┐]");
    assert_shows(game, "t u v");
    pty_send(game, "\rJJJJJJJHHHHHHH");
    assert_shows(game, "[└]");
    assert_shows(game, "a b c");
    assert_shows(game, "Last: v22");
    pty_close(game);
}
END_TEST

static const char *const painted_terms[] = {"TERM=xterm-256color", "TERM=tmux-256color",
                                            "TERM=linux", "TERM=vt100"};

/* Frames send only what changed: errors would add up. */
START_TEST(many_small_frames_equal_one_fresh_frame)
{
    static const char keys[] = "hjklHJKL   uUw#";
    Pty *game = PTY_START(.args = "--hotseat --black-name 五目並べ --white-name Zoë",
                          .env = painted_terms[_i % COUNT(painted_terms)],
                          .width = _i < COUNT(painted_terms) ? 80 : 120,
                          .height = _i < COUNT(painted_terms) ? 24 : 40);
    Random random = {(uint64_t)_i};
    assert_shows(game, "Black to move");
    for (int i = 0; i < 150; i++) {
        pty_send(game, (char[]){keys[random_below(&random, sizeof keys - 1)], '\0'});
        pty_read(game, 2);
    }
    pty_send(game, ":z99\r");
    assert_shows(game, "z99 is off the board");
    Emulator before = game->screen;
    emulator_init(&game->screen, before.width, before.height);
    pty_send(game, "\014");
    ck_assert(pty_until(game, matches, &before));
    emulator_free(&before);
    pty_close(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("windows", a_storm_of_resizes_loses_no_key,
                            a_phone_shows_the_whole_board_and_the_status,
                            a_board_that_does_not_fit_scrolls_with_the_cursor);
    suite_add_loop(suite, it_starts_at_any_size, COUNT(sizes));
    suite_add_loop(suite, it_survives_any_size, COUNT(sizes));
    suite_add_loop(suite, many_small_frames_equal_one_fresh_frame, 2 * COUNT(painted_terms));
    return suite;
}
