/* What the readers of all formats share.
 *
 * A refusal ends the reading at once: reader_fail does not return, but jumps back to reader_run. So
 * whatever must be freed belongs to the Reader, and no other memory is held over a call that may
 * fail. Each message is a whole sentence, which reader_fail and reader_notice translate; any words
 * that go into one are first put through reader_tr. */
#ifndef RECORD_FORMATS_READER_H
#define RECORD_FORMATS_READER_H

#include "record/encoding.h"
#include "record/tree.h"

#include <setjmp.h>

enum { USUAL_SIZE = 15, NO_RULE = NGM_AS_RECORDED, QUOTE_SIZE = 64 };

/* Where a game starts. */
typedef struct Bookmark {
    const char *start;
    int lines_above;
} Bookmark;

/* What a pass over a file leaves behind, and a later reader of one of its games needs. */
typedef struct SourceFile {
    const struct FormatReader *format;
    const char *encoding;               /* of text that is not UTF-8, or NULL */
    Buffer unpacked, decoded, narrowed; /* the text, where the bytes would not do as they were */
    Buffer index;                       /* whatever the format's reader wants to look up */
    Buffer bookmarks;                   /* one for each game, after a pass that wanted none */
    bool is_raw; /* the text is SGF and not UTF-8, so each game is decoded by its own CA */
    bool is_game_a_line, has_titles;  /* what its first game shows of a typed text */
    char unknown_charset[QUOTE_SIZE]; /* that the file names, or empty */
    char failed_charset[QUOTE_SIZE];  /* in which some text could not be read, or empty */
} SourceFile;

/* A row of the table in record/rule.c. */
typedef struct RuleSign {
    unsigned places;
    const char *text; /* a star at either end stands for any text */
    ngm_rule rule;
    int opening_moves; /* how many an opening rule governs, at most */
} RuleSign;

typedef struct Reader {
    SourceFile source;
    bool is_resumed; /* from a bookmark: `source` is complete, and another's */
    int lines_above; /* those of the file that come before `text` */
    Span text;
    Span after_game;         /* what the reader passed over behind the chosen game */
    int number;              /* of the game to read; 0 leaves bookmarks instead */
    int asked_rule;          /* or NO_RULE */
    int asked_size;          /* or NGM_AS_RECORDED */
    const RuleSign *sign;    /* of the rule that the file's source plays, or NULL */
    const char *format_sign; /* a row of that table which the format itself stands for, or NULL */
    bool has_referee;        /* a tournament's, so a last move on a taken point lost the game */
    unsigned doubts;         /* ngm_doubt bits */
    bool size_is_assumed;    /* neither the file nor the caller names one */
    bool is_library;         /* its first line is no chosen game, so a fault there is no refusal */
    int games;               /* seen so far */
    Tree tree;
    int last;       /* the node that the next move follows */
    ngm_game *game; /* of the main line, once the tree is complete */
    Decoder decoder;
    Buffer game_text, name, value, stack; /* for the format's reader to use as it likes */
    jmp_buf way_out;
    ngm_status status;
    char *message;
    size_t message_size;
} Reader;

void source_free(SourceFile *source);

#define reader_tr(reader, english) tree_tr(&(reader)->tree, english)

/* Runs `read` to its end or to a refusal, and then frees all but the source, the tree and the game.
 */
ngm_status reader_run(Reader *reader, void (*read)(Reader *reader));
/* Names the line that holds `at`, unless that is NULL. */
_Noreturn void reader_fail(Reader *reader, const char *at, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* Fails in the status's own words, unless it is NGM_OK. */
void reader_check(Reader *reader, ngm_status status);
/* Notes what the decoder could not read. */
void reader_note_decoding(Reader *reader);
void reader_notice(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);
int reader_line(const Reader *reader, const char *at);
/* The start of `text`, made fit for a message. */
const char *reader_quote(Span text, char quote[QUOTE_SIZE]);
#define QUOTED(text) reader_quote(text, (char[QUOTE_SIZE]){0})

/* Counts a game, and tells whether it is the one to read. */
bool reader_next_game(Reader *reader);
/* The same in a format that holds several; reading can be resumed at `start`. */
bool reader_next_game_at(Reader *reader, const char *start);
/* Sets the size that the file names at `at`. */
void reader_set_size(Reader *reader, const char *at, int columns, int rows);
void reader_assume_size(Reader *reader, int size);
void reader_play(Reader *reader, ngm_stone side, ngm_point point);
/* The same for the side whose turn it is. */
void reader_add_move(Reader *reader, ngm_point point);
/* Sets a property of the root, unless `value` is blank. */
void reader_set(Reader *reader, const char *name, Span value);
/* Notes in NGOPENED how many first moves were an opening's, unless the tree tells that already. */
void reader_set_opening_moves(Reader *reader, int moves);
/* Sets DT to as much as `text` knows of a year, a month and a day, in that order. */
void reader_set_date(Reader *reader, Span text);
/* Adds a line to the comment of the last move. */
void reader_add_comment(Reader *reader, Span text);

#endif
