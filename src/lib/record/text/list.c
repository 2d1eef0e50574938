/* Move lists, among the titles, headers and signatures that people paste with them. */
#include "record/formats/formats.h"
#include "record/text/text.h"

/* A rule or a size alone is a game with no moves yet. */
bool list_recognise(Span text)
{
    bool has_setting = false, has_more = false;
    while (!span_is_empty(text)) {
        TextLine line = line_next(&text);
        if (line.kind == LINE_MOVES)
            return true;
        bool is_setting = line.kind == LINE_FIELD && line.field <= FIELD_SIZE;
        has_setting |= is_setting;
        has_more |= !is_setting && line.kind != LINE_BLANK;
    }
    return has_setting && !has_more;
}

enum { SETTINGS = FIELD_SIZE + 1 }; /* the first fields: the rule and the size */

typedef struct List {
    Reader *reader;
    Heading heading;        /* of the game at hand */
    Heading next;           /* what has been said since its last move */
    TextLine opening, last; /* its first and its latest line of moves */
    int lines;
    bool is_wanted, has_ended, has_said_join;
    bool has_gap;          /* a blank line since the last moves */
    TextLine prose;        /* the first since the last moves */
    const char *sequel_at; /* a heading since then that announces a solution */
    Echo echo;
    Movetext movetext; /* of the chosen game */
} List;

/* ---- Where one game ends and the next starts ---- */

static bool ends_in_result(Span text)
{
    enum { LONGEST_RESULT = 32 };
    text = span_trim(text);
    bool ends_in_point = span_length(text) > 2 && is_digit(text.end[-1]) &&
                         is_letter(text.end[is_digit(text.end[-2]) ? -3 : -2]);
    if (ends_in_point)
        return false;
    if (span_length(text) > LONGEST_RESULT)
        text.start = text.end - LONGEST_RESULT;
    TokenKind last = TOKEN_END;
    for (Token token; (token = token_next(&text)).kind != TOKEN_END;)
        last = token.kind == TOKEN_COMMENT ? last : token.kind;
    return last == TOKEN_RESULT;
}

static bool is_run_together(const TextLine *line)
{
    Span text = span_trim(line->text);
    Token first = token_next(&text);
    return first.kind == TOKEN_POINT && is_letter(span_peek(text));
}

static bool is_wrapped(const TextLine *line, const TextLine *next, size_t narrowest)
{
    size_t width = span_length(span_trim(line->text));
    return width >= narrowest && span_length(span_trim(next->text)) <= width + strlen("h10 ");
}

/* Whether the referee rules out that `second` goes on from `first`. One point that is played twice
 * may be a slip, unless it is the first. */
static bool cannot_go_on(Span first, Span second)
{
    ngm_game *game = NULL;
    if (ngm_game_new(NGM_FREESTYLE, NGM_MAX_SIZE, &game) != NGM_OK)
        return false;
    bool is_over = false; /* but not if play goes on past a row, as it may under other rules */
    for (Token token; (token = token_next(&first)).kind != TOKEN_END;)
        if (token.kind == TOKEN_POINT)
            is_over =
                ngm_game_play(game, token.point) == NGM_OK && ngm_game_outcome(game) != NGM_PLAYING;
    int taken = 0;
    for (Token token; (token = token_next(&second)).kind != TOKEN_END;)
        taken += token.kind == TOKEN_POINT && ngm_game_check(game, token.point) == NGM_TAKEN;
    ngm_game_free(game);
    return is_over || taken > 1;
}

bool are_two_games(const TextLine *first, const TextLine *second)
{
    enum { NARROWEST_WRAP = 30 };
    if (first->points < SHORTEST_LIST || second->points < SHORTEST_LIST || is_pass(first->first))
        return false;
    return same_point(first->first, second->first) ||
           (!second->is_numbered && cannot_go_on(first->text, second->text)) ||
           (is_run_together(first) && is_run_together(second) &&
            !is_wrapped(first, second, NARROWEST_WRAP));
}

