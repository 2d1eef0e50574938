#include "app/store/store.h"

#include "app/store/progress_file.h"
#include "app/store/remembered_options.h"
#include "base/language.h"
#include "base/text.h"
#include "game/results.h"
#include "tui/screens/settings.h"
#include "tui/term/complaint.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

enum { CLOCK_SAVE_MS = 1000 };

/* ---- Facts ---- */

static int merge_facts(void *changes)
{
    return progress_merge(changes, (char[MESSAGE_SIZE]){0});
}

static void free_facts(void *changes)
{
    facts_free(changes);
    free(changes);
}

/* While the file is being read, changes stay marked in the model, to be laid over what it held. */
static void write_facts(Store *store, Model *model)
{
    Facts *changes =
        model->facts.changed && !store->reading.asked ? calloc(1, sizeof *changes) : NULL;
    if (!changes)
        return;
    facts_take_changes(&model->facts, changes);
    writer_call(&store->writer, "progress", merge_facts, changes, free_facts);
}

/* Counting takes longer as the history grows, so it is not done for every move. */
static void count_score(Store *store, Model *model)
{
    Match *match = &model->match;
    uint64_t key = results_score_key(match);
    if (store->lacks_results ||
        (key == store->score_key && !match->afresh && !match_is_guests(match))) {
        results_note(&model->facts, match, store->current.id);
        return;
    }
    results_update(&model->facts, match, store->current.id);
    store->score_key = key;
}

/* The score that a guest has is the host's. */
static void recount_score(Store *store, Model *model)
{
    store->score_key = 0;
    if (!match_is_guests(&model->match))
        count_score(store, model);
}

static int read_facts(void *data)
{
    Reading *reading = data;
    reading->error = progress_read(&reading->facts);
    reading->done = true;
    loop_wake(NULL);
    return 0;
}

static void begin_reading(Store *store)
{
    if (store->reading.asked)
        return;
    store->reading.asked = store->reading.has_begun = true;
    writer_call(&store->writer, "reading", read_facts, &store->reading, NULL);
}

/* Facts that could not be written are only in the model, which then keeps its own. */
static void take_reading(Store *store, Model *model)
{
    Reading *reading = &store->reading;
    if (!reading->done)
        return;
    bool is_read = !reading->error || reading->error == EILSEQ;
    if (is_read && (store->lacks_results || !writer_trouble(&store->writer, FAILED_CALL))) {
        Facts old = model->facts;
        facts_take_changes(&old, &reading->facts);
        model->facts = reading->facts;
        reading->facts = old;
    }
    facts_free(&reading->facts);
    reading->done = reading->asked = store->lacks_results = false;
    recount_score(store, model);
}

static void end_reading(Store *store, Model *model)
{
    if (store->reading.asked)
        writer_flush(&store->writer);
    take_reading(store, model);
    write_facts(store, model);
}

void store_read_facts(Model *model)
{
    Store *store = model->files.store;
    write_facts(store, model);
    begin_reading(store);
    end_reading(store, model);
}

/* ---- What is worth keeping ---- */

/* Not a game that is only watched, nor a finished one that is only being looked at. */
static bool is_resumable(const Model *model)
{
    return !model->match.unscored &&
           (match_count_seats(&model->match, SEAT_REMOTE) == 0 || model->match.setup.code[0]);
}

static bool is_a_result(const Match *match)
{
    return match_phase(match) == PHASE_OVER && !match->unscored && !match_is_watched(match);
}

static Seen seen_of(const Model *model)
{
    const Match *match = &model->match;
    return (Seen){model->revision, model->record_edits, model->menu_choices,
                  setup_chosen_level(&match->setup),
                  .clock_ms = match->clock_ms[0] + match->clock_ms[1]};
}

static bool has_changed(const Seen *before, const Seen *now, int64_t clock_ms)
{
    return before->revision != now->revision || before->record_edits != now->record_edits ||
           llabs(before->clock_ms - now->clock_ms) >= clock_ms;
}

