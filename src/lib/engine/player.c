#include "engine/player.h"

#include <stdlib.h>

#include "engine/simple.h"

struct Player {
    Report last;
};

Player *player_new(void)
{
    return calloc(1, sizeof(Player));
}

void player_free(Player *player)
{
    free(player);
}

static ngm_point simple_move(const ngm_game *game, const Settings *settings)
{
    if (settings->level == NGM_LEVEL_RANDOM)
        return random_move(game, settings->seed);
    if (settings->level != NGM_LEVEL_CLASSIC && ngm_game_rule(game) == NGM_TICTACTOE)
        return tictactoe_move(game, settings->level, settings->seed);
    return classic_move(game, settings->seed);
}

ngm_status player_choose(Player *player, const ngm_game *game, const Settings *settings,
                         Control *control, Report *report)
{
    (void)control;
    Line line = {.length = 1, .points = {simple_move(game, settings)}, .chance = 500};
    *report = player->last = (Report){.line_count = 1, .lines = {line}};
    return NGM_OK;
}
