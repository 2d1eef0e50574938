#include "options/options.h"

#include "base/array.h"
#include "base/numbers.h"
#include "game/opening_text.h"
#include "tui/term/text.h"
#include "tui/term/theme.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

bool options_fail(Options *options, const char *format, ...)
{
    char text[OPTION_TEXT_SIZE] = "";
    TEXT_APPEND_ARGUMENTS(text, sizeof text, format);
    text_copy_clean(options->error, sizeof options->error, text);
    return false;
}

/* ---- Lists of words ---- */

static const char *rule_word(int index)
{
    return ngm_rule_name((ngm_rule)index);
}

static const char *opening_word(int index)
{
    return opening_name((Opening)index);
}

static const char *level_word(int index)
{
    static char name[LEVEL_NAME_SIZE];
    return level_name(NGM_LEVEL_RANDOM + index, name);
}

const Format formats[] = {
    [NGM_FORMAT_SGF] = {"sgf", ".sgf"},     [NGM_FORMAT_PSQ] = {"psq", ".psq"},
    [NGM_FORMAT_MOVES] = {"moves", ".txt"}, [NGM_FORMAT_SVG] = {"svg", ".svg"},
    [FORMAT_LIB] = {"lib", ".lib"},         {NULL, NULL}};

static const char *format_word(int index)
{
    return formats[index].name;
}

static const char *language_word(int index)
{
    return index == LANGUAGE_AUTO ? MESSAGE("auto") : language_code(index - 1);
}

static const char *const turn_words[] = {"0", "90", "180", "270", NULL};
static const char *const seat_words[] = {[SEAT_HUMAN] = "human", [SEAT_AI] = "ai", NULL};
static const char *const side_words[] = {"black", "white", NULL};
static const char *const stones_words[] = {[STONES_AUTO] = MESSAGE("auto"),
                                           [STONES_PIXELS] = MESSAGE("pixels"),
                                           [STONES_TEXT] = MESSAGE("text"),
                                           NULL};
static const char *const clicks_words[] = {[CLICKS_AUTO] = MESSAGE("auto"),
                                           [CLICKS_ONE] = MESSAGE("one"),
                                           [CLICKS_TWO] = MESSAGE("two"),
                                           NULL};
static const char *const flag_words[] = {"no", "yes", "false", "true", "off", "on", NULL};

const char *option_word(const OptionRow *row, int index)
{
    if (row->words)
        return row->words[index];
    return row->word ? row->word(index) : NULL;
}

/* Or -1. */
static int find_word(const OptionRow *row, const char *text)
{
    for (int i = 0; option_word(row, i); i++)
        if (strcasecmp(text, option_word(row, i)) == 0)
            return i;
    return -1;
}

static int last_word(const OptionRow *row)
{
    int last = 0;
    while (option_word(row, last + 1))
        last++;
    return last;
}

const char *option_words(const OptionRow *row, char text[OPTION_TEXT_SIZE])
{
    char others[OPTION_TEXT_SIZE] = "";
    int last = last_word(row);
    if (row->values)
        return tr(row->values);
    for (int i = 0; i < last; i++)
        text_join(others, sizeof others, ", ", option_word(row, i));
    /* TRANSLATORS: The end of a list, as in "a, b or c". */
    return text_format(text, OPTION_TEXT_SIZE, tr("%s or %s"), others, option_word(row, last));
}

/* ---- Setting: each stores the text, or fails with the reason in the options' error ---- */

static bool expected(Options *options, const OptionRow *row, const char *text, const char *what)
{
    /* TRANSLATORS: As in "--ascii: 'maybe' is not yes or no". */
    return options_fail(options, tr("--%s: '%s' is not %s"), row->name, QUOTED(text), what);
}

static bool set_flag(Options *options, const OptionRow *row, bool *field, const char *text)
{
    int index = find_word(&(OptionRow){.words = flag_words}, text);
    if (index < 0)
        return expected(options, row, text, tr("yes or no"));
    *field = index % 2;
    return true;
}

static bool set_choice(Options *options, const OptionRow *row, int *field, const char *text)
{
    int index = find_word(row, text);
    if (index < 0)
        return expected(options, row, text, option_words(row, (char[OPTION_TEXT_SIZE]){0}));
    *field = row->low + index;
    return true;
}

