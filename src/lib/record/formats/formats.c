#include "record/formats/formats.h"

#include "record/text/text.h"

#define ZLIB_CONST
#include <zlib.h>

typedef enum FormatSign {
    SIGN_BYTES,
    SIGN_MARK, /* the first mark in a text counts, whichever format's it is */
    SIGN_SHAPE /* the first row that fits counts */
} FormatSign;

typedef struct FormatReader {
    const char *name;
    bool (*recognise)(Span text);
    void (*read)(Reader *reader, Span text);
    FormatSign sign;
    char bracket; /* with which a mark starts anywhere in a line; 0 if it starts the line */
} FormatReader;

/* TRANSLATORS: These names go into sentences such as "beside %s, this seems to be %s". */
static const FormatReader formats[] = {
    {MESSAGE("a RenLib library"), renlib_recognise, renlib_read, SIGN_BYTES, 0},
    {MESSAGE("a .pos file"), pos_recognise, pos_read, SIGN_BYTES, 0},
    {"PSQ", psq_starts, psq_read, SIGN_MARK, 0},
    {"PGN", pgn_starts, pgn_read, SIGN_MARK, 0},
    {MESSAGE("Yixin's .sav"), sav_starts, sav_read, SIGN_MARK, 0},
    {"SGF", sgf_starts, sgf_read, SIGN_MARK, '('},
    {"RIF", rif_starts, rif_read, SIGN_MARK, '<'},
    {MESSAGE("a contest record"), contest_starts, contest_read, SIGN_MARK, '{'},
    {"REC", rec_recognise, rec_read, SIGN_SHAPE, 0},
    {MESSAGE("a board diagram"), diagram_recognise, diagram_read, SIGN_SHAPE, 0},
    {MESSAGE("each side's stones"), stones_recognise, stones_read, SIGN_SHAPE, 0},
    {MESSAGE("a move list"), list_recognise, list_read, SIGN_SHAPE, 0},
};

typedef struct Found {
    const FormatReader *format; /* NULL if there is none */
    Span text;                  /* from where it starts */
} Found;

static Span head_of(Span text)
{
    enum { LONGEST_PREAMBLE = 1 << 16 };
    if (span_length(text) > LONGEST_PREAMBLE) {
        text.end = text.start + LONGEST_PREAMBLE;
        while (text.end > text.start && (*text.end & 0xc0) == 0x80)
            text.end--;
    }
    return text;
}

static const FormatReader *first_to_fit(FormatSign sign, char bracket, Span text)
{
    for (const FormatReader *format = formats; format < formats + COUNT(formats); format++)
        if (format->sign == sign && format->bracket == bracket && format->recognise(text))
            return format;
    return NULL;
}

static Found find_mark(Span text)
{
    for (Span head = head_of(text); !span_is_empty(head);) {
        Span line = span_line(&head);
        Found found = {NULL, {line.start, text.end}};
        span_skip_blanks(&line);
        if (!span_is_empty(line))
            found.format = first_to_fit(SIGN_MARK, 0, found.text);
        for (; !found.format && found.text.start < line.end; span_next(&found.text)) {
            char c = span_peek(found.text);
            if (!is_letter(c) && !is_digit(c) &&
                (found.format = first_to_fit(SIGN_MARK, c, found.text)))
                break;
        }
        if (found.format)
            return found;
    }
    return (Found){NULL, text};
}

/* Prose may stand around a game that has its own marks, but a second position may not. */
static void pass_over(Reader *reader, const FormatReader *format, Span text)
{
    Found other = find_mark(text);
    const char *name = reader_tr(reader, format->name);
    if (other.format && other.format != format)
        reader_fail(reader, other.text.start, "this seems to be %s, in the same file as %s",
                    reader_tr(reader, other.format->name), name);
    text = head_of((Span){text.start, other.format ? other.text.start : text.end});
    Span board;
    if (grid_find(&(Span){text.start, text.end}, &board))
        reader_fail(reader, board.start, "beside %s, this seems to be a board diagram", name);
    for (bool has_told = false; !span_is_empty(text);) {
        TextLine line = line_next(&text);
        const char *game = stray_game(&line);
        if (game)
            reader_fail(reader, line.whole.start, "beside %s, this seems to be %s", name,
                        reader_tr(reader, game));
        if (has_told || line.kind == LINE_FIELD ||
            span_is_empty(find_point(line.text, reader->tree.size)))
            continue;
        reader_notice(reader, "line %d names a point, but is no part of the game",
                      reader_line(reader, line.whole.start));
        has_told = true;
    }
}

