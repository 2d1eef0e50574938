/* The club's rules, on its database and with no terminal. */
#include "club/clubhouse.h"
#include "club/data/players.h"
#include "support/support.h"

#define assert_refused(done, words)                                                                \
    ck_assert_msg(!(done) && strstr(house.reason, words), "not refused with '%s': %s", words,      \
                  house.reason)

static const char black_wins[] = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
static int64_t ann, bob;

static void open_with_two(void)
{
    house_open();
    ann = enrol("Ann");
    bob = enrol("Bob");
}

static bool request(int64_t game, int64_t player, RequestKind kind, NoticeKind expected)
{
    Notice notice;
    club_look(&house);
    int64_t revision = sql_number(&house, "SELECT revision FROM games WHERE id = ?", number(game));
    club_commit(&house);
    bool done = game_request(&house, game, player, revision, (Request){.kind = kind}, &notice);
    ck_assert_int_eq(notice.kind, expected);
    return done;
}

static double rating_of(int64_t player, const char *rule)
{
    club_look(&house);
    double value = ratings_get(&house, player, rule).value;
    ck_assert(club_commit(&house));
    return value;
}

START_TEST(glickmans_worked_example)
{
    const RatedGame games[] = {
        {{1400, 30, 0.06}, 1}, {{1550, 100, 0.06}, 0}, {{1700, 300, 0.06}, 0}};
    Rating after = rating_after((Rating){1500, 200, 0.06}, games, COUNT(games));
    ck_assert_double_eq_tol(after.value, 1464.05, 0.005);
    ck_assert_double_eq_tol(after.deviation, 151.52, 0.005);
    ck_assert_double_eq_tol(after.volatility, 0.059996, 0.0000005);
}
END_TEST

START_TEST(no_name_passes_for_another)
{
    static const char *const twins[] = {"ann lee",     "ANNLEE",         " Ann   Lee ",
                                        "Ann_Lee.",    "Ａｎｎ　Ｌｅｅ", "\u0410nn L\u0435\u0435",
                                        "\u0391nn Lee"};
    static const char *const hidden[] = {
        "Zoe\u200B",  "Z\u00ADoe",  "Zoe\u3164", "\u202EeoZ\u202C", "Zoe\u0301",
        "Zoe\u00A0A", "Zo\033[2Je", "Zoe\xFF",   "Zoe\tA",          "\U0001D419oe"};
    house_open();
    ck_assert(player_join(&house, key_of("first"), "Ann Lee", ""));
    for (int i = 0; i < COUNT(twins); i++)
        assert_refused(player_join(&house, key_of("second"), twins[i], ""), "taken");
    for (int i = 0; i < COUNT(hidden); i++)
        assert_refused(player_join(&house, key_of("second"), hidden[i], ""), "invisible");
    assert_refused(player_join(&house, key_of("second"), "AI level 4", ""), "taken");
    assert_refused(player_join(&house, key_of("second"), " - ", ""), "letter");
    assert_refused(player_join(&house, key_of("second"), "abcdefghijklmnopqrstu", ""), "long");
    ck_assert(player_join(&house, key_of("second"), "Жанна", ""));
    assert_refused(player_join(&house, key_of("third"), "жАННА", ""), "taken");
    ck_assert(player_join(&house, key_of("third"), "五子棋", ""));
    ck_assert(player_join(&house, key_of("fourth"), "x'); DROP--%s", ""));
    ck_assert_str_eq(player_with_key(&house, key_of("fourth")).name, "x'); DROP--%s");
    ck_assert_int_eq(stored("SELECT count(*) FROM players"), 4);
    house_close();
}
END_TEST

START_TEST(a_code_adds_one_key_for_a_short_time)
{
    char code[CODE_SIZE];
    open_with_two();
    ck_assert(player_make_code(&house, ann, code));
    stored("UPDATE players SET code_until = code_until - 600001");
    assert_refused(player_join(&house, key_of("laptop"), code, ""), "too old");
    ck_assert(player_make_code(&house, ann, code));
    ck_assert(player_join(&house, key_of("laptop"), code, ""));
    ck_assert_int_eq(player_with_key(&house, key_of("laptop")).id, ann);
    assert_refused(player_join(&house, key_of("phone"), code, ""), "used");

    ck_assert(player_remove_key(&house, bob, 1)); /* it is not Bob's, so it stays */
    ck_assert(player_remove_key(&house, ann, 1));
    ck_assert_int_eq(player_with_key(&house, key_of("Ann")).id, 0);
    assert_refused(player_remove_key(&house, ann, 3), "only key");
    house_close();
}
END_TEST

