/* Running a club: its commands, its database file and its manual. */
#define _GNU_SOURCE /* for prlimit */
#include "club/clubhouse.h"
#include "support/shell.h"
#include "support/support.h"

#include <sys/resource.h>

#define assert_has(text, part) ck_assert_msg(strstr(text, part), "no '%s' in the output", part)

START_TEST(a_visitors_words_reach_no_other_command)
{
    static const char *const commands[] = {
        "players",    "ban Ann", "backup copy", "games; id",    "export copy",
        "--db other", "--help",  "sshd-config", "plain --help", "$(touch copy)"};
    house_open();
    enrol("Ann");
    for (int i = 0; i < COUNT(commands); i++)
        assert_has(ask(2, "Ann", commands[i]), "takes no command but");
    shell("test ! -e copy && test ! -e other");
    assert_has(ask(1, "Eve", "games"), "no name here yet");
    assert_has(shell_exits(1, "env -u SSH_USER_AUTH -u SSH_ORIGINAL_COMMAND " CLUB_PROGRAM
                              " --db club.db"),
               "No SSH key");
    house_close();
}
END_TEST

START_TEST(the_operators_changes_hold_at_once)
{
    house_open();
    int64_t ann = enrol("Ann"), game = start_game(ann, enrol("Bob"), plain_offer());
    play_stored(game, "h8 a1");
    Pty *first = visit("Ann"), *second = visit("Bob");
    assert_has(operate(0, "players"), "Ann\there\t");
    assert_has(operate(1, "rename ann B.O.B"), "taken");
    assert_has(operate(1, "ban Nobody"), "No player is called Nobody");
    assert_has(operate(2, "rename Ann"), "Usage");
    operate(0, "rename ann Anna");
    assert_shows(second, "Anna 1500?");

    assert_has(operate(1, "rekey Anna ssh-ed25519 AAAABob"), "belongs to Bob");
    assert_has(operate(1, "rekey Anna missing.pub"), "neither");
    shell("echo '-----BEGIN OPENSSH PRIVATE KEY-----' >new");
    assert_has(operate(1, "rekey Anna new"), "neither");
    shell("echo 'ssh-ed25519 AAAAnew anna@home' >new.pub");
    operate(0, "rekey Anna new.pub");
    assert_shows(first, "Your key has been removed");
    assert_has(ask(0, "new", "games"), "your turn\tBob");

    operate(0, "ban Bob");
    assert_shows(second, "You are banned");
    assert_has(ask(1, "Bob", "ladder"), "banned");
    ck_assert_str_eq(ask(0, "new", "ladder"), "freestyle\t1\tAnna\t1662\t290\t1\n");
    operate(0, "unban Bob");
    assert_has(ask(0, "Bob", "ladder"), "freestyle\t2\tBob\t1338");
    pty_close(first);
    pty_close(second);
    house_close();
}
END_TEST

START_TEST(a_backup_is_a_whole_club_and_replaces_no_file)
{
    house_open();
    int64_t ann = enrol("Ann");
    play_stored(start_game(ann, enrol("Bob"), plain_offer()), "h8 a1 i8");
    Pty *pty = visit("Ann");
    operate(0, "backup copy.db");
    assert_has(operate(1, "backup copy.db"), "File exists");
    assert_has(operate(1, "backup club.db"), "File exists");
    pty_close(pty);
    club_close(&house);
    shell("rm -f club.db club.db-wal club.db-shm && mv copy.db club.db && test ! -e copy.db*");
    pty = visit("Bob");
    assert_shows(pty, "1 player here");
    pty_send(pty, "\r");
    assert_shows(pty, "Last: i8");
    pty_close(pty);
    house_close();
}
END_TEST

START_TEST(a_full_disk_refuses_the_move_and_says_so)
{
#ifdef __linux__
    struct rlimit usual;
    house_open();
    int64_t ann = enrol("Ann");
    start_game(ann, enrol("Bob"), plain_offer());
    Pty *pty = visit("Ann");
    pty_send(pty, "\r");
    assert_shows(pty, "Bob is away");
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
    ck_assert_int_eq(prlimit(pty->pid, RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max}, NULL), 0);
    pty_send(pty, ":h8\r");
    assert_shows(pty, "disk is full");
    assert_hides(pty, "Last: h8");
    ck_assert_int_eq(stored("SELECT moves FROM games"), 0);
    ck_assert_int_eq(prlimit(pty->pid, RLIMIT_FSIZE, &usual, NULL), 0);
    exchange_moves(pty, pty, "h8");
    pty_close(pty);
    house_close();
#else
    skip_test("only Linux can limit another process's files");
#endif
}
END_TEST

