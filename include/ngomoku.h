/* libngomoku: the rules of five in a row, and an engine that plays it.
 *
 * Handles are opaque and independent of each other. The library never prints or exits, and a call
 * that fails changes nothing. Every enum only ever grows at its end. */
#ifndef NGOMOKU_H
#define NGOMOKU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define NGM_API __attribute__((visibility("default")))
#else
#define NGM_API
#endif

/* ---- Basics ---- */

typedef enum ngm_status {
    NGM_OK,
    NGM_NO_MEMORY,
    NGM_BAD_ARGUMENT,
    NGM_BAD_SIZE,
    NGM_BAD_POINT, /* text that is no point */
    NGM_OFF_BOARD,
    NGM_TAKEN,
    NGM_GAME_OVER,
    NGM_OVERLINE, /* the three renju fouls */
    NGM_DOUBLE_FOUR,
    NGM_DOUBLE_THREE,
    NGM_NOTHING_TO_UNDO,
    NGM_NOTHING_TO_REDO,
    NGM_BUSY,
    NGM_BAD_RECORD,
    NGM_TOO_LARGE,
    NGM_NOT_NOW, /* the four refusals of an opening rule */
    NGM_OUTSIDE_SQUARE,
    NGM_SYMMETRIC,
    NGM_NOT_OFFERED
} ngm_status;

/* A few lower-case words, such as "double three". */
NGM_API const char *ngm_status_text(ngm_status status);
NGM_API const char *ngm_version(void);

typedef enum ngm_rule {
    NGM_FREESTYLE, /* five or more in a row */
    NGM_STANDARD,  /* exactly five */
    NGM_RENJU,     /* Black needs exactly five and has fouls */
    NGM_CARO,      /* exactly five, unless the opponent holds both ends */
    NGM_TICTACTOE, /* three in a row; the size must be 3 */
    NGM_CARO_LONG  /* caro in which a longer row wins too, whoever holds its ends */
} ngm_rule;

/* The name that --rule takes, or NULL past the last rule. */
NGM_API const char *ngm_rule_name(ngm_rule rule);

/* A blocked point belongs to neither side and acts as the edge does. */
typedef enum ngm_stone { NGM_EMPTY, NGM_BLACK, NGM_WHITE, NGM_BLOCKED } ngm_stone;

enum {
    NGM_MIN_SIZE = 5,
    NGM_MAX_SIZE = 22,
    NGM_MAX_POINTS = 22 * 22,
    NGM_MAX_MOVES = 2 * NGM_MAX_POINTS, /* a game has room for as many passes as stones */
    NGM_POINT_NAME_SIZE = 8
};

/* a1, the bottom left corner, is {0, 0}; x runs right and y up. {-1, -1} is a pass. */
typedef struct ngm_point {
    int x, y;
} ngm_point;

/* Writes "h8", "pass", or "?" for a point outside a0 to z999, and returns `name`. */
NGM_API char *ngm_point_name(ngm_point point, char name[NGM_POINT_NAME_SIZE]);
/* Reads one point, or "pass", in either letter case. The game says whether it is on the board. */
NGM_API ngm_status ngm_point_parse(const char *text, ngm_point *point);

/* ---- A game: the board, the move stack and the referee ---- */

typedef struct ngm_game ngm_game;

typedef enum ngm_outcome { NGM_PLAYING, NGM_BLACK_WINS, NGM_WHITE_WINS, NGM_DRAW } ngm_outcome;

NGM_API ngm_status ngm_game_new(ngm_rule rule, int size, ngm_game **game);
NGM_API ngm_status ngm_game_copy(const ngm_game *game, ngm_game **copy);
NGM_API void ngm_game_free(ngm_game *game);

/* Set-up, allowed only while no move is on the stack. It is never undone and drops the redo moves.
 * A five among set-up stones ends the game as a played one does. */
NGM_API ngm_status ngm_game_set_stone(ngm_game *game, ngm_point point, ngm_stone stone);
NGM_API ngm_status ngm_game_set_turn(ngm_game *game, ngm_stone side);

/* What ngm_game_play would answer, without playing. */
NGM_API ngm_status ngm_game_check(const ngm_game *game, ngm_point point);
/* Plays for the side to move. The redo moves are kept only if this is the next of them. */
NGM_API ngm_status ngm_game_play(ngm_game *game, ngm_point point);
/* The same for a move from a record: a renju foul is played and loses, and play may go on after two
 * passes. */