static bool read_whole(const char *text, int64_t *value)
{
    char *end;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return end != text && !*end && !errno;
}

/* setup_reconcile allows the smallest board to tic-tac-toe alone. */
static bool set_number(Options *options, const OptionRow *row, int *field, const char *text)
{
    int64_t value;
    bool is_smallest_board = row == &option_table[OPTION_SIZE] && strcmp(text, "3") == 0;
    if (!read_whole(text, &value) || (value < row->low && !is_smallest_board) || value > row->high)
        return options_fail(options, tr("--%s: '%s' is not a number from %d to %d"), row->name,
                            QUOTED(text), row->low, row->high);
    *field = (int)value;
    return true;
}

/* An empty theme is the default. */
static bool set_name(Options *options, const OptionRow *row, char *field, const char *text)
{
    int index = 0;
    bool is_word = row->word && *text;
    if (is_word && !set_choice(options, row, &index, text))
        return false;
    text_copy_trimmed(field, NAME_SIZE, is_word ? row->word(index) : text);
    return true;
}

static bool set_charset(Options *options, const OptionRow *row, char *field, const char *text)
{
    iconv_t converter = iconv_open("UTF-8", text);
    if ((intptr_t)converter == -1)
        return expected(options, row, text, tr("a charset that iconv -l lists"));
    iconv_close(converter);
    /* Unless it was typed, it yields to a charset that the file names. */
    text_format(field, NAME_SIZE, "%s%s", options_given(options, OPTION_ENCODING) ? "" : "?", text);
    return true;
}

static bool set_its_own(Options *options, const OptionRow *row, void *field, const char *text)
{
    Setup *setup = &options->setup;
    bool is_wanted = false;
    int level = 0;
    switch (row - option_table) {
    case OPTION_HOTSEAT:
        if (!set_flag(options, row, &is_wanted, text))
            return false;
        if (is_wanted)
            setup->seats[0].kind = setup->seats[1].kind = SEAT_HUMAN;
        return true;
    case OPTION_LEVEL:
        if (!set_choice(options, row, &level, text))
            return false;
        setup_choose_level(setup, level);
        options->level_is_chosen = true;
        return true;
    case OPTION_OPENING:
        return opening_read(text, field) || expected(options, row, text, tr(row->values));
    case OPTION_CLOCK:
        return setup_read_clock(setup, text) ||
               expected(options, row, text, tr("minutes+seconds, such as 5+3"));
    case OPTION_SEED:
        options->seeded = read_whole(text, field);
        return options->seeded || expected(options, row, text, tr("a whole number"));
    case OPTION_GAME:
        options->every_game = strcasecmp(text, "all") == 0;
        return options->every_game || set_number(options, row, field, text);
    default:
        return set_charset(options, row, field, text);
    }
}

bool option_set(Options *options, const OptionRow *row, const char *value)
{
    void *field = (char *)options + row->field;
    switch (row->type) {
    case OF_FLAG:
        return set_flag(options, row, field, value);
    case OF_CHOICE:
        return set_choice(options, row, field, value);
    case OF_NUMBER:
        return set_number(options, row, field, value);
    case OF_NAME:
        return set_name(options, row, field, value);
    case OF_ARGUMENT:
        *(const char **)field = value;
        return true;
    default:
        return set_its_own(options, row, field, value);
    }
}

/* ---- The menus ---- */

const char *option_value(const Options *options, const OptionRow *row, char text[PHRASE_SIZE])
{
    const void *field = (const char *)options + row->field;
    if (row->type == OF_FLAG)
        return flag_words[*(const bool *)field];
    if (row->type == OF_NAME)
        return field;
    if (row == &option_table[OPTION_CLOCK])
        return setup_clock_text(field, text);
    int value =
        row == &option_table[OPTION_LEVEL] ? setup_chosen_level(field) : *(const int *)field;
    if (row->type == OF_NUMBER)
        return phrase(text, "%d", value);
    return phrase(text, "%s", option_word(row, value - row->low));
}

/* Under NO_COLOR the default theme has no colour, and so is one more to choose. */
static bool default_theme_is_bare(void)
{
    const char *no_colour = getenv("NO_COLOR");
    return no_colour && *no_colour;
}

