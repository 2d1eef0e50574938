/* How the model begins and ends, and how events and time change it. */
#include "tui/model/model.h"

enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24 };

void model_open(Model *model, const ScreenType *root, KeyTable common_keys, int64_t now)
{
    *model = (Model){.width = USUAL_WIDTH, .height = USUAL_HEIGHT, .now = now};
    model->ai.pace_ms = AI_PACE_MS;
    model->common_keys = common_keys;
    model->screens[model->screen_count++].type = root;
}

void model_close(Model *model)
{
    model_pop_all(model);
    job_cancel_any(model);
    shared_review_release(model->missed.shared);
    ngm_game_free(model->missed.game);
    keyboard_end_trial(&model->keyboard);
    match_close(&model->match);
    match_close(&model->previous);
    facts_free(&model->facts);
}

/* ---- Time ---- */

/* The AI is not charged while its stone waits for the player's eye. */
static bool clock_ticks(const Model *model)
{
    return match_clock_runs(&model->match) && !model_paused(model) && !model->waiting &&
           !model->clock_awaits_key && !model->ai.answered &&
           (!model->ai.held || model->ai.thinking);
}

static void run_clock(Model *model, int64_t now)
{
    const Match *match = &model->match;
    int64_t elapsed = now > model->now ? now - model->now : 0;
    model->now = now;
    if (!clock_ticks(model))
        return;
    int64_t left = match->clock_ms[match_actor(match)];
    request_spend(model, model->follows && elapsed >= left ? left - (left > 0) : elapsed);
}

static void serve_screen(Model *model, const Screen *screen)
{
    if (!screen->type->job)
        return;
    Job job = screen->type->job(model, screen->state);
    job.owner = screen->state;
    if (!job.game)
        job_cancel(model, job.owner);
    else if (!job_runs_for(model, job.owner))
        job_start(model, job);
}

void model_advance(Model *model, int64_t now)
{
    run_clock(model, now);
    if (now >= model->keyboard.until)
        keyboard_settle(model);
    ai_settle(model);
    const Screen *top = model_top(model);
    if (top->type->restore && (model->no_help || match_is_contested(&model->match)))
        model_pop_all(model);
    else if (top->type->settle)
        top->type->settle(model, top->state);
    serve_screen(model, model_top(model));
    missed_wins_settle(model);
}

/* A held command, the store or a question waits for the player to stop typing. */
static bool keyboard_is_awaited(const Model *model)
{
    const Keyboard *keyboard = &model->keyboard;
    return keyboard->is_held || keyboard->changed_match ||
           (keyboard_is_busy(keyboard) && model->link.asked.number);
}

int64_t model_deadline(const Model *model)
{
    const Screen *top = model_top(model);
    int64_t deadline = ai_deadline(model);
    int64_t left = model->match.clock_ms[match_actor(&model->match)];
    if (clock_ticks(model) && !(model->follows && left <= 1))
        deadline = loop_sooner(deadline, model->now + (left - 1) % 1000 + 1);
    if (keyboard_is_awaited(model))
        deadline = loop_sooner(deadline, model->keyboard.until);
    if (top->type->deadline)
        deadline = loop_sooner(deadline, top->type->deadline(model, top->state));
    return deadline;
}

void model_resume(Model *model, int64_t now)
{
    model->now = now;
    model_advance(model, now);
}

/* ---- Events ---- */

static void click(Model *model, const Event *event)
{
    uint32_t key = bars_key_at(model, event->x, event->y);
    model->message[0] = '\0';
    if (key)
        keyboard_press(model, key);
    else if (model_fits(model))
        model_offer(model, event);
}

void model_update(Model *model, const Event *event, int64_t now)
{
    EventType type = event->type;
    run_clock(model, now);
    if (type == EVENT_KEY || type == EVENT_CLICK || type == EVENT_PASTE) {
        model->touched = now;
        model->clock_awaits_key = false;
    }
    if (now >= model->keyboard.until ||
        (type != EVENT_KEY && type != EVENT_RESIZE && type != EVENT_WAKE))
        keyboard_settle(model);
    if (type == EVENT_KEY) {
        (event->is_named ? keyboard_press : keyboard_type)(model, event->key);
    } else if (type == EVENT_CLICK) {
        click(model, event);
    } else if (type == EVENT_RESIZE) {
        model->width = event->x;
        model->height = event->y;
    } else if (type == EVENT_WHEEL && model_top(model)->type->wheel) {
        model->key = event->key;
        model->argument = 1;
        model_top(model)->type->wheel(model);
    } else if (type == EVENT_WHEEL || type == EVENT_PASTE) {
        model_offer(model, event);
    }
    model->quit |= type == EVENT_QUIT || type == EVENT_HANGUP;
    model_advance(model, now);
}