NGM_API ngm_status ngm_game_play_recorded(ngm_game *game, ngm_point point);
NGM_API ngm_status ngm_game_undo(ngm_game *game);
NGM_API ngm_status ngm_game_redo(ngm_game *game);
/* Back to an empty board with Black to move and nothing to redo. */
NGM_API void ngm_game_clear(ngm_game *game);

NGM_API ngm_rule ngm_game_rule(const ngm_game *game);
NGM_API int ngm_game_size(const ngm_game *game);
/* NGM_BLOCKED off the board. */
NGM_API ngm_stone ngm_game_stone(const ngm_game *game, ngm_point point);
NGM_API ngm_stone ngm_game_turn(const ngm_game *game);
/* A full board is a draw, and under renju so are two passes in a row. */
NGM_API ngm_outcome ngm_game_outcome(const ngm_game *game);
NGM_API int ngm_game_move_count(const ngm_game *game);
NGM_API int ngm_game_redo_count(const ngm_game *game);
/* Moves count from 0 and the redo moves follow them. A pass for any other index. */
NGM_API ngm_point ngm_game_move(const ngm_game *game, int index);
/* Stores up to `capacity` stones of the winning lines and returns how many there are. */
NGM_API int ngm_game_winning_stones(const ngm_game *game, ngm_point *stones, int capacity);
/* The classic weight of an empty point for the side to move; -1 for any other point. */
NGM_API int ngm_game_weight(const ngm_game *game, ngm_point point);

/* ---- Opening rules ----
 *
 * An opening rule settles who plays which colour. Player 0 begins, and holds Black until a swap.
 * An ngm_opening goes with a game, and holds the choices that are not among its moves. Start from
 * (ngm_opening){.rule = ...}, and change both through the calls below. */

/* All but the first two need renju from an empty board of an odd size, 9 or more. */
typedef enum ngm_opening_rule {
    NGM_OPENING_FREE,
    NGM_OPENING_SWAP2,
    NGM_OPENING_SOOSORV,   /* Soosorv-8 */
    NGM_OPENING_TARAGUCHI, /* Taraguchi-10 */
    NGM_OPENING_YAMAGUCHI,
    NGM_OPENING_RIF
} ngm_opening_rule;

enum {
    NGM_MAX_OFFERS = 16,
    NGM_MAX_CHOICES = 24,
    NGM_OPENING_TEXT_SIZE = 256,
    NGM_NAMED_OPENINGS = 26
};

typedef enum ngm_choice_kind {
    NGM_CHOOSE_POINT, /* a stone, a pass, a fifth move on offer or the one that stays */
    NGM_CHOOSE_BLACK,
    NGM_CHOOSE_WHITE,
    NGM_CHOOSE_ADD_TWO,
    NGM_CHOOSE_OFFER_TEN,
    NGM_CHOOSE_NUMBER
} ngm_choice_kind;

typedef struct ngm_choice {
    ngm_choice_kind kind;
    int number;
    ngm_point point;
} ngm_choice;

typedef struct ngm_opening {
    ngm_opening_rule rule;
    int made, known; /* the choices from `made` up to `known` wait for redo */
    ngm_choice choices[NGM_MAX_CHOICES];
} ngm_opening;

typedef enum ngm_step_kind {
    NGM_STEP_PLAY,    /* the opening is over */
    NGM_STEP_PLACE,   /* `number` more stones, each for the side to move */
    NGM_STEP_SWAP,    /* take either colour, or the third way */
    NGM_STEP_DECLARE, /* how many fifth moves Black must offer: 1 to `number` */
    NGM_STEP_OFFER,   /* `number` more fifth moves */
    NGM_STEP_PICK     /* play one of the offers */
} ngm_step_kind;

/* What is to be done next, and what has been settled. */
typedef struct ngm_step {
    ngm_step_kind kind;
    int player, black; /* who acts, and who holds Black */
    int number;
    int square;                /* the width of the central square that a stone must lie in, or 0 */
    ngm_choice_kind third_way; /* of a swap; 0 if it has none */
    bool may_pass;
    int stones;     /* how many moves the rule has governed */
    unsigned swaps; /* bit n is set if the colours changed hands after move n */
    int declared;   /* how many fifth moves are offered in all; 0 until that is known */
    int offer_count;
    ngm_point offers[NGM_MAX_OFFERS];
} ngm_step;

/* The name that --opening takes, or NULL past the last rule. */
NGM_API const char *ngm_opening_rule_name(ngm_opening_rule rule);
/* These four give NGM_BAD_ARGUMENT if the rule does not allow the game, or the choices so far. */
NGM_API ngm_status ngm_opening_step(const ngm_opening *opening, const ngm_game *game,
                                    ngm_step *step);
