/* The keys that work on every screen. */

#include "tui/screens/files.h"
#include "tui/screens/screens.h"
#include "tui/screens/settings.h"

static void redraw(Model *model)
{
    model->redraw = true;
}

static bool can_go_back(const Model *model)
{
    return model->screen_count > 1;
}

static bool takes_letters(const Model *model)
{
    return !model_top(model)->type->typing;
}

static bool has_help(const Model *model)
{
    return takes_letters(model) && model_top(model)->type->title;
}

static void open_settings(Model *model)
{
    if (takes_letters(model) && !model_top(model)->type->overlay)
        settings_open(model);
}

static const Binding common_bindings[] = {
    {{','}, NULL, MESSAGE("Settings"), .run = open_settings},
    {{KEY_ESCAPE}, MESSAGE("back"), MESSAGE("Go back"), .run = model_pop, can_go_back},
    {{'?', KEY_F1}, MESSAGE("help"), .run = help_open, has_help},
    {{KEY_CTRL('l')}, NULL, MESSAGE("Redraw the screen"), .run = redraw},
    {{KEY_CTRL('z')}, NULL, MESSAGE("Suspend"), .not_in_kiosk = true}, /* an event of its own */
    {{'q', KEY_CTRL('c')},
     MESSAGE("quit"),
     MESSAGE("Quit at once"),
     .run = files_quit,
     takes_letters},
    {{0}, .help = MESSAGE("The game is kept"), .name = "", .not_in_kiosk = true},
};
const KeyTable common_keys = KEY_TABLE(common_bindings);
