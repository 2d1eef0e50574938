/* The board in pixels: each test runs with kitty's protocol and with sixel, and decodes the images.
 */
#include "support/pixel_terminal.h"
#include "support/support.h"
#include "tui/term/input.h"

#include <signal.h>
#include <string.h>

#define MIDDLE_GAME "h8i9j8i8i7g9h9h7j6k5j9j7k8i10a1o15o1a15"

/* The middle of each line, in pixels from the left and from the top. */
typedef struct Grid {
    int x[NGM_MAX_SIZE], y[NGM_MAX_SIZE];
    int size;
} Grid;

static Protocol protocol_of(int loop)
{
    return loop % 2 ? PROTOCOL_SIXEL : PROTOCOL_KITTY;
}

static PixelTerminal *start(int loop, Launch launch)
{
    PixelTerminal *terminal = pixel_terminal_start(protocol_of(loop), launch);
    ck_assert(pixel_terminal_await(terminal));
    return terminal;
}

static bool is_line(Colour colour)
{
    return colour.alpha && colour.red > 70 && colour.red < 170 && colour.blue < colour.red - 30;
}

/* A line is a run of columns, or rows, with more of the lines' colour than half of the best has. */
static int find_lines(const Bitmap *window, bool upright, int lines[NGM_MAX_SIZE])
{
    static int counts[4096];
    int across = upright ? window->width : window->height, most = 0, found = 0;
    for (int i = 0; i < across; i++) {
        counts[i] = 0;
        for (int j = 0; j < (upright ? window->height : window->width); j++)
            counts[i] += is_line(*bitmap_at(window, upright ? i : j, upright ? j : i));
        most = counts[i] > most ? counts[i] : most;
    }
    for (int i = 0, first = 0; i < across; i++)
        if (counts[i] <= most / 2) {
            ck_assert_int_le(found + (i > first), NGM_MAX_SIZE);
            if (i > first)
                lines[found++] = (first + i - 1) / 2;
            first = i + 1;
        }
    return found;
}

static Grid find_grid(PixelTerminal *terminal)
{
    Grid grid = {0};
    const Bitmap *window = pixel_terminal_look(terminal);
    grid.size = find_lines(window, true, grid.x);
    ck_assert_int_gt(grid.size, 0);
    ck_assert_int_eq(find_lines(window, false, grid.y), grid.size);
    ck_assert_int_eq(grid.x[grid.size - 1] - grid.x[0], grid.y[grid.size - 1] - grid.y[0]);
    return grid;
}

static ngm_stone stone_of(Colour colour)
{
    ck_assert_msg(colour.alpha == 255, "a hole in the board");
    if (abs(colour.red - colour.blue) > 25)
        return NGM_EMPTY;
    return colour.red < 128 ? NGM_BLACK : NGM_WHITE;
}

/* All round a point, off its lines and its mark, so that a stone must be centred too. */
static void assert_stones(PixelTerminal *terminal, int size, const char *moves)
{
    Grid grid = find_grid(terminal);
    ngm_game *game = game_from_moves(NGM_FREESTYLE, size, moves);
    ck_assert_int_eq(grid.size, size);
    int reach = (grid.x[2] - grid.x[1]) * 22 / 100;
    for (int i = 0; i < size * size * 4; i++) {
        ngm_point point = {i / 4 % size, i / 4 / size};
        Colour colour = *bitmap_at(&terminal->window, grid.x[point.x] + (i & 1 ? reach : -reach),
                                   grid.y[size - 1 - point.y] + (i & 2 ? reach : -reach));
        if (stone_of(colour) != ngm_game_stone(game, point))
            ck_abort_msg("%c%d is %d,%d,%d", 'a' + point.x, point.y + 1, colour.red, colour.green,
                         colour.blue);
    }
    ngm_game_free(game);
}

static int covered_pixels(PixelTerminal *terminal, Rect cells)
{
    const Bitmap *window = pixel_terminal_look(terminal);
    int count = 0;
    for (int y = cells.y * CELL_HEIGHT; y < (cells.y + cells.height) * CELL_HEIGHT; y++)
        for (int x = cells.x * CELL_WIDTH; x < (cells.x + cells.width) * CELL_WIDTH; x++)
            count += bitmap_at(window, x, y)->alpha > 0;
    return count;
}

