#include "app/link/ends.h"

#include "game/opening_text.h"
#include "tui/screens/question.h"

#include <unistd.h>

enum { CALL_INTERVAL_MS = 500, PATIENCE_MS = 5000 };

/* The host answers every message with a snapshot. */
static void send_to_host(Guest *guest, const Model *model, const Message *message)
{
    channel_send(&guest->channel, message);
    if (guest->due == NO_DEADLINE)
        guest->due = model->now + PATIENCE_MS;
}

/* ---- Calling and hanging up ---- */

static void hang_up(Guest *guest, Model *model, const char *reason)
{
    if (guest->channel.socket >= 0)
        close(guest->channel.socket);
    guest->channel = (Channel){.socket = -1};
    guest->greeted = guest->in_step = guest->beats = guest->silent = false;
    guest->snapshot.proposal.number = 0;
    /* Soon at first, for a player is to take over from a host that may still be closing. */
    guest->due = model->now + guest->interval;
    guest->interval = smaller(2 * guest->interval + 1, CALL_INTERVAL_MS);
    guest->failed = !guest->joined;
    if (reason)
        model_warn(model, "%s", reason);
}

static void call(Guest *guest, Model *model)
{
    const Match *match = &model->match;
    bool returns = guest->wish == WISH_OWN_SEAT;
    HostSocket place;
    if (!host_socket_find(&place, guest->code)) {
        hang_up(guest, model,
                guest->joined ? NULL : tr("No game with that code is being hosted here"));
        guest->must_host = returns;
        return;
    }
    Message hello = {.verb = VERB_HELLO,
                     .count = HELLO_NUMBERS,
                     .numbers = {WIRE_VERSION, guest->wish,
                                 returns ? match->setup.ticket : guest->ticket, match->home,
                                 match_progress(match)}};
    text_copy(hello.text, sizeof hello.text, place.password);
    text_copy(hello.name, NAME_SIZE, returns ? match->setup.seats[match->home].name : model->name);
    text_copy(guest->name, NAME_SIZE, hello.name[0] ? model->name : "");
    guest->stalled = false;
    guest->channel.socket = place.socket;
    guest->due = NO_DEADLINE;
    send_to_host(guest, model, &hello);
}

/* ---- What goes out ---- */

static void send_request(Guest *guest, const Model *model, const Request *request)
{
    Message message =
        choice_message(VERB_REQUEST, guest->snapshot.revision, (int)request->kind, request->choice);
    send_to_host(guest, model, &message);
}

/* If it is the host's seat that is given, this end gets it with its next call. */
static void claim_seat(Model *model)
{
    Guest *guest = model->gate.context;
    if (!model->follows || !guest->in_step || guest->snapshot.seated)
        return;
    guest->wish = WISH_FREE_SEAT;
    send_request(guest, model, &(Request){.kind = REQUEST_SEAT});
}

static bool take_request(void *context, Model *model, const Request *request)
{
    Guest *guest = context;
    if (!guest->in_step)
        model_warn(model, "%s", tr("The other terminal is not connected yet"));
    else if (!guest->snapshot.seated && request->kind == REQUEST_PLAY)
        question_open(model, claim_seat, NULL, "%s",
                      guest->snapshot.guest_here
                          ? tr("You are only watching. Ask the players for a seat?")
                          : tr("You are only watching. Take the free seat?"));
    else
        send_request(guest, model, request);
    return true;
}

static void take_answer(void *context, Model *model, int number, bool yes)
{
    send_to_host(context, model,
                 &(Message){.verb = VERB_ANSWER, .count = 2, .numbers = {number, yes}});
}

static void take_line(void *context, Model *model, const char *text)
{
    Guest *guest = context;
    Message message = {.verb = VERB_CHAT};
    ChatLine line = {.own = true};
    text_copy(message.text, sizeof message.text, text);
    text_copy(line.text, CHAT_SIZE, text);
    if (guest->in_step)
        send_to_host(guest, model, &message);
    else if (guest->wish != WISH_OWN_SEAT)
        model_warn(model, "%s", tr("The players are away, so your line was not sent"));
    else if (chat_leave(model, text))
        chat_hear(model, &line);
}

static void say_here(Guest *guest, const Model *model)
{
    guest->beats = guest->in_step && guest->snapshot.seated && !guest->silent &&
                   match_clock_runs(&model->match);
    bool renamed = strcmp(guest->name, model->name) != 0;
    bool is_due = guest->beats && model->now - guest->spoke >= BEAT_MS;
    if (!guest->in_step || !(renamed || is_due || guest->stalled != model->link.stalled))
        return;
    Message message = {.verb = VERB_HERE, .count = 1, .numbers = {!model->link.stalled}};
    text_copy(message.name, NAME_SIZE, renamed ? model->name : "");
    send_to_host(guest, model, &message);
    text_copy(guest->name, NAME_SIZE, model->name);
    guest->stalled = model->link.stalled;
    guest->spoke = model->now;
}

