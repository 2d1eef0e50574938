#include "app/link/ends.h"

#include <stdlib.h>
#include <unistd.h>

enum { MAX_CLAIMS = 3 };
_Static_assert(MAX_PEERS + 1 <= LOOP_MAX_WATCHED, "the loop waits for every socket");

static int guest_seat(const Model *model)
{
    return model->match.setup.seats[1].kind == SEAT_REMOTE;
}

/* ---- The peers ---- */

/* The oldest with this role, and with this number unless it is 0; or NULL. */
static Peer *find_peer(const Host *host, Role role, int number)
{
    for (int i = 0; i < host->peer_count; i++) {
        Peer *peer = host->peers[i];
        if (peer->role == role && !peer->channel.broken && (!number || peer->number == number))
            return peer;
    }
    return NULL;
}

static Peer *guest_of(const Host *host)
{
    return find_peer(host, ROLE_GUEST, 0);
}

static Peer *claimant_of(const Host *host)
{
    return host->claimant ? find_peer(host, ROLE_WATCHER, host->claimant) : NULL;
}

static int count_watchers(const Host *host)
{
    int count = 0;
    for (int i = 0; i < host->peer_count; i++)
        count += host->peers[i]->role == ROLE_WATCHER && !host->peers[i]->channel.broken;
    return count;
}

/* The peer may be NULL. */
static void tell(Peer *peer, Notice notice)
{
    Message message =
        choice_message(VERB_NOTICE, (int)notice.kind, (int)notice.status, notice.choice);
    if (peer && notice.kind != NOTICE_NONE)
        channel_send(&peer->channel, &message);
}

/* The last place is kept free by sending the oldest stranger away, so silence holds nobody up. */
static void let_in(Host *host)
{
    int socket = host_socket_accept(&host->place);
    if (socket < 0)
        return;
    Peer *peer = host->peer_count < MAX_PEERS ? calloc(1, sizeof *peer) : NULL;
    if (!peer) {
        close(socket);
        return;
    }
    peer->number = ++host->arrivals;
    peer->channel.socket = socket;
    host->peers[host->peer_count++] = peer;
    if (host->peer_count == MAX_PEERS)
        find_peer(host, ROLE_STRANGER, 0)->channel.broken = true;
}

/* Lets go of those whose channels broke. */
static void sweep(Host *host)
{
    int kept = 0;
    for (int i = 0; i < host->peer_count; i++) {
        Peer *peer = host->peers[i];
        if (peer->channel.broken) {
            host->owes_news |= peer->role != ROLE_STRANGER;
            close(peer->channel.socket);
            free(peer);
        } else {
            host->peers[kept++] = peer;
        }
    }
    host->peer_count = kept;
}

/* ---- The seats ----
 * A dead SSH connection can hold a seat for hours, so its player must be able to win it back. */

static void give_seat(Host *host, Peer *peer)
{
    if (guest_of(host))
        guest_of(host)->role = ROLE_WATCHER;
    peer->role = ROLE_GUEST;
    host->referee.proposal.number = 0;
}

static void give_way(Host *host, Wish next_wish)
{
    host->gives_way = true;
    host->next_wish = next_wish;
}

/* Takes the same time wherever the first difference lies. */
static bool is_password(const HostSocket *place, const char *offered)
{
    int difference = 0;
    if (strlen(offered) != TOKEN_LENGTH)
        return false;
    for (int i = 0; i < TOKEN_LENGTH; i++)
        difference |= place->password[i] ^ offered[i];
    return difference == 0;
}

/* Said once: a guest who is waiting calls twice a second. */
static void tell_of_version(Host *host, Model *model, bool is_older)
{
    if (!host->told_of_version)
        model_warn(model, "%s",
                   is_older ? tr("Your friend cannot join with an older version of ngomoku: you "
                                 "both need the same one")
                            : tr("Your friend cannot join with a newer version of ngomoku: you "
                                 "both need the same one"));
    host->told_of_version = true;
}

/* The caller has played on alone, or has come back to the game that follows this one. */
static bool has_later_copy(const Host *host, const Model *model, int64_t seat, int64_t progress)
{
    const Match *match = &model->match;
    if (match_phase(match) == PHASE_OVER && seat != guest_seat(model))
        return true;
    return !host->is_latest && progress > match_progress(match);
}

