#include "game/score.h"

#include <string.h>
#include <strings.h>

void score_add(Score *score, Verdict verdict)
{
    if (verdict == VERDICT_WON) {
        score->won++;
        score->streak = score->streak > 0 ? score->streak + 1 : 1;
    } else if (verdict == VERDICT_LOST) {
        score->lost++;
        score->streak = score->streak < 0 ? score->streak - 1 : -1;
    } else if (verdict == VERDICT_DRAWN) {
        score->drawn++;
        score->streak = 0;
    }
}

Score score_reversed(Score score)
{
    return (Score){score.lost, score.won, score.drawn, -score.streak};
}

Verdict score_verdict(const Match *match)
{
    if (match_phase(match) != PHASE_OVER || match->unscored || match->ending == ENDING_ABANDONED)
        return VERDICT_NONE;
    int winner = match_winner(match);
    if (winner < 0)
        return VERDICT_DRAWN;
    return winner == match->home ? VERDICT_WON : VERDICT_LOST;
}

bool score_counts(Verdict verdict, Help help)
{
    return verdict == VERDICT_LOST || help != HELP_AI_MOVE;
}

Score score_now(const Match *match)
{
    Score score = match->earlier;
    if (score_counts(score_verdict(match), match->help))
        score_add(&score, score_verdict(match));
    return score;
}

int score_match_winner(const Match *match)
{
    Score score = score_now(match);
    int goal = match->setup.first_to;
    if (goal == 0 || (score.won < goal && score.lost < goal))
        return -1;
    return score.won > score.lost ? match->home : !match->home;
}

/* ---- From one game to the next ---- */

int score_next_level(const Match *match)
{
    Verdict verdict = score_verdict(match);
    if (verdict == VERDICT_LOST)
        return level_step(match->setup.level, -1);
    return verdict == VERDICT_WON && match->help == HELP_NONE ? level_step(match->setup.level, 1)
                                                              : match->setup.level;
}

static bool same_name(const Match *one, int seat, const Match *other, int other_seat)
{
    return strcasecmp(one->setup.seats[seat].name, other->setup.seats[other_seat].name) == 0;
}

static bool same_pair(const Match *one, const Match *other, int swapped)
{
    return same_name(one, 0, other, swapped) && same_name(one, 1, other, !swapped);
}

/* The AI is known by its level, a guest by the join code, and two at one keyboard by their names.
 */
static bool same_opponents(const Match *one, const Match *other)
{
    int ais = match_count_seats(one, SEAT_AI), humans = match_count_seats(one, SEAT_HUMAN);
    if (one->setup.rule != other->setup.rule || ais != match_count_seats(other, SEAT_AI) ||
        humans != match_count_seats(other, SEAT_HUMAN))
        return false;
    if (ais > 0)
        return setup_chosen_level(&one->setup) == setup_chosen_level(&other->setup);
    if (humans < 2)
        return strcmp(one->setup.code, other->setup.code) == 0;
    return same_pair(one, other, 0) || same_pair(one, other, 1);
}

/* The seat of whoever was at home before. */
static int home_after(const Match *before, const Match *next)
{
    const Seat *seats = next->setup.seats;
    if (seats[0].kind != seats[1].kind)
        return seats[1].kind == SEAT_HUMAN;
    if (same_pair(before, next, 0))
        return before->home;
    return same_pair(before, next, 1) && !before->home;
}

void score_carry(const Match *before, Match *next)
{
    bool same = before->game && same_opponents(before, next);
    bool same_match = same && before->setup.first_to == next->setup.first_to;
    if (same)
        next->home = home_after(before, next);
    next->afresh =
        (same && score_match_winner(before) >= 0) || (next->setup.first_to > 0 && !same_match);
    if (same && !next->afresh)
        next->earlier = score_now(before);
}

ngm_status score_open_rematch(const Match *before, Match *next)
{
    ngm_status status = match_open(next, &before->setup, NULL);
    if (status == NGM_OK) {
        score_carry(before, next);
        if (!next->setup.handicap)
            match_swap_seats(next);
    }
    return status;
}

static bool changes_sides(const Setup *before, const Setup *after)
{
    SeatKind first = before->seats[0].kind, second = before->seats[1].kind;
    return first != second && after->seats[0].kind == second && after->seats[1].kind == first;
}

/* A game is the player's own only if they played all of it, and against no weaker a level. */
static Help help_from(const Match *before, const Match *after)
{
    if (!match_against_ai(after) || ngm_game_move_count(after->game) <= after->dealt + 1)
        return HELP_NONE;
    if (before->setup.seats[after->home].kind == SEAT_AI)
        return HELP_AI_MOVE;
    bool harder = !match_against_ai(before) || after->setup.level > before->setup.level;
    return harder ? HELP_HINT_OR_UNDO : HELP_NONE;
}

void score_reseat(Match *match, const Setup *setup)
{
    Match before = *match;
    if (changes_sides(&match->setup, setup))
        match_swap_seats(match);
    memcpy(match->setup.seats, setup->seats, sizeof setup->seats);
    memcpy(match->setup.code, setup->code, CODE_SIZE);
    match->setup.ticket = setup->ticket;
    match->setup.level = setup->level;
    match->setup.auto_level = setup->auto_level;
    match->home = home_after(&before, match);
    if (!same_opponents(&before, match))
        match->earlier = (Score){0};
    match->help = match_against_ai(match) ? match->help : HELP_NONE;
    match_note_help(match, help_from(&before, match));
}
