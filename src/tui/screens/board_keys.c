/* The keys and clicks that work alike on the match's board and on any practice board. */
#include "tui/screens/coach/practice_board.h"

enum { TYPED_SIZE = 16 };
enum { STRIP_MIN_ROWS = 2, STRIP_MIN_AREA = 8 };

Space practice_space(const Model *model, const PracticeBoard *practice)
{
    Space space = model_space(model);
    Rect area = space.area;
    int size = ngm_game_size(practice->game);
    if (layout_with_panel(space, size, practice->cursor).panel.width > 0 ||
        area.height < STRIP_MIN_AREA)
        return space;
    int spare = area.height - size - 1;
    int rows = spare > 0 ? clamp(spare, STRIP_MIN_ROWS, STRIP_MAX_ROWS) : 1;
    space.area = (Rect){area.x, area.y + rows, area.width, area.height - rows};
    return space;
}

typedef struct TopBoard {
    Cursor *cursor;
    Space space;
    int size;
} TopBoard;

static TopBoard top_board(Model *model)
{
    PracticeBoard *practice = model_top(model)->state;
    if (!practice)
        return (TopBoard){&model->cursor, model_space(model), model->match.setup.size};
    return (TopBoard){&practice->cursor, practice_space(model, practice),
                      ngm_game_size(practice->game)};
}

void board_move_cursor(Model *model)
{
    TopBoard board = top_board(model);
    cursor_step(board.cursor, board.space.area, board.size, model->key);
}

void board_place_at_cursor(Model *model)
{
    model_top(model)->type->place(model, top_board(model).cursor->point);
}

void board_toggle_numbers(Model *model)
{
    model->preferences.numbers = !model->preferences.numbers;
}

/* ---- Clicks ---- */

/* Stands as the last key, so that any real one ends the aiming. */
static const uint32_t aiming_click = UINT32_MAX;

bool board_click_has_aimed(const Model *model)
{
    return model->last_key == aiming_click;
}

bool board_event(Model *model, void *state, const Event *event)
{
    (void)state;
    if (event->type != EVENT_CLICK)
        return false;
    TopBoard board = top_board(model);
    Clicks clicks = model->preferences.clicks;
    ngm_point before = board.cursor->point;
    if (!cursor_click(board.cursor, board.space, board.size, event))
        return false;
    bool takes_two =
        clicks == CLICKS_TWO || (clicks == CLICKS_AUTO && model->width < NARROW_WINDOW);
    bool aims =
        takes_two && !(board_click_has_aimed(model) && same_point(before, board.cursor->point));
    model->last_key = aims ? aiming_click : 0;
    if (aims)
        model_say(model, tr("Click %s again to place a stone"), POINT_NAME(board.cursor->point));
    else
        board_place_at_cursor(model);
    return true;
}

/* ---- A typed point ---- */

/* `word` becomes what was typed, without its spaces. */
static ngm_status read_point(const char *typed, int size, char word[TYPED_SIZE], ngm_point *point)
{
    char *end = word;
    for (; *typed; typed++)
        if (*typed != ' ')
            *end++ = *typed;
    *end = '\0';
    if (ngm_point_parse(word, point) != NGM_OK || point->x < 0)
        return NGM_BAD_POINT;
    return rect_holds((Rect){0, 0, size, size}, point->x, point->y) ? NGM_OK : NGM_OFF_BOARD;
}

static void place_typed(Model *model)
{
    char text[PHRASE_SIZE], word[TYPED_SIZE];
    Field typed = prompt_take(model);
    const ScreenType *type = model_top(model)->type;
    TopBoard board = top_board(model);
    ngm_point point;
    ngm_status status = read_point(typed.text, board.size, word, &point);
    if (status == NGM_OK) {
        cursor_jump(board.cursor, board.space.area, board.size, point);
        type->place(model, point);
    } else if (status == NGM_OFF_BOARD) {
        model_warn(model, "%s", describe_refusal(point, status, text));
    } else if (strcmp(typed.text, "q") == 0) { /* as in vi */
        model->quit = true;
    } else if (*word && !(type->take_word && type->take_word(model, word))) {
        model_warn(model, tr("%s is not a point, such as %c%d"), typed.text, 'a' + board.size / 2,
                   board.size / 2 + 1);
    }
}

static const Binding bindings[] = {{{KEY_ENTER}, MESSAGE("place"), .run = place_typed}};
static const ScreenType point_prompt = {PROMPT_SCREEN(bindings), .live = true};

void board_type_point(Model *model)
{
    prompt_open(model, &point_prompt,
                (Prompt){":", .field = {.limit = TYPED_SIZE - 1, .latin = true}}, "");
}

bool board_typed_point(const Model *model, const ngm_game *game, ngm_point *point)
{
    const Prompt *prompt = model_screen(model, &point_prompt);
    ngm_point typed;
    if (!prompt || read_point(prompt->field.text, ngm_game_size(game), (char[TYPED_SIZE]){0},
                              &typed) != NGM_OK)
        return false;
    *point = typed;
    return true;
}