/* Gives a stranger a role, or returns false. */
static bool hear_hello(Host *host, Model *model, Peer *peer, const Message *hello)
{
    const int64_t *numbers = hello->numbers;
    if (hello->verb != VERB_HELLO || hello->count == 0)
        return false;
    channel_send(&peer->channel,
                 &(Message){.verb = VERB_HELLO, .count = 1, .numbers = {WIRE_VERSION}});
    if (!is_password(&host->place, hello->text))
        return false;
    if (numbers[0] != WIRE_VERSION)
        tell_of_version(host, model, numbers[0] < WIRE_VERSION);
    if (numbers[0] != WIRE_VERSION || hello->count != HELLO_NUMBERS)
        return false;
    const Peer *guest = guest_of(host);
    int64_t ticket = peer->ticket = numbers[2], own_ticket = model->match.setup.ticket;
    bool returns = numbers[1] == WISH_OWN_SEAT;
    bool watches = numbers[1] == WISH_TO_WATCH || (returns && !ticket == !own_ticket) ||
                   (guest && !(ticket && ticket == guest->ticket));
    text_copy(peer->name, NAME_SIZE, hello->name);
    if (returns && ticket && ticket == own_ticket) {
        give_way(host, WISH_TO_WATCH);
    } else if (returns && !watches && has_later_copy(host, model, numbers[3], numbers[4])) {
        give_way(host, WISH_OWN_SEAT);
    } else if (!watches) {
        give_seat(host, peer);
    } else if (count_watchers(host) < MAX_WATCHERS) {
        peer->role = ROLE_WATCHER;
    } else {
        tell(peer, (Notice){.kind = NOTICE_NO_ROOM});
        return false;
    }
    return true;
}

static void hear_claim(Host *host, Peer *peer)
{
    if (!guest_of(host)) {
        give_seat(host, peer);
    } else if (claimant_of(host) || peer->claims++ >= MAX_CLAIMS) {
        tell(peer, (Notice){.kind = NOTICE_SEAT_TAKEN});
    } else {
        host->claim = ++host->referee.questions;
        host->claimant = peer->number;
        tell(peer, (Notice){.kind = NOTICE_SEAT_ASKED});
    }
}

/* Both players are asked. Whoever answers is plainly there, so a yes gives the other's seat. */
static void answer_claim(Host *host, bool by_guest, bool yes)
{
    Peer *claimant = claimant_of(host);
    if (!yes)
        tell(claimant, (Notice){.kind = NOTICE_SEAT_TAKEN});
    else if (by_guest)
        give_way(host, WISH_TO_WATCH);
    else
        give_seat(host, claimant);
    host->claimant = 0;
}

static void name_seat(Model *model, int seat, const char *name)
{
    char *seats_name = model->match.setup.seats[seat].name;
    if (name[0] && strcmp(seats_name, name) != 0) {
        text_copy(seats_name, NAME_SIZE, name);
        model->revision++;
    }
}

static void follow_seat(Host *host, Model *model)
{
    const Peer *guest = guest_of(host);
    Match *match = &model->match;
    if (!match->setup.seats[!guest_seat(model)].name[0])
        name_seat(model, !guest_seat(model), model->name);
    if (guest)
        name_seat(model, guest_seat(model), guest->name);
    if (guest && strcmp(model->previous.setup.code, match->setup.code) != 0)
        match_close(&model->previous); /* the guest's undo must not reach another game */
    if (host->seated == (guest ? guest->number : 0))
        return;
    host->seated = guest ? guest->number : 0;
    host->owes_news = host->has_met = host->is_latest = true;
    host->owes_chat = guest != NULL;
    if (guest && match->unread[0]) {
        match->unread[0] = '\0';
        model->record_edits++;
    }
    announce_friend(model, guest != NULL);
}

/* ---- What goes out ---- */

/* Silence means something only while the guest has the seat and a clock runs. */
static void expect_beats(Host *host, const Model *model)
{
    for (int i = 0; i < host->peer_count; i++)
        if (host->peers[i]->role != ROLE_GUEST || !match_clock_runs(&model->match))
            host->peers[i]->heard = NO_DEADLINE;
        else if (host->peers[i]->heard == NO_DEADLINE)
            host->peers[i]->heard = model->now;
}

static bool sees_the_game(const Peer *guest, const Model *model)
{
    return guest && !guest->stalled &&
           (guest->heard == NO_DEADLINE || model->now - guest->heard < SILENCE_MS);
}

static Snapshot snapshot_of(const Host *host, const Model *model)
{
    Proposal claim = {host->claim, 0, REQUEST_SEAT};
    return (Snapshot){.game_id = (int)model->match.id,
                      .revision = (int)model->revision,
                      .time = model->now,
                      .host_seat = !guest_seat(model),
                      .host_has_ticket = model->match.setup.ticket != 0,
                      .guest_here = host->seated != 0,
                      .host_sees = !model->link.stalled,
                      .guest_sees = sees_the_game(guest_of(host), model),
                      .watchers = count_watchers(host),
                      .proposal = claimant_of(host) ? claim : host->referee.proposal};
}

