/* What a typed line means. Most lines press keys, so that plain play has the screen's rules. */
#include "app/plain/plain.h"

#include "app/commands/commands.h"
#include "game/opening_text.h"
#include "tui/screens/files.h"
#include "tui/screens/question.h"
#include "tui/screens/settings.h"
#include "tui/term/text.h"

#include <strings.h>

enum { QUOTE_SIZE = 41 };

static void press(Model *model, uint32_t key)
{
    model_update(model, &(Event){.type = EVENT_KEY, .key = key, .is_named = true}, model->now);
}

static void paste(Model *model, const char *text)
{
    model_update(model, &(Event){.type = EVENT_PASTE, .text = text}, model->now);
}

/* Types the text at the prompt that is open. */
static void enter(Model *model, const char *text)
{
    paste(model, text);
    press(model, KEY_ENTER);
}

/* The line as a Latin keyboard would have typed it, character for character. It is never longer. */
static const char *as_latin(const char *line, char latin[LINE_SIZE])
{
    char *end = latin;
    for (const char *next = line; *line; line = next) {
        uint32_t key = key_as_latin(text_decode(&next));
        if (key_is_foreign(key))
            end = (char *)memcpy(end, line, (size_t)(next - line)) + (next - line);
        else
            *end++ = (char)key;
    }
    *end = '\0';
    return latin;
}

/* Splits off the first word, in Latin. The rest may be a name or a message, and stays as typed. */
static const char *take_word(const char *line, const char *gaps, char word[LINE_SIZE])
{
    as_latin(line, word);
    size_t length = strcspn(word, gaps);
    const char *rest = word + length + strspn(word + length, gaps);
    for (const char *at = word; at < rest; text_decode(&at))
        text_decode(&line);
    word[length] = '\0';
    return line;
}

static bool has_foreign_key(const char *line)
{
    while (*line)
        if (key_is_foreign(key_as_latin(text_decode(&line))))
            return true;
    return false;
}

static void show_board(Model *model)
{
    command_print_board(model->match.game);
}

static void set_level(Model *model, const char *level)
{
    Options options = {.setup = model->match.setup};
    if (!options_set(&options, "level", as_latin(level, (char[LINE_SIZE]){0})))
        report_line("%s", options.error);
    else if (match_count_seats(&model->match, SEAT_REMOTE) > 0)
        report_line(tr("No AI plays in this game"));
    else
        request_level(model, setup_chosen_level(&options.setup));
}

static void start_afresh(Model *model)
{
    request_make(model, (Request){.kind = REQUEST_AFRESH});
    report_score(model);
}

static void show_statistics(Model *model)
{
    if (language_in_use() == LANGUAGE_ENGLISH)
        command_print_statistics(model);
    else /* the command's lines are never translated, but the screen is */
        press(model, 'S');
}

static void show_settings(Model *model)
{
    Options options = settings_of(model);
    const OptionRow *row;
    for (int i = 0; (row = option_in_menu(MENU_SETTINGS, i)); i++) {
        const char *value = option_value(&options, row, (char[PHRASE_SIZE]){0});
        report_line("%s: %s", row->name, *value ? value : tr("not set"));
    }
}

static void change_setting(Model *model, const char *words)
{
    char name[LINE_SIZE], latin[LINE_SIZE];
    const char *value = take_word(words, " \t=", name);
    const OptionRow *row = option_named(name);
    if (!row || !option_is_typed(row))
        value = as_latin(value, latin);
    Options options = settings_of(model);
    if (!row || row->menu != MENU_SETTINGS) {
        report_line(tr("%s is not a setting; type settings"), name);
    } else if (!options_set(&options, name, *value || row->argument ? value : "yes")) {
        report_line("%s", options.error);
    } else {
        settings_change(model, &options);
        report_line("%s: %s", name, option_value(&options, row, (char[PHRASE_SIZE]){0}));
    }
}

static void say(Model *model, const char *text)
{
    press(model, 'm');
    if (model_top(model)->type->typing)
        enter(model, text);
}

