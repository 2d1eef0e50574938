#include "support/pixel_terminal.h"

#include "support/sixel_decoder.h"

#include <string.h>

const QueryAnswer *pixel_terminal_answers(Protocol protocol)
{
    static const QueryAnswer kitty[] = {{"\033[>q", "\033P>|kitty(0.26.5)\033\\"},
                                        {"\033[>c", "\033[>1;4000;26c"},
                                        {"\033[c", "\033[?62;c"},
                                        {"\033_Gi=31,", "\033_Gi=31;OK\033\\"},
                                        {"\033[16t", "\033[6;20;9t"},
                                        {"\033[?1016$p", "\033[?1016;2$y"},
                                        {NULL, NULL}};
    static const QueryAnswer xterm[] = {{"\033[>q", "\033P>|XTerm(379)\033\\"},
                                        {"\033[>c", "\033[>19;379;0c"},
                                        {"\033[c", "\033[?63;1;2;4;6;9;15;16;22;28c"},
                                        {"\033[?1;1S", "\033[?1;0;256S"},
                                        {"\033[16t", "\033[6;20;9t"},
                                        {"\033[?1016$p", "\033[?1016;2$y"},
                                        {NULL, NULL}};
    return protocol == PROTOCOL_KITTY ? kitty : xterm;
}

static void listen(void *context, const char *sequence, size_t length)
{
    PixelTerminal *terminal = context;
    int left = terminal->pty->screen.x * CELL_WIDTH, top = terminal->pty->screen.y * CELL_HEIGHT;
    if (length > 2 && sequence[1] == 'P') {
        protocol_requires(!terminal->kitty, "a terminal with sixel");
        sixel_decode(sequence, &terminal->window, left, top);
        terminal->commands++;
    } else if (length > 2 && sequence[1] == '_') {
        protocol_requires(terminal->kitty, "a terminal with kitty's images");
        kitty_decode(terminal->kitty, sequence, left, top);
        terminal->commands += strstr(sequence, "a=p,") != NULL;
    } else if (terminal->kitty && strcmp(sequence, "\033[2J") == 0) {
        kitty_clear(terminal->kitty);
    }
}

/* Text that is written, erased or scrolled takes the sixels of its cell with it. */
static void erase_cell(void *context, int x, int y)
{
    const Bitmap *window = &((PixelTerminal *)context)->window;
    for (int row = 0; row < CELL_HEIGHT; row++)
        memset(bitmap_at(window, x * CELL_WIDTH, y * CELL_HEIGHT + row), 0,
               sizeof(Colour) * CELL_WIDTH);
}

static void make_window(PixelTerminal *terminal, int width, int height)
{
    free(terminal->window.pixels);
    terminal->window =
        (Bitmap){width * CELL_WIDTH, height * CELL_HEIGHT,
                 calloc((size_t)width * height * CELL_WIDTH, sizeof(Colour[CELL_HEIGHT]))};
    protocol_requires(terminal->window.pixels, "memory");
}

PixelTerminal *pixel_terminal_start(Protocol protocol, Launch launch)
{
    PixelTerminal *terminal = calloc(1, sizeof *terminal);
    protocol_requires(terminal, "memory");
    terminal->kitty = protocol == PROTOCOL_KITTY ? calloc(1, sizeof(KittyDecoder)) : NULL;
    make_window(terminal, launch.width ? launch.width : 80, launch.height ? launch.height : 24);
    const QueryAnswer *answers = launch.manners.answers;
    launch.manners = (Manners){answers ? answers : pixel_terminal_answers(protocol), .mute = true,
                               .listen = listen, .overwrite = erase_cell, .context = terminal};
    terminal->pty = pty_start(&launch);
    return terminal;
}

void pixel_terminal_close(PixelTerminal *terminal)
{
    pty_close(terminal->pty);
    if (terminal->kitty)
        kitty_clear(terminal->kitty);
    free(terminal->kitty);
    free(terminal->window.pixels);
    free(terminal);
}

void pixel_terminal_resize(PixelTerminal *terminal, int width, int height)
{
    make_window(terminal, width, height);
    pty_resize(terminal->pty, width, height);
}

static bool has_more_images(Pty *pty, const void *before)
{
    return ((const PixelTerminal *)pty->screen.manners.context)->commands > *(const int *)before;
}

bool pixel_terminal_await(PixelTerminal *terminal)
{
    return pty_until(terminal->pty, has_more_images, &(int){terminal->commands});
}

const Bitmap *pixel_terminal_look(PixelTerminal *terminal)
{
    if (terminal->kitty)
        kitty_draw(terminal->kitty, &terminal->window);
    return &terminal->window;
}
