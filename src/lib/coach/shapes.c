#include "coach/shapes.h"

#include <string.h>

#include "rules/game.h"

/* ---- The row through the stone on `cell`, named as a player would ---- */

typedef enum StoneRow {
    ROW_NONE,
    ROW_OPEN_TWO,     /* one more stone makes an open three */
    ROW_CLOSED_THREE, /* one more stone makes a four */
    ROW_OPEN_THREE,   /* one more legal stone makes an open four */
    ROW_FOUR,
    ROW_TWO_FOURS, /* on one line, as in X.XXX.X */
    ROW_OPEN_FOUR,
    ROW_KINDS
} StoneRow;

enum { ROW_CELLS = 12 }; /* a block matters up to six points from a stone, on either side */

static ngm_stone owner(const Board *board, int cell)
{
    return (ngm_stone)board->cells[cell];
}

static int past_run(const Board *board, int cell, int step)
{
    return cell + (board_run(board, cell, step, owner(board, cell)) + 1) * step;
}

static int run_length(const Board *board, int cell, int step)
{
    return (past_run(board, cell, step) - past_run(board, cell, -step)) / step - 1;
}

/* Lists the cells near `cell` on its line that hold `stone`; returns how many. */
static int row_neighbours(const Board *board, int cell, int step, ngm_stone stone,
                          int cells[ROW_CELLS])
{
    int count = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        int next = cell + sign * step;
        for (int i = 0; i < ROW_CELLS / 2 && owner(board, next) != NGM_BLOCKED; i++) {
            if (owner(board, next) == stone)
                cells[count++] = next;
            next += sign * step;
        }
    }
    return count;
}

/* The points that make it a five; returns how many. */
static int row_five_points(const Board *board, int cell, int step, int points[2])
{
    int count = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        int end = past_run(board, cell, sign * step);
        if (owner(board, end) == NGM_EMPTY && board_row_wins(board, end, step, owner(board, cell)))
            points[count++] = end;
    }
    return count;
}

static bool block_stops_four(Board *board, int cell, int step, int block)
{
    board->cells[block] = (uint8_t)other_side(owner(board, cell));
    bool stops = !row_five_points(board, cell, step, (int[2]){0});
    board->cells[block] = NGM_EMPTY;
    return stops;
}

/* Under caro one block can spoil two five points. */
static StoneRow four_kind(Board *board, int cell, int step)
{
    int points[2], count = row_five_points(board, cell, step, points);
    if (!count)
        return ROW_NONE;
    for (int i = 0; i < count; i++)
        if (block_stops_four(board, cell, step, points[i]))
            return ROW_FOUR;
    return run_length(board, cell, step) == 4 ? ROW_OPEN_FOUR : ROW_TWO_FOURS;
}

typedef StoneRow Namer(Board *board, int cell, int step);

static bool grows_by(Board *board, int cell, int step, int point, Namer *name, StoneRow wanted)
{
    ngm_stone side = owner(board, cell);
    if (owner(board, point) != NGM_EMPTY)
        return false;
    board->cells[point] = (uint8_t)side;
    bool grows = name(board, cell, step) == wanted;
    board->cells[point] = NGM_EMPTY;
    return grows && board_check(board, point, side) == NGM_OK;
}

static bool can_grow(Board *board, int cell, int step, Namer *name, StoneRow wanted)
{
    int points[ROW_CELLS], count = row_neighbours(board, cell, step, NGM_EMPTY, points);
    for (int i = 0; i < count; i++)
        if (grows_by(board, cell, step, points[i], name, wanted))
            return true;
    return false;
}

/* ROW_OPEN_THREE or more, else ROW_NONE. */
static StoneRow row_threat(Board *board, int cell, int step)
{
    StoneRow four = four_kind(board, cell, step);
    if (four != ROW_NONE)
        return four;
    for (int sign = -1; sign <= 1; sign += 2)
        if (grows_by(board, cell, step, past_run(board, cell, sign * step), four_kind,
                     ROW_OPEN_FOUR))
            return ROW_OPEN_THREE;
    return ROW_NONE;
}

