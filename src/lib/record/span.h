/* A stretch of UTF-8 text with no NUL in it, and the ways to read one. */
#ifndef RECORD_SPAN_H
#define RECORD_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/utf8.h"

typedef struct Span {
    const char *start, *end;
} Span;

/* What span_next gives for a character that has no ASCII counterpart. */
enum { SPAN_FOREIGN = 0x7f };

#define SPACES " \t\n\v\f\r"

/* These ignore the locale, as file formats do. */
static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline char to_lower(char c)
{
    return (char)(is_upper(c) ? c - 'A' + 'a' : c);
}

static inline bool is_letter(char c)
{
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

static inline bool is_alphanumeric(char c)
{
    return is_letter(c) || is_digit(c);
}

static inline bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline size_t span_length(Span span)
{
    return (size_t)(span.end - span.start);
}

static inline bool span_is_empty(Span span)
{
    return span.start == span.end;
}

/* Takes one character, or else one byte and gives UTF8_INVALID. The span must not be empty. */
uint32_t span_next_code(Span *span);
char span_next_wide(Span *span);

/* Takes one character, with full-width forms and typographic spaces, dashes and quotes folded to
 * ASCII. Gives 0 at the end. Everything below that matches text folds it in this way. */
static inline char span_next(Span *span)
{
    if (span_is_empty(*span))
        return 0;
    if ((unsigned char)*span->start < 0x80)
        return *span->start++;
    return span_next_wide(span);
}

static inline char span_peek(Span span)
{
    return span_next(&span);
}

/* NULL is an empty text. */
Span span_of(const char *text);
Span span_trim(Span span);
bool span_is_blank(Span span);
/* Takes a line and its end, which may be LF, CRLF or CR. */
Span span_line(Span *span);
/* Skips white space and the ">" of quoted mail. */
void span_skip_blanks(Span *span);
/* These take a run, which may be empty: of the `signs`, of anything else, of letters and digits. */
void span_skip_any(Span *span, const char *signs);
Span span_take_until(Span *span, const char *signs);
Span span_take_name(Span *span);

/* Each of these moves on only if it succeeds. A `word` is lower case and matches either case. */
static inline bool span_take(Span *span, const char *word)
{
    Span rest = *span;
    for (; *word; word++)
        if (to_lower(span_next(&rest)) != *word)
            return false;
    *span = rest;
    return true;
}

/* As sscanf reads: in the `pattern` a space skips blanks, %d stores a number with no sign, %c
 * stores a letter in lower case, and the rest matches as a word does. */
bool span_scan(Span *span, const char *pattern, ...);
/* Matches byte for byte. */
bool span_take_exactly(Span *span, const char *bytes);
/* A number too large for an int comes out as INT_MAX. */
bool span_take_number(Span *span, int *number);
/* Moves past the first `word`. */
bool span_find(Span *span, const char *word);

bool span_is(Span span, const char *word);
bool span_starts(Span span, const char *word);
bool span_has(Span span, const char *word);

#endif
