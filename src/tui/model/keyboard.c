#include "tui/model/keyboard.h"

#include "base/language.h"
#include "tui/model/moment.h"

#include <ctype.h>
#include <string.h>

/* ---- Reaching a screen ---- */

static bool run_binding(Model *model, KeyTable table, uint32_t key)
{
    const Binding *binding = keys_find(table, key);
    if (!binding || !binding->run)
        return false;
    model->key = key;
    binding->run(model);
    return true;
}

static bool offer_key(Model *model, uint32_t key)
{
    return model_offer(model, &(Event){.type = EVENT_KEY, .key = key});
}

/* Returns whether anything took the key. */
static bool press(Model *model, uint32_t key)
{
    bool reserved = key == KEY_CTRL('c') || key == KEY_CTRL('l');
    if (key != KEY_CTRL('l'))
        model->message[0] = '\0';
    bool taken = !reserved &&
                 (run_binding(model, model_top(model)->type->keys, key) || offer_key(model, key));
    taken = taken || run_binding(model, model->common_keys, key);
    model->last_key = key;
    return taken;
}

static void open_prompt_with(Model *model, const char *typed)
{
    press(model, ':');
    for (; *typed && model_top(model)->type->typing; typed++)
        press(model, (uint32_t)*typed);
}

/* ---- The trial ---- */

static void end_trial(Keyboard *keyboard)
{
    moment_free(keyboard->before);
    *keyboard = (Keyboard){.word_length = keyboard->word_length, .until = keyboard->until};
}

static const Screen *screen_on_trial(const Model *model)
{
    const Keyboard *keyboard = &model->keyboard;
    const Screen *screen = &model->screens[keyboard->screen];
    bool is_open = keyboard->trial[0] && keyboard->screen < model->screen_count;
    return is_open && moment_is_of(keyboard->before, screen) ? screen : NULL;
}

static void let_commands_stand(Model *model)
{
    Keyboard *keyboard = &model->keyboard;
    size_t length = strlen(keyboard->trial);
    bool is_due = keyboard->is_held && screen_on_trial(model) &&
                  model->screen_count == keyboard->screen_count;
    uint32_t key = is_due ? (uint32_t)keyboard->trial[length - 1] : 0;
    end_trial(keyboard);
    if (key)
        press(model, key);
}

static bool is_cursor_key(int key)
{
    return strchr("hjklHJKL", key) != NULL;
}

/* No cursor key changes the match, and one that another terminal shares is not put back. */
static bool remember(Model *model, const Screen *screen, uint32_t key)
{
    Moment *moment = moment_take(model, screen, !model->gate.take && !is_cursor_key((int)key));
    if (moment) {
        moment_free(model->keyboard.before);
        model->keyboard.before = moment;
    }
    return moment != NULL;
}

static bool press_on_trial(Model *model, uint32_t key)
{
    Keyboard *keyboard = &model->keyboard;
    keyboard->trial[strlen(keyboard->trial)] = (char)key;
    keyboard->is_pressing = true;
    bool taken = press(model, key);
    keyboard->is_pressing = false;
    keyboard->screen_count = model->screen_count;
    if (!screen_on_trial(model)) {
        end_trial(keyboard);
        return true;
    }
    keyboard->undoes_match |= moment_match_differs(keyboard->before, model);
    keyboard->changed_match = keyboard->undoes_match && !keyboard->is_off_board;
    keyboard->changed_board |= moment_board_differs(keyboard->before, model);
    if (keyboard->is_held) /* TRANSLATORS: %s is what was typed, such as "a". */
        model_say(model, tr("One moment: %s may be the start of a point"), keyboard->trial);
    return taken;
}

/* Takes back the trial's keys, and types them at the screen's prompt for points. */
static void make_it_a_point(Model *model)
{
    Keyboard *keyboard = &model->keyboard;
    char typed[sizeof keyboard->trial];
    memcpy(typed, keyboard->trial, sizeof typed);
    while (model->screen_count > keyboard->screen + 1) {
        model_pop(model); /* an editor may keep its text as it closes */
        keyboard->changed_board |= moment_board_differs(keyboard->before, model);
    }
    int64_t missed_ms =
        moment_restore(keyboard->before, model, keyboard->undoes_match, keyboard->changed_board);
    if (missed_ms > 0)
        request_spend(model, missed_ms);
    end_trial(keyboard);
    open_prompt_with(model, typed);
}

static int board_size(const Model *model, const Screen *screen)
{
    return screen->type->board ? ngm_game_size(screen->type->board(model, screen->state)) : 0;
}

