#include "tui/model/model.h"

#include <ctype.h>
#include <stdlib.h>

/* ---- Reaching a screen ---- */

bool keyboard_run(Model *model, KeyTable table, uint32_t key)
{
    const Binding *binding = keys_find(table, key);
    if (!binding || !binding->run)
        return false;
    model->key = key;
    model->argument = binding->argument;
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
                 (keyboard_run(model, model_top(model)->type->keys, key) || offer_key(model, key));
    taken = taken || keyboard_run(model, model->common_keys, key);
    model->last_key = key;
    return taken;
}

static void open_prompt_with(Model *model, const char *typed)
{
    press(model, ':');
    for (; *typed && model_top(model)->type->typing; typed++)
        press(model, (uint32_t)*typed);
}

/* ---- A moment: all that a command can change, copied so that it can be taken back ---- */

struct Moment {
    Model model; /* a byte copy that owns only its two matches, which are empty unless asked for */
    Screen screen;
    ngm_game *board;
    max_align_t state[]; /* the screen's */
};

static void moment_free(Moment *moment)
{
    if (!moment)
        return;
    match_close(&moment->model.match);
    match_close(&moment->model.previous);
    ngm_game_free(moment->board);
    free(moment);
}

static bool copy_match(const Match *match, Match *copy)
{
    *copy = *match;
    copy->game = NULL;
    copy->record = NULL;
    return (!match->game || ngm_game_copy(match->game, &copy->game) == NGM_OK) &&
           (!match->record || ngm_record_copy(match->record, &copy->record) == NGM_OK);
}

static bool match_differs(const Model *now, const Model *then)
{
    return then->match.game &&
           (now->revision != then->revision || now->record_edits != then->record_edits ||
            now->ai.asked != then->ai.asked || now->ai.hurried != then->ai.hurried);
}

static bool board_differs(const Model *model, const Moment *moment)
{
    const Screen *screen = &moment->screen;
    return screen->type->restore &&
           (memcmp(moment->state, screen->state, screen->size) != 0 ||
            ngm_game_move_count(moment->board) !=
                ngm_game_move_count(screen->type->board(model, screen->state)));
}

static void restore_match(Model *model, Model *then)
{
    match_close(&model->match);
    match_close(&model->previous);
    model->match = then->match;
    model->previous = then->previous;
    then->match = then->previous = (Match){0};
    model->seed = then->seed;
    model->ai = then->ai;
    model->revision += model->revision != then->revision;
    model->record_edits++;
    job_cancel_any(model);
    if (model->hints.revision == then->revision)
        model->hints.revision = model->revision;
    if (model->now > then->now) /* the restored clocks have missed that time */
        request_spend(model, model->now - then->now);
}

/* The match and the screen's board come back only if the trial changed them, since the AI may have
 * moved meanwhile. */
static void restore(Model *model, Moment *moment)
{
    const Screen *screen = &moment->screen;
    job_cancel(model, &model->hints.hint);
    model->hints = moment->model.hints;
    model->progress = moment->model.progress;
    model->preferences = moment->model.preferences;
    model->cursor = moment->model.cursor;
    model->weights = moment->model.weights;
    if (model->keyboard.undoes_match)
        restore_match(model, &moment->model);
    if (model->keyboard.changed_board) {
        job_cancel(model, screen->state);
        screen->type->restore(model, screen->state, moment->state, moment->board);
        moment->board = NULL;
    }
}

/* ---- The trial ---- */

void keyboard_end_trial(Keyboard *keyboard)
{
    moment_free(keyboard->before);
    *keyboard = (Keyboard){.word_length = keyboard->word_length, .until = keyboard->until};
}

static const Screen *screen_on_trial(const Model *model)
{
    const Keyboard *keyboard = &model->keyboard;
    const Screen *screen = &model->screens[keyboard->screen];
    bool is_open = keyboard->trial[0] && keyboard->screen < model->screen_count &&
                   screen->type == keyboard->before->screen.type &&
                   screen->state == keyboard->before->screen.state;
    return is_open ? screen : NULL;
}

static void let_commands_stand(Model *model)
{
    Keyboard *keyboard = &model->keyboard;
    size_t length = strlen(keyboard->trial);
    bool is_due = keyboard->is_held && screen_on_trial(model) &&
                  model->screen_count == keyboard->screen_count;
    uint32_t key = is_due ? (uint32_t)keyboard->trial[length - 1] : 0;
    keyboard_end_trial(keyboard);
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
    bool with_match = !model->gate.take && !is_cursor_key((int)key);
    Moment *moment = malloc(sizeof *moment + screen->size);
    if (!moment)
        return false;
    *moment = (Moment){.model = *model, .screen = *screen};
    moment->model.match = moment->model.previous = (Match){0};
    if (screen->size > 0)
        memcpy(moment->state, screen->state, screen->size);
    bool is_whole =
        ngm_game_copy(screen->type->board(model, screen->state), &moment->board) == NGM_OK &&
        (!with_match || (copy_match(&model->match, &moment->model.match) &&
                         copy_match(&model->previous, &moment->model.previous)));
    moment_free(is_whole ? model->keyboard.before : moment);
    if (is_whole)
        model->keyboard.before = moment;
    return is_whole;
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
        keyboard_end_trial(keyboard);
        return true;
    }
    keyboard->undoes_match |= match_differs(model, &keyboard->before->model);
    keyboard->changed_match = keyboard->undoes_match && !keyboard->is_off_board;
    keyboard->changed_board |= board_differs(model, keyboard->before);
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
        keyboard->changed_board |= board_differs(model, keyboard->before);
    }
    restore(model, keyboard->before);
    keyboard_end_trial(keyboard);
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
