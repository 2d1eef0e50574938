#include "tui/screens/coach/review.h"

#include "game/match_record.h"
#include "tui/board/chance_graph.h"
#include "tui/screens/coach/advice.h"
#include "tui/screens/coach/puzzle.h"
#include "tui/screens/files.h"
#include "tui/screens/study/study_screen.h"

enum { LONG_STEP = 10, LONGEST_TO_SEE = 4, MOVE_DIGITS = 4, WHOLE = 1000 };

static const ScreenType review_screen;

static Review *the_review(const Model *model)
{
    return model_screen(model, &review_screen);
}

/* ---- What the analysis has found ---- */

static int figure(const Review *review, int move, ngm_review_figure which)
{
    return ngm_review_get(review->shared->review, move, which);
}

static ngm_point played(const Review *review, int move)
{
    return ngm_game_move(review->practice.game, move - 1);
}

static ngm_stone mover(const Review *review, int move)
{
    ngm_stone turn = ngm_game_turn(review->practice.game);
    return (ngm_game_move_count(review->practice.game) - move) % 2 ? turn : other_side(turn);
}

static bool is_pupils(const Review *review, int move)
{
    return move > 0 && (review->pupil == NGM_EMPTY || mover(review, move) == review->pupil);
}

/* Whatever the engine saw, the move that won the game is no lesson in what to avoid. */
static ngm_mark mark_of(const Review *review, int move)
{
    bool has_won = review->pupil && move == review->decided &&
                   review->decider.side == review->pupil && review->decider.shape != NGM_SHAPE_FOUL;
    return is_pupils(review, move) && !has_won ? (ngm_mark)figure(review, move, NGM_REVIEW_MARK)
                                               : NGM_UNMARKED;
}

static bool is_marked(const Review *review, int move)
{
    return mark_of(review, move) != NGM_UNMARKED;
}

/* Where the same move also missed a short win, that is the lesson. */
static bool is_last_defence(const Review *review, int move)
{
    return is_pupils(review, move) && move == figure(review, 0, NGM_REVIEW_LAST_DEFENCE) &&
           (mark_of(review, move) != NGM_MISSED_WIN ||
            figure(review, move, NGM_REVIEW_WINS_IN) > LONGEST_TO_SEE);
}

/* The best line in place of a move. */
static Line best_line(const Review *review, int move)
{
    Line line = {.win_in = larger(2 * figure(review, move, NGM_REVIEW_WINS_IN) - 1, 0)};
    line.length = ngm_review_line(review->shared->review, move, line.points, THOUGHT_LINE_SIZE);
    return line;
}

/* Lower is more useful, and the shorter a win or a threat, the sooner a person can learn to see it.
 * A winner learns more from the move that won than from what only an engine would find. */
static int distance_of_lesson(const Review *review, int move)
{
    enum { SHORT_DEFENCE = 5, BLUNDER = 9 };
    enum { OWN_DECIDER = 100, ANY_DEFENCE, TURNING_POINT, ANY_MARK, ANY_DECIDER, NO_LESSON };
    ngm_reason fault = {.kind = NGM_STANDS};
    if (is_marked(review, move))
        ngm_review_fault(review->shared->review, move, &fault);
    int threat = ngm_review_defence(review->shared->review, &(ngm_point){0, 0});
    if (fault.kind == NGM_MISSES_WIN && fault.number <= LONGEST_TO_SEE)
        return 2 * fault.number;
    if (is_pupils(review, move) && move == figure(review, 0, NGM_REVIEW_LAST_DEFENCE))
        return threat <= LONGEST_TO_SEE ? SHORT_DEFENCE : ANY_DEFENCE;
    if (fault.kind == NGM_LETS_WIN && fault.number <= 2)
        return BLUNDER;
    if (move == review->decided)
        return mover(review, move) == review->pupil ? OWN_DECIDER : ANY_DECIDER;
    if (!is_marked(review, move))
        return NO_LESSON;
    return move == figure(review, 0, NGM_REVIEW_TURNING_POINT) ? TURNING_POINT : ANY_MARK;
}

