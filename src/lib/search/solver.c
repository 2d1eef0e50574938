#include "search/solver.h"

#include <stdlib.h>

#include "search/clock.h"
#include "search/moves.h"
#include "search/solver_search.h"

Solver *solver_new(size_t table_bytes)
{
    Solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    solver->branches = malloc(sizeof(Branch[2 * LONGEST_PROOF + 2][MOST_BRANCHES]));
    if (solver->branches && proof_table_init(&solver->table, table_bytes))
        return solver;
    solver_free(solver);
    return NULL;
}

void solver_free(Solver *solver)
{
    if (!solver)
        return;
    proof_table_release(&solver->table);
    free(solver->branches);
    free(solver);
}

/* ---- Reading a win's line from the table ---- */

/* A defence that is known to last outdoes one for which only no shorter win was sought. */
static int resistance(Standing standing, Goal goal)
{
    return standing.safe_for + 1 >= goal.moves_left ? NO_LENGTH : standing.wins_in;
}

/* The shortest win or the longest defence; NULL if the table has lost one that is needed. */
static const Branch *main_branch(const Branch *branches, int count, Goal goal)
{
    const Branch *best = NULL;
    for (const Branch *branch = branches; branch < branches + count; branch++) {
        Standing standing = branch->standing;
        if (!is_won(standing) || branch->cell == NO_CELL)
            continue;
        if (!best || (goal.mover == ATTACKER
                          ? standing.wins_in < best->standing.wins_in
                          : resistance(standing, goal) > resistance(best->standing, goal)))
            best = branch;
    }
    return best;
}

/* Where the result is plain: the five, the open four, or a block that comes too late. */
static Cell plain_move(Position *position, Role mover)
{
    Cell cells[NGM_MAX_POINTS];
    if (mover == ATTACKER && !position_count(position, position->turn, THREAT_FIVE))
        moves_fours(position, THREAT_OPEN_FOUR, cells);
    else
        moves_at_root(position, cells);
    return cells[0];
}

/* NO_CELL if the proof was lost and there is no time to find it again. */
static Cell main_move(Solver *solver, Goal goal)
{
    Expansion expansion = solver_branches(solver, goal, solver->branches);
    if (!expansion.count)
        return is_won(expansion.others) ? plain_move(solver->position, goal.mover) : NO_CELL;
    const Branch *branch = main_branch(solver->branches, expansion.count, goal);
    if (!branch && is_won(solver_search(solver, goal, solver->branches)))
        branch = main_branch(solver->branches, expansion.count, goal);
    return branch ? branch->cell : NO_CELL;
}

static bool read_line(Solver *solver, Goal goal, Line *line)
{
    Position *position = solver->position;
    Cell cell = main_move(solver, goal);
    if (cell == NO_CELL)
        return false;
    line->points[line->length++] = point_of(cell);
    if (position_threat(position, position->turn, cell) == THREAT_FIVE)
        return true;
    Goal next = goal_after(position, goal, cell);
    position_play(position, cell);
    bool is_whole = read_line(solver, next, line);
    position_undo(position);
    return is_whole;
}

/* ---- The passes ---- */

enum { SHORT_WIN = 4 }; /* so few moves are searched to the end in no time */

typedef struct Attempt {
    Solver *solver;
    Role mover;
    bool fours_only;
    uint64_t node_limit;
    int longest;  /* the win that would still be of use */
    int safe_for; /* no win is this short */
    Proof proof;
} Attempt;

static Goal goal_of(const Attempt *attempt, int moves, bool fours_only)
{
    const Position *position = attempt->solver->position;
    bool must_block = position_count(position, other_side(position->turn), THREAT_FIVE);
    return (Goal){attempt->mover, (uint8_t)moves, fours_only,
                  attempt->mover == DEFENDER || must_block};
}

static void keep_win(Attempt *attempt, int moves, bool fours_only)
{
    enum { NODES_TO_MEND_A_LINE = 4096 };
    bool attacks = attempt->mover == ATTACKER;
    Line line = {.chance = attacks ? 1000 : 0, .win_in = attacks ? 2 * moves - 1 : -2 * moves};
    attempt->solver->node_limit = attempt->node_limit + NODES_TO_MEND_A_LINE;
    if (!read_line(attempt->solver, goal_of(attempt, moves, fours_only), &line))
        return;
    attempt->proof = (Proof){.verdict = NGM_PROVED_WIN, .moves = moves, .line = line};
    attempt->longest = moves - 1;
}

