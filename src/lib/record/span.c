#include "record/span.h"

#include "base/array.h"

#include <limits.h>
#include <stdarg.h>
#include <string.h>

uint32_t span_next_code(Span *span)
{
    return utf8_decode(&span->start, span_length(*span));
}

char span_next_wide(Span *span)
{
    static const struct {
        uint32_t first, last;
        char ascii;
    } folds[] = {
        {0xa0, 0xa0, ' '},     {0xb7, 0xb7, '*'},     {0xd7, 0xd7, 'x'},     {0x2000, 0x200f, ' '},
        {0x2010, 0x2015, '-'}, {0x2018, 0x201f, '"'}, {0x2022, 0x2022, '*'}, {0x2026, 0x2026, '.'},
        {0x2028, 0x202f, ' '}, {0x2060, 0x2060, ' '}, {0x2192, 0x2192, '>'}, {0x2212, 0x2212, '-'},
        {0x3000, 0x3000, ' '}, {0x3001, 0x3001, ','}, {0x3002, 0x3002, '.'}, {0x30fb, 0x30fb, '*'},
        {0xfe0f, 0xfe0f, ' '}, {0xfeff, 0xfeff, ' '},
    };
    uint32_t code = span_next_code(span);
    if (code >= 0xff01 && code <= 0xff5e)
        return (char)(code - 0xff01 + '!');
    for (int i = 0; i < COUNT(folds); i++)
        if (code >= folds[i].first && code <= folds[i].last)
            return folds[i].ascii;
    return SPAN_FOREIGN;
}

Span span_of(const char *text)
{
    text = text ? text : "";
    return (Span){text, text + strlen(text)};
}

Span span_trim(Span span)
{
    while (is_space(span_peek(span)))
        span_next(&span);
    while (!span_is_empty(span) && is_space(span.end[-1]))
        span.end--;
    return span;
}

bool span_is_blank(Span span)
{
    return span_is_empty(span_trim(span));
}

/* Looks at eight bytes at once for one that is below a space. */
static bool has_control_byte(const char *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return (word - 0x2020202020202020U) & ~word & 0x8080808080808080U;
}

Span span_line(Span *span)
{
    const char *end = span->start;
    while (span->end - end >= 8 && !has_control_byte(end))
        end += 8;
    while (end < span->end && *end != '\n' && *end != '\r')
        end++;
    Span line = {span->start, end};
    end += end < span->end && *end == '\r';
    end += end < span->end && *end == '\n';
    span->start = end;
    return line;
}

void span_skip_blanks(Span *span)
{
    Span rest = *span;
    for (char c = span_next(&rest); is_space(c) || c == '>'; c = span_next(&rest))
        *span = rest;
}

void span_skip_any(Span *span, const char *signs)
{
    while (span_peek(*span) && strchr(signs, span_peek(*span)))
        span_next(span);
}

Span span_take_until(Span *span, const char *signs)
{
    const char *start = span->start;
    while (!strchr(signs, span_peek(*span)))
        span_next(span);
    return (Span){start, span->start};
}

Span span_take_name(Span *span)
{
    const char *start = span->start;
    while (is_alphanumeric(span_peek(*span)))
        span_next(span);
    return (Span){start, span->start};
}

bool span_scan(Span *span, const char *pattern, ...)
{
    Span rest = *span;
    bool fits = true;
    va_list places;
    va_start(places, pattern);
    for (; *pattern && fits; pattern++)
        if (*pattern == ' ')
            span_skip_blanks(&rest);
        else if (*pattern != '%')
            fits = to_lower(span_next(&rest)) == *pattern;
        else if (*++pattern == 'd')
            fits = span_take_number(&rest, va_arg(places, int *));
        else
            fits = is_letter(*va_arg(places, char *) = to_lower(span_next(&rest)));
    va_end(places);
    if (fits)
        *span = rest;
    return fits;
}

bool span_take_exactly(Span *span, const char *bytes)
{
    size_t length = strlen(bytes);
    if (span_length(*span) < length || memcmp(span->start, bytes, length) != 0)
        return false;
    span->start += length;
    return true;
}

bool span_take_number(Span *span, int *number)
{
    if (!is_digit(span_peek(*span)))
        return false;
    int value = 0;
    Span rest = *span;
    for (char c = span_next(&rest); is_digit(c); c = span_next(&rest)) {
        value = value < INT_MAX / 10 ? value * 10 + (c - '0') : INT_MAX;
        *span = rest;
    }
    *number = value;
    return true;
}

bool span_find(Span *span, const char *word)
{
    for (Span rest = *span; !span_is_empty(rest); span_next(&rest))
        if (span_take(&rest, word)) {
            *span = rest;
            return true;
        }
    return false;
}

bool span_is(Span span, const char *word)
{
    return span_take(&span, word) && span_is_empty(span);
}

bool span_starts(Span span, const char *word)
{
    return span_take(&span, word);
}

bool span_has(Span span, const char *word)
{
    return span_find(&span, word);
}
