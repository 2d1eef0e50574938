/* UTF-8 that may come from anywhere, as it will be shown. */
#ifndef TUI_TERM_TEXT_H
#define TUI_TERM_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/utf8.h"

/* Settles on UTF-8 or on ASCII, as the environment asks. Call it first: every width depends on it.
 */
void text_choose_locale(void);
enum { LANGUAGE_AUTO }; /* any other choice is one more than the language's number */
/* Speaks that language, or the environment's, if the terminal can show it; otherwise English. */
void text_choose_language(int choice);
/* For a player who has asked for a language by name, before the screen opens: a locale that names
 * no charset, as on a bare server, is taken for UTF-8. */
void text_assume_unicode(void);
bool text_is_unicode(void);

/* Reads a character and steps over it; an invalid byte reads as UTF8_REPLACEMENT. */
uint32_t text_decode(const char **text);
/* The same for bytes from the terminal, which are in the locale's charset, such as KOI8-R. Returns
 * how many the character takes, or 0 if its end is yet to come. */
size_t text_decode_typed(const unsigned char *bytes, size_t length, uint32_t *character);
/* The character itself if it neither steers a terminal nor reorders a line, otherwise '?'. */
uint32_t text_harmless(uint32_t character);
/* The same, and '?' too for one that this locale cannot show. */
uint32_t text_printable(uint32_t character);
/* The ASCII character of a full-width one, or else the character itself. */
uint32_t text_narrowed(uint32_t character);
/* Copies as many whole characters as fit, each as `shown` gives it. */
void text_copy_as(char *to, size_t size, const char *text, uint32_t (*shown)(uint32_t character));
/* The same with control characters replaced. */
void text_copy_clean(char *to, size_t size, const char *text);
/* The same without the spaces around it. */
void text_copy_trimmed(char *to, size_t size, const char *text);

/* Some East Asian terminals give two columns to lines, discs, Cyrillic, accented letters and more,
 * which the C library counts as one. This makes every width here follow such a terminal. */
void text_widen_ambiguous(bool wide);
/* Whether that has given this character its second column. */
bool text_is_widened(uint32_t character);
/* 0, 1 or 2 columns. */
int text_character_width(uint32_t character);
int text_width(const char *text);
/* How many bytes from the start of `text` fit in `width` columns. */
size_t text_prefix(const char *text, int width);

/* The bytes of the first row of wrapped text. A row ends at a line feed, at a space, or between two
 * characters of Chinese or Japanese; a word that is too long is cut between two characters. */
size_t text_row_length(const char *text, int width);
/* Where the second row starts. It is past `text` unless that is empty. */
const char *text_next_row(const char *text, int width);

#endif
