/* The search's adjustable numbers. Depths are in 64ths of a move (ONE_PLY), scores in 200ths of the
 * log-odds, and a move's surprise, minus the logarithm of its policy, in 64ths of a bit.
 * `match --knobs` tells what one is worth. */
#ifndef SEARCH_TUNING_H
#define SEARCH_TUNING_H

/* The name, the value, and how far self-play jitters it to measure which way is better. */
#define TUNING_KNOBS(KNOB)                                                                         \
    KNOB(four_cost, 12, 14)      /* depth that a four and its block use up */                      \
    KNOB(three_cost, 47, 14)     /* an open three */                                               \
    KNOB(defence_cost, 17, 16)   /* and an answer to one; other moves cost ONE_PLY */              \
    KNOB(threat_depth, 58, 32)   /* an open three is still answered this far below depth 0 */      \
    KNOB(surprise_slope, 39, 7)  /* reduction for each bit of surprise */                          \
    KNOB(surprise_growth, 3, 3)  /* more of it for each doubling of the depth */                   \
    KNOB(surprise_free, 118, 40) /* surprise that goes unreduced */                                \
    KNOB(late_slope, 5, 2)       /* reduction for each doubling of depth and of the move count */  \
    KNOB(pv_relief, 30, 32)      /* less on the principal variation */                             \
    KNOB(deficit_reduction, 27, 16) /* for each 200 that the value lies below alpha */             \
    KNOB(prune_depth, 74, 32)       /* a move reduced to this far below depth 0 is not tried */    \
    KNOB(futility_base, 46, 40)     /* a value this far above beta is trusted */                   \
    KNOB(futility_slope, 88, 25)    /* with this much more for each move of depth */               \
    KNOB(futility_threat, 115, 60)  /* and when facing an open three */                            \
    KNOB(futility_doubt, 30, 18)    /* the 64ths of its lead over beta that are not passed up */   \
    KNOB(razor_base, 190, 80)       /* a value this far below alpha only tries fours */            \
    KNOB(razor_slope, 195, 60)      /* with this much more for each move of depth */               \
    KNOB(fall_trust, 36, 20)        /* 64ths of the network's expected fall that scale futility */ \
    KNOB(rise_trust, 30, 20)        /* and of its expected rise that scale razoring */             \
    KNOB(last_move_rate, 6, 6)      /* 256ths of the value's error that the last move learns */    \
    KNOB(last_two_rate, 20, 12)     /* the last two moves together */                              \
    KNOB(threats_rate, 12, 8)       /* and the counts of threats */                                \
    KNOB(largest_lesson, 240, 100)  /* a greater error counts as this */                           \
    KNOB(history_weight, 36, 16)    /* the most that history adds to a logit, in 16ths */          \
    KNOB(reply_bonus, 12, 8)        /* and having refuted the same last move */                    \
    KNOB(unhashed_reduction, 42, 32) /* for a deep node with no move from the hash table */        \
    KNOB(hash_slack, 27, 12)         /* a stored result may be shallower by less than this */      \
    KNOB(leaf_fours, 10, 4)          /* the longest run of fours tried at a leaf */                \
    KNOB(aspiration, 50, 20)         /* half the first window around the last score */

typedef struct Tuning {
#define KNOB(name, value, jitter) int name;
    TUNING_KNOBS(KNOB)
#undef KNOB
} Tuning;

static inline Tuning tuning_default(void)
{
#define KNOB(name, value, jitter) value,
    return (Tuning){TUNING_KNOBS(KNOB)};
#undef KNOB
}

#endif
