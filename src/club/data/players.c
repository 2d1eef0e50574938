#include "club/data/players.h"

#include "app/link/code.h"
#include "club/data/presence.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

static bool is_key_type(const char *type)
{
    return !strncmp(type, "ssh-", 4) || !strncmp(type, "ecdsa-", 6) || !strncmp(type, "sk-", 3);
}

bool key_read(const char *line, char key[KEY_TEXT_SIZE])
{
    const char *type = line + strspn(line, " \t");
    size_t type_length = strspn(type, LETTERS_AND_DIGITS "-@.");
    const char *blob = type + type_length + strspn(type + type_length, " \t");
    size_t blob_length = strspn(blob, LETTERS_AND_DIGITS "+/=");
    text_format(key, KEY_TEXT_SIZE, "%.*s %.*s", (int)type_length, type, (int)blob_length, blob);
    return is_key_type(type) && blob_length > 0 && strchr(" \t\r\n", blob[blob_length]) &&
           type_length + blob_length + 1 < KEY_TEXT_SIZE;
}

bool key_read_file(const char *path, const char *prefix, char key[KEY_TEXT_SIZE])
{
    char line[KEY_TEXT_SIZE];
    FILE *file = path ? fopen(path, "r") : NULL;
    bool found = false;
    while (file && !found && fgets(line, sizeof line, file)) {
        const char *start = line + strspn(line, "\xEF\xBB\xBF"); /* a byte-order mark */
        found = !strncmp(start, prefix, strlen(prefix)) && key_read(start + strlen(prefix), key);
    }
    if (file)
        fclose(file);
    return found;
}

Player player_with_key(Club *club, const char *key)
{
    return player_with_id(club,
                          sql_number(club, "SELECT player FROM keys WHERE key = ?", string(key)));
}

int64_t player_named(Club *club, const char *name)
{
    Name read;
    int64_t player = 0;
    if (!name_read(name, &read))
        player =
            sql_number(club, "SELECT id FROM players WHERE likeness = ?", string(read.likeness));
    if (!player)
        club_refuse(club, tr("No player is called %s"), name);
    return player;
}

/* A visit ends when it wakes to find that its key no longer lets it in. */
static bool commit_change_of(Club *club, int64_t player)
{
    presence_wake_player(club, player);
    club->lobby_changed = true;
    return club_commit_to_disk(club);
}

/* ---- Joining ---- */

static void give_name(Club *club, int64_t player, const char *typed)
{
    Name name;
    const char *fault = name_read(typed, &name);
    if (fault)
        club_refuse(club, "%s", fault);
    if (sql_number(club, "SELECT 1 FROM players WHERE likeness = ? AND id <> ?",
                   string(name.likeness), number(player)))
        club_refuse(club, tr("That name is taken, or too like one that is"));
    sql_run(club, "UPDATE players SET name = ?, likeness = ? WHERE id = ?", string(name.text),
            string(name.likeness), number(player));
}

static void add_key(Club *club, int64_t player, const char *key)
{
    Player owner = player_with_key(club, key);
    if (owner.id)
        club_refuse(club, tr("That key belongs to %s already"), owner.name);
    limit_check(club, LIMIT_KEYS,
                sql_number(club, "SELECT count(*) + 1 FROM keys WHERE player = ?", number(player)));
    sql_run(club, "INSERT INTO keys (key, player, added) VALUES (?, ?, ?)", string(key),
            number(player), number(club->now));
}

static int64_t open_account(Club *club, const char *name, const char *address)
{
    sql_run(club, "INSERT INTO players (joined, seen) VALUES (?1, ?1)", number(club->now));
    int64_t player = sql_number(club, "SELECT last_insert_rowid()");
    give_name(club, player, name);
    limit_use(club, LIMIT_NAMES, string(address));
    limit_use(club, LIMIT_ALL_NAMES, string(""));
    return player;
}

/* Returns 0 if what was typed is a name. A code that is spent or mistyped must not become one. */
static int64_t use_code(Club *club, const char *typed)
{
    char code[CODE_SIZE] = "";
    const char *start = typed + strspn(typed, " ");
    int64_t player = 0;
    if (code_read(typed, code))
        player = sql_number(club,
                            "SELECT id FROM players WHERE code = ? AND code_until > ? "
                            "AND NOT banned",
                            string(code), number(club->now));
    const char *dash = strchr(start, '-');
    if (!player && dash && dash - start == 5 && strrchr(start, '-') - dash == 6)
        club_refuse(club, tr("That code is wrong, used or too old. Make a new one"));
    sql_run(club, "UPDATE players SET code = NULL WHERE id = ?", number(player));
    return player;
}