/* Acts for the step's player. Once the opening is over, a point is an ordinary move. */
NGM_API ngm_status ngm_opening_choose(ngm_opening *opening, ngm_game *game, ngm_choice choice);
/* One move or one other choice. */
NGM_API ngm_status ngm_opening_undo(ngm_opening *opening, ngm_game *game);
NGM_API ngm_status ngm_opening_redo(ngm_opening *opening, ngm_game *game);

/* Fills in the choices that bring the opening's rule to this game with no swap. NGM_BAD_ARGUMENT if
 * there are none, or if they would end the opening. */
NGM_API ngm_status ngm_opening_assume(ngm_opening *opening, const ngm_game *game);

/* Reads a point, a number, "black", "white", "add-two" or "offer-ten". */
NGM_API ngm_status ngm_choice_parse(const char *text, ngm_choice *choice);
/* The rule and the choices, such as "soosorv white 2 black g7 j9", as a record's root has them in
 * NGCHOICES. Those after a "/" wait for redo. Writing returns `text`. */
NGM_API char *ngm_opening_write(const ngm_opening *opening, char text[NGM_OPENING_TEXT_SIZE]);
NGM_API ngm_status ngm_opening_read(const char *text, const ngm_game *game, ngm_opening *opening);

/* Which of renju's named openings a game began with, in any turn or mirror: from 0, or -1. */
NGM_API int ngm_named_opening(const ngm_game *game);
/* Such as "D4 Kagetsu"; NULL if there is no such opening. */
NGM_API const char *ngm_named_opening_name(int opening);
/* Its move 0, 1 or 2 on a board of this size; a pass for anything else. */
NGM_API ngm_point ngm_named_opening_move(int opening, int move, int size);

/* ---- Records: games as files ----
 *
 * A record is an SGF tree, whichever format it came from, and the game along its main line. Its
 * text is UTF-8 with no control character but the line feed. Where a call takes a `move`, 0 is the
 * root and n is the nth move of the main line. */

typedef struct ngm_record ngm_record;

typedef enum ngm_format {
    NGM_FORMAT_SGF,
    NGM_FORMAT_PSQ,
    NGM_FORMAT_MOVES,
    NGM_FORMAT_SVG /* a numbered diagram */
} ngm_format;

enum {
    NGM_AS_RECORDED = -1,
    NGM_MESSAGE_SIZE = 256,
    NGM_MAX_FILE_BYTES = 256 * 1024 * 1024,
    NGM_MAX_NODES = 20000000
};

/* Reads game `number`, from 1, of a file in any format of ngomoku(6). `rule` (an ngm_rule) and
 * `size` may be NGM_AS_RECORDED. `message` receives the reason for a failure, such as "move 14: h8
 * is taken"; after a success it holds what the reader had to assume, or is empty. */
NGM_API ngm_status ngm_record_read(const void *bytes, size_t length, int number, int rule, int size,
                                   ngm_record **record, char message[NGM_MESSAGE_SIZE]);
/* The same, where text that is not UTF-8 and has no byte-order mark is in `encoding`, by its iconv
 * name. With NULL it is in the charset that the file names, which in SGF each game does for itself.
 * A name after a "?", such as "?GBK", serves only where the file names none. */
NGM_API ngm_status ngm_record_read_encoded(const void *bytes, size_t length, const char *encoding,
                                           int number, int rule, int size, ngm_record **record,
                                           char message[NGM_MESSAGE_SIZE]);
NGM_API ngm_status ngm_record_new(const ngm_game *game, ngm_record **record);
NGM_API ngm_status ngm_record_copy(const ngm_record *record, ngm_record **copy);
NGM_API void ngm_record_free(ngm_record *record);

/* How many games the record's file held. */
NGM_API int ngm_record_game_count(const ngm_record *record);
typedef enum ngm_doubt {
    NGM_TEXT_LOST = 1,   /* some text could not be decoded, so do not save over the original */
    NGM_RULE_ASSUMED = 2 /* it is freestyle only because nothing says otherwise */
} ngm_doubt;
/* What reading the record left in doubt, as ngm_doubt bits. */
NGM_API unsigned ngm_record_doubts(const ngm_record *record);
/* Whether it is a tree to study rather than a game: a RenLib file, or over 100,000 nodes. */
NGM_API bool ngm_record_is_library(const ngm_record *record);
/* The end of the main line. The record owns it, and it lasts until the record's lines change. */
NGM_API const ngm_game *ngm_record_game(const ngm_record *record);
/* Makes the moves played in `game` the main line, and keeps names, comments and variations. If the
 * moves changed, RE follows the outcome, and a result such as W+R comes back with its line.
 * NGM_BAD_ARGUMENT for another size or set-up. */
