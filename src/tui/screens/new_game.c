/* The new-game menu: who plays, then a row for each option of MENU_NEW_GAME, the names, and what to
 * do with them. */

#include "game/score.h"
#include "options/options.h"
#include "tui/screens/friend.h"
#include "tui/screens/screens.h"

#include <ctype.h>

typedef enum RowKind {
    ROW_MODE,
    ROW_OPTION, /* as many as the table has */
    ROW_BLACK_NAME,
    ROW_WHITE_NAME,
    ROW_GAP,
    ROW_START,
    ROW_AFRESH, /* only where there is a score */
    ROW_HOST,
    ROW_JOIN,
    ROW_GO_ON, /* only while a game is under way */
} RowKind;

typedef struct GameForm {
    Options chosen; /* not reconciled, so that a size comes back after tic-tac-toe */
    Field names[2]; /* of Black and White when two play */
    int own;        /* which of them plays the AI */
    Field clock;    /* while it is being typed; otherwise empty */
    int selected;
    bool under_way, has_score;
    bool has_codes;      /* a club's games come from its lobby instead */
    bool came_by_letter; /* j or k led to this row, so they lead on even from a name */
} GameForm;

static const struct {
    const char *name;
    SeatKind black, white;
} modes[] = {{MESSAGE("Black against the AI"), SEAT_HUMAN, SEAT_AI},
             {MESSAGE("White against the AI"), SEAT_AI, SEAT_HUMAN},
             {MESSAGE("Two players"), SEAT_HUMAN, SEAT_HUMAN},
             {MESSAGE("AI against AI"), SEAT_AI, SEAT_AI}};

/* ---- The rows ---- */

/* NULL if the row is no option's. */
static const OptionRow *option_of(int row)
{
    return option_in_menu(MENU_NEW_GAME, row - ROW_OPTION);
}

static RowKind kind_of(int row)
{
    int options = 0;
    while (option_in_menu(MENU_NEW_GAME, options))
        options++;
    return row == ROW_MODE ? ROW_MODE : (RowKind)larger(row - options + 1, ROW_OPTION);
}

static int mode_of(const Setup *setup)
{
    for (int i = 0; i < COUNT(modes); i++)
        if (modes[i].black == setup->seats[0].kind && modes[i].white == setup->seats[1].kind)
            return i;
    return 0;
}

/* Which of the names a seat has. */
static int name_index(const GameForm *menu, int seat)
{
    return menu->chosen.setup.seats[!seat].kind == SEAT_HUMAN ? seat : menu->own;
}

static Options form_options(const GameForm *menu)
{
    Options options = menu->chosen;
    setup_reconcile(&options.setup, 0);
    for (int seat = 0; seat < 2; seat++) {
        Seat *player = &options.setup.seats[seat];
        text_copy(player->name, NAME_SIZE,
                  player->kind == SEAT_HUMAN ? menu->names[name_index(menu, seat)].text : "");
    }
    return options;
}

static const char *note_for(int row, const Options *options)
{
    static const char *const notes[ROW_GO_ON + 1] = {
        [ROW_BLACK_NAME] = MESSAGE("Type a name, if you like."),
        [ROW_WHITE_NAME] = MESSAGE("Type a name, if you like."),
        [ROW_AFRESH] =
            MESSAGE("Your earlier games stay in the list of games and in the statistics."),
        [ROW_HOST] =
            MESSAGE("Play a friend at another terminal, with the rule and the clock above."),
        [ROW_JOIN] = MESSAGE("Type the code that your friend's game shows."),
        [ROW_GO_ON] =
            MESSAGE("Keep the stones, and take only the players and the level from above.")};
    if (option_of(row))
        return option_note(options, option_of(row));
    return notes[kind_of(row)] ? tr(notes[kind_of(row)]) : describe_rule(options->setup.rule);
}

static void add_name(Menu *rows, const GameForm *menu, int seat)
{
    const Seat *seats = menu->chosen.setup.seats;
    const Field *name = &menu->names[name_index(menu, seat)];
    const char *label = seat == 1 && seats[0].kind == SEAT_HUMAN ? tr("Name 2") : tr("Name");
    menu_add(rows, seats[seat].kind == SEAT_HUMAN ? label : NULL, name->text)->field = name;
}

/* A handicap is offered to two people, and stays in view if it has been set. */
static bool applies(const OptionRow *row, const Setup *setup)
{
    bool has_ai = setup->seats[0].kind == SEAT_AI || setup->seats[1].kind == SEAT_AI;
    if (row == &option_table[OPTION_HANDICAP])
        return setup_allows_handicap(setup) && (!has_ai || setup->handicap > 0);
    return row != &option_table[OPTION_LEVEL] || has_ai;
}