static bool is_empty(const Match *match)
{
    return match_is_blank(match) && !match->record;
}

/* ---- Which document is which match's ---- */

/* Once a copy has run its course, the game that it came from is no longer the one to come back to,
 * unless it is played on. */
static void retire_original(Store *store, KeptGame *kept)
{
    if (kept->original[0])
        writer_put_aside(&store->writer, kept->original);
    kept->original[0] = '\0';
}

static void put_aside(Store *store, KeptGame *kept)
{
    if (!kept->id[0] || kept->aside)
        return;
    if (kept->empty)
        writer_remove(&store->writer, kept->id, GAME_LEFT);
    else
        writer_put_aside(&store->writer, kept->id);
    retire_original(store, kept);
    kept->aside = true;
}

static void discard(Store *store, const char *id)
{
    writer_remove(&store->writer, id, GAME_LEFT);
    writer_release(&store->writer, id);
}

static KeptGame take(KeptGame held[2], const Match *match)
{
    KeptGame found = {.match_id = match->id};
    for (int i = 0; i < 2; i++)
        if (match->game && held[i].match_id == match->id) {
            found = held[i];
            held[i] = (KeptGame){0};
        }
    return found;
}

/* Leaves in `left` what the model no longer holds. */
static void follow(Store *store, const Model *model, KeptGame left[2])
{
    left[0] = store->current;
    left[1] = store->previous;
    store->current = take(left, &model->match);
    store->previous = take(left, &model->previous);
    if (!store->current.id[0])
        document_new_id(store->current.id);
}

static void part_with(Store *store, const Model *model, KeptGame left[2])
{
    for (int i = 0; i < 2; i++) {
        if (is_resumable(model))
            put_aside(store, &left[i]);
        if (left[i].id[0])
            writer_release(&store->writer, left[i].id);
    }
}

void store_adopt(Store *store, Model *model, Match *match, const char *id, bool claimed)
{
    KeptGame left[2] = {store->current, store->previous};
    request_adopt(model, match);
    store->previous = take(left, &model->previous);
    store->current = (KeptGame){model->match.id, .empty = is_empty(&model->match)};
    document_new_id(store->current.id);
    text_copy(claimed ? store->current.id : store->current.original, ID_SIZE, id);
    store->seen.level = setup_chosen_level(&model->match.setup);
    part_with(store, model, left);
}

bool store_is_playing(const Store *store, const char *id)
{
    return strcmp(store->current.id, id) == 0;
}

bool store_claim(Store *store, Model *model, const char *id)
{
    if (strcmp(store->previous.id, id) == 0) {
        store->previous = (KeptGame){0};
        match_close(&model->previous);
        writer_release(&store->writer, id);
    }
    return writer_claim(&store->writer, id);
}

int store_set_deleted(Store *store, Model *model, Document *document, bool deleted)
{
    if (!store_claim(store, model, document->id))
        return EBUSY;
    int error = document_set_deleted(document, deleted);
    writer_release(&store->writer, document->id);
    if (!error) {
        results_set_deleted(&model->facts, document->id, deleted);
        recount_score(store, model);
    }
    return error;
}

void store_set_source(Store *store, const Match *match, const GameFile *file, int game)
{
    store->source = source_of(match->game, store->encoding);
    store->source_match = match->id;
    store->source_was_saved = false;
    if (file)
        source_see(&store->source, file, game);
}

/* ---- The other games with the join code of a match ---- */

/* Opens `other` if the game has the same code. */
static bool read_namesake(const Document *game, const Match *match, Match *other)
{
    if (document_read_match(game, other, NULL) == STORED_OK &&
        strcmp(other->setup.code, match->setup.code) == 0)
        return true;
    match_close(other);
    return false;
}

bool store_host_is_here(const Match *match)
{
    Documents games = {0};
    bool found = false;
    documents_list(PLACE_STATE, FIND_LIVE | FIND_ASIDE, &games);
    for (int i = 0; i < games.count && !found; i++) {
        Match other;
        found = read_namesake(&games.items[i], match, &other) && !match_is_guests(&other);
        match_close(&other);
    }
    documents_free(&games);
    return found;
}

