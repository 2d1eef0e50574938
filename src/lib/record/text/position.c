/* Joins stones that have no order to their captions: who moves, what led there, a solution. */
#include "record/text/text.h"

typedef struct Caption {
    Reader *reader;
    TextPosition *position;
    Heading heading;
    Movetext played; /* the moves whose stones the position has */
    Movetext sequel;
    Movetext run; /* the lines of moves at hand, which will be one of those two */
    Span run_text;
    const char *remark_at; /* the first line whose points are only kept in the comment */
} Caption;

ngm_stone stone_at(const TextPosition *position, ngm_point point)
{
    return position->start.stones[point.x][point.y];
}

/* ---- The moves in the text ---- */

/* The text names points by the diagram's labels, which need not be ours. */
static bool translate(const TextPosition *position, int size, ngm_point *point)
{
    enum { COLUMN_I = 'i' - 'a' };
    Axis rows = position->rows;
    if (position->columns.skips_i && point->x >= COLUMN_I)
        point->x = point->x == COLUMN_I ? -1 : point->x - 1;
    if (rows.is_labelled)
        point->y += 1 - rows.first;
    if (rows.is_labelled && !rows.is_descending)
        point->y = size - 1 - point->y;
    return is_within(size, *point);
}

static ngm_stone stone_named(const Caption *caption, ngm_point point)
{
    return translate(caption->position, caption->reader->tree.size, &point)
               ? stone_at(caption->position, point)
               : NGM_EMPTY;
}

_Noreturn static void refuse_move(Caption *caption, ngm_point point, const char *why)
{
    char fault[NGM_MESSAGE_SIZE];
    text_format(fault, sizeof fault, reader_tr(caption->reader, why), NAME_OF_POINT(point));
    reader_fail(caption->reader, caption->run_text.start, "these moves do not fit the position: %s",
                fault);
}

/* Moves led to the position if it has all their stones, and go on from it if it has none. */
static void place_run(Caption *caption, bool *is_played)
{
    bool seen[NGM_MAX_SIZE][NGM_MAX_SIZE] = {{false}}, is_first = true;
    for (int i = 0; i < caption->run.count; i++) {
        ngm_point named = caption->run.steps[i].point, *point = &caption->run.steps[i].point;
        if (is_pass(named))
            continue;
        if (!translate(caption->position, caption->reader->tree.size, point))
            refuse_move(caption, named, MESSAGE("%s is off the board"));
        bool has_stone = stone_at(caption->position, *point) != NGM_EMPTY;
        if (seen[point->x][point->y] || (!is_first && has_stone != *is_played))
            refuse_move(caption, named,
                        has_stone || !*is_played ? MESSAGE("%s is taken")
                                                 : MESSAGE("%s has no stone"));
        seen[point->x][point->y] = true;
        *is_played = has_stone;
        is_first = false;
    }
}

static void keep_remark(Caption *caption, Span text)
{
    if (!caption->remark_at)
        caption->remark_at = text.start;
    reader_add_comment(caption->reader, text);
}

static void end_run(Caption *caption)
{
    bool is_played = caption->heading.fields[FIELD_SIZE].start != NULL;
    if (caption->run.count == 0)
        return;
    place_run(caption, &is_played);
    Movetext *kept = is_played ? &caption->played : &caption->sequel;
    bool is_first = kept->count == 0;
    caption->run.at = caption->run_text.start;
    if (is_first)
        *kept = caption->run;
    caption->run = (Movetext){.is_from_play = true};
    if (!is_first)
        keep_remark(caption, caption->run_text);
}

static bool can_read_moves(const TextPosition *position, Span text)
{
    Axis columns = position->columns;
    return !position->rows.has_letters && !columns.is_descending &&
           (!columns.is_labelled || columns.has_letters) && is_all_moves(text);
}

static void read_moves(Caption *caption, const TextLine *line)
{
    bool starts_anew = line->is_labelled || line->is_numbered_one || caption->run.has_ended;
    if (starts_anew)
        end_run(caption);
    caption->run_text =
        (Span){caption->run.count ? caption->run_text.start : line->whole.start, line->whole.end};
    movetext_read(caption->reader, &caption->run, line->text);
}

/* `show` prints the players' names after its status, and a name may look like anything. */
static bool is_shown_name(const Caption *caption, Span line)
{
    return caption->heading.fields[FIELD_STATUS].start &&
           (span_take(&line, "black: ") || span_take(&line, "white: "));
}

