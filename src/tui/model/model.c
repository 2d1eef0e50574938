#include "tui/model/model.h"

#include "game/match_text.h"

#include <stdlib.h>

enum { MIN_HEIGHT_FOR_KEY_BAR = 10 };

bool files_offered(const Model *model)
{
    return model->files.store != NULL;
}

/* ---- Messages ---- */

void model_say(Model *model, const char *format, ...)
{
    model->message[0] = '\0';
    TEXT_APPEND_ARGUMENTS(model->message, sizeof model->message, format);
    model->warning = false;
}

void model_warn(Model *model, const char *format, ...)
{
    model->message[0] = '\0';
    TEXT_APPEND_ARGUMENTS(model->message, sizeof model->message, format);
    model->warning = true;
}

void model_add_warning(Model *model, const char *text)
{
    add_sentence(model->message, sizeof model->message, text);
    model->warning |= *text != '\0';
}

/* ---- Screens ---- */

void *model_push(Model *model, const ScreenType *type, size_t state_size)
{
    void *state = model->screen_count < MAX_SCREENS ? calloc(1, state_size + 1) : NULL;
    if (state)
        model->screens[model->screen_count++] = (Screen){type, state, state_size};
    else
        model_warn(model, tr("There is no room for another screen"));
    return state;
}

void model_pop(Model *model)
{
    if (model->screen_count == 1)
        return;
    Screen top = model->screens[--model->screen_count];
    job_cancel(model, top.state);
    if (top.type->close)
        top.type->close(model, top.state);
    free(top.state);
}

void model_pop_all(Model *model)
{
    while (model->screen_count > 1)
        model_pop(model);
}

void *model_screen(const Model *model, const ScreenType *type)
{
    for (int i = model->screen_count - 1; i >= 0; i--)
        if (model->screens[i].type == type)
            return model->screens[i].state;
    return NULL;
}

const Screen *model_top(const Model *model)
{
    return &model->screens[model->screen_count - 1];
}

bool model_offer(Model *model, const Event *event)
{
    const Screen *top = model_top(model);
    return top->type->event && top->type->event(model, top->state, event);
}

bool model_paused(const Model *model)
{
    for (int i = 0; i < model->screen_count; i++)
        if (!model->screens[i].type->live)
            return match_count_seats(&model->match, SEAT_REMOTE) == 0;
    return false;
}

/* ---- The window ---- */

/* The key bar gives way where its row lets the whole board fit. */
int model_bar_rows(const Model *model)
{
    bool tight = model->height == model->match.setup.size + 2;
    return tight || model->height < MIN_HEIGHT_FOR_KEY_BAR ? 1 : 2;
}

bool model_fits(const Model *model)
{
    return model->width >= MIN_WIDTH && model->height >= MIN_HEIGHT;
}

Rect model_area(const Model *model)
{
    return (Rect){0, 0, model->width, model->height - model_bar_rows(model)};
}

Space model_space(const Model *model)
{
    return (Space){model_area(model), model->theme, model->preferences.numbers};
}

Layout model_layout(const Model *model)
{
    return layout_with_panel(model_space(model), model->match.setup.size, model->cursor);
}

Status model_status(const Model *model)
{
    Status status = {0};
    const Screen *screen = model_top(model);
    while (!screen->type->status)
        screen--; /* the game has one */
    screen->type->status(model, screen->state, &status);
    return status;
}

void status_add(Status *status, const char *format, ...)
{
    int part = 0;
    while (part < STATUS_PARTS && status->parts[part][0])
        part++;
    if (part < STATUS_PARTS)
        TEXT_APPEND_ARGUMENTS(status->parts[part], STATUS_PART_SIZE, format);
}

/* ---- The AI ---- */

void model_cancel_ai(Model *model)
{
    job_cancel(model, &model->ai);
    ai_forget_turn(&model->ai);
}

void model_hold_ai(Model *model)
{
    model->ai.held = match_count_seats(&model->match, SEAT_AI) == 2;
    model->ai.outlook = model->ai.latest = (Outlook){0};
}
