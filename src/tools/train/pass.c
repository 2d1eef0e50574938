#include "tools/train/pass.h"

#include <math.h>
#include <string.h>

static const float row_limit = (float)NET_ROW_LIMIT / NET_ROW_UNIT;
static const float pair_floor = (float)INT8_MIN / NET_ROW_UNIT;
static const float signal_unit = NET_ROW_UNIT / 2.0F;
static const float heard_limit = INT8_MAX / (NET_ROW_UNIT / 2.0F);
static const float support_scale = NET_ROW_UNIT / 2.0F / (1 << NET_SUPPORT_BITS);
static const float pool_scale = (float)NET_ROW_UNIT / NET_NEURON_UNIT;
static const float neuron_limit = (float)NET_NEURON_LIMIT / NET_NEURON_UNIT;
static const float query_limit = (float)NET_QUERY_LIMIT / NET_QUERY_UNIT;

/* gcc would unroll a loop over the signals, being so short, before it tried vectors for it. */
#ifdef __clang__
#define AS_VECTORS
#else
#define AS_VECTORS _Pragma("GCC ivdep") _Pragma("GCC unroll 2")
#endif

static inline float clamp(float value, float lowest, float highest)
{
    float raised = value > lowest ? value : lowest;
    return raised < highest ? raised : highest;
}

/* The slope through a clamp, given what came out of it. */
static inline float through(float slope, float clamped, float lowest, float highest)
{
    return ((clamped > lowest) & (clamped < highest)) ? slope : 0;
}

