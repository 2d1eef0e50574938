#include "support/emulator.h"

#include "tui/term/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vterm.h>
#include <wchar.h>

#if VTERM_VERSION_MAJOR == 0 && VTERM_VERSION_MINOR < 2
#define VTermStateFallbacks VTermParserCallbacks
#endif

static void *resized(void *memory, size_t size)
{
    void *moved = realloc(memory, size);
    if (!moved)
        abort();
    return moved;
}

static void append(Bytes *bytes, const char *data, size_t length)
{
    if (bytes->length + length >= bytes->capacity) {
        bytes->capacity = 2 * (bytes->length + length + 1);
        bytes->data = resized(bytes->data, bytes->capacity);
    }
    memcpy(bytes->data + bytes->length, data, length);
    bytes->length += length;
    bytes->data[bytes->length] = '\0';
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* ---- What libvterm tells us ---- */

static short colour_number(VTermColor colour)
{
    if (colour.type & VTERM_COLOR_DEFAULT_MASK)
        return COLOUR_DEFAULT;
    if (VTERM_COLOR_IS_INDEXED(&colour))
        return colour.indexed.idx;
    /* Above the palette, at four bits a channel. */
    return (short)(4096 | colour.rgb.red / 16 << 8 | colour.rgb.green / 16 << 4 |
                   colour.rgb.blue / 16);
}

static Look look_of(VTermColor ink, VTermColor paper, bool bold, bool underline, bool reverse)
{
    return (Look){colour_number(ink), colour_number(paper),
                  (bold ? STYLE_BOLD : 0) | (underline ? STYLE_UNDERLINE : 0) |
                      (reverse ? STYLE_REVERSE : 0)};
}

static EmulatedCell spot_of(const VTermScreenCell *cell)
{
    uint32_t first = cell->chars[0];
    if (!first) /* erased, which leaves only the paper */
        return (EmulatedCell){' ', {COLOUR_DEFAULT, colour_number(cell->bg), 0}};
    return (EmulatedCell){
        first == UINT32_MAX ? 0 : first,
        look_of(cell->fg, cell->bg, cell->attrs.bold, cell->attrs.underline, cell->attrs.reverse)};
}

static int copy_cells(VTermRect area, void *context)
{
    Emulator *screen = context;
    const VTermScreen *cells = vterm_obtain_screen(screen->vterm);
    for (int y = area.start_row; y < area.end_row && y < screen->height; y++)
        for (int x = area.start_col; x < area.end_col && x < screen->width; x++) {
            VTermScreenCell cell;
            if (!vterm_screen_get_cell(cells, (VTermPos){y, x}, &cell))
                continue;
            EmulatedCell *spot = emulator_spot(screen, x, y);
            *spot = spot_of(&cell);
            if (screen->manners.overwrite)
                screen->manners.overwrite(screen->manners.context, x, y);
            if (!spot->character && x > 0)
                spot->look = spot[-1].look;
        }
    return 1;
}

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    Emulator *screen = context;
    if (property == VTERM_PROP_ALTSCREEN)
        screen->alternate_screen = value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        screen->mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static int note_bell(void *context)
{
    ((Emulator *)context)->bells++;
    return 1;
}

static int note_unknown_control(unsigned char control, void *context)
{
    (void)control;
    ((Emulator *)context)->unknown++;
    return 1;
}

/* Real terminals know more: window operations, the console's cursor, and newer queries. */
static int note_unknown_sequence(const char *leader, const long numbers[], int count,
                                 const char *between, char final, void *context)
{
    (void)numbers, (void)count, (void)between;
    ((Emulator *)context)->unknown += final != 't' && !(leader && strchr("cqSu", final));
    return 1;
}

static void note_reply(const char *bytes, size_t length, void *context)
{
    append(&((Emulator *)context)->replies, bytes, length);
}

static bool mode_is_set(Emulator *screen, const char *query)
{
    size_t kept = screen->replies.length;
    vterm_input_write(screen->vterm, query, strlen(query));
    screen->replies.length = kept;
    return strstr(screen->replies.data + kept, ";1$y") != NULL;
}

static VTermValue pen_value(const Emulator *screen, VTermAttr attribute)
{
    VTermValue value = {0};
    vterm_state_get_penattr(vterm_obtain_state(screen->vterm), attribute, &value);
    return value;
}

static void note_pen(Emulator *screen)
{
    screen->pen = look_of(pen_value(screen, VTERM_ATTR_FOREGROUND).color,
                          pen_value(screen, VTERM_ATTR_BACKGROUND).color,
                          pen_value(screen, VTERM_ATTR_BOLD).boolean,
                          pen_value(screen, VTERM_ATTR_UNDERLINE).number,
                          pen_value(screen, VTERM_ATTR_REVERSE).boolean);
    screen->colour_codes +=
        screen->pen.foreground != COLOUR_DEFAULT || screen->pen.background != COLOUR_DEFAULT;
}

static void note_cursor(Emulator *screen)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(screen->vterm), &cursor);
    screen->x = cursor.col;
    screen->y = cursor.row;
}

