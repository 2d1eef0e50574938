/* The club as its visitors see it, each in a terminal of their own. */
#include "club/clubhouse.h"
#include "support/measure.h"
#include "support/support.h"

#include <signal.h>

#define ESC "\033"
#define DOWN "\033[B"

static const char black_wins[] = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

typedef struct Pair {
    Pty *ann, *bob;
    int64_t game;
} Pair;

static void press(Pty *pty, const char *keys, const char *awaited)
{
    pty_send(pty, keys);
    assert_shows(pty, awaited);
}

static Pty *resume(const char *name)
{
    Pty *pty = visit(name);
    press(pty, "\r", "Score");
    return pty;
}

/* Ann begins. */
static Pair sit_down(Offer offer)
{
    house_open();
    int64_t ann = enrol("Ann"), game = start_game(ann, enrol("Bob"), offer);
    Pair pair = {resume("Ann"), resume("Bob"), game};
    assert_hides(pair.ann, "Bob is away");
    return pair;
}

static void get_up(Pair pair)
{
    pty_close(pair.ann);
    pty_close(pair.bob);
    ck_assert_int_eq(audit(&house, 0), 0);
    house_close();
}

static bool shows(Pty *pty, const char *text)
{
    return strstr(emulator_text(&pty->screen), text) != NULL;
}

START_TEST(two_newcomers_meet_and_play_the_default_game)
{
    house_open();
    Pair pair = {connect_sized("Ann", "", 80, 24), connect_sized("Bob", "", 40, 20), 0};
    assert_shows(pair.ann, "Your name");
    assert_shows(pair.bob, "Your name");
    press(pair.ann, ESC "OPAnn\r", "Lobby"); /* F1 leads nowhere yet */
    press(pair.bob, "a n n\r", "taken");
    press(pair.bob, "Bob\r", "Lobby");
    assert_shows(pair.ann, "2 players here");
    press(pair.ann, "n\r", "yours");
    press(pair.ann, "a\r", "Last:"); /* the AI, while she waits */
    assert_shows(pair.bob, "10+5");
    press(pair.bob, "\r", "stone 1 of 3");
    assert_shows(pair.ann, "Bob has accepted");

    exchange_moves(pair.ann, pair.ann, "h8 a1 i8");
    assert_shows(pair.bob, "Last: i8");
    press(pair.bob, "2", "White to move");
    exchange_moves(pair.bob, pair.ann, "a2 j8 a3 k8 a4 l8");
    assert_shows(pair.ann, "1662 +162");
    pty_send(pair.bob, "R");
    assert_shows(pair.ann, "rematch. Do");
    press(pair.ann, "y", "Bob's turn");
    press(pair.ann, "C", "No result");

    press(pair.ann, ESC, "Lobby");
    assert_shows(pair.ann, "Your games");
    press(pair.ann, "l", "1  Ann  1662?  1 game");
    press(pair.ann, DOWN "\r", "lost 1338 -162");
    get_up(pair);
}
END_TEST

START_TEST(a_killed_player_returns_or_is_claimed)
{
    house_set_options("--limit absence=1");
    Pair pair = sit_down(plain_offer());
    exchange_moves(pair.ann, pair.bob, "h8 a1");
    press(pair.bob, "C", "once your opponent has been away");
    pty_close(pair.ann);
    assert_shows(pair.bob, "C claims the game");
    pair.ann = resume("Ann");
    assert_hides(pair.bob, "C claims the game");
    exchange_moves(pair.ann, pair.bob, "i8");
    press(pair.ann, ESC, "their turn");
    assert_shows(pair.bob, "C claims the game");
    press(pair.bob, "C", "by forfeit");
    assert_hides(pair.ann, "their turn");
    get_up(pair);
}
END_TEST

