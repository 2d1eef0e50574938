/* What the parts of the SGF reader and the writer share. */
#ifndef RECORD_FORMATS_SGF_H
#define RECORD_FORMATS_SGF_H

#include "record/formats/reader.h"

enum { LARGEST_WITH_TT_PASS = 19 }; /* on a larger board tt is a point */

/* Gives a parsed tree its meaning: the game, the size, the moves and the set-up stones. */
void sgf_interpret(Reader *reader, Span game);
/* Moves past the game at the head of `bytes`, whose end depends on its charset, and gives it as
 * UTF-8: the same bytes, or else what is in `decoded`. False if the game is cut off. */
bool sgf_take_game(Decoder *decoder, Span *bytes, Buffer *decoded, Span *game);
/* The closing bracket of the value that starts at the head of `text`, or NULL. */
const char *sgf_end_of_value(Span text);

/* Takes two letters, which may lie off the board. */
bool sgf_take_point(Span *text, int size, ngm_point *point);
/* Lists the points of "aa" or "aa:cc", and returns how many; -1 unless they lie on the board. */
int sgf_points(const char *value, int size, ngm_point points[NGM_MAX_POINTS]);
/* The same for a value of LB, TR, CR, SQ or MA. `label` is NULL for all but the first. */
int sgf_mark(Property mark, int size, ngm_point points[NGM_MAX_POINTS], const char **label);
char *sgf_point_name(ngm_point point, int size, char name[3]);
/* The stone that AB, AW or AE leaves. False for any other property. */
bool sgf_set_up_stone(const char *name, ngm_stone *stone);
/* Finds a move or a set-up stone that names no point of the board. */
bool sgf_find_garbled(const Tree *tree, int node, Property *property);
bool sgf_claims_go(const Tree *tree);
/* Whether the writer makes this property itself. */
bool sgf_is_header(const char *name);

void sgf_write(const Tree *tree, Buffer *out);

#endif
