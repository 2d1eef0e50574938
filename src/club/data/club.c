#include "club/data/club.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sqlite3.h>
#include <unistd.h>

enum { PATIENCE_MS = 10000, SHORTEST_NAP_NS = 100000, MOST_NAP_STEPS = 100 };
enum { CHECKPOINT_PAGES = 1000 };

/* The club's tables. Every version that a release has written must keep opening: to change them,
 * raise SCHEMA_VERSION, add the step to club_open, and keep a sample in tests/data/stored.
 * Times are milliseconds since 1970. */
enum { SCHEMA_VERSION = 1, SCHEMA_APPLICATION = 0x4E474D43 /* "NGMC" */ };

static const char schema[] =
    "PRAGMA user_version = 1;"
    "PRAGMA application_id = 0x4E474D43;"

    /* A removed account keeps its row, with no name, for the games of its opponents. `code` adds a
     * key until `code_until`. */
    "CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT, likeness TEXT UNIQUE,"
    " banned INTEGER NOT NULL DEFAULT 0, joined INTEGER, seen INTEGER,"
    " code TEXT UNIQUE, code_until INTEGER);"
    /* `key` is "TYPE BASE64". */
    "CREATE TABLE keys (id INTEGER PRIMARY KEY, key TEXT UNIQUE NOT NULL, player INTEGER NOT NULL,"
    " added INTEGER);"
    "CREATE INDEX keys_of_player ON keys (player);"
    "CREATE TABLE blocks (player INTEGER, other INTEGER, PRIMARY KEY (player, other)) WITHOUT "
    "ROWID;"
    /* Settings, puzzle progress and results against the AI: see game/facts.h. */
    "CREATE TABLE facts (player INTEGER, name TEXT, value TEXT NOT NULL,"
    " PRIMARY KEY (player, name)) WITHOUT ROWID;"
    /* How much of a limit somebody has used in the period that ends at `until`. */
    "CREATE TABLE uses (what TEXT, who TEXT, until INTEGER, amount INTEGER,"
    " PRIMARY KEY (what, who)) WITHOUT ROWID;"

    /* `player` is 0 until a newcomer has a name. `place` is as in presence.h. */
    "CREATE TABLE visits (id INTEGER PRIMARY KEY AUTOINCREMENT, player INTEGER NOT NULL,"
    " place INTEGER NOT NULL, address TEXT);"
    "CREATE INDEX visits_of_player ON visits (player);"
    "CREATE INDEX visits_at_place ON visits (place);"

    /* `state` is 'offer', 'playing', 'solo' or 'over'. `record` is the match as of `changed`, with
     * no names; `first` and `second` have its seats. An offer is made by `first`, to `second` or to
     * anyone (0). A game that one visitor plays alone, as against the AI, has no `second`. `turn`
     * is the player who must act, and `score` the first player's: 1, 0.5, 0 or NULL for no result.
     * The other columns are the members of Game. */
    "CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, state TEXT NOT NULL,"
    " first INTEGER NOT NULL, second INTEGER NOT NULL, rule TEXT, size INTEGER, opening TEXT,"
    " clock TEXT, days INTEGER, rated INTEGER, level TEXT, turn INTEGER, moves INTEGER, score REAL,"
    " began INTEGER, changed INTEGER, deadline INTEGER, first_left INTEGER, second_left INTEGER,"
    " revision INTEGER, acted INTEGER, helped INTEGER, rematch INTEGER,"
    " proposal INTEGER, proposer INTEGER, proposed INTEGER, questions INTEGER,"
    " first_refusals INTEGER, second_refusals INTEGER, record TEXT);"
    "CREATE INDEX games_of_first ON games (first, state);"
    "CREATE INDEX games_of_second ON games (second, state);"
    "CREATE INDEX open_offers ON games (id) WHERE state = 'offer';"
    "CREATE INDEX games_to_watch ON games (days > 0, id DESC) WHERE state = 'playing';"
    "CREATE INDEX deadlines ON games (deadline) WHERE deadline > 0;"
    "CREATE TABLE chat (id INTEGER PRIMARY KEY AUTOINCREMENT, game INTEGER NOT NULL,"
    " player INTEGER NOT NULL, text TEXT NOT NULL);"
    "CREATE INDEX chat_of_game ON chat (game);"
    /* `record` is the game as SGF with its author's comments and variations. */
    "CREATE TABLE notes (player INTEGER, game INTEGER, revision INTEGER, record TEXT NOT NULL,"
    " PRIMARY KEY (player, game));"

    "CREATE TABLE ratings (player INTEGER, rule TEXT, rating REAL, deviation REAL, volatility REAL,"
    " games INTEGER, PRIMARY KEY (player, rule)) WITHOUT ROWID;"
    "CREATE VIEW ladder AS SELECT rule,"
    " row_number() OVER (PARTITION BY rule ORDER BY rating DESC) AS place, name, rating, deviation,"
    " games, player FROM ratings JOIN players ON id = player WHERE NOT banned;"
    /* Each rated game once for each player, in the order in which they were counted. */
    "CREATE TABLE results (id INTEGER PRIMARY KEY, game INTEGER NOT NULL, player INTEGER NOT NULL,"
    " score REAL, rating_before REAL, rating_after REAL, UNIQUE (game, player));";

