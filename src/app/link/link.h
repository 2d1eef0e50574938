/* A game between two terminals. The link follows the model: a match with a remote seat is joined if
 * the other player is there, and hosted if not; a code typed at the prompt is joined; and any other
 * match ends the connection. Whichever player is left alone becomes the host, so the game lasts for
 * as long as either is there. At most one end hosts a code at a time. */
#ifndef APP_LINK_LINK_H
#define APP_LINK_LINK_H

#include "tui/model/service.h"

/* The link must come before any service that stores the match, which gets its code here. It serves
 * one app at a time. */
Service link_service(void);

/* ---- What the club shares ---- */

/* For the status line: `trouble`, or if that is empty who watches or is waited for. */
void link_write_note(Model *model, const char *trouble, int watchers);
/* Leaves the model with no trace of other terminals. */
void link_forget(Model *model);

#endif
