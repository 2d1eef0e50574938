#include "app/commands/commands.h"

#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

const Command command_table[] = {
    {"show", COMMAND_PRINT, TAKES_GAME, command_show, .help = MESSAGE("print the position")},
    {"best", COMMAND_PRINT, TAKES_GAME, command_best, .help = MESSAGE("print the best move")},
    {"solve", COMMAND_PRINT, TAKES_GAME, command_solve, .help = MESSAGE("prove a win by threats")},
    {"review", COMMAND_PRINT, TAKES_GAME, NULL, .help = MESSAGE("list a game's mistakes"),
     write_review},
    {"convert", COMMAND_PRINT, TAKES_GAME, NULL,
     .help = MESSAGE("print the game in the format that --to names"), write_conversion},
    {"list", COMMAND_PRINT, TAKES_FILES, command_list,
     .help = MESSAGE("print a line for each game of files and folders")},
    {"explore", COMMAND_PRINT, TAKES_FILES, command_explore,
     .help = MESSAGE("count what their games play after --moves")},
    {"stats", COMMAND_PRINT, TAKES_NOTHING, command_stats,
     .help = MESSAGE("print your results against the AI")},
    {"bench", COMMAND_PRINT, TAKES_NOTHING, command_bench, .help = MESSAGE("measure the search")},
    {"study", COMMAND_STUDY, TAKES_GAME, NULL, .help = MESSAGE("open the study board")},
    {"puzzles", COMMAND_PUZZLES, TAKES_GAME, NULL,
     .help = MESSAGE("solve the puzzles, or the problems of a FILE")},
    {"host", COMMAND_HOST, TAKES_GAME, NULL,
     .help = MESSAGE("start a game for a friend at another terminal")},
    {"join", COMMAND_JOIN, TAKES_CODE, NULL, .help = MESSAGE("join the game with that CODE")},
    {0},
};

/* On screen the match deals a named opening's stones; for a command they are the position. */
static ngm_record *load_start(const Options *options, char message[LOAD_MESSAGE_SIZE])
{
    char moves[OPENING_MOVES_SIZE];
    Options start = *options;
    if (options->named->operand == TAKES_FILES)
        start.operand = NULL;
    if (options_given(options, OPTION_OPENING) && options->setup.opening >= OPENING_NAMED)
        start.moves = opening_moves(options->setup.opening, options->setup.size, moves);
    return load_position(&start, message);
}

static int write_out(const Options *options, ngm_record *record)
{
    char message[NGM_MESSAGE_SIZE] = "";
    bool is_written = options->named->write(options, record, stdout, message);
    complain("%s", message);
    return is_written ? EXIT_SUCCESS : EXIT_UNUSABLE;
}

/* A failure is one line, so what the reader had to assume is told only after a success. */
static int run_on_position(const Options *options)
{
    char message[LOAD_MESSAGE_SIZE];
    ngm_record *record = load_start(options, message);
    if (!record || !take_position(options, record, message)) {
        ngm_record_free(record);
        return command_fail(message);
    }
    int status =
        options->named->write ? write_out(options, record) : options->named->print(options, record);
    ngm_record_free(record);
    if (status == EXIT_SUCCESS && fflush(stdout) == 0)
        complain("%s", message);
    return status;
}

static int run(const Options *options)
{
    const Command *command = options->named;
    if (options->merge)
        return command_merge(options);
    if (options->every_game && command->write)
        return run_on_every_game(options);
    return command->operand == TAKES_NOTHING ? command->print(options, NULL)
                                             : run_on_position(options);
}

int run_command(const Options *options)
{
    setlocale(LC_CTYPE, "");
    int status = run(options);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    complain("cannot write the output: %s", strerror(errno));
    return EXIT_UNUSABLE;
}
