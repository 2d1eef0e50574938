/* The tests' own tools: the terminal, and the script that adds up the results. */
#include "support/emulator.h"
#include "support/shell.h"
#include "support/support.h"

#include <string.h>

static void trickle(Emulator *screen, const char *bytes)
{
    for (; *bytes; bytes++)
        emulator_feed(screen, bytes, 1);
}

START_TEST(images_titles_and_bells_leave_no_text)
{
    Emulator screen;
    int x, y;
    emulator_init(&screen, 10, 2);
    trickle(&screen, "a\033_Ga=T;QUJD\033\\\033Pq#0~~-\033\\\033]2;Your move\a\a五●b\033[2b");
    ck_assert_str_eq(emulator_text(&screen), "a五●bbb\n\n");
    ck_assert(emulator_find(&screen, "b", &x, &y) && x == 4 && y == 0);
    ck_assert_str_eq(screen.title, "Your move");
    ck_assert_int_eq(screen.bells, 1);
    ck_assert_int_eq(screen.unknown, 0);
    trickle(&screen, "\033]0;Done\033\\\001\033[5y\xff");
    ck_assert_str_eq(screen.title, "Done");
    ck_assert_int_eq(screen.unknown, 3);
    emulator_free(&screen);
}
END_TEST

START_TEST(queries_are_answered_as_the_test_chooses)
{
    static const QueryAnswer sixel[] = {{"\033[c", "\033[?62;4c"}, {0}};
    static const struct {
        Manners manners;
        const char *replies;
    } terminals[] = {{{0}, "\033[1;1R\033[?1;2c"},
                     {{.answers = sixel}, "\033[1;1R\033[?62;4c"},
                     {{.mute = true}, ""}};
    Emulator screen;
    emulator_init(&screen, 10, 2);
    screen.manners = terminals[_i].manners;
    trickle(&screen, "\033[?2004h\033[6n\033[c");
    ck_assert(screen.bracketed_paste && !screen.no_wrap);
    ck_assert_uint_eq(screen.replies.length, strlen(terminals[_i].replies));
    ck_assert_mem_eq(screen.replies.data, terminals[_i].replies, screen.replies.length);
    emulator_free(&screen);
}
END_TEST

#define RUN_TESTS "RUNNER=sh \"$SOURCE/tests/support/run-tests\" "

START_TEST(skips_crashes_and_silence_are_not_counted_as_passes)
{
    scratch_open();
    shell("echo 'echo \"100%: Checks: 3, Failures: 0, Errors: 0\"' | tee good crash > skips\n"
          "echo 'echo skipped: no reason' >> skips; echo 'kill -9 $$' >> crash; : > silent\n"
          "echo 'echo \"33%: Checks: 3, Failures: 1, Errors: 1\"; exit 1' > bad");
    ck_assert_ptr_nonnull(
        strstr(shell(RUN_TESTS "good skips"), "\n5 passed, 0 failed, 1 skipped\n"));
    ck_assert_ptr_nonnull(
        strstr(shell_exits(1, RUN_TESTS "bad crash silent"), "\n4 passed, 4 failed, 0 skipped\n"));
    scratch_close();
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("harness", images_titles_and_bells_leave_no_text,
                            skips_crashes_and_silence_are_not_counted_as_passes);
    suite_add_loop(suite, queries_are_answered_as_the_test_chooses, 3);
    return suite;
}
