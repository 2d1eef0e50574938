#include "tui/term/loop.h"

#include "base/array.h"
#include "base/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

/* In the order in which they are delivered. */
static const struct {
    int number;
    EventType type;
} signals[] = {
    {SIGHUP, EVENT_HANGUP},   {SIGINT, EVENT_QUIT},     {SIGTERM, EVENT_QUIT},
    {SIGQUIT, EVENT_QUIT},    {SIGTSTP, EVENT_SUSPEND}, {SIGCONT, EVENT_RESIZE},
    {SIGWINCH, EVENT_RESIZE},
};

static int wake_pipe[2] = {-1, -1};
static atomic_uint pending; /* a bit for each EventType */
static atomic_bool ending;
static void (*ending_handler)(void);

static bool ends_the_program(EventType type)
{
    return type == EVENT_HANGUP || type == EVENT_QUIT;
}

void loop_post(EventType type)
{
    int saved_errno = errno;
    if (ends_the_program(type) && !atomic_exchange(&ending, true) && ending_handler)
        ending_handler();
    atomic_fetch_or(&pending, 1U << type);
    /* A full pipe wakes the loop just as well. */
    while (write(wake_pipe[1], "", 1) < 0 && errno == EINTR) {
    }
    errno = saved_errno;
}

static void on_signal(int number)
{
    for (int i = 0; i < COUNT(signals); i++)
        if (signals[i].number == number)
            loop_post(signals[i].type);
}

static bool is_ignored(int number)
{
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

static void catch_signal(int number, EventType type)
{
    if (type != EVENT_RESIZE && is_ignored(number))
        return; /* whoever started us meant it, as nohup does */
    struct sigaction action = {.sa_handler = on_signal};
    action.sa_flags = ends_the_program(type) ? 0 : SA_RESTART;
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

bool loop_open(void)
{
    if (wake_pipe[0] >= 0)
        return true;
    if (pipe(wake_pipe) != 0)
        return false;
    for (int i = 0; i < 2; i++) {
        fcntl(wake_pipe[i], F_SETFL, O_NONBLOCK);
        fcntl(wake_pipe[i], F_SETFD, FD_CLOEXEC);
    }
    for (int i = 0; i < COUNT(signals); i++)
        catch_signal(signals[i].number, signals[i].type);
    return signal(SIGPIPE, SIG_IGN) != SIG_ERR;
}

int64_t loop_now(void)
{
    return steady_ms();
}

int64_t loop_sooner(int64_t first, int64_t second)
{
    if (first == NO_DEADLINE || second == NO_DEADLINE)
        return first == NO_DEADLINE ? second : first;
    return first < second ? first : second;
}

void loop_wake(void *unused)
{
    (void)unused;
    loop_post(EVENT_WAKE);
}

static int timeout_until(int64_t deadline)
{
    if (atomic_load(&pending))
        return 0;
    if (deadline == NO_DEADLINE)
        return -1;
    int64_t left = deadline - loop_now();
    if (left < 0)
        return 0;
    return left > INT_MAX ? INT_MAX : (int)left;
}

void loop_wait(int64_t deadline, struct pollfd own[LOOP_OWN_WATCHED], struct pollfd *watched,
               int count)
{
    enum { FIRST_WATCHED = 1 + LOOP_OWN_WATCHED };
    struct pollfd all[FIRST_WATCHED + LOOP_MAX_WATCHED] = {{wake_pipe[0], POLLIN, 0}};
    int total = FIRST_WATCHED + (count < LOOP_MAX_WATCHED ? count : LOOP_MAX_WATCHED);
    for (int i = 1; i < total; i++) {
        all[i] = i < FIRST_WATCHED ? own[i - 1] : watched[i - FIRST_WATCHED];
        all[i].revents = 0;
    }
    char spent[256];
    if (poll(all, (nfds_t)total, timeout_until(deadline)) < 0 || all[0].revents)
        while (read(wake_pipe[0], spent, sizeof spent) == (ssize_t)sizeof spent)
            continue;
    for (int i = 1; i < total; i++)
        *(i < FIRST_WATCHED ? &own[i - 1] : &watched[i - FIRST_WATCHED]) = all[i];
    if (deadline != NO_DEADLINE && loop_now() >= deadline)
        atomic_fetch_or(&pending, 1U << EVENT_WAKE);
}

static bool take(EventType type, Event *event)
{
    if (!(atomic_fetch_and(&pending, ~(1U << type)) & 1U << type))
        return false;
    *event = (Event){.type = type};
    return true;
}

bool loop_event(Event *event)
{
    for (int i = 0; i < COUNT(signals); i++)
        if (take(signals[i].type, event))
            return true;
    return take(EVENT_WAKE, event);
}

bool loop_is_ending(void)
{
    return atomic_load(&ending);
}

void loop_on_ending(void (*handler)(void))
{
    ending_handler = handler;
}

void loop_stop_job(void)
{
    if (is_ignored(SIGTSTP) || signal(SIGTSTP, SIG_DFL) == SIG_ERR)
        return;
    kill(0, SIGTSTP); /* the whole group, or the shell would go on waiting for `make run` */
    catch_signal(SIGTSTP, EVENT_SUSPEND);
}
