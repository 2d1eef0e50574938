#include "copy.h"

#include "app/browse/browse.h"
#include "app/commands/commands.h"
#include "app/session/app.h"
#include "app/store/remembered_options.h"
#include "tui/screens/settings.h"
#include "tui/screens/study/study_screen.h"
#include "tui/term/text.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { MAX_ARGUMENTS = 32 };

static void home_close(void)
{
    if (system("rm -rf \"$SCRATCH\"") != 0)
        perror("rm");
}

void home_open(void)
{
    scratch_open();
    const char *folder = getenv("SCRATCH");
    ck_assert_ptr_nonnull(folder);
    setenv("HOME", folder, 1);
    unsetenv("XDG_STATE_HOME");
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    atexit(home_close);
}

int home_count(const char *pattern)
{
    glob_t found = {0};
    int count = glob(pattern, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}

/* As the program does where it has a terminal. */
static void open_first_study(Model *model, const Options *options)
{
    char message[LOAD_MESSAGE_SIZE];
    if (options->operand)
        open_game_file(model, game_file_open(options->operand, load_request(options), message),
                       (FileUse){.studies = true, .picked = true});
    else if (options->moves || !open_study(model, kept_study_latest(model)))
        study_open_position(model, model->match.game);
}

Copy *copy_start(const char *arguments)
{
    char words[256], notice[MESSAGE_SIZE];
    char *argv[MAX_ARGUMENTS] = {"ngomoku"};
    int argc = 1;
    snprintf(words, sizeof words, "%s", arguments);
    for (char *word = strtok(words, " "); word && argc < MAX_ARGUMENTS; word = strtok(NULL, " "))
        argv[argc++] = word;
    Copy *copy = calloc(1, sizeof *copy);
    ck_assert_ptr_nonnull(copy);
    Options *options = &copy->options;
    ck_assert_msg(option_layers_read(options, command_table, argc, argv, notice), "%s",
                  options->error);
    if (options->command == COMMAND_STUDY)
        arguments = options->operand ? "" : arguments + strlen("study");
    copy->driver = driver_open(arguments);
    copy->model = &copy->driver->model;
    settings_apply(copy->model, options);
    if (!options->moves)
        ck_assert(request_new_game(copy->model, &options->setup, NULL));
    user_files_open(&copy->store, copy->model, options);
    user_files_begin(&copy->store, copy->model, options);
    if (options->command == COMMAND_STUDY)
        open_first_study(copy->model, options);
    copy_settle(copy);
    return copy;
}

void copy_quit(Copy *copy)
{
    store_close(&copy->store, copy->model);
    driver_close(copy->driver);
    free(copy);
}

Copy *copy_restart(Copy *copy, const char *arguments)
{
    copy_quit(copy);
    return copy_start(arguments);
}

void copy_settle(Copy *copy)
{
    store_settle(&copy->store, copy->model);
    writer_flush(&copy->store.writer);
    store_settle(&copy->store, copy->model);
}

void copy_key(Copy *copy, uint32_t key)
{
    driver_key(copy->driver, key);
    copy_settle(copy);
}

void copy_keys(Copy *copy, const char *keys)
{
    while (*keys)
        copy_key(copy, text_decode(&keys));
}

/* Check's own log is a file too, so nothing may be asserted under the limit. */
void copy_keys_on_a_full_disk(Copy *copy, const char *keys)
{
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){16, before.rlim_max});
    copy_keys(copy, keys);
    setrlimit(RLIMIT_FSIZE, &before);
}
