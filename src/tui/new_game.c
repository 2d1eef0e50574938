#include "tui/new_game.h"

#include "tui/invitation.h"
#include "tui/menu.h"
#include "tui/words.h"

#include <stdio.h>

typedef enum Row {
    ROW_MODE,
    ROW_LEVEL,
    ROW_RULE,
    ROW_SIZE,
    ROW_OPENING,
    ROW_CLOCK,
    ROW_BLACK_NAME,
    ROW_WHITE_NAME,
    ROW_GAP,
    ROW_START,
    ROW_HOST,
    ROW_JOIN,
    ROW_GO_ON, /* only while a game is under way */
} Row;

typedef struct NewGame {
    Setup setup;
    int size; /* kept while tic-tac-toe is chosen */
    Field names[2];
    int selected;
    bool under_way;
} NewGame;

static const struct {
    const char *name;
    SeatKind black, white;
} modes[] = {{"Black against the AI", SEAT_HUMAN, SEAT_AI},
             {"White against the AI", SEAT_AI, SEAT_HUMAN},
             {"Two players", SEAT_HUMAN, SEAT_HUMAN},
             {"AI against AI", SEAT_AI, SEAT_AI}};

static const struct {
    int minutes, seconds;
} clocks[] = {{0, 0}, {1, 0}, {1, 2}, {3, 2}, {5, 3}, {10, 5}, {15, 10}, {30, 20}};

enum { MODES = sizeof modes / sizeof *modes, CLOCKS = sizeof clocks / sizeof *clocks };

static int mode_of(const Setup *setup)
{
    for (int i = 0; i < MODES; i++)
        if (modes[i].black == setup->seats[0].kind && modes[i].white == setup->seats[1].kind)
            return i;
    return 0;
}

static int cycle(int value, int step, int low, int high)
{
    int count = high - low + 1;
    return low + ((value - low + step) % count + count) % count;
}

/* ---- Changing a row ---- */

/* The one human's name follows them to the other colour. */
static void change_mode(NewGame *menu, int step)
{
    Seat *seats = menu->setup.seats;
    int mode = cycle(mode_of(&menu->setup), step, 0, MODES - 1);
    seats[0].kind = modes[mode].black;
    seats[1].kind = modes[mode].white;
    int human = seats[1].kind == SEAT_HUMAN;
    if (seats[0].kind != seats[1].kind && !menu->names[human].text[0]) {
        menu->names[human] = menu->names[!human];
        field_set(&menu->names[!human], "");
    }
}

static void change_clock(Setup *setup, int step)
{
    int at = 0;
    for (int i = 0; i < CLOCKS; i++)
        if (clocks[i].minutes * 60000LL + clocks[i].seconds <=
            setup->clock_ms + setup->increment_ms / 1000)
            at = i;
    at = cycle(at, step, 0, CLOCKS - 1);
    setup->clock_ms = clocks[at].minutes * 60000LL;
    setup->increment_ms = clocks[at].seconds * 1000LL;
}

static void change(NewGame *menu, int step)
{
    Setup *setup = &menu->setup;
    bool gomoku = setup->rule != NGM_TICTACTOE;
    if (menu->selected == ROW_MODE)
        change_mode(menu, step);
    else if (menu->selected == ROW_LEVEL)
        setup->level = cycle(setup->level, step, NGM_LEVEL_RANDOM, NGM_LEVEL_MAX);
    else if (menu->selected == ROW_RULE)
        setup->rule = (ngm_rule)cycle((int)setup->rule, step, NGM_FREESTYLE, NGM_TICTACTOE);
    else if (menu->selected == ROW_SIZE && gomoku)
        menu->size = cycle(menu->size, step, NGM_MIN_SIZE, NGM_MAX_SIZE);
    else if (menu->selected == ROW_OPENING && gomoku)
        setup->opening = (Opening)cycle((int)setup->opening, step, OPENING_FREE, OPENING_BALANCED);
    else if (menu->selected == ROW_CLOCK)
        change_clock(setup, step);
}

/* ---- What it shows ---- */

static Setup chosen_setup(const NewGame *menu)
{
    Setup setup = menu->setup;
    setup.size = setup.rule == NGM_TICTACTOE ? 3 : menu->size;
    if (setup.rule == NGM_TICTACTOE)
        setup.opening = OPENING_FREE;
    for (int seat = 0; seat < 2; seat++)
        snprintf(setup.seats[seat].name, NAME_SIZE, "%.*s", NAME_SIZE - 1,
                 setup.seats[seat].kind == SEAT_HUMAN ? menu->names[seat].text : "");
    return setup;
}

