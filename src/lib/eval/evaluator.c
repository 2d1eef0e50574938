#include "eval/evaluator.h"

#include <string.h>

/* Gives each cell the next slot. Returns the first slot that is still free. */
static int queue_cells(Evaluator *evaluator, const Position *position, int slot, int end)
{
    const uint16_t *rows = position->patterns->rows;
    for (; slot < end; slot++) {
        size_t cell = evaluator->slot_cells[slot];
        Refresh *refresh = &evaluator->refreshes[slot];
        for (int line = 0; line < 4; line++)
            refresh->rows[line] = rows[position->windows[cell][line] & NEAR_MASK];
        refresh->old_slot = evaluator->cell_slots[cell];
        evaluator->cell_slots[cell] = (uint16_t)slot;
    }
    return end;
}

static int queue_move(Evaluator *evaluator, const Position *position, Cell cell, int slot)
{
    /* Row 0 is a window without stones, so the new stone's own point falls silent. */
    evaluator->refreshes[slot] = (Refresh){.old_slot = evaluator->cell_slots[cell]};
    evaluator->slot_cells[slot] = (uint16_t)cell;
    ptrdiff_t end = slot + 1;
#pragma GCC unroll 32
    for (int i = 0; i < 8 * NEAR_REACH; i++) {
        ptrdiff_t seer =
            (ptrdiff_t)cell + (ptrdiff_t)((i % NEAR_REACH + 1) * ray_step(i / NEAR_REACH));
        evaluator->slot_cells[end] = (uint16_t)seer;
        end -= (int32_t)position->openness[seer];
    }
    return queue_cells(evaluator, position, slot + 1, (int)end);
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
    for (Cell cell = FIRST_CELL; cell < END_CELL; cell++)
        if (position->stones[cell] == NGM_EMPTY)
            evaluator->slot_cells[frame->slot_count++] = (uint16_t)cell;
    queue_cells(evaluator, position, 1, frame->slot_count);
    index_offsets(evaluator);
    refresh_from(evaluator, 1);
}

static void catch_up(Evaluator *evaluator, const Position *position)
{
    Frame *frame = ++evaluator->frame;
    *frame = frame[-1];
    for (; frame->move_count < position->move_count; frame->move_count++) {
        Cell cell = position->history[frame->move_count].cell;
        if (cell != NO_CELL)
            frame->slot_count = queue_move(evaluator, position, cell, frame->slot_count);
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

/* Indexed by cell. Every cell is far from a pass. */
static const uint8_t *offsets_from(const Evaluator *evaluator, Cell earlier)
{
    return evaluator->offsets + END_CELL - (earlier == NO_CELL ? -FIRST_CELL : earlier);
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
    const uint8_t *from_last = offsets_from(evaluator, position_last(position, 0));
    const uint8_t *from_before = offsets_from(evaluator, position_last(position, 1));
    Side other = other_side(own);
    for (int i = 0; i < count; i++) {
        const uint8_t *threats = position->threats[cells[i]];
        logits[i] += head->threat_logits[threats[own]][threats[other]] +
                     head->offset_logits[0][from_last[cells[i]]] +
                     head->offset_logits[1][from_before[cells[i]]];
    }
}