static void assert_no_image(PixelTerminal *terminal)
{
    const Emulator *screen = &terminal->pty->screen;
    ck_assert_int_eq(covered_pixels(terminal, (Rect){0, 0, screen->width, screen->height}), 0);
}

static void assert_no_text_is_covered(PixelTerminal *terminal)
{
    const Emulator *screen = &terminal->pty->screen;
    const Bitmap *window = pixel_terminal_look(terminal);
    for (int y = 0; y < screen->height; y++)
        for (int x = 0; x < screen->width; x++)
            if (emulator_spot(screen, x, y)->character != ' ' &&
                bitmap_at(window, x * CELL_WIDTH + 4, y * CELL_HEIGHT + 10)->alpha)
                ck_abort_msg("an image covers the text at %d,%d", x, y);
}

static void press(PixelTerminal *terminal, const char *keys, const char *shown)
{
    pty_send(terminal->pty, keys);
    assert_shows(terminal->pty, shown);
}

static const struct {
    int width, height, size;
} boards[] = {{80, 24, 15}, {120, 36, 15}, {200, 55, 19}, {100, 32, 22}};

START_TEST(every_stone_is_on_its_point)
{
    char args[128];
    snprintf(args, sizeof args, "--hotseat --size %d --moves " MIDDLE_GAME, boards[_i / 2].size);
    PixelTerminal *terminal = start(
        _i, (Launch){.args = args, .width = boards[_i / 2].width, .height = boards[_i / 2].height});
    assert_stones(terminal, boards[_i / 2].size, MIDDLE_GAME);
    assert_no_text_is_covered(terminal);
    ck_assert_int_eq(terminal->pty->screen.unknown, 0);
    pixel_terminal_close(terminal);
}
END_TEST

START_TEST(what_is_painted_bit_by_bit_equals_a_whole_repaint)
{
    PixelTerminal *terminal = start(_i, (Launch){.args = "--hotseat --moves " MIDDLE_GAME});
    press(terminal, "T#", "Black to move");
    press(terminal, ":c3\r", "Last: c3");
    press(terminal, "jl\r", "Last: d2");
    press(terminal, "X", "resign");
    press(terminal, "n?", "Playing");
    press(terminal, "\033", "Last: d2");
    press(terminal, "T#u", "Last: c3");
    assert_stones(terminal, 15, MIDDLE_GAME "c3");
    size_t size = sizeof(Colour) * terminal->window.width * terminal->window.height;
    void *before = memcpy(malloc(size), terminal->window.pixels, size);
    pty_send(terminal->pty, "\f");
    ck_assert(pixel_terminal_await(terminal));
    ck_assert(memcmp(before, pixel_terminal_look(terminal)->pixels, size) == 0);
    free(before);
    pixel_terminal_close(terminal);
}
END_TEST

static const char *const screens[][2] = {{"?", "Playing"}, {"n", "Opening"}, {",", "Settings"},
                                         {"X", "resign"},  {"P", "Paused"},  {"S", "Statist"},
                                         {"v", "Review"},  {"p", "Puzzle"},  {"?l", "First steps"}};

START_TEST(no_image_covers_another_screen_s_text_and_the_board_comes_back)
{
    PixelTerminal *terminal = start(_i, (Launch){.args = "--hotseat --moves " MIDDLE_GAME});
    press(terminal, screens[_i / 2][0], screens[_i / 2][1]);
    assert_no_text_is_covered(terminal);
    pty_send(terminal->pty, "\033");
    assert_hides(terminal->pty, screens[_i / 2][1]);
    assert_stones(terminal, 15, MIDDLE_GAME);
    pixel_terminal_close(terminal);
}
END_TEST

