#include "app/options.h"

#include "tui/text.h"
#include "tui/theme.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { DEFAULT_IDLE_SECONDS = 600 };
enum { DEFAULT_TIME_MS = 1000, DEFAULT_HASH_MB = 32, DAY_MS = 86400000, HELP_COLUMN = 22 };

static const struct {
    const char *name, *value, *help;
} specs[OPTION_COUNT] = {
    [OPTION_RULE] = {"rule", "RULE", "freestyle (default), standard, renju, caro, tictactoe"},
    [OPTION_SIZE] = {"size", "N", "board size, from 5 to 22 (15)"},
    [OPTION_BLACK] = {"black", "WHO", "human (default) or ai"},
    [OPTION_WHITE] = {"white", "WHO", "ai (default) or human"},
    [OPTION_HOTSEAT] = {"hotseat", NULL, "two humans at one keyboard"},
    [OPTION_LEVEL] = {"level", "L", "1 to 10, random or classic (4; 10 for the commands)"},
    [OPTION_OPENING] = {"opening", "KIND", "free (default), swap2 or balanced"},
    [OPTION_CLOCK] = {"clock", "MIN+SEC", "a Fischer clock, such as 5+3"},
    [OPTION_MOVES] = {"moves", "LIST", "start from this position, such as h8i9j10"},
    [OPTION_NEW] = {"new", NULL, "do not resume the unfinished game"},
    [OPTION_NAME] = {"name", "NAME", "your name"},
    [OPTION_BLACK_NAME] = {"black-name", "NAME", "the name of who starts as Black"},
    [OPTION_WHITE_NAME] = {"white-name", "NAME", "the name of who starts as White"},
    [OPTION_TIME] = {"time", "MS", "time for a move at level 10 and for analysis (1000)"},
    [OPTION_THREADS] = {"threads", "N", "threads for the same (2 at most unless asked)"},
    [OPTION_HASH] = {"hash", "MB", "hash table for the same (32)"},
    [OPTION_SEED] = {"seed", "N", "make every choice below level 10 repeatable"},
    [OPTION_ASCII] = {"ascii", NULL, "draw Black as X and White as O, in ASCII alone"},
    [OPTION_THEME] = {"theme", "NAME", "colours and glyphs, from the list below"},
    [OPTION_NO_MOUSE] = {"no-mouse", NULL, "leave the mouse to the terminal"},
    [OPTION_PLAIN] = {"plain", NULL, "play in lines of text, for a screen reader or a pipe"},
    [OPTION_KIOSK] = {"kiosk", NULL, "for a public account: touch no user file"},
    [OPTION_IDLE] = {"idle", "SECONDS", "with --kiosk: drop a player who is idle this long (600)"},
    [OPTION_GAME] = {"game", "N", "pick a game from a file that holds several"},
    [OPTION_WEIGHTS] = {"weights", NULL, "with show: the classic weight of every point"},
    [OPTION_TO] = {"to", "FORMAT", "with convert: sgf, psq or moves"},
    [OPTION_HELP] = {"help", NULL, "show this help"},
    [OPTION_VERSION] = {"version", NULL, "show the version"},
};

static const struct {
    const char *name, *help;
} commands[] = {
    [COMMAND_SHOW] = {"show", "print the position"},
    [COMMAND_BEST] = {"best", "print the best move"},
    [COMMAND_SOLVE] = {"solve", "prove a win by threats"},
    [COMMAND_REVIEW] = {"review", "list a game's mistakes"},
    [COMMAND_CONVERT] = {"convert", "print the game in the format that --to names"},
    [COMMAND_BENCH] = {"bench", "measure the search"},
    [COMMAND_HOST] = {"host", "start a game for a friend at another terminal"},
    [COMMAND_JOIN] = {"join", "join the game with that CODE"},
};

Options options_default(void)
{
    return (Options){.setup = setup_default(),
                     .time_ms = DEFAULT_TIME_MS,
                     .threads = sysconf(_SC_NPROCESSORS_ONLN) > 1 ? 2 : 1,
                     .hash_mb = DEFAULT_HASH_MB,
                     .idle_seconds = DEFAULT_IDLE_SECONDS,
                     .game = 1};
}

const char *option_name(Option option)
{
    return specs[option].name;
}

bool options_given(const Options *options, Option option)
{
    return options->given >> option & 1;
}

