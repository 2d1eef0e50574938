#include "tui/screens/friend.h"

#include "tui/screens/coach/review.h"

/* ---- Instead of waiting for a friend who has gone ---- */

static bool has_begun(const Model *model)
{
    return ngm_game_move_count(model->match.game) > model->match.dealt;
}

bool friend_gone_may_end(const Model *model)
{
    return model->link.friend_gone && match_is_contested(&model->match);
}

bool friend_gone_may_keep(const Model *model)
{
    return friend_gone_may_end(model) && has_begun(model) && files_offered(model);
}

static bool play_the_ai(Model *model)
{
    const Match *match = &model->match;
    Setup setup = setup_default();
    setup.rule = match->setup.rule;
    setup.size = match->setup.size;
    setup.level = match->setup.level;
    setup.seats[0] = match->setup.seats[match->home];
    model_pop_all(model);
    return request_new_game(model, &setup, NULL);
}

void friend_gone_keep(Model *model)
{
    if (friend_gone_may_keep(model) && play_the_ai(model))
        model_say(model, "%s",
                  tr("Kept for later: open it from the list of games when you are both back"));
}

static void abandon(Model *model)
{
    if (!friend_gone_may_end(model)) {
        model_say(model, "%s", tr("Your friend is back, so the game goes on"));
        return;
    }
    model_pop_all(model);
    request_abandon(model);
    review_open(model);
}

void friend_gone_end(Model *model)
{
    if (friend_gone_may_end(model) && has_begun(model))
        question_open(model, abandon, NULL, tr("End this game with no result, and review it?"));
    else if (friend_gone_may_end(model))
        play_the_ai(model);
}

void friend_draw(const Model *model, PanelWriter *panel)
{
    char name[PHRASE_SIZE];
    if (friend_gone_may_end(model)) {
        panel_text(panel, bold(INK_WARNING), tr("%s is away. Wait, or:"),
                   describe_friend(&model->match, !model->match.home, name));
        panel_key(panel, "m", tr("leave a line"));
        if (friend_gone_may_keep(model))
            panel_key(panel, "z", tr("keep it for later"));
        panel_key(panel, "e",
                  has_begun(model) ? tr("end it and review") : tr("play the AI instead"));
        panel_take(panel, 1);
    }
    if (model->link.inviting) {
        panel_text(panel, ink(INK_TEXT),
                   model->kiosk ? tr("Your friend presses n, picks Join, and types:")
                                : tr("In another terminal, your friend types:"));
        panel_text(panel, bold(INK_ACCENT), model->kiosk ? "%s" : "ngomoku join %s",
                   model->link.code);
        panel_take(panel, 1);
    }
}

/* ---- The join code: shown to whoever has it, and asked of whoever joins ---- */

void join_code_say(Model *model)
{
    const LinkStatus *link = &model->link;
    if (!link->code[0])
        model_say(model, "%s", tr("Nobody else is in this game: press n to host or join one"));
    else if (model->kiosk)
        model_say(model, tr("Join code: %s\nTo join: ssh -t %s join %s"), link->code, link->address,
                  link->code);
    else
        model_say(model, tr("To join: ngomoku join %s\nFrom elsewhere: ssh -t %s ngomoku join %s"),
                  link->code, link->address, link->code);
}

/* The whole command may have been pasted. */
static void take_code(Model *model)
{
    Field field = prompt_take(model);
    const char *text = field.text;
    const char *command = strstr(text, "join ");
    text_copy(model->link.typed, LINK_TEXT_SIZE, command ? command + strlen("join ") : text);
}

void join_code_ask(Model *model)
{
    static const Binding keys[] = {{{KEY_ENTER}, MESSAGE("join"), .run = take_code}};
    static const ScreenType type = {PROMPT_SCREEN(keys)};
    prompt_open(model, &type, (Prompt){tr("Join code: "), .field.latin = true}, "");
}

static void take_name(Model *model)
{
    text_copy_trimmed(model->name, NAME_SIZE, prompt_take(model).text);
}

void join_code_ask_name(Model *model)
{
    static const Binding keys[] = {{{KEY_ENTER}, MESSAGE("start"), .run = take_name}};
    static const ScreenType type = {PROMPT_SCREEN(keys)};
    prompt_open(model, &type,
                (Prompt){tr("Your name: "), tr("for your friend to see, and for the score"),
                         .field.limit = NAME_SIZE - UTF8_MAX - 1},
                "");
}

/* ---- The box that asks a player to agree to what another terminal proposes ---- */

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
