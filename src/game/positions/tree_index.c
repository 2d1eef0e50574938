/* A line can lead to a position only while all of its stones are among the position's, under one
 * symmetry. So a search walks the tree and leaves nearly every branch at its first move, and a
 * library of any size needs no memory for it. But a set-up starts a line afresh, below any branch.
 * The index lists those nodes. */
#include "game/positions/tree_index.h"

#include "base/array.h"
#include "base/numbers.h"
#include "game/match_record.h"
#include "game/study/tree_walk.h"

#include <string.h>

enum { NODES_AT_A_TIME = 65536, STARTS_AT_A_TIME = 64, ALL_SYMMETRIES = (1 << SYMMETRY_COUNT) - 1 };

/* The root, or a node that sets up stones. */
typedef struct LineStart {
    int node;
    uint64_t stones; /* see bits_of */
} LineStart;

bool record_is_reference(const ngm_record *record)
{
    if (ngm_record_is_library(record))
        return true;
    if (*record_player(record, NGM_BLACK) || *record_player(record, NGM_WHITE) ||
        record_result_text(record))
        return false;
    for (int node = NGM_ROOT; node != NGM_NO_NODE; node = first_child_of(record, node))
        if (branch_of(record, node, 1) != NGM_NO_NODE)
            return true;
    return false;
}

/* ---- Building ---- */

void tree_index_free(TreeIndex *index)
{
    free(index->starts);
    *index = (TreeIndex){0};
}

bool tree_index_is_whole(const TreeIndex *index, const ngm_record *record)
{
    return index->indexed == ngm_record_node_count(record);
}

/* A bit for each stone, which other stones share. One position lies within another only if its bits
 * do. */
static uint64_t bits_of(const ngm_game *game, Symmetry symmetry)
{
    uint64_t bits = 0;
    for (int i = 0, size = ngm_game_size(game); i < size * size; i++) {
        ngm_stone stone =
            ngm_game_stone(game, symmetry_point(symmetry, size, (ngm_point){i % size, i / size}));
        if (stone != NGM_EMPTY)
            bits |= UINT64_C(1) << position_scramble((uint64_t)i << 2 | stone) % 64;
    }
    return bits;
}

bool tree_index_extend(TreeIndex *index, const ngm_record *record)
{
    int end = smaller(index->indexed + NODES_AT_A_TIME, ngm_record_node_count(record));
    for (int starts = 0; index->indexed < end && starts < STARTS_AT_A_TIME; index->indexed++) {
        int node = index->indexed;
        if (ngm_node_move(record, node, NULL) != NGM_EMPTY ||
            (node != NGM_ROOT && !node_is_set_up(record, node)))
            continue;
        if (!ARRAY_RESERVE(index->starts, index->capacity, index->count + 1))
            return false;
        ngm_game *game = node_game(record, node);
        if (game)
            index->starts[index->count++] = (LineStart){node, bits_of(game, UNTURNED)};
        ngm_game_free(game);
        starts++;
    }
    return true;
}

/* ---- Looking up ---- */

/* A set of symmetries has a bit for each that turns the tree's stones into stones of the position.
 */
typedef struct TwinSearch {
    const ngm_record *record;
    int size, stones; /* of the position */
    ngm_stone turn;
    uint8_t fitting[NGM_MAX_SIZE][NGM_MAX_SIZE]
                   [NGM_BLOCKED + 1]; /* the set for each single stone */
    /* The line that is being walked: its stones, and the set after each of them. */
    int placed;
    bool is_taken[NGM_MAX_SIZE][NGM_MAX_SIZE];
    uint8_t left[NGM_MAX_POINTS + 1];
    Symmetry preferred;
    Twin *twins;
    int given, count;
} TwinSearch;

/* False, with nothing changed, if the line could then not lead to the position. */
static bool place(TwinSearch *search, ngm_point point, ngm_stone stone)
{
    if (point.x < 0 || point.y < 0 || point.x >= search->size || point.y >= search->size)
        return is_pass(point);
    uint8_t left = search->left[search->placed] & search->fitting[point.x][point.y][stone];
    if (!left || search->is_taken[point.x][point.y])
        return false;
    search->is_taken[point.x][point.y] = true;
    search->left[++search->placed] = left;
    return true;
}

static void note_if_twin(TwinSearch *search, int node, ngm_stone turn)
{
    if (search->placed < search->stones || turn != search->turn ||
        (search->given > 0 && node == search->twins[0].node))
        return;
    Symmetry symmetry = search->preferred;
    while (!(search->left[search->placed] >> symmetry & 1))
        symmetry = (symmetry + 1) % SYMMETRY_COUNT;
    search->twins[search->count++] = (Twin){node, symmetry};
}