static void show_chat(Model *model)
{
    const Chat *chat = &model->link.chat;
    for (unsigned number = chat->first; number < chat->count; number++)
        report_line("%s", chat_text(chat, number, (char[CHAT_TEXT_SIZE]){0}));
    if (chat->first == chat->count)
        report_line("%s", tr("Nobody has said anything yet"));
}

static void start_lesson(Model *model)
{
    press(model, '?');
    press(model, 'l');
}

static void save(Model *model, const char *path)
{
    files_save(model, NULL, path);
}

static void show_help(Model *model);

static const LineCommand game_commands[] = {
    {"board", 'b', .help = MESSAGE("draw the board"), .run = show_board},
    {"stones", .help = MESSAGE("list each side's stones"), .run = report_stones},
    {"moves", .help = MESSAGE("list the moves in order"), .run = report_moves},
    {"undo", 'u', .help = MESSAGE("take back your last move")},
    {"redo", 'U', .help = MESSAGE("play again the move that was taken back")},
    {"ai", 'a', .help = MESSAGE("let the AI play one move")},
    {"hint", 't',
     .help = MESSAGE("name the best point and say why; a second hint gives the moves that follow")},
    {"threats", 'T', .help = MESSAGE("name both sides' fours and open threes")},
    {"review", 'v', .help = MESSAGE("go through the game; there, help lists the keys")},
    {"puzzles", 'p', .help = MESSAGE("solve puzzles; back returns to the game")},
    {"lesson", .help = MESSAGE("learn the game in a few minutes"), .run = start_lesson},
    {"level", .help = MESSAGE("change the AI's level"), "N", set_level},
    {"harder", '+', .help = MESSAGE("go one level up; after a game, this starts the next")},
    {"easier", '-', .help = MESSAGE("go one level down; after a game, this starts the next")},
    {"rule", 'V', .help = MESSAGE("change the rule of a game from a file")},
    {"score", .help = MESSAGE("tell each player's score"), .run = report_score},
    {"afresh", .help = MESSAGE("start the score again from 0-0"), .run = start_afresh},
    {"stats", 'S', .help = MESSAGE("list your results against the AI"), .run = show_statistics},
    {"pause", 'P', .help = MESSAGE("stop the clocks, or start them again")},
    {"reset", 'r', .help = MESSAGE("start again; undo brings the game back")},
    {"rematch", 'R', .help = MESSAGE("play again with the colours swapped")},
    {"resign", 'X', .help = MESSAGE("give up this game")},
    {"draw", '=', .help = MESSAGE("offer a draw")},
    {"pass", '.', .help = MESSAGE("under renju, place no stone; two passes in a row draw")},
    {"invite", 'i', .help = MESSAGE("show the join code of a game between two terminals")},
    {"say", .help = MESSAGE("send a line to the other terminal"), "TEXT", say},
    {"chat", .help = MESSAGE("list the lines that have been sent"), .run = show_chat},
    {"rewind", .key = 'b'},
    {"later", .key = 'z'},
    {"end", .key = 'e'},
    {"settings", ',', .help = MESSAGE("list the settings"), .run = show_settings},
    {"set", .help = MESSAGE("change a setting"), "NAME VALUE", change_setting},
    {"position", .help = MESSAGE("play on from a move list"), "MOVES", paste},
    {"save", .help = MESSAGE("save the game"), "FILE", save, .needs_files = true},
    {"open", .help = MESSAGE("open a game"), "FILE", files_open_path, .needs_files = true},
    {"games", 'o', .help = MESSAGE("list the games that are kept"), .needs_files = true},
    {"new", 'n', .help = MESSAGE("show the menu for a new game")},
    {"help", '?', .help = MESSAGE("show this list"), .run = show_help},
    {"quit", 'q', .help = MESSAGE("leave")},
    {0},
};

static void show_help(Model *model)
{
    report_line("%s", describe_rule(model->match.setup.rule));
    report_line(tr("A point is a column letter and a row number; a1 is bottom left."));
    line_commands_list(model, game_commands);
    if (!model->kiosk)
        report_line(tr("An unfinished game is kept, and resumes next time."));
}

