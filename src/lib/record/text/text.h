/* Games that people type or paste as text: move lists, board diagrams and lists of stones.
 *
 * What must stay true: whatever looks like a point or a board is either read, or is the reason for
 * a refusal. Nothing of the kind is passed over in silence, and what is assumed is said.
 *
 * Letter case and the width of characters never matter, and any punctuation may part two tokens.
 *
 *   text     = diagram+ | stones | game+            tried in this order
 *   game     = caption* (moves | aside)+            list.c, movetext.c
 *   diagram  = caption* board caption*              diagram.c; position.c for the captions
 *   stones   = caption* (colour point*){2} caption* stones.c; position.c
 *
 *   board    = labels? (row | frame)+ labels?       grid.c; it must be square
 *   row      = label? cell+ label? remark?          as many cells as there are rows
 *   caption  = field | sequel | moves | prose       one line each: line.c, heading.c, stray.c
 *   field    = ("rule" | "size" | "black" | "white" | "date" | ...) ":" value
 *   sequel   = ("solution" | "line" | ...) ":" token+
 *   moves    = (("moves" | "game" | ...) ":")? token+, or a web address that ends in points
 *   aside    = token+, with no point
 *   token    = point | "pass" | number | colour | "--" | result | "{" comment "}" | offers | remark
 *
 * A new game starts after a result, at a label, a winner's colour, a rule or a size, and where the
 * numbers start again at 1. If the second line of moves cannot go on from the first, every line is
 * a game. Beside a diagram, moves whose stones are drawn led to it, and others are its solution. */
#ifndef RECORD_TEXT_TEXT_H
#define RECORD_TEXT_TEXT_H

#include "record/replay.h"

/* ---- Tokens ---- */

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_POINT, /* or a pass */
    TOKEN_NUMBER,
    TOKEN_SIDE,   /* whose move it is, or a colour that an opening rule let a player choose */
    TOKEN_WAIT,   /* "--": a turn in which the other player acts */
    TOKEN_REMARK, /* "swap" or a move's time, which change no stone */
    TOKEN_RESULT,
    TOKEN_COMMENT, /* in braces */
    TOKEN_GROUP,   /* points in parentheses; from here on, no place in a bare line of moves */
    TOKEN_OFFERS,  /* points after "5A" or "alternatives": renju's fifth moves */
    TOKEN_TURN,    /* "Black to move", at the end of the text */
    TOKEN_OTHER
} TokenKind;

typedef struct Result {
    ngm_outcome outcome; /* NGM_PLAYING if the side to move lost */
    char how;            /* 'R' for resignation, 'T' for time, or 0 */
} Result;

typedef struct Token {
    TokenKind kind;
    Span text;
    Span gap;    /* the separators before it */
    Span points; /* of a group or of offers */
    ngm_point point;
    int number;
    ngm_stone side;
    Result result;
} Token;

Token token_next(Span *text);
Token token_first(Span text);
/* The points of a text that has nothing else but separators, or 0. */
int token_count_points(Span text);

/* Whether every word of the text has a place in a move list. */
bool is_all_moves(Span text);

/* Takes the first of the `words`, which NULL ends, that stands whole at the head of `text`. */
bool take_any_word(Span *text, const char *const words[]);
/* Takes a colour's name, and gives NGM_EMPTY if there is none. */
ngm_stone take_colour(Span *text);
/* Takes what may follow a colour in parentheses, such as a name or a mark, but never a point. */
bool take_aside(Span *text);

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* ---- Lines ---- */

typedef enum LineKind {
    LINE_BLANK,
    LINE_MOVES,
    LINE_SEQUEL, /* moves that go on from a position: "Solution: j7 k7" */
    LINE_ASIDE,  /* words of a move list, but no move: a result or a comment */
    LINE_FIELD,
    LINE_PROSE
} LineKind;

typedef enum TextField {
    FIELD_RULE,
    FIELD_SIZE,
    FIELD_BLACK,
    FIELD_WHITE,
    FIELD_EVENT,
    FIELD_DATE,
    FIELD_RESULT,
    FIELD_STATUS,
    FIELD_REPORT, /* the status line of plain play */
    FIELD_COMMENT,
    FIELD_OTHER, /* of a mail, or one that follows from the position */
    FIELDS
} TextField;

enum { SHORTEST_LIST = 3 };

typedef struct TextLine {
    LineKind kind;
    Span whole;
    Span text; /* without its label and its comment */
    TextField field;
    int points; /* counted up to SHORTEST_LIST, or to a word that belongs in no move list */
    ngm_point first;
    bool is_labelled, is_address, is_numbered, is_numbered_one;
} TextLine;

/* Takes a line, or only the "rule: renju" or "size: 19" with which it starts. */
TextLine line_next(Span *text);
/* Whether it is a heading such as "Solution", which says that a sequel follows. */
bool line_announces_sequel(const TextLine *line);
/* Takes what heads a side's stones, such as "Black stones (X)"; gives NGM_EMPTY if nothing does. */
ngm_stone take_stones_label(Span *text);
/* Whether two lines of moves, one below the other, are a game each. */
bool are_two_games(const TextLine *first, const TextLine *second);
/* Whether one of the `words` stands anywhere in the text. */
bool has_any(Span text, const char *const words[]);
/* The first word that names points of a board of this size, or an empty span. */
Span find_point(Span text, int size);

/* ---- The moves of one game, checked against the numbers and colours beside them ---- */

enum { MOST_OFFERS = 16 };

typedef struct Step {
    ngm_point point;
    ngm_stone side; /* if the text names it */
    Span comments;  /* from the first comment after the move to the last */
} Step;

