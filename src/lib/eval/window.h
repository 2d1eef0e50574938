/* A window is what a point sees along one line: up to `reach` cells on each side, cut off by the
 * edge. Each half is a number in base three, so placing a stone changes it by one addition. */
#ifndef EVAL_WINDOW_H
#define EVAL_WINDOW_H

#include <stdint.h>

/* The network looks four cells out. The exact-five rules need a fifth to see an overline. */
enum { NEAR_REACH = 4, FAR_REACH = 5, NEAR_HALVES = 121, FAR_HALVES = 364 };
enum { NEAR_WINDOWS = NEAR_HALVES * NEAR_HALVES, FAR_WINDOWS = FAR_HALVES * FAR_HALVES };

/* The near window in the low bits and the far one above it. */
typedef uint32_t Window;
enum { NEAR_BITS = 14, NEAR_MASK = (1 << NEAR_BITS) - 1 };

typedef struct HalfWindow {
    int length;
    uint8_t stones[FAR_REACH]; /* ngm_stone values, nearest first */
} HalfWindow;

/* The number of the empty half with `length` cells; all shorter halves come before it. */
static inline int empty_half(int length)
{
    static const int first[] = {0, 1, 4, 13, 40, 121, 364};
    return first[length];
}

static inline HalfWindow half_unpack(int number)
{
    HalfWindow half = {0};
    while (number >= empty_half(half.length + 1))
        half.length++;
    number -= empty_half(half.length);
    for (int i = 0; i < half.length; i++, number /= 3)
        half.stones[i] = (uint8_t)(number % 3);
    return half;
}

/* One number for a pair in either order, as a window and its mirror image are alike. */
static inline int unordered_pair(int a, int b)
{
    return a > b ? a * (a + 1) / 2 + b : b * (b + 1) / 2 + a;
}

/* What a black stone `distance` cells out adds to a window; a white one adds twice that. */
static inline Window window_step(int is_behind, int distance)
{
#define STEP(digit, near, far) ((Window)((digit) * (far)) << NEAR_BITS | (Window)((digit) * (near)))
    static const Window steps[2][FAR_REACH] = {
        {STEP(1, 1, 1), STEP(3, 1, 1), STEP(9, 1, 1), STEP(27, 1, 1), STEP(81, 0, 1)},
        {STEP(1, NEAR_HALVES, FAR_HALVES), STEP(3, NEAR_HALVES, FAR_HALVES),
         STEP(9, NEAR_HALVES, FAR_HALVES), STEP(27, NEAR_HALVES, FAR_HALVES),
         STEP(81, 0, FAR_HALVES)}};
#undef STEP
    return steps[is_behind][distance - 1];
}

#endif
