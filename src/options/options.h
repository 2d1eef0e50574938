/* The options, in one table that the command line, the config file, the help, the new-game menu and
 * Settings all read. Whatever option_value gives, option_set takes back. */
#ifndef OPTIONS_OPTIONS_H
#define OPTIONS_OPTIONS_H

#include "game/match_text.h"
#include "game/preferences.h"
#include "tui/term/appearance.h"

#include <stdio.h>

enum { EXIT_UNUSABLE = 1, EXIT_USAGE = 2, OPTION_TEXT_SIZE = 768 };

/* What the user typed, cut to a length that an error can quote. */
#define QUOTED(text) text_copy((char[64]){0}, 64, text)

/* In the order of the help and of the menus. */
typedef enum Option {
    OPTION_BLACK,
    OPTION_WHITE,
    OPTION_HOTSEAT,
    OPTION_LEVEL,
    OPTION_RULE,
    OPTION_SIZE,
    OPTION_OPENING,
    OPTION_CLOCK,
    OPTION_FIRST_TO,
    OPTION_HANDICAP,
    OPTION_MOVES,
    OPTION_NEW,
    OPTION_BLACK_NAME,
    OPTION_WHITE_NAME,
    OPTION_TIME,
    OPTION_THREADS,
    OPTION_HASH,
    OPTION_SEED,
    OPTION_THEME,
    OPTION_STONES,
    OPTION_ASCII,
    OPTION_NO_MOUSE,
    OPTION_CLICKS,
    OPTION_BELL,
    OPTION_NUMBERS,
    OPTION_THREATS,
    OPTION_WARNINGS,
    OPTION_OUTLOOK,
    OPTION_LANGUAGE,
    OPTION_NAME,
    OPTION_PLAIN,
    OPTION_KIOSK,
    OPTION_IDLE,
    OPTION_GAME,
    OPTION_AT,
    OPTION_ENCODING,
    OPTION_WEIGHTS,
    OPTION_LINES,
    OPTION_ALL,
    OPTION_DEFENCES,
    OPTION_FOURS,
    OPTION_DEEP,
    OPTION_TO,
    OPTION_TURN,
    OPTION_MIRROR,
    OPTION_SOLUTION,
    OPTION_MERGE,
    OPTION_EXPLORE,
    OPTION_PLAYER,
    OPTION_AS,
    OPTION_LIST,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

typedef enum OptionScope {
    TYPED_ONLY = 1,     /* the config file may not set it */
    DESCRIBES_GAME = 2, /* given, it starts a game instead of resuming one */
    SETS_PLAYERS = 4    /* given, it wins over the players of a file */
} OptionScope;

typedef struct Options Options;
/* What an option's field is. The few that need more have their own cases in options.c. */
typedef enum OptionType {
    OF_FLAG = 1, /* a bool */
    OF_CHOICE,   /* an int or enum, by words */
    OF_NUMBER,   /* an int, `low` to `high` */
    OF_NAME,     /* NAME_SIZE chars */
    OF_ARGUMENT, /* a pointer into argv, so TYPED_ONLY */
    OF_ITS_OWN
} OptionType;

typedef enum OptionMenu { MENU_NONE, MENU_NEW_GAME, MENU_SETTINGS } OptionMenu;

/* The texts for people are marked with MESSAGE. */
typedef struct OptionRow {
    const char *name, *argument; /* no argument makes a flag */
    OptionType type;
    size_t field; /* its offset in Options */
    const char *help;
    unsigned scope;
    const char *command;            /* those that take it, parted by commas; NULL for all */
    const char *const *words;       /* the values, up to a NULL; the first stands for `low` */
    const char *(*word)(int index); /* in their place, where another file has the list */
    int low, high;
    const char *values; /* sums up words that are too many to list */
    OptionMenu menu; /* the macros in options.c set it, and see that the menu can reach the field */
    const char *label, *note; /* in that menu */
} OptionRow;

extern const OptionRow option_table[OPTION_COUNT];

enum { FORMAT_LIB = NGM_FORMAT_SVG + 1 }; /* it is not text, so it has no ngm_format */

typedef struct Format {
    const char *name, *extension;
} Format;

extern const Format formats[]; /* by ngm_format and FORMAT_LIB, up to one with no name */

/* What the program does: all but COMMAND_PRINT open the board. */
typedef enum CommandKind {
    COMMAND_PLAY,
    COMMAND_HOST,
    COMMAND_JOIN,
    COMMAND_STUDY,
    COMMAND_PUZZLES,
    COMMAND_PRINT
} CommandKind;
typedef enum Operand { TAKES_NOTHING, TAKES_GAME, TAKES_FILES, TAKES_CODE } Operand;

typedef struct Command {
    const char *name;
    CommandKind kind;
    Operand operand;
    int (*print)(const Options *options, ngm_record *record); /* returns the exit status */
    const char *help;
    /* In place of `print`, for a command that can take every game. It runs on any thread. `message`
     * receives the reason for a failure, or a notice. */
    bool (*write)(const Options *options, ngm_record *record, FILE *out,
                  char message[NGM_MESSAGE_SIZE]);
} Command;

struct Options {
    const Command *commands; /* those to know, up to one with no name; may be NULL */
    const Command *named;    /* the one that was given, or NULL */
    CommandKind command;
    const char *operand;         /* FILE, "-" or the join code; NULL if there is none */
    const char *const *operands; /* it and any further files, until the next options_parse */
    int operand_count;
    const char *moves, *list, *explore, *player;
    Setup setup; /* the size is 3 under tictactoe */
    Preferences preferences;
    Appearance appearance;
    char name[NAME_SIZE];
    char encoding[NAME_SIZE]; /* or empty */
    int time_ms, threads, hash_mb, idle_seconds;
    int game; /* from 1 */
    bool every_game, merge, solution;
    int at;
    int side; /* an ngm_stone: the colour of `player` */
    int64_t seed;
    bool level_is_chosen; /* here, in the config file or in the menu */
    bool seeded;          /* here or in the config file */
    int lines;
    bool all, defences, fours, deep;
    int to; /* an ngm_format, or FORMAT_LIB */
    int quarter_turns;
    bool fresh, plain, kiosk, weights, mirror, help, version;
    bool given[OPTION_COUNT]; /* on the command line */
    char error[OPTION_TEXT_SIZE];
};

Options options_default(void);
/* Reads the command line on top of what `options` holds, and keeps pointers into `argv`. On wrong
 * usage returns false with one line of safe text in `error`. */
bool options_parse(Options *options, int argc, char *const argv[]);
/* Sets a default by its long name, as a config file does; a flag takes yes or no. */
bool options_set(Options *options, const char *word, const char *value);
/* Puts the reason in `error`, as safe text, and returns false. */
bool options_fail(Options *options, const char *format, ...) PRINTF_LIKE(2, 3);

bool options_given(const Options *options, Option option);
bool options_given_any(const Options *options, OptionScope scope);
/* Whether the command line asks for a game of its own, so that none is resumed. */
bool options_describe_game(const Options *options);

/* By the long name without its dashes; NULL if there is none. */
const OptionRow *option_named(const char *word);
const char *option_name(Option option);
/* The rows of a menu, in the order of the table; NULL past the last. */
const OptionRow *option_in_menu(OptionMenu menu, int index);
bool option_set(Options *options, const OptionRow *row, const char *value);
/* Only for the rows of a menu. */
const char *option_value(const Options *options, const OptionRow *row, char text[PHRASE_SIZE]);
/* The same for people, and what a menu says beneath it. */
const char *option_shown(const Options *options, const OptionRow *row, char text[PHRASE_SIZE]);
const char *option_note(const Options *options, const OptionRow *row);
/* Whether a menu has its value typed. If not, option_step gives the next (1) or previous (-1). */
bool option_is_typed(const OptionRow *row);
void option_step(Options *options, const OptionRow *row, int direction);
/* NULL past the last, and for a row that has none. */
const char *option_word(const OptionRow *row, int index);
/* "a, b or c", for a row that has words. */
const char *option_words(const OptionRow *row, char text[OPTION_TEXT_SIZE]);
/* Its help, and then the words that it takes. */
const char *option_help(const OptionRow *row, char text[OPTION_TEXT_SIZE]);

/* Answers --help, --version or --list, and returns the exit status. */
int usage_print(const Options *options);

#endif
