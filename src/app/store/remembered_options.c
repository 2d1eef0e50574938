#include "app/store/remembered_options.h"

#include "tui/screens/settings.h"

#include <string.h>

#define PREFIX "menu."
#define VALUE_OF(options, row) option_value(options, row, (char[PHRASE_SIZE]){0})

static void note(Facts *facts, Option option, const char *value)
{
    char name[PHRASE_SIZE];
    facts_set(facts, phrase(name, PREFIX "%s", option_name(option)),
              value && *value ? value : NULL);
}

void remember_level(Facts *facts, int level)
{
    note(facts, OPTION_LEVEL, level_name(level, (char[LEVEL_NAME_SIZE]){0}));
}

void remember_setup(Facts *facts, const Setup *setup)
{
    const OptionRow *row;
    for (int i = 0; (row = option_in_menu(MENU_NEW_GAME, i)); i++)
        if (row != &option_table[OPTION_SIZE] || setup->rule != NGM_TICTACTOE)
            note(facts, (Option)(row - option_table), VALUE_OF(&(Options){.setup = *setup}, row));
    for (int seat = 0; seat < 2; seat++) {
        const Seat *player = &setup->seats[seat];
        note(facts, seat ? OPTION_WHITE : OPTION_BLACK, player->kind == SEAT_AI ? "ai" : "human");
        note(facts, seat ? OPTION_WHITE_NAME : OPTION_BLACK_NAME, player->name);
    }
}

/* ---- Settings: a fact by the option's name, and one for the config value that it overrode ---- */

#define OVERRIDDEN_FACT(row) phrase((char[PHRASE_SIZE]){0}, "over.%s", (row)->name)

static void remember_setting(Facts *facts, const Options *options, const OptionRow *row)
{
    Options configured = *options;
    config_load(&configured, (char[MESSAGE_SIZE]){0});
    const char *value = VALUE_OF(options, row), *in_config = VALUE_OF(&configured, row);
    facts_set(facts, row->name, value);
    facts_set(facts, OVERRIDDEN_FACT(row), strcmp(value, in_config) != 0 ? in_config : NULL);
}

/* Against the AI the menu's name for the player would hide the new one. */
static void forget_own_name(Facts *facts)
{
    for (int seat = 0; seat < 2; seat++) {
        const char *other = facts_get(facts, seat ? PREFIX "black" : PREFIX "white");
        if (other && strcmp(other, "ai") == 0)
            note(facts, seat ? OPTION_WHITE_NAME : OPTION_BLACK_NAME, NULL);
    }
}

void remember_settings(Model *model, Options *known)
{
    Options now = settings_of(model);
    const OptionRow *row;
    for (int i = 0; (row = option_in_menu(MENU_SETTINGS, i)); i++)
        if (strcmp(VALUE_OF(known, row), VALUE_OF(&now, row)) != 0)
            remember_setting(&model->facts, &now, row);
    if (strcmp(known->name, now.name) != 0)
        forget_own_name(&model->facts);
    *known = now;
}

void remember_theme(Facts *facts, const char *theme)
{
    const OptionRow *row = &option_table[OPTION_THEME];
    facts_set(facts, row->name, theme);
    facts_set(facts, OVERRIDDEN_FACT(row), NULL);
}

/* ---- Recalling ---- */

/* What this version does not know is passed over. */
static void recall(Options *options, const char *name, const char *value)
{
    Options changed = *options;
    if (value && options_set(&changed, name, value))
        *options = changed;
}

void recall_setup(const Facts *facts, Options *options)
{
    for (const Fact *fact = NULL; (fact = facts_next(facts, PREFIX, fact));)
        recall(options, fact->name + strlen(PREFIX), fact->value);
}

void recall_settings(const Facts *facts, Options *options)
{
    const OptionRow *row;
    for (int i = 0; (row = option_in_menu(MENU_SETTINGS, i)); i++)
        recall(options, row->name, facts_get(facts, row->name));
}

void recall_settings_over_config(const Facts *facts, Options *options)
{
    const OptionRow *row;
    for (int i = 0; (row = option_in_menu(MENU_SETTINGS, i)); i++) {
        const char *overridden = facts_get(facts, OVERRIDDEN_FACT(row));
        if (overridden && strcmp(overridden, VALUE_OF(options, row)) == 0)
            recall(options, row->name, facts_get(facts, row->name));
    }
}
