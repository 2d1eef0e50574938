/* Finds the reasons for a move: what it blocks, makes, threatens or leaves. The most urgent comes
 * first, and what a move merely builds is told only where it does nothing more. */
#include <stdlib.h>

#include "coach/analyst.h"
#include "coach/shapes.h"
#include "rules/game.h"

typedef struct Move {
    const ngm_game *game;
    Board board; /* before it */
    ngm_point point;
    ngm_stone side, opponent;
    int count;
    ngm_reason *reasons;
} Move;

static const ngm_point pass = {-1, -1};

static void give(Move *move, ngm_reason_kind kind, ngm_reason reason)
{
    reason.kind = kind;
    reason.rule = move->board.rule;
    reason.move = move->point;
    if (move->count < NGM_MAX_REASONS)
        move->reasons[move->count++] = reason;
}

static Board board_after(const Move *move)
{
    Board board = move->board;
    if (move->point.x >= 0)
        board.cells[board_cell(move->point)] = (uint8_t)move->side;
    return board;
}

/* ---- Threats that are no row yet ---- */

/* How `side` would win on `board`, which `moves` lead to: by fours, or else by a double three. */
static ngm_reason hidden_threat(Analyst *analyst, const Move *move, Board board, ngm_stone side,
                                const ngm_point *moves, int count)
{
    Proof win = analyst_fours_after(analyst, move->game, moves, count);
    if (!win.moves)
        return shapes_double_three(&board, side);
    ngm_reason threat = shape_made(&board, board_cell(win.line.points[0]), side);
    threat.point = win.line.points[0];
    threat.number = win.moves;
    if (shape_is_fork(threat.shape) && win.moves <= 3)
        return threat;
    threat.shape = NGM_SHAPE_CHAIN;
    threat.point_count = 0;
    for (int i = 0; i < win.line.length; i++)
        reason_add_point(&threat, board_cell(win.line.points[i]));
    return threat;
}

static void give_what_is_stopped(Move *move, Analyst *analyst)
{
    ngm_reason left =
        hidden_threat(analyst, move, board_after(move), move->opponent, &move->point, 1);
    if (move->count == 0 && move->point.x >= 0) {
        ngm_reason danger = hidden_threat(analyst, move, move->board, move->opponent, &pass, 1);
        bool is_there = same_point(danger.point, move->point);
        if (danger.shape && !left.shape)
            give(move, is_there && danger.shape != NGM_SHAPE_CHAIN ? NGM_TAKES : NGM_STOPS, danger);
    }
    if (left.shape)
        give(move, NGM_ALLOWS, left);
}

/* A win that was there before is not this move's doing. */
static void give_what_is_threatened(Move *move, Analyst *analyst)
{
    const ngm_point moves[] = {move->point, pass};
    ngm_reason threat = hidden_threat(analyst, move, board_after(move), move->side, moves, 2);
    if (!threat.shape)
        return;
    ngm_reason before = hidden_threat(analyst, move, move->board, move->side, NULL, 0);
    if (!before.shape || (threat.number && (!before.number || threat.number < before.number)))
        give(move, NGM_THREATENS, threat);
}

/* The first move of a proved win leaves the opponent no time for anything. */
static void give_what_is_hidden(Move *move, bool wins)
{
    enum { TABLE_BYTES = 32 << 10 };
    if (move->board.rule == NGM_TICTACTOE)
        return;
    Analyst *analyst = analyst_new(move->board.rule, TABLE_BYTES);
    if (!analyst)
        return;
    if (!wins)
        give_what_is_stopped(move, analyst);
    if (move->point.x >= 0)
        give_what_is_threatened(move, analyst);
    analyst_free(analyst);
}

/* ---- What a quiet move builds ---- */

/* The nearest stone of `side` that could share a winning row with the point: -1 if there is room
 * for such a row but no stone in it, and 0 if there is no room. */
