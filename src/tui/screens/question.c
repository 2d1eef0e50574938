#include "tui/screens/question.h"

#include "tui/widgets/boxes.h"

enum { BOX_WIDTH = 44 };

typedef struct Question {
    char text[MESSAGE_SIZE];
    Answer *yes, *no;
} Question;

static const ScreenType question_screen, pop_up_screen;

void question_open(Model *model, Answer *yes, Answer *no, const char *format, ...)
{
    Question *question = model_push(model, &question_screen, sizeof *question);
    if (!question)
        return;
    *question = (Question){.yes = yes, .no = no};
    TEXT_APPEND_ARGUMENTS(question->text, sizeof question->text, format);
}

void question_step_aside(Model *model)
{
    if (question_text(model))
        model->screens[model->screen_count - 1].type = &pop_up_screen;
}

const char *question_text(const Model *model)
{
    const Screen *top = model_top(model);
    bool asks = top->type == &question_screen || top->type == &pop_up_screen;
    return asks ? ((const Question *)top->state)->text : NULL;
}

/* In "hey", e may open a question, but y is no answer to it. */
static void answer(Model *model)
{
    if (model->keyboard.word_length > 2 || keyboard_holds(&model->keyboard))
        return;
    model->keyboard.word_length = 0;
    const Question *question = model_top(model)->state;
    Answer *chosen = model->key == 'y' || model->key == 'Y' ? question->yes : question->no;
    model_pop(model);
    if (chosen)
        chosen(model);
}

void question_draw(const Frame *frame, Rect room, const char *text)
{
    if (room.width == 0 || wrapped_height(room.width - 4, text) + 4 > room.height)
        room = rect_centred(frame->area, BOX_WIDTH, frame->area.height);
    int height = clamp(wrapped_height(room.width - 4, text) + 4, 0, room.height);
    Rect box = {room.x, room.y + room.height - height, room.width, height};
    Rect inside = draw_box(frame, box, INK_ACCENT, NULL);
    int last = inside.y + --inside.height;
    draw_wrapped(frame, inside, bold(INK_TEXT), text);
    draw_key(frame, draw_key(frame, inside.x, last, "y", tr("yes")) + 2, last, "n", tr("no"));
}

static void view(const Model *model, const void *state, const Frame *frame)
{
    if (!model->keyboard.is_held)
        question_draw(frame, model_layout(model).panel, ((const Question *)state)->text);
}

/* Enter is no answer: it may have been meant for a stone when the question came up. */
static const Binding bindings[] = {
    {{'y', 'Y'}, MESSAGE("yes"), .run = answer},
    {{'n', 'N', KEY_ESCAPE}, MESSAGE("no"), .run = answer},
};

static const ScreenType question_screen = {
    .keys = KEY_TABLE(bindings), .view = view, .overlay = true};
static const ScreenType pop_up_screen = {
    .keys = KEY_TABLE(bindings), .view = view, .steps_aside = true, .overlay = true};
