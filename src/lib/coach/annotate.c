/* Writes a review into a record. */
#include <stdio.h>

#include "coach/review.h"
#include "record/record.h"

static bool starts_with(const ngm_game *game, const ngm_game *start)
{
    if (ngm_game_size(game) != ngm_game_size(start) ||
        ngm_game_move_count(game) < ngm_game_move_count(start))
        return false;
    for (int i = 0; i < ngm_game_move_count(start); i++) {
        ngm_point a = ngm_game_move(game, i), b = ngm_game_move(start, i);
        if (a.x != b.x || a.y != b.y)
            return false;
    }
    return true;
}

static ngm_status annotate_move(ngm_record *record, int move, const Finding *finding)
{
    char comment[NGM_REASON_SIZE + 16];
    snprintf(comment, sizeof comment, "%s: %s.",
             finding->mark == NGM_MISTAKE ? "Mistake" : "Missed win", finding->reason);
    ngm_status status = record_add_variation(record, move, finding->best.points,
                                             finding->best.length, "The better line.");
    if (status == NGM_OK)
        status = record_add_comment(record, move, comment);
    if (status == NGM_OK && !ngm_record_get(record, move, "BM"))
        status = ngm_record_set(record, move, "BM", "1");
    return status;
}

ngm_status ngm_review_annotate(ngm_review *review, ngm_record *record)
{
    if (!record || !starts_with(ngm_record_game(record), review->game))
        return NGM_BAD_ARGUMENT;
    int turning_point = ngm_review_get(review, 0, NGM_REVIEW_TURNING_POINT);
    ngm_status status = NGM_OK;
    for (int i = review->first_known; i < review->move_count && status == NGM_OK; i++)
        if (review->findings[i].mark != NGM_UNMARKED)
            status = annotate_move(record, i + 1, &review->findings[i]);
    if (status == NGM_OK && turning_point)
        status = record_add_comment(record, turning_point, "The turning point.");
    return status;
}
