#include "app/store/load.h"

#include "base/hash.h"
#include "game/match_record.h"
#include "tui/term/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { LONGEST_NAME = 200 };

/* The end of a long path says the most. */
static void say_of_file(const char *path, const char *text, char message[LOAD_MESSAGE_SIZE])
{
    const char *name = strcmp(path, "-") == 0 ? tr("standard input") : path;
    const char *gap = strlen(name) > LONGEST_NAME ? "..." : "";
    while (strlen(name) > LONGEST_NAME)
        text_decode(&name);
    message[0] = '\0';
    if (*text)
        text_format(message, LOAD_MESSAGE_SIZE, "%s%s: %s", gap, name, text);
}

static ngm_record *load_game(const ngm_collection *games, int number, LoadRequest request,
                             char message[LOAD_MESSAGE_SIZE])
{
    ngm_record *record = NULL;
    ngm_collection_read_translated(games, number, request.rule, request.size, &record, tr, message,
                                   LOAD_MESSAGE_SIZE);
    record_forget_code(record);
    int move = record ? record_say_opening(record, request.opening) : 0;
    if (move == 0)
        return record;
    text_format(message, LOAD_MESSAGE_SIZE, tr("move %d: --opening %s does not allow %s"), move,
                opening_name(request.opening),
                ngm_point_name(ngm_game_move(ngm_record_game(record), move - 1),
                               (char[NGM_POINT_NAME_SIZE]){0}));
    ngm_record_free(record);
    return NULL;
}

ngm_record *load_record(const char *bytes, size_t length, LoadRequest request,
                        char message[LOAD_MESSAGE_SIZE])
{
    ngm_collection *games = NULL;
    ngm_record *record = NULL;
    text_copy(message, LOAD_MESSAGE_SIZE, describe_status(NGM_NO_MEMORY));
    if (ngm_collection_open(bytes, length, request.encoding, &games) == NGM_OK)
        record = load_game(games, request.game, request, message);
    ngm_collection_free(games);
    return record;
}

GameFile *game_file_of(char *bytes, size_t length, const char *path, LoadRequest request)
{
    GameFile *file = malloc(sizeof *file + strlen(path) + 1);
    if (file) {
        *file = (GameFile){bytes, length, .request = request};
        memcpy(file->path, path, strlen(path) + 1);
        if (ngm_collection_open(bytes, length, request.encoding, &file->games) == NGM_OK)
            return file;
    }
    free(bytes);
    free(file);
    return NULL;
}

GameFile *game_file_open(const char *path, LoadRequest request, char message[LOAD_MESSAGE_SIZE])
{
    char *bytes;
    size_t length;
    int fd = strcmp(path, "-") == 0 ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    int error = disk_read_open(fd, NGM_MAX_FILE_BYTES, &bytes, &length);
    GameFile *file = error ? NULL : game_file_of(bytes, length, path, request);
    if (error == EFBIG)
        say_of_file(path, tr("the file is over the limit of 256 MiB"), message);
    else if (!file)
        say_of_file(path, error ? strerror(error) : describe_status(NGM_NO_MEMORY), message);
    return file;
}

ngm_record *game_file_load(const GameFile *file, int game, char message[LOAD_MESSAGE_SIZE])
{
    char text[LOAD_MESSAGE_SIZE];
    ngm_record *record = load_game(file->games, game, file->request, text);
    say_of_file(file->path, text, message);
    return record;
}

void game_file_close(GameFile *file)
{
    if (file) {
        ngm_collection_free(file->games);
        free(file->bytes);
    }
    free(file);
}

ngm_record *load_file(const char *path, LoadRequest request, char message[LOAD_MESSAGE_SIZE])
{
    GameFile *file = game_file_open(path, request, message);
    ngm_record *record = file ? game_file_load(file, request.game, message) : NULL;
    game_file_close(file);
    return record;
}

/* ---- What was seen of a file ---- */

/* A game among others has no bytes of its own, so it is known by how it reads: as recorded where it
 * can be, whatever rule it was opened under. Unsaved studies hold these values. */
uint64_t source_fingerprint(const Source *source, const GameFile *file)
{
    char message[NGM_MESSAGE_SIZE], *text = NULL;
    ngm_record *record = NULL;
    uint64_t hash = HASH_START + ((uint64_t)source->rule << 16) + ((uint64_t)source->size << 8);
    if (source->game == 0)
        return hash_bytes(hash, file->bytes, file->length);
    if (ngm_collection_read(file->games, source->game, NGM_AS_RECORDED, NGM_AS_RECORDED, &record,
                            message) == NGM_OK ||
        ngm_collection_read(file->games, source->game, (int)source->rule, source->size, &record,
                            message) == NGM_OK)
        ngm_record_write(record, NGM_FORMAT_SGF, &text, message);
    hash = text ? hash_bytes(hash, text, strlen(text)) : 0;
    ngm_record_free(record);
    free(text);
    return hash;
}

