/* Curses can read keys too, but it knows only those of the terminal that TERM names, has one
 * timeout for everything, and blocks on a mouse report that was cut off. */
#include "tui/term/input.h"

#include "base/array.h"
#include "tui/term/loop.h"

#include <ctype.h>
#include <string.h>

/* ---- The bytes of one key, one mouse report or one reply ---- */

typedef enum DecodedKind {
    DECODED_INCOMPLETE,
    DECODED_IGNORED,
    DECODED_EVENT,
    DECODED_REPLY, /* to a question of probe.h */
    DECODED_PASTE_START
} DecodedKind;

typedef struct Decoded {
    DecodedKind kind;
    size_t length;
    Event event;
} Decoded;

enum { MAX_NUMBERS = 3, NUMBER_LIMIT = 100000, LONGEST_SEQUENCE = 128, PASTE_START = 200 };
enum { MOUSE_MODIFIERS = 4 | 8 | 16, MOUSE_LEFT = 0, MOUSE_WHEEL_UP = 64, MOUSE_WHEEL_DOWN = 65 };

static const Decoded incomplete = {.kind = DECODED_INCOMPLETE};

static Decoded ignored(size_t length)
{
    return (Decoded){.kind = DECODED_IGNORED, .length = length};
}

static Decoded reply(size_t length)
{
    return (Decoded){.kind = DECODED_REPLY, .length = length};
}

static Decoded key(size_t length, uint32_t code)
{
    if (code == 0)
        return ignored(length);
    return (Decoded){DECODED_EVENT, length, {.type = EVENT_KEY, .key = code}};
}

/* The terminal counts columns and rows from 1. */
static Decoded mouse(size_t length, int button, int column, int row)
{
    Event event = {.type = EVENT_CLICK, .x = column - 1, .y = row - 1};
    button &= ~MOUSE_MODIFIERS;
    if (button == MOUSE_WHEEL_UP || button == MOUSE_WHEEL_DOWN) {
        event.type = EVENT_WHEEL;
        event.key = button == MOUSE_WHEEL_UP ? KEY_UP : KEY_DOWN;
    } else if (button != MOUSE_LEFT) {
        return ignored(length);
    }
    return column < 1 || row < 1 ? ignored(length) : (Decoded){DECODED_EVENT, length, event};
}

/* ESC [ M and three bytes, each a number plus 32. */
static Decoded old_mouse_report(const unsigned char *bytes, size_t length)
{
    for (size_t i = 3; i < 6; i++) {
        if (i == length)
            return incomplete;
        if (bytes[i] < ' ')
            return ignored(i);
    }
    return mouse(6, bytes[3] - ' ', bytes[4] - ' ', bytes[5] - ' ');
}

/* Reads "1;2" from `at`, and returns the index of the byte after it. */
static size_t read_numbers(const unsigned char *bytes, size_t at, size_t length,
                           int numbers[MAX_NUMBERS])
{
    for (int count = 0; at < length && at < LONGEST_SEQUENCE; at++) {
        if (bytes[at] == ';')
            count++;
        else if (bytes[at] < '0' || bytes[at] > '9')
            break;
        else if (count < MAX_NUMBERS && numbers[count] < NUMBER_LIMIT)
            numbers[count] = numbers[count] * 10 + bytes[at] - '0';
    }
    return at;
}

/* ESC [ < button ; column ; row, and M for a press or m for a release. */
static Decoded mouse_report(const unsigned char *bytes, size_t length)
{
    int numbers[MAX_NUMBERS] = {0};
    size_t end = read_numbers(bytes, 3, length, numbers);
    if (end == length)
        return incomplete;
    if (bytes[end] == 'M')
        return mouse(end + 1, numbers[0], numbers[1], numbers[2]);
    return ignored(bytes[end] == 'm' ? end + 1 : end); /* cut off: the byte is the next key */
}

