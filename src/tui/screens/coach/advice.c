#include "tui/screens/coach/advice.h"

enum { MOST_ROWS = 4 };

/* ---- Sentences ---- */

/* A Chinese or Japanese sentence ends in a sign that has its own space. */
void advice_say(Advice *advice, const char *format, ...)
{
    size_t length = strlen(advice->text), sign = strlen("。");
    if (length > 0 && (length < sign || !strstr("。！？", advice->text + length - sign)))
        text_append(advice->text, sizeof advice->text, " ");
    TEXT_APPEND_ARGUMENTS(advice->text, sizeof advice->text, format);
}

static void show(Advice *advice, const ngm_reason *reason)
{
    if (reason->point_count > 0 && advice->count < COUNT(advice->shapes))
        advice->shapes[advice->count++] = *reason;
}

void advice_add_reason(Advice *advice, const ngm_reason *reason)
{
    char text[PHRASE_SIZE];
    advice_say(advice, "%s", ngm_reason_text(reason, tr, text, sizeof text));
    show(advice, reason);
}

void advice_add_move(Advice *advice, const ngm_game *game, ngm_point point, int win_in)
{
    ngm_reason reasons[NGM_MAX_REASONS];
    int count = point.x < 0 ? 0 : ngm_game_reasons(game, point, win_in, reasons);
    for (int i = 0; i < count; i++)
        if (reasons[i].kind == NGM_WINS)
            advice_say(advice, tr_plural("That wins in %d.", "That wins in %d.", reasons[i].number),
                       reasons[i].number);
        else
            advice_add_reason(advice, &reasons[i]);
}

bool advice_add_oversight(Advice *advice, const ngm_game *game, ngm_point point)
{
    ngm_reason reasons[NGM_MAX_REASONS];
    for (int i = ngm_game_reasons(game, point, 0, reasons); i-- > 0;)
        if (reasons[i].kind == NGM_IGNORES || reasons[i].kind == NGM_ALLOWS) {
            advice_add_reason(advice, &reasons[i]);
            return true;
        }
    return false;
}

/* TRANSLATORS: the first %s is Black or White, and a second is a point such as h8. Those that
 * threaten a shape at a point are also said of a move, so their verb must suit both. */
static const char *const dangers[] = {
    [NGM_SHAPE_OPEN_THREE] = MESSAGE("%s has an open three."),
    [NGM_SHAPE_FOUR] = MESSAGE("%s has a four."),
    [NGM_SHAPE_OPEN_FOUR] = MESSAGE("%s has an open four, and one stone blocks only one end."),
    [NGM_SHAPE_DOUBLE_THREE] = MESSAGE("%s threatens a double three at %s."),
    [NGM_SHAPE_FOUR_THREE] = MESSAGE("%s threatens a four-three at %s."),
    [NGM_SHAPE_FOUL] = MESSAGE("%s threatens to force a foul with %s."),
    [NGM_SHAPE_DOUBLE_FOUR] = MESSAGE("%s threatens a double four at %s."),
    [NGM_SHAPE_CHAIN] = MESSAGE("%s threatens a chain of fours, starting at %s.")};

/* The strongest row comes first. */
static const char *danger_of_rows(const ngm_reason *rows, int count)
{
    ngm_shape first = rows[0].shape;
    if (rows[0].rule == NGM_TICTACTOE)
        return count > 1 ? tr("%s has two pairs.") : tr("%s has a pair.");
    if (first == NGM_SHAPE_OPEN_FOUR || (count == 1 && first != NGM_SHAPE_DOUBLE_FOUR))
        return tr(dangers[first]);
    if (first == NGM_SHAPE_OPEN_THREE)
        return tr("%s has two open threes.");
    if (first == NGM_SHAPE_FOUR && rows[1].shape == NGM_SHAPE_OPEN_THREE)
        return tr("%s has a four and an open three.");
    return tr("%s has two fours.");
}

bool advice_add_danger(Advice *advice, const ngm_game *game)
{
    ngm_reason found[NGM_MAX_REASONS];
    ngm_stone opponent = other_side(ngm_game_turn(game));
    const char *side = describe_side(ngm_game_rule(game), opponent);
    int count = ngm_game_rows(game, opponent, found, 2);
    if (count > 0)
        advice_say(advice, danger_of_rows(found, count), side);
    else if ((count = ngm_game_reasons(game, (ngm_point){-1, -1}, 0, found)) > 0)
        advice_say(advice, tr(dangers[found->shape]), side, POINT_NAME(found->point));
    for (int i = 0; i < count; i++)
        show(advice, &found[i]);
    return count > 0;
}

