/* Holds the man pages and the shell completion to the key tables and the options. */
#include "app/commands/commands.h"
#include "support/support.h"
#include "tui/board/cursor.h"
#include "tui/widgets/keys.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define BASH_COMPLETION SOURCE_DIR "/src/app/completion/ngomoku.bash"

enum { TEXT_SIZE = 1 << 18 };

/* Without roff's \& and the backslash of its \-. */
static char *read_all(FILE *file)
{
    static char text[TEXT_SIZE];
    size_t length = 0;
    ck_assert_ptr_nonnull(file);
    for (int c; (c = fgetc(file)) != EOF && length < TEXT_SIZE - 1;) {
        if (length > 0 && text[length - 1] == '\\' && (c == '&' || c == '-'))
            length--;
        if (c != '&')
            text[length++] = (char)c;
    }
    text[length] = '\0';
    return text;
}

/* All the game's pages, one after another. */
static char *read_manual(void)
{
    FILE *pages = popen("cat '" SOURCE_DIR "'/man/ngomoku*", "r");
    char *text = read_all(pages);
    ck_assert_int_eq(pclose(pages), 0);
    return text;
}

/* ---- Keys ----
 *
 * A comment such as `.\" Keys of puzzle.c` heads the passage of the manual that has those files'
 * keys. It runs to the next such comment or heading. */

#define KEYS_OF "\n.\\\" Keys of "

typedef struct KeyRow {
    const char *file;
    uint32_t keys[BINDING_KEYS];
} KeyRow;

static const KeyRow rows[] = {
#include "key_rows.inc"
};

static bool line_has(const char *line, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = line + 1; *at && *at != '\n'; at++)
        if (at[-1] == ' ' && strncmp(at, word, length) == 0 && strchr(" \n", at[length]))
            return true;
    return false;
}

static const char *next_line_in_passage(const char *line)
{
    line = strchr(line + 1, '\n');
    bool has_ended = !line || strncmp(line, KEYS_OF, strlen(KEYS_OF)) == 0 ||
                     strncmp(line, "\n.Sh", 4) == 0 || strncmp(line, "\n.Ss", 4) == 0;
    return has_ended ? NULL : line;
}

/* Commas and full stops are punctuation in a line, unless they come straight after the macro. */
static bool line_names_key(const char *line, const char *name)
{
    char first[KEY_NAME_SIZE + 4];
    snprintf(first, sizeof first, "Ic %s", name);
    bool has_keys = strncmp(line, "\n.Ic ", 5) == 0 || strncmp(line, "\n.It Ic ", 8) == 0;
    const char *macro = has_keys ? strstr(line, "Ic ") : NULL;
    return macro && (strchr(",.", *name) ? strncmp(macro, first, strlen(first)) == 0
                                         : line_has(macro, name));
}

static bool is_in_manual(const char *manual, const char *file, uint32_t key)
{
    const char *name = key_name(key, (char[KEY_NAME_SIZE]){0});
    for (const char *head = manual; (head = strstr(head + 1, KEYS_OF));)
        for (const char *line = head; line && line_has(head, file);
             line = next_line_in_passage(line))
            if (line_names_key(line, name))
                return true;
    return false;
}

/* Those that mean the same on every screen, and the capital of a letter in the same row. */
static bool goes_without_saying(const KeyRow *row, int index)
{
    static const Binding cursor[] = {CURSOR_BINDINGS(NULL)};
    uint32_t key = row->keys[index];
    if (strcmp(row->file, "game_screen.c") == 0 || strcmp(row->file, "common_keys.c") == 0)
        return false;
    for (int i = 0; i < COUNT(cursor); i++)
        if (memcmp(cursor[i].keys, row->keys, sizeof row->keys) == 0)
            return true;
    return key == KEY_ENTER || key == KEY_ESCAPE || (key >= KEY_UP && key <= KEY_LEFT) ||
           (index > 0 && key >= 'A' && key <= 'Z' && row->keys[index - 1] == key - 'A' + 'a');
}

START_TEST(every_key_of_every_screen_is_in_the_manual)
{
    const char *manual = read_manual();
    char missing[2048] = "";
    for (const KeyRow *row = rows; row < rows + COUNT(rows); row++)
        for (int i = 0; i < BINDING_KEYS && row->keys[i]; i++)
            if (!goes_without_saying(row, i) && !is_in_manual(manual, row->file, row->keys[i]))
                snprintf(missing + strlen(missing), sizeof missing - strlen(missing), "\n%s: %s",
                         row->file, key_name(row->keys[i], (char[KEY_NAME_SIZE]){0}));
    ck_assert_msg(!*missing, "No .Ic under a `Keys of FILE` comment names:%s", missing);
}
END_TEST

