/* Openings are scattered at random, and searches of growing size weed out the uneven ones. */
#include "engine/opening.h"

#include <limits.h>
#include <stdlib.h>

#include "rules/game.h"
#include "search/clock.h"

typedef struct Sieve {
    uint64_t nodes;
    int tolerance;
    int doubt; /* how far a search of this size may be out */
} Sieve;

static const Sieve sieves[] = {{500, 100, 200}, {5000, 60, 120}, {25000, 50, 60}, {120000, 50, 0}};

enum {
    SIEVES = sizeof sieves / sizeof *sieves,
    NODE_BUDGET = 600000,
    MOST_TRIES = 500,
    SPREAD = 3,       /* how far from its centre an opening reaches */
    CLOCK_SHARE = 20, /* an opening may take this part of the clock */
    BALANCED_STONES = 4,
    EVEN_SCORE = 30,
    CHOICE_NODES = 40000 /* what the levels below 10 spend on choosing a side */
};

/* Has a player of its own, since a hash table with a past would spoil the seed. */
typedef struct Judge {
    Player *player;
    ngm_game *game;
    Control *control;
    Random random;
    int64_t deadline_us;
    uint64_t nodes;
    ngm_status status;
} Judge;

typedef struct Candidate {
    Line line;
    int sieves_passed, imbalance;
} Candidate;

static int64_t deadline_for(const Settings *settings)
{
    int64_t allowed = settings->time_ms ? settings->time_ms : INT_MAX;
    if (settings->clock_ms && settings->clock_ms / CLOCK_SHARE < allowed)
        allowed = settings->clock_ms / CLOCK_SHARE;
    return clock_now_us() + 1000 * allowed;
}

static Judge judge_open(const ngm_game *game, const Settings *settings, Control *control)
{
    Judge judge = {.player = player_new(),
                   .control = control,
                   .random = game_random(game, settings->seed),
                   .deadline_us = deadline_for(settings)};
    judge.status = judge.player ? ngm_game_copy(game, &judge.game) : NGM_NO_MEMORY;
    return judge;
}

static ngm_status judge_close(Judge *judge, Report *report)
{
    report->line_count = 1;
    report->nodes += judge->nodes;
    player_free(judge->player);
    ngm_game_free(judge->game);
    return judge->status;
}

static int64_t time_left(const Judge *judge)
{
    int64_t left = (judge->deadline_us - clock_now_us()) / 1000;
    return left > 1 ? left : 1;
}

static bool must_stop(const Judge *judge)
{
    return judge->status != NGM_OK || judge->control->stop || time_left(judge) == 1;
}

static Line rate(Judge *judge, uint64_t nodes)
{
    Settings settings = {.level = NGM_LEVEL_MAX, .threads = 1, .hash_kb = KB_PER_MB, .lines = 1};
    settings.nodes = nodes;
    settings.time_ms = time_left(judge);
    Report report = {0};
    judge->status = player_choose(judge->player, judge->game, &settings, judge->control, &report);
    judge->nodes += report.nodes;
    return report.lines[0];
}

/* ---- Finding an even position ---- */

static ngm_point point_near(Random *random, ngm_point centre, int spread)
{
    centre.x += random_below(random, 2 * spread + 1) - spread;
    centre.y += random_below(random, 2 * spread + 1) - spread;
    return centre;
}

/* The reach grows with each miss, for boards on which few points are free. */
static ngm_point play_near(Judge *judge, ngm_point centre)
{
    for (int misses = 0;; misses++) {
        int spread = SPREAD + misses / 50 % NGM_MAX_SIZE;
        ngm_point point = point_near(&judge->random, centre, spread);
        if (point.x >= 0 && ngm_game_play(judge->game, point) == NGM_OK)
            return point;
    }
}

/* Stones join those on the board, or else gather in the middle. An odd number favours Black unless
 * it lies towards an edge. */
