#include "eval/evaluator.h"

#include <string.h>

/* Gives the cell the next slot, unless it holds a stone; does not branch on that. */
static inline int queue_cell(Evaluator *evaluator, const Position *position, Cell cell, int slot)
{
    const uint16_t *rows = position->patterns->rows;
    Refresh *refresh = &evaluator->refreshes[slot];
    for (int line = 0; line < 4; line++)
        refresh->rows[line] = rows[position->windows[cell][line] & NEAR_MASK];
    refresh->old_slot = evaluator->cell_slots[cell];
    evaluator->slot_cells[slot] = (uint16_t)cell;
    return slot + (position->stones[cell] == NGM_EMPTY);
}

static int queue_move(Evaluator *evaluator, const Position *position, Cell cell, int slot)
{
    /* Row 0 is a window without stones, so the new stone's own point falls silent. */
    evaluator->refreshes[slot] = (Refresh){.old_slot = evaluator->cell_slots[cell]};
    evaluator->slot_cells[slot++] = (uint16_t)cell;
#pragma GCC unroll 8
    for (int ray = 0; ray < 8; ray++) {
        int length = position->rays[cell][ray];
#pragma GCC unroll 4
        for (int distance = 1; distance <= NEAR_REACH; distance++) {
            if (distance > length)
                break;
            slot = queue_cell(evaluator, position, cell + distance * ray_step(ray), slot);
        }
    }
    return slot;
}

static void assign_slots(Evaluator *evaluator, int first, int end)
{
    for (int slot = first; slot < end; slot++)
        evaluator->cell_slots[evaluator->slot_cells[slot]] = (uint16_t)slot;
}

static void refresh_from(Evaluator *evaluator, int first_slot)
{
    Frame *frame = evaluator->frame;
    evaluator->kernels->refresh(evaluator->net, &evaluator->refreshes[first_slot],
                                frame->slot_count - first_slot, evaluator->slots, first_slot,
                                &frame->pool);
}

void evaluator_set(Evaluator *evaluator, const Net *net, const Kernels *kernels,
                   const Position *position)
{
    evaluator->net = net;
    evaluator->kernels = kernels;
    memset(evaluator->slots, 0, sizeof *evaluator->slots);
    memset(evaluator->cell_slots, 0, sizeof evaluator->cell_slots);
    Frame *frame = evaluator->frame = evaluator->frames;
    *frame = (Frame){.move_count = position->move_count, .slot_count = 1};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        frame->slot_count = queue_cell(evaluator, position, cell, frame->slot_count);
    assign_slots(evaluator, 1, frame->slot_count);
    refresh_from(evaluator, 1);
}

static void catch_up(Evaluator *evaluator, const Position *position)
{
    Frame *frame = ++evaluator->frame;
    *frame = frame[-1];
    for (; frame->move_count < position->move_count; frame->move_count++) {
        Cell cell = position->history[frame->move_count].cell;
        int first = frame->slot_count;
        if (cell != NO_CELL)
            frame->slot_count = queue_move(evaluator, position, cell, first);
        assign_slots(evaluator, first, frame->slot_count);
    }
    refresh_from(evaluator, frame[-1].slot_count);
}

void evaluator_drop_frame(Evaluator *evaluator)
{
    const Frame *frame = evaluator->frame--;
    for (int slot = frame->slot_count - 1; slot >= frame[-1].slot_count; slot--)
        evaluator->cell_slots[evaluator->slot_cells[slot]] = evaluator->refreshes[slot].old_slot;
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

void evaluator_policy(const Evaluator *evaluator, const Position *position, const Cell *cells,
                      int count, int32_t *logits)
{
    const Head *head = mover_head(evaluator, position);
    Side own = position->turn;
    Activation query;
    make_query(evaluator, head, own, &query);
    uint16_t chosen[POLICY_ROOM];
    for (int i = 0; i < count; i++)
        chosen[i] = evaluator->cell_slots[cells[i]];
    memset(chosen + count, 0, 4 * sizeof *chosen);
    evaluator->kernels->rate(&query, evaluator->slots, chosen, count, logits);
    Cell last = position_last(position, 0), before = position_last(position, 1);
    for (int i = 0; i < count; i++) {
        const uint8_t *threats = position->threats[cells[i]];
        logits[i] += head->threat_logits[threats[own]][threats[other_side(own)]] +
                     head->offset_logits[0][policy_offset(cells[i], last)] +
                     head->offset_logits[1][policy_offset(cells[i], before)];
    }
}