const char *option_shown(const Options *options, const OptionRow *row, char text[PHRASE_SIZE])
{
    const Setup *setup = &options->setup;
    int language = options->appearance.language;
    const char *value = option_value(options, row, text);
    switch (row - option_table) {
    case OPTION_LEVEL:
        return describe_level_name(setup_chosen_level(setup), text);
    case OPTION_SIZE:
        return phrase(text, "%dx%d", setup->size, setup->size);
    case OPTION_OPENING:
        return phrase(text, "%s", describe_opening_title(setup->opening));
    case OPTION_CLOCK:
        return setup->clock_ms ? value : tr("none");
    case OPTION_FIRST_TO:
        return setup->first_to ? phrase(text, tr("first to %d"), setup->first_to)
                               : tr("open-ended");
    case OPTION_THEME:
        if (!*value && default_theme_is_bare())
            return tr("no colour");
        return phrase(text, "%s", tr(*value ? value : theme_name(0)));
    case OPTION_LANGUAGE: /* each has its own name, so that a player can find theirs in any other */
        return language != LANGUAGE_AUTO && text_is_unicode() ? language_name(language - 1)
                                                              : tr(value);
    case OPTION_NO_MOUSE:
        return options->appearance.no_mouse ? tr("off") : tr("on");
    default:
        if (row->type == OF_FLAG)
            return strcmp(value, "yes") == 0 ? tr("on") : tr("off");
        return row->type == OF_CHOICE ? tr(value) : value;
    }
}

const char *option_note(const Options *options, const OptionRow *row)
{
    switch (row - option_table) {
    case OPTION_LEVEL:
        return describe_level(setup_chosen_level(&options->setup));
    case OPTION_RULE:
    case OPTION_SIZE:
        return describe_rule(options->setup.rule);
    case OPTION_OPENING:
        return describe_opening_kind(options->setup.opening);
    case OPTION_LANGUAGE:
        return text_is_unicode()
                   ? tr("Auto follows your terminal's locale. The translations are model-made.")
                   : tr("Languages other than English need a terminal and a locale with UTF-8.");
    default:
        return tr(row->note);
    }
}

static int64_t clock_rank(const Setup *setup)
{
    return setup->clock_ms + setup->increment_ms / 1000;
}

/* To the next of the usual clocks, from whatever was typed. */
static void step_clock(Setup *setup, int direction)
{
    static const char *const usual[] = {"none", "1+0",  "1+2",   "3+2",
                                        "5+3",  "10+5", "15+10", "30+20"};
    int64_t now = clock_rank(setup);
    int first = direction > 0 ? 0 : COUNT(usual) - 1;
    for (int i = 0; i <= COUNT(usual); i++) {
        setup_read_clock(setup, usual[wrap(first + i * direction, 0, COUNT(usual) - 1)]);
        if ((clock_rank(setup) - now) * direction > 0)
            return;
    }
}

bool option_is_typed(const OptionRow *row)
{
    return row->type == OF_NAME && !row->word;
}

/* The 26 named openings are one stop, since they have a list of their own. */
void option_step(Options *options, const OptionRow *row, int direction)
{
    Setup *setup = &options->setup;
    void *field = (char *)options + row->field;
    int *number = field, high = row->high ? row->high : row->low + last_word(row);
    ptrdiff_t option = row - option_table;
    if (setup->rule == NGM_TICTACTOE && (option == OPTION_SIZE || option == OPTION_OPENING))
        return;
    if (option == OPTION_LEVEL) {
        setup_choose_level(setup, wrap(setup_chosen_level(setup) + direction, row->low, high));
    } else if (option == OPTION_OPENING) {
        *number = wrap(smaller(*number, OPENING_NAMED) + direction, OPENING_FREE, OPENING_NAMED);
    } else if (option == OPTION_CLOCK) {
        step_clock(setup, direction);
    } else if (option == OPTION_THEME) {
        int first = default_theme_is_bare() ? -1 : 0;
        int index = wrap(larger(find_word(row, field), first) + direction, first, high);
        text_copy(field, NAME_SIZE, index < 0 ? "" : row->word(index));
    } else if (row->type == OF_FLAG) {
        *(bool *)field = !*(bool *)field;
    } else if (row->type != OF_NAME) {
        do
            *number = wrap(*number + direction, row->low, high);
        while (option == OPTION_SIZE && !opening_fits_size(setup->opening, *number));
    }
}