/* "Black: h8 j8" beside a diagram says again what is drawn, and so which mark is Black. */
static bool repeats_stones(Caption *caption, Span text)
{
    ngm_stone side = take_stones_label(&text), shade = NGM_EMPTY;
    if (side == NGM_EMPTY || token_count_points(text) < 2)
        return false;
    for (Token token; (token = token_next(&text)).kind == TOKEN_POINT;) {
        ngm_stone stone = stone_named(caption, token.point);
        if (stone == NGM_EMPTY || (shade != NGM_EMPTY && stone != shade))
            return false;
        shade = stone;
    }
    caption->heading.dark_mark = shade == side ? NGM_BLACK : NGM_WHITE;
    return true;
}

static void read_line(Caption *caption, const TextLine *line)
{
    Reader *reader = caption->reader;
    bool has_moves = line->kind == LINE_MOVES || line->kind == LINE_SEQUEL;
    bool is_field = line->kind == LINE_FIELD;
    heading_note(&caption->heading, line);
    if ((has_moves && is_shown_name(caption, line->whole)) ||
        repeats_stones(caption, line->whole) || line->kind == LINE_BLANK ||
        (is_field && line->field == FIELD_REPORT))
        return;
    if (has_moves && can_read_moves(caption->position, line->text)) {
        read_moves(caption, line);
        return;
    }
    end_run(caption);
    if (is_field && line->field == FIELD_COMMENT)
        reader_add_comment(reader, line->text);
    if (!is_field && !has_moves && stray_game(line))
        stray_check(reader, line);
    if (!is_field && !span_is_empty(find_point(line->text, reader->tree.size)))
        keep_remark(caption, line->whole);
}

static void read_lines(Caption *caption, Span text)
{
    while (!span_is_empty(text)) {
        TextLine line = line_next(&text);
        read_line(caption, &line);
    }
    end_run(caption);
}

/* A panel beside the board shows only some of the moves, so its points stay remarks. */
static void read_notes(Caption *caption)
{
    for (int row = 0; row < NGM_MAX_SIZE; row++)
        for (Span note = caption->position->notes[row]; !span_is_empty(note);) {
            TextLine line = line_next(&note);
            heading_note(&caption->heading, &line);
            if (line.kind != LINE_FIELD &&
                !span_is_empty(find_point(line.whole, caption->reader->tree.size)))
                keep_remark(caption, line.whole);
        }
}

/* ---- Who is Black, and who moves ---- */

static void note_last_move(Caption *caption)
{
    Heading *heading = &caption->heading;
    Token last = token_next(&heading->last_move);
    ngm_stone shade = last.kind == TOKEN_POINT ? stone_named(caption, last.point) : NGM_EMPTY;
    if (shade != NGM_EMPTY && heading->to_move.side == NGM_EMPTY)
        heading->to_move = (Named){other_side(shade), true};
}

static int black_lead(const TextPosition *position)
{
    return position->start.counts[NGM_BLACK] - position->start.counts[NGM_WHITE];
}

/* The colour of the dark mark. Black has as many stones as White, or one more. */
static ngm_stone settle_colours(Caption *caption)
{
    const TextPosition *position = caption->position;
    const Heading *heading = &caption->heading;
    Named said = heading->to_move;
    int lead = black_lead(position);
    bool is_our_own = heading->fields[FIELD_STATUS].start && heading->fields[FIELD_RULE].start;
    if (!position->dark_mark[0] || is_our_own || (lead == 0 && !position->start.counts[NGM_BLACK]))
        return NGM_BLACK;
    if (heading->dark_mark != NGM_EMPTY)
        return heading->dark_mark;
    if (lead == 0 && said.side != NGM_EMPTY && said.is_mark)
        return said.side;
    bool black_is_said = said.side == NGM_BLACK && !said.is_mark;
    ngm_stone colour = lead == -1 && !black_is_said ? NGM_WHITE : NGM_BLACK;
    if (lead != 1 || black_is_said)
        reader_notice(caption->reader,
                      colour == NGM_WHITE
                          ? MESSAGE("%s is taken to be White, as it has one stone less")
                          : MESSAGE("%s is taken to be Black"),
                      position->dark_mark);
    return colour;
}

