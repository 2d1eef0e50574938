/* For processors with AVX-512 and its dot products (VNNI): Ice Lake, Zen 4 and later. Nothing here
 * gathers, as microcode makes that slower than single loads on many of them. */
#include "eval/head.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>
#include <string.h>

#define KERNEL __attribute__((target("avx512f,avx512bw,avx512vl,avx512vnni,bmi2,popcnt")))

_Static_assert(NET_HIDDEN == 32, "a layer's sums fill two vectors");
_Static_assert(NET_OFFSETS > 16 && NET_OFFSETS <= 32, "so do a move's offset logits");

KERNEL static inline __m512i load(const void *vectors, int index)
{
    return _mm512_loadu_si512((const __m512i *)vectors + index);
}

/* ---- The body ---- */

typedef uint16_t Lanes __attribute__((vector_size(64)));

KERNEL static inline Lanes add_bytes(Lanes a, Lanes b)
{
    return (Lanes)_mm512_adds_epi8((__m512i)a, (__m512i)b);
}

KERNEL static inline Lanes only_positive(Lanes lanes)
{
    return (Lanes)_mm512_max_epi8((__m512i)lanes, _mm512_setzero_si512());
}

/* Two lines are multiplied and added at once, so their bytes are first made neighbours. */
KERNEL static inline Lanes gated_sum(const Lanes heard[4], const Signals *gates)
{
    __m512i low = _mm512_setzero_si512(), high = low;
#pragma GCC unroll 2
    for (ptrdiff_t line = 0; line < 4; line += 2) {
        __m512i a = (__m512i)heard[line], b = (__m512i)heard[line + 1];
        __m512i gate_a = load(gates + line * PLANE, 0),
                gate_b = load(gates + (line + 1) * PLANE, 0);
        low = _mm512_add_epi16(low, _mm512_maddubs_epi16(_mm512_unpacklo_epi8(a, b),
                                                         _mm512_unpacklo_epi8(gate_a, gate_b)));
        high = _mm512_add_epi16(high, _mm512_maddubs_epi16(_mm512_unpackhi_epi8(a, b),
                                                           _mm512_unpackhi_epi8(gate_a, gate_b)));
    }
    __m512i sums = _mm512_packs_epi16(_mm512_srai_epi16(low, NET_SUPPORT_BITS),
                                      _mm512_srai_epi16(high, NET_SUPPORT_BITS));
    return only_positive((Lanes)sums);
}

#include "eval/body.h"

/* ---- The head ---- */

/* Several sums run side by side, as each product has to wait for the one before. */
KERNEL static inline void layer(const WeightPairs *weights, const int32_t *bias,
                                const int16_t *inputs, int input_count, int16_t lowest,
                                int16_t *outputs)
{
    enum { CHAINS = 4 };
    __m512i sums[CHAINS][2] = {{load(bias, 0), load(bias, 1)}};
    __asm__("" : "+r"(inputs) : : "memory"); /* a broadcast from a register costs a shuffle */
#pragma GCC unroll 160
    for (ptrdiff_t pair = 0; pair < input_count / 2; pair++) {
        int32_t both;
        memcpy(&both, inputs + 2 * pair, sizeof both);
        for (int v = 0; v < 2; v++)
            sums[pair % CHAINS][v] = _mm512_dpwssd_epi32(
                sums[pair % CHAINS][v], _mm512_set1_epi32(both), load(weights + pair, v));
    }
    for (int v = 0; v < 2; v++)
        sums[0][v] = _mm512_srai_epi32(_mm512_add_epi32(_mm512_add_epi32(sums[0][v], sums[1][v]),
                                                        _mm512_add_epi32(sums[2][v], sums[3][v])),
                                       NET_WEIGHT_BITS);
    __m512i packed = _mm512_permutexvar_epi64(_mm512_set_epi64(7, 5, 3, 1, 6, 4, 2, 0),
                                              _mm512_packs_epi32(sums[0][0], sums[0][1]));
    packed = _mm512_min_epi16(_mm512_max_epi16(packed, _mm512_set1_epi16(lowest)),
                              _mm512_set1_epi16(NET_NEURON_LIMIT));
    /* Small loads are forwarded only from the halves, not from the top of a whole vector. */
    _mm256_storeu_si256((__m256i *)outputs, _mm512_castsi512_si256(packed));
    _mm256_storeu_si256((__m256i *)outputs + 1, _mm512_extracti64x4_epi64(packed, 1));
}

KERNEL static void judge(const Head *head, const Pools *pools, const Position *position,
                         Judgement *judgement)
{
    head_judge(layer, head, pools, position, judgement);
}

/* ---- The policy ---- */

typedef struct QueryVectors {
    __m512i own[VECTORS], support;
} QueryVectors;

KERNEL static inline __m512i load_signals(const Signals *signals)
{
    return _mm512_zextsi128_si512(_mm_load_si128((const __m128i *)signals));
}

