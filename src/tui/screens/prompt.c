#include "tui/screens/prompt.h"

#include "tui/term/text.h"
#include "tui/widgets/boxes.h"

void *prompt_push(Model *model, const ScreenType *type, size_t state_size, Prompt prompt)
{
    Prompt *state = model_push(model, type, state_size);
    if (state)
        *state = prompt;
    return state;
}

void prompt_open(Model *model, const ScreenType *type, Prompt prompt, const char *text)
{
    field_set(&prompt.field, text);
    prompt_push(model, type, sizeof prompt, prompt);
}

Field prompt_take(Model *model)
{
    Field field = ((const Prompt *)model_top(model)->state)->field;
    model_pop(model);
    return field;
}

void prompt_complete(Model *model)
{
    model->files.complete(model, &((Prompt *)model_top(model)->state)->field);
}

/* It stays clear of a long message. */
void prompt_view(const Model *model, const void *state, const Frame *frame)
{
    const Prompt *prompt = state;
    Rect area = frame->area;
    int rows = clamp(area.height - bars_message_rows(model), 1, area.height);
    Rect row = {area.x, area.y + rows - 1, area.width, 1};
    canvas_fill(frame->canvas, row, ink(INK_TEXT), " ");
    row.x = canvas_text(frame->canvas, area.x + 1, row.y, bold(INK_ACCENT), prompt->label);
    row.width = area.x + area.width - row.x - 1;
    field_draw(frame, row, ink(INK_TEXT), &prompt->field);
    if (!prompt->hint || prompt->field.text[0])
        return;
    if (text_width(prompt->hint) > row.width) { /* it goes above the prompt */
        rows = smaller(wrapped_height(area.width - 2, prompt->hint), rows - 1);
        row = (Rect){area.x + 1, row.y - rows, area.width - 2, rows};
        canvas_fill(frame->canvas, (Rect){area.x, row.y, area.width, rows}, ink(INK_TEXT), " ");
    }
    draw_wrapped(frame, row, ink(INK_DIM), prompt->hint);
}

bool prompt_event(Model *model, void *state, const Event *event)
{
    Prompt *prompt = state;
    bool rubbed_out =
        event->type == EVENT_KEY && event->key == KEY_BACKSPACE && !prompt->field.text[0];
    if (rubbed_out && prompt->label[0] == ':') /* as in vi */
        model_pop(model);
    return rubbed_out || field_edit(&prompt->field, event);
}

void form_view(const Model *model, const void *state, const Frame *frame)
{
    (void)model;
    menu_draw(frame, state);
}
