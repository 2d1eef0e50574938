/* The tools' command lines: "--name value" pairs, then file names. */
#ifndef TOOLS_ARGUMENTS_H
#define TOOLS_ARGUMENTS_H

/* Exactly one of `number` and `text` points at the variable, which holds the default. */
typedef struct Argument {
    const char *name;
    double *number;
    const char **text;
    const char *help;
} Argument;

/* `arguments` ends with an empty entry. Returns the index of the first file name. Prints the usage
 * and exits after --help or a mistake. */
int arguments_parse(int argc, char **argv, const char *purpose, const Argument *arguments);

/* Prints "what: why" and exits with 2. */
_Noreturn void tool_fail(const char *what, const char *why);

#endif
