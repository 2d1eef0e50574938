#include "app/link/link.h"

#include "app/link/ends.h"

#include <errno.h>
#include <stdlib.h>

/* Joining from the menu leaves the old end alone until the new one is in. */
typedef struct Link {
    Host *host;
    Guest *guest, *joining;
    unsigned unhostable; /* the id of a match that could not be hosted */
} Link;

static void stop_guest(Guest **guest, Model *model)
{
    if (*guest)
        guest_close(*guest, model);
    free(*guest);
    *guest = NULL;
}

static void stop_host(Link *link)
{
    if (link->host)
        host_close(link->host);
    free(link->host);
    link->host = NULL;
}

/* Closes this terminal's end of the game, but leaves the code and the chat. */
static void close_end(Link *link, Model *model)
{
    consent_follow(model, &(Proposal){0});
    stop_guest(&link->guest, model);
    stop_host(link);
    model->link.inviting = false;
}

void link_forget(Model *model)
{
    LinkStatus *status = &model->link;
    consent_follow(model, &(Proposal){0});
    chat_clear(model);
    status->code[0] = status->note[0] = model->caption[0] = '\0';
    status->friend_here = status->friend_gone = model->follows = model->waiting = false;
    model->gate = (Gate){0};
}

static void go_local(Link *link, Model *model)
{
    close_end(link, model);
    link_forget(model);
}

/* ---- Joining by a code ---- */

static void start_joining(Link *link, Model *model, const char *typed)
{
    char code[CODE_SIZE];
    stop_guest(&link->joining, model);
    if (!code_read(typed, code))
        model_warn(model, "%s", tr("That is no join code: one has 15 letters and digits"));
    else if (strcmp(code, model->link.code) == 0)
        model_warn(model, "%s", tr("You are in that game already"));
    else if (!(link->joining = malloc(sizeof *link->joining)))
        model_warn(model, "%s", tr("There is no memory to join a game"));
    else
        guest_open(link->joining, model, code);
}

/* Whoever comes back to a seat is not asked: the keys that they type are meant for the game. */
static bool needs_a_name(const Model *model)
{
    const Match *match = &model->match;
    return match->setup.ticket && !match->setup.seats[match->home].name[0] && !model->name[0] &&
           !model->link.scripted;
}

static void settle_joining(Link *link, Model *model)
{
    if (model->link.typed[0])
        start_joining(link, model, model->link.typed);
    model->link.typed[0] = '\0';
    if (link->joining && link->joining->joined) {
        close_end(link, model);
        link->guest = link->joining;
        link->joining = NULL;
        text_copy(model->link.code, CODE_SIZE, link->guest->code);
        if (needs_a_name(model))
            join_code_ask_name(model);
    }
    if (link->joining)
        guest_settle(link->joining, model);
    if (link->joining && link->joining->failed)
        stop_guest(&link->joining, model);
    model->link.joining = link->joining != NULL;
}

/* ---- A match with a remote seat ---- */

static void give_up_hosting(Link *link, Model *model)
{
    model_warn(model, tr("Cannot host a game in %s: %s"), SOCKET_PARENT, strerror(errno));
    link->unhostable = model->match.id;
    go_local(link, model);
}

static bool give_code(Model *model)
{
    Setup setup = model->match.setup;
    if (!code_read(setup.code, setup.code) && !code_make(setup.code))
        return false;
    if (strcmp(setup.code, model->match.setup.code) != 0)
        request_players(model, &setup);
    return true;
}

/* Every end starts by calling, and hosts only if nobody answers. */
static void start_guest(Link *link, Model *model, Wish wish, bool gave_way)
{
    close_end(link, model);
    if (!give_code(model) || !(link->guest = malloc(sizeof *link->guest))) {
        give_up_hosting(link, model);
        return;
    }
    if (!gave_way)
        chat_recall(model);
    guest_resume(link->guest, model, wish, gave_way);
    text_copy(model->link.code, CODE_SIZE, link->guest->code);
}

static void start_host(Link *link, Model *model)
{
    bool takes_over = link->guest->has_followed;
    Host *host = malloc(sizeof *host);
    if (!host || !host_open(host, model, takes_over)) {
        if (errno != EADDRINUSE) /* or else the guest calls again */
            give_up_hosting(link, model);
        free(host);
        return;
    }
    close_end(link, model);
    link->host = host;
    if (!takes_over)
        join_code_say(model);
}

static bool is_another_game(const Link *link, const Model *model)
{
    const Match *match = &model->match;
    if (link->guest && link->guest->match_id != match->id)
        return true;
    if (link->host && strcmp(match->setup.code, model->link.code) != 0)
        return true;
    return (link->guest || link->host) && match_count_seats(match, SEAT_REMOTE) == 0;
}

/* ---- The service ---- */

/* While a join is under way, only its answer is heard. */
static Guest *listening_guest(const Link *link)
{
    return link->joining ? link->joining : link->guest;
}

static int watch(void *state, struct pollfd *watched)
{
    const Link *link = state;
    if (!listening_guest(link))
        return link->host ? host_watch(link->host, watched) : 0;
    watched[0] = (struct pollfd){listening_guest(link)->channel.socket, POLLIN, 0};
    return 1;
}

static void ready(void *state, Model *model, const struct pollfd *watched)
{
    Link *link = state;
    if (listening_guest(link) && watched[0].revents)
        guest_ready(listening_guest(link), model);
    else if (!listening_guest(link) && link->host)
        host_ready(link->host, model, watched);
}

static void settle(void *state, Model *model)
{
    Link *link = state;
    settle_joining(link, model);
    if (is_another_game(link, model))
        go_local(link, model);
    if (link->host && link->host->gives_way)
        start_guest(link, model, link->host->next_wish, true);
    if (!link->host && !link->guest && match_count_seats(&model->match, SEAT_REMOTE) == 1 &&
        link->unhostable != model->match.id)
        start_guest(link, model, WISH_OWN_SEAT, false);
    if (link->guest)
        guest_settle(link->guest, model);
    if (link->guest && link->guest->must_host)
        start_host(link, model);
    if (link->host)
        host_settle(link->host, model);
}

static void publish(void *state, const Model *model)
{
    Link *link = state;
    if (link->host)
        host_publish(link->host, model);
}

static int64_t deadline(void *state)
{
    const Guest *guest = listening_guest(state);
    return guest ? guest_deadline(guest) : NO_DEADLINE;
}

static void close_link(void *state, Model *model)
{
    Link *link = state;
    stop_guest(&link->joining, model);
    stop_guest(&link->guest, model);
    stop_host(link);
}

Service link_service(void)
{
    static Link link;
    link = (Link){0};
    return (Service){&link, watch, ready, settle, deadline, close_link, publish};
}