static uint32_t lettered_key(unsigned char letter, bool shift)
{
    if (letter >= 'A' && letter <= 'D')
        return (shift ? KEY_SHIFT_UP : KEY_UP) + (uint32_t)(letter - 'A');
    if (letter >= 'a' && letter <= 'd') /* rxvt */
        return KEY_SHIFT_UP + (uint32_t)(letter - 'a');
    static const uint32_t others[128] = {['H'] = KEY_HOME,
                                         ['F'] = KEY_END,
                                         ['Z'] = KEY_SHIFT_TAB,
                                         ['P'] = KEY_F1,
                                         ['M'] = KEY_ENTER};
    return others[letter];
}

static Decoded numbered_key(size_t length, int number)
{
    static const uint32_t keys[] = {
        [1] = KEY_HOME,      [3] = KEY_DELETE, [4] = KEY_END, [5] = KEY_PAGE_UP,
        [6] = KEY_PAGE_DOWN, [7] = KEY_HOME,   [8] = KEY_END, [11] = KEY_F1};
    if (number == PASTE_START)
        return (Decoded){.kind = DECODED_PASTE_START, .length = length};
    return key(length, number < COUNT(keys) ? keys[number] : 0);
}

static bool is_final(unsigned char byte)
{
    return (byte >= '@' && byte <= '~') || byte == '$'; /* rxvt ends shifted keys with $ */
}

/* ESC [ or ESC O, then numbers and a final byte. */
static Decoded function_key(const unsigned char *bytes, size_t length)
{
    int numbers[MAX_NUMBERS] = {0};
    size_t after_numbers = read_numbers(bytes, 2, length, numbers);
    size_t end = after_numbers;
    while (end < length && end < LONGEST_SEQUENCE && bytes[end] >= ' ' && bytes[end] < '@' &&
           !is_final(bytes[end]))
        end++;
    if (end == length)
        return incomplete;
    if (!is_final(bytes[end]))
        return ignored(end);
    /* The size of a cell, or the cursor's place. */
    if ((bytes[end] == 't' && numbers[0] == 6) || (bytes[end] == 'R' && bytes[1] == '['))
        return reply(end + 1);
    if (end != after_numbers)
        return ignored(end + 1);
    if (bytes[end] == '~')
        return numbered_key(end + 1, numbers[0]);
    bool shift = numbers[1] > 0 && numbers[1] % 2 == 0; /* one more than the modifiers' bits */
    return key(end + 1, lettered_key(bytes[end], shift));
}

/* ESC [ ? or ESC [ >, and numbers. Where it was cut off, the next byte is a key. */
static Decoded numbered_reply(const unsigned char *bytes, size_t length)
{
    size_t end = read_numbers(bytes, 3, length, (int[MAX_NUMBERS]){0});
    end += end < length && bytes[end] == '$';
    if (end == length)
        return incomplete;
    bool whole = bytes[end - 1] == '$' ? bytes[end] == 'y' : bytes[end] == 'c' || bytes[end] == 'S';
    return whole ? reply(end + 1) : ignored(end);
}

/* The opening, some text, and ESC \. Without all of the opening, ESC was a key of its own. */
static Decoded worded_reply(const unsigned char *bytes, size_t length, const char *opening)
{
    size_t end = strlen(opening);
    if (memcmp(bytes, opening, length < end ? length : end) != 0)
        return key(1, KEY_ESCAPE);
    while (end < length && end < LONGEST_SEQUENCE && bytes[end] >= ' ' &&
           bytes[end] < KEY_BACKSPACE)
        end++;
    if (end >= length || (bytes[end] == KEY_ESCAPE && end + 1 == length))
        return incomplete;
    return bytes[end] == KEY_ESCAPE && bytes[end + 1] == '\\' ? reply(end + 2) : ignored(end);
}

