#include "tui/term/terminal.h"

#include "base/language.h"
#include "base/numbers.h"
#include "base/text.h"
#include "tui/term/display.h"
#include "tui/term/input.h"
#include "tui/term/text.h"
#include "tui/term/tty.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Only so much of a larger window is used: a client can claim any size. */
enum { MAX_WIDTH = 640, MAX_HEIGHT = 256, MAX_ESCAPE_WAIT_MS = 60000, TERM_SHOWN = 25 };
enum { TITLE_SIZE = 160 };

#define SCROLL_WHOLE_WINDOW "\033[r"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define MOUSE_ON "\033[?1000h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1000l"
#define PIXEL_MOUSE_ON "\033[?1016h"
#define PIXEL_MOUSE_OFF "\033[?1016l"
/* xterm's sequences. The title ends in ST, since a BEL could be taken for the bell. */
#define PUSH_TITLE "\033[22;0t"
#define TITLE(text) "\033]0;" text "\033\\"
/* A terminal with no stack shows a title of its own in place of an empty one. */
#define POP_TITLE TITLE("") "\033[23;0t"

struct Terminal {
    CursesTraits traits;
    Appearance wishes;
    Abilities known; /* what the probe had found when it last had no more to ask */
    Display display;
    Graphics graphics;
    Canvas canvas;
    Input input;
    /* Safe to send. The title is left alone until there is something to put in it. */
    char title[TITLE_SIZE], title_sent[TITLE_SIZE];
    bool title_pushed; /* the terminal keeps the earlier one on its stack */
    const char *reports_on, *reports_off;
    bool active;  /* in our modes, not the shell's */
    bool stale;   /* what is on the screen is unknown */
    bool pending; /* a frame was skipped */
    bool rings;
    bool asked_tmux, asked_widths;
    bool asking; /* the probe's findings are yet to be taken */
    char farewell[256], notice[256];
};

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* The description to use, or NULL if there is none that can address the screen. */
static const char *choose_description(void)
{
    const char *term = variable("TERM");
    Description own = curses_output_describe(term);
    if (own.exists || strcmp(term, "dumb") == 0)
        return own.addresses_cursor ? term : NULL;
    bool rich = *variable("COLORTERM") || strstr(term, "256") || text_starts_with(term, "xterm-");
    if (rich && curses_output_describe("xterm-256color").addresses_cursor)
        return "xterm-256color";
    return curses_output_describe("xterm").addresses_cursor ? "xterm" : NULL;
}

bool terminal_is_usable(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && choose_description();
}

static int escape_wait_ms(void)
{
    const char *text = variable("ESCDELAY");
    char *end = NULL;
    long wait = strtol(text, &end, 10);
    return *text && !*end && wait >= 0 && wait <= MAX_ESCAPE_WAIT_MS ? (int)wait : ESCAPE_WAIT_MS;
}

static void write_farewell(Terminal *terminal)
{
    snprintf(terminal->farewell, sizeof terminal->farewell, "%s%s%s",
             graphics_farewell(&terminal->graphics), terminal->reports_off,
             terminal->title_pushed ? POP_TITLE : "");
    curses_output_append_farewell(terminal->farewell, sizeof terminal->farewell);
}

static void choose_reports(Terminal *terminal)
{
    terminal->reports_on = terminal->reports_off = "";
    if (terminal->display.pixel_mouse) {
        terminal->reports_on = PASTE_ON MOUSE_ON PIXEL_MOUSE_ON;
        terminal->reports_off = PIXEL_MOUSE_OFF MOUSE_OFF PASTE_OFF;
    } else if (terminal->traits.ansi) {
        terminal->reports_on = terminal->display.mouse ? PASTE_ON MOUSE_ON : PASTE_ON;
        terminal->reports_off = terminal->display.mouse ? MOUSE_OFF PASTE_OFF : PASTE_OFF;
    }
}

static void choose_display(Terminal *terminal)
{
    const char *reports_off = terminal->reports_off;
    graphics_erase(&terminal->graphics);
    terminal->display = display_choose(&terminal->wishes, &terminal->traits, &terminal->known);
    text_widen_ambiguous(terminal->display.wide_text);
    terminal->graphics.protocol = terminal->display.protocol;
    terminal->graphics.scene.cell = terminal->display.theme.cell;
    choose_reports(terminal);
    if (terminal->active && reports_off && reports_off != terminal->reports_off)
        tty_write(reports_off);
    write_farewell(terminal);
}

/* Chooses anew how to draw, and makes the next paint start from a blank screen. */
static void fit_window(Terminal *terminal)
{
    WindowSize size = tty_size();
    int width = size.width ? size.width : terminal->traits.width;
    int height = size.width ? size.height : terminal->traits.height;
    choose_display(terminal);
    terminal->stale = true;
    /* With a spare column curses never counts on a wrap that a wider window would not make. */
    if (!curses_output_resize(smaller(width, MAX_WIDTH + 1), smaller(height, MAX_HEIGHT)) ||
        !canvas_resize(&terminal->canvas, smaller(width, MAX_WIDTH), smaller(height, MAX_HEIGHT)))
        canvas_free(&terminal->canvas);
}