bool options_describe_game(const Options *options)
{
    uint32_t describing = (2U << OPTION_NEW) - 1;
    return (options->given & describing) || options->fresh || options->operand;
}

__attribute__((format(printf, 2, 3))) static bool fail(Options *options, const char *format, ...)
{
    char text[OPTION_ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_copy_clean(options->error, sizeof options->error, text);
    return false;
}

/* ---- Values ---- */

/* An option with the value that it was given. */
typedef struct Setting {
    Options *options;
    Option option;
    const char *value;
} Setting;

static bool expected(Setting setting, const char *what)
{
    return fail(setting.options, "--%s: '%.60s' is not %s", specs[setting.option].name,
                setting.value, what);
}

static bool whole_number(const char *text, int64_t low, int64_t high, int64_t *number)
{
    char *end;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    if (end == text || *end || errno || value < low || value > high)
        return false;
    *number = value;
    return true;
}

static bool set_number(Setting setting, int low, int high, int *number)
{
    char what[64];
    int64_t value;
    snprintf(what, sizeof what, "a number from %d to %d", low, high);
    if (!whole_number(setting.value, low, high, &value))
        return expected(setting, what);
    *number = (int)value;
    return true;
}

/* Returns the index of the value among the words that `word` gives, or -1. */
static int find_word(Setting setting, const char *(*word)(int index))
{
    char what[OPTION_ERROR_SIZE / 2] = "";
    for (int i = 0; word(i); i++) {
        if (strcasecmp(setting.value, word(i)) == 0)
            return i;
        size_t used = strlen(what);
        const char *joint = i == 0 ? "" : word(i + 1) ? ", " : " or ";
        snprintf(what + used, sizeof what - used, "%s%s", joint, word(i));
    }
    expected(setting, what);
    return -1;
}

static const char *rule_word(int index)
{
    return ngm_rule_name((ngm_rule)index);
}

static const char *opening_word(int index)
{
    return opening_name((Opening)index);
}

static const char *seat_word(int index)
{
    return (const char *[]){[SEAT_HUMAN] = "human", [SEAT_AI] = "ai", NULL}[index];
}

static const char *format_word(int index)
{
    return (const char *[]){"sgf", "psq", "moves", NULL}[index];
}

static const char *flag_word(int index)
{
    return (const char *[]){"no", "yes", "false", "true", "off", "on", NULL}[index];
}

static bool set_word(Setting setting, const char *(*word)(int index))
{
    Options *options = setting.options;
    int index = find_word(setting, word);
    if (index < 0)
        return false;
    if (setting.option == OPTION_RULE)
        options->setup.rule = (ngm_rule)index;
    else if (setting.option == OPTION_OPENING)
        options->setup.opening = (Opening)index;
    else if (setting.option == OPTION_TO)
        options->to = (OutputFormat)index;
    else if (setting.option == OPTION_THEME)
        snprintf(options->theme, sizeof options->theme, "%s", word(index));
    else
        options->setup.seats[setting.option == OPTION_WHITE].kind = (SeatKind)index;
    return true;
}

static bool set_level(Setting setting)
{
    char name[LEVEL_NAME_SIZE];
    for (int level = NGM_LEVEL_RANDOM; level <= NGM_LEVEL_MAX; level++)
        if (strcasecmp(setting.value, level_name(level, name)) == 0) {
            setting.options->setup.level = level;
            return true;
        }
    return expected(setting, "a level from 1 to 10, random or classic");
}

/* Reads digits with an optional fraction, whatever the locale, as so many `unit_ms`. */
static bool read_time(const char **text, int64_t unit_ms, int64_t *ms)
{
    const char *start = *text;
    for (*ms = 0; **text >= '0' && **text <= '9' && *ms <= DAY_MS; ++*text)
        *ms = *ms * 10 + (**text - '0') * unit_ms;
    if ((*text)[0] == '.' && (*text)[1] >= '0' && (*text)[1] <= '9')
        for (++*text; **text >= '0' && **text <= '9'; ++*text)
            *ms += (**text - '0') * (unit_ms /= 10);
    return *text > start && *ms <= DAY_MS;
}

static bool set_clock(Setting setting)
{
    const char *text = setting.value;
    int64_t clock = 0;
    int64_t increment = 0;
    if (strcasecmp(text, "none") != 0) {
        bool good = read_time(&text, 60000, &clock) && clock > 0;
        if (good && *text == '+') {
            text++;
            good = read_time(&text, 1000, &increment);
        }
        if (!good || *text)
            return expected(setting, "minutes+seconds, such as 5+3");
    }
    setting.options->setup.clock_ms = clock;
    setting.options->setup.increment_ms = increment;
    return true;
}

static bool set_size(Setting setting)
{
    if (strcmp(setting.value, "3") != 0) /* which only tic-tac-toe allows */
        return set_number(setting, NGM_MIN_SIZE, NGM_MAX_SIZE, &setting.options->setup.size);
    setting.options->setup.size = 3;
    return true;
}

static bool set_name(Setting setting, char name[NAME_SIZE])
{
    text_copy_clean(name, NAME_SIZE, setting.value);
    return true;
}

static bool set_flag(Setting setting)
{
    Options *options = setting.options;
    bool *flags[OPTION_COUNT] = {
        [OPTION_NEW] = &options->fresh,         [OPTION_ASCII] = &options->ascii,
        [OPTION_NO_MOUSE] = &options->no_mouse, [OPTION_PLAIN] = &options->plain,
        [OPTION_KIOSK] = &options->kiosk,       [OPTION_WEIGHTS] = &options->weights,
        [OPTION_HELP] = &options->help,         [OPTION_VERSION] = &options->version};
    int index = find_word(setting, flag_word);
    if (index < 0)
        return expected(setting, "yes or no");
    if (flags[setting.option])
        *flags[setting.option] = index % 2;
    else if (index % 2)
        options->setup.seats[0].kind = options->setup.seats[1].kind = SEAT_HUMAN;
    return true;
}

static bool set(Setting setting)
{
    Options *options = setting.options;
    switch (setting.option) {
    case OPTION_RULE:
        return set_word(setting, rule_word);
    case OPTION_SIZE:
        return set_size(setting);
    case OPTION_BLACK:
    case OPTION_WHITE:
        return set_word(setting, seat_word);
    case OPTION_LEVEL:
        return set_level(setting);
    case OPTION_OPENING:
        return set_word(setting, opening_word);
    case OPTION_CLOCK:
        return set_clock(setting);
    case OPTION_MOVES:
        options->moves = setting.value;
        return true;
    case OPTION_NAME:
        return set_name(setting, options->name);
    case OPTION_BLACK_NAME:
    case OPTION_WHITE_NAME:
        return set_name(setting, options->setup.seats[setting.option == OPTION_WHITE_NAME].name);
    case OPTION_TIME:
        return set_number(setting, 1, DAY_MS, &options->time_ms);
    case OPTION_THREADS:
        return set_number(setting, 1, 64, &options->threads);
    case OPTION_HASH:
        return set_number(setting, 1, 65536, &options->hash_mb);
    case OPTION_IDLE:
        return set_number(setting, 1, DAY_MS / 1000, &options->idle_seconds);
    case OPTION_SEED:
        options->seeded = whole_number(setting.value, INT64_MIN, INT64_MAX, &options->seed);
        return options->seeded || expected(setting, "a whole number");
    case OPTION_THEME:
        return set_word(setting, theme_name);
    case OPTION_GAME:
        return set_number(setting, 1, INT32_MAX, &options->game);
    case OPTION_TO:
        return set_word(setting, format_word);
    default:
        return set_flag(setting);
    }
}

static int find_option(const char *name, size_t length)
{
    for (int i = 0; i < OPTION_COUNT; i++)
        if (strlen(specs[i].name) == length && strncmp(specs[i].name, name, length) == 0)
            return i;
    return -1;
}

bool options_set(Options *options, const char *name, const char *value)
{
    int option = find_option(name, strlen(name));
    if (option < 0)
        return fail(options, "unknown option '%.60s'", name);
    if (option == OPTION_MOVES || option >= OPTION_KIOSK)
        return fail(options, "--%s belongs on the command line", name);
    return set((Setting){options, (Option)option, value});
}

/* ---- The command line ---- */

/* Reads the option at `*index`, and steps over its value. */
static bool read_option(Options *options, int argc, char *const argv[], int *index)
{
    const char *word = strcmp(argv[*index], "-h") == 0 ? "--help" : argv[*index];
    size_t length = strcspn(word, "=");
    int option = word[1] == '-' ? find_option(word + 2, length - 2) : -1;
    const char *value = word[length] ? word + length + 1 : NULL;
    if (option < 0)
        return fail(options, "unknown option '%.60s'; see --help", word);
    if (specs[option].value && !value && ++*index < argc)
        value = argv[*index];
    if (specs[option].value && !value)
        return fail(options, "--%s needs a value: %s", specs[option].name, specs[option].help);
    options->given |= 1U << option;
    return set((Setting){options, (Option)option, value ? value : "yes"});
}

static bool read_word(Options *options, const char *word, bool may_be_command)
{
    for (Command command = COMMAND_SHOW; command <= COMMAND_JOIN; command++)
        if (may_be_command && options->command == COMMAND_PLAY && !options->operand &&
            strcmp(word, commands[command].name) == 0) {
            options->command = command;
            return true;
        }
    if (options->operand || options->command == COMMAND_BENCH)
        return fail(options, "unexpected argument '%.60s'", word);
    options->operand = word;
    return true;
}

static bool check_command(Options *options)
{
    Command command = options->command;
    if (options->operand && options->moves)
        return fail(options, "give --moves or '%.60s', not both", options->operand);
    if (command == COMMAND_CONVERT && !options_given(options, OPTION_TO))
        return fail(options, "convert needs --to sgf, psq or moves");
    if (command != COMMAND_CONVERT && options_given(options, OPTION_TO))
        return fail(options, "--to belongs to convert");
    if (command != COMMAND_SHOW && options->weights)
        return fail(options, "--weights belongs to show");
    if (options_given(options, OPTION_IDLE) && !options->kiosk)
        return fail(options, "--idle belongs to --kiosk");
    if (command == COMMAND_JOIN && !options->operand)
        return fail(options, "join needs the CODE that the host shows");
    if (options_given(options, OPTION_GAME) && !options->operand)
        return fail(options, "--game needs a FILE");
    return true;
}

/* What the command line says wins over a default that it does not go with. */
static bool check_setup(Options *options)
{
    Setup *setup = &options->setup;
    bool sized = options_given(options, OPTION_SIZE);
    if (sized && setup->size != 3 && !options_given(options, OPTION_RULE) &&
        setup->rule == NGM_TICTACTOE)
        setup->rule = NGM_FREESTYLE;
    bool noughts = setup->rule == NGM_TICTACTOE;
    if (sized && noughts != (setup->size == 3))
        return fail(options, "--size: '%d' is not %s", setup->size,
                    noughts ? "3, the size of tictactoe" : "a number from 5 to 22");
    if (noughts && setup->opening != OPENING_FREE && options_given(options, OPTION_OPENING))
        return fail(options, "--opening %s does not go with tictactoe",
                    opening_name(setup->opening));
    setup->size = noughts ? 3 : setup->size == 3 ? DEFAULT_SIZE : setup->size;
    return true;
}

bool options_parse(Options *options, int argc, char *const argv[])
{
    bool only_words = false;
    for (int i = 1; i < argc; i++) {
        if (!only_words && strcmp(argv[i], "--") == 0)
            only_words = true;
        else if (!only_words && argv[i][0] == '-' && argv[i][1]
                     ? !read_option(options, argc, argv, &i)
                     : !read_word(options, argv[i], !only_words))
            return false;
    }
    return options->help || options->version || (check_command(options) && check_setup(options));
}

void options_print_help(FILE *out)
{
    fputs("Usage: ngomoku [OPTION]... [FILE]\n"
          "       ngomoku COMMAND [OPTION]... [FILE | - | CODE]\n"
          "Five in a row for the terminal. In the game, ? shows the keys.\n\nCommands:\n",
          out);
    for (Command command = COMMAND_SHOW; command <= COMMAND_JOIN; command++)
        fprintf(out, "  %-*s%s\n", HELP_COLUMN - 2, commands[command].name, commands[command].help);
    fputs("\nOptions:\n", out);
    for (int i = 0; i < OPTION_COUNT; i++) {
        int used = fprintf(out, "  --%s %s", specs[i].name, specs[i].value ? specs[i].value : "");
        fprintf(out, "%*s%s\n", HELP_COLUMN - used, "", specs[i].help);
    }
    fputs("\nThemes:", out);
    for (int i = 0; theme_name(i); i++)
        fprintf(out, "%s %s", i ? "," : "", theme_name(i));
    fputs("\n", out);
}
