/* One character at a time, to and from UTF-8, whatever the locale. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX = 4, UTF8_REPLACEMENT = 0xFFFD, UTF8_INVALID = 0x110000 };

static inline bool utf8_can_hold(uint32_t code)
{
    return code < UTF8_INVALID && (code < 0xD800 || code > 0xDFFF);
}

/* How many bytes must follow this one: 0 for ASCII, and for a byte that starts nothing. */
static inline size_t utf8_extra_bytes(unsigned char first)
{
    return first < 0xC2 || first > 0xF4 ? 0 : 1U + (first >= 0xE0) + (first >= 0xF0);
}

/* Steps over a character of at most `room` bytes, or else over one byte and gives UTF8_INVALID. It
 * never reads past a NUL. */
static inline uint32_t utf8_decode(const char **text, size_t room)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    size_t extra = utf8_extra_bytes(bytes[0]);
    if (extra == 0 || extra >= room)
        return UTF8_INVALID;
    uint32_t code = bytes[0] & (0x3FU >> extra);
    for (size_t i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UTF8_INVALID;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    if (code < least[extra] || !utf8_can_hold(code))
        return UTF8_INVALID;
    *text += extra;
    return code;
}

/* Returns the number of bytes, with no terminator. */
static inline size_t utf8_encode(uint32_t code, char bytes[UTF8_MAX])
{
    static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    code = utf8_can_hold(code) ? code : UTF8_REPLACEMENT;
    size_t extra = code < 0x80 ? 0 : 1U + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = extra; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(leads[extra] | code);
    return extra + 1;
}

#endif
