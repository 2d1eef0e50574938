/* Setting up a position at a study board. It becomes a node below the one on show. */
#include "tui/screens/study/study_board.h"

typedef struct SetUp {
    PracticeBoard practice;
    StudyBoard *board;
    Arrangement stones;
    Arrangement previous; /* for undo */
    ngm_stone colour;     /* of the stones that Enter and a click place */
    bool turn_is_chosen;  /* until then it follows the count of the stones */
} SetUp;

static SetUp *the_set_up(const Model *model)
{
    return model_top(model)->state;
}

/* ---- Changing the position ---- */

static bool is_changed(const SetUp *set_up)
{
    Arrangement old = arrangement_of(set_up->board->practice.game);
    return old.turn != set_up->stones.turn || memcmp(old.at, set_up->stones.at, sizeof old.at) != 0;
}

/* NULL drops the stones. */
static void keep_draft(Model *model, const SetUp *set_up, const Arrangement *stones)
{
    study_draft_set_up(set_up->board->study, is_changed(set_up) ? stones : NULL);
    study_board_follow(model, set_up->board, NGM_OK);
}

static void show(Model *model, SetUp *set_up, const Arrangement *stones)
{
    ngm_game *game = arrangement_game(stones);
    if (!game) {
        model_warn(model, tr("There is no memory to show this position"));
        return;
    }
    Arrangement shown = *stones;
    set_up->previous = set_up->stones;
    set_up->stones = shown;
    ngm_game_free(set_up->practice.game);
    set_up->practice.game = game;
    keep_draft(model, set_up, &set_up->stones);
}

static void put(Model *model, ngm_point point, ngm_stone stone)
{
    SetUp *set_up = the_set_up(model);
    Arrangement stones = set_up->stones;
    stones.at[point.x][point.y] = stones.at[point.x][point.y] == stone ? NGM_EMPTY : stone;
    if (!set_up->turn_is_chosen)
        stones.turn = arrangement_count(&stones, NGM_BLACK) > arrangement_count(&stones, NGM_WHITE)
                          ? NGM_WHITE
                          : NGM_BLACK;
    show(model, set_up, &stones);
}

static void place(Model *model, ngm_point point)
{
    put(model, point, the_set_up(model)->colour);
}

static void place_colour(Model *model)
{
    the_set_up(model)->colour = model->key == 'b' ? NGM_BLACK : NGM_WHITE;
    board_place_at_cursor(model);
}

static void swap_colour(Model *model)
{
    the_set_up(model)->colour = other_side(the_set_up(model)->colour);
}

static void lift(Model *model)
{
    put(model, the_set_up(model)->practice.cursor.point, NGM_EMPTY);
}

static void rearrange(Model *model)
{
    SetUp *set_up = the_set_up(model);
    Arrangement stones = set_up->stones;
    if (model->key == 'r')
        stones = arrangement_turned(&stones, QUARTER_CLOCKWISE);
    else if (model->key == 'm')
        stones = arrangement_turned(&stones, MIRRORED);
    else if (model->key == 't')
        stones.turn = other_side(stones.turn);
    else
        stones = (Arrangement){stones.rule, stones.size, .turn = NGM_BLACK};
    set_up->turn_is_chosen |= model->key == 't';
    show(model, set_up, &stones);
}

static void undo(Model *model)
{
    show(model, the_set_up(model), &the_set_up(model)->previous);
}

/* ---- Leaving ---- */

/* False if the position is impossible or could not be added, and then it says why. */
static bool add_to_study(Model *model, const SetUp *set_up)
{
    char objection[OBJECTION_SIZE];
    StudyBoard *board = set_up->board;
    if (!is_changed(set_up))
        return true;
    Soundness soundness = arrangement_judge(&set_up->stones, objection);
    model_warn(model, "%s", objection);
    board->practice.cursor = set_up->practice.cursor;
    return soundness != POSITION_IMPOSSIBLE &&
           study_board_follow(model, board, study_set_up(board->study, &set_up->stones));
}

/* The keys that analyse, solve and play on go on to the study board. */
static void finish(Model *model)
{
    uint32_t key = model->key;
    if (keyboard_holds(&model->keyboard) || !add_to_study(model, the_set_up(model)))
        return;
    bool analyses_already = key == 'e' && the_set_up(model)->board->analysis.on;
    model_pop(model);
    if ((key == 'e' || key == 'p' || key == 'c') && !analyses_already)
        keyboard_run(model, model_top(model)->type->keys, key);
}

static void drop(Model *model)
{
    keep_draft(model, the_set_up(model), NULL);
    model_pop(model);
}

static void leave(Model *model)
{
    char objection[OBJECTION_SIZE];
    if (is_changed(the_set_up(model)) &&
        arrangement_judge(&the_set_up(model)->stones, objection) == POSITION_IMPOSSIBLE)
        question_open(model, drop, NULL, tr("%s. Drop this position?"), objection);
    else
        finish(model);
}

/* ---- The view ---- */

