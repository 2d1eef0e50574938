#include "tui/screens/typed_point.h"

#include "game/match_text.h"
#include "tui/screens/prompt.h"

#include <string.h>

enum { TYPED_SIZE = 16 };

typedef struct TypedPoint {
    Prompt prompt;
    int size;
    void (*place)(Model *model, ngm_point point);
    bool (*take_word)(Model *model, const char *word); /* may be NULL */
} TypedPoint;

static const ScreenType prompt_screen;

static void without_spaces(const char *text, char typed[TYPED_SIZE])
{
    for (; *text; text++)
        if (*text != ' ')
            *typed++ = *text;
    *typed = '\0';
}

static ngm_status read_point(const TypedPoint *entry, ngm_point *point)
{
    char typed[TYPED_SIZE];
    without_spaces(entry->prompt.field.text, typed);
    if (ngm_point_parse(typed, point) != NGM_OK || point->x < 0)
        return NGM_BAD_POINT;
    bool on_board = rect_holds((Rect){0, 0, entry->size, entry->size}, point->x, point->y);
    return on_board ? NGM_OK : NGM_OFF_BOARD;
}

bool typed_point_preview(const Model *model, ngm_point *point)
{
    const TypedPoint *entry = model_screen(model, &prompt_screen);
    ngm_point typed;
    if (!entry || read_point(entry, &typed) != NGM_OK)
        return false;
    *point = typed;
    return true;
}

static void accept(Model *model)
{
    TypedPoint entry = *(TypedPoint *)model_top(model)->state;
    char text[PHRASE_SIZE], word[TYPED_SIZE];
    ngm_point point;
    ngm_status status = read_point(&entry, &point);
    without_spaces(entry.prompt.field.text, word);
    model_pop(model);
    if (status == NGM_OK)
        entry.place(model, point);
    else if (status == NGM_OFF_BOARD)
        model_warn(model, "%s", describe_refusal(point, status, text));
    else if (strcmp(entry.prompt.field.text, "q") == 0) /* as in vi */
        model->quit = true;
    else if (*word && !(entry.take_word && entry.take_word(model, word)))
        model_warn(model, tr("%s is not a point, such as %c%d"), entry.prompt.field.text,
                   'a' + entry.size / 2, entry.size / 2 + 1);
}

static const Binding bindings[] = {{{KEY_ENTER}, MESSAGE("place"), .run = accept}};

static const ScreenType prompt_screen = {PROMPT_SCREEN(bindings), .live = true};

void typed_point_open(Model *model, void (*place)(Model *model, ngm_point point),
                      bool (*take_word)(Model *model, const char *word))
{
    const Screen *screen = model_top(model);
    int size = ngm_game_size(screen->type->board(model, screen->state));
    TypedPoint *typed =
        prompt_push(model, &prompt_screen, sizeof *typed,
                    (Prompt){":", .field = {.limit = TYPED_SIZE - 1, .latin = true}});
    if (typed)
        *typed = (TypedPoint){typed->prompt, size, place, take_word};
}
