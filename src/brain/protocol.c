/* Splits the input into lines and carries out each command. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "brain/brain.h"

Brain *brain_new(ngm_engine *engine, BrainHost host)
{
    Brain *brain = calloc(1, sizeof *brain);
    if (brain) {
        brain->engine = engine;
        brain->host = host;
    }
    return brain;
}

void brain_free(Brain *brain)
{
    free(brain);
}

/* Numbers with a comma or spaces between them. Returns how many, or -1 for any other text. */
static int read_numbers(const char *text, int *numbers, int capacity)
{
    int count = 0;
    while (*text) {
        char *end;
        long number = strtol(text + (count && *text == ','), &end, 10);
        bool has_digit = end > text && end[-1] >= '0' && end[-1] <= '9';
        if (!has_digit || count == capacity || number < INT_MIN || number > INT_MAX ||
            (*end && *end != ',' && *end != ' '))
            return -1;
        numbers[count++] = (int)number;
        text = end + strspn(end, " ");
    }
    return count;
}

static bool read_point(Brain *brain, const char *text, ngm_point *point)
{
    int numbers[2];
    if (read_numbers(text, numbers, 2) != 2) {
        brain_say(brain, "ERROR expected x,y");
        return false;
    }
    *point = (ngm_point){numbers[0], numbers[1]};
    return true;
}

/* ---- Commands ---- */

static void restart(Brain *brain, const char *text)
{
    (void)text;
    brain->layout.count = 0;
    info_new_game(&brain->info);
    brain_say(brain, "OK");
}

static bool is_size(int size)
{
    return size >= NGM_MIN_SIZE && size <= NGM_MAX_SIZE;
}

static void start(Brain *brain, const char *text)
{
    int sizes[2], count = read_numbers(text, sizes, 2);
    if (count < 1 || !is_size(sizes[0]) || !is_size(sizes[count - 1])) {
        brain_say(brain, "ERROR the size must be from %d to %d", NGM_MIN_SIZE, NGM_MAX_SIZE);
        return;
    }
    brain->info.from_yixin |= count == 2 && !strchr(text, ',');
    brain->layout.width = sizes[0];
    brain->layout.height = sizes[count - 1];
    restart(brain, text);
}

static bool draft_with(Brain *brain, const char *text, Owner owner)
{
    ngm_point point;
    if (!read_point(brain, text, &point))
        return false;
    brain->draft = brain->layout;
    ngm_status status = layout_add(&brain->draft, point, owner);
    if (status != NGM_OK)
        brain_say(brain, "ERROR %d,%d: %s", point.x, point.y, ngm_status_text(status));
    return status == NGM_OK;
}

static void begin(Brain *brain, const char *text)
{
    (void)text;
    brain->draft = brain->layout;
    if (brain->layout.count)
        brain_say(brain, "ERROR the board is not empty");
    else
        brain_reply_move(brain);
}

static void turn(Brain *brain, const char *text)
{
    if (draft_with(brain, text, OWNER_OPPONENT))
        brain_reply_move(brain);
}

static void play(Brain *brain, const char *text)
{
    if (!draft_with(brain, text, OWNER_BRAIN))
        return;
    brain->layout = brain->draft;
    ngm_point point = brain->layout.pieces[brain->layout.count - 1].point;
    brain_say(brain, "%d,%d", point.x, point.y);
}

static void take_back(Brain *brain, const char *text)
{
    ngm_point point;
    if (!read_point(brain, text, &point))
        return;
    if (layout_remove(&brain->layout, point))
        brain_say(brain, "OK");
    else
        brain_say(brain, "ERROR %d,%d: no stone is there", point.x, point.y);
}

static void take_info(Brain *brain, const char *text)
{
    const char *bad_key = info_take(&brain->info, text);
    if (bad_key)
        brain->bad_key = bad_key;
}

static void about(Brain *brain, const char *text)
{
    (void)text;
    brain_say(brain, "name=\"ngomoku\", version=\"%s\"", ngm_version());
}

static void show_forbidden(Brain *brain, const char *text)
{
    (void)text;
    brain_reply_forbidden(brain);
}

/* ---- Lists of stones: one reply at DONE, however many lines were bad ---- */

static void open_listing(Brain *brain, Listing listing)
{
    brain->listing = listing;
    brain->listed_lines = 0;
    brain->draft = brain->layout;
    brain->draft.count = 0;
    snprintf(brain->listing_error, sizeof brain->listing_error, "%s",
             brain->layout.width ? "" : "START must come first");
}

static void spoil_listing(Brain *brain, const char *reason)
{
    if (!*brain->listing_error)
        snprintf(brain->listing_error, sizeof brain->listing_error, "stone %d: %s",
                 brain->listed_lines, reason);
}

