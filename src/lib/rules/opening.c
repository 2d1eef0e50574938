/* Each opening rule is a table of steps. Where an opening stands is never stored: it follows from
 * walking the table with the game's moves and the players' other choices. */

#include <stdlib.h>

#include "base/position_key.h"
#include "rules/game.h"

/* A step falls to whoever holds the colour `by` at the time. A table ends with NGM_STEP_PLAY. */
typedef struct RuleStep {
    ngm_step_kind kind;
    ngm_stone by;
    int number; /* as ngm_step has it */
    int square;
    ngm_choice_kind third_way; /* of a swap; it leads to the table `branch` */
    const struct RuleStep *branch;
} RuleStep;

/* clang-format off */
#define PLACE(side, stones, within) {NGM_STEP_PLACE, NGM_##side, .number = (stones), .square = (within)}
#define SWAP(side) {NGM_STEP_SWAP, .by = NGM_##side}
#define SWAP_OR(side, way, table) {NGM_STEP_SWAP, NGM_##side, .third_way = (way), .branch = (table)}
#define DECLARE(side, most) {NGM_STEP_DECLARE, NGM_##side, .number = (most)}
#define OFFER_AND_PICK {NGM_STEP_OFFER, .by = NGM_BLACK}, {NGM_STEP_PICK, .by = NGM_WHITE}
#define NAMED_OPENING PLACE(BLACK, 1, 1), PLACE(BLACK, 1, 3), PLACE(BLACK, 1, 5)
#define END {.kind = NGM_STEP_PLAY}

enum { ANYWHERE = 0 };

static const RuleStep free_play[] = {END};

static const RuleStep two_more[] = {PLACE(WHITE, 2, ANYWHERE), SWAP(BLACK), END};
static const RuleStep swap2[] = {PLACE(BLACK, 3, ANYWHERE), SWAP_OR(WHITE, NGM_CHOOSE_ADD_TWO, two_more), END};

static const RuleStep soosorv[] = {
    NAMED_OPENING, SWAP(WHITE),
    PLACE(WHITE, 1, ANYWHERE), DECLARE(WHITE, 8), SWAP(BLACK),
    OFFER_AND_PICK, END};

static const RuleStep ten_offers[] = {OFFER_AND_PICK, END};
static const RuleStep taraguchi[] = {
    PLACE(BLACK, 1, 1), SWAP(WHITE),
    PLACE(WHITE, 1, 3), SWAP(BLACK),
    PLACE(BLACK, 1, 5), SWAP(WHITE),
    PLACE(WHITE, 1, 7), SWAP_OR(BLACK, NGM_CHOOSE_OFFER_TEN, ten_offers),
    PLACE(BLACK, 1, 9), SWAP(WHITE), END};

static const RuleStep yamaguchi[] = {
    NAMED_OPENING, DECLARE(BLACK, NGM_MAX_OFFERS), SWAP(WHITE),
    PLACE(WHITE, 1, ANYWHERE),
    OFFER_AND_PICK, END};

static const RuleStep rif[] = {
    NAMED_OPENING, SWAP(WHITE),
    PLACE(WHITE, 1, ANYWHERE),
    OFFER_AND_PICK, END};
/* clang-format on */

static const struct {
    const char *name;
    const RuleStep *rows;
    bool renju_only;
    int stones_before_pass;
    int offers; /* unless a number is declared or chosen */
} rules[] = {
    [NGM_OPENING_FREE] = {"free", free_play, false, 3, 0},
    [NGM_OPENING_SWAP2] = {"swap2", swap2, false, 3, 0},
    [NGM_OPENING_SOOSORV] = {"soosorv", soosorv, true, 6, 0},
    [NGM_OPENING_TARAGUCHI] = {"taraguchi", taraguchi, true, 6, 0},
    [NGM_OPENING_YAMAGUCHI] = {"yamaguchi", yamaguchi, true, 6, 0},
    [NGM_OPENING_RIF] = {"rif", rif, true, 6, 2},
};

const char *ngm_opening_rule_name(ngm_opening_rule rule)
{
    return (size_t)rule < sizeof rules / sizeof *rules ? rules[rule].name : NULL;
}