static void read_as(Reader *reader, const FormatReader *format, Span text)
{
    reader->source.format = format;
    reader->after_game = (Span){reader->text.end, reader->text.end};
    format->read(reader, text);
    pass_over(reader, format, (Span){reader->text.start, text.start});
    pass_over(reader, format, reader->after_game);
}

/* The marks are ASCII, so they are found before the charset is known. */
static void decode(Reader *reader)
{
    Found found = find_mark(reader->text);
    reader->source.is_raw = found.format && found.format->read == sgf_read &&
                            *found.text.start == '(' &&
                            !memchr(reader->text.start, '\0', span_length(reader->text));
    if (reader->source.is_raw)
        return;
    Span declared = span_of("");
    if (found.format && found.format->read == contest_read) /* by definition */
        declared = span_of("GB2312");
    else if (found.format && found.format->read == rif_read)
        declared = rif_charset(head_of(reader->text));
    reader->decoder = (Decoder){.encoding = reader->source.encoding, .whole = reader->text};
    decoder_choose(&reader->decoder, declared);
    decoder_add(&reader->decoder, reader->text, &reader->source.decoded);
    reader_note_decoding(reader);
    reader->text = without_padding(buffer_span(&reader->source.decoded));
    const char *nul = memchr(reader->text.start, '\0', span_length(reader->text));
    if (nul)
        reader_fail(reader, nul,
                    "a NUL byte: the file is damaged, is not text, or needs an --encoding "
                    "such as UTF-16LE");
}

/* Where even the brackets are full-width, all that can be is narrowed, names and all. */
static void narrow(Reader *reader)
{
    Buffer *store = &reader->source.narrowed;
    for (Span rest = reader->text; !span_is_empty(rest);) {
        const char *start = rest.start;
        char c = span_next(&rest);
        buffer_add(store, c == SPAN_FOREIGN ? (Span){start, rest.start} : (Span){&c, &c + 1});
    }
    reader->text = buffer_span(store);
}

static void read_text(Reader *reader)
{
    Found found = find_mark(reader->text);
    if (found.format && found.format->bracket && *found.text.start & 0x80) {
        narrow(reader);
        found.text = find_mark(reader->text).text;
    }
    Span head = head_of(reader->text);
    if (!found.format)
        found.format = first_to_fit(SIGN_SHAPE, 0, head);
    if (!found.format && head.end != reader->text.end && list_recognise(reader->text))
        found.format = &formats[COUNT(formats) - 1]; /* moves may come after any length of prose */
    if (!found.format)
        stray_refuse(reader, head);
    read_as(reader, found.format, found.text);
}

/* A count, then a first key: its length, a rule from 0 to 2, and the board's two sizes. */
static bool is_position_database(Span bytes)
{
    const unsigned char *byte = (const unsigned char *)bytes.start;
    return span_length(bytes) > 10 && !byte[3] && byte[4] >= 3 && byte[4] % 2 && !byte[5] &&
           byte[6] <= 2 && byte[7] == byte[8] && byte[7] <= NGM_MAX_SIZE;
}

/* Libraries come packed, and games come as pictures. */
static void check_kind(Reader *reader)
{
    static const char database[] =
        MESSAGE("this seems to be a position database (.db) of Rapfi or Yixin, which is not read");
    static const char packed[] =
        MESSAGE("it is packed in another way than with gzip; unpack it first");
    static const char picture[] = MESSAGE("there is no game in it: it is a picture");
    static const char *const kinds[][2] = {
        {"Rar!\x1a", MESSAGE("there is no game in it: it is a RAR archive; unpack it first")},
        {"PK\3\4", MESSAGE("there is no game in it: it is a ZIP archive or an office document")},
        {"7z\xbc\xaf", MESSAGE("there is no game in it: it is a 7z archive; unpack it first")},
        {"!<arch>\n", MESSAGE("there is no game in it: it is a compiler's library, not RenLib's")},
        {"%PDF-", MESSAGE("there is no game in it: it is a PDF document")},
        {"gomokugameplugin.save",
         MESSAGE("this seems to be a game of the Psi+ chat plugin (.gmk), which is not read")},
        {"\4\x22\x4d\x18", database},
        {"\xfd"
         "7zXZ",
         packed},
        {"BZh9", packed},
        {"\x28\xb5\x2f\xfd", packed},
        {"\x1f\x8b", MESSAGE("it is packed with gzip twice; unpack it first")},
        {"\x89PNG", picture},
        {"\xff\xd8\xff", picture},
        {"GIF8", picture}};
    const char *kind = is_position_database(reader->text) ? database : NULL;
    for (int i = 0; i < COUNT(kinds); i++)
        if (span_take_exactly(&(Span){reader->text.start, reader->text.end}, kinds[i][0]))
            kind = kinds[i][1];
    if (kind)
        reader_fail(reader, NULL, "%s", reader_tr(reader, kind));
}

