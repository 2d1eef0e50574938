/* The club in every language. A new screen needs a stop in its tour. */
#include "app/plain/plain.h"

#include "base/language.h"
#include "club/clubhouse.h"
#include "club/visit/visit.h"
#include "support/support.h"
#include "support/tour.h"

#include <stdlib.h>

#define ESC "\033"

static Visitor visitor;

static void fill_club(int64_t ann)
{
    int64_t bob = enrol("Bob"), cid = enrol("Cid");
    Offer slow = plain_offer(), direct = offer_default(), open = offer_default();
    slow.days = 3;
    slow.rated = false;
    direct.to = ann;
    play_stored(start_game(ann, bob, plain_offer()), "h8 a1 i8 a2 j8 a3 k8 a4 l8");
    play_stored(start_game(ann, bob, slow), "h8 h9");
    play_stored(start_game(cid, ann, slow), "h8 h9");
    play_stored(start_game(bob, cid, plain_offer()), "h8 h9");
    ck_assert(offer_make(&house, bob, &direct) && offer_make(&house, cid, &open));
    presence_tell_lobby(&house);
}

/* This takes the place of the program's own, which would need a terminal. */
int plain_play(App *app)
{
    tour_enter(app);
    tour_keys("\rAnn\rl" ESC "h" ESC);
    fill_club(visitor.player.id);
    tour_await("Bob");
    tour_keys("n");
    tour_menu(8);
    tour_keys(ESC "n\r↓↓↓↓↓↓↓↓↓↓l\r↓↓↓↓" ESC ESC "h↓↓↓" ESC "K\r↓\rn↓\rn" ESC "/Bob\r↓\rn" ESC);
    tour_keys("↑↑↑↑↑↑↑↑↑↑\r?" ESC "m1\r" ESC "=CBnXn" ESC "↓\r" ESC "↓\r" ESC "↓\r:h8\rC" ESC);
    tour_keys("a:h8\r" ESC "h" ESC);
    return EXIT_SUCCESS;
}

START_TEST(every_screen_is_whole_and_translated)
{
    static Club club;
    tour_begin(_i);
    house_open();
    text_copy(visitor.key, sizeof visitor.key, key_of("Ann"));
    ck_assert(club_open(&club, "club.db", true) && presence_arrive(&club, 0, "127.0.0.1"));
    ck_assert_int_eq(serve_visitor(&club, &visitor, true), EXIT_SUCCESS);
    club_close(&club);
    house_close();
    tour_end("src/club", 5); /* the game, its help, chat, a question and a typed point */
}
END_TEST

START_TEST(scripts_see_the_same_bytes)
{
    static const char *const commands[] = {"games", "ladder", "export", "plain"};
    char english[4 * MESSAGE_SIZE];
    house_open();
    fill_club(enrol("Ann"));
    setenv("LC_ALL", "C.UTF-8", 1);
    ck_assert_ptr_nonnull(freopen("/dev/null", "r", stdin));
    for (int i = 0; i <= COUNT(commands); i++)
        for (int language = 0; language_code(language); language++) {
            setenv("LANGUAGE", language_code(language), 1);
            const char *said =
                i < COUNT(commands) ? ask(0, "Ann", commands[i]) : operate(0, "players");
            if (language == LANGUAGE_ENGLISH)
                text_copy(english, sizeof english, said);
            ck_assert_msg(*said && strcmp(said, english) == 0, "%.1500s\n%.1500s", english, said);
        }
    house_close();
}
END_TEST

/* Ann has chosen a language, which the club remembers. */
START_TEST(two_players_each_see_their_own_language)
{
    char keys[MESSAGE_SIZE];
    house_open();
    int64_t first = enrol("Ann");
    Pty *ann = connect_sized("Ann", "plain", 120, 200);
    pty_send(ann,
             text_format(keys, sizeof keys, "ai\nset language %s\nquit\n", language_code(1 + _i)));
    ck_assert_int_eq(pty_exit_status(ann), 0);
    pty_close(ann);
    start_game(first, enrol("Bob"), plain_offer());
    language_use(1 + _i);
    ann = connect_sized("Ann", "", 80, 24);
    Pty *bob = visit("Bob");
    assert_shows(ann, tr("Lobby"));
    pty_send(ann, "\r");
    pty_send(bob, "\r");
    assert_shows(ann, tr("Black to move"));
    pty_send(ann, ":h8\r");
    assert_shows(ann, tr("White to move"));
    assert_shows(bob, "White to move");
    pty_close(ann);
    pty_close(bob);
    house_close();
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("club languages", scripts_see_the_same_bytes);
    suite_add_loop(suite, two_players_each_see_their_own_language, language_count() - 1);
    suite_add_loop(suite, every_screen_is_whole_and_translated, language_count());
    return suite;
}
