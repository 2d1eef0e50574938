#include "tui/screens/game_view.h"

#include "game/opening_text.h"
#include "game/score.h"
#include "tui/screens/chat.h"
#include "tui/screens/coach/advice.h"
#include "tui/screens/coach/hints.h"
#include "tui/screens/friend.h"

enum { STATUS_BESIDE_NAME = 32, LONGEST_NAME = 16, LONGEST_COMMENT = 8192 };
enum { MOVE_WIDTH = 7, LOW_TIME_MS = 10000, NAME_INDENT = 6, FEWEST_MOVE_ROWS = 2 };
enum { CLOCK_WIDTH = 5, ROOM_FOR_WINS = 10, STREAK_TO_TELL = 3 };

/* ---- Renju's pass ---- */

bool passing_is_allowed(const Match *match)
{
    ngm_step step = match_step(match);
    return match_phase(match) == PHASE_PLAY && step.may_pass &&
           match->setup.seats[step.player].kind == SEAT_HUMAN;
}

bool passing_would_draw(const Match *match)
{
    int moves = ngm_game_move_count(match->game);
    return moves > 0 && ngm_game_move(match->game, moves - 1).x < 0;
}

const char *passing_reason(const Match *match)
{
    int size = match->setup.size;
    if (!passing_is_allowed(match))
        return NULL;
    if (passing_would_draw(match))
        return tr("If you pass too, the game is drawn.");
    for (int i = 0; i < size * size; i++)
        if (ngm_game_check(match->game, (ngm_point){i % size, i / size}) == NGM_OK)
            return NULL;
    return tr("Every empty point is a foul.");
}

/* ---- The banner: how the game ended, or what the opening asks for ---- */

/* Good, unless the one player at this terminal has lost. */
static Ink result_banner_ink(const Match *match)
{
    bool lost = match_count_seats(match, SEAT_HUMAN) == 1 && match_winner(match) == !match->home;
    return lost ? INK_WARNING : INK_GOOD;
}

int result_banner_next_level(const Match *match, int direction)
{
    Verdict verdict = score_verdict(match);
    int level = level_step(match->setup.level, direction);
    bool earned = verdict == (direction > 0 ? VERDICT_WON : VERDICT_LOST) &&
                  score_counts(verdict, match->help);
    return match_against_ai(match) && !match->setup.auto_level && earned &&
                   level != match->setup.level
               ? level
               : 0;
}

static bool find_decider(const Match *match, ngm_reason *decider)
{
    return match->ending == ENDING_NONE && ngm_game_decider(match->game, decider);
}

/* "by a double three at j8" or "on time". */
static const char *describe_how_it_ended(const Match *match, char text[PHRASE_SIZE])
{
    ngm_reason decider;
    return find_decider(match, &decider) ? describe_decider(&decider, text)
                                         : describe_ending(match);
}

static const char *rematch_label(const Match *match, int room)
{
    const char *label = match->choices.rule == NGM_OPENING_FREE ? tr("rematch, colours swapped")
                                                                : tr("rematch, roles swapped");
    if (score_match_winner(match) >= 0)
        return tr("a new match");
    return text_width(label) <= room && !match->setup.handicap ? label : tr("rematch");
}

static void write_ending(PanelWriter *box, const Match *match, Ink colour)
{
    char text[PHRASE_SIZE];
    int streak = match_against_ai(match) && !match->unscored ? score_now(match).streak : 0;
    int direction = score_verdict(match) == VERDICT_WON ? 1 : -1;
    int level = result_banner_next_level(match, direction);
    panel_text(box, bold(colour), "%s", describe_result(match, text));
    panel_text(box, ink(INK_TEXT), "%s", describe_how_it_ended(match, text));
    if (!score_counts(score_verdict(match), match->help) && !match->unscored)
        panel_text(box, ink(INK_TEXT), tr("not counted: the AI moved for you"));
    else if (abs(streak) >= STREAK_TO_TELL)
        panel_text(box, ink(INK_TEXT),
                   streak > 0 ? tr_plural("%d win in a row", "%d wins in a row", streak)
                              : tr_plural("%d loss in a row", "%d losses in a row", -streak),
                   abs(streak));
    if (level > 0)
        panel_key(box, direction > 0 ? "+" : "-", phrase(text, tr("again at level %d"), level));
    if (match->setup.auto_level && match_against_ai(match) &&
        score_next_level(match) != match->setup.level)
        panel_key(box, "R", phrase(text, tr("rematch at level %d"), score_next_level(match)));
    else if (!match_is_watched(match))
        panel_key(box, "R", rematch_label(match, box->room.width - 2));
    panel_key(box, "v", colour == INK_GOOD ? tr("review the game") : tr("see why you lost"));
}

