#include "engine/levels.h"

#include <math.h>
#include <stdlib.h>

#include "rules/game.h"

typedef struct Level {
    int depth, nodes;
    int sight;      /* it never misses a win by threats in this many moves */
    int leaf_fours; /* how long a run of fours it reads further ahead */
    int ideas;      /* how many moves it thinks about; 0 is all */
    double fancy;   /* how far chance, not judgement, brings a move to mind */
    /* The chance of not seeing a five or an open three, before the shape makes it more or less. */
    double misses_five, misses_three;
} Level;

/* clang-format off */
static const Level levels[] = {
    /*     depth nodes   sight fours ideas fancy five  three */
    [1] = {1,    64,     0,    0,    1,    1.62, 0.15, 0.5},
    [2] = {1,    64,     2,    0,    1,    2.1,  0,    0.35},
    [3] = {1,    64,     2,    0,    1,    1.5,  0,    0.12},
    [4] = {1,    128,    3,    0,    2,    1.72, 0,    0.05},
    [5] = {2,    256,    4,    1,    3,    1.63, 0,    0},
    [6] = {4,    768,    6,    4,    4,    1.52, 0,    0},
    [7] = {0,    1050,   10,   8,    7,    1.2,  0,    0},
    [8] = {0,    3200,   60,   8,    0,    0,    0,    0},
    [9] = {0,    13000,  60,   8,    0,    0,    0,    0},
};
/* clang-format on */

/* The first moves are all playable, and the policy would make them much the same. */
static const double opening_fancy = 2;

size_t level_hash_bytes(int level)
{
    enum { LEAST = 1 << 14, BYTES_PER_NODE = 16 };
    return LEAST + (size_t)levels[level].nodes * BYTES_PER_NODE;
}

SolverLimits level_sight(int level)
{
    enum { LEAST_NODES = 4000 };
    int nodes = levels[level].nodes / 2;
    return (SolverLimits){.moves = levels[level].sight,
                          .width = BY_THREES,
                          .nodes = (uint64_t)(nodes > LEAST_NODES ? nodes : LEAST_NODES)};
}

static int distance(ngm_point a, ngm_point b)
{
    int dx = abs(a.x - b.x), dy = abs(a.y - b.y);
    return dx > dy ? dx : dy;
}

/* People see a solid row beside the last stone, and miss diagonals and gaps. */
static double hiddenness(const ngm_game *game, ngm_point answer)
{
    ngm_point last = ngm_game_move(game, ngm_game_move_count(game) - 1);
    bool is_straight = answer.x == last.x || answer.y == last.y;
    return (is_straight ? 0.6 : 1.2) * (distance(answer, last) > 2 ? 1.3 : 0.9);
}

static int by_logit(const void *left, const void *right)
{
    const Glance *a = left, *b = right;
    if (a->logit != b->logit)
        return a->logit < b->logit ? 1 : -1;
    return a->point.y != b->point.y ? a->point.y - b->point.y : a->point.x - b->point.x;
}

/* Sorting by logit plus Gumbel noise draws moves in proportion to the tempered policy. */
void glances_shuffle(Glances *glances, double temperature, Random *random)
{
    for (int i = 0; i < glances->count; i++)
        glances->moves[i].logit -= temperature * log(-log(random_fraction(random) + 1e-12));
    qsort(glances->moves, (size_t)glances->count, sizeof(Glance), by_logit);
}

static int drop_answers(Glance *glances, int count, const Glances *answers)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        bool is_answer = false;
        for (int j = 0; j < answers->count; j++)
            is_answer |= distance(glances[i].point, answers->moves[j].point) == 0;
        if (!is_answer)
            glances[kept++] = glances[i];
    }
    return kept;
}

/* Having missed the threat, the player gets on with moves that do not answer it. */
static void maybe_miss_threat(Search *search, const ngm_game *game, const Level *level,
                              Glances *ideas, Random *random)
{
    double chance = ideas->urgency == URGENCY_FIVE    ? level->misses_five
                    : ideas->urgency == URGENCY_THREE ? level->misses_three
                                                      : 0;
    if (random_fraction(random) >= chance * hiddenness(game, ideas->moves[0].point))
        return;
    Glances others;
    search_glance(search, game, true, &others);
    others.count = drop_answers(others.moves, others.count, ideas);
    if (others.count > 0)
        *ideas = others;
}

void level_choose(Search *search, const ngm_game *game, int number, uint64_t seed, Limits limits,
                  Control *control, Report *report)
{
    const Level *level = &levels[number];
    Random random = game_random(game, seed);
    Glances ideas;
    search_glance(search, game, false, &ideas);
    maybe_miss_threat(search, game, level, &ideas, &random);
    glances_shuffle(&ideas,
                    game_stone_count(game) <= 4 && !ideas.urgency
                        ? fmax(level->fancy, opening_fancy)
                        : level->fancy,
                    &random);
    ngm_point candidates[NGM_MAX_POINTS];
    limits.candidates = candidates;
    limits.candidate_count = level->ideas < ideas.count ? level->ideas : ideas.count;
    for (int i = 0; i < limits.candidate_count; i++)
        candidates[i] = ideas.moves[i].point;
    limits.depth = level->depth;
    limits.nodes = (uint64_t)level->nodes;
    limits.soft_us = 0;
    limits.lines = 1;
    SearchStyle style = style_default();
    style.tuning.leaf_fours = level->leaf_fours;
    search_set_style(search, &style);
    search_forget(search);
    search_run(search, game, &limits, control, report);
}