/* The latest of the most useful. With no fault to find it is the deciding move, or else the last.
 */
static int lesson_of(const Review *review)
{
    int best = review->moves;
    for (int move = best - 1; move > 0; move--)
        if (distance_of_lesson(review, move) < distance_of_lesson(review, best))
            best = move;
    return best;
}

/* The exercise that a move makes; its `wins_in` is 0 if it makes none. */
static Exercise exercise_at(const Review *review, int move)
{
    Exercise exercise = {FROM_REVIEW, .is_defence = is_last_defence(review, move) ||
                                                    mark_of(review, move) != NGM_MISSED_WIN};
    ngm_reason fault;
    int chance = figure(review, move - 1, NGM_REVIEW_CHANCE);
    bool was_lost = chance == (mover(review, move) == NGM_BLACK ? 0 : WHOLE);
    if (is_last_defence(review, move))
        exercise.wins_in = ngm_review_defence(review->shared->review, &(ngm_point){0, 0});
    else if (is_marked(review, move) && ngm_review_fault(review->shared->review, move, &fault) &&
             fault.kind != NGM_LOWERS_CHANCE && (!was_lost || fault.number <= 2))
        exercise.wins_in = fault.number;
    return exercise;
}

/* ---- Moving through the game ---- */

static void show(Model *model, Review *review, int move, bool line)
{
    ngm_game *game = review->practice.game;
    review->current = clamp(move, 0, review->moves);
    review->shows_line = line;
    review->steered = true;
    game_go_to(game, review->current - line);
    ngm_point point = line ? best_line(review, review->current).points[0]
                           : ngm_game_move(game, review->current - 1);
    if (point.x >= 0)
        practice_look_at(model, &review->practice, point);
}

static void step(Model *model)
{
    Review *review = the_review(model);
    show(model, review, review->current + key_direction(model->key) * model->argument, false);
}

/* Shows the move if the game has it, and otherwise says why not. */
static void show_if_found(Model *model, int move, const char *why_not)
{
    Review *review = the_review(model);
    if (move > 0 && move <= review->moves)
        show(model, review, move, false);
    else
        model_say(model, "%s", review->ended ? why_not : tr("Still analysing"));
}

static void go_to_mark(Model *model)
{
    const Review *review = the_review(model);
    int move = review->current + key_direction(model->key);
    while (move > 0 && move <= review->moves && !is_marked(review, move))
        move += key_direction(model->key);
    show_if_found(model, move, tr("There is no other mark that way"));
}

static void go_to_turning_point(Model *model)
{
    show_if_found(model, figure(the_review(model), 0, NGM_REVIEW_TURNING_POINT),
                  tr("This game has no turning point"));
}

static void toggle_line(Model *model)
{
    Review *review = the_review(model);
    if (best_line(review, review->current).length > 0)
        show(model, review, review->current, !review->shows_line);
    else
        model_say(model, "%s",
                  review->current == 0 ? tr("Step to a move first") : tr("Still analysing"));
}

/* ---- The prompt for a move's number ---- */

static void go_to_typed(Model *model)
{
    Field field = prompt_take(model);
    Review *review = the_review(model);
    char *end;
    long move = strtol(field.text, &end, 10);
    if (*end || move < 0 || move > review->moves)
        model_warn(model, tr("%s is not a move from 0 to %d"), field.text, review->moves);
    else if (field.text[0])
        show(model, review, (int)move, false);
}

static void ask_number(Model *model)
{
    static const Binding keys[] = {{{KEY_ENTER}, MESSAGE("go"), .run = go_to_typed}};
    static const ScreenType type = {PROMPT_SCREEN(keys)};
    keyboard_expects_number(&model->keyboard);
    the_review(model)->steered = true;
    prompt_open(model, &type,
                (Prompt){tr("Go to move: "), .field = {.limit = MOVE_DIGITS, .latin = true}}, "");
}

/* ---- Leaving the game's line ---- */

/* A marked move, or one that ended the game, is to be replaced rather than answered. */
static int moves_to_keep(const Review *review)
{
    const ngm_game *game = review->practice.game;
    bool is_replaced = is_marked(review, review->current) || ngm_game_outcome(game) != NGM_PLAYING;
    return larger(ngm_game_move_count(game) - (is_replaced && !review->shows_line), 0);
}

