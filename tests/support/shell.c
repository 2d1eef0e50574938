#include "support/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/support.h"

void scratch_open(void)
{
    char folder[] = "/tmp/ngomoku-test-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);
    setenv("SCRATCH", folder, 1);
    setenv("HOME", folder, 1);
    setenv("SOURCE", SOURCE_DIR, 1);
    setenv("BUILT", BUILD_DIR, 1);
    unsetenv("MAKEFLAGS"); /* those of the make that runs the tests */
}

void scratch_close(void)
{
    shell("rm -rf \"$SCRATCH\"");
}

const char *shell_exits(int status, const char *command)
{
    static char output[1 << 16];
    setenv("COMMAND", command, 1);
    FILE *pipe = popen("exec 2>&1; eval \"$COMMAND\"", "r");
    ck_assert_ptr_nonnull(pipe);
    output[fread(output, 1, sizeof output - 1, pipe)] = '\0';
    int result = pclose(pipe);
    ck_assert_msg(WIFEXITED(result) && WEXITSTATUS(result) == status, "%s:\n%.1500s", command,
                  output);
    return output;
}

const char *shell(const char *command)
{
    return shell_exits(0, command);
}