static inline float dot(const float *a, const float *b, int count)
{
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

static inline void add_scaled(float *restrict sum, const float *restrict term, float scale,
                              int count)
{
    for (int i = 0; i < count; i++)
        sum[i] += scale * term[i];
}

static void activate(const FloatNet *net, const uint16_t *rows, float *restrict active)
{
    const float *across = net->rows[0][rows[0]], *up = net->rows[0][rows[1]];
    const float *rising = net->rows[1][rows[2]], *falling = net->rows[1][rows[3]];
    for (int c = 0; c < SUPPORT_AT; c++)
        active[c] = clamp(clamp(across[c] + up[c], pair_floor, row_limit) +
                              clamp(rising[c] + falling[c], pair_floor, row_limit),
                          0, row_limit);
}

static inline const float *gate_of(const FloatNet *net, const SamplePoint *point, int line)
{
    return net->rows[line / 2][point->rows[line]] + SUPPORT_AT;
}

/* What the points within reach of `sent` send along a line, in one channel. */
static inline float listen(FloatSignals *sent, int line, int channel)
{
    static const ptrdiff_t steps[4] = {1, PLACE_STRIDE, PLACE_STRIDE + 1, PLACE_STRIDE - 1};
    float sum = 0;
#pragma GCC unroll 4
    for (int distance = 1; distance <= NET_SIGNAL_REACH; distance++)
        sum += sent[distance * steps[line]][channel] + sent[-distance * steps[line]][channel];
    return sum;
}

/* As the engine's shifts do. */
static inline void round_down(float *signals, float unit)
{
    AS_VECTORS
    for (int c = 0; c < SIGNAL_FLOATS; c++)
        signals[c] = (float)(int)(signals[c] * unit) / unit;
}

static void support_point(const FloatNet *net, const SamplePoint *point, FloatSignals *sent,
                          FloatSignals *restrict heard, float *restrict support)
{
    FloatSignals sum = {0};
#pragma GCC unroll 4
    for (int line = 0; line < 4; line++) {
        const float *gate = gate_of(net, point, line);
        AS_VECTORS
        for (int c = 0; c < SIGNAL_FLOATS; c++) {
            heard[line][c] = clamp(listen(sent + point->place, line, c), 0, heard_limit);
            sum[c] += support_scale * gate[c] * heard[line][c];
        }
    }
    if (net->is_rounded)
        round_down(sum, NET_ROW_UNIT);
    AS_VECTORS
    for (int c = 0; c < SIGNAL_FLOATS; c++)
        support[c] = clamp(sum[c], 0, row_limit);
}

static void find_support(TrainingPass *pass, const FloatNet *net, const SamplePoint *points,
                         int count)
{
    FloatSignals *sent = pass->sent[0];
    for (int i = 0; i < count; i++) {
        memcpy(sent[points[i].place], pass->active[i], sizeof *sent);
        if (net->is_rounded)
            round_down(sent[points[i].place], signal_unit);
    }
    for (int i = 0; i < count; i++) {
        if (points[i].is_close)
            support_point(net, &points[i], sent, pass->heard[i], pass->active[i] + SUPPORT_AT);
        else
            memset(pass->active[i] + SUPPORT_AT, 0, sizeof *sent);
    }
    for (int i = 0; i < count; i++)
        memset(sent[points[i].place], 0, sizeof *sent);
}

/* Where a point's channel lies in the head's inputs and query, which have one side after the other.
 */
static inline int in_head(int channel)
{
    return channel % 2 * NET_SIDE_CHANNELS + channel / 2;
}

static void layer_forward(const float (*weights)[NET_HIDDEN], const float *bias,
                          const float *inputs, int count, float lowest, float highest,
                          float *outputs)
{
    float sums[NET_HIDDEN];
    memcpy(sums, bias, sizeof sums);
    for (int in = 0; in < count; in++)
        add_scaled(sums, weights[in], inputs[in], NET_HIDDEN);
    for (int out = 0; out < NET_HIDDEN; out++)
        outputs[out] = clamp(sums[out], lowest, highest);
}

static double surprise(double truth, double belief)
{
    return truth > 0 ? truth * log(truth / fmax(belief, 1e-12)) : 0;
}

/* The slope of distance / expected + log(expected), which is least where the mean is expected. The
 * distance is in log-odds, and is cut short so that a forced five does not swamp the rest. */
static float swing_slope(float output, float distance)
{
    const float weight = 0.02F, least = 0.1F, most = 3, usual = 0.5F, steepest = 8;
    return weight *
           fmaxf(1 - (least + clamp(distance, 0, most)) / usual * expf(-output), -steepest);
}

static float log_odds(double chance)
{
    const float sure = 0.998F;
    float open = clamp((float)chance, 1 - sure, sure);
    return logf(open / (1 - open));
}

static void value_forward(TrainingPass *pass, const FloatHead *head, const Sample *sample)
{
    layer_forward(head->first, head->first_bias, pass->inputs, NET_INPUTS, 0, neuron_limit,
                  pass->hidden);
    layer_forward(head->second, head->second_bias, pass->hidden, NET_HIDDEN, 0, neuron_limit,
                  pass->second);
    for (int i = 0; i < OUTPUT_COUNT; i++)
        pass->outputs[i] = head->output_bias[i] + dot(head->outputs[i], pass->second, NET_HIDDEN);
    double chance = 1 / (1 + exp(-fmax(pass->outputs[OUTPUT_VALUE], -30)));
    float rise = log_odds(sample->chance) - log_odds(chance);
    pass->output_slopes[OUTPUT_VALUE] = (float)chance - sample->chance;
    pass->output_slopes[OUTPUT_FALL] = swing_slope(pass->outputs[OUTPUT_FALL], -rise);
    pass->output_slopes[OUTPUT_RISE] = swing_slope(pass->outputs[OUTPUT_RISE], rise);
    pass->value_loss = surprise(sample->chance, chance) + surprise(1 - sample->chance, 1 - chance);
}

static void softmax(const float *logits, int count, float *shares)
{
    float highest = logits[0], sum = 0;
    for (int i = 0; i < count; i++)
        highest = logits[i] > highest ? logits[i] : highest;
    for (int i = 0; i < count; i++)
        sum += shares[i] = expf(clamp(logits[i] - highest, -30, 0));
    for (int i = 0; i < count; i++)
        shares[i] /= sum;
}

static void policy_forward(TrainingPass *pass, const FloatHead *head, const Sample *sample,
                           const SamplePoint *points)
{
    for (size_t part = 0; part < NET_QUERY_PARTS; part++)
        layer_forward(head->query[part], head->query_bias[part], pass->hidden, NET_HIDDEN,
                      -query_limit, query_limit, pass->query + part * NET_HIDDEN);
    for (int c = 0; c < NET_CHANNELS; c++)
        pass->alternating_query[c] = pass->query[in_head(c)];
    for (int i = 0; i < sample->move_count; i++)
        pass->logits[i] = dot(pass->alternating_query, pass->active[i], NET_CHANNELS) +
                          head->threat_logits[points[i].threats[0]][points[i].threats[1]] +
                          head->offset_logits[0][points[i].offsets[0]] +
                          head->offset_logits[1][points[i].offsets[1]];
    softmax(pass->logits, sample->move_count, pass->policy);
    pass->policy_loss = 0;
    for (int i = 0; i < sample->choice_count; i++)
        pass->policy_loss += surprise(sample->shares[i], pass->policy[sample->choices[i]]);
}

void pass_forward(TrainingPass *pass, const FloatNet *net, const Sample *sample,
                  const SamplePoint *points)
{
    for (int i = 0; i < sample->point_count; i++)
        activate(net, points[i].rows, pass->active[i]);
    find_support(pass, net, points, sample->point_count);
    float board[NET_CHANNELS] = {0}, near[NET_CHANNELS] = {0};
    for (int i = 0; i < sample->point_count; i++) {
        add_scaled(board, pass->active[i], pool_scale, NET_CHANNELS);
        add_scaled(near, pass->active[i], pool_scale * (float)points[i].sees_last_stone,
                   NET_CHANNELS);
    }
    for (int c = 0; c < NET_CHANNELS; c++) {
        pass->inputs[in_head(c)] = clamp(board[c], 0, neuron_limit);
        pass->inputs[NET_CHANNELS + in_head(c)] = clamp(near[c], 0, neuron_limit);
    }
    for (int i = NET_COUNTS_AT; i < NET_INPUTS; i++)
        pass->inputs[i] = (float)sample->counts[i - NET_COUNTS_AT] / NET_NEURON_UNIT;
    value_forward(pass, &net->heads[sample->head], sample);
    policy_forward(pass, &net->heads[sample->head], sample, points);
}

/* The loss's slope with respect to each thing that a pass computes. */
typedef struct Slopes {
    float logits[NGM_MAX_POINTS];
    /* For a point away from the last stone, and near it. */
    _Alignas(64) float pools[2][NET_CHANNELS];
    float query[NET_QUERY_PARTS * NET_HIDDEN];
    float second[NET_HIDDEN], hidden[NET_HIDDEN], inputs[NET_INPUTS];
} Slopes;

static void layer_backward(const float (*weights)[NET_HIDDEN], const float *inputs, int count,
                           const float *slopes, float (*weight_slopes)[NET_HIDDEN],
                           float *bias_slopes, float *input_slopes)
{
    add_scaled(bias_slopes, slopes, 1, NET_HIDDEN);
    for (int in = 0; in < count; in++) {
        add_scaled(weight_slopes[in], slopes, inputs[in], NET_HIDDEN);
        input_slopes[in] += dot(weights[in], slopes, NET_HIDDEN);
    }
}

static void policy_backward(const TrainingPass *pass, const Sample *sample,
                            const SamplePoint *points, float weight, Slopes *slopes,
                            FloatHead *gradient)
{
    float query[NET_CHANNELS] = {0};
    for (int i = 0; i < sample->choice_count; i++)
        slopes->logits[sample->choices[i]] = -weight * sample->shares[i];
    for (int i = 0; i < sample->move_count; i++) {
        float slope = slopes->logits[i] += weight * pass->policy[i];
        add_scaled(query, pass->active[i], slope, NET_CHANNELS);
        gradient->threat_logits[points[i].threats[0]][points[i].threats[1]] += slope;
        gradient->offset_logits[0][points[i].offsets[0]] += slope;
        gradient->offset_logits[1][points[i].offsets[1]] += slope;
    }
    for (int c = 0; c < NET_CHANNELS; c++)
        slopes->query[in_head(c)] =
            through(query[c], pass->alternating_query[c], -query_limit, query_limit);
}

static void head_backward(const TrainingPass *pass, const FloatHead *head, Slopes *slopes,
                          FloatHead *gradient)
{
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        gradient->output_bias[i] += pass->output_slopes[i];
        add_scaled(gradient->outputs[i], pass->second, pass->output_slopes[i], NET_HIDDEN);
        add_scaled(slopes->second, head->outputs[i], pass->output_slopes[i], NET_HIDDEN);
    }
    for (int i = 0; i < NET_HIDDEN; i++)
        slopes->second[i] = through(slopes->second[i], pass->second[i], 0, neuron_limit);
    layer_backward(head->second, pass->hidden, NET_HIDDEN, slopes->second, gradient->second,
                   gradient->second_bias, slopes->hidden);
    for (size_t part = 0; part < NET_QUERY_PARTS; part++)
        layer_backward(head->query[part], pass->hidden, NET_HIDDEN,
                       slopes->query + part * NET_HIDDEN, gradient->query[part],
                       gradient->query_bias[part], slopes->hidden);
    for (int i = 0; i < NET_HIDDEN; i++)
        slopes->hidden[i] = through(slopes->hidden[i], pass->hidden[i], 0, neuron_limit);
    layer_backward(head->first, pass->inputs, NET_INPUTS, slopes->hidden, gradient->first,
                   gradient->first_bias, slopes->inputs);
    for (int i = 0; i < NET_COUNTS_AT; i++)
        slopes->inputs[i] =
            through(pool_scale * slopes->inputs[i], pass->inputs[i], -1, neuron_limit);
    /* A point in the near pool is in the board's too. */
    for (int c = 0; c < NET_CHANNELS; c++) {
        slopes->pools[0][c] = slopes->inputs[in_head(c)];
        slopes->pools[1][c] = slopes->pools[0][c] + slopes->inputs[NET_CHANNELS + in_head(c)];
    }
}

