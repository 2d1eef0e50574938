/* A real OpenSSH server on loopback, with its own keys and config in a folder that goes with it. */
#ifndef TESTS_APP_LINK_SSHD_H
#define TESTS_APP_LINK_SSHD_H

#include "support/pty.h"

typedef struct Sshd {
    Pty *server; /* its home is the folder */
    int port;
} Sshd;

/* `settings` ends the config. Where OpenSSH is absent, says so and returns false; in CI that fails
 * the test. */
bool sshd_start(Sshd *sshd, const char *settings);
void sshd_stop(Sshd *sshd);
/* Runs `ssh -tt` with this remote command, which may be empty. */
Pty *sshd_connect(const Sshd *sshd, const char *command);

#endif
