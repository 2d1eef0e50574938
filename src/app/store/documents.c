#include "app/store/documents.h"

#include "base/array.h"
#include "base/clock.h"
#include "base/language.h"
#include "base/numbers.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

/* To ask every file of a long history for its date would be slow. So only the latest few by id are
 * put in the order of their last change, and the rest stay in that of their start. */
enum { NAME_BYTES = ID_SIZE + 32, DAY_S = 86400, MOST_DATED = 1000 };

static const struct {
    Place place;
    const char *endings[2]; /* of a live file, and of a deleted one */
} kinds[] = {[GAME_ASIDE] = {PLACE_STATE, {".aside.sgf", ".aside.sgf.deleted"}},
             [GAME_LEFT] = {PLACE_STATE, {".sgf", ".sgf.deleted"}},
             [GAME_FINISHED] = {PLACE_GAMES, {".sgf", ".sgf.deleted"}},
             [STUDY_JOURNAL] = {PLACE_STUDIES, {".journal", ".deleted"}},
             [STUDY_BASE] = {PLACE_STUDIES, {".base", ".base"}}};

/* The time, never the same twice, and the process. */
void document_new_id(char id[ID_SIZE])
{
    static int64_t last_ms;
    struct tm date;
    int64_t now = calendar_ms();
    last_ms = now > last_ms ? now : last_ms + 1;
    strftime(id, ID_SIZE, "%Y%m%d-%H%M%S", gmtime_r(&(time_t){(time_t)(last_ms / 1000)}, &date));
    text_append(id, ID_SIZE, "%03d-%x", (int)(last_ms % 1000), (unsigned)getpid());
}

const char *document_path(const Document *document, char path[PATH_SIZE])
{
    char name[NAME_BYTES];
    text_format(name, sizeof name, "%s%s", document->id,
                kinds[document->kind].endings[document->deleted != 0]);
    if (disk_path(kinds[document->kind].place, name, path) != 0)
        path[0] = '\0';
    return path;
}

/* ---- Reading ---- */

time_t document_date(Document *document)
{
    struct stat file;
    if (!document->saved && stat(document_path(document, (char[PATH_SIZE]){0}), &file) == 0)
        document->saved = file.st_mtime;
    return document->saved;
}

int document_read(const Document *document, char **bytes, size_t *length)
{
    char path[PATH_SIZE];
    return disk_read(document_path(document, path), NGM_MAX_FILE_BYTES, bytes, length);
}

Stored document_read_match(const Document *game, Match *match, const char **reason)
{
    char *bytes;
    size_t length;
    int error = document_read(game, &bytes, &length);
    Purpose purpose = game->kind == GAME_FINISHED ? TO_SAVE : TO_RESUME;
    *match = (Match){0};
    Stored stored = error ? STORED_UNREADABLE : match_from_text(bytes, length, purpose, match);
    free(bytes);
    if (reason && stored == STORED_UNREADABLE)
        *reason = strerror(error ? error : ENOMEM);
    else if (reason)
        *reason = stored == STORED_NEWER ? tr("it needs a newer ngomoku") : tr("it is damaged");
    return stored;
}

/* ---- Changes ---- */

int document_write(const char *id, DocumentKind kind, const char *bytes, size_t length,
                   size_t unchanged)
{
    const char *path = PATH_OF(id, kind);
    int error = unchanged > 0 ? disk_extend(path, bytes, length, unchanged) : ENOENT;
    if (error != ENOENT)
        return error;
    if (kind == GAME_LEFT)
        rename(PATH_OF(id, GAME_ASIDE), path);
    /* A finished game's other file is removed next. */
    return disk_replace(kinds[kind].place, path, bytes, length,
                        kind == GAME_FINISHED ? WAIT_UNTIL_SAFE : WAIT_BRIEFLY);
}

void document_remove(const char *id, DocumentKind kind)
{
    unlink(PATH_OF(id, kind));
    if (kind == GAME_LEFT)
        unlink(PATH_OF(id, GAME_ASIDE));
}

void document_put_aside(const char *id)
{
    rename(PATH_OF(id, GAME_LEFT), PATH_OF(id, GAME_ASIDE));
}

int document_set_deleted(Document *document, bool deleted)
{
    char old[PATH_SIZE], path[PATH_SIZE];
    Document changed = *document;
    changed.deleted = deleted ? time(NULL) : 0;
    if (document->kind == GAME_LEFT)
        changed.kind = GAME_ASIDE;
    document_path(&changed, path);
    if (!deleted && access(path, F_OK) == 0)
        return EEXIST;
    if (rename(document_path(document, old), path) != 0)
        return errno;
    *document = changed;
    return 0;
}

