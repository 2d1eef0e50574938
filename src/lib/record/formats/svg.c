/* A record as a picture: the end of its main line as a numbered diagram, made for print. Only plain
 * attributes and whole numbers are used, so that word processors draw it as browsers do, and no
 * locale changes it. */
#include "record/formats/formats.h"
#include "record/formats/sgf.h"
#include "record/record.h"

enum { STEP = 40, RADIUS = 19, MARGIN = 60, NARROWEST = 440, TEXT_SIZE = 16, LINE_HEIGHT = 22 };

typedef struct Page {
    const Tree *tree;
    const ngm_game *game;
    Buffer *out;
    int width;
    int left, top; /* of the grid */
    int y;         /* where the drawing has got to */
} Page;

/* Ends a <text> element. */
static void put_text(Page *page, Span text)
{
    while (!span_is_empty(text)) {
        uint32_t code = span_next_code(&text);
        if (code == '<' || code == '>' || code == '&')
            buffer_add_text(page->out, code == '<' ? "&lt;" : code == '>' ? "&gt;" : "&amp;");
        else
            buffer_add_code(page->out, code >> 1 == 0xfffe >> 1 ? UTF8_REPLACEMENT : code);
    }
    buffer_add_text(page->out, "</text>\n");
}

/* ---- Text ---- */

/* In hundredths of the type's size, and on the wide side, since the font is the reader's. */
static int width_of(uint32_t code)
{
    if (code >= 0x1100)
        return 105;
    if (code >= 0x80)
        return 66;
    return strchr(" .,:;'!|()-fijlrt", (int)code) ? 38
           : strchr("mwMW@%", (int)code)          ? 98
           : is_upper((char)code)                 ? 74
                                                  : 63;
}

/* Takes what fits in `room`, and breaks at a space if there is one. */
static Span take_fitting(Span *text, int room, int size)
{
    Span line = {text->start, text->start}, rest = *text;
    const char *space = NULL;
    for (int used = 0; !span_is_empty(rest) && *rest.start != '\n'; line.end = rest.start) {
        space = *rest.start == ' ' ? rest.start : space;
        used += width_of(span_next_code(&rest));
        if (used * size > room * 100 && !span_is_empty(line)) {
            line.end = space ? space : line.end;
            break;
        }
    }
    text->start = line.end + (line.end < text->end && is_space(*line.end));
    return line;
}

static void write_centred(Page *page, Span text, int size, const char *style)
{
    while (!span_is_empty(text)) {
        page->y += size * LINE_HEIGHT / TEXT_SIZE;
        buffer_add_format(page->out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\"%s>", page->width / 2,
                          page->y, size, style);
        put_text(page, take_fitting(&text, page->width - 2 * MARGIN, size));
    }
}

static void add_part(Buffer *line, const char *joint, Span part)
{
    if (line->length > 0 && !span_is_empty(part))
        buffer_add_text(line, joint);
    buffer_add(line, part);
}

static void write_line(Page *page, Buffer *line, int size, const char *style)
{
    write_centred(page, buffer_span(line), size, style);
    page->out->failed |= line->failed;
    buffer_free(line);
}

static void add_player(Buffer *line, const char *joint, Span name, const char *side)
{
    if (span_is_empty(name))
        return;
    add_part(line, joint, name);
    buffer_add_text(line, side);
}

static void write_heading(Page *page)
{
    static const char *const details[] = {"GN", "EV", "PC", "DT"};
    Buffer line = {0};
    add_player(&line, "", tree_text(page->tree, "PB"), " (Black)");
    add_player(&line, " – ", tree_text(page->tree, "PW"), " (White)");
    write_line(page, &line, 20, " font-weight=\"bold\"");
    for (int i = 0; i < COUNT(details); i++)
        add_part(&line, ", ", tree_text(page->tree, details[i]));
    write_line(page, &line, TEXT_SIZE, " fill=\"#444\"");
}

static const char *state_of(const Page *page)
{
    static const char *const wins[][3] = {
        {"Black wins", "Black wins by resignation", "Black wins on time"},
        {"White wins", "White wins by resignation", "White wins on time"}};
    ngm_outcome outcome = ngm_game_outcome(page->game);
    Span result = tree_text(page->tree, "RE");
    if (outcome != NGM_PLAYING)
        return outcome == NGM_DRAW ? "Draw" : wins[outcome == NGM_WHITE_WINS][0];
    bool white_won = span_take(&result, "w+");
    if (white_won || span_take(&result, "b+"))
        return wins[white_won][span_take(&result, "r") ? 1 : span_take(&result, "t") ? 2 : 0];
    if (span_is(result, "0") || span_is(result, "draw"))
        return "Draw";
    return ngm_game_turn(page->game) == NGM_BLACK ? "Black to move" : "White to move";
}

