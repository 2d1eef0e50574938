/* Shell commands in a scratch folder. They find the project in $SOURCE and $BUILT. */
#ifndef SUPPORT_SHELL_H
#define SUPPORT_SHELL_H

/* Makes the folder and enters it. */
void scratch_open(void);
void scratch_close(void);

/* The command's output and errors, good until the next call. Another status fails the test. */
const char *shell_exits(int status, const char *command);
const char *shell(const char *command);

#endif
