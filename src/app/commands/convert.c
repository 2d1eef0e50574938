/* The convert command. */
#include "app/commands/commands.h"
#include "base/text.h"
#include "game/excerpt.h"
#include "game/study/tree_walk.h"

#include <stdlib.h>
#include <unistd.h>

static bool fail(ngm_status status, char message[NGM_MESSAGE_SIZE])
{
    text_copy(message, NGM_MESSAGE_SIZE, ngm_status_text(status));
    return false;
}

static bool write_as_it_is(const Options *options, ngm_record *record, FILE *out,
                           char message[NGM_MESSAGE_SIZE])
{
    char *bytes = NULL;
    size_t length = 0;
    ngm_status status = ngm_record_turn(record, options->quarter_turns, options->mirror);
    if (status != NGM_OK)
        return fail(status, message);
    if (options->to != FORMAT_LIB) {
        if (ngm_record_write(record, (ngm_format)options->to, &bytes, message) == NGM_OK)
            command_print(out, bytes);
    } else if (isatty(fileno(out))) {
        text_copy(message, NGM_MESSAGE_SIZE, "a library is not text; add > FILE.lib");
    } else if (ngm_record_write_library(record, *options->encoding ? options->encoding : NULL,
                                        &bytes, &length, message) == NGM_OK) {
        fwrite(bytes, 1, length, out);
    }
    bool is_written = bytes != NULL;
    free(bytes);
    return is_written;
}

/* Adds the solver's win to the end of the game. */
static bool add_solution(const Options *options, ngm_record *record, char message[NGM_MESSAGE_SIZE])
{
    ngm_point line[NGM_MAX_POINTS];
    int node = ngm_record_node(record, ngm_game_move_count(ngm_record_game(record))), length = 0;
    ngm_engine *engine = NULL;
    ngm_status status = command_task(options, ngm_record_game(record), NGM_TASK_SOLVE, &engine);
    if (status == NGM_OK && ngm_engine_figure(engine, 0, NGM_GET_VERDICT) == NGM_PROVED_WIN)
        length = ngm_engine_line(engine, 0, line, NGM_MAX_POINTS);
    ngm_engine_free(engine);
    for (int i = 0; i < length && status == NGM_OK; i++)
        if ((status = ngm_node_play(record, node, line[i], &node)) == NGM_OK)
            status = ngm_node_place(record, node, NGM_NO_NODE);
    if (status != NGM_OK && status != NGM_GAME_OVER)
        return fail(status, message);
    text_copy(message, NGM_MESSAGE_SIZE,
              "no move follows this position, and no win was found; --at names an earlier one");
    return length > 0;
}

/* A problem's file sets up its position, and its moves are the solution. */
bool write_conversion(const Options *options, ngm_record *record, FILE *out,
                      char message[NGM_MESSAGE_SIZE])
{
    if (!options->solution)
        return write_as_it_is(options, record, out, message);
    int moves = ngm_game_move_count(ngm_record_game(record)), at = moves;
    if (options_given(options, OPTION_AT))
        at = options->at;
    else if (node_is_set_up(record, ngm_record_node(record, 0)))
        at = 0;
    if (at == moves && !add_solution(options, record, message))
        return false;
    ngm_record *problem = record_as_problem(record, ngm_record_node(record, at), NGM_NO_NODE);
    bool is_written =
        problem ? write_as_it_is(options, problem, out, message) : fail(NGM_NO_MEMORY, message);
    ngm_record_free(problem);
    return is_written;
}

/* ---- Merging ---- */

typedef struct Feed {
    Pass pass;
    Batch *batch;
    int place;
    int size; /* of the first game, which all must share; 0 before it */
} Feed;

static void keep_game(const void *context, Batch *batch, int place, ngm_record *record)
{
    const Options *options = context;
    if (options_given(options, OPTION_AT) && record_end_after(record, options->at) != NGM_OK)
        batch->census.out_of_memory = true;
    batch->kept[place] = record;
}

static const ngm_record *next_record(void *context)
{
    Feed *feed = context;
    Census *census = database_census(feed->pass.database);
    for (;;) {
        if (!feed->batch || feed->place == feed->batch->count) {
            feed->batch = pass_next(&feed->pass);
            feed->place = 0;
        }
        if (!feed->batch)
            return NULL;
        const ngm_record *record = feed->batch->kept[feed->place++];
        int size = record ? ngm_game_size(ngm_record_game(record)) : 0;
        feed->size = feed->size ? feed->size : size;
        if (record && size == feed->size)
            return record;
        census->of_other_size += record != NULL;
        census->other_size = record ? size : census->other_size;
    }
}

int command_merge(const Options *options)
{
    ReadingPlan reading = reading_plan_of(options);
    reading.visit = keep_game;
    reading.context = options;
    if (options->to == FORMAT_LIB && reading.size == NGM_AS_RECORDED)
        reading.size = DEFAULT_SIZE;
    Feed feed = {0};
    if (!pass_begin(&feed.pass, options, &reading))
        return EXIT_UNUSABLE;
    ngm_record *merged = NULL;
    char notice[NGM_MESSAGE_SIZE], message[NGM_MESSAGE_SIZE] = "";
    ngm_record_merge(next_record, &feed, &merged, notice);
    int status = pass_end(&feed.pass);
    if (status == EXIT_SUCCESS)
        complain("%s", feed.size ? notice : "there is no game to merge");
    if (status == EXIT_SUCCESS && !(merged && write_as_it_is(options, merged, stdout, message)))
        status = EXIT_UNUSABLE;
    complain("%s", message);
    ngm_record_free(merged);
    return status;
}
