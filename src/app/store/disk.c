#include "app/store/disk.h"

#include "base/language.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, CHUNK = 1 << 16 };
/* A move may wait for the save before it and then for its own, and must be safe within 100 ms. */
enum { PATIENCE_MS = 25, MOST_SYNCS = 64 };

static const struct {
    const char *variable, *under_home, *own;
} places[] = {[PLACE_STATE] = {"XDG_STATE_HOME", "/.local/state", "ngomoku"},
              [PLACE_GAMES] = {"XDG_DATA_HOME", "/.local/share", "ngomoku/games"},
              [PLACE_CONFIG] = {"XDG_CONFIG_HOME", "/.config", "ngomoku"},
              [PLACE_STUDIES] = {"XDG_STATE_HOME", "/.local/state", "ngomoku/studies"}};

/* The XDG specification has relative paths ignored. */
static const char *absolute(const char *variable)
{
    const char *path = getenv(variable);
    return path && path[0] == '/' ? path : NULL;
}

int disk_path(Place place, const char *name, char path[PATH_SIZE])
{
    const char *chosen = absolute(places[place].variable);
    const char *base = chosen ? chosen : absolute("HOME");
    path[0] = '\0';
    if (!base)
        return ENOENT;
    int length = snprintf(path, PATH_SIZE, "%s%s/%s/%s", base,
                          chosen ? "" : places[place].under_home, places[place].own, name);
    return length < PATH_SIZE ? 0 : ENAMETOOLONG;
}

static const char *folder_of(const char *path, char folder[PATH_SIZE])
{
    snprintf(folder, PATH_SIZE, "%.*s.", (int)(disk_base_name(path) - path), path);
    return folder;
}

/* A new name is safe from a power cut only once its folder is synced, which not every file system
 * can do. */
static int sync_name(const char *path)
{
    int fd = open(folder_of(path, (char[PATH_SIZE]){0}), O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return 0;
    int error = fsync(fd) == 0 ? 0 : errno;
    close(fd);
    return error == EIO || error == ENOSPC ? error : 0;
}

static int make_place(Place place)
{
    char path[PATH_SIZE];
    int error = disk_path(place, "", path);
    if (error || access(path, F_OK) == 0)
        return error;
    const char *home = absolute(places[place].variable) ? NULL : absolute("HOME");
    for (char *slash = path + (home ? strlen(home) : 0); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        bool missing = access(path, F_OK) != 0;
        if (missing && mkdir(path, S_IRWXU) != 0 && errno != EEXIST)
            return errno;
        if (missing && place == PLACE_GAMES) /* games move there from a place that is safe */
            sync_name(path);
        *slash = '/';
    }
    return 0;
}

const char *disk_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* ---- Reading ---- */

/* With no memory the bytes are only counted, to tell which limit was hit. */
static int read_all(int fd, size_t limit, char **bytes, size_t *length)
{
    char spill[CHUNK];
    struct stat file;
    bool is_file = fstat(fd, &file) == 0 && S_ISREG(file.st_mode);
    if (is_file && (uintmax_t)file.st_size > limit)
        return EFBIG;
    size_t capacity = is_file ? (size_t)file.st_size + 1 : CHUNK;
    *bytes = malloc(capacity);
    for (ssize_t got = 1; got != 0 && *length <= limit; *length += got > 0 ? (size_t)got : 0) {
        if (*bytes && *length == capacity) {
            capacity = capacity < limit / 2 ? 2 * capacity + CHUNK : limit + 1;
            char *moved = realloc(*bytes, capacity);
            if (!moved)
                free(*bytes);
            *bytes = moved;
        }
        got = *bytes ? read(fd, *bytes + *length, capacity - *length) : read(fd, spill, CHUNK);
        if (got < 0 && errno != EINTR)
            return errno;
    }
    if (*length > limit || !*bytes)
        return *length > limit ? EFBIG : ENOMEM;
    (*bytes)[*length] = '\0';
    return 0;
}

int disk_read_open(int fd, size_t limit, char **bytes, size_t *length)
{
    char *all = NULL;
    size_t count = 0;
    int error = fd < 0 ? errno : read_all(fd, limit, &all, &count);
    if (fd > STDIN_FILENO)
        close(fd);
    if (error)
        free(all);
    *bytes = error ? NULL : all;
    *length = error ? 0 : count;
    return error;
}

int disk_read(const char *path, size_t limit, char **bytes, size_t *length)
{
    return disk_read_open(open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK), limit, bytes,
                          length);
}

