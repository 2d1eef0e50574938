/* Which rule a record is taken to be under, and which game. */
#include "lib/record/records.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <zlib.h>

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
    {"(;RU[renju];B[hh];W[];B[];W[kk];B[aa])", NGM_RENJU, NGM_PLAYING, ""},
    {"(;RU[1])", NGM_STANDARD, NGM_PLAYING, ""},
    {"(;RU[RIF])", NGM_RENJU, NGM_PLAYING, ""},
    {"(;RU[Taraguchi-10])", NGM_RENJU, NGM_PLAYING, ""},
    {"(;RU[Super Sakata])", NGM_RENJU, NGM_PLAYING, ""},
    {"(;RU[Soosõrv-8])", NGM_RENJU, NGM_PLAYING, ""},
    {"(;RU[Classic])", NGM_RENJU, NGM_PLAYING, ""},
    {"(;RU[Swap-5 free])", NGM_RENJU, NGM_PLAYING, ""},
    {"(;RU[Gomoku - Swap2])", NGM_STANDARD, NGM_PLAYING, ""},
    {"(;RU[Classical Go])", NGM_FREESTYLE, NGM_PLAYING, ""},
    {"(;GN[a-b(B) : Jonsson rule])", NGM_RENJU, NGM_PLAYING, ""},
    {"(;GN[a-b(B) : Classic rule])", NGM_RENJU, NGM_PLAYING, ""},
    {"(;GN[Round: 4])", NGM_FREESTYLE, NGM_PLAYING, ""},
    {"(;GN[gomokuquest])", NGM_RENJU, NGM_PLAYING, ""},
    {"(;GN[gomokuquest]RU[standard])", NGM_STANDARD, NGM_PLAYING, ""},
    {"(;RU[Sakata]" SGF_DOUBLE_THREE ";W[oo])", NGM_FREESTYLE, NGM_PLAYING,
     "the moves are legal under freestyle, so that is taken to be the rule"},
    /* White resigned after a six, which the result does not turn into a win. */
    {"[GameType \"61,15\"]\n" SIX " 1-0", NGM_STANDARD, NGM_PLAYING, ""},
    {"[Site \"PlayOK\"]\n" SIX, NGM_STANDARD, NGM_PLAYING, ""},
    {"(;RE[W+F];B[hh];W[ii];B[hh])", NGM_FREESTYLE, NGM_PLAYING,
     "the last move, h8, is on a taken point and lost the game; it is left out"},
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

START_TEST(a_rule_is_in_doubt_only_with_no_sign_and_can_be_changed)
{
    ngm_record *record = open_text(SIX), *signed_one = open_text("(;GN[gomokuquest])");
    ck_assert_int_eq(ngm_record_doubts(signed_one), 0);
    ck_assert_int_eq(ngm_record_doubts(record), NGM_RULE_ASSUMED);
    ck_assert_int_eq(ngm_record_set(record, 0, "RU", "renju"), NGM_OK);
    ck_assert_int_eq(ngm_game_outcome(ngm_record_game(record)), NGM_WHITE_WINS);
    ck_assert_int_eq(ngm_record_doubts(record), 0);
    ck_assert_int_eq(ngm_record_set(record, 0, "RU", "tictactoe"), NGM_BAD_SIZE);
    ck_assert_str_eq(ngm_record_get(record, 0, "RU"), "renju");
    ck_assert_int_eq(ngm_record_set(record, 0, "RU", NULL), NGM_OK);
    ck_assert_int_eq(ngm_game_outcome(ngm_record_game(record)), NGM_BLACK_WINS);
    ngm_record_free(record);
    ngm_record_free(signed_one);
}
END_TEST

START_TEST(a_file_tells_which_moves_were_its_opening)
{
    assert_property("[Site \"PlayOK\"]\n1. h8 i9 2. l10 n12 3. h4 -- 4. black j6", "NGCHOICES",
                    "swap2 add-two black");
    assert_property("1. h8 i9 2. l10 white 3. -- j6", "NGCHOICES", "swap2 white");
    assert_property("[Rule \"Yamaguchi\"]\n1. h8 h9 2. i9 white 3. -- g7", "NGCHOICES", NULL);
    assert_property("(;RU[Sakata];B[hh])", "NGOPENED", "5");
    assert_property("(;QPR[hh,ig,hj];QSLW[ke])", "NGOPENED", "4");
    assert_property("Piskvorky 15x15, 1:1, 0\n8,8,0\n7,9,0\n8,9,0\n1,1,20\nA\nB\n-1\n", "NGOPENED",
                    "3");
}
END_TEST