/* Who made the first of the moves that led here; NGM_EMPTY if no stone tells. */
static ngm_stone first_mover(Caption *caption)
{
    for (int i = 0; i < caption->played.count; i++)
        if (!is_pass(caption->played.steps[i].point)) {
            ngm_stone side = stone_at(caption->position, caption->played.steps[i].point);
            return i % 2 ? other_side(side) : side;
        }
    return NGM_EMPTY;
}

static ngm_stone settle_turn(Caption *caption, ngm_stone dark_mark)
{
    Named said = caption->heading.to_move;
    ngm_stone first = first_mover(caption);
    int lead = black_lead(caption->position);
    if (said.side != NGM_EMPTY)
        return said.is_mark && dark_mark == NGM_WHITE ? other_side(said.side) : said.side;
    if (first != NGM_EMPTY)
        return caption->played.count % 2 ? other_side(first) : first;
    if (caption->sequel.count > 0 && caption->sequel.steps[0].side != NGM_EMPTY)
        return caption->sequel.steps[0].side;
    ngm_stone turn = lead > 0 ? NGM_WHITE : NGM_BLACK;
    const char *name = tree_tr_side(&caption->reader->tree, turn);
    if (lead < 0 || lead > 1)
        reader_notice(caption->reader, "%s has fewer stones, and is taken to be to move", name);
    else if (caption->heading.mentioned == other_side(turn))
        reader_notice(caption->reader, "by the counts %s is to move", name);
    return turn;
}

/* ---- The tree ---- */

/* Takes the stones of the moves off the board, which leaves the set-up. */
static void lift_played(Caption *caption, ngm_stone side)
{
    for (int i = 0; i < caption->played.count; i++, side = other_side(side)) {
        ngm_point point = caption->played.steps[i].point;
        if (is_pass(point))
            continue;
        caption->run_text.start = caption->played.at;
        if (stone_at(caption->position, point) != side)
            refuse_move(caption, point, MESSAGE("%s has a stone of the other colour"));
        start_put(&caption->position->start, point, NGM_EMPTY);
    }
}

/* On an empty board the moves are the game; after any stone they are only a way to go on. */
static void store(Caption *caption)
{
    Reader *reader = caption->reader;
    Start *start = &caption->position->start;
    note_last_move(caption);
    ngm_stone dark_mark = settle_colours(caption);
    for (int i = 0; i < NGM_MAX_POINTS && dark_mark == NGM_WHITE; i++) {
        ngm_point point = {i / NGM_MAX_SIZE, i % NGM_MAX_SIZE};
        if (stone_at(caption->position, point) != NGM_EMPTY)
            start_put(start, point, other_side(stone_at(caption->position, point)));
    }
    bool has_sequel = caption->sequel.count > 0;
    bool is_game = has_sequel && !start->counts[NGM_BLACK] && !start->counts[NGM_WHITE];
    ngm_stone turn = is_game ? NGM_BLACK : settle_turn(caption, dark_mark);
    start->turn = caption->played.count % 2 ? other_side(turn) : turn;
    lift_played(caption, start->turn);
    heading_store(reader, &caption->heading, turn);
    start_write(&reader->tree, ROOT, &(Start){0}, start);
    if (start->turn == NGM_WHITE) /* even with no stones */
        node_set_turn(&reader->tree, ROOT, NGM_WHITE);
    movetext_store(reader, &caption->played, start->turn);
    if (has_sequel && !is_game) {
        reader_notice(reader, "the moves from %s are kept as a variation",
                      NAME_OF_POINT(caption->sequel.steps[0].point));
        tree_add_stop(&reader->tree, reader->last);
    }
    if (has_sequel)
        movetext_store(reader, &caption->sequel, turn);
}

void position_store(Reader *reader, TextPosition *position, Span above, Span below)
{
    Caption caption = {.reader = reader, .position = position, .run.is_from_play = true};
    for (int i = 0; i < position->numbered_count; i++)
        caption.sequel.steps[caption.sequel.count++].point = position->numbered[i];
    read_lines(&caption, above);
    read_notes(&caption);
    read_lines(&caption, below);
    if (caption.heading.contrary_at)
        reader_fail(reader, caption.heading.contrary_at,
                    "this says otherwise than an earlier line who is Black or who moves");
    if (caption.remark_at)
        reader_notice(reader, "the points in line %d are only kept as a comment",
                      reader_line(reader, caption.remark_at));
    store(&caption);
}
