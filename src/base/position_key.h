/* One key for a position, whatever the order of its moves and however it is turned or mirrored. It
 * is the least of eight hashes, one for each symmetry, and those follow the stones as they come and
 * go. The library shares this file. Keys are never stored, so they may change. */
#ifndef BASE_POSITION_KEY_H
#define BASE_POSITION_KEY_H

#include "base/points.h"

/* Bit 0 swaps left and right, bit 1 top and bottom, and bit 2 then swaps columns and rows. */
typedef int Symmetry;
enum { UNTURNED = 0, MIRRORED = 1, QUARTER_CLOCKWISE = 5, SYMMETRY_COUNT = 8 };

/* A mirror takes 0 to `last`. With a `last` of 0, it turns an offset about {0, 0}. */
static inline ngm_point symmetry_apply(Symmetry symmetry, int last, ngm_point point)
{
    int x = symmetry & 1 ? last - point.x : point.x;
    int y = symmetry & 2 ? last - point.y : point.y;
    return symmetry & 4 ? (ngm_point){y, x} : (ngm_point){x, y};
}

/* On a board. A pass, or any other point off it, stays as it is. */
static inline ngm_point symmetry_point(Symmetry symmetry, int size, ngm_point point)
{
    bool is_off = point.x < 0 || point.y < 0 || point.x >= size || point.y >= size;
    return is_off ? point : symmetry_apply(symmetry, size - 1, point);
}

/* The one that does what `first` and then `second` do. */
static inline Symmetry symmetry_then(Symmetry first, Symmetry second)
{
    if (first & 4)
        second = (second & 4) | (second & 1) << 1 | (second & 2) >> 1;
    return first ^ second;
}

static inline Symmetry symmetry_inverse(Symmetry symmetry)
{
    return symmetry_then(symmetry & 4, symmetry) ^ (symmetry & 4);
}

/* The stones on a board: {size} is an empty one. */
typedef struct PositionHash {
    int size;
    uint64_t turned[SYMMETRY_COUNT];
} PositionHash;

typedef struct PositionKey {
    uint64_t value;
    Symmetry symmetry; /* turns the position into the one that stands for all eight */
} PositionKey;

/* SplitMix64's output function. */
static inline uint64_t position_scramble(uint64_t bits)
{
    bits *= 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* Adds a stone for a `change` of 1, and takes it away for -1. The hashes are sums, so a library's
 * move on a taken point cannot cancel the stone there. */
static inline void position_hash_change(PositionHash *hash, ngm_point point, ngm_stone side,
                                        int change)
{
    if (is_pass(point))
        return;
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        ngm_point at = symmetry_point(symmetry, hash->size, point);
        uint64_t stone = (uint64_t)side << 32 | (uint64_t)(uint16_t)at.x << 16 | (uint16_t)at.y;
        hash->turned[symmetry] += position_scramble(stone) * (uint64_t)change;
    }
}

static inline PositionHash position_hash_of(const ngm_game *game)
{
    PositionHash hash = {.size = ngm_game_size(game)};
    for (int i = 0; i < hash.size * hash.size; i++) {
        ngm_point point = {i % hash.size, i / hash.size};
        ngm_stone stone = ngm_game_stone(game, point);
        if (stone != NGM_EMPTY)
            position_hash_change(&hash, point, stone, 1);
    }
    return hash;
}

static inline PositionKey position_key(const PositionHash *hash, ngm_stone to_move)
{
    PositionKey key = {hash->turned[UNTURNED], UNTURNED};
    for (Symmetry symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
        bool is_less = hash->turned[symmetry] < key.value;
        key.symmetry = is_less ? symmetry : key.symmetry;
        key.value = is_less ? hash->turned[symmetry] : key.value;
    }
    key.value = position_scramble(key.value + (uint64_t)(hash->size << 2) + (uint64_t)to_move);
    return key;
}

/* What turns one position into another with the same key, given the symmetries of their keys. */
static inline Symmetry symmetry_between(Symmetry from, Symmetry to)
{
    return symmetry_then(from, symmetry_inverse(to));
}

/* Whether the position looks the same after it. */
static inline bool position_keeps(const PositionHash *hash, Symmetry symmetry)
{
    return hash->turned[symmetry] == hash->turned[UNTURNED];
}

#endif
