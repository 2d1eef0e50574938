/* Writes one shard of self-play games. Each game follows from the seed and its number alone, so
 * shards are independent, and a shard that was cut short carries on where it stopped. */
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "engine/levels.h"
#include "tools/knobs.h"
#include "tools/shard.h"
#include "tools/tools.h"

enum { OPENING_TOLERANCE = 200, PLAIN_WIN = 7 };

typedef struct SelfPlay {
    SearchStyle style;
    Search *sides[2];
    Limits limits;
    double exploring; /* the share of moves that are not the search's choice */
    double comparing; /* the share of moves at which the runners-up are rated too */
    bool jitters;
} SelfPlay;

static void choose_board(ShardGame *record, Random *random)
{
    static const struct {
        ngm_rule rule;
        int size, percent;
    } boards[] = {{NGM_FREESTYLE, 15, 50},
                  {NGM_FREESTYLE, 20, 8},
                  {NGM_STANDARD, 15, 14},
                  {NGM_RENJU, 15, 24},
                  {NGM_CARO, 15, 4}};
    int i = 0;
    for (int draw = random_below(random, 100); draw >= boards[i].percent; i++)
        draw -= boards[i].percent;
    record->rule = boards[i].rule;
    record->size = boards[i].size;
}

/* A plausible move that may well be bad: the search meets such positions all the time. */
static ngm_point explore(Search *search, const ngm_game *game, Random *random)
{
    const double temperature = 1.6;
    Glances glances;
    search_glance(search, game, false, &glances);
    glances_shuffle(&glances, temperature, random);
    return glances.moves[0].point;
}

static void set_sides(SelfPlay *play, const ShardGame *record)
{
    for (int side = 0; side < 2; side++) {
        SearchStyle style = play->style;
        if (record->is_jittered)
            style.tuning = knobs_jittered(style.tuning, side ? ~record->jitter : record->jitter);
        search_set_style(play->sides[side], &style);
        search_forget(play->sides[side]);
    }
}

/* Rating the runners-up takes twice the nodes, so that the best is still rated as well as ever. */
static Limits choose_limits(const SelfPlay *play, Random *random)
{
    if (random_fraction(random) >= play->comparing)
        return play->limits;
    return (Limits){.nodes = 2 * play->limits.nodes, .lines = SHARD_MOST_CHOICES};
}

static void play_out(SelfPlay *play, ngm_game *game, ShardGame *record, Random *random)
{
    while (ngm_game_outcome(game) == NGM_PLAYING && !sparring_is_drawn(game, false) &&
           !record->result) {
        int side = record->length % 2;
        /* With one hash table, each search starts from what the last one found. */
        Search *search = play->sides[record->is_jittered ? side : 0];
        Report report;
        Limits limits = choose_limits(play, random);
        search_run(search, game, &limits, NULL, &report);
        const SearchLine *line = &report.lines[0];
        ShardMove move = {.played = line->points[0], .choice_count = report.line_count};
        for (int rank = 0; rank < report.line_count; rank++)
            move.choices[rank] =
                (RatedMove){report.lines[rank].points[0], report.lines[rank].score};
        if (line->win_in > 0 && line->win_in <= PLAIN_WIN)
            record->result = side ? -1 : 1;
        else if (!line->win_in && random_fraction(random) < play->exploring)
            move.played = explore(search, game, random);
        ngm_game_play(game, move.played);
        record->moves[record->length++] = move;
    }
}

static void play_game(SelfPlay *play, uint64_t seed, ShardGame *record)
{
    Random random = {seed};
    *record = (ShardGame){.nodes = (int)play->limits.nodes,
                          .is_jittered = play->jitters,
                          .jitter = random_next(&random) >> (64 - KNOB_COUNT)};
    choose_board(record, &random);
    set_sides(play, record);
    ngm_game *game =
        sparring_opening(play->sides[0], record->rule, record->size, OPENING_TOLERANCE, &random);
    record->opening_length = ngm_game_move_count(game);
    for (; record->length < record->opening_length; record->length++)
        record->moves[record->length].played = ngm_game_move(game, record->length);
    play_out(play, game, record, &random);
    ngm_game_free(game);
}

/* Counts the whole lines and cuts off what follows them. */
static int resume(FILE *file, const char *path)
{
    int games = 0;
    long end = 0;
    rewind(file);
    for (int byte = getc(file); byte != EOF; byte = getc(file)) {
        if (byte == '\n') {
            games++;
            end = ftell(file);
        }
    }
    if (ftruncate(fileno(file), end) != 0 || fseek(file, 0, SEEK_END) != 0)
        tool_fail(path, strerror(errno));
    return games;
}

static void write_shard(SelfPlay *play, const char *path, uint64_t seed, int games)
{
    FILE *file = fopen(path, "a+");
    if (!file)
        tool_fail(path, strerror(errno));
    Progress progress = progress_start("games", resume(file, path), games);
    for (int64_t number = progress.first; number < games; number++) {
        ShardGame record;
        play_game(play, random_mix(seed, (uint64_t)number), &record);
        shard_write(file, &record);
        if (fflush(file) != 0)
            tool_fail(path, strerror(errno));
        progress_show(&progress, number + 1, path);
    }
    fclose(file);
}

int main(int argc, char **argv)
{
    const char *weights = NULL, *knobs = NULL;
    double seed = 1, games = 1000, nodes = 4000, exploring = 0.06, comparing = 0.2, jitter = 0;
    const Argument arguments[] = {
        {"--weights", NULL, &weights, "a weights file in place of the built-in one"},
        {"--knobs", NULL, &knobs, "changes to the search: name=value,..."},
        {"--seed", &seed, NULL, "give each shard its own"},
        {"--games", &games, NULL, "games in the shard"},
        {"--nodes", &nodes, NULL, "nodes for each move"},
        {"--exploring", &exploring, NULL, "share of moves drawn from the policy"},
        {"--comparing", &comparing, NULL, "share of moves at which three choices are rated"},
        {"--jitter", &jitter, NULL, "1 jitters the search's knobs, for the tune tool"},
        {0}};
    int first = arguments_parse(argc, argv, "[OPTION]... SHARD plays games into SHARD", arguments);
    if (first != argc - 1 || nodes < 1 || nodes > INT_MAX || games > INT_MAX)
        tool_fail(argv[0], "needs one shard's name and at least one node; try --help");
    SelfPlay play = {.style = style_from(weights, knobs),
                     .limits = {.nodes = (uint64_t)nodes},
                     .exploring = exploring,
                     .comparing = comparing,
                     .jitters = jitter > 0};
    for (int side = 0; side < 2; side++)
        play.sides[side] = sparring_search(&play.style, play.limits.nodes);
    write_shard(&play, argv[first], (uint64_t)seed, (int)games);
    for (int side = 0; side < 2; side++)
        search_free(play.sides[side]);
    style_free(&play.style);
    return 0;
}
