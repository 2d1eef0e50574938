#include "game/match_record.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/points.h"
#include "base/text.h"
#include "game/match_text.h"
#include "game/other_rules.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { STORED_VERSION = 2, VALUE_SIZE = NGM_OPENING_TEXT_SIZE, MOST_GAMES = 1000000000 };

static const int64_t longest_ms = INT64_C(1000000000000);
static const char ai_label[] = "ngomoku level ";
static const char *const player_properties[] = {[NGM_BLACK] = "PB", [NGM_WHITE] = "PW"};
static const char *const name_properties[] = {"NGNAMEA", "NGNAMEB"};

/* ---- Any record ---- */

static const char *get(const ngm_record *record, const char *name)
{
    const char *value = ngm_record_get(record, 0, name);
    return value ? value : "";
}

static bool set(ngm_record *record, const char *name, const char *value)
{
    return ngm_record_set(record, 0, name, value && *value ? value : NULL) == NGM_OK;
}

ngm_record *record_from_text(const char *text, int rule, int size, char *message, size_t room)
{
    ngm_collection *games = NULL;
    ngm_record *record = NULL;
    text_copy(message, room, describe_status(NGM_NO_MEMORY));
    if (ngm_collection_open(text, strlen(text), NULL, &games) == NGM_OK)
        ngm_collection_read_translated(games, 1, rule, size, &record, tr, message, room);
    ngm_collection_free(games);
    return record;
}

const char *record_player(const ngm_record *record, ngm_stone side)
{
    return get(record, player_properties[side]);
}

const char *record_result_text(const ngm_record *record)
{
    return ngm_record_get(record, 0, "RE");
}

/* SGF's letters, as in B+R. */
static const char ending_letters[ENDING_ABANDONED + 1] = {
    [ENDING_RESIGNED] = 'R', [ENDING_TIME] = 'T', [ENDING_FORFEIT] = 'F'};

/* NGM_PLAYING where the record names no result. */
static ngm_outcome read_result(const ngm_record *record, Ending *how)
{
    const char *text = get(record, "RE");
    text += strspn(text, " ");
    *how = ENDING_AGREED;
    if (strcmp(text, "0") == 0 || strcasecmp(text, "Draw") == 0)
        return NGM_DRAW;
    if (strncasecmp(text, "B+", 2) != 0 && strncasecmp(text, "W+", 2) != 0)
        return NGM_PLAYING;
    *how = ENDING_RECORDED;
    for (Ending each = ENDING_NONE; each <= ENDING_ABANDONED; each++)
        if (text[2] && toupper((unsigned char)text[2]) == ending_letters[each])
            *how = each;
    return toupper((unsigned char)text[0]) == 'B' ? NGM_BLACK_WINS : NGM_WHITE_WINS;
}

ngm_outcome record_outcome(const ngm_record *record)
{
    ngm_outcome outcome = read_result(record, &(Ending){ENDING_NONE});
    return outcome == NGM_PLAYING ? ngm_game_outcome(ngm_record_game(record)) : outcome;
}

bool record_is_void(const ngm_record *record)
{
    return strcasecmp(get(record, "RE"), "Void") == 0;
}

bool record_opening(const ngm_record *record, ngm_opening *opening)
{
    return ngm_opening_read(ngm_record_get(record, 0, "NGCHOICES"), ngm_record_game(record),
                            opening) == NGM_OK;
}

/* NGOPENED holds a number of moves and perhaps an opening's name, and NGOPENING the reverse. */
int record_opening_moves(const ngm_record *record)
{
    ngm_opening opening;
    ngm_step step = {0};
    if (record_opening(record, &opening) && opening.rule != NGM_OPENING_FREE &&
        ngm_opening_step(&opening, ngm_record_game(record), &step) == NGM_OK)
        return step.stones;
    const char *dealt = get(record, "NGOPENING");
    long moves = strtol(dealt + strcspn(dealt, " "), NULL, 10);
    if (moves <= 0)
        moves = strtol(get(record, "NGOPENED"), NULL, 10);
    return moves > 0 && moves <= NGM_MAX_MOVES ? (int)moves : 0;
}