NGM_API ngm_status ngm_record_update(ngm_record *record, const ngm_game *game);

/* The first value of an SGF property such as "PB" or "C", or NULL. It lasts until the record
 * changes. */
NGM_API const char *ngm_record_get(const ngm_record *record, int move, const char *name);
/* `name` is upper-case letters, and none that places stones or sizes the board. NULL removes.
 * RU, and NGRULE which outranks it, change the rule, and fail as an illegal move then would. */
NGM_API ngm_status ngm_record_set(ngm_record *record, int move, const char *name,
                                  const char *value);

/* Stores a string for the caller to free(). `message` receives the reason for a failure; after a
 * success it holds what the format had no room for, or is empty. */
NGM_API ngm_status ngm_record_write(const ngm_record *record, ngm_format format, char **text,
                                    char message[NGM_MESSAGE_SIZE]);

/* The same as a RenLib library of `length` bytes, with its text in `encoding`, or for NULL in
 * ASCII. NGM_BAD_RECORD for other text, another size than 15, or set-up stones. */
NGM_API ngm_status ngm_record_write_library(const ngm_record *record, const char *encoding,
                                            char **bytes, size_t *length,
                                            char message[NGM_MESSAGE_SIZE]);

/* Joins the records that `next` gives, until it gives NULL, into a new library with the rule of the
 * first. Each need last only until the next call. No position gets the same move twice, whatever
 * the order or orientation in which it is reached. NGM_BAD_SIZE if their sizes differ. */
NGM_API ngm_status ngm_record_merge(const ngm_record *(*next)(void *context), void *context,
                                    ngm_record **merged, char message[NGM_MESSAGE_SIZE]);

/* Turns every line and mark clockwise by 0 to 3 quarters, then perhaps swaps left and right. */
NGM_API ngm_status ngm_record_turn(ngm_record *record, int quarters, bool mirror);

/* A file's games, found in one pass, so that reading each takes only the time that it needs. */
typedef struct ngm_collection ngm_collection;

/* The bytes must outlast the collection. A file that cannot be read counts as one game, and reading
 * that says why. */
NGM_API ngm_status ngm_collection_open(const void *bytes, size_t length, const char *encoding,
                                       ngm_collection **collection);
NGM_API void ngm_collection_free(ngm_collection *collection);
NGM_API int ngm_collection_count(const ngm_collection *collection);
/* As ngm_record_read_encoded. */
NGM_API ngm_status ngm_collection_read(const ngm_collection *collection, int number, int rule,
                                       int size, ngm_record **record,
                                       char message[NGM_MESSAGE_SIZE]);
/* The same in another language. `translate` is given each sentence as an English printf format, and
 * returns a format with the same placeholders. The record keeps it for ngm_node_game's messages. */
NGM_API ngm_status ngm_collection_read_translated(const ngm_collection *collection, int number,
                                                  int rule, int size, ngm_record **record,
                                                  const char *(*translate)(const char *english),
                                                  char *message, size_t message_size);
/* As ngm_record_write, for an SGF file of several games: the whole file, with `record` in
 * place of game `number`, or for one past the last at the end. All else keeps its bytes, though
 * UTF-16 becomes UTF-8. NGM_BAD_RECORD if text that could not be decoded would be lost. */
NGM_API ngm_status ngm_collection_write(const ngm_collection *collection, int number,
                                        const ngm_record *record, char **text,
                                        char message[NGM_MESSAGE_SIZE]);

/* ---- A record's tree ----
 *
 * A node holds a move, a set-up or only text, and keeps its number for as long as the record lives.
 * First children carry the main line, which is always legal: where an edit would run it into an
 * illegal move, an empty first child ends it. */

enum { NGM_ROOT = 0, NGM_NO_NODE = -1 };

typedef enum ngm_link { NGM_PARENT, NGM_FIRST_CHILD, NGM_NEXT_SIBLING } ngm_link;

/* The node of the main line's nth move; for 0, the one where its game starts. Or NGM_NO_NODE. */
NGM_API int ngm_record_node(const ngm_record *record, int move);
/* Deleted nodes count too, so this is also the number that the next new node will get. */
NGM_API int ngm_record_node_count(const ngm_record *record);
NGM_API int ngm_node_link(const ngm_record *record, int node, ngm_link link);
/* Who moves in the node, or NGM_EMPTY. `point` may be NULL. */
NGM_API ngm_stone ngm_node_move(const ngm_record *record, int node, ngm_point *point);
/* A new game that has reached the node. NGM_BAD_RECORD if a move on the way is illegal, which
 * `message` then names. */