/* The slope at one of a point's channels, before its clamp, with `more` from elsewhere. */
static inline float slope_at(const TrainingPass *pass, const Slopes *slopes, int i,
                             const SamplePoint *point, int channel, float more)
{
    return through(more + slopes->pools[point->sees_last_stone][channel] +
                       slopes->logits[i] * pass->alternating_query[channel],
                   pass->active[i][channel], 0, row_limit);
}

/* Sends the slopes of what the point heard back along its lines. */
static void support_backward(TrainingPass *pass, const FloatNet *net, const Slopes *slopes, int i,
                             const SamplePoint *point, FloatNet *gradient)
{
    FloatSignals slope;
    AS_VECTORS
    for (int c = 0; c < SIGNAL_FLOATS; c++)
        slope[c] = support_scale * slope_at(pass, slopes, i, point, SUPPORT_AT + c, 0);
    for (int line = 0; line < 4; line++) {
        const float *gate = gate_of(net, point, line), *heard = pass->heard[i][line];
        float *gate_slope = gradient->rows[line / 2][point->rows[line]] + SUPPORT_AT;
        float *sent = pass->sent[line][point->place];
        AS_VECTORS
        for (int c = 0; c < SIGNAL_FLOATS; c++) {
            sent[c] = through(slope[c] * gate[c], heard[c], -1, heard_limit);
            gate_slope[c] += slope[c] * heard[c];
        }
    }
}