static bool starts_game(List *list, const TextLine *line)
{
    if (list->reader->games == 1 && list->lines == 1)
        list->reader->source.is_game_a_line = are_two_games(&list->opening, line);
    return list->lines == 0 || list->has_ended || list->reader->source.is_game_a_line ||
           line->is_labelled || list->next.fields[FIELD_RULE].start ||
           list->next.fields[FIELD_SIZE].start ||
           (line->is_numbered_one && list->opening.is_numbered_one && list->last.text.start &&
            (list->lines > 1 || list->opening.points > 1));
}

static bool is_near_a_stone(const Movetext *movetext, ngm_point point)
{
    enum { NEAR = 3 };
    for (int i = 0; i < movetext->count; i++) {
        ngm_point stone = movetext->steps[i].point;
        if (abs(stone.x - point.x) <= NEAR && abs(stone.y - point.y) <= NEAR)
            return true;
    }
    return is_pass(point);
}

/* Two lines that could each be a game are never joined in silence. */
static void check_join(List *list, const TextLine *line)
{
    enum { SURELY_WRAPPED = 60 };
    Reader *reader = list->reader;
    bool is_set_off = list->has_gap && line->points < list->last.points;
    if (list->opening.is_numbered || list->last.is_numbered || line->is_numbered ||
        list->last.points < SHORTEST_LIST || (line->points < SHORTEST_LIST && !is_set_off))
        return;
    if (!is_set_off && !is_near_a_stone(&list->movetext, line->first) &&
        !is_wrapped(&list->last, line, SURELY_WRAPPED))
        reader_fail(reader, line->whole.start,
                    "this may be another game or more of the last; put a game on one line, "
                    "or end it with its result");
    if (!list->has_said_join)
        reader_notice(reader, "line %d is taken to go on with the game above it",
                      reader_line(reader, line->whole.start));
    list->has_said_join = true;
}

/* ---- One game ---- */

static void take_over_fields(Heading *heading, const Heading *from, TextField last)
{
    for (int field = 0; field <= (int)last; field++)
        if (!heading->fields[field].start)
            heading->fields[field] = from->fields[field];
}

static void finish_game(List *list)
{
    Reader *reader = list->reader;
    Movetext *movetext = &list->movetext;
    if (!list->is_wanted)
        return;
    movetext_store_game(reader, movetext);
    bool white_began = movetext_mover(movetext, 0) == NGM_WHITE;
    ngm_stone to_move = movetext_mover(movetext, movetext->count);
    Named said = list->heading.to_move;
    if (said.side != NGM_EMPTY && said.side != to_move && !said.is_mark && !white_began)
        reader_fail(reader, list->heading.said_at,
                    "this says who is to move, but after %d moves it is the other side",
                    movetext->count);
    if (movetext->result.kind != TOKEN_END)
        list->heading.fields[FIELD_RESULT] = (Span){0};
    heading_store(reader, &list->heading, to_move);
}

/* A rule and a size hold for the games below them, until others are named. */
static void start_game(List *list, const TextLine *line)
{
    finish_game(list);
    if (list->sequel_at && !line->is_labelled)
        stray_check(list->reader, &(TextLine){.kind = LINE_SEQUEL, .whole = line->whole});
    take_over_fields(&list->next, &list->heading, FIELD_SIZE);
    list->heading = list->next;
    list->opening = *line;
    list->lines = 0;
    list->has_ended = list->has_said_join = false;
    Reader *reader = list->reader;
    if (reader->number == 0) /* for whoever starts to read at this game */
        buffer_push(&reader->source.index, list->heading.fields, sizeof(Span[SETTINGS]));
    list->is_wanted =
        reader_next_game_at(reader, reader->games ? line->whole.start : reader->text.start);
    if (list->is_wanted)
        list->movetext = (Movetext){0};
}

/* Prose in the middle of a game may be a move gone wrong. */
static void continue_game(List *list, const TextLine *line)
{
    if (list->sequel_at)
        reader_fail(list->reader, list->sequel_at,
                    "a solution follows the game; SGF can hold the two apart");
    if (!list->is_wanted)
        return;
    if (list->prose.text.start)
        reader_fail(list->reader, list->prose.text.start,
                    "move %d: \"%s\" stands among the moves, and is not a point",
                    list->movetext.count + 1, QUOTED(span_trim(list->prose.text)));
    list->heading.to_move = (Named){0};
    check_join(list, line);
}