NGM_API ngm_status ngm_node_game(const ngm_record *record, int node, ngm_game **game,
                                 char message[NGM_MESSAGE_SIZE]);
/* Stores up to `capacity` values of a property, or for a NULL `name` of all, and returns how many
 * there are. They last until the record changes. */
NGM_API int ngm_node_get(const ngm_record *record, int node, const char *name, const char **values,
                         int capacity);
/* As ngm_record_set, with a list of values. An empty list removes. */
NGM_API ngm_status ngm_node_set(ngm_record *record, int node, const char *name,
                                const char *const *values, int count);
/* Finds the move after `node`, or adds it as the last variation. Fails as ngm_game_play does. */
NGM_API ngm_status ngm_node_play(ngm_record *record, int node, ngm_point point, int *reached);
/* Puts another point in place of the node's move, and keeps all below it. NGM_BAD_RECORD if that
 * would make its line illegal, at the move that `message` then names. */
NGM_API ngm_status ngm_node_correct(ngm_record *record, int node, ngm_point point,
                                    char message[NGM_MESSAGE_SIZE]);
/* Adds a last child that sets up the stones and the turn of `position`. */
NGM_API ngm_status ngm_node_set_up(ngm_record *record, int node, const ngm_game *position,
                                   int *added);
/* Makes the node the end of its line: an empty first child leaves all after it as variations. */
NGM_API ngm_status ngm_node_end_line(ngm_record *record, int node);
/* Takes the node, and all below it, out of its parent's children. */
NGM_API ngm_status ngm_node_delete(ngm_record *record, int node);
/* Moves the node, or brings a deleted one back: after its sibling `elder`, or first for
 * NGM_NO_NODE. */
NGM_API ngm_status ngm_node_place(ngm_record *record, int node, int elder);

/* ---- The engine ----
 *
 * One thread drives an engine. The engine works on its own thread, with every signal blocked, on a
 * copy of the game: start a task, then wait for it or be notified. */

typedef struct ngm_engine ngm_engine;

enum { NGM_LEVEL_RANDOM = -1, NGM_LEVEL_CLASSIC = 0, NGM_LEVEL_MAX = 10, NGM_MAX_LINES = 8 };

/* Levels 1 to 9 are limited by nodes and use one thread and a small hash table of their own. */
typedef enum ngm_setting {
    NGM_SET_LEVEL,        /* 1 to 10 (the default), NGM_LEVEL_CLASSIC or NGM_LEVEL_RANDOM */
    NGM_SET_SEED,         /* random at first; below level 10 the seed and the game fix a move */
    NGM_SET_TIME_MS,      /* the most that a task may take; 1000; 0 is no limit */
    NGM_SET_THREADS,      /* 1 (the default) to 64 */
    NGM_SET_HASH_MB,      /* 1 to 65536; 32 */
    NGM_SET_NODES,        /* 0, the default, is no limit */
    NGM_SET_DEPTH,        /* 0, the default, is no limit */
    NGM_SET_LINES,        /* how many best moves level 10 rates: 1 (the default) to NGM_MAX_LINES */
    NGM_SET_CLOCK_MS,     /* time left for the whole game; 0, the default, is no clock */
    NGM_SET_INCREMENT_MS, /* what the clock gains with each move */
    NGM_SET_PROOF /* an ngm_proof, for NGM_TASK_SOLVE, NGM_TASK_WINS and NGM_TASK_DEFENCES */
} ngm_setting;

/* The moves that a proved win may use. Only NGM_TASK_SOLVE heeds NGM_BY_ANY_MOVE. It then uses all
 * threads, ends when the hash table is full, and shows as its progress the first move that it is
 * trying, with the share of the replies that it has beaten as NGM_GET_CHANCE. */
typedef enum ngm_proof { NGM_BY_THREATS, NGM_BY_FOURS, NGM_BY_ANY_MOVE } ngm_proof;

