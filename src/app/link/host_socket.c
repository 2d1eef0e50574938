#include "app/link/host_socket.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#define FOLDER_START SOCKET_PARENT "/ngomoku-"
#define ANY_TOKEN "????????????????"

enum { SEND_BUFFER_SIZE = 128 << 10 }; /* the game and its whole chat go out at once */
enum { BACKLOG = 32, READY_MODE = 0711 };

static void derive_names(HostSocket *place, const char *code, const char *salt, uid_t owner)
{
    char salted_owner[2 * TOKEN_SIZE], token[TOKEN_SIZE];
    snprintf(salted_owner, sizeof salted_owner, "%.16s %u", salt, (unsigned)owner);
    /* The three words are fixed, so that other versions find the socket and name the mismatch. */
    code_derive(code, "seal", salted_owner, token);
    snprintf(place->folder, sizeof place->folder, FOLDER_START "%.16s-%s", salt, token);
    code_derive(code, "knob", salted_owner, token);
    snprintf(place->path, sizeof place->path, "%s/%s", place->folder, token);
    code_derive(code, "password", salted_owner, place->password);
    place->socket = place->lock = -1;
}

static int prepared(int socket)
{
    if (socket >= 0) {
        fcntl(socket, F_SETFL, O_NONBLOCK);
        fcntl(socket, F_SETFD, FD_CLOEXEC);
        setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &(int){SEND_BUFFER_SIZE}, sizeof(int));
    }
    return socket;
}

static bool connect_to(HostSocket *place)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", place->path);
    place->socket = prepared(socket(AF_UNIX, SOCK_STREAM, 0));
    if (place->socket < 0)
        return false;
    if (connect(place->socket, (struct sockaddr *)&address, sizeof address) == 0)
        return true;
    int cause = errno;
    close(place->socket);
    place->socket = -1;
    errno = cause;
    return false;
}

/* Every name that could be a host's folder, for the caller to free. */
static glob_t list_folders(void)
{
    glob_t folders = {0};
    glob(FOLDER_START ANY_TOKEN "-" ANY_TOKEN, GLOB_NOSORT, NULL, &folders);
    return folders;
}

/* A host that passes its `own` folder looks for a rival, even one that is too busy to answer. */
static bool search(HostSocket *place, const char *code, const char *own)
{
    glob_t folders = list_folders();
    struct stat status;
    bool found = false;
    for (size_t i = 0; i < folders.gl_pathc && !found; i++) {
        const char *folder = folders.gl_pathv[i];
        if (lstat(folder, &status) != 0 || !S_ISDIR(status.st_mode))
            continue;
        derive_names(place, code, folder + strlen(FOLDER_START), status.st_uid);
        if (strcmp(place->folder, folder) != 0 || (own && strcmp(own, folder) == 0))
            continue;
        found = connect_to(place) || (own && errno == EAGAIN);
        if (!found && own && errno == ECONNREFUSED)
            host_socket_close(place);
    }
    globfree(&folders);
    return found;
}

bool host_socket_find(HostSocket *place, const char *code)
{
    return search(place, code, NULL);
}

/* The lock's descriptor, or -1. */
static int take_lock(const char *folder, int flags)
{
    char path[SOCKET_PATH_SIZE];
    int lock = open(text_format(path, sizeof path, "%s/lock", folder),
                    O_RDWR | O_CLOEXEC | O_NOFOLLOW | flags, 0600);
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0)
        return lock;
    close(lock);
    return -1;
}

/* Only for this user's own, which nobody else can replace with a link meanwhile. */
static void remove_folder(const char *folder)
{
    char pattern[SOCKET_PATH_SIZE];
    glob_t files = {0};
    glob(text_format(pattern, sizeof pattern, "%s/*", folder), GLOB_NOSORT, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc; i++)
        unlink(files.gl_pathv[i]);
    globfree(&files);
    rmdir(folder);
}

/* A folder gets its last mode once it is locked, so one that is being made is never taken. */
void host_socket_sweep(void)
{
    glob_t folders = list_folders();
    struct stat status;
    for (size_t i = 0; i < folders.gl_pathc; i++) {
        const char *folder = folders.gl_pathv[i];
        if (lstat(folder, &status) != 0 ||
            (status.st_mode & (S_IFMT | 0777)) != (S_IFDIR | READY_MODE) ||
            status.st_uid != geteuid())
            continue;
        int lock = take_lock(folder, 0);
        if (lock < 0)
            continue;
        remove_folder(folder);
        close(lock);
    }
    globfree(&folders);
}

/* The system shows everybody the name that a socket was bound to, so it gets its own afterwards. */
static bool listen_in_folder(HostSocket *place)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s/new", place->folder);
    place->socket = prepared(socket(AF_UNIX, SOCK_STREAM, 0));
    bool listens = place->socket >= 0 && chmod(place->folder, 0700) == 0 &&
                   (place->lock = take_lock(place->folder, O_CREAT)) >= 0 &&
                   bind(place->socket, (struct sockaddr *)&address, sizeof address) == 0 &&
                   listen(place->socket, BACKLOG) == 0 && chmod(address.sun_path, 0666) == 0 &&
                   rename(address.sun_path, place->path) == 0 &&
                   chmod(place->folder, READY_MODE) == 0;
    if (!listens) {
        int cause = errno;
        unlink(address.sun_path);
        host_socket_close(place);
        errno = cause;
    }
    return listens;
}

/* It listens before it looks for a rival, so of two that start at once at least one gives way. */
bool host_socket_open(HostSocket *place, const char *code)
{
    char salt[TOKEN_SIZE];
    HostSocket rival;
    host_socket_sweep();
    if (!code_random_token(salt))
        return false;
    derive_names(place, code, salt, geteuid());
    if (mkdir(place->folder, 0700) != 0 || !listen_in_folder(place))
        return false;
    if (!search(&rival, code, place->folder))
        return true;
    if (rival.socket >= 0)
        close(rival.socket);
    host_socket_close(place);
    errno = EADDRINUSE;
    return false;
}

void host_socket_close(HostSocket *place)
{
    char lock[SOCKET_PATH_SIZE];
    snprintf(lock, sizeof lock, "%s/lock", place->folder);
    unlink(place->path);
    unlink(lock);
    rmdir(place->folder);
    if (place->socket >= 0)
        close(place->socket);
    if (place->lock >= 0)
        close(place->lock);
    place->socket = place->lock = -1;
}

int host_socket_accept(const HostSocket *place)
{
    return prepared(accept(place->socket, NULL, NULL));
}