static Menu form_rows(const GameForm *menu)
{
    char text[PHRASE_SIZE];
    Options options = form_options(menu);
    Menu rows = {tr("New game"), note_for(menu->selected, &options), .selected = menu->selected};
    menu_add(&rows, tr("Mode"), tr(modes[mode_of(&options.setup)].name));
    for (const OptionRow *row; (row = option_of(rows.count));) {
        bool typed = row == &option_table[OPTION_CLOCK] && menu->clock.text[0];
        menu_add(&rows, applies(row, &options.setup) ? tr(row->label) : NULL,
                 typed ? menu->clock.text : option_shown(&options, row, text));
    }
    add_name(&rows, menu, 0);
    add_name(&rows, menu, 1);
    menu_add(&rows, NULL, NULL);
    menu_add(&rows, tr("Start a new game"), NULL);
    menu_add(&rows, menu->has_score ? tr("Start with the score at 0-0") : NULL, NULL);
    menu_add(&rows, menu->has_codes ? tr("Host a game for a friend") : NULL, NULL);
    menu_add(&rows, menu->has_codes ? tr("Join a friend's game") : NULL, NULL);
    if (menu->under_way)
        menu_add(&rows, tr("Go on with this game"), NULL);
    return rows;
}

/* A value steps from what is on show. Only the row's own value is kept as chosen. */
static void change_option(GameForm *menu, const OptionRow *row, int direction)
{
    char before[PHRASE_SIZE], after[PHRASE_SIZE];
    Options shown = form_options(menu), stepped = shown;
    option_step(&stepped, row, direction);
    const char *value = option_value(&stepped, row, after);
    if (strcmp(value, option_value(&shown, row, before)) != 0)
        option_set(&menu->chosen, row, value);
    if (row == &option_table[OPTION_RULE] && opening_needs_renju(shown.setup.opening))
        menu->chosen.setup.opening = OPENING_FREE;
    if (row == &option_table[OPTION_CLOCK])
        field_set(&menu->clock, "");
}

static void view(const Model *model, const void *state, const Frame *frame)
{
    (void)model;
    Menu rows = form_rows(state);
    menu_draw(frame, &rows);
}

/* ---- Keys ---- */

/* Between games the guest stays; a game under way keeps its code for later. */
static void host(Model *model, Setup *setup)
{
    const Match *match = &model->match;
    int own = setup->seats[0].kind != SEAT_HUMAN && setup->seats[1].kind == SEAT_HUMAN;
    setup->seats[own].kind = SEAT_HUMAN;
    setup->seats[!own] = (Seat){.kind = SEAT_REMOTE};
    if (!match_is_guests(match) &&
        (match_phase(match) == PHASE_OVER || ngm_game_move_count(match->game) == match->dealt))
        text_copy(setup->code, CODE_SIZE, match->setup.code);
    request_new_game(model, setup, NULL);
}

static bool goes_on(const Model *model)
{
    return kind_of(((const GameForm *)model_top(model)->state)->selected) == ROW_GO_ON;
}

static bool starts(const Model *model)
{
    return !goes_on(model);
}

/* Both names outlast the games in which only one of them plays. */
static const char *const name_facts[] = {"player.own", "player.other"};

static void carry_out(Model *model)
{
    GameForm *menu = model_top(model)->state;
    Setup setup = form_options(menu).setup;
    RowKind row = kind_of(menu->selected);
    for (int i = 0; i < 2; i++) {
        const char *name = menu->names[menu->own ^ i].text;
        facts_set(&model->facts, name_facts[i], *name ? name : NULL);
    }
    model_pop(model);
    if (row == ROW_GO_ON) {
        if (match_seat_of(&model->match, NGM_BLACK) == 1) /* the menu lists players by colour */
            setup_swap_seats(&setup);
        request_players(model, &setup);
    } else if (row == ROW_HOST) {
        host(model, &setup);
    } else if (row == ROW_JOIN) {
        const Seat *own = &setup.seats[setup.seats[0].kind != SEAT_HUMAN];
        if (own->name[0])
            text_copy(model->name, NAME_SIZE, own->name);
        join_code_ask(model);
    } else if (row == ROW_AFRESH && model->link.friend_here) {
        request_make(model, (Request){.kind = REQUEST_AFRESH});
    } else if (request_new_game(model, &setup, NULL)) {
        model->menu_choices++;
        if (row == ROW_AFRESH)
            request_fresh_score(model);
    }
}

static void start_from(Model *model, int named_opening)
{
    ((GameForm *)model_top(model)->state)->chosen.setup.opening =
        (Opening)(OPENING_NAMED + named_opening);
    carry_out(model);
}

static void accept(Model *model)
{
    GameForm *menu = model_top(model)->state;
    RowKind row = kind_of(menu->selected);
    int named_opening = (int)form_options(menu).setup.opening - OPENING_NAMED;
    if (menu->clock.text[0] && !setup_read_clock(&menu->chosen.setup, menu->clock.text)) {
        model_warn(model, tr("%s is not minutes+seconds, such as 5+3"), menu->clock.text);
        for (menu->selected = 0; option_of(menu->selected) != &option_table[OPTION_CLOCK];)
            menu->selected++;
    } else if (named_opening >= 0 && row != ROW_GO_ON && row != ROW_JOIN) {
        named_openings_open(model, named_opening, start_from);
    } else {
        carry_out(model);
    }
}

