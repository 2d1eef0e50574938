#include "app/keep/resume.h"

#include "app/load.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* ---- Any file ---- */

/* A human with no name takes that of the file's player. */
static void seat_players(Match *match, const Setup *players)
{
    Setup setup = *players;
    for (ngm_stone side = NGM_BLACK; side <= NGM_WHITE; side++) {
        const Seat *recorded = &match->setup.seats[match_seat_of(match, side)];
        Seat *seat = &setup.seats[side == NGM_WHITE];
        if (seat->kind == SEAT_HUMAN && !seat->name[0])
            memcpy(seat->name, recorded->name, NAME_SIZE);
    }
    Match seated = {0};
    if (match_open(&seated, &setup, match->game) != NGM_OK)
        return;
    seated.record = match->record;
    match->record = NULL;
    match_close(match);
    *match = seated;
}

static void adopt_copy(Model *model, Match *match)
{
    match->unscored = match_phase(match) == PHASE_OVER;
    model_adopt(model, match);
}

bool resume_record(Model *model, ngm_record *record, const Setup *players)
{
    Match match;
    stored_match(record, &match, false);
    if (!match.game) {
        model_warn(model, "%s", ngm_status_text(NGM_NO_MEMORY));
        return false;
    }
    if (players)
        seat_players(&match, players);
    adopt_copy(model, &match);
    return true;
}

bool resume_path(Model *model, const char *path)
{
    char message[LOAD_MESSAGE_SIZE];
    struct stat file;
    if (stat(path, &file) == 0 && !S_ISREG(file.st_mode)) { /* a pipe could block for ever */
        model_warn(model, "%s: %s", path, S_ISDIR(file.st_mode) ? strerror(EISDIR) : "not a file");
        return false;
    }
    ngm_record *record = load_file(strcmp(path, "-") ? path : "./-", LOAD_AS_RECORDED, message);
    if (!record) {
        model_warn(model, "%s", message);
        return false;
    }
    int games = ngm_record_game_count(record);
    if (!resume_record(model, record, NULL))
        return false;
    if (games > 1)
        model_say(model, "Opened the first of %d games; --game picks another%s%s", games,
                  *message ? ". " : "", message);
    else
        model_say(model, "%s%s", *message ? "" : "Opened ",
                  *message ? message : disk_base_name(path));
    return true;
}

/* ---- The shelf ---- */

/* What could not be read this time is not thereby damaged. */
static Stored read_record(const Entry *entry, ngm_record **record, char reason[MESSAGE_SIZE])
{
    char path[PATH_SIZE], *bytes;
    size_t length;
    shelf_path(entry, path);
    int error = disk_read(path, NGM_MAX_FILE_BYTES, &bytes, &length);
    if (error) {
        snprintf(reason, MESSAGE_SIZE, "%s", strerror(error));
        return STORED_UNREADABLE;
    }
    ngm_status status =
        ngm_record_read(bytes, length, 1, NGM_AS_RECORDED, NGM_AS_RECORDED, record, reason);
    free(bytes);
    return status == NGM_OK          ? STORED_OK
           : status == NGM_NO_MEMORY ? STORED_UNREADABLE
                                     : STORED_DAMAGED;
}

Stored resume_read(const Entry *entry, Match *match, bool to_resume, char reason[MESSAGE_SIZE])
{
    ngm_record *record = NULL;
    *match = (Match){0};
    Stored stored = read_record(entry, &record, reason);
    if (stored != STORED_OK)
        return stored;
    bool doubtful = reason[0] != '\0'; /* our own files leave the reader nothing to assume */
    stored = stored_match(record, match, to_resume);
    if (match->game && (entry->standing == STANDING_FINISHED || (stored == STORED_OK && !doubtful)))
        return STORED_OK;
    match_close(match);
    snprintf(reason, MESSAGE_SIZE, "%s",
             stored == STORED_NEWER        ? "it needs a newer ngomoku"
             : stored == STORED_UNREADABLE ? ngm_status_text(NGM_NO_MEMORY)
                                           : "it is damaged");
    return stored == STORED_NEWER || stored == STORED_UNREADABLE ? stored : STORED_DAMAGED;
}