static const char *level_note(int level)
{
    if (level == NGM_LEVEL_RANDOM)
        return "Plays any legal point.";
    if (level == NGM_LEVEL_CLASSIC)
        return "Plays the heaviest point of the weight map, and looks no further.";
    return level <= 2   ? "For a first game."
           : level <= 5 ? "Makes a casual player work."
           : level <= 9 ? "For a practised player."
                        : "Full strength.";
}

static const char *note_for(int row, const Setup *setup)
{
    static const char *const openings[] = {
        "Black starts anywhere.",
        "One player sets three stones; the other picks a colour, or adds two and passes the "
        "choice.",
        "Start from a few stones that the engine rates as even."};
    switch (row) {
    case ROW_LEVEL:
        return level_note(setup->level);
    case ROW_OPENING:
        return openings[setup->opening];
    case ROW_CLOCK:
        return "Minutes for each player, plus seconds for each move.";
    case ROW_BLACK_NAME:
    case ROW_WHITE_NAME:
        return "Type a name, if you like.";
    case ROW_HOST:
        return "Play a friend at another terminal, with the rule and the clock above.";
    case ROW_JOIN:
        return "Type the code that your friend's game shows.";
    case ROW_GO_ON:
        return "Keep the stones, and take only the players and the level from above.";
    default:
        return words_rule(setup->rule);
    }
}

static void add_name(Menu *rows, const NewGame *menu, int seat)
{
    bool human = menu->setup.seats[seat].kind == SEAT_HUMAN;
    MenuRow *row = menu_add(rows, human ? seat ? "Name 2" : "Name" : NULL, NULL);
    row->field = &menu->names[seat];
    if (human && menu->setup.seats[!seat].kind != SEAT_HUMAN)
        row->label = "Name";
}

static Menu rows_of(const NewGame *menu)
{
    Setup setup = chosen_setup(menu);
    Menu rows = {"New game", note_for(menu->selected, &setup), .selected = menu->selected};
    char level[LEVEL_NAME_SIZE];
    menu_add(&rows, "Mode", modes[mode_of(&setup)].name);
    menu_add(&rows, "Level", level_name(setup.level, level));
    menu_add(&rows, "Rule", ngm_rule_name(setup.rule));
    snprintf(menu_add(&rows, "Size", NULL)->value, MENU_VALUE_SIZE, "%dx%d", setup.size,
             setup.size);
    menu_add(&rows, "Opening", opening_name(setup.opening));
    MenuRow *clock = menu_add(&rows, "Clock", "none");
    if (setup.clock_ms > 0)
        snprintf(clock->value, MENU_VALUE_SIZE, "%g+%g", (double)setup.clock_ms / 60000,
                 (double)setup.increment_ms / 1000);
    add_name(&rows, menu, 0);
    add_name(&rows, menu, 1);
    menu_add(&rows, NULL, NULL);
    menu_add(&rows, "Start a new game", NULL);
    menu_add(&rows, "Host a game for a friend", NULL);
    menu_add(&rows, "Join a friend's game", NULL);
    if (menu->under_way)
        menu_add(&rows, "Go on with this game", NULL);
    return rows;
}

static void view(const Model *model, const void *state, const Frame *frame)
{
    (void)model;
    Menu rows = rows_of(state);
    menu_draw(frame, &rows);
}

/* ---- Keys ---- */

static void go_on(Model *model, const Setup *setup)
{
    Match *match = &model->match;
    int black = match_seat_of(match, NGM_BLACK);
    Match before = *match;
    if (setup->seats[0].kind != setup->seats[1].kind &&
        match->setup.seats[!black].kind == setup->seats[0].kind &&
        match->setup.seats[black].kind == setup->seats[1].kind)
        match_swap_seats(match);
    match->setup.seats[black] = setup->seats[0];
    match->setup.seats[!black] = setup->seats[1];
    if (match_against_ai(match))
        match->home = match->setup.seats[1].kind == SEAT_HUMAN;
    if (match_count_seats(match, SEAT_AI) != match_count_seats(&before, SEAT_AI))
        match->earlier = (Score){0};
    model->ai.held = false;
    model_set_level(model, setup->level);
    model_match_changed(model);
}

