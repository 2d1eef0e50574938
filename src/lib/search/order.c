#include "search/order.h"

#include <string.h>

enum { CELL_BITS = 10, CELL_MASK = (1 << CELL_BITS) - 1 };
enum { HISTORY_LIMIT = 1 << 14, SUM_BITS = 20, LIKELY = 6 * SURPRISE_UNIT };

/* Logits are natural logarithms, and ratings are in bits. */
static int16_t rating_of(int32_t logit)
{
    return (int16_t)(logit * 3 >> 6);
}

/* A float's bits are nearly its logarithm, so this needs no table and vectorises. */
static int32_t rough_exp2(int16_t power)
{
    enum { EXPONENT_BIAS = 127, FRACTION_SHIFT = 23 - 6 };
    int32_t bits = (power + EXPONENT_BIAS * SURPRISE_UNIT) << FRACTION_SHIFT;
    float number;
    memcpy(&number, &bits, sizeof number);
    return (int32_t)number;
}

/* The logarithm of the sum of the exponentials. */
static int total_rating(const int16_t *ratings, int count)
{
    int16_t best = INT16_MIN;
    for (int i = 0; i < count; i++)
        best = (int16_t)(ratings[i] > best ? ratings[i] : best);
    int16_t floor = (int16_t)(best - SUM_BITS * SURPRISE_UNIT);
    int32_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += rough_exp2((int16_t)((ratings[i] > floor ? ratings[i] : floor) - floor));
    return floor + rough_log2((uint32_t)sum);
}

static void rate_moves(const Worker *worker, const Cell *cells, int count, int ply,
                       int16_t *ratings)
{
    const Position *position = &worker->position;
    const int16_t *history = worker->history[position->turn];
    Cell reply = worker->replies[position->turn][position_last(position, 0)];
    Cell killer = worker->killers[ply];
    int history_weight = worker->tuning.history_weight;
    int reply_bonus = worker->tuning.reply_bonus * (NET_LOGIT_UNIT / 16);
    int killer_bonus = worker->tuning.killer_bonus * (NET_LOGIT_UNIT / 16);
    int32_t logits[POLICY_ROOM];
    evaluator_policy(&worker->evaluator, position, cells, count, logits);
    _Static_assert(16 * HISTORY_LIMIT / NET_LOGIT_UNIT == 1 << 7, "the shift below");
    for (int i = 0; i < count; i++)
        logits[i] += history[cells[i]] * history_weight >> 7;
    for (int i = 0; i < count; i++)
        ratings[i] = rating_of(logits[i] + (cells[i] == reply ? reply_bonus : 0) +
                               (cells[i] == killer ? killer_bonus : 0));
}

static void list_moves(MoveOrder *order, Worker *worker)
{
    Cell generated[NGM_MAX_POINTS];
    const Cell *cells = order->generate ? generated : worker->root_moves;
    int count =
        order->generate ? order->generate(&worker->position, generated) : worker->root_count;
    if (order->first != NO_CELL)
        evaluator_value(&worker->evaluator, &worker->position);
    int16_t ratings[NGM_MAX_POINTS];
    rate_moves(worker, cells, count, order->ply, ratings);
    int certainty = count ? total_rating(ratings, count) : 0, front = 0, back = count - 1;
    for (int i = 0; i < count; i++) {
        bool is_likely = ratings[i] > certainty - LIKELY;
        order->keys[front] = order->keys[back] = ratings[i] * (1 << CELL_BITS) + cells[i];
        front += is_likely;
        back -= !is_likely;
    }
    order->certainty = certainty;
    order->next = 0;
    order->likely_end = front;
    order->end = count;
    order->is_rated = true;
}

/* Lifts the greatest key out, without a branch that depends on the keys. */
static int32_t take_best(MoveOrder *order)
{
    int end = order->next < order->likely_end ? order->likely_end : order->end;
    int32_t best = order->keys[order->next++];
    for (int i = order->next; i < end; i++) {
        int32_t key = order->keys[i];
        order->keys[i] = key < best ? key : best;
        best = key < best ? best : key;
    }
    return best;
}

Cell order_next(MoveOrder *order, Worker *worker, int *surprise)
{
    if (!order->has_given_first) {
        order->has_given_first = true;
        return order->first;
    }
    if (!order->is_rated)
        list_moves(order, worker);
    while (order->next < order->end) {
        int32_t key = take_best(order);
        *surprise = order->certainty - (key >> CELL_BITS);
        if ((key & CELL_MASK) != order->first)
            return key & CELL_MASK;
    }
    return NO_CELL;
}

static void nudge(int16_t *history, int amount)
{
    *history = (int16_t)(*history + amount - *history * abs(amount) / HISTORY_LIMIT);
}

void order_learn(Worker *worker, Cell best, const Cell *tried, int count, int depth, int ply)
{
    enum { MOST = HISTORY_LIMIT / 4 };
    Side own = worker->position.turn;
    int amount = 4 * (depth + ONE_PLY);
    amount = amount < 0 ? 0 : amount > MOST ? MOST : amount;
    nudge(&worker->history[own][best], amount);
    for (int i = 0; i < count; i++)
        nudge(&worker->history[own][tried[i]], -amount);
    worker->replies[own][position_last(&worker->position, 0)] = (uint16_t)best;
    worker->killers[ply] = (uint16_t)best;
}