static Decoded escape_sequence(const unsigned char *bytes, size_t length)
{
    if (length >= 2 && (bytes[1] == 'P' || bytes[1] == '_'))
        return worded_reply(bytes, length, bytes[1] == 'P' ? "\033P>|" : "\033_G");
    if (length >= 2 && bytes[1] != '[' && bytes[1] != 'O')
        return key(1, KEY_ESCAPE);
    if (length < 3)
        return incomplete;
    if (bytes[1] == '[' && (bytes[2] == '?' || bytes[2] == '>'))
        return numbered_reply(bytes, length);
    if (bytes[1] == '[' && bytes[2] == '<')
        return mouse_report(bytes, length);
    if (bytes[1] == '[' && bytes[2] == 'M')
        return old_mouse_report(bytes, length);
    if (bytes[1] == '[' && bytes[2] == '[') /* F1 to F5 on the Linux console */
        return length < 4 ? incomplete : key(4, bytes[3] == 'A' ? KEY_F1 : 0);
    return function_key(bytes, length);
}

/* What is no character is a key too, so that the player can be told of it. */
static Decoded foreign_character(const unsigned char *bytes, size_t length)
{
    uint32_t character;
    size_t taken = text_decode_typed(bytes, length, &character);
    return taken ? key(taken, character < 0xA0 ? 0 : character) : incomplete;
}

/* Reads the first sequence of `length` bytes, at least one. */
static Decoded key_decode(const unsigned char *bytes, size_t length)
{
    switch (bytes[0]) {
    case KEY_ESCAPE:
        return escape_sequence(bytes, length);
    case '\n':
        return key(1, KEY_ENTER);
    case '\b':
        return key(1, KEY_BACKSPACE);
    case KEY_CTRL('z'):
        return (Decoded){DECODED_EVENT, 1, {.type = EVENT_SUSPEND}};
    case KEY_CTRL('\\'):
        return (Decoded){DECODED_EVENT, 1, {.type = EVENT_QUIT}};
    default:
        return bytes[0] < 0x80 ? key(1, bytes[0]) : foreign_character(bytes, length);
    }
}

/* ---- The stream of them, with its pauses and pastes ---- */

static const char paste_end[] = "\033[201~";

enum { PASTE_END_LENGTH = sizeof paste_end - 1 };

static size_t waiting(const Input *input)
{
    return input->end - input->start;
}

size_t input_room(const Input *input)
{
    return INPUT_SIZE - waiting(input) - input->stub;
}

void input_feed(Input *input, const void *bytes, size_t length, int64_t now)
{
    input->now = now;
    if (length == 0)
        return;
    size_t spent = input->start - input->stub;
    memmove(input->bytes, input->bytes + spent, input->end - spent);
    input->start -= spent;
    input->end -= spent;
    memcpy(input->bytes + input->end, bytes, length);
    input->end += length;
    input->last_arrival = now;
    input->typed = false;
}

static bool holds_lone_escape(const Input *input)
{
    return waiting(input) == 1 && input->bytes[input->start] == KEY_ESCAPE;
}

static bool expects_reply(const Input *input)
{
    return probe_is_open(&input->probe) &&
           input->last_arrival < input->probe.asked + PROBE_PATIENCE_MS;
}

int64_t input_deadline(const Input *input)
{
    if (input->pasting)
        return input->last_arrival + PASTE_WAIT_MS;
    if (waiting(input) == 0)
        return NO_DEADLINE;
    if ((holds_lone_escape(input) && !expects_reply(input)) ||
        input->escape_wait_ms > SEQUENCE_WAIT_MS)
        return input->last_arrival + input->escape_wait_ms;
    return input->last_arrival + SEQUENCE_WAIT_MS;
}

static bool has_waited_enough(const Input *input)
{
    return input->now >= input_deadline(input);
}

/* False if its end is yet to come. */
static bool take_pasted_character(Input *input)
{
    const unsigned char *bytes = input->bytes + input->start;
    uint32_t character = bytes[0] == '\r' ? '\n' : bytes[0];
    size_t taken = character < 0x80 ? 1 : text_decode_typed(bytes, waiting(input), &character);
    if (taken && character && input->paste_length < PASTE_MAX)
        input->paste_length += utf8_encode(character, input->paste + input->paste_length);
    input->start += taken;
    return taken > 0;
}

