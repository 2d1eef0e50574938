/* A point typed with no colon does what it does with one, whatever command its letter is. */
#include "base/text.h"
#include "game/match_record.h"
#include "support/driver.h"
#include "tui/screens/friend.h"

#include <ctype.h>
#include <stdlib.h>

enum { PACE_MS = 400, TRACE_SIZE = 16384 };

/* ---- A stand-in for another terminal, which notes all that it is sent ---- */

static char sent[256];
static Proposal proposal;

static bool take(void *context, Model *model, const Request *request)
{
    (void)context, (void)model;
    text_append(sent, sizeof sent, "request %d %d %d;", request->kind, request->choice.point.x,
                request->choice.point.y);
    return true;
}

static void answer(void *context, Model *model, int question, bool yes)
{
    (void)context, (void)model;
    text_append(sent, sizeof sent, "answer %d %d;", question, yes);
}

static void say(void *context, Model *model, const char *text)
{
    (void)context, (void)model;
    text_append(sent, sizeof sent, "say %s;", text);
}

static void link_up(Driver *game, bool is_asked)
{
    match_see_from(&game->model.match, 0);
    game->model.gate = (Gate){NULL, take, answer, say};
    proposal = (Proposal){is_asked, 1, REQUEST_DRAW};
    consent_follow(&game->model, &proposal);
}

/* ---- Typing ---- */

/* Meanwhile the AI plays, if it has been asked to. */
static void pause_for(Driver *game, int64_t ms)
{
    if (game->model.ai.thinking && !game->model.ai.answered)
        driver_answer(game, match_phase(&game->model.match) == PHASE_OPENING ? "black" : "b3");
    driver_wait(game, ms);
    if (game->model.gate.take)
        consent_follow(&game->model, &proposal);
}

static void type(Driver *game, const char *keys)
{
    for (; *keys; keys++) {
        pause_for(game, PACE_MS);
        driver_key(game, (uint32_t)*keys);
    }
}

typedef struct Scene {
    const char *options, *keys; /* a space in the keys is a pause */
    enum { LOCAL, LINKED, ASKED, LINKED_ALONE } company;
    bool has_own_size;
} Scene;

static const Scene scenes[] = {
    {"--hotseat", .keys = ":c3\r:c4\r:d4\ru"},
    {"--hotseat", .keys = ":c3\r:c4\rr"},
    {"--moves c3c4", .keys = ""},
    {"--hotseat --moves a2b2a3b3a4b4a5b5", .keys = ""},
    {"--hotseat --moves a2b2a3b3a4b4a5b5", .keys = ":a1\r"},
    {"--hotseat --opening swap2", .keys = ":c3\r:c4\r:d4\r"},
    {"--hotseat --opening swap2", .keys = ":c3\r:c4\r:d4\r3"},
    {"--hotseat --opening soosorv", ":h8\r:h9\r:h7\r2:h6\r", .has_own_size = true},
    {"--hotseat --opening soosorv", ":h8\r:h9\r:h7\r2:h6\r22", .has_own_size = true},
    {"--hotseat --moves c3c4", "", .company = LINKED},
    {"--hotseat --moves c3c4", "", .company = ASKED},
    {"--hotseat --moves c3c4", "", .company = LINKED_ALONE},
    {"--hotseat --opening swap2", ":c3\r:c4\r:d4\r3:b2\r:b4\r", .company = LINKED},
    {"--hotseat --moves c3c4", .keys = "A :d4\r"},
    {"--hotseat --moves c3c4", .keys = "A :d4\r:d3\ru e "},
    {"--hotseat --moves c3c4", .keys = "A E "},
    {"", "p ", .has_own_size = true},
    {"", "?l ", .has_own_size = true},
    {"", "?l n n ", .has_own_size = true},
};