START_TEST(the_lobby_notices_a_visitor_who_is_killed)
{
    house_open();
    Offer offer = plain_offer();
    enrol("Ann");
    offer_make(&house, enrol("Bob"), &offer);
    enrol("Cid");
    Pty *ann = visit("Ann"), *cid = visit("Cid");
    ck_assert(!shows(ann, "10+5"));
    Pty *bob = visit("Bob");
    assert_shows(ann, "10+5");
    pty_close(cid);
    pty_close(bob);
    assert_shows(ann, "1 player here");
    assert_hides(ann, "10+5");
    assert_quits(ann);
    pty_close(ann);
    ck_assert_int_eq(stored("SELECT count(*) FROM visits"), 0);
    house_close();
}
END_TEST

START_TEST(the_clock_runs_on_without_the_player)
{
    Offer offer = plain_offer();
    setup_read_clock(&offer.setup, "0.01+0");
    Pair pair = sit_down(offer);
    kill(pair.bob->pid, SIGKILL);
    exchange_moves(pair.ann, pair.ann, "h8");
    assert_shows(pair.ann, "on time");
    assert_shows(pair.ann, "1662 +162");
    get_up(pair);
}
END_TEST

START_TEST(a_slow_game_needs_no_meeting)
{
    house_open();
    int64_t ann = enrol("Ann");
    enrol("Bob");
    Pty *pty = visit("Ann");
    press(pty, "n" DOWN DOWN DOWN "3d" DOWN DOWN DOWN "bob" DOWN, "Opponent     bob");
    press(pty, "\r", "yours, to Bob");
    pty_close(pty);
    pty = visit("Bob");
    assert_shows(pty, "to you");
    press(pty, "\r", "3 days left");
    press(pty, "mgood luck\r", "good luck");
    pty_close(pty);
    start_game(enrol("Cid"), ann, plain_offer());
    ck_assert_ptr_nonnull(
        strstr(ask(0, "Bob", "games"), "1\ttheir turn\tAnn\tfreestyle\trated\t0\t2"));
    const char *games = ask(0, "Ann", "games");
    ck_assert_ptr_eq(strstr(games, "1\tyour turn\tBob\t"), games);
    ck_assert_ptr_nonnull(strstr(games, "\n2\ttheir turn\tCid\tfreestyle\trated\t0\t-\n"));
    pty = resume("Ann");
    assert_shows(pty, "Bob: good luck");
    pty_close(pty);
    house_close();
}
END_TEST

START_TEST(the_engine_rests_in_every_connection_during_a_rated_game)
{
    Pair pair = sit_down(plain_offer());
    exchange_moves(pair.ann, pair.bob, "h8 a1 i8 a2 j8 a3");
    for (const char *key = "tTwa"; *key; key++) {
        press(pair.ann, (char[]){*key, '\0'}, "no help");
        press(pair.ann, "u", "no undo");
    }
    Pty *other = visit("Ann");
    press(other, "at", "no help until");
    press(other, "\r", "Last: h8");
    ck_assert(shows(other, "White to move"));
    exchange_moves(pair.ann, pair.bob, "k8 a4 l8");
    assert_shows(other, "Black to move");
    pty_close(other);
    get_up(pair);
}
END_TEST

START_TEST(help_and_undo_need_a_yes_in_an_unrated_game)
{
    Offer offer = plain_offer();
    offer.rated = false;
    Pair pair = sit_down(offer);
    exchange_moves(pair.ann, pair.bob, "h8 a1");
    pty_send(pair.ann, "t");
    assert_shows(pair.bob, "Ann asks for");
    pty_send(pair.bob, "y");
    assert_shows(pair.ann, "Hint");
    pty_send(pair.bob, "u");
    assert_shows(pair.ann, "Bob asks to undo");
    pty_send(pair.ann, "n");
    assert_shows(pair.bob, "Ann declines");
    assert_hides(pair.ann, "Bob asks to undo");
    pty_send(pair.bob, "u");
    assert_shows(pair.ann, "Bob asks to undo");
    pty_send(pair.ann, "y");
    assert_shows(pair.bob, "Last: h8");
    get_up(pair);
}
END_TEST