static void broadcast(Host *host, const Model *model, Snapshot snapshot)
{
    Message message;
    if (!snapshot_write_match(&message, &model->match))
        return; /* the next event tries again */
    text_copy(message.name, NAME_SIZE, model->link.claimant);
    for (int i = 0; i < host->peer_count; i++) {
        Peer *peer = host->peers[i];
        snapshot.seated = peer->role == ROLE_GUEST;
        snapshot_write(&message, &snapshot);
        if (peer->role != ROLE_STRANGER)
            channel_send(&peer->channel, &message);
    }
    host->sent = snapshot;
    host->owes_news = false;
}

/* ---- Requests ---- */

/* A proposal is withdrawn once the position has changed or the guest has gone. */
static void follow_position(Host *host, const Model *model)
{
    if (host->revision != model->revision)
        referee_move_on(&host->referee);
    if (!guest_of(host))
        host->referee.proposal.number = 0;
    host->revision = model->revision;
}

static void carry_out(Host *host, Model *model, Ruling ruling)
{
    bool is_own = ruling.request.seat != guest_seat(model);
    if (is_own)
        request_tell(model, &ruling.notice);
    else
        tell(guest_of(host), ruling.notice);
    if (!ruling.granted)
        return;
    if (ruling.request.kind == REQUEST_HELP && is_own)
        consent_give_help(model);
    else if (ruling.request.kind == REQUEST_HELP)
        channel_send(&guest_of(host)->channel, &(Message){.verb = VERB_HELP});
    else if (is_own)
        request_apply(model, &ruling.request);
    else
        tell(guest_of(host), request_try(model, &ruling.request));
}

static bool take_request(void *context, Model *model, const Request *request)
{
    Host *host = context;
    Company company = {!host->has_met && !guest_of(host), !guest_of(host),
                       model->previous.game != NULL};
    follow_position(host, model);
    carry_out(host, model, referee_hear(&host->referee, &model->match, request, company));
    return true;
}

static void answer(Host *host, Model *model, int seat, int number, bool yes)
{
    follow_position(host, model);
    if (claimant_of(host) && number == host->claim)
        answer_claim(host, seat == guest_seat(model), yes);
    else
        carry_out(host, model, referee_answer(&host->referee, seat, number, yes));
}

static void take_own_answer(void *context, Model *model, int number, bool yes)
{
    answer(context, model, !guest_seat(model), number, yes);
}

/* The guest's own changes do not make its next request stale: keys may be typed ahead. */
static bool hear_request(Host *host, Model *model, Peer *peer, const Message *message)
{
    Request request = {.seat = guest_seat(model)};
    if (!message_choice(message, &request.choice) || message->numbers[1] >= REQUEST_KINDS)
        return false;
    request.kind = (RequestKind)message->numbers[1];
    if (host->guests_revision != model->revision)
        host->fresh_from = model->revision;
    if (host->sent.revision != (int)model->revision) /* a refusal is worded from the game */
        broadcast(host, model, snapshot_of(host, model));
    if (request.kind == REQUEST_SEAT && peer->role == ROLE_WATCHER)
        hear_claim(host, peer);
    else if (peer->role == ROLE_WATCHER)
        tell(peer, (Notice){.kind = NOTICE_WATCHING});
    else if (message->numbers[0] < host->fresh_from && request.kind != REQUEST_RESIGN)
        tell(peer, (Notice){.kind = NOTICE_STALE});
    else if (request.kind != REQUEST_SEAT)
        take_request(host, model, &request);
    host->guests_revision = model->revision;
    return true;
}

/* ---- Chat ---- */

static void send_line(Peer *peer, const ChatLine *line, bool is_news, bool is_own)
{
    Message message = {
        .verb = VERB_CHAT, .count = CHAT_NUMBERS, .numbers = {is_news, is_own, line->by_watcher}};
    text_copy(message.text, sizeof message.text, line->text);
    text_copy(message.name, sizeof message.name, line->name);
    channel_send(&peer->channel, &message);
}

/* With no speaker it is the host who speaks. */
static void relay(Host *host, Model *model, const Peer *speaker, const char *text)
{
    ChatLine line = {.own = !speaker, .by_watcher = speaker && speaker->role == ROLE_WATCHER};
    const Seat *seat = &model->match.setup.seats[guest_seat(model) ^ !speaker];
    text_copy(line.name, NAME_SIZE, line.by_watcher ? speaker->name : seat->name);
    text_copy(line.text, CHAT_SIZE, text);
    chat_hear(model, &line);
    for (int i = 0; i < host->peer_count; i++)
        if (host->peers[i]->role != ROLE_STRANGER)
            send_line(host->peers[i], &line, true, host->peers[i] == speaker);
}

