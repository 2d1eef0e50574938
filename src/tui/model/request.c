#include "game/match_record.h"
#include "game/opening_text.h"
#include "game/score.h"
#include "tui/model/model.h"

static void changed(Model *model)
{
    model->revision++;
    model->link.helped = false;
    job_cancel_any(model);
    model->ai.due = model->now + model->ai.pace_ms;
    cursor_follow_game(&model->cursor, model_area(model), model->match.game);
}

/* ---- A whole match at a time ---- */

static int64_t next_seed(int64_t seed)
{
    return (int64_t)(((uint64_t)seed * 6364136223846793005U + 1442695040888963407U) & INT64_MAX);
}

/* A second reset must not push out the game that the first one put aside. */
static bool worth_keeping(const Model *model)
{
    const Match *match = &model->match;
    if (!match->game)
        return false;
    int moves = ngm_game_move_count(match->game);
    bool only_the_ai_moved = match_against_ai(match) && !match_steps_to_turn_of(match, SEAT_HUMAN);
    if (model->previous.game && (moves == match->dealt || only_the_ai_moved))
        return false;
    return moves + ngm_game_redo_count(match->game) > 0 || match->record;
}

void request_adopt(Model *model, Match *match)
{
    if (worth_keeping(model)) {
        match_close(&model->previous);
        model->previous = model->match;
    } else {
        match_close(&model->match);
    }
    model->match = *match;
    model->match.id = ++model->games;
    *match = (Match){0};
    model->cursor = cursor_at_centre(model->match.setup.size);
    model->ai = (Ai){.pace_ms = model->ai.pace_ms};
    model->clock_awaits_key = match_clock_runs(&model->match) &&
                              match_count_seats(&model->match, SEAT_HUMAN) > 0 &&
                              match_count_seats(&model->match, SEAT_REMOTE) == 0;
    if (!model->fixed_seed)
        model->seed = next_seed(model->seed);
    changed(model);
}

bool request_new_game(Model *model, const Setup *setup, const ngm_game *position)
{
    Match next;
    ngm_status status = match_open(&next, setup, position);
    if (status != NGM_OK) {
        model_warn(model, tr("No new game: %s"), describe_status(status));
        return false;
    }
    score_carry(&model->match, &next);
    next.unscored = match_phase(&next) == PHASE_OVER;
    request_adopt(model, &next);
    model->clock_awaits_key = false;
    return true;
}

void request_fresh_score(Model *model)
{
    model->match.earlier = (Score){0};
    model->match.afresh = true;
    changed(model);
}

bool request_pasted_game(Model *model, ngm_record *record)
{
    if (!request_new_game(model, &model->match.setup, ngm_record_game(record)))
        return false;
    match_take_record(&model->match, record);
    return true;
}

void request_follow(Model *model, Match *match, bool moved_on)
{
    match->id = model->match.id;
    if (!match->record) { /* the player's notes are not sent, and stay */
        match->record = model->match.record;
        model->match.record = NULL;
    }
    match_close(&model->match);
    model->match = *match;
    if (moved_on)
        changed(model);
}

/* ---- What no player asks for in a turn ---- */

void request_players(Model *model, const Setup *setup)
{
    score_reseat(&model->match, setup);
    model->ai.held = false;
    changed(model);
}

void request_abandon(Model *model)
{
    Match *match = &model->match;
    match_end(match, ENDING_ABANDONED, 0);
    match->paused = false;
    match->setup.seats[0].kind = match->setup.seats[1].kind = SEAT_HUMAN;
    match->setup.code[0] = '\0';
    match->setup.ticket = 0;
    match->unread[0] = '\0';
    changed(model);
}

void request_tell_rule(Model *model, ngm_rule rule, bool is_changed)
{
    if (is_changed)
        model_say(model, tr("The rule is now %s; V changes it again"), describe_rule_name(rule));
    else
        model_warn(model, "%s", tr("No other rule allows this game"));
}

void request_next_rule(Model *model)
{
    bool is_changed = match_next_rule(&model->match);
    if (is_changed) {
        model_hold_ai(model);
        changed(model);
    }
    request_tell_rule(model, model->match.setup.rule, is_changed);
}

void request_level(Model *model, int level)
{
    Setup setup = model->match.setup;
    setup_choose_level(&setup, level);
    score_reseat(&model->match, &setup);
    changed(model);
}

void request_note_hint(Model *model)
{
    if (!match_against_ai(&model->match) || match_phase(&model->match) == PHASE_OVER)
        return;
    match_note_help(&model->match, HELP_HINT_OR_UNDO);
    model->record_edits++;
}

ngm_record *request_record_to_edit(Model *model)
{
    Match *match = &model->match;
    ngm_status status = match->record ? ngm_record_update(match->record, match->game)
                                      : ngm_record_new(match->game, &match->record);
    model->record_edits++;
    return status == NGM_OK ? match->record : NULL;
}

void request_deal(Model *model, const Line *opening)
{
    match_deal(&model->match, opening->points, opening->length);
    changed(model);
}