START_TEST(only_a_game_that_was_lost_by_it_may_end_on_a_taken_point)
{
    assert_property("Piskvorky 15x15, 1:1, 0\n8,8,9\n8,8,9\nA\nB\n-1\n", "RE", "B+F");
    ck_assert_str_eq(refusal_of("Piskvorky 15x15, 1:1, 0\n8,8,9\n8,8,9\n"), "move 2: h8 is taken");
    ck_assert_str_eq(refusal_of("(;RE[W+];B[hh];W[hh])"), "move 2: h8 is taken");
    ck_assert_str_eq(refusal_of("(;RE[B+];B[hh];W[hh];B[aa])"), "move 2: h8 is taken");
}
END_TEST

/* Returns the length of one gzip member. */
static size_t pack(char *text, size_t length, char *packed, size_t room)
{
    z_stream stream = {.next_in = (Bytef *)text,
                       .avail_in = (uInt)length,
                       .next_out = (Bytef *)packed,
                       .avail_out = (uInt)room};
    deflateInit2(&stream, 1, Z_DEFLATED, 16 + MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
    ck_assert_int_eq(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return stream.total_out;
}

START_TEST(gzip_opens_as_it_is_within_the_limit)
{
    enum { MIB = 1 << 20, ROOM = 8 * MIB };
    char first[] = "(;B[hh])", second[] = "(;B[aa])", message[NGM_MESSAGE_SIZE];
    char *packed = calloc(ROOM, 1), *zeros = calloc(MIB, 1);
    size_t length = pack(first, strlen(first), packed, ROOM);
    length += pack(second, strlen(second), packed + length, ROOM - length);
    ngm_record *record = open_bytes(packed, length, 2);
    ck_assert_str_eq(moves_of(record), "a15");
    ngm_record_free(record);
    ngm_record_read(packed, length - 1, 1, NGM_AS_RECORDED, NGM_AS_RECORDED, &record, message);
    ck_assert_str_eq(message, "it is packed with gzip, but is cut off or damaged");
    length = pack(zeros, MIB, packed, ROOM);
    for (size_t i = 1; i <= 256; i++)
        memcpy(packed + i * length, packed, length);
    struct rusage before, after;
    getrusage(RUSAGE_SELF, &before);
    ck_assert_int_eq(ngm_record_read(packed, 257 * length, 1, NGM_AS_RECORDED, NGM_AS_RECORDED,
                                     &record, message),
                     NGM_TOO_LARGE);
    getrusage(RUSAGE_SELF, &after);
#if defined __linux__ && !defined __SANITIZE_ADDRESS__ /* in KiB, and with no quarantine */
    ck_assert_int_lt(after.ru_maxrss - before.ru_maxrss, 64 << 10);
#endif
    memset(zeros, '\n', MIB);
    length = pack(zeros, MIB, packed, ROOM);
    for (size_t i = 1; i < 34; i++)
        memcpy(packed + i * length, packed, length);
    size_t head = pack(first, strlen(first), zeros, MIB);
    memcpy(zeros + head, packed, 34 * length);
    head += 34 * length;
    record = open_bytes(zeros, head + pack(second, strlen(second), zeros + head, MIB - head), 2);
    ck_assert_str_eq(moves_of(record), "a15");
    ngm_record_free(record);
    free(packed);
    free(zeros);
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
    Suite *suite =
        SUITE_OF("judge", a_rule_is_in_doubt_only_with_no_sign_and_can_be_changed,
                 a_file_tells_which_moves_were_its_opening,
                 only_a_game_that_was_lost_by_it_may_end_on_a_taken_point,
                 gzip_opens_as_it_is_within_the_limit, a_game_that_no_rule_allows_is_refused,
                 a_foul_ends_a_game_that_says_it_is_renju,
                 the_caller_outranks_the_file_on_the_rule_but_not_on_the_size);
    suite_add_loop(suite, the_moves_settle_the_rule, COUNT(cases));
    suite_add_loop(suite, go_is_refused_as_go, COUNT(games_of_go));
    return suite;
}