/* ---- Questions to the terminal ---- */

static ProbeRound next_round(const Terminal *terminal)
{
    return display_next_round(&terminal->wishes, &terminal->traits, &terminal->input.probe);
}

/* Only before a paint that starts by clearing the screen. */
static void ask_widths(Terminal *terminal)
{
    if (terminal->asked_widths || terminal->display.theme.set == GLYPHS_ASCII)
        return;
    terminal->asked_widths = true;
    tty_write(probe_measure(&terminal->input.probe, loop_now()));
}

static void ask_questions(Terminal *terminal)
{
    ProbeRound round = next_round(terminal);
    if (round != PROBE_UNASKED) {
        tty_write(probe_ask(&terminal->input.probe, round, loop_now()));
        terminal->asking = true;
    }
    if (!terminal->asked_tmux && terminal->traits.colours >= 256 && display_tmux_folds_colours()) {
        terminal->traits.colours = 8;
        loop_post(EVENT_RESIZE);
    }
    terminal->asked_tmux = true;
}

/* The widths count at once, since the screen is wrong without them. The rest waits for the last
 * round, so that the board changes only once. */
static void take_answers(Terminal *terminal)
{
    const Probe *probe = &terminal->input.probe;
    bool ended = terminal->asking && !probe->waiting && next_round(terminal) == PROBE_UNASKED;
    if (ended) {
        terminal->asking = false;
        terminal->known = probe->found;
    } else if (terminal->known.wide_glyphs != probe->found.wide_glyphs) {
        terminal->known.wide_glyphs = probe->found.wide_glyphs;
        terminal->known.wide_text = probe->found.wide_text;
    } else {
        return;
    }
    Display better = display_choose(&terminal->wishes, &terminal->traits, &terminal->known);
    if (!display_is_same(&better, &terminal->display))
        fit_window(terminal);
}

/* A byte at a time, so that what is typed after the answer is left for the shell. */
static void swallow_answers(Terminal *terminal)
{
    Input *input = &terminal->input;
    for (int64_t left; probe_is_open(&input->probe) &&
                       (left = input->probe.asked + PROBE_PATIENCE_MS - loop_now()) > 0;) {
        char byte = 0;
        for (Event event; input_event(input, &event);) {
        }
        if (!probe_is_open(&input->probe) ||
            poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, (int)left) <= 0 ||
            read(STDIN_FILENO, &byte, 1) != 1)
            return;
        input_feed(input, &byte, 1, loop_now());
    }
}

/* ---- Opening and leaving ---- */

static void note_fallback(Terminal *terminal, const char *description)
{
    const char *term = variable("TERM");
    if (!*term)
        text_format(terminal->notice, sizeof terminal->notice, tr("TERM is not set: using %s"),
                    description);
    else if (strcmp(term, description) != 0)
        text_format(terminal->notice, sizeof terminal->notice, tr("TERM=%s is unknown: using %s"),
                    text_copy((char[TERM_SHOWN]){0}, TERM_SHOWN, term), description);
}

static void enter(Terminal *terminal)
{
    terminal->active = true;
    tty_set_raw();
    curses_output_enter();
    fit_window(terminal);
}

static const char *start(Terminal *terminal, const Appearance *appearance)
{
    const char *description = choose_description();
    if (!description)
        return tr("this terminal cannot move its cursor; try --plain");
    if (!loop_open())
        return strerror(errno);
    if (!tty_await_foreground())
        return "interrupted";
    tty_claim(terminal->farewell);
    if (!curses_output_open(description, &terminal->traits)) {
        tty_release();
        return tr("cannot start curses on this terminal; try --plain");
    }
    terminal->wishes = *appearance;
    terminal->input.escape_wait_ms = escape_wait_ms();
    note_fallback(terminal, description);
    enter(terminal);
    return NULL;
}

Terminal *terminal_open(const Appearance *appearance, const char **error)
{
    static Terminal terminal;
    *error = start(&terminal, appearance);
    return *error ? NULL : &terminal;
}

static void leave(Terminal *terminal)
{
    if (!terminal->active)
        return;
    terminal->active = false;
    tty_unblock();
    graphics_erase(&terminal->graphics);
    tty_write(terminal->reports_off);
    tty_write(terminal->title_pushed ? POP_TITLE : "");
    swallow_answers(terminal);
    curses_output_leave();
    tty_release();
    terminal->title[0] = terminal->title_sent[0] = '\0';
    terminal->title_pushed = false;
    write_farewell(terminal);
}