static StudyBoard *open_study(Model *model, int moves)
{
    Review *review = the_review(model);
    StudyBoard *board = model->match.id == review->match_id
                            ? study_open_match_at(model, moves)
                            : study_open_position(model, review->practice.game);
    review->steered = true;
    if (board)
        board->practice.cursor = review->practice.cursor;
    return board;
}

static void study(Model *model)
{
    open_study(model, ngm_game_move_count(the_review(model)->practice.game));
}

static void try_moves(Model *model)
{
    StudyBoard *board = open_study(model, moves_to_keep(the_review(model)));
    if (board)
        board->analysis.on = true;
}

static void try_point(Model *model, ngm_point point)
{
    try_moves(model);
    if (model_top(model)->type != &review_screen)
        model_top(model)->type->place(model, point);
}

/* The move on the board if it makes an exercise, or else the lesson. */
static void retry(Model *model)
{
    Review *review = the_review(model);
    int move = exercise_at(review, review->current).wins_in ? review->current : lesson_of(review);
    Exercise exercise = exercise_at(review, move);
    show_if_found(model, exercise.wins_in ? move : 0,
                  tr("There is no win or defence to find: c plays on from here"));
    if (exercise.wins_in)
        puzzle_open_on(model, game_copy_at(review->practice.game, move - 1), exercise);
}

static bool may_retry(const Model *model)
{
    const Review *review = the_review(model);
    return exercise_at(review, review->current).wins_in > 0;
}

static void play_against_ai(Model *model)
{
    Review *review = the_review(model);
    ngm_game *game = game_copy_at(review->practice.game, moves_to_keep(review));
    review->steered = true;
    if (game)
        play_on(model, game, play_on_side(model, game));
    ngm_game_free(game);
}

/* ---- The analysis ---- */

/* A long game does not keep its player waiting: the last defence is known almost at once. */
static void hear(Model *model, void *owner, const Thought *thought)
{
    enum { PATIENCE_MS = 1500 };
    Review *review = owner;
    bool has_waited = thought->elapsed_ms >= PATIENCE_MS &&
                      is_pupils(review, figure(review, 0, NGM_REVIEW_LAST_DEFENCE));
    if (!review->steered && (thought->done || has_waited))
        show(model, review, lesson_of(review), false);
    if (!thought->done)
        return;
    review->ended = true;
    if (thought->status != NGM_OK)
        model_warn(model, tr("The analysis failed: %s"), describe_status(thought->status));
    if (model->match.id == review->match_id) { /* every save now keeps the marks and the lines */
        ngm_record *record = request_record_to_edit(model);
        ngm_status status =
            record ? ngm_review_annotate(review->shared->review, record) : NGM_NO_MEMORY;
        if (status != NGM_OK)
            model_warn(model, tr("The marks will not be saved: %s"), describe_status(status));
    }
    missed_wins_take_review(model, review->match_id, review->shared->review);
}

static void save(Model *model)
{
    Review *review = the_review(model);
    review->wants_save = !review->ended && files_offered(model);
    if (review->wants_save)
        model_say(model, "%s", tr("Saving once the analysis ends"));
    else
        files_save_as(model);
}

static void settle(Model *model, void *state)
{
    Review *review = state;
    if (review->ended && review->wants_save) {
        model->message[0] = '\0';
        save(model);
    }
}

static Job wanted_job(const Model *model, const void *state)
{
    const Review *review = state;
    (void)model;
    return (Job){review->ended ? NULL : review->practice.game, .level = NGM_LEVEL_MAX,
                 .review = review->shared, .report = hear, .reports_progress = true};
}

/* ---- What there is to say of the current move ---- */

static const char *side_name(const Review *review, ngm_stone side)
{
    return describe_side(ngm_game_rule(review->practice.game), side);
}