Opening record_said_opening(const ngm_record *record)
{
    Opening opening = OPENING_FREE;
    const char *name = record ? strchr(get(record, "NGOPENED"), ' ') : NULL;
    return name && opening_read(name + 1, &opening) ? opening : OPENING_FREE;
}

/* Nobody swaps and one fifth move is declared, which allows all that any other choice would. Ten
 * offers may lie anywhere, so the fifth move is not judged. */
static int first_forbidden_move(const ngm_game *played, ngm_opening opening)
{
    enum { JUDGED = 4 };
    ngm_game *game = NULL;
    ngm_step step;
    int forbidden = 0;
    ngm_game_new(ngm_game_rule(played), ngm_game_size(played), &game);
    while (!forbidden && ngm_opening_step(&opening, game, &step) == NGM_OK &&
           step.kind != NGM_STEP_PLAY &&
           step.stones < smaller(JUDGED, ngm_game_move_count(played))) {
        ngm_choice choice = {.point = ngm_game_move(played, step.stones)};
        if (step.kind == NGM_STEP_SWAP)
            choice.kind = step.player == step.black ? NGM_CHOOSE_BLACK : NGM_CHOOSE_WHITE;
        else if (step.kind == NGM_STEP_DECLARE)
            choice = (ngm_choice){NGM_CHOOSE_NUMBER, .number = 1};
        if (ngm_opening_choose(&opening, game, choice) != NGM_OK)
            forbidden = step.stones + 1;
    }
    ngm_game_free(game);
    return forbidden;
}

/* A scoresheet does not tell whether Swap2 took three stones or five, so it counts as five. */
int record_say_opening(ngm_record *record, Opening opening)
{
    enum { MOST_MOVES = 5 };
    char text[VALUE_SIZE];
    if (opening == OPENING_FREE || record_opening(record, &(ngm_opening){0}))
        return 0;
    if (opening >= OPENING_NAMED) /* its stones tell its name */
        text_format(text, sizeof text, "%d", NAMED_OPENING_STONES);
    else
        text_format(text, sizeof text, "%d %s", MOST_MOVES, opening_name(opening));
    set(record, "NGOPENED", text);
    return first_forbidden_move(ngm_record_game(record),
                                (ngm_opening){.rule = opening_rule(opening)});
}

bool record_is_match(const ngm_record *record)
{
    return ngm_record_get(record, 0, "NGV") != NULL;
}

void record_forget_code(ngm_record *record)
{
    if (record && set(record, "NGHOST", NULL))
        set(record, "NGUNREAD", NULL);
}

/* A record's text on one line, cut between characters. */
static void copy_name(char name[NAME_SIZE], const char *text)
{
    text_copy(name, NAME_SIZE, text);
    for (char *feed = name; (feed = strchr(feed, '\n'));)
        *feed = ' ';
}

/* ---- The settings and counters, each a few words or numbers ---- */

/* One description of the properties serves both ways, so that they cannot drift apart. */
typedef struct Codec {
    const ngm_record *from; /* one of these two is NULL */
    ngm_record *to;
    const char *name;
    const char *unread;
    char written[VALUE_SIZE];
    int version;
    bool ok;
} Codec;

static void property(Codec *codec, const char *name)
{
    codec->name = name;
    codec->written[0] = '\0';
    codec->unread = codec->from ? ngm_record_get(codec->from, 0, name) : "";
    codec->ok = codec->ok && codec->unread;
}

static void put(Codec *codec, const char *text)
{
    text_join(codec->written, VALUE_SIZE, " ", text);
    codec->ok = codec->ok && ngm_record_set(codec->to, 0, codec->name, codec->written) == NGM_OK;
}

