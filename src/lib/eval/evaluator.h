/* Runs the network on a position, redoing only the points that moves have touched. It catches up
 * when asked for a value, so forced lines that need none cost nothing. */
#ifndef EVAL_EVALUATOR_H
#define EVAL_EVALUATOR_H

#include <stdlib.h>

#include "eval/kernels.h"

enum { MAX_VALUE = 3000, POLICY_ROOM = NGM_MAX_POINTS + KERNEL_BATCH };

/* The network's state after one catching-up. */
typedef struct EvaluatorFrame {
    Judgement judgement;
    Pools pools;
    CloseRows close;
    int move_count, slot_count;
} EvaluatorFrame;

typedef struct Evaluator {
    Slots slots;
    EvaluatorFrame frames[MAX_PLY + 1];
    const Net *net;
    const Kernels *kernels;
    EvaluatorFrame *frame;
    bool has_support; /* for this frame; it is not kept for the earlier ones */
    uint8_t offsets[2 * END_CELL + FIRST_CELL]; /* policy_offset, by the difference of two cells */
} Evaluator;

void evaluator_set(Evaluator *evaluator, const Net *net, const Kernels *kernels,
                   const Position *position);
void evaluator_drop_frame(Evaluator *evaluator);
/* The score for the side to move. It means little if either side can make five. */
int evaluator_value(Evaluator *evaluator, const Position *position);
/* How likely each cell is to be the best move, in NET_LOGIT_UNIT, plus its entry in `bonuses`.
 * `cells`, which it pads, and `logits` need POLICY_ROOM. */
void evaluator_policy(Evaluator *evaluator, const Position *position, Cell *cells, int count,
                      const int32_t bonuses[CELL_COUNT], int32_t *logits);

/* For the position whose value was last asked for. */
static inline int evaluator_output(const Evaluator *evaluator, Output output)
{
    return evaluator->frame->judgement.outputs[output];
}

/* Call after every position_undo. */
static inline void evaluator_undo(Evaluator *evaluator, const Position *position)
{
    if (evaluator->frame->move_count > position->move_count)
        evaluator_drop_frame(evaluator);
}

/* Which of Head.offset_logits applies to `cell`. */
static inline int policy_offset(Cell cell, Cell earlier)
{
    int dx = abs((cell & (CELL_STRIDE - 1)) - (earlier & (CELL_STRIDE - 1)));
    int dy = abs((int)((unsigned)cell / CELL_STRIDE - (unsigned)earlier / CELL_STRIDE));
    int far = dx > dy ? dx : dy, near = dx + dy - far;
    return far > NET_OFFSET_REACH || earlier == NO_CELL ? NET_OFFSETS - 1
                                                        : far * (far + 1) / 2 + near;
}

#endif
