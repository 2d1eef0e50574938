#include "brain/console.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "brain/protocol.h"

/* END allows a second. A script that sends everything at once gets a considered last move. */
enum { GRACE_MS = 600, BUFFER_SIZE = 4096 };

typedef struct Console {
    char buffer[BUFFER_SIZE + 1];
    size_t start, end;
    bool closed;
    int done[2]; /* a pipe that wakes us when the engine has news */
} Console;

static void say(void *context, const char *line)
{
    (void)context;
    puts(line);
    fflush(stdout);
}

static bool has_room(const Console *console)
{
    return !console->closed && console->end - console->start < BUFFER_SIZE;
}

static void fill(Console *console)
{
    console->end -= console->start;
    memmove(console->buffer, console->buffer + console->start, console->end);
    console->start = 0;
    ssize_t count = read(STDIN_FILENO, console->buffer + console->end, BUFFER_SIZE - console->end);
    if (count > 0)
        console->end += (size_t)count;
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        console->closed = true;
    console->buffer[console->end] = '\0';
}

static bool comes_next(const Console *console, const char *word)
{
    const char *next = console->buffer + console->start;
    next += strspn(next, " \t\r\n");
    size_t length = strcspn(next, " \t\r\n");
    return length == strlen(word) && strncasecmp(next, word, length) == 0 &&
           (next[length] || console->closed);
}

static bool is_ending(const Console *console)
{
    return comes_next(console, "END") || (console->closed && comes_next(console, ""));
}

static void wake(void *context)
{
    const Console *console = context;
    ssize_t ignored = write(console->done[1], "", 1); /* a full pipe wakes as well */
    (void)ignored;
}

static void await(Console *console, int timeout_ms)
{
    struct pollfd watched[] = {{.fd = console->done[0], .events = POLLIN},
                               {.fd = has_room(console) ? STDIN_FILENO : -1, .events = POLLIN}};
    poll(watched, 2, timeout_ms);
    char news[64];
    while (watched[0].revents && read(console->done[0], news, sizeof news) == sizeof news)
        continue;
    if (watched[1].revents)
        fill(console);
}

/* Reads ahead while the engine thinks, since END and YXSTOP cannot wait for it. */
static void thinking(void *context, ngm_engine *engine)
{
    Console *console = context;
    while (ngm_engine_busy(engine) && !comes_next(console, "YXSTOP") && !is_ending(console))
        await(console, -1);
    int64_t deadline = brain_now_ms() + GRACE_MS;
    for (int left = GRACE_MS; left > 0 && ngm_engine_busy(engine) && is_ending(console);
         left = (int)(deadline - brain_now_ms()))
        await(console, left);
    ngm_engine_stop(engine);
}

/* Byte by byte, so that what is left in the buffer is always what comes next. */
static void serve(Console *console, Brain *brain)
{
    while (console->start < console->end || !console->closed) {
        if (console->start == console->end) {
            await(console, -1);
            continue;
        }
        char byte = console->buffer[console->start++];
        if (!brain_feed(brain, &byte, 1))
            return;
    }
    brain_feed(brain, "\n", 1);
}

bool console_serve(ngm_engine *engine)
{
    Console console = {0};
    if (fcntl(STDIN_FILENO, F_GETFD) < 0 || pipe(console.done) != 0)
        return false;
    fcntl(console.done[0], F_SETFL, O_NONBLOCK);
    fcntl(console.done[1], F_SETFL, O_NONBLOCK);
    Brain *brain = brain_new(engine, (BrainHost){say, thinking, &console});
    bool started = brain != NULL;
    ngm_engine_notify(engine, wake, &console);
    if (started)
        serve(&console, brain);
    ngm_engine_notify(engine, NULL, NULL);
    brain_free(brain);
    close(console.done[0]);
    close(console.done[1]);
    return started;
}