static void read_moves(List *list, const TextLine *line)
{
    if (starts_game(list, line))
        start_game(list, line);
    else
        continue_game(list, line);
    list->lines++;
    list->last = *line;
    list->has_ended = line->is_address || ends_in_result(line->text);
    list->next = (Heading){0};
    list->has_gap = false;
    list->echo = (Echo){0};
    list->prose.text.start = list->sequel_at = NULL;
    if (list->is_wanted)
        movetext_read(list->reader, &list->movetext, line->text);
}

/* ---- The other lines ---- */

/* A slip at the start of a game's last line makes that line look like prose. */
static void check_line_below(List *list, const TextLine *line)
{
    enum { LONGEST_POINT = 3 };
    Span text = span_trim(line->text);
    Token first = token_first(text);
    const Movetext *movetext = &list->movetext;
    if ((first.kind == TOKEN_NUMBER && movetext->numbers && first.number == movetext->number + 1) ||
        (first.kind == TOKEN_SIDE && line->kind == LINE_PROSE && span_has(first.text, "plays")))
        movetext_read(list->reader, &list->movetext, text);
    else if (span_length(text) <= LONGEST_POINT && line->whole.start <= list->last.whole.end + 2)
        reader_notice(list->reader, "line %d is not a move, and was passed over",
                      reader_line(list->reader, text.start));
}

/* Words that would change which moves count, or whose they are. */
static void check_order(List *list, const TextLine *line)
{
    Span text = line->text;
    if (line->kind != LINE_PROSE)
        return;
    if (list->lines > 0 && has_any(text, WORDS("undo", "undone", "takeback", "taken back", "悔棋")))
        reader_fail(list->reader, text.start, "a move seems to be taken back; leave it out");
    Token first = token_next(&text), second = token_next(&text);
    bool heads_columns = first.kind == TOKEN_SIDE && first.side == NGM_WHITE &&
                         second.kind == TOKEN_SIDE && token_next(&text).kind == TOKEN_END;
    if (heads_columns)
        reader_fail(list->reader, line->text.start,
                    "this seems to be a table in which White begins");
}

static void read_other_line(List *list, const TextLine *line)
{
    bool is_in_game = list->lines > 0 && !list->has_ended && !list->prose.text.start;
    if (line->kind == LINE_ASIDE && is_in_game) {
        list->has_ended = ends_in_result(line->text);
        if (list->is_wanted)
            movetext_read(list->reader, &list->movetext, line->text);
        return;
    }
    list->has_gap |= line->kind == LINE_BLANK;
    stray_check_next(list->reader, line, &list->echo);
    check_order(list, line);
    const char *said_at = list->next.said_at;
    heading_note(&list->next, line);
    if (line_announces_sequel(line))
        list->sequel_at = line->whole.start;
    if (line->kind != LINE_PROSE || !is_in_game || list->next.said_at != said_at)
        return;
    list->prose = *line;
    if (list->is_wanted)
        check_line_below(list, line);
}

void list_read(Reader *reader, Span text)
{
    List list = {.reader = reader};
    if (reader->is_resumed)
        memcpy(list.heading.fields,
               reader->source.index.bytes + (size_t)reader->games * sizeof(Span[SETTINGS]),
               sizeof(Span[SETTINGS]));
    while (!span_is_empty(text)) {
        TextLine line = line_next(&text);
        if (line.kind == LINE_MOVES)
            read_moves(&list, &line);
        else
            read_other_line(&list, &line);
    }
    if (list.lines == 0)
        list.is_wanted = reader_next_game(reader);
    take_over_fields(&list.heading, &list.next, FIELD_RESULT);
    if (list.next.said_at) {
        list.heading.to_move = list.next.to_move;
        list.heading.said_at = list.next.said_at;
    }
    finish_game(&list);
}
