#include "app/commands/commands.h"
#include "base/clock.h"
#include "base/text.h"
#include "game/excerpt.h"

#include <stdlib.h>
#include <unistd.h>

enum { PROGRESS_MS = 250, PROGRESS_WIDTH = 40 };

bool pass_begin(Pass *pass, const Options *options, const ReadingPlan *reading)
{
    char message[LOAD_MESSAGE_SIZE];
    *pass = (Pass){database_open(options->operands, options->operand_count, reading, message),
                   .progress_due_ms = steady_ms() + PROGRESS_MS};
    if (!pass->database)
        complain("%s", message);
    return pass->database != NULL;
}

static void wipe_progress(Pass *pass)
{
    if (pass->shows_progress)
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    pass->shows_progress = false;
}

Batch *pass_next(Pass *pass)
{
    Batch *batch = ferror(stdout) ? NULL : database_next(pass->database, true);
    if (!batch || batch->remarks_length > 0 || (batch->text_length > 0 && isatty(STDOUT_FILENO))) {
        wipe_progress(pass);
    } else if (steady_ms() >= pass->progress_due_ms && isatty(STDERR_FILENO)) {
        fprintf(stderr, "\rngomoku: game %d, %d%%", batch->first + batch->count, batch->percent);
        pass->progress_due_ms = steady_ms() + PROGRESS_MS;
        pass->shows_progress = true;
    }
    return batch;
}

int pass_end(Pass *pass)
{
    char notice[MESSAGE_SIZE];
    const Census *census = database_census(pass->database);
    bool is_all_unreadable = census->unreadable > 0 &&
                             census->chosen + census->of_other_size + census->of_other_rule == 0;
    bool failed = census->lacks_a_file || census->out_of_memory;
    wipe_progress(pass);
    fflush(stdout);
    if (is_all_unreadable && census->unreadable == 1 && census->lacks_a_file)
        complain("%s", census->fault);
    else
        complain("%s", census_describe(census, notice));
    database_close(pass->database);
    return failed ? EXIT_UNUSABLE : EXIT_SUCCESS;
}

/* ---- One command on every game ---- */

bool take_position(const Options *options, ngm_record *record, char message[LOAD_MESSAGE_SIZE])
{
    int moves = ngm_game_move_count(ngm_record_game(record));
    if (!options_given(options, OPTION_AT))
        return true;
    if (options->at > moves) {
        text_format(message, LOAD_MESSAGE_SIZE, "--at %d: the game ends at move %d", options->at,
                    moves);
        return false;
    }
    ngm_status status = options->solution ? NGM_OK : record_end_after(record, options->at);
    if (status != NGM_OK)
        text_copy(message, LOAD_MESSAGE_SIZE, ngm_status_text(status));
    return status == NGM_OK;
}

/* A game that fails counts as unreadable, and the others go on. */
static void write_game(const void *context, Batch *batch, int place, ngm_record *record)
{
    const Options *options = context;
    char message[LOAD_MESSAGE_SIZE] = "";
    int number = batch->first + place + 1;
    bool is_at_hand = take_position(options, record, message);
    if (is_at_hand && !options_given(options, OPTION_TO))
        fprintf(batch->out, "game: %d\n", number);
    if (is_at_hand && options->named->write(options, record, batch->out, message)) {
        if (*message)
            text_copy(batch->notice, sizeof batch->notice, message);
        return;
    }
    fprintf(batch->errors, "game %d: %s\n", number, message);
    batch->census.unreadable++;
}

int run_on_every_game(const Options *options)
{
    ReadingPlan reading = reading_plan_of(options);
    reading.request = load_request(options);
    reading.rule = reading.size = NGM_AS_RECORDED;
    reading.batch_size = strcmp(options->named->name, "review") == 0 ? 1 : LARGEST_BATCH;
    reading.visit = write_game;
    reading.context = options;
    Pass pass;
    if (!pass_begin(&pass, options, &reading))
        return EXIT_UNUSABLE;
    char notice[LOAD_MESSAGE_SIZE] = "", *rest = NULL;
    for (Batch *batch; (batch = pass_next(&pass));) {
        command_print(stdout, batch->text);
        fflush(stdout);
        for (char *line = strtok_r(batch->remarks, "\n", &rest); line;
             line = strtok_r(NULL, "\n", &rest))
            complain("%s", line);
        if (!*notice)
            text_copy(notice, sizeof notice, batch->notice);
    }
    Census *census = database_census(pass.database);
    bool failed = census->unreadable > 0;
    *census = (Census){.out_of_memory = census->out_of_memory}; /* the rest has been told */
    complain("%s", notice);
    return pass_end(&pass) == EXIT_SUCCESS && !failed ? EXIT_SUCCESS : EXIT_UNUSABLE;
}