const char *describe_decider(const ngm_reason *decider, char text[PHRASE_SIZE])
{
    /* TRANSLATORS: these follow "You win!" or "Black wins", and %s is a point such as h8. */
    static const char *const ways[] = {
        [NGM_SHAPE_OPEN_THREE] = MESSAGE("by an unblocked open three"),
        [NGM_SHAPE_FOUR] = MESSAGE("by an unblocked four"),
        [NGM_SHAPE_DOUBLE_THREE] = MESSAGE("by a double three at %s"),
        [NGM_SHAPE_FOUR_THREE] = MESSAGE("by a four-three at %s"),
        [NGM_SHAPE_DOUBLE_FOUR] = MESSAGE("by a double four at %s"),
        [NGM_SHAPE_FOUL] = MESSAGE("by a forced foul at %s")};
    bool is_own_foul = decider->shape == NGM_SHAPE_FOUL && decider->side == NGM_BLACK;
    return phrase(text, is_own_foul ? tr("by a foul at %s") : tr(ways[decider->shape]),
                  POINT_NAME(decider->point));
}

/* ---- On the board ---- */

void advice_mark_stones(const ngm_reason *shape, const ngm_game *game, ngm_stone viewer,
                        Marks *marks)
{
    for (int i = 0; i < shape->point_count && shape->shape != NGM_SHAPE_CHAIN; i++)
        if (ngm_game_stone(game, shape->points[i]) == shape->side)
            marks_add(marks, shape->side == viewer ? MARK_HINT : MARK_THREAT, shape->points[i], 0);
}

void advice_mark(const Advice *advice, const ngm_game *game, ngm_stone viewer, Marks *marks)
{
    for (const ngm_reason *shape = advice->shapes; shape < advice->shapes + advice->count;
         shape++) {
        MarkKind kind = shape->side == viewer ? MARK_HINT : MARK_THREAT;
        advice_mark_stones(shape, game, viewer, marks);
        if (shape->shape == NGM_SHAPE_CHAIN)
            for (int i = 0; i < shape->point_count; i += 2)
                marks_add(marks, kind, shape->points[i], i / 2 + 1);
        else if (kind == MARK_THREAT && shape->kind >= NGM_THREATENS)
            marks_add(marks, kind, shape->point, 0);
    }
}

/* ---- Both sides' rows ---- */

static const char *describe_row(const ngm_game *game, const ngm_reason *row, char text[PHRASE_SIZE])
{
    char points[PHRASE_SIZE] = "";
    int size = ngm_game_size(game);
    for (int at = 0; at < size * size; at++)
        for (const ngm_point *point = row->points; point < row->points + row->point_count; point++)
            if (point->x * size + point->y == at && ngm_game_stone(game, *point) == NGM_EMPTY)
                text_join(points, sizeof points, " ", POINT_NAME(*point));
    /* TRANSLATORS: Black or White, and then the points that block the row. */
    const char *format =
        row->rule == NGM_TICTACTOE ? tr("%s's two in a row: %s") : tr("%s's four: %s");
    if (row->shape == NGM_SHAPE_OPEN_THREE)
        format = tr("%s's open three: %s");
    return phrase(text, format, describe_side(row->rule, row->side), points);
}

static int list_rows(const ngm_game *game, ngm_stone viewer, ngm_reason rows[2 * MOST_ROWS])
{
    int count = ngm_game_rows(game, other_side(viewer), rows, MOST_ROWS);
    return count + ngm_game_rows(game, viewer, rows + count, MOST_ROWS);
}

void threats_say(Model *model, const ngm_game *game, ngm_stone viewer)
{
    char all[MESSAGE_SIZE] = "", text[PHRASE_SIZE];
    ngm_reason rows[2 * MOST_ROWS];
    int count = list_rows(game, viewer, rows);
    for (int i = 0; i < count; i++)
        text_join(all, sizeof all, "; ", describe_row(game, &rows[i], text));
    model_say(model, "%s", count > 0 ? all : tr("No fours or open threes"));
}

void threats_draw(PanelWriter *panel, const ngm_game *game, ngm_stone viewer)
{
    char text[PHRASE_SIZE];
    ngm_reason rows[2 * MOST_ROWS];
    int count = list_rows(game, viewer, rows);
    for (int i = 0; i < count && panel->room.height > 0; i++) {
        Rect room = panel->room;
        bool own = rows[i].side == viewer;
        canvas_text(panel->frame->canvas, room.x, room.y, bold(own ? INK_GOOD : INK_BAD),
                    panel->frame->theme->glyphs[own ? GLYPH_HINT : GLYPH_THREAT]);
        Rect beside = {room.x + 2, room.y, room.width - 2, room.height};
        panel_take(panel, draw_wrapped(panel->frame, beside, ink(INK_TEXT),
                                       describe_row(game, &rows[i], text)));
    }
    if (count == 0)
        panel_text(panel, ink(INK_DIM), "%s", tr("No fours or open threes"));
}
