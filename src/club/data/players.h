/* Accounts. A player is whoever holds one of the account's SSH keys. */
#ifndef CLUB_DATA_PLAYERS_H
#define CLUB_DATA_PLAYERS_H

#include "club/data/games.h"

enum { KEY_TEXT_SIZE = 8192, KEY_CODE_MINUTES = 10 };

/* Takes "TYPE BASE64" from a line of a .pub file, or from what follows "publickey". */
bool key_read(const char *line, char key[KEY_TEXT_SIZE]);
/* The first key that follows `prefix` on a line of a file. `path` may be NULL. */
bool key_read_file(const char *path, const char *prefix, char key[KEY_TEXT_SIZE]);

/* ---- Within a transaction ---- */

Player player_with_key(Club *club, const char *key);
/* By any spelling that has the name's likeness. Refuses if there is none. */
int64_t player_named(Club *club, const char *name);

/* ---- Each of these is a transaction ---- */

/* Gives a new key an account: a new one of this name, or the one whose code was typed instead. */
bool player_join(Club *club, const char *key, const char *typed, const char *address);
/* The code that adds one key in the next KEY_CODE_MINUTES. */
bool player_make_code(Club *club, int64_t player, char code[CODE_SIZE]);
/* By its row. The last key cannot be removed. */
bool player_remove_key(Club *club, int64_t player, int64_t key);
/* Its games against others stay, with no name, and its unfinished ones are given up. */
bool player_remove(Club *club, int64_t player);
bool player_block(Club *club, int64_t player, int64_t other, bool blocked);

/* For whoever runs the club. */
bool player_rename(Club *club, const char *name, const char *new_name);
/* The new key replaces all the others. */
bool player_rekey(Club *club, const char *name, const char *key);
bool player_ban(Club *club, const char *name, bool banned);

/* ---- names.c ---- */

enum { NAME_COLUMNS = 20 };

typedef struct Name {
    char text[NAME_SIZE];         /* with single spaces, and none around it */
    char likeness[4 * NAME_SIZE]; /* the same for all names that could be taken for this one */
} Name;

/* Returns NULL, or why it is no name. The answer is the same under every locale. */
const char *name_read(const char *typed, Name *name);

#endif
