#include "app/session/attention.h"

#include "game/match_text.h"

/* A player who has pressed a key so lately is looking. */
enum { LOOKING_MS = 500 };

static Observation glance_at(const Model *model)
{
    const Match *match = &model->match;
    const LinkStatus *link = &model->link;
    return (Observation){.match_id = match->id,
                         .chat_lines = link->chat.heard,
                         .steps = match_steps_taken(match),
                         .actor = match_actor(match),
                         .touched = model->touched,
                         .over = match_phase(match) == PHASE_OVER,
                         .paused = match->paused,
                         .thinking = model->ai.thinking,
                         .friend_here = link->friend_here,
                         .friend_gone = link->friend_gone,
                         .asked = link->asked.number != 0,
                         .awaits_answer = link->awaits_answer};
}

void attention_call(Attention *attention, const Model *model, const char *format, ...)
{
    attention->call[0] = '\0';
    TEXT_APPEND_ARGUMENTS(attention->call, sizeof attention->call, format);
    attention->has_called = true;
    attention->rings = model->preferences.bell;
}

static bool is_idle(const Model *model, int64_t ms)
{
    return model->now - model->touched >= ms;
}

/* "Bob played h8", or how the game has ended. */
static void call_for_step(Attention *attention, const Model *model, int seat)
{
    const Match *match = &model->match;
    char words[PHRASE_SIZE], point[NGM_POINT_NAME_SIZE];
    int moves = ngm_game_move_count(match->game);
    if (match_phase(match) == PHASE_OVER)
        attention_call(attention, model, "%s", describe_result(match, words));
    else
        attention_call(attention, model, tr("%s played %s"), describe_friend(match, seat, words),
                       describe_point(ngm_game_move(match->game, moves - 1), point));
}

static void follow_ai(Attention *attention, const Model *model, const Observation *now)
{
    const Observation *last = &attention->last;
    if (last->thinking && now->steps > last->steps &&
        model->now - attention->thinking_since >= LONG_WAIT_MS && is_idle(model, LOOKING_MS) &&
        match_count_seats(&model->match, SEAT_HUMAN) > 0)
        call_for_step(attention, model, last->actor);
    if (!last->thinking || now->steps != last->steps)
        attention->thinking_since = model->now;
}

/* What follows the player's own request at once is no news; it is when they have had to wait. */
static void follow_friends_play(Attention *attention, const Model *model, const Observation *now)
{
    const Observation *last = &attention->last;
    const Match *match = &model->match;
    char name[PHRASE_SIZE];
    int friend = !match->home;
    bool same_game = now->match_id == last->match_id, waited = is_idle(model, LONG_WAIT_MS);
    bool moved = same_game && now->steps > last->steps && last->actor == friend;
    bool ended = same_game && now->over && !last->over && now->steps == last->steps;
    bool resigned = match->ending == ENDING_RESIGNED;
    describe_friend(match, friend, name);
    if ((moved && !last->asked) || (ended && (resigned ? match->loser == friend : waited)))
        call_for_step(attention, model, friend);
    else if (last->paused && !now->paused && is_idle(model, LOOKING_MS))
        attention_call(attention, model, tr("%s has ended the pause"), name);
    else if (last->awaits_answer && !now->awaits_answer && waited)
        attention_call(attention, model, tr("%s has answered"), name);
    else if (!same_game && waited)
        attention_call(attention, model, "%s", tr("A new game has begun"));
}

static void follow_friend(Attention *attention, const Model *model, const Observation *now)
{
    const Observation *last = &attention->last;
    const LinkStatus *link = &model->link;
    char text[CHAT_TEXT_SIZE];
    bool own_arrival = model->follows && now->friend_here && !last->friend_gone;
    if (now->friend_here && last->friend_here)
        follow_friends_play(attention, model, now);
    else if (now->friend_here != last->friend_here && !own_arrival)
        attention_call(attention, model, now->friend_here ? tr("%s is here") : tr("%s is away"),
                       describe_friend(&model->match, !model->match.home, text));
    if (now->chat_lines != last->chat_lines)
        attention_call(attention, model, "%s", chat_text(&link->chat, link->chat.count - 1, text));
    if (now->asked && !last->asked)
        attention_call(attention, model, "%s", link->asked.wish);
}

void attention_follow(Attention *attention, const Model *model)
{
    Observation now = glance_at(model);
    if (now.touched != attention->last.touched)
        attention->call[0] = '\0';
    follow_ai(attention, model, &now);
    if (model->gate.take && match_count_seats(&model->match, SEAT_REMOTE) == 1)
        follow_friend(attention, model, &now);
    attention->last = now;
}

const char *attention_title(const Attention *attention, char title[MESSAGE_SIZE])
{
    text_format(title, MESSAGE_SIZE, *attention->call ? "* %s - ngomoku" : "%sngomoku",
                attention->call);
    return attention->has_called ? title : NULL;
}
