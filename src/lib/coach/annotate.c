/* Writes a review into a record. A later review takes back only the lines that are still exactly as
 * a review wrote them: once a player has changed a line, it is the player's. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/points.h"
#include "coach/review.h"
#include "record/record.h"

static const char turning_comment[] = "The turning point.";

enum { HASH_TEXT_SIZE = 17 };

/* The node keeps this in NGREVIEW, to know its mark's line again in any wording. */
static const char *hash_of(const char *line, char text[HASH_TEXT_SIZE])
{
    snprintf(text, HASH_TEXT_SIZE, "%" PRIx64, hash_bytes(HASH_START, line, strlen(line)));
    return text;
}

/* Release 1.1.0 stored no hash. Its marks are one sentence of points, numbers and these words. */
static bool is_old_mark(const char *line)
{
    static const char words[] =
        " Black Missed Mistake O White X a an and at better block blocks by centre chance close "
        "closed corner denies does end five four fours from in is lets lowers makes may misses "
        "move not of one open opponent pair pairs pass quiet row s stays stops takes that the "
        "there threatens three threes to two twos which win wins ";
    const char *gaps = " :;,%'-";
    if (!strstr(line, "; better is "))
        return false;
    while (*line && *line != '.') {
        char word[16];
        size_t length = strcspn(line, " :;,%'-.");
        snprintf(word, sizeof word, " %.*s ", (int)length, line);
        if (!strstr(words, word) && strspn(line + 1, "0123456789") + 1 != length)
            return false;
        line += length + strspn(line + length, gaps);
    }
    return strcmp(line, ".") == 0;
}

static bool is_mark(const char *line, const char *hash)
{
    return hash ? strcmp(hash_of(line, (char[HASH_TEXT_SIZE]){0}), hash) == 0 : is_old_mark(line);
}

/* Cuts a review's lines out of a comment, and says whether a mark was among them. */
static bool cut_review_lines(char *comment, const char *hash)
{
    bool marked = false;
    char *kept = comment;
    for (char *line = comment, *next; line; line = next) {
        next = strchr(line, '\n');
        if (next)
            *next++ = '\0';
        size_t length = strlen(line);
        if (is_mark(line, hash)) {
            marked = true;
        } else if (strcmp(line, turning_comment) != 0) {
            memmove(kept, line, length);
            kept += length;
            *kept++ = '\n';
        }
    }
    kept[kept > comment ? -1 : 0] = '\0';
    return marked;
}

/* A review of the game when it was shorter may have judged this move otherwise. */
static ngm_status forget_review(ngm_record *record, int move)
{
    const char *old = ngm_record_get(record, move, "C");
    char *comment = old ? strdup(old) : NULL;
    if (!comment)
        return old ? NGM_NO_MEMORY : NGM_OK;
    bool marked = cut_review_lines(comment, ngm_record_get(record, move, "NGREVIEW"));
    ngm_status status = NGM_OK;
    if (strcmp(comment, old) != 0)
        status = ngm_record_set(record, move, "C", *comment ? comment : NULL);
    free(comment);
    if (status == NGM_OK && marked)
        status = ngm_record_set(record, move, "BM", NULL);
    if (status == NGM_OK && marked)
        status = ngm_record_set(record, move, "NGREVIEW", NULL);
    return status;
}

/* Unless the comment has it still, within a line that the player has added to. */
static ngm_status add_once(ngm_record *record, int move, const char *line)
{
    const char *kept = ngm_record_get(record, move, "C");
    return kept && strstr(kept, line) ? NGM_OK : record_add_comment(record, move, line);
}

static ngm_status annotate_move(ngm_record *record, int move, const Finding *finding)
{
    char comment[NGM_REASON_SIZE + 16];
    snprintf(comment, sizeof comment, "%s: %s.",
             finding->mark == NGM_MISTAKE ? "Mistake" : "Missed win", finding->reason);
    ngm_status status = record_add_variation(record, move, finding->best.points,
                                             finding->best.length, "The better line.");
    if (status == NGM_OK)
        status = add_once(record, move, comment);
    if (status == NGM_OK)
        status =
            ngm_record_set(record, move, "NGREVIEW", hash_of(comment, (char[HASH_TEXT_SIZE]){0}));
    if (status == NGM_OK && !ngm_record_get(record, move, "BM"))
        status = ngm_record_set(record, move, "BM", "1");
    return status;
}

ngm_status ngm_review_annotate(ngm_review *review, ngm_record *record)
{
    if (!record || ngm_game_size(ngm_record_game(record)) != ngm_game_size(review->game) ||
        !game_follows(ngm_record_game(record), review->game))
        return NGM_BAD_ARGUMENT;
    int turning_point = ngm_review_get(review, 0, NGM_REVIEW_TURNING_POINT);
    ngm_status status = NGM_OK;
    for (int i = 0; review->first_known == 0 && i < review->move_count && status == NGM_OK; i++)
        status = forget_review(record, i + 1);
    for (int i = review->first_known; i < review->move_count && status == NGM_OK; i++)
        if (review_finding(review, i + 1)->mark != NGM_UNMARKED)
            status = annotate_move(record, i + 1, review_finding(review, i + 1));
    if (status == NGM_OK && turning_point)
        status = add_once(record, turning_point, turning_comment);
    return status;
}