START_TEST(a_result_counts_once_and_for_its_rule)
{
    open_with_two();
    int64_t game = start_game(ann, bob, plain_offer());
    play_stored(game, black_wins);
    ck_assert(request(game, ann, REQUEST_RESIGN, NOTICE_OVER));
    assert_refused(request(game, bob, REQUEST_UNDO, NOTICE_NONE), "over");
    ck_assert_double_eq_tol(rating_of(ann, "freestyle"), 1662.31, 0.01);
    ck_assert_double_eq_tol(rating_of(bob, "freestyle"), 1337.69, 0.01);
    ck_assert_double_eq(rating_of(ann, "renju"), 1500);

    Offer unrated = plain_offer();
    unrated.rated = false;
    play_stored(start_game(bob, ann, unrated), black_wins);
    ck_assert_int_eq(stored("SELECT count(*) FROM results"), 2);
    ck_assert_int_eq(audit(&house, 0), 0);
    stored("UPDATE ratings SET rating = rating + 1");
    ck_assert_int_eq(audit(&house, 0), 2);
    house_close();
}
END_TEST

START_TEST(the_rating_follows_the_player_through_a_swap)
{
    open_with_two();
    play_stored(start_game(ann, bob, offer_default()), "h8 a1 i8 black a2 j8 a3 k8 a4 l8");
    ck_assert_double_gt(rating_of(bob, "freestyle"), 1500);
    ck_assert_int_eq(audit(&house, 0), 0);
    house_close();
}
END_TEST

START_TEST(nobody_else_can_act_in_a_game_or_take_its_offer)
{
    open_with_two();
    int64_t eve = enrol("Eve");
    Offer offer = plain_offer();
    offer.to = bob;
    int64_t game = offer_make(&house, ann, &offer);
    assert_refused(offer_accept(&house, game, eve), "no longer open");
    assert_refused(offer_accept(&house, game, ann), "no longer open");
    assert_refused(offer_drop(&house, game, eve), "no longer open");
    ck_assert(offer_accept(&house, game, bob));
    assert_refused(offer_accept(&house, game, bob), "no longer open");
    assert_refused(offer_drop(&house, game, ann), "no longer open");
    assert_refused(request(game, eve, REQUEST_RESIGN, NOTICE_NONE), "watching");
    assert_refused(game_cut_short(&house, game, eve), "watching");
    assert_refused(game_say(&house, game, eve, "hello"), "watching");
    ck_assert(request(game, bob, REQUEST_PLAY, NOTICE_NOT_YOUR_TURN));
    house_close();
}
END_TEST

START_TEST(a_rated_game_has_no_undo_and_an_unrated_one_needs_a_yes)
{
    open_with_two();
    Offer offer = plain_offer();
    int64_t game = start_game(ann, bob, offer);
    play_stored(game, "h8 a1");
    assert_refused(request(game, bob, REQUEST_UNDO, NOTICE_NONE), "no undo");
    assert_refused(request(game, ann, REQUEST_HELP, NOTICE_NONE), "no help");
    assert_refused(request(game, ann, REQUEST_AI_MOVE, NOTICE_NONE), "no help");
    assert_refused(request(game, ann, REQUEST_RESET, NOTICE_NONE), "reset");

    offer.rated = false;
    game = start_game(ann, bob, offer);
    play_stored(game, "h8 a1 i8 a2");
    ck_assert(request(game, ann, REQUEST_UNDO, NOTICE_NONE));
    ck_assert(game_answer(&house, game, ann, 1, true)); /* one's own yes is none */
    ck_assert_int_eq(stored("SELECT moves FROM games WHERE NOT rated"), 4);
    ck_assert(game_answer(&house, game, bob, 1, true));
    ck_assert_int_eq(stored("SELECT moves FROM games WHERE NOT rated"), 2);
    house_close();
}
END_TEST

