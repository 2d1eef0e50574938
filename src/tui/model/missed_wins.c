#include "tui/model/missed_wins.h"

#include "tui/model/model.h"

enum { QUICK_NODES = 1500, LONGEST_WIN = 7, LONGEST_THREAT = 5, MOST_PER_GAME = 3, APART = 4 };

/* A win that was overlooked for several moves running makes one puzzle. */
static void collect(Model *model, ngm_review *review)
{
    MissedWins *missed = &model->missed;
    ngm_game *game = NULL;
    ngm_game_copy(missed->game, &game);
    int later = NGM_MAX_MOVES + APART + 1;
    int threat = ngm_review_defence(review, &(ngm_point){0, 0});
    for (int found = 0; game && ngm_game_undo(game) == NGM_OK;) {
        int move = ngm_game_move_count(game) + 1;
        int wins_in = ngm_review_get(review, move, NGM_REVIEW_WINS_IN);
        bool is_missed = ngm_review_get(review, move, NGM_REVIEW_MARK) == NGM_MISSED_WIN;
        if (!missed->own[ngm_game_turn(game) == NGM_WHITE])
            continue;
        if (move == ngm_review_get(review, 0, NGM_REVIEW_LAST_DEFENCE) && threat <= LONGEST_THREAT)
            puzzle_progress_add_own(model, game, true, threat);
        if (!is_missed || wins_in > LONGEST_WIN)
            continue;
        if (later - move > APART && found++ < MOST_PER_GAME)
            puzzle_progress_add_own(model, game, false, wins_in);
        later = move;
    }
    ngm_game_free(game);
    shared_review_release(missed->shared);
    missed->shared = NULL;
}

void missed_wins_take_review(Model *model, unsigned match_id, ngm_review *review)
{
    if (model->missed.game && match_id == model->missed.finished)
        collect(model, review);
}

static void hear(Model *model, void *owner, const Thought *thought)
{
    (void)thought;
    collect(model, ((MissedWins *)owner)->shared->review);
}

static void note_ending(Model *model)
{
    const Match *match = &model->match;
    MissedWins *missed = &model->missed;
    job_cancel(model, missed);
    shared_review_release(missed->shared);
    ngm_game_free(missed->game);
    *missed = (MissedWins){0};
    if (match_count_seats(match, SEAT_HUMAN) == 0 ||
        ngm_game_copy(match->game, &missed->game) != NGM_OK)
        return;
    missed->finished = match->id;
    missed->own[0] = match->setup.seats[match_seat_of(match, NGM_BLACK)].kind == SEAT_HUMAN;
    missed->own[1] = match->setup.seats[match_seat_of(match, NGM_WHITE)].kind == SEAT_HUMAN;
    /* A club's games between people end too often to look through any that is not reviewed. */
    if (files_offered(model) || (model->in_club && match_against_ai(match)))
        missed->shared = shared_review_new(missed->game);
}

void missed_wins_settle(Model *model)
{
    MissedWins *missed = &model->missed;
    if (match_phase(&model->match) != PHASE_OVER) {
        missed->playing = model->match.id;
        if (missed->finished == model->match.id) /* undone: a review is now of other moves */
            missed->finished = 0;
    } else if (missed->playing == model->match.id) {
        note_ending(model);
    }
    Job job = {missed->game,
               missed,
               .level = NGM_LEVEL_MAX,
               .nodes = QUICK_NODES,
               .review = missed->shared,
               .report = hear};
    if (missed->shared && !job_runs(model) && !model->ai.thinking && !model->no_help)
        job_start(model, job);
}