/* ---- Failures ---- */

bool club_refuse(Club *club, const char *format, ...)
{
    if (club->failed)
        return false;
    club->reason[0] = '\0';
    TEXT_APPEND_ARGUMENTS(club->reason, sizeof club->reason, format);
    club->failed = true;
    return false;
}

static bool check(Club *club, int code)
{
    int cause = errno;
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE)
        return true;
    bool from_system = code == SQLITE_IOERR || code == SQLITE_CANTOPEN;
    if (from_system && sqlite3_system_errno(club->db))
        cause = sqlite3_system_errno(club->db);
    if (code == SQLITE_FULL ||
        (from_system && (cause == ENOSPC || cause == EDQUOT || cause == EFBIG)))
        return club_refuse(club, tr("The club's disk is full, so nothing has changed"));
    if (code == SQLITE_BUSY)
        return club_refuse(club, tr("The club is too busy to answer. Try again"));
    return club_refuse(club, tr("The club's database cannot be used: %s"),
                       code == SQLITE_CANTOPEN ? strerror(cause) : sqlite3_errmsg(club->db));
}

static bool execute(Club *club, const char *sql)
{
    return !club->failed && check(club, sqlite3_exec(club->db, sql, NULL, NULL, NULL));
}

/* ---- Statements ---- */

/* The oldest statement that is not being read makes room. */
static Query *prepare(Club *club, const char *sql)
{
    for (int i = 0; i < MAX_STATEMENTS; i++)
        if (club->prepared[i].sql == sql && !sqlite3_stmt_busy(club->prepared[i].query))
            return club->prepared[i].query;
    Query *query = NULL;
    if (!check(club, sqlite3_prepare_v2(club->db, sql, -1, &query, NULL)))
        return NULL;
    int slot;
    do
        slot = club->next_prepared = (club->next_prepared + 1) % MAX_STATEMENTS;
    while (sqlite3_stmt_busy(club->prepared[slot].query));
    sqlite3_finalize(club->prepared[slot].query);
    club->prepared[slot].sql = sql;
    club->prepared[slot].query = query;
    return query;
}

static int bind_value(Query *query, int index, Value value)
{
    if (value.kind == VALUE_NUMBER)
        return sqlite3_bind_int64(query, index, value.number);
    if (value.kind == VALUE_REAL)
        return sqlite3_bind_double(query, index, value.real);
    return sqlite3_bind_text(query, index, value.text, -1, SQLITE_STATIC);
}

