/* Turns bytes, which may arrive in any pieces and at any pace, into events. */
#ifndef TUI_TERM_INPUT_H
#define TUI_TERM_INPUT_H

#include "tui/term/event.h"
#include "tui/term/probe.h"
#include "tui/term/text.h"

enum { INPUT_SIZE = 4096, PASTE_MAX = 64 * 1024 };

/* How long silence may last before the rest is given up. */
enum { ESCAPE_WAIT_MS = 200, SEQUENCE_WAIT_MS = 600, PASTE_WAIT_MS = 3000 };

/* Starts as {escape_wait_ms}. */
typedef struct Input {
    int escape_wait_ms;
    unsigned char bytes[INPUT_SIZE];
    size_t start, end;
    Probe probe; /* hears the replies */
    size_t stub; /* bytes before `start` that were given up on, but may yet begin a reply */
    int64_t now, last_arrival;
    bool after_return, pasting;
    bool typed; /* the last read has yielded a key or a click */
    size_t paste_length;
    char paste[PASTE_MAX + UTF8_MAX];
} Input;

size_t input_room(const Input *input);
/* Adds up to input_room bytes. Adding none says that the line has been silent until `now`. */
void input_feed(Input *input, const void *bytes, size_t length, int64_t now);
bool input_event(Input *input, Event *event);
/* When silence would settle what is waiting, or NO_DEADLINE. */
int64_t input_deadline(const Input *input);

#endif
