/* The box that asks a player to agree to what another terminal proposes. */
#include "tui/screens/friend.h"

#include "base/language.h"
#include "base/text.h"
#include "tui/screens/question.h"

/* TRANSLATORS: %s is a name, or "Your friend". */
static const char *const wishes[REQUEST_KINDS] = {
    [REQUEST_UNDO] = MESSAGE("%s asks to undo"),
    [REQUEST_REDO] = MESSAGE("%s asks to redo"),
    [REQUEST_RESET] = MESSAGE("%s asks to reset the game"),
    [REQUEST_REMATCH] = MESSAGE("%s offers a rematch"),
    [REQUEST_AI_MOVE] = MESSAGE("%s asks to let the AI play a move"),
    [REQUEST_HELP] = MESSAGE("%s asks for the AI's help"),
    [REQUEST_DRAW] = MESSAGE("%s offers a draw"),
    [REQUEST_PAUSE] = MESSAGE("%s asks for a pause"),
    [REQUEST_AFRESH] = MESSAGE("%s asks to start the score afresh"),
    [REQUEST_SEAT] = MESSAGE("%s asks to take over your opponent's seat")};

static void answer(Model *model, bool yes)
{
    model->link.asked.answered = true;
    model->gate.answer(model->gate.context, model, model->link.asked.number, yes);
}

static void agree(Model *model)
{
    answer(model, true);
}

static void decline(Model *model)
{
    answer(model, false);
}

static void announce(Model *model, const Proposal *proposal)
{
    LinkStatus *link = &model->link;
    char text[PHRASE_SIZE];
    const char *name = describe_friend(&model->match, proposal->seat, text);
    if (proposal->kind == REQUEST_SEAT)
        name = link->claimant[0] ? link->claimant : tr("A watcher");
    link->asked.number = proposal->number;
    text_format(link->asked.wish, LINK_TEXT_SIZE, tr(wishes[proposal->kind]), name);
    if (model->screen_count > 1) /* TRANSLATORS: %s is a sentence such as "Ann offers a draw". */
        model_say(model, tr("%s: go back to the game to answer"), link->asked.wish);
}

void consent_follow(Model *model, const Proposal *proposal)
{
    const Match *match = &model->match;
    Asked *asked = &model->link.asked;
    bool is_open = proposal->number && wishes[proposal->kind];
    bool is_own =
        proposal->kind != REQUEST_SEAT && match->setup.seats[proposal->seat].kind == SEAT_HUMAN;
    bool is_asked = is_open && !is_own && match_count_seats(match, SEAT_HUMAN) > 0;
    model->link.awaits_answer = is_open && is_own;
    if (asked->number != (is_asked ? proposal->number : 0)) {
        if (model_top(model)->type->steps_aside)
            model_pop(model);
        *asked = (Asked){0};
        if (is_asked)
            announce(model, proposal);
    }
    if (is_asked && !asked->answered && model->screen_count == 1 &&
        !keyboard_is_busy(&model->keyboard)) {
        model->message[0] = '\0';
        /* TRANSLATORS: %s is a sentence such as "Ann offers a draw". */
        question_open(model, agree, decline, tr("%s. Do you agree?"), asked->wish);
        question_step_aside(model);
    }
}

void consent_give_help(Model *model)
{
    uint32_t key = model->link.help_key;
    model->link.helped = true;
    model->link.help_key = 0;
    if (key && model->screen_count == 1)
        model_update(model, &(Event){.type = EVENT_KEY, .key = key, .is_named = true}, model->now);
}
