/* Makes a review's findings. It works from the last move back, so that what happened later is known
 * when a move is judged. */
#include "base/points.h"
#include "coach/defence.h"
#include "coach/shapes.h"
#include "engine/player.h"
#include "rules/game.h"

enum { USUAL_NODES = 20000, SECOND_LOOK = 4 };

/* A review follows every game, and the two together are to stay under 8 MB. */
enum { HASH_KB = 384, TABLE_BYTES = 512 << 10 };

/* In thousandths of the winning chance. */
enum { MISTAKE_LOSS = 150, FATAL_MISTAKE_LOSS = 20, SEEMS_TO_WIN = 850, STILL_WINNING = 950 };

enum { PLAIN_WIN = 5 }; /* letting so short a win go is marked however well the mover stands */

typedef struct Reviewer {
    Player *player; /* its own, as what a player has searched before sways it */
    Analyst *analyst;
    ngm_game *game; /* at the position being judged */
    uint64_t nodes;
    Control *control;
    ngm_status status;
} Reviewer;

/* The move that was played, and the finding on the position after it. */
typedef struct Sequel {
    ngm_point move;
    const Finding *after;
    int chance; /* the mover's */
} Sequel;

/* Fours and threes always get a large budget: that search ends at once in most positions, and the
 * rest hold the long wins that a short search misses. */
static SolverLimits limits_for(const Reviewer *reviewer, int effort, Width width)
{
    enum { LEAST_EFFORT = 5 };
    if (width == BY_THREES && effort < LEAST_EFFORT)
        effort = LEAST_EFFORT;
    return (SolverLimits){.nodes = reviewer->nodes * (uint64_t)effort,
                          .stop = &reviewer->control->stop,
                          .width = width,
                          .remember = true};
}

static SearchLine search(Reviewer *reviewer, const ngm_game *game, int effort, PointSet avoided)
{
    Settings settings = {.level = NGM_LEVEL_MAX, .threads = 1, .hash_kb = HASH_KB, .lines = 1};
    settings.nodes = reviewer->nodes * (uint64_t)effort;
    settings.without_solver = true;
    settings.avoided = avoided;
    Control *control = reviewer->control;
    void (*progress)(void *, const Report *) = control->progress;
    Report report = {0};
    control->progress = NULL;
    ngm_status status = player_choose(reviewer->player, game, &settings, control, &report);
    control->progress = progress;
    if (status != NGM_OK)
        reviewer->status = status;
    return line_worth_showing(report.lines[0]);
}

static SearchLine choose_among(void *context, const ngm_game *game, const PointSet *points)
{
    PointSet others;
    for (int y = 0; y < NGM_MAX_SIZE; y++)
        others.rows[y] = ~points->rows[y];
    return search(context, game, 1, others);
}

/* Other threats seldom run out, so they are tried only for a mover who wins or seems to. */
static void assess(Reviewer *reviewer, Finding *finding, int effort)
{
    SolverLimits limits = limits_for(reviewer, effort, BY_THREES);
    Proof proof = analyst_attack(reviewer->analyst, reviewer->game, limits);
    finding->wins_in = proof.moves;
    finding->best = proof.verdict == NGM_PROVED_WIN
                        ? proof.line
                        : search(reviewer, reviewer->game, effort, (PointSet){0});
    if (finding->best.chance < SEEMS_TO_WIN || finding->wins_in == 1)
        return;
    limits = limits_for(reviewer, effort, BY_THREATS);
    limits.moves = finding->wins_in ? finding->wins_in - 1 : 0;
    proof = analyst_attack(reviewer->analyst, reviewer->game, limits);
    if (proof.verdict == NGM_PROVED_WIN) {
        finding->wins_in = proof.moves;
        finding->best = proof.line;
    }
}

static Finding final_finding(Reviewer *reviewer)
{
    ngm_outcome outcome = ngm_game_outcome(reviewer->game);
    Finding finding = {.mover = ngm_game_turn(reviewer->game)};
    if (outcome == NGM_PLAYING)
        assess(reviewer, &finding, SECOND_LOOK);
    else if (outcome == NGM_DRAW)
        finding.best.chance = 500;
    else if (outcome_winner(outcome) == finding.mover)
        finding.best.chance = 1000;
    return finding;
}

/* ---- Judging a move ---- */