static void explain_line(const Review *review, Note *note, Marks *marks)
{
    char name[NGM_POINT_NAME_SIZE];
    Line line = best_line(review, review->current);
    const char *format =
        is_marked(review, review->current) ? tr("Better than %d. %s") : tr("In place of %d. %s");
    if (same_point(line.points[0], played(review, review->current)))
        format = tr("The line after %d. %s");
    note->colour = INK_GOOD;
    phrase(note->headline, format, review->current,
           describe_point(played(review, review->current), name));
    advice_add_move(&note->advice, review->practice.game, line.points[0], line.win_in);
    marks_add_line(marks, review->practice.game, &line);
}

/* Where the threat was still some moves off, the board numbers the moves that led to it. */
static void explain_last_defence(const Review *review, const ngm_game *before, Note *note,
                                 Marks *marks)
{
    char how[PHRASE_SIZE];
    Advice *advice = &note->advice;
    int move = review->current;
    Line sequel = {.length = clamp(review->decided - move, 0, THOUGHT_LINE_SIZE), .win_in = 1};
    ngm_point defence;
    ngm_review_defence(review->shared->review, &defence);
    note->colour = INK_BAD;
    if (sequel.length > 1 || !advice_add_oversight(advice, before, played(review, move))) {
        for (int i = 0; i < sequel.length; i++)
            sequel.points[i] = played(review, move + 1 + i);
        marks_add_line(marks, review->practice.game, &sequel);
        /* TRANSLATORS: Black or White, then a phrase such as "by a double three at j8". */
        advice_say(advice, tr("From here %s forced the win, %s."),
                   side_name(review, other_side(mover(review, move))),
                   describe_decider(&review->decider, how));
    }
    advice_say(advice,
               figure(review, 0, NGM_REVIEW_STILL_LOSES)
                   ? tr("%s would have stopped that, but still loses to a slower win.")
                   : tr("%s would have stopped it."),
               POINT_NAME(defence));
    advice_mark(advice, review->practice.game, mover(review, move), marks);
    marks_add(marks, MARK_HINT, defence, 0);
}

/* Sets what the move did beside what the better one does, but only where the better one does more.
 * Otherwise the difference lies too deep to be named, and it says so. */
static void compare_moves(const ngm_game *before, ngm_point move, ngm_point better, Advice *advice)
{
    char name[NGM_POINT_NAME_SIZE];
    ngm_reason did[NGM_MAX_REASONS] = {0}, would[NGM_MAX_REASONS] = {0};
    ngm_game_reasons(before, move, 0, did);
    ngm_game_reasons(before, better, 0, would);
    ngm_point_name(better, name);
    if (would->shape < NGM_SHAPE_OPEN_TWO || (!advice->text[0] && would->shape <= did->shape)) {
        advice_say(advice, tr("%s was stronger in the long run: b shows how."), name);
        return;
    }
    if (!advice->text[0] && move.x >= 0)
        advice_add_reason(advice, did);
    advice_say(advice, tr("%s was better."), name);
    advice_add_reason(advice, would);
}

/* What a person could have seen comes first, and the engine's percentages last. A short win that
 * the move allowed is numbered on the board. */
static void explain_mark(const Review *review, const ngm_game *before, Note *note, Marks *marks)
{
    enum { LONGEST_SHOWN = 6 };
    Advice *advice = &note->advice;
    Line line = best_line(review, review->current), win = best_line(review, review->current + 1);
    ngm_reason fault;
    ngm_review_fault(review->shared->review, review->current, &fault);
    note->colour = graph_mark_ink(mark_of(review, review->current));
    bool was_plain =
        fault.kind != NGM_MISSES_WIN && advice_add_oversight(advice, before, fault.move);
    if (!was_plain && fault.kind != NGM_LOWERS_CHANCE)
        advice_add_reason(advice, &fault);
    if (!was_plain && fault.kind == NGM_LETS_WIN && fault.number <= LONGEST_SHOWN)
        marks_add_line(marks, review->practice.game, &win);
    if (fault.kind == NGM_MISSES_WIN)
        advice_add_move(advice, before, line.points[0], line.win_in);
    else
        compare_moves(before, fault.move, line.points[0], advice);
    if (review->current == figure(review, 0, NGM_REVIEW_TURNING_POINT))
        advice_say(advice, "%s", tr("This was the turning point."));
    if (fault.kind == NGM_LOWERS_CHANCE && fault.number > fault.chance_after)
        advice_add_reason(advice, &fault);
    advice_mark(advice, review->practice.game, mover(review, review->current), marks);
    marks_add(marks, MARK_HINT, line.points[0], 0);
}

