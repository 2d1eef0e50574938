#include "eval/position.h"

#include <string.h>

#define INLINE static inline __attribute__((always_inline))

/* Adds the stone to the windows around it and lists the empty cells whose shapes change. It does
 * not branch on them, as they cannot be predicted. The last two arguments are constants: only a
 * blocked point makes it necessary to stop at the end of each ray. */
INLINE Change *add_to_windows(Position *position, Side side, Cell cell, Change *change, int reach,
                              bool stops)
{
    const Patterns *patterns = position->patterns;
    const uint8_t *table = patterns->shapes;
#pragma GCC unroll 40
    for (int i = 0; i < 8 * reach; i++) {
        int ray = i / reach, distance = i % reach + 1, line = ray / 2;
        if (stops && distance > position->rays[cell][ray])
            continue;
        ptrdiff_t seer = (ptrdiff_t)cell + (ptrdiff_t)(distance * ray_step(ray));
        Window window = position->windows[seer][line] += ray_delta(ray, distance, side);
        Shapes now = stops ? window_shapes(patterns, window)
                           : table[reach == NEAR_REACH ? window & NEAR_MASK : window >> NEAR_BITS];
        Shapes flips = ((now << (8 * line)) ^ position->shapes[seer]) & position->openness[seer] &
                       0xffU << (8 * line);
        change->cell = (uint16_t)seer;
        change->shapes = flips;
        change += flips != 0;
    }
    return change;
}

INLINE void remove_from_windows(Position *position, Side side, Cell cell, int reach, bool stops)
{
#pragma GCC unroll 40
    for (int i = 0; i < 8 * reach; i++) {
        int ray = i / reach, distance = i % reach + 1;
        ptrdiff_t seer = (ptrdiff_t)cell + (ptrdiff_t)(distance * ray_step(ray));
        if (!stops || distance <= position->rays[cell][ray])
            position->windows[seer][ray / 2] -= ray_delta(ray, distance, side);
    }
}

INLINE void flip_cell(Position *position, Side side, Cell cell)
{
    unsigned index = (unsigned)(cell - FIRST_CELL);
    position->stones[cell] ^= (uint8_t)(NGM_BLACK + side);
    position->openness[cell] ^= ~0U;
    position->empty_rows[index / CELL_STRIDE] ^= 1U << index % CELL_STRIDE;
    position->stone_rows[index / CELL_STRIDE] ^= 1U << index % CELL_STRIDE;
}

INLINE void flip_threat(Position *position, Side side, Cell cell, unsigned flips)
{
    unsigned index = (unsigned)(cell - FIRST_CELL), old = position->threats[cell][side];
    position->threats[cell][side] = (uint8_t)(old ^ flips);
    position->threat_counts[side][old]--;
    position->threat_counts[side][old ^ flips]++;
    position->threat_sets[side][old][index / 64] ^= (uint64_t)1 << index % 64;
    position->threat_sets[side][old ^ flips][index / 64] ^= (uint64_t)1 << index % 64;
}

/* Most changes of shape leave the threats as they are; the rest are gathered without a branch. */
typedef struct ThreatFlips {
    int count;
    uint32_t items[2 * (8 * FAR_REACH + 1) + 1]; /* cell, side and the bits to flip */
} ThreatFlips;

INLINE void note_flips(ThreatFlips *flips, const Change *change)
{
    for (unsigned side = 0; side < 2; side++) {
        unsigned bits = (unsigned)change->threats >> (8 * side) & 0xffU;
        flips->items[flips->count] = (uint32_t)change->cell << 9 | side << 8 | bits;
        flips->count += bits != 0;
    }
}

INLINE void flip_threats(Position *position, const ThreatFlips *flips)
{
    for (int i = 0; i < flips->count; i++) {
        uint32_t item = flips->items[i];
        flip_threat(position, (Side)(item >> 8 & 1U), (Cell)(item >> 9), item & 0xffU);
    }
}

