#include "record/encoding.h"

#include "base/array.h"

bool is_utf8_text(Span bytes)
{
    if (memchr(bytes.start, '\0', span_length(bytes)))
        return false;
    while (!span_is_empty(bytes)) {
        uint64_t word = UINT64_MAX;
        if (span_length(bytes) >= sizeof word)
            memcpy(&word, bytes.start, sizeof word);
        if (!(word & 0x8080808080808080U))
            bytes.start += sizeof word;
        else if (span_next_code(&bytes) == UTF8_INVALID)
            return false;
    }
    return true;
}

/* Files mean Windows' larger sets by these names, however they punctuate them. In the strict ones a
 * backslash is a yen sign, or half of a character is taken for a bracket. */
static const char *iconv_name(const char *charset)
{
    static const char *const larger[][2] = {
        {"gb2312", "GB18030"},   {"euccn", "GB18030"}, {"shiftjis", "CP932"},
        {"sjis", "CP932"},       {"xsjis", "CP932"},   {"mskanji", "CP932"},
        {"csshiftjis", "CP932"}, {"euckr", "CP949"},   {"ksc56011987", "CP949"}};
    char bare[CHARSET_SIZE] = "", *end = bare;
    for (const char *c = charset; *c; c++)
        if (is_letter(*c) || is_digit(*c))
            *end++ = to_lower(*c);
    for (int i = 0; i < COUNT(larger); i++)
        if (strcmp(bare, larger[i][0]) == 0)
            return larger[i][1];
    return charset;
}

void decoder_close(Decoder *decoder)
{
    if (decoder->charset[0])
        iconv_close(decoder->converter);
    decoder->charset[0] = '\0';
}

static bool try_charset(Decoder *decoder, Span name)
{
    char charset[CHARSET_SIZE] = "";
    if (span_is_empty(name) || span_length(name) >= sizeof charset)
        return false;
    memcpy(charset, name.start, span_length(name));
    if (strcmp(charset, decoder->charset) == 0)
        return true;
    decoder_close(decoder);
    decoder->converter = iconv_open("UTF-8", iconv_name(charset));
    if ((intptr_t)decoder->converter != -1)
        memcpy(decoder->charset, charset, sizeof charset);
    return decoder->charset[0];
}

static bool is_wide(Span charset)
{
    return span_has(charset, "utf-16") || span_has(charset, "utf-32");
}

/* A name that could be read as ASCII is not in a wide charset, whatever it says. After a slash
 * iconv takes orders, such as to drop in silence what it cannot read. */
void decoder_choose(Decoder *decoder, Span declared)
{
    Span asked = span_of(decoder->encoding);
    decoder->has_lost_text = false;
    decoder->unknown = span_of("");
    if ((!span_take(&asked, "?") && try_charset(decoder, asked)) ||
        (!is_wide(declared) && !span_has(declared, "/") && try_charset(decoder, declared)))
        return;
    if (!is_wide(declared))
        decoder->unknown = declared;
    if (!try_charset(decoder, asked))
        try_charset(decoder, span_of("UTF-8"));
}

/* Some charsets hold a letter back, in case an accent follows it. */
static void flush(Decoder *decoder, Buffer *out)
{
    char held[16], *end = held;
    iconv(decoder->converter, NULL, NULL, &end, &(size_t){sizeof held});
    buffer_add(out, (Span){held, end});
}

/* glibc's iconv lets through numbers beyond Unicode, in sequences of up to six bytes. */
static void add_converted(Decoder *decoder, Span text, Buffer *out)
{
    Span good = {text.start, text.start};
    for (; !span_is_empty(text); good.end = text.start)
        if (span_next_code(&text) == UTF8_INVALID) {
            buffer_add(out, good);
            buffer_add_code(out, UTF8_REPLACEMENT);
            decoder->has_lost_text = true;
            good.start = text.start;
        }
    buffer_add(out, good);
}