static void explain_sound_move(const Review *review, const ngm_game *before, Note *note,
                               Marks *marks)
{
    Line line = best_line(review, review->current);
    ngm_point move = played(review, review->current);
    bool is_best = line.length > 0 && same_point(line.points[0], move);
    advice_add_move(&note->advice, before, move, is_best ? line.win_in : 0);
    if (review->current == review->decided)
        advice_say(&note->advice, "%s", tr("That decided the game."));
    advice_mark(&note->advice, review->practice.game,
                review->pupil ? review->pupil : mover(review, review->current), marks);
}

/* "20. White k5: mistake". */
static const char *describe_move(const Review *review, int move, char text[PHRASE_SIZE])
{
    static const char *const formats[] = {"%d. %s %s", MESSAGE("%d. %s %s: mistake"),
                                          MESSAGE("%d. %s %s: missed win")};
    char name[NGM_POINT_NAME_SIZE];
    const char *format = is_last_defence(review, move) ? tr("%d. %s %s: last chance")
                                                       : tr(formats[mark_of(review, move)]);
    return phrase(text, format, move, side_name(review, mover(review, move)),
                  describe_point(played(review, move), name));
}

static Note note_of(const Review *review, Marks *marks)
{
    int move = review->current;
    Note note = {.colour = INK_TEXT};
    ngm_game *before =
        move > 0 && !review->shows_line ? game_copy_at(review->practice.game, move - 1) : NULL;
    describe_move(review, move, note.headline);
    if (move == 0) {
        phrase(note.headline, "%s", tr("The start"));
        advice_say(&note.advice, "%s", tr("Right steps through the game."));
    } else if (review->shows_line) {
        explain_line(review, &note, marks);
    } else if (before && is_last_defence(review, move)) {
        explain_last_defence(review, before, &note, marks);
    } else if (before) {
        (is_marked(review, move) ? explain_mark : explain_sound_move)(review, before, &note, marks);
    }
    ngm_game_free(before);
    return note;
}

/* ---- Drawing ---- */

enum { NOTE_ROWS = 7, GRAPH_TOP = NOTE_ROWS + 3, STRIP_TEXT_ROWS = 2 };

/* The graph and the percentages are of this side's chance. */
static ngm_stone viewer(const Review *review)
{
    return review->pupil ? review->pupil : NGM_BLACK;
}

/* Or -1. Only a decided game shows 0 or 100. */
static int percent_now(const Review *review)
{
    int chance = figure(review, review->current - review->shows_line, NGM_REVIEW_CHANCE);
    if (chance < 0)
        return -1;
    chance = viewer(review) == NGM_BLACK ? chance : WHOLE - chance;
    return chance % WHOLE ? clamp((chance + 5) / 10, 1, 99) : chance / 10;
}

/* A strip of few rows has either the graph or, at a move that needs them, the words. */
static Graph graph_of(const Model *model, const Review *review)
{
    enum { FEWEST_ROWS = 4, MOST_ROWS = 9 };
    Layout layout = practice_layout(model, &review->practice);
    Rect area = layout.strip;
    Graph graph = {.moves = review->moves, .current = review->current};
    if (layout.panel.width > 0) {
        int left = layout.panel.height - GRAPH_TOP;
        area = (Rect){layout.panel.x, layout.panel.y + GRAPH_TOP, layout.panel.width,
                      smaller(clamp(left / 2, FEWEST_ROWS, MOST_ROWS), larger(left, 0))};
    } else if (review->shows_line || is_marked(review, review->current) ||
               is_last_defence(review, review->current)) {
        area.height = 0;
    } else if (area.height >= 2 * STRIP_TEXT_ROWS) {
        area.height -= STRIP_TEXT_ROWS;
    }
    graph.area = area;
    for (int move = 0; move <= review->moves; move++) {
        int chance = figure(review, move, NGM_REVIEW_CHANCE);
        graph.chances[move] =
            (int16_t)(chance < 0 || viewer(review) == NGM_BLACK ? chance : WHOLE - chance);
        graph.marks[move] = (uint8_t)mark_of(review, move);
    }
    return graph;
}

