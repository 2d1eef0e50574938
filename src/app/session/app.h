/* A game in progress: the model, wired to the engine and to whatever else serves it. It knows no
 * terminal, so the full screen and the plain lines both drive it. */
#ifndef APP_SESSION_APP_H
#define APP_SESSION_APP_H

#include "app/session/attention.h"
#include "app/session/engine_runner.h"
#include "app/store/store.h"
#include "options/options.h"
#include "tui/model/service.h"

enum { MAX_SERVICES = 4 };

typedef struct App {
    const Options *options;
    Model model;
    EngineRunner runner;
    Store store;
    Attention attention;
    Service services[MAX_SERVICES];
    int service_count;
    struct pollfd watched[LOOP_MAX_WATCHED];
    /* May be NULL. It sees each line of plain play first, and returns true if it has used it. */
    bool (*take_line)(Model *model, const char *line);
    bool is_slow_game; /* the other player may take days, so a script does not wait for them */
} App;

/* Prints the cause of a failure. The app must stay where it is until it is closed. */
bool app_open(App *app, const Options *options);
/* The same with only the model and the engine: no link, no files and no first screen. */
bool app_open_bare(App *app, const Options *options);
void app_close(App *app);
/* The first is the one that reaches other players: the link, or the club. */
void app_serve(App *app, Service service);

/* A turn of the loop: app_watch, a wait for `watched` or the deadline, app_ready, the events. */
int app_watch(App *app);
int64_t app_deadline(const App *app);
void app_ready(App *app);
void app_event(App *app, const Event *event);
/* After the program has been suspended, for which the clocks do not run. */
void app_resume(App *app);
/* Carries out what the model wants; call it after changing the model by hand. */
void app_settle(App *app);

/* ---- first_screen.c: what the command line names. A failure leaves its cause in the message ----
 */

/* For a FILE or --moves, if there is either. It comes before the stored games are looked at. */
bool first_screen_load(Model *model, const Options *options);
/* For `study` with no FILE. It comes after. */
bool first_screen_study(Model *model, const Options *options);

bool wants_plain_play(const Options *options);

/* Loads the progress, and offers the files to the screens. */
Service user_files_open(Store *store, Model *model, const Options *options);
/* Once a file or moves on the command line are loaded: resumes a game unless the options describe
 * one, and starts to keep it. */
void user_files_begin(Store *store, Model *model, const Options *options);

/* ---- full_screen.c ---- */

/* Returns the exit status once the player has left. */
int full_screen_play(App *app);

/* ---- host_or_join.c ---- */

/* Moves the code of `join CODE` out of the command line, where any user could read it. */
void hide_join_code(Options *options, int argc, char *argv[]);
/* Hosts or joins, if the command says so, once the first match is in place. It prints the cause of
 * a failure. */
bool host_or_join(App *app);

/* ---- kiosk.c ---- */

/* Bounds the engine, shuts the ways to the user's files, and takes `host` or `join CODE` from what
 * the visitor asked ssh to run. On wrong usage returns false with the reason in the options. */
bool kiosk_restrict(Options *options);
/* Ends the game of a visitor who does nothing for --idle. */
Service kiosk_service(const Options *options, Model *model);

#endif
