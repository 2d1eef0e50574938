#include "app/link/ends.h"

#include "game/match_record.h"

#include <limits.h>
#include <stdlib.h>

enum { SNAPSHOT_NUMBERS = 13 };

bool snapshot_write_match(Message *message, const Match *match)
{
    char *text = match_to_text(match, TO_SEND);
    if (!text)
        return false;
    text_copy(message->text, sizeof message->text, text);
    free(text);
    for (char *end = message->text; (end = strchr(end, '\n'));)
        *end = ' ';
    return true;
}

void snapshot_write(Message *message, const Snapshot *snapshot)
{
    const Proposal *proposal = &snapshot->proposal;
    const int64_t numbers[SNAPSHOT_NUMBERS] = {
        snapshot->time,           snapshot->game_id, snapshot->revision,   snapshot->watchers,
        snapshot->host_seat,      snapshot->seated,  snapshot->guest_here, snapshot->host_sees,
        snapshot->guest_sees,     proposal->number,  proposal->seat,       proposal->kind,
        snapshot->host_has_ticket};
    message->verb = VERB_GAME;
    message->count = SNAPSHOT_NUMBERS;
    memcpy(message->numbers, numbers, sizeof numbers);
}

bool snapshot_read(const Message *message, Snapshot *snapshot, Match *match)
{
    const int64_t *numbers = message->numbers;
    bool good = message->count == SNAPSHOT_NUMBERS && numbers[11] < REQUEST_KINDS;
    for (int i = 0; good && i < SNAPSHOT_NUMBERS; i++)
        good = numbers[i] >= 0 && (i == 0 || numbers[i] <= INT_MAX);
    if (!good || match_from_text(message->text, strlen(message->text), TO_SEND, match) != STORED_OK)
        return false;
    *snapshot =
        (Snapshot){.time = numbers[0],
                   .game_id = (int)numbers[1],
                   .revision = (int)numbers[2],
                   .watchers = (int)numbers[3],
                   .host_seat = numbers[4] != 0,
                   .seated = numbers[5],
                   .guest_here = numbers[6],
                   .host_sees = numbers[7],
                   .guest_sees = numbers[8],
                   .proposal = {(int)numbers[9], numbers[10] != 0, (RequestKind)numbers[11]},
                   .host_has_ticket = numbers[12]};
    match_see_from(match, snapshot->seated ? !snapshot->host_seat : -1);
    return true;
}

/* ---- Who is there ---- */

void link_write_note(Model *model, const char *trouble, int watchers)
{
    char *note = text_copy(model->link.note, LINK_TEXT_SIZE, trouble);
    if (*trouble)
        return;
    if (model->follows && match_count_seats(&model->match, SEAT_HUMAN) == 0)
        text_copy(note, LINK_TEXT_SIZE, tr("watching"));
    else if (model->link.awaits_answer)
        text_copy(note, LINK_TEXT_SIZE, tr("waiting for an answer"));
    else if (watchers > 0) /* TRANSLATORS: so many people watch the game. */
        text_format(note, LINK_TEXT_SIZE, tr_plural("%d watching", "%d watching", watchers),
                    watchers);
}

static const char *who_is_missing(const Model *model, const Snapshot *snapshot,
                                  char text[PHRASE_SIZE])
{
    const char *name = model->match.setup.seats[snapshot->host_seat ^ snapshot->host_sees].name;
    if (match_count_seats(&model->match, SEAT_HUMAN) == 0 && snapshot->host_sees &&
        !snapshot->guest_here)
        return tr("watching; a seat is free");
    if (!model->waiting)
        return "";
    return name[0] ? phrase(text, tr("waiting for %s"), name) : tr("waiting for a player");
}

void snapshot_show(Model *model, const Snapshot *snapshot, bool has_met)
{
    LinkStatus *link = &model->link;
    bool plays = match_count_seats(&model->match, SEAT_HUMAN) > 0;
    link->friend_here = plays && (model->follows ? snapshot->host_sees : snapshot->guest_sees);
    link->friend_gone = plays && has_met && !link->friend_here;
    model->waiting = !snapshot->host_sees || !snapshot->guest_sees;
    consent_follow(model, &snapshot->proposal);
    link_write_note(model, who_is_missing(model, snapshot, (char[PHRASE_SIZE]){0}),
                    snapshot->watchers);
}

void announce_friend(Model *model, bool is_here)
{
    char text[PHRASE_SIZE];
    const char *name = describe_friend(&model->match, !model->match.home, text);
    if (is_here)
        model_say(model, tr("%s has joined"), name);
    else
        model_say(model, tr("%s has left; the game goes on when they are back"), name);
    model->link.chat.news_at = model->now;
}

int64_t match_progress(const Match *match)
{
    int64_t games = (int64_t)match->earlier.won + match->earlier.lost + match->earlier.drawn;
    return games * (NGM_MAX_MOVES + NGM_MAX_CHOICES + 1) + match_steps_taken(match);
}
