/* All but kitty's are described in XTerm Control Sequences. */
#include "tui/term/probe.h"

#include "base/array.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define ASK_NAME "\033[>q"
#define ASK_MODEL "\033[>c"
#define ASK_FEATURES "\033[c"
#define ASK_SIXEL_COLOURS "\033[?1;1S"
#define ASK_KITTY_IMAGES "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define ASK_CELL_SIZE "\033[16t"
#define ASK_PIXEL_MOUSE "\033[?1016$p"
#define ASK_ABOUT_IMAGES ASK_CELL_SIZE ASK_PIXEL_MOUSE ASK_FEATURES
/* Three concealed characters in the top left corner, and then where the cursor has got to. */
#define ASK_WIDTHS "\033[H\033[8m●─Ж\033[m\033[6n"
#define NAMED(name) "\033P>|" name

enum { COLUMN_IF_NARROW = 4, COLUMN_IF_WIDE = 7 };
enum { MAX_NUMBERS = 32, REPLY_SIZE = 160, LARGEST_NUMBER = 1000000 };
enum { FEATURE_SIXEL = 4, PIXEL_MOUSE_MODE = 1016, FIRST_VTE_WITH_WEDGES = 6000 };

/* The terminals that draw the board rightly in pixels, by how one of their answers starts. Many
 * others claim to have images, and show no board or a torn one. So add a row only after looking at
 * the game, its help and a menu there, or after reading how that terminal's source draws. */
static const struct {
    const char *answer;
    Protocol protocol;
} trusted_terminals[] = {
    /* Photographed. */
    {NAMED("kitty("), PROTOCOL_KITTY},
    {NAMED("Konsole "), PROTOCOL_KITTY}, /* text does not erase its sixels */
    {NAMED("XTerm("), PROTOCOL_SIXEL},
    {NAMED("foot("), PROTOCOL_SIXEL},
    {NAMED("mlterm("), PROTOCOL_SIXEL},
    {"\033[>24;279;0c", PROTOCOL_SIXEL}, /* mlterm 3.9.0 has no name */
    /* By their source. */
    {NAMED("ghostty "), PROTOCOL_KITTY},
    {NAMED("WezTerm "), PROTOCOL_SIXEL},
    {NAMED("iTerm2 "), PROTOCOL_SIXEL},
    {"\033[?61;4;6;7;14;21;22;23;24;28;32;42", PROTOCOL_SIXEL}, /* Windows Terminal has no name */
};

const char *probe_measure(Probe *probe, int64_t now)
{
    probe->measuring = true;
    probe->asked = now;
    return ASK_WIDTHS;
}

bool probe_is_open(const Probe *probe)
{
    return probe->waiting || probe->measuring;
}

/* Terminals that have both mostly do less well with many small images than kitty does. */
Protocol probe_protocol(const Abilities *found)
{
    if (found->trusted != PROTOCOL_NONE)
        return found->trusted;
    return found->sixel ? PROTOCOL_SIXEL : PROTOCOL_KITTY;
}

const char *probe_ask(Probe *probe, ProbeRound round, int64_t now)
{
    probe->round = round;
    probe->waiting = true;
    probe->asked = now;
    if (round == PROBE_IDENTITY)
        return ASK_NAME ASK_MODEL ASK_FEATURES;
    if (probe_protocol(&probe->found) == PROTOCOL_SIXEL)
        return ASK_SIXEL_COLOURS ASK_ABOUT_IMAGES;
    return ASK_KITTY_IMAGES ASK_ABOUT_IMAGES;
}

void probe_doubt_cell(Probe *probe)
{
    if (probe->round == PROBE_IMAGES && probe->found.cell.height > 0)
        probe->round = PROBE_IDENTITY;
}

/* VTE calls itself a VT525, or later a level 1 terminal, and gives its own version. */
static bool is_recent_vte(const int *numbers)
{
    return (numbers[0] == 65 || numbers[0] == 61) && numbers[1] >= FIRST_VTE_WITH_WEDGES;
}

static void hear_numbers(Probe *probe, char prefix, const int *numbers, char final)
{
    Abilities *found = &probe->found;
    if (final == 'c' && prefix == '?') {
        for (int i = 1; i < MAX_NUMBERS; i++)
            found->sixel |= numbers[i] == FEATURE_SIXEL;
        probe->waiting = probe->measuring = false;
    } else if (final == 'c') {
        found->round_glyphs |= is_recent_vte(numbers);
    } else if (final == 'R' && probe->measuring) { /* later it is F3 with a modifier */
        found->wide_glyphs = numbers[1] > COLUMN_IF_NARROW;
        found->wide_text = numbers[1] == COLUMN_IF_WIDE;
        probe->measuring = false;
    } else if (final == 'S' && numbers[0] == 1 && numbers[1] == 0) {
        found->few_colours = numbers[2] < PICTURE_COLOURS;
    } else if (final == 'y' && numbers[0] == PIXEL_MOUSE_MODE) {
        found->pixel_mouse = numbers[1] == 1 || numbers[1] == 2; /* set or reset, not unknown */
    } else if (final == 't' && numbers[0] == 6) {
        found->cell = (CellSize){numbers[2], numbers[1]};
    }
}

static void read_numbers(const char *text, int numbers[MAX_NUMBERS])
{
    for (int i = 0; i < MAX_NUMBERS; i++) {
        char *end = NULL;
        long number = strtol(text, &end, 10);
        numbers[i] = number < LARGEST_NUMBER ? (int)number : LARGEST_NUMBER;
        text = end + (*end == ';');
    }
}

void probe_hear(Probe *probe, const unsigned char *reply, size_t length)
{
    char text[REPLY_SIZE] = "";
    int numbers[MAX_NUMBERS];
    memcpy(text, reply, length < REPLY_SIZE ? length : REPLY_SIZE - 1);
    for (int i = 0; i < COUNT(trusted_terminals); i++)
        if (!probe->named && text_starts_with(text, trusted_terminals[i].answer))
            probe->found.trusted = trusted_terminals[i].protocol;
    if (text_starts_with(text, NAMED(""))) {
        probe->found.round_glyphs |= text_starts_with(text, NAMED("kitty("));
        probe->named = true;
    } else if (text_starts_with(text, "\033_G")) {
        probe->found.kitty = strstr(text, ";OK\033") != NULL;
    } else {
        read_numbers(text + 2 + (text[2] == '?' || text[2] == '>'), numbers);
        hear_numbers(probe, text[2], numbers, (char)reply[length - 1]);
    }
}