typedef enum ngm_task {
    /* The line starts with the move to play. Up to the ninth stone the seed picks a near-best one.
     * Under renju it is a pass if every stone of Black's would be a foul. */
    NGM_TASK_MOVE,
    /* Proves a win by threats: see NGM_GET_VERDICT. The line of a win runs down to the five. */
    NGM_TASK_SOLVE,
    /* After 0, 3 or 5 moves, the stones to add in turn: none takes Black, and one takes White. */
    NGM_TASK_SWAP2,
    /* For an empty board: the line is a few moves that leave the game even. */
    NGM_TASK_BALANCE,
    /* The best move and its line within 400 ms, whatever the level; with a limit on nodes and none
     * on time it repeats instead. NGM_GET_WIN_IN is 0 unless the win is proved. With the verdict
     * NGM_PROVED_LOSS the line is the longest defence, down to the opponent's five. */
    NGM_TASK_HINT,
    /* Answers a try at a puzzle, whatever the level. If NGM_GET_WIN_IN is negative the try keeps a
     * forced win, and the line starts with the longest defence. Otherwise the line refutes it. */
    NGM_TASK_DEFEND,
    /* As NGM_TASK_MOVE, but it does not vary the first moves of a game. With no limit set, level 10
     * runs until it is stopped or sees the end of every line, and on coming back to one of its last
     * 256 positions it reports the lines that it had until it has deeper ones. */
    NGM_TASK_ANALYSE,
    /* As NGM_TASK_SOLVE, and ngm_engine_moves has NGM_PROVED_WIN for every first move of a win. */
    NGM_TASK_WINS,
    /* ngm_engine_moves has the opponent's verdict after every move: a defence has NGM_NO_WIN. */
    NGM_TASK_DEFENCES,
    /* Answers a try at a defence, which had to stop a win in NGM_SET_DEPTH. The verdict is
     * NGM_PROVED_WIN if such a win is left, however the defender's fours put it off. The line is
     * the quickest win that was found, even a slower one, and is empty if there is none. */
    NGM_TASK_REFUTE
} ngm_task;

typedef enum ngm_verdict { NGM_UNKNOWN, NGM_PROVED_WIN, NGM_NO_WIN, NGM_PROVED_LOSS } ngm_verdict;

/* All from the view of the side to move. */
typedef enum ngm_figure {
    NGM_GET_DEPTH, /* 0 where no search stands behind the move */
    NGM_GET_NODES,
    NGM_GET_SCORE,  /* 0 is even, and more is better */
    NGM_GET_CHANCE, /* of winning, in thousandths; a draw counts half */
    NGM_GET_WIN_IN, /* stones until the five that the search sees: negative if lost, else 0 */
    NGM_GET_VERDICT /* an ngm_verdict; only this one is a proof */
} ngm_figure;

NGM_API ngm_status ngm_engine_new(ngm_engine **engine);
/* Stops a running task first. */
NGM_API void ngm_engine_free(ngm_engine *engine);
/* Takes effect with the next task. */
NGM_API ngm_status ngm_engine_set(ngm_engine *engine, ngm_setting setting, int64_t value);
/* From the next task on, levels 1 to 10 start no line of NGM_TASK_MOVE or NGM_TASK_ANALYSE with one
 * of these points while another is legal. Each call replaces the last one's points. */
NGM_API ngm_status ngm_engine_avoid(ngm_engine *engine, const ngm_point *points, int count);
/* From the next task on, `notify` is called on the engine's thread after each step of progress and
 * once more when the engine is no longer busy. It must not call the engine. */
NGM_API void ngm_engine_notify(ngm_engine *engine, void (*notify)(void *context), void *context);

/* NGM_BUSY while a task runs, NGM_GAME_OVER for a finished game, NGM_BAD_ARGUMENT for an opening
 * task in tic-tac-toe or after the wrong number of moves. */
NGM_API ngm_status ngm_engine_start(ngm_engine *engine, const ngm_game *game, ngm_task task);
/* Starts a task as ngm_engine_start does: all that the step's player does until the other acts or
 * the opening is over. NGM_BAD_ARGUMENT if it is over already. */
NGM_API ngm_status ngm_engine_opening(ngm_engine *engine, const ngm_game *game,
                                      const ngm_opening *opening);
/* That task's result, for ngm_opening_choose. Stores up to `capacity` and returns how many. */
NGM_API int ngm_engine_choices(ngm_engine *engine, ngm_choice *choices, int capacity);
NGM_API bool ngm_engine_busy(ngm_engine *engine);
/* Asks the task to end now with the best that it has; a move is still a legal one. */
NGM_API void ngm_engine_stop(ngm_engine *engine);
/* Blocks until the task has ended and returns how it went. */
NGM_API ngm_status ngm_engine_wait(ngm_engine *engine);

/* The result, or while busy the progress so far. `rank` is 0 for the best line. Stores up to
 * `capacity` points and returns how many it stored. */
NGM_API int ngm_engine_line(ngm_engine *engine, int rank, ngm_point *points, int capacity);
NGM_API int64_t ngm_engine_figure(ngm_engine *engine, int rank, ngm_figure figure);
/* The moves with this verdict so far, by column and then by row. Stores up to `capacity` and
 * returns how many it stored. `lengths`, unless NULL, receives the winner's moves in each win. */
