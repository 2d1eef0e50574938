#include "tui/screens/opening_steps.h"

#include "game/opening_text.h"
#include "tui/screens/question.h"

static bool is_own_step(const Model *model, ngm_step_kind kind)
{
    const Match *match = &model->match;
    ngm_step step = match_step(match);
    return match_phase(match) == PHASE_OPENING && step.kind == kind &&
           match->setup.seats[step.player].kind == SEAT_HUMAN;
}

bool opening_may_swap(const Model *model)
{
    return is_own_step(model, NGM_STEP_SWAP);
}

bool opening_may_add_two(const Model *model)
{
    return opening_may_swap(model) && match_step(&model->match).third_way == NGM_CHOOSE_ADD_TWO;
}

bool opening_may_offer_ten(const Model *model)
{
    return opening_may_swap(model) && match_step(&model->match).third_way == NGM_CHOOSE_OFFER_TEN;
}

bool opening_may_declare(const Model *model)
{
    return is_own_step(model, NGM_STEP_DECLARE);
}

bool opening_may_pick(const Model *model)
{
    return is_own_step(model, NGM_STEP_PICK);
}

bool opening_take_word(Model *model, const char *word)
{
    Request request = {.kind = REQUEST_PLAY};
    bool is_known = choice_read(&model->match, word, &request.choice);
    if (is_known && match_count_seats(&model->match, SEAT_AI) == 2)
        model_warn(model, tr("You are only watching"));
    else if (is_known && !model->ai.thinking)
        request_make(model, request);
    return is_known;
}

void opening_next_offer(Model *model)
{
    ngm_step step = match_step(&model->match);
    int next = 0;
    for (int i = 0; i < step.offer_count; i++)
        if (same_point(step.offers[i], model->cursor.point))
            next = (i + 1) % step.offer_count;
    if (opening_may_pick(model))
        cursor_jump(&model->cursor, model_area(model), model->match.setup.size, step.offers[next]);
}

void opening_mark(const Match *match, Marks *marks)
{
    if (match_phase(match) != PHASE_OPENING)
        return;
    ngm_step step = match_step(match);
    int corner = (match->setup.size - step.square) / 2;
    marks_add_zone(marks, (Rect){corner, corner, step.square, step.square});
    for (int i = 0; i < step.offer_count; i++) {
        marks->items[marks->count++] =
            (Mark){.kind = MARK_GHOST, .point = step.offers[i], .side = NGM_BLACK};
        marks_add_label(marks, step.offers[i], (char[]){(char)('A' + i), '\0'});
    }
}

/* ---- Renju's pass ---- */

static bool has_legal_point(const ngm_game *game)
{
    int size = ngm_game_size(game);
    for (int i = 0; i < size * size; i++)
        if (ngm_game_check(game, (ngm_point){i % size, i / size}) == NGM_OK)
            return true;
    return false;
}

static bool follows_pass(const ngm_game *game)
{
    int moves = ngm_game_move_count(game);
    return moves > 0 && ngm_game_move(game, moves - 1).x < 0;
}

static bool may_pass(const Match *match)
{
    ngm_step step = match_step(match);
    return match_phase(match) == PHASE_PLAY && step.may_pass &&
           match->setup.seats[step.player].kind == SEAT_HUMAN;
}

const char *passing_reason(const Match *match)
{
    if (!may_pass(match))
        return NULL;
    if (follows_pass(match->game))
        return tr("If you pass too, the game is drawn.");
    return has_legal_point(match->game) ? NULL : tr("Every empty point is a foul.");
}

bool passing_is_offered(const Model *model)
{
    return passing_reason(&model->match) != NULL;
}

static void pass(Model *model)
{
    opening_take_word(model, "pass");
}

void passing_ask(Model *model)
{
    if (!may_pass(&model->match))
        pass(model); /* for the reason why not */
    else
        question_open(model, pass, NULL,
                      follows_pass(model->match.game) ? tr("Pass too, and draw the game?")
                                                      : tr("Pass, and place no stone this turn?"));
}
