/* A terminal with sixel or the kitty graphics protocol, whose pixels can be looked at. */
#ifndef SUPPORT_PIXEL_TERMINAL_H
#define SUPPORT_PIXEL_TERMINAL_H

#include "support/kitty_decoder.h"
#include "support/pty.h"
#include "tui/term/graphics.h"

typedef struct PixelTerminal {
    Pty *pty;
    KittyDecoder *kitty; /* NULL with sixel */
    Bitmap window;
    int commands; /* that drew or placed an image */
} PixelTerminal;

/* The answers of kitty 0.26, or of xterm 379 as a VT340, with cells of 9 by 20 pixels. */
const QueryAnswer *pixel_terminal_answers(Protocol protocol);

/* The launch's own answers, if it has any, replace those. */
PixelTerminal *pixel_terminal_start(Protocol protocol, Launch launch);
void pixel_terminal_close(PixelTerminal *terminal);
void pixel_terminal_resize(PixelTerminal *terminal, int width, int height);
/* Waits for an image beyond those sent so far, and for the rest of its frame. */
bool pixel_terminal_await(PixelTerminal *terminal);
const Bitmap *pixel_terminal_look(PixelTerminal *terminal);

#endif
