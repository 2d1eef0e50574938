/* The club behind a real OpenSSH server: the private one of `make club`, on loopback. */
#include "club/clubhouse.h"
#include "support/shell.h"
#include "support/support.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define WITH_SSHD "PATH=$PATH:/usr/sbin:/usr/local/sbin; "
#define SSH "ssh -o BatchMode=yes -F 'my club/ssh_config' "

static bool has_openssh(void)
{
    if (system(WITH_SSHD "command -v sshd >/dev/null && command -v ssh >/dev/null") == 0)
        return true;
    ck_assert_msg(!getenv("CI"), "OpenSSH is not installed");
    skip_test("OpenSSH's server and client are not installed");
    return false;
}

static Pty *connect_by_ssh(const Pty *server, const char *key, const char *awaited)
{
    char script[256];
    Pty *pty = PTY_START(.script = text_format(script, sizeof script, "exec " SSH "%s", key),
                         .home = server->home);
    assert_shows(pty, awaited);
    return pty;
}

static Pty *join_as(const Pty *server, const char *name)
{
    Pty *pty = connect_by_ssh(server, name, "Your name");
    pty_send(pty, name);
    pty_send(pty, "\r");
    assert_shows(pty, "Lobby");
    return pty;
}

START_TEST(three_keys_play_and_watch_a_whole_game)
{
    if (!has_openssh())
        return;
    Pty *server =
        PTY_START(.script =
                      "VISITORS='ann bob cid' PORT=$((20000 + $$ % 10000)) exec sh '" SOURCE_DIR
                      "/src/club/try-club' " CLUB_PROGRAM " 'my club'",
                  .width = 200);
    assert_shows(server, "/my club/ssh_config\" cid");
    ck_assert_int_eq(chdir(server->home), 0);
    Pty *ann = join_as(server, "ann"), *bob = join_as(server, "bob"), *cid = join_as(server, "cid");
    pty_send(ann, "n\r");
    assert_shows(bob, "10+5");
    pty_send(bob, "\r");
    assert_shows(ann, "bob has accepted");
    exchange_moves(ann, ann, "h8 a1 i8");
    assert_shows(bob, "Last: i8");
    pty_send(bob, "2");
    exchange_moves(bob, ann, "a2 j8");

    pty_close(bob); /* kills the client */
    assert_shows(ann, "bob is away");
    ck_assert_ptr_nonnull(strstr(shell(SSH "bob games"), "\tyour turn\tann\t"));
    bob = connect_by_ssh(server, "bob", "your turn");
    pty_send(bob, "\r");
    assert_shows(bob, "Last: j8");
    assert_shows(cid, "Games to watch");
    pty_send(cid, "\r");
    assert_shows(cid, "Last: j8");
    exchange_moves(bob, ann, "a3 k8 a4 l8");
    assert_shows(cid, "Black wins");

    ck_assert_ptr_nonnull(strstr(shell(SSH "cid ladder"), "freestyle\t1\tann\t1662\t"));
    ck_assert_ptr_nonnull(strstr(shell(SSH "bob export"), "RE[B+"));
    ck_assert_ptr_nonnull(strstr(shell("echo history | " SSH "ann plain"), "won 1662 +162"));
    ck_assert_ptr_nonnull(strstr(shell_exits(2, SSH "ann players"), "takes no command"));
    shell("ssh-keygen -q -t ed25519 -N '' -f 'my club/stranger'");
    ck_assert_ptr_nonnull(strstr(shell_exits(255, SSH "stranger ladder"), "Permission denied"));
    pty_close(ann);
    pty_close(bob);
    pty_close(cid);
    kill(server->pid, SIGTERM);
    ck_assert_int_eq(pty_exit_status(server), 0);
    pty_close(server);
}
END_TEST

/* The rest of the config allows all that the club's lines must forbid. No server is started. */
START_TEST(the_printed_lines_leave_a_visitor_nothing_but_the_club)
{
    static const char *const wanted[] = {
        "ngomoku-club --db /var/lib/ngomoku/club.db --limit chat=3\n",
        "\nexposeauthinfo yes\n",
        "\nauthenticationmethods publickey\n",
        "\nauthorizedkeyscommand /bin/echo %t %k\n",
        "\ndisableforwarding yes\n",
        "\nx11forwarding no\n",
        "\nallowagentforwarding no\n",
        "\npermittunnel no\n",
        "\npermituserrc no\n"};
    if (!has_openssh())
        return;
    scratch_open();
    const char *settings = shell(
        WITH_SSHD
        "[ $(id -u) != 0 ] || mkdir -p /run/sshd; ssh-keygen -q -t ed25519 -N '' -f key &&"
        "printf '%s yes\\n' X11Forwarding PermitTunnel PermitEmptyPasswords >config &&" CLUB_PROGRAM
        " sshd-config --limit chat=3 >>config &&"
        "sshd -T -f config -h \"$PWD/key\" -C user=club,host=localhost,addr=127.0.0.1");
    for (int i = 0; i < COUNT(wanted); i++)
        ck_assert_msg(strstr(settings, wanted[i]), "sshd -T lacks %s", wanted[i]);
    scratch_close();
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("club over ssh", three_keys_play_and_watch_a_whole_game,
                    the_printed_lines_leave_a_visitor_nothing_but_the_club);
}
