#include "tui/screens/settings.h"

#include "tui/screens/screens.h"

enum { LEAST_WIDTH = 24, PANEL_MARGIN = 2, TRIAL_MS = 10000 };

Options settings_of(const Model *model)
{
    Options options = {.preferences = model->preferences, .appearance = model->appearance};
    memcpy(options.name, model->name, NAME_SIZE);
    return options;
}

void settings_apply(Model *model, const Options *options)
{
    model->preferences = options->preferences;
    model->appearance = options->appearance;
    memcpy(model->name, options->name, NAME_SIZE);
    text_choose_language(options->appearance.language);
}

/* Of two at one keyboard, only one who went by the old name takes the new one. */
static void rename_player(Model *model, const char *name)
{
    const Match *match = &model->match;
    Setup setup = match->setup;
    Seat *own = &setup.seats[match->home ^ (setup.seats[match->home].kind != SEAT_HUMAN)];
    if (own->kind != SEAT_HUMAN || match->unscored || match_count_seats(match, SEAT_REMOTE) > 0 ||
        (!match_against_ai(match) && strcmp(own->name, model->name) != 0))
        return;
    text_copy(own->name, NAME_SIZE, name);
    request_players(model, &setup);
}

void settings_change(Model *model, const Options *options)
{
    if (strcmp(model->name, options->name) != 0)
        rename_player(model, options->name);
    settings_apply(model, options);
}

/* ---- Pixels on trial. A terminal that draws them wrongly may hide the whole screen, so the choice
 * is neither kept nor stored until the player says that the board looks right. ---- */

static void view_trial(const Model *model, const void *state, const Frame *frame)
{
    (void)state;
    Layout layout = model_layout(model);
    const char *question =
        layout.pixels.pitch
            ? tr("Does the board look right? Unless you say yes, it goes back to "
                 "text in ten seconds.")
            : tr("This terminal has not shown that it can draw pixels. Keep the setting anyway?");
    question_draw(frame, layout.panel, question);
}

static void take_back(Model *model)
{
    model_pop(model);
    model_say(model, "%s", tr("Pixels were not confirmed, so the board stays in text"));
}

static void keep(Model *model)
{
    model->appearance.stones = (Stones)model->argument;
    model_pop(model);
}

static int64_t trial_ends(const Model *model, const void *state)
{
    (void)model;
    return *(const int64_t *)state;
}

static void settle_trial(Model *model, void *state)
{
    if (model->now >= trial_ends(model, state))
        take_back(model);
}

static void close_trial(Model *model, void *state)
{
    (void)state;
    model->appearance.trying_pixels = false;
}

/* Enter is a no, as it is what a player who sees nothing will press. The arrows go on to the values
 * on either side, as they do in Settings. */
static const Binding trial_keys[] = {
    {{'y', 'Y'}, MESSAGE("yes"), .run = keep, .argument = STONES_PIXELS},
    {{'n', 'N', KEY_ESCAPE, KEY_ENTER}, MESSAGE("no"), .run = take_back},
    {{KEY_LEFT, 'h'}, .run = keep, .argument = STONES_AUTO},
    {{KEY_RIGHT, 'l'}, .run = keep, .argument = STONES_TEXT},
};

static const ScreenType trial_screen = {.keys = KEY_TABLE(trial_keys),
                                        .view = view_trial,
                                        .settle = settle_trial,
                                        .deadline = trial_ends,
                                        .close = close_trial,
                                        .overlay = true};

/* False unless `wanted` turns a board of text into pixels. */
static bool open_trial(Model *model, const Appearance *wanted)
{
    bool in_text = model->theme && model->theme->cell.height == 0;
    if (!in_text || wanted->stones != STONES_PIXELS || model->appearance.stones == STONES_PIXELS)
        return false;
    int64_t *ends = model_push(model, &trial_screen, sizeof *ends);
    if (ends) {
        *ends = model->now + TRIAL_MS;
        model->appearance.trying_pixels = true;
    }
    return true;
}

/* ---- The screen ---- */

typedef struct SettingsMenu {
    int selected;
    Field field; /* the selected row's value, if it is typed */
} SettingsMenu;

static Menu rows_of(const Model *model, const SettingsMenu *menu)
{
    char text[PHRASE_SIZE];
    Options options = settings_of(model);
    Menu rows = {tr("Settings"),
                 option_note(&options, option_in_menu(MENU_SETTINGS, menu->selected)),
                 .selected = menu->selected};
    for (const OptionRow *row; (row = option_in_menu(MENU_SETTINGS, rows.count));) {
        bool hidden = model->in_club && row == &option_table[OPTION_NAME]; /* the club gives it */
        static const Field idle; /* the rows share one field, which is the selected row's */
        const Field *field = rows.count == rows.selected ? &menu->field : &idle;
        menu_add(&rows, hidden ? NULL : tr(row->label), option_shown(&options, row, text))->field =
            option_is_typed(row) ? field : NULL;
    }
    return rows;
}

static Rect area_of(const Model *model)
{
    Rect area = model_area(model);
    Rect panel = model_layout(model).panel;
    int left = panel.x - PANEL_MARGIN;
    if (panel.width > 0 && area.width - left >= LEAST_WIDTH)
        return (Rect){left, area.y, area.width - left, area.height};
    return area;
}

static void view(const Model *model, const void *state, const Frame *frame)
{
    Menu rows = rows_of(model, state);
    Frame beside = {frame->canvas, frame->theme, area_of(model)};
    if (beside.area.x > 0)
        canvas_fill(frame->canvas, beside.area, ink(INK_TEXT), " ");
    if (!model->appearance.trying_pixels)
        menu_draw(&beside, &rows);
}

static void select_row(const Model *model, SettingsMenu *menu, int index)
{
    Options options = settings_of(model);
    menu->selected = index;
    menu->field.limit = NAME_SIZE - 1;
    field_set(&menu->field,
              option_value(&options, option_in_menu(MENU_SETTINGS, index), (char[PHRASE_SIZE]){0}));
}

static bool handle(Model *model, void *state, const Event *event)
{
    SettingsMenu *menu = state;
    const OptionRow *row = option_in_menu(MENU_SETTINGS, menu->selected);
    Options options = settings_of(model);
    Menu rows = rows_of(model, menu);
    int direction;
    if (option_is_typed(row) && field_edit(&menu->field, event))
        option_set(&options, row, menu->field.text);
    else if (event->key == ',')
        model_pop(model);
    else if (!menu_follow(&rows, area_of(model), event, &direction))
        return false;
    else if (direction)
        option_step(&options, row, direction);
    else if (rows.selected != menu->selected)
        select_row(model, menu, rows.selected);
    if (!open_trial(model, &options.appearance))
        settings_change(model, &options);
    return true;
}

static const Binding bindings[] = {
    MENU_BINDINGS,
    {{KEY_ENTER}, MESSAGE("done"), .run = model_pop},
};

static const ScreenType settings_screen = {
    .keys = KEY_TABLE(bindings), .view = view, .event = handle, .overlay = true, .typing = true};

void settings_open(Model *model)
{
    SettingsMenu *menu = model_push(model, &settings_screen, sizeof *menu);
    if (menu)
        select_row(model, menu, 0);
}