/* ---- Listing ---- */

static bool cut_ending(char *name, const char *ending)
{
    size_t length = strlen(name), cut = strlen(ending);
    if (length <= cut || strcmp(name + length - cut, ending) != 0)
        return false;
    name[length - cut] = '\0';
    return true;
}

/* Cuts the name down to the id. */
static bool read_name(Place place, char *name, Document *document)
{
    for (DocumentKind kind = 0; kind < DOCUMENT_KINDS; kind++)
        for (int deleted = 0; kinds[kind].place == place && deleted < 2; deleted++)
            if (cut_ending(name, kinds[kind].endings[deleted])) {
                *document = (Document){name, kind, .deleted = deleted};
                return strlen(name) < ID_SIZE;
            }
    return false;
}

static bool is_missing(const Document *document)
{
    return access(document_path(document, (char[PATH_SIZE]){0}), F_OK) != 0 && errno == ENOENT;
}

/* Removes a draft, or a base that has no journal, unless its writer is still there. */
static void sweep(DIR *folder, const char *name, const Document *document, bool is_draft)
{
    Document journal = {document->id, .kind = STUDY_JOURNAL}, deleted = journal;
    int lock;
    deleted.deleted = 1;
    if (!disk_lock(document->id, &lock))
        return;
    if (is_draft || (is_missing(&journal) && is_missing(&deleted)))
        unlinkat(dirfd(folder), name, 0);
    disk_unlock(document->id, &lock);
}

/* Notes when it was deleted, which its renaming set. False if that was too long ago. */
static bool may_be_restored(DIR *folder, const char *name, Document *document)
{
    struct stat file;
    if (fstatat(dirfd(folder), name, &file, 0) != 0)
        return false;
    document->deleted = file.st_ctime;
    return time(NULL) - file.st_ctime <= (time_t)DAYS_TO_RESTORE * DAY_S ||
           unlinkat(dirfd(folder), name, 0) != 0;
}

static void list_file(DIR *folder, Place place, const char *name, unsigned wanted, Documents *list)
{
    char id[NAME_BYTES];
    Document document;
    int lock;
    size_t length = strnlen(name, sizeof id - 1);
    memcpy(id, name, length);
    id[length] = '\0';
    bool sweeps = wanted & FIND_DELETED, is_draft = cut_ending(id, DRAFT_SUFFIX);
    if (!read_name(place, id, &document)) {
        if (sweeps && id[0] == '.' && cut_ending(id, LOCK_SUFFIX) && disk_lock(id + 1, &lock))
            disk_unlock(id + 1, &lock); /* which removes it */
        return;
    }
    if (is_draft || document.kind == STUDY_BASE) {
        if (sweeps)
            sweep(folder, name, &document, is_draft);
        return;
    }
    bool is_wanted = wanted & (document.kind == GAME_ASIDE ? FIND_ASIDE : FIND_LIVE);
    if (document.deleted)
        is_wanted = sweeps && may_be_restored(folder, name, &document);
    if (is_wanted && ARRAY_RESERVE(list->items, list->capacity, list->count + 1) &&
        (document.id = strdup(id)))
        list->items[list->count++] = document;
}

static int latest_first(const void *first, const void *second)
{
    const Document *a = first, *b = second;
    if (a->saved != b->saved)
        return a->saved < b->saved ? 1 : -1;
    return strcmp(b->id, a->id);
}

void documents_list(Place place, unsigned wanted, Documents *list)
{
    char path[PATH_SIZE];
    int first = list->count;
    DIR *folder = disk_path(place, "", path) == 0 ? opendir(path) : NULL;
    if (!folder)
        return;
    for (const struct dirent *file; (file = readdir(folder));)
        list_file(folder, place, file->d_name, wanted, list);
    closedir(folder);
    int count = list->count - first, dated = smaller(count, MOST_DATED);
    if (count == 0)
        return;
    Document *found = list->items + first;
    qsort(found, (size_t)count, sizeof *found, latest_first);
    for (int i = 0; i < dated; i++)
        document_date(&found[i]);
    qsort(found, (size_t)dated, sizeof *found, latest_first);
}

void documents_free(Documents *list)
{
    for (int i = 0; i < list->count; i++)
        free((char *)list->items[i].id);
    free(list->items);
    *list = (Documents){0};
}