START_TEST(a_watcher_sees_the_game_and_nothing_else)
{
    Pair pair = sit_down(plain_offer());
    enrol("Cid");
    Pty *cid = resume("Cid");
    assert_shows(pair.ann, "1 watching");
    press(cid, ":h8\r", "only watching");
    ck_assert(!shows(cid, "m say"));
    ck_assert(game_say(&house, pair.game, 1, "\033]0;x\a'; DROP TABLE games --%s%n"));
    assert_shows(pair.bob, "DROP TABLE");
    ck_assert_str_ne(pair.bob->screen.title, "x");
    exchange_moves(pair.ann, pair.bob, black_wins);
    assert_shows(cid, "Black wins");
    ck_assert(!shows(cid, "DROP TABLE") && !shows(cid, "u undo") && !shows(pair.ann, "u undo"));
    press(cid, "\r", "The game is over");
    ck_assert(!shows(cid, "rematch"));
    press(pair.bob, "B", "Block this player?");
    press(pair.bob, "y", "Blocked");
    press(pair.ann, "mhello\r", "blocked");
    pty_close(cid);
    get_up(pair);
}
END_TEST

START_TEST(a_rematch_that_cannot_begin_can_be_offered_again)
{
    Pair pair = sit_down(plain_offer());
    exchange_moves(pair.ann, pair.bob, black_wins);
    pty_send(pair.ann, "R");
    assert_shows(pair.bob, "rematch. Do");
    press(pair.ann, ESC, "Lobby");
    press(pair.ann, "h", "Finished games"); /* by now the club knows that she has gone */
    press(pair.bob, "y", "has left this game");
    press(pair.ann, "\r", "You win");
    ck_assert(!shows(pair.ann, "waiting for an answer"));
    pty_send(pair.ann, "R");
    assert_shows(pair.bob, "rematch. Do");
    press(pair.bob, "y", "Bob: Black to move");
    get_up(pair);
}
END_TEST

static void add_note(Pty *pty, const char *text)
{
    press(pty, "A", "Study");
    pty_send(pty, "C");
    press(pty, text, text);
    pty_send(pty, "\r");
}

static bool has_notes(Pty *unused, const void *count)
{
    (void)unused;
    return stored("SELECT count(*) FROM notes WHERE record LIKE '%thought%'") ==
           *(const int *)count;
}

START_TEST(notes_are_kept_for_their_author)
{
    Pair pair = sit_down(plain_offer());
    Pty *other = resume("Ann");
    exchange_moves(pair.ann, pair.bob, black_wins);
    add_note(pair.ann, "first thought");
    ck_assert(pty_until(pair.ann, has_notes, &(int){1}));
    assert_shows(other, "Black wins");
    add_note(other, "second thought");
    ck_assert(pty_until(other, has_notes, &(int){2}));
    pty_close(other);
    pty_close(pair.ann);

    ck_assert_ptr_nonnull(strstr(ask(0, "Ann", "export"), "first thought"));
    ck_assert_ptr_nonnull(strstr(ask(0, "Ann", "export"), "second thought"));
    ck_assert_ptr_null(strstr(ask(0, "Bob", "export"), "thought"));
    pair.ann = visit("Ann");
    press(pair.ann, "h", "won 1662");
    press(pair.ann, DOWN "\r", "first thought");
    get_up(pair);
}
END_TEST

START_TEST(a_game_against_the_ai_is_watched_and_outlives_its_player)
{
    house_open();
    enrol("Ann");
    enrol("Bob");
    Pty *ann = visit("Ann"), *bob = visit("Bob");
    press(ann, "a:h8\r", "Black to move  Last:");
    assert_shows(bob, "Ann 1500? - AI level 2");
    press(bob, "\r", "watching");
    assert_shows(bob, "AI level 2");
    assert_shows(ann, "1 watching");
    press(bob, ":a1\r", "only watching");
    press(ann, ":o1\r", "3 o1");
    assert_shows(bob, "3 o1");
    pty_close(ann);
    assert_shows(bob, "Ann is away");
    add_note(bob, "a thought");
    ck_assert(pty_until(bob, has_notes, &(int){1}));
    pty_close(bob);

    bob = visit("Bob");
    ck_assert(!shows(bob, "Games to watch"));
    ann = resume("Ann");
    assert_shows(ann, "3 o1");
    assert_shows(bob, "Games to watch");
    press(ann, ESC, "Lobby");
    assert_hides(bob, "Games to watch");
    press(ann, "x", "Delete this game");
    pty_send(ann, "y");
    assert_hides(ann, "Your games");
    ck_assert_ptr_nonnull(strstr(ask(0, "Bob", "export"), "a thought"));
    get_up((Pair){ann, bob, 0});
}
END_TEST