START_TEST(a_click_lands_on_the_nearest_point)
{
    PixelTerminal *terminal = start(_i, (Launch){.args = "--hotseat"});
    Grid grid = find_grid(terminal);
    int nearly_half = (grid.x[2] - grid.x[1]) * 2 / 5;
    pty_click(terminal->pty, grid.x[2] + nearly_half, grid.y[3] - nearly_half);
    assert_shows(terminal->pty, "Last: c12");
    pty_click(terminal->pty, grid.x[14] - nearly_half, grid.y[14] + nearly_half);
    assert_shows(terminal->pty, "Last: o1");
    assert_stones(terminal, 15, "c12o1");
    pixel_terminal_close(terminal);
}
END_TEST

START_TEST(a_resize_leaves_only_the_new_board)
{
    PixelTerminal *terminal = start(_i, (Launch){.args = "--hotseat --moves " MIDDLE_GAME});
    for (int i = 0; i < 2; i++) {
        pixel_terminal_resize(terminal, i ? 70 : 130, i ? 22 : 40);
        ck_assert(pixel_terminal_await(terminal));
        assert_stones(terminal, 15, MIDDLE_GAME);
        assert_no_text_is_covered(terminal);
    }
    pixel_terminal_close(terminal);
}
END_TEST

static const int endings[] = {0, SIGHUP, SIGTERM, SIGABRT};

START_TEST(no_way_out_leaves_an_image)
{
    PixelTerminal *terminal =
        start(_i, (Launch){.args = "--hotseat --moves h8", .script = "ulimit -c 0; exec \"$@\""});
    int signal = endings[_i / 2];
    if (signal)
        kill(terminal->pty->pid, signal);
    else
        pty_send(terminal->pty, "q");
    ck_assert_int_eq(pty_exit_status(terminal->pty), signal == SIGABRT ? 128 + SIGABRT : 0);
    assert_no_image(terminal);
    ck_assert(pty_is_restored(terminal->pty));
    ck_assert(!terminal->kitty || terminal->kitty->image_count == 0 || signal == SIGABRT);
    pixel_terminal_close(terminal);
}
END_TEST

START_TEST(suspending_takes_the_board_away_and_resuming_brings_it_back)
{
    PixelTerminal *terminal =
        start(_i, (Launch){.args = "--hotseat --moves h8i9",
                           .script = "set -m; \"$@\"; echo shell; read -r line; fg"});
    press(terminal, "\032", "shell");
    assert_no_image(terminal);
    pty_send(terminal->pty, "\n");
    ck_assert(pixel_terminal_await(terminal));
    assert_stones(terminal, 15, "h8i9");
    assert_quits(terminal->pty);
    pixel_terminal_close(terminal);
}
END_TEST

START_TEST(kitty_gets_each_sprite_once)
{
    PixelTerminal *terminal = start(0, (Launch){.args = "--hotseat"});
    press(terminal, "\rl\rl\rhh", "Last: j8");
    press(terminal, "uuu", "Black to move  Score");
    int sent = terminal->kitty->transmissions;
    press(terminal, ":h8\rl\rl\rhh", "Last: j8");
    ck_assert_int_eq(terminal->kitty->transmissions, sent);
    pixel_terminal_close(terminal);
}
END_TEST

START_TEST(settings_change_between_pixels_and_text)
{
    PixelTerminal *terminal = start(_i, (Launch){.args = "--hotseat --moves h8i9"});
    press(terminal, ",jh", "a b c d e");
    assert_no_image(terminal);
    press(terminal, "h", "look right?");
    assert_no_text_is_covered(terminal);
    press(terminal, "n", "a b c d e");
    assert_no_image(terminal);
    press(terminal, "h", "look right?");
    pty_send(terminal->pty, "y\r");
    assert_hides(terminal->pty, "Settings");
    assert_stones(terminal, 15, "h8i9");
    pixel_terminal_close(terminal);
}
END_TEST

static const Launch text_launches[] = {{.args = "--stones text"}, {.args = "--ascii"},
                                       {.env = "NO_COLOR=1"},     {.env = "TERM=tmux-256color"},
                                       {.env = "ZELLIJ=0"},       {.env = "TERM=screen STY=1"}};

