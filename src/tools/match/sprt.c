#include "tools/match/sprt.h"

#include <math.h>

Estimate sprt_estimate(const PairScores *scores)
{
    Estimate estimate = {0};
    double sum = 0, squares = 0;
    for (int i = 0; i < 5; i++) {
        estimate.pairs += scores->counts[i];
        sum += scores->counts[i] * i / 4.0;
        squares += scores->counts[i] * i * i / 16.0;
    }
    estimate.share = estimate.pairs ? sum / estimate.pairs : 0.5;
    /* As if one more pair had been one-sided, so that a few like results prove nothing. */
    double scatter = squares - sum * estimate.share;
    estimate.variance = (scatter + 0.25) / (estimate.pairs + 1);
    return estimate;
}

double sprt_elo(double share)
{
    share = fmin(fmax(share, 0.001), 0.999);
    return 400 * log10(share / (1 - share));
}

double sprt_ratio(const PairScores *scores, double gain)
{
    Estimate estimate = sprt_estimate(scores);
    double stronger = 1 / (1 + pow(10, -gain / 400));
    return estimate.pairs * (stronger - 0.5) * (2 * estimate.share - stronger - 0.5) /
           (2 * estimate.variance);
}
