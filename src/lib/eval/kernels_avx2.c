#include "eval/head.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>
#include <string.h>

#define KERNEL __attribute__((target("avx2")))

_Static_assert(NET_HIDDEN == 32, "layer() keeps its sums in four registers");

KERNEL static inline __m256i load(const void *vectors, int index)
{
    return _mm256_loadu_si256((const __m256i *)vectors + index);
}

KERNEL static inline void store(void *vectors, int index, __m256i value)
{
    _mm256_storeu_si256((__m256i *)vectors + index, value);
}

typedef uint16_t Lanes __attribute__((vector_size(32)));

KERNEL static inline Lanes add_bytes(Lanes a, Lanes b)
{
    return (Lanes)_mm256_adds_epi8((__m256i)a, (__m256i)b);
}

KERNEL static inline Lanes only_positive(Lanes lanes)
{
    return (Lanes)_mm256_max_epi8((__m256i)lanes, _mm256_setzero_si256());
}

/* Two lines are multiplied and added at once, so their bytes are first made neighbours. */
KERNEL static inline Lanes gated_sum(const Lanes heard[4], const Signals *gates)
{
    __m256i low = _mm256_setzero_si256(), high = low;
#pragma GCC unroll 2
    for (ptrdiff_t line = 0; line < 4; line += 2) {
        __m256i a = (__m256i)heard[line], b = (__m256i)heard[line + 1];
        __m256i gate_a = load(gates + line * PLANE, 0),
                gate_b = load(gates + (line + 1) * PLANE, 0);
        low = _mm256_add_epi16(low, _mm256_maddubs_epi16(_mm256_unpacklo_epi8(a, b),
                                                         _mm256_unpacklo_epi8(gate_a, gate_b)));
        high = _mm256_add_epi16(high, _mm256_maddubs_epi16(_mm256_unpackhi_epi8(a, b),
                                                           _mm256_unpackhi_epi8(gate_a, gate_b)));
    }
    __m256i sums = _mm256_packs_epi16(_mm256_srai_epi16(low, NET_SUPPORT_BITS),
                                      _mm256_srai_epi16(high, NET_SUPPORT_BITS));
    return only_positive((Lanes)sums);
}

#include "eval/body.h"

KERNEL static inline __m256i narrow(__m256i first, __m256i second, int16_t lowest)
{
    __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(first, NET_WEIGHT_BITS),
                                        _mm256_srai_epi32(second, NET_WEIGHT_BITS));
    packed = _mm256_permute4x64_epi64(packed, 0xd8); /* packing interleaves the halves */
    return _mm256_min_epi16(_mm256_max_epi16(packed, _mm256_set1_epi16(lowest)),
                            _mm256_set1_epi16(NET_NEURON_LIMIT));
}

KERNEL static void layer(const WeightPairs *weights, const int32_t *bias, const int16_t *inputs,
                         int input_count, int16_t lowest, int16_t *outputs)
{
    __m256i sums[4] = {load(bias, 0), load(bias, 1), load(bias, 2), load(bias, 3)};
    for (const int16_t *end = inputs + input_count; inputs < end;) {
#pragma GCC unroll 16
        for (int in = 0; in < NET_HIDDEN; in += 2, inputs += 2, weights++) {
            int32_t pair;
            memcpy(&pair, inputs, sizeof pair);
            __m256i both = _mm256_set1_epi32(pair);
            for (int v = 0; v < 4; v++) {
                sums[v] = _mm256_add_epi32(sums[v], _mm256_madd_epi16(both, load(weights, v)));
                __asm__(""
                        : "+x"(sums[v])); /* or gcc regroups the sums and runs out of registers */
            }
        }
    }
    store(outputs, 0, narrow(sums[0], sums[1], lowest));
    store(outputs, 1, narrow(sums[2], sums[3], lowest));
}

KERNEL static inline __m256i multiply(__m256i channels, __m256i query)
{
    return _mm256_madd_epi16(_mm256_maddubs_epi16(channels, query), _mm256_set1_epi16(1));
}

KERNEL static inline __m256i load_signals(const Signals *signals)
{
    return _mm256_zextsi128_si256(_mm_load_si128((const __m128i *)signals));
}

