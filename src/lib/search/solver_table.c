#include "search/solver_table.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKET_BYTES = PROOF_BUCKET * sizeof(ProofEntry), FEWEST_BUCKETS = 64 };
enum { MOST_FOURS = 1 << 16 }; /* they are soon found again, and more would miss the cache */

bool proof_table_init(ProofTable *table, size_t bytes)
{
    size_t buckets = FEWEST_BUCKETS;
    while (buckets <= bytes / BUCKET_BYTES / 2)
        buckets *= 2;
    size_t fours = buckets / 2 < MOST_FOURS ? buckets / 2 : MOST_FOURS;
    char *memory = calloc(1, (buckets + 1) * BUCKET_BYTES + fours * sizeof(FoursEntry));
    if (!memory)
        return false;
    size_t to_cache_line = -(uintptr_t)memory % BUCKET_BYTES;
    char *first = memory + to_cache_line, *end = first + buckets * BUCKET_BYTES;
    *table = (ProofTable){memory, (void *)first, (void *)end, buckets - 1, fours - 1, 1};
    return true;
}

void proof_table_release(ProofTable *table)
{
    free(table->memory);
}

void proof_table_clear(ProofTable *table)
{
    if (++table->generation <= GENERATION_MASK)
        return;
    memset(table->entries, 0, (size_t)(table->bucket_mask + 1) * BUCKET_BYTES);
    memset(table->fours, 0, (size_t)(table->fours_mask + 1) * sizeof(FoursEntry));
    table->generation = 1;
}

static ProofEntry *least_worth(const ProofTable *table, uint64_t key)
{
    ProofEntry *bucket = proof_bucket(table, key), *least = bucket;
    for (int i = 0; i < PROOF_BUCKET; i++) {
        if ((bucket[i].label & GENERATION_MASK) != table->generation)
            return &bucket[i];
        if (bucket[i].worth < least->worth)
            least = &bucket[i];
    }
    return least;
}

/* Wins go last, as their line is read from the table. */
static int worth_of(Standing standing, uint64_t nodes)
{
    enum { WIN_BONUS = 12 };
    return 64 - __builtin_clzll(nodes | 1) + (standing.wins_in != NO_LENGTH ? WIN_BONUS : 0);
}

void proof_table_store(ProofTable *table, uint64_t key, Standing standing, int horizon,
                       uint64_t nodes)
{
    ProofEntry *entry = proof_table_find(table, key);
    int worth = worth_of(standing, nodes);
    if (entry) {
        if (entry->standing.wins_in < standing.wins_in)
            standing.wins_in = entry->standing.wins_in;
        if (entry->standing.safe_for > standing.safe_for)
            standing.safe_for = entry->standing.safe_for;
        if (entry->worth > worth)
            worth = entry->worth;
    } else {
        entry = least_worth(table, key);
    }
    *entry = (ProofEntry){proof_label(table, key), standing, (uint8_t)horizon, (uint8_t)worth};
}
