/* Runs the app on the whole terminal, for the game and the club alike. */
#include "app/session/app.h"

#include "tui/term/complaint.h"
#include "tui/term/terminal.h"

#include <stdlib.h>

static void call_back(Attention *attention, Terminal *terminal)
{
    char title[MESSAGE_SIZE];
    if (attention_title(attention, title))
        terminal_set_title(terminal, title);
    if (attention->rings)
        terminal_ring(terminal);
    attention->rings = false;
}

static void paint(App *app, Terminal *terminal)
{
    Model *model = &app->model;
    terminal_configure(terminal, &model->appearance);
    if (model->redraw)
        terminal_redraw(terminal);
    model->redraw = false;
    Canvas *canvas = terminal_canvas(terminal);
    model->width = canvas->width;
    model->height = canvas->height;
    model_view(model, terminal_theme(terminal), canvas);
    call_back(&app->attention, terminal);
    terminal_paint(terminal);
    if (model->link.stalled != terminal_is_stalled(terminal)) {
        model->link.stalled = !model->link.stalled;
        loop_wake(NULL); /* for the link to pass it on */
    }
}

static void take_events(App *app, Terminal *terminal)
{
    for (Event event; !app->model.quit && terminal_event(terminal, &event);) {
        app_event(app, &event);
        if (event.type == EVENT_SUSPEND && !app->model.kiosk) {
            terminal_suspend(terminal);
            app_resume(app);
        }
    }
}

int full_screen_play(App *app)
{
    const char *error = NULL;
    Terminal *terminal = terminal_open(&app->model.appearance, &error);
    if (!terminal) {
        complain("%s", error);
        return EXIT_UNUSABLE;
    }
    app->model.theme = terminal_theme(terminal);
    if (terminal_notice(terminal))
        model_add_warning(&app->model, terminal_notice(terminal));
    app_settle(app);
    while (!app->model.quit) {
        paint(app, terminal);
        int count = app_watch(app);
        terminal_wait(terminal, app_deadline(app), app->watched, count);
        app_ready(app);
        take_events(app, terminal);
    }
    app->model.theme = NULL;
    terminal_close(terminal);
    return EXIT_SUCCESS;
}