void terminal_close(Terminal *terminal)
{
    leave(terminal);
    curses_output_close();
    text_widen_ambiguous(false);
    canvas_free(&terminal->canvas);
}

void terminal_configure(Terminal *terminal, const Appearance *appearance)
{
    const Appearance *now = &terminal->wishes;
    if (strcmp(now->theme, appearance->theme) == 0 && now->ascii == appearance->ascii &&
        now->no_mouse == appearance->no_mouse && now->stones == appearance->stones &&
        now->trying_pixels == appearance->trying_pixels)
        return;
    terminal->wishes = *appearance;
    fit_window(terminal);
}

const char *terminal_notice(const Terminal *terminal)
{
    return *terminal->notice ? terminal->notice : NULL;
}

const Theme *terminal_theme(const Terminal *terminal)
{
    return &terminal->display.theme;
}

Canvas *terminal_canvas(Terminal *terminal)
{
    take_answers(terminal);
    canvas_clear(&terminal->canvas);
    return &terminal->canvas;
}

static void send_title_and_bell(Terminal *terminal)
{
    char bytes[2 * TITLE_SIZE];
    if (strcmp(terminal->title, terminal->title_sent) != 0) {
        tty_write(text_format(bytes, sizeof bytes, "%s" TITLE("%s"),
                              terminal->title_pushed ? "" : PUSH_TITLE, terminal->title));
        memcpy(terminal->title_sent, terminal->title, TITLE_SIZE);
        terminal->title_pushed = true;
        write_farewell(terminal);
    }
    if (terminal->rings)
        tty_write("\a");
    terminal->rings = false;
}

void terminal_paint(Terminal *terminal)
{
    terminal->pending = terminal->active && !tty_has_room(0);
    if (!terminal->active || terminal->pending)
        return;
    if (terminal->stale && terminal->traits.ansi) {
        tty_write(SCROLL_WHOLE_WINDOW); /* curses sets margins for the size that it began with */
        tty_write(terminal->reports_on);
        ask_widths(terminal);
    }
    terminal->stale = false;
    send_title_and_bell(terminal);
    curses_output_paint(&terminal->canvas, &terminal->display.theme);
    graphics_paint(&terminal->graphics, &terminal->canvas);
    ask_questions(terminal);
}

bool terminal_is_stalled(const Terminal *terminal)
{
    return terminal->pending;
}

void terminal_ring(Terminal *terminal)
{
    terminal->rings = true;
}

void terminal_set_title(Terminal *terminal, const char *text)
{
    if (terminal->traits.title)
        text_copy_as(terminal->title, TITLE_SIZE, text, text_printable);
}

void terminal_redraw(Terminal *terminal)
{
    if (terminal->active)
        tty_set_raw(); /* a shell resets the modes when SIGSTOP stops us */
    fit_window(terminal);
}

void terminal_suspend(Terminal *terminal)
{
    leave(terminal);
    loop_stop_job();
    if (!tty_await_foreground())
        return;
    tty_claim(terminal->farewell);
    enter(terminal);
    loop_post(EVENT_RESIZE); /* the window may have changed meanwhile */
}

static void read_keyboard(Terminal *terminal, bool ready)
{
    char bytes[INPUT_SIZE];
    size_t room = ready ? input_room(&terminal->input) : 0;
    ssize_t length = room ? read(STDIN_FILENO, bytes, room) : 0;
    if (room && (length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN)))
        loop_post(EVENT_HANGUP);
    input_feed(&terminal->input, bytes, length > 0 ? (size_t)length : 0, loop_now());
}

void terminal_wait(Terminal *terminal, int64_t deadline, struct pollfd *watched, int count)
{
    struct pollfd own[LOOP_OWN_WATCHED] = {{terminal->active ? STDIN_FILENO : -1, POLLIN, 0},
                                           {terminal->pending ? STDOUT_FILENO : -1, POLLOUT, 0}};
    loop_wait(loop_sooner(deadline, input_deadline(&terminal->input)), own, watched, count);
    read_keyboard(terminal, own[0].revents != 0);
}

static void find_cell(Event *event, CellSize cell)
{
    event->dx = event->x % cell.width - cell.width / 2;
    event->dy = event->y % cell.height - cell.height / 2;
    event->x /= cell.width;
    event->y /= cell.height;
}

bool terminal_event(Terminal *terminal, Event *event)
{
    /* Keys come first, so that a move made just before a hang-up counts. */
    if (input_event(&terminal->input, event)) {
        if (terminal->display.pixel_mouse &&
            (event->type == EVENT_CLICK || event->type == EVENT_WHEEL))
            find_cell(event, terminal->display.theme.cell);
        return true;
    }
    if (!loop_event(event))
        return false;
    if (event->type == EVENT_RESIZE) {
        probe_doubt_cell(&terminal->input.probe);
        terminal_redraw(terminal);
        event->x = terminal->canvas.width;
        event->y = terminal->canvas.height;
    }
    return true;
}
