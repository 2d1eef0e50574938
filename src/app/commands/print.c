#include "app/commands/commands.h"

#include "tui/term/text.h"

#include <unistd.h>
#include <wchar.h>

void command_print(FILE *out, const char *text)
{
    if (!isatty(fileno(out))) {
        fputs(text, out);
        return;
    }
    while (*text) {
        uint32_t character = text_decode(&text);
        if (character != '\r')
            fprintf(out, "%lc", (wint_t)(character == '\n' ? '\n' : text_printable(character)));
    }
}

int command_fail(const char *message)
{
    complain("%s", message);
    return EXIT_UNUSABLE;
}

void command_write_points(FILE *out, const char *key, const ngm_point *points, int count)
{
    fprintf(out, "%s: ", key);
    for (int i = 0; i < count; i++)
        fprintf(out, "%s%s", i ? " " : "",
                ngm_point_name(points[i], (char[NGM_POINT_NAME_SIZE]){0}));
    fputc('\n', out);
}

void command_print_points(const char *key, const ngm_point *points, int count)
{
    command_write_points(stdout, key, points, count);
}
