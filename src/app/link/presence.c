#include "app/link/presence.h"

#include <stdio.h>

void presence_show(Model *model, const Scene *scene, bool host_here)
{
    const Seat *seats = model->match.setup.seats;
    bool watching = match_count_seats(&model->match, SEAT_HUMAN) == 0;
    const char *note = "";
    if (!host_here)
        note = "waiting for the host";
    else if (!scene->guest_here)
        note = watching ? "watching; a seat is free" : "waiting for the guest";
    else if (watching)
        note = "watching";
    else if (scene->proposal.number && seats[scene->proposal.seat].kind == SEAT_HUMAN)
        note = "waiting for an answer";
    if (note[0] || scene->watchers == 0)
        snprintf(model->company.note, COMPANY_TEXT_SIZE, "%s", note);
    else
        snprintf(model->company.note, COMPANY_TEXT_SIZE, "%d watching", scene->watchers);
}