static void list_stone(Brain *brain, const char *text)
{
    bool swap2 = brain->listing == LISTING_SWAP2;
    int numbers[3] = {0, 0, OWNER_BRAIN}, wanted = swap2 ? 2 : 3;
    brain->listed_lines += !*brain->listing_error;
    if (read_numbers(text, numbers, wanted) != wanted || numbers[2] < OWNER_BRAIN ||
        numbers[2] > OWNER_NOBODY) {
        spoil_listing(brain, swap2 ? "expected x,y" : "expected x,y,who with who from 1 to 3");
        return;
    }
    ngm_point point = {numbers[0], numbers[1]};
    ngm_status status =
        swap2 && point.x < 0 ? NGM_OFF_BOARD : layout_add(&brain->draft, point, (Owner)numbers[2]);
    if (status != NGM_OK)
        spoil_listing(brain, ngm_status_text(status));
}

static void close_listing(Brain *brain)
{
    if (*brain->listing_error)
        brain_say(brain, "ERROR %s", brain->listing_error);
    else if (brain->listing == LISTING_BOARD)
        brain_reply_move(brain);
    else if (brain->listing == LISTING_SWAP2)
        brain_reply_swap2(brain);
    else
        brain->layout = brain->draft;
    brain->listing = LISTING_NONE;
}

/* ---- Lines ---- */

typedef struct Command {
    const char *name;
    void (*run)(Brain *brain, const char *arguments);
    bool needs_board;
    Listing opens;
} Command;

static const Command commands[] = {
    {"START", .run = start},
    {"RECTSTART", .run = start},
    {"INFO", .run = take_info},
    {"ABOUT", .run = about},
    {"RESTART", .run = restart, .needs_board = true},
    {"BEGIN", .run = begin, .needs_board = true},
    {"TURN", .run = turn, .needs_board = true},
    {"PLAY", .run = play, .needs_board = true},
    {"TAKEBACK", .run = take_back, .needs_board = true},
    {"YXSHOWFORBID", .run = show_forbidden, .needs_board = true},
    {"BOARD", .opens = LISTING_BOARD},
    {"YXBOARD", .opens = LISTING_YXBOARD},
    {"SWAP2BOARD", .opens = LISTING_SWAP2},
    {"YXSTOP", .run = NULL}, /* the host has acted on it while the engine thought */
};

static const Command *command_named(const char *name, size_t length)
{
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (strlen(commands[i].name) == length && strncasecmp(name, commands[i].name, length) == 0)
            return &commands[i];
    return NULL;
}

static void run_command(Brain *brain, const char *line)
{
    size_t length = strcspn(line, " ");
    const Command *command = command_named(line, length);
    brain->info.from_yixin |= strncasecmp(line, "YX", 2) == 0;
    if (!command)
        brain_say(brain, "UNKNOWN command %.*s", length < 40 ? (int)length : 40, line);
    else if (command->needs_board && !brain->layout.width)
        brain_say(brain, "ERROR START must come first");
    else if (command->opens)
        open_listing(brain, command->opens);
    else if (command->run)
        command->run(brain, line + length + strspn(line + length, " "));
}

static void run_line(Brain *brain, char *line, size_t length)
{
    while (length && line[length - 1] == ' ')
        length--;
    line[length] = '\0';
    line += strspn(line, " ");
    if (!*line)
        return;
    if (strcasecmp(line, "END") == 0)
        brain->ended = true;
    else if (!brain->listing)
        run_command(brain, line);
    else if (strcasecmp(line, "DONE") == 0)
        close_listing(brain);
    else
        list_stone(brain, line);
}

/* Only printable ASCII is kept, so that no reply can echo anything else. */
static char printable(char byte)
{
    if (byte == '\t')
        return ' ';
    if (byte < ' ' || byte > '~')
        return '?';
    return byte;
}

static void take_byte(Brain *brain, char byte)
{
    if (byte == '\r' || byte == '\n') {
        if (brain->line_length <= BRAIN_LINE_LIMIT)
            run_line(brain, brain->line, brain->line_length);
        brain->line_length = 0;
    } else if (brain->line_length < BRAIN_LINE_LIMIT) {
        brain->line[brain->line_length++] = printable(byte);
    } else if (brain->line_length == BRAIN_LINE_LIMIT) {
        brain->line_length++;
        brain_say(brain, "ERROR the line is over 64 KiB");
        if (brain->listing)
            list_stone(brain, "");
    }
}

bool brain_feed(Brain *brain, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length && !brain->ended; i++)
        take_byte(brain, bytes[i]);
    return !brain->ended;
}
