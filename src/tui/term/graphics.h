/* Shows a canvas's picture by whichever image protocol the terminal has. */
#ifndef TUI_TERM_GRAPHICS_H
#define TUI_TERM_GRAPHICS_H

#include "tui/term/scene.h"

typedef enum Protocol { PROTOCOL_NONE, PROTOCOL_KITTY, PROTOCOL_SIXEL } Protocol;

/* Starts as {0}. Change the protocol or the scene's cell only after graphics_erase. */
typedef struct Graphics {
    Protocol protocol;
    Scene scene;
    Sixel *sixel;
} Graphics;

/* Call it after the frame's text has gone out. The cursor stays where it is. */
void graphics_paint(Graphics *graphics, const Canvas *canvas);
/* Takes every image back, and frees all. The screen's text must then be cleared too. */
void graphics_erase(Graphics *graphics);
/* The bytes that end an image that was cut off and remove the rest, for use in a crash. */
const char *graphics_farewell(const Graphics *graphics);

#endif
