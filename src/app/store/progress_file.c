#include "app/store/progress_file.h"

#include "app/store/documents.h"
#include "app/store/remembered_options.h"
#include "game/results.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FILE_NAME "progress"
#define HEADING "ngomoku progress "
#define OLD_RESULT "result."
#define MIGRATED "results"

enum { VERSION = 1, SKIMMED_BYTES = 32 << 10, LOCK_TRIES = 400, LOCK_PAUSE_US = 5000 };

/* ---- Reading ---- */

/* Takes over the text. */
static int parse(Facts *facts, char *text, size_t length)
{
    const char *start = text + (strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    bool headed = strncmp(start, HEADING, strlen(HEADING)) == 0;
    long version = headed ? strtol(start + strlen(HEADING), NULL, 10) : 0;
    if (version > VERSION) {
        free(text);
        return ENOTSUP;
    }
    start += headed ? strcspn(start, "\r\n") : 0;
    return facts_read(facts, text, length, (size_t)(start - text)) && version > 0 ? 0 : EILSEQ;
}

static int read_whole(Facts *facts)
{
    char path[PATH_SIZE], *text;
    size_t length;
    disk_path(PLACE_STATE, FILE_NAME, path);
    int error = disk_read(path, NGM_MAX_FILE_BYTES, &text, &length);
    if (error == EFBIG || error == EISDIR)
        return EILSEQ;
    if (error)
        return error == ENOENT ? 0 : error;
    return parse(facts, text, length);
}

/* Where the first line after `from` starts, if that is a result; otherwise 0. */
static off_t result_after(int fd, off_t from)
{
    char text[512] = "";
    const char *feed = pread(fd, text, sizeof text - 1, from) > 0 ? strchr(text, '\n') : NULL;
    bool is_result = feed && strncmp(feed + 1, RESULT_PREFIX, strlen(RESULT_PREFIX)) == 0;
    return is_result ? from + (feed + 1 - text) : 0;
}

/* The results are one run of lines. This returns the file without its middle, or NULL. */
static char *read_ends(int fd, size_t *length)
{
    struct stat file;
    off_t size = fstat(fd, &file) == 0 ? file.st_size : 0, head = 0, tail = 0;
    for (off_t reach = SKIMMED_BYTES; !(head && tail) && reach < size / 4; reach *= 2) {
        head = head ? head : result_after(fd, reach);
        tail = tail ? tail : result_after(fd, size - reach);
    }
    *length = (size_t)(head + size - tail);
    char *text = head && tail ? calloc(*length + 1, 1) : NULL;
    if (text && pread(fd, text, (size_t)head, 0) == head &&
        pread(fd, text + head, (size_t)(size - tail), tail) == size - tail)
        return text;
    free(text);
    return NULL;
}

int progress_skim(Facts *facts, bool *is_partial)
{
    char path[PATH_SIZE];
    size_t length = 0;
    disk_path(PLACE_STATE, FILE_NAME, path);
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    char *text = fd < 0 ? NULL : read_ends(fd, &length);
    if (fd >= 0)
        close(fd);
    if (is_partial)
        *is_partial = text != NULL;
    return text ? parse(facts, text, length) : read_whole(facts);
}

/* ---- Making the results agree with the games ---- */

static void note_finished_games(Facts *facts)
{
    Documents games = {0};
    documents_list(PLACE_GAMES, FIND_LIVE, &games);
    for (int i = games.count - 1; i >= 0; i--) {
        Match match;
        if (document_read_match(&games.items[i], &match, NULL) == STORED_OK && match.record &&
            record_is_match(match.record))
            results_note(facts, &match, games.items[i].id);
        match_close(&match);
    }
    if (games.count > 0)
        facts_set(facts, MIGRATED, "2");
    documents_free(&games);
}

/* Release 1.0.0 had "result.ID = LEVEL won", which names no rule, and no result for two people. */
static void migrate(Facts *facts)
{
    Facts old = {0};
    Options usual = options_default();
    recall_setup(facts, &usual);
    for (const Fact *fact = NULL; (fact = facts_next(facts, OLD_RESULT, fact));)
        facts_set(&old, fact->name, fact->value);
    if (old.count > 0 || !facts_get(facts, MIGRATED))
        note_finished_games(facts);
    for (const Fact *fact = NULL; (fact = facts_next(&old, "", fact));) {
        results_add_old(facts, fact->name + strlen(OLD_RESULT), fact->value, usual.setup.rule);
        facts_set(facts, fact->name, NULL);
    }
    facts_free(&old);
}

/* To delete or restore a game is to rename its file. The result follows, if need be only here. */
static void follow_deletions(Facts *facts)
{
    Documents deleted = {0};
    Facts restored = {0};
    const Fact *fact = NULL;
    documents_list(PLACE_GAMES, FIND_DELETED, &deleted);
    for (int i = 0; i < deleted.count; i++)
        results_set_deleted(facts, deleted.items[i].id, true);
    for (const char *id; (id = results_next_deleted(facts, &fact));)
        if (access(PATH_OF(id, GAME_FINISHED), F_OK) == 0)
            facts_set(&restored, id, "");
    for (int i = 0; i < restored.count; i++)
        results_set_deleted(facts, restored.items[i].name, false);
    facts_free(&restored);
    documents_free(&deleted);
}

int progress_read(Facts *facts)
{
    int error = read_whole(facts);
    migrate(facts);
    follow_deletions(facts);
    return error;
}

/* ---- Writing ---- */

static int write_file(const Facts *facts, const char *path)
{
    size_t size = sizeof HEADING "1\n";
    for (const Fact *fact = NULL; (fact = facts_next(facts, "", fact));)
        size += strlen(fact->name) + strlen(" = \n") + strlen(fact->value);
    char *text = malloc(size);
    if (!text)
        return ENOMEM;
    char *end = text + sprintf(text, HEADING "%d\n", VERSION);
    for (const Fact *fact = NULL; (fact = facts_next(facts, "", fact));)
        end += sprintf(end, "%s = %s\n", fact->name, fact->value);
    int error = disk_replace(PLACE_STATE, path, text, (size_t)(end - text), WAIT_UNTIL_SAFE);
    free(text);
    return error;
}

static int merge_under_lock(const Facts *changes, char notice[MESSAGE_SIZE])
{
    char path[PATH_SIZE];
    Facts facts = {0};
    int error = read_whole(&facts);
    disk_path(PLACE_STATE, FILE_NAME, path);
    if (error == EILSEQ) {
        disk_set_aside(path, notice, MESSAGE_SIZE);
        error = access(path, F_OK) == 0 ? error : 0;
        facts.changed = true;
    }
    for (int i = 0; !error && i < changes->count; i++)
        if (!facts_set(&facts, changes->items[i].name, changes->items[i].value))
            error = ENOMEM;
    if (!error && facts.changed)
        error = write_file(&facts, path);
    facts_free(&facts);
    return error == ENOTSUP ? 0 : error;
}

/* A copy that is suspended with the lock must not stop this one's saves for good. */
int progress_merge(const Facts *changes, char notice[MESSAGE_SIZE])
{
    int lock;
    for (int tries = 0; !disk_lock(FILE_NAME, &lock); tries++) {
        if (tries == LOCK_TRIES)
            return EBUSY;
        usleep(LOCK_PAUSE_US);
    }
    int error = merge_under_lock(changes, notice);
    disk_unlock(FILE_NAME, &lock);
    return error;
}