static void write_step(PanelWriter *box, const Match *match)
{
    char text[PHRASE_SIZE];
    ngm_step step = match_step(match);
    panel_text(box, bold(INK_ACCENT), "%s", describe_opening(match, text));
    panel_text(box, ink(INK_TEXT), "%s", describe_opening_turn(match, text));
    if (match->setup.seats[step.player].kind != SEAT_HUMAN)
        return;
    if (step.kind == NGM_STEP_SWAP) {
        panel_key(box, "1", tr("take Black"));
        panel_key(box, "2", tr("take White"));
    }
    if (step.third_way)
        panel_key(box, "3",
                  step.third_way == NGM_CHOOSE_ADD_TWO ? tr("add two stones")
                                                       : tr("offer ten, as Black"));
    if (step.kind == NGM_STEP_PICK)
        panel_key(box, "Tab", tr("go to the next offer"));
}

/* The frame comes last, once its height is known. */
static void draw_banner(PanelWriter *panel, const Match *match)
{
    Rect room = panel->room;
    PanelWriter box = {panel->frame, {room.x + 2, room.y + 1, room.width - 4, room.height - 2}};
    Ink colour = match_phase(match) == PHASE_OVER ? result_banner_ink(match) : INK_ACCENT;
    if (match_phase(match) == PHASE_OVER) {
        write_ending(&box, match, colour);
    } else if (match_phase(match) == PHASE_OPENING) {
        write_step(&box, match);
    } else if (passing_reason(match)) {
        panel_text(&box, bold(colour), tr("You may pass"));
        panel_text(&box, ink(INK_TEXT), "%s", passing_reason(match));
        panel_key(&box, ".", tr("pass"));
    }
    if (box.room.y > room.y + 1)
        draw_border(panel->frame, panel_take(panel, box.room.y + 1 - room.y), colour);
}

/* ---- The panel ---- */

static void draw_title(PanelWriter *panel, const Match *match)
{
    char game[PHRASE_SIZE];
    Canvas *canvas = panel->frame->canvas;
    Rect rows = panel_take(panel, 2);
    int size = match->setup.size, end = rows.x + rows.width;
    int width =
        text_width(phrase(game, "%s %dx%d", describe_rule_name(match->setup.rule), size, size));
    if (text_width("ngomoku") + width < rows.width)
        canvas_text(canvas, rows.x, rows.y, bold(INK_TITLE), "ngomoku");
    canvas_text(canvas, end - width, rows.y, ink(INK_DIM), game);
    width = clamp(text_width(describe_opening_played(match, game)), 0, rows.width);
    canvas_text_fit(canvas, end - width, rows.y + 1, width, ink(INK_DIM), game);
}

static const char *name_for(const Match *match, int seat, int room, char text[PHRASE_SIZE])
{
    char level[PHRASE_SIZE];
    const char *name = describe_seat(match, seat, text);
    if (text_width(name) <= room || match->setup.seats[seat].name[0])
        return name;
    if (match->setup.seats[seat].kind != SEAT_AI)
        return seat == match->home ? "#1" : "#2";
    return phrase(text, tr("AI %s"), describe_level_name(match->setup.level, level));
}

/* The side's stone, the name and the clock; and the games won, where the status line lacks room. */
static void draw_player(const Match *match, const Frame *frame, Rect row, int seat, bool has_wins)
{
    char name[PHRASE_SIZE], wins[16];
    char clock[PHRASE_SIZE] = "";
    Score score = score_now(match);
    bool acts = match_phase(match) != PHASE_OVER && match_actor(match) == seat;
    if (acts)
        canvas_text(frame->canvas, row.x, row.y, ink(INK_ACCENT),
                    frame->theme->glyphs[GLYPH_POINTER]);
    if (match->setup.clock_ms > 0)
        describe_clock(match->clock_ms[seat], clock);
    int x =
        board_draw_chip(frame, row.x + 2, row.y, match->setup.rule, match_side_of(match, seat)) + 1;
    int end = row.x + row.width;
    Style style = acts ? bold(INK_TEXT) : ink(INK_DIM);
    if (match->clock_ms[seat] < LOW_TIME_MS)
        style = bold(INK_BAD);
    canvas_text(frame->canvas, end - text_width(clock), row.y, style, clock);
    end -= clock[0] ? clamp(text_width(clock), CLOCK_WIDTH, row.width) + 1 : 0;
    if (has_wins && end - x >= ROOM_FOR_WINS) {
        end -= snprintf(wins, sizeof wins, " %d", seat == match->home ? score.won : score.lost);
        canvas_text(frame->canvas, end, row.y, bold(INK_TEXT), wins);
    }
    canvas_text_fit(frame->canvas, x, row.y, end - x, ink(INK_TEXT),
                    name_for(match, seat, end - x, name));
}

