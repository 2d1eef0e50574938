#include "app/session/app.h"

#include "app/link/link.h"
#include "base/clock.h"
#include "tui/screens/screens.h"
#include "tui/screens/settings.h"
#include "tui/term/complaint.h"

#include <string.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* A wake-up this long overdue means that the program was stopped, or stuck writing. */
enum { ABSENCE_MS = 200 };

/* --name is for the first human who has no name of their own. */
static Setup named_setup(const Options *options)
{
    Setup setup = options->setup;
    Seat *seat = &setup.seats[setup.seats[0].kind != SEAT_HUMAN];
    if (seat->kind == SEAT_HUMAN && !seat->name[0])
        memcpy(seat->name, options->name, NAME_SIZE);
    return setup;
}

static bool give_up(App *app)
{
    complain("%s", app->model.message);
    app_close(app);
    return false;
}

/* Left alone, glibc raises this limit when a review frees its tables, and then keeps the next. */
static void give_back_large_blocks(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 64 << 10);
#endif
}

bool app_open_bare(App *app, const Options *options)
{
    Setup setup = named_setup(options);
    Model *model = &app->model;
    give_back_large_blocks();
    *app = (App){.options = options,
                 .runner = {.time_ms = options->time_ms,
                            .threads = options->threads,
                            .hash_mb = options->hash_mb}};
    if (!game_screen_open(model, &setup, loop_now())) {
        complain("%s", model->message);
        return false;
    }
    model->fixed_seed = options->seeded;
    model->seed = options->seeded ? options->seed : calendar_us() ^ (int64_t)getpid() << 32;
    model->kiosk = options->kiosk;
    settings_apply(model, options);
    return true;
}

bool app_open(App *app, const Options *options)
{
    Model *model = &app->model;
    if (!app_open_bare(app, options))
        return false;
    app_serve(app, link_service());
    if (!options->kiosk)
        app_serve(app, user_files_open(&app->store, model, options));
    if (!first_screen_load(model, options))
        return give_up(app);
    if (options->kiosk)
        app_serve(app, kiosk_service(options, model));
    else
        user_files_begin(&app->store, model, options);
    return first_screen_study(model, options) || give_up(app);
}

void app_close(App *app)
{
    engine_runner_close(&app->runner);
    while (app->service_count > 0) {
        const Service *service = &app->services[--app->service_count];
        service->close(service->state, &app->model);
    }
    model_close(&app->model);
}

void app_serve(App *app, Service service)
{
    app->services[app->service_count++] = service;
}

int app_watch(App *app)
{
    const Service *first = &app->services[0];
    return first->watch(first->state, app->watched);
}

int64_t app_deadline(const App *app)
{
    int64_t deadline = model_deadline(&app->model);
    for (int i = 0; i < app->service_count; i++)
        if (app->services[i].deadline)
            deadline = loop_sooner(deadline, app->services[i].deadline(app->services[i].state));
    return deadline;
}

/* The present time. If the program ran long after it was due, the clocks skip that absence. */
static int64_t time_after_any_absence(Model *model)
{
    int64_t now = loop_now(), due = model_deadline(model);
    if (due != NO_DEADLINE && now - due > ABSENCE_MS)
        model_resume(model, now);
    return now;
}

void app_ready(App *app)
{
    model_advance(&app->model, time_after_any_absence(&app->model));
    app->services[0].ready(app->services[0].state, &app->model, app->watched);
    app_settle(app);
}

void app_settle(App *app)
{
    engine_runner_sync(&app->runner, &app->model);
    for (int i = 0; i < app->service_count; i++)
        app->services[i].settle(app->services[i].state, &app->model);
    if (match_is_contested(&app->model.match)) /* a yes to help holds for one position */
        app->model.weights &= app->model.link.helped;
    engine_runner_sync(&app->runner, &app->model); /* the services may have changed the model */
    if (app->services[0].publish)
        app->services[0].publish(app->services[0].state, &app->model);
    attention_follow(&app->attention, &app->model);
}

void app_event(App *app, const Event *event)
{
    model_update(&app->model, event, time_after_any_absence(&app->model));
    app_settle(app);
}

void app_resume(App *app)
{
    model_resume(&app->model, loop_now());
    app_settle(app);
}