static bool take(Codec *codec, char text[VALUE_SIZE])
{
    int used = 0;
    codec->ok = codec->ok && sscanf(codec->unread, "%255s%n", text, &used) == 1;
    if (codec->ok)
        codec->unread += used;
    return codec->ok;
}

static int64_t number(Codec *codec, int64_t value, int64_t low, int64_t high)
{
    char text[VALUE_SIZE], *end = NULL;
    if (codec->to) {
        put(codec, text_format(text, sizeof text, "%" PRId64, value));
    } else if (take(codec, text)) {
        int64_t read = strtoll(text, &end, 10);
        codec->ok = !*end && read >= low && read <= high;
        return codec->ok ? read : value;
    }
    return value;
}

static int count(Codec *codec, int value, int high)
{
    return (int)number(codec, value, 0, high);
}

/* `words` ends with NULL. */
static int word(Codec *codec, int index, const char *const *words)
{
    char text[VALUE_SIZE];
    if (codec->to) {
        put(codec, words[index]);
    } else if (take(codec, text)) {
        for (int i = 0; words[i]; i++)
            if (strcmp(text, words[i]) == 0)
                return i;
        codec->ok = false;
    }
    return index;
}

static void players(Codec *codec, Match *match)
{
    static const char *const kinds[] = {
        [SEAT_HUMAN] = "human", [SEAT_AI] = "ai", [SEAT_REMOTE] = "remote", NULL};
    Setup *setup = &match->setup;
    property(codec, "NGSEATS");
    for (int seat = 0; seat < 2; seat++)
        setup->seats[seat].kind = (SeatKind)word(codec, (int)setup->seats[seat].kind, kinds);
    match->home = count(codec, match->home, 1);
    property(codec, "NGLEVEL");
    setup->level = (int)number(codec, setup->level, NGM_LEVEL_RANDOM, NGM_LEVEL_MAX);
}

/* Version 1 had only Swap2, and after its other words "KNOWN MADE CHOICE...". */
static void read_old_choices(Codec *codec, ngm_opening *choices)
{
    char text[VALUE_SIZE];
    choices->known = count(codec, 0, 2);
    choices->made = count(codec, 0, choices->known);
    for (int i = 0; i < choices->known && take(codec, text); i++)
        codec->ok = ngm_choice_parse(text, &choices->choices[i]) == NGM_OK;
}

static void opening(Codec *codec, Match *match)
{
    char text[NGM_OPENING_TEXT_SIZE];
    property(codec, "NGOPENING");
    if (codec->to)
        put(codec, opening_name(match->setup.opening));
    else if (take(codec, text))
        codec->ok = opening_read(text, &match->setup.opening);
    match->dealt = count(codec, match->dealt, ngm_game_move_count(match->game));
    match->choices.rule = opening_rule(match->setup.opening);
    if (match->choices.rule == NGM_OPENING_FREE)
        return;
    if (codec->version == 1) {
        read_old_choices(codec, &match->choices);
        return;
    }
    property(codec, "NGCHOICES");
    if (codec->to)
        put(codec, ngm_opening_write(&match->choices, text));
    else if (codec->ok)
        codec->ok = ngm_opening_read(codec->unread, match->game, &match->choices) == NGM_OK;
}

static void clocks(Codec *codec, Match *match)
{
    int64_t *times[] = {&match->setup.clock_ms, &match->setup.increment_ms, &match->clock_ms[0],
                        &match->clock_ms[1], &match->turn_ms};
    property(codec, "NGCLOCK");
    for (int i = 0; i < COUNT(times); i++)
        *times[i] = number(codec, *times[i], 0, longest_ms);
}

static const char *const endings[] = {
    [ENDING_NONE] = "none",           [ENDING_RESIGNED] = "resigned",
    [ENDING_TIME] = "time",           [ENDING_FORFEIT] = "forfeit",
    [ENDING_AGREED] = "agreed",       [ENDING_RECORDED] = "recorded",
    [ENDING_ABANDONED] = "abandoned", NULL};