void source_see(Source *source, const GameFile *file, int game)
{
    source->game = ngm_collection_count(file->games) > 1 ? game : 0;
    source->fingerprint = source_fingerprint(source, file);
    if (strcmp(file->path, "-") == 0 || !realpath(file->path, source->path))
        source->path[0] = '\0';
}

Source source_of(const ngm_game *game, const char *encoding)
{
    Source source = {.rule = ngm_game_rule(game), .size = ngm_game_size(game)};
    text_copy(source.encoding, ENCODING_SIZE, encoding ? encoding : "");
    return source;
}

LoadRequest source_request(const Source *source)
{
    return (LoadRequest){1, (int)source->rule, source->size,
                         *source->encoding ? source->encoding : NULL, OPENING_FREE};
}

/* ---- The command line ---- */

static ngm_record *first_position(const Setup *setup, char message[LOAD_MESSAGE_SIZE])
{
    ngm_game *game = NULL;
    ngm_record *record = NULL;
    ngm_status status = setup_new_game(setup, &game);
    if (status == NGM_OK)
        status = ngm_record_new(game, &record);
    ngm_game_free(game);
    snprintf(message, LOAD_MESSAGE_SIZE, "%s", record ? "" : describe_status(status));
    return record;
}

/* A record may end in a foul, which a player at the keys could not have made. */
static bool check_last_move(const ngm_game *game, char message[LOAD_MESSAGE_SIZE])
{
    int count = ngm_game_move_count(game);
    ngm_point last = ngm_game_move(game, count - 1);
    ngm_game *before = NULL;
    ngm_status status = ngm_game_copy(game, &before);
    if (status == NGM_OK && ngm_game_undo(before) == NGM_OK)
        status = ngm_game_check(before, last);
    ngm_game_free(before);
    if (status == NGM_NO_MEMORY)
        snprintf(message, LOAD_MESSAGE_SIZE, "%s", describe_status(status));
    else if (status != NGM_OK)
        text_format(message, LOAD_MESSAGE_SIZE, tr("move %d: %s is forbidden: %s"), count,
                    ngm_point_name(last, (char[NGM_POINT_NAME_SIZE]){0}), describe_status(status));
    return status == NGM_OK;
}

/* Typed moves are refereed as keys are, so a foul is refused. */
static ngm_record *load_moves(const char *moves, LoadRequest request,
                              char message[LOAD_MESSAGE_SIZE])
{
    request.game = 1;
    ngm_record *record = load_record(moves, strlen(moves), request, message);
    if (record && ngm_record_game_count(record) > 1)
        snprintf(message, LOAD_MESSAGE_SIZE, "--moves seems to hold %d games; give one",
                 ngm_record_game_count(record));
    else if (record && check_last_move(ngm_record_game(record), message))
        return record;
    ngm_record_free(record);
    return NULL;
}

LoadRequest load_request(const Options *options)
{
    const Setup *setup = &options->setup;
    const char *moves = options->moves ? options->moves : "";
    LoadRequest request = {options->game, (int)setup->rule, setup->size,
                           *options->encoding ? options->encoding : NULL, OPENING_FREE};
    if (options_given(options, OPTION_OPENING))
        request.opening = setup->opening;
    if (options->operand || typed_moves_name_setup(moves)) {
        if (!options_given(options, OPTION_RULE) && !opening_needs_renju(request.opening))
            request.rule = NGM_AS_RECORDED;
        request.size = options_given(options, OPTION_SIZE) ? request.size : NGM_AS_RECORDED;
    }
    return request;
}

ngm_record *load_position(const Options *options, char message[LOAD_MESSAGE_SIZE])
{
    LoadRequest request = load_request(options);
    const char *moves = options->moves ? options->moves : "";
    if (!options->operand && !moves[strspn(moves, " \t\r\n")])
        return first_position(&options->setup, message);
    if (!options->operand)
        return load_moves(moves, request, message);
    ngm_record *record = load_file(options->operand, request, message);
    char text[NGM_MESSAGE_SIZE];
    if (!record || ngm_record_game_count(record) == 1 || options_given(options, OPTION_GAME))
        return record;
    text_format(text, sizeof text, "this is the first of %d games; --game picks another",
                ngm_record_game_count(record));
    if (*message)
        text_join(message, LOAD_MESSAGE_SIZE, "; ", text);
    else
        say_of_file(options->operand, text, message);
    return record;
}