static Driver *open_scene(const Scene *scene, int size)
{
    char options[128];
    Driver *game = driver_open(
        text_format(options, sizeof options, "--seed 1 --size %d %s", size, scene->options));
    sent[0] = '\0';
    for (const char *key = scene->keys; *key; key++)
        if (*key == ' ')
            driver_wait(game, LETTER_PAUSE_MS);
        else
            driver_key(game, (uint32_t)*key);
    driver_wait(game, DIGIT_PAUSE_MS);
    if (scene->company != LOCAL)
        link_up(game, scene->company == ASKED);
    game->model.link.friend_gone = scene->company == LINKED_ALONE;
    return game;
}

static void trace_match(char trace[TRACE_SIZE], const Match *match)
{
    char *text = match->game ? match_to_text(match, TO_RESUME) : NULL;
    text_append(trace, TRACE_SIZE, "%s\n", text ? text : "no match");
    free(text);
}

/* All that the player, the store and the other terminal have once the keys are typed. */
static void trace_keys(const Scene *scene, int size, const char *keys, char trace[TRACE_SIZE])
{
    Driver *game = open_scene(scene, size);
    const Model *model = &game->model;
    type(game, keys);
    driver_wait(game, DIGIT_PAUSE_MS);
    text_format(trace, TRACE_SIZE, "%s%s\n%d screens, quit %d, job %d\n", driver_screen(game), sent,
                model->screen_count, model->quit, job_runs(model));
    trace_match(trace, &model->match);
    trace_match(trace, &model->previous);
    for (const Fact *fact = NULL; (fact = facts_next(&model->facts, "", fact));)
        text_append(trace, TRACE_SIZE, "%s=%s\n", fact->name, fact->value);
    driver_close(game);
}

static void assert_colon_makes_no_difference(const Scene *scene, int size, int letter, int row)
{
    static char with[TRACE_SIZE], without[TRACE_SIZE];
    char keys[16];
    text_format(keys, sizeof keys, ":%c%d\r", letter, row);
    trace_keys(scene, size, keys, with);
    trace_keys(scene, size, keys + 1, without);
    if (strcmp(with, without) != 0)
        fprintf(stderr, "With the colon:\n%s\nWithout:\n%s\n", with, without);
    ck_assert_msg(strcmp(with, without) == 0, "%c%d on size %d differs", letter, row, size);
}

START_TEST(every_column_on_every_size_is_a_point)
{
    const Scene *scene = &scenes[_i];
    Random random = {(uint64_t)_i + 1};
    for (int size = NGM_MIN_SIZE; size <= NGM_MAX_SIZE; size++) {
        Driver *game = open_scene(scene, scene->has_own_size ? DEFAULT_SIZE : size);
        const Screen *screen =
            &game->model.screens[game->model.screen_count - 1 - (scene->company == ASKED)];
        bool fits = ngm_game_size(screen->type->board(&game->model, screen->state)) == size;
        driver_close(game);
        ck_assert(fits || scene->has_own_size);
        for (int letter = 'a'; fits && letter < 'a' + size; letter++) {
            int options_size = scene->has_own_size ? DEFAULT_SIZE : size;
            int row = 1 + (int)random_below(&random, random_below(&random, 2) ? 3 : size);
            if (letter != 'q')
                assert_colon_makes_no_difference(scene, options_size, letter, row);
            if (size == DEFAULT_SIZE || size == NGM_MAX_SIZE)
                assert_colon_makes_no_difference(scene, options_size, toupper(letter), row);
        }
    }
}
END_TEST

/* Only where no other terminal is asked, since such a letter is not made to wait. */
START_TEST(a_column_past_the_last_is_refused_as_with_the_colon)
{
    for (const Scene *scene = scenes; scene->company == LOCAL; scene++)
        for (int letter = 'a' + DEFAULT_SIZE; letter < 'a' + NGM_MAX_SIZE; letter++) {
            if (letter != 'q')
                assert_colon_makes_no_difference(scene, DEFAULT_SIZE, letter, 5);
            assert_colon_makes_no_difference(scene, DEFAULT_SIZE, toupper(letter), 1);
        }
}
END_TEST

