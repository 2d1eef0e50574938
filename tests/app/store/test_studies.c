/* A study's work is never lost, and a save replaces only what the player has seen. */
#include "copy.h"

#include "app/store/kept_study.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define STUDIES STATE "/studies"
#define assert_file(path, part)                                                                    \
    ck_assert_msg(strstr(shell("cat " path), part), "no %s in %s", part, path)

static Copy *study(const char *keys)
{
    Copy *copy = copy_start("--hotseat");
    copy_keys(copy, "Ao");
    copy_keys(copy, keys);
    assert_screen(copy->driver, "Study");
    return copy;
}

START_TEST(the_other_games_of_a_collection_stay_byte_for_byte)
{
    home_open();
    shell("printf '(;CA[ISO-8859-1]PB[Andr\\351];B[hh])\\n' >a.sgf;"
          "printf '(;CA[UTF-8]PB[山口] ;B[aa])\\n' | tee other >>a.sgf");
    Copy *copy = study("a.sgf\r\r:c3\rs\r");
    assert_screen(copy->driver, "Replace game 1");
    copy_keys(copy, "y:c4\rs\r");
    assert_screen(copy->driver, "Replace game 1");
    copy_keys(copy, "y");
    shell("tail -n 1 a.sgf | cmp - other");
    assert_file("a.sgf", "PB[André]");
    assert_file("a.sgf", "W[cm];B[cl]");
    copy_quit(copy);
}
END_TEST

START_TEST(a_library_that_is_resumed_is_saved_in_the_charset_that_it_was_opened_in)
{
    home_open();
    shell("echo '(;B[hh]C[好棋])' | $BUILT/ngomoku convert --to lib --encoding GBK - >a.lib");
    Copy *copy = copy_start("study --encoding GBK a.lib");
    copy_keys(copy, "]:a1\r");
    copy = copy_restart(copy, "study");
    copy_keys(copy, "s\025a.lib\ry");
    assert_screen(copy->driver, "Saved a.lib");
    shell("$BUILT/ngomoku convert --to sgf --encoding GBK a.lib >back");
    assert_file("back", "C[好棋]");
    assert_file("back", "W[ao]");
    copy_quit(copy);
}
END_TEST

START_TEST(a_packed_file_is_saved_beside_itself_under_its_plain_name)
{
    home_open();
    shell("echo '(;B[hh])' | gzip | tee before >a.sgf.gz");
    Copy *copy = study("a.sgf.gz\r:a1\rs\r");
    assert_file("a.sgf", "W[ao]");
    shell("cmp before a.sgf.gz");
    copy_quit(copy);
}
END_TEST

/* How the file is opened, and the keys that save over it. */
static const char *const garbled[][2] = {{"Aoa.sgf\r:c3\r", "s\r"}, {"oa.sgf\r:c3\r", "sa\r"}};

START_TEST(text_that_could_not_be_read_is_not_written_over)
{
    home_open();
    shell("printf '(;PB[Andr\\351];B[hh])' | tee before >a.sgf");
    Copy *copy = copy_start("--hotseat");
    copy_keys(copy, garbled[_i / 2][0]);
    if (_i % 2) {
        copy = copy_restart(copy, "");
        copy_keys(copy, _i / 2 ? "" : "o\r");
    }
    copy_keys(copy, garbled[_i / 2][1]);
    assert_screen(copy->driver, "unknown charset");
    copy_keys(copy, "y");
    shell("cmp a.sgf before");
    assert_file("a-2.sgf", "W[cm]");
    copy_quit(copy);
}
END_TEST

static const char *const shared_files[][2] = {{"(;B[hh])", "a.sgf\r"},
                                              {"(;B[hh])(;B[aa])", "a.sgf\r\r"}};

START_TEST(two_windows_on_one_file_keep_both_versions)
{
    home_open();
    setenv("TEXT", shared_files[_i % 2][0], 1);
    shell("echo \"$TEXT\" >a.sgf");
    Copy *one = study(shared_files[_i % 2][1]), *other = study(shared_files[_i % 2][1]);
    copy_keys(other, _i / 2 ? ":c3\rs\r" : ":c3\r"); /* even while its question is open */
    copy_keys(one, "Cmine\rs\ry");
    copy_keys(other, _i / 2 ? "y" : "s\r");
    assert_screen(other->driver, "a.sgf has changed");
    copy_keys(other, "y");
    assert_file("a.sgf", "C[mine]");
    assert_file("a-2.sgf", "W[cm]");
    copy_quit(one);
    copy_quit(other);
}
END_TEST