static StoneRow row_kind(Board *board, int cell, int step)
{
    StoneRow threat = row_threat(board, cell, step);
    if (threat != ROW_NONE || board->rule == NGM_TICTACTOE)
        return threat;
    if (can_grow(board, cell, step, four_kind, ROW_FOUR))
        return ROW_CLOSED_THREE;
    return can_grow(board, cell, step, row_threat, ROW_OPEN_THREE) ? ROW_OPEN_TWO : ROW_NONE;
}

/* Its stones, that on `cell` among them, in order along the line; returns how many. */
static int row_stones(Board *board, int cell, int step, int stones[ROW_CELLS])
{
    enum { REACH = 4 };
    ngm_stone side = owner(board, cell);
    StoneRow row = row_kind(board, cell, step);
    int count = 0, first = cell;
    while (first > cell - REACH * step &&
           (owner(board, first - step) == side || owner(board, first - step) == NGM_EMPTY))
        first -= step;
    for (int next = first; next <= cell + REACH * step; next += step) {
        if (owner(board, next) != side && owner(board, next) != NGM_EMPTY)
            break;
        if (owner(board, next) == side && row_kind(board, next, step) == row)
            stones[count++] = next;
    }
    return count;
}

/* Whether the opponent's stone on the empty `block` takes a five point or ends the threat. */
static bool row_is_answered_by(Board *board, int cell, int step, int block)
{
    int points[2], count = row_five_points(board, cell, step, points);
    if (count)
        return block == points[0] || block == points[count - 1] ||
               block_stops_four(board, cell, step, block);
    board->cells[block] = (uint8_t)other_side(owner(board, cell));
    bool answers = row_threat(board, cell, step) == ROW_NONE;
    board->cells[block] = NGM_EMPTY;
    return answers;
}

/* ---- The rows through one point ---- */

void reason_add_point(ngm_reason *reason, int cell)
{
    for (int i = 0; i < reason->point_count; i++)
        if (board_cell(reason->points[i]) == cell)
            return;
    if (reason->point_count < NGM_REASON_POINTS)
        reason->points[reason->point_count++] = board_point(cell);
}

static void add_stones(ngm_reason *reason, Board *board, int cell, int step)
{
    int stones[ROW_CELLS], count = row_stones(board, cell, step, stones);
    for (int i = 0; i < count; i++)
        reason_add_point(reason, stones[i]);
}

static void add_five(ngm_reason *reason, const Board *board, int cell, int step)
{
    if (!board_row_wins(board, cell, step, reason->side))
        return;
    cell -= board_run(board, cell, -step, reason->side) * step;
    for (; board->cells[cell] == reason->side; cell += step)
        reason_add_point(reason, cell);
}

static ngm_shape shape_of_rows(const StoneRow rows[BOARD_AXES])
{
    int counts[ROW_KINDS] = {0};
    for (int axis = 0; axis < BOARD_AXES; axis++)
        counts[rows[axis]]++;
    int threes = counts[ROW_OPEN_THREE], twos = counts[ROW_OPEN_TWO];
    if (counts[ROW_OPEN_FOUR])
        return NGM_SHAPE_OPEN_FOUR;
    if (counts[ROW_TWO_FOURS] || counts[ROW_FOUR] > 1)
        return NGM_SHAPE_DOUBLE_FOUR;
    if (counts[ROW_FOUR])
        return threes ? NGM_SHAPE_FOUR_THREE : NGM_SHAPE_FOUR;
    if (threes)
        return threes > 1 ? NGM_SHAPE_DOUBLE_THREE : NGM_SHAPE_OPEN_THREE;
    if (twos > 1)
        return NGM_SHAPE_OPEN_TWOS;
    if (counts[ROW_CLOSED_THREE])
        return NGM_SHAPE_CLOSED_THREE;
    return twos ? NGM_SHAPE_OPEN_TWO : NGM_NO_SHAPE;
}

static bool is_part_of(StoneRow row, ngm_shape shape)
{
    if (shape > NGM_SHAPE_FOUR_THREE)
        return row >= ROW_FOUR;
    if (shape >= NGM_SHAPE_OPEN_THREE)
        return row >= ROW_OPEN_THREE;
    return row == (shape == NGM_SHAPE_CLOSED_THREE ? ROW_CLOSED_THREE : ROW_OPEN_TWO);
}

