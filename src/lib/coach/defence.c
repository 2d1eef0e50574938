#include "coach/defence.h"

#include "base/numbers.h"
#include "coach/shapes.h"
#include "coach/survey.h"
#include "rules/game.h"

/* ---- The shape that decided ---- */

typedef struct Decision {
    ngm_reason shape;
    int move;       /* that made it; 0 if nothing decided the game */
    int last_reply; /* the loser's last move that may have had an answer to it */
} Decision;

static ngm_point last_move(const ngm_game *game)
{
    return ngm_game_move(game, ngm_game_move_count(game) - 1);
}

/* A row that one stone would have answered. The latest of its stones made it. */
static Decision left_unanswered(const ngm_game *game, ngm_reason row)
{
    Decision decision = {row, .last_reply = ngm_game_move_count(game) + 1};
    decision.shape.kind = NGM_IGNORES;
    decision.shape.shape = row.shape == NGM_SHAPE_OPEN_THREE ? row.shape : NGM_SHAPE_FOUR;
    for (int move = 1; move < decision.last_reply; move++)
        for (int i = 0; i < row.point_count; i++)
            if (same_point(ngm_game_move(game, move - 1), row.points[i]))
                decision.move = move;
    decision.shape.move = decision.shape.point = ngm_game_move(game, decision.move - 1);
    return decision;
}

/* Goes back through the loser's turns, from one of them, for as long as more threats stood than one
 * stone could answer. It ends at the fork that made them, or at a threat that had an answer. */
static Decision trace_threats(ngm_game *game, ngm_stone winner)
{
    Decision decision = {.move = 0};
    for (;;) {
        Board board = *game_board(game);
        ngm_reason row;
        if (!shapes_standing(&board, winner, &row, 1))
            return decision;
        decision = left_unanswered(game, row);
        PointSet answers = shapes_answers(&board, other_side(winner));
        int move = ngm_game_move_count(game);
        ngm_point point = last_move(game);
        if (!point_set_is_empty(&answers) || ngm_game_undo(game) != NGM_OK)
            return decision;
        board = *game_board(game);
        ngm_reason made = point.x < 0 ? row : shape_made(&board, board_cell(point), winner);
        if (point.x >= 0 && shape_is_fork(made.shape))
            return (Decision){made, move, move + 1};
        if (ngm_game_undo(game) != NGM_OK)
            return decision;
    }
}

/* Takes moves back in `game`. */
static Decision decide(ngm_game *game)
{
    ngm_stone winner = outcome_winner(ngm_game_outcome(game));
    ngm_point last = last_move(game);
    int moves = ngm_game_move_count(game);
    if (!winner || ngm_game_rule(game) == NGM_TICTACTOE || ngm_game_undo(game) != NGM_OK)
        return (Decision){.move = 0};
    if (ngm_game_turn(game) == winner)
        return ngm_game_undo(game) == NGM_OK ? trace_threats(game, winner) : (Decision){.move = 0};
    ngm_reason foul = {NGM_MAKES, NGM_SHAPE_FOUL, NGM_RENJU, NGM_BLACK, last, last, .number = 0};
    reason_add_point(&foul, board_cell(last));
    Decision forced = trace_threats(game, winner);
    return forced.move && forced.shape.kind == NGM_MAKES ? forced : (Decision){foul, moves, moves};
}

int ngm_game_decider(const ngm_game *game, ngm_reason *shape)
{
    ngm_game *copy;
    if (ngm_game_copy(game, &copy) != NGM_OK)
        return 0;
    Decision decision = decide(copy);
    ngm_game_free(copy);
    if (decision.move)
        *shape = decision.shape;
    return decision.move;
}

/* ---- Judging a defence ---- */

enum { MOST_DELAYS = 6 };

static int moves_without_delays(ngm_game *game, const Proof *win)
{
    int moves = win->moves, played = 0;
    for (; played + 1 < win->line.length; played++) {
        moves -= played % 2 == 0 && shapes_has_four(game, other_side(ngm_game_turn(game)));
        ngm_game_play(game, win->line.points[played]);
    }
    while (played-- > 0)
        ngm_game_undo(game);
    return moves;
}

Proof defence_refute(Analyst *analyst, ngm_game *game, SolverLimits limits, int wins_in,
                     bool *is_quick)
{
    limits.moves = wins_in + MOST_DELAYS;
    limits.shortest = true;
    Proof win = analyst_attack(analyst, game, limits);
    *is_quick = win.moves && moves_without_delays(game, &win) <= wins_in;
    return win;
}

/* ---- The last defence ---- */

/* The win to be stopped at one of the loser's turns, counted without the delays and with them. */
typedef struct Danger {
    int moves, with_delays;
} Danger;

/* Returns the length of the opponent's win after `point`, or 0. `net` receives it without delays.
 */
static int win_after(const Defender *defender, ngm_game *game, ngm_point point, int wins_in,
                     int *net)
{
    Proof win = {.moves = 0};
    bool is_quick;
    *net = 0;
    if (ngm_game_play(game, point) != NGM_OK)
        return 0;
    if (ngm_game_outcome(game) == NGM_PLAYING)
        win = defence_refute(defender->analyst, game, defender->limits, wins_in, &is_quick);
    *net = moves_without_delays(game, &win);
    ngm_game_undo(game);
    return win.moves;
}