static void results(Codec *codec, Match *match)
{
    Score *score = &match->earlier;
    property(codec, "NGENDING");
    match->ending = (Ending)word(codec, (int)match->ending, endings);
    match->loser = count(codec, match->loser, 1);
    property(codec, "NGSCORE");
    score->won = count(codec, score->won, MOST_GAMES);
    score->lost = count(codec, score->lost, MOST_GAMES);
    score->drawn = count(codec, score->drawn, MOST_GAMES);
    score->streak = (int)number(codec, score->streak, -MOST_GAMES, MOST_GAMES);
}

static void course(Codec *codec, Match *match)
{
    static const char *const helps[] = {
        [HELP_NONE] = "own", [HELP_HINT_OR_UNDO] = "helped", [HELP_AI_MOVE] = "ai-move", NULL};
    property(codec, "NGMATCH");
    match->setup.first_to = count(codec, match->setup.first_to, MAX_FIRST_TO);
    match->help = (Help)word(codec, (int)match->help, helps);
    match->paused = count(codec, match->paused, 1);
    match->undone = (Ending)word(codec, (int)match->undone, endings);
    match->undone_at = count(codec, match->undone_at, NGM_MAX_MOVES + NGM_MAX_CHOICES);
}

/* Says whether a property that most games lack is to be written, or is there to be read. */
static bool rare_property(Codec *codec, const char *name, bool is_needed)
{
    if (codec->to && !is_needed)
        codec->ok = codec->ok && set(codec->to, name, NULL);
    if (codec->to ? !is_needed : !ngm_record_get(codec->from, 0, name))
        return false;
    property(codec, name);
    return true;
}

static void odds(Codec *codec, Setup *setup)
{
    if (rare_property(codec, "NGAUTO", setup->auto_level))
        setup->auto_level = count(codec, setup->auto_level, 1);
    if (rare_property(codec, "NGHANDICAP", setup->handicap > 0))
        setup->handicap = count(codec, setup->handicap, MAX_HANDICAP);
    if (rare_property(codec, "NGCLOCKB", setup->second_clock_ms > 0)) {
        setup->second_clock_ms = number(codec, setup->second_clock_ms, 0, longest_ms);
        setup->second_increment_ms = number(codec, setup->second_increment_ms, 0, longest_ms);
    }
}

static bool convey(Codec *codec, Match *match)
{
    players(codec, match);
    opening(codec, match);
    clocks(codec, match);
    results(codec, match);
    odds(codec, &match->setup);
    if (codec->version >= 2)
        course(codec, match);
    return codec->ok;
}

/* ---- Writing ---- */

/* A name that an earlier save gave this colour, which may since have changed hands or level. */
static bool is_our_label(const ngm_record *record, const Match *match, ngm_stone side,
                         const char *name)
{
    return record_is_match(record) &&
           (strncmp(name, ai_label, strlen(ai_label)) == 0 ||
            strcmp(name, match->setup.seats[!match_seat_of(match, side)].name) == 0);
}

/* A file's own name for a player stays, at its full length, until the seat gets another. */
static bool write_player(ngm_record *record, const Match *match, ngm_stone side)
{
    char name[NAME_SIZE], level[LEVEL_NAME_SIZE];
    const Seat *seat = &match->setup.seats[match_seat_of(match, side)];
    const char *property = player_properties[side];
    copy_name(name, get(record, property));
    if (seat->name[0])
        return strcmp(name, seat->name) == 0 || set(record, property, seat->name);
    if (name[0] && !is_our_label(record, match, side, name))
        return true;
    snprintf(name, sizeof name, "%s%s", ai_label, level_name(match->setup.level, level));
    return set(record, property, seat->kind == SEAT_AI ? name : NULL);
}

