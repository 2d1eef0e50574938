#include "coach/tasks.h"

#include "base/clock.h"
#include "base/numbers.h"
#include "coach/defence.h"
#include "coach/survey.h"
#include "search/deep_solver.h"
#include "search/score.h"

enum { HINT_MS = 380, VERDICT_MS = 4000, REFUTATION_MS = 1000 };

/* A larger table proves no more within seconds, and takes too long to give back after a stop. */
enum { SMALL_TABLE_KB = KB_PER_MB, LARGE_TABLE_KB = 8 * KB_PER_MB, LONG_SOLVE_MS = 5000 };

typedef struct Task {
    Player *player;
    Analyst *analyst;
    ngm_game *game;
    const Settings *settings;
    Control *control;
    Report *report;
    size_t table_bytes;
    int64_t started_us;
    ngm_status status;
} Task;

/* A task that is limited by nodes alone stays so, and then repeats. */
static int64_t time_within(const Settings *settings, int64_t most_ms)
{
    if (settings->nodes && !settings->time_ms)
        return 0;
    return settings->time_ms && settings->time_ms < most_ms ? settings->time_ms : most_ms;
}

static int64_t share_of(int64_t time_ms, int percent)
{
    int64_t share = time_ms * percent / 100;
    return time_ms && !share ? 1 : share;
}

static int64_t spent_ms(const Task *task)
{
    return (steady_us() - task->started_us) / 1000;
}

static SolverLimits limits_for(const Task *task, int64_t time_ms)
{
    return (SolverLimits){task->settings->nodes, time_ms, &task->control->stop, .remember = true};
}

/* Reports a proved win, and says whether it is one. */
static bool accept_proof(Task *task, const Proof *proof)
{
    Report *report = task->report;
    int win_in = proof->line.win_in;
    report->nodes += proof->nodes;
    if (proof->verdict != NGM_PROVED_WIN)
        return false;
    report->line_count = 1;
    report->lines[0] = proof->line;
    report->lines[0].score = win_in > 0 ? win_at(win_in) : -win_at(-win_in);
    report->depth = proof->line.length;
    report->verdict = win_in > 0 ? NGM_PROVED_WIN : NGM_NO_WIN;
    return true;
}

/* Its progress is not shown, as a search's wins are no proofs. False if it fails. */
static bool search_at_full_strength(Task *task, int64_t time_ms)
{
    Settings settings = *task->settings;
    settings.level = NGM_LEVEL_MAX;
    settings.lines = 1;
    settings.hash_kb = SMALL_TABLE_KB; /* a hint must not swell a game at a low level */
    settings.time_ms = time_ms;
    settings.clock_ms = 0;
    task->control->progress = NULL;
    uint64_t nodes = task->report->nodes;
    task->status = player_choose(task->player, task->game, &settings, task->control, task->report);
    task->report->nodes += nodes;
    task->report->lines[0] = line_worth_showing(task->report->lines[0]);
    return task->status == NGM_OK;
}

/* ---- Solving ---- */

static SolverLimits solving_limits(const Task *task, int64_t time_ms)
{
    SolverLimits limits = limits_for(task, time_ms);
    limits.width = task->settings->proof == NGM_BY_FOURS ? BY_FOURS : BY_THREATS;
    return limits;
}

static void solve(Task *task, int64_t time_ms)
{
    Proof proof = analyst_attack(task->analyst, task->game, solving_limits(task, time_ms));
    accept_proof(task, &proof);
    task->report->verdict = proof.verdict;
}

static bool solves_deeply(ngm_task kind, const Settings *settings)
{
    return kind == NGM_TASK_SOLVE && settings->proof == NGM_BY_ANY_MOVE;
}

/* Threats have the first try, because their wins are the shorter ones. */
static void solve_deeply(Task *task)
{
    enum { NODES_FOR_THREATS = 1000000 };
    const Settings *settings = task->settings;
    SolverLimits limits = limits_for(task, share_of(settings->time_ms, 25));
    limits.nodes =
        limits.nodes && limits.nodes < NODES_FOR_THREATS ? limits.nodes : NODES_FOR_THREATS;
    Proof proof = analyst_attack(task->analyst, task->game, limits);
    if (!accept_proof(task, &proof) && ngm_game_rule(task->game) != NGM_TICTACTOE) {
        size_t bytes = ((size_t)settings->hash_kb << 10) - task->table_bytes;
        DeepSolver *deep =
            deep_solver_new(task->game, settings->nodes ? 1 : settings->threads, bytes);
        if (!deep) {
            task->status = NGM_NO_MEMORY;
            return;
        }
        int64_t left_ms = settings->time_ms - spent_ms(task);
        limits = limits_for(task, left_ms > 0 ? left_ms : settings->time_ms > 0);
        proof = deep_solver_run(deep, &limits, task->control);
        deep_solver_free(deep);
        accept_proof(task, &proof);
    }
    task->report->verdict = proof.verdict;
}

