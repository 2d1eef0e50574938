#include "engine/player.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/clock.h"
#include "engine/levels.h"
#include "rules/game.h"
#include "rules/random.h"
#include "search/score.h"
#include "search/search.h"

enum { PROOF_TABLE_BYTES = 256 << 10 };

/* ---- The notebook: the deepest analysis of the positions last studied ---- */

enum { PAGES = 256 };

/* The keys lie apart from the reports, so that a page costs no memory until it is written. */
typedef struct Notebook {
    uint64_t keys[PAGES], last_read[PAGES], readings;
    Report pages[PAGES];
} Notebook;

typedef struct NotebookVisit {
    const Report *noted;
    void (*progress)(void *context, const Report *report);
    void *context;
} NotebookVisit;

/* A new position takes the page that has gone unread for longest. */
static Report *page_for(Notebook *notebook, uint64_t key)
{
    int page = 0;
    for (int i = 0; i < PAGES && notebook->keys[page] != key; i++)
        if (notebook->keys[i] == key || notebook->last_read[i] < notebook->last_read[page])
            page = i;
    if (notebook->keys[page] != key)
        notebook->pages[page].depth = 0;
    notebook->keys[page] = key;
    notebook->last_read[page] = ++notebook->readings;
    return &notebook->pages[page];
}

static Report deeper(const Report *noted, const Report *fresh)
{
    Report report = noted->depth > fresh->depth ? *noted : *fresh;
    report.nodes = fresh->nodes;
    return report;
}

static void show_deeper(void *context, const Report *fresh)
{
    const NotebookVisit *reading = context;
    Report report = deeper(reading->noted, fresh);
    if (reading->progress)
        reading->progress(reading->context, &report);
}

/* As search_run, but it reports the noted lines until the search is as deep, and notes the result.
 */
static void notebook_search(Notebook *notebook, Search *search, const ngm_game *game,
                            const Limits *limits, Control *control, Report *report)
{
    Report *noted =
        page_for(notebook, random_mix(search_position(search, game)->key, (uint64_t)limits->lines));
    NotebookVisit reading = {noted, control->progress, control->context};
    control->progress = show_deeper;
    control->context = &reading;
    search_run(search, game, limits, control, report);
    control->progress = reading.progress;
    control->context = reading.context;
    *noted = *report = deeper(noted, report);
}

/* ---- Choosing a move ---- */

struct Player {
    Search *search;
    Solver *solver;
    Notebook *notebook;
};

Player *player_new(void)
{
    return calloc(1, sizeof(Player));
}

void player_free(Player *player)
{
    if (!player)
        return;
    search_free(player->search);
    solver_free(player->solver);
    free(player->notebook);
    free(player);
}

/* Under renju, every empty point may be a foul for Black. */
static bool must_pass(const ngm_game *game)
{
    return !board_has_move(game_board(game), ngm_game_turn(game));
}