Query *sql_select(Club *club, const char *sql, ...)
{
    Query *query = club->failed ? NULL : prepare(club, sql);
    va_list values;
    va_start(values, sql);
    for (int i = 1; query && i <= sqlite3_bind_parameter_count(query); i++)
        check(club, bind_value(query, i, va_arg(values, Value)));
    va_end(values);
    return query;
}

bool sql_next(Club *club, Query *rows)
{
    int code = club->failed ? SQLITE_DONE : sqlite3_step(rows);
    if (code == SQLITE_ROW)
        return true;
    check(club, code);
    sqlite3_reset(rows);
    return false;
}

int query_run(Club *club, Query *rows)
{
    while (sql_next(club, rows))
        continue;
    return club->failed ? 0 : sqlite3_changes(club->db);
}

int64_t query_number(Club *club, Query *rows)
{
    int64_t value = sql_next(club, rows) ? column_number(rows, 0) : 0;
    sqlite3_reset(rows);
    return value;
}

void query_wake(Club *club, Query *rows)
{
    while (sql_next(club, rows))
        if (column_number(rows, 0) != club->visit &&
            ARRAY_RESERVE(club->due, club->due_capacity, club->due_count + 1))
            club->due[club->due_count++] = column_number(rows, 0);
}

int64_t column_number(Query *rows, int column)
{
    return sqlite3_column_int64(rows, column);
}

int column_int(Query *rows, int column)
{
    return sqlite3_column_int(rows, column);
}

double column_real(Query *rows, int column)
{
    return sqlite3_column_double(rows, column);
}

const char *column_text(Query *rows, int column)
{
    const unsigned char *text = sqlite3_column_text(rows, column);
    return text ? (const char *)text : "";
}

/* ---- Limits ---- */

void limit_check(Club *club, Limit limit, int64_t wanted)
{
    if (wanted > club->limits.of[limit])
        club_refuse(club, tr(limit_table[limit].refusal), club->limits.of[limit]);
}

int64_t limit_spend(Club *club, Limit limit, Value who, int64_t amount)
{
    Value what = string(limit_table[limit].name);
    int64_t period = limit == LIMIT_CHAT ? MINUTE_MS : HOUR_MS;
    sql_run(club, "DELETE FROM uses WHERE what = ? AND until <= ?", what, number(club->now));
    sql_run(club,
            "INSERT INTO uses VALUES (?1, ?2, ?3, ?4) "
            "ON CONFLICT (what, who) DO UPDATE SET amount = amount + ?4",
            what, who, number(club->now + period), number(amount));
    return sql_number(club, "SELECT amount FROM uses WHERE what = ? AND who = ?", what, who);
}

void limit_use(Club *club, Limit limit, Value who)
{
    limit_check(club, limit, limit_spend(club, limit, who, 1));
}

/* ---- Bells ---- */

const char *bell_path(const Club *club, int64_t visit, char path[PATH_MAX])
{
    text_format(path, PATH_MAX, "%s-visits", sqlite3_db_filename(club->db, "main"));
    return visit ? text_append(path, PATH_MAX, "/%" PRId64, visit) : path;
}

int bell_reach(const Club *club, int64_t visit)
{
    char path[PATH_MAX];
    return open(bell_path(club, visit, path), O_WRONLY | O_NONBLOCK | O_CLOEXEC | O_NOFOLLOW);
}

/* A pipe that is full has rung already. */
static void ring(const Club *club, int64_t visit)
{
    int bell = bell_reach(club, visit);
    if (bell < 0)
        return;
    while (write(bell, "", 1) < 0 && errno == EINTR)
        continue;
    close(bell);
}

/* ---- Transactions ---- */

/* A writer holds the lock for a fraction of a millisecond, and SQLite's own naps start at one. */
static int wait_for_lock(void *context, int tries)
{
    Club *club = context;
    if (tries == 0)
        club->busy_since = steady_ms();
    long steps = tries < MOST_NAP_STEPS ? tries + 1 : MOST_NAP_STEPS;
    nanosleep(&(struct timespec){0, steps * SHORTEST_NAP_NS}, NULL);
    return steady_ms() - club->busy_since < PATIENCE_MS;
}

