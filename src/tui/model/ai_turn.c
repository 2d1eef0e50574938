#include "game/match_text.h"
#include "game/score.h"
#include "tui/model/model.h"

#include <stdlib.h>

enum { OUTLOOK_INTERVAL_MS = 400, DRAW_MIN_MOVES = 20, DRAW_MAX_CHANCE = 550 };

static void hear(Model *model, void *owner, const Thought *thought)
{
    Ai *ai = owner;
    const Line *best = &thought->lines[0];
    if (ai->task == NGM_TASK_MOVE && thought->depth > 0)
        ai->latest =
            (Outlook){thought->depth, ngm_game_turn(model->match.game), best->chance, best->win_in};
    if (!thought->done)
        return;
    if (thought->status == NGM_OK) {
        ai->answer = *best;
        ai->choices = thought->choices;
        ai->answered = true;
    } else {
        ai->thinking = false;
        ai->held = true;
        model_warn(model, tr("The AI failed (%s): press a to try again"),
                   describe_status(thought->status));
    }
}

static void think(Model *model)
{
    const Match *match = &model->match;
    Job job = {match->game,
               &model->ai,
               .task = match_phase(match) == PHASE_DEAL ? NGM_TASK_BALANCE : NGM_TASK_MOVE,
               .level = match->setup.level,
               .seed = model->seed,
               .clock_ms = match->clock_ms[match_actor(match)],
               .increment_ms = setup_increment_of(&match->setup, match_actor(match)),
               .report = hear,
               .reports_progress = true};
    if (job.task == NGM_TASK_BALANCE) /* a new opening for each game, even with one seed */
        job.seed ^= match->id;
    if (match_phase(match) == PHASE_OPENING)
        job.opening = match->choices;
    model->ai.asked = false;
    model->ai.task = job.task;
    model->ai.thinking = job_start(model, job);
    model->ai.outlook_due = model->now + OUTLOOK_INTERVAL_MS;
}

/* A pass offers a draw, which a second pass takes. */
static bool answers_pass(const Model *model)
{
    const ngm_game *game = model->match.game;
    const Outlook *outlook = &model->ai.outlook;
    int moves = ngm_game_move_count(game);
    return match_step(&model->match).may_pass && moves > 0 &&
           ngm_game_move(game, moves - 1).x < 0 && outlook->depth > 0 &&
           outlook->side == ngm_game_turn(game) &&
           outlook->chance <= (moves >= DRAW_MIN_MOVES ? DRAW_MAX_CHANCE : 1000 - DRAW_MAX_CHANCE);
}

static void finish(Model *model)
{
    Line answer = model->ai.answer;
    Choices choices = model->ai.choices;
    Request request = {.kind = REQUEST_PLAY, .seat = match_actor(&model->match), .by_ai = true};
    model->ai.outlook = model->ai.latest;
    model_cancel_ai(model);
    if (model->ai.task == NGM_TASK_BALANCE) {
        request_deal(model, &answer);
        return;
    }
    if (match_phase(&model->match) != PHASE_OPENING)
        choices =
            (Choices){1, {{.point = answers_pass(model) ? (ngm_point){-1, -1} : answer.points[0]}}};
    for (int i = 0; i < choices.count; i++) {
        request.choice = choices.items[i];
        request_apply(model, &request);
    }
}

static void deal_named_opening(Model *model)
{
    const Setup *setup = &model->match.setup;
    Line line = {.length = NAMED_OPENING_STONES};
    for (int i = 0; i < line.length; i++)
        line.points[i] =
            ngm_named_opening_move((int)setup->opening - OPENING_NAMED, i, setup->size);
    request_deal(model, &line);
}

static bool is_ais_turn(const Model *model)
{
    const Match *match = &model->match;
    Phase phase = match_phase(match);
    if (phase == PHASE_OVER || model->ai.held)
        return false;
    if (phase == PHASE_DEAL)
        return !model->follows;
    return match->setup.seats[match_actor(match)].kind == SEAT_AI;
}

static bool outlook_is_old(const Ai *ai)
{
    return ai->outlook.depth != ai->latest.depth || ai->outlook.chance != ai->latest.chance;
}

/* ---- The automatic level ---- */

static const char *level_fact(const Match *match)
{
    return match->setup.rule == NGM_TICTACTOE ? AUTO_LEVEL_FACT ".tictactoe" : AUTO_LEVEL_FACT;
}

/* A result sets the next level from its own game's, so no undo and no second ending counts twice.
 * A game that was begun at some far other level says nothing about this one. */
static void follow_results(Model *model)
{
    const Match *match = &model->match;
    char name[LEVEL_NAME_SIZE];
    const char *known = facts_get(&model->facts, level_fact(match));
    Setup setup = match->setup;
    setup.level = known ? clamp((int)strtol(known, NULL, 10), 1, NGM_LEVEL_MAX) : FIRST_AUTO_LEVEL;
    if (!match_against_ai(match))
        setup.level = DEFAULT_LEVEL;
    else if (score_verdict(match) != VERDICT_NONE && abs(match->setup.level - setup.level) <= 1)
        facts_set(&model->facts, level_fact(match), level_name(score_next_level(match), name));
    if (model->touched && !facts_get(&model->facts, AUTO_LEVEL_FACT))
        facts_set(&model->facts, AUTO_LEVEL_FACT, level_name(FIRST_AUTO_LEVEL, name));
    if (setup.level != match->setup.level && match_is_blank(match))
        request_players(model, &setup);
}

void ai_settle(Model *model)
{
    Ai *ai = &model->ai;
    if (model->match.setup.auto_level && match_count_seats(&model->match, SEAT_REMOTE) == 0)
        follow_results(model);
    if (model_paused(model)) {
        model_cancel_ai(model);
        return;
    }
    if (ai->answered && (model->now >= ai->due || ai->hurried || ai->task == NGM_TASK_BALANCE))
        finish(model);
    if (match_phase(&model->match) == PHASE_DEAL && !model->follows &&
        model->match.setup.opening >= OPENING_NAMED)
        deal_named_opening(model);
    if (!ai->thinking && (ai->asked || is_ais_turn(model)))
        think(model);
    if (ai->thinking && outlook_is_old(ai) && model->now >= ai->outlook_due) {
        ai->outlook = ai->latest;
        ai->outlook_due = model->now + OUTLOOK_INTERVAL_MS;
    }
}

int64_t ai_deadline(const Model *model)
{
    const Ai *ai = &model->ai;
    if (ai->answered)
        return ai->due;
    return ai->thinking && outlook_is_old(ai) ? ai->outlook_due : NO_DEADLINE;
}

bool ai_accepts_draw(const Model *model)
{
    const Match *match = &model->match;
    const Outlook *outlook = &model->ai.outlook;
    bool its_own = outlook->side == match_side_of(match, !match->home);
    int chance = its_own ? outlook->chance : 1000 - outlook->chance;
    return ngm_game_move_count(match->game) >= DRAW_MIN_MOVES && outlook->depth > 0 &&
           chance <= DRAW_MAX_CHANCE;
}