static ngm_point simple_move(const ngm_game *game, const Settings *settings)
{
    if (must_pass(game))
        return (ngm_point){-1, -1};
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

/* Time for one move cannot be saved for later. A clock is spread over the moves likely to come. */
static void budget_time(const Settings *settings, Limits *limits)
{
    enum { MOVES_LEFT = 20, STRETCH = 3, WIND_DOWN_US = 300, USABLE_US_PER_MS = 998 };
    limits->hard_us = settings->time_ms ? USABLE_US_PER_MS * settings->time_ms - WIND_DOWN_US : 0;
    limits->soft_us = settings->nodes ? 0 : limits->hard_us;
    if (!settings->clock_ms)
        return;
    int64_t share = 1000 * settings->clock_ms / MOVES_LEFT + 750 * settings->increment_ms;
    limits->hard_us = sooner(limits->hard_us, sooner(STRETCH * share, 250 * settings->clock_ms));
    limits->soft_us = sooner(limits->soft_us, sooner(share * 2 / 3, limits->hard_us));
}

/* Such a game has few live lines left and is nearly always drawn: nobody wants to wait for it. */
static bool is_crowded(const ngm_game *game)
{
    enum { LEAST_STONES = 90 };
    int stones = game_stone_count(game), size = ngm_game_size(game);
    return stones >= LEAST_STONES && 5 * stones >= 2 * size * size;
}

static ngm_status prepare_search(Player *player, const Settings *settings)
{
    SearchStyle style = style_default();
    if (!player->search)
        player->search = search_new(&style);
    if (!player->solver && !settings->without_solver)
        player->solver = solver_new(PROOF_TABLE_BYTES);
    if (!player->search || (!player->solver && !settings->without_solver))
        return NGM_NO_MEMORY;
    search_set_style(player->search, &style);
    if (settings->level < NGM_LEVEL_MAX)
        return search_reserve(player->search, 1, level_hash_bytes(settings->level));
    return search_reserve(player->search, settings->threads, (size_t)settings->hash_kb << 10);
}

/* A small share of the effort. What it proves is kept, so a win once begun is carried through. */
static SolverLimits full_sight(const Limits *limits)
{
    enum { SHARE = 32, LEAST_NODES = 100, MOST_NODES = 50000 };
    int64_t effort =
        limits->nodes ? (int64_t)limits->nodes : limits->hard_us; /* about a node each */
    return (SolverLimits){
        .moves = LONGEST_PROOF,
        .width = BY_THREES,
        .nodes = (uint64_t)sooner(effort ? LEAST_NODES + effort / SHARE : 0, MOST_NODES),
        .remember = true};
}

static bool prove_win(Player *player, const ngm_game *game, int level, const Limits *limits,
                      Control *control, Report *report)
{
    SolverLimits sight = level < NGM_LEVEL_MAX ? level_sight(level) : full_sight(limits);
    if (sight.moves == 0 || (level == NGM_LEVEL_MAX && limits->lines > 1))
        return false;
    sight.stop = control ? &control->stop : NULL;
    sight.time_ms = (limits->hard_us / 4 + 999) / 1000;
    Proof proof = solver_attack(player->solver, search_position(player->search, game), &sight);
    if (proof.verdict != NGM_PROVED_WIN || proof.line.length == 0 ||
        point_set_has(&limits->avoided, proof.line.points[0]))
        return false;
    *report = (Report){.depth = proof.line.win_in,
                       .nodes = proof.nodes,
                       .verdict = NGM_PROVED_WIN,
                       .line_count = 1,
                       .lines = {proof.line}};
    report->lines[0].score = win_at(proof.line.win_in);
    return true;
}

/* Enough that no memorised game can be played twice, and less once the stones start to matter. */
static int opening_whim(const ngm_game *game)
{
    static const int whims[] = {0, 330, 330, 80, 80, 60, 60, 30, 30};
    int played = game_stone_count(game);
    return played < COUNT(whims) ? whims[played] : 0;
}

static bool is_open_study(const Limits *limits)
{
    return !limits->hard_us && !limits->nodes && !limits->depth && !limits->whim &&
           point_set_is_empty(&limits->avoided);
}

static bool has_notebook(Player *player)
{
    if (!player->notebook)
        player->notebook = calloc(1, sizeof(Notebook));
    return player->notebook != NULL;
}

static void search_move(Player *player, const ngm_game *game, const Settings *settings, int whim,
                        Control *control, Report *report)
{
    int64_t started_us = steady_us();
    Limits limits = {.depth = settings->depth, .nodes = settings->nodes, .lines = settings->lines};
    limits.whim = whim;
    limits.avoided = settings->avoided;
    limits.seed = game_random(game, settings->seed).state;
    budget_time(settings, &limits);
    if (is_crowded(game))
        limits.soft_us /= 3;
    if (limits.soft_us && !board_has_room_for_five(game_board(game), NGM_BLACK) &&
        !board_has_room_for_five(game_board(game), NGM_WHITE))
        limits.depth = 1;
    if (!settings->without_solver &&
        prove_win(player, game, settings->level, &limits, control, report))
        return;
    if (limits.hard_us) {
        int64_t left_us = limits.hard_us - (steady_us() - started_us);
        limits.hard_us = left_us > 0 ? left_us : 1;
    }
    if (game_stone_count(game) == 0 && settings->lines <= 1) {
        ngm_point centre = classic_move(game, settings->seed);
        Limits glance = {.depth = 1, .candidates = &centre, .candidate_count = 1};
        search_run(player->search, game, &glance, control, report);
    } else if (settings->level < NGM_LEVEL_MAX) {
        level_choose(player->search, game, settings->level, settings->seed, limits, control,
                     report);
    } else if (control && is_open_study(&limits) && has_notebook(player)) {
        notebook_search(player->notebook, player->search, game, &limits, control, report);
    } else {
        search_run(player->search, game, &limits, control, report);
    }
}

static ngm_status choose(Player *player, const ngm_game *game, const Settings *settings, int whim,
                         Control *control, Report *report)
{
    if (settings->level <= NGM_LEVEL_CLASSIC || ngm_game_rule(game) == NGM_TICTACTOE ||
        must_pass(game)) {
        SearchLine line = {.length = 1, .points = {simple_move(game, settings)}, .chance = 500};
        *report = (Report){.line_count = 1, .lines = {line}};
        return NGM_OK;
    }
    ngm_status status = prepare_search(player, settings);
    if (status == NGM_OK)
        search_move(player, game, settings, whim, control, report);
    return status;
}

ngm_status player_choose(Player *player, const ngm_game *game, const Settings *settings,
                         Control *control, Report *report)
{
    return choose(player, game, settings, 0, control, report);
}

ngm_status player_play(Player *player, const ngm_game *game, const Settings *settings,
                       Control *control, Report *report)
{
    bool rates_moves = settings->level == NGM_LEVEL_MAX && settings->lines > 1;
    return choose(player, game, settings, rates_moves ? 0 : opening_whim(game), control, report);
}
