#include "game/setup.h"

#include "base/array.h"
#include "base/language.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

Setup setup_default(void)
{
    return (Setup){.rule = NGM_FREESTYLE,
                   .size = DEFAULT_SIZE,
                   .seats = {{.kind = SEAT_HUMAN}, {.kind = SEAT_AI}},
                   .level = DEFAULT_LEVEL};
}

/* One of renju's openings brings its rule and its board along. */
static unsigned reconcile_renju_opening(Setup *setup, unsigned fixed)
{
    bool fits = opening_fits_size(setup->opening, setup->size);
    unsigned clash = fits ? 0 : fixed & PART_SIZE;
    if ((fixed & PART_RULE) && setup->rule != NGM_RENJU)
        clash = PART_RULE;
    if (clash && (fixed & PART_OPENING))
        return clash | PART_OPENING;
    if (clash) {
        setup->opening = OPENING_FREE;
    } else {
        setup->rule = NGM_RENJU;
        setup->size = fits ? setup->size : DEFAULT_SIZE;
    }
    return 0;
}

unsigned setup_reconcile(Setup *setup, unsigned fixed)
{
    unsigned clash =
        opening_needs_renju(setup->opening) ? reconcile_renju_opening(setup, fixed) : 0;
    bool small = setup->size == TICTACTOE_SIZE, opens = setup->opening != OPENING_FREE;
    bool outgrown = ((fixed & PART_SIZE) && !small) || ((fixed & PART_OPENING) && opens);
    if (clash)
        return clash;
    if (setup->rule == NGM_TICTACTOE && outgrown && !(fixed & PART_RULE))
        setup->rule = NGM_FREESTYLE;
    if ((fixed & PART_SIZE) && small != (setup->rule == NGM_TICTACTOE))
        return PART_RULE | PART_SIZE;
    if (setup->rule == NGM_TICTACTOE && outgrown)
        return PART_RULE | PART_OPENING;
    if (setup->rule == NGM_TICTACTOE) {
        setup->size = TICTACTOE_SIZE;
        setup->opening = OPENING_FREE;
    } else if (small) {
        setup->size = DEFAULT_SIZE;
    }
    return 0;
}

void setup_swap_seats(Setup *setup)
{
    Seat first = setup->seats[0];
    setup->seats[0] = setup->seats[1];
    setup->seats[1] = first;
    if (!setup->second_clock_ms)
        return;
    Setup before = *setup;
    setup->clock_ms = before.second_clock_ms;
    setup->increment_ms = before.second_increment_ms;
    setup->second_clock_ms = before.clock_ms;
    setup->second_increment_ms = before.increment_ms;
}

int64_t setup_clock_of(const Setup *setup, int seat)
{
    return seat && setup->second_clock_ms ? setup->second_clock_ms : setup->clock_ms;
}

int64_t setup_increment_of(const Setup *setup, int seat)
{
    return seat && setup->second_clock_ms ? setup->second_increment_ms : setup->increment_ms;
}

bool setup_allows_handicap(const Setup *setup)
{
    return setup->opening == OPENING_FREE && setup->rule != NGM_TICTACTOE;
}

ngm_status setup_new_game(const Setup *setup, ngm_game **game)
{
    /* From the centre. No two share a line, with each other or with it, so none is half a win. */
    static const ngm_point offsets[MAX_HANDICAP] = {{-2, 1}, {2, -1}, {1, 2}};
    ngm_status status = ngm_game_new(setup->rule, setup->size, game);
    int centre = setup->size / 2, stones = setup_allows_handicap(setup) ? setup->handicap : 0;
    for (int i = 0; status == NGM_OK && i < stones && i < MAX_HANDICAP; i++)
        ngm_game_set_stone(*game, (ngm_point){centre + offsets[i].x, centre + offsets[i].y},
                           NGM_BLACK);
    return status;
}

int setup_chosen_level(const Setup *setup)
{
    return setup->auto_level ? LEVEL_AUTO : setup->level;
}

void setup_choose_level(Setup *setup, int level)
{
    if (level != setup_chosen_level(setup))
        setup->level = level == LEVEL_AUTO ? FIRST_AUTO_LEVEL : level;
    setup->auto_level = level == LEVEL_AUTO;
}

/* Reads digits with an optional fraction, whatever the locale, as so many `unit_ms`. */
static bool read_time(const char **text, int64_t unit_ms, int64_t *ms)
{
    const char *start = *text;
    for (*ms = 0; **text >= '0' && **text <= '9' && *ms <= DAY_MS; ++*text)
        *ms = *ms * 10 + (**text - '0') * unit_ms;
    if ((*text)[0] == '.' && (*text)[1] >= '0' && (*text)[1] <= '9')
        for (++*text; **text >= '0' && **text <= '9'; ++*text)
            *ms += (**text - '0') * (unit_ms /= 10);
    return *text > start && *ms <= DAY_MS;
}

static bool read_one_clock(const char **text, int64_t *clock, int64_t *increment)
{
    if (!read_time(text, 60000, clock) || *clock == 0)
        return false;
    if (**text != '+')
        return true;
    ++*text;
    return read_time(text, 1000, increment);
}

bool setup_read_clock(Setup *setup, const char *text)
{
    const char *rest = text;
    int64_t clocks[2] = {0}, increments[2] = {0};
    bool good = read_one_clock(&rest, &clocks[0], &increments[0]);
    if (good && *rest == ',') {
        rest += 1 + strspn(rest + 1, " ");
        good = read_one_clock(&rest, &clocks[1], &increments[1]);
    }
    if ((!good || *rest) && strcasecmp(text, "none") != 0)
        return false;
    bool differ = clocks[1] != clocks[0] || increments[1] != increments[0];
    setup->clock_ms = clocks[0];
    setup->increment_ms = increments[0];
    setup->second_clock_ms = differ ? clocks[1] : 0;
    setup->second_increment_ms = differ ? increments[1] : 0;
    return true;
}

