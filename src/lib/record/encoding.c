#include "record/encoding.h"

#include <iconv.h>
#include <string.h>

/* ---- UTF-16 and UTF-32 ---- */

typedef struct Units {
    size_t width;
    bool big_endian;
} Units;

static uint32_t unit_at(const char *bytes, Units units)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < units.width; i++)
        unit = unit << 8 | (unsigned char)bytes[units.big_endian ? i : units.width - 1 - i];
    return unit;
}

/* Without a byte-order mark, a game still shows by being mostly ASCII. */
static bool is_written_in(Span text, Units units)
{
    enum { SAMPLE = 256 };
    size_t count = span_length(text) / units.width, ascii = 0;
    if (count > 0 && unit_at(text.start, units) == 0xfeff)
        return true;
    count = count < SAMPLE ? count : SAMPLE;
    for (size_t i = 0; i < count; i++) {
        uint32_t unit = unit_at(text.start + i * units.width, units);
        ascii += unit > 0 && unit < 0x80;
    }
    return 2 * ascii > count && count > 1;
}

static void add_units(Buffer *out, Span text, Units units)
{
    for (; span_length(text) >= units.width; text.start += units.width) {
        uint32_t code = unit_at(text.start, units);
        if (code >> 10 == 0xd800 >> 10 && span_length(text) >= 2 * units.width) {
            uint32_t low = unit_at(text.start + units.width, units);
            if (low >> 10 == 0xdc00 >> 10) {
                code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
                text.start += units.width;
            }
        }
        buffer_add_code(out, code);
    }
    if (!span_is_empty(text) && !is_space(*text.start))
        buffer_add_code(out, UTF8_REPLACEMENT);
}

static bool decode_units(Span text, Buffer *out)
{
    static const Units kinds[] = {{4, false}, {4, true}, {2, false}, {2, true}};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (is_written_in(text, kinds[i])) {
            add_units(out, text, kinds[i]);
            return true;
        }
    return false;
}

/* ---- Legacy encodings ---- */

static const char *skip_ascii(Span text)
{
    for (uint64_t word; span_length(text) >= sizeof word; text.start += sizeof word) {
        memcpy(&word, text.start, sizeof word);
        if (word & 0x8080808080808080U)
            break;
    }
    while (!span_is_empty(text) && (unsigned char)*text.start < 0x80)
        text.start++;
    return text.start;
}

/* A stretch of bytes above 127. Collections and damaged files mix encodings, so each is judged
 * alone. */
typedef struct Run {
    Span span;
    bool is_utf8;
    bool is_surely_utf8; /* a few legacy bytes may pass for UTF-8 by chance */
} Run;

static Run next_run(Span text)
{
    text.start = skip_ascii(text);
    Run run = {text, true, false};
    int characters = 0;
    for (; !span_is_empty(text) && (unsigned char)*text.start >= 0x80; characters++) {
        uint32_t code = span_next_code(&text);
        run.is_utf8 &= code != UTF8_INVALID;
        run.is_surely_utf8 |= code >= 0x800 && characters > 0;
    }
    run.span.end = text.start;
    run.is_surely_utf8 = run.is_utf8 && (run.is_surely_utf8 || characters > 3);
    return run;
}

typedef struct Census {
    size_t utf8, legacy; /* bytes in runs of each kind */
    Buffer sample;       /* the first legacy runs, each with the bytes around it */
} Census;

static Census take_census(Span text)
{
    enum { SAMPLE = 1 << 14 };
    Census census = {0};
    for (Span rest = text; !span_is_empty(rest);) {
        Run run = next_run(rest);
        *(run.is_utf8 ? &census.utf8 : &census.legacy) += span_length(run.span);
        rest.start = run.span.end;
        if (run.is_utf8 || census.sample.length > SAMPLE)
            continue;
        size_t length = span_length(run.span) + !span_is_empty(rest);
        const char *end = run.span.start + (length < SAMPLE ? length : SAMPLE);
        /* One byte between two runs is already there, as the end of the first. */
        bool joined = run.span.start - text.start < 2 || (unsigned char)run.span.start[-2] >= 0x80;
        buffer_add(&census.sample, (Span){run.span.start - !joined, end});
    }
    return census;
}