/* The line of `move`, as the opponent would rate it. */
static SearchLine look_after(Reviewer *reviewer, ngm_point move)
{
    if (ngm_game_play(reviewer->game, move) != NGM_OK)
        return (SearchLine){0};
    Finding after = final_finding(reviewer);
    ngm_game_undo(reviewer->game);
    return line_after(move, after.best);
}

static bool lets_win_go(Reviewer *reviewer, const Finding *finding, Sequel played)
{
    if (played.after->best.win_in < 0 || played.chance == 1000 ||
        (played.chance >= STILL_WINNING && finding->wins_in > PLAIN_WIN))
        return false;
    SolverLimits limits = played.chance >= SEEMS_TO_WIN
                              ? limits_for(reviewer, SECOND_LOOK, BY_THREATS)
                              : limits_for(reviewer, 2 * SECOND_LOOK, BY_THREES);
    limits.any_length = true;
    return analyst_try(reviewer->analyst, reviewer->game, played.move, limits).verdict !=
           NGM_PROVED_WIN;
}

static bool costs_too_much(const Finding *finding, Sequel played)
{
    int loss = finding->best.chance - played.chance;
    return loss >= (played.after->wins_in ? FATAL_MISTAKE_LOSS : MISTAKE_LOSS);
}

/* The search may have overlooked a proved loss, where the solver knows a move that holds. */
static void ask_solver_for_defence(Reviewer *reviewer, SearchLine *best)
{
    SolverLimits limits = limits_for(reviewer, SECOND_LOOK, BY_THREES);
    Proof loss = analyst_defend(reviewer->analyst, reviewer->game, limits);
    if (loss.verdict == NGM_PROVED_WIN)
        *best = loss.line;
    else if (loss.line.length)
        *best = look_after(reviewer, loss.line.points[0]);
}

/* A move is blamed only if the better one still looks better from the opponent's side. */
static void check_better_move(Reviewer *reviewer, SearchLine *best, Sequel played)
{
    bool is_played = same_point(best->points[0], played.move);
    int chance = is_played ? played.chance : look_after(reviewer, best->points[0]).chance;
    if (chance < best->chance)
        best->chance = chance;
    if (!chance && played.after->wins_in)
        ask_solver_for_defence(reviewer, best);
}

static ngm_mark judge(Reviewer *reviewer, Finding *finding, Sequel played)
{
    assess(reviewer, finding, 1);
    if (!finding->wins_in && costs_too_much(finding, played))
        assess(reviewer, finding, SECOND_LOOK);
    if (!finding->wins_in && costs_too_much(finding, played))
        check_better_move(reviewer, &finding->best, played);
    bool is_best = same_point(finding->best.points[0], played.move);
    if (finding->wins_in)
        return !is_best && lets_win_go(reviewer, finding, played) ? NGM_MISSED_WIN : NGM_UNMARKED;
    if (is_best || played.chance > finding->best.chance)
        finding->best.chance = played.chance;
    return costs_too_much(finding, played) ? NGM_MISTAKE : NGM_UNMARKED;
}

/* However lost the game already was, a player can learn from the last defence, and from any four
 * or open three that one stone would have answered. */
static void mark_lesson(Reviewer *reviewer, const Defence *defence, Finding *finding, Sequel played)
{
    Board board = *game_board(reviewer->game);
    PointSet answers = shapes_answers(&board, finding->mover);
    ngm_reason reasons[NGM_MAX_REASONS];
    SearchLine better = {.length = 0};
    if (defence->move == ngm_game_move_count(reviewer->game) + 1)
        better = defence->line;
    int count = better.length || point_set_is_empty(&answers)
                    ? 0
                    : ngm_game_reasons(reviewer->game, played.move, 0, reasons);
    if (count && reasons[count - 1].kind == NGM_IGNORES)
        better = choose_among(reviewer, reviewer->game, &answers);
    if (!better.length)
        return;
    better.chance = finding->best.chance;
    finding->best = better;
    finding->mark = NGM_MISTAKE;
    finding->is_lesson = true;
}

static int percent(int chance)
{
    return (chance + 5) / 10;
}