NGM_API int ngm_engine_moves(ngm_engine *engine, ngm_verdict verdict, ngm_point *points,
                             int *lengths, int capacity);

/* Searches fixed positions to a fixed depth; the node count is the same on every machine. `simd`
 * receives the name of the evaluation's kernels. */
NGM_API ngm_status ngm_bench(uint64_t *nodes, const char **simd);

/* ---- The coach: reasons, threats, review and puzzles ----
 *
 * "Wins in N" counts the winner's own moves, the five included, against the longest defence. */

enum { NGM_REASON_SIZE = 160, NGM_MAX_GRADE = 10, NGM_MAX_REASONS = 4, NGM_REASON_POINTS = 24 };

typedef enum ngm_shape {
    NGM_NO_SHAPE,
    NGM_SHAPE_STONE, /* alone, with room for a five */
    NGM_SHAPE_LINE,  /* two stones that could be in one five */
    NGM_SHAPE_OPEN_TWO,
    NGM_SHAPE_CLOSED_THREE,
    NGM_SHAPE_OPEN_TWOS,
    NGM_SHAPE_OPEN_THREE,
    NGM_SHAPE_DOUBLE_THREE,
    NGM_SHAPE_FOUR, /* in tic-tac-toe, two in a row */
    NGM_SHAPE_FOUR_THREE,
    NGM_SHAPE_FOUL, /* White's four that Black may not block, or Black's own foul */
    NGM_SHAPE_DOUBLE_FOUR,
    NGM_SHAPE_OPEN_FOUR,
    NGM_SHAPE_FIVE,
    NGM_SHAPE_CHAIN /* a win by fours; its points are both sides' moves, in order */
} ngm_shape;

/* What a move has to do with a shape. */
typedef enum ngm_reason_kind {
    NGM_STANDS, /* no move is meant: the shape is on the board */
    NGM_MAKES,
    NGM_BLOCKS,
    NGM_IGNORES,   /* the opponent's shape stays on the board */
    NGM_THREATENS, /* this and the next three: a stone on `point` would make the shape */
    NGM_STOPS,
    NGM_TAKES, /* the move is on that very point */
    NGM_ALLOWS,
    NGM_WINS, /* this and the next two have no shape, but a win in `number` */
    NGM_MISSES_WIN,
    NGM_LETS_WIN,
    NGM_LOWERS_CHANCE /* from `number` per cent to `chance_after` */
} ngm_reason_kind;

typedef struct ngm_reason {
    ngm_reason_kind kind;
    ngm_shape shape;
    ngm_rule rule;
    ngm_stone side; /* whose shape, win or chance it is */
    ngm_point move, point;
    int number, chance_after;
    /* What to show: the shape's stones, and for a row on the board the points that answer it. */
    int point_count;
    ngm_point points[NGM_REASON_POINTS];
} ngm_reason;

/* What a move would do, the most urgent first; returns how many reasons, 0 for an illegal move.
 * `win_in` is as for ngm_game_explain. A pass gives the opponent's threat, if there is one. */
NGM_API int ngm_game_reasons(const ngm_game *game, ngm_point point, int win_in,
                             ngm_reason reasons[NGM_MAX_REASONS]);
/* A reason as a sentence about its move; empty for NGM_STANDS. `translate` is given printf formats
 * in English, as gettext is, and may be NULL. Returns `text`. */
NGM_API char *ngm_reason_text(const ngm_reason *reason,
                              const char *(*translate)(const char *english), char *text,
                              size_t size);
/* Each four and open three of `side`, the strongest first. Stores up to `capacity` and returns how
 * many it stored. */
NGM_API int ngm_game_rows(const ngm_game *game, ngm_stone side, ngm_reason *rows, int capacity);
/* The shape that decided a game won on the board: NGM_MAKES with one that had no answer, or
 * NGM_IGNORES with a four or an open three that had. Returns the move that made it, or 0. */
NGM_API int ngm_game_decider(const ngm_game *game, ngm_reason *shape);

/* The reasons in English, such as "j9 makes a four and a three: wins in 3". `win_in` is 0, or what
 * NGM_GET_WIN_IN gives for NGM_TASK_HINT. Fails as ngm_game_check does, and for a pass. */
NGM_API ngm_status ngm_game_explain(const ngm_game *game, ngm_point point, int win_in,
                                    char reason[NGM_REASON_SIZE]);