static void draw_graph_heading(PanelWriter *panel, const Review *review)
{
    char text[PHRASE_SIZE];
    int progress = figure(review, 0, NGM_REVIEW_PROGRESS), percent = percent_now(review);
    if (progress < WHOLE)
        panel_meter(panel, tr("Analysing"), progress, WHOLE);
    else if (review->pupil)
        panel_rule(panel, phrase(text, tr("Your chance to win: %d%%"), percent));
    else
        panel_rule(panel, phrase(text, tr("%s's chance to win: %d%%"), side_name(review, NGM_BLACK),
                                 percent));
}

/* As many as fit, around the current move. */
static void draw_marked_moves(PanelWriter *panel, const Review *review)
{
    char text[PHRASE_SIZE];
    int marked[NGM_MAX_MOVES], count = 0, passed = 0;
    for (int move = 1; move <= review->moves; move++)
        if (is_marked(review, move)) {
            marked[count++] = move;
            passed += move < review->current;
        }
    if (count == 0 || panel->room.height < 2)
        return;
    panel_rule(panel, phrase(text, tr("%d marked: Up/Down"), count));
    int rows = panel->room.height;
    int first = clamp(passed - rows / 2, 0, count - rows);
    for (int i = first; i < count && i < first + rows; i++) {
        ngm_mark mark = mark_of(review, marked[i]);
        Rect row = panel_take(panel, 1);
        canvas_text(panel->frame->canvas, row.x, row.y, bold(graph_mark_ink(mark)),
                    graph_mark_sign(mark));
        canvas_text_fit(panel->frame->canvas, row.x + 2, row.y, row.width - 2,
                        marked[i] == review->current ? bold(INK_TEXT) : ink(INK_DIM),
                        describe_move(review, marked[i], text));
    }
}

/* At a mark, what the game's file says would only repeat the review's own words. */
static void draw_words(PanelWriter *panel, const Model *model, const Review *review,
                       const Note *note)
{
    Match shown = {.game = review->practice.game, .record = model->match.record};
    bool has_comment = !review->shows_line &&
                       figure(review, review->current, NGM_REVIEW_MARK) == NGM_UNMARKED &&
                       match_comment(&shown);
    panel_make_room(panel, note->advice.text, 2);
    practice_draw_note(panel, note);
    if (has_comment)
        panel_text(panel, ink(INK_ACCENT), "%s", match_comment(&shown));
    else if (exercise_at(review, review->current).wins_in)
        panel_key(panel, "r", tr("try this move again"));
}

static void view(const Model *model, const void *state, const Frame *frame)
{
    char text[PHRASE_SIZE];
    const Review *review = state;
    Marks marks = {.count = 0};
    Note note = note_of(review, &marks);
    Graph graph = graph_of(model, review);
    PanelWriter panel = practice_draw(model, frame, &review->practice, &marks, false);
    graph_draw(frame, &graph);
    if (!practice_has_panel(model, &review->practice)) {
        panel_take(&panel, graph.area.height);
        if (graph.area.height == 0)
            panel_make_room(&panel, note.advice.text, 0);
        practice_draw_note(&panel, &note);
        return;
    }
    panel_title(&panel, tr("Review"),
                phrase(text, tr("move %d of %d"), review->current, review->moves));
    PanelWriter words = {frame, panel_take(&panel, NOTE_ROWS + 1)};
    draw_graph_heading(&panel, review);
    panel_take(&panel, graph.area.height);
    draw_marked_moves(&panel, review);
    draw_words(&words, model, review, &note); /* last, as long ones cover the graph */
}

