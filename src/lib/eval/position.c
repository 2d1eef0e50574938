#include "eval/position.h"

#include <string.h>

static inline void set_shapes(Position *position, Cell cell, Shapes shapes)
{
    uint64_t bit = (uint64_t)1 << (cell & 63);
    position->shapes[cell] = shapes;
    for (Side side = SIDE_BLACK; side <= SIDE_WHITE; side++) {
        Threat old = position_threat(position, side, cell);
        Threat new = threat_of(position->patterns, shapes, side);
        position->threats[cell][side] = (uint8_t) new;
        position->threat_counts[side][old]--;
        position->threat_counts[side][new]++;
        position->threat_sets[side][old][cell >> 6] ^= bit;
        position->threat_sets[side][new][cell >> 6] ^= bit;
    }
}

/* Adds the stone to the windows around it and lists the empty cells whose shapes change, each with
 * the bits to flip. It does not branch on them, as they cannot be predicted. */
static inline ShapeChange *add_to_windows(Position *position, Side side, Cell cell,
                                          ShapeChange *change)
{
    const uint8_t *table = position->patterns->shapes;
    unsigned shift = position->patterns->shift, mask = position->patterns->mask;
#pragma GCC unroll 8
    for (int ray = 0; ray < 8; ray++) {
        int line = ray / 2, length = position->rays[cell][ray];
#pragma GCC unroll 5
        for (int distance = 1; distance <= FAR_REACH; distance++) {
            if (distance > length)
                break;
            Cell seer = cell + distance * ray_step(ray);
            Window window = position->windows[seer][line] += ray_delta(ray, distance, side);
            Shapes flips = ((Shapes)table[(window >> shift) & mask] << (8 * line)) ^
                           (position->shapes[seer] & 0xffU << (8 * line));
            *change = (ShapeChange){seer, flips};
            change += (flips != 0) & (position->stones[seer] == NGM_EMPTY);
        }
    }
    return change;
}

static inline void remove_from_windows(Position *position, Side side, Cell cell)
{
#pragma GCC unroll 8
    for (int ray = 0; ray < 8; ray++) {
        int length = position->rays[cell][ray];
#pragma GCC unroll 5
        for (int distance = 1; distance <= FAR_REACH; distance++) {
            if (distance > length)
                break;
            position->windows[cell + distance * ray_step(ray)][ray / 2] -=
                ray_delta(ray, distance, side);
        }
    }
}

static inline void flip_cell(Position *position, Side side, Cell cell)
{
    uint32_t bit = 1U << (cell & (CELL_STRIDE - 1));
    position->stones[cell] ^= (uint8_t)(NGM_BLACK + side);
    position->empty_rows[(unsigned)cell / CELL_STRIDE] ^= bit;
    position->stone_rows[(unsigned)cell / CELL_STRIDE] ^= bit;
}

static inline void apply_changes(Position *position, int first, int end)
{
    for (int i = first; i < end; i++) {
        const ShapeChange *change = &position->changes[i];
        set_shapes(position, change->cell, position->shapes[change->cell] ^ change->shapes);
    }
}

static void put_stone(Position *position, Side side, Cell cell)
{
    int first = position->change_count;
    position->changes[first] = (ShapeChange){cell, position->shapes[cell]};
    ShapeChange *end = add_to_windows(position, side, cell, &position->changes[first + 1]);
    position->change_count = (int)(end - position->changes);
    apply_changes(position, first, position->change_count);
    flip_cell(position, side, cell);
    position->empty_count--;
}

static void lift_stone(Position *position, Side side, Cell cell, int first_change)
{
    remove_from_windows(position, side, cell);
    apply_changes(position, first_change, position->change_count);
    position->change_count = first_change;
    flip_cell(position, side, cell);
    position->empty_count++;
}

void position_play(Position *position, Cell cell)
{
    position->history[position->move_count].cell = cell;
    position->history[position->move_count++].first_change = position->change_count;
    if (cell != NO_CELL)
        put_stone(position, position->turn, cell);
    position->key ^= move_key(position->turn, cell);
    position->turn = other_side(position->turn);
}

void position_undo(Position *position)
{
    Cell cell = position->history[--position->move_count].cell;
    position->turn = other_side(position->turn);
    position->key ^= move_key(position->turn, cell);
    if (cell != NO_CELL)
        lift_stone(position, position->turn, cell,
                   position->history[position->move_count].first_change);
}