typedef enum ngm_threat {
    NGM_IN_FOUR = 1, /* a stone of a row that one more stone makes a five */
    NGM_IN_OPEN_THREE = 2,
    NGM_ANSWERS_FOUR = 4, /* an empty point that blocks such a row, even if it is forbidden */
    NGM_ANSWERS_OPEN_THREE = 8
} ngm_threat;

/* The threats that `side` has made, whoever is to move: ngm_threat bits at [y * size + x]. */
NGM_API void ngm_game_threats(const ngm_game *game, ngm_stone side, uint8_t map[NGM_MAX_POINTS]);

/* A review covers the moves played in a game. Move 1 is the first, and 0 stands for the start. It
 * may be read while an engine fills it in, which it does from the last move back. */
typedef struct ngm_review ngm_review;

typedef enum ngm_mark { NGM_UNMARKED, NGM_MISTAKE, NGM_MISSED_WIN } ngm_mark;

typedef enum ngm_review_figure {
    NGM_REVIEW_CHANCE,        /* Black's after the move, in thousandths; -1 until it is known */
    NGM_REVIEW_MARK,          /* an ngm_mark */
    NGM_REVIEW_WINS_IN,       /* N if the mover had a proved win in N before the move, else 0 */
    NGM_REVIEW_PROGRESS,      /* of the whole review, in thousandths; `move` is ignored */
    NGM_REVIEW_TURNING_POINT, /* a move, or 0 if there is none or none yet; `move` is ignored */
    /* The loser's last move at which the deciding shape, and any other win as quick, could have
     * been stopped; 0 if there is none, and -1 until it is known. It is found first. */
    NGM_REVIEW_LAST_DEFENCE,
    NGM_REVIEW_STILL_LOSES /* 1 if a slower win is proved against that defence, else 0 */
} ngm_review_figure;

NGM_API ngm_status ngm_review_new(const ngm_game *game, ngm_review **review);
/* Before it starts: the first `moves` are an opening's, and are rated but never blamed. */
NGM_API void ngm_review_spare(ngm_review *review, int moves);
/* Not while an engine is busy with it. */
NGM_API void ngm_review_free(ngm_review *review);
/* Starts a task as ngm_engine_start does, and carries on where a stopped one left off. It is
 * limited by nodes, so it repeats: NGM_SET_NODES for each move if set, and no other setting. */
NGM_API ngm_status ngm_engine_review(ngm_engine *engine, ngm_review *review);
NGM_API int ngm_review_get(ngm_review *review, int move, ngm_review_figure figure);
/* The best line in place of `move`. Stores up to `capacity` points and returns how many. */
NGM_API int ngm_review_line(ngm_review *review, int move, ngm_point *points, int capacity);
/* Why the move is marked, such as "i9 lets Black win in 4; g7 blocks an open three", or "". */
NGM_API char *ngm_review_reason(ngm_review *review, int move, char reason[NGM_REASON_SIZE]);
/* The first half of that as data. False for a move that is not marked. */
NGM_API bool ngm_review_fault(ngm_review *review, int move, ngm_reason *fault);
/* A point that would have held at the last defence. Returns the length of the win that it stops,
 * for NGM_TASK_REFUTE, or 0 if there is no last defence or none yet. */
NGM_API int ngm_review_defence(ngm_review *review, ngm_point *point);
/* Adds the marks found so far as comments, and their better lines as variations.
 * NGM_BAD_ARGUMENT unless the record's main line starts with the reviewed moves. */
NGM_API ngm_status ngm_review_annotate(ngm_review *review, ngm_record *record);

/* The side to move has a proved win. Puzzles count from 0, and each keeps its number for ever. */
typedef enum ngm_puzzle_figure {
    NGM_PUZZLE_RULE,
    NGM_PUZZLE_GRADE, /* from 1, the easiest, to NGM_MAX_GRADE */
    NGM_PUZZLE_WINS_IN
} ngm_puzzle_figure;

NGM_API int ngm_puzzle_count(void);
/* -1 if there is no such puzzle. */
NGM_API int ngm_puzzle_get(int puzzle, ngm_puzzle_figure figure);
/* A new game, with the moves that lead to the puzzle played. */
NGM_API ngm_status ngm_puzzle_game(int puzzle, ngm_game **game);
/* The same two for the puzzles in which the side to move must stop a win in NGM_PUZZLE_WINS_IN.
 * They have numbers of their own, from 0. */
NGM_API int ngm_defence_get(int puzzle, ngm_puzzle_figure figure);
NGM_API ngm_status ngm_defence_game(int puzzle, ngm_game **game);

#ifdef __cplusplus
}
#endif

#endif