/* The gaps between neighbouring points, by whether an odd or an even move follows. */
typedef struct Gaps {
    bool has_plain[2];
    Token parted[2]; /* the first point that a strong sign, such as "/", parts from the last */
} Gaps;

/* Start from {0}, and set what is known of the first three fields. */
typedef struct Movetext {
    const char *at;    /* errors name this line, or if it is NULL, their own */
    bool has_choices;  /* colours are what players chose in the opening, not whose move it is */
    bool is_from_play; /* it goes on from a position: any number or side may come first */

    Step steps[NGM_MAX_MOVES];
    int count;
    Span comments;                 /* before the first move */
    ngm_point offers[MOST_OFFERS]; /* renju's fifth moves that were offered and not played */
    int offer_count;
    Token result;                    /* TOKEN_END if there is none */
    int chosen_after[NGM_WHITE + 1]; /* so many stones, if a player took that colour */

    Token last, label, first_label;
    int turns, number, numbers; /* turns count waits and choices too */
    unsigned ruled_out;         /* ways of numbering */
    int fifths;                 /* of the moves from the fifth on, how many may be offers */
    Gaps gaps;
    Token early_offers; /* named before the fifth move, which must be one of them */
    bool has_waited, has_ended, has_initials, labels_follow, opens_with_ties;
} Movetext;

/* Reads on; a game may come in several texts. */
void movetext_read(Reader *reader, Movetext *movetext, Span text);
/* Who makes the move with this index. */
ngm_stone movetext_mover(const Movetext *movetext, int index);
/* Whether whoever sat as White came to play Black. */
bool movetext_swapped_seats(const Movetext *movetext);
/* Adds the moves and comments to the tree, after the reader's last node. */
void movetext_store(Reader *reader, const Movetext *movetext, ngm_stone first);
/* The same for a whole game, which is checked first, and its result. */
void movetext_store_game(Reader *reader, Movetext *movetext);

/* Sets SGF's RE. */
void result_store(Reader *reader, Result result, ngm_stone to_move);

/* ---- What the captions say of the game ---- */

/* A side, as a text names it: by its colour, or by its mark in a diagram. */
typedef struct Named {
    ngm_stone side; /* for a mark, the colour that it has as a rule */
    bool is_mark;
} Named;

/* Start from {0}. */
typedef struct Heading {
    Span fields[FIELDS];
    Named to_move;
    ngm_stone dark_mark;     /* the colour of X or the filled disc, if the text says */
    ngm_stone mentioned;     /* a colour that was named, but not in words that are understood */
    Span last_move;          /* the point that is said to be the last move */
    const char *said_at;     /* the line that said who is to move */
    const char *contrary_at; /* a line that said otherwise than an earlier one */
} Heading;

void heading_note(Heading *heading, const TextLine *line);
/* Sets the rule, the size, the names and the like. */
void heading_store(Reader *reader, const Heading *heading, ngm_stone to_move);

/* ---- The shape of a drawn board, whatever its marks mean ---- */

enum { MARK_EMPTY = '.', MARK_NUMBER = 0 };

typedef struct DiagramCell {
    uint32_t mark; /* a character, with full-width forms narrowed and empty points made one */
    int number;
} DiagramCell;

typedef struct Axis {
    bool is_labelled, has_letters, is_descending, skips_i;
    int first; /* the lowest label; a is 1 */
} Axis;

typedef struct Grid {
    int size, count;
    DiagramCell cells[NGM_MAX_POINTS]; /* row after row, from the top */
    Axis columns, rows;
    Span notes[NGM_MAX_SIZE]; /* the words to the right of each row */
} Grid;

/* Takes the text up to the end of the next thing that looks like a board, and gives that thing. */
bool grid_find(Span *text, Span *board);
void grid_read(Reader *reader, Span board, Grid *grid);
/* Whether a line looks like a row of a board, even alone. */
bool grid_is_row(Span line);

/* Whether a character outside ASCII is a shape, not part of a word. */
bool is_symbol(uint32_t code);
/* The colour that a mark has as a rule, or NGM_EMPTY if it is no stone. */
ngm_stone mark_shade(uint32_t mark);

/* ---- Stones with no order, and the captions that go with them ---- */

typedef struct TextPosition {
    Start start;
    char dark_mark[8];                  /* empty if the stones' colours are certain */
    Axis columns, rows;                 /* by which the text names points */
    ngm_point numbered[NGM_MAX_POINTS]; /* moves that are drawn as their numbers */
    int numbered_count;
    Span notes[NGM_MAX_SIZE]; /* what stands beside the rows */
} TextPosition;

ngm_stone stone_at(const TextPosition *position, ngm_point point);
/* Fills the tree from the position and the text above and below it. */
void position_store(Reader *reader, TextPosition *position, Span above, Span below);

/* ---- Text that no reader takes ---- */

/* What a line seems to be if it may hold a game of its own, such as "a move list"; else NULL. */
const char *stray_game(const TextLine *line);
/* Refuses a line that is not moves, if it may yet stand for some. */
void stray_check(Reader *reader, const TextLine *line);

/* The latest line, and how many before it were the same. Start from {0}. */
typedef struct Echo {
    Span line;
    int count;
} Echo;

/* The same for lines in turn. Three that are alike but for their numbers are a board's empty rows.
 */
void stray_check_next(Reader *reader, const TextLine *line, Echo *echo);
/* Refuses a text that is in no format, and says what it seems to be. */
_Noreturn void stray_refuse(Reader *reader, Span text);

#endif
