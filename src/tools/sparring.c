
#include "rules/game.h"

#include <stdlib.h>

#include "tools/tools.h"

enum { MOST_STONES = 9, GLANCE_NODES = 64, JUDGING_NODES = 1024, LONGEST_GAME = 130 };

Search *sparring_search(const SearchStyle *style, uint64_t nodes)
{
    enum { BYTES_PER_NODE = 32, LEAST = 1 << 16, MOST = 1 << 25 };
    size_t bytes =
        nodes && nodes < MOST / BYTES_PER_NODE ? (size_t)nodes * BYTES_PER_NODE + LEAST : MOST;
    Search *search = search_new(style);
    if (!search || search_reserve(search, 1, bytes) != NGM_OK)
        tool_fail("search", ngm_status_text(NGM_NO_MEMORY));
    return search;
}

static void scatter_stones(ngm_game *game, int count, Random *random)
{
    int size = ngm_game_size(game), spread = 2 + random_below(random, 4);
    ngm_point centre = {1 + random_below(random, size - 2), 1 + random_below(random, size - 2)};
    ngm_game_clear(game);
    for (int tries = 0; tries < 100 && ngm_game_move_count(game) < count; tries++) {
        ngm_point point = {centre.x - spread + random_below(random, 2 * spread + 1),
                           centre.y - spread + random_below(random, 2 * spread + 1)};
        if (point.x >= 0)
            ngm_game_play(game, point);
    }
}

static bool is_within(Search *judge, const ngm_game *game, uint64_t nodes, int tolerance)
{
    Report report;
    search_run(judge, game, &(Limits){.nodes = nodes}, NULL, &report);
    return abs(report.lines[0].score) <= tolerance;
}

ngm_game *sparring_opening(Search *judge, ngm_rule rule, int size, int tolerance, Random *random)
{
    ngm_game *game = NULL;
    ngm_status status = ngm_game_new(rule, size, &game);
    if (status != NGM_OK || rule == NGM_TICTACTOE)
        tool_fail(ngm_rule_name(rule), status ? ngm_status_text(status) : "needs no search");
    for (;; tolerance++) {
        scatter_stones(game, 1 + random_below(random, MOST_STONES), random);
        if (ngm_game_outcome(game) == NGM_PLAYING &&
            is_within(judge, game, GLANCE_NODES, tolerance + 50) &&
            is_within(judge, game, JUDGING_NODES, tolerance))
            return game;
    }
}

bool sparring_is_drawn(const ngm_game *game, bool plays_out)
{
    return (!plays_out && ngm_game_move_count(game) >= LONGEST_GAME) ||
           ngm_game_outcome(game) == NGM_DRAW ||
           !board_has_move(game_board(game), ngm_game_turn(game));
}
