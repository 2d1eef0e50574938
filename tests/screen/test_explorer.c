/* The explorer, a database's games and a file of problems, in the real program. */
#include "support/pty.h"
#include "support/support.h"

#include <stdio.h>

/* The second game is the first, mirrored and in another order. */
#define GAMES                                                                                      \
    "(;PB[player1]PW[Soos\xc3\xb5rv]RU[renju]RE[B+R];B[hh];W[ig];B[jf];W[kk];B[aa])"               \
    "(;PB[player10]PW[player1]RU[renju]RE[0];B[ff];W[ek];B[hh];W[gg];B[bb])"                       \
    "(;PB[Eve]PW[Bob]RU[renju]RE[W+R];B[hh];W[ig];B[ii])(;SZ[19]RE[0];B[aa])"

static Pty *start(const char *text, const char *args)
{
    char script[1024];
    snprintf(script, sizeof script, "printf '%%s' '%s' >file.sgf; exec \"$@\"", text);
    Pty *game = PTY_START(.args = args, .script = script);
    assert_shows(game, "Esc back");
    return game;
}

START_TEST(the_explorer_counts_filters_and_opens_games_at_the_position)
{
    Pty *game = start(GAMES, "study --explore file.sgf");
    assert_shows(game, "1 game of another size is left out");
    assert_shows(game, "1 h8       2    50%     0%    50%");
    pty_send(game, ":j10i9h8k5\r");
    assert_shows(game, "2 games");
    assert_shows(game, "2 n14");
    pty_send(game, "Fplayer1\t  \r");
    assert_shows(game, "player1 as White");
    assert_shows(game, "1 n14");
    pty_send(game, "F\t \rGplayer10");
    assert_shows(game, "1 of 1");
    pty_send(game, "\r");
    assert_shows(game, "player10 - player1");
    assert_shows(game, "Last: i9");
    pty_send(game, "]");
    assert_shows(game, "Last: n14");
    pty_send(game, "\033");
    assert_shows(game, "Find: player10");
    pty_close(game);
}
END_TEST

START_TEST(a_databases_game_opens_to_be_read_and_the_list_waits)
{
    Pty *game = start(GAMES, "file.sgf");
    pty_send(game, "soosorv");
    assert_shows(game, "1 of 1");
    pty_send(game, "\r");
    assert_shows(game, "Study");
    assert_hides(game, "Score");
    pty_send(game, "X\r");
    assert_shows(game, "No game goes on from here");
    pty_send(game, "\033");
    assert_shows(game, "Find: soosorv");
    pty_close(game);
}
END_TEST

START_TEST(a_study_is_saved_as_a_library)
{
    Pty *game = start("(;B[hh](;W[ig])(;W[hg]))", "study file.sgf --moves h8g8");
    assert_shows(game, "turned to match");
    pty_send(game, "sout.lib\r");
    assert_shows(game, "Saved out.lib");
    pty_send(game, "oout.lib\r]");
    assert_shows(game, "B h9");
    pty_close(game);
}
END_TEST

START_TEST(a_files_problems_are_set_in_order)
{
    Pty *game = start("(;C[From the club]AB[hh][ih][jh]AW[aa][oa][ao]PL[B];B[gh])(;B[hh];W[hh])"
                      "(;B[hh];W[aa];B[ih];W[oa];B[jh])",
                      "puzzles file.sgf");
    assert_shows(game, "Problem 1 of 3");
    assert_shows(game, "Black to play and win in 2");
    assert_shows(game, "From the club");
    pty_send(game, ":g8\r");
    assert_shows(game, "now wins in 1");
    pty_send(game, "n");
    assert_shows(game, "Problem 2 cannot be set");
    assert_shows(game, "White to play and stop");
    pty_send(game, ":k8\r");
    assert_shows(game, "That stops it!");
    pty_close(game);
}
END_TEST

START_TEST(the_figures_stay_apart_in_the_narrowest_panel)
{
    Pty *game = start("(;B[hh]RE[B+])(;B[hh]RE[B+])", "study --explore file.sgf");
    pty_resize(game, 62, 22);
    assert_shows(game, "1 h8    2 100   0   0");
    pty_close(game);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("explorer", the_figures_stay_apart_in_the_narrowest_panel,
                    the_explorer_counts_filters_and_opens_games_at_the_position,
                    a_databases_game_opens_to_be_read_and_the_list_waits,
                    a_study_is_saved_as_a_library, a_files_problems_are_set_in_order);
}