void line_commands_list(const Model *model, const LineCommand *commands)
{
    for (const LineCommand *command = commands; command->word; command++)
        if (command->help && !(command->needs_files && model->kiosk))
            report_line("%s%s%s: %s", command->word, command->argument ? " " : "",
                        command->argument ? command->argument : "", tr(command->help));
}

const LineCommand *line_command_find(const LineCommand *commands, const char *line)
{
    char word[LINE_SIZE];
    const char *argument = take_word(line, " \t", word);
    for (const LineCommand *command = commands; command->word; command++)
        if ((strlen(word) == 1 && (uint32_t)word[0] == command->key) ||
            strcasecmp(word, command->word) == 0)
            return *argument && !command->argument ? NULL : command;
    return NULL;
}

void line_command_run(Model *model, const LineCommand *command, const char *line)
{
    const char *argument = take_word(line, " \t", (char[LINE_SIZE]){0});
    if (command->argument && command->argument[0] != '[' && !*argument)
        report_line(tr("Type %s %s"), command->word, command->argument);
    else if (command->take)
        command->take(model, argument);
    else if (command->run)
        command->run(model);
    else
        press(model, command->key);
}

/* Other screens take points alone: digits and words are their own. */
bool line_is_move(const Model *model, const char *line)
{
    char latin[LINE_SIZE];
    ngm_choice choice;
    line = as_latin(line, latin);
    if (!choice_read(&model->match, line + (line[0] == ':'), &choice))
        return false;
    return model->screen_count == 1 || (choice.kind == NGM_CHOOSE_POINT && choice.point.x >= 0);
}

static void type_move(Model *model, const char *line)
{
    int screens = model->screen_count;
    press(model, ':');
    if (model->screen_count > screens)
        enter(model, line + (line[0] == ':'));
    else
        report_line(tr("No stone can be placed now"));
}

static void run_in_game(Model *model, const char *line)
{
    char word[LINE_SIZE];
    const LineCommand *command = line_command_find(game_commands, line);
    take_word(line, " \t", word);
    if (command)
        line_command_run(model, command, line);
    else if (has_foreign_key(word))
        report_line("%s", keys_not_latin());
    else
        report_line(tr("%s is not a point or a command; type help"),
                    text_copy(word, QUOTE_SIZE, line));
}

/* The key that a line names on any screen but the game's, or 0. */
static uint32_t named_key(const char *line)
{
    static const struct {
        const char *word;
        uint32_t key;
    } names[] = {
        {"", KEY_ENTER},    {"enter", KEY_ENTER},    {"back", KEY_ESCAPE}, {"esc", KEY_ESCAPE},
        {"space", ' '},     {"tab", KEY_TAB},        {"up", KEY_UP},       {"down", KEY_DOWN},
        {"left", KEY_LEFT}, {"right", KEY_RIGHT},    {"yes", 'y'},         {"no", 'n'},
        {"help", '?'},      {"quit", KEY_CTRL('c')}, {"pause", 'P'},       {"go on", 'P'}};
    for (int i = 0; i < COUNT(names); i++)
        if (strcasecmp(line, names[i].word) == 0)
            return names[i].key;
    return line[0] > ' ' && line[0] <= '~' && !line[1] ? (uint32_t)line[0] : 0;
}

static void run_on_screen(Model *model, const char *line)
{
    uint32_t key = named_key(as_latin(line, (char[LINE_SIZE]){0}));
    bool is_text = key == 0 || (key > ' ' && key <= '~');
    if (is_text && model_top(model)->type->typing)
        enter(model, line);
    else if (key)
        press(model, key);
    else if (has_foreign_key(line))
        report_line("%s", keys_not_latin());
    else if (!question_text(model))
        report_line(tr("Type a key of this page, or back"));
}

void line_run(Model *model, const char *line)
{
    if (line_is_move(model, line) && !model_top(model)->type->typing)
        type_move(model, as_latin(line, (char[LINE_SIZE]){0}));
    else if (model->screen_count > 1)
        run_on_screen(model, line);
    else if (*line)
        run_in_game(model, line);
}