START_TEST(on_any_doubt_it_stays_with_text)
{
    PixelTerminal *terminal = pixel_terminal_start(protocol_of(_i), text_launches[_i / 2]);
    pty_ready(terminal->pty);
    press(terminal, "\r", "Last: h8");
    assert_hides(terminal->pty, "Last: h8");
    assert_shows(terminal->pty, "a b c d e");
    ck_assert_int_eq(terminal->commands, 0);
    pixel_terminal_close(terminal);
}
END_TEST

/* Each claims both protocols. */
static const struct {
    const char *name, *features;
    Protocol protocol;
} claimants[] = {
    {"Konsole 22.12.3", "62;1;4", PROTOCOL_KITTY},
    {"ghostty 1.3.1", "62;4;22", PROTOCOL_KITTY},
    {"foot(1.13.1)", "62;4;22", PROTOCOL_SIXEL},
    {"WezTerm 20240203", "65;4;6;18;22", PROTOCOL_SIXEL},
    {NULL, "61;4;6;7;14;21;22;23;24;28;32;42;52", PROTOCOL_SIXEL},
    {"tmux 3.6a", "1;2;4", PROTOCOL_NONE},
    {"tmux 9.0", "61;4;6;7;14;21;22;23;24;28;32;42", PROTOCOL_NONE},
    {"Zellij(4301)", "62;4", PROTOCOL_NONE},
    {"xterm.js(5.6.0)", "62;4;9;22", PROTOCOL_NONE},
    {"brand-new 1.0", "62;4", PROTOCOL_NONE},
    {NULL, "62;4", PROTOCOL_NONE},
};

START_TEST(only_a_listed_terminal_gets_pixels_unless_the_player_insists)
{
    char name[64] = "", features[64];
    bool insists = _i % 2;
    Protocol protocol = claimants[_i / 2].protocol;
    if (claimants[_i / 2].name)
        snprintf(name, sizeof name, "\033P>|%s\033\\", claimants[_i / 2].name);
    snprintf(features, sizeof features, "\033[?%sc", claimants[_i / 2].features);
    const QueryAnswer answers[] = {{"\033[>q", name},
                                   {"\033[c", features},
                                   {"\033_Gi=31,", "\033_Gi=31;OK\033\\"},
                                   {"\033[16t", "\033[6;20;9t"},
                                   {NULL, NULL}};
    PixelTerminal *terminal =
        pixel_terminal_start(protocol == PROTOCOL_KITTY ? protocol : PROTOCOL_SIXEL,
                             (Launch){.args = insists ? "--hotseat --stones pixels" : "--hotseat",
                                      .manners = {answers}});
    pty_ready(terminal->pty);
    press(terminal, "\r", "Last: h8");
    press(terminal, "l\r", "Last: i8");
    press(terminal, "l\r", "Last: j8"); /* by now both rounds of answers are in */
    ck_assert_int_eq(terminal->commands > 0, insists || protocol != PROTOCOL_NONE);
    pixel_terminal_close(terminal);
}
END_TEST

/* The decoder refuses an image of over 64 KiB, and each of these stones is. */
START_TEST(a_large_sprite_arrives_whole_in_strips)
{
    Launch launch = {.args = "--hotseat --rule tictactoe --moves b2a1", .width = 120, .height = 40};
    PixelTerminal *terminal = start(0, launch);
    int strips = 0;
    for (int i = 0; i < terminal->kitty->placement_count; i++) {
        Rect one = terminal->kitty->placements[i].to;
        for (int j = 0; j < terminal->kitty->placement_count; j++) {
            Rect other = terminal->kitty->placements[j].to;
            strips += one.x == other.x && one.width == other.width &&
                      one.y + one.height == other.y &&
                      4 * one.width * (one.height + other.height) > 65536;
        }
    }
    ck_assert_int_gt(strips, 0);
    pixel_terminal_close(terminal);
}
END_TEST

/* ---- Answers that are late, cut off or absent ---- */

static const QueryAnswer no_answers[] = {{NULL, NULL}};

static PixelTerminal *start_unanswered(int loop, const char *script)
{
    PixelTerminal *terminal = pixel_terminal_start(
        protocol_of(loop),
        (Launch){.args = "--hotseat", .script = script, .manners = {no_answers}});
    pty_ready(terminal->pty);
    return terminal;
}

