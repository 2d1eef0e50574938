#include "app/plain/plain.h"

#include "tui/screens/question.h"
#include "tui/term/complaint.h"

#include <errno.h>
#include <unistd.h>

#define BLANKS " \t\r\n"

/* ---- Standard input, a line at a time and without blocking on half of one ---- */

/* Starts as {0}. */
typedef struct LineReader {
    char bytes[LINE_SIZE]; /* of the last read, used as far as `next` */
    ssize_t next, count;
    char line[LINE_SIZE];
    size_t length;
    bool is_whole, ended;
    bool is_spoilt; /* the line is too long, or has a NUL */
} LineReader;

/* Reads once; call it when there is input and no whole line. */
static void line_reader_read(LineReader *lines)
{
    lines->next = 0;
    lines->count = read(STDIN_FILENO, lines->bytes, LINE_SIZE);
    lines->ended = lines->count == 0 || (lines->count < 0 && errno != EINTR && errno != EAGAIN);
}

/* The first line, trimmed, or NULL until it is whole. One that is spoilt reads as "...". */
static const char *first_line(LineReader *lines)
{
    while (!lines->is_whole && lines->next < lines->count) {
        char byte = lines->bytes[lines->next++];
        lines->is_whole = byte == '\n';
        lines->is_spoilt |= !byte || lines->length == LINE_SIZE - 1;
        if (!lines->is_spoilt)
            lines->line[lines->length++] = byte;
    }
    lines->is_whole |= lines->ended && (lines->length > 0 || lines->is_spoilt);
    if (!lines->is_whole)
        return NULL;
    while (lines->length > 0 && strchr(BLANKS, lines->line[lines->length - 1]))
        lines->length--;
    lines->line[lines->length] = '\0';
    return lines->is_spoilt ? "..." : lines->line + strspn(lines->line, BLANKS);
}

/* ---- The loop ---- */

typedef struct Plain {
    App *app;
    LineReader lines;
    PlainReport report;
    bool typed; /* a person is at the keyboard, not a script */
} Plain;

static bool is_working(const Model *model)
{
    return model->ai.thinking || job_runs(model);
}

/* A line waits for the reply to the one before it, so that a script cannot outrun the game. */
static bool must_wait(const Plain *plain, const char *line)
{
    const Model *model = &plain->app->model;
    const Match *match = &model->match;
    if (plain->typed)
        return is_working(model) && line_is_move(model, line);
    bool their_turn = !plain->app->is_slow_game && match_phase(match) != PHASE_OVER &&
                      match->setup.seats[match_actor(match)].kind == SEAT_REMOTE;
    return is_working(model) ||
           (line_is_move(model, line) && !question_text(model) && (their_turn || model->waiting));
}

static void tell(Plain *plain)
{
    Model *model = &plain->app->model;
    report_news(&plain->report, model);
    if (!is_working(model) && !model->quit)
        report_state(&plain->report, model);
    if (plain->app->attention.rings && isatty(STDOUT_FILENO))
        putchar('\a');
    plain->app->attention.rings = false;
    if (fflush(stdout) != 0)
        model->quit = true;
}

/* One line a turn, so that signals and the other terminal are heard between them. */
static bool take_line(Plain *plain)
{
    App *app = plain->app;
    LineReader *lines = &plain->lines;
    const char *line = first_line(lines);
    if (!line || must_wait(plain, line))
        return false;
    if (!app->take_line || !app->take_line(&app->model, line))
        line_run(&app->model, line);
    app_settle(app);
    lines->length = 0;
    lines->is_whole = lines->is_spoilt = false;
    plain->report.status[0] = plain->report.page[0] = '\0'; /* each line gets an answer */
    return true;
}

static bool is_spent(Plain *plain)
{
    return plain->lines.ended && !first_line(&plain->lines) &&
           (plain->typed || !is_working(&plain->app->model));
}

/* A terminal or a pipe can go away; on a device, some systems' poll only complains. */
static bool can_hang_up(int fd)
{
    return isatty(fd) || lseek(fd, 0, SEEK_CUR) < 0;
}

static void await(Plain *plain, int64_t deadline)
{
    bool hungry = !first_line(&plain->lines) && !plain->lines.ended;
    struct pollfd own[LOOP_OWN_WATCHED] = {
        {hungry || plain->typed ? STDIN_FILENO : -1, hungry ? POLLIN : 0, 0},
        {can_hang_up(STDOUT_FILENO) ? STDOUT_FILENO : -1, 0, 0}};
    loop_wait(deadline, own, plain->app->watched, app_watch(plain->app));
    if (own[1].revents || (plain->typed && (own[0].revents & POLLHUP)))
        loop_post(EVENT_HANGUP);
    else if (own[0].revents && hungry)
        line_reader_read(&plain->lines);
    app_ready(plain->app);
}

int plain_play(App *app)
{
    static Plain plain;
    plain = (Plain){.app = app, .typed = isatty(STDIN_FILENO)};
    if (!loop_open()) {
        complain("%s", strerror(errno));
        return EXIT_UNUSABLE;
    }
    if (!plain.typed)
        app->model.ai.pace_ms = 0;
    app_settle(app);
    tell(&plain);
    while (!app->model.quit && !is_spent(&plain)) {
        await(&plain, take_line(&plain) ? 0 : app_deadline(app));
        for (Event event; loop_event(&event);) {
            if (event.type != EVENT_RESIZE)
                app_event(app, &event);
            if (event.type == EVENT_SUSPEND && !app->model.kiosk) {
                loop_stop_job();
                app_resume(app);
            }
        }
        tell(&plain);
    }
    if (!ferror(stdout) || can_hang_up(STDOUT_FILENO))
        return EXIT_SUCCESS;
    complain("cannot write to standard output");
    return EXIT_UNUSABLE;
}
