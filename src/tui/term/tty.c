#include "tui/term/tty.h"

#include "base/array.h"
#include "tui/term/loop.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { STALL_MS = 300 };

static const int fatal_signals[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT, SIGTRAP,
                                    SIGSYS,  SIGXCPU, SIGXFSZ, SIGALRM, SIGUSR1, SIGUSR2};

static struct termios shell_modes;
static const char *_Atomic pending_farewell;
static atomic_bool lent;
static atomic_int set_aside = -1; /* the terminal, while standard output leads nowhere */

void tty_write_bytes(const char *bytes, size_t length)
{
    while (length > 0) {
        if (loop_is_ending() && !tty_has_room(STALL_MS))
            return; /* a stalled line must not keep us alive */
        ssize_t written = write(STDOUT_FILENO, bytes, length);
        if (written < 0 && errno == EAGAIN)
            tty_has_room(-1);
        else if (written < 0 && errno != EINTR)
            return;
        if (written > 0) {
            bytes += written;
            length -= (size_t)written;
        }
    }
}

void tty_write(const char *text)
{
    tty_write_bytes(text, strlen(text));
}

static void cut_off_borrower(void)
{
    int nowhere = atomic_exchange(&lent, false) ? open("/dev/null", O_WRONLY) : -1;
    if (nowhere < 0)
        return;
    atomic_store(&set_aside, dup(STDOUT_FILENO));
    dup2(nowhere, STDOUT_FILENO);
    close(nowhere);
}

void tty_lend(void (*writer)(void))
{
    atomic_store(&lent, true);
    if (!loop_is_ending())
        writer();
    atomic_store(&lent, false);
    int terminal = atomic_exchange(&set_aside, -1);
    if (terminal >= 0) {
        dup2(terminal, STDOUT_FILENO);
        close(terminal);
    }
}

bool tty_has_room(int wait_ms)
{
    struct pollfd output = {STDOUT_FILENO, POLLOUT, 0};
    return poll(&output, 1, wait_ms) != 0;
}

void tty_unblock(void)
{
    if (tty_has_room(0))
        return;
    tcflow(STDOUT_FILENO, TCOOFF); /* TCOON alone lifts only a TCOOFF */
    tcflow(STDOUT_FILENO, TCOON);
    if (!tty_has_room(STALL_MS))
        tcflush(STDOUT_FILENO, TCOFLUSH);
}

static void rescue(void)
{
    const char *farewell = atomic_exchange(&pending_farewell, NULL);
    if (!farewell)
        return;
    tty_unblock();
    tty_write(farewell);
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
}

static void rescue_and_die(int number)
{
    rescue();
    raise(number);
}

static void catch_fatal_signals(void)
{
    static char spare_stack[64 * 1024]; /* the crash may be a stack overflow */
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    struct sigaction action = {.sa_handler = rescue_and_die,
                               .sa_flags = (int)(SA_RESETHAND | SA_ONSTACK)};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < COUNT(fatal_signals); i++) {
        struct sigaction old;
        if (sigaction(fatal_signals[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
            sigaction(fatal_signals[i], &action, NULL);
    }
}

void tty_claim(const char *farewell)
{
    static bool guarded;
    if (!guarded) {
        catch_fatal_signals();
        loop_on_ending(cut_off_borrower);
        guarded = atexit(rescue) == 0;
    }
    tcgetattr(STDIN_FILENO, &shell_modes);
    atomic_store(&pending_farewell, farewell);
}

void tty_set_raw(void)
{
    struct termios modes = shell_modes;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL | ISIG | IEXTEN);
    modes.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP);
    modes.c_oflag &= ~(tcflag_t)ONLCR; /* curses moves down with a bare line feed */
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

void tty_release(void)
{
    if (atomic_exchange(&pending_farewell, NULL))
        tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
}

WindowSize tty_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return (WindowSize){0};
    return (WindowSize){
        size.ws_col, size.ws_row, {size.ws_xpixel / size.ws_col, size.ws_ypixel / size.ws_row}};
}

bool tty_await_foreground(void)
{
    /* tcdrain changes nothing, but stops a background job as every control call does. */
    while (!loop_is_ending() && tcdrain(STDOUT_FILENO) != 0 && errno == EINTR) {
    }
    return !loop_is_ending();
}
