#include "eval/kernels.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>
#include <string.h>

#define AVX2 __attribute__((target("avx2")))

enum { LANES = 32, VECTORS = NET_CHANNELS / LANES };
_Static_assert(NET_HIDDEN == 32, "layer() keeps its sums in four registers");

AVX2 static inline __m256i load(const void *vectors, int index)
{
    return _mm256_loadu_si256((const __m256i *)vectors + index);
}

AVX2 static inline void store(void *vectors, int index, __m256i value)
{
    _mm256_storeu_si256((__m256i *)vectors + index, value);
}

AVX2 static inline __m256i activate(const Net *net, const uint16_t *rows, int v)
{
    __m256i straight =
        _mm256_adds_epi8(load(&net->rows[0][rows[0]], v), load(&net->rows[0][rows[1]], v));
    __m256i diagonal =
        _mm256_adds_epi8(load(&net->rows[1][rows[2]], v), load(&net->rows[1][rows[3]], v));
    return _mm256_max_epi8(_mm256_adds_epi8(straight, diagonal), _mm256_setzero_si256());
}

AVX2 static void refresh(const Net *net, const Refresh *points, int count, Activation *slots,
                         int first_slot, Pool *pool)
{
    __m256i low[VECTORS], high[VECTORS];
    for (int v = 0; v < VECTORS; v++) {
        low[v] = load(pool, 2 * v);
        high[v] = load(pool, 2 * v + 1);
    }
    for (int i = 0; i < count; i++) {
        Refresh point = points[i];
        for (int v = 0; v < VECTORS; v++) {
            __m256i active = activate(net, point.rows, v);
            __m256i change = _mm256_sub_epi8(active, load(&slots[point.old_slot], v));
            store(&slots[first_slot + i], v, active);
            low[v] = _mm256_add_epi16(low[v], _mm256_cvtepi8_epi16(_mm256_castsi256_si128(change)));
            high[v] = _mm256_add_epi16(high[v],
                                       _mm256_cvtepi8_epi16(_mm256_extracti128_si256(change, 1)));
        }
    }
    for (int v = 0; v < VECTORS; v++) {
        store(pool, 2 * v, low[v]);
        store(pool, 2 * v + 1, high[v]);
    }
}

AVX2 static inline __m256i narrow(__m256i first, __m256i second, int16_t lowest)
{
    __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(first, NET_WEIGHT_BITS),
                                        _mm256_srai_epi32(second, NET_WEIGHT_BITS));
    packed = _mm256_permute4x64_epi64(packed, 0xd8); /* packing interleaves the halves */
    return _mm256_min_epi16(_mm256_max_epi16(packed, _mm256_set1_epi16(lowest)),
                            _mm256_set1_epi16(NET_NEURON_LIMIT));
}

AVX2 static void layer(const WeightPairs *weights, const int32_t *bias, const int16_t *inputs,
                       int input_count, int16_t lowest, int16_t *outputs)
{
    __m256i sums[4] = {load(bias, 0), load(bias, 1), load(bias, 2), load(bias, 3)};
    for (int in = 0; in < input_count; in += 2, weights++) {
        int32_t pair;
        memcpy(&pair, inputs + in, sizeof pair);
        __m256i both = _mm256_set1_epi32(pair);
        for (int v = 0; v < 4; v++)
            sums[v] = _mm256_add_epi32(sums[v], _mm256_madd_epi16(both, load(weights, v)));
    }
    store(outputs, 0, narrow(sums[0], sums[1], lowest));
    store(outputs, 1, narrow(sums[2], sums[3], lowest));
}

AVX2 static inline __m256i products(const Activation *query, const Activation *point)
{
    __m256i sum = _mm256_setzero_si256();
    for (int v = 0; v < VECTORS; v++) {
        __m256i pairs = _mm256_maddubs_epi16(load(point, v), load(query, v));
        sum = _mm256_add_epi32(sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
    }
    return sum;
}

AVX2 static void rate(const Activation *query, const Activation *slots, const uint16_t *chosen,
                      int count, int32_t *logits)
{
    for (int i = 0; i < count; i += 4) {
        __m256i first = _mm256_hadd_epi32(products(query, &slots[chosen[i]]),
                                          products(query, &slots[chosen[i + 1]]));
        __m256i second = _mm256_hadd_epi32(products(query, &slots[chosen[i + 2]]),
                                           products(query, &slots[chosen[i + 3]]));
        __m256i all = _mm256_hadd_epi32(first, second);
        _mm_storeu_si128((__m128i *)(logits + i), _mm_add_epi32(_mm256_castsi256_si128(all),
                                                                _mm256_extracti128_si256(all, 1)));
    }
}

const Kernels *kernels_avx2(void)
{
    static const Kernels kernels = {"avx2", refresh, layer, rate};
    return __builtin_cpu_supports("avx2") ? &kernels : NULL;
}

#else

const Kernels *kernels_avx2(void)
{
    return NULL;
}

#endif