START_TEST(the_account_follows_a_second_key)
{
    char code[CODE_SIZE] = "";
    house_open();
    enrol("Ann");
    Pty *first = visit("Ann");
    press(first, "+", "AI level 3");
    press(first, "a#\r", "Black to move  Last:");
    press(first, ESC, "2 moves");
    press(first, "K\r", "Its code:");
    ck_assert_int_eq(
        sscanf(strstr(emulator_text(&first->screen), "Its code:"), "Its code: %19s", code), 1);

    Pty *second = connect_sized("laptop", "", 80, 24);
    assert_shows(second, "Your name");
    pty_send(second, code);
    press(second, "\r", "AI level 3  2 moves");
    ck_assert_int_eq(stored("SELECT count(*) FROM facts WHERE name LIKE '%numbers%'"), 1);
    press(second, "K" DOWN DOWN "xy", "laptop");
    ck_assert_int_eq(pty_exit_status(first), 0);
    assert_shows(first, "Your key has been removed");
    press(second, "\033[H" DOWN "\r", "for good");
    pty_send(second, "y");
    ck_assert_int_eq(pty_exit_status(second), 0);
    ck_assert_int_eq(stored("SELECT (SELECT count(*) FROM facts) + (SELECT count(*) FROM games)"),
                     0);
    pty_close(first);
    pty_close(second);
    house_close();
}
END_TEST

START_TEST(the_language_follows_the_player)
{
    house_open();
    enrol("Ann");
    Pty *pty = connect_sized("Ann", "plain", 120, 200);
    press(pty, "ai\nset language ru\nquit\n", "language: ru");
    ck_assert_int_eq(pty_exit_status(pty), 0);
    pty_close(pty);
    pty = connect_sized("Ann", "plain", 120, 200);
    press(pty, "ai\nsettings\n", "language: ru");
    pty_close(pty);
    house_close();
}
END_TEST

/* An analysis ends after three seconds, which on a busy machine may use less than the limit. */
static bool analyses_to_the_limit(Pty *pty, const void *unused)
{
    (void)unused;
    if (shows(pty, ", done")) {
        pty_send(pty, "ee");
        pty_read(pty, 1000);
    }
    return stored("SELECT amount FROM uses WHERE what = 'engine'") >= 1000;
}

START_TEST(connections_and_engine_time_are_limited)
{
    house_open();
    house_set_options("--limit connections=1 --limit engine=1 --limit visitors=2");
    enrol("Ann");
    enrol("Bob");
    Pty *ann = visit("Ann");
    ck_assert_ptr_nonnull(strstr(ask(1, "Ann", ""), "too many connections"));
    Pty *bob = visit("Bob");
    ck_assert_ptr_nonnull(strstr(ask(1, "Cid", ""), "The club is full"));
    pty_send(ann, "aAe");
    ck_assert(pty_until(ann, analyses_to_the_limit, NULL));
    pty_close(ann);
    ann = visit("Ann");
    press(ann, "at", "engine time is used up");
    press(bob, "a\r", "Black to move  Last:");
    pty_close(ann);
    pty_close(bob);
    house_close();
}
END_TEST

/* What plain play prints for these lines from a pipe. */
static const char *script(const char *name, const char *lines)
{
    FILE *file = fopen("lines", "w");
    fputs(lines, file);
    fclose(file);
    ck_assert_ptr_nonnull(freopen("lines", "r", stdin));
    return ask(0, name, "plain");
}

