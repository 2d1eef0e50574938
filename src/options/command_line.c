/* Reads the command line, and explains it to people and to the shells' completion. */
#include "base/array.h"
#include "options/options.h"
#include "tui/widgets/matching.h"

#include "tui/term/text.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* ---- Reading ---- */

enum { FOUND_WORD = 1, FIRST_OPTION = 256 };

/* `found` is from getopt_long. Its abbreviations are refused, as a new option would break them. */
static bool read_option(Options *options, int found, const char *typed)
{
    int option = found == 'h' ? OPTION_HELP : (found == ':' ? optopt : found) - FIRST_OPTION;
    if (option < 0 ||
        (found != 'h' && strcspn(typed + 2, "=") != strlen(option_table[option].name)))
        return options_fail(options, tr("unknown option '%s'; see --help"), QUOTED(typed));
    const OptionRow *row = &option_table[option];
    if (found == ':')
        return options_fail(options, tr("--%s needs a value: %s"), row->name,
                            option_help(row, (char[OPTION_TEXT_SIZE]){0}));
    options->given[option] = true;
    return option_set(options, row, optarg ? optarg : "yes");
}

static bool read_operand(Options *options, const char *word)
{
    static const char **operands;
    static size_t capacity;
    if (options->named && options->named->operand == TAKES_NOTHING)
        return options_fail(options, tr("unexpected argument '%s'"), QUOTED(word));
    if (!ARRAY_RESERVE(operands, capacity, (size_t)options->operand_count + 1))
        return options_fail(options, "%s", describe_status(NGM_NO_MEMORY));
    operands[options->operand_count++] = word;
    options->operands = operands;
    options->operand = operands[0];
    return true;
}

static bool read_word(Options *options, const char *word)
{
    for (const Command *command = options->commands; command && command->name; command++)
        if (!options->named && !options->operand && strcmp(word, command->name) == 0) {
            options->named = command;
            options->command = command->kind;
            return true;
        }
    return read_operand(options, word);
}

static bool check_many_games(Options *options, const Command *command)
{
    bool takes_files = command->operand == TAKES_FILES || options->merge;
    if (!takes_files && options->operand_count > 1)
        return options_fail(options, tr("unexpected argument '%s'"), QUOTED(options->operands[1]));
    if (takes_files && !options->operand)
        return options_fail(options, tr("%s needs a FILE or a folder"),
                            options->merge ? "--merge" : command->name);
    if (takes_files && options->given[OPTION_GAME] && !options->every_game)
        return options_fail(options,
                            tr("--game N does not go with a command that takes every game"));
    if (options->every_game && !takes_files && !command->write)
        return options_fail(options, tr("--game all belongs to convert and review"));
    if (options->every_game && !takes_files && options->to >= NGM_FORMAT_SVG)
        return options_fail(options, tr("--to %s holds one tree; --merge makes one of every game"),
                            formats[options->to].name);
    if (options->player && command->write && !takes_files && !options->every_game)
        return options_fail(options, tr("--player needs --game all or --merge"));
    if (options->given[OPTION_AS] && !options->player)
        return options_fail(options, tr("--as needs --player"));
    if (options->explore && options->kiosk)
        return options_fail(options, tr("--kiosk reads no file"));
    if (options->merge && options->solution)
        return options_fail(options, tr("give --merge or --solution, not both"));
    return true;
}

static bool check_command(Options *options)
{
    const Command *command = options->named ? options->named : &(Command){.name = ""};
    if (options->operand && options->moves && command->operand != TAKES_FILES &&
        command->kind != COMMAND_STUDY)
        return options_fail(options, tr("give --moves or '%s', not both"),
                            QUOTED(options->operand));
    if (strcmp(command->name, "convert") == 0 && !options->given[OPTION_TO])
        return options_fail(options, tr("%s needs --to %s"), command->name,
                            option_words(&option_table[OPTION_TO], (char[OPTION_TEXT_SIZE]){0}));
    for (int i = 0; i < OPTION_COUNT; i++) {
        const OptionRow *row = &option_table[i];
        if (options->given[i] && row->command &&
            !(options->named && holds_every_word(row->command, command->name, FIT_WHOLE_WORDS)))
            return options_fail(options, tr("--%s belongs to %s"), row->name, row->command);
    }
    if (strcmp(command->name, "review") == 0 && options->to != NGM_FORMAT_SGF)
        return options_fail(options, tr("review takes only --to sgf"));
    if (options->all && options->defences)
        return options_fail(options, tr("give --all or --defences, not both"));
    if (options->deep && (options->all || options->defences || options->fours))
        return options_fail(options, tr("--deep does not go with --all, --defences or --fours"));
    if (options->lines > 1 && options->given[OPTION_LEVEL] && options->setup.level != NGM_LEVEL_MAX)
        return options_fail(options, tr("--lines needs level 10"));
    if (options->given[OPTION_IDLE] && !options->kiosk)
        return options_fail(options, tr("--idle belongs to --kiosk"));
    if (command->operand == TAKES_CODE && !options->operand)
        return options_fail(options, tr("%s needs the CODE that the host shows"), command->name);
    if (options->given[OPTION_GAME] && !options->operand)
        return options_fail(options, tr("--game needs a FILE"));
    return check_many_games(options, command);
}