static ngm_point choose_centre(Judge *judge, int count)
{
    int moves = ngm_game_move_count(judge->game), size = ngm_game_size(judge->game);
    if (moves)
        return ngm_game_move(judge->game, random_below(&judge->random, moves));
    int spread = count % 2 && size / 2 > SPREAD + 1 ? size / 2 - SPREAD - 1 : 0;
    return point_near(&judge->random, (ngm_point){size / 2, size / 2}, spread);
}

static void sift(Judge *judge, Candidate *candidate)
{
    for (; candidate->sieves_passed < SIEVES; candidate->sieves_passed++) {
        const Sieve *sieve = &sieves[candidate->sieves_passed];
        Line rating = rate(judge, sieve->nodes);
        if (must_stop(judge))
            return; /* a search that was cut short says little */
        candidate->imbalance = abs(rating.score) + sieve->doubt;
        if (abs(rating.score) > sieve->tolerance)
            return;
    }
}

static Candidate try_stones(Judge *judge, int count)
{
    Candidate candidate = {.line.chance = 500, .imbalance = INT_MAX};
    Line *line = &candidate.line;
    ngm_point centre = choose_centre(judge, count);
    while (line->length < count && ngm_game_outcome(judge->game) == NGM_PLAYING)
        line->points[line->length++] = play_near(judge, centre);
    if (ngm_game_outcome(judge->game) == NGM_PLAYING)
        sift(judge, &candidate);
    for (int i = 0; i < line->length; i++)
        ngm_game_undo(judge->game);
    return candidate;
}

static Line even_stones(Judge *judge, int count)
{
    Candidate best = try_stones(judge, count);
    for (int tries = 1; tries < MOST_TRIES && best.sieves_passed < SIEVES; tries++) {
        if (must_stop(judge) || judge->nodes >= NODE_BUDGET)
            break;
        Candidate candidate = try_stones(judge, count);
        if (candidate.imbalance < best.imbalance)
            best = candidate;
    }
    return best.line;
}

/* ---- The tasks ---- */

bool opening_suits(const ngm_game *game, ngm_task task)
{
    int moves = ngm_game_move_count(game);
    return ngm_game_rule(game) != NGM_TICTACTOE &&
           (moves == 0 || (task == NGM_TASK_SWAP2 && (moves == 3 || moves == 5)));
}

static ngm_status propose(const ngm_game *game, int count, const Settings *settings,
                          Control *control, Report *report)
{
    Judge judge = judge_open(game, settings, control);
    if (judge.status == NGM_OK)
        report->lines[0] = even_stones(&judge, count);
    return judge_close(&judge, report);
}

ngm_status opening_balance(const ngm_game *game, const Settings *settings, Control *control,
                           Report *report)
{
    return propose(game, BALANCED_STONES, settings, control, report);
}

/* Three stones that favour neither side are handed back with two more, half of the time. */
static void answer(Judge *judge, Player *player, const Settings *settings, Report *report)
{
    Settings timed = *settings;
    timed.time_ms = (time_left(judge) + 1) / 2;
    judge->status = player_choose(player, judge->game, &timed, judge->control, report);
    if (judge->status != NGM_OK)
        return;
    Line *line = &report->lines[0];
    int score = settings->level == NGM_LEVEL_MAX ? line->score : rate(judge, CHOICE_NODES).score;
    bool may_add = ngm_game_move_count(judge->game) == 3 && !must_stop(judge);
    if (may_add && abs(score) <= EVEN_SCORE && random_below(&judge->random, 2))
        *line = even_stones(judge, 2);
    else
        line->length = score >= 0;
}

ngm_status opening_swap2(Player *player, const ngm_game *game, const Settings *settings,
                         Control *control, Report *report)
{
    if (ngm_game_move_count(game) == 0)
        return propose(game, 3, settings, control, report);
    Judge judge = judge_open(game, settings, control);
    if (judge.status == NGM_OK)
        answer(&judge, player, settings, report);
    return judge_close(&judge, report);
}
