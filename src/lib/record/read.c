/* Reads a record: checks the request, fills the tree from the bytes, then referees the game. In a
 * collection one pass leaves a bookmark at each game, and a game is read from there. */
#include "record/formats/formats.h"
#include "record/formats/sgf.h"
#include "record/record.h"
#include "record/rule.h"

static void read_game(Reader *reader)
{
    int rule = reader->asked_rule, size = reader->asked_size;
    if (reader->number < 1 || (rule != NO_RULE && !ngm_rule_name((ngm_rule)rule)))
        reader_check(reader, NGM_BAD_ARGUMENT);
    if (size != NGM_AS_RECORDED && size != 3 && (size < NGM_MIN_SIZE || size > NGM_MAX_SIZE))
        reader_check(reader, NGM_BAD_SIZE);
    reader_assume_size(reader, USUAL_SIZE);
    reader->last = tree_add(&reader->tree, NO_NODE);
    reader_check(reader, reader->tree.fault);
    formats_read(reader);
    reader_check(reader, reader->tree.fault);
    int games = reader->games;
    if (games == 0)
        reader_fail(reader, NULL, "there is no game in it");
    if (reader->number > games && games == 1)
        reader_fail(reader, NULL, "there is no game %d: it holds 1 game", reader->number);
    if (reader->number > games)
        /* TRANSLATORS: There are two or more; word it so that any number fits. */
        reader_fail(reader, NULL, "there is no game %d: it holds %d games", reader->number, games);
    rule_settle(reader);
}

static void note_charset(Reader *reader, bool is_read)
{
    const SourceFile *source = &reader->source;
    if (source->unknown_charset[0])
        reader_notice(reader, "the file's charset, \"%s\", is not known; --encoding names another",
                      source->unknown_charset);
    else if (source->failed_charset[0] && is_read)
        reader_notice(reader, "some text is not %s and is unreadable; --encoding names its charset",
                      source->failed_charset);
    else if (source->failed_charset[0])
        reader_notice(reader, "the text may need an --encoding");
    if (source->failed_charset[0])
        reader->doubts |= NGM_TEXT_LOST;
}

static ngm_status record_read(Reader *reader, int rule, int size, ngm_record **record)
{
    ngm_record *made = malloc(sizeof *made);
    text_copy(reader->message, reader->message_size,
              made ? "" : reader_tr(reader, ngm_status_text(NGM_NO_MEMORY)));
    if (!made)
        return NGM_NO_MEMORY;
    reader->asked_rule = rule;
    reader->asked_size = rule == NGM_TICTACTOE && size == NGM_AS_RECORDED ? 3 : size;
    ngm_status status = reader_run(reader, read_game);
    if (!reader->is_resumed)
        source_free(&reader->source);
    note_charset(reader, status == NGM_OK);
    *made =
        (ngm_record){reader->tree, reader->game, reader->games, reader->is_library, reader->doubts};
    return record_deliver(made, status, record);
}

ngm_status ngm_record_read_encoded(const void *bytes, size_t length, const char *encoding,
                                   int number, int rule, int size, ngm_record **record,
                                   char message[NGM_MESSAGE_SIZE])
{
    if ((!bytes && length) || !record || !message)
        return NGM_BAD_ARGUMENT;
    Reader reader = {.source.encoding = encoding,
                     .number = number,
                     .message = message,
                     .message_size = NGM_MESSAGE_SIZE};
    reader.text = length ? (Span){bytes, (const char *)bytes + length} : span_of("");
    return record_read(&reader, rule, size, record);
}

ngm_status ngm_record_read(const void *bytes, size_t length, int number, int rule, int size,
                           ngm_record **record, char message[NGM_MESSAGE_SIZE])
{
    return ngm_record_read_encoded(bytes, length, NULL, number, rule, size, record, message);
}

/* ---- A collection ---- */

struct ngm_collection {
    Span bytes, text;
    char *encoding;
    SourceFile source;
    int count; /* a single game has no bookmark, and is read from the bytes */
};

static ngm_status find_games(ngm_collection *collection)
{
    Reader reader = {.text = collection->bytes,
                     .source.encoding = collection->encoding,
                     .asked_rule = NO_RULE,
                     .asked_size = NGM_AS_RECORDED,
                     .tree.size = USUAL_SIZE,
                     .message = (char[1]){0},
                     .message_size = 1};
    ngm_status status = reader_run(&reader, formats_read);
    collection->count = status == NGM_OK && reader.games > 1 ? reader.games : 1;
    collection->text = reader.text;
    if (collection->count > 1) {
        collection->source = reader.source;
        return NGM_OK;
    }
    if (status == NGM_OK && reader.source.unpacked.length > 0) { /* it need not be unpacked again */
        collection->source.unpacked = reader.source.unpacked;
        collection->bytes = buffer_span(&reader.source.unpacked);
        reader.source.unpacked = (Buffer){0};
    }
    source_free(&reader.source);
    return status == NGM_NO_MEMORY ? status : NGM_OK;
}

