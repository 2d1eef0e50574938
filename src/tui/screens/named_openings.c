/* The list of renju's 26 openings, with the chosen one on a board. */
#include "tui/screens/screens.h"

/* Direct openings fill one column and indirect ones the other. */
enum { ROWS = NGM_NAMED_OPENINGS / 2, HEADING_ROWS = 2, SMALL_PREVIEW_SIZE = 9 };
enum { COLUMN_WIDTH = 15, LIST_WIDTH = 2 * COLUMN_WIDTH + 1, PREVIEW_WIDTH = 24 };
enum { PREVIEW_HEIGHT = 24 };

typedef struct NamedOpenings {
    int selected;
    void (*pick)(Model *model, int opening);
} NamedOpenings;

/* Where the window is small, the list shows one column and scrolls. */
typedef struct OpeningsPlan {
    Rect list, preview;
    int first_column, columns, first_row, rows;
} OpeningsPlan;

static OpeningsPlan plan_for(Rect area, int selected)
{
    OpeningsPlan plan = {.columns = area.width >= LIST_WIDTH + PREVIEW_WIDTH + 2 ? 2 : 1};
    int width = plan.columns == 2 ? LIST_WIDTH : COLUMN_WIDTH;
    Rect whole = rect_centred(area, width + 5 * PREVIEW_WIDTH / 2, PREVIEW_HEIGHT);
    plan.list =
        rect_centred((Rect){whole.x + 1, whole.y, width, whole.height}, width, HEADING_ROWS + ROWS);
    plan.preview = (Rect){whole.x + width + 2, whole.y, whole.width - width - 2, whole.height};
    plan.first_column = plan.columns == 2 ? 0 : selected / ROWS;
    plan.rows = clamp(plan.list.height - HEADING_ROWS, 1, ROWS);
    plan.first_row = scroll_to_centre(selected % ROWS, ROWS, plan.rows);
    return plan;
}

/* No height if it is out of view. */
static Rect cell_of(const OpeningsPlan *plan, int opening)
{
    int column = opening / ROWS - plan->first_column, row = opening % ROWS - plan->first_row;
    bool shown = rect_holds((Rect){0, 0, plan->columns, plan->rows}, column, row);
    return (Rect){plan->list.x + column * (COLUMN_WIDTH + 1), plan->list.y + HEADING_ROWS + row,
                  COLUMN_WIDTH, shown};
}

static void draw_list(const Frame *frame, const OpeningsPlan *plan, int selected)
{
    for (int column = 0; column < plan->columns; column++)
        canvas_text(frame->canvas, plan->list.x + column * (COLUMN_WIDTH + 1), plan->list.y,
                    bold(INK_TITLE), plan->first_column + column ? tr("Indirect") : tr("Direct"));
    for (int opening = 0; opening < NGM_NAMED_OPENINGS; opening++) {
        Rect cell = cell_of(plan, opening);
        if (cell.height > 0)
            canvas_text_fit(frame->canvas, cell.x + 1, cell.y, cell.width - 1,
                            draw_list_row(frame, cell, opening == selected),
                            tr(ngm_named_opening_name(opening)));
    }
}

/* The usual board, so that the points have their usual names, unless it would scroll. */
static void draw_preview(const Frame *frame, Rect area, int opening)
{
    Space space = {area, frame->theme, .labelled = true};
    Layout layout = layout_alone(space, DEFAULT_SIZE, cursor_at_centre(DEFAULT_SIZE));
    if (layout.columns < layout.size || layout.rows < layout.size)
        layout = layout_alone(space, SMALL_PREVIEW_SIZE, cursor_at_centre(SMALL_PREVIEW_SIZE));
    ngm_game *game = NULL;
    if (ngm_game_new(NGM_RENJU, layout.size, &game) != NGM_OK)
        return;
    for (int move = 0; move < NAMED_OPENING_STONES; move++)
        ngm_game_play(game, ngm_named_opening_move(opening, move, layout.size));
    board_draw(frame, &layout, &(BoardView){.game = game, .numbers = true});
    ngm_game_free(game);
}

static void view(const Model *model, const void *state, const Frame *frame)
{
    (void)model;
    const NamedOpenings *list = state;
    OpeningsPlan plan = plan_for(frame->area, list->selected);
    if (plan.preview.width > SMALL_PREVIEW_SIZE)
        draw_preview(frame, plan.preview, list->selected);
    draw_list(frame, &plan, list->selected);
}

static void show_status(const Model *model, const void *state, Status *status)
{
    (void)model;
    char moves[OPENING_MOVES_SIZE];
    int opening = ((const NamedOpenings *)state)->selected;
    status_add(status, "%s: %s", tr(ngm_named_opening_name(opening)),
               opening_moves((Opening)(OPENING_NAMED + opening), DEFAULT_SIZE, moves));
}

static void step(Model *model)
{
    NamedOpenings *list = model_top(model)->state;
    uint32_t key = model->key;
    bool down = key == KEY_DOWN || key == 'j', up = key == KEY_UP || key == 'k';
    list->selected =
        wrap(list->selected + (down || up ? down - up : ROWS), 0, NGM_NAMED_OPENINGS - 1);
}

static void accept(Model *model)
{
    NamedOpenings list = *(NamedOpenings *)model_top(model)->state;
    model_pop(model);
    list.pick(model, list.selected);
}

/* A click shows an opening, and a second one takes it. */
static bool handle(Model *model, void *state, const Event *event)
{
    NamedOpenings *list = state;
    OpeningsPlan plan = plan_for(model_area(model), list->selected);
    for (int i = 0; i < NGM_NAMED_OPENINGS && event->type == EVENT_CLICK; i++) {
        if (!rect_holds(cell_of(&plan, i), event->x, event->y))
            continue;
        if (i == list->selected)
            accept(model);
        else
            list->selected = i;
        return true;
    }
    return false;
}

static const Binding bindings[] = {
    {{KEY_ENTER}, MESSAGE("start"), MESSAGE("Start from this opening"), .run = accept},
    {{KEY_LEFT, KEY_DOWN, KEY_UP, KEY_RIGHT, 'h', 'j', 'k', 'l'},
     MESSAGE("choose"),
     MESSAGE("Choose an opening"),
     .run = step,
     .name = MESSAGE("arrows")},
};

static const ScreenType named_openings_screen = {.title = MESSAGE("Named openings"),
                                                 .keys = KEY_TABLE(bindings),
                                                 .view = view,
                                                 .event = handle,
                                                 .status = show_status};

void named_openings_open(Model *model, int selected, void (*pick)(Model *model, int opening))
{
    NamedOpenings *list = model_push(model, &named_openings_screen, sizeof *list);
    if (list)
        *list = (NamedOpenings){selected, pick};
}