static void type_letter(Model *model, uint32_t key)
{
    int screen = model->screen_count - 1 - model_top(model)->type->steps_aside;
    int column = tolower((int)key) - 'a', size = board_size(model, &model->screens[screen]);
    if (size == 0 || column >= NGM_MAX_SIZE || !remember(model, &model->screens[screen], key)) {
        press(model, key);
        return;
    }
    model->keyboard.screen = screen;
    model->keyboard.is_off_board = column >= size;
    model->keyboard.is_idle = !press_on_trial(model, key) && model->keyboard.trial[0];
}

static bool is_offered(const Model *model, uint32_t key)
{
    KeyTable table = model_top(model)->type->keys;
    for (const Binding *row = table.bindings; row < table.bindings + table.count; row++)
        if (keys_find((KeyTable){row, 1}, key) &&
            (row->offered ? row->offered(model) : row->run != NULL))
            return true;
    return false;
}

/* A digit that is text or a command here stays on trial until Enter. */
static void type_digit(Model *model, const Screen *screen, uint32_t key)
{
    Keyboard *keyboard = &model->keyboard;
    bool has_a_use = !keyboard->is_held && !keyboard->is_idle &&
                     (model_top(model)->type->typing || is_offered(model, key));
    if (has_a_use && is_cursor_key(keyboard->trial[0]) && !keyboard->trial[1] &&
        !keyboard->changed_board)
        has_a_use = remember(model, screen, key);
    if (!has_a_use)
        keyboard->trial[strlen(keyboard->trial)] = (char)key;
    if (!has_a_use || !press_on_trial(model, key))
        make_it_a_point(model);
}

static bool names_a_point(const Model *model, const Screen *screen)
{
    ngm_point point;
    return ngm_point_parse(model->keyboard.trial, &point) == NGM_OK &&
           point.y < board_size(model, screen);
}

/* ---- Keys ---- */

void keyboard_settle(Model *model)
{
    model->keyboard.word_length = 0;
    let_commands_stand(model);
}

void keyboard_press(Model *model, uint32_t key)
{
    keyboard_settle(model);
    press(model, key);
}

/* What is typed while a box has come up by itself was meant for the screen below. */
static void type_anew(Model *model, uint32_t key)
{
    Keyboard *keyboard = &model->keyboard;
    const ScreenType *top = model_top(model)->type;
    bool is_letter = key < 0x80 && isalpha((int)key) && !top->typing;
    if (top->steps_aside && key > ' ' && key <= '~' && !keys_find(top->keys, key))
        model_pop(model);
    keyboard->word_length = is_letter && islower((int)key) ? keyboard->word_length + 1 : is_letter;
    keyboard->until = model->now + LETTER_PAUSE_MS;
    char typed[] = {(char)model->last_key, (char)key, '\0'};
    bool is_row =
        model->last_key < 0x80 && isalpha((int)model->last_key) && !is_offered(model, key);
    if (is_letter)
        type_letter(model, key);
    else if (!press(model, key) && key >= '0' && key <= '9' && model_top(model)->type->board)
        open_prompt_with(model, typed + !is_row); /* a row that came too late for a trial */
}

static void type_latin(Model *model, uint32_t key)
{
    Keyboard *keyboard = &model->keyboard;
    const Screen *screen = screen_on_trial(model);
    if (screen && key >= '0' && key <= '9' &&
        strlen(keyboard->trial) + 1 < sizeof keyboard->trial) {
        keyboard->until = model->now + DIGIT_PAUSE_MS;
        keyboard->word_length = 0;
        type_digit(model, screen, key);
    } else if (screen && key == KEY_ENTER && names_a_point(model, screen)) {
        make_it_a_point(model);
        press(model, key);
    } else {
        let_commands_stand(model);
        type_anew(model, key);
    }
}

/* A name or a message takes a foreign key as it is. Anywhere else it stands for its Latin key. */
void keyboard_type(Model *model, uint32_t key)
{
    uint32_t latin = key_as_latin(key);
    bool may_be_row = model->keyboard.trial[0] && latin >= '0' && latin <= '9';
    if (key_is_foreign(key) && !may_be_row && model_top(model)->type->typing) {
        keyboard_settle(model);
        model->message[0] = '\0';
        if (offer_key(model, key)) {
            model->last_key = key;
            return;
        }
    }
    if (!key_is_foreign(latin)) {
        type_latin(model, latin);
        return;
    }
    keyboard_settle(model);
    model_warn(model, "%s", keys_not_latin());
    model->last_key = key;
}
