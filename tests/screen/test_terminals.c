/* Old and new terminals, with and without colour and UTF-8. */
#include "support/pty.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *env;
    int colours;
} terminals[] = {
    {"TERM=xterm-256color", 256},
    {"TERM=tmux-256color", 256},
    {"TERM=screen", 8},
    {"TERM=linux", 8},
    {"TERM=putty", 8},
    {"TERM=xterm", 8},
    {"TERM=vt100", 0},
    {"TERM=vt220", 0},
    {"NO_COLOR=1", 0},
};

static const struct {
    const char *env;
    bool unicode;
} locales[] = {{"LANG=C.UTF-8", true},
               {"LANG=C", false},
               {"LANG=xx_XX.UTF-8", true},
               {"LC_ALL=xx_XX.ISO-8859-1", false}};

static const char old_text[] =
    "i=0; while [ $i -lt 400 ]; do printf 'OLD@OLD'; i=$((i+1)); done; exec \"$@\"";

/* The cell of a point on a board of the smallest scale, found by its column's label. */
static const EmulatedCell *spot_of(Pty *game, const char *name)
{
    int x = 0;
    int y = 0;
    ngm_point point = point_at(name);
    ck_assert(emulator_find(&game->screen, "a b c d e", &x, &y));
    return emulator_spot(&game->screen, x + 2 * point.x, y - 1 - point.y);
}

static bool alike(const EmulatedCell *a, const EmulatedCell *b)
{
    return a->character == b->character && same_look(a->look, b->look);
}

static bool surroundings_alike(const EmulatedCell *a, const EmulatedCell *b)
{
    return alike(a - 1, b - 1) && alike(a, b) && alike(a + 1, b + 1);
}

static void assert_sides(const EmulatedCell *black, const EmulatedCell *white, bool discs)
{
    if (!discs) {
        ck_assert(black->character == 'X' && white->character == 'O');
        return;
    }
    bool in_print = black->look.foreground == 0; /* with eight colours White is a ring */
    ck_assert(black->character == 0x25CF && white->character == (in_print ? 0x25CB : 0x25CF));
    ck_assert(in_print || black->look.foreground == 16);
    ck_assert_int_eq(white->look.foreground, in_print ? 0 : 231);
    ck_assert(black->look.flags == 0); /* bold black is grey */
    ck_assert(black->look.background != COLOUR_DEFAULT && white->look.background != COLOUR_DEFAULT);
}

static int highest_colour(const Emulator *screen)
{
    int highest = COLOUR_DEFAULT;
    for (const EmulatedCell *spot = screen->spots;
         spot < screen->spots + screen->width * screen->height; spot++) {
        highest = spot->look.foreground > highest ? spot->look.foreground : highest;
        highest = spot->look.background > highest ? spot->look.background : highest;
    }
    return highest;
}

static void assert_clean(Pty *game, int colours, bool unicode)
{
    ck_assert_ptr_null(strchr(emulator_text(&game->screen), '@'));
    ck_assert_int_eq(game->screen.unknown, 0);
    ck_assert_int_eq(game->screen.non_ascii > 0, unicode);
    ck_assert_int_eq(game->screen.colour_codes > 0, colours > 0);
    ck_assert_int_lt(highest_colour(&game->screen), colours);
}

static bool is_installed(Pty *game, const char *env)
{
    if (!strstr(emulator_text(&game->screen), "is unknown"))
        return true;
    ck_assert_msg(!getenv("CI"), "there is no description for %s", env);
    fprintf(stderr, "skipped: there is no description for %s\n", env);
    return false;
}

static void play_and_look(Pty *game, int colours, bool unicode)
{
    pty_send(game, "\r\033[C\033OC\r:h6\r:j6\r");
    assert_shows(game, "Last: j6");
    pty_send(game, "\033[B\033[B\r\033[D\033[D\033[D\r:l8\rh");
    assert_shows(game, "Last: l8");
    pty_send(game, "jjjj\r"); /* k4, which then holds the last stone */
    assert_shows(game, "Last: k4");
    pty_send(game, "kkh\r");
    assert_shows(game, "j6 is taken");
    assert_sides(spot_of(game, "h8"), spot_of(game, "j8"), unicode && colours > 0);
    const EmulatedCell *ordinary = spot_of(game, "g4");
    ck_assert(surroundings_alike(ordinary, spot_of(game, "j8")));
    ck_assert(!surroundings_alike(ordinary, spot_of(game, "k4")));
    ck_assert(!surroundings_alike(ordinary, spot_of(game, "j6")));
    ck_assert(!surroundings_alike(spot_of(game, "k4"), spot_of(game, "j6")));
    assert_clean(game, colours, unicode);
}

START_TEST(every_terminal_is_playable_and_clean_in_every_locale)
{
    char env[128];
    int terminal = _i / COUNT(locales);
    int locale = _i % COUNT(locales);
    snprintf(env, sizeof env, "%s %s", terminals[terminal].env, locales[locale].env);
    Pty *game = PTY_START(.args = "--hotseat", .env = env, .script = old_text);
    assert_shows(game, "Black to move");
    if (is_installed(game, env))
        play_and_look(game, terminals[terminal].colours, locales[locale].unicode);
    pty_send(game, "q");
    ck_assert_int_eq(pty_exit_status(game), 0);
    ck_assert(pty_is_restored(game));
    pty_close(game);
}
END_TEST

