/* The head's arithmetic around its layers. Each set of kernels builds it around its own `Layer`,
 * so that it is compiled for the same instructions. */
#ifndef EVAL_HEAD_H
#define EVAL_HEAD_H

#include <string.h>

#include "eval/kernels.h"

#define HEAD_INLINE static inline __attribute__((always_inline))

/* NET_HIDDEN outputs, each clamped to NET_NEURON_LIMIT above and `lowest` below. */
typedef void Layer(const WeightPairs *weights, const int32_t *bias, const int16_t *inputs,
                   int input_count, int16_t lowest, int16_t *outputs);

typedef struct Query {
    Activation own;
    Signals support;
} Query;

/* The query's product with each cell's channels. */
typedef void Rate(const Query *query, const Slots *slots, const Cell *cells, int count,
                  int32_t *logits);

HEAD_INLINE void read_pool(const Pool *pool, Side side, int16_t *inputs)
{
    const uint16_t *sums = pool->sums[side];
    for (int c = 0; c < NET_SIDE_CHANNELS; c++)
        inputs[c] = (int16_t)(sums[c] < NET_NEURON_LIMIT ? sums[c] : NET_NEURON_LIMIT);
}

HEAD_INLINE void head_judge(Layer *layer, const Head *head, const Pools *pools,
                            const Position *position, Judgement *judgement)
{
    _Alignas(64) int16_t inputs[NET_INPUTS], second[NET_HIDDEN];
    for (size_t i = 0; i < 2; i++) {
        Side side = i ? opposite(position->turn) : position->turn;
        read_pool(&pools->board, side, inputs + i * NET_SIDE_CHANNELS);
        read_pool(&pools->near, side, inputs + NET_CHANNELS + i * NET_SIDE_CHANNELS);
        read_threat_counts(position, side, inputs + NET_COUNTS_AT + i * NET_SIDE_COUNTS);
    }
    layer(head->first, head->first_bias, inputs, NET_INPUTS, 0, judgement->hidden);
    layer(head->second, head->second_bias, judgement->hidden, NET_HIDDEN, 0, second);
    for (int output = 0; output < OUTPUT_COUNT; output++) {
        int32_t sum = head->output_bias[output];
        for (int i = 0; i < NET_HIDDEN; i++)
            sum += head->outputs[output][i] * second[i];
        judgement->outputs[output] = (sum >> NET_WEIGHT_BITS) * NET_SCORE_UNIT / NET_NEURON_UNIT;
    }
}

enum { QUERY_SCALE = NET_NEURON_UNIT / NET_QUERY_UNIT, WIDE_LIMIT = NET_QUERY_LIMIT * QUERY_SCALE };

HEAD_INLINE uint8_t narrow_query(int16_t wide)
{
    return (uint8_t)((wide < WIDE_LIMIT ? wide : WIDE_LIMIT) / QUERY_SCALE);
}

HEAD_INLINE void head_query(Layer *layer, const PolicyQuestion *question, Query *query)
{
    const Head *head = question->head;
    _Alignas(64) int16_t wide[NET_QUERY_PARTS * NET_HIDDEN];
    for (size_t part = 0; part < NET_QUERY_PARTS; part++)
        layer(head->query[part], head->query_bias[part], question->hidden, NET_HIDDEN, -WIDE_LIMIT,
              wide + part * NET_HIDDEN);
    Side mover = question->position->turn;
    const int16_t *black = wide + (size_t)mover * NET_SIDE_CHANNELS;
    const int16_t *white = wide + (size_t)opposite(mover) * NET_SIDE_CHANNELS;
    uint16_t words[NET_SIDE_CHANNELS];
    for (int c = 0; c < NET_SIDE_CHANNELS; c++)
        words[c] = (uint16_t)(narrow_query(black[c]) | narrow_query(white[c]) << 8);
    memcpy(query, words, sizeof words);
}

/* What a move's logit owes to its threats and to its bonus. */
HEAD_INLINE int32_t head_prior(const PolicyQuestion *question, Side mover, size_t cell)
{
    const uint8_t(*threats)[CELL_COUNT] = question->position->threats;
    return question->head->threat_logits[threats[mover][cell]][threats[opposite(mover)][cell]] +
           question->bonuses[cell];
}

/* Indexed by cell. Every cell is far from a pass. */
HEAD_INLINE const uint8_t *offsets_from(const PolicyQuestion *question, int age)
{
    Cell earlier = position_last(question->position, age);
    return question->offsets + END_CELL - (earlier == NO_CELL ? -FIRST_CELL : earlier);
}

HEAD_INLINE void head_policy(Layer *layer, Rate *rate, const PolicyQuestion *question,
                             const Cell *cells, int count, int32_t *restrict logits)
{
    Query query;
    head_query(layer, question, &query);
    rate(&query, question->slots, cells, count, logits);
    const Head *head = question->head;
    const uint8_t *from_last = offsets_from(question, 0), *from_before = offsets_from(question, 1);
    Side mover = question->position->turn;
    for (int i = 0; i < count; i++)
        logits[i] += head_prior(question, mover, (size_t)cells[i]) +
                     head->offset_logits[0][from_last[cells[i]]] +
                     head->offset_logits[1][from_before[cells[i]]];
}

#endif