static void keep_defence(Attempt *attempt, Goal goal)
{
    Branch *branches = attempt->solver->branches;
    int count = solver_branches(attempt->solver, goal, branches).count;
    for (int i = 0; i < count; i++)
        if (is_safe(branches[i].standing) && branches[i].cell != NO_CELL)
            attempt->proof.line = (Line){1, {point_of(branches[i].cell)}, .chance = 500};
}

static bool is_open(const Attempt *attempt)
{
    return attempt->safe_for < attempt->longest && !attempt->solver->is_interrupted &&
           attempt->solver->nodes < attempt->node_limit;
}

/* One search for a win of at most `moves`, with at most `nodes`; returns whether it found one. */
static bool seek(Attempt *attempt, int moves, bool fours_only, uint64_t nodes)
{
    if (!is_open(attempt))
        return false;
    Solver *solver = attempt->solver;
    int longest = attempt->longest;
    moves = moves < longest ? moves : longest;
    Goal goal = goal_of(attempt, moves, fours_only);
    uint64_t left = attempt->node_limit - solver->nodes;
    solver->node_limit = solver->nodes + (nodes < left ? nodes : left);
    Standing standing = solver_search(solver, goal, solver->branches);
    if (is_won(standing))
        keep_win(attempt, standing.wins_in, fours_only);
    if (is_safe(standing) && fours_only == attempt->fours_only) {
        attempt->safe_for = standing.safe_for > moves ? standing.safe_for : moves;
        if (attempt->mover == DEFENDER && attempt->proof.verdict != NGM_PROVED_WIN)
            keep_defence(attempt, goal);
    }
    return attempt->longest < longest;
}

static void find_win(Attempt *attempt)
{
    enum { MOST_FOR_A_TRIAL = 1 << 17 };
    uint64_t trial = attempt->node_limit / 4;
    trial = trial < MOST_FOR_A_TRIAL ? trial : MOST_FOR_A_TRIAL;
    if (!attempt->fours_only &&
        (seek(attempt, LONGEST_PROOF, true, trial) || seek(attempt, SHORT_WIN, false, trial / 2)))
        return;
    seek(attempt, LONGEST_PROOF, attempt->fours_only, UINT64_MAX);
}

static void shorten_win(Attempt *attempt, const SolverLimits *limits)
{
    enum { PATIENCE = 3, LEAST_NODES = 20000 };
    uint64_t enough = attempt->solver->nodes * PATIENCE + LEAST_NODES;
    if (!limits->shortest && enough < attempt->node_limit)
        attempt->node_limit = enough;
    if (attempt->safe_for < SHORT_WIN)
        seek(attempt, SHORT_WIN, limits->fours_only, UINT64_MAX);
    while (seek(attempt, LONGEST_PROOF, true, LEAST_NODES))
        continue;
    while (seek(attempt, LONGEST_PROOF, limits->fours_only, UINT64_MAX))
        continue;
    if (attempt->safe_for < attempt->longest)
        return;
    /* Only now is it known which defences last longest. */
    keep_win(attempt, attempt->proof.moves, attempt->fours_only);
    attempt->proof.is_shortest = true;
}

static void start(Solver *solver, Position *position, const SolverLimits *limits)
{
    if (!limits->remember)
        proof_table_clear(&solver->table);
    solver->position = position;
    solver->stop = limits->stop;
    solver->deadline_us = limits->time_ms ? clock_now_us() + limits->time_ms * 1000 : 0;
    solver->nodes = 0;
    solver->is_interrupted = false;
}

static Proof solve(Solver *solver, Position *position, const SolverLimits *limits, Role mover)
{
    bool is_capped = limits->moves > 0 && limits->moves < LONGEST_PROOF;
    Attempt attempt = {solver, mover, limits->fours_only,
                       limits->nodes ? limits->nodes : UINT64_MAX / 2,
                       .longest = is_capped ? limits->moves : LONGEST_PROOF};
    start(solver, position, limits);
    find_win(&attempt);
    if (attempt.proof.verdict == NGM_PROVED_WIN)
        shorten_win(&attempt, limits);
    else if (attempt.safe_for >= attempt.longest)
        attempt.proof.verdict = NGM_NO_WIN;
    attempt.proof.nodes = solver->nodes;
    return attempt.proof;
}

Proof solver_attack(Solver *solver, Position *position, const SolverLimits *limits)
{
    return solve(solver, position, limits, ATTACKER);
}

Proof solver_defend(Solver *solver, Position *position, const SolverLimits *limits)
{
    return solve(solver, position, limits, DEFENDER);
}