static void walk_below(TwinSearch *search, int start)
{
    const ngm_record *record = search->record;
    int at = start, next = first_child_of(record, start);
    while ((next != NGM_NO_NODE || at != start) && search->count < MOST_TWINS) {
        ngm_point point;
        ngm_stone side = ngm_node_move(record, next == NGM_NO_NODE ? at : next, &point);
        if (next == NGM_NO_NODE) { /* back up */
            if (side != NGM_EMPTY && !is_pass(point)) {
                search->is_taken[point.x][point.y] = false;
                search->placed--;
            }
            next = next_sibling_of(record, at);
            at = parent_of(record, at);
        } else if (side == NGM_EMPTY ? node_is_set_up(record, next) : !place(search, point, side)) {
            next = next_sibling_of(record, next);
        } else {
            at = next;
            next = first_child_of(record, at);
            if (side != NGM_EMPTY)
                note_if_twin(search, at, other_side(side));
        }
    }
}

static void search_from(TwinSearch *search, int start)
{
    ngm_game *game =
        node_is_deleted(search->record, start) ? NULL : node_game(search->record, start);
    bool fits = game && ngm_game_size(game) == search->size;
    search->placed = 0;
    memset(search->is_taken, 0, sizeof search->is_taken);
    for (int i = 0; fits && i < search->size * search->size; i++) {
        ngm_point point = {i % search->size, i / search->size};
        ngm_stone stone = ngm_game_stone(game, point);
        fits = stone == NGM_EMPTY || place(search, point, stone);
    }
    if (fits) {
        note_if_twin(search, start, ngm_game_turn(game));
        walk_below(search, start);
    }
    ngm_game_free(game);
}

static int by_node(const void *one, const void *other)
{
    return ((const Twin *)one)->node - ((const Twin *)other)->node;
}

int tree_index_twins(const TreeIndex *index, const ngm_record *record, const ngm_game *game,
                     Symmetry preferred, Twin *twins, int count)
{
    int size = ngm_game_size(game);
    TwinSearch search = {
        record, size,  0,    ngm_game_turn(game), .left = {ALL_SYMMETRIES}, preferred,
        twins,  count, count};
    uint64_t bits[SYMMETRY_COUNT];
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        bits[symmetry] = bits_of(game, symmetry);
        for (int i = 0; i < size * size; i++) {
            ngm_point point = {i % size, i / size};
            ngm_stone stone = ngm_game_stone(game, symmetry_point(symmetry, size, point));
            search.fitting[point.x][point.y][stone] |= (uint8_t)(1 << symmetry);
            search.stones += symmetry == UNTURNED && stone != NGM_EMPTY;
        }
    }
    for (size_t i = 0; i < index->count && search.count < MOST_TWINS; i++) {
        bool may_fit = false;
        for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
            may_fit |= !(index->starts[i].stones & ~bits[symmetry]);
        if (may_fit)
            search_from(&search, index->starts[i].node);
    }
    /* So the file's own nodes come before any that the player has added. */
    qsort(twins + count, (size_t)(search.count - count), sizeof *twins, by_node);
    for (int i = count; i < search.count && twins[count].symmetry != preferred; i++)
        if (twins[i].symmetry == preferred) {
            Twin first = twins[count];
            twins[count] = twins[i];
            twins[i] = first;
        }
    return search.count;
}

/* The next node below `top` that is a move or comes before the next move. */
static int next_before_a_move(const ngm_record *record, int top, int node)
{
    bool descends = node == top || (ngm_node_move(record, node, NULL) == NGM_EMPTY &&
                                    !node_is_set_up(record, node));
    if (descends && first_child_of(record, node) != NGM_NO_NODE)
        return first_child_of(record, node);
    while (node != top && next_sibling_of(record, node) == NGM_NO_NODE)
        node = parent_of(record, node);
    return node == top ? NGM_NO_NODE : next_sibling_of(record, node);
}

bool known_moves_add(KnownMoves *known, KnownMove move)
{
    if (known->is_seen[move.point.x + 1][move.point.y + 1])
        return false;
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        ngm_point like = symmetry_point(symmetry, known->hash.size, move.point);
        known->is_seen[like.x + 1][like.y + 1] |= position_keeps(&known->hash, symmetry);
    }
    known->items[known->count++] = move;
    return true;
}

void known_moves_gather(KnownMoves *known, const ngm_record *record, const ngm_game *game,
                        const Twin *twins, int count)
{
    for (const Twin *twin = twins; twin < twins + count; twin++)
        for (int node = twin->node;
             (node = next_before_a_move(record, twin->node, node)) != NGM_NO_NODE;) {
            ngm_point point;
            if (ngm_node_move(record, node, &point) != ngm_game_turn(game))
                continue;
            point = symmetry_point(twin->symmetry, known->hash.size, point);
            ngm_status status = ngm_game_check(game, point);
            if (status != NGM_OFF_BOARD && status != NGM_TAKEN && status != NGM_GAME_OVER)
                known_moves_add(known, (KnownMove){point, {node, twin->symmetry}});
        }
}
