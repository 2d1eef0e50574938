#include "tools/train/model.h"

#include <string.h>

enum { WIDTH = NET_SIDE_CHANNELS };

static inline float row_limit(int channel)
{
    return (float)(channel < NET_OWN_CHANNELS ? NET_ROW_LIMIT : NET_GATE_LIMIT) / NET_ROW_UNIT;
}

static void scatter(void *floats, size_t bytes, float reach, Random *random)
{
    for (size_t i = 0; i < bytes / sizeof(float); i++)
        ((float *)floats)[i] = reach * (float)(2 * random_fraction(random) - 1);
}

void model_randomise(Learner *model, Random *random)
{
    memset(model, 0, sizeof *model);
    scatter(model->vectors[FACTOR_OWN], sizeof *model->vectors * 2 * ARM_PAIRS, 0.04F, random);
    FloatHead *head = &model->common;
    scatter(head->first, sizeof head->first, 0.15F, random);
    scatter(head->second, sizeof head->second, 0.3F, random);
    scatter(head->query, sizeof head->query, 0.05F, random);
    scatter(head->query_bias, sizeof head->query_bias, 0.5F, random);
    scatter(head->outputs, sizeof head->outputs, 0.1F, random);
    for (int i = 0; i < NET_HIDDEN; i++)
        head->first_bias[i] = head->second_bias[i] = 0.3F;
}

static void add(float *restrict sum, const float *restrict term, int count)
{
    for (int i = 0; i < count; i++)
        sum[i] += term[i];
}

static void write_view(const float *sum, bool has_stone, bool rounded, float *restrict view)
{
    for (int c = 0; c < WIDTH; c++) {
        float value = sum[c] < -row_limit(c) ? -row_limit(c) : sum[c];
        float highest = (float)has_stone * row_limit(c);
        value = value > highest ? highest : value;
        float nearest = (float)((int)(value * NET_ROW_UNIT + 256.5F) - 256) / NET_ROW_UNIT;
        view[c] = rounded ? nearest : value;
    }
}

static void expand_views(const Learner *model, const Factors *factors, int row, bool rounded,
                         float views[2][WIDTH])
{
    float sum[WIDTH] = {0};
    for (int i = 0; i < SHARED_FACTORS; i++)
        add(sum, model->vectors[factors->shared[row][i]], WIDTH);
    write_view(sum, factors->has_stone[row], rounded, views[0]);
    for (int i = 0; i < DIAGONAL_FACTORS; i++)
        add(sum, model->vectors[factors->diagonal[row][i]], WIDTH);
    write_view(sum, factors->has_stone[row], rounded, views[1]);
}

static void alternate(const float *mover, const float *opponent, float *restrict row)
{
    for (size_t c = 0; c < WIDTH; c++) {
        row[2 * c] = mover[c];
        row[2 * c + 1] = opponent[c];
    }
}

/* The opponent's view of a row is the mover's view of the row with the colours exchanged. */
static void expand_twins(const Learner *model, const Factors *factors, int row, bool rounded,
                         FloatNet *net)
{
    int twin = factors->swapped[row];
    float own[2][WIDTH], other[2][WIDTH];
    expand_views(model, factors, row, rounded, own);
    expand_views(model, factors, twin, rounded, other);
    for (int kind = 0; kind < 2; kind++) {
        alternate(own[kind], other[kind], net->rows[kind][row]);
        alternate(other[kind], own[kind], net->rows[kind][twin]);
    }
}

void model_expand(const Learner *model, const Factors *factors, bool rounded, FloatNet *net)
{
    for (int row = 0; row < NET_ROWS; row++)
        if (factors->swapped[row] >= row)
            expand_twins(model, factors, row, rounded, net);
    net->is_rounded = rounded;
    for (int head = 0; head < HEAD_COUNT; head++) {
        net->heads[head] = model->common;
        add((float *)&net->heads[head], (const float *)&model->heads[head], HEAD_FLOATS);
    }
}

/* A channel at its limit may be pulled back but not pushed further. */
static void take_row(const float *row, bool has_stone, const float *own, const float *swapped,
                     float *restrict sum)
{
    for (size_t c = 0; c < WIDTH; c++) {
        float slope = own[2 * c] + swapped[2 * c + 1], limit = row_limit((int)c);
        bool is_stuck = ((row[2 * c] >= (float)has_stone * limit) & (slope < 0)) |
                        ((row[2 * c] <= -limit) & (slope > 0));
        sum[c] += is_stuck ? 0 : slope;
    }
}

static void gather_row(const FloatNet *net, const Factors *factors, int row, const FloatNet *slopes,
                       Learner *gradient)
{
    float sum[WIDTH] = {0};
    bool has_stone = factors->has_stone[row];
    int swapped = factors->swapped[row];
    take_row(net->rows[1][row], has_stone, slopes->rows[1][row], slopes->rows[1][swapped], sum);
    for (int i = 0; i < DIAGONAL_FACTORS; i++)
        add(gradient->vectors[factors->diagonal[row][i]], sum, WIDTH);
    take_row(net->rows[0][row], has_stone, slopes->rows[0][row], slopes->rows[0][swapped], sum);
    for (int i = 0; i < SHARED_FACTORS; i++)
        add(gradient->vectors[factors->shared[row][i]], sum, WIDTH);
}

void model_gather(const FloatNet *net, const Factors *factors, FloatNet *net_gradient,
                  Learner *gradient)
{
    memset(gradient, 0, sizeof *gradient);
    for (int row = 0; row < NET_ROWS; row++)
        gather_row(net, factors, row, net_gradient, gradient);
    for (int head = 0; head < HEAD_COUNT; head++) {
        gradient->heads[head] = net_gradient->heads[head];
        add((float *)&gradient->common, (const float *)&gradient->heads[head], HEAD_FLOATS);
    }
    memset(net_gradient, 0, sizeof *net_gradient);
}