static bool is_bound(const char *head, const char *name)
{
    for (const KeyRow *row = rows; row < rows + COUNT(rows); row++)
        for (int i = 0; i < BINDING_KEYS && row->keys[i] && line_has(head, row->file); i++)
            if (strcmp(key_name(row->keys[i], (char[KEY_NAME_SIZE]){0}), name) == 0)
                return true;
    return false;
}

START_TEST(every_key_that_the_manual_lists_does_something)
{
    int listed = 0;
    for (const char *head = read_manual(); (head = strstr(head + 1, KEYS_OF));)
        for (const char *line = head; line; line = next_line_in_passage(line)) {
            char names[256];
            if (strncmp(line, "\n.It Ic ", 8) != 0 || sscanf(line + 8, "%255[^\n]", names) != 1)
                continue;
            for (char *name = strtok(names, " "); name; name = strtok(NULL, " "), listed++)
                ck_assert_msg((name > names && strcmp(name, ",") == 0) || is_bound(head, name),
                              "%s is in the manual but does nothing, under%.60s", name, head);
        }
    ck_assert_int_gt(listed, 0);
}
END_TEST

/* ---- Options ---- */

static void assert_has_word(const char *text, const char *before, const char *word)
{
    char wanted[64];
    int length = snprintf(wanted, sizeof wanted, "%s%s", before, word);
    const char *at = strstr(text, wanted);
    while (at && (isalnum((unsigned char)at[length]) || at[length] == '-'))
        at = strstr(at + 1, wanted);
    ck_assert_msg(at, "'%s' is missing", wanted);
}

START_TEST(every_option_word_and_command_is_in_the_manual)
{
    const char *text = read_manual();
    for (const OptionRow *row = option_table; row < option_table + OPTION_COUNT; row++) {
        assert_has_word(text, "Fl -", row->name);
        for (int i = 0; option_word(row, i) && row != &option_table[OPTION_LANGUAGE]; i++)
            if (!isdigit((unsigned char)option_word(row, i)[0]))
                assert_has_word(text, strstr(row->argument, "RULE") ? "Cm " : " ",
                                option_word(row, i));
    }
    for (const Command *command = command_table; command->name; command++)
        assert_has_word(text, "Cm ", command->name);
    for (int format = 0; formats[format].name; format++)
        assert_has_word(text, ".Pa ", formats[format].extension);
}
END_TEST

START_TEST(the_help_has_every_rule_within_80_columns)
{
    FILE *help = popen("'" BUILD_DIR "/ngomoku' --help", "r");
    char *text = read_all(help);
    ck_assert_int_eq(pclose(help), 0);
    for (ngm_rule rule = 0; ngm_rule_name(rule); rule++)
        assert_has_word(text, " ", ngm_rule_name(rule));
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n"))
        ck_assert_msg(strlen(line) < 80, "%s", line);
}
END_TEST

static const char *const completions[][2] = {
    {"--ru", "--rule"},          {"--rule r", "renju"},
    {"--level = cl", "classic"}, {"--ascii conv", "convert"},
    {"show conv", ""},           {"show Makef", "Makefile"},
    {"--seed Makef", ""},        {"--rule caro-", "caro-long"},
    {"--size 2", "20 21 22"}};

START_TEST(bash_completes_options_values_commands_and_files)
{
    char command[1024];
    if (system("command -v bash >/dev/null") != 0) {
        skip_test("there is no bash");
        return;
    }
    snprintf(command, sizeof command,
             "cd '" SOURCE_DIR "' && bash -c '. \"$0\"; COMP_WORDS=(ngomoku \"$@\"); COMP_CWORD=$#;"
             " _ngomoku \"" BUILD_DIR
             "/ngomoku\"; printf %%s \"${COMPREPLY[*]}\"' '" BASH_COMPLETION "' %s",
             completions[_i][0]);
    FILE *shell = popen(command, "r");
    ck_assert_str_eq(read_all(shell), completions[_i][1]);
    ck_assert_int_eq(pclose(shell), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("manual", every_option_word_and_command_is_in_the_manual,
                            the_help_has_every_rule_within_80_columns,
                            every_key_of_every_screen_is_in_the_manual,
                            every_key_that_the_manual_lists_does_something);
    suite_add_loop(suite, bash_completes_options_values_commands_and_files, COUNT(completions));
    return suite;
}
