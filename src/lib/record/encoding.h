/* From the bytes of a file to UTF-8. Nothing is guessed. UTF-8 is taken as it is. Other text has
 * the charset of a byte-order mark, else the one that the caller insists on, else the one in the
 * format's own field, else the caller's fallback. */
#ifndef RECORD_ENCODING_H
#define RECORD_ENCODING_H

#include "record/buffer.h"

#include <iconv.h>

enum { CHARSET_SIZE = 40 };

/* Start from {.encoding = ...}, and choose a charset before adding text. */
typedef struct Decoder {
    const char *encoding;       /* as ngm_record_read_encoded takes it */
    char charset[CHARSET_SIZE]; /* empty while there is no converter */
    iconv_t converter;
    Span whole;         /* the text whose brackets must stay in pairs, if it has such */
    Span unknown;       /* a name in the file that is no charset of this system's */
    bool has_lost_text; /* since the last choice */
} Decoder;

/* Whether the bytes can be taken as they are: UTF-8 with no NUL. */
bool is_utf8_text(Span bytes);
/* Takes a byte-order mark and padding off the text, and notes the mark's charset in `encoding`.
 * True if the rest is UTF-8. */
bool encoding_trim(Span *text, const char **encoding);
/* The NULs and DOS's sign with which a file may end. */
Span without_padding(Span text);

/* Starts on a new text. With no charset at all, only what is UTF-8 is kept. */
void decoder_choose(Decoder *decoder, Span declared);
/* The bytes must end with a whole character. */
void decoder_add(Decoder *decoder, Span bytes, Buffer *out);
void decoder_close(Decoder *decoder);

#endif