void game_panel_players(const Match *match, PanelWriter *panel)
{
    draw_player(match, panel->frame, panel_row(panel), match->home, false);
    draw_player(match, panel->frame, panel_row(panel), !match->home, false);
}

/* "depth 12, Black 63%". Whom it favours would give wins away, so a player has to ask for that, and
 * the depth alone means something only at full strength. */
static const char *outlook_text(const Model *model, char text[PHRASE_SIZE])
{
    const Match *match = &model->match;
    const Outlook *outlook = &model->ai.outlook;
    if (match_count_seats(match, SEAT_AI) > 0 && match->setup.level <= NGM_LEVEL_CLASSIC)
        return match->setup.level == NGM_LEVEL_CLASSIC ? tr("follows the weight map")
                                                       : tr("plays any legal point");
    const char *otherwise =
        match->setup.auto_level && match_against_ai(match) ? tr("follows your results") : "";
    if (outlook->depth == 0 || match_phase(match) == PHASE_OVER ||
        match_count_seats(match, SEAT_AI) == 0)
        return otherwise;
    bool leads = outlook->win_in ? outlook->win_in > 0 : outlook->chance >= 500;
    ngm_stone leader = leads == (outlook->side == NGM_BLACK) ? NGM_BLACK : NGM_WHITE;
    int percent = clamp(((leads ? outlook->chance : 1000 - outlook->chance) + 5) / 10, 50, 99);
    bool tells = model->preferences.outlook || match_count_seats(match, SEAT_HUMAN) == 0;
    if (tells)
        return phrase(text, tr("depth %d, %s %d%%"), outlook->depth,
                      describe_side(match->setup.rule, leader), outlook->win_in ? 99 : percent);
    return match->setup.level == NGM_LEVEL_MAX ? phrase(text, tr("depth %d"), outlook->depth)
                                               : otherwise;
}

/* The moves played, and dimly those that redo would play. It scrolls half a page at a time, so that
 * most moves repaint one cell. */
static void draw_moves(const Frame *frame, Rect area, const ngm_game *game)
{
    char name[NGM_POINT_NAME_SIZE];
    int played = ngm_game_move_count(game);
    int total = played + ngm_game_redo_count(game);
    int width = MOVE_WIDTH + (total > 99);
    int per_row = area.width >= 4 * MOVE_WIDTH + 2 && total <= 99 ? 4 : 2;
    for (int i = 0; i < total; i++)
        if (is_pass(ngm_game_move(game, i))) /* its word would run into the next number */
            per_row = 2;
    int jump = clamp(area.height / 2, 1, area.height);
    int overflow = (played - 1) / per_row + 1 - area.height;
    int first = overflow > 0 ? (overflow + jump - 1) / jump * jump * per_row : 0;
    for (int i = first; i < total && i < first + area.height * per_row; i++) {
        int x = area.x + i % per_row * (per_row == 2 ? width + 2 : width) + i % per_row / 2 * 2;
        int y = area.y + (i - first) / per_row;
        x = canvas_format(frame->canvas, x, y, ink(INK_DIM), "%*d ", width - 5, i + 1);
        canvas_text(frame->canvas, x, y, ink(i < played ? INK_TEXT : INK_DIM),
                    describe_point(ngm_game_move(game, i), name));
    }
}

