/* The host's judgement of both players' requests: which are carried out, and which wait for a yes.
 */
#ifndef APP_LINK_REFEREE_H
#define APP_LINK_REFEREE_H

#include "app/link/peers.h"

typedef struct Referee {
    const Peers *peers;
    Proposal proposal;
    int questions;     /* asked so far */
    unsigned revision; /* of the position that the proposal and the refusals are about */
    int refusals[2];
    bool met; /* a guest has been here, or the game came with moves */
} Referee;

int referee_host_seat(const Match *match);
void referee_hear(Referee *referee, Model *model, const Request *request);
/* Ignored unless it is that seat's answer to the open question. */
void referee_answer(Referee *referee, Model *model, int seat, int number, bool yes);
/* Withdraws a proposal once the position has changed or the guest has gone. */
void referee_settle(Referee *referee, Model *model);

#endif