const char *setup_clock_text(const Setup *setup, char text[CLOCK_TEXT_SIZE])
{
    text[0] = '\0';
    for (int seat = 0; seat <= (setup->second_clock_ms > 0); seat++)
        text_append(text, CLOCK_TEXT_SIZE, "%s%g+%g", seat ? "," : "",
                    (double)setup_clock_of(setup, seat) / 60000,
                    (double)setup_increment_of(setup, seat) / 1000);
    return setup->clock_ms > 0 ? text : "none";
}

int level_step(int level, int direction)
{
    if (level == NGM_LEVEL_CLASSIC) /* which plays between levels 1 and 3 */
        return 2 + direction;
    if (level == NGM_LEVEL_RANDOM)
        return direction > 0 ? 1 : level;
    int next = level + direction;
    return next >= 1 && next <= NGM_LEVEL_MAX ? next : level;
}

ngm_opening_rule opening_rule(Opening opening)
{
    static const ngm_opening_rule rules[OPENING_LAST + 1] = {
        [OPENING_SWAP2] = NGM_OPENING_SWAP2,
        [OPENING_SOOSORV] = NGM_OPENING_SOOSORV,
        [OPENING_TARAGUCHI] = NGM_OPENING_TARAGUCHI,
        [OPENING_YAMAGUCHI] = NGM_OPENING_YAMAGUCHI,
        [OPENING_RIF] = NGM_OPENING_RIF};
    return rules[opening];
}

Opening opening_under(ngm_opening_rule rule)
{
    for (Opening opening = OPENING_FREE; opening < OPENING_NAMED; opening++)
        if (opening_rule(opening) == rule)
            return opening;
    return OPENING_FREE;
}

bool opening_needs_renju(Opening opening)
{
    return opening >= OPENING_SOOSORV;
}

bool opening_fits_size(Opening opening, int size)
{
    return !opening_needs_renju(opening) || (size >= LEAST_RENJU_OPENING_SIZE && size % 2 == 1);
}

const char *opening_moves(Opening opening, int size, char text[OPENING_MOVES_SIZE])
{
    char names[NAMED_OPENING_STONES][NGM_POINT_NAME_SIZE];
    for (int move = 0; move < NAMED_OPENING_STONES; move++)
        ngm_point_name(ngm_named_opening_move((int)opening - OPENING_NAMED, move, size),
                       names[move]);
    snprintf(text, OPENING_MOVES_SIZE, "%s %s %s", names[0], names[1], names[2]);
    return text;
}

static bool is_called(Opening opening, const char *text)
{
    static const struct {
        const char *name;
        Opening opening;
    } spellings[] = {{"soosorv-8", OPENING_SOOSORV},      {"soosyrv", OPENING_SOOSORV},
                     {"soosyrv-8", OPENING_SOOSORV},      {"soos\u00f5rv", OPENING_SOOSORV},
                     {"soos\u00f5rv-8", OPENING_SOOSORV}, {"taraguchi-10", OPENING_TARAGUCHI}};
    const char *name = opening_name(opening);
    for (int i = 0; i < COUNT(spellings); i++)
        if (spellings[i].opening == opening && strcasecmp(text, spellings[i].name) == 0)
            return true;
    if (opening < OPENING_NAMED)
        return strcasecmp(text, name) == 0;
    char number_first[LEVEL_NAME_SIZE];
    const char *full = ngm_named_opening_name((int)opening - OPENING_NAMED);
    snprintf(number_first, sizeof number_first, "%s%c", name + 1, *name);
    return !strcasecmp(text, name) || !strcasecmp(text, number_first) || !strcasecmp(text, full) ||
           !strcasecmp(text, strchr(full, ' ') + 1);
}

bool opening_read(const char *text, Opening *opening)
{
    for (Opening each = OPENING_FREE; each <= OPENING_LAST; each++) {
        if (is_called(each, text)) {
            *opening = each;
            return true;
        }
    }
    return false;
}

const char *opening_name(Opening opening)
{
    static const char *const named[NGM_NAMED_OPENINGS] = {
        "D1", "D2", "D3", "D4", "D5", "D6", "D7", "D8", "D9", "D10", "D11", "D12", "D13",
        "I1", "I2", "I3", "I4", "I5", "I6", "I7", "I8", "I9", "I10", "I11", "I12", "I13"};
    if (opening >= OPENING_NAMED)
        return opening <= OPENING_LAST ? named[opening - OPENING_NAMED] : NULL;
    return opening == OPENING_BALANCED ? "balanced" : ngm_opening_rule_name(opening_rule(opening));
}

const char *level_name(int level, char name[LEVEL_NAME_SIZE])
{
    if (level == NGM_LEVEL_RANDOM)
        return MESSAGE("random");
    if (level == NGM_LEVEL_CLASSIC)
        return MESSAGE("classic");
    if (level == LEVEL_AUTO)
        return MESSAGE("auto");
    snprintf(name, LEVEL_NAME_SIZE, "%d", level);
    return level <= NGM_LEVEL_MAX ? name : NULL;
}

int last_rule(void)
{
    int rule = NGM_FREESTYLE;
    while (ngm_rule_name((ngm_rule)(rule + 1)))
        rule++;
    return rule;
}

/* ---- Typed moves mean the rule and size in force, unless they name their own ---- */

bool typed_moves_name_setup(const char *text)
{
    for (; *text; text++)
        if (strncasecmp(text, "rule:", 5) == 0 || strncasecmp(text, "size:", 5) == 0)
            return true;
    return false;
}