/* ---- Waiting for the disk ---- */

typedef struct Sync {
    int fd, answer[2];
} Sync;

static atomic_int syncs; /* that are under way */

static int sync_and_close(int fd)
{
    int error = fsync(fd) == 0 || errno == EINVAL ? 0 : errno;
    close(fd);
    return error;
}

/* It inherits the writer's blocked signals, so a late answer does no harm. */
static void *sync_and_answer(void *data)
{
    Sync *sync = data;
    int error = sync_and_close(sync->fd);
    while (write(sync->answer[1], &error, sizeof error) < 0 && errno == EINTR)
        continue;
    close(sync->answer[1]);
    free(sync);
    syncs--;
    return NULL;
}

/* Each file gets a thread, which a slow disk may hold for as long as it likes. */
static int sync_briefly(int fd)
{
    pthread_t thread;
    Sync *sync = syncs < MOST_SYNCS ? malloc(sizeof *sync) : NULL;
    if (!sync || pipe(sync->answer) != 0) {
        free(sync);
        return sync_and_close(fd);
    }
    struct pollfd answer = {sync->answer[0], .events = POLLIN};
    int error = 0;
    sync->fd = fd;
    syncs++;
    if (pthread_create(&thread, NULL, sync_and_answer, sync) == 0)
        pthread_detach(thread);
    else
        sync_and_answer(sync);
    if (poll(&answer, 1, PATIENCE_MS) == 1 && read(answer.fd, &error, sizeof error) < 0)
        error = errno;
    close(answer.fd);
    return error;
}

/* ---- Writing ---- */

static int write_all(int fd, const char *text, size_t left)
{
    while (left > 0) {
        ssize_t written = write(fd, text, left);
        if (written < 0 && errno != EINTR)
            return errno;
        text += written > 0 ? written : 0;
        left -= written > 0 ? (size_t)written : 0;
    }
    return 0;
}

/* Closes `fd`. */
static int fill_and_rename(int fd, const char *text, size_t length, Patience patience,
                           const char *draft, const char *path)
{
    int error = write_all(fd, text, length);
    if (error)
        close(fd);
    else
        error = patience == WAIT_BRIEFLY ? sync_briefly(fd) : sync_and_close(fd);
    if (!error && rename(draft, path) != 0)
        error = errno;
    if (error)
        unlink(draft);
    return !error && patience == WAIT_UNTIL_SAFE ? sync_name(path) : error;
}

int disk_replace(Place place, const char *path, const char *bytes, size_t length, Patience patience)
{
    char draft[PATH_SIZE + sizeof DRAFT_SUFFIX];
    int error = make_place(place);
    if (error)
        return error;
    snprintf(draft, sizeof draft, "%s" DRAFT_SUFFIX, path);
    int fd = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return fd < 0 ? errno : fill_and_rename(fd, bytes, length, patience, draft, path);
}

int disk_extend(const char *path, const char *bytes, size_t length, size_t unchanged)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC);
    if (fd < 0)
        return errno;
    bool has_start =
        lseek(fd, 0, SEEK_END) >= (off_t)unchanged && lseek(fd, (off_t)unchanged, SEEK_SET) >= 0;
    int error = has_start ? write_all(fd, bytes + unchanged, length - unchanged) : ENOENT;
    if (!error && ftruncate(fd, (off_t)length) != 0)
        error = errno;
    int late = sync_briefly(fd);
    return error ? error : late;
}

/* ---- Writing among the player's own files ---- */

#define OWN_DRAFT ".ngomoku-"

/* Those of copies that were killed as they saved. */
static void remove_dead_drafts(const char *path)
{
    DIR *folder = opendir(folder_of(path, (char[PATH_SIZE]){0}));
    for (const struct dirent *file; folder && (file = readdir(folder));) {
        char *end = NULL;
        if (strncmp(file->d_name, OWN_DRAFT, strlen(OWN_DRAFT)) != 0)
            continue;
        pid_t writer = (pid_t)strtol(file->d_name + strlen(OWN_DRAFT), &end, 10);
        if (writer > 0 && strcmp(end, DRAFT_SUFFIX) == 0 &&
            (writer == getpid() || (kill(writer, 0) != 0 && errno == ESRCH)))
            unlinkat(dirfd(folder), file->d_name, 0);
    }
    if (folder)
        closedir(folder);
}

