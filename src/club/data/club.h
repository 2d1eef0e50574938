/* The club's database, which is all that its visitors share. Each change is one transaction:
 *
 *     club_begin(club);
 *     if (sql_number(club, "SELECT ... WHERE id = ?", number(id)) > 0)
 *         club_refuse(club, tr("..."));
 *     sql_run(club, "UPDATE ...", ...);
 *     return club_commit(club);
 *
 * After a refusal or a failure every statement does nothing and the commit rolls back, so no step
 * needs a check of its own. No transaction may stay open while the terminal is read or written. */
#ifndef CLUB_DATA_CLUB_H
#define CLUB_DATA_CLUB_H

#include "base/array.h"
#include "base/clock.h"
#include "base/language.h"
#include "base/text.h"

#include <limits.h>
#include <stdbool.h>

enum { MINUTE_MS = 60000, HOUR_MS = 60 * MINUTE_MS };
enum { REASON_SIZE = 512, MAX_STATEMENTS = 32 };

/* How much a visitor may ask of the club. Whoever runs it changes one with --limit NAME=N. */
typedef enum Limit {
    LIMIT_VISITORS,
    LIMIT_CONNECTIONS,
    LIMIT_NAMES,
    LIMIT_ALL_NAMES,
    LIMIT_KEYS,
    LIMIT_OFFERS,
    LIMIT_HOURLY_OFFERS,
    LIMIT_GAMES,
    LIMIT_AI_GAMES,
    LIMIT_CHAT,
    LIMIT_ENGINE,
    LIMIT_STORAGE,
    LIMIT_ABSENCE,
    LIMIT_IDLE,
    LIMIT_COUNT
} Limit;

typedef struct Limits {
    int of[LIMIT_COUNT];
} Limits;

typedef struct sqlite3_stmt Query;

typedef struct Club {
    struct sqlite3 *db;
    struct {
        const char *sql;
        Query *query;
    } prepared[MAX_STATEMENTS];
    int next_prepared;
    Limits limits;
    int64_t visit;         /* of this process, or 0 */
    int bell, bell_writer; /* its pipe, and a writer without which it would read as ended */
    int64_t *due;          /* the visits whose bells the commit is to ring */
    size_t due_count, due_capacity;
    bool lobby_changed; /* those in the lobby have yet to be told: see presence_tell_lobby */
    int64_t now;        /* in milliseconds since 1970, as of the start of the transaction */
    int64_t busy_since;
    int log_pages;
    bool failed;
    char reason[REASON_SIZE]; /* why, in the player's language */
} Club;

/* Close it whether or not it opens. A file that is no club of this version is left as it is. */
bool club_open(Club *club, const char *path, bool creates);
void club_close(Club *club);

/* Starts a transaction that may write, or one that only reads. */
void club_begin(Club *club);
void club_look(Club *club);
/* Ends either kind, and then rings the bells that it asked for. */
bool club_commit(Club *club);
/* The same, and waits until the change would outlast a power cut. */
bool club_commit_to_disk(Club *club);
/* The first reason stands. Returns false. */
bool club_refuse(Club *club, const char *format, ...) PRINTF_LIKE(2, 3);

/* ---- Statements ---- */

typedef struct Value {
    enum { VALUE_NUMBER, VALUE_REAL, VALUE_TEXT } kind;
    int64_t number;
    double real;
    const char *text;
} Value;

static inline Value number(int64_t value)
{
    return (Value){VALUE_NUMBER, .number = value};
}

static inline Value real(double value)
{
    return (Value){VALUE_REAL, .real = value};
}

/* NULL is SQL's NULL. */
static inline Value string(const char *value)
{
    return (Value){VALUE_TEXT, .text = value};
}

/* Takes a string literal, and then one Value for each of its parameters. It is for
 * `while (sql_next(club, rows))`, which must run to its end. */
Query *sql_select(Club *club, const char *sql, ...);
bool sql_next(Club *club, Query *rows);

/* Returns how many rows have changed. */
int query_run(Club *club, Query *rows);
/* The first column of the first row, or 0. */
int64_t query_number(Club *club, Query *rows);
/* Rings the bell of each visit that is selected, once the transaction has committed. */
void query_wake(Club *club, Query *rows);
#define sql_run(club, ...) query_run(club, sql_select(club, __VA_ARGS__))
#define sql_number(club, ...) query_number(club, sql_select(club, __VA_ARGS__))
#define sql_wake(club, ...) query_wake(club, sql_select(club, __VA_ARGS__))

int64_t column_number(Query *rows, int column);
int column_int(Query *rows, int column);
double column_real(Query *rows, int column);
/* Empty for NULL. It lasts until the next row. */
const char *column_text(Query *rows, int column);

/* ---- Bells ----
 * Each visit reads a named pipe of its own, in a folder beside the database, and a byte in it means
 * "look again". So nobody polls. The system closes the pipe however its process ends, so a pipe
 * with no reader also means a visitor who has gone. */

/* For visit 0, the folder. */
const char *bell_path(const Club *club, int64_t visit, char path[PATH_MAX]);
/* A descriptor that poll marks with an error once that visit has ended; -1 if it has already. */
int bell_reach(const Club *club, int64_t visit);

/* ---- Limits, whose table is in limits.c ---- */

typedef struct LimitRow {
    const char *name;
    int usual;
    const char *help;
    const char *refusal; /* with a %d for the limit */
} LimitRow;

extern const LimitRow limit_table[LIMIT_COUNT];

Limits limits_default(void);
/* Reads "NAME=N". Text that is no such thing changes nothing. */
bool limits_set(Limits *limits, const char *text);

/* The rest are for use within a transaction. This one refuses if `wanted` is over the limit. */
void limit_check(Club *club, Limit limit, int64_t wanted);
/* For a limit that holds for a period, which starts with its first use. `who` is a player's number
 * or an address. Returns how much they have used, with `amount`. */
int64_t limit_spend(Club *club, Limit limit, Value who, int64_t amount);
/* Spends one, and checks the sum. */
void limit_use(Club *club, Limit limit, Value who);

#endif