/* A file's own words stay for as long as they hold. */
static bool write_result(ngm_record *record, const Match *match)
{
    Ending how;
    ngm_outcome recorded = read_result(record, &how), outcome = match_outcome(match);
    char text[] = {outcome == NGM_BLACK_WINS ? 'B' : 'W', '+', '\0', '\0'};
    if (match->ending == ENDING_ABANDONED)
        return set(record, "RE", "Void");
    if (match->ending == ENDING_NONE) /* the record follows the board by itself */
        return outcome != NGM_PLAYING || recorded == NGM_PLAYING || set(record, "RE", NULL);
    if (recorded == outcome && how == match->ending)
        return true;
    text[2] = ending_letters[match->ending];
    return set(record, "RE", outcome == NGM_DRAW ? "0" : text);
}

static bool write_redo(ngm_record *record, const ngm_game *game)
{
    char list[NGM_MAX_MOVES * NGM_POINT_NAME_SIZE] = "", name[NGM_POINT_NAME_SIZE];
    char *end = list;
    for (int i = 0; i < ngm_game_redo_count(game); i++)
        end += sprintf(end, "%s%s", i ? " " : "",
                       ngm_point_name(ngm_game_move(game, ngm_game_move_count(game) + i), name));
    return set(record, "NGREDO", list);
}

static bool write_code(ngm_record *record, const Match *match)
{
    char text[2 * CODE_SIZE + 2] = "";
    if (match && match_is_guests(match))
        snprintf(text, sizeof text, "%.*s %" PRId64, CODE_SIZE, match->setup.code,
                 match->setup.ticket);
    else if (match)
        memcpy(text, match->setup.code, CODE_SIZE);
    return set(record, "NGHOST", text) && set(record, "NGUNREAD", match ? match->unread : NULL);
}

static bool write_match(ngm_record *record, Match match, Purpose purpose)
{
    char version[16];
    bool is_bare = purpose == TO_SEND || (purpose == TO_RESUME && !match.record);
    if (purpose == TO_SAVE) {
        match.paused = false;
        match.earlier = (Score){0};
    }
    snprintf(version, sizeof version, "%d", STORED_VERSION);
    return write_player(record, &match, NGM_BLACK) && write_player(record, &match, NGM_WHITE) &&
           write_result(record, &match) && set(record, "NGV", version) &&
           set(record, name_properties[0], match.setup.seats[0].name) &&
           set(record, name_properties[1], match.setup.seats[1].name) &&
           write_redo(record, match.game) && set(record, "NGBARE", is_bare ? "1" : NULL) &&
           set(record, "NGUNSCORED", purpose == TO_SEND && match.unscored ? "1" : NULL) &&
           write_code(record, purpose == TO_RESUME ? &match : NULL) &&
           convey(&(Codec){.to = record, .version = STORED_VERSION, .ok = true}, &match);
}

/* A record of the game as it stands, with what `notes` holds if that is not NULL. */
static ngm_record *record_of(const ngm_game *game, const ngm_record *notes)
{
    ngm_record *record = NULL;
    if (!notes)
        return ngm_record_new(game, &record) == NGM_OK ? record : NULL;
    if (ngm_record_copy(notes, &record) == NGM_OK && ngm_record_update(record, game) == NGM_OK)
        return record;
    ngm_record_free(record);
    return NULL;
}

ngm_record *match_to_record(const Match *match, Purpose purpose)
{
    ngm_record *record = record_of(match->game, purpose == TO_SEND ? NULL : match->record);
    if (record && write_match(record, *match, purpose))
        return record;
    ngm_record_free(record);
    return NULL;
}

char *match_to_text(const Match *match, Purpose purpose)
{
    char *text = NULL;
    ngm_record *record = match_to_record(match, purpose);
    if (record)
        ngm_record_write(record, NGM_FORMAT_SGF, &text, (char[NGM_MESSAGE_SIZE]){0});
    ngm_record_free(record);
    return text;
}

/* ---- Reading ---- */

