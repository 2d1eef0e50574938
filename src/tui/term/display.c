#include "tui/term/display.h"

#include "base/text.h"
#include "tui/term/text.h"
#include "tui/term/tty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* A client can claim any size, and the images grow with it. */
enum { MIN_CELL_WIDTH = 4, MIN_CELL_HEIGHT = 8, MAX_CELL_WIDTH = 64, MAX_CELL_HEIGHT = 128 };

static const CellSize usual_cell = {10, 20};

static bool is_set(const char *name)
{
    const char *value = getenv(name);
    return value && *value;
}

static bool term_starts_with(const char *start)
{
    const char *term = getenv("TERM");
    return term && text_starts_with(term, start);
}

static bool is_under_tmux_or_screen(void)
{
    return is_set("TMUX") || is_set("STY") || term_starts_with("tmux") ||
           term_starts_with("screen");
}

/* One that the environment does not show gives its own name, which no table trusts. */
static bool is_multiplexed(void)
{
    return is_under_tmux_or_screen() || is_set("ZELLIJ");
}

static bool is_named_for_kitty(void)
{
    return term_starts_with("xterm-kitty") || term_starts_with("xterm-ghostty");
}

static bool insists(const Appearance *wishes)
{
    return wishes->stones == STONES_PIXELS || wishes->trying_pixels;
}

static int colours_to_use(const Appearance *wishes, const CursesTraits *traits)
{
    return wishes->theme[0] || !is_set("NO_COLOR") ? traits->colours : 0;
}

static bool wants_pixels(const Appearance *wishes, const CursesTraits *traits)
{
    return insists(wishes) ||
           (wishes->stones == STONES_AUTO && !wishes->ascii && colours_to_use(wishes, traits) > 0);
}

ProbeRound display_next_round(const Appearance *wishes, const CursesTraits *traits,
                              const Probe *probe)
{
    bool is_console = term_starts_with("linux") || traits->colours == 0;
    if (probe->waiting || !traits->ansi || (!insists(wishes) && (is_multiplexed() || is_console)))
        return PROBE_UNASKED;
    if (probe->round == PROBE_UNASKED)
        return PROBE_IDENTITY;
    const Abilities *found = &probe->found;
    bool promising = found->trusted == PROTOCOL_KITTY ||
                     (found->trusted == PROTOCOL_SIXEL && found->sixel) ||
                     (insists(wishes) && (found->sixel || !is_multiplexed()));
    bool due = probe->round == PROBE_IDENTITY && promising && wants_pixels(wishes, traits);
    return due ? PROBE_IMAGES : PROBE_UNASKED;
}

static bool is_credible(CellSize cell)
{
    return cell.width >= MIN_CELL_WIDTH && cell.width <= MAX_CELL_WIDTH &&
           cell.height >= MIN_CELL_HEIGHT && cell.height <= MAX_CELL_HEIGHT;
}

/* The device's figure comes second: it may count the window's padding. */
static CellSize cell_size(const Appearance *wishes, const Abilities *known)
{
    if (is_credible(known->cell))
        return known->cell;
    CellSize device = tty_size().cell;
    if (is_credible(device))
        return device;
    return insists(wishes) ? usual_cell : (CellSize){0};
}

static Protocol choose_protocol(const Appearance *wishes, const Abilities *known)
{
    if (!insists(wishes) && (known->trusted == PROTOCOL_NONE || is_multiplexed()))
        return PROTOCOL_NONE;
    bool kitty = known->kitty || (insists(wishes) && is_named_for_kitty());
    if (kitty && probe_protocol(known) == PROTOCOL_KITTY)
        return PROTOCOL_KITTY;
    bool sixel = insists(wishes) || (known->trusted == PROTOCOL_SIXEL && !known->few_colours);
    return sixel && known->sixel ? PROTOCOL_SIXEL : PROTOCOL_NONE;
}

/* The C library of a BSD makes the discs wide by itself in an East Asian locale. */
static GlyphSet glyph_set(const Appearance *wishes, const Abilities *known)
{
    if (wishes->ascii || !text_is_unicode())
        return GLYPHS_ASCII;
    return known->wide_glyphs || text_width("●") > 1 ? GLYPHS_NARROW : GLYPHS_UNICODE;
}

Display display_choose(const Appearance *wishes, const CursesTraits *traits, const Abilities *known)
{
    Display display = {.mouse = !wishes->no_mouse && traits->mouse};
    Theme *theme = &display.theme;
    *theme = theme_make(wishes->theme, colours_to_use(wishes, traits), glyph_set(wishes, known));
    display.wide_text = known->wide_text;
    theme->round = known->round_glyphs && traits->strikes && theme->blocks && theme->colours > 8;
    theme->may_fold = is_under_tmux_or_screen() && !is_set("TMUX"); /* else tmux itself is asked */
    CellSize cell = cell_size(wishes, known);
    if (wants_pixels(wishes, traits) && cell.height > 0)
        display.protocol = choose_protocol(wishes, known);
    if (display.protocol != PROTOCOL_NONE) {
        display.pixel_mouse = display.mouse && known->pixel_mouse;
        theme->cell = cell;
        theme->coarse_clicks = display.mouse && !known->pixel_mouse;
    }
    return display;
}

bool display_is_same(const Display *one, const Display *other)
{
    return one->protocol == other->protocol && one->pixel_mouse == other->pixel_mouse &&
           one->wide_text == other->wide_text && one->theme.set == other->theme.set &&
           one->theme.round == other->theme.round &&
           one->theme.cell.width == other->theme.cell.width &&
           one->theme.cell.height == other->theme.cell.height;
}

/* ---- Asking tmux ---- */

enum { TMUX_PATIENCE_MS = 250, ANSWER_SIZE = 512 };

extern char **environ;

/* -1 on failure. */
static pid_t start_tmux(int output)
{
    char *arguments[] = {"tmux", "display-message", "-p",
                         "#{client_termname} #{client_termfeatures}", NULL};
    posix_spawn_file_actions_t actions;
    pid_t child = -1;
    if (posix_spawn_file_actions_init(&actions) != 0)
        return -1;
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    if (posix_spawnp(&child, "tmux", &actions, NULL, arguments, environ) != 0)
        child = -1;
    posix_spawn_file_actions_destroy(&actions);
    return child;
}

static bool ask_tmux(char answer[ANSWER_SIZE])
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    pid_t child = start_tmux(ends[1]);
    close(ends[1]);
    bool answered = poll(&(struct pollfd){ends[0], POLLIN, 0}, 1, TMUX_PATIENCE_MS) > 0 &&
                    read(ends[0], answer, ANSWER_SIZE - 1) > 0;
    close(ends[0]);
    if (child > 0) {
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
    }
    return answered;
}

bool display_tmux_folds_colours(void)
{
    char answer[ANSWER_SIZE] = "";
    if (!is_set("TMUX") || !ask_tmux(answer) || strstr(answer, "256") || strstr(answer, "RGB"))
        return false;
    answer[strcspn(answer, " \n")] = '\0';
    int colours = curses_output_describe(answer).colours;
    return colours > 0 && colours < 256;
}
