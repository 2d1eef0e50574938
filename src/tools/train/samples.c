#include "tools/train/samples.h"

#include <math.h>

#include "base/array.h"
#include "search/moves.h"
#include "search/worker.h"
#include "tools/tools.h"
#include "tools/train/factors.h"

/* A set-up position has no last move, so now and then a sample forgets its own. */
enum { FORGETS_EVERY = 32 };

/* A rated move this far below the best gets 1/e of its share of the policy. */
static const double choice_spread = 25;

/* How a point lies to one of the last stones. */
typedef struct Bearing {
    uint8_t offset;
    bool is_in_line;
} Bearing;

struct Sampler {
    Bearing bearings[END_CELL][END_CELL];
    Factors factors;
    Position position;
    CloseRows close;
    Patterns patterns[]; /* for each rule */
};

Sampler *sampler_new(void)
{
    size_t rule_count = 0;
    while (ngm_rule_name((ngm_rule)rule_count))
        rule_count++;
    Sampler *sampler = blob_new(sizeof *sampler + rule_count * sizeof(Patterns));
    factors_build(&sampler->factors);
    for (Cell stone = 0; stone < END_CELL; stone++)
        for (Cell cell = 0; cell < END_CELL; cell++)
            sampler->bearings[stone][cell] =
                (Bearing){(uint8_t)policy_offset(cell, stone), cells_in_line(cell, stone)};
    for (size_t rule = 0; rule < rule_count; rule++)
        if (rule != NGM_TICTACTOE)
            patterns_build(&sampler->patterns[rule], (ngm_rule)rule);
    return sampler;
}

void sampler_free(Sampler *sampler)
{
    free(sampler);
}

void sample_set_free(SampleSet *set)
{
    free(set->samples);
    free(set->points);
}

/* Returns whether the point sees a stone: if not, the network ignores it. */
static bool describe_point(const Sampler *sampler, Cell cell, SamplePoint *point)
{
    const Position *position = &sampler->position;
    bool sees_stone = false;
    for (int line = 0; line < 4; line++) {
        uint16_t row = position->patterns->rows[position->windows[cell][line] & NEAR_MASK];
        point->rows[line] = position->turn == SIDE_BLACK ? row : sampler->factors.swapped[row];
        sees_stone |= sampler->factors.has_stone[row];
    }
    point->threats[0] = position->threats[position->turn][cell];
    point->threats[1] = position->threats[opposite(position->turn)][cell];
    for (int age = 0; age < 2; age++)
        point->offsets[age] = sampler->bearings[position_last(position, age)][cell].offset;
    point->sees_last_stone = sampler->bearings[position_last(position, 0)][cell].is_in_line;
    uint32_t column = 1U << point_of(cell).x;
    point->is_close = sampler->close.rows[NET_CLOSE + point_of(cell).y] & column;
    point->place = (uint16_t)(FIRST_PLACE + point_of(cell).y * PLACE_STRIDE + point_of(cell).x);
    return sees_stone;
}

static void share_policy(const ShardMove *move, const Cell *moves, Sample *sample)
{
    float total = 0;
    for (const RatedMove *choice = move->choices; choice < move->choices + move->choice_count;
         choice++) {
        uint16_t i = 0;
        while (i < sample->move_count && moves[i] != cell_of(choice->point))
            i++;
        if (i == sample->move_count)
            break;
        double lead = fmax(move->choices[0].score - choice->score, 0) / choice_spread;
        total += sample->shares[sample->choice_count] = (float)exp(-fmin(lead, 20));
        sample->choices[sample->choice_count++] = i;
    }
    for (int i = 0; i < sample->choice_count; i++)
        sample->shares[i] /= total;
}

static void add_sample(Sampler *sampler, const ShardMove *move, float chance, SampleSet *set)
{
    Position *position = &sampler->position;
    if (!ARRAY_RESERVE(set->samples, set->capacity, set->count + 1) ||
        !ARRAY_RESERVE(set->points, set->point_capacity, set->point_count + NGM_MAX_POINTS + 1))
        tool_fail("samples", ngm_status_text(NGM_NO_MEMORY));
    Cell moves[NGM_MAX_POINTS];
    int count = moves_at_root(position, moves);
    Sample sample = {.first_point = set->point_count,
                     .move_count = (uint16_t)count,
                     .head = (uint8_t)head_for(position->patterns->rule, position->turn),
                     .chance = chance};
    read_threat_counts(position, position->turn, sample.counts);
    read_threat_counts(position, opposite(position->turn), sample.counts + NET_SIDE_COUNTS);
    uint32_t listed[NGM_MAX_SIZE] = {0};
    for (int i = 0; i < count; i++) {
        describe_point(sampler, moves[i], &set->points[set->point_count++]);
        listed[(moves[i] - FIRST_CELL) / CELL_STRIDE] |= 1U << moves[i] % CELL_STRIDE;
    }
    share_policy(move, moves, &sample);
    for (int y = 0; y < position->size; y++) {
        for (uint32_t bits = position->empty_rows[y] & ~listed[y]; bits; bits &= bits - 1)
            set->point_count += describe_point(sampler, cell_at(__builtin_ctz(bits), y),
                                               &set->points[set->point_count]);
    }
    sample.point_count = (uint16_t)(set->point_count - sample.first_point);
    set->samples[set->count++] = sample;
}

/* What happened later says nothing about a position whose best move was not played. */
static void find_targets(const ShardGame *game, double hindsight, float *targets)
{
    double later = game->result ? 0 : 0.5; /* for the side that moves next */
    for (int i = game->length - 1; i >= game->opening_length; i--) {
        const RatedMove *best = &game->moves[i].choices[0];
        double own = 1 / (1 + exp(-(double)best->score / NET_SCORE_UNIT));
        bool follows =
            cell_of(game->moves[i].played) == cell_of(best->point) && !is_decided(best->score);
        later = follows ? own + hindsight * (1 - later - own) : own;
        targets[i] = (float)later;
    }
}

/* The search never asks the network about these. */
static bool is_forced(Position *position)
{
    return position_count(position, SIDE_BLACK, THREAT_FIVE) ||
           position_count(position, SIDE_WHITE, THREAT_FIVE) || win_on_sight(position, 0);
}

void sampler_add_game(Sampler *sampler, const ShardGame *game, double hindsight, SampleSet *set)
{
    Position *position = &sampler->position;
    ngm_game *empty = NULL;
    if (ngm_game_new(game->rule, game->size, &empty) != NGM_OK)
        tool_fail("samples", "cannot make a game's board");
    position_set(position, &sampler->patterns[game->rule], empty);
    ngm_game_free(empty);
    sampler->close = (CloseRows){0};
    float targets[NGM_MAX_POINTS] = {0};
    find_targets(game, hindsight, targets);
    for (int i = 0; i < game->length; i++) {
        if (position->stones[cell_of(game->moves[i].played)] != NGM_EMPTY)
            tool_fail("samples", "a game plays a point twice");
        if (position->key % FORGETS_EVERY == 0)
            position->history[position->move_count - 1].cell = NO_CELL;
        if (i >= game->opening_length && !is_forced(position))
            add_sample(sampler, &game->moves[i], targets[i], set);
        position_play(position, cell_of(game->moves[i].played));
        mark_close_points(&sampler->close, game->moves[i].played);
    }
}