static void write_state(Page *page)
{
    char text[96];
    const char *rule = ngm_rule_name(ngm_game_rule(page->game));
    int moves = ngm_game_move_count(page->game);
    text_format(text, sizeof text, "%c%s. ", rule[0] - 'a' + 'A', rule + 1);
    if (moves > 0)
        text_append(text, sizeof text, "%d move%s. ", moves, moves == 1 ? "" : "s");
    text_append(text, sizeof text, "%s.", state_of(page));
    write_centred(page, span_of(text), TEXT_SIZE, " font-weight=\"bold\"");
}

/* A note hangs from its move's number, and one on the whole game from the margin. */
static void write_note(Page *page, int move, Span text)
{
    enum { INDENT = 36, GAP = 6 };
    int x = MARGIN + (move > 0 ? INDENT : 0);
    if (span_is_empty(text))
        return;
    page->y += GAP;
    if (move > 0)
        buffer_add_format(page->out, "<text x=\"%d\" y=\"%d\" font-weight=\"bold\">%d</text>\n",
                          MARGIN, page->y + LINE_HEIGHT, move);
    while (!span_is_empty(text)) {
        page->y += LINE_HEIGHT;
        buffer_add_format(page->out, "<text x=\"%d\" y=\"%d\">", x, page->y);
        put_text(page, take_fitting(&text, page->width - MARGIN - x, TEXT_SIZE));
    }
}

static void write_notes(Page *page)
{
    buffer_add_format(page->out, "<g text-anchor=\"start\">\n");
    write_note(page, 0, tree_text(page->tree, "C"));
    int node = tree_start(page->tree);
    for (int move = 1; move <= ngm_game_move_count(page->game); move++) {
        node = tree_next_move(page->tree, node);
        if (is_pass(ngm_game_move(page->game, move - 1)))
            write_note(page, move, span_of("Pass."));
        write_note(page, move, span_trim(span_of(node_get(page->tree, node, "C"))));
    }
    buffer_add_format(page->out, "</g>\n");
}

/* ---- The board ---- */

static int x_of(const Page *page, ngm_point point)
{
    return page->left + STEP * point.x;
}

static int y_of(const Page *page, ngm_point point)
{
    return page->top + STEP * (page->tree->size - 1 - point.y);
}

static void draw_disc(Page *page, ngm_point point, int radius, const char *style)
{
    buffer_add_format(page->out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"%s/>\n", x_of(page, point),
                      y_of(page, point), radius, style);
}

static void draw_grid(Page *page)
{
    int size = page->tree->size, side = STEP * (size - 1);
    buffer_add_format(page->out, "<path stroke=\"#000\" fill=\"none\" d=\"");
    for (int i = 1; i < size - 1; i++)
        buffer_add_format(page->out, "M%d %dv%dM%d %dh%d", page->left + STEP * i, page->top, side,
                          page->left, page->top + STEP * i, side);
    buffer_add_format(page->out, "\"/>\n<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"",
                      page->left, page->top, side, side);
    buffer_add_format(page->out,
                      " stroke=\"#000\" stroke-width=\"3\" fill=\"none\"/>\n<g fill=\"#444\">\n");
    for (int i = 0; i < size; i++) {
        buffer_add_format(page->out, "<text x=\"%d\" y=\"%d\">%c</text>", page->left + STEP * i,
                          page->top + side + STEP, 'a' + i);
        buffer_add_format(page->out, "<text x=\"%d\" y=\"%d\">%d</text>\n", page->left - STEP + 4,
                          page->top + STEP * i + 6, size - i);
    }
    buffer_add_format(page->out, "</g>\n");
}

static void draw_star_points(Page *page)
{
    int size = page->tree->size, near = size < 13 ? 2 : 3, far = size - 1 - near;
    for (int i = 0; i < 4 && size >= 9; i++)
        draw_disc(page, (ngm_point){i % 2 ? near : far, i / 2 ? near : far}, 4, "");
    if (size % 2 && size > 3)
        draw_disc(page, (ngm_point){size / 2, size / 2}, 4, "");
}

/* A band under the five, which a black-and-white print shows as grey. */
static void draw_five(Page *page)
{
    ngm_point stones[NGM_MAX_POINTS];
    int count = ngm_game_winning_stones(page->game, stones, NGM_MAX_POINTS);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++) {
            int across = stones[i].x - stones[j].x, up = stones[i].y - stones[j].y;
            if (across * across <= 1 && up * up <= 1)
                buffer_add_format(
                    page->out, "<path d=\"M%d %dl%d %d\" %s/>\n", x_of(page, stones[j]),
                    y_of(page, stones[j]), STEP * across, -STEP * up,
                    "stroke=\"#f2b84b\" stroke-width=\"52\" stroke-linecap=\"round\"");
        }
}

static const char *ink_on(const Page *page, ngm_point point)
{
    return ngm_game_stone(page->game, point) == NGM_BLACK ? "#fff" : "#000";
}

