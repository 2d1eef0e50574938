/* The learned evaluation's weights, as they lie in a weights file (little-endian).
 *
 * Each empty point looks up a row for each of its four windows, adds them and clamps the sum: its
 * activation. The first few channels are also its signals, which it sends a short way along its
 * lines. What a point hears from the others on each line is multiplied by a gate, looked up by that
 * line's window; the clamped sum is its support. So a point knows that a stone on it would lead on
 * to others. Only the points close to a stone listen, as the rest would learn next to nothing.
 *
 * Both kinds of channel are added up over the board, and again over the points that see the last
 * stone. A small head turns those two pools and the counts of each side's threats into its outputs
 * and into a query; a move's policy is the query's dot product with its point's channels.
 */
#ifndef EVAL_NET_H
#define EVAL_NET_H

#include "eval/position.h"

enum {
    NET_OWN_CHANNELS = 64, /* in an activation, for each side */
    NET_SIGNALS = 8,
    NET_SIGNAL_REACH = 3,
    NET_CLOSE = 2, /* only a point this near a stone, along a line, listens to signals */
    NET_SIDE_CHANNELS = NET_OWN_CHANNELS + NET_SIGNALS, /* the activation, then the support */
    NET_CHANNELS = 2 * NET_SIDE_CHANNELS,
    NET_ROWS = NEAR_HALVES * (NEAR_HALVES + 1) / 2,
    NET_SIDE_COUNTS = 2 * (THREAT_COUNT - 1),
    NET_COUNTS_AT = 2 * NET_CHANNELS, /* after the board's pool and the near one */
    NET_INPUTS = NET_COUNTS_AT + 2 * NET_SIDE_COUNTS,
    NET_HIDDEN = 32,
    NET_QUERY_PARTS = (NET_CHANNELS + NET_HIDDEN - 1) / NET_HIDDEN,
    NET_OFFSET_REACH = 6, /* a move further from the last ones counts as this far */
    NET_OFFSETS = (NET_OFFSET_REACH + 1) * (NET_OFFSET_REACH + 2) / 2
};

/* What 1.0 is in each fixed-point quantity, and the bounds that keep sums within their types. */
enum {
    NET_ROW_UNIT = 64,
    NET_ROW_LIMIT = 127,
    NET_GATE_LIMIT = 64, /* in the rows' unit; a signal is half of its channel */
    NET_SUPPORT_BITS = 6,
    NET_NEURON_UNIT = 256, /* the pool too */
    NET_NEURON_LIMIT = 4095,
    NET_WEIGHT_BITS = 10,
    NET_WEIGHT_LIMIT = INT32_MAX / NET_INPUTS / (NET_NEURON_LIMIT + 1),
    NET_QUERY_UNIT = 32,
    NET_QUERY_LIMIT = 127,
    NET_LOGIT_UNIT = NET_ROW_UNIT * NET_QUERY_UNIT,
    NET_SCORE_UNIT = 200 /* a score is the log-odds of winning */
};

/* The rows are shared by all rules; each has its own head. */
typedef enum HeadKind {
    HEAD_FREESTYLE,
    HEAD_STANDARD,
    HEAD_RENJU_BLACK,
    HEAD_RENJU_WHITE,
    HEAD_CARO,
    HEAD_COUNT
} HeadKind;

/* What the head says of a position. The last two are how far a search is likely to end below the
 * value, and above it, as the logarithm of a multiple of the usual distance. */
typedef enum Output { OUTPUT_VALUE, OUTPUT_FALL, OUTPUT_RISE, OUTPUT_COUNT } Output;

/* Black's view and White's alternate, so the two bytes of a word part them. */
typedef struct Activation {
    _Alignas(64) int8_t channels[NET_OWN_CHANNELS][2];
} Activation;

/* Also the gates for them, and the support that comes of them. */
typedef struct Signals {
    _Alignas(16) int8_t channels[NET_SIGNALS][2];
} Signals;

/* The weights from two neighbouring inputs to each output, as the vector kernels want them. */
typedef int16_t WeightPairs[NET_HIDDEN][2];

/* Inputs and the query have the mover's channels first. */
typedef struct Head {
    _Alignas(64) WeightPairs first[NET_INPUTS / 2];
    WeightPairs second[NET_HIDDEN / 2];
    WeightPairs query[NET_QUERY_PARTS][NET_HIDDEN / 2];
    int32_t first_bias[NET_HIDDEN], second_bias[NET_HIDDEN];
    int32_t query_bias[NET_QUERY_PARTS][NET_HIDDEN];
    int16_t outputs[OUTPUT_COUNT][NET_HIDDEN];
    int32_t output_bias[OUTPUT_COUNT];
    int32_t threat_logits[THREAT_COUNT][THREAT_COUNT]; /* the mover's threat, the opponent's */
    int32_t offset_logits[2][NET_OFFSETS];             /* from the last move and the one before */
} Head;

/* No row or gate of a window without stones is positive, so points far from play add nothing to
 * the pool and one net serves every board size. */
typedef struct Net {
    Activation rows[2][NET_ROWS]; /* straight lines, diagonals */
    Signals gates[2][NET_ROWS];
    Head heads[HEAD_COUNT];
} Net;

/* The weights that are built into the library. */
const Net *net_builtin(void);

/* For each threat, whether `side` can make it, and then on how many points. */
static inline void read_threat_counts(const Position *position, Side side, int16_t *restrict inputs)
{
    enum { KINDS = THREAT_COUNT - 1, MOST = 8 };
    const uint16_t *counts = position->counts.of[side] + THREAT_NONE + 1;
    for (int i = 0; i < KINDS; i++) {
        inputs[i] = counts[i] ? NET_NEURON_UNIT : 0;
        inputs[KINDS + i] = (int16_t)((counts[i] < MOST ? counts[i] : MOST) * NET_NEURON_UNIT / 4);
    }
}

/* A bit for each point that is close to a stone, with NET_CLOSE rows of margin at each end. */
typedef struct CloseRows {
    uint32_t rows[NGM_MAX_SIZE + 2 * NET_CLOSE];
} CloseRows;

static inline void mark_close_points(CloseRows *close, ngm_point stone)
{
    static const uint32_t star[2 * NET_CLOSE + 1] = {0x15, 0x0e, 0x1f, 0x0e, 0x15};
    for (int i = 0; i <= 2 * NET_CLOSE; i++)
        close->rows[stone.y + i] |= star[i] << stone.x >> NET_CLOSE;
}

static inline HeadKind head_for(ngm_rule rule, Side mover)
{
    if (rule == NGM_RENJU)
        return mover == SIDE_BLACK ? HEAD_RENJU_BLACK : HEAD_RENJU_WHITE;
    if (rule_is_caro(rule))
        return HEAD_CARO;
    return rule == NGM_STANDARD ? HEAD_STANDARD : HEAD_FREESTYLE;
}

#endif
