#include "tools/train/factors.h"

typedef struct HalfViews {
    int arms[2], within_two, within_three, swapped;
    bool has_stone;
} HalfViews;

static int half_number(const HalfWindow *half, int reach, bool swap_colours)
{
    int length = half->length < reach ? half->length : reach, number = 0;
    for (int i = length - 1; i >= 0; i--)
        number = 3 * number + (swap_colours ? (3 - half->stones[i]) % 3 : half->stones[i]);
    return empty_half(length) + number;
}

static int arm_number(const HalfWindow *half, ngm_stone own)
{
    int bits = 0, length = 0;
    for (; length < half->length && half->stones[length] != 3 - own; length++)
        bits |= (half->stones[length] == own) << length;
    return bits | 1 << length;
}

static HalfViews views_of(int number)
{
    HalfWindow half = half_unpack(number);
    return (HalfViews){.arms = {arm_number(&half, NGM_BLACK), arm_number(&half, NGM_WHITE)},
                       .within_two = half_number(&half, 2, false),
                       .within_three = half_number(&half, 3, false),
                       .swapped = half_number(&half, NEAR_REACH, true),
                       .has_stone = number != empty_half(half.length)};
}

static void describe_row(Factors *factors, int row, HalfViews a, HalfViews b)
{
    int own = unordered_pair(a.arms[0], b.arms[0]), theirs = unordered_pair(a.arms[1], b.arms[1]);
    const int shared[SHARED_FACTORS] = {
        FACTOR_BIAS,
        FACTOR_OWN + own,
        FACTOR_THEIRS + theirs,
        FACTOR_WITHIN_TWO + unordered_pair(a.within_two, b.within_two),
        FACTOR_WITHIN_THREE + unordered_pair(a.within_three, b.within_three),
        FACTOR_WHOLE + row};
    const int diagonal[DIAGONAL_FACTORS] = {FACTOR_DIAGONAL_OWN + own,
                                            FACTOR_DIAGONAL_THEIRS + theirs, FACTOR_DIAGONAL_BIAS};
    for (int i = 0; i < SHARED_FACTORS; i++)
        factors->shared[row][i] = (uint16_t)shared[i];
    for (int i = 0; i < DIAGONAL_FACTORS; i++)
        factors->diagonal[row][i] = (uint16_t)diagonal[i];
    factors->swapped[row] = (uint16_t)unordered_pair(a.swapped, b.swapped);
    factors->has_stone[row] = a.has_stone || b.has_stone;
}

void factors_build(Factors *factors)
{
    for (int a = 0; a < NEAR_HALVES; a++)
        for (int b = 0; b <= a; b++)
            describe_row(factors, unordered_pair(a, b), views_of(a), views_of(b));
}
