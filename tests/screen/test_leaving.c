/* Every way out: the terminal is as it was, and the game is not lost. */
#include "support/pty.h"
#include "support/support.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define THINKS_FOR_LONG "--level 10 --time 600000 --threads 1 --hash 1 --moves g7j9g10j6"

/* A shell with job control, which reports the stop and then does what the next line says. */
static const char job_script[] = "set -m; \"$@\"; echo \"shell: $?\"; read -r line; eval \"$line\"";

static Pty *with_a_stone(Pty *game)
{
    assert_shows(game, "Black to move");
    ck_assert(!pty_is_restored(game));
    pty_send(game, "\r");
    assert_shows(game, "Last: h8");
    return game;
}

static void assert_resumes(const Pty *earlier)
{
    Pty *game = PTY_START(.home = earlier->home, .args = "--time 600000 --threads 1 --hash 1");
    assert_shows(game, "h8");
    pty_close(game);
}

static const char *const quit_keys[] = {"q", "\003", "\034", "\023q", "\023\003"};

START_TEST(a_key_quits_even_after_ctrl_s)
{
    Pty *game = with_a_stone(PTY_START(.args = _i % 2 ? "--hotseat" : THINKS_FOR_LONG));
    pty_send(game, quit_keys[_i]);
    ck_assert_int_eq(pty_exit_status(game), 0);
    ck_assert(pty_is_restored(game));
    assert_resumes(game);
    pty_close(game);
}
END_TEST

static const int polite_signals[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP};

START_TEST(a_signal_quits)
{
    Pty *game = with_a_stone(PTY_START(.args = THINKS_FOR_LONG));
    kill(game->pid, polite_signals[_i]);
    ck_assert_int_eq(pty_exit_status(game), 0);
    ck_assert(pty_is_restored(game));
    assert_resumes(game);
    pty_close(game);
}
END_TEST

static const int fatal_signals[] = {SIGSEGV, SIGABRT, SIGUSR1};

START_TEST(a_crash_restores_the_terminal)
{
    Pty *game = with_a_stone(PTY_START(.args = "--hotseat", .env = "ASAN_OPTIONS=handle_segv=0",
                                       .script = "ulimit -c 0; exec \"$@\""));
    kill(game->pid, fatal_signals[_i]);
    ck_assert_int_eq(pty_exit_status(game), 128 + fatal_signals[_i]);
    ck_assert(pty_is_restored(game));
    pty_close(game);
}
END_TEST

START_TEST(the_shells_screen_comes_back)
{
    Pty *game = with_a_stone(PTY_START(.script = "echo earlier work; exec \"$@\""));
    pty_send(game, "q");
    assert_shows(game, "earlier work");
    assert_hides(game, "Last:");
    pty_close(game);
}
END_TEST

/* Idle or thinking, with SIGHUP heeded or ignored, and with the line stopped or not. */
START_TEST(a_hang_up_ends_it_and_the_game_resumes)
{
    Pty *game = with_a_stone(PTY_START(.args = _i & 1 ? THINKS_FOR_LONG : "--hotseat",
                                       .script = _i & 2 ? "trap '' HUP; exec \"$@\"" : NULL));
    assert_shows(game, _i & 1 ? "thinking" : "White to move");
    pty_send(game, _i & 4 ? "\023j" : "");
    pty_hang_up(game);
    ck_assert_int_eq(pty_exit_status(game), 0);
    assert_resumes(game);
    pty_close(game);
}
END_TEST

static bool is_gone(pid_t pid)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == pid;
}

START_TEST(a_signal_ends_it_while_nobody_reads_the_screen)
{
    Pty *game = with_a_stone(PTY_START(.args = "--hotseat"));
    for (int i = 0; i < 100; i++) { /* more redraws than the line holds */
        pty_send(game, "\014");
        poll(NULL, 0, 2);
    }
    kill(game->pid, SIGTERM);
    for (int i = 0; i < 3000 && !is_gone(game->pid); i++)
        poll(NULL, 0, 10);
    ck_assert(is_gone(game->pid));
    ck_assert_int_eq(pty_exit_status(game), 0);
    pty_close(game);
}
END_TEST

START_TEST(ctrl_z_hands_the_terminal_back_and_fg_redraws)
{
    Pty *game = with_a_stone(PTY_START(.args = "--hotseat", .script = job_script));
    char *before = strdup(emulator_text(&game->screen));
    if (_i == 0)
        pty_send(game, "\032");
    else
        kill(tcgetpgrp(game->fd), SIGTSTP);
    assert_shows(game, "shell: ");
    ck_assert(pty_is_restored(game));
    pty_send(game, "fg\r");
    assert_shows(game, before);
    ck_assert(game->screen.cursor_hidden && game->screen.mouse && game->screen.bracketed_paste);
    ck_assert_int_eq(game->screen.unknown, 0);
    pty_send(game, "l\r");
    assert_shows(game, "Last: i8");
    pty_send(game, "q");
    ck_assert_int_eq(pty_exit_status(game), 0);
    ck_assert(pty_is_restored(game));
    free(before);
    pty_close(game);
}
END_TEST

START_TEST(a_resize_while_suspended_is_noticed)
{
    Pty *small = with_a_stone(PTY_START(.args = "--hotseat", .width = 50, .height = 20));
    Pty *game = with_a_stone(PTY_START(.args = "--hotseat", .script = job_script));
    pty_send(game, "\032");
    assert_shows(game, "shell: ");
    pty_resize(game, 50, 20);
    pty_send(game, "bg; fg\r");
    assert_shows(game, emulator_text(&small->screen));
    pty_close(game);
    pty_close(small);
}
END_TEST

START_TEST(a_suspended_game_can_be_killed)
{
    Pty *game = with_a_stone(PTY_START(.args = "--hotseat", .script = job_script));
    pid_t job = tcgetpgrp(game->fd);
    pty_send(game, "\032");
    assert_shows(game, "shell: ");
    kill(job, SIGTERM);
    pty_send(game, "bg; wait %1; echo \"ended: $?\"\r");
    assert_shows(game, "ended: 0");
    ck_assert(pty_is_restored(game));
    pty_close(game);
}
END_TEST

/* As under `ssh -t host ngomoku`. */
START_TEST(ctrl_z_with_no_shell_to_return_to_plays_on)
{
    Pty *game = with_a_stone(PTY_START(.args = "--hotseat"));
    pty_send(game, "\032l\r");
    assert_shows(game, "Last: i8");
    pty_close(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("leaving", the_shells_screen_comes_back,
                            a_signal_ends_it_while_nobody_reads_the_screen,
                            a_resize_while_suspended_is_noticed, a_suspended_game_can_be_killed,
                            ctrl_z_with_no_shell_to_return_to_plays_on);
    suite_add_loop(suite, a_key_quits_even_after_ctrl_s, COUNT(quit_keys));
    suite_add_loop(suite, a_signal_quits, COUNT(polite_signals));
    suite_add_loop(suite, a_crash_restores_the_terminal, COUNT(fatal_signals));
    suite_add_loop(suite, a_hang_up_ends_it_and_the_game_resumes, 8);
    suite_add_loop(suite, ctrl_z_hands_the_terminal_back_and_fg_redraws, 2);
    return suite;
}