static void draw_side(PanelWriter *panel, const SetUp *set_up, ngm_stone side)
{
    const Frame *frame = panel->frame;
    Rect row = panel_take(panel, 1);
    bool placing = side == set_up->colour;
    if (placing)
        canvas_text(frame->canvas, row.x, row.y, ink(INK_ACCENT),
                    frame->theme->glyphs[GLYPH_POINTER]);
    int x = board_draw_chip(frame, row.x + 2, row.y, set_up->stones.rule, side);
    canvas_format(frame->canvas, x + 1, row.y, placing ? bold(INK_TEXT) : ink(INK_TEXT),
                  side == set_up->stones.turn ? tr("%s: %d, to move") : "%s: %d",
                  describe_side(set_up->stones.rule, side),
                  arrangement_count(&set_up->stones, side));
}

static void view(const Model *model, const void *state, const Frame *frame)
{
    static const char *const keys[][2] = {
        {"Tab", MESSAGE("the other colour")}, {"r m", MESSAGE("turn, mirror")},
        {"n  ", MESSAGE("clear the board")},  {"e  ", MESSAGE("analyse it")},
        {"p  ", MESSAGE("solve it")},         {"c  ", MESSAGE("play it out")}};
    const SetUp *set_up = state;
    char objection[OBJECTION_SIZE];
    Soundness soundness = arrangement_judge(&set_up->stones, objection);
    PanelWriter panel = practice_draw(model, frame, &set_up->practice, &(Marks){.count = 0}, true);
    if (practice_has_panel(model, &set_up->practice)) {
        panel_title(&panel, tr("Set up a position"), "");
        panel_take(&panel, 1);
        draw_side(&panel, set_up, NGM_BLACK);
        draw_side(&panel, set_up, NGM_WHITE);
        panel_take(&panel, 1);
        for (int i = 0; i < COUNT(keys); i++)
            panel_key(&panel, keys[i][0], tr(keys[i][1]));
        panel_take(&panel, 1);
    }
    panel_text(&panel, ink(soundness == POSITION_IMPOSSIBLE ? INK_BAD : INK_DIM), "%s", objection);
}

static void status_of(const Model *model, const void *state, Status *status)
{
    const SetUp *set_up = state;
    practice_status(model, state, status); /* which has no last move */
    status_add(status, tr("Study"));
    status_add(status, tr("Placing %s"), describe_side(set_up->stones.rule, set_up->colour));
}

static const Binding bindings[] = {
    CURSOR_BINDINGS(board_move_cursor),
    {{'b'}, MESSAGE("Black"), MESSAGE("Place a black stone"), .run = place_colour},
    {{'w'}, MESSAGE("White"), MESSAGE("Place a white stone"), .run = place_colour},
    {{KEY_ENTER, ' '}, .run = board_place_at_cursor},
    {{KEY_ENTER, ' '}, .help = MESSAGE("Place that colour, or remove it; or click")},
    {{KEY_TAB}, NULL, MESSAGE("The other colour"), .run = swap_colour},
    {{'x', KEY_DELETE, KEY_BACKSPACE}, MESSAGE("remove"), MESSAGE("Remove the stone"), .run = lift},
    {{':'}, NULL, MESSAGE("Type a point, as in :h8"), .run = board_type_point},
    {{'t'}, MESSAGE("who moves"), MESSAGE("Change who moves"), .run = rearrange},
    {{'r'}, MESSAGE("turn"), MESSAGE("Turn it clockwise"), .run = rearrange},
    {{'m'}, NULL, MESSAGE("Mirror it"), .run = rearrange},
    {{'n'}, NULL, MESSAGE("Clear the board"), .run = rearrange},
    {{'u'}, NULL, MESSAGE("Undo the last change"), .run = undo},
    {{'e'}, NULL, MESSAGE("Analyse it"), .run = finish},
    {{'p'}, NULL, MESSAGE("Solve it"), .run = finish},
    {{'c'}, NULL, MESSAGE("Play it out against the AI"), .run = finish},
    {{KEY_ESCAPE, 'E'}, MESSAGE("done"), MESSAGE("Add it to the study"), .run = leave},
};

static const ScreenType set_up_screen = {.title = MESSAGE("Set-up"),
                                         .keys = KEY_TABLE(bindings),
                                         .view = view,
                                         .event = board_event,
                                         .place = place,
                                         .status = status_of,
                                         .close = practice_close,
                                         PRACTICE_SCREEN};

void set_up_open(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    Arrangement stones = arrangement_of(board->practice.game);
    if (board->fault[0]) {
        study_board_follow(model, board, NGM_BAD_RECORD);
        return;
    }
    SetUp *set_up = practice_push(model, &set_up_screen, sizeof *set_up, arrangement_game(&stones));
    if (!set_up)
        return;
    *set_up = (SetUp){set_up->practice, board, stones, stones, .colour = stones.turn};
    set_up->practice.cursor = board->practice.cursor;
    analysis_restart(model, &board->analysis);
}