/* ---- Commands stay commands ---- */

START_TEST(a_command_acts_at_once_and_stands)
{
    Driver *game = driver_open("--hotseat --size 22 --moves c3c4");
    driver_keys(game, "u");
    assert_moves(game, "c3");
    driver_keys(game, "a");
    ck_assert(game->model.ai.thinking);
    pause_for(game, LETTER_PAUSE_MS);
    driver_keys(game, "5\033");
    assert_moves(game, "c3 b3");
    driver_keys(game, "n");
    assert_screen(game, "New game");
    ck_assert_int_eq(model_deadline(&game->model), NO_DEADLINE);
    driver_close(game);
}
END_TEST

START_TEST(a_digit_after_a_cursor_key_still_picks_a_colour)
{
    Driver *game = driver_open("--hotseat --opening swap2");
    driver_play(game, "h8 h9 j10");
    driver_keys(game, "l1");
    assert_screen(game, "took Black");
    driver_keys(game, "l\r");
    assert_moves(game, "h8 h9 j10 l10");
    driver_close(game);
}
END_TEST

START_TEST(a_point_does_not_turn_the_clock_back)
{
    Driver *game = driver_open("--hotseat --clock 1+0");
    driver_play(game, "h8");
    type(game, "a5\r");
    ck_assert_int_eq(game->model.match.clock_ms[0], 60000);
    ck_assert_int_eq(game->model.match.clock_ms[1], 60000 - 3 * PACE_MS);
    driver_close(game);
}
END_TEST

static const struct {
    int company;
    const char *keys, *sent;
} talks[] = {{LINKED, "m5 more minutes\r", "say 5 more minutes;"},
             {LINKED, "m100\r", "say 100;"},
             {LINKED, "m16\r", "say 16;"},
             {LINKED, "a", "request 5 0 0;"},
             {ASKED, "n", "answer 1 0;"},
             {ASKED, "y", "answer 1 1;"},
             {ASKED, "mhey\r", "say hey;"},
             {ASKED, "hey", ""},
             {LINKED_ALONE, "mhey\r", "say hey;"},
             {LINKED_ALONE, "hey", ""}};

START_TEST(words_are_text_and_never_answers)
{
    Driver *game =
        open_scene(&(Scene){"--moves c3c4", "", .company = talks[_i].company}, DEFAULT_SIZE);
    type(game, talks[_i].keys);
    pause_for(game, DIGIT_PAUSE_MS);
    ck_assert_str_eq(sent, talks[_i].sent);
    ck_assert(match_is_contested(&game->model.match));
    if (talks[_i].company == ASKED && !strstr(sent, "answer"))
        assert_screen(game, "offers a draw");
    driver_close(game);
}
END_TEST

START_TEST(a_resumed_clock_waits_for_a_key)
{
    Driver *game = driver_open("--hotseat --clock 1+0");
    Match resumed;
    driver_play(game, "h8");
    char *text = match_to_text(&game->model.match, TO_RESUME);
    ck_assert_int_eq(match_from_text(text, strlen(text), TO_RESUME, &resumed), STORED_OK);
    free(text);
    request_adopt(&game->model, &resumed);
    driver_wait(game, 100000);
    assert_screen(game, "press a key");
    ck_assert_int_eq(model_deadline(&game->model), NO_DEADLINE);
    driver_key(game, KEY_LEFT);
    driver_wait(game, 1000);
    ck_assert_int_eq(game->model.match.clock_ms[1], 59000);
    driver_close(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("typed points", a_command_acts_at_once_and_stands,
                            a_column_past_the_last_is_refused_as_with_the_colon,
                            a_digit_after_a_cursor_key_still_picks_a_colour,
                            a_point_does_not_turn_the_clock_back, a_resumed_clock_waits_for_a_key);
    suite_add_loop(suite, every_column_on_every_size_is_a_point, COUNT(scenes));
    suite_add_loop(suite, words_are_text_and_never_answers, COUNT(talks));
    return suite;
}
