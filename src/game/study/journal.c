#include "game/study/journal.h"

#include "game/study/tree_walk.h"

#include <stdlib.h>
#include <string.h>

static const char *const verbs[VERB_COUNT] = {"play",    "set",  "set-up", "correct", "delete",
                                              "promote", "undo", "redo",   "saved",   "go"};

/* ---- Writing ---- */

/* The forks come deepest first, as they are met. */
static void write_node(FILE *out, const ngm_record *record, int node)
{
    int depth = depth_of(record, node);
    fprintf(out, " %d", depth);
    for (; depth > 0; depth--, node = parent_of(record, node))
        if (child_index(record, node) > 0)
            fprintf(out, "/%d:%d", depth, child_index(record, node));
}

char *journal_line(const ngm_record *record, const Edit *edit)
{
    char *line = NULL;
    size_t length;
    FILE *out = open_memstream(&line, &length);
    if (!out)
        return NULL;
    fprintf(out, "%s%s", edit->joined ? "+" : "", verbs[edit->verb]);
    write_node(out, record, edit->node);
    for (int i = 0; i < edit->count; i++)
        journal_write_word(out, edit->words[i]);
    bool failed = fputc('\n', out) == EOF || ferror(out);
    if (fclose(out) == 0 && !failed)
        return line;
    free(line);
    return NULL;
}

void journal_write_word(FILE *out, const char *word)
{
    fputc(' ', out);
    for (const unsigned char *byte = (const unsigned char *)word; *byte; byte++)
        if (*byte <= ' ' || *byte == '%')
            fprintf(out, "%%%02X", *byte);
        else
            fputc(*byte, out);
}

/* ---- Reading ---- */

char *journal_take_word(char **line)
{
    char *word = *line, *kept = word, *at = word;
    if (!word)
        return NULL;
    for (; *at && *at != ' '; at++) {
        bool is_escape = *at == '%' && at[1] && at[2];
        *kept++ = (char)(is_escape ? strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : *at);
        at += is_escape ? 2 : 0;
    }
    *line = *at ? at + 1 : NULL;
    *kept = '\0';
    return word;
}

/* Takes the last fork off the way if it is at this depth, and returns its child. */
static long take_fork(const char *way, char **fork, long depth)
{
    char *rest = NULL;
    if (!*fork || strtol(*fork + 1, &rest, 10) != depth || *rest != ':')
        return 0;
    long index = strtol(rest + 1, NULL, 10);
    **fork = '\0';
    *fork = strrchr(way, '/');
    return index;
}

static int read_node(const ngm_record *record, char *way)
{
    char *fork = strrchr(way, '/');
    long last = strtol(way, NULL, 10);
    int node = NGM_ROOT;
    for (long depth = 1; depth <= last && node != NGM_NO_NODE; depth++) {
        node = first_child_of(record, node);
        for (long index = take_fork(way, &fork, depth); index > 0 && node != NGM_NO_NODE; index--)
            node = next_sibling_of(record, node);
    }
    return fork ? NGM_NO_NODE : node;
}

bool journal_read(const ngm_record *record, char *line, const char **words, Edit *edit)
{
    *edit = (Edit){.words = words, .joined = *line == '+'};
    line += edit->joined;
    const char *verb = journal_take_word(&line);
    while (edit->verb < VERB_COUNT && strcmp(verb, verbs[edit->verb]) != 0)
        edit->verb++;
    if (edit->verb == VERB_COUNT || !line)
        return false;
    edit->node = read_node(record, journal_take_word(&line));
    while (line)
        words[edit->count++] = journal_take_word(&line);
    return edit->node != NGM_NO_NODE;
}
