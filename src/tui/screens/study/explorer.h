/* The explorer beside a study board: what a database's games play in the position on show, how
 * they end, and the games themselves. It answers from the games that have been read so far. */
#ifndef TUI_SCREENS_STUDY_EXPLORER_H
#define TUI_SCREENS_STUDY_EXPLORER_H

#include "game/positions/game_index.h"
#include "tui/screens/screens.h"
#include "tui/widgets/matching.h"

enum { ANY_RULE = NGM_AS_RECORDED };

typedef struct Explorer Explorer;

/* The app's side of an explorer. */
typedef struct GameFeed {
    void *context;
    /* Gives explorer_add the next games, and returns false if there are none now. */
    bool (*read)(void *context, Model *model, Explorer *explorer);
    /* NULL, with the reason. */
    ngm_record *(*load)(void *context, int game, char message[MESSAGE_SIZE]);
    void (*close)(void *context);
} GameFeed;

struct Explorer {
    char title[NAME_SIZE];
    GameFeed feed;
    int percent; /* read so far; the feed makes it 100 only at the end */
    bool has_more;

    GameIndex index;
    char *names; /* each game's two, folded */
    size_t names_capacity, names_length;
    int wanted; /* how many games the filter takes */

    char player[NAME_SIZE]; /* as it was typed */
    ngm_stone side;
    int rule;

    Exploration found;
    int64_t found_at;
    bool is_stale;
};

/* Takes over the feed. NULL with no memory. */
Explorer *explorer_new(const char *title, GameFeed feed);
void explorer_free(Explorer *explorer);
/* The pack's names count from the start of `names`. False with no memory. */
bool explorer_add(Explorer *explorer, GamePack *pack, int games, const char *names, size_t length);
/* After a change of the player, the side or the rule. */
void explorer_filter(Explorer *explorer);

/* For a new position. */
void explorer_look(const Model *model, Explorer *explorer, const ngm_game *position);
/* Takes in the games that have been read meanwhile. */
void explorer_settle(Model *model, Explorer *explorer, const ngm_game *position);

/* The rows that it would like of so many, and the move in one of those it was given, or NULL. */
int explorer_height(const Explorer *explorer, int room);
const NextMove *explorer_move_at(const Explorer *explorer, Rect area, int x, int y);
/* `numbers` are the keys that play the first moves. */
void explorer_draw(const Explorer *explorer, PanelWriter *panel, bool numbers);
void explorer_draw_briefly(const Explorer *explorer, PanelWriter *panel);
void explorer_mark(const Explorer *explorer, const ngm_game *position, Marks *marks);

#endif