START_TEST(a_game_is_called_off_only_before_both_have_moved)
{
    open_with_two();
    int64_t game = start_game(ann, bob, offer_default());
    play_stored(game, "h8 a1 i8");
    ck_assert(game_cut_short(&house, game, bob));
    ck_assert_int_eq(stored("SELECT count(*) FROM results"), 0);

    game = start_game(ann, bob, plain_offer());
    play_stored(game, "h8 a1");
    assert_refused(game_cut_short(&house, game, bob), "once your opponent has been away");
    assert_refused(game_cut_short(&house, game, ann), "once your opponent has been away");
    stored("UPDATE games SET second_left = second_left - 60000");
    assert_refused(game_cut_short(&house, game, bob), "once your opponent has been away");
    ck_assert(game_cut_short(&house, game, ann));
    ck_assert_double_gt(rating_of(ann, "freestyle"), 1500);
    ck_assert_int_eq(audit(&house, 0), 0);
    house_close();
}
END_TEST

START_TEST(a_slow_game_gives_days_for_each_move)
{
    open_with_two();
    Offer offer = plain_offer();
    offer.days = 3;
    int64_t game = start_game(ann, bob, offer);
    start_game(bob, ann, offer);
    play_stored(game, "h8");
    stored("UPDATE games SET deadline = deadline - 2 * 86400000, first_left = 0, second_left = 0");
    games_settle(&house);
    play_stored(game, "a1");
    assert_refused(game_cut_short(&house, game, bob), "ends by itself");
    stored("UPDATE games SET deadline = deadline - 2 * 86400000");
    games_settle(&house);
    ck_assert_int_eq(stored("SELECT id FROM games WHERE state = 'playing'"), game);
    ck_assert_int_eq(stored("SELECT count(*) FROM results"), 0); /* nobody began the other */

    stored("UPDATE games SET deadline = deadline - 86400000 WHERE deadline > 0");
    ck_assert(request(game, ann, REQUEST_PLAY, NOTICE_OVER));
    ck_assert_double_gt(rating_of(bob, "freestyle"), 1500);
    ck_assert_int_eq(audit(&house, 0), 0);
    house_close();
}
END_TEST

START_TEST(a_rematch_swaps_the_seats_and_keeps_a_dealt_opening)
{
    open_with_two();
    Offer offer = plain_offer();
    offer.setup.opening = OPENING_BALANCED;
    offer.days = 1;
    int64_t game = start_game(ann, bob, offer);
    ck_assert(request(game, ann, REQUEST_RESIGN, NOTICE_NONE));
    ck_assert(request(game, ann, REQUEST_REMATCH, NOTICE_NONE));
    ck_assert(request(game, bob, REQUEST_REMATCH, NOTICE_AGREES));
    assert_refused(request(game, bob, REQUEST_REMATCH, NOTICE_NONE), "already");
    ck_assert_int_eq(stored("SELECT first FROM games WHERE state = 'playing' AND rated"), bob);
    ck_assert_int_gt(stored("SELECT min(moves) FROM games"), 0);
    ck_assert_int_eq(stored("SELECT count(DISTINCT moves) FROM games"), 1);
    house_close();
}
END_TEST

static int offers_for(int64_t player)
{
    club_look(&house);
    int count = 0;
    Query *rows = listing_open(&house, LIST_OFFERS, player, 0, -1);
    while (listing_next(&house, rows, &(Listed){0}))
        count++;
    ck_assert(club_commit(&house));
    return count;
}

START_TEST(a_block_keeps_two_players_apart)
{
    open_with_two();
    Offer offer = plain_offer();
    int64_t game = start_game(ann, bob, offer);
    offer.days = 1;
    int64_t open = offer_make(&house, ann, &offer);
    ck_assert_int_eq(offers_for(bob), 1);
    ck_assert(player_block(&house, ann, bob, true));
    ck_assert_int_eq(offers_for(bob), 0);
    assert_refused(offer_accept(&house, open, bob), "blocked");
    assert_refused(game_say(&house, game, bob, "hello"), "blocked");
    offer.to = ann;
    assert_refused(offer_make(&house, bob, &offer), "blocked");
    play_stored(game, black_wins);
    assert_refused(request(game, bob, REQUEST_REMATCH, NOTICE_NONE), "blocked");
    ck_assert(player_block(&house, ann, bob, false));
    ck_assert(offer_accept(&house, open, bob));
    house_close();
}
END_TEST

