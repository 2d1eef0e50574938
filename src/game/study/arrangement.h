/* A position that is being set up: stones in no order, and who moves. */
#ifndef GAME_STUDY_ARRANGEMENT_H
#define GAME_STUDY_ARRANGEMENT_H

#include "base/position_key.h"
#include "game/match_text.h"

enum { ARRANGEMENT_WORD_SIZE = NGM_MAX_POINTS + 2, OBJECTION_SIZE = 2 * PHRASE_SIZE };

typedef struct Arrangement {
    ngm_rule rule;
    int size;
    ngm_stone turn;
    ngm_stone at[NGM_MAX_SIZE][NGM_MAX_SIZE]; /* by x, then y */
} Arrangement;

Arrangement arrangement_of(const ngm_game *game);
/* NULL with no memory. */
ngm_game *arrangement_game(const Arrangement *stones);
int arrangement_count(const Arrangement *stones, ngm_stone side);
Arrangement arrangement_turned(const Arrangement *stones, Symmetry symmetry);

/* The turn, then each point, as X, O or a dot. Reading keeps the rule and the size. */
const char *arrangement_write(const Arrangement *stones, char word[ARRANGEMENT_WORD_SIZE]);
bool arrangement_read(Arrangement *stones, const char *word);

typedef enum Soundness {
    POSITION_SOUND,
    POSITION_UNEVEN, /* the stones do not fit the turn, as in many a composed problem */
    POSITION_IMPOSSIBLE
} Soundness;

/* Whether a game could come to this, and if not, why not. */
Soundness arrangement_judge(const Arrangement *stones, char objection[OBJECTION_SIZE]);

#endif