/* ---- What comes in ---- */

static void announce(const Guest *guest, Model *model, const Snapshot *snapshot, const Match *next)
{
    char text[PHRASE_SIZE];
    bool has_new_role = !guest->has_followed || snapshot->seated != guest->snapshot.seated;
    if (has_new_role && snapshot->seated)
        model_say(model, tr("You are playing %s"),
                  describe_side(next->setup.rule, match_side_of(next, next->home)));
    else if (has_new_role)
        model_say(model, "%s",
                  tr("You are watching. If a seat is yours, place a stone to ask for it"));
    else if (!guest->in_step || guest->silent)
        model_say(model, "%s", tr("You are back in the game"));
    else if (*describe_colour_taken(next, model->match.choices.made, text))
        model_say(model, "%s", text);
}

/* Each host numbers its games and revisions afresh, so on a new connection the stones must tell. */
static bool is_same_game(const Guest *guest, const Match *match, const Snapshot *snapshot,
                         const Match *next)
{
    if (!guest->joined || next->setup.size != match->setup.size)
        return false;
    if (guest->in_step)
        return snapshot->game_id == guest->snapshot.game_id;
    return match_leads_to(match, next);
}

static void adopt(Guest *guest, Model *model, const Snapshot *snapshot, Match *next)
{
    bool changed = !guest->in_step || snapshot->revision != guest->snapshot.revision ||
                   snapshot->seated != guest->snapshot.seated;
    if (snapshot->seated) {
        memcpy(next->setup.code, guest->code, CODE_SIZE);
        next->setup.ticket = snapshot->host_has_ticket ? 0 : guest->ticket;
    }
    if (!is_same_game(guest, &model->match, snapshot, next)) {
        request_adopt(model, next);
        match_close(&model->previous);
    } else {
        request_follow(model, next, changed);
    }
    guest->match_id = model->match.id;
}

