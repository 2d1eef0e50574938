/* The words of a move list, alone or inside PGN or RIF. */
#ifndef RECORD_TOKEN_H
#define RECORD_TOKEN_H

#include "record/reader.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_POINT, /* or a pass */
    TOKEN_NUMBER,
    TOKEN_BLACK, /* these three record the choices of Swap2 */
    TOKEN_WHITE,
    TOKEN_WAIT,
    TOKEN_RESULT,
    TOKEN_COMMENT, /* in braces */
    TOKEN_OTHER
} TokenKind;

typedef struct Token {
    TokenKind kind;
    Span text;
    ngm_point point;
    int number;
} Token;

Token token_next(Span *text);

/* What the tokens of a game have said so far. Start from {0}. */
typedef struct Movetext {
    int moves, choices;
    bool seats_swapped; /* whoever sat as White came to play Black */
    Span result;
} Movetext;

/* Adds the moves and comments of `text` to the tree. Errors name the line of `at`, or if that is
 * NULL, their own. */
bool movetext_read(Reader *reader, Movetext *movetext, Span text, const char *at);

#endif
