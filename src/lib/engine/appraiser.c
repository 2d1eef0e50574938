#include "engine/appraiser.h"

#include <limits.h>
#include <stdlib.h>

#include "base/clock.h"
#include "rules/game.h"

enum {
    USUAL_NODES = 600000,
    NODES_PER_MS = 700, /* what a slow machine manages */
    MOST_NODES = 20000000,
    LEAST_SEARCH_NODES = 150,
    HASH_BYTES = 2 << 20,
    CLOCK_SHARE = 20,    /* a turn may take this part of the clock */
    WIND_DOWN_US = 2000, /* for the glances that finish a turn once time is up */
    FOURTHS = 4,         /* how many of White's best fourth moves are looked into */
    FOURTH_WHIM = 30,
    WHITES_SECOND_LOOK = 60 /* what it gains by choosing last, with a whole turn to think */
};

static int64_t time_allowed_ms(const Settings *settings)
{
    int64_t allowed = settings->time_ms ? settings->time_ms : INT_MAX;
    bool clock_is_short = settings->clock_ms && settings->clock_ms / CLOCK_SHARE < allowed;
    return clock_is_short ? settings->clock_ms / CLOCK_SHARE : allowed;
}

/* Every level opens with the same care, and level 10 with more if it is given more. */
static uint64_t budget_for(const Settings *settings)
{
    uint64_t in_time = (uint64_t)time_allowed_ms(settings) * NODES_PER_MS, wanted = USUAL_NODES;
    if (settings->level == NGM_LEVEL_MAX && settings->nodes > wanted)
        wanted = settings->nodes;
    else if (settings->level == NGM_LEVEL_MAX && settings->time_ms && !settings->nodes)
        wanted = MOST_NODES;
    return wanted < in_time ? wanted : in_time;
}

ngm_status appraiser_open(Appraiser *appraiser, const ngm_game *game, const ngm_opening *opening,
                          const Settings *settings, Control *control)
{
    SearchStyle style = style_default();
    *appraiser =
        (Appraiser){.opening = *opening,
                    .control = control,
                    .random = game_random(game, settings->seed),
                    .deadline_us = steady_us() + 980 * time_allowed_ms(settings) - WIND_DOWN_US,
                    .budget = budget_for(settings)};
    appraiser->search = search_new(&style);
    if (!appraiser->search || search_reserve(appraiser->search, 1, HASH_BYTES) != NGM_OK)
        return NGM_NO_MEMORY;
    return ngm_game_copy(game, &appraiser->game);
}

void appraiser_close(Appraiser *appraiser)
{
    search_free(appraiser->search);
    ngm_game_free(appraiser->game);
}

ngm_step appraiser_step(const Appraiser *appraiser)
{
    ngm_step step = {0};
    ngm_opening_step(&appraiser->opening, appraiser->game, &step);
    return step;
}

bool appraiser_is_cut_short(const Appraiser *appraiser)
{
    return appraiser->control->stop || steady_us() >= appraiser->deadline_us;
}

uint64_t appraiser_nodes_left(const Appraiser *appraiser)
{
    return appraiser->nodes < appraiser->budget ? appraiser->budget - appraiser->nodes : 0;
}

/* The best of the candidates, or of all moves if there are none. */
static Rated best_of(Appraiser *appraiser, const ngm_point *candidates, int count, uint64_t nodes)
{
    int64_t left_us = appraiser->deadline_us - steady_us();
    Limits limits = {.nodes = nodes > LEAST_SEARCH_NODES ? nodes : LEAST_SEARCH_NODES,
                     .depth = appraiser_is_cut_short(appraiser),
                     .hard_us = left_us > 0 ? left_us : 0,
                     .candidates = candidates,
                     .candidate_count = count};
    Report report;
    search_run(appraiser->search, appraiser->game, &limits, appraiser->control, &report);
    appraiser->nodes += report.nodes;
    int score = report.lines[0].score;
    return (Rated){report.lines[0].points[0],
                   ngm_game_turn(appraiser->game) == NGM_BLACK ? score : -score};
}

int appraise_position(Appraiser *appraiser, uint64_t nodes)
{
    return best_of(appraiser, NULL, 0, nodes).score;
}

