#include "eval/evaluator.h"

#include <string.h>

static void refresh_up_to(Evaluator *evaluator, const Position *position, size_t end)
{
    Frame *frame = evaluator->frame;
    evaluator->kernels->refresh(evaluator->net, position, &evaluator->slots,
                                (size_t)frame->slot_count, end, &frame->pool);
    frame->slot_count = (int)end;
}

static void take_in_move(Evaluator *evaluator, const Position *position, Cell cell)
{
    Slots *slots = &evaluator->slots;
    const int8_t *openness = position->openness + cell;
    ptrdiff_t end = evaluator->frame->slot_count;
    /* NO_CELL sees no stones. By taking over the stone's slot, it takes that out of the pool. */
    slots->of_cell[NO_CELL] = slots->of_cell[cell];
    slots->owners[end++].cell = NO_CELL;
#pragma GCC unroll 32
    for (int i = 0; i < 8 * NEAR_REACH; i++) {
        int seer = (i % NEAR_REACH + 1) * ray_step(i / NEAR_REACH);
        slots->owners[end].cell = (uint16_t)(cell + seer);
        end -= openness[seer];
    }
    refresh_up_to(evaluator, position, (size_t)end);
}

static void index_offsets(Evaluator *evaluator)
{
    Cell centre = cell_at(NET_OFFSET_REACH, NET_OFFSET_REACH);
    memset(evaluator->offsets, NET_OFFSETS - 1, sizeof evaluator->offsets);
    for (int y = 0; y <= 2 * NET_OFFSET_REACH; y++)
        for (int x = 0; x <= 2 * NET_OFFSET_REACH; x++)
            evaluator->offsets[END_CELL + cell_at(x, y) - centre] =
                (uint8_t)policy_offset(cell_at(x, y), centre);
}

void evaluator_set(Evaluator *evaluator, const Net *net, const Kernels *kernels,
                   const Position *position)
{
    evaluator->net = net;
    evaluator->kernels = kernels;
    Slots *slots = &evaluator->slots;
    memset(slots->activations, 0, sizeof *slots->activations);
    memset(slots->of_cell, 0, sizeof slots->of_cell);
    evaluator->frame = evaluator->frames;
    *evaluator->frame = (Frame){.move_count = position->move_count, .slot_count = 1};
    size_t end = 1;
    for (Cell cell = FIRST_CELL; cell < END_CELL; cell++)
        if (position->stones[cell] == NGM_EMPTY)
            slots->owners[end++].cell = (uint16_t)cell;
    refresh_up_to(evaluator, position, end);
    index_offsets(evaluator);
}

static void catch_up(Evaluator *evaluator, const Position *position)
{
    Frame *frame = ++evaluator->frame;
    *frame = frame[-1];
    for (; frame->move_count < position->move_count; frame->move_count++)
        if (position->history[frame->move_count].cell != NO_CELL)
            take_in_move(evaluator, position, position->history[frame->move_count].cell);
}

void evaluator_drop_frame(Evaluator *evaluator)
{
    Slots *slots = &evaluator->slots;
    const Frame *frame = evaluator->frame--;
    for (ptrdiff_t slot = frame->slot_count - 1, first = frame[-1].slot_count; slot >= first;
         slot--)
        slots->of_cell[slots->owners[slot].cell] = slots->owners[slot].replaced;
}

static const Head *mover_head(const Evaluator *evaluator, const Position *position)
{
    return &evaluator->net->heads[head_for(position->patterns->rule, position->turn)];
}

static void read_pool(const Pool *pool, Side side, int16_t *inputs)
{
    const uint16_t *sums = pool->channels + (size_t)side * NET_SIDE_CHANNELS;
    for (int c = 0; c < NET_SIDE_CHANNELS; c++)
        inputs[c] = (int16_t)(sums[c] < NET_NEURON_LIMIT ? sums[c] : NET_NEURON_LIMIT);
}

int evaluator_value(Evaluator *evaluator, const Position *position)
{
    if (evaluator->frame->move_count < position->move_count)
        catch_up(evaluator, position);
    const Head *head = mover_head(evaluator, position);
    int16_t inputs[NET_CHANNELS], second[NET_HIDDEN];
    read_pool(&evaluator->frame->pool, position->turn, inputs);
    read_pool(&evaluator->frame->pool, other_side(position->turn), inputs + NET_SIDE_CHANNELS);
    evaluator->kernels->layer(head->first, head->first_bias, inputs, NET_CHANNELS, 0,
                              evaluator->hidden);
    evaluator->kernels->layer(head->second, head->second_bias, evaluator->hidden, NET_HIDDEN, 0,
                              second);
    int32_t sum = head->value_bias;
    for (int i = 0; i < NET_HIDDEN; i++)
        sum += head->value[i] * second[i];
    int value = (sum >> NET_WEIGHT_BITS) * NET_SCORE_UNIT / NET_NEURON_UNIT;
    return value < -MAX_VALUE ? -MAX_VALUE : value > MAX_VALUE ? MAX_VALUE : value;
}

static void write_query(const int16_t *wide, Side side, Activation *query)
{
    enum { SCALE = NET_NEURON_UNIT / NET_QUERY_UNIT, LIMIT = NET_QUERY_LIMIT * SCALE };
    int8_t *channels = query->channels + (size_t)side * NET_SIDE_CHANNELS;
    for (int c = 0; c < NET_SIDE_CHANNELS; c++)
        channels[c] = (int8_t)((wide[c] < LIMIT ? wide[c] : LIMIT) / SCALE);
}

static void make_query(const Evaluator *evaluator, const Head *head, Side mover, Activation *query)
{
    enum { LOWEST = -NET_QUERY_LIMIT * (NET_NEURON_UNIT / NET_QUERY_UNIT) };
    int16_t wide[NET_CHANNELS];
    for (size_t part = 0; part < NET_QUERY_PARTS; part++)
        evaluator->kernels->layer(head->query[part], head->query_bias[part], evaluator->hidden,
                                  NET_HIDDEN, LOWEST, wide + part * NET_HIDDEN);
    write_query(wide, mover, query);
    write_query(wide + NET_SIDE_CHANNELS, other_side(mover), query);
}

/* Indexed by cell. Every cell is far from a pass. */
static const uint8_t *offsets_from(const Evaluator *evaluator, Cell earlier)
{
    return evaluator->offsets + END_CELL - (earlier == NO_CELL ? -FIRST_CELL : earlier);
}

void evaluator_policy(const Evaluator *evaluator, const Position *position, Cell *cells, int count,
                      const int32_t bonuses[CELL_COUNT], int32_t *logits)
{
    const Head *head = mover_head(evaluator, position);
    Activation query;
    make_query(evaluator, head, position->turn, &query);
    memset(cells + count, NO_CELL, KERNEL_BATCH * sizeof *cells);
    evaluator->kernels->rate(&query, &evaluator->slots, cells, whole_batches(count), logits);
    const uint8_t *from_last = offsets_from(evaluator, position_last(position, 0));
    const uint8_t *from_before = offsets_from(evaluator, position_last(position, 1));
    const uint8_t *own = position->threats[position->turn];
    const uint8_t *theirs = position->threats[other_side(position->turn)];
    for (int i = 0; i < count; i++) {
        Cell cell = cells[i];
        logits[i] += head->threat_logits[own[cell]][theirs[cell]] +
                     head->offset_logits[0][from_last[cell]] +
                     head->offset_logits[1][from_before[cell]] + bonuses[cell];
    }
}