static bool read_redo(ngm_game *game, const char *list)
{
    int moves = ngm_game_move_count(game);
    ngm_status status = NGM_OK;
    char name[NGM_POINT_NAME_SIZE];
    for (int used = 0; status == NGM_OK && sscanf(list, "%7s%n", name, &used) == 1; list += used) {
        ngm_point point;
        status = ngm_point_parse(name, &point);
        if (status == NGM_OK)
            status = ngm_game_play_recorded(game, point);
    }
    while (ngm_game_move_count(game) > moves)
        ngm_game_undo(game);
    return status == NGM_OK;
}

static Stored read_match(const ngm_record *record, Match *match)
{
    if (!record_is_match(record))
        return STORED_FOREIGN;
    long version = strtol(get(record, "NGV"), NULL, 10);
    if (version > STORED_VERSION)
        return STORED_NEWER;
    Match read = *match;
    if (version < 1 ||
        !convey(&(Codec){.from = record, .version = (int)version, .ok = true}, &read) ||
        !match_is_possible(&read) || !read_redo(match->game, get(record, "NGREDO")))
        return STORED_DAMAGED;
    /* Version 1 kept no result of a game between people, and one score for all rules. */
    read.afresh = version == 1 && read.earlier.won + read.earlier.lost + read.earlier.drawn > 0;
    read.unscored = *get(record, "NGUNSCORED");
    for (int seat = 0; seat < 2; seat++)
        copy_name(read.setup.seats[seat].name, get(record, name_properties[seat]));
    *match = read;
    return STORED_OK;
}

/* With no code to reach them by, remote players are seated at this keyboard. */
static void read_code(const ngm_record *record, Match *match, Purpose purpose)
{
    const char *text = get(record, "NGHOST");
    if (purpose == TO_RESUME && *text && match_count_seats(match, SEAT_REMOTE) == 1) {
        int length = (int)strcspn(text, " ");
        snprintf(match->setup.code, CODE_SIZE, "%.*s", length, text);
        match->setup.ticket = strtoll(text + length, NULL, 10);
        text_copy(match->unread, UNREAD_SIZE, get(record, "NGUNREAD"));
        return;
    }
    for (int seat = 0; seat < 2 && purpose != TO_SEND; seat++)
        if (match->setup.seats[seat].kind == SEAT_REMOTE)
            match->setup.seats[seat].kind = SEAT_HUMAN;
}

void match_take_record(Match *match, ngm_record *record)
{
    int black = match_seat_of(match, NGM_BLACK);
    record_forget_code(record);
    match->record = record;
    if (!record || !record_opening(record, &match->choices))
        return;
    match->setup.opening = opening_under(match->choices.rule);
    if (match_seat_of(match, NGM_BLACK) != black)
        match_swap_seats(match);
}

static void end_as_recorded(const ngm_record *record, Match *match)
{
    Ending how;
    ngm_outcome outcome = read_result(record, &how);
    if (outcome != NGM_PLAYING)
        match_end(match, how, match_seat_of(match, other_side(outcome_winner(outcome))));
}

int match_opening_moves(const Match *match)
{
    int moves = match->dealt + match_step(match).stones;
    return moves == 0 && match->record ? record_opening_moves(match->record) : moves;
}

/* A result that another program recorded holds wherever the board shows none. */
bool match_next_rule(Match *match)
{
    Match next = *match;
    while ((next.setup.rule = next_rule(next.setup.rule)) != match->setup.rule) {
        next.game = game_under_rule(match->game, next.setup.rule);
        if (next.game && match_is_possible(&next))
            break;
        ngm_game_free(next.game);
    }
    if (next.setup.rule == match->setup.rule)
        return false;
    if (ngm_game_outcome(next.game) != NGM_PLAYING)
        next.ending = ENDING_NONE;
    if (next.record && !record_is_match(next.record) && match_phase(match) == PHASE_OVER &&
        ngm_game_move_count(next.game) == ngm_game_move_count(ngm_record_game(next.record)))
        end_as_recorded(next.record, &next);
    match_note_help(&next, HELP_HINT_OR_UNDO);
    next.unscored = match_phase(&next) == PHASE_OVER;
    ngm_game_free(match->game);
    *match = next;
    return true;
}