static void draw_welcome(PanelWriter *panel, const Model *model)
{
    const Match *match = &model->match;
    panel_take(panel, 1);
    panel_text(panel, ink(INK_DIM), "%s", describe_rule(match->setup.rule));
    panel_take(panel, 1);
    if (match->setup.seats[match_actor(match)].kind != SEAT_HUMAN)
        return;
    panel_text(panel, ink(INK_DIM), tr("Move with the arrow keys and press Enter, or click."));
    panel_take(panel, 1);
    if (model->new_here || !facts_get(&model->facts, WELCOMED_FACT))
        panel_text(panel, ink(INK_DIM), tr("New here? Press ? then l for a short lesson."));
    else if (lesson_has_fouls_to_teach(model))
        panel_text(panel, ink(INK_DIM), tr("New to renju? Press ? then l to learn its fouls."));
}

/* As much as leaves room for the moves, with a line under it. */
static void draw_comment(PanelWriter *panel, const char *comment)
{
    char text[LONGEST_COMMENT];
    int most = panel->room.height - FEWEST_MOVE_ROWS - 1;
    if (!comment || most < 1)
        return;
    panel_passage(panel, ink(INK_TEXT), text_copy(text, sizeof text, comment), most);
    panel_rule(panel, wrapped_height(panel->room.width, text) > most ? ".." : NULL);
}

static void draw_panel(PanelWriter *panel, const Model *model)
{
    const Match *match = &model->match;
    char text[PHRASE_SIZE];
    draw_title(panel, match);
    game_panel_players(match, panel);
    const char *caption = model->caption[0] ? model->caption : outlook_text(model, text);
    Rect row = panel_row(panel);
    int indent = clamp(row.width - text_width(caption), 0, NAME_INDENT);
    canvas_text_fit(panel->frame->canvas, row.x + indent, row.y, row.width - indent, ink(INK_DIM),
                    caption);
    panel_rule(panel, match->setup.first_to > 0
                          ? phrase(text, tr("first to %d"), match->setup.first_to)
                          : NULL);
    friend_draw(model, panel);
    int top = panel->room.y;
    draw_banner(panel, match);
    hints_draw(model, panel);
    PanelWriter under_moves = *panel;
    panel_take(&under_moves, FEWEST_MOVE_ROWS);
    panel->room.height -= chat_draw(model, panel->frame, under_moves.room);
    draw_comment(panel, match_comment(match));
    if (ngm_game_move_count(match->game) + ngm_game_redo_count(match->game) > 0 ||
        panel->room.y > top)
        draw_moves(panel->frame, panel->room, match->game);
    else
        draw_welcome(panel, model);
}

/* The result and how it came about, what the opening asks for, or at first the rule. */
static const char *strip_news(const Match *match, Rect area, char text[PHRASE_SIZE])
{
    const char *rule = describe_rule_name(match->setup.rule);
    if (match_phase(match) == PHASE_OVER)
        return area.height > 1 ? describe_how_it_ended(match, text) : describe_result(match, text);
    const char *news = describe_opening_briefly(match, true, text);
    if (text_width(news) > area.width)
        return describe_opening_briefly(match, false, text);
    if (news[0] || !match_has_just_begun(match) || area.height < 2)
        return news;
    /* TRANSLATORS: %s is the rule's name. */
    return phrase(text,
                  match->setup.rule == NGM_TICTACTOE ? tr("%s: three in a row wins")
                                                     : tr("%s: five in a row wins"),
                  rule);
}

/* The players, or once the game is over the result; and the news below them, or in their place. */
static void draw_strip(const Match *match, const Frame *frame, Rect area)
{
    char text[PHRASE_SIZE];
    bool over = match_phase(match) == PHASE_OVER;
    bool has_wins = match_count_seats(match, SEAT_AI) == 0;
    const char *news = strip_news(match, area, text);
    Ink colour = over ? result_banner_ink(match) : INK_ACCENT;
    int half = area.width / 2;
    if (news[0])
        draw_centred(frame, area.x, area.y + area.height - 1, area.width, ink(colour), news);
    if (news[0] && area.height == 1)
        return;
    if (over) {
        draw_centred(frame, area.x, area.y, area.width, bold(colour), describe_result(match, text));
        return;
    }
    draw_player(match, frame, (Rect){area.x, area.y, half - 1, 1}, match->home, has_wins);
    draw_player(match, frame, (Rect){area.x + half, area.y, area.width - half, 1}, !match->home,
                has_wins);
}

/* ---- The board and the status line ---- */