/* ---- The table ---- */

_Static_assert((int)THEME_NAME_SIZE == (int)NAME_SIZE, "the theme is set as a name");

#define AT(member) .field = offsetof(Options, member)
/* In place of AT, these give the option a row in a menu, which needs a label. Each names the struct
 * that the member must be in, for those alone reach the game. */
#define IN_SETUP(member) .menu = MENU_NEW_GAME, AT(setup.member)
#define IN_PREFERENCES(member) .menu = MENU_SETTINGS, AT(preferences.member)
#define IN_APPEARANCE(member) .menu = MENU_SETTINGS, AT(appearance.member)

const OptionRow option_table[OPTION_COUNT] = {
    [OPTION_BLACK] = {"black", "WHO", OF_CHOICE, AT(setup.seats[0].kind),
                      MESSAGE("who plays Black (human)"), DESCRIBES_GAME | SETS_PLAYERS,
                      .words = seat_words},
    [OPTION_WHITE] = {"white", "WHO", OF_CHOICE, AT(setup.seats[1].kind),
                      MESSAGE("who plays White (ai)"), DESCRIBES_GAME | SETS_PLAYERS,
                      .words = seat_words},
    [OPTION_HOTSEAT] = {"hotseat", NULL, OF_ITS_OWN, AT(setup.seats),
                        MESSAGE("two people play at one keyboard"), DESCRIBES_GAME | SETS_PLAYERS},
    [OPTION_LEVEL] = {"level", "L", OF_ITS_OWN, AT(setup),
                      MESSAGE("the AI's strength (auto for a new player at a terminal, else 4; 10 "
                              "for the commands)"),
                      DESCRIBES_GAME | SETS_PLAYERS, .word = level_word, .low = NGM_LEVEL_RANDOM,
                      .values = MESSAGE("a level from 1 to 10, auto, random or classic"),
                      .menu = MENU_NEW_GAME, .label = MESSAGE("Level")},
    [OPTION_RULE] = {"rule", "RULE", OF_CHOICE, IN_SETUP(rule),
                     MESSAGE("how a game is won (freestyle)"), DESCRIBES_GAME, .word = rule_word,
                     .label = MESSAGE("Rule")},
    [OPTION_SIZE] = {"size", "N", OF_NUMBER, IN_SETUP(size),
                     MESSAGE("board size, from 5 to 22 (15)"), DESCRIBES_GAME, .low = NGM_MIN_SIZE,
                     .high = NGM_MAX_SIZE, .label = MESSAGE("Size")},
    [OPTION_OPENING] =
        {"opening", "KIND", OF_ITS_OWN, IN_SETUP(opening), MESSAGE("how the game starts (free)"),
         DESCRIBES_GAME | SETS_PLAYERS, .word = opening_word,
         .values = MESSAGE(
             "free, swap2, balanced, soosorv, taraguchi, yamaguchi, rif, D1 to D13 or I1 to I13"),
         .label = MESSAGE("Opening")},
    [OPTION_CLOCK] = {"clock", "MIN+SEC", OF_ITS_OWN, AT(setup),
                      MESSAGE("minutes each, plus seconds for every move, such as 5+3; 5+3,1+0 "
                              "gives each player their own"),
                      DESCRIBES_GAME | SETS_PLAYERS, .menu = MENU_NEW_GAME,
                      .label = MESSAGE("Clock"),
                      .note =
                          MESSAGE("Minutes for each player, plus seconds for each move. You can "
                                  "type any, such as 7+5, or one for each, such as 5+3,1+0.")},
    [OPTION_FIRST_TO] = {"first-to", "N", OF_NUMBER, IN_SETUP(first_to),
                         MESSAGE("the first to win N games wins the match (0, for no end)"),
                         DESCRIBES_GAME | SETS_PLAYERS, .high = MAX_FIRST_TO,
                         .label = MESSAGE("Match"),
                         .note =
                             MESSAGE("The first player to win this many games wins the match.")},
    [OPTION_HANDICAP] =
        {"handicap", "N", OF_NUMBER, IN_SETUP(handicap),
         MESSAGE("Black starts with up to 3 extra stones (0)"), DESCRIBES_GAME,
         .high = MAX_HANDICAP, .label = MESSAGE("Handicap"),
         .note =
             MESSAGE("Black starts with this many extra stones, and stays Black in a rematch.")},
    [OPTION_MOVES] = {"moves", "LIST", OF_ARGUMENT, AT(moves),
                      MESSAGE("start from this position, such as h8i9j10"),
                      DESCRIBES_GAME | TYPED_ONLY},
    [OPTION_NEW] = {"new", NULL, OF_FLAG, AT(fresh), MESSAGE("do not resume the unfinished game")},
    [OPTION_BLACK_NAME] = {"black-name", "NAME", OF_NAME, AT(setup.seats[0].name),
                           MESSAGE("the name of the player who starts as Black"), SETS_PLAYERS},
    [OPTION_WHITE_NAME] = {"white-name", "NAME", OF_NAME, AT(setup.seats[1].name),
                           MESSAGE("the name of the player who starts as White"), SETS_PLAYERS},
    [OPTION_TIME] = {"time", "MS", OF_NUMBER, AT(time_ms),
                     MESSAGE("milliseconds for a level 10 move or an analysis (1000)"), .low = 1,
                     .high = DAY_MS},
    [OPTION_THREADS] =
        {"threads", "N", OF_NUMBER, AT(threads),
         MESSAGE(
             "threads for level 10 and analysis, up to 64 (2, or 1 on a machine with one core)"),
         .low = 1, .high = 64},
    [OPTION_HASH] = {"hash", "MB", OF_NUMBER, AT(hash_mb),
                     MESSAGE("megabytes of hash table for level 10 and analysis (32)"), .low = 1,
                     .high = 65536},
    [OPTION_SEED] = {"seed", "N", OF_ITS_OWN, AT(seed),
                     MESSAGE("make every choice below level 10 repeatable")},
    [OPTION_THEME] = {"theme", "NAME", OF_NAME, IN_APPEARANCE(theme),
                      MESSAGE("the colours and symbols of the board"), .word = theme_name,
                      .label = MESSAGE("Theme"),
                      .note = MESSAGE(
                          "The colours. Choose narrow if your terminal draws the lines too wide.")},
    [OPTION_STONES] = {"stones", "HOW", OF_CHOICE, IN_APPEARANCE(stones),
                       MESSAGE("how the board is drawn (auto)"), .words = stones_words,
                       .label = MESSAGE("Stones"),
                       .note = MESSAGE(
                           "Auto draws pixels in terminals that are known to show them rightly.")},
    [OPTION_ASCII] = {"ascii", NULL, OF_FLAG, IN_APPEARANCE(ascii),
                      MESSAGE("draw Black as X and White as O, in ASCII alone"),
                      .label = MESSAGE("ASCII"),
                      .note = MESSAGE("Draws Black as X and White as O, which works in any font.")},
    [OPTION_NO_MOUSE] = {"no-mouse", NULL, OF_FLAG, IN_APPEARANCE(no_mouse),
                         MESSAGE("ignore clicks, so that the mouse can select text"),
                         .label = MESSAGE("Mouse"),
                         .note = MESSAGE("A click places a stone. Turn it off to select text.")},
    [OPTION_CLICKS] = {"clicks", "HOW-MANY", OF_CHOICE, IN_PREFERENCES(clicks),
                       MESSAGE(
                           "the clicks that place a stone (auto, which is two under 60 columns)"),
                       .words = clicks_words, .label = MESSAGE("Clicks"),
                       .note = MESSAGE("With two, the first click aims and the second places. Auto "
                                       "does so in a narrow window.")},
    [OPTION_BELL] =
        {"bell", NULL, OF_FLAG, IN_PREFERENCES(bell),
         MESSAGE("ring when a friend or a slow AI has moved (yes; --bell=no turns it off)"),
         .label = MESSAGE("Bell"),
         .note = MESSAGE(
             "Rings when a friend moves or asks, and when the AI moves after a long wait.")},
    [OPTION_NUMBERS] = {"numbers", NULL, OF_FLAG, IN_PREFERENCES(numbers),
                        MESSAGE("number the stones"), .label = MESSAGE("Numbers"),
                        .note = MESSAGE("Shows each stone's move number. The # key does so too.")},
    [OPTION_THREATS] = {"threats", NULL, OF_FLAG, IN_PREFERENCES(threats),
                        MESSAGE("show fours and open threes"), .label = MESSAGE("Threats"),
                        .note = MESSAGE(
                            "Marks both sides' fours and open threes. The T key does so too.")},
    [OPTION_WARNINGS] =
        {"warnings", NULL, OF_FLAG, IN_PREFERENCES(warnings),
         MESSAGE("ask before a move that ignores a four or an open three"),
         .label = MESSAGE("Warnings"),
         .note = MESSAGE(
             "Asks before a move that ignores a four or an open three. That counts as help.")},
    [OPTION_OUTLOOK] =
        {"outlook", NULL, OF_FLAG, IN_PREFERENCES(outlook),
         MESSAGE("show which side the AI thinks is ahead while you play"),
         .label = MESSAGE("Outlook"),
         .note = MESSAGE("Shows which side the AI thinks is ahead. That can reveal a win to you.")},
    [OPTION_LANGUAGE] = {"language", "NAME", OF_CHOICE, IN_APPEARANCE(language),
                         MESSAGE("the language of the screen (auto)"), .word = language_word,
                         .label = MESSAGE("Language")},
    [OPTION_NAME] =
        {"name", "NAME", OF_NAME, AT(name), MESSAGE("your name"), SETS_PLAYERS,
         .menu = MENU_SETTINGS, .label = MESSAGE("Name"),
         .note =
             MESSAGE("Your name, as the panel, your saved games and your friends will show it.")},
    [OPTION_PLAIN] = {"plain", NULL, OF_FLAG, AT(plain),
                      MESSAGE("play in lines of text, for a screen reader or a pipe")},
    [OPTION_KIOSK] = {"kiosk", NULL, OF_FLAG, AT(kiosk),
                      MESSAGE("for a public account: read and write no user file"), TYPED_ONLY},
    [OPTION_IDLE] = {"idle", "SECONDS", OF_NUMBER, AT(idle_seconds),
                     MESSAGE("with --kiosk: drop a player who is idle this long (600)"), TYPED_ONLY,
                     .low = 1, .high = DAY_MS / 1000},
    [OPTION_GAME] =
        {"game", "N", OF_ITS_OWN, AT(game),
         MESSAGE("pick a game from a file that holds several; convert and review also take all"),
         TYPED_ONLY, .low = 1, .high = INT32_MAX},
    [OPTION_AT] = {"at", "N", OF_NUMBER, AT(at), MESSAGE("take the position after move N"),
                   TYPED_ONLY, "show, best, solve, review, convert, list, explore, study, puzzles",
                   .high = NGM_MAX_MOVES},
    [OPTION_ENCODING] = {"encoding", "NAME", OF_ITS_OWN, AT(encoding),
                         MESSAGE("the charset of files that are not UTF-8, such as GBK or CP1251")},
    [OPTION_WEIGHTS] = {"weights", NULL, OF_FLAG, AT(weights),
                        MESSAGE("with show: the classic weight of every point"), TYPED_ONLY,
                        "show"},
    [OPTION_LINES] = {"lines", "N", OF_NUMBER, AT(lines),
                      MESSAGE("with best: give the N best moves, up to 8 (1)"), TYPED_ONLY, "best",
                      .low = 1, .high = NGM_MAX_LINES},
    [OPTION_ALL] = {"all", NULL, OF_FLAG, AT(all),
                    MESSAGE("with solve: list every winning first move"), TYPED_ONLY, "solve"},
    [OPTION_DEFENCES] = {"defences", NULL, OF_FLAG, AT(defences),
                         MESSAGE("with solve: list every move that stops the opponent's win"),
                         TYPED_ONLY, "solve"},
    [OPTION_FOURS] = {"fours", NULL, OF_FLAG, AT(fours),
                      MESSAGE("with solve: look for wins by fours alone"), TYPED_ONLY, "solve"},
    [OPTION_DEEP] =
        {"deep", NULL, OF_FLAG, AT(deep),
         MESSAGE("with solve: prove any forced win, for up to a minute unless --time is given"),
         TYPED_ONLY, "solve"},
    [OPTION_TO] = {"to", "FORMAT", OF_CHOICE, AT(to),
                   MESSAGE("with convert, or as sgf with review, the format to write"), TYPED_ONLY,
                   "convert, review", .word = format_word},
    [OPTION_TURN] = {"turn", "DEGREES", OF_CHOICE, AT(quarter_turns),
                     MESSAGE("with convert, turn the board clockwise"), TYPED_ONLY, "convert",
                     .words = turn_words},
    [OPTION_MIRROR] = {"mirror", NULL, OF_FLAG, AT(mirror),
                       MESSAGE("with convert: swap left and right, after any turn"), TYPED_ONLY,
                       "convert"},
    [OPTION_SOLUTION] =
        {"solution", NULL, OF_FLAG, AT(solution),
         MESSAGE("with convert: set the position up, and number the moves that follow it"),
         TYPED_ONLY, "convert"},
    [OPTION_MERGE] = {"merge", NULL, OF_FLAG, AT(merge),
                      MESSAGE(
                          "with convert: join all games of the files and folders into one tree"),
                      TYPED_ONLY, "convert"},
    [OPTION_EXPLORE] = {"explore", "FILE", OF_ARGUMENT, AT(explore),
                        MESSAGE("with study: open the explorer on this file or folder"), TYPED_ONLY,
                        "study"},
    [OPTION_PLAYER] = {"player", "NAME", OF_ARGUMENT, AT(player),
                       MESSAGE(
                           "with list, explore, --merge and --explore: only this player's games"),
                       TYPED_ONLY, "list, explore, convert, review, study"},
    [OPTION_AS] = {"as", "COLOUR", OF_CHOICE, AT(side),
                   MESSAGE("with --player, only those played as"), TYPED_ONLY, .words = side_words,
                   .low = NGM_BLACK},
    [OPTION_LIST] = {"list", "WHAT", OF_ARGUMENT, AT(list),
                     MESSAGE("print the commands, the options, or one option's values"),
                     TYPED_ONLY},
    [OPTION_HELP] = {"help", NULL, OF_FLAG, AT(help), MESSAGE("show this help"), TYPED_ONLY},
    [OPTION_VERSION] = {"version", NULL, OF_FLAG, AT(version), MESSAGE("show the version"),
                        TYPED_ONLY},
};

