/* A screen that lists what the database holds, in sections, with one row chosen. The lobby, the
 * ladder, a player's history and the account are all such pages. A page reads its rows again
 * whenever the database may have changed. */
#ifndef CLUB_VISIT_PAGE_H
#define CLUB_VISIT_PAGE_H

#include "club/visit/visit.h"

enum { ITEM_CELLS = 3, CELL_SIZE = 160 };

typedef void ItemAction(Model *model, int64_t id);

typedef struct Item {
    bool is_heading;
    bool is_folded; /* it holds what the row above had no room for */
    Ink ink;        /* of its second cell */
    int64_t id;
    ItemAction *open;     /* NULL for a row that cannot be chosen */
    ItemAction *drop;     /* may be NULL */
    const char *question; /* asked before `drop`, or NULL */
    char cells[ITEM_CELLS][CELL_SIZE];
} Item;

typedef struct Page Page;
typedef void PageFiller(Visit *visit, Page *page);

struct Page {
    Visit *visit;
    PageFiller *fill; /* runs within a transaction that reads */
    int64_t subject;
    int part; /* which of the subject's pages this is */
    char title[CELL_SIZE], aside[CELL_SIZE];
    Item *items, spare;
    size_t capacity;
    int count, selected, top;
    bool chosen;         /* by the visitor; until then the first row is, whatever comes there */
    unsigned changes;    /* the visit's, when the rows were read, */
    int language, width; /* and what they were laid out for */
};

/* The members of a ScreenType that is a page, and the keys that every page has. */
#define PAGE_SCREEN(bindings)                                                                      \
    .keys = KEY_TABLE(bindings), .view = page_view, .event = page_event, .status = page_status,    \
    .close = page_close, .words = page_words
#define PAGE_BINDINGS                                                                              \
    {{'x', KEY_DELETE},                                                                            \
     MESSAGE("remove"),                                                                            \
     MESSAGE("Remove an offer, an AI game or a key"),                                              \
     page_drop_choice,                                                                             \
     .offered = page_can_drop},                                                                    \
        {{KEY_UP, KEY_DOWN, 'k', 'j', KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_HOME, KEY_END},              \
         .help = MESSAGE("Choose a row"),                                                          \
         page_step,                                                                                \
         .name = MESSAGE("Up/Down")},                                                              \
    {                                                                                              \
        {KEY_TAB}, .help = MESSAGE("Go to the next section"), page_next_section                    \
    }

/* A page with no keys of its own. */
extern const ScreenType page_screen;

void page_open(Model *model, const ScreenType *type, PageFiller *fill, int64_t subject);
/* After every event. A page under a question or a prompt follows only the window. */
void pages_settle(Model *model);
/* The page on top, or NULL if another kind of screen is. */
Page *page_on_top(const Model *model);
/* Its chosen row, or NULL. */
const Item *page_choice(const Model *model);
/* Chooses the row that plain mode shows with this number, or says that there is none. */
bool page_choose_number(Model *model, const char *typed);

/* ---- For a filler ---- */

/* The text is the row's first cell. */
Item *page_add(Page *page, ItemAction *open, int64_t id, const char *format, ...) PRINTF_LIKE(4, 5);
/* It is left out if no row follows it. */
void page_add_heading(Page *page, const char *text);

/* ---- For a key table and a ScreenType ---- */

void page_open_choice(Model *model);
void page_drop_choice(Model *model);
/* An ItemAction, for a row with which nothing else can be done. */
void page_drop_row(Model *model, int64_t id);
bool page_can_drop(const Model *model);
void page_step(Model *model);
void page_next_section(Model *model);
void page_view(const Model *model, const void *state, const Frame *frame);
bool page_event(Model *model, void *state, const Event *event);
void page_status(const Model *model, const void *state, Status *status);
void page_close(Model *model, void *state);
void page_words(const Model *model, const void *state, char *text, size_t size);

/* ---- game_rows.c ---- */

/* For a filler. Adds up to `most` of a player's list, and returns how many. */
int game_rows_add(Page *page, ListKind kind, int64_t player, int skipped, int most);
/* A rule's name as the database has it, in the player's language. */
const char *describe_stored_rule(const char *name);

#endif