typedef struct Decoder {
    Charset charset;
    iconv_t converter;
    bool can_convert, mostly_utf8, damaged;
    Buffer *out;
} Decoder;

/* Converts what it can from the head of `text`, or else replaces one byte. */
static void convert_some(Decoder *decoder, Span *text)
{
    char chunk[256], *out = chunk, *in = (char *)text->start;
    size_t in_left = span_length(*text) < sizeof chunk ? span_length(*text) : sizeof chunk;
    size_t out_left = sizeof chunk;
    if (decoder->can_convert)
        iconv(decoder->converter, &in, &in_left, &out, &out_left);
    buffer_add(decoder->out, (Span){chunk, out});
    if (in == text->start) {
        buffer_add_code(decoder->out, UTF8_REPLACEMENT);
        decoder->damaged = true;
        in++;
    }
    text->start = in;
}

static const char *end_of_legacy(Charset charset, Span text)
{
    while (!span_is_empty(text) && (unsigned char)*text.start >= 0x80) {
        unsigned char lead = (unsigned char)*text.start++;
        bool half_width = lead >= 0xa1 && lead <= 0xdf && strcmp(charset.name, "CP932") == 0;
        if (charset.has_pairs && !half_width && !span_is_empty(text))
            text.start += (unsigned char)*text.start >= 0x40;
    }
    return text.start;
}

static void decode_runs(Decoder *decoder, Span text)
{
    while (!span_is_empty(text)) {
        Run run = next_run(text);
        bool keep = run.is_surely_utf8 || (run.is_utf8 && decoder->mostly_utf8);
        keep |= span_is_empty(run.span);
        Span rest = {keep ? run.span.end : run.span.start, text.end};
        buffer_add(decoder->out, (Span){text.start, rest.start});
        /* In damaged UTF-8 a stray byte must not swallow the bracket after it. */
        if (!keep)
            rest.end = decoder->mostly_utf8 ? run.span.end : end_of_legacy(decoder->charset, rest);
        while (!keep && !span_is_empty(rest))
            convert_some(decoder, &rest);
        text.start = rest.start;
    }
}

static bool decode_legacy(Reader *reader, Buffer *out)
{
    Census census = take_census(reader->text);
    if (census.legacy == 0)
        return false;
    Decoder decoder = {.charset = charset_guess(reader->text, buffer_span(&census.sample)),
                       .mostly_utf8 = census.utf8 > 2 * census.legacy,
                       .out = out};
    buffer_free(&census.sample);
    decoder.converter = iconv_open("UTF-8", decoder.charset.name);
    decoder.can_convert = (intptr_t)decoder.converter != -1;
    decode_runs(&decoder, reader->text);
    if (decoder.can_convert)
        iconv_close(decoder.converter);
    reader_notice(reader, "text that is not UTF-8 was read as %s%s", decoder.charset.name,
                  decoder.damaged ? ", and some of it is unreadable" : "");
    return true;
}

/* ---- Both ---- */

bool encoding_decode(Reader *reader, Buffer *store)
{
    enum { DOS_END_OF_FILE = 0x1a };
    Span *text = &reader->text;
    bool is_wide = decode_units(*text, store);
    if (is_wide)
        *text = buffer_span(store);
    while (!span_is_empty(*text) && (text->end[-1] == '\0' || text->end[-1] == DOS_END_OF_FILE))
        text->end--;
    const char *nul = memchr(text->start, '\0', span_length(*text));
    if (nul)
        return reader_fail(reader, nul, "a NUL byte: the file is damaged, or is not text");
    if (span_length(*text) >= 3 && memcmp(text->start, "\xef\xbb\xbf", 3) == 0)
        text->start += 3;
    if (!is_wide && decode_legacy(reader, store))
        *text = buffer_span(store);
    return reader_check(reader, store->failed ? NGM_NO_MEMORY : NGM_OK);
}
