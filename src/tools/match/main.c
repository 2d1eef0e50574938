/* Plays two settings of the search, or any Gomocup brains, against each other, each opening with
 * both colours, until a sequential test decides. Exits with 0 if the first is the stronger, and
 * with 1 if not. */
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "tools/knobs.h"
#include "tools/match/opponent.h"
#include "tools/match/sprt.h"
#include "tools/shard.h"
#include "tools/tools.h"

enum {
    OPENING_TOLERANCE = 60,
    NODES_PER_MS = 1500, /* roughly, to size the hash table */
    ENDLESS_CLOCK_MS = 100000000
};

typedef struct Entrant {
    const char *weights, *knobs, *brain;
    double nodes, ms;
    SearchStyle style;
    Search *search;
    Opponent opponent; /* the brain, during a game */
    int faults, oversteps;
} Entrant;

typedef struct EngineMatch {
    Entrant entrants[2];
    ngm_rule rule;
    double size, seed, pairs, gain, clock;
    FILE *openings; /* or NULL for random ones */
} EngineMatch;

static Limits limits_of(const Entrant *entrant)
{
    int64_t us = (int64_t)(1000 * entrant->ms);
    return us ? (Limits){.hard_us = us} : (Limits){.nodes = (uint64_t)entrant->nodes};
}

/* False for a brain's fault, which loses the game. */
static bool make_move(Entrant *mover, ngm_game *game)
{
    ngm_point point;
    if (mover->brain) {
        int64_t started_us = steady_us();
        bool has_answered = opponent_move(&mover->opponent, game, &point);
        mover->oversteps += (double)(steady_us() - started_us) > 1000 * mover->ms;
        return has_answered && point.x >= 0 && ngm_game_play(game, point) == NGM_OK;
    }
    Report report;
    Limits limits = limits_of(mover);
    search_run(mover->search, game, &limits, NULL, &report);
    if (ngm_game_play(game, report.lines[0].points[0]) != NGM_OK)
        tool_fail("match", "the search chose an illegal move");
    return true;
}

/* The half points of the first entrant, who plays `colour`. Leaves the game as it was. */
static int play_game(EngineMatch *match, ngm_game *game, ngm_stone colour)
{
    int opening_length = ngm_game_move_count(game), half_points = 1;
    bool plays_out = match->entrants[0].brain || match->entrants[1].brain;
    for (Entrant *entrant = match->entrants; entrant < match->entrants + 2; entrant++) {
        search_forget(entrant->search);
        if (entrant->brain)
            opponent_start(&entrant->opponent, entrant->brain, game, (int)entrant->ms,
                           match->clock >= 1 ? (int)match->clock : ENDLESS_CLOCK_MS);
    }
    while (half_points == 1 && !sparring_is_drawn(game, plays_out)) {
        bool is_first = ngm_game_turn(game) == colour;
        bool has_moved = make_move(&match->entrants[!is_first], game);
        match->entrants[!is_first].faults += !has_moved;
        if (!has_moved ||
            (ngm_game_outcome(game) != NGM_PLAYING && ngm_game_outcome(game) != NGM_DRAW))
            half_points = is_first == has_moved ? 2 : 0;
    }
    for (Entrant *entrant = match->entrants; entrant < match->entrants + 2; entrant++)
        if (entrant->brain)
            opponent_end(&entrant->opponent);
    while (ngm_game_move_count(game) > opening_length)
        ngm_game_undo(game);
    return half_points;
}

/* NULL at the end of the file. */
static ngm_game *read_opening(const EngineMatch *match)
{
    char line[1024], message[NGM_MESSAGE_SIZE];
    ngm_record *record = NULL;
    ngm_game *game = NULL;
    if (!fgets(line, sizeof line, match->openings)) {
        if (ferror(match->openings))
            tool_fail("--openings", strerror(errno));
        return NULL;
    }
    if (ngm_record_read(line, strlen(line), 1, (int)match->rule, (int)match->size, &record,
                        message) != NGM_OK)
        tool_fail("--openings", message);
    if (ngm_game_copy(ngm_record_game(record), &game) != NGM_OK ||
        ngm_game_outcome(game) != NGM_PLAYING)
        tool_fail("--openings", "an opening must be a game in play");
    ngm_record_free(record);
    return game;
}

static ngm_game *next_opening(const EngineMatch *match, int number)
{
    if (match->openings)
        return read_opening(match);
    Random random = {random_mix((uint64_t)match->seed, (uint64_t)number)};
    Search *judge = match->entrants[number % 2].search;
    search_forget(judge);
    return sparring_opening(judge, match->rule, (int)match->size, OPENING_TOLERANCE, &random);
}