/* The host sends its history to whoever sits down, and gets the lines that have waited here. */
static void exchange_chat(Guest *guest, Model *model, char unread[UNREAD_SIZE])
{
    char *rest = NULL;
    chat_clear(model);
    model->link.chat.news_at = model->now;
    for (char *line = strtok_r(unread, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        take_line(guest, model, line);
}

static bool hear_game(Guest *guest, Model *model, const Message *message)
{
    Snapshot snapshot;
    Match next;
    char unread[UNREAD_SIZE];
    int64_t now = model->now;
    if (!snapshot_read(message, &snapshot, &next))
        return false;
    bool sits_down = snapshot.seated && !(guest->in_step && guest->snapshot.seated);
    if (snapshot.seated)
        guest->wish = WISH_OWN_SEAT;
    else if (!guest->in_step || guest->snapshot.seated)
        guest->wish = WISH_TO_WATCH;
    if (!guest->joined)
        chat_clear(model);
    text_copy(unread, sizeof unread, guest->joined ? model->match.unread : "");
    text_copy(model->link.claimant, NAME_SIZE, message->name);
    announce(guest, model, &snapshot, &next);
    adopt(guest, model, &snapshot, &next);
    guest->snapshot = snapshot;
    guest->joined = guest->has_followed = guest->in_step = model->follows = true;
    guest->due = NO_DEADLINE;
    guest->silent = false;
    guest->interval = 0;
    model->gate = (Gate){guest, take_request, take_answer, take_line};
    if (sits_down)
        exchange_chat(guest, model, unread);
    model->waiting = !snapshot.host_sees || !snapshot.guest_sees;
    model->now = snapshot.time < now ? snapshot.time : now; /* it may have lain unread for long */
    model_advance(model, now);
    return true;
}

static bool hear_notice(Guest *guest, Model *model, const Message *message)
{
    Notice notice = {0};
    const int64_t *numbers = message->numbers;
    if (!message_choice(message, &notice.choice) || numbers[0] < 0 || numbers[0] >= NOTICE_KINDS)
        return false;
    notice.kind = (NoticeKind)numbers[0];
    notice.status = (ngm_status)numbers[1];
    if (notice.kind == NOTICE_SEAT_TAKEN && !guest->snapshot.seated)
        guest->wish = WISH_TO_WATCH;
    request_tell(model, &notice);
    if (!guest->in_step)
        hang_up(guest, model, text_copy((char[MESSAGE_SIZE]){0}, MESSAGE_SIZE, model->message));
    return true;
}

static void hear_chat(Model *model, const Message *message)
{
    ChatLine line = {.own = message->numbers[1], .by_watcher = message->numbers[2]};
    text_copy(line.name, NAME_SIZE, message->name);
    text_copy(line.text, CHAT_SIZE, message->text);
    if (message->numbers[0])
        chat_hear(model, &line);
    else
        chat_keep(model, &line);
}

static bool hear_hello(Guest *guest, Model *model, int64_t version)
{
    guest->greeted = true;
    if (version < WIRE_VERSION)
        hang_up(guest, model,
                tr("The host runs an older version of ngomoku: you both need the same one"));
    else if (version > WIRE_VERSION)
        hang_up(guest, model,
                tr("The host runs a newer version of ngomoku: you both need the same one"));
    return true;
}

/* Returns false for nonsense. */
static bool hear(Guest *guest, Model *model, const Message *message)
{
    if (!guest->greeted)
        return message->verb == VERB_HELLO && message->count > 0 &&
               hear_hello(guest, model, message->numbers[0]);
    if (message->verb == VERB_GAME)
        return hear_game(guest, model, message);
    if (message->verb == VERB_NOTICE)
        return hear_notice(guest, model, message);
    bool is_chat = message->verb == VERB_CHAT && message->count == CHAT_NUMBERS;
    bool is_help = message->verb == VERB_HELP && guest->in_step;
    if (is_help)
        consent_give_help(model);
    if (is_chat && guest->in_step)
        hear_chat(model, message);
    return is_chat || is_help;
}

void guest_ready(Guest *guest, Model *model)
{
    Message message;
    Channel *channel = &guest->channel;
    channel_fill(channel);
    while (!channel->garbled && channel_next(channel, &message))
        if (!hear(guest, model, &message))
            channel->broken = channel->garbled = true;
}

/* ---- Time ---- */

static void run_out_of_patience(Guest *guest, Model *model)
{
    model_warn(model, "%s", tr("The host does not answer"));
    guest->silent = true;
    guest->due = NO_DEADLINE;
    if (!guest->joined)
        hang_up(guest, model, NULL);
}

static void follow_break(Guest *guest, Model *model)
{
    const char *reason = NULL;
    if (guest->channel.garbled)
        reason = tr("The host has sent something that cannot be read");
    else if (!guest->joined)
        reason = tr("The host has left");
    else if (guest->in_step && guest->snapshot.seated)
        announce_friend(model, false);
    hang_up(guest, model, reason);
}

void guest_settle(Guest *guest, Model *model)
{
    say_here(guest, model);
    if (guest->channel.broken)
        follow_break(guest, model);
    guest->must_host = false;
    if (!guest->failed && guest->due != NO_DEADLINE && model->now >= guest->due)
        (guest->channel.socket < 0 ? call : run_out_of_patience)(guest, model);
    if (!guest->joined)
        return;
    Snapshot shown = guest->snapshot;
    bool awaits_greeting = !guest->in_step && !guest->silent && guest->channel.socket >= 0;
    shown.host_sees &= guest->in_step && !guest->silent;
    snapshot_show(model, &shown, !awaits_greeting || model->link.friend_gone);
    model->waiting |= guest->due != NO_DEADLINE;
}

int64_t guest_deadline(const Guest *guest)
{
    if (guest->channel.broken)
        return 0;
    return loop_sooner(guest->due, guest->beats ? guest->spoke + BEAT_MS : NO_DEADLINE);
}

/* ---- Opening and closing ---- */

void guest_open(Guest *guest, Model *model, const char *code)
{
    *guest = (Guest){.wish = WISH_FREE_SEAT, .channel = {.socket = -1}, .due = model->now};
    text_copy(guest->code, CODE_SIZE, code);
    if (!code_make_ticket(&guest->ticket))
        hang_up(guest, model, tr("Cannot join: the system gives no random numbers"));
}

void guest_resume(Guest *guest, Model *model, Wish wish, bool gave_way)
{
    const Match *match = &model->match;
    guest_open(guest, model, match->setup.code);
    guest->wish = wish;
    guest->joined = true;
    guest->match_id = match->id;
    guest->snapshot = (Snapshot){.seated = true, .host_seat = !match->home};
    if (match->setup.ticket && wish == WISH_OWN_SEAT)
        guest->ticket = match->setup.ticket;
    if (gave_way)
        guest->due += CALL_INTERVAL_MS;
    model->follows = true;
    model->gate = (Gate){guest, take_request, take_answer, take_line};
}

void guest_close(Guest *guest, Model *model)
{
    hang_up(guest, model, NULL);
    if (guest->joined && match_is_watched(&model->previous))
        match_close(&model->previous); /* undo cannot bring back a game that was only watched */
}