static int save_through_draft(const char *path, const char *text, size_t length,
                              const struct stat *old)
{
    char draft[PATH_SIZE + 32];
    snprintf(draft, sizeof draft, "%.*s" OWN_DRAFT "%ld" DRAFT_SUFFIX,
             (int)(disk_base_name(path) - path), path, (long)getpid());
    remove_dead_drafts(path);
    int fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? S_IRUSR | S_IWUSR : 0666);
    if (fd < 0)
        return errno;
    if (old)
        fchmod(fd, old->st_mode & 0777);
    return fill_and_rename(fd, text, length, WAIT_UNTIL_SAFE, draft, path);
}

/* Unlike realpath, it also reaches a target that is not there yet. */
static int follow_links(char path[PATH_SIZE])
{
    char target[PATH_SIZE];
    for (int links = 0; links < MOST_LINKS; links++) {
        ssize_t length = readlink(path, target, sizeof target - 1);
        if (length <= 0)
            return 0;
        size_t kept = target[0] == '/' ? 0 : (size_t)(disk_base_name(path) - path);
        if (kept + (size_t)length >= PATH_SIZE)
            return ENAMETOOLONG;
        memcpy(path + kept, target, (size_t)length);
        path[kept + (size_t)length] = '\0';
    }
    return ELOOP;
}

int disk_save_as(const char *path, const char *text, size_t length)
{
    char real[PATH_SIZE];
    struct stat old;
    bool exists = stat(path, &old) == 0; /* which also asks whether its links may be followed */
    if (!exists && errno != ENOENT)
        return errno;
    if (exists && !S_ISREG(old.st_mode))
        return S_ISDIR(old.st_mode) ? EISDIR : EINVAL;
    if (exists && access(path, W_OK) != 0)
        return errno;
    snprintf(real, sizeof real, "%s", path);
    int error = follow_links(real);
    return error ? error : save_through_draft(real, text, length, exists ? &old : NULL);
}

void disk_set_aside(const char *path, char *message, size_t size)
{
    char aside[PATH_SIZE + 32];
    struct stat taken;
    snprintf(aside, sizeof aside, "%s.damaged", path);
    for (int number = 2; lstat(aside, &taken) == 0; number++)
        snprintf(aside, sizeof aside, "%s.damaged-%d", path, number);
    if (rename(path, aside) == 0)
        text_format(message, size, tr("A damaged file was set aside as %s"), disk_base_name(aside));
    else
        text_format(message, size, tr("%s is damaged, and left as it is"), disk_base_name(path));
}

const char *disk_error_text(int error)
{
    return error == ENOENT ? tr("there is no home folder") : strerror(error);
}

/* ---- Locks ---- */

static const char *lock_path(const char *name, char path[PATH_SIZE])
{
    char file[PATH_SIZE];
    snprintf(file, sizeof file, ".%s" LOCK_SUFFIX, name);
    return disk_path(PLACE_STATE, file, path) == 0 ? path : "";
}

/* Where the file system has no locks, the file names the process that holds it. */
static bool hold(int fd)
{
    pid_t holder = 0, self = getpid();
    if (flock(fd, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK || errno == EACCES || /* SMB answers with either */
        (read(fd, &holder, sizeof holder) > 0 && holder > 0 && kill(holder, 0) == 0))
        return false;
    return pwrite(fd, &self, sizeof self, 0) >= 0 || errno != EACCES;
}

/* The last holder may have removed it meanwhile. */
static bool is_still_there(int fd, const char *path)
{
    struct stat held, named;
    return fstat(fd, &held) == 0 && stat(path, &named) == 0 && held.st_ino == named.st_ino;
}

bool disk_lock(const char *name, int *fd)
{
    char buffer[PATH_SIZE];
    const char *path = lock_path(name, buffer);
    make_place(PLACE_STATE);
    *fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (*fd < 0 || (hold(*fd) && is_still_there(*fd, path)))
        return true;
    close(*fd);
    *fd = -1;
    return false;
}

void disk_unlock(const char *name, int *fd)
{
    if (*fd < 0)
        return;
    unlink(lock_path(name, (char[PATH_SIZE]){0}));
    close(*fd);
    *fd = -1;
}