/* The one point that stops the four through `cell` if the opponent may not play it, else 0. */
static int forbidden_block(const Board *board, int cell, ngm_stone side)
{
    int points[2];
    for (int axis = 0; axis < BOARD_AXES; axis++)
        if (row_five_points(board, cell, board_steps[axis], points) &&
            board_check(board, points[0], other_side(side)) != NGM_OK)
            return points[0];
    return 0;
}

static ngm_reason reason_at(const Board *board, ngm_reason_kind kind, int cell, ngm_stone side)
{
    return (ngm_reason){kind, .rule = board->rule, .side = side, .move = board_point(cell),
                        .point = board_point(cell)};
}

ngm_reason shape_made(Board *board, int cell, ngm_stone side)
{
    ngm_reason made = reason_at(board, NGM_MAKES, cell, side);
    StoneRow rows[BOARD_AXES];
    board->cells[cell] = (uint8_t)side;
    for (int axis = 0; axis < BOARD_AXES; axis++)
        rows[axis] = row_kind(board, cell, board_steps[axis]);
    made.shape = board_wins(board, cell, side) ? NGM_SHAPE_FIVE : shape_of_rows(rows);
    bool has_one_four = made.shape == NGM_SHAPE_FOUR || made.shape == NGM_SHAPE_FOUR_THREE;
    int foul = has_one_four ? forbidden_block(board, cell, side) : 0;
    if (foul) {
        made.shape = NGM_SHAPE_FOUL;
        made.point = board_point(foul);
        reason_add_point(&made, foul);
    }
    for (int axis = 0; axis < BOARD_AXES; axis++)
        if (made.shape == NGM_SHAPE_FIVE)
            add_five(&made, board, cell, board_steps[axis]);
        else if (is_part_of(rows[axis], made.shape))
            add_stones(&made, board, cell, board_steps[axis]);
    board->cells[cell] = NGM_EMPTY;
    return made;
}

ngm_reason shape_blocked(Board *board, int cell, ngm_stone side)
{
    ngm_reason blocked = reason_at(board, NGM_BLOCKS, cell, other_side(side));
    StoneRow rows[BOARD_AXES] = {ROW_NONE};
    for (int axis = 0; axis < BOARD_AXES; axis++) {
        int step = board_steps[axis], stones[ROW_CELLS];
        int count = row_neighbours(board, cell, step, blocked.side, stones);
        for (int i = 0; i < count; i++) {
            StoneRow row = row_threat(board, stones[i], step);
            if (row > rows[axis] && row_is_answered_by(board, stones[i], step, cell)) {
                rows[axis] = row == ROW_TWO_FOURS ? ROW_FOUR : row;
                add_stones(&blocked, board, stones[i], step);
            }
        }
    }
    blocked.shape = shape_of_rows(rows);
    return blocked;
}

bool shape_is_fork(ngm_shape shape)
{
    return shape >= NGM_SHAPE_DOUBLE_THREE && shape <= NGM_SHAPE_DOUBLE_FOUR &&
           shape != NGM_SHAPE_FOUR;
}

/* A quick look: two of its lines each have two stones of `side` nearby. */
static bool may_fork(const Board *board, int cell, ngm_stone side)
{
    int lines = 0, stones[ROW_CELLS];
    for (int axis = 0; axis < BOARD_AXES; axis++)
        lines += row_neighbours(board, cell, board_steps[axis], side, stones) >= 2;
    return lines >= 2;
}

ngm_reason shapes_double_three(Board *board, ngm_stone side)
{
    for (int cell = 0; cell < BOARD_CELLS; cell++) {
        if (board->cells[cell] != NGM_EMPTY || !may_fork(board, cell, side))
            continue;
        ngm_reason made = shape_made(board, cell, side);
        if (made.shape == NGM_SHAPE_DOUBLE_THREE && board_check(board, cell, side) == NGM_OK)
            return made;
    }
    return (ngm_reason){.shape = NGM_NO_SHAPE};
}