static bool rule_suits(ngm_opening_rule rule, const ngm_game *game)
{
    enum { WIDEST_SQUARE = 9 };
    int size = ngm_game_size(game);
    if (!ngm_opening_rule_name(rule))
        return false;
    if (!rules[rule].renju_only)
        return rule == NGM_OPENING_FREE || ngm_game_rule(game) != NGM_TICTACTOE;
    return ngm_game_rule(game) == NGM_RENJU && size >= WIDEST_SQUARE && size % 2 == 1 &&
           !game_is_set_up(game);
}

/* ---- Offers that are the same by symmetry ---- */

/* In half steps from the middle of Black's two stones, which any symmetry must keep. */
static ngm_point from_middle(const ngm_game *game, ngm_point point)
{
    ngm_point first = ngm_game_move(game, 0), third = ngm_game_move(game, 2);
    return (ngm_point){2 * point.x - first.x - third.x, 2 * point.y - first.y - third.y};
}

static bool maps(const ngm_game *game, Symmetry symmetry, ngm_point from, ngm_point to)
{
    return same_point(symmetry_apply(symmetry, 0, from_middle(game, from)), from_middle(game, to));
}

static bool keeps_four_stones(const ngm_game *game, Symmetry symmetry)
{
    for (int i = 0; i < STONES_BEFORE_OFFERS; i++) {
        ngm_point stone = ngm_game_move(game, i), partner = ngm_game_move(game, i ^ 2);
        if (!maps(game, symmetry, stone, stone) && !maps(game, symmetry, stone, partner))
            return false;
    }
    return true;
}

bool fifths_are_twins(const ngm_game *game, ngm_point a, ngm_point b)
{
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
        if (maps(game, symmetry, a, b) && keeps_four_stones(game, symmetry))
            return true;
    return false;
}

/* ---- Walking a table ---- */

typedef struct OpeningWalk {
    const ngm_game *game;
    const RuleStep *row;
    ngm_step step;
    int moves, choices; /* used up so far */
    bool ended_on_choice;
} OpeningWalk;

static void enter(OpeningWalk *walk, const RuleStep *row)
{
    ngm_step *step = &walk->step;
    walk->row = row;
    step->kind = row->kind;
    step->player = step->black ^ (row->by == NGM_WHITE);
    step->square = row->square;
    step->third_way = row->third_way;
    step->number = row->kind == NGM_STEP_OFFER ? step->declared : row->number;
}

static bool is_in_square(const OpeningWalk *walk, ngm_point point)
{
    int centre = ngm_game_size(walk->game) / 2, reach = walk->step.square / 2;
    return !walk->step.square || (abs(point.x - centre) <= reach && abs(point.y - centre) <= reach);
}

/* The game may have gone on since, so its first moves stand for the board. */
static ngm_status check_offer(const OpeningWalk *walk, ngm_point point)
{
    if (ngm_game_stone(walk->game, point) == NGM_BLOCKED)
        return NGM_OFF_BOARD;
    for (int i = 0; i < STONES_BEFORE_OFFERS; i++)
        if (same_point(point, ngm_game_move(walk->game, i)))
            return NGM_TAKEN;
    for (int i = 0; i < walk->step.offer_count; i++)
        if (fifths_are_twins(walk->game, point, walk->step.offers[i]))
            return same_point(point, walk->step.offers[i]) ? NGM_TAKEN : NGM_SYMMETRIC;
    return NGM_OK;
}

static ngm_status check_pick(const ngm_step *step, ngm_point point)
{
    for (int i = 0; i < step->offer_count; i++)
        if (same_point(point, step->offers[i]))
            return NGM_OK;
    return NGM_NOT_OFFERED;
}

static ngm_status check_point(const OpeningWalk *walk, ngm_point point)
{
    if (is_pass(point))
        return NGM_NOT_NOW;
    switch (walk->step.kind) {
    case NGM_STEP_PLACE:
        return is_in_square(walk, point) ? NGM_OK : NGM_OUTSIDE_SQUARE;
    case NGM_STEP_OFFER:
        return check_offer(walk, point);
    case NGM_STEP_PICK:
        return check_pick(&walk->step, point);
    default:
        return NGM_NOT_NOW;
    }
}

