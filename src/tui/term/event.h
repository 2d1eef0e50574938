/* What can happen to the program. */
#ifndef TUI_TERM_EVENT_H
#define TUI_TERM_EVENT_H

#include <stdbool.h>
#include <stdint.h>

#define KEY_CTRL(letter) ((letter)&0x1F)

/* A key is a Unicode character, a KEY_CTRL('r'), or one of these. */
enum {
    KEY_TAB = '\t',
    KEY_ENTER = '\r', /* also for line feed, CR LF and the number pad's */
    KEY_ESCAPE = 0x1B,
    KEY_BACKSPACE = 0x7F, /* also for Ctrl-H */
    KEY_UP = 0x110000,    /* past all of Unicode */
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_SHIFT_UP,
    KEY_SHIFT_DOWN,
    KEY_SHIFT_RIGHT,
    KEY_SHIFT_LEFT,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_DELETE,
    KEY_SHIFT_TAB,
    KEY_F1
};

typedef enum EventType {
    EVENT_KEY,     /* key; Ctrl-C and Ctrl-L come as keys */
    EVENT_CLICK,   /* x, y: the cell where the left button went down */
    EVENT_WHEEL,   /* x, y; key is KEY_UP or KEY_DOWN */
    EVENT_PASTE,   /* text: any UTF-8, valid until the next event is taken */
    EVENT_RESIZE,  /* x, y: the new width and height */
    EVENT_SUSPEND, /* Ctrl-Z or SIGTSTP: nothing stops until terminal_suspend is called */
    EVENT_QUIT,    /* SIGINT, SIGTERM or SIGQUIT */
    EVENT_HANGUP,  /* the terminal is gone */
    EVENT_WAKE     /* loop_wake was called, or the deadline has passed */
} EventType;

typedef struct Event {
    EventType type;
    uint32_t key;
    int x, y;
    const char *text;
    int dx, dy;    /* of a click: pixels from the middle of its cell, where the terminal tells */
    bool is_named; /* of a key: a command stands for it, so it is no part of what is being typed */
} Event;

#endif
