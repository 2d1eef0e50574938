/* Real games at two terminals, and a stand-in for either end that speaks the wire's lines. */
#ifndef TESTS_APP_LINK_TABLE_H
#define TESTS_APP_LINK_TABLE_H

#include "app/link/ends.h"
#include "support/pty.h"
#include "support/support.h"

typedef struct Table {
    Pty *host, *guest; /* Ann and Bob */
    char code[CODE_SIZE];
} Table;

/* Waits for the invitation. */
void read_code(Pty *host, char code[CODE_SIZE]);
Pty *start_joining(const char *code, const char *options);
/* The guest is NULL until table_seat_guest. */
Table table_host(const char *options);
void table_seat_guest(Table *table);
Table table_open(const char *options);
void table_close(Table *table);
/* Quits as a player would, and closes the terminal. */
void leave(Pty *game);

/* Waits until an unfinished game in the player's folder matches the pattern, as for grep. */
void await_kept(const Pty *player, const char *pattern);

void type_point(Pty *game, const char *point);
/* Plays "h8 i9" in turns, and waits for each stone to reach both screens. */
void take_turns(Pty *first, Pty *second, const char *points);
/* `asker` presses the key, and `other` answers the question that holds `wish`. */
void ask(Pty *asker, const char *key, Pty *other, const char *wish, const char *answer);

/* ---- Stand-ins ---- */

void send_text(const Channel *channel, const char *text);
/* Waits for the next message; false once the other end has hung up. */
bool await_message(Channel *channel, Message *message);
/* Connects and says nothing. */
Channel call_host(const char *code);
/* Connects, greets and reads up to the first snapshot. */
Channel greet_host(const char *code, Snapshot *snapshot);
void assert_hung_up(Channel *channel);

#endif