/* Between games the guest stays; a game under way keeps its code for later. */
static void host(Model *model, Setup *setup)
{
    const Match *match = &model->match;
    int own = setup->seats[0].kind != SEAT_HUMAN && setup->seats[1].kind == SEAT_HUMAN;
    setup->seats[own].kind = SEAT_HUMAN;
    setup->seats[!own] = (Seat){.kind = SEAT_REMOTE};
    if (match_phase(match) == PHASE_OVER || ngm_game_move_count(match->game) == match->dealt)
        snprintf(setup->code, CODE_SIZE, "%s", match->setup.code);
    model_next_game(model, setup, NULL);
}

static void join(Model *model, const Setup *setup)
{
    const Seat *own = &setup->seats[setup->seats[0].kind != SEAT_HUMAN];
    if (own->name[0])
        snprintf(model->name, NAME_SIZE, "%s", own->name);
    invitation_ask_code(model);
}

static bool goes_on(const Model *model)
{
    return ((const NewGame *)model_top(model)->state)->selected == ROW_GO_ON;
}

static bool starts(const Model *model)
{
    return !goes_on(model);
}

static void accept(Model *model)
{
    const NewGame *menu = model_top(model)->state;
    Setup setup = chosen_setup(menu);
    int row = menu->selected;
    model_pop(model);
    if (row == ROW_GO_ON)
        go_on(model, &setup);
    else if (row == ROW_HOST)
        host(model, &setup);
    else if (row == ROW_JOIN)
        join(model, &setup);
    else if (model_next_game(model, &setup, NULL))
        model->menu_choices++;
}

static void select_next(NewGame *menu, int direction)
{
    Menu rows = rows_of(menu);
    menu->selected = menu_step(&rows, direction);
}

static void click(Model *model, NewGame *menu, const Event *event)
{
    Menu rows = rows_of(menu);
    int direction;
    int row = menu_row_at(&rows, model_area(model), event, &direction);
    if (row < 0)
        return;
    if (row == menu->selected)
        change(menu, direction);
    menu->selected = row;
    if (row >= ROW_START)
        accept(model);
}

static bool handle(Model *model, void *state, const Event *event)
{
    NewGame *menu = state;
    bool naming = menu->selected == ROW_BLACK_NAME || menu->selected == ROW_WHITE_NAME;
    uint32_t key = event->key;
    if (naming && field_edit(&menu->names[menu->selected - ROW_BLACK_NAME], event))
        return true;
    if (event->type == EVENT_CLICK)
        click(model, menu, event);
    else if (key == KEY_DOWN || key == 'j' || key == KEY_TAB)
        select_next(menu, 1);
    else if (key == KEY_UP || key == 'k' || key == KEY_SHIFT_TAB)
        select_next(menu, -1);
    else if (key == KEY_RIGHT || key == 'l' || key == ' ')
        change(menu, 1);
    else if (key == KEY_LEFT || key == 'h')
        change(menu, -1);
    else
        return false;
    return true;
}

static const Binding bindings[] = {
    {{KEY_ENTER}, "start", "Start", .run = accept, .offered = starts},
    {{KEY_ENTER}, "go on", "Go on", .offered = goes_on},
    {{KEY_LEFT, KEY_RIGHT}, "change", "Change the value", .name = "Left/Right"},
    {{KEY_UP, KEY_DOWN}, "choose", "Choose a row", .name = "Up/Down"},
};

static const ScreenType new_game_screen = {
    .keys = KEY_TABLE(bindings), .view = view, .event = handle, .pauses = true, .typing = true};

void new_game_open(Model *model)
{
    const Match *match = &model->match;
    NewGame *menu = model_push(model, &new_game_screen, sizeof *menu);
    if (!menu)
        return;
    menu->setup = match->setup;
    menu->setup.code[0] = '\0';
    if (match_count_seats(match, SEAT_REMOTE) == 2) /* a watcher's own game is against the AI */
        menu->setup.seats[0] = (Seat){.kind = SEAT_HUMAN};
    if (match_seat_of(match, NGM_BLACK) == 1)
        setup_swap_seats(&menu->setup);
    menu->size = match->setup.rule == NGM_TICTACTOE ? DEFAULT_SIZE : match->setup.size;
    menu->under_way = ngm_game_move_count(match->game) > 0 && match_phase(match) != PHASE_OVER &&
                      match_count_seats(match, SEAT_REMOTE) == 0;
    for (int seat = 0; seat < 2; seat++) {
        Seat *player = &menu->setup.seats[seat];
        menu->names[seat].limit = NAME_SIZE - 1;
        field_set(&menu->names[seat], player->kind == SEAT_HUMAN ? player->name : "");
        if (player->kind == SEAT_REMOTE)
            player->kind = SEAT_AI;
    }
}