START_TEST(each_limit_is_refused_by_its_number)
{
    open_with_two();
    Offer offer = plain_offer();
    int64_t game = 0;
    for (int i = 0; i < 5; i++)
        game = offer_make(&house, ann, &offer);
    assert_refused(offer_make(&house, ann, &offer), "limit is 5");
    house.limits.of[LIMIT_GAMES] = 1;
    ck_assert(offer_accept(&house, game, bob));
    assert_refused(offer_accept(&house, game - 1, enrol("Eve")), "Ann has too many games");
    house.limits.of[LIMIT_HOURLY_OFFERS] = 5;
    assert_refused(offer_make(&house, ann, &offer), "5 in an hour");

    for (int i = 0; i < 10; i++)
        ck_assert(game_say(&house, game, ann, "hello"));
    assert_refused(game_say(&house, game, ann, "hello"), "10 in a minute");
    stored("UPDATE uses SET until = until - 60000");
    ck_assert(game_say(&house, game, ann, "hello"));

    house.limits.of[LIMIT_NAMES] = 1;
    ck_assert(player_join(&house, key_of("Cid"), "Cid", "here"));
    assert_refused(player_join(&house, key_of("Dan"), "Dan", "here"), "your address");
    house.limits.of[LIMIT_ALL_NAMES] = 4;
    assert_refused(player_join(&house, key_of("Dan"), "Dan", "there"), "4 in an hour");

    char code[CODE_SIZE];
    house.limits.of[LIMIT_KEYS] = 2;
    ck_assert(player_make_code(&house, ann, code) &&
              player_join(&house, key_of("laptop"), code, ""));
    ck_assert(player_make_code(&house, ann, code));
    assert_refused(player_join(&house, key_of("phone"), code, ""), "too many keys: the limit is 2");

    house.limits.of[LIMIT_CHAT] = 1000;
    for (int i = 0; i < 200; i++)
        ck_assert(game_say(&house, game, bob, "later"));
    ck_assert_int_eq(stored("SELECT count(*) FROM chat"), 200);
    ck_assert_int_eq(stored("SELECT count(*) FROM chat WHERE text = 'hello'"), 0);
    house_close();
}
END_TEST

START_TEST(a_removed_account_leaves_only_its_opponents_games)
{
    open_with_two();
    int64_t game = start_game(ann, bob, plain_offer());
    play_stored(game, "h8 a1");
    ck_assert(game_say(&house, game, ann, "hello"));
    start_game(ann, bob, plain_offer());
    ck_assert(player_remove(&house, ann));
    ck_assert_int_eq(stored("SELECT count(*) FROM games WHERE state = 'over'"), 2);
    ck_assert_int_eq(stored("SELECT count(*) FROM chat"), 0);
    ck_assert_int_eq(stored("SELECT player FROM ratings WHERE games = 1 AND rating > 1500"), bob);
    ck_assert_ptr_null(strstr(ask(0, "Bob", "export"), "Ann"));
    ck_assert_int_ne(enrol("Ann"), ann);
    ck_assert(request(game, bob, REQUEST_REMATCH, NOTICE_FRIEND_AWAY));
    house_close();
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "club rules", glickmans_worked_example, no_name_passes_for_another,
        a_code_adds_one_key_for_a_short_time, a_result_counts_once_and_for_its_rule,
        the_rating_follows_the_player_through_a_swap,
        nobody_else_can_act_in_a_game_or_take_its_offer,
        a_rated_game_has_no_undo_and_an_unrated_one_needs_a_yes,
        a_game_is_called_off_only_before_both_have_moved, a_slow_game_gives_days_for_each_move,
        a_rematch_swaps_the_seats_and_keeps_a_dealt_opening, a_block_keeps_two_players_apart,
        each_limit_is_refused_by_its_number, a_removed_account_leaves_only_its_opponents_games);
}
