/* Even openings and the choices of Swap2. They follow from the seed, unless time runs out. */
#ifndef ENGINE_OPENING_H
#define ENGINE_OPENING_H

#include "engine/player.h"

bool opening_suits(const ngm_game *game, ngm_task task);

/* As NGM_TASK_BALANCE and NGM_TASK_SWAP2 describe them, for a game that suits. */
ngm_status opening_balance(const ngm_game *game, const Settings *settings, Control *control,
                           Report *report);
ngm_status opening_swap2(Player *player, const ngm_game *game, const Settings *settings,
                         Control *control, Report *report);

#endif