START_TEST(play_begins_with_no_answer_and_a_late_one_is_no_keys)
{
    PixelTerminal *terminal = start_unanswered(_i, NULL);
    const QueryAnswer *answers = pixel_terminal_answers(protocol_of(_i));
    press(terminal, "\r", "Last: h8");
    terminal->pty->screen.manners.answers = answers;
    for (int i = 0; i < 3; i++)
        pty_send(terminal->pty, answers[i].answer);
    ck_assert(pixel_terminal_await(terminal));
    press(terminal, "l\r", "Last: i8");
    assert_stones(terminal, 15, "h8i8");
    pixel_terminal_close(terminal);
}
END_TEST

START_TEST(an_answer_in_two_halves_is_no_keys)
{
    PixelTerminal *terminal = start_unanswered(_i, NULL);
    const char *answer = pixel_terminal_answers(protocol_of(_i))[_i / 2].answer;
    char half[8];
    snprintf(half, sizeof half, "%.5s", answer);
    pty_send(terminal->pty, half);
    pty_read(terminal->pty, 2 * SEQUENCE_WAIT_MS);
    pty_send(terminal->pty, answer + strlen(half));
    press(terminal, "\r", "White to move  Last: h8");
    pixel_terminal_close(terminal);
}
END_TEST

START_TEST(an_answer_that_is_cut_off_does_not_swallow_later_keys)
{
    PixelTerminal *terminal = start_unanswered(_i, NULL);
    pty_send(terminal->pty, _i ? "\033[?63;1;" : "\033P>|kit");
    pty_read(terminal->pty, 2 * SEQUENCE_WAIT_MS);
    press(terminal, "\r", "White to move  Last: h8");
    pixel_terminal_close(terminal);
}
END_TEST

START_TEST(an_answer_that_comes_after_q_is_not_left_for_the_shell)
{
    PixelTerminal *terminal =
        start_unanswered(_i, "\"$@\"; echo shell; read -r line; echo \"got <$line>\"");
    char keys[256];
    const QueryAnswer *answers = pixel_terminal_answers(protocol_of(_i));
    snprintf(keys, sizeof keys, "%s%s%s", answers[0].answer, answers[1].answer, answers[2].answer);
    pty_send(terminal->pty, "q");
    pty_read(terminal->pty, 50);
    press(terminal, keys, "shell");
    press(terminal, "ls\n", "got <");
    assert_shows(terminal->pty, "got <ls>");
    pixel_terminal_close(terminal);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("pixels", kitty_gets_each_sprite_once, a_large_sprite_arrives_whole_in_strips);
    suite_add_loop(suite, only_a_listed_terminal_gets_pixels_unless_the_player_insists,
                   2 * COUNT(claimants));
    suite_add_loop(suite, every_stone_is_on_its_point, 2 * COUNT(boards));
    suite_add_loop(suite, what_is_painted_bit_by_bit_equals_a_whole_repaint, 2);
    suite_add_loop(suite, no_image_covers_another_screen_s_text_and_the_board_comes_back,
                   2 * COUNT(screens));
    suite_add_loop(suite, a_click_lands_on_the_nearest_point, 2);
    suite_add_loop(suite, a_resize_leaves_only_the_new_board, 2);
    suite_add_loop(suite, no_way_out_leaves_an_image, 2 * COUNT(endings));
    suite_add_loop(suite, suspending_takes_the_board_away_and_resuming_brings_it_back, 2);
    suite_add_loop(suite, settings_change_between_pixels_and_text, 2);
    suite_add_loop(suite, on_any_doubt_it_stays_with_text, 2 * COUNT(text_launches));
    suite_add_loop(suite, play_begins_with_no_answer_and_a_late_one_is_no_keys, 2);
    suite_add_loop(suite, an_answer_in_two_halves_is_no_keys, 6);
    suite_add_loop(suite, an_answer_that_is_cut_off_does_not_swallow_later_keys, 2);
    suite_add_loop(suite, an_answer_that_comes_after_q_is_not_left_for_the_shell, 2);
    return suite;
}