Options options_default(void)
{
    return (Options){.setup = setup_default(),
                     .preferences.bell = true,
                     .time_ms = 1000,
                     .threads = sysconf(_SC_NPROCESSORS_ONLN) > 1 ? 2 : 1,
                     .hash_mb = 32,
                     .idle_seconds = 600,
                     .game = 1,
                     .lines = 1};
}

const OptionRow *option_named(const char *word)
{
    for (int i = 0; i < OPTION_COUNT; i++)
        if (strcmp(option_table[i].name, word) == 0)
            return &option_table[i];
    return NULL;
}

const char *option_name(Option option)
{
    return option_table[option].name;
}

const OptionRow *option_in_menu(OptionMenu menu, int index)
{
    for (const OptionRow *row = option_table; row < option_table + OPTION_COUNT; row++)
        if (row->menu == menu && index-- == 0)
            return row;
    return NULL;
}

const char *option_help(const OptionRow *row, char text[OPTION_TEXT_SIZE])
{
    text_copy(text, OPTION_TEXT_SIZE, tr(row->help));
    return text_join(text, OPTION_TEXT_SIZE, ": ",
                     option_word(row, 0) ? option_words(row, (char[OPTION_TEXT_SIZE]){0}) : "");
}

bool options_given(const Options *options, Option option)
{
    return options->given[option];
}

bool options_given_any(const Options *options, OptionScope scope)
{
    for (int i = 0; i < OPTION_COUNT; i++)
        if (options->given[i] && (option_table[i].scope & scope))
            return true;
    return false;
}

bool options_describe_game(const Options *options)
{
    return options_given_any(options, DESCRIBES_GAME) || options->fresh || options->operand;
}

bool options_set(Options *options, const char *word, const char *value)
{
    const OptionRow *row = option_named(word);
    if (!row)
        return options_fail(options, tr("unknown option '%s'"), QUOTED(word));
    if (row->scope & TYPED_ONLY)
        return options_fail(options, tr("--%s belongs on the command line"), word);
    return option_set(options, row, value);
}
