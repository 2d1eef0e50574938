/* Screens that take typed text over the one below: a line on the last row, or a form in a box. */
#ifndef TUI_SCREENS_PROMPT_H
#define TUI_SCREENS_PROMPT_H

#include "tui/model/model.h"
#include "tui/widgets/menu.h"

/* The state of each screen that has one starts with it. */
typedef struct Prompt {
    const char *label;
    const char *hint; /* shown while nothing is typed, or NULL */
    Field field;
} Prompt;

/* The members of a ScreenType that is a prompt; its keys say what Enter does. */
#define PROMPT_SCREEN(bindings)                                                                    \
    .keys = KEY_TABLE(bindings), .view = prompt_view, .event = prompt_event, .overlay = true,      \
    .typing = true

/* As model_push, with `prompt` at the start of the state. */
void *prompt_push(Model *model, const ScreenType *type, size_t state_size, Prompt prompt);
/* For a prompt that needs no other state, with `text` typed already. */
void prompt_open(Model *model, const ScreenType *type, Prompt prompt, const char *text);
/* Closes the prompt on top and returns what was typed. */
Field prompt_take(Model *model);
/* For Tab, in a prompt for a path. */
void prompt_complete(Model *model);

void prompt_view(const Model *model, const void *state, const Frame *frame);
bool prompt_event(Model *model, void *state, const Event *event);

/* The same for a form, whose state starts with its Menu, and whose `event` edits that. */
#define FORM_SCREEN(bindings, edit)                                                                \
    .keys = KEY_TABLE(bindings), .view = form_view, .event = (edit), .overlay = true, .typing = true

void form_view(const Model *model, const void *state, const Frame *frame);

#endif