/* The two clamps on pairs of rows are left out: they rarely bite. */
static void point_backward(TrainingPass *pass, const Slopes *slopes, int i,
                           const SamplePoint *point, FloatNet *gradient)
{
    float slope[SUPPORT_AT];
    AS_VECTORS
    for (int c = 0; c < SIGNAL_FLOATS; c++) {
        float heard = 0;
#pragma GCC unroll 4
        for (int line = 0; line < 4; line++)
            heard += listen(pass->sent[line] + point->place, line, c);
        slope[c] = slope_at(pass, slopes, i, point, c, heard);
    }
    for (int c = SIGNAL_FLOATS; c < SUPPORT_AT; c++)
        slope[c] = slope_at(pass, slopes, i, point, c, 0);
    for (int line = 0; line < 4; line++)
        add_scaled(gradient->rows[line / 2][point->rows[line]], slope, 1, SUPPORT_AT);
}

void pass_backward(TrainingPass *pass, const FloatNet *net, const Sample *sample,
                   const SamplePoint *points, float policy_weight, FloatNet *gradient)
{
    Slopes slopes = {0};
    FloatHead *head_gradient = &gradient->heads[sample->head];
    if (sample->choice_count)
        policy_backward(pass, sample, points, policy_weight, &slopes, head_gradient);
    head_backward(pass, &net->heads[sample->head], &slopes, head_gradient);
    for (int i = 0; i < sample->point_count; i++)
        if (points[i].is_close)
            support_backward(pass, net, &slopes, i, &points[i], gradient);
    for (int i = 0; i < sample->point_count; i++)
        point_backward(pass, &slopes, i, &points[i], gradient);
    for (int i = 0; i < sample->point_count; i++)
        for (int line = 0; line < 4; line++)
            memset(pass->sent[line][points[i].place], 0, sizeof(FloatSignals));
}