/* What the command line says wins over a default that it does not go with. */
static bool check_setup(Options *options)
{
    Setup *setup = &options->setup;
    const char *opening = opening_name(setup->opening);
    const bool *given = options->given;
    bool has_game_file =
        options->operand && !(options->named && options->named->operand == TAKES_FILES);
    if (setup->opening >= OPENING_NAMED && (options->moves || has_game_file)) {
        if (given[OPTION_OPENING])
            return options_fail(options, tr("give --opening %s or a game to start from, not both"),
                                opening);
        setup->opening = OPENING_FREE;
    }
    if (given[OPTION_HANDICAP] && setup->handicap > 0) {
        if (options->moves || has_game_file)
            return options_fail(options, tr("give --handicap or a game to start from, not both"));
        if (!given[OPTION_OPENING])
            setup->opening = OPENING_FREE;
        if (!setup_allows_handicap(setup))
            return options_fail(
                options, tr("--handicap needs a free opening, and does not go with tictactoe"));
    }
    unsigned clash = setup_reconcile(setup, (given[OPTION_RULE] ? PART_RULE : 0U) |
                                                (given[OPTION_SIZE] ? PART_SIZE : 0U) |
                                                (given[OPTION_OPENING] ? PART_OPENING : 0U));
    if (clash == (PART_SIZE | PART_OPENING))
        return options_fail(options, tr("--opening %s needs an odd --size from 9 to 21"), opening);
    if (clash == (PART_RULE | PART_OPENING))
        return options_fail(options,
                            opening_needs_renju(setup->opening)
                                ? tr("--opening %s needs --rule renju")
                                : tr("--opening %s does not go with tictactoe"),
                            opening);
    if (clash && setup->rule == NGM_TICTACTOE)
        return options_fail(options, tr("--size: '%d' is not 3, the size of tictactoe"),
                            setup->size);
    return !clash || options_fail(options, tr("--size: '3' needs --rule tictactoe"));
}

bool options_parse(Options *options, int argc, char *const argv[])
{
    struct option known[OPTION_COUNT + 1] = {0};
    for (int i = 0; i < OPTION_COUNT; i++)
        known[i] = (struct option){option_table[i].name,
                                   option_table[i].argument ? required_argument : optional_argument,
                                   NULL, FIRST_OPTION + i};
    optind = 0; /* starts afresh */
    for (int at = 1, found; (found = getopt_long(argc, argv, "-:h", known, NULL)) != -1;
         at = optind)
        if (found == FOUND_WORD ? !read_word(options, optarg)
                                : !read_option(options, found, argv[at]))
            return false;
    for (int i = optind; i < argc; i++) /* after "--" */
        if (!read_operand(options, argv[i]))
            return false;
    return options->help || options->version || (check_command(options) && check_setup(options));
}

/* ---- Explaining ---- */

enum { HELP_COLUMN = 22, HELP_WIDTH = 79 - HELP_COLUMN };

/* After `used` columns. A text that needs more than one row breaks after its colon. */
static void print_beside(int used, const char *text)
{
    for (; *text; used = 0) {
        size_t length = text_row_length(text, HELP_WIDTH);
        if (text[length] && strcspn(text, ":") < length)
            length = strcspn(text, ":") + 1;
        printf("%*s%.*s\n", HELP_COLUMN - used, "", (int)length, text);
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
}

static void print_help(const Command *commands)
{
    printf("%s\n\n%s\n",
           tr("Usage: ngomoku [OPTION]... [FILE]\n"
              "       ngomoku COMMAND [OPTION]... [FILE | - | CODE]\n"
              "Five in a row for the terminal. In the game, press ? to see the keys."),
           tr("Commands:"));
    for (const Command *command = commands; command->name; command++)
        print_beside(printf("  %s", command->name), tr(command->help));
    printf("\n%s\n", tr("Options, with their defaults in brackets:"));
    for (const OptionRow *row = option_table; row < option_table + OPTION_COUNT; row++)
        print_beside(printf("  --%s %s", row->name, row->argument ? row->argument : ""),
                     option_help(row, (char[OPTION_TEXT_SIZE]){0}));
}

/* False unless `what` is commands, options, or an option that takes a value. */
static bool print_list(const Command *commands, const char *what)
{
    const OptionRow *row = option_named(what);
    if (strcmp(what, "commands") == 0)
        for (const Command *command = commands; command->name; command++)
            printf("%s:%s\n", command->name, command->help);
    else if (strcmp(what, "options") == 0)
        for (int i = 0; i < OPTION_COUNT; i++)
            printf("--%s:%s\n", option_table[i].name, option_table[i].help);
    else if (!row || !row->argument)
        return false;
    for (int i = 0; row && option_word(row, i); i++)
        puts(option_word(row, i));
    if (row && row->high > 0 && row->high <= NGM_MAX_SIZE)
        for (int value = row->low; value <= row->high; value++)
            printf("%d\n", value);
    return true;
}

int usage_print(const Options *options)
{
    if (options->help) {
        print_help(options->commands);
    } else if (options->version) {
        printf("ngomoku %s\n", ngm_version());
    } else if (!print_list(options->commands, options->list)) {
        fputs("ngomoku: --list takes commands, options, or an option that has a value\n", stderr);
        return EXIT_USAGE;
    }
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_UNUSABLE;
}
