/* Preparing at the study board: libraries by position, problems, and a scoresheet. */
#include "support/driver.h"
#include "tui/screens/study/study_screen.h"

#include <stdlib.h>

/* After h8 i9 j8 k5 it has a1 and a2; a third reply, a3, lies under another order. */
#define LIBRARY                                                                                    \
    "(;(;B[hh];W[ig];B[jh];W[kk]C[Key position]LB[bo:x](;B[ao]C[J\xc3\xbcri plays "                \
    "this];W[oa])(;B[an]))"                                                                        \
    "(;B[jh];W[kk];B[hh];W[ig];B[am]))"

static Driver *study_of(const char *text, bool at_end)
{
    ngm_record *record = NULL;
    ck_assert_int_eq(ngm_record_read(text, strlen(text), 1, NGM_AS_RECORDED, NGM_AS_RECORDED,
                                     &record, (char[NGM_MESSAGE_SIZE]){0}),
                     NGM_OK);
    Driver *game = driver_open("--hotseat");
    int moves = at_end ? ngm_game_move_count(ngm_record_game(record)) : 0;
    ck_assert(study_open_record(&game->model, record, moves, false));
    driver_wait(game, 1);
    return game;
}

static Study *study_in(Driver *game)
{
    return study_screen_board(&game->model)->study;
}

static void assert_sgf_has(const ngm_record *record, const char *part)
{
    char *text = NULL;
    ngm_record_write(record, NGM_FORMAT_SGF, &text, (char[NGM_MESSAGE_SIZE]){0});
    ck_assert_msg(strstr(text, part), "no %s in %s", part, text);
    free(text);
}

START_TEST(a_library_is_found_in_any_order_and_orientation)
{
    Driver *game = study_of(LIBRARY, false);
    driver_keys(game, ":f8g9h8e5\r");
    assert_screen(game, "Key position");
    assert_screen(game, "A o1");
    assert_screen(game, "B o2");
    assert_screen(game, "other move orders: C o3");
    driver_keys(game, ":o3\r");
    assert_screen(game, "Last: o3");
    driver_keys(game, "[");
    assert_screen(game, "A o1");
    driver_keys(game, "gc[:o1\r]");
    assert_screen(game, "Last: a15");
    ck_assert(study_is_saved(study_in(game)));
    driver_close(game);
}
END_TEST

START_TEST(edits_on_a_turned_board_land_in_the_librarys_orientation)
{
    Driver *game = study_of(LIBRARY, false);
    driver_keys(game, ":f8g9h8e5o4\rm");
    assert_screen(game, "Last: o4");
    assert_sgf_has(study_in(game)->record, ";B[al]TR[al]");
    ngm_record *line = study_line(study_in(game));
    assert_sgf_has(line, ";B[ol]TR[ol]");
    ngm_record_free(line);
    driver_close(game);
}
END_TEST

START_TEST(a_game_keeps_the_points_that_are_played)
{
    Driver *game = study_of("(;PB[Ann];B[hh](;W[hg])(;W[aa]))", false);
    driver_keys(game, ":h8i8\r");
    assert_sgf_has(study_in(game)->record, "W[ih]");
    driver_close(game);
}
END_TEST

START_TEST(comments_are_searched_without_case_or_accents)
{
    Driver *game = study_of(LIBRARY, false);
    driver_keys(game, "/JURI\r");
    assert_screen(game, "Last: a1");
    driver_keys(game, "n");
    assert_screen(game, "No other comment");
    driver_keys(game, "/nowhere\r");
    assert_screen(game, "No comment or label has");
    driver_close(game);
}
END_TEST

START_TEST(every_win_and_every_defence_is_shown)
{
    Driver *game = study_of("h8 h1 i8 i1 j8 j1", true);
    driver_keys(game, "w");
    driver_think(game);
    assert_screen(game, "2 winning moves: g8 in 2, k8 in 2");
    driver_keys(game, "[d");
    driver_think(game);
    assert_screen(game, "2 defences: g8, k8");
    driver_keys(game, "d");
    assert_not_on_screen(game, "defences");
    driver_close(game);

    game = study_of("h8 a1 i8 o1 j9 a15 j10 o15", true);
    driver_keys(game, "fw");
    driver_think(game);
    assert_screen(game, "No move wins");
    driver_close(game);
}
END_TEST

START_TEST(a_try_is_refuted_in_the_tree)
{
    Driver *game = study_of("h8 h1 i8 i1 j8 j1 a15", true);
    driver_keys(game, "r");
    driver_think(game);
    assert_screen(game, "White wins in 2");
    driver_key(game, KEY_END);
    assert_screen(game, "White wins  ");
    driver_close(game);
}
END_TEST

START_TEST(the_analysis_calls_a_win_only_once_it_is_proved)
{
    Driver *game = study_of("h8 h1 i8 i1 j8 j1", true);
    driver_keys(game, "e");
    game->model.work.job.nodes = 20000;
    driver_think(game);
    driver_wait(game, 1000);
    assert_not_on_screen(game, "wins in");
    while (!strstr(driver_screen(game), "g8  wins") || !strstr(game->text, "k8  wins")) {
        ck_assert(job_runs(&game->model)); /* each turn of the solver's is longer than the last */
        game->model.work.job.nodes = 20000;
        driver_think(game);
        driver_wait(game, 60000);
    }
    assert_screen(game, "g8  wins in 2");
    assert_screen(game, "k8  wins in 2");
    driver_close(game);
}
END_TEST

