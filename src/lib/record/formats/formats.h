/* The formats that are read. Each is recognised by its content, and its reader fills the tree with
 * the chosen game and counts them all. What none recognises is refused. */
#ifndef RECORD_FORMATS_FORMATS_H
#define RECORD_FORMATS_FORMATS_H

#include "record/formats/reader.h"

/* Reads the reader's bytes in whichever format they are. */
void formats_read(Reader *reader);
bool source_is_sgf(const SourceFile *source);

/* Bytes, recognised as a whole. */
bool renlib_recognise(Span bytes);
void renlib_read(Reader *reader, Span bytes);
bool pos_recognise(Span bytes);
void pos_read(Reader *reader, Span bytes);

/* Text that starts with a mark, at the head of `text`. */
bool sgf_starts(Span text);
void sgf_read(Reader *reader, Span text);
bool psq_starts(Span text);
void psq_read(Reader *reader, Span text);
bool sav_starts(Span text);
void sav_read(Reader *reader, Span text);
bool rif_starts(Span text);
void rif_read(Reader *reader, Span text);
/* The one that its XML declares, if any. */
Span rif_charset(Span head);
bool pgn_starts(Span text);
void pgn_read(Reader *reader, Span text);
bool contest_starts(Span text);
void contest_read(Reader *reader, Span text);

/* Text with no mark, recognised by its shape. */
bool rec_recognise(Span text);
void rec_read(Reader *reader, Span text);
bool diagram_recognise(Span text);
void diagram_read(Reader *reader, Span text);
bool stones_recognise(Span text);
void stones_read(Reader *reader, Span text);
bool list_recognise(Span text);
void list_read(Reader *reader, Span text);

/* The one format that is only written. */
void svg_write(const ngm_record *record, Buffer *out);

#endif
