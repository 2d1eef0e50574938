/* Which positions the threads are searching right now. A thread leaves a claimed move until last,
 * when its result is likely to be in the hash table; so the threads share a node's moves out
 * without ever waiting for each other. A lost or false claim only changes the order of moves. */
#ifndef SEARCH_CLAIMS_H
#define SEARCH_CLAIMS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum { CLAIM_COUNT = 1 << 12 };

typedef struct Claims {
    _Atomic uint64_t keys[CLAIM_COUNT];
} Claims;

static inline bool claims_has(Claims *claims, uint64_t key)
{
    return atomic_load_explicit(&claims->keys[key % CLAIM_COUNT], memory_order_relaxed) == key;
}

static inline void claims_add(Claims *claims, uint64_t key)
{
    atomic_store_explicit(&claims->keys[key % CLAIM_COUNT], key, memory_order_relaxed);
}

static inline void claims_drop(Claims *claims, uint64_t key)
{
    atomic_store_explicit(&claims->keys[key % CLAIM_COUNT], 0, memory_order_relaxed);
}

#endif