/* In place of the automatic checkpoint, which would come before the opponent's bell. */
static int note_log_size(void *context, sqlite3 *db, const char *name, int pages)
{
    (void)db;
    (void)name;
    ((Club *)context)->log_pages = pages;
    return SQLITE_OK;
}

static void begin(Club *club, const char *sql)
{
    club->failed = false;
    sql_run(club, sql);
    club->now = calendar_ms();
}

void club_begin(Club *club)
{
    begin(club, "BEGIN IMMEDIATE");
}

void club_look(Club *club)
{
    begin(club, "BEGIN");
}

bool club_commit(Club *club)
{
    sql_run(club, "COMMIT");
    if (club->failed && !sqlite3_get_autocommit(club->db))
        sqlite3_exec(club->db, "ROLLBACK", NULL, NULL, NULL);
    for (size_t i = 0; i < club->due_count && !club->failed; i++)
        ring(club, club->due[i]);
    club->due_count = 0;
    if (club->log_pages >= CHECKPOINT_PAGES)
        sqlite3_wal_checkpoint_v2(club->db, NULL, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
    club->log_pages = 0;
    return !club->failed;
}

/* This is what `synchronous = FULL` does, but without holding up the next writer meanwhile. */
bool club_commit_to_disk(Club *club)
{
    sqlite3_file *log = NULL;
    if (!club_commit(club))
        return false;
    sqlite3_file_control(club->db, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
    if (log && log->pMethods)
        log->pMethods->xSync(log, SQLITE_SYNC_NORMAL);
    return true;
}

/* ---- Opening and closing ---- */

/* Returns whether the file has no tables yet. */
static bool check_version(Club *club)
{
    int64_t version = sql_number(club, "PRAGMA user_version");
    int64_t application = sql_number(club, "PRAGMA application_id");
    if (version == 0 && application == 0 && !sql_number(club, "SELECT count(*) FROM sqlite_master"))
        return !club->failed;
    if (version > SCHEMA_VERSION)
        return club_refuse(club,
                           tr("The club's database is of a later version than this program, and "
                              "is left as it is"));
    if (application != SCHEMA_APPLICATION || version < 1)
        club_refuse(club, tr("This file is not a club's database, and is left as it is"));
    return false;
}

/* Several first visitors may come at once, and SQLite does not wait to change the journal. */
static void create_tables(Club *club)
{
    int code, tries = 0;
    do
        code = sqlite3_exec(club->db, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    while (code == SQLITE_BUSY && wait_for_lock(club, tries++));
    if (!check(club, code))
        return;
    club_begin(club);
    if (check_version(club))
        execute(club, schema);
    club_commit_to_disk(club);
}

bool club_open(Club *club, const char *path, bool creates)
{
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (creates ? SQLITE_OPEN_CREATE : 0);
    *club = (Club){.limits = limits_default(), .bell = -1};
    if (!check(club, sqlite3_open_v2(path, &club->db, flags, NULL)))
        return false;
    sqlite3_busy_handler(club->db, wait_for_lock, club);
    sqlite3_db_config(club->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    club_look(club);
    bool is_new = check_version(club);
    if (club_commit(club) && is_new)
        create_tables(club);
    if (!execute(club, "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                       "PRAGMA cache_size = 24; PRAGMA temp_store = MEMORY;"
                       "PRAGMA secure_delete = FAST; PRAGMA journal_size_limit = 8388608"))
        return false;
    sqlite3_db_config(club->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    sqlite3_wal_hook(club->db, note_log_size, club);
    return true;
}

void club_close(Club *club)
{
    for (int i = 0; i < MAX_STATEMENTS; i++)
        sqlite3_finalize(club->prepared[i].query);
    sqlite3_close(club->db);
    free(club->due);
    *club = (Club){0};
}