static void find_fault(const ngm_game *game, Finding *finding, Sequel played)
{
    ngm_reason fault = {NGM_LOWERS_CHANCE,
                        .rule = ngm_game_rule(game),
                        .side = finding->mover,
                        .move = played.move,
                        .number = percent(finding->best.chance),
                        .chance_after = percent(played.chance)};
    if (finding->mark == NGM_MISSED_WIN) {
        fault.kind = NGM_MISSES_WIN;
        fault.number = finding->wins_in;
    } else if (played.after->wins_in) {
        fault.kind = NGM_LETS_WIN;
        fault.side = other_side(finding->mover);
        fault.number = played.after->wins_in;
    }
    finding->fault = fault;
    sentence_of_mark(game, &fault, finding->best.points[0], 2 * finding->wins_in - 1,
                     finding->reason);
}

/* ---- The walk through the game ---- */

static Sequel sequel_at(const ngm_review *review, int index)
{
    const Finding *after = &review->findings[index + 1];
    return (Sequel){ngm_game_move(review->game, index), after, 1000 - after->best.chance};
}

static Finding find(Reviewer *reviewer, const ngm_review *review, int index)
{
    while (ngm_game_move_count(reviewer->game) > index)
        ngm_game_undo(reviewer->game);
    if (index == review->move_count)
        return final_finding(reviewer);
    Sequel played = sequel_at(review, index);
    Finding finding = {.mover = ngm_game_turn(reviewer->game)};
    ngm_mark mark = judge(reviewer, &finding, played);
    finding.mark = index < review->spared ? NGM_UNMARKED : mark;
    if (mark == NGM_UNMARKED && index >= review->spared && !finding.wins_in)
        mark_lesson(reviewer, &review->defence, &finding, played);
    if (finding.mark != NGM_UNMARKED)
        find_fault(reviewer->game, &finding, played);
    return finding;
}

/* A game can be lost by steps of which none is a mistake by itself. The worst is marked anyway. */
static void mark_turning_point(Reviewer *reviewer, ngm_review *review)
{
    int move = review->turning_point = review_find_turning_point(review);
    if (!move)
        return;
    Finding *finding = &review->turning_finding;
    *finding = review->findings[move - 1];
    if (finding->mark != NGM_UNMARKED)
        return;
    for (int index = 0; index < move - 1; index++)
        ngm_game_play(reviewer->game, ngm_game_move(review->game, index));
    finding->mark = NGM_MISTAKE;
    find_fault(reviewer->game, finding, sequel_at(review, move - 1));
}

static void tell_progress(const Control *control)
{
    if (control->progress)
        control->progress(control->context, &(Report){0});
}

static void find_last_defence(Reviewer *reviewer, ngm_review *review)
{
    enum { LEAST_NODES = 5000 }; /* a quick review must not give a false defence either */
    Defender defender = {reviewer->analyst, limits_for(reviewer, 1, BY_THREATS), choose_among,
                         reviewer};
    defender.limits.nodes += LEAST_NODES;
    Defence defence = defence_find_last(&defender, review->game, review->spared);
    if (reviewer->control->stop || reviewer->status != NGM_OK)
        return;
    review->defence = defence;
    review->has_defence = true;
    tell_progress(reviewer->control);
}

static ngm_status fill_in(Reviewer *reviewer, ngm_review *review)
{
    if (!review->has_defence)
        find_last_defence(reviewer, review);
    for (int index = review->first_known - 1; index >= 0 && review->has_defence; index--) {
        Finding finding = find(reviewer, review, index);
        if (reviewer->control->stop || reviewer->status != NGM_OK)
            break;
        review->findings[index] = finding;
        if (index == 0)
            mark_turning_point(reviewer, review);
        review->first_known = index;
        tell_progress(reviewer->control);
    }
    return reviewer->status;
}

ngm_status review_run(ngm_review *review, uint64_t nodes, Control *control)
{
    Reviewer reviewer = {player_new(), analyst_new(ngm_game_rule(review->game), TABLE_BYTES),
                         .nodes = nodes ? nodes : USUAL_NODES, .control = control};
    bool is_ready = reviewer.player && reviewer.analyst &&
                    ngm_game_copy(review->game, &reviewer.game) == NGM_OK;
    ngm_status status = is_ready ? fill_in(&reviewer, review) : NGM_NO_MEMORY;
    ngm_game_free(reviewer.game);
    analyst_free(reviewer.analyst);
    player_free(reviewer.player);
    return status;
}