/* Whether the black three through `cell` can become a straight four on this ray. */
static bool three_extends(Position *position, Cell cell, int ray)
{
    for (int distance = 1; distance <= position->rays[cell][ray]; distance++) {
        Cell end = cell + distance * ray_step(ray);
        if (position->stones[end] != NGM_BLACK)
            return shape_of(position->shapes[end], SIDE_BLACK, ray / 2) == SHAPE_OPEN_FOUR &&
                   position_threat(position, SIDE_BLACK, end) != THREAT_FIVE &&
                   !position_is_foul(position, end);
    }
    return false;
}

static bool has_two_real_threes(Position *position, Cell cell)
{
    Shapes shapes = position->shapes[cell];
    int first_change = position->change_count, threes = 0;
    put_stone(position, SIDE_BLACK, cell);
    for (int line = 0; line < 4 && threes < 2; line++)
        threes += shape_of(shapes, SIDE_BLACK, line) == SHAPE_OPEN_THREE &&
                  (three_extends(position, cell, 2 * line) ||
                   three_extends(position, cell, 2 * line + 1));
    lift_stone(position, SIDE_BLACK, cell, first_change);
    return threes > 1;
}

bool position_is_foul(Position *position, Cell cell)
{
    Threat threat = position_threat(position, SIDE_BLACK, cell);
    if (threat == THREAT_FOUL)
        return true;
    if (threat < THREAT_DOUBLE_THREE || threat == THREAT_FIVE ||
        position->patterns->rule != NGM_RENJU)
        return false;
    int threes = 0;
    for (int line = 0; line < 4; line++)
        threes += shape_of(position->shapes[cell], SIDE_BLACK, line) == SHAPE_OPEN_THREE;
    return threes > 1 && has_two_real_threes(position, cell);
}

int position_list(const Position *position, Side side, Threat threat, Cell *cells, int count)
{
    const uint64_t *set = position->threat_sets[side][threat];
    int end = count + position_count(position, side, threat);
    for (int word = 0; count < end; word++)
        for (uint64_t bits = set[word]; bits; bits &= bits - 1)
            cells[count++] = word * 64 + __builtin_ctzll(bits);
    return count;
}

static int ray_length(const Position *position, Cell cell, int ray)
{
    int length = 0;
    for (Cell next = cell + ray_step(ray); length < position->patterns->reach; length++) {
        if (next < 0 || next >= CELL_COUNT || position->stones[next] == NGM_BLOCKED)
            break;
        next += ray_step(ray);
    }
    return length;
}

static Window empty_window(int ahead, int behind)
{
    int near = empty_half(behind < NEAR_REACH ? behind : NEAR_REACH) * NEAR_HALVES +
               empty_half(ahead < NEAR_REACH ? ahead : NEAR_REACH);
    return (Window)(empty_half(behind) * FAR_HALVES + empty_half(ahead)) << NEAR_BITS |
           (Window)near;
}

static void open_cell(Position *position, Cell cell)
{
    uint8_t *rays = position->rays[cell];
    for (int ray = 0; ray < 8; ray++)
        rays[ray] = (uint8_t)ray_length(position, cell, ray);
    for (int ray = 0; ray < 8; ray += 2)
        position->windows[cell][ray / 2] = empty_window(rays[ray], rays[ray + 1]);
    position->empty_rows[cell / CELL_STRIDE] |= 1U << cell % CELL_STRIDE;
    position->empty_count++;
}

static void set_empty_board(Position *position, const ngm_game *game)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (ngm_game_stone(game, point_of(cell)) == NGM_BLOCKED) {
            position->stones[cell] = NGM_BLOCKED;
            position->key = (position->key ^ (uint64_t)cell) * 0x2545f4914f6cdd1dU;
        }
    }
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (position->stones[cell] == NGM_EMPTY)
            open_cell(position, cell);
}

void position_set(Position *position, const Patterns *patterns, const ngm_game *game)
{
    memset(position, 0, offsetof(Position, history));
    position->patterns = patterns;
    position->size = ngm_game_size(game);
    position->turn = ngm_game_turn(game) == NGM_BLACK ? SIDE_BLACK : SIDE_WHITE;
    position->key = patterns->rule + 1U; /* so one hash table serves every rule and board */
    set_empty_board(position, game);
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        ngm_stone stone = ngm_game_stone(game, point_of(cell));
        position->change_count = 0;
        if (stone == NGM_BLACK || stone == NGM_WHITE) {
            put_stone(position, (Side)(stone - NGM_BLACK), cell);
            position->key ^= move_key((Side)(stone - NGM_BLACK), cell) ^ move_key(0, NO_CELL);
        }
    }
    if (position->turn == SIDE_WHITE)
        position->key ^= move_key(SIDE_BLACK, NO_CELL);
    for (int age = 1; age >= 0; age--)
        position->history[position->move_count++].cell =
            cell_of(ngm_game_move(game, ngm_game_move_count(game) - 1 - age));
}