static void status_of(const Model *model, const void *state, Status *status)
{
    const Review *review = state;
    practice_status(model, state, status);
    if (!review->ended)
        status_add(status, tr("thinking %d%%"), figure(review, 0, NGM_REVIEW_PROGRESS) / 10);
    if (practice_has_panel(model, &review->practice))
        return;
    status_add(status, "%d/%d", review->current, review->moves);
    if (percent_now(review) >= 0)
        status_add(status, "%s %d%%", side_name(review, viewer(review)), percent_now(review));
}

/* ---- The screen ---- */

static bool handle(Model *model, void *state, const Event *event)
{
    Graph graph = graph_of(model, state);
    if (event->type != EVENT_CLICK || !rect_holds(graph.area, event->x, event->y))
        return board_event(model, state, event);
    show(model, state, graph_move_at(&graph, event->x), false);
    return true;
}

static void close_review(Model *model, void *state)
{
    practice_close(model, state);
    shared_review_release(((Review *)state)->shared);
}

static const Binding bindings[] = {
    {{KEY_LEFT, KEY_RIGHT, 'h', 'l', KEY_BACKSPACE, ' '}, .run = step, .argument = 1},
    {.help = MESSAGE("One move back or on"), .name = MESSAGE("Left Right, h l")},
    {{'r'}, MESSAGE("try again"), .run = retry, may_retry},
    {{'r'}, .help = MESSAGE("Try this move again, or else the lesson")},
    {.label = MESSAGE("step"), .name = MESSAGE("arrows")},
    {{KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_SHIFT_LEFT, KEY_SHIFT_RIGHT, 'H', 'L'},
     .run = step,
     .argument = LONG_STEP},
    {.help = MESSAGE("Ten moves back or on"), .name = "PgUp PgDn, H L"},
    {{KEY_HOME, KEY_END}, NULL, MESSAGE("The start, the end"), step, .argument = NGM_MAX_MOVES},
    {{KEY_UP, KEY_DOWN, 'k', 'j'}, .run = go_to_mark},
    {.help = MESSAGE("The previous or next marked move"), .name = MESSAGE("Up Down, k j")},
    {{'!'}, NULL, MESSAGE("The turning point"), .run = go_to_turning_point},
    {{'g'}, NULL, MESSAGE("Go to a move; or click the graph"), .run = ask_number},
    {{'b', 't'}, MESSAGE("best"), MESSAGE("The best move here, with its line"), .run = toggle_line},
    {{KEY_ENTER}, MESSAGE("analyse"), MESSAGE("Try other moves, with analysis"), .run = try_moves},
    {{'A'}, NULL, MESSAGE("The study board, on this position"), .run = study},
    {{'c'},
     MESSAGE("play on"),
     MESSAGE("Play on from here against the AI"),
     .run = play_against_ai},
    {{'s'}, MESSAGE("save"), .help = MESSAGE("Save with the marks and lines"), save, files_offered},
    PRACTICE_BINDINGS,
    {{'v'}, .run = model_pop},
};

static const ScreenType review_screen = {.title = MESSAGE("Review"),
                                         .keys = KEY_TABLE(bindings),
                                         .view = view,
                                         .event = handle,
                                         .wheel = step,
                                         .place = try_point,
                                         .status = status_of,
                                         .settle = settle,
                                         .job = wanted_job,
                                         .close = close_review,
                                         PRACTICE_SCREEN};

void review_open(Model *model)
{
    const Match *match = &model->match;
    int moves = ngm_game_move_count(match->game);
    if (moves == 0) {
        model_warn(model, "%s", tr("There is no move to review yet"));
        return;
    }
    SharedReview *shared = shared_review_new(match->game);
    Review *review = practice_push(model, &review_screen, sizeof *review,
                                   shared ? game_copy_at(match->game, moves) : NULL);
    if (!review || !shared) {
        shared_review_release(shared);
        return;
    }
    ngm_review_spare(shared->review, match_opening_moves(match));
    *review = (Review){review->practice, shared, match->id, .moves = moves, .current = moves};
    review->pupil = match_against_ai(match) ? match_side_of(match, match->home) : NGM_EMPTY;
    review->decided = ngm_game_decider(match->game, &review->decider);
    request_note_hint(model);
}