static void convert(Decoder *decoder, Span bytes, Buffer *out)
{
    enum { STEP = 256, MOST_GROWTH = 4 };
    out->failed |= !decoder->charset[0];
    while (!span_is_empty(bytes) && !out->failed) {
        char chunk[STEP * MOST_GROWTH], *end = chunk, *in = (char *)bytes.start;
        size_t in_left = span_length(bytes) < STEP ? span_length(bytes) : STEP, room = sizeof chunk;
        iconv(decoder->converter, &in, &in_left, &end, &room);
        add_converted(decoder, (Span){chunk, end}, out);
        if (in == bytes.start) {
            size_t unit = is_wide(span_of(decoder->charset)) && span_length(bytes) > 1 ? 2 : 1;
            if (unit == 1)
                flush(decoder, out);
            buffer_add_code(out, UTF8_REPLACEMENT);
            decoder->has_lost_text = true;
            in += unit;
            /* A backslash here is the character's other half, and must not escape a bracket. */
            in += unit == 1 && in < bytes.end && *in == '\\';
        }
        bytes.start = in;
    }
    if (!out->failed)
        flush(decoder, out);
}

/* ---- Brackets ----
 *
 * In GBK, Shift_JIS and Big5 a character's second byte may be a ] or a }. So a Latin-1 text that is
 * read as one of those would lose the bracket after an accent, and with it the moves up to the
 * next. A bracket that its pair cannot do without therefore stays one. */

/* Where the backslashes that escape each other before `at` begin. */
static const char *before_escapes(Span text, const char *at)
{
    while (at - text.start > 2 && at[-1] == '\\' && at[-2] == '\\')
        at -= 2;
    return at;
}

static bool may_be_second_byte(Span text, const char *at)
{
    return at > text.start && at[-1] & 0x80;
}

/* The nearest of the `pair` before or after `at`, or NULL. */
static const char *next_bracket(Span text, const char *at, int step, const char *pair)
{
    while (step > 0 ? at + 1 < text.end : at > text.start) {
        at += step;
        if (*at == pair[1] || (*at == pair[0] && !may_be_second_byte(text, at)))
            return at;
    }
    return NULL;
}

/* It is if one is open, and the next opens another. A comment in SGF may itself hold "[1\]". */
static bool is_needed_bracket(Span text, const char *at)
{
    const char *pair = *at == ']' ? "[]" : "{}", *last = next_bracket(text, at, -1, pair);
    while (last && last > text.start && before_escapes(text, last)[-1] == '\\')
        last = next_bracket(text, last, -1, pair);
    if (!last || *last != pair[0])
        return false;
    const char *next = next_bracket(text, at, 1, pair);
    if (!next || *next == pair[1])
        return !next;
    const char *end = memchr(next, pair[1], (size_t)(text.end - next));
    return is_upper(next[-1]) || !end || end[-1] != '\\';
}

void decoder_add(Decoder *decoder, Span bytes, Buffer *out)
{
    bool has_brackets = decoder->whole.start && !is_wide(span_of(decoder->charset));
    for (const char *c = bytes.start; has_brackets && c < bytes.end; c++) {
        const char *cut = *c == ']' || *c == '}' ? before_escapes(bytes, c) : bytes.start;
        if (may_be_second_byte(bytes, cut) && is_needed_bracket(decoder->whole, c)) {
            convert(decoder, (Span){bytes.start, cut}, out);
            bytes.start = cut;
        }
    }
    convert(decoder, bytes, out);
}

/* ---- A whole file ---- */

static const char *take_byte_order_mark(Span *bytes)
{
    static const struct {
        const char *charset, *mark;
        size_t length;
    } marks[] = {{"UTF-8", "\xef\xbb\xbf", 3},
                 {"UTF-32LE", "\xff\xfe\0\0", 4},
                 {"UTF-32BE", "\0\0\xfe\xff", 4},
                 {"UTF-16LE", "\xff\xfe", 2},
                 {"UTF-16BE", "\xfe\xff", 2}};
    for (int i = 0; i < COUNT(marks); i++)
        if (span_length(*bytes) >= marks[i].length &&
            memcmp(bytes->start, marks[i].mark, marks[i].length) == 0) {
            bytes->start += marks[i].length;
            return marks[i].charset;
        }
    return NULL;
}

Span without_padding(Span text)
{
    enum { DOS_END_OF_FILE = 0x1a };
    while (!span_is_empty(text) && (text.end[-1] == '\0' || text.end[-1] == DOS_END_OF_FILE))
        text.end--;
    return text;
}

/* In a wide charset a last NUL may be half of a character. */
bool encoding_trim(Span *text, const char **encoding)
{
    const char *marked = take_byte_order_mark(text);
    if (marked)
        *encoding = marked;
    Span trimmed = without_padding(*text);
    if (is_wide(span_of(marked)) || memchr(trimmed.start, '\0', span_length(trimmed)))
        return false;
    *text = trimmed;
    return is_utf8_text(trimmed);
}