static void take_own_line(void *context, Model *model, const char *text)
{
    if (guest_of(context) || chat_leave(model, text))
        relay(context, model, NULL, text);
}

/* A player who takes the seat gets the whole history, with what has waited for them as news. */
static void send_history(Host *host, const Chat *chat, Peer *guest)
{
    for (unsigned number = chat->first; host->owes_chat && number < chat->count; number++) {
        const ChatLine *line = chat_line(chat, number);
        send_line(guest, line, number >= host->chat_read, !line->own && !line->by_watcher);
    }
    host->owes_chat = false;
    host->chat_read = chat->count;
}

/* ---- What comes in ---- */

/* Returns false for nonsense. */
static bool hear(Host *host, Model *model, Peer *peer, const Message *message)
{
    if (peer->role == ROLE_STRANGER)
        return hear_hello(host, model, peer, message);
    if (message->verb == VERB_REQUEST)
        return hear_request(host, model, peer, message);
    if (message->verb == VERB_CHAT) {
        relay(host, model, peer, message->text);
        return true;
    }
    if (message->verb == VERB_HERE && message->count == 1) {
        peer->stalled = !message->numbers[0];
        text_copy(peer->name, NAME_SIZE, message->name);
        return true;
    }
    if (message->verb != VERB_ANSWER || message->count != 2)
        return false;
    if (peer->role == ROLE_GUEST && message->numbers[0] <= host->referee.questions &&
        message->numbers[0] > 0)
        answer(host, model, guest_seat(model), (int)message->numbers[0], message->numbers[1] == 1);
    return true;
}

int host_watch(const Host *host, struct pollfd *watched)
{
    watched[0] = (struct pollfd){host->place.socket, POLLIN, 0};
    for (int i = 0; i < host->peer_count; i++)
        watched[i + 1] = (struct pollfd){host->peers[i]->channel.socket, POLLIN, 0};
    return host->peer_count + 1;
}

void host_ready(Host *host, Model *model, const struct pollfd *watched)
{
    Message message;
    for (int i = 0; i < host->peer_count; i++)
        if (watched[i + 1].revents)
            channel_fill(&host->peers[i]->channel);
    if (watched[0].revents)
        let_in(host);
    for (int i = 0; i < host->peer_count; i++) {
        Peer *peer = host->peers[i];
        while (!peer->channel.broken && channel_next(&peer->channel, &message)) {
            peer->channel.broken |= !hear(host, model, peer, &message);
            peer->heard = model->now;
            host->owes_news |= peer->role != ROLE_STRANGER;
        }
    }
}

/* ---- After every event ---- */

void host_settle(Host *host, Model *model)
{
    if (claimant_of(host) && !guest_of(host))
        give_seat(host, claimant_of(host));
    expect_beats(host, model);
    sweep(host);
    follow_seat(host, model);
    follow_position(host, model);
    text_copy(model->link.claimant, NAME_SIZE, claimant_of(host) ? claimant_of(host)->name : "");
    Snapshot snapshot = snapshot_of(host, model);
    snapshot_show(model, &snapshot,
                  host->has_met || model->match.setup.seats[guest_seat(model)].name[0]);
    model->link.inviting = host->seated == 0;
}

static bool is_news(const Snapshot *now, const Snapshot *sent)
{
    return now->revision != sent->revision || now->proposal.number != sent->proposal.number ||
           now->host_sees != sent->host_sees || now->guest_sees != sent->guest_sees;
}

void host_publish(Host *host, const Model *model)
{
    Snapshot snapshot = snapshot_of(host, model);
    int peers = host->peer_count;
    if (peers > 0 && (host->owes_news || is_news(&snapshot, &host->sent)))
        broadcast(host, model, snapshot);
    if (guest_of(host))
        send_history(host, &model->link.chat, guest_of(host));
    sweep(host);
    if (host->peer_count < peers)
        loop_wake(NULL);
}

/* ---- Opening and closing ---- */

bool host_open(Host *host, Model *model, bool takes_over)
{
    const Match *match = &model->match;
    const Chat *chat = &model->link.chat;
    *host = (Host){.chat_read = takes_over ? chat->count : chat->first,
                   .has_met = takes_over || match->setup.ticket ||
                              ngm_game_move_count(match->game) > match->dealt + 1,
                   .is_latest = takes_over};
    if (!host_socket_open(&host->place, match->setup.code))
        return false;
    model->follows = false;
    model->gate = (Gate){host, take_request, take_own_answer, take_own_line};
    return true;
}

void host_close(Host *host)
{
    host_socket_close(&host->place);
    for (int i = 0; i < host->peer_count; i++)
        host->peers[i]->channel.broken = true;
    sweep(host);
}
