/* What the files behind protocol.h share. */
#ifndef BRAIN_BRAIN_H
#define BRAIN_BRAIN_H

#include "brain/info.h"
#include "brain/layout.h"
#include "brain/protocol.h"

/* The commands whose lines run on until DONE. */
typedef enum Listing { LISTING_NONE, LISTING_BOARD, LISTING_YXBOARD, LISTING_SWAP2 } Listing;

struct Brain {
    ngm_engine *engine;
    BrainHost host;
    Info info;
    const char *bad_key; /* its complaint waits for the next move request */
    Layout layout;       /* 0 wide before START */
    Layout draft;        /* replaces the layout once its command has succeeded */
    Listing listing;
    int listed_lines;
    char listing_error[80];
    bool ended;
    size_t line_length;
    char line[BRAIN_LINE_LIMIT + 1];
};

__attribute__((format(printf, 2, 3))) void brain_say(Brain *brain, const char *format, ...);

/* Each gives one reply, or an ERROR. The first two answer the draft and then keep it. */
void brain_reply_move(Brain *brain);
void brain_reply_swap2(Brain *brain);
void brain_reply_forbidden(Brain *brain);

#endif