/* ---- Feeding it. Debian's libvterm prints kitty's images as text, cuts long strings short and
 * loses a character that is split between two writes, so it gets whole units and no strings. ----
 */

static bool is_string(const char *sequence)
{
    return sequence[1] == '_' || sequence[1] == 'P' || sequence[1] == ']';
}

static bool is_whole(const char *unit, size_t length)
{
    char last = unit[length - 1];
    if (unit[0] != '\033')
        return length > utf8_extra_bytes((unsigned char)unit[0]);
    if (length > 2 && is_string(unit))
        return last == '\a' || (last == '\\' && unit[length - 2] == '\033');
    if (unit[1] == '[')
        return length > 2 && last >= '@';
    return length > 1 && last >= '0' && !is_string(unit);
}

static bool is_ambiguous(uint32_t character)
{
    return (character >= L'─' && character <= L'▕') || (character >= L'А' && character <= L'я') ||
           wcschr(L"●○■□▲△◆·×…", (wchar_t)character);
}

static void take_character(Emulator *screen, const char *bytes, size_t length)
{
    uint32_t character = text_decode(&(const char *){bytes});
    screen->non_ascii += character >= 0x80;
    if (character == UTF8_REPLACEMENT || (character >= 0x7F && character < 0xA0))
        screen->unknown++;
    else
        vterm_input_write(screen->vterm, bytes, length);
    if (screen->manners.wide && is_ambiguous(character))
        vterm_input_write(screen->vterm, "_", 1); /* stands for its right half */
}

static void take_control_sequence(Emulator *screen, const char *sequence, size_t length)
{
    bool at_home = screen->x == 0 && screen->y == 0;
    screen->clears += !strcmp(sequence, "\033[2J") || (at_home && !strcmp(sequence, "\033[J"));
    vterm_input_write(screen->vterm, sequence, length);
    if (sequence[length - 1] == 'm')
        note_pen(screen);
    /* Unlike xterm, libvterm saves and restores this with the cursor's place. */
    if (starts_with(sequence, "\033[?") && strstr(sequence, "25") == sequence + length - 3)
        screen->cursor_hidden = sequence[length - 1] == 'l';
    if (starts_with(sequence, "\033[?")) {
        screen->no_wrap = !mode_is_set(screen, "\033[?7$p");
        screen->bracketed_paste = mode_is_set(screen, "\033[?2004$p");
    }
}