static bool finish_paste(Input *input, size_t skipped, Event *event)
{
    input->start += skipped;
    input->pasting = false;
    input->paste[input->paste_length] = '\0';
    input->paste_length = 0;
    *event = (Event){.type = EVENT_PASTE, .text = input->paste};
    return true;
}

static bool continue_paste(Input *input, Event *event)
{
    while (waiting(input) > 0) {
        size_t length = waiting(input) < PASTE_END_LENGTH ? waiting(input) : PASTE_END_LENGTH;
        bool may_end = memcmp(input->bytes + input->start, paste_end, length) == 0;
        if (may_end && length == PASTE_END_LENGTH)
            return finish_paste(input, length, event);
        if (may_end || !take_pasted_character(input))
            break;
    }
    return has_waited_enough(input) && finish_paste(input, waiting(input), event);
}

/* Some terminals do not bracket a paste. Nobody types two points within one read, though, and no
 * command is a letter and a digit. The terminal's replies can share that read. */
static size_t bare_move_list_length(const Input *input)
{
    const unsigned char *bytes = input->bytes + input->start;
    size_t length = 0;
    int points = 0;
    for (; length < waiting(input) && bytes[length] != KEY_ESCAPE; length++) {
        int byte = bytes[length];
        bool point = byte < 0x80 && isalpha(byte) && length + 1 < waiting(input) &&
                     isdigit(bytes[length + 1]);
        if (!point && !isdigit(byte) && !isspace(byte) && byte != ',' && byte != '.')
            return 0;
        points += point;
    }
    return points >= 2 ? length : 0;
}

/* The rest of a reply that stalled is no keys; anything else that follows its stub is. */
static void rejoin_stub(Input *input)
{
    const unsigned char *bytes = input->bytes + input->start - input->stub;
    Decoded decoded = key_decode(bytes, input->stub + waiting(input));
    if (decoded.kind == DECODED_REPLY)
        input->start -= input->stub;
    input->stub = 0;
}

static Decoded take_sequence(Input *input)
{
    const unsigned char *bytes = input->bytes + input->start;
    Decoded decoded = key_decode(bytes, waiting(input));
    if (decoded.kind == DECODED_INCOMPLETE && has_waited_enough(input)) {
        input->stub = probe_is_open(&input->probe) ? waiting(input) : 0;
        uint32_t code = holds_lone_escape(input) ? KEY_ESCAPE : 0;
        decoded = key(waiting(input), bytes[0] == KEY_ESCAPE ? code : UTF8_REPLACEMENT);
    }
    if (decoded.kind == DECODED_REPLY) {
        probe_hear(&input->probe, bytes, decoded.length);
        decoded.kind = DECODED_IGNORED;
    }
    if (bytes[0] == '\n' && input->after_return)
        decoded.kind = DECODED_IGNORED;
    input->after_return = bytes[0] == '\r';
    input->start += decoded.length;
    return decoded;
}

bool input_event(Input *input, Event *event)
{
    if (input->stub > 0 && waiting(input) > 0)
        rejoin_stub(input);
    while (!input->pasting && waiting(input) > 0) {
        size_t listed = input->typed ? 0 : bare_move_list_length(input);
        for (size_t i = 0; i < listed; i++)
            take_pasted_character(input);
        if (listed > 0)
            return finish_paste(input, 0, event);
        Decoded decoded = take_sequence(input);
        *event = decoded.event;
        input->typed |= decoded.kind == DECODED_EVENT;
        if (decoded.kind == DECODED_PASTE_START)
            input->pasting = true;
        else if (decoded.kind != DECODED_IGNORED)
            return decoded.kind == DECODED_EVENT;
    }
    return input->pasting && continue_paste(input, event);
}