static void describe(const PairScores *scores, double ratio, char *text, size_t size)
{
    Estimate estimate = sprt_estimate(scores);
    double margin = 1.96 * sqrt(estimate.variance / fmax(estimate.pairs, 1));
    snprintf(text, size, "%d games, %.1f%%, Elo %+.0f [%+.0f, %+.0f], ratio %+.2f",
             2 * estimate.pairs, 100 * estimate.share, sprt_elo(estimate.share),
             sprt_elo(estimate.share - margin), sprt_elo(estimate.share + margin), ratio);
}

static bool first_is_stronger(EngineMatch *match)
{
    PairScores scores = {{0}};
    Progress progress = progress_start("pairs", 0, (int64_t)match->pairs);
    double ratio = 0;
    char text[128] = "no games";
    for (int pair = 0; pair < progress.total && fabs(ratio) < SPRT_BOUND; pair++) {
        ngm_game *game = next_opening(match, pair);
        if (!game)
            break;
        int as_black = play_game(match, game, NGM_BLACK);
        scores.counts[as_black + play_game(match, game, NGM_WHITE)]++;
        ngm_game_free(game);
        ratio = sprt_ratio(&scores, match->gain);
        describe(&scores, ratio, text, sizeof text);
        progress_show(&progress, pair + 1, text);
    }
    puts(text);
    for (const Entrant *entrant = match->entrants; entrant < match->entrants + 2; entrant++)
        if (entrant->brain)
            printf("%s: %d faults, %d moves over time\n", entrant->brain, entrant->faults,
                   entrant->oversteps);
    return sprt_estimate(&scores).share > 0.5 && ratio > -SPRT_BOUND;
}

int main(int argc, char **argv)
{
    EngineMatch match = {{{.nodes = 4000}}, NGM_FREESTYLE, 15, 1, 1000, 20, 0, NULL};
    Entrant *first = &match.entrants[0], *second = &match.entrants[1];
    const char *rule = "freestyle", *openings = NULL;
    const Argument arguments[] = {
        {"--weights", NULL, &first->weights, "the first player's weights, if not the built-in"},
        {"--knobs", NULL, &first->knobs, "its changes to the search: name=value,..."},
        {"--nodes", &first->nodes, NULL, "its nodes for each move"},
        {"--ms", &first->ms, NULL, "or its time for each move"},
        {"--brain", NULL, &first->brain, "or the path of a Gomocup brain, which needs --ms"},
        {"--their-weights", NULL, &second->weights, "likewise for the second player"},
        {"--their-knobs", NULL, &second->knobs, "likewise"},
        {"--their-nodes", &second->nodes, NULL, "0 for as many as the first"},
        {"--their-ms", &second->ms, NULL, "likewise"},
        {"--their-brain", NULL, &second->brain, "likewise"},
        {"--clock", &match.clock, NULL,
         "each brain's time for a whole game, in ms; 0 for no limit"},
        {"--openings", NULL, &openings,
         "a file with a move list on each line, in place of random ones"},
        {"--rule", NULL, &rule, "as the game takes it"},
        {"--size", &match.size, NULL, "of the board"},
        {"--pairs", &match.pairs, NULL, "the most to play; then the score decides"},
        {"--gain", &match.gain, NULL, "the Elo gain to test for; 0 plays every pair"},
        {"--seed", &match.seed, NULL, "for the openings"},
        {0}};
    if (arguments_parse(argc, argv, "[OPTION]... plays a match", arguments) != argc ||
        !rule_from_name(rule, &match.rule) || first->nodes < 1 || first->ms < 0 ||
        match.size > NGM_MAX_SIZE || match.clock > INT_MAX)
        tool_fail(argv[0], "needs a known rule and size, nodes or time, and no file; try --help");
    if (match.clock != 0 && (match.clock < 1 || !(first->brain || second->brain)))
        tool_fail("--clock", "needs a time in ms, and a brain on either side");
    second->ms = second->ms > 0 || second->nodes >= 1 ? fmax(second->ms, 0) : first->ms;
    second->nodes = second->nodes >= 1 ? second->nodes : first->nodes;
    if (openings && !(match.openings = fopen(openings, "r")))
        tool_fail(openings, strerror(errno));
    for (Entrant *entrant = first; entrant <= second; entrant++) {
        if (entrant->brain && entrant->ms < 1)
            tool_fail(entrant->brain, "needs a time for each move");
        entrant->style = style_from(entrant->weights, entrant->knobs);
        double nodes = entrant->ms > 0 ? entrant->ms * NODES_PER_MS : entrant->nodes;
        entrant->search = sparring_search(&entrant->style, (uint64_t)nodes);
    }
    bool is_stronger = first_is_stronger(&match);
    for (Entrant *entrant = first; entrant <= second; entrant++) {
        search_free(entrant->search);
        style_free(&entrant->style);
    }
    if (match.openings)
        fclose(match.openings);
    return !is_stronger;
}