/* Shades the square that the next stone must lie in, and letters the offers. */
static void mark_opening(const Match *match, Marks *marks)
{
    ngm_step step = match_step(match);
    int corner = (match->setup.size - step.square) / 2;
    marks_add_zone(marks, (Rect){corner, corner, step.square, step.square});
    for (int i = 0; i < step.offer_count; i++) {
        marks->items[marks->count++] = (Mark){MARK_GHOST, step.offers[i], .side = NGM_BLACK};
        marks_add_label(marks, step.offers[i], (char[]){(char)('A' + i), '\0'});
    }
}

void game_view(const Model *model, const void *state, const Frame *frame)
{
    (void)state;
    const Match *match = &model->match;
    bool is_over = match_phase(match) == PHASE_OVER;
    Cursor cursor = model->cursor;
    Marks marks = {.count = 0};
    ngm_reason decider;
    if (match_phase(match) == PHASE_OPENING)
        mark_opening(match, &marks);
    hints_mark(model, &marks);
    if (find_decider(match, &decider)) {
        bool lost = result_banner_ink(match) != INK_GOOD;
        advice_mark_stones(&decider, match->game, lost ? NGM_EMPTY : decider.side, &marks);
        if (decider.kind == NGM_MAKES)
            marks_add(&marks, MARK_CIRCLE, decider.point, 0);
    }
    if (board_typed_point(model, match->game, &cursor.point) ||
        (board_click_has_aimed(model) && !is_over))
        marks.items[marks.count++] =
            (Mark){MARK_GHOST, cursor.point, .side = ngm_game_turn(match->game)};
    bool points = model->weights || (!is_over && match_count_seats(match, SEAT_HUMAN) > 0);
    Layout layout = layout_with_panel(model_space(model), match->setup.size, cursor);
    board_draw(frame, &layout,
               &(BoardView){match->game, points ? &cursor.point : NULL, model->preferences.numbers,
                            model->weights, marks.items, marks.count});
    if (layout.panel.width > 0)
        draw_panel(&(PanelWriter){frame, layout.panel}, model);
    else if (layout.strip.height > 0)
        draw_strip(match, frame, layout.strip);
}

/* "Black to move"; between two people, "Ann: Black to move". */
static const char *state_text(const Model *model, char text[PHRASE_SIZE])
{
    const Match *match = &model->match;
    char state[PHRASE_SIZE], buffer[PHRASE_SIZE];
    int seat = match_phase(match) == PHASE_OVER ? match_winner(match) : match_actor(match);
    bool named = seat >= 0 && match_count_seats(match, SEAT_AI) == 0;
    if (match_phase(match) == PHASE_OPENING) /* a player may act for the other colour */
        named &= match_side_of(match, seat) == ngm_game_turn(match->game);
    const char *name = named ? describe_seat(match, seat, buffer) : "";
    int room = clamp(model->width - STATUS_BESIDE_NAME, 0, LONGEST_NAME);
    /* A part of "Player 1" would not say which. */
    if (text_width(name) > room && !match->setup.seats[seat].name[0])
        name = "";
    int length = (int)text_prefix(name, room);
    phrase(text, "%.*s%s%s", length, name, length ? ": " : "", describe_match_state(match, state));
    return text;
}

void game_status(const Model *model, const void *state, Status *status)
{
    (void)state;
    const Match *match = &model->match;
    char text[PHRASE_SIZE];
    Layout layout = model_layout(model);
    bool roomy = model->width >= 50; /* then "thinking" goes last, where it moves nothing else */
    status_add(status, "%s", state_text(model, text));
    status_add(status, "%s", describe_last_move(match->game, text));
    if (match->setup.clock_ms > 0 && layout.panel.width + layout.strip.height == 0)
        status_add(status, "%s", describe_clock(match->clock_ms[match_actor(match)], text));
    if (roomy)
        status_add(status, "%s", describe_score(match, text));
    if (model->ai.thinking || hints_thinking(model))
        status_add(status, tr("thinking"));
    else if (match->paused || (model->ai.held && match_phase(match) != PHASE_OVER))
        status_add(status, tr("Paused"));
    else if (model->clock_awaits_key)
        status_add(status, tr("press a key to start the clock"));
    status_add(status, "%s", model->link.note);
    if (model->weights) {
        int weight = ngm_game_weight(match->game, model->cursor.point);
        status_add(status, weight < 0 ? tr("Weight %s: -") : tr("Weight %s: %d"),
                   ngm_point_name(model->cursor.point, text), weight);
    }
    if (!roomy)
        status_add(status, "%s", describe_score(match, text));
}
