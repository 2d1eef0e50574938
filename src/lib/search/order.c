#include "search/order.h"

enum { CELL_BITS = 10, CELL_MASK = (1 << CELL_BITS) - 1 };
enum { RATING_OFFSET = 1 << 15, FIRST_FLAG = 1 << 28, HISTORY_LIMIT = 1 << 14, SUM_BITS = 20 };
/* Logits are natural logarithms, and ratings are in bits. */
enum { LOGITS_PER_RATING = 22 };

/* The logarithm of the sum of the exponentials. */
static int total_rating(const int32_t *ratings, int count)
{
    int best = 0;
    for (int i = 0; i < count; i++)
        best = ratings[i] > best ? ratings[i] : best;
    uint32_t sum = 0;
    for (int i = 0; i < count; i++) {
        int above_floor = ratings[i] - best + SUM_BITS * SURPRISE_UNIT;
        uint32_t power = (uint32_t)(above_floor > 0 ? above_floor : 0);
        sum += (SURPRISE_UNIT + power % SURPRISE_UNIT) << (power / SURPRISE_UNIT) >> 6;
    }
    return best + rough_log2(sum) - SUM_BITS * SURPRISE_UNIT;
}

void order_start(MoveOrder *order, const Worker *worker, const Cell *cells, int count, Cell first,
                 int ply)
{
    const Position *position = &worker->position;
    const int16_t *history = worker->history[position->turn];
    Cell reply = worker->replies[position->turn][position_last(position, 0)];
    Cell killer = worker->killers[ply];
    int history_weight = worker->tuning.history_weight;
    int reply_bonus = worker->tuning.reply_bonus * (NET_LOGIT_UNIT / 16);
    int killer_bonus = worker->tuning.killer_bonus * (NET_LOGIT_UNIT / 16);
    int32_t *keys = order->keys;
    evaluator_policy(&worker->evaluator, position, cells, count, keys);
    for (int i = 0; i < count; i++) {
        int logit = keys[i] + (cells[i] == reply) * reply_bonus +
                    (cells[i] == killer) * killer_bonus +
                    history[cells[i]] * history_weight / (16 * HISTORY_LIMIT / NET_LOGIT_UNIT);
        int rating = logit / LOGITS_PER_RATING + RATING_OFFSET;
        keys[i] = rating > 0 ? rating : 0;
    }
    order->count = count;
    order->certainty = total_rating(keys, count);
    for (int i = 0; i < count; i++)
        keys[i] = keys[i] << CELL_BITS | cells[i] | (cells[i] == first ? FIRST_FLAG : 0);
}

Cell order_next(MoveOrder *order, int *surprise)
{
    int32_t best = 0;
    for (int i = 0; i < order->count; i++)
        best = order->keys[i] > best ? order->keys[i] : best;
    int32_t last = order->keys[--order->count];
    for (int i = 0; i < order->count; i++)
        order->keys[i] = order->keys[i] == best ? last : order->keys[i];
    *surprise = order->certainty - ((best & ~FIRST_FLAG) >> CELL_BITS);
    return best & CELL_MASK;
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