START_TEST(a_later_or_foreign_database_is_left_alone)
{
    house_open();
    enrol("Ann");
    stored("PRAGMA user_version = 2");
    club_close(&house);
    shell("cp club.db before");
    assert_has(ask(1, "Ann", ""), "later version");
    assert_has(operate(1, "ban Ann"), "later version");
    shell("cmp club.db before && rm club.db* && echo 'these are my notes' | tee before >club.db");
    assert_has(ask(1, "Ann", ""), "not a database");
    shell("cmp club.db before && rm club.db*");
    assert_has(operate(1, "players"), "No such file");
    shell("test ! -e club.db");
    house_close();
}
END_TEST

START_TEST(the_database_of_version_1_opens_whole)
{
    house_open();
    club_close(&house);
    shell("cp '" SOURCE_DIR "/tests/data/stored/club-1.db' club.db");
    ck_assert_str_eq(ask(0, "Ann", "ladder"), "freestyle\t1\tAnn\t1662\t290\t1\n"
                                              "freestyle\t2\tBob\t1338\t290\t1\n");
    ck_assert_str_eq(ask(0, "laptop", "games"), "2\ttheir turn\tBob\trenju\tunrated\t3\t-\n");
    assert_has(ask(0, "Ann", "export"), "C[A quick win]");
    ck_assert_str_eq(shell(CLUB_PROGRAM " --db club.db players | cut -f 1,2,5"),
                     "Ann\taway\t2\nBob\taway\t1\nEve\tbanned\t1\n");
    Pty *pty = visit("Ann");
    assert_shows(pty, "AI level 5  2 moves");
    pty_send(pty, "\r");
    assert_shows(pty, "Bob: Good luck");
    pty_close(pty);
    ck_assert(club_open(&house, "club.db", false));
    ck_assert_int_eq(audit(&house, 0), 0);
    house_close();
}
END_TEST

START_TEST(an_export_is_read_by_the_game)
{
    house_open();
    int64_t ann = enrol("Ann"), bob = enrol("Bob");
    play_stored(start_game(ann, bob, offer_default()), "h8 a1 i8 black a2 j8 a3 k8 a4 l8");
    play_stored(start_game(bob, ann, plain_offer()), "c3");
    FILE *file = fopen("games.sgf", "w");
    fputs(ask(0, "Ann", "export"), file);
    fclose(file);
    assert_has(shell("'" BUILD_DIR "/ngomoku' show --game 1 games.sgf"), "status: Black wins");
    assert_has(shell("'" BUILD_DIR "/ngomoku' show --game 2 games.sgf"), "moves: c3\n");
    shell("grep -m 1 -o 'PB.[A-Za-z]*' games.sgf | grep -q Bob && grep -q 'BR.1500' games.sgf");
    house_close();
}
END_TEST

static const char *join_from(const char *name, const char *address)
{
    char line[512];
    return shell(text_format(line, sizeof line,
                             "echo 'publickey %s' >auth; echo %s | SSH_USER_AUTH=auth "
                             "SSH_CONNECTION='%s 1 ::1 22' " CLUB_PROGRAM
                             " --db club.db --limit names=1",
                             key_of(name), name, address));
}

START_TEST(an_ipv6_network_is_one_address)
{
    house_open();
    assert_has(join_from("Ann", "2001:db8:0:1::1"), "Lobby");
    assert_has(join_from("Bob", "2001:db8:0:1::2"), "Too many new names from your address");
    assert_has(join_from("Bob", "2001:db8:0:2::1"), "Lobby");
    house_close();
}
END_TEST

START_TEST(the_shell_completes_every_command)
{
    scratch_open();
    shell("words=$(" CLUB_PROGRAM
          " --help | sed -n '/whoever/,/^$/s/^  \\([a-z]*\\).*/\\1/p' | xargs);"
          "test -n \"$words\" && grep -q \"$words\" '" SOURCE_DIR "/src/club/ngomoku-club.bash'");
    scratch_close();
}
END_TEST

START_TEST(the_manual_states_every_limit)
{
    char row[128];
    const char *manual = shell("cat '" SOURCE_DIR "/man/ngomoku-club.6'");
    for (const LimitRow *limit = limit_table; limit < limit_table + LIMIT_COUNT; limit++) {
        text_format(row, sizeof row, ".It Cm %s Ta %d Ta", limit->name, limit->usual);
        assert_has(manual, row);
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "club operator", a_visitors_words_reach_no_other_command,
        the_operators_changes_hold_at_once, a_backup_is_a_whole_club_and_replaces_no_file,
        a_full_disk_refuses_the_move_and_says_so, a_later_or_foreign_database_is_left_alone,
        the_database_of_version_1_opens_whole, an_export_is_read_by_the_game,
        the_manual_states_every_limit, an_ipv6_network_is_one_address,
        the_shell_completes_every_command);
}