ngm_status ngm_collection_open(const void *bytes, size_t length, const char *encoding,
                               ngm_collection **collection)
{
    if ((!bytes && length) || !collection)
        return NGM_BAD_ARGUMENT;
    ngm_collection *made = calloc(1, sizeof *made);
    if (!made)
        return NGM_NO_MEMORY;
    made->bytes = length ? (Span){bytes, (const char *)bytes + length} : span_of("");
    made->encoding = encoding ? strdup(encoding) : NULL;
    ngm_status status = encoding && !made->encoding ? NGM_NO_MEMORY : find_games(made);
    if (status == NGM_OK)
        *collection = made;
    else
        ngm_collection_free(made);
    return status;
}

void ngm_collection_free(ngm_collection *collection)
{
    if (!collection)
        return;
    source_free(&collection->source);
    free(collection->encoding);
    free(collection);
}

int ngm_collection_count(const ngm_collection *collection)
{
    return collection->count;
}

/* Past the last game it is the end of the text. */
static Bookmark bookmark_of(const ngm_collection *collection, int number)
{
    Bookmark mark = {.start = collection->text.end};
    if (number <= collection->count)
        memcpy(&mark, collection->source.bookmarks.bytes + (size_t)(number - 1) * sizeof mark,
               sizeof mark);
    return mark;
}

/* The games on either side are passed over too, since they show what belongs to this one. */
static Reader reader_of(const ngm_collection *collection, int number)
{
    if (collection->count == 1 || number < 1 || number > collection->count)
        return (Reader){
            .source.encoding = collection->encoding, .text = collection->bytes, .number = number};
    Bookmark from = bookmark_of(collection, number > 1 ? number - 1 : 1);
    return (Reader){.source = collection->source,
                    .is_resumed = true,
                    .lines_above = from.lines_above,
                    .text = {from.start, bookmark_of(collection, number + 2).start},
                    .number = number,
                    .games = number > 1 ? number - 2 : 0};
}

ngm_status ngm_collection_read_translated(const ngm_collection *collection, int number, int rule,
                                          int size, ngm_record **record,
                                          const char *(*translate)(const char *english),
                                          char *message, size_t message_size)
{
    if (!collection || !record || !message || message_size == 0)
        return NGM_BAD_ARGUMENT;
    Reader reader = reader_of(collection, number);
    reader.tree.translate = translate;
    reader.message = message;
    reader.message_size = message_size;
    ngm_status status = record_read(&reader, rule, size, record);
    if (status == NGM_OK && reader.is_resumed)
        (*record)->game_count = collection->count;
    return status;
}

ngm_status ngm_collection_read(const ngm_collection *collection, int number, int rule, int size,
                               ngm_record **record, char message[NGM_MESSAGE_SIZE])
{
    return ngm_collection_read_translated(collection, number, rule, size, record, NULL, message,
                                          NGM_MESSAGE_SIZE);
}

/* ---- Putting a game back among the others ---- */

static ngm_status refuse_to_write(char message[NGM_MESSAGE_SIZE], const char *why)
{
    text_copy(message, NGM_MESSAGE_SIZE, why);
    return NGM_BAD_RECORD;
}

/* The bytes that a game gives way for, with their line end; for a new last game, none. */
static const char *find_place(const ngm_collection *collection, int number, Span *place)
{
    bool is_new = number > collection->count;
    Span rest = {bookmark_of(collection, number - is_new).start, collection->text.end}, game;
    Decoder decoder = {.encoding = collection->source.encoding};
    Buffer decoded = {0};
    bool is_whole = sgf_take_game(&decoder, &rest, &decoded, &game) && !decoded.failed;
    decoder_close(&decoder);
    buffer_free(&decoded);
    (void)(span_take(&rest, "\r\n") || span_take(&rest, "\n"));
    *place = (Span){bookmark_of(collection, number).start, is_new ? rest.end : rest.start};
    if (!is_whole)
        return MESSAGE("its last game is cut off");
    return decoder.has_lost_text && !is_new ? MESSAGE("text that could not be read would be lost")
                                            : NULL;
}

ngm_status ngm_collection_write(const ngm_collection *collection, int number,
                                const ngm_record *record, char **text,
                                char message[NGM_MESSAGE_SIZE])
{
    if (!collection || !record || !text || !message || number < 1 || number > collection->count + 1)
        return NGM_BAD_ARGUMENT;
    const SourceFile *source = &collection->source;
    if (!source_is_sgf(source))
        return refuse_to_write(message, MESSAGE("it is not an SGF file of several games"));
    if (source->unpacked.length > 0)
        return refuse_to_write(message, MESSAGE("it is packed with gzip"));
    if (source->failed_charset[0] || source->narrowed.length > 0)
        return refuse_to_write(message, MESSAGE("the text of its other games would be damaged"));
    Span place;
    const char *fault = find_place(collection, number, &place);
    if (fault)
        return refuse_to_write(message, fault);
    const char *start = source->decoded.length ? collection->text.start : collection->bytes.start;
    Buffer out = {0};
    buffer_add(&out, (Span){start, place.start});
    sgf_write(&record->tree, &out);
    buffer_add(&out, (Span){place.end, collection->text.end});
    message[0] = '\0';
    return record_hand_over(&out, NGM_OK, text, message);
}