START_TEST(the_oldest_games_against_the_ai_go)
{
    house_open();
    house_set_options("--limit ai-games=2");
    enrol("Ann");
    script("Ann", "ai\na1\nlobby\nai\na2\nlobby\nai\na3\nlobby\nai\na4\n");
    ck_assert_int_eq(stored("SELECT count(*) FROM games"), 2);
    ck_assert_int_eq(stored("SELECT min(id) FROM games"), 3);
    house_close();
}
END_TEST

START_TEST(puzzle_progress_follows_the_player)
{
    house_open();
    enrol("Ann");
    ck_assert_ptr_nonnull(strstr(script("Ann", "puzzles\n"), "Solved 0 of"));
    script("Ann", "puzzles\na1\n");
    ck_assert_int_eq(stored("SELECT count(*) FROM facts WHERE name LIKE 'puzzle.%'"), 1);
    stored("UPDATE facts SET value = 'solved' WHERE name LIKE 'puzzle.%'");
    ck_assert_ptr_nonnull(strstr(script("Ann", "puzzles\n"), "Solved 1 of"));
    house_close();
}
END_TEST

START_TEST(notes_and_progress_are_limited)
{
    house_set_options("--limit storage=1");
    Pair pair = sit_down(plain_offer());
    exchange_moves(pair.ann, pair.bob, black_wins);
    stored("INSERT INTO notes VALUES (1, 99, 1, hex(zeroblob(500)))");
    add_note(pair.ann, "one thought too many");
    assert_shows(pair.ann, "may each take 1 KiB");
    ck_assert(has_notes(NULL, &(int){0}));

    stored("INSERT INTO facts VALUES (2, 'filler', hex(zeroblob(512)))");
    press(pair.bob, "#", "may each take 1 KiB");
    ck_assert_int_eq(stored("SELECT count(*) FROM facts WHERE name LIKE '%numbers%'"), 0);
    get_up(pair);
}
END_TEST

START_TEST(an_idle_visit_ends)
{
    house_open();
    house_set_options("--limit idle=1");
    enrol("Ann");
    Pty *pty = connect_sized("Ann", "", 80, 24);
    ck_assert_int_eq(pty_exit_status(pty), 0);
    assert_shows(pty, "idle for 1 s");
    ck_assert_int_eq(stored("SELECT count(*) FROM visits"), 0);
    pty_close(pty);
    house_close();
}
END_TEST

START_TEST(newcomers_from_one_address_cannot_fill_the_club)
{
    house_open();
    house_set_options("--limit names=0");
    Pty *pty = connect_sized("Ann", "", 80, 24);
    assert_shows(pty, "Your name");
    ck_assert_ptr_nonnull(strstr(ask(1, "Bob", ""), "Too many newcomers"));
    pty_close(pty);
    house_close();
}
END_TEST

START_TEST(a_script_does_not_wait_in_a_slow_game)
{
    house_open();
    Offer offer = plain_offer();
    offer.days = 3;
    int64_t ann = enrol("Ann");
    start_game(ann, enrol("Bob"), offer);
    const char *said = script("Ann", "1\nh8\ni9\n");
    ck_assert_ptr_eq(strstr(said, "Lobby\n"), said);
    ck_assert_ptr_nonnull(strstr(said, "type a point such as h8"));
    ck_assert_ptr_nonnull(strstr(said, "It is not your turn"));
    ck_assert_int_eq(stored("SELECT moves FROM games"), 1);
    house_close();
}
END_TEST

static long wake_ups(const Pty *pty)
{
    return measure_process(pty->pid, "task/*/status", "voluntary_ctxt_switches");
}

START_TEST(a_move_wakes_nobody_in_the_lobby)
{
    Pair pair = sit_down(plain_offer());
    enrol("Cid");
    Pty *cid = visit("Cid");
    exchange_moves(pair.ann, pair.bob, "h8 a1");
    assert_shows(cid, "Games to watch");
    long before = wake_ups(cid);
    exchange_moves(pair.ann, pair.bob, "i8 a2 j8 a3");
    ck_assert_int_eq(wake_ups(cid), before);
    pty_close(cid);
    get_up(pair);
}
END_TEST