/* It is no quicker than what followed in the game, or than the win after a pass. */
static Danger danger_at(const Defender *defender, ngm_game *game, ngm_point played, int wins_in)
{
    int after_played, after_pass;
    int with_delays = win_after(defender, game, played, wins_in, &after_played);
    win_after(defender, game, (ngm_point){-1, -1}, wins_in, &after_pass);
    wins_in = larger(wins_in, larger(after_played, after_pass));
    return (Danger){wins_in, larger(wins_in, with_delays)};
}

/* Whether the shape could not have come about as it did, with `point` in place of the move. */
static bool spoils(const ngm_game *whole, const ngm_game *game, const Decision *decision,
                   ngm_point point)
{
    Board board = *game_board(game);
    ngm_stone side = ngm_game_turn(game), winner = other_side(side);
    int now = ngm_game_move_count(game), cell = board_cell(decision->shape.move);
    if (decision->move <= now)
        return shape_blocked(&board, board_cell(point), side).shape != NGM_NO_SHAPE;
    board.cells[board_cell(point)] = (uint8_t)side;
    for (int index = now + 1; index < decision->move; index++) {
        int next = board_cell(ngm_game_move(whole, index));
        bool is_winners = (index - now) % 2;
        if (is_winners && next == board_cell(point))
            return true;
        if (next != cell && board.cells[next] == NGM_EMPTY)
            board.cells[next] = (uint8_t)(is_winners ? winner : side);
    }
    return shape_made(&board, cell, winner).shape < decision->shape.shape;
}

/* From the easiest to learn from. */
enum { SPOILS_THE_SHAPE, IS_FASTER, MAKES_A_FOUR, KINDS_OF_DEFENCE };

static void sort_defences(const Defender *defender, const ngm_game *whole, ngm_game *game,
                          const Decision *decision, Danger danger, PointSet kinds[KINDS_OF_DEFENCE])
{
    enum { LOOKS_IN_ALL = 12 };
    SurveyPlan plan = {WHICH_DEFEND, defender->limits, .helpers = 0};
    Survey survey;
    Board board = *game_board(game);
    int played = board_cell(ngm_game_move(whole, ngm_game_move_count(game)));
    plan.limits.moves = danger.with_delays;
    plan.limits.nodes *= LOOKS_IN_ALL;
    survey_moves(defender->analyst, game, &plan, &survey);
    for (const Answer *answer = survey.moves; answer < survey.moves + survey.count; answer++) {
        ngm_point point = {answer->x, answer->y};
        if (answer->verdict != NGM_NO_WIN || board_cell(point) == played)
            continue;
        ngm_shape made = shape_made(&board, board_cell(point), ngm_game_turn(game)).shape;
        int kind = made >= NGM_SHAPE_FOUR ? MAKES_A_FOUR : IS_FASTER;
        point_set_add(&kinds[spoils(whole, game, decision, point) ? SPOILS_THE_SHAPE : kind],
                      point);
    }
}

/* The best of the points that also holds against a closer look; no move if none does. */
static Defence best_that_holds(const Defender *defender, ngm_game *game, PointSet points,
                               Danger danger)
{
    SolverLimits any_win = defender->limits;
    any_win.any_length = true;
    while (!point_set_is_empty(&points) && !*defender->limits.stop) {
        SearchLine line = defender->choose(defender->context, game, &points);
        ngm_point point = line.points[0];
        if (!line.length || !point_set_has(&points, point))
            break;
        int net, win = win_after(defender, game, point, danger.moves, &net);
        if (!win || net > danger.moves)
            return (Defence){
                ngm_game_move_count(game) + 1, danger.moves, line,
                win || analyst_attack_after(defender->analyst, game, point, any_win).moves};
        points.rows[point.y] &= ~(1U << point.x);
    }
    return (Defence){.move = 0};
}

static Defence walk_back(const Defender *defender, const ngm_game *whole, ngm_game *game,
                         int spared)
{
    enum { LONGEST_LESSON = 12 };
    Decision decision = decide(game);
    ngm_shape shape = decision.shape.shape;
    bool is_at_once = shape == NGM_SHAPE_FOUR || shape > NGM_SHAPE_FOUR_THREE;
    Danger danger = {.moves = is_at_once ? 0 : 1};
    while (ngm_game_move_count(game) < decision.last_reply - 1 && ngm_game_redo(game) == NGM_OK)
        continue;
    for (int move = decision.last_reply; decision.move && move > spared; move -= 2) {
        while (ngm_game_move_count(game) >= move)
            ngm_game_undo(game);
        danger = danger_at(defender, game, ngm_game_move(whole, move - 1), danger.moves + 1);
        if (danger.moves > LONGEST_LESSON || *defender->limits.stop)
            break;
        PointSet kinds[KINDS_OF_DEFENCE] = {0};
        sort_defences(defender, whole, game, &decision, danger, kinds);
        for (int kind = 0; kind < KINDS_OF_DEFENCE; kind++) {
            Defence defence = best_that_holds(defender, game, kinds[kind], danger);
            if (defence.move)
                return defence;
        }
    }
    return (Defence){.move = 0};
}

Defence defence_find_last(const Defender *defender, const ngm_game *game, int spared)
{
    Defence defence = {.move = 0};
    ngm_game *copy = NULL;
    if (ngm_game_copy(game, &copy) == NGM_OK)
        defence = walk_back(defender, game, copy, spared);
    ngm_game_free(copy);
    return defence;
}
