/* The club's own commands in plain mode. */
#include "app/plain/plain.h"
#include "club/visit/page.h"

#include <strings.h>

static void open_row(Model *model, const char *number)
{
    if (page_choose_number(model, number))
        page_open_choice(model);
}

static void remove_row(Model *model, const char *number)
{
    if (page_choose_number(model, number))
        page_drop_choice(model);
}

/* Their keys are the lobby's. */
static const LineCommand page_commands[] = {
    {"open", .help = MESSAGE("accept, resume or watch; the number alone will do"), "N", open_row},
    {"offer",
     .help = MESSAGE("offer a game, as in: offer renju 15x15 soosorv 3d unrated second to Ann"),
     "[WORDS]", offer_from_words},
    {"remove", .help = MESSAGE("withdraw or decline an offer, or remove a key"), "N", remove_row},
    {"ai", .help = MESSAGE("play the AI"), "[LEVEL]", lobby_play_ai},
    {"ladder", 'l', .help = MESSAGE("show the ladder")},
    {"history", 'h', .help = MESSAGE("show your ratings and games")},
    {"player", .help = MESSAGE("show a player's ratings and games"), "NAME",
     player_page_open_named},
    {"account", 'K', .help = MESSAGE("add or remove a key, or remove the account")},
    {"puzzles", 'p', .help = MESSAGE("solve puzzles")},
    {"lobby", KEY_ESCAPE, .help = MESSAGE("go back to the lobby")},
    {"quit", 'q', .help = MESSAGE("leave")},
    {0},
};

static const LineCommand game_commands[] = {
    {"lobby", KEY_ESCAPE, .help = MESSAGE("go back to the lobby")},
    {"back", .key = KEY_ESCAPE},
    {"claim", 'C', .help = MESSAGE("win a live game that your opponent has left")},
    {"cancel", 'C', .help = MESSAGE("call off a game in which one side has not moved")},
    {"block", 'B', .help = MESSAGE("block your opponent")},
    {0},
};

bool plain_words_take(Model *model, const char *line)
{
    bool in_game = model->screen_count == 1;
    const LineCommand *commands = in_game ? game_commands : page_commands;
    const LineCommand *command = line_command_find(commands, line);
    if (!in_game && !page_on_top(model))
        return false;
    if (strcasecmp(line, "help") == 0) {
        line_commands_list(model, commands);
        return !in_game; /* the game's own commands follow */
    }
    if (!in_game && *line && !line[strspn(line, "0123456789")]) {
        open_row(model, line);
        return true;
    }
    if (!command)
        return false;
    while (command->key && model->screen_count > 2)
        model_pop(model);
    line_command_run(model, command, line);
    return true;
}
