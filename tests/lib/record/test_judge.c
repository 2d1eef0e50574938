/* Which rule a record is taken to be under, and which game. */
#include "lib/record/records.h"

#include <string.h>

#define SIX "c8a1d8c1e8e1g8g1h8i1f8"
#define SHUT_IN_FIVE "c8b8d8h8e8a1f8c1g8"
#define SGF_DOUBLE_THREE ";B[hh];W[aa];B[ih];W[ca];B[jg];W[ea];B[jf];W[ga];B[jh]"

static const struct {
    const char *text;
    ngm_rule rule;
    ngm_outcome outcome;
    const char *notice;
} cases[] = {
    {SIX, NGM_FREESTYLE, NGM_BLACK_WINS, ""},
    {SIX "o15", NGM_STANDARD, NGM_PLAYING,
     "play goes on past the five at move 11, so the rule is taken to be standard"},
    {SHUT_IN_FIVE "o15", NGM_CARO, NGM_PLAYING,
     "play goes on past the five at move 9, so the rule is taken to be caro"},
    {"(;RU[Renju]" SGF_DOUBLE_THREE ")", NGM_RENJU, NGM_WHITE_WINS, ""},
    {"(;RE[W+]" SGF_DOUBLE_THREE ")", NGM_RENJU, NGM_WHITE_WINS,
     "the result fits renju, so that is taken to be the rule"},
    {"(;RE[W+Resign]" SGF_DOUBLE_THREE ")", NGM_FREESTYLE, NGM_PLAYING, ""},
    {"<game><move>h8a1i8c1j9e1j10g1j8a15</move></game>", NGM_FREESTYLE, NGM_PLAYING,
     "the moves are legal under freestyle, so that is taken to be the rule"},
    {"(;RU[freestyle]AB[ah:ch][eh:fh];B[dh];W[aa])", NGM_STANDARD, NGM_PLAYING,
     "play goes on past the five at move 1, so the rule is taken to be standard"},
    {"(;RU[1])", NGM_STANDARD, NGM_PLAYING, ""},
    {"(;RU[RIF])", NGM_RENJU, NGM_PLAYING, ""},
    {"(;RU[Taraguchi-10])", NGM_RENJU, NGM_PLAYING, ""},
    {"(;RU[])", NGM_FREESTYLE, NGM_PLAYING, ""},
    {"(;SZ[3];B[bb])", NGM_TICTACTOE, NGM_PLAYING, ""},
    /* Five in a row, written down with a Go editor. */
    {"(;GM[1]SZ[19]KM[6.5]RU[Japanese];B[jj];W[jk];B[kk];W[ii];B[ki])", NGM_FREESTYLE, NGM_PLAYING,
     ""},
};

START_TEST(the_moves_settle_the_rule)
{
    ngm_record *record = open_text(cases[_i].text);
    ck_assert_str_eq(last_message(), cases[_i].notice);
    ck_assert_int_eq(ngm_game_rule(ngm_record_game(record)), cases[_i].rule);
    ck_assert_int_eq(ngm_game_outcome(ngm_record_game(record)), cases[_i].outcome);
    ngm_record_free(record);
}
END_TEST

START_TEST(a_game_that_no_rule_allows_is_refused)
{
    ck_assert_str_eq(refusal_of("h8a1i8c1j8e1k8g1l8i1"),
                     "move 10: i1 comes after the game is over under freestyle");
    ck_assert_str_eq(refusal_of(SIX "o15o15"), "move 13: o15 is taken");
}
END_TEST

START_TEST(a_foul_ends_a_game_that_says_it_is_renju)
{
    ck_assert_str_eq(refusal_of("(;RU[renju]" SGF_DOUBLE_THREE ";W[oo])"),
                     "move 9: j8 is forbidden: double three");
}
END_TEST

static const char *read_as(const char *text, int rule, int size, ngm_record **record)
{
    static char message[NGM_MESSAGE_SIZE];
    ngm_record_read(text, strlen(text), 1, rule, size, record, message);
    return message;
}

START_TEST(the_caller_outranks_the_file_on_the_rule_but_not_on_the_size)
{
    ngm_record *record = NULL;
    ck_assert_str_eq(read_as("(;SZ[15])", NGM_AS_RECORDED, 20, &record),
                     "line 1: the board's size is 15, not 20 as asked");
    ck_assert_str_eq(read_as(SIX "o15", NGM_FREESTYLE, 15, &record),
                     "move 12: o15 comes after the game is over under freestyle");
    ck_assert_ptr_null(record);
    ck_assert_str_eq(read_as("(;RU[Japanese];B[tt])", NGM_CARO, 20, &record), "");
    ck_assert_str_eq(tree_of(record), "RU[Japanese]NGRULE[caro];B[tt]");
    ngm_record_free(record);
}
END_TEST

static const char *const games_of_go[] = {
    "(;GM[1]SZ[19];B[pd];W[dp];B[pq];W[dd];B[fq])",
    "(;GM[1]SZ[19]KM[6.5];B[pd];W[dp])",
    "(;SZ[19]RU[Chinese]HA[2]AB[pd][dp];W[pp];B[dd])",
    "(;GM[1]KM[5.5];B[pd];W[dp];B[pq];W[dd])",
    "(;GM[1]SZ[9]KM[7]RU[Chinese]RE[B+2.0];B[ee];W[eg];B[fg];W[fh];B[dg];W[dh];B[ef];W[eh])",
    "(;GM[1]SZ[9];B[ba];W[aa];B[ab];W[ee];B[aa])",
    "(;GM[1]SZ[19];B[jj];W[jk];B[ik];W[aa];B[kk];W[ab];B[jl];W[ac];B[jk])",
};

START_TEST(go_is_refused_as_go)
{
    ck_assert_str_eq(refusal_of(games_of_go[_i]), "this is a game of Go, not of five in a row");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("judge", a_game_that_no_rule_allows_is_refused,
                            a_foul_ends_a_game_that_says_it_is_renju,
                            the_caller_outranks_the_file_on_the_rule_but_not_on_the_size);
    suite_add_loop(suite, the_moves_settle_the_rule, COUNT(cases));
    suite_add_loop(suite, go_is_refused_as_go, COUNT(games_of_go));
    return suite;
}