/* Removes this player's earlier copies of the match, and puts aside the games that came before it.
 */
static void retire_namesakes(Store *store, const Match *match)
{
    Documents games = {0};
    documents_list(PLACE_STATE, FIND_LIVE | FIND_ASIDE, &games);
    for (int i = 0; i < games.count; i++) {
        const char *id = games.items[i].id;
        Match other;
        if (store_is_playing(store, id) || !read_namesake(&games.items[i], match, &other))
            continue;
        bool is_own = match_is_guests(&other) == match_is_guests(match);
        if (is_own && !other.record && match_leads_to(&other, match) &&
            writer_claim(&store->writer, id))
            discard(store, id);
        else if (is_own)
            writer_put_aside(&store->writer, id);
        match_close(&other);
    }
    documents_free(&games);
}

static void follow_joining(Store *store, const Match *match)
{
    const char *code = match_count_seats(match, SEAT_REMOTE) == 1 ? match->setup.code : "";
    if (strcmp(code, store->joined) == 0 && store->is_guest == match_is_guests(match))
        return;
    text_copy(store->joined, CODE_SIZE, code);
    store->is_guest = match_is_guests(match);
    store->host_is_here = store->is_guest && store_host_is_here(match);
    if (*code)
        retire_namesakes(store, match);
}

/* ---- Saving ---- */

static void note_choices(const Store *store, Model *model, bool same_game)
{
    const Match *match = &model->match;
    if (model->menu_choices != store->seen.menu_choices)
        remember_setup(&model->facts, &match->setup);
    else if (setup_chosen_level(&match->setup) != store->seen.level && match_against_ai(match) &&
             (same_game || match_is_blank(match)))
        remember_level(&model->facts, setup_chosen_level(&match->setup));
}

static void write_game(Store *store, const char *id, DocumentKind kind, const Match *match)
{
    char *text = match_to_text(match, kind == GAME_FINISHED ? TO_SAVE : TO_RESUME);
    writer_write(&store->writer, id, kind, text, text ? strlen(text) : 0, 0);
}

/* Two people who leave on a result come back to the next game of their match. */
static void keep_rematch(Store *store, const Model *model)
{
    const Match *match = &model->match;
    Match next;
    if (is_a_result(match) && is_resumable(model) && match_count_seats(match, SEAT_AI) == 0 &&
        match->ending != ENDING_ABANDONED && score_open_rematch(match, &next) == NGM_OK) {
        if (!store->rematch[0])
            document_new_id(store->rematch);
        write_game(store, store->rematch, GAME_LEFT, &next);
        match_close(&next);
    } else if (store->rematch[0] && is_resumable(model)) {
        discard(store, store->rematch);
        store->rematch[0] = '\0';
    }
}

static void save(Store *store, Model *model)
{
    KeptGame *kept = &store->current;
    bool finished = is_a_result(&model->match);
    follow_joining(store, &model->match);
    if (!store->host_is_here)
        count_score(store, model);
    kept->empty = is_empty(&model->match);
    kept->aside = false;
    if (is_resumable(model)) {
        write_game(store, kept->id, GAME_LEFT, &model->match);
        put_aside(store, &store->previous);
    }
    if (finished) {
        end_reading(store, model); /* the result goes to the disk before its game is filed */
        if (!store->host_is_here)
            write_game(store, kept->id, GAME_FINISHED, &model->match);
        discard(store, kept->id);
        retire_original(store, kept);
    } else if (kept->finished) {
        write_facts(store, model);
        writer_remove(&store->writer, kept->id, GAME_FINISHED);
    }
    kept->finished = finished;
    keep_rematch(store, model);
}

static void save_changes(Store *store, Model *model, int64_t clock_ms)
{
    Seen now = seen_of(model);
    bool same_game = store->current.match_id == model->match.id;
    if (!same_game || has_changed(&store->seen, &now, clock_ms)) {
        KeptGame left[2];
        follow(store, model, left);
        note_choices(store, model, same_game);
        save(store, model);
        part_with(store, model, left);
        store->seen = now;
    }
    remember_settings(model, &store->settings);
    take_reading(store, model);
    write_facts(store, model);
}