/* By the table alone: the game has its own say about a stone. */
static ngm_status check_step(const OpeningWalk *walk, ngm_choice choice)
{
    const ngm_step *step = &walk->step;
    if (choice.kind == NGM_CHOOSE_POINT)
        return check_point(walk, choice.point);
    if (choice.kind == NGM_CHOOSE_NUMBER && step->kind == NGM_STEP_DECLARE)
        return choice.number >= 1 && choice.number <= step->number ? NGM_OK : NGM_BAD_ARGUMENT;
    bool is_listed = choice.kind == NGM_CHOOSE_BLACK || choice.kind == NGM_CHOOSE_WHITE ||
                     choice.kind == step->third_way;
    return step->kind == NGM_STEP_SWAP && is_listed ? NGM_OK : NGM_NOT_NOW;
}

static bool plays_stone(ngm_step_kind kind)
{
    return kind == NGM_STEP_PLAY || kind == NGM_STEP_PLACE || kind == NGM_STEP_PICK;
}

static void take_colour(OpeningWalk *walk, ngm_stone side)
{
    if (side == walk->row->by)
        return;
    walk->step.black = !walk->step.black;
    walk->step.swaps |= 1U << walk->moves;
}

static void advance(OpeningWalk *walk, ngm_choice choice)
{
    ngm_step *step = &walk->step;
    walk->ended_on_choice = !plays_stone(step->kind);
    ++*(walk->ended_on_choice ? &walk->choices : &walk->moves);
    if (step->kind == NGM_STEP_OFFER)
        step->offers[step->offer_count++] = choice.point;
    if (choice.kind == NGM_CHOOSE_NUMBER)
        step->declared = choice.number;
    else if (choice.kind == NGM_CHOOSE_OFFER_TEN)
        step->declared = TEN_OFFERS;
    else if (choice.kind == NGM_CHOOSE_BLACK || choice.kind == NGM_CHOOSE_WHITE)
        take_colour(walk, choice.kind == NGM_CHOOSE_BLACK ? NGM_BLACK : NGM_WHITE);
    if (choice.kind == NGM_CHOOSE_POINT && step->number > 1)
        step->number--;
    else if (choice.kind != NGM_CHOOSE_POINT && choice.kind == step->third_way)
        enter(walk, walk->row->branch);
    else
        enter(walk, walk->row + 1);
}

static bool next_on_record(const OpeningWalk *walk, const ngm_opening *opening, ngm_choice *choice)
{
    if (plays_stone(walk->step.kind)) {
        *choice = (ngm_choice){.point = ngm_game_move(walk->game, walk->moves)};
        return walk->moves < ngm_game_move_count(walk->game);
    }
    if (walk->choices == opening->made)
        return false;
    *choice = opening->choices[walk->choices];
    return true;
}

static bool counts_are_sane(const ngm_opening *opening)
{
    return opening->made >= 0 && opening->made <= opening->known &&
           opening->known <= NGM_MAX_CHOICES;
}

/* False unless the rule allows all that has happened. */
static bool walk_table(const ngm_opening *opening, const ngm_game *game, OpeningWalk *walk)
{
    *walk = (OpeningWalk){.game = game};
    if (!opening || !game || !counts_are_sane(opening) || !rule_suits(opening->rule, game))
        return false;
    walk->step.declared = rules[opening->rule].offers;
    enter(walk, rules[opening->rule].rows);
    ngm_choice choice;
    while (walk->step.kind != NGM_STEP_PLAY && next_on_record(walk, opening, &choice)) {
        if (check_step(walk, choice) != NGM_OK)
            return false;
        advance(walk, choice);
    }
    bool has_gone_on = walk->moves < ngm_game_move_count(game);
    if (walk->step.kind == NGM_STEP_PLAY) {
        walk->step.player = walk->step.black ^ (ngm_game_turn(game) == NGM_WHITE);
        walk->step.may_pass = ngm_game_rule(game) == NGM_RENJU &&
                              game_stone_count(game) >= rules[opening->rule].stones_before_pass;
        walk->ended_on_choice &= !has_gone_on;
    }
    return walk->choices == opening->made && (walk->step.kind == NGM_STEP_PLAY || !has_gone_on);
}

ngm_status ngm_opening_step(const ngm_opening *opening, const ngm_game *game, ngm_step *step)
{
    OpeningWalk walk;
    if (!step || !walk_table(opening, game, &walk))
        return NGM_BAD_ARGUMENT;
    *step = walk.step;
    step->stones = walk.moves;
    return NGM_OK;
}

