#include "app/commands/commands.h"
#include "app/plain/plain.h"
#include "app/session/app.h"
#include "app/store/remembered_options.h"
#include "options/options.h"
#include "tui/term/complaint.h"
#include "tui/term/text.h"

#include <string.h>
#include <unistd.h>

static int play(const Options *options, const char *notice)
{
    static App app;
    if (!app_open(&app, options))
        return EXIT_UNUSABLE;
    if (!host_or_join(&app)) {
        app_close(&app);
        return EXIT_UNUSABLE;
    }
    model_add_warning(&app.model, notice);
    int status = wants_plain_play(options) ? plain_play(&app) : full_screen_play(&app);
    app_close(&app);
    return status;
}

/* Scripts read the commands' lines and plain play from a pipe, so those are always English. */
static void choose_language(const Options *options)
{
    bool reads_game = options->operand && strcmp(options->operand, "-") == 0;
    bool is_for_people = options->command != COMMAND_PRINT && !options->list &&
                         isatty(reads_game ? STDOUT_FILENO : STDIN_FILENO);
    if (!is_for_people && !options->help)
        language_keep_english();
    else if (options->appearance.language > 1 + LANGUAGE_ENGLISH)
        text_assume_unicode();
    text_choose_language(options->appearance.language);
}

int main(int argc, char *argv[])
{
    text_choose_locale();
    if (isatty(STDERR_FILENO))
        text_choose_language(LANGUAGE_AUTO); /* for a mistake in the options */
    Options options;
    char notice[MESSAGE_SIZE];
    if (!option_layers_read(&options, command_table, argc, argv, notice) ||
        (options.kiosk && !kiosk_restrict(&options))) {
        complain("%s", options.error);
        return EXIT_USAGE;
    }
    choose_language(&options);
    if (options.help || options.version || options.list)
        return usage_print(&options);
    hide_join_code(&options, argc, argv);
    bool plays = options.command != COMMAND_PRINT;
    if (*notice && !plays)
        complain("%s", notice);
    return plays ? play(&options, notice) : run_command(&options);
}