START_TEST(two_windows_on_two_games_of_one_file_both_save_into_it)
{
    home_open();
    shell("echo '(;PB[Ann];B[hh])(;PB[Bob];B[aa])' >a.sgf");
    Copy *one = study("a.sgf\rann\r"), *other = study("a.sgf\rbob\r");
    copy_keys(one, "Cmine\rs\ry");
    copy_keys(other, "Cyours\rs\ry");
    ck_assert_str_eq(shell("grep -o 'mine\\|yours' *.sgf"), "mine\nyours\n");
    copy_quit(one);
    copy_quit(other);
}
END_TEST

START_TEST(a_collection_s_game_is_replaced_under_any_rule)
{
    home_open();
    shell("echo '(;B[hh])(;B[aa])' >a.sgf");
    Copy *copy = copy_start("study a.sgf --rule renju --game 2");
    for (int i = 0; i < 2; i++) {
        copy_keys(copy, i ? ":c4\rs\r" : ":c3\rs\r");
        assert_screen(copy->driver, "Replace game 2");
        copy_keys(copy, "y");
    }
    ck_assert_str_eq(shell("$BUILT/ngomoku list a.sgf | wc -l"), "2\n");
    copy_quit(copy);
}
END_TEST

START_TEST(another_format_gets_the_line_on_the_board)
{
    home_open();
    shell("echo '(;PB[Ann]RE[B+R];B[hh](;W[aa];B[bb])(;W[ig]C[sharp]))' >a.sgf");
    Copy *copy = study("a.sgf\r");
    copy_key(copy, KEY_HOME);
    copy_keys(copy, ":h8i9i8g10j8\rsb.txt\rsb.svg\r");
    ck_assert_str_eq(shell("cat b.txt"), "h8 i9 i8 g10 j8\n");
    assert_file("b.svg", "sharp");
    assert_file("b.svg", "Ann");
    assert_screen(copy->driver, "unsaved");
    copy_quit(copy);
}
END_TEST

static const char *const lists[] = {"1) h8 2) i9", "H8,I9", "2. h8 3. i9", "ｈ８ ｉ９"};

START_TEST(the_study_board_reads_any_move_list)
{
    home_open();
    Copy *copy = copy_start("study --moves a1");
    copy_keys(copy, ":");
    copy_keys(copy, lists[_i]);
    copy_keys(copy, "\rsa.txt\r");
    ck_assert_str_eq(shell("cat a.txt"), "a1 h8 i9\n");
    copy_quit(copy);
}
END_TEST

START_TEST(unsaved_work_is_mentioned_after_its_file_has_changed)
{
    home_open();
    shell("echo '(;B[hh])' >a.sgf");
    copy_quit(study("a.sgf\rCmine\r"));
    shell("echo >>a.sgf");
    Copy *copy = study("a.sgf\r");
    assert_screen(copy->driver, "other unsaved work on this file");
    copy_keys(copy, "o\r");
    assert_screen(copy->driver, "mine");
    copy_quit(copy);
}
END_TEST

static const char *const starts[] = {"--opening D4 --hotseat", "--hotseat --moves h8"};

START_TEST(a_game_with_notes_is_listed_though_nobody_has_moved)
{
    home_open();
    Copy *copy = copy_start(starts[_i]);
    driver_settle(copy->driver);
    copy_keys(copy, _i ? "uA:c3\rCmine\r" : "A:c3\rCmine\r");
    copy_key(copy, KEY_ESCAPE);
    copy_keys(copy, "r");
    copy = copy_restart(copy, "");
    copy_keys(copy, "Ao\r\t");
    copy_key(copy, KEY_END);
    copy_keys(copy, "sa\r");
    assert_file("a.sgf", "C[mine]");
    copy_quit(copy);
}
END_TEST

/* As a watcher, and as a player whose game the other terminal may change at any time. */
START_TEST(work_on_a_game_between_two_terminals_is_kept_as_a_study)
{
    home_open();
    Copy *copy = copy_start("--hotseat --moves " FOUR);
    copy_keys(copy, ":e1\r");
    Setup setup = copy->model->match.setup;
    setup.seats[1].kind = SEAT_REMOTE;
    setup.seats[0].kind = _i ? SEAT_HUMAN : SEAT_REMOTE;
    request_players(copy->model, &setup);
    copy_keys(copy, "A[:c3\rCmine\r");
    copy_key(copy, KEY_ESCAPE);
    assert_screen(copy->driver, "press o to see it");
    copy = copy_restart(copy, "");
    copy_keys(copy, "ostudy\r");
    assert_screen(copy->driver, "mine");
    copy_quit(copy);
}
END_TEST

/* The keys before a kill, and what the study then holds. */
static const char *const unfinished_edits[][2] = {
    {"Eblw", "AW[ih]"}, {"Chalf a thou", "C[half a thou]"}, {"iAnn\tBo\t\t2027-", "PB[Ann]PW[Bo]"}};