ngm_status ngm_opening_assume(ngm_opening *opening, const ngm_game *game)
{
    if (!opening)
        return NGM_BAD_ARGUMENT;
    ngm_opening assumed = {.rule = opening->rule};
    OpeningWalk walk;
    while (!walk_table(&assumed, game, &walk)) {
        if (walk.step.kind != NGM_STEP_SWAP)
            return NGM_BAD_ARGUMENT;
        assumed.choices[assumed.made++].kind =
            walk.row->by == NGM_BLACK ? NGM_CHOOSE_BLACK : NGM_CHOOSE_WHITE;
        assumed.known++;
    }
    if (walk.step.kind == NGM_STEP_PLAY)
        return NGM_BAD_ARGUMENT;
    *opening = assumed;
    return NGM_OK;
}

bool opening_swaps_later(const ngm_opening *opening, const ngm_game *game)
{
    OpeningWalk walk;
    if (!walk_table(opening, game, &walk) || walk.step.kind == NGM_STEP_PLAY)
        return false;
    for (const RuleStep *row = walk.row + 1; row->kind != NGM_STEP_PLAY; row++)
        if (row->kind == NGM_STEP_SWAP)
            return true;
    return false;
}

/* ---- Choosing, and taking back ---- */

static ngm_status check_choice(const ngm_opening *opening, const ngm_game *game, ngm_choice choice,
                               OpeningWalk *walk)
{
    if (!walk_table(opening, game, walk))
        return NGM_BAD_ARGUMENT;
    if (ngm_game_outcome(game) != NGM_PLAYING)
        return NGM_GAME_OVER;
    bool is_stone = choice.kind == NGM_CHOOSE_POINT && plays_stone(walk->step.kind);
    ngm_status status = is_stone ? ngm_game_check(game, choice.point) : NGM_OK;
    if (status != NGM_OK)
        return status;
    if (!is_stone || walk->step.kind != NGM_STEP_PLAY)
        return check_step(walk, choice);
    return choice.point.x >= 0 || walk->step.may_pass ? NGM_OK : NGM_NOT_NOW;
}

ngm_status opening_check(const ngm_opening *opening, const ngm_game *game, ngm_choice choice)
{
    OpeningWalk walk;
    return check_choice(opening, game, choice, &walk);
}

static bool same_choice(ngm_choice a, ngm_choice b)
{
    return a.kind == b.kind && (a.kind != NGM_CHOOSE_POINT || same_point(a.point, b.point)) &&
           (a.kind != NGM_CHOOSE_NUMBER || a.number == b.number);
}

ngm_status ngm_opening_choose(ngm_opening *opening, ngm_game *game, ngm_choice choice)
{
    OpeningWalk walk;
    ngm_status status = check_choice(opening, game, choice, &walk);
    if (status != NGM_OK)
        return status;
    if (plays_stone(walk.step.kind)) {
        if (!same_point(choice.point, ngm_game_move(game, ngm_game_move_count(game))))
            opening->known = opening->made;
        return ngm_game_play(game, choice.point);
    }
    if (opening->made == opening->known || !same_choice(choice, opening->choices[opening->made]))
        opening->known = opening->made + 1;
    opening->choices[opening->made++] = choice;
    return NGM_OK;
}

ngm_status ngm_opening_undo(ngm_opening *opening, ngm_game *game)
{
    OpeningWalk walk;
    if (!walk_table(opening, game, &walk))
        return NGM_BAD_ARGUMENT;
    if (!walk.ended_on_choice)
        return ngm_game_undo(game);
    opening->made--;
    return NGM_OK;
}

ngm_status ngm_opening_redo(ngm_opening *opening, ngm_game *game)
{
    OpeningWalk walk;
    if (!walk_table(opening, game, &walk))
        return NGM_BAD_ARGUMENT;
    if (walk.step.kind == NGM_STEP_PLAY)
        return ngm_game_redo(game);
    if (!plays_stone(walk.step.kind) && opening->made == opening->known)
        return NGM_NOTHING_TO_REDO;
    ngm_choice next = {.point = ngm_game_move(game, walk.moves)};
    if (!plays_stone(walk.step.kind))
        next = opening->choices[opening->made];
    return ngm_opening_choose(opening, game, next) == NGM_OK ? NGM_OK : NGM_NOTHING_TO_REDO;
}
