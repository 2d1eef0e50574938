#include "app/database/database.h"

#include "base/array.h"
#include "base/thread.h"
#include "game/match_record.h"

#include <dirent.h>
#include <stdatomic.h>
#include <sys/stat.h>

enum { MOST_THREADS = CREW_CAPACITY, WAITING_PER_THREAD = 8, BYTES_TO_OPEN_FOR_A_BATCH = 4 << 20 };

typedef struct Shelf {
    char *path;
    bool is_named;  /* and not found in a folder */
    GameFile *file; /* that of a single game is let go once it is read */
    int first, count;
    char *fault; /* why it could not be opened */
} Shelf;

struct Database {
    ReadingPlan reading;
    Crew crew;
    atomic_bool stop;

    pthread_mutex_t dealing; /* guards these; a shelf does not change once its games are dealt */
    Shelf *shelves;
    size_t shelf_count, shelf_capacity, opened;
    bool is_listed, lacks_memory;
    int games_found, games_dealt, batches_dealt;

    pthread_mutex_t lock; /* guards these */
    pthread_cond_t changed;
    Batch *ready[MOST_THREADS * WAITING_PER_THREAD];
    int taken, working;

    Batch *current; /* these belong to the owner */
    size_t shelves_taken;
    bool is_read;
    Census census;
};

/* ---- Choosing games ---- */

ReadingPlan reading_plan_of(const Options *options)
{
    int size = options_given(options, OPTION_SIZE) ? options->setup.size : NGM_AS_RECORDED;
    ReadingPlan reading = {.request = load_request(options),
                           .rule = options_given(options, OPTION_RULE) ? (int)options->setup.rule
                                                                       : NGM_AS_RECORDED,
                           .size = size,
                           .player = player_filter_of(options->player, (ngm_stone)options->side),
                           .threads = options->threads,
                           .batch_size = LARGEST_BATCH};
    reading.request.rule = NGM_AS_RECORDED;
    reading.request.size = size;
    return reading;
}

/* A library names no rule. */
static bool is_chosen(const ReadingPlan *reading, const ngm_record *record, Census *census)
{
    const ngm_game *game = ngm_record_game(record);
    char black[FOLDED_NAME_SIZE], white[FOLDED_NAME_SIZE];
    if (*reading->player.name &&
        !player_filter_takes(&reading->player,
                             fold_text(record_player(record, NGM_BLACK), black, sizeof black),
                             fold_text(record_player(record, NGM_WHITE), white, sizeof white)))
        return false;
    if (reading->size != NGM_AS_RECORDED && ngm_game_size(game) != reading->size) {
        census->of_other_size++;
        census->other_size = ngm_game_size(game);
        return false;
    }
    if (!ngm_record_is_library(record)) {
        if (reading->rule != NGM_AS_RECORDED && (int)ngm_game_rule(game) != reading->rule) {
            census->of_other_rule++;
            return false;
        }
        census->rules |= 1U << ngm_game_rule(game);
    }
    census->chosen++;
    return true;
}

const char *census_describe(const Census *census, char text[MESSAGE_SIZE])
{
    char part[MESSAGE_SIZE];
    int sized = census->of_other_size, ruled = census->of_other_rule, bad = census->unreadable;
    text_copy(text, MESSAGE_SIZE,
              census->out_of_memory ? tr("There is no memory for all of the games") : "");
    if (sized > 0)
        add_sentence(
            text, MESSAGE_SIZE,
            text_format(part, sizeof part,
                        tr_plural("%d game of another size is left out (--size %d picks it)",
                                  "%d games of another size are left out (--size %d picks others)",
                                  sized),
                        sized, census->other_size));
    if (ruled > 0)
        add_sentence(text, MESSAGE_SIZE,
                     text_format(part, sizeof part,
                                 tr_plural("%d game of another rule is left out",
                                           "%d games of another rule are left out", ruled),
                                 ruled));
    if (census->rules & (census->rules - 1))
        add_sentence(text, MESSAGE_SIZE, tr("The games have several rules (--rule picks one)"));
    if (bad > 0)
        add_sentence(text, MESSAGE_SIZE,
                     text_format(part, sizeof part,
                                 tr_plural("%d game cannot be read: %s",
                                           "%d games cannot be read, such as %s", bad),
                                 bad, census->fault));
    return text;
}