static void write_on(Page *page, ngm_point point, Span text, const char *style)
{
    int width = 0;
    for (Span rest = text; !span_is_empty(rest) && width < 1000;)
        width += width_of(span_next_code(&rest));
    int size = width > 200 ? 12 : width > 150 ? 15 : 19;
    buffer_add_format(page->out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"%s\"%s>",
                      x_of(page, point), y_of(page, point) + (size * 36 + 50) / 100, size,
                      ink_on(page, point), style);
    put_text(page, take_fitting(&text, STEP, size));
}

static void draw_stones(Page *page)
{
    int size = page->tree->size, moves = ngm_game_move_count(page->game);
    buffer_add_format(page->out, "<g stroke=\"#000\" stroke-width=\"1.5\">\n");
    for (int i = 0; i < size * size; i++) {
        ngm_point point = {i % size, i / size};
        ngm_stone stone = ngm_game_stone(page->game, point);
        if (stone != NGM_EMPTY)
            draw_disc(page, point, RADIUS, stone == NGM_BLACK ? "" : " fill=\"#fff\"");
    }
    buffer_add_format(page->out, "</g>\n");
    for (int i = 0; i < moves; i++) {
        char number[16];
        snprintf(number, sizeof number, "%d", i + 1);
        if (!is_pass(ngm_game_move(page->game, i)))
            write_on(page, ngm_game_move(page->game, i), span_of(number),
                     i + 1 == moves ? " font-weight=\"bold\"" : "");
    }
}

static bool is_numbered(const Page *page, ngm_point point)
{
    for (int i = 0; i < ngm_game_move_count(page->game); i++)
        if (same_point(ngm_game_move(page->game, i), point))
            return true;
    return false;
}

/* A move's number outranks a mark on its stone. */
static void draw_mark(Page *page, ngm_point point, const char *shape, Span label)
{
    if (is_numbered(page, point))
        return;
    if (ngm_game_stone(page->game, point) == NGM_EMPTY)
        draw_disc(page, point, RADIUS - 4, " fill=\"#fff\"");
    if (shape)
        buffer_add_format(page->out,
                          "<path d=\"M%d %d%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"2\"/>\n",
                          x_of(page, point), y_of(page, point), shape, ink_on(page, point));
    else
        write_on(page, point, label, " font-style=\"italic\"");
}

static const char *shape_of(const char *property)
{
    static const char *const shapes[][2] = {{"TR", "m0 -11l10 17h-20z"},
                                            {"SQ", "m-8 -8h16v16h-16z"},
                                            {"CR", "m-9 0a9 9 0 0 0 18 0a9 9 0 0 0 -18 0"},
                                            {"MA", "m-8 -8l16 16m0 -16l-16 16"}};
    for (int i = 0; i < COUNT(shapes); i++)
        if (strcmp(property, shapes[i][0]) == 0)
            return shapes[i][1];
    return NULL;
}

static void draw_marks(Page *page)
{
    int node = tree_move(page->tree, ngm_game_move_count(page->game));
    for (Property mark = node_properties(page->tree, node); property_next(&mark);) {
        const char *label;
        ngm_point points[NGM_MAX_POINTS];
        for (int i = 0, count = sgf_mark(mark, page->tree->size, points, &label); i < count; i++)
            draw_mark(page, points[i], shape_of(mark.name), span_of(label));
    }
}

static void draw_page(Page *page)
{
    enum { EDGE = 12 };
    int side = STEP * (page->tree->size - 1);
    page->y = EDGE;
    write_heading(page);
    page->left = (page->width - side) / 2;
    page->top = page->y + STEP - (page->y == EDGE ? EDGE : 0);
    draw_five(page);
    draw_grid(page);
    draw_star_points(page);
    draw_stones(page);
    draw_marks(page);
    page->y = page->top + side + STEP + EDGE;
    write_state(page);
    write_notes(page);
    page->y += 2 * EDGE;
}

/* The height is known only when all has been drawn. */
void svg_write(const ngm_record *record, Buffer *out)
{
    Buffer body = {0};
    int width = STEP * (record->tree.size - 1) + 2 * MARGIN;
    Page page = {.tree = &record->tree,
                 .game = record->game,
                 .out = &body,
                 .width = width < NARROWEST ? NARROWEST : width};
    draw_page(&page);
    buffer_add_format(out,
                      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\""
                      " viewBox=\"0 0 %d %d\" font-size=\"%d\" text-anchor=\"middle\""
                      " font-family=\"Helvetica, Arial, sans-serif\">\n<title>%s</title>\n"
                      "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
                      page.width, page.y, page.width, page.y, TEXT_SIZE, state_of(&page),
                      page.width, page.y);
    buffer_add(out, buffer_span(&body));
    buffer_add_text(out, "</svg>\n");
    out->failed |= body.failed;
    buffer_free(&body);
}