KERNEL static inline __m256i products(const Query *query, const Slots *slots, Cell cell)
{
    __m256i sum = multiply(load_signals(&slots->support[cell]), load_signals(&query->support));
    for (int v = 0; v < VECTORS; v++)
        sum =
            _mm256_add_epi32(sum, multiply(load(slots_find(slots, cell), v), load(&query->own, v)));
    return sum;
}

/* The two halves of the result add up to the four dot products. */
KERNEL static inline __m256i rate_four(const Query *query, const Slots *slots, const Cell *cells)
{
    __m256i sums[4];
    for (int i = 0; i < 4; i++)
        sums[i] = products(query, slots, cells[i]);
    return _mm256_hadd_epi32(_mm256_hadd_epi32(sums[0], sums[1]),
                             _mm256_hadd_epi32(sums[2], sums[3]));
}

KERNEL static void rate(const Query *query, const Slots *slots, const Cell *cells, int count,
                        int32_t *logits)
{
    Query asked = *query; /* a local stays in registers */
    for (int i = 0; i < count; i += KERNEL_BATCH) {
        __m256i a = rate_four(&asked, slots, cells + i),
                b = rate_four(&asked, slots, cells + i + 4);
        store(logits + i, 0,
              _mm256_add_epi32(_mm256_permute2x128_si256(a, b, 0x20),
                               _mm256_permute2x128_si256(a, b, 0x31)));
    }
}

KERNEL static void judge(const Head *head, const Pools *pools, const Position *position,
                         Judgement *judgement)
{
    head_judge(layer, head, pools, position, judgement);
}

KERNEL static void policy(const PolicyQuestion *question, const Cell *cells, int count,
                          int32_t *logits)
{
    head_policy(layer, rate, question, cells, count, logits);
}

/* The gap from a key up to the bound wraps round to a great number for the keys above it. */
KERNEL int32_t avx2_best_below(const int32_t *keys, int count, int32_t bound)
{
    __m256i highest = _mm256_set1_epi32(bound - 1), gaps = _mm256_set1_epi32(-1);
    for (int i = 0; i < count; i += KERNEL_BATCH)
        gaps = _mm256_min_epu32(gaps, _mm256_sub_epi32(highest, load(keys + i, 0)));
    gaps = _mm256_min_epu32(gaps, _mm256_permute2x128_si256(gaps, gaps, 1));
    gaps = _mm256_min_epu32(gaps, _mm256_shuffle_epi32(gaps, 0x4e));
    gaps = _mm256_min_epu32(gaps, _mm256_shuffle_epi32(gaps, 0xb1));
    return _mm256_extract_epi32(_mm256_sub_epi32(highest, gaps), 0);
}

KERNEL int32_t avx2_weigh(const int32_t *keys, int count, int floor)
{
    __m256i sum = _mm256_setzero_si256();
    for (int i = 0; i < count; i += KERNEL_BATCH) {
        __m256i ratings = _mm256_max_epi32(_mm256_srai_epi32(load(keys + i, 0), KEY_CELL_BITS),
                                           _mm256_set1_epi32(floor));
        __m256i bits = _mm256_slli_epi32(
            _mm256_add_epi32(ratings, _mm256_set1_epi32(RATING_OF_ONE - floor)), RATING_TO_FLOAT);
        sum = _mm256_add_epi32(sum, _mm256_cvttps_epi32(_mm256_castsi256_ps(bits)));
    }
    sum = _mm256_add_epi32(sum, _mm256_permute2x128_si256(sum, sum, 1));
    sum = _mm256_hadd_epi32(sum, sum);
    return _mm256_extract_epi32(_mm256_hadd_epi32(sum, sum), 0);
}

const Kernels *kernels_avx2(void)
{
    static const Kernels kernels = {"avx2", refresh,         spread,    judge,
                                    policy, avx2_best_below, avx2_weigh};
    return __builtin_cpu_supports("avx2") ? &kernels : NULL;
}

#else

const Kernels *kernels_avx2(void)
{
    return NULL;
}

#endif