static bool is_ranked(const ngm_game *game, const Ranking *ranking, ngm_point point)
{
    bool is_fifth = ngm_game_move_count(game) == STONES_BEFORE_OFFERS;
    for (int i = 0; i < ranking->count; i++)
        if (is_fifth ? fifths_are_twins(game, point, ranking->moves[i].point)
                     : same_point(point, ranking->moves[i].point))
            return true;
    return false;
}

static bool is_near_a_stone(const ngm_game *game, ngm_point point)
{
    enum { REACH = 3 };
    for (int i = 0; i < ngm_game_move_count(game); i++) {
        ngm_point stone = ngm_game_move(game, i);
        if (abs(stone.x - point.x) <= REACH && abs(stone.y - point.y) <= REACH)
            return true;
    }
    return false;
}

/* Every search leaves out what the earlier ones found. Even the most symmetric four stones have
 * more different neighbours than can be asked for. */
static Ranking rank_moves(Appraiser *appraiser, int count, uint64_t nodes)
{
    const ngm_game *game = appraiser->game;
    int size = ngm_game_size(game), sign = ngm_game_turn(game) == NGM_BLACK ? 1 : -1;
    Ranking ranking = {0};
    while (ranking.count < count) {
        ngm_point candidates[NGM_MAX_POINTS];
        int left = 0;
        for (int i = 0; i < size * size; i++) {
            ngm_point point = {i % size, i / size};
            if (ngm_game_stone(game, point) == NGM_EMPTY && is_near_a_stone(game, point) &&
                !is_ranked(game, &ranking, point))
                candidates[left++] = point;
        }
        Rated found = best_of(appraiser, candidates, left, nodes / (uint64_t)count);
        int place = ranking.count++;
        for (; place > 0 && sign * ranking.moves[place - 1].score < sign * found.score; place--)
            ranking.moves[place] = ranking.moves[place - 1];
        ranking.moves[place] = found;
    }
    return ranking;
}

typedef struct Fourth {
    ngm_point point;
    Ranking fifths;
} Fourth;

static void look_into_fourths(Appraiser *appraiser, int offers, uint64_t nodes,
                              Fourth fourths[FOURTHS])
{
    uint64_t share = nodes / (FOURTHS + 1);
    Ranking best = rank_moves(appraiser, FOURTHS, share);
    for (int i = 0; i < FOURTHS; i++) {
        fourths[i].point = best.moves[i].point;
        ngm_game_play(appraiser->game, fourths[i].point);
        fourths[i].fifths = rank_moves(appraiser, offers, share);
        ngm_game_undo(appraiser->game);
    }
}

static Ranking fifths_after_best_fourth(Appraiser *appraiser, int count, uint64_t nodes)
{
    Fourth fourths[FOURTHS];
    look_into_fourths(appraiser, count, nodes, fourths);
    Ranking worst = fourths[0].fifths;
    for (int i = 1; i < FOURTHS; i++)
        for (int rank = 0; rank < count; rank++)
            if (fourths[i].fifths.moves[rank].score < worst.moves[rank].score)
                worst.moves[rank] = fourths[i].fifths.moves[rank];
    return worst;
}

Ranking appraise_fifths(Appraiser *appraiser, int count, uint64_t nodes)
{
    Ranking fifths = ngm_game_move_count(appraiser->game) == STONES_BEFORE_OFFERS
                         ? rank_moves(appraiser, count, nodes)
                         : fifths_after_best_fourth(appraiser, count, nodes);
    for (int rank = 0; rank < count; rank++)
        fifths.moves[rank].score -= WHITES_SECOND_LOOK;
    return fifths;
}

int appraise_sides(Appraiser *appraiser, uint64_t nodes)
{
    int offers = appraiser_step(appraiser).declared;
    return offers ? appraise_fifths(appraiser, offers, nodes).moves[offers - 1].score
                  : appraise_position(appraiser, nodes);
}

ngm_point appraise_best_fourth(Appraiser *appraiser, int offers, uint64_t nodes)
{
    Fourth fourths[FOURTHS];
    look_into_fourths(appraiser, offers, nodes, fourths);
    Rated best = {.score = INT_MAX};
    for (int i = 0; i < FOURTHS; i++) {
        int score = fourths[i].fifths.moves[offers - 1].score +
                    random_below(&appraiser->random, FOURTH_WHIM);
        if (score < best.score)
            best = (Rated){fourths[i].point, score};
    }
    return best.point;
}