/* The first digit replaces the clock that was there; the arrows go on stepping through them. */
static bool type_clock(const Model *model, GameForm *menu, const Event *event)
{
    static const char signs[] = "0123456789.+,\x7F";
    if (event->type != EVENT_KEY || event->key >= 128 || !event->key ||
        !strchr(signs, (int)event->key))
        return false;
    bool typing = model->last_key < 128 && model->last_key && strchr(signs, (int)model->last_key);
    Setup *setup = &menu->chosen.setup;
    Field *clock = &menu->clock;
    if (!typing && isdigit((int)event->key))
        field_set(clock, "");
    else if (!clock->text[0] && setup->clock_ms > 0)
        field_set(clock, setup_clock_text(setup, (char[CLOCK_TEXT_SIZE]){0}));
    field_edit(clock, event);
    setup_read_clock(setup, clock->text[0] ? clock->text : "none");
    return true;
}

static bool type_in_row(const Model *model, GameForm *menu, const Event *event)
{
    RowKind row = kind_of(menu->selected);
    if (row == ROW_BLACK_NAME || row == ROW_WHITE_NAME)
        return field_edit(&menu->names[name_index(menu, row == ROW_WHITE_NAME)], event);
    return option_of(menu->selected) == &option_table[OPTION_CLOCK] &&
           type_clock(model, menu, event);
}

static bool handle(Model *model, void *state, const Event *event)
{
    GameForm *menu = state;
    Menu rows = form_rows(menu);
    int direction;
    uint32_t letter = event->type == EVENT_KEY ? key_as_latin(event->key) : 0;
    bool is_j_or_k = letter == 'j' || letter == 'k';
    bool may_type = !(is_j_or_k && menu->came_by_letter);
    if (!may_type && key_is_foreign(event->key))
        return false; /* it comes again as the Latin letter */
    menu->came_by_letter = false;
    if (may_type && type_in_row(model, menu, event))
        return true;
    if (!menu_follow(&rows, model_area(model), event, &direction))
        return false;
    menu->came_by_letter = is_j_or_k;
    menu->selected = rows.selected;
    if (direction && menu->selected == ROW_MODE) {
        int mode = wrap(mode_of(&menu->chosen.setup) + direction, 0, COUNT(modes) - 1);
        menu->chosen.setup.seats[0].kind = modes[mode].black;
        menu->chosen.setup.seats[1].kind = modes[mode].white;
    } else if (direction && option_of(menu->selected)) {
        change_option(menu, option_of(menu->selected), direction);
    }
    if (event->type == EVENT_CLICK && kind_of(menu->selected) >= ROW_START)
        accept(model);
    return true;
}

static const Binding bindings[] = {
    {{KEY_ENTER}, MESSAGE("start"), .run = accept, .offered = starts},
    {{KEY_ENTER}, MESSAGE("go on"), .offered = goes_on},
    MENU_BINDINGS,
};

static const ScreenType new_game_screen = {
    .keys = KEY_TABLE(bindings), .view = view, .event = handle, .typing = true};

static void fill_names(GameForm *menu, const Model *model)
{
    const Match *match = &model->match;
    bool two = match_count_seats(match, SEAT_HUMAN) == 2;
    menu->own = two && match_side_of(match, match->home) == NGM_WHITE;
    for (int i = 0; i < 2; i++) {
        const Seat *seat = &match->setup.seats[match->home ^ i];
        const char *name =
            seat->kind == SEAT_HUMAN ? seat->name : facts_get(&model->facts, name_facts[i]);
        menu->names[menu->own ^ i].limit = NAME_SIZE - 1;
        field_set(&menu->names[menu->own ^ i], name ? name : "");
    }
}

void new_game_open(Model *model)
{
    const Match *match = &model->match;
    GameForm *menu = model_push(model, &new_game_screen, sizeof *menu);
    if (!menu)
        return;
    Setup *setup = &menu->chosen.setup;
    *setup = match->setup;
    setup->code[0] = '\0';
    setup->ticket = 0;
    if (match_is_watched(match)) /* a watcher's own game is against the AI */
        setup->seats[0] = (Seat){.kind = SEAT_HUMAN};
    if (match_seat_of(match, NGM_BLACK) == 1)
        setup_swap_seats(setup);
    menu->under_way = ngm_game_move_count(match->game) > 0 && match_phase(match) != PHASE_OVER &&
                      match_count_seats(match, SEAT_REMOTE) == 0;
    Score score = score_now(match);
    menu->has_score = score.won + score.lost + score.drawn > 0;
    menu->has_codes = !model->in_club;
    menu->clock.limit = CLOCK_TEXT_SIZE - 1;
    fill_names(menu, model);
    for (int seat = 0; seat < 2; seat++)
        if (setup->seats[seat].kind == SEAT_REMOTE)
            setup->seats[seat].kind = SEAT_AI;
}