START_TEST(a_kill_loses_no_set_up_and_no_half_typed_comment)
{
    int status = 0;
    home_open();
    pid_t child = fork();
    if (child == 0) {
        copy_keys(copy_start("study"), unfinished_edits[_i][0]);
        raise(SIGKILL);
    }
    ck_assert(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
    Copy *copy = copy_start("study");
    copy_keys(copy, "sa\r");
    assert_file("a.sgf", unfinished_edits[_i][1]);
    copy_quit(copy);
}
END_TEST

START_TEST(a_comment_that_is_cancelled_leaves_nothing_behind)
{
    home_open();
    Copy *copy = copy_start("study");
    copy_keys(copy, "Cnever mind");
    copy_key(copy, KEY_ESCAPE);
    copy_quit(copy);
    ck_assert_int_eq(home_count(STUDIES "/*"), 0);
}
END_TEST

START_TEST(a_full_disk_is_named_at_once_and_the_journal_resumes)
{
    home_open();
    Copy *copy = copy_start("study --moves h8");
    copy_keys(copy, _i ? ":a1\r" : "");
    copy_keys_on_a_full_disk(copy, "Ca long comment\r");
    assert_screen(copy->driver, "Cannot save: File too large");
    copy_keys(copy, ":c3\r");
    assert_file(STUDIES "/*.journal", "a%20long%20comment\nplay");
    assert_not_on_screen(copy->driver, "Cannot save");
    copy = copy_restart(copy, "study");
    assert_screen(copy->driver, "Last: c3");
    copy_quit(copy);
}
END_TEST

START_TEST(work_that_is_on_no_disk_is_left_only_after_a_yes)
{
    static const char *const ways_out[] = {"\033", "q", ":q\r"};
    char keys[32];
    home_open();
    Copy *copy = copy_start("study");
    snprintf(keys, sizeof keys, ":h8\r%sn%s", ways_out[_i], ways_out[_i]);
    copy_keys_on_a_full_disk(copy, keys);
    assert_screen(copy->driver, "risk losing it?");
    ck_assert(!copy->model->quit && copy->model->screen_count == 3);
    driver_wait(copy->driver, LETTER_PAUSE_MS); /* or the letters would be a word */
    copy_keys_on_a_full_disk(copy, "y");
    ck_assert(_i ? copy->model->quit : copy->model->screen_count == 1);
    copy = copy_restart(copy, "study"); /* there is room again just in time */
    assert_screen(copy->driver, "Last: h8");
    copy_quit(copy);
}
END_TEST

START_TEST(the_sample_with_every_verb_keeps_opening)
{
    char message[LOAD_MESSAGE_SIZE], *text = NULL;
    home_open();
    shell("mkdir -p " STUDIES "; cp $SOURCE/tests/data/stored/study-verbs-1.* " STUDIES);
    Study *study = kept_study_read(&(Document){"study-verbs-1", .kind = STUDY_JOURNAL},
                                   &(Source){0}, NGM_MAX_FILE_BYTES, message);
    ck_assert_str_eq(message, "");
    ngm_record_write(study->record, NGM_FORMAT_SGF, &text, message);
    ck_assert_str_eq(text, "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]\n"
                           ";B[hh];W[ih]\n(;B[cm]C[a note]TR[cm])\n(;B[jh];AB[ao]AE[hh]PL[W]))\n");
    free(text);
    study_free(study);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "studies", the_sample_with_every_verb_keeps_opening,
        the_other_games_of_a_collection_stay_byte_for_byte,
        two_windows_on_two_games_of_one_file_both_save_into_it,
        a_collection_s_game_is_replaced_under_any_rule, another_format_gets_the_line_on_the_board,
        unsaved_work_is_mentioned_after_its_file_has_changed,
        a_comment_that_is_cancelled_leaves_nothing_behind,
        a_packed_file_is_saved_beside_itself_under_its_plain_name,
        a_library_that_is_resumed_is_saved_in_the_charset_that_it_was_opened_in);
    suite_add_loop(suite, text_that_could_not_be_read_is_not_written_over, 2 * COUNT(garbled));
    suite_add_loop(suite, two_windows_on_one_file_keep_both_versions, 2 * COUNT(shared_files));
    suite_add_loop(suite, the_study_board_reads_any_move_list, COUNT(lists));
    suite_add_loop(suite, a_game_with_notes_is_listed_though_nobody_has_moved, COUNT(starts));
    suite_add_loop(suite, work_on_a_game_between_two_terminals_is_kept_as_a_study, 2);
    suite_add_loop(suite, a_kill_loses_no_set_up_and_no_half_typed_comment,
                   COUNT(unfinished_edits));
    suite_add_loop(suite, a_full_disk_is_named_at_once_and_the_journal_resumes, 2);
    suite_add_loop(suite, work_that_is_on_no_disk_is_left_only_after_a_yes, 3);
    return suite;
}
