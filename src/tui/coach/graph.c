#include "tui/coach/graph.h"

#include "tui/shapes.h"
#include "tui/widgets.h"

#include <stdlib.h>

enum { EVEN = 500, EIGHTHS = 8 };

const char *graph_mark_sign(ngm_mark mark)
{
    return mark == NGM_MISSED_WIN ? "!" : "?";
}

Ink graph_mark_ink(ngm_mark mark)
{
    return mark == NGM_MISSED_WIN ? INK_WARNING : INK_BAD;
}

static ngm_mark mark_of(const Graph *graph, int move)
{
    return (ngm_mark)ngm_review_get(graph->review, move, NGM_REVIEW_MARK);
}

/* A column has several moves in a long game, and shares one with its neighbours in a short one. */
static int first_move(const Graph *graph, int column)
{
    return column * (graph->moves + 1) / graph->area.width;
}

static int last_move(const Graph *graph, int column)
{
    return clamp(first_move(graph, column + 1) - 1, first_move(graph, column), graph->moves);
}

int graph_move_at(const Graph *graph, int x)
{
    int column = x - graph->area.x;
    int turning_point = ngm_review_get(graph->review, 0, NGM_REVIEW_TURNING_POINT);
    int move = first_move(graph, column);
    int last = last_move(graph, column);
    if (turning_point > 0 && turning_point >= move && turning_point <= last)
        return turning_point;
    while (move < last && mark_of(graph, move) == NGM_UNMARKED)
        move++;
    return move;
}

static void draw_bar_cell(const Frame *frame, int x, int y, ngm_stone side, int eighths)
{
    bool black = side == NGM_BLACK;
    const Cell *cell = canvas_cell(frame->canvas, x, y);
    if (frame->theme->blocks)
        shape_part_of_cell(frame, x, y, side, eighths, !black);
    else if (cell && eighths >= 2)
        canvas_text(frame->canvas, x, y, style_of(ink_of(side), cell->style.paper),
                    eighths >= 6 ? letter_of(side)
                    : black      ? "."
                                 : "'");
}

static void draw_bar(const Frame *frame, const Graph *graph, int x, int chance)
{
    int half = graph->area.height / 2;
    int middle = graph->area.y + half;
    int eighths = (abs(chance - EVEN) * half * EIGHTHS + EVEN / 2) / EVEN;
    if (eighths == 0)
        eighths = 1; /* an even game still shows as a line */
    for (int row = 0; row * EIGHTHS < eighths; row++)
        draw_bar_cell(frame, x, chance >= EVEN ? middle - 1 - row : middle + row,
                      chance >= EVEN ? NGM_BLACK : NGM_WHITE, eighths - row * EIGHTHS);
}

static void draw_sign(const Frame *frame, const Graph *graph, int x, int move, int chance)
{
    Rect area = graph->area;
    ngm_mark mark = mark_of(graph, move);
    if (area.height % 2 && mark != NGM_UNMARKED)
        canvas_text(frame->canvas, x, area.y + area.height - 1, bold(graph_mark_ink(mark)),
                    graph_mark_sign(mark));
    else if (mark != NGM_UNMARKED)
        canvas_text(frame->canvas, x, chance >= EVEN ? area.y + area.height - 1 : area.y,
                    style_of(INK_THREAT, PAPER_BOARD), graph_mark_sign(mark));
}

static void draw_column(const Frame *frame, const Graph *graph, int column)
{
    int x = graph->area.x + column;
    int move = graph_move_at(graph, x);
    bool is_current =
        graph->current >= first_move(graph, column) && graph->current <= last_move(graph, column);
    int chance =
        ngm_review_get(graph->review, is_current ? graph->current : move, NGM_REVIEW_CHANCE);
    canvas_fill(frame->canvas, (Rect){x, graph->area.y, 1, graph->area.height / 2 * 2},
                style_of(INK_GRID, is_current ? PAPER_CURSOR : PAPER_BOARD), " ");
    if (chance < 0)
        return;
    draw_bar(frame, graph, x, chance);
    if (column == 0 || last_move(graph, column - 1) < move)
        draw_sign(frame, graph, x, move, chance);
}

void graph_draw(const Frame *frame, const Graph *graph)
{
    for (int column = 0; graph->area.height >= 2 && column < graph->area.width; column++)
        draw_column(frame, graph, column);
}
