/* The config file: "option = value" lines. */
#include "app/store/remembered_options.h"

#include "app/store/disk.h"
#include "base/text.h"
#include "tui/term/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_FILE = 1 << 20,
    LINE_SIZE = 1024,
    REASONS_GIVEN = 2,
    LINES_NAMED = 10,
    BYTE_ORDER_MARK = 0xFEFF
};

/* ---- Lines, as any editor saves them ---- */

static uint32_t plainer(uint32_t character)
{
    if (character == '\t' || character == 0xA0 || character == BYTE_ORDER_MARK)
        return ' ';
    return text_narrowed(character);
}

/* False if the line had to be cut. */
static bool next_line(const char **text, char line[LINE_SIZE])
{
    size_t used = 0;
    bool whole = true;
    while (**text && **text != '\n' && **text != '\r') {
        uint32_t character = plainer(text_decode(text));
        if ((whole = used + UTF8_MAX < LINE_SIZE))
            used += utf8_encode(character, line + used);
    }
    line[used] = '\0';
    *text += **text == '\r';
    *text += **text == '\n';
    return whole;
}

/* ---- One line ---- */

static char *trim(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        text[--length] = '\0';
    return text + strspn(text, " ");
}

/* "--No_Mouse" is "no-mouse". */
static char *option_in(char *text)
{
    for (char *at = text; *at; at++)
        if (!(*at & 0x80))
            *at = (char)(*at == '_' ? '-' : tolower(*at));
    text = trim(text);
    return text + strspn(text, "-");
}

/* A name may be "Player #1", so there a comment needs a space on both sides of its sign. */
static char *value_in(char *text, bool is_name)
{
    char *start = text + strspn(text, " ");
    char *quote = *start == '"' || *start == '\'' ? strchr(start + 1, *start) : NULL;
    if (quote && strchr("#", quote[1 + strspn(quote + 1, " ")])) {
        *quote = '\0';
        return start + 1;
    }
    char *comment = is_name ? strstr(text, " # ") : strchr(text, '#');
    if (comment)
        *comment = '\0';
    return trim(text);
}

/* A flag may stand alone. On failure the reason is in the options' error. */
static bool read_line(Options *options, char *line, bool whole)
{
    line = trim(line);
    if (!*line || *line == '#' || *line == ';')
        return true;
    if (!whole)
        return options_fail(options, tr("the line is too long"));
    char *sign = line + strcspn(line, "=#");
    bool has_value = *sign == '=';
    *sign = '\0';
    const char *name = option_in(line);
    const char *value = has_value ? value_in(sign + 1, strstr(name, "name")) : "yes";
    if (strstr(value, "\xEF\xBF\xBD"))
        return options_fail(options, tr("the text is not UTF-8"));
    if (!has_value && strstr(name, "name"))
        return options_fail(options, tr("expected option = value"));
    return options_set(options, name, value) ||
           (!has_value && options_fail(options, tr("expected option = value")));
}

/* ---- The file ---- */

/* The first few bad lines have their reasons told, and the next few only their numbers. */
static void report(char notice[MESSAGE_SIZE], char others[PHRASE_SIZE], int earlier, int number,
                   const char *reason)
{
    char text[PHRASE_SIZE];
    reason += strncmp(reason, "--", 2) == 0 ? 2 : 0;
    if (earlier < REASONS_GIVEN)
        text_join(
            notice, MESSAGE_SIZE, "; ",
            phrase(text, earlier ? tr("line %d: %s") : tr("config line %d: %s"), number, reason));
    else if (earlier <= LINES_NAMED)
        text_join(others, PHRASE_SIZE, ", ",
                  earlier < LINES_NAMED ? phrase(text, "%d", number) : "...");
}

void config_parse(Options *options, const char *bytes, size_t length, char notice[MESSAGE_SIZE])
{
    char line[LINE_SIZE], others[PHRASE_SIZE] = "";
    notice[0] = '\0';
    if (memchr(bytes, '\0', length)) {
        text_format(notice, MESSAGE_SIZE, tr("config not read: save it as UTF-8"));
        return;
    }
    for (int number = 1, bad = 0; *bytes; number++) {
        Options changed = *options;
        bool whole = next_line(&bytes, line);
        if (read_line(&changed, line, whole))
            *options = changed;
        else
            report(notice, others, bad++, number, changed.error);
    }
    if (*others)
        text_join(notice, MESSAGE_SIZE, "; ", phrase(line, tr("also line %s"), others));
}

void config_load(Options *options, char notice[MESSAGE_SIZE])
{
    char path[PATH_SIZE], *bytes = NULL;
    size_t length = 0;
    int error = disk_path(PLACE_CONFIG, "config", path);
    notice[0] = '\0';
    if (!error && !(error = disk_read(path, LARGEST_FILE, &bytes, &length)))
        config_parse(options, bytes, length, notice);
    else if (error != ENOENT && error != ENOTDIR)
        text_format(notice, MESSAGE_SIZE, tr("config not read: %s"), strerror(error));
    free(bytes);
}