/* ---- The threats that stand ---- */

static ngm_reason standing_row(Board *board, int cell, int step, StoneRow row)
{
    ngm_reason reason = reason_at(board, NGM_STANDS, cell, (ngm_stone)board->cells[cell]);
    reason.shape = shape_of_rows((StoneRow[BOARD_AXES]){row});
    add_stones(&reason, board, cell, step);
    for (int i = 0, stones = reason.point_count; i < stones; i++) {
        int stone = board_cell(reason.points[i]), blocks[ROW_CELLS];
        int count = row_neighbours(board, stone, step, NGM_EMPTY, blocks);
        for (int j = 0; j < count; j++)
            if (row_is_answered_by(board, stone, step, blocks[j]))
                reason_add_point(&reason, blocks[j]);
    }
    return reason;
}

int shapes_standing(Board *board, ngm_stone side, ngm_reason *rows, int capacity)
{
    uint8_t listed[BOARD_CELLS] = {0}; /* a bit for each axis */
    int count = 0;
    for (int cell = 0; cell < BOARD_CELLS; cell++)
        for (int axis = 0; axis < BOARD_AXES && board->cells[cell] == side; axis++) {
            StoneRow row = row_threat(board, cell, board_steps[axis]);
            if (row == ROW_NONE || listed[cell] >> axis & 1)
                continue;
            ngm_reason found = standing_row(board, cell, board_steps[axis], row);
            for (int i = 0; i < found.point_count; i++)
                listed[board_cell(found.points[i])] |= (uint8_t)(1 << axis);
            int place = count < capacity ? count++ : capacity;
            for (; place > 0 && rows[place - 1].shape < found.shape; place--)
                if (place < capacity)
                    rows[place] = rows[place - 1];
            if (place < capacity)
                rows[place] = found;
        }
    return count;
}

PointSet shapes_answers(Board *board, ngm_stone side)
{
    PointSet answers = {0};
    ngm_reason first, left;
    if (!shapes_standing(board, other_side(side), &first, 1))
        return answers;
    for (int i = 0; i < first.point_count; i++) {
        int cell = board_cell(first.points[i]);
        if (board_check(board, cell, side) != NGM_OK)
            continue;
        board->cells[cell] = (uint8_t)side;
        if (!shapes_standing(board, first.side, &left, 1))
            point_set_add(&answers, first.points[i]);
        board->cells[cell] = NGM_EMPTY;
    }
    return answers;
}

int ngm_game_rows(const ngm_game *game, ngm_stone side, ngm_reason *rows, int capacity)
{
    if ((side != NGM_BLACK && side != NGM_WHITE) || ngm_game_outcome(game) != NGM_PLAYING ||
        capacity < 1)
        return 0;
    Board board = *game_board(game);
    return shapes_standing(&board, side, rows, capacity);
}

bool shapes_has_four(const ngm_game *game, ngm_stone side)
{
    ngm_reason strongest;
    return ngm_game_rows(game, side, &strongest, 1) && strongest.shape != NGM_SHAPE_OPEN_THREE;
}

void ngm_game_threats(const ngm_game *game, ngm_stone side, uint8_t map[NGM_MAX_POINTS])
{
    enum { MOST_ROWS = NGM_MAX_POINTS / 2 };
    ngm_reason rows[MOST_ROWS];
    int count = ngm_game_rows(game, side, rows, MOST_ROWS);
    memset(map, 0, NGM_MAX_POINTS);
    for (const ngm_reason *row = rows; row < rows + count; row++)
        for (const ngm_point *point = row->points; point < row->points + row->point_count;
             point++) {
            bool is_three = row->shape == NGM_SHAPE_OPEN_THREE;
            ngm_threat threat = is_three ? NGM_IN_OPEN_THREE : NGM_IN_FOUR;
            if (ngm_game_stone(game, *point) == NGM_EMPTY)
                threat = is_three ? NGM_ANSWERS_OPEN_THREE : NGM_ANSWERS_FOUR;
            map[point->y * ngm_game_size(game) + point->x] |= (uint8_t)threat;
        }
}