static void show_survey(void *context)
{
    const Task *task = context;
    if (task->control->progress)
        task->control->progress(task->control->context, task->report);
}

static void survey(Task *task, SurveyQuestion question, int64_t time_ms)
{
    SurveyPlan plan = {question,
                       solving_limits(task, time_ms),
                       .helpers = task->settings->nodes ? 0 : task->settings->threads - 1,
                       task->table_bytes,
                       show_survey,
                       task};
    task->report->nodes += survey_moves(task->analyst, task->game, &plan, &task->report->survey);
}

/* The survey and the solver may each have settled what the other had no time for. */
static void reconcile_wins(Task *task)
{
    enum { NODES_TO_READ_A_LINE = 100000 };
    Report *report = task->report;
    const SearchLine *line = &report->lines[0];
    bool is_open = false;
    for (Answer *each = report->survey.moves; each < report->survey.moves + report->survey.count;
         each++) {
        if (report->verdict == NGM_UNKNOWN && each->verdict == NGM_PROVED_WIN) {
            SolverLimits limits = solving_limits(task, 0);
            limits.nodes = NODES_TO_READ_A_LINE;
            limits.stop = NULL;
            Proof proof =
                analyst_try(task->analyst, task->game, (ngm_point){each->x, each->y}, limits);
            accept_proof(task, &proof);
        }
        int moves = (line->win_in + 1) / 2;
        bool starts_line = moves && each->x == line->points[0].x && each->y == line->points[0].y;
        if (starts_line && (each->verdict != NGM_PROVED_WIN || moves < each->moves))
            *each = (Answer){each->x, each->y, NGM_PROVED_WIN, (uint8_t)moves};
        if (report->verdict == NGM_NO_WIN)
            each->verdict = NGM_NO_WIN;
        is_open |= each->verdict != NGM_NO_WIN;
    }
    if (!is_open)
        report->verdict = NGM_NO_WIN;
}

static void find_wins(Task *task)
{
    int64_t time_ms = task->settings->time_ms;
    solve(task, share_of(time_ms, 80));
    int64_t left_ms = time_ms - spent_ms(task);
    if (task->report->verdict == NGM_NO_WIN || (time_ms && left_ms < 1))
        survey(task, WHICH_WIN, 1); /* which only lists the moves */
    else
        survey(task, WHICH_WIN, time_ms ? left_ms : 0);
    reconcile_wins(task);
}

/* ---- Hints and tries ---- */

/* A puzzle states the length of its win, and a hint should not show a longer one. */
static void shorten_hint(Task *task, int moves, int64_t time_ms)
{
    SolverLimits limits = limits_for(task, time_ms);
    limits.moves = moves - 1;
    limits.shortest = true;
    Proof proof = analyst_attack(task->analyst, task->game, limits);
    accept_proof(task, &proof);
}

/* A hint's NGM_GET_WIN_IN is never negative, so only its verdict and its line tell of the loss. */
static bool report_loss(Task *task, SolverLimits limits)
{
    limits.width = BY_THREES;
    limits.needs_threat = true;
    Proof loss = analyst_defend(task->analyst, task->game, limits);
    if (!accept_proof(task, &loss))
        return false;
    task->report->verdict = NGM_PROVED_LOSS;
    task->report->lines[0].win_in = 0;
    return true;
}

static void hint(Task *task)
{
    int64_t time_ms = time_within(task->settings, HINT_MS);
    SolverLimits limits = limits_for(task, share_of(time_ms, 15));
    limits.shortest = true;
    Proof proof = analyst_attack(task->analyst, task->game, limits);
    if (accept_proof(task, &proof)) {
        if (!proof.is_shortest && proof.moves > 1 && time_ms)
            shorten_hint(task, proof.moves, share_of(time_ms, 55));
        return;
    }
    if (report_loss(task, limits))
        return;
    int64_t left_ms = share_of(time_ms, 70) - spent_ms(task);
    int64_t least_ms = share_of(time_ms, 55);
    SearchLine *line = &task->report->lines[0];
    bool sees_win =
        search_at_full_strength(task, left_ms > least_ms ? left_ms : least_ms) && line->win_in > 0;
    line->win_in = 0;
    task->report->verdict = NGM_UNKNOWN;
    if (sees_win) {
        proof = analyst_try(task->analyst, task->game, line->points[0], limits);
        accept_proof(task, &proof);
    }
}

