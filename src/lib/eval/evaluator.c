#include "eval/evaluator.h"

#include <string.h>

#include "base/numbers.h"

static inline Signals gate_for(const Net *net, const Position *position, size_t cell, size_t line)
{
    return net
        ->gates[line / 2][position->patterns->rows[position->windows[cell][line] & NEAR_MASK]];
}

static inline void send_signals(Slots *slots, size_t cell, size_t slot)
{
    SignalWords words;
    memcpy(&words, &slots->activations[slot], sizeof words);
    words = words >> 1 & 0x3f3f; /* half of each byte */
    memcpy(&slots->signals[cell], &words, sizeof words);
}

static void refresh_up_to(Evaluator *evaluator, const Position *position, size_t end)
{
    EvaluatorFrame *frame = evaluator->frame;
    evaluator->kernels->refresh(evaluator->net, position, &evaluator->slots,
                                (size_t)frame->slot_count, end, &frame->pools);
    Slots *slots = &evaluator->slots;
    const Net *net = evaluator->net;
    for (size_t slot = (size_t)frame->slot_count; slot < end; slot++) {
        size_t cell = slots->owners[slot].cell, line = slots->owners[slot].line;
        slots->old_gates[slot] = slots->gates[line][cell];
        slots->gates[line][cell] = gate_for(net, position, cell, line);
        send_signals(slots, cell, slot);
    }
    frame->slot_count = (int)end;
}

/* Returns the first of the slots that it fills. */
static int take_in_move(Evaluator *evaluator, const Position *position, Cell cell)
{
    Owner *owners = evaluator->slots.owners;
    const int8_t *openness = position->openness + cell;
    int first = evaluator->frame->slot_count;
    ptrdiff_t end = first;
    if (cell != NO_CELL) {
        mark_close_points(&evaluator->frame->close, point_of(cell));
        evaluator->slots.support[cell] = (Signals){0};
        owners[end++] = (Owner){(uint16_t)cell, 0};
#pragma GCC unroll 32
        for (int i = 0; i < 8 * NEAR_REACH; i++) {
            int ray = i / NEAR_REACH, seer = (i % NEAR_REACH + 1) * ray_step(ray);
            uint32_t owner = (uint32_t)(cell + seer + (ray / 2 << 16)); /* in one store */
            memcpy(&owners[end], &owner, sizeof owner);
            end -= openness[seer];
        }
    }
    refresh_up_to(evaluator, position, (size_t)end);
    return first;
}

static void find_support(Evaluator *evaluator, const Position *position)
{
    EvaluatorFrame *frame = evaluator->frame;
    evaluator->kernels->spread(&evaluator->slots, position, frame->close.rows + NET_CLOSE,
                               &frame->pools.board);
    evaluator->has_support = true;
}

static void pool_near_support(const Slots *slots, int first, int end, Pool *near)
{
    SignalWords black = {0}, white = {0};
    for (const Owner *owner = slots->owners + first; owner < slots->owners + end; owner++) {
        SignalWords both;
        memcpy(&both, &slots->support[owner->cell], sizeof both);
        black += both;
        white += both >> 8;
    }
    black -= white << 8;
    memcpy(near->sums[SIDE_BLACK] + NET_OWN_CHANNELS, &black, sizeof black);
    memcpy(near->sums[SIDE_WHITE] + NET_OWN_CHANNELS, &white, sizeof white);
}

static const Head *mover_head(const Evaluator *evaluator, const Position *position)
{
    return &evaluator->net->heads[head_for(position->patterns->rule, position->turn)];
}

/* The slots from `near_slot` on are of the points that see the last stone. */
static void finish_frame(Evaluator *evaluator, const Position *position, int near_slot)
{
    EvaluatorFrame *frame = evaluator->frame;
    find_support(evaluator, position);
    pool_near_support(&evaluator->slots, near_slot, frame->slot_count, &frame->pools.near);
    evaluator->kernels->judge(mover_head(evaluator, position), &frame->pools, position,
                              &frame->judgement);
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
    memset(slots->signals, 0, sizeof slots->signals);
    memset(slots->support, 0, sizeof slots->support);
    evaluator->frame = evaluator->frames;
    *evaluator->frame = (EvaluatorFrame){.move_count = position->move_count, .slot_count = 1};
    size_t end = 1;
    for (Cell cell = FIRST_CELL; cell < cell_at(0, position->size); cell++) {
        if (position->stones[cell] == NGM_EMPTY)
            slots->owners[end++] = (Owner){(uint16_t)cell, 0};
        else if (position->stones[cell] != NGM_BLOCKED)
            mark_close_points(&evaluator->frame->close, point_of(cell));
        for (size_t line = 0; line < 4; line++)
            slots->gates[line][cell] =
                gate_for(net, position, (size_t)(cell & position->openness[cell]), line);
    }
    refresh_up_to(evaluator, position, end);
    finish_frame(evaluator, position,
                 take_in_move(evaluator, position, position_last(position, 0)));
    index_offsets(evaluator);
}

static void catch_up(Evaluator *evaluator, const Position *position)
{
    EvaluatorFrame *frame = ++evaluator->frame;
    frame->pools.board = frame[-1].pools.board;
    frame->close = frame[-1].close;
    frame->move_count = frame[-1].move_count;
    frame->slot_count = frame[-1].slot_count;
    int near_slot = 0;
    for (; frame->move_count < position->move_count; frame->move_count++)
        near_slot = take_in_move(evaluator, position, position->history[frame->move_count].cell);
    finish_frame(evaluator, position, near_slot);
}

void evaluator_drop_frame(Evaluator *evaluator)
{
    Slots *slots = &evaluator->slots;
    const EvaluatorFrame *frame = evaluator->frame--;
    for (ptrdiff_t slot = frame->slot_count - 1, first = frame[-1].slot_count; slot >= first;
         slot--) {
        size_t cell = slots->owners[slot].cell, line = slots->owners[slot].line;
        size_t replaced = slots->of_cell[cell] = slots->replaced[slot];
        slots->gates[line][cell] = slots->old_gates[slot];
        slots->support[cell] = (Signals){0}; /* it may no longer be close to a stone */
        send_signals(slots, cell, replaced);
    }
    evaluator->has_support = false;
}

int evaluator_value(Evaluator *evaluator, const Position *position)
{
    if (evaluator->frame->move_count < position->move_count)
        catch_up(evaluator, position);
    return clamp(evaluator_output(evaluator, OUTPUT_VALUE), -MAX_VALUE, MAX_VALUE);
}

void evaluator_policy(Evaluator *evaluator, const Position *position, Cell *cells, int count,
                      const int32_t bonuses[CELL_COUNT], int32_t *logits)
{
    if (evaluator->frame->move_count < position->move_count)
        catch_up(evaluator, position);
    else if (!evaluator->has_support)
        find_support(evaluator, position);
    PolicyQuestion question = {mover_head(evaluator, position),
                               evaluator->frame->judgement.hidden,
                               &evaluator->slots,
                               position,
                               evaluator->offsets,
                               bonuses};
    memset(cells + count, NO_CELL, KERNEL_BATCH * sizeof *cells);
    evaluator->kernels->policy(&question, cells, whole_batches(count), logits);
}