static void put_stone(Position *position, Side side, Cell cell)
{
    const Patterns *patterns = position->patterns;
    Change *change = &position->changes[position->change_count], *end = change + 1;
    *change = (Change){.cell = (uint16_t)cell, .shapes = position->shapes[cell]};
    if (position->has_blocked_points)
        end = add_to_windows(position, side, cell, end, FAR_REACH, true);
    else if (patterns->reach == NEAR_REACH)
        end = add_to_windows(position, side, cell, end, NEAR_REACH, false);
    else
        end = add_to_windows(position, side, cell, end, FAR_REACH, false);
    ThreatFlips flips;
    for (flips.count = 0; change < end; change++) {
        Shapes shapes = position->shapes[change->cell] ^= change->shapes;
        const uint8_t *old = position->threats[change->cell];
        change->threats = (uint16_t)((threat_of(patterns, shapes, SIDE_BLACK) ^ old[0]) |
                                     (threat_of(patterns, shapes, SIDE_WHITE) ^ old[1]) << 8);
        note_flips(&flips, change);
    }
    flip_threats(position, &flips);
    flip_cell(position, side, cell);
    position->change_count = (int)(end - position->changes);
    position->empty_count--;
}

static void lift_stone(Position *position, Side side, Cell cell, int first_change)
{
    if (position->has_blocked_points)
        remove_from_windows(position, side, cell, FAR_REACH, true);
    else if (position->patterns->reach == NEAR_REACH)
        remove_from_windows(position, side, cell, NEAR_REACH, false);
    else
        remove_from_windows(position, side, cell, FAR_REACH, false);
    ThreatFlips flips;
    flips.count = 0;
    const Change *end = &position->changes[position->change_count];
    for (const Change *change = &position->changes[first_change]; change < end; change++) {
        position->shapes[change->cell] ^= change->shapes;
        note_flips(&flips, change);
    }
    flip_threats(position, &flips);
    flip_cell(position, side, cell);
    position->change_count = first_change;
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
            cells[count++] = FIRST_CELL + word * 64 + __builtin_ctzll(bits);
    return count;
}

static int ray_length(const Position *position, Cell cell, int ray)
{
    int length = 0;
    for (Cell next = cell + ray_step(ray); length < position->patterns->reach; length++) {
        if (position->stones[next] == NGM_BLOCKED)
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
    position->empty_rows[point_of(cell).y] |= 1U << point_of(cell).x;
    position->openness[cell] = ~0U;
    position->empty_count++;
}

static void set_empty_board(Position *position, const ngm_game *game)
{
    int size = position->size;
    memset(position->stones, NGM_BLOCKED, sizeof position->stones);
    for (int i = 0; i < size * size; i++) {
        Cell cell = cell_at(i % size, i / size);
        if (ngm_game_stone(game, point_of(cell)) != NGM_BLOCKED) {
            position->stones[cell] = NGM_EMPTY;
            position->key = (position->key ^ (uint64_t)cell) * 0x2545f4914f6cdd1dU;
        }
    }
    for (Cell cell = FIRST_CELL; cell < END_CELL; cell++)
        if (position->stones[cell] == NGM_EMPTY)
            open_cell(position, cell);
    position->has_blocked_points = position->empty_count < size * size;
}

void position_set(Position *position, const Patterns *patterns, const ngm_game *game)
{
    memset(position, 0, offsetof(Position, history));
    position->patterns = patterns;
    position->size = ngm_game_size(game);
    position->turn = ngm_game_turn(game) == NGM_BLACK ? SIDE_BLACK : SIDE_WHITE;
    position->key = patterns->rule + 1U; /* so one hash table serves every rule and board */
    set_empty_board(position, game);
    for (Cell cell = FIRST_CELL; cell < END_CELL; cell++) {
        if (position->stones[cell] == NGM_BLOCKED)
            continue;
        ngm_stone stone = ngm_game_stone(game, point_of(cell));
        position->change_count = 0;
        if (stone != NGM_EMPTY) {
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
