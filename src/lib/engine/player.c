#include "engine/player.h"

#include <stdlib.h>

#include "engine/levels.h"
#include "engine/simple.h"

struct Player {
    Search *search;
};

Player *player_new(void)
{
    return calloc(1, sizeof(Player));
}

void player_free(Player *player)
{
    if (player)
        search_free(player->search);
    free(player);
}

static ngm_point simple_move(const ngm_game *game, const Settings *settings)
{
    if (settings->level == NGM_LEVEL_RANDOM)
        return random_move(game, settings->seed);
    if (settings->level == NGM_LEVEL_CLASSIC)
        return classic_move(game, settings->seed);
    return tictactoe_move(game, settings->level, settings->seed);
}

static int64_t sooner(int64_t limit, int64_t other)
{
    return limit && limit < other ? limit : other;
}

/* With a clock, spreads it over the moves that a game is likely to have left. */
static void budget_time(const Settings *settings, Limits *limits)
{
    enum { MOVES_LEFT = 20, STRETCH = 3, WIND_DOWN_US = 300 };
    limits->hard_us = settings->time_ms ? 1000 * settings->time_ms - WIND_DOWN_US : 0;
    limits->soft_us = settings->nodes ? 0 : limits->hard_us * 2 / 3;
    if (!settings->clock_ms)
        return;
    int64_t share = 1000 * settings->clock_ms / MOVES_LEFT + 750 * settings->increment_ms;
    limits->hard_us = sooner(limits->hard_us, sooner(STRETCH * share, 250 * settings->clock_ms));
    limits->soft_us = sooner(limits->soft_us, sooner(share, limits->hard_us) * 2 / 3);
}

static bool has_stones(const ngm_game *game)
{
    for (int y = 0; y < ngm_game_size(game); y++) {
        for (int x = 0; x < ngm_game_size(game); x++) {
            ngm_stone stone = ngm_game_stone(game, (ngm_point){x, y});
            if (stone == NGM_BLACK || stone == NGM_WHITE)
                return true;
        }
    }
    return false;
}

static ngm_status prepare_search(Player *player, const Settings *settings)
{
    Style style = style_default();
    if (!player->search)
        player->search = search_new(&style);
    if (!player->search)
        return NGM_NO_MEMORY;
    search_set_style(player->search, &style);
    if (settings->level < NGM_LEVEL_MAX)
        return search_reserve(player->search, 1, level_hash_bytes(settings->level));
    return search_reserve(player->search, settings->threads, (size_t)settings->hash_mb << 20);
}

static void search_move(Search *search, const ngm_game *game, const Settings *settings,
                        Control *control, Report *report)
{
    Limits limits = {.depth = settings->depth, .nodes = settings->nodes, .lines = settings->lines};
    budget_time(settings, &limits);
    ngm_point centre = {0};
    if (!has_stones(game) && settings->lines <= 1) {
        centre = classic_move(game, settings->seed);
        limits.candidates = &centre;
        limits.candidate_count = 1;
    }
    if (settings->level < NGM_LEVEL_MAX && !limits.candidates) {
        level_choose(search, game, settings->level, settings->seed, limits, control, report);
        return;
    }
    if (settings->level < NGM_LEVEL_MAX)
        limits.depth = 1;
    search_run(search, game, &limits, control, report);
}

ngm_status player_choose(Player *player, const ngm_game *game, const Settings *settings,
                         Control *control, Report *report)
{
    if (settings->level <= NGM_LEVEL_CLASSIC || ngm_game_rule(game) == NGM_TICTACTOE) {
        Line line = {.length = 1, .points = {simple_move(game, settings)}, .chance = 500};
        *report = (Report){.line_count = 1, .lines = {line}};
        return NGM_OK;
    }
    ngm_status status = prepare_search(player, settings);
    if (status == NGM_OK)
        search_move(player->search, game, settings, control, report);
    return status;
}
