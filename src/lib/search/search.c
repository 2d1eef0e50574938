#include "search/search.h"

#include <string.h>

#include "base/array.h"
#include "base/clock.h"
#include "base/thread.h"
#include "search/moves.h"
#include "search/worker.h"

enum { MAX_THREADS = 64 };

typedef struct Thread {
    Worker worker;
    Search *search;
    int index;
    pthread_t id;
    Report report;
} Thread;

struct Search {
    Shared shared;
    int thread_count;
    Thread *threads[MAX_THREADS];
    bool has_patterns;
    Patterns patterns;
};

SearchStyle style_default(void)
{
    return (SearchStyle){net_builtin(), kernels_fastest(), tuning_default()};
}

Search *search_new(const SearchStyle *style)
{
    Search *search = calloc(1, sizeof *search);
    if (search)
        search_set_style(search, style);
    return search;
}

void search_free(Search *search)
{
    if (!search)
        return;
    for (int i = 0; i < MAX_THREADS; i++)
        free(search->threads[i]);
    hash_free(&search->shared.hash);
    free(search);
}

void search_set_style(Search *search, const SearchStyle *style)
{
    search->shared.style = *style;
}

static void forget_lessons(Worker *worker)
{
    memset(worker->history, 0, sizeof worker->history);
    memset(worker->replies, NO_CELL, sizeof worker->replies);
    memset(&worker->corrections, 0, sizeof worker->corrections);
}

/* Not zeroed: most of a worker is stacks whose pages a short search never touches. */
static Thread *thread_new(Search *search, int index)
{
    Thread *thread = aligned_alloc(_Alignof(Thread), sizeof *thread);
    if (thread) {
        thread->search = search;
        thread->index = index;
        thread->worker.shared = &search->shared;
        forget_lessons(&thread->worker);
    }
    return thread;
}

ngm_status search_reserve(Search *search, int threads, size_t hash_bytes)
{
    threads = threads < 1 ? 1 : threads > MAX_THREADS ? MAX_THREADS : threads;
    for (int i = 0; i < threads; i++) {
        if (!search->threads[i])
            search->threads[i] = thread_new(search, i);
        if (!search->threads[i])
            return NGM_NO_MEMORY;
    }
    search->thread_count = threads;
    return hash_resize(&search->shared.hash, hash_bytes) ? NGM_OK : NGM_NO_MEMORY;
}

void search_forget(Search *search)
{
    hash_clear(&search->shared.hash);
    for (int i = 0; i < search->thread_count; i++)
        forget_lessons(&search->threads[i]->worker);
}

static Position *set_board(Search *search, Worker *worker, const ngm_game *game)
{
    if (!search->has_patterns || search->patterns.rule != ngm_game_rule(game))
        patterns_build(&search->patterns, ngm_game_rule(game));
    search->has_patterns = true;
    position_set(&worker->position, &search->patterns, game);
    return &worker->position;
}

Position *search_position(Search *search, const ngm_game *game)
{
    return set_board(search, &search->threads[0]->worker, game);
}

static void set_position(Search *search, Worker *worker, const ngm_game *game)
{
    const SearchStyle *style = &search->shared.style;
    evaluator_set(&worker->evaluator, style->net, style->kernels, set_board(search, worker, game));
}

static int drop_avoided(const PointSet *avoided, Cell *cells, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!point_set_has(avoided, point_of(cells[i])))
            cells[kept++] = cells[i];
    return kept;
}

/* The choice widens until a move is left that is not avoided. */
static int list_root_moves(Position *position, const Limits *limits, Cell *cells)
{
    static int (*const choices[])(Position *, Cell *) = {moves_at_root, moves_nearby,
                                                         moves_anywhere};
    for (int i = 0; i < limits->candidate_count; i++)
        cells[i] = cell_of(limits->candidates[i]);
    int count = drop_avoided(&limits->avoided, cells, limits->candidate_count);
    for (int i = 0; !count && i < COUNT(choices); i++)
        count = drop_avoided(&limits->avoided, cells, choices[i](position, cells));
    return count ? count : moves_at_root(position, cells);
}

