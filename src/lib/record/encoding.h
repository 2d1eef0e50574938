/* From the bytes of a file to UTF-8. */
#ifndef RECORD_ENCODING_H
#define RECORD_ENCODING_H

#include "record/reader.h"

typedef struct Charset {
    const char *name; /* for iconv and for people */
    bool has_pairs;   /* the second byte of a character may look like ASCII */
} Charset;

/* The likeliest legacy encoding of `sample`, a part of the file `text`, which may declare one. */
Charset charset_guess(Span text, Span sample);

/* Turns the reader's text into UTF-8. What had to be converted is kept in `store`. */
bool encoding_decode(Reader *reader, Buffer *store);

#endif