START_TEST(a_scoresheet_gets_its_names_and_one_move_corrected)
{
    Driver *game = study_of("(;;B[hh];W[ig];B[jh]C[good](;W[kk])(;W[aa]))", false);
    driver_keys(game, "iAnn\tjkl\tClub\t2027-13-01\t3\t \r");
    assert_screen(game, "Write the date as");
    assert_screen(game, "Event    Club");
    for (size_t i = 0; i < strlen("3-01"); i++)
        driver_key(game, KEY_BACKSPACE);
    driver_keys(game, "2-01\r]]Rj8\r");
    assert_screen(game, "move 3: j8 is taken");
    driver_keys(game, "R:i10\r");
    assert_screen(game, "Last: i10");
    Study *study = study_in(game);
    assert_sgf_has(study->record, "PB[Ann]PW[jkl]EV[Club]DT[2027-12-01]");
    assert_screen(game, "round 3, 2027-12-01, B+");
    assert_sgf_has(study->record, ";B[hh];W[if];B[jh]C[good]\n(;W[kk])\n(;W[aa])");

    Driver *again = study_of("(;;B[hh];W[ig];B[jh]C[good](;W[kk])(;W[aa]))", false);
    ck_assert(study_replay(study_in(again), study->journal));
    assert_sgf_has(study_in(again)->record, ";W[if];B[jh]");
    driver_close(again);
    driver_keys(game, "u");
    assert_screen(game, "Last: i9");
    driver_keys(game, "u");
    ck_assert(study_is_saved(study));
    driver_close(game);
}
END_TEST

START_TEST(a_position_becomes_a_problem_and_a_line_is_reviewed)
{
    Driver *game = study_of("h8 i9 j8 k5", false);
    driver_keys(game, "]]D");
    assert_sgf_has(study_in(game)->record, "AB[hh]AW[ig]");
    assert_sgf_has(study_in(game)->record, ";B[jh];W[kk])");
    driver_key(game, KEY_ESCAPE);
    driver_keys(game, "v");
    assert_screen(game, "Review");
    assert_moves(game, "h8 i9 j8 k5");
    driver_close(game);
}
END_TEST

START_TEST(the_solvers_comment_is_a_note_in_the_players_language)
{
    char claim[PHRASE_SIZE];
    Driver *game = study_of("h8 h1 i8 i1 j8 j1", true);
    language_use(LANGUAGE_ENGLISH + 1);
    phrase(claim, tr_plural("Proved: %s wins in %d", "Proved: %s wins in %d", 2), tr("Black"), 2);
    driver_keys(game, "p");
    driver_think(game);
    ck_assert_ptr_null(strstr(claim, "Proved"));
    assert_sgf_has(study_in(game)->record, claim);
    driver_close(game);
}
END_TEST

START_TEST(the_heading_reads_players_and_a_draw_as_the_lists_do)
{
    Driver *game = study_of("(;PB[Ann]DT[2027]RE[Draw];B[hh])", true);
    assert_screen(game, "Ann - ?");
    assert_screen(game, "2027, draw");
    driver_close(game);
}
END_TEST

START_TEST(a_pass_stands_apart_from_the_points_beside_it)
{
    Driver *game = study_of("(;RU[renju];B[hd];W[je];B[kf];W[]C[why not];B[ld])", true);
    assert_screen(game, "k10--pass-l12");
    driver_close(game);
    game = driver_open("--hotseat --rule renju --moves h8h9a1a3a5c1c3c5e1e3");
    driver_play(game, "pass e5");
    assert_screen(game, "11 pass ");
    driver_close(game);
}
END_TEST

/* The letter opens a box that takes the digit as text, until Enter shows that they were a point. */
START_TEST(a_typed_point_leaves_no_draft_of_a_name_or_a_comment)
{
    Driver *game = study_of("i8 c8", true);
    for (const char *letter = "iC"; *letter; letter++) {
        driver_keys(game, (char[]){*letter, '8', KEY_ENTER, '\0'});
        assert_screen(game, "8 is taken");
        ck_assert(study_is_saved(study_in(game)));
    }
    driver_close(game);
}
END_TEST

START_TEST(one_stone_is_not_called_stones)
{
    Driver *game = study_of("(;SZ[15])", true);
    driver_keys(game, "Ebt");
    assert_screen(game, "comes to 1 stone");
    assert_not_on_screen(game, "1 stones");
    driver_close(game);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "preparing", a_library_is_found_in_any_order_and_orientation,
        edits_on_a_turned_board_land_in_the_librarys_orientation,
        a_game_keeps_the_points_that_are_played, comments_are_searched_without_case_or_accents,
        every_win_and_every_defence_is_shown, a_try_is_refuted_in_the_tree,
        the_analysis_calls_a_win_only_once_it_is_proved,
        a_scoresheet_gets_its_names_and_one_move_corrected,
        a_position_becomes_a_problem_and_a_line_is_reviewed,
        the_solvers_comment_is_a_note_in_the_players_language,
        the_heading_reads_players_and_a_draw_as_the_lists_do,
        a_pass_stands_apart_from_the_points_beside_it,
        a_typed_point_leaves_no_draft_of_a_name_or_a_comment, one_stone_is_not_called_stones);
}
