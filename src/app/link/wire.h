/* Messages between terminals. Each is a line: a verb, numbers after spaces, and a text and a name
 * after tabs. Only what people have typed crosses as words; each end words the rest itself.
 *
 *   guest   ngomoku VERSION WISH TICKET SEAT PROGRESS <password> <name>   its first line
 *           request REVISION KIND CHOICE NUMBER X Y     REVISION is the last that it has seen
 *           answer QUESTION YES
 *           here SEES <> <name>                 when either changes; each second if a clock runs
 *           chat <text>
 *   host    ngomoku VERSION                     its first line
 *           game ... <match> <claimant>         everything: see ends.h
 *           notice KIND STATUS CHOICE NUMBER X Y
 *           help                                the guest may have the engine's help
 *           chat NEWS OWN WATCHER <text> <name>
 *
 * Anything else ends the connection. In every version the first lines start with "ngomoku VERSION",
 * and the guest's has the password as its text, so that both ends can name a mismatch. */
#ifndef APP_LINK_WIRE_H
#define APP_LINK_WIRE_H

#include "game/referee.h"

enum { WIRE_VERSION = 3, WIRE_LINE_SIZE = 12288, WIRE_NUMBERS = 16 };
enum { HELLO_NUMBERS = 5, CHOICE_MESSAGE_NUMBERS = 6, CHAT_NUMBERS = 3 };

typedef enum Verb {
    VERB_HELLO,
    VERB_REQUEST,
    VERB_ANSWER,
    VERB_GAME,
    VERB_NOTICE,
    VERB_HELP,
    VERB_HERE,
    VERB_CHAT,
    VERB_COUNT
} Verb;

/* With WISH_OWN_SEAT the caller has a copy of the game, and SEAT and PROGRESS describe it. */
typedef enum Wish { WISH_FREE_SEAT, WISH_TO_WATCH, WISH_OWN_SEAT } Wish;

typedef struct Message {
    Verb verb;
    int count;
    int64_t numbers[WIRE_NUMBERS];
    char name[NAME_SIZE]; /* neither this nor the text arrives with a control character */
    char text[WIRE_LINE_SIZE];
} Message;

typedef struct Channel {
    int socket;
    bool broken; /* closed, stalled or garbled */
    bool garbled;
    size_t length;
    char bytes[WIRE_LINE_SIZE];
} Channel;

/* Neither blocks. An end that has stopped reading breaks the channel, and may connect again. */
void channel_send(Channel *channel, const Message *message);
void channel_fill(Channel *channel);
/* Takes the next whole message that has arrived. */
bool channel_next(Channel *channel, Message *message);

/* A request or a notice: two numbers, then a choice. */
Message choice_message(Verb verb, int first, int second, ngm_choice choice);
/* False if the message has no such form. */
bool message_choice(const Message *message, ngm_choice *choice);

#endif