static int nearest_partner(const Move *move, ngm_stone side)
{
    const Board *board = &move->board;
    int cell = board_cell(move->point), length = board->rule == NGM_TICTACTOE ? 3 : 5;
    int partner = 0, least = length;
    for (int axis = 0; axis < BOARD_AXES; axis++) {
        int room = 1, nearest = -1, distance = length;
        for (int step = -board_steps[axis], ends = 0; ends < 2; ends++, step = -step)
            for (int i = 1; i < length; i++, room++) {
                ngm_stone stone = (ngm_stone)board->cells[cell + i * step];
                if (stone != side && stone != NGM_EMPTY)
                    break;
                if (stone == side && i < distance)
                    nearest = cell + i * step, distance = i;
            }
        if (room >= length && (!partner || distance < least))
            partner = nearest, least = distance;
    }
    return partner;
}

static void give_partner(Move *move, ngm_reason_kind kind, ngm_stone side, int partner)
{
    ngm_reason reason = {.shape = NGM_SHAPE_LINE, .side = side, .point = board_point(partner)};
    reason_add_point(&reason, partner);
    give(move, kind, reason);
}

static void give_what_is_built(Move *move, ngm_reason made)
{
    int cell = board_cell(move->point), last = move->board.size - 1;
    ngm_reason taken = shape_made(&move->board, cell, move->opponent);
    int own = nearest_partner(move, move->side), other = nearest_partner(move, move->opponent);
    if (made.shape)
        give(move, NGM_MAKES, made);
    else if (own > 0)
        give_partner(move, NGM_MAKES, move->side, own);
    if ((taken.shape == NGM_SHAPE_OPEN_THREE || taken.shape == NGM_SHAPE_FOUR) &&
        board_check(&move->board, cell, move->opponent) == NGM_OK)
        give(move, NGM_TAKES, taken);
    else if (!made.shape && other > 0)
        give_partner(move, NGM_BLOCKS, move->opponent, other);
    if (move->count > 0)
        return;
    bool is_centre = abs(2 * move->point.x - last) <= 1 && abs(2 * move->point.y - last) <= 1;
    made.shape = own ? NGM_SHAPE_STONE : NGM_NO_SHAPE;
    give(move, own && is_centre ? NGM_TAKES : NGM_MAKES, made);
}

/* ---- All of the reasons ---- */

/* Says whether a threat is left that comes sooner than the mover's own. */
static bool give_what_is_ignored(Move *move, ngm_shape made, ngm_shape blocked)
{
    Board after = board_after(move);
    ngm_reason left;
    if (!shapes_standing(&after, move->opponent, &left, 1))
        return false;
    bool is_three = left.shape == NGM_SHAPE_OPEN_THREE;
    if (is_three && made >= NGM_SHAPE_FOUR)
        return false;
    if (blocked != NGM_SHAPE_OPEN_FOUR)
        give(move, NGM_IGNORES, left);
    return true;
}

static void find_reasons(Move *move, int win_in)
{
    int cell = board_cell(move->point);
    ngm_reason made = shape_made(&move->board, cell, move->side);
    if (made.shape == NGM_SHAPE_FIVE) {
        give(move, NGM_MAKES, made);
        return;
    }
    ngm_reason blocked = shape_blocked(&move->board, cell, move->side);
    bool threatens = made.shape >= NGM_SHAPE_OPEN_THREE;
    if (blocked.shape)
        give(move, NGM_BLOCKS, blocked);
    if (threatens)
        give(move, NGM_MAKES, made);
    if (!give_what_is_ignored(move, made.shape, blocked.shape) && !threatens)
        give_what_is_hidden(move, win_in > 0);
    if (move->count == 0)
        give_what_is_built(move, made);
    if (win_in > 0)
        give(move, NGM_WINS, (ngm_reason){.side = move->side, .number = win_in / 2 + 1});
}

int ngm_game_reasons(const ngm_game *game, ngm_point point, int win_in,
                     ngm_reason reasons[NGM_MAX_REASONS])
{
    if (ngm_game_check(game, point) != NGM_OK)
        return 0;
    ngm_stone side = ngm_game_turn(game);
    Move move = {game, *game_board(game), point, side, other_side(side), .reasons = reasons};
    if (point.x >= 0)
        find_reasons(&move, win_in);
    else if (!give_what_is_ignored(&move, NGM_NO_SHAPE, NGM_NO_SHAPE))
        give_what_is_hidden(&move, false);
    return move.count;
}
