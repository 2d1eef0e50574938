/* Holds a review and answers questions about it. */
#include "coach/review.h"

#include "base/numbers.h"
#include "base/text.h"

#include <stdlib.h>

ngm_status ngm_review_new(const ngm_game *game, ngm_review **review)
{
    if (!game || !review)
        return NGM_BAD_ARGUMENT;
    int moves = ngm_game_move_count(game);
    ngm_review *made = calloc(1, sizeof *made + ((size_t)moves + 1) * sizeof(Finding));
    if (!made || ngm_game_copy(game, &made->game) != NGM_OK) {
        free(made);
        return NGM_NO_MEMORY;
    }
    made->move_count = moves;
    made->first_known = moves + 1;
    *review = made;
    return NGM_OK;
}

void ngm_review_spare(ngm_review *review, int moves)
{
    review->spared = larger(moves, 0);
}

void ngm_review_free(ngm_review *review)
{
    if (!review)
        return;
    ngm_game_free(review->game);
    free(review);
}

const Finding *review_finding(const ngm_review *review, int move)
{
    static const Finding none;
    int first_known = review->first_known;
    if (move <= first_known || move > review->move_count)
        return &none;
    return !first_known && move == review->turning_point ? &review->turning_finding
                                                         : &review->findings[move - 1];
}

static int chance_for(const Finding *finding, ngm_stone side)
{
    return finding->mover == side ? finding->best.chance : 1000 - finding->best.chance;
}

/* ---- The turning point ---- */

/* A game that broke off counts as lost by a side that stood badly. */
static ngm_stone loser_of(const ngm_review *review)
{
    enum { BADLY = 250 };
    int black = chance_for(&review->findings[review->move_count], NGM_BLACK);
    return black <= BADLY ? NGM_BLACK : black >= 1000 - BADLY ? NGM_WHITE : NGM_EMPTY;
}

static bool changed_the_game(const Finding *finding)
{
    return finding->mark != NGM_UNMARKED && !finding->is_lesson;
}

/* What a move threw away; a marked move outweighs every other, and a slower win is no loss. */
static int weight_of(const ngm_review *review, int move)
{
    const Finding *before = &review->findings[move - 1];
    int loss = before->best.chance - chance_for(before + 1, before->mover);
    if (changed_the_game(before))
        return loss + 2000;
    return before->wins_in ? 0 : loss;
}

int review_find_turning_point(const ngm_review *review)
{
    enum { LEAST_LOSS = 10 }; /* less would not show in a percentage */
    ngm_stone loser = loser_of(review);
    int worst = 0, weight = LEAST_LOSS;
    for (int move = review->move_count; move > review->spared; move--) {
        const Finding *before = &review->findings[move - 1];
        if (loser == NGM_EMPTY ? !changed_the_game(before) : before->mover != loser)
            continue;
        if (weight_of(review, move) >= weight) {
            worst = move;
            weight = weight_of(review, move);
        }
        if (loser != NGM_EMPTY && worst && before->best.chance >= 500)
            break;
    }
    return worst;
}

/* ---- Reading ---- */

int ngm_review_get(ngm_review *review, int move, ngm_review_figure figure)
{
    bool is_known = move >= review->first_known && move <= review->move_count;
    int positions = review->move_count + 1;
    switch (figure) {
    case NGM_REVIEW_CHANCE:
        return is_known ? chance_for(&review->findings[move], NGM_BLACK) : -1;
    case NGM_REVIEW_MARK:
        return (int)review_finding(review, move)->mark;
    case NGM_REVIEW_WINS_IN:
        return review_finding(review, move)->wins_in;
    case NGM_REVIEW_PROGRESS:
        return 1000 * (positions - review->first_known) / positions;
    case NGM_REVIEW_TURNING_POINT:
        return review->first_known ? 0 : review->turning_point;
    case NGM_REVIEW_LAST_DEFENCE:
        return review->has_defence ? review->defence.move : -1;
    case NGM_REVIEW_STILL_LOSES:
        return review->has_defence && review->defence.still_loses;
    }
    return 0;
}

int ngm_review_line(ngm_review *review, int move, ngm_point *points, int capacity)
{
    const SearchLine *line = &review_finding(review, move)->best;
    int count = 0;
    for (; count < line->length && count < capacity; count++)
        points[count] = line->points[count];
    return count;
}

bool ngm_review_fault(ngm_review *review, int move, ngm_reason *fault)
{
    const Finding *finding = review_finding(review, move);
    if (finding->mark != NGM_UNMARKED)
        *fault = finding->fault;
    return finding->mark != NGM_UNMARKED;
}

int ngm_review_defence(ngm_review *review, ngm_point *point)
{
    if (!review->has_defence || !review->defence.move)
        return 0;
    *point = review->defence.line.points[0];
    return review->defence.wins_in;
}

char *ngm_review_reason(ngm_review *review, int move, char reason[NGM_REASON_SIZE])
{
    return text_copy(reason, NGM_REASON_SIZE, review_finding(review, move)->reason);
}