/* ---- Finding the files ---- */

/* Takes over the path. */
static bool add_shelf(Database *database, char *path, bool is_named)
{
    if (path &&
        ARRAY_RESERVE(database->shelves, database->shelf_capacity, database->shelf_count + 1)) {
        database->shelves[database->shelf_count++] = (Shelf){path, .is_named = is_named};
        return true;
    }
    free(path);
    database->lacks_memory = true;
    return false;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

/* Takes over the path. In a folder, a link to a folder might lead in a circle and a pipe might
 * never end, so both are passed over. */
static void add_path(Database *database, char *path, bool is_named) /* NOLINT(misc-no-recursion) */
{
    struct stat status = {0};
    struct dirent **entries = NULL;
    int count = -1;
    if (path && (is_named ? stat : lstat)(path, &status) == 0 && S_ISDIR(status.st_mode))
        count = scandir(path, &entries, is_visible, by_name);
    else if (path && !is_named && (S_ISLNK(status.st_mode) ? stat(path, &status) : 0) == 0 &&
             !S_ISREG(status.st_mode))
        count = 0;
    if (count < 0) {
        add_shelf(database, path, is_named);
        return;
    }
    for (int i = 0; i < count; i++) {
        size_t size = strlen(path) + strlen(entries[i]->d_name) + sizeof "/";
        char *below = database->stop ? NULL : malloc(size);
        if (below)
            text_format(below, size, "%s/%s", path, entries[i]->d_name);
        add_path(database, below, false);
        free(entries[i]);
    }
    free((void *)entries);
    free(path);
}

static void list_folders(Database *database)
{
    Shelf *named = database->shelves;
    size_t count = database->shelf_count;
    database->shelves = NULL;
    database->shelf_count = database->shelf_capacity = 0;
    for (size_t i = 0; i < count; i++)
        add_path(database, named[i].path, true);
    free(named);
    database->is_listed = true;
}

/* ---- On the reading threads ---- */

/* A file that cannot be opened counts as one game. Returns its size. */
static size_t open_shelf(Database *database)
{
    char message[LOAD_MESSAGE_SIZE];
    Shelf *shelf = &database->shelves[database->opened++];
    shelf->file = game_file_open(shelf->path, database->reading.request, message);
    shelf->fault = shelf->file ? NULL : strdup(message);
    shelf->first = database->games_found;
    shelf->count = shelf->file ? ngm_collection_count(shelf->file->games) : 1;
    database->games_found += shelf->count;
    return shelf->file ? shelf->file->length : 0;
}

typedef struct Deal {
    int number, first, count;
    size_t shelves; /* those that are open by its end */
} Deal;

/* It has no games once all are dealt. */
static Deal deal(Database *database)
{
    pthread_mutex_lock(&database->dealing);
    if (!database->is_listed)
        list_folders(database);
    int first = database->games_dealt, most = database->reading.batch_size;
    for (size_t bytes = 0; database->games_found < first + most && !database->stop &&
                           database->opened < database->shelf_count &&
                           bytes < BYTES_TO_OPEN_FOR_A_BATCH;)
        bytes += open_shelf(database);
    Deal dealt = {database->batches_dealt++, first, smaller(most, database->games_found - first),
                  database->opened};
    database->games_dealt += dealt.count;
    pthread_mutex_unlock(&database->dealing);
    return dealt;
}

static Shelf *shelf_of(const Database *database, size_t open, int game)
{
    size_t low = 0;
    for (size_t high = open - 1; low < high;) {
        size_t middle = (low + high + 1) / 2;
        if (database->shelves[middle].first <= game)
            low = middle;
        else
            high = middle - 1;
    }
    return &database->shelves[low];
}

/* The size that was asked for is that of a game that names none. One that names another is read as
 * it is, to be counted. */
static ngm_record *load_from(const ReadingPlan *reading, const GameFile *file, int number,
                             char message[LOAD_MESSAGE_SIZE])
{
    ngm_record *record = game_file_load(file, number, message);
    if (!record && reading->size != NGM_AS_RECORDED && file->request.size != NGM_AS_RECORDED)
        ngm_collection_read(file->games, number, file->request.rule, NGM_AS_RECORDED, &record,
                            (char[NGM_MESSAGE_SIZE]){0});
    return record;
}

static void note_fault(Batch *batch, const Shelf *shelf, int number, const char *message)
{
    char fault[LOAD_MESSAGE_SIZE];
    text_copy(fault, sizeof fault, message);
    if (shelf->count > 1)
        text_append(fault, sizeof fault, " (game %d)", number);
    fprintf(batch->errors, "%s\n", fault);
    if (batch->census.unreadable++ == 0)
        text_copy(batch->census.fault, LOAD_MESSAGE_SIZE, fault);
    batch->census.lacks_a_file |= shelf->is_named && shelf->count == 1;
}

static void read_game(const ReadingPlan *reading, Shelf *shelf, Batch *batch, int place)
{
    char message[LOAD_MESSAGE_SIZE];
    int number = batch->first + place - shelf->first + 1;
    ngm_record *record = shelf->file ? load_from(reading, shelf->file, number, message) : NULL;
    if (!record)
        note_fault(batch, shelf, number, shelf->file ? message : shelf->fault ? shelf->fault : "");
    if (shelf->count == 1) {
        game_file_close(shelf->file);
        shelf->file = NULL;
    }
    if (record && is_chosen(reading, record, &batch->census))
        reading->visit(reading->context, batch, place, record);
    if (batch->kept[place] != record)
        ngm_record_free(record);
}

static void batch_free(Batch *batch)
{
    if (!batch)
        return;
    for (int i = 0; i < batch->count; i++)
        ngm_record_free(batch->kept[i]);
    free(batch->pack.entries);
    free(batch->text);
    free(batch->remarks);
    free(batch);
}

static bool close_stream(FILE *stream)
{
    bool failed = !stream || ferror(stream);
    return (!stream || fclose(stream) == 0) && !failed;
}

/* NULL with no memory. */
static Batch *read_batch(Database *database, Deal dealt)
{
    Batch *batch = calloc(1, sizeof *batch);
    if (!batch)
        return NULL;
    batch->first = dealt.first;
    batch->count = dealt.count;
    batch->files = dealt.shelves;
    batch->out = open_memstream(&batch->text, &batch->text_length);
    batch->errors = open_memstream(&batch->remarks, &batch->remarks_length);
    for (int place = 0; place < dealt.count && batch->out && batch->errors && !database->stop;
         place++) {
        int game = dealt.first + place;
        Shelf *shelf = shelf_of(database, dealt.shelves, game);
        read_game(&database->reading, shelf, batch, place);
        double shelves =
            (double)(shelf - database->shelves) + (game + 1.0 - shelf->first) / shelf->count;
        batch->percent = (int)(100 * shelves / (double)database->shelf_count);
    }
    bool has_text = close_stream(batch->out), has_remarks = close_stream(batch->errors);
    if (has_text && has_remarks)
        return batch;
    batch_free(batch);
    return NULL;
}

static int room_of(const Database *database)
{
    return database->reading.threads * WAITING_PER_THREAD;
}

static void announce(Database *database)
{
    pthread_cond_broadcast(&database->changed);
    pthread_mutex_unlock(&database->lock);
    if (database->reading.notify)
        database->reading.notify(NULL);
}

/* With no memory for a batch all stop, since none after it can be taken. */
static void *work(void *context)
{
    Database *database = context;
    for (Deal dealt; !database->stop && (dealt = deal(database)).count > 0;) {
        Batch *batch = read_batch(database, dealt);
        pthread_mutex_lock(&database->lock);
        while (dealt.number >= database->taken + room_of(database) && !database->stop)
            pthread_cond_wait(&database->changed, &database->lock);
        database->stop = database->stop || !batch;
        if (database->stop)
            batch_free(batch);
        else
            database->ready[dealt.number % room_of(database)] = batch;
        announce(database);
    }
    pthread_mutex_lock(&database->lock);
    database->working--;
    announce(database);
    return NULL;
}

/* ---- On the owner's thread ---- */

Database *database_open(const char *const *paths, int count, const ReadingPlan *reading,
                        char message[LOAD_MESSAGE_SIZE])
{
    for (int i = 0; i < count; i++)
        if (strcmp(paths[i], "-") != 0 && stat(paths[i], &(struct stat){0}) != 0) {
            game_file_close(game_file_open(paths[i], reading->request, message)); /* says why */
            return NULL;
        }
    text_copy(message, LOAD_MESSAGE_SIZE, ngm_status_text(NGM_NO_MEMORY));
    Database *database = malloc(sizeof *database);
    if (!database)
        return NULL;
    *database = (Database){*reading, .dealing = PTHREAD_MUTEX_INITIALIZER,
                           .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    database->reading.threads = clamp(reading->threads, 1, MOST_THREADS);
    for (int i = 0; i < count; i++)
        add_shelf(database, strdup(paths[i]), true);
    pthread_mutex_lock(&database->lock);
    while (database->working < database->reading.threads &&
           crew_add(&database->crew, work, database))
        database->working++;
    pthread_mutex_unlock(&database->lock);
    if (database->crew.count > 0)
        return database;
    database_close(database);
    return NULL;
}

void database_close(Database *database)
{
    if (!database)
        return;
    pthread_mutex_lock(&database->lock);
    database->stop = true;
    announce(database);
    crew_join(&database->crew);
    for (int i = 0; i < room_of(database); i++)
        batch_free(database->ready[i]);
    batch_free(database->current);
    for (size_t i = 0; i < database->shelf_count; i++) {
        game_file_close(database->shelves[i].file);
        free(database->shelves[i].path);
        free(database->shelves[i].fault);
    }
    free(database->shelves);
    pthread_cond_destroy(&database->changed);
    pthread_mutex_destroy(&database->lock);
    pthread_mutex_destroy(&database->dealing);
    free(database);
}

static void add_census(Census *sum, const Census *more)
{
    if (sum->unreadable == 0)
        text_copy(sum->fault, sizeof sum->fault, more->fault);
    if (sum->of_other_size == 0)
        sum->other_size = more->other_size;
    sum->chosen += more->chosen;
    sum->unreadable += more->unreadable;
    sum->of_other_size += more->of_other_size;
    sum->of_other_rule += more->of_other_rule;
    sum->rules |= more->rules;
    sum->lacks_a_file |= more->lacks_a_file;
    sum->out_of_memory |= more->out_of_memory;
}

Batch *database_next(Database *database, bool waits)
{
    batch_free(database->current);
    pthread_mutex_lock(&database->lock);
    int slot = database->taken % room_of(database);
    while (waits && !database->ready[slot] && database->working > 0)
        pthread_cond_wait(&database->changed, &database->lock);
    database->current = database->ready[slot];
    database->ready[slot] = NULL;
    if (database->current) {
        database->taken++;
        database->shelves_taken = database->current->files;
        add_census(&database->census, &database->current->census);
        pthread_cond_broadcast(&database->changed);
    } else if (database->working == 0) {
        database->is_read = true;
        database->census.out_of_memory |= database->stop || database->lacks_memory;
    }
    pthread_mutex_unlock(&database->lock);
    return database->current;
}

bool database_is_read(const Database *database)
{
    return database->is_read;
}

Census *database_census(Database *database)
{
    return &database->census;
}

ngm_record *database_load(const Database *database, int game, char message[LOAD_MESSAGE_SIZE])
{
    const Shelf *shelf = shelf_of(database, database->shelves_taken, game);
    if (shelf->count > 1)
        return game_file_load(shelf->file, game - shelf->first + 1, message);
    return load_file(shelf->path, database->reading.request, message);
}