Stored match_from_record(ngm_record *record, Purpose purpose, Match *match)
{
    Setup setup = setup_default();
    for (int seat = 0; seat < 2; seat++) {
        setup.seats[seat].kind = SEAT_HUMAN;
        copy_name(setup.seats[seat].name, record_player(record, seat ? NGM_WHITE : NGM_BLACK));
    }
    *match = (Match){0};
    if (match_open(match, &setup, ngm_record_game(record)) != NGM_OK) {
        ngm_record_free(record);
        return STORED_UNREADABLE;
    }
    Stored stored = read_match(record, match);
    if (stored != STORED_OK) {
        match_take_record(match, record);
        end_as_recorded(record, match);
        return stored;
    }
    read_code(record, match, purpose);
    record_forget_code(record);
    /* A record of nothing but the moves would keep those that are taken back as variations. */
    if (*get(record, "NGBARE"))
        ngm_record_free(record);
    else
        match->record = record;
    return STORED_OK;
}

/* Our own files leave the reader nothing to assume. But a notice that a fresh save would draw as
 * well, such as of stones set up in mid-game, is about the game and not about the file. */
static bool tells_of_damage(const ngm_record *record, const char *notice)
{
    char fresh[NGM_MESSAGE_SIZE], *text = NULL;
    ngm_record *again = NULL;
    bool differs = *notice && ngm_record_write(record, NGM_FORMAT_SGF, &text, fresh) == NGM_OK &&
                   ngm_record_read(text, strlen(text), 1, NGM_AS_RECORDED, NGM_AS_RECORDED, &again,
                                   fresh) == NGM_OK &&
                   strcmp(fresh, notice) != 0;
    ngm_record_free(again);
    free(text);
    return differs;
}

Stored match_from_text(const char *text, size_t length, Purpose purpose, Match *match)
{
    char notice[NGM_MESSAGE_SIZE];
    ngm_record *record = NULL;
    *match = (Match){0};
    ngm_status status =
        ngm_record_read(text, length, 1, NGM_AS_RECORDED, NGM_AS_RECORDED, &record, notice);
    if (status != NGM_OK)
        return status == NGM_NO_MEMORY ? STORED_UNREADABLE : STORED_DAMAGED;
    bool doubtful = purpose != TO_SAVE && tells_of_damage(record, notice);
    Stored stored = match_from_record(record, purpose, match);
    if (match->game && (purpose == TO_SAVE || (stored == STORED_OK && !doubtful)))
        return STORED_OK;
    match_close(match);
    return stored == STORED_NEWER || stored == STORED_UNREADABLE ? stored : STORED_DAMAGED;
}

/* ---- Studying a match ---- */

ngm_record *match_to_study(const Match *match)
{
    ngm_record *record = record_of(match->game, match->record);
    if (!record)
        return NULL;
    for (ngm_stone side = NGM_BLACK; side <= NGM_WHITE; side++) {
        int seat = match_seat_of(match, side);
        bool has_name = match->setup.seats[seat].name[0] || match_against_ai(match);
        if (!*record_player(record, side) || record_is_match(record))
            set(record, player_properties[side],
                has_name ? describe_seat(match, seat, (char[PHRASE_SIZE]){0}) : NULL);
    }
    write_result(record, match);
    set(record, "NGV", NULL);
    return record;
}

/* A match writes its heading as it is saved, so the study's own never goes back to it. */
bool match_take_study(Match *match, ngm_record *record)
{
    static const char *const heading[] = {"PB", "PW", "RE", "NGV"};
    ngm_record *old = record_of(match->game, match->record);
    bool done = old != NULL;
    for (int i = 0; i < COUNT(heading) && done; i++)
        done = set(record, heading[i], get(old, heading[i]));
    ngm_record_free(old);
    ngm_record_free(done ? match->record : record);
    if (done)
        match->record = record;
    return done;
}
