/* The sequential probability ratio test, over pairs of games that share an opening. */
#ifndef MATCH_SPRT_H
#define MATCH_SPRT_H

/* How many pairs gave the first player 0, 1/2, 1, 3/2 and 2 points. */
typedef struct PairScores {
    int counts[5];
} PairScores;

typedef struct Estimate {
    int pairs;
    double share, variance; /* of one pair's share of the points */
} Estimate;

/* With both error rates at 5%, a test ends when the ratio passes this either way. */
#define SPRT_BOUND 2.944

Estimate sprt_estimate(const PairScores *scores);
double sprt_elo(double share);
/* The log-likelihood ratio of "`gain` Elo stronger" against "no stronger". */
double sprt_ratio(const PairScores *scores, double gain);

#endif
