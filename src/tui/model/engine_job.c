#include "tui/model/model.h"

#include <stdlib.h>

SharedReview *shared_review_new(const ngm_game *game)
{
    SharedReview *shared = calloc(1, sizeof *shared);
    if (shared && ngm_review_new(game, &shared->review) == NGM_OK)
        return shared_review_hold(shared);
    free(shared);
    return NULL;
}

SharedReview *shared_review_hold(SharedReview *shared)
{
    if (shared)
        shared->holders++;
    return shared;
}

void shared_review_release(SharedReview *shared)
{
    if (!shared || --shared->holders > 0)
        return;
    ngm_review_free(shared->review);
    free(shared);
}

static void clear(Model *model)
{
    ngm_game_free(model->work.game);
    model->work = (Work){.id = model->work.id + 1};
}

bool job_start(Model *model, Job job)
{
    ngm_game *copy = NULL;
    if (model->no_help) { /* an owner who goes on asking is served once the engine may work */
        text_copy(model->message, sizeof model->message, model->no_help);
        model->warning = true;
        return false;
    }
    if (ngm_game_copy(job.game, &copy) != NGM_OK) {
        job.report(model, job.owner, &(Thought){.done = true, .status = NGM_NO_MEMORY});
        return false;
    }
    job_cancel_any(model);
    job.game = copy;
    model->work = (Work){model->work.id, copy, job, .started = model->now};
    return true;
}

bool job_runs(const Model *model)
{
    return model->work.game != NULL;
}

bool job_runs_for(const Model *model, const void *owner)
{
    return job_runs(model) && model->work.job.owner == owner;
}

void job_cancel(Model *model, const void *owner)
{
    if (job_runs_for(model, owner))
        clear(model);
}

void job_cancel_any(Model *model)
{
    ai_forget_turn(&model->ai);
    clear(model);
}

void job_hurry(Model *model)
{
    model->work.hurry = true;
}

void model_hear(Model *model, unsigned id, const Thought *thought)
{
    if (id != model->work.id || !job_runs(model))
        return;
    Job job = model->work.job;
    Thought timed = *thought;
    timed.elapsed_ms = model->now - model->work.started;
    if (thought->done)
        clear(model);
    if (thought->done || job.reports_progress)
        job.report(model, job.owner, &timed);
}