static void take_sequence(Emulator *screen, const char *sequence, size_t length)
{
    const Manners *manners = &screen->manners;
    if (manners->listen)
        manners->listen(manners->context, sequence, length);
    size_t earlier_replies = screen->replies.length;
    if (starts_with(sequence, "\033]0;") || starts_with(sequence, "\033]2;"))
        snprintf(screen->title, sizeof screen->title, "%.*s",
                 (int)length - (sequence[length - 1] == '\a' ? 5 : 6), sequence + 4);
    else if (!is_string(sequence))
        take_control_sequence(screen, sequence, length);
    const QueryAnswer *own = manners->answers;
    while (own && own->query && !starts_with(sequence, own->query))
        own++;
    if (manners->mute || (own && own->query))
        screen->replies.length = earlier_replies;
    if (own && own->query)
        append(&screen->replies, own->answer, strlen(own->answer));
}

void emulator_feed(Emulator *screen, const char *bytes, size_t length)
{
    Bytes *unit = &screen->unit;
    for (size_t i = 0; i < length; i++) {
        append(unit, bytes + i, 1);
        if (!is_whole(unit->data, unit->length))
            continue;
        (unit->data[0] == '\033' ? take_sequence : take_character)(screen, unit->data,
                                                                   unit->length);
        note_cursor(screen);
        unit->length = 0;
    }
    vterm_screen_flush_damage(vterm_obtain_screen(screen->vterm));
}

/* ---- The screen ---- */

void emulator_resize(Emulator *screen, int width, int height)
{
    screen->spots = resized(screen->spots, (size_t)width * height * sizeof *screen->spots);
    screen->text = resized(screen->text, (size_t)(width * UTF8_MAX + 1) * height + 1);
    screen->width = width;
    screen->height = height;
    vterm_set_size(screen->vterm, height, width);
    copy_cells((VTermRect){0, height, 0, width}, screen);
    note_cursor(screen);
}

void emulator_init(Emulator *screen, int width, int height)
{
    static const VTermScreenCallbacks callbacks = {
        .damage = copy_cells, .settermprop = note_property, .bell = note_bell};
    static const VTermStateFallbacks fallbacks = {.control = note_unknown_control,
                                                  .csi = note_unknown_sequence};
    *screen = (Emulator){.vterm = vterm_new(height, width)};
    vterm_set_utf8(screen->vterm, true);
    vterm_output_set_callback(screen->vterm, note_reply, screen);
    VTermScreen *cells = vterm_obtain_screen(screen->vterm);
    vterm_screen_enable_altscreen(cells, true);
    vterm_screen_set_callbacks(cells, &callbacks, screen);
    vterm_screen_set_unrecognised_fallbacks(cells, &fallbacks, screen);
    vterm_screen_reset(cells, true);
    note_pen(screen);
    emulator_resize(screen, width, height);
}

void emulator_free(Emulator *screen)
{
    vterm_free(screen->vterm);
    free(screen->spots);
    free(screen->text);
    free(screen->unit.data);
    free(screen->replies.data);
}

EmulatedCell *emulator_spot(const Emulator *screen, int x, int y)
{
    return &screen->spots[y * screen->width + x];
}

const char *emulator_text(Emulator *screen)
{
    char *end = screen->text;
    for (int y = 0; y < screen->height; y++) {
        const EmulatedCell *row = emulator_spot(screen, 0, y);
        for (int x = 0; x < screen->width; x++)
            if (row[x].character)
                end += utf8_encode(row[x].character, end);
        while (end > screen->text && end[-1] == ' ')
            end--;
        *end++ = '\n';
    }
    *end = '\0';
    return screen->text;
}

bool emulator_find(Emulator *screen, const char *text, int *x, int *y)
{
    const char *at = emulator_text(screen);
    const char *found = strstr(at, text);
    for (*x = *y = 0; found && at < found;) {
        if (text_decode(&at) == '\n') {
            *x = 0;
            ++*y;
            continue;
        }
        do
            ++*x;
        while (*x < screen->width && !emulator_spot(screen, *x, *y)->character);
    }
    return found != NULL;
}

bool same_look(Look a, Look b)
{
    return a.foreground == b.foreground && a.background == b.background && a.flags == b.flags;
}