void request_spend(Model *model, int64_t elapsed_ms)
{
    match_spend(&model->match, elapsed_ms);
    if (model->match.ending == ENDING_TIME)
        changed(model);
}

/* ---- A player's requests ---- */

static NoticeKind bring_back_previous(Model *model)
{
    if (!model->previous.game)
        return NOTICE_NOTHING_TO_UNDO;
    match_close(&model->match);
    model->match = model->previous;
    model->previous = (Match){0};
    model_say(model, "%s", tr("The earlier game is back"));
    return NOTICE_NONE;
}

static NoticeKind reset(Model *model)
{
    bool begun = ngm_game_move_count(model->match.game) > 0;
    if (!request_new_game(model, &model->match.setup, NULL))
        return NOTICE_NO_MEMORY;
    if (begun)
        model_say(model, "%s", tr("The game is reset: press u to bring it back"));
    return NOTICE_NONE;
}

static NoticeKind rematch(Model *model)
{
    Match next;
    if (score_open_rematch(&model->match, &next) != NGM_OK)
        return NOTICE_NO_MEMORY;
    request_adopt(model, &next);
    return NOTICE_NONE;
}

static NoticeKind start_afresh(Model *model)
{
    if (match_phase(&model->match) == PHASE_OVER && rematch(model) != NOTICE_NONE)
        return NOTICE_NO_MEMORY;
    request_fresh_score(model);
    model_say(model, "%s", tr("The score starts afresh"));
    return NOTICE_NONE;
}

/* One move for whoever is to move; or, if the AI is thinking already, its move now. */
static void ask_ai(Model *model)
{
    Ai *ai = &model->ai;
    if (match_count_seats(&model->match, SEAT_AI) < 2)
        ai->held = false;
    ai->asked = !ai->thinking;
    ai->hurried = ai->thinking;
    if (ai->hurried)
        job_hurry(model);
}

/* What match_apply leaves to the model. */
static NoticeKind carry_on(Model *model, const Request *request, NoticeKind refusal)
{
    if (refusal == NOTICE_NOTHING_TO_UNDO)
        return bring_back_previous(model);
    if (refusal != NOTICE_NONE)
        return refusal;
    if (request->kind == REQUEST_RESET)
        return reset(model);
    if (request->kind == REQUEST_REMATCH)
        return rematch(model);
    return request->kind == REQUEST_AFRESH ? start_afresh(model) : NOTICE_NONE;
}

static void follow_play(Model *model, int seat, int choices_before)
{
    char text[PHRASE_SIZE];
    if (model->match.setup.seats[seat].kind != SEAT_AI)
        match_close(&model->previous);
    if (*describe_colour_taken(&model->match, choices_before, text))
        model_say(model, "%s", text);
}

Notice request_try(Model *model, const Request *request)
{
    Match *match = &model->match;
    char text[PHRASE_SIZE];
    int choices = match->choices.made;
    if (request->by_ai && match_against_ai(match) && request->seat == match->home)
        match_note_help(match, HELP_AI_MOVE);
    Notice notice = match_apply(match, request);
    notice.kind = carry_on(model, request, notice.kind);
    if (notice.kind != NOTICE_NONE)
        return notice;
    if (request->kind == REQUEST_AI_MOVE) {
        ask_ai(model);
        return notice;
    }
    if (request->kind == REQUEST_PLAY)
        follow_play(model, request->seat, choices);
    if (request->kind == REQUEST_UNDO || request->kind == REQUEST_REDO)
        model_hold_ai(model);
    if (!strcmp(model->message,
                describe_notice(match, &(Notice){.kind = NOTICE_NOT_YOUR_TURN}, text)))
        model->message[0] = '\0'; /* by now it may be */
    changed(model);
    return notice;
}

void request_tell(Model *model, const Notice *notice)
{
    if (notice->kind != NOTICE_NONE)
        (notice_is_refusal(notice) ? model_warn : model_say)(
            model, "%s", describe_notice(&model->match, notice, (char[PHRASE_SIZE]){0}));
}

bool request_apply(Model *model, const Request *request)
{
    Notice notice = request_try(model, request);
    request_tell(model, &notice);
    return notice.kind == NOTICE_NONE;
}

void request_make(Model *model, Request request)
{
    const Match *match = &model->match;
    request.seat = match_actor(match);
    if (match_count_seats(match, SEAT_HUMAN) == 1)
        request.seat = match->setup.seats[1].kind == SEAT_HUMAN;
    if (model->gate.take && keyboard_holds(&model->keyboard))
        return;
    if (!model->gate.take || !model->gate.take(model->gate.context, model, &request))
        request_apply(model, &request);
}

void request_of_key(Model *model)
{
    request_make(model, (Request){.kind = (RequestKind)model->argument});
}

bool request_help(Model *model)
{
    if (model->no_help) {
        model_warn(model, "%s", model->no_help);
        return false;
    }
    if (!match_is_contested(&model->match) || !model->gate.take || model->link.helped)
        return true;
    model->link.help_key = model->key;
    request_make(model, (Request){.kind = REQUEST_HELP});
    return model->link.helped;
}
