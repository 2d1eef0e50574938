#include "tui/term/complaint.h"

#include "base/text.h"
#include "tui/term/text.h"

#include <unistd.h>

enum { LONGEST_LINE = 8192 };

/* A pipe gets UTF-8 whatever the locale can show. */
void complain(const char *format, ...)
{
    char text[LONGEST_LINE] = "", line[LONGEST_LINE];
    TEXT_APPEND_ARGUMENTS(text, sizeof text, format);
    text_copy_as(line, sizeof line, text, isatty(STDERR_FILENO) ? text_printable : text_harmless);
    if (*line)
        fprintf(stderr, "ngomoku: %s\n", line);
}
