#include "tools/match/opponent.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "tools/tools.h"

enum { GRACE_MS = 10000, LINE_SIZE = 256 };

/* Keeps only the start of a long line. */
static bool read_line(const Opponent *opponent, int64_t deadline_ms, char line[LINE_SIZE])
{
    size_t length = 0;
    for (char c = 0; c != '\n' && c != '\r';) {
        int64_t left_ms = deadline_ms - steady_ms();
        if (left_ms < 0 ||
            poll(&(struct pollfd){opponent->socket, POLLIN, 0}, 1, (int)left_ms) != 1 ||
            read(opponent->socket, &c, 1) != 1)
            return false;
        if (length < LINE_SIZE - 1)
            line[length++] = c;
    }
    line[length - 1] = '\0';
    return true;
}

static void run(const char *program, int socket)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", program);
    if (dup2(socket, STDIN_FILENO) >= 0 && dup2(socket, STDOUT_FILENO) >= 0 &&
        chdir(dirname(folder)) == 0)
        execl(program, program, (char *)NULL);
    _exit(EXIT_FAILURE);
}

void opponent_start(Opponent *opponent, const char *path, const ngm_game *game, int move_ms,
                    int clock_ms)
{
    static const int rule_codes[] = {[NGM_FREESTYLE] = 0,
                                     [NGM_STANDARD] = 1,
                                     [NGM_RENJU] = 4,
                                     [NGM_CARO] = 9,
                                     [NGM_CARO_LONG] = 8};
    char program[PATH_MAX], line[LINE_SIZE] = "";
    int ends[2];
    signal(SIGPIPE, SIG_IGN);
    if (!realpath(path, program) || socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        tool_fail(path, strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    *opponent = (Opponent){fork(), ends[0], move_ms, 1000 * (int64_t)clock_ms, false};
    if (opponent->process < 0)
        tool_fail(path, strerror(errno));
    if (opponent->process == 0)
        run(program, ends[1]);
    close(ends[1]);
    dprintf(opponent->socket, "START %d\n", ngm_game_size(game));
    for (int64_t deadline_ms = steady_ms() + GRACE_MS; strcmp(line, "OK") != 0;)
        if (!read_line(opponent, deadline_ms, line) || strncmp(line, "ERROR", 5) == 0)
            tool_fail(path, "did not answer OK to START");
    dprintf(opponent->socket,
            "INFO rule %d\nINFO timeout_turn %d\nINFO timeout_match %d\n"
            "INFO max_memory 134217728\nINFO thread_num 1\n",
            rule_codes[ngm_game_rule(game)], move_ms, clock_ms);
}

bool opponent_move(Opponent *opponent, const ngm_game *game, ngm_point *point)
{
    int count = ngm_game_move_count(game);
    int64_t started_us = steady_us();
    dprintf(opponent->socket, "INFO time_left %d\n%s", (int)(opponent->left_us / 1000),
            opponent->has_board ? "TURN " : "BOARD\n");
    for (int i = opponent->has_board ? count - 1 : 0; i < count; i++) {
        ngm_point move = ngm_game_move(game, i);
        const char *owner = (count - i) % 2 ? ",2" : ",1";
        dprintf(opponent->socket, "%d,%d%s\n", move.x, move.y, opponent->has_board ? "" : owner);
    }
    if (!opponent->has_board)
        dprintf(opponent->socket, "DONE\n");
    opponent->has_board = true;
    char line[LINE_SIZE];
    for (int64_t deadline_ms = steady_ms() + opponent->move_ms + GRACE_MS;
         read_line(opponent, deadline_ms, line);) {
        char *comma;
        point->x = (int)strtol(line, &comma, 10);
        if (comma > line && *comma == ',') {
            point->y = (int)strtol(comma + 1, NULL, 10);
            opponent->left_us -= steady_us() - started_us;
            return opponent->left_us >= 0;
        }
    }
    return false;
}

void opponent_end(Opponent *opponent)
{
    close(opponent->socket);
    kill(opponent->process, SIGKILL);
    waitpid(opponent->process, NULL, 0);
}