void store_settle(void *state, Model *model)
{
    char text[MESSAGE_SIZE];
    Store *store = state;
    /* The reading starts in the loop's second turn, so that it cannot hold up the first frame. */
    if (store->turns++ == 0)
        loop_wake(NULL);
    else if (!store->reading.has_begun)
        begin_reading(store);
    if (!model->keyboard.changed_match) /* or it may yet be taken back */
        save_changes(store, model, CLOCK_SAVE_MS);
    int trouble = writer_trouble(&store->writer, FAILED_GAME | FAILED_STUDY | FAILED_CALL);
    bool loses_work = writer_trouble(&store->writer, FAILED_GAME | FAILED_STUDY);
    if ((trouble && !store->trouble) || (trouble && loses_work && !store->loses_work))
        model_add_warning(
            model, text_format(text, sizeof text, tr("Cannot save: %s"), disk_error_text(trouble)));
    else if (!trouble && store->trouble && (model->warning || !model->message[0]))
        model_say(model, "%s", tr("Saving works again"));
    store->trouble = trouble;
    store->loses_work = loses_work;
}

/* ---- From start to end ---- */

void store_open(Store *store, Model *model, const char *encoding)
{
    *store = (Store){.encoding = encoding};
    signal(SIGXFSZ, SIG_IGN); /* a limit on file sizes is only another full disk */
    writer_open(&store->writer);
    store->reading.error = progress_skim(&model->facts, &store->lacks_results);
    store->settings = settings_of(model);
}

void store_begin(Store *store, Model *model, bool brings_game)
{
    char notice[MESSAGE_SIZE] = "";
    KeptGame left[2];
    if (store->reading.error == EILSEQ)
        progress_merge(&(Facts){0}, notice);
    if (store->reading.error == ENOTSUP)
        model_add_warning(model,
                          tr("A newer ngomoku wrote the scores, so this one will not change them"));
    model_add_warning(model, notice);
    follow(store, model, left);
    part_with(store, model, left);
    if (brings_game || match_phase(&model->match) == PHASE_OVER)
        save(store, model);
    else
        recount_score(store, model);
    store->seen = seen_of(model);
}

/* In one line that --moves takes; as SGF where a move list cannot hold the set-up stones. */
static void print_lost_game(const ngm_game *game, int trouble)
{
    char message[NGM_MESSAGE_SIZE], *text = NULL;
    ngm_record *record = NULL;
    if (ngm_record_new(game, &record) == NGM_OK &&
        ngm_record_write(record, NGM_FORMAT_MOVES, &text, message) != NGM_OK)
        ngm_record_write(record, NGM_FORMAT_SGF, &text, message);
    for (char *feed = text; feed && (feed = strchr(feed, '\n'));)
        *feed = feed[1] ? ' ' : '\0';
    complain(tr("the game was not kept (%s); its moves: %s"), disk_error_text(trouble),
             text ? text : "");
    free(text);
    ngm_record_free(record);
}

static void report_losses(Writer *writer, const Match *match)
{
    int game = writer_trouble(writer, FAILED_GAME), study = writer_trouble(writer, FAILED_STUDY);
    int facts = writer_trouble(writer, FAILED_CALL);
    if (study)
        complain(tr("the study was not kept: %s"), disk_error_text(study));
    if (game && !match_is_blank(match))
        print_lost_game(match->game, game);
    else if (facts)
        complain(tr("results and settings were not kept (%s)"), disk_error_text(facts));
}

void store_close(void *state, Model *model)
{
    Store *store = state;
    model_pop_all(model);     /* a study is kept as its board closes */
    if (store->current.id[0]) /* or else the start has failed */
        save_changes(store, model, 1);
    end_reading(store, model);
    writer_flush(&store->writer);
    report_losses(&store->writer, &model->match);
    writer_close(&store->writer);
}