START_TEST(each_theme_looks_different_from_the_default)
{
    Pty *usual = PTY_START(.args = "--hotseat --moves h8i9a1");
    assert_shows(usual, "White to move");
    for (int i = 1; theme_name(i); i++) {
        char args[128];
        snprintf(args, sizeof args, "--hotseat --moves h8i9a1 --theme %s", theme_name(i));
        Pty *game = PTY_START(.args = args);
        assert_shows(game, "White to move");
        ck_assert(!alike(spot_of(game, "i9"), spot_of(usual, "i9")));
        pty_close(game);
    }
    pty_close(usual);
}
END_TEST

START_TEST(ascii_and_no_mouse_are_obeyed)
{
    Pty *game = PTY_START(.args = "--hotseat --ascii --no-mouse --moves h8i9a1");
    assert_shows(game, "White to move");
    assert_sides(spot_of(game, "h8"), spot_of(game, "i9"), false);
    assert_clean(game, 256, false);
    ck_assert(!game->screen.mouse);
    pty_close(game);
}
END_TEST

static const char *const unknown_terms[][2] = {
    {"TERM=brand-new", "TERM=brand-new is unknown: using xterm"},
    {"TERM=xterm-new-one", "TERM=xterm-new-one is unknown: using xterm-256color"},
    {"TERM=odd\033[2J", "TERM=odd?[2J is unknown"},
    {"TERM=", "TERM is not set: using xterm"},
};

START_TEST(an_unknown_terminal_is_taken_for_xterm)
{
    Pty *game = PTY_START(.env = unknown_terms[_i][0]);
    assert_shows(game, unknown_terms[_i][1]);
    pty_send(game, "\r");
    assert_shows(game, "h8");
    pty_close(game);
}
END_TEST

START_TEST(stale_lines_and_columns_are_ignored)
{
    Pty *usual = PTY_START(.args = "--hotseat");
    Pty *game = PTY_START(.args = "--hotseat", .env = "LINES=10 COLUMNS=200");
    assert_shows(usual, "Black to move");
    assert_shows(game, emulator_text(&usual->screen));
    pty_close(game);
    pty_close(usual);
}
END_TEST

/* ---- Terminals that draw characters of ambiguous width wide ---- */

static const char *const wide_envs[] = {"LANG=C.UTF-8", "TERM=screen", "LANG=xx_XX.UTF-8"};

START_TEST(a_wide_terminal_gets_the_narrow_glyphs_on_every_screen)
{
    static const char *const steps[][2] = {
        {"", "Last: a1"}, {"n", "Opening"}, {"\033?", "Playing"}, {"\033X", "resign"}};
    Pty *narrow =
        PTY_START(.args = "--hotseat --moves h8i9a1 --theme narrow", .env = wide_envs[_i]);
    Pty *game =
        PTY_START(.args = "--hotseat --moves h8i9a1", .env = wide_envs[_i], .manners.wide = true);
    assert_shows(game, "◉");
    for (int i = 0; i < COUNT(steps); i++) {
        assert_shows(narrow, i ? steps[i - 1][1] : "Last: a1");
        pty_send(narrow, steps[i][0]);
        pty_send(game, steps[i][0]);
        assert_shows(narrow, steps[i][1]);
        assert_shows(game, emulator_text(&narrow->screen));
    }
    pty_close(game);
    pty_close(narrow);
}
END_TEST

START_TEST(wide_cyrillic_moves_nothing_beside_it)
{
    int x = 0, y = 0, label = 0;
    Pty *game = PTY_START(.args = "--hotseat", .manners.wide = true);
    assert_shows(game, "∙");
    pty_send(game, "AC");
    assert_shows(game, "Comment");
    ck_assert(emulator_find(&game->screen, "Comment", &label, &y));
    int edge = game->screen.width - 1;
    while (emulator_spot(&game->screen, edge, y)->character != '+')
        edge--;
    pty_send(game, "Да x");
    assert_shows(game, "Д_а_ x");
    pty_send(game, "\001ж");
    assert_shows(game, "ж_Д_а_ x");
    ck_assert(emulator_find(&game->screen, "ж_", &x, &y));
    ck_assert_int_eq(game->screen.x, x + 2);
    ck_assert_int_eq(emulator_spot(&game->screen, edge, y)->character, '|');
    pty_close(game);
}
END_TEST

START_TEST(the_first_frame_waits_for_no_width_and_a_late_one_still_counts)
{
    Pty *game = PTY_START(.args = "--hotseat --moves h8", .manners.mute = true);
    assert_shows(game, "●");
    pty_send(game, "\033[1;7R");
    assert_shows(game, "◉");
    pty_send(game, "\033[1;2Rl\r"); /* now it is Shift+F3 */
    assert_shows(game, "Last: i8");
    assert_shows(game, "◉");
    pty_close(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("terminals", each_theme_looks_different_from_the_default,
                            ascii_and_no_mouse_are_obeyed, stale_lines_and_columns_are_ignored,
                            wide_cyrillic_moves_nothing_beside_it,
                            the_first_frame_waits_for_no_width_and_a_late_one_still_counts);
    suite_add_loop(suite, a_wide_terminal_gets_the_narrow_glyphs_on_every_screen, COUNT(wide_envs));
    suite_add_loop(suite, every_terminal_is_playable_and_clean_in_every_locale,
                   COUNT(terminals) * COUNT(locales));
    suite_add_loop(suite, an_unknown_terminal_is_taken_for_xterm, COUNT(unknown_terms));
    return suite;
}