bool player_join(Club *club, const char *key, const char *typed, const char *address)
{
    club_begin(club);
    int64_t player = use_code(club, typed);
    if (!player)
        player = open_account(club, typed, address);
    add_key(club, player, key);
    return commit_change_of(club, player);
}

/* ---- A player's own changes ---- */

bool player_make_code(Club *club, int64_t player, char code[CODE_SIZE])
{
    club_begin(club);
    if (!code_make(code))
        club_refuse(club, tr("The system gives no random numbers for a code"));
    sql_run(club, "UPDATE players SET code = ?, code_until = ? WHERE id = ?", string(code),
            number(club->now + KEY_CODE_MINUTES * MINUTE_MS), number(player));
    return club_commit(club);
}

/* Whoever held that key may have made a code with it. */
bool player_remove_key(Club *club, int64_t player, int64_t key)
{
    club_begin(club);
    sql_run(club, "DELETE FROM keys WHERE id = ? AND player = ?", number(key), number(player));
    sql_run(club, "UPDATE players SET code = NULL WHERE id = ?", number(player));
    if (!sql_number(club, "SELECT 1 FROM keys WHERE player = ?", number(player)))
        club_refuse(club, tr("That is your only key. Add another, or remove the account"));
    return commit_change_of(club, player);
}

static void withdraw_from_play(Club *club, int64_t player)
{
    games_give_up(club, player);
    sql_run(club, "DELETE FROM games WHERE state = 'offer' AND ? IN (first, second)",
            number(player));
}

bool player_remove(Club *club, int64_t player)
{
    static const char *const statements[] = {
        "UPDATE players SET name = NULL, likeness = NULL, code = NULL WHERE id = ?",
        "DELETE FROM games WHERE first = ? AND +second = 0",
        "DELETE FROM keys WHERE player = ?",
        "DELETE FROM facts WHERE player = ?",
        "DELETE FROM notes WHERE player = ?",
        "DELETE FROM chat WHERE player = ?",
        "DELETE FROM ratings WHERE player = ?",
        "DELETE FROM blocks WHERE ? IN (player, other)"};
    club_begin(club);
    withdraw_from_play(club, player);
    for (int i = 0; i < COUNT(statements); i++)
        sql_run(club, statements[i], number(player));
    return commit_change_of(club, player);
}

bool player_block(Club *club, int64_t player, int64_t other, bool blocked)
{
    club_begin(club);
    if (player == other)
        club_refuse(club, tr("You cannot block yourself"));
    sql_run(club,
            blocked ? "INSERT OR IGNORE INTO blocks VALUES (?, ?)"
                    : "DELETE FROM blocks WHERE player = ? AND other = ?",
            number(player), number(other));
    if (blocked)
        sql_run(club,
                "DELETE FROM games WHERE state = 'offer' AND first IN (?1, ?2) "
                "AND +second IN (?1, ?2)",
                number(player), number(other));
    presence_wake_player(club, other);
    presence_wake_player(club, player);
    return club_commit(club);
}

/* ---- For whoever runs the club ---- */

bool player_rename(Club *club, const char *name, const char *new_name)
{
    club_begin(club);
    int64_t player = player_named(club, name);
    give_name(club, player, new_name);
    sql_wake(club, "SELECT id FROM visits WHERE place > 0"); /* their games show the name */
    return commit_change_of(club, player);
}

bool player_rekey(Club *club, const char *name, const char *key)
{
    club_begin(club);
    int64_t player = player_named(club, name);
    sql_run(club, "DELETE FROM keys WHERE player = ?", number(player));
    sql_run(club, "UPDATE players SET code = NULL WHERE id = ?", number(player));
    add_key(club, player, key);
    return commit_change_of(club, player);
}

bool player_ban(Club *club, const char *name, bool banned)
{
    club_begin(club);
    int64_t player = player_named(club, name);
    if (banned)
        withdraw_from_play(club, player);
    sql_run(club, "UPDATE players SET banned = ? WHERE id = ?", number(banned), number(player));
    return commit_change_of(club, player);
}