/* Fours and threes settle most tries at once, where other threats would use all of the time. */
static SolverLimits by_threes(const Task *task, int64_t time_ms)
{
    SolverLimits limits = limits_for(task, time_ms);
    limits.width = BY_THREES;
    limits.shortest = true;
    return limits;
}

/* Reports a loss to threats of any kind, unless the one that is known is shorter. */
static bool loses_to_threats(Task *task, int percent, int known_moves)
{
    SolverLimits limits =
        limits_for(task, share_of(time_within(task->settings, VERDICT_MS), percent));
    limits.shortest = true;
    limits.moves = known_moves;
    Proof loss = analyst_defend(task->analyst, task->game, limits);
    return accept_proof(task, &loss);
}

/* The search gets the last word on a try, as it also sees wins that take moves with no threat. */
static void defend(Task *task)
{
    enum { LOOKS_LOST = 100, GLANCE_PERCENT = 1, STUDY_PERCENT = 12 };
    SolverLimits limits = by_threes(task, share_of(time_within(task->settings, VERDICT_MS), 55));
    Proof loss = analyst_defend(task->analyst, task->game, limits);
    if (accept_proof(task, &loss)) {
        loses_to_threats(task, STUDY_PERCENT, loss.moves);
        return;
    }
    int64_t time_ms = time_within(task->settings, REFUTATION_MS);
    limits = by_threes(task, share_of(time_ms, 5));
    Proof win = analyst_attack(task->analyst, task->game, limits);
    if (accept_proof(task, &win))
        return;
    const SearchLine *line = &task->report->lines[0];
    if (!search_at_full_strength(task, share_of(time_ms, 21)) ||
        loses_to_threats(task, line->chance < LOOKS_LOST ? STUDY_PERCENT : GLANCE_PERCENT, 0))
        return;
    if (line->win_in >= 0 && loss.line.length &&
        analyst_attack_after(task->analyst, task->game, line->points[0], limits).moves)
        task->report->lines[0] = loss.line;
}

static void refute(Task *task)
{
    bool is_quick;
    Proof win = defence_refute(task->analyst, task->game, limits_for(task, task->settings->time_ms),
                               task->settings->depth, &is_quick);
    accept_proof(task, &win);
    task->report->verdict = is_quick ? NGM_PROVED_WIN : NGM_NO_WIN;
}

static size_t table_bytes(ngm_task kind, const Settings *settings)
{
    bool is_long = !settings->time_ms || settings->time_ms >= LONG_SOLVE_MS;
    int most = is_long ? settings->hash_kb : LARGE_TABLE_KB;
    if (kind == NGM_TASK_HINT || kind == NGM_TASK_DEFEND || kind == NGM_TASK_REFUTE)
        most = SMALL_TABLE_KB;
    if (solves_deeply(kind, settings))
        most = smaller(settings->hash_kb / 4, LARGE_TABLE_KB);
    size_t bytes = (size_t)(settings->hash_kb < most ? settings->hash_kb : most) << 10;
    bool has_helpers = (kind == NGM_TASK_WINS || kind == NGM_TASK_DEFENCES) && !settings->nodes;
    return has_helpers ? bytes / (size_t)settings->threads : bytes;
}

ngm_status coach_run(Player *player, ngm_task kind, ngm_game *game, const Settings *settings,
                     Control *control, Report *report)
{
    size_t bytes = table_bytes(kind, settings);
    Analyst *analyst = analyst_new(ngm_game_rule(game), bytes);
    if (!analyst)
        return NGM_NO_MEMORY;
    Task task = {player, analyst, game, settings, control, report, bytes, steady_us(), NGM_OK};
    if (solves_deeply(kind, settings))
        solve_deeply(&task);
    else if (kind == NGM_TASK_SOLVE)
        solve(&task, settings->time_ms);
    else if (kind == NGM_TASK_WINS)
        find_wins(&task);
    else if (kind == NGM_TASK_DEFENCES)
        survey(&task, WHICH_DEFEND, settings->time_ms);
    else if (kind == NGM_TASK_HINT)
        hint(&task);
    else if (kind == NGM_TASK_REFUTE)
        refute(&task);
    else
        defend(&task);
    analyst_free(analyst);
    return task.status;
}
