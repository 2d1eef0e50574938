/* A terminal for the game to draw on: libvterm, and a count of what it was sent. */
#ifndef SUPPORT_EMULATOR_H
#define SUPPORT_EMULATOR_H

#include "tui/term/theme.h"

#include <stddef.h>
#include <stdint.h>

typedef struct EmulatedCell {
    uint32_t character; /* 0 in the right half of a wide character */
    Look look;
} EmulatedCell;

/* The answer to every escape sequence that starts with `query`. A list ends with a NULL query. */
typedef struct QueryAnswer {
    const char *query, *answer;
} QueryAnswer;

/* What kind of terminal it is. With nothing set it answers as libvterm does, and has no images. */
typedef struct Manners {
    const QueryAnswer *answers; /* in place of libvterm's */
    bool wide;                  /* it gives two columns to discs, lines, blocks and Cyrillic */
    bool mute;                  /* it answers nothing but those */
    /* Is shown each whole escape sequence, images too, before it acts. */
    void (*listen)(void *context, const char *sequence, size_t length);
    void (*overwrite)(void *context, int x, int y); /* is told of each cell that is written */
    void *context;
} Manners;

typedef struct Bytes {
    char *data;
    size_t length, capacity;
} Bytes;

typedef struct Emulator {
    int width, height, x, y;
    EmulatedCell *spots;
    Look pen;
    bool cursor_hidden, alternate_screen, mouse, bracketed_paste, no_wrap;
    char title[256];
    int bells, clears, colour_codes, non_ascii;
    int unknown; /* sequences and bytes that mean nothing to a terminal */
    Manners manners;
    Bytes replies; /* for the program's input; whoever sends them resets the length */

    struct VTerm *vterm;
    Bytes unit; /* the character or sequence that is arriving */
    char *text;
} Emulator;

void emulator_init(Emulator *screen, int width, int height);
void emulator_free(Emulator *screen);
void emulator_resize(Emulator *screen, int width, int height);
void emulator_feed(Emulator *screen, const char *bytes, size_t length);

EmulatedCell *emulator_spot(const Emulator *screen, int x, int y);
/* The rows without their trailing spaces, each ended by a newline; valid until the next call. */
const char *emulator_text(Emulator *screen);
/* The cell where `text` first starts. */
bool emulator_find(Emulator *screen, const char *text, int *x, int *y);
bool same_look(Look a, Look b);

#endif
