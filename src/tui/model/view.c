/* The whole window: the open screens, and at their foot the status line, the message and the key
 * bar. */
#include "tui/model/model.h"
#include "tui/term/text.h"
#include "tui/widgets/boxes.h"

enum { MAX_BUTTONS = 32, BUTTON_GAP = 2, PART_GAP = 2 };

/* ---- The status line ---- */

/* Leaves out the parts that do not fit. Returns the column after the others. */
static int read_status(const Model *model, Status *status)
{
    *status = model_status(model);
    int used = 1;
    for (int i = 0; i < STATUS_PARTS; i++) {
        int needed = status->parts[i][0] ? text_width(status->parts[i]) + PART_GAP : 0;
        if (i > 0 && used + needed - PART_GAP > model->width)
            status->parts[i][0] = '\0';
        else
            used += needed;
    }
    return used;
}

typedef enum MessagePlace { IN_STATUS_LINE, OVER_KEY_BAR, ABOVE_BARS } MessagePlace;

/* The first that has room. A message of several lines fits on no single one. */
static MessagePlace message_place(const Model *model)
{
    int width = strchr(model->message, '\n') ? model->width : text_width(model->message);
    if (!model->message[0] || read_status(model, &(Status){0}) + width < model->width)
        return IN_STATUS_LINE;
    return model_bar_rows(model) == 2 && width <= model->width - 2 ? OVER_KEY_BAR : ABOVE_BARS;
}

int bars_message_rows(const Model *model)
{
    return message_place(model) == ABOVE_BARS ? wrapped_height(model->width - 2, model->message)
                                              : 0;
}

static void draw_status_line(const Model *model, const Frame *frame)
{
    Status status;
    Ink colour = model->warning ? INK_WARNING : INK_TEXT;
    Style style = style_of(INK_TEXT, PAPER_BAR);
    Style on_bar = style_with(style_of(colour, PAPER_BAR), model->warning ? STYLE_BOLD : 0);
    int end = read_status(model, &status), help_x = model->width - 1 - text_width(tr("? help"));
    int y = model->height - model_bar_rows(model), rows = clamp(bars_message_rows(model), 0, y);
    canvas_fill(frame->canvas, (Rect){0, y, model->width, 1}, style, " ");
    for (int i = 0, x = 1; i < STATUS_PARTS; i++)
        if (status.parts[i][0])
            x = canvas_text(frame->canvas, x, y, style, status.parts[i]) + PART_GAP;
    if (!model->message[0]) {
        if (model_bar_rows(model) == 1 && model_top(model)->type->title && end <= help_x)
            canvas_text(frame->canvas, help_x, y, style, tr("? help"));
    } else if (rows > 0) {
        canvas_fill(frame->canvas, (Rect){0, y - rows, model->width, rows}, on_bar, " ");
        draw_wrapped(frame, (Rect){1, y - rows, model->width - 2, rows}, on_bar, model->message);
    } else if (message_place(model) == OVER_KEY_BAR) {
        canvas_text(frame->canvas, 1, y + 1, bold(colour), model->message);
    } else {
        canvas_text(frame->canvas, end, y, on_bar, model->message);
    }
}

/* ---- The key bar ---- */

typedef struct Button {
    const Binding *binding;
    char name[KEY_NAME_SIZE];
    int x, width;
} Button;

typedef struct KeyBar {
    Button buttons[MAX_BUTTONS];
    int count, width;
} KeyBar;

/* Adds those that fit in `room`, but for the keys that `shadow` has taken. */
static void add_buttons(KeyBar *bar, const Model *model, KeyTable table, KeyTable shadow, int room)
{
    char key[KEY_NAME_SIZE];
    for (int i = 0; i < table.count && bar->count < MAX_BUTTONS; i++) {
        const Binding *binding = &table.bindings[i];
        if (!binding->label || (binding->offered && !binding->offered(model)) ||
            keys_find(shadow, binding->keys[0]))
            continue;
        const char *name = binding->name ? tr(binding->name) : key_name(binding->keys[0], key);
        Button button = {binding, "", bar->width + 1,
                         text_width(name) + 1 + text_width(tr(binding->label))};
        if (button.x + button.width > room)
            return;
        text_copy(button.name, sizeof button.name, name);
        bar->buttons[bar->count++] = button;
        bar->width += button.width + BUTTON_GAP;
    }
}

static KeyBar key_bar(const Model *model)
{
    KeyTable own = model_top(model)->type->keys;
    KeyBar common = {0};
    KeyBar bar = {0};
    if (model_bar_rows(model) < 2 || message_place(model) == OVER_KEY_BAR)
        return bar;
    add_buttons(&common, model, model->common_keys, own, model->width);
    /* The last gives way to the screen's own, but a newcomer must see how to quit. */
    bool is_first_screen = model->screen_count == 1 && match_has_just_begun(&model->match);
    if (model->width < NARROW_WINDOW && common.count > 1 && !is_first_screen)
        common.width -= common.buttons[common.count - 1].width + BUTTON_GAP;
    add_buttons(&bar, model, own, (KeyTable){0}, model->width - common.width);
    add_buttons(&bar, model, model->common_keys, own, model->width);
    return bar;
}

uint32_t bars_key_at(const Model *model, int x, int y)
{
    KeyBar bar = key_bar(model);
    for (const Button *button = bar.buttons; button < bar.buttons + bar.count; button++)
        if (rect_holds((Rect){button->x, model->height - 1, button->width, 1}, x, y))
            return button->binding->name ? 0 : button->binding->keys[0];
    return 0;
}

/* ---- The window ---- */

void model_view(const Model *model, const Theme *theme, Canvas *canvas)
{
    char text[MESSAGE_SIZE];
    Frame frame = {canvas, theme, model_area(model)};
    if (!model_fits(model)) {
        text_format(text, sizeof text, tr("Needs %dx%d: the window is too small"), MIN_WIDTH,
                    MIN_HEIGHT);
        draw_wrapped(&frame, (Rect){0, 0, model->width, model->height}, ink(INK_TEXT), text);
        return;
    }
    const Screen *screen = model_top(model);
    while (screen->type->overlay)
        screen--;
    for (; screen <= model_top(model); screen++)
        screen->type->view(model, screen->state, &frame);
    draw_status_line(model, &frame);
    KeyBar bar = key_bar(model);
    for (const Button *button = bar.buttons; button < bar.buttons + bar.count; button++)
        draw_key(&frame, button->x, model->height - 1, button->name, tr(button->binding->label));
}
