/* Bytes that grow. A zeroed buffer is empty. Once memory runs out nothing more is added, so one
 * look at `failed` serves for many additions. */
#ifndef RECORD_BUFFER_H
#define RECORD_BUFFER_H

#include "base/text.h"
#include "record/span.h"

typedef struct Buffer {
    char *bytes; /* a NUL follows them */
    size_t length, capacity;
    bool failed;
} Buffer;

void buffer_free(Buffer *buffer);
Span buffer_span(const Buffer *buffer);
/* Empties it for another use, and returns it. */
Buffer *buffer_clear(Buffer *buffer);

/* After it, adding `more` bytes cannot fail. Its own failure leaves the buffer fit for use. */
bool buffer_reserve(Buffer *buffer, size_t more);
void buffer_add(Buffer *buffer, Span span);
/* A buffer may hold items of one type, as a list or a stack. Popping an empty one changes nothing.
 */
void buffer_push(Buffer *buffer, const void *item, size_t size);
void buffer_pop(Buffer *buffer, void *item, size_t size);
void buffer_add_char(Buffer *buffer, char c);
void buffer_add_text(Buffer *buffer, const char *text);
/* For short texts, of up to 511 bytes. */
void buffer_add_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_add_code(Buffer *buffer, uint32_t code);
/* Adds text that is safe to show: valid UTF-8 in which every line ends in LF, other white space is
 * a space, and any other control character is a visible sign. */
void buffer_add_clean(Buffer *buffer, Span text);

#endif