/* The lanes add up to the logit, but for its offsets. */
KERNEL static inline __m512i products(const PolicyQuestion *question, Side mover,
                                      QueryVectors query, Cell cell)
{
    const Activation *point = slots_find(question->slots, cell);
    __m512i sum =
        _mm512_zextsi128_si512(_mm_cvtsi32_si128(head_prior(question, mover, (size_t)cell)));
    for (int v = 0; v < VECTORS; v++)
        sum = _mm512_dpbusd_epi32(sum, load(point, v), query.own[v]);
    return _mm512_dpbusd_epi32(sum, load_signals(&question->slots->support[cell]), query.support);
}

/* Each quarter of the result holds a part of each of the four sums. */
KERNEL static inline __m512i fold_four(const __m512i *v)
{
    __m512i a =
        _mm512_add_epi32(_mm512_unpacklo_epi32(v[0], v[1]), _mm512_unpackhi_epi32(v[0], v[1]));
    __m512i b =
        _mm512_add_epi32(_mm512_unpacklo_epi32(v[2], v[3]), _mm512_unpackhi_epi32(v[2], v[3]));
    return _mm512_add_epi32(_mm512_unpacklo_epi64(a, b), _mm512_unpackhi_epi64(a, b));
}

KERNEL static inline __m256i fold_eight(const __m512i *v)
{
    __m512i a = fold_four(v), b = fold_four(v + 4);
    __m512i sum =
        _mm512_add_epi32(_mm512_shuffle_i32x4(a, b, 0x44), _mm512_shuffle_i32x4(a, b, 0xee));
    sum = _mm512_shuffle_i32x4(sum, sum, 0xd8);
    return _mm256_add_epi32(_mm512_castsi512_si256(sum), _mm512_extracti64x4_epi64(sum, 1));
}

KERNEL static inline __m512i distance(__m512i coordinates, int other)
{
    return _mm512_abs_epi32(_mm512_sub_epi32(coordinates, _mm512_set1_epi32(other)));
}

/* As policy_offset. A pass lies off the board, but not far enough. */
KERNEL static inline __m512i offset_logits(const PolicyQuestion *question, int age, __m512i cells)
{
    Cell earlier = position_last(question->position, age);
    __m512i dx = distance(_mm512_and_si512(cells, _mm512_set1_epi32(CELL_STRIDE - 1)),
                          earlier % CELL_STRIDE);
    __m512i dy = distance(_mm512_srli_epi32(cells, __builtin_ctz(CELL_STRIDE)),
                          earlier == NO_CELL ? -CELL_STRIDE : earlier / CELL_STRIDE);
    __m512i far = _mm512_max_epi32(dx, dy);
    __m512i twice = _mm512_add_epi32(_mm512_mullo_epi16(far, far), far);
    __m512i index = _mm512_add_epi32(_mm512_srli_epi32(twice, 1), _mm512_min_epi32(dx, dy));
    const int32_t *table = question->head->offset_logits[age];
    return _mm512_permutex2var_epi32(
        load(table, 0), _mm512_min_epi32(index, _mm512_set1_epi32(NET_OFFSETS - 1)),
        _mm512_maskz_loadu_epi32((1U << (NET_OFFSETS - 16)) - 1, table + 16));
}

/* A list of whole batches ends with a whole vector or with half of one. */
static inline __mmask16 lanes_left(int count)
{
    return count > KERNEL_BATCH ? 0xffff : 0xff;
}

KERNEL static void policy(const PolicyQuestion *asked, const Cell *cells, int count,
                          int32_t *restrict logits)
{
    const PolicyQuestion question = *asked;
    Query narrow;
    head_query(layer, &question, &narrow);
    QueryVectors query = {.support = load_signals(&narrow.support)};
    for (int v = 0; v < VECTORS; v++)
        query.own[v] = load(&narrow.own, v);
    Side mover = question.position->turn;
    for (int i = 0; i < count; i += 2 * KERNEL_BATCH) {
        __m512i some = _mm512_maskz_loadu_epi32(lanes_left(count - i), cells + i);
        _mm512_mask_storeu_epi32(
            logits + i, lanes_left(count - i),
            _mm512_add_epi32(offset_logits(&question, 0, some), offset_logits(&question, 1, some)));
    }
    for (int i = 0; i < count; i += KERNEL_BATCH) {
        __m512i sums[KERNEL_BATCH];
        for (int j = 0; j < KERNEL_BATCH; j++)
            sums[j] = products(&question, mover, query, cells[i + j]);
        __m256i *batch = (__m256i *)(logits + i);
        _mm256_storeu_si256(batch, _mm256_add_epi32(_mm256_loadu_si256(batch), fold_eight(sums)));
    }
}

const Kernels *kernels_avx512(void)
{
    static const Kernels kernels = {"avx512", refresh,         spread,    judge,
                                    policy,   avx2_best_below, avx2_weigh};
    return __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512bw") &&
                   __builtin_cpu_supports("avx512vl")
               ? &kernels
               : NULL;
}

#else

const Kernels *kernels_avx512(void)
{
    return NULL;
}

#endif