static void check_length(Reader *reader, size_t length, const char *refusal)
{
    if (length <= NGM_MAX_FILE_BYTES)
        return;
    reader->status = NGM_TOO_LARGE;
    reader_fail(reader, NULL, "%s", reader_tr(reader, refusal));
}

enum { UNPACK_STEP = 1 << 16 };

/* As gzip does, it joins the members that follow each other, and passes over padding at the end. */
static int inflate_step(z_stream *stream, char to[UNPACK_STEP], size_t *length)
{
    stream->next_out = (Bytef *)to;
    stream->avail_out = UNPACK_STEP;
    int status = inflate(stream, Z_NO_FLUSH);
    *length += UNPACK_STEP - stream->avail_out;
    bool has_more = status == Z_STREAM_END && stream->avail_in > 0 && *stream->next_in == 0x1f;
    return has_more ? inflateReset(stream) : status;
}

/* What the `length` would come to, as far as just over the limit. Nothing is kept. */
static size_t length_in_the_end(z_stream *stream, size_t length)
{
    char spill[UNPACK_STEP];
    z_stream ahead = {0};
    for (int status = inflateCopy(&ahead, stream); status == Z_OK && length <= NGM_MAX_FILE_BYTES;)
        status = inflate_step(&ahead, spill, &length);
    inflateEnd(&ahead);
    return length;
}

/* A large file is measured before more memory is spent on it. */
static void unpack(Reader *reader)
{
    enum { GZIP_WINDOW = 16 + MAX_WBITS, LARGE = 32 << 20 };
    Buffer *out = &reader->source.unpacked;
    z_stream stream = {.next_in = (const Bytef *)reader->text.start,
                       .avail_in = (uInt)span_length(reader->text)};
    size_t length = 0;
    int status = inflateInit2(&stream, GZIP_WINDOW);
    while (status == Z_OK && length <= NGM_MAX_FILE_BYTES && buffer_reserve(out, UNPACK_STEP)) {
        status = inflate_step(&stream, out->bytes + out->length, &out->length);
        if (status == Z_OK && out->length > LARGE && out->length > length)
            length = length_in_the_end(&stream, out->length);
    }
    inflateEnd(&stream);
    reader->text = buffer_span(out);
    check_length(reader, length, MESSAGE("once unpacked, the file is over the limit of 256 MiB"));
    if (status == Z_OK || status == Z_MEM_ERROR)
        reader_check(reader, NGM_NO_MEMORY);
    if (status != Z_STREAM_END)
        reader_fail(reader, NULL, "it is packed with gzip, but is cut off or damaged");
}

void formats_read(Reader *reader)
{
    if (reader->is_resumed) {
        read_as(reader, reader->source.format, reader->text);
        return;
    }
    check_length(reader, span_length(reader->text),
                 MESSAGE("the file is over the limit of 256 MiB"));
    if (span_take_exactly(&(Span){reader->text.start, reader->text.end}, "\x1f\x8b\x08") &&
        !pos_recognise(reader->text))
        unpack(reader);
    const FormatReader *format = first_to_fit(SIGN_BYTES, 0, reader->text);
    if (format && !is_position_database(reader->text)) {
        format->read(reader, reader->text);
        return;
    }
    check_kind(reader);
    if (!encoding_trim(&reader->text, &reader->source.encoding))
        decode(reader);
    read_text(reader);
}

bool source_is_sgf(const SourceFile *source)
{
    return source->format && source->format->read == sgf_read;
}