/* Letters, digits and signs but q, and now and then Enter, Esc, Tab, F1 or an arrow. */
static void press_any_key(Pty *pty, Random *random)
{
    static const char *const others[] = {"\r",     "\r", "\r",     ESC "[A", DOWN, DOWN,
                                         ESC "[C", "\t", ESC "OP", "n\r",    "y",  ESC};
    char key = (char)(' ' + random_below(random, '~' - ' '));
    if (random_below(random, 2))
        pty_send(pty, others[random_below(random, COUNT(others))]);
    else if (key != 'q' && key != 'K' && key != '[' && key != 'O')
        pty_send(pty, (char[]){key, '\0'});
    pty_read(pty, 1);
}

START_TEST(any_keys_leave_the_club_sound)
{
    Random random = {7};
    Pair pair = sit_down(plain_offer());
    for (int i = 0; i < 1500; i++)
        press_any_key(i % 2 ? pair.ann : pair.bob, &random);
    for (int i = 0; i < 2; i++) {
        Pty *pty = i ? pair.ann : pair.bob;
        kill(pty->pid, SIGTERM);
        ck_assert_int_eq(pty_exit_status(pty), 0);
    }
    get_up(pair);
}
END_TEST

START_TEST(the_club_in_plain_mode)
{
    house_open();
    enrol("Bob");
    Pair pair = {connect_sized("Ann", "plain", 120, 200), connect_sized("Bob", "plain", 120, 200),
                 0};
    assert_shows(pair.ann, "Your name");
    press(pair.ann, "Ann\n", "Lobby");
    press(pair.ann, "offer renju swap3\n", "swap3 is not");
    press(pair.ann, "offer standard 9x9 free 5+3 to Bob\n", "1. Ann 1500?; yours, to Bob");
    assert_shows(pair.bob, "1. Ann 1500?; to you; standard 9x9, 5+3, rated");
    press(pair.bob, "1\n", "Black: Ann");
    assert_shows(pair.ann, "Bob has accepted");
    press(pair.ann, "e5\n", "Last: e5");
    assert_shows(pair.bob, "Last: e5");
    press(pair.bob, "say hello\n", "You: hello");
    assert_shows(pair.ann, "Bob: hello");
    press(pair.bob, "resign\nyes\n", "1338 -162");
    press(pair.bob, "lobby\nladder\n", "Ann; 1662?");
    press(pair.bob, "help\n", "player NAME");
    pty_send(pair.bob, "quit\n");
    ck_assert_int_eq(pty_exit_status(pair.bob), 0);
    ck_assert(!shows(pair.bob, "White: AI"));
    get_up(pair);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "club visits", two_newcomers_meet_and_play_the_default_game,
        a_killed_player_returns_or_is_claimed, the_lobby_notices_a_visitor_who_is_killed,
        the_clock_runs_on_without_the_player, a_slow_game_needs_no_meeting,
        the_engine_rests_in_every_connection_during_a_rated_game,
        help_and_undo_need_a_yes_in_an_unrated_game, a_watcher_sees_the_game_and_nothing_else,
        a_rematch_that_cannot_begin_can_be_offered_again, notes_are_kept_for_their_author,
        the_account_follows_a_second_key, connections_and_engine_time_are_limited,
        a_move_wakes_nobody_in_the_lobby, any_keys_leave_the_club_sound,
        the_language_follows_the_player, the_club_in_plain_mode,
        a_game_against_the_ai_is_watched_and_outlives_its_player,
        the_oldest_games_against_the_ai_go, notes_and_progress_are_limited, an_idle_visit_ends,
        puzzle_progress_follows_the_player, newcomers_from_one_address_cannot_fill_the_club,
        a_script_does_not_wait_in_a_slow_game);
}
