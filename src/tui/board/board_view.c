#include "tui/board/board_view.h"

#include <stdio.h>
#include <string.h>

static Spot *spot_at(Spots *spots, ngm_point point, int size)
{
    return rect_holds((Rect){0, 0, size, size}, point.x, point.y) ? &spots->at[point.y][point.x]
                                                                  : NULL;
}

/* The steps follow the classic table: a neighbour, a pair, a pair to stop, a three, a four. */
static Paper heat_of(int weight)
{
    static const int steps[HEAT_LEVELS] = {1, 60, 400, 800, 3000};
    int level = 0;
    while (level < HEAT_LEVELS && weight >= steps[level])
        level++;
    return level > 0 ? (Paper)(PAPER_HEAT + level - 1) : PAPER_BOARD;
}

static Spot plain_spot(const BoardView *view, ngm_point point)
{
    Spot spot = {.stone = ngm_game_stone(view->game, point), .light = PAPER_BOARD};
    if (spot.stone == NGM_BLOCKED) {
        spot.stone = NGM_EMPTY;
        spot.sign = SIGN_BLOCKED;
    } else if (spot.stone == NGM_EMPTY) {
        if (view->weights)
            spot.light = heat_of(ngm_game_weight(view->game, point));
        if (ngm_game_rule(view->game) == NGM_RENJU && ngm_game_turn(view->game) == NGM_BLACK &&
            is_foul(ngm_game_check(view->game, point)))
            spot.sign = SIGN_FORBIDDEN;
    }
    spot.cursor = view->cursor && same_point(*view->cursor, point);
    return spot;
}

static void note_number(Spot *spot, int number)
{
    spot->label[0] = '\0';
    if (number > 0)
        snprintf(spot->label, sizeof spot->label, "%d", number % 1000);
}

/* A ghost, a hint or a threat. */
static void note_advice(Spot *spot, const Mark *mark)
{
    if (mark->kind != MARK_GHOST)
        spot->light = mark->kind == MARK_HINT ? PAPER_HINT : PAPER_THREAT;
    if (spot->stone != NGM_EMPTY && !spot->ghost)
        return;
    note_number(spot, mark->number);
    spot->ghost = mark->kind == MARK_GHOST;
    spot->stone = spot->ghost ? mark->side : NGM_EMPTY;
    spot->sign = spot->ghost ? SIGN_NONE : mark->kind == MARK_HINT ? SIGN_HINT : SIGN_THREAT;
}

static void note_mark(Spot *spot, const Mark *mark)
{
    if (mark->kind == MARK_ZONE) {
        spot->in_zone = true;
    } else if (mark->kind == MARK_LABEL) {
        memcpy(spot->label, mark->text, sizeof spot->label);
    } else if (mark->kind >= MARK_TRIANGLE) {
        spot->sign = (Sign)(SIGN_TRIANGLE + (mark->kind - MARK_TRIANGLE));
        spot->label[0] = '\0';
    } else {
        note_advice(spot, mark);
    }
}

static void note_moves(Spots *spots, const BoardView *view)
{
    int moves = ngm_game_move_count(view->game);
    for (int i = 0; i < moves; i++) {
        Spot *spot = spot_at(spots, ngm_game_move(view->game, i), ngm_game_size(view->game));
        if (!spot)
            continue; /* a pass */
        note_number(spot, view->numbers ? i + 1 : 0);
        spot->rank = i;
        spot->last = i == moves - 1;
    }
}

static void note_all(Spots *spots, const BoardView *view)
{
    int size = ngm_game_size(view->game);
    ngm_point line[NGM_MAX_POINTS];
    spots->rule = ngm_game_rule(view->game);
    spots->cursor = view->cursor ? *view->cursor : (ngm_point){-1, -1};
    for (int i = 0; i < size * size; i++)
        spots->at[i / size][i % size] = plain_spot(view, (ngm_point){i % size, i / size});
    note_moves(spots, view);
    for (int i = 0; i < view->mark_count; i++) {
        Spot *spot = spot_at(spots, view->marks[i].point, size);
        if (!spot)
            continue;
        note_mark(spot, &view->marks[i]);
        spot->rank = NGM_MAX_MOVES + view->mark_count - i; /* the best or the next comes first */
    }
    for (int i = ngm_game_winning_stones(view->game, line, NGM_MAX_POINTS); i-- > 0;)
        spots->at[line[i].y][line[i].x].light = PAPER_WIN;
}

void board_draw(const Frame *frame, const Layout *layout, const BoardView *view)
{
    Spots spots;
    note_all(&spots, view);
    (layout->pixels.pitch ? pixel_board_draw : text_board_draw)(frame, layout, &spots);
}
