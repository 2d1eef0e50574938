#include "tui/screens/files.h"

#include "tui/screens/screens.h"

#include <limits.h>

bool files_may_be_used(Model *model)
{
    if (!files_offered(model))
        model_warn(model, "%s", tr("There are no files here"));
    return files_offered(model);
}

/* ---- Opening ---- */

void files_open_path(Model *model, const char *path)
{
    if (!files_may_be_used(model))
        return;
    if (match_count_seats(&model->match, SEAT_REMOTE) > 0)
        model_warn(model, "%s", tr("No file can be opened during a game between two terminals"));
    else if (path)
        model->files.open(model, path, false);
    else
        model->files.list(model, false);
}

void files_open(Model *model)
{
    files_open_path(model, NULL);
}

void files_open_study(Model *model)
{
    if (files_may_be_used(model))
        model->files.list(model, true);
}

/* ---- Saving ---- */

typedef struct SaveScreen {
    Prompt prompt;
    KeptStudy *study;
    char suggestion[PATH_MAX]; /* what an empty field stands for */
    char question[MESSAGE_SIZE];
    bool prompts; /* otherwise the path came with the order, and there is no second try */
} SaveScreen;

static void give_up(Model *model)
{
    if (!((const SaveScreen *)model_top(model)->state)->prompts)
        model_pop(model);
}

/* After a yes it looks at the file again, and asks anew if that has changed meanwhile. */
static void try_saving(Model *model)
{
    SaveScreen *screen = model_top(model)->state;
    const char *typed = screen->prompt.field.text;
    const char *path = typed[strspn(typed, " ")] ? typed : screen->suggestion;
    if (model->files.save(model, screen->study, path, screen->question))
        model_pop(model);
    else if (screen->question[0])
        question_open(model, try_saving, give_up, "%s", screen->question);
    else
        give_up(model);
}

static void accept(Model *model)
{
    ((SaveScreen *)model_top(model)->state)->question[0] = '\0';
    try_saving(model);
}

static const Binding bindings[] = {
    {{KEY_ENTER}, MESSAGE("save (.sgf .psq .txt .svg .lib)"), .run = accept},
    {{KEY_TAB}, MESSAGE("complete"), .run = prompt_complete},
};

void files_save(Model *model, KeptStudy *study, const char *path)
{
    static const ScreenType type = {PROMPT_SCREEN(bindings)};
    if (!files_may_be_used(model))
        return;
    SaveScreen *screen =
        prompt_push(model, &type, sizeof *screen, (Prompt){.label = tr("Save as: ")});
    if (!screen)
        return;
    screen->study = study;
    screen->prompt.hint = screen->suggestion;
    screen->prompts = !path;
    if (path && *path)
        text_copy(screen->suggestion, PATH_MAX, path);
    else
        model->files.suggest_path(model, study, screen->suggestion, PATH_MAX);
    if (path)
        accept(model);
}

void files_save_as(Model *model)
{
    files_save(model, NULL, NULL);
}

/* ---- Leaving ---- */

static void leave_study(Model *model)
{
    model->files.loss_is_agreed = true;
    model_pop(model);
}

static void leave_program(Model *model)
{
    model->files.loss_is_agreed = model->quit = true;
}

/* Whether it has had to ask before leaving. */
static bool asks_first(Model *model, Answer *leave)
{
    bool may_lose = files_offered(model) && !model->files.loss_is_agreed;
    const char *cause = may_lose ? model->files.study_trouble(model) : NULL;
    if (cause)
        question_open(model, leave, NULL,
                      tr("Your study could not be kept (%s). Leave, and risk losing it?"), cause);
    return cause != NULL;
}

void files_leave_study(Model *model)
{
    if (!asks_first(model, leave_study))
        model_pop(model);
}

/* A second press is a yes. */
void files_quit(Model *model)
{
    bool insists = question_text(model) && model->key == model->last_key;
    if (insists || !asks_first(model, leave_program))
        model->quit = true;
}
