/* Key tables. Dispatch, the key bar, the help page and the manual's test all read them. */
#ifndef TUI_WIDGETS_KEYS_H
#define TUI_WIDGETS_KEYS_H

#include "base/array.h"
#include "tui/term/event.h"

#include <stdbool.h>

enum { BINDING_KEYS = 8, KEY_NAME_SIZE = 64 };

typedef struct Model Model;

/* Its texts are marked with MESSAGE. Only a screen that has a title has a help page, and there a
 * row with help alone is a heading. */
typedef struct Binding {
    uint32_t keys[BINDING_KEYS];
    const char *label;              /* for the key bar; NULL keeps it off */
    const char *help;               /* for the help page; NULL keeps it off */
    void (*run)(Model *);           /* the key is in model->key; NULL leaves it to others */
    bool (*offered)(const Model *); /* whether the key bar shows it now; NULL is always */
    const char *name;               /* for a group of keys; NULL spells each one out */
    bool not_in_kiosk;              /* so its help page leaves it out */
    int argument; /* for a `run` that serves several rows, which finds it in model->argument */
    bool (*applies)(const Model *); /* to this kind of game, for the help page; NULL is always */
} Binding;

typedef struct KeyTable {
    const Binding *bindings;
    int count;
} KeyTable;

#define KEY_TABLE(array)                                                                           \
    {                                                                                              \
        (array), COUNT(array)                                                                      \
    }

const Binding *keys_find(KeyTable table, uint32_t key);
/* -1 for a key that leads back, up or to less, and 1 for any other. */
int key_direction(uint32_t key);
/* What the same key gives on a Latin keyboard, for a Russian letter and for what a Chinese or
 * Japanese input method makes of a letter, digit or sign. Any other key is returned as it is. */
uint32_t key_as_latin(uint32_t key);
/* Whether it is a character that is not ASCII. */
bool key_is_foreign(uint32_t key);
/* What to tell a player who has pressed one that key_as_latin does not know. */
const char *keys_not_latin(void);
/* "u", "Enter", "Ctrl-R". */
const char *key_name(uint32_t key, char name[KEY_NAME_SIZE]);
/* "U, Ctrl-R". */
const char *binding_name(const Binding *binding, char name[KEY_NAME_SIZE]);

#endif
