/* Builds text in a buffer of fixed size. What does not fit is left off, and the cut never falls
 * inside a UTF-8 character. Each call returns the buffer. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define PRINTF_LIKE(format_index, first_argument)                                                  \
    __attribute__((format(printf, format_index, first_argument)))

static inline bool text_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Drops the last character of `length` bytes if its end is missing. */
static inline void text_drop_partial(char *text, size_t length)
{
    size_t start = length;
    while (start > 0 && length - start < 3 && (text[start - 1] & 0xC0) == 0x80)
        start--;
    unsigned char first = start > 0 ? (unsigned char)text[start - 1] : 0;
    int needed = (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0);
    if (length - start < (size_t)needed)
        text[start - 1] = '\0';
}

PRINTF_LIKE(3, 0)
static inline char *text_vappend(char *text, size_t size, const char *format, va_list arguments)
{
    size_t used = strlen(text);
    int added = vsnprintf(text + used, size - used, format, arguments);
    if (added < 0)
        text[used] = '\0';
    else if ((size_t)added >= size - used)
        text_drop_partial(text, size - 1);
    return text;
}

/* In a function whose last named parameter is `format`: appends what it and the rest give. */
#define TEXT_APPEND_ARGUMENTS(text, size, format)                                                  \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        text_vappend(text, size, format, arguments);                                               \
        va_end(arguments);                                                                         \
    } while (0)

/* Replaces the text, as snprintf does. */
PRINTF_LIKE(3, 4) static inline char *text_format(char *text, size_t size, const char *format, ...)
{
    text[0] = '\0';
    TEXT_APPEND_ARGUMENTS(text, size, format);
    return text;
}

static inline char *text_copy(char *text, size_t size, const char *from)
{
    return text_format(text, size, "%s", from);
}

PRINTF_LIKE(3, 4) static inline char *text_append(char *text, size_t size, const char *format, ...)
{
    TEXT_APPEND_ARGUMENTS(text, size, format);
    return text;
}

/* Appends an item to a list, with the separator between them if neither is empty. */
static inline char *text_join(char *text, size_t size, const char *separator, const char *item)
{
    return text_append(text, size, "%s%s", text[0] && item[0] ? separator : "", item);
}

#endif
