/* The files that the store keeps for the player: games and unsaved studies. A file's name is an id
 * and an ending that tells its kind. Whoever changes a document holds the lock named after its id.
 * An int result is 0 or an errno value. */
#ifndef APP_STORE_DOCUMENTS_H
#define APP_STORE_DOCUMENTS_H

#include "app/store/disk.h"
#include "game/match_record.h"

#include <time.h>

enum { ID_SIZE = 240, DAYS_TO_RESTORE = 30 };

typedef enum DocumentKind {
    GAME_ASIDE, /* unfinished, and left for another game */
    GAME_LEFT,  /* unfinished, and left on the screen: only such a game is resumed unasked */
    GAME_FINISHED,
    STUDY_JOURNAL, /* its edits */
    STUDY_BASE,    /* the bytes that they start from; never listed */
    DOCUMENT_KINDS
} DocumentKind;

typedef struct Document {
    const char *id;
    DocumentKind kind;
    time_t saved;   /* 0 until document_date is asked */
    time_t deleted; /* 0 unless it only waits to be restored */
} Document;

/* Starts as {0}. */
typedef struct Documents {
    Document *items;
    int count;
    size_t capacity;
} Documents;

enum { FIND_LIVE = 1, FIND_ASIDE = 2, FIND_DELETED = 4, FIND_ALL = 7 };

/* Adds a place's documents to the list, the latest first. A search for the deleted ones also
 * removes those whose days are over, and what killed copies have left behind. */
void documents_list(Place place, unsigned wanted, Documents *list);
void documents_free(Documents *list);

/* Ids sort by age. */
void document_new_id(char id[ID_SIZE]);
/* Empty with no home. */
const char *document_path(const Document *document, char path[PATH_SIZE]);
/* The same for a live one. It lasts to the end of the block. */
#define PATH_OF(id_, kind_) document_path(&(Document){id_, .kind = (kind_)}, (char[PATH_SIZE]){0})
time_t document_date(Document *document);
/* As disk_read. */
int document_read(const Document *document, char **bytes, size_t *length);
/* Unless the result is STORED_OK the match is closed, and `reason`, if it is not NULL, says why. */
Stored document_read_match(const Document *game, Match *match, const char **reason);

/* The file should start with the `unchanged` bytes already. With none it is replaced whole. */
int document_write(const char *id, DocumentKind kind, const char *bytes, size_t length,
                   size_t unchanged);
/* A game that is GAME_LEFT goes even if it has been put aside. */
void document_remove(const char *id, DocumentKind kind);
void document_put_aside(const char *id);
/* A game that is restored is not resumed unasked. */
int document_set_deleted(Document *document, bool deleted);

#endif
