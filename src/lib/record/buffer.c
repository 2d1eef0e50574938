#include "record/buffer.h"

#include "base/array.h"

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

Span buffer_span(const Buffer *buffer)
{
    return buffer->bytes ? (Span){buffer->bytes, buffer->bytes + buffer->length} : span_of("");
}

Buffer *buffer_clear(Buffer *buffer)
{
    buffer->length = 0;
    return buffer;
}

bool buffer_reserve(Buffer *buffer, size_t more)
{
    if (buffer->failed ||
        !ARRAY_RESERVE(buffer->bytes, buffer->capacity, buffer->length + more + 1))
        return false;
    buffer->bytes[buffer->length] = '\0';
    return true;
}

static bool make_room(Buffer *buffer, size_t more)
{
    if (buffer->length + more >= buffer->capacity && !buffer_reserve(buffer, more))
        buffer->failed = true;
    return !buffer->failed;
}

void buffer_add(Buffer *buffer, Span span)
{
    if (!make_room(buffer, span_length(span)))
        return;
    memcpy(buffer->bytes + buffer->length, span.start, span_length(span));
    buffer->length += span_length(span);
    buffer->bytes[buffer->length] = '\0';
}

void buffer_push(Buffer *buffer, const void *item, size_t size)
{
    buffer_add(buffer, (Span){item, (const char *)item + size});
}

void buffer_pop(Buffer *buffer, void *item, size_t size)
{
    if (buffer->length < size)
        return;
    buffer->length -= size;
    memcpy(item, buffer->bytes + buffer->length, size);
}

void buffer_add_char(Buffer *buffer, char c)
{
    if (!make_room(buffer, 1))
        return;
    buffer->bytes[buffer->length++] = c;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, span_of(text));
}

void buffer_add_format(Buffer *buffer, const char *format, ...)
{
    char text[512];
    text[0] = '\0';
    TEXT_APPEND_ARGUMENTS(text, sizeof text, format);
    buffer_add_text(buffer, text);
}

void buffer_add_code(Buffer *buffer, uint32_t code)
{
    char bytes[UTF8_MAX];
    buffer_add(buffer, (Span){bytes, bytes + utf8_encode(code, bytes)});
}

static uint32_t harmless(uint32_t code)
{
    enum { CONTROL_PICTURES = 0x2400 };
    if (code == '\n' || code == '\r')
        return '\n';
    if (code < ' ')
        return is_space((char)code) ? ' ' : CONTROL_PICTURES + code;
    bool reorders = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return reorders || (code >= 0x7f && code < 0xa0) ? UTF8_REPLACEMENT : code;
}

void buffer_add_clean(Buffer *buffer, Span text)
{
    while (!span_is_empty(text)) {
        const char *start = text.start;
        while (!span_is_empty(text) && *text.start >= ' ' && *text.start <= '~')
            text.start++;
        buffer_add(buffer, (Span){start, text.start});
        if (!span_is_empty(text))
            buffer_add_code(buffer,
                            span_take(&text, "\r\n") ? '\n' : harmless(span_next_code(&text)));
    }
}