static void complain(Model *model, const Entry *entry, Stored stored, const char *reason)
{
    char path[PATH_SIZE], text[MESSAGE_SIZE];
    shelf_path(entry, path);
    if (stored == STORED_DAMAGED && entry->standing != STANDING_FINISHED)
        disk_set_aside(path, text, sizeof text);
    else
        snprintf(text, sizeof text, "%.200s: %.256s", disk_base_name(path), reason);
    model_add_warning(model, text);
}

typedef enum Wanted { WANT_ANY, WANT_HOSTED } Wanted;

/* With no claim it makes a copy, but two cannot host one game. A failure leaves the claim. */
static bool bring(Keeper *keeper, Model *model, const Entry *entry, Claim *claim, Wanted wanted)
{
    char reason[MESSAGE_SIZE];
    Match match;
    Stored stored = resume_read(entry, &match, true, reason);
    bool hosted = match.setup.code[0] != '\0';
    if (stored != STORED_OK)
        complain(model, entry, stored, reason);
    else if (hosted && !claim && wanted == WANT_ANY)
        model_add_warning(model, "Your hosted game is open in another terminal");
    if (stored != STORED_OK || (hosted ? !claim : wanted == WANT_HOSTED)) {
        match_close(&match);
        return false;
    }
    if (!claim && !match_is_blank(&match))
        model_add_warning(model, "This is a copy: the game is open in another terminal too");
    keeper_adopt(keeper, model, &match, claim, entry->id);
    if (ngm_game_redo_count(model->match.game) > 0)
        ai_hold(model);
    return true;
}

static bool open_finished(Model *model, const Entry *entry)
{
    char reason[MESSAGE_SIZE];
    Match match;
    Stored stored = resume_read(entry, &match, false, reason);
    if (stored == STORED_OK)
        adopt_copy(model, &match);
    else
        complain(model, entry, stored, reason);
    return stored == STORED_OK;
}

bool resume_entry(Keeper *keeper, Model *model, const Entry *entry)
{
    if (entry->standing == STANDING_FINISHED)
        return open_finished(model, entry);
    if (keeper_is_playing(keeper, entry->id))
        return true;
    Claim *claim = keeper_take_back(keeper, model, entry->id);
    if (!claim)
        claim = shelf_claim(entry);
    if (bring(keeper, model, entry, claim, WANT_ANY))
        return true;
    shelf_release(claim);
    return false;
}

/* A dropped connection can leave its copy running for hours, with the very game that the player
 * has come back for. So if all that is left is in use, play goes on in a copy. */
static bool resume_among(Keeper *keeper, Model *model, const Entry *entries, int count,
                         Wanted wanted)
{
    const Entry *in_use = NULL;
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        if (entry->standing != STANDING_LEFT)
            continue;
        Claim *claim = shelf_claim(entry);
        if (claim && bring(keeper, model, entry, claim, wanted)) {
            if (in_use && wanted == WANT_ANY)
                model_add_warning(model, "A later game is open in another terminal: o lists it");
            return true;
        }
        in_use = in_use || claim ? in_use : entry;
        shelf_release(claim);
    }
    return in_use && wanted == WANT_ANY && bring(keeper, model, in_use, NULL, wanted);
}

static void rename_players(Match *match, const Options *options)
{
    Seat *seats = match->setup.seats;
    if (options_given(options, OPTION_NAME) && match_count_seats(match, SEAT_HUMAN) > 0)
        memcpy(seats[seats[0].kind != SEAT_HUMAN].name, options->name, NAME_SIZE);
    for (int seat = 0; seat < 2; seat++)
        if (options_given(options, seat ? OPTION_WHITE_NAME : OPTION_BLACK_NAME))
            memcpy(seats[seat].name, options->setup.seats[seat].name, NAME_SIZE);
}

void resume_latest(Keeper *keeper, Model *model, const Options *options)
{
    Entry *entries = NULL;
    int count = 0;
    shelf_list(PLACE_STATE, &entries, &count);
    Wanted wanted = options->command == COMMAND_HOST ? WANT_HOSTED : WANT_ANY;
    bool resumed = count > 0 && resume_among(keeper, model, entries, count, wanted);
    free(entries);
    if (!resumed)
        return;
    rename_players(&model->match, options);
    if (!model->message[0] && !match_is_blank(&model->match))
        model_say(model, "Game resumed");
}