static void prepare(Search *search, Thread *thread, const ngm_game *game)
{
    Worker *worker = &thread->worker;
    const Limits *limits = search->shared.limits;
    set_position(search, worker, game);
    worker->tuning = search->shared.style.tuning;
    corrections_fade(&worker->corrections);
    worker->nodes = 0;
    worker->whim = 0;
    worker->node_limit = thread->index == 0 && limits->nodes ? limits->nodes : UINT64_MAX;
    atomic_init(&worker->published_nodes, 0);
    worker->stopped = false;
    thread->report.depth = 0;
    worker->root_count = list_root_moves(&worker->position, limits, worker->root_moves);
}

static void count_nodes(const Search *search, Report *report)
{
    report->nodes = search->threads[0]->worker.nodes;
    for (int i = 1; i < search->thread_count; i++)
        report->nodes += atomic_load(&search->threads[i]->worker.published_nodes);
}

static void tell_progress(void *context, Report *report)
{
    const Search *search = context;
    const Control *control = search->shared.control;
    count_nodes(search, report);
    if (control && control->progress)
        control->progress(control->context, report);
}

static void *run_helper(void *argument)
{
    Thread *thread = argument;
    Shared *shared = thread->worker.shared;
    deepen(&thread->worker, thread->index, &thread->report, NULL, NULL);
    if (thread->report.line_count == 1 && thread->report.depth == shared->limits->depth &&
        !thread->worker.stopped)
        atomic_store(&shared->finished, true); /* whoever reaches the depth reaches it for all */
    return NULL;
}

/* Returns how many threads run, the caller's too; a search can do without the others. */
static int start_helpers(Search *search)
{
    int running = 1;
    while (running < search->thread_count &&
           thread_start(&search->threads[running]->id, run_helper, search->threads[running]))
        running++;
    return running;
}

/* The threads share out the root's moves too, so in the last round any may hold the best. */
static void adopt_if_better(Report *report, const Report *helper)
{
    const SearchLine *own = &report->lines[0], *other = &helper->lines[0];
    bool is_quicker_win = other->win_in > 0 && other->score > own->score;
    bool knows_more =
        other->depth == own->depth ? other->score > own->score : other->depth > own->depth;
    if (report->line_count > 1)
        return;
    if (is_quicker_win || (knows_more && !own->win_in))
        report->lines[0] = *other;
    report->depth = helper->depth > report->depth ? helper->depth : report->depth;
}

void search_run(Search *search, const ngm_game *game, const Limits *limits, Control *control,
                Report *report)
{
    Shared *shared = &search->shared;
    shared->deadline_us = limits->hard_us ? steady_us() + limits->hard_us : 0;
    shared->control = control;
    shared->hash.age++;
    atomic_store(&shared->finished, false);
    shared->limits = limits;
    shared->has_helpers = search->thread_count > 1;
    for (int i = 0; i < search->thread_count; i++)
        prepare(search, search->threads[i], game);
    int running = start_helpers(search);
    deepen(&search->threads[0]->worker, 0, report, tell_progress, search);
    atomic_store(&shared->finished, true);
    for (int i = 1; i < running; i++) {
        pthread_join(search->threads[i]->id, NULL);
        adopt_if_better(report, &search->threads[i]->report);
    }
    count_nodes(search, report);
}

static Urgency urgency_of(Position *position)
{
    if (position_count(position, SIDE_BLACK, THREAT_FIVE) ||
        position_count(position, SIDE_WHITE, THREAT_FIVE))
        return URGENCY_FIVE;
    return faces_open_three(position) ? URGENCY_THREE : URGENCY_NONE;
}

void search_glance(Search *search, const ngm_game *game, bool ignore_threats, Glances *glances)
{
    Worker *worker = &search->threads[0]->worker;
    Position *position = &worker->position;
    set_position(search, worker, game);
    static const int32_t no_bonuses[CELL_COUNT];
    Cell cells[POLICY_ROOM];
    int count = ignore_threats ? moves_nearby(position, cells) : moves_at_root(position, cells);
    int32_t logits[POLICY_ROOM];
    evaluator_policy(&worker->evaluator, position, cells, count, no_bonuses, logits);
    for (int i = 0; i < count; i++)
        glances->moves[i] = (Glance){point_of(cells[i]), (double)logits[i] / NET_LOGIT_UNIT};
    glances->count = count;
    glances->urgency = urgency_of(position);
}
