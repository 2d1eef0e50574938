#include "tui/screens/coach/hints.h"

#include "game/opening_text.h"
#include "tui/screens/coach/advice.h"
#include "tui/screens/coach/practice_board.h"

enum { HINT_MS = 400, LOOK_BACK_NODES = 150000, OPENING_HINT_MS = 1000, SPOKEN_MOVES = 9 };

void hint_mark(const Hint *hint, const ngm_game *game, Marks *marks)
{
    if (hint->stage == HINT_LINE) {
        marks_add_line(marks, game, &hint->line);
    } else if (hint->stage == HINT_POINT && hint->line.length > 0) {
        advice_mark(&hint->advice, game, ngm_game_turn(game), marks);
        marks_add(marks, MARK_HINT, hint->line.points[0], 0);
    }
}

/* ---- What a hint says ---- */

/* A loss comes before all else, and then the threat that the move has to deal with. */
static void advise(Advice *advice, const ngm_game *game, const Line *line)
{
    const char *opponent = describe_side(ngm_game_rule(game), other_side(ngm_game_turn(game)));
    if (line->win_in < 0) {
        advice_say(advice,
                   tr_plural("This game is lost: %s wins in %d against any defence.",
                             "This game is lost: %s wins in %d against any defence.",
                             -line->win_in / 2),
                   opponent, -line->win_in / 2);
        if (advice_add_danger(advice, game) && advice->count == 1 && line->win_in < -4)
            advice_say(advice, "%s", tr("More threats follow."));
        if (line->win_in < -2)
            advice_say(advice, tr("%s holds out longest."), POINT_NAME(line->points[0]));
        return;
    }
    ngm_reason reasons[NGM_MAX_REASONS];
    int count = ngm_game_reasons(game, line->points[0], line->win_in, reasons);
    bool names_the_threat = count > 0 && reasons->side != ngm_game_turn(game) &&
                            reasons->shape >= (reasons->kind == NGM_TAKES ? NGM_SHAPE_DOUBLE_THREE
                                                                          : NGM_SHAPE_OPEN_THREE) &&
                            (reasons->kind != NGM_TAKES || reasons->shape != NGM_SHAPE_FOUR);
    if (line->win_in == 0 && !names_the_threat && !advice_add_danger(advice, game) &&
        ngm_game_move_count(game) > 0)
        advice_say(advice, tr("%s has no direct threat."), opponent);
    advice_add_move(advice, game, line->points[0], line->win_in);
    if (count == 0)
        advice_say(advice, "%s", tr("No stone may be played: pass."));
}

static bool has_hint(const Model *model)
{
    return model->hints.revision == model->revision && model->hints.hint.advice.text[0];
}

bool hints_offer_way_back(const Model *model)
{
    return has_hint(model) && model->hints.safe_move > 0 && !hints_thinking(model);
}

static void say_line(Model *model)
{
    char moves[PHRASE_SIZE] = "";
    const Hint *hint = &model->hints.hint;
    Marks marks = {.count = 0};
    hint_mark(hint, model->match.game, &marks);
    for (int i = 0; i < marks.count && i <= SPOKEN_MOVES; i++)
        text_join(moves, sizeof moves, " ",
                  i < SPOKEN_MOVES ? POINT_NAME(marks.items[i].point) : "...");
    if (hint->line.win_in < 0)
        model_say(model, tr("Losing line: %s"), moves);
    else
        model_say(model, hint->line.win_in > 0 ? tr("Winning line: %s") : tr("Likely line: %s"),
                  moves);
}

static int box_rows(const Model *model, int width)
{
    return wrapped_height(width - 4, model->hints.hint.advice.text) + 3 +
           hints_offer_way_back(model);
}

/* The panel's box says it all, where there is one. */
static void say_hint(Model *model)
{
    enum { ROWS_ABOVE_THE_BOX = 6 };
    Advice advice = model->hints.hint.advice;
    Rect panel = model_layout(model).panel;
    bool has_box = model->theme && panel.width > 0 &&
                   box_rows(model, panel.width) <= panel.height - ROWS_ABOVE_THE_BOX;
    if (hints_offer_way_back(model))
        advice_say(&advice,
                   model->theme ? tr("Press b to go back to move %d.")
                                : tr("Type rewind to go back to move %d."),
                   model->hints.safe_move);
    if (model->hints.hint.stage == HINT_POINT && !has_box)
        model_say(model, "%s", advice.text);
    else if (model->hints.hint.stage == HINT_LINE)
        say_line(model);
}

/* ---- Asking the engine ---- */

static bool is_opening(const Model *model)
{
    return match_phase(&model->match) == PHASE_OPENING;
}

static void show_hint(Model *model)
{
    const Hint *hint = &model->hints.hint;
    if (model->screen_count > 1)
        return;
    if (hint->line.length > 0 && same_point(model->cursor.point, hint->cursor))
        cursor_jump(&model->cursor, model_area(model), model->match.setup.size,
                    hint->line.points[0]);
    say_hint(model);
}

static void hear_of_earlier_turn(Model *model, void *owner, const Thought *thought);

/* Asks whether the game was lost a turn before the move `lost` too. Says whether it can. */
static bool look_back(Model *model, int lost)
{
    const Match *match = &model->match;
    bool may = lost - 2 > match->dealt + match_step(match).stones && !match_is_contested(match);
    ngm_game *game = may ? game_copy_at(match->game, lost - 3) : NULL;
    model->hints.safe_move = game ? lost - 2 : 0;
    if (!game)
        return false;
    job_start(model, (Job){game, &model->hints, .task = NGM_TASK_DEFENCES, .level = NGM_LEVEL_MAX,
                           .nodes = LOOK_BACK_NODES, .report = hear_of_earlier_turn});
    ngm_game_free(game);
    return true;
}

static void hear_of_earlier_turn(Model *model, void *owner, const Thought *thought)
{
    const Hints *hints = owner;
    bool was_lost = thought->moves.count > 0;
    for (int i = 0; i < thought->moves.count; i++)
        was_lost &= thought->moves.items[i].verdict == NGM_PROVED_WIN;
    if (!was_lost || !look_back(model, hints->safe_move))
        show_hint(model);
}

static void hear(Model *model, void *owner, const Thought *thought)
{
    Hint *hint = &((Hints *)owner)->hint;
    const Match *match = &model->match;
    const Choices *turn = &thought->choices;
    bool is_lost = thought->verdict == NGM_PROVED_LOSS;
    if (thought->status != NGM_OK) {
        model_warn(model, tr("No hint: %s"), describe_status(thought->status));
        return;
    }
    if (is_opening(model)) { /* a turn has no line, and a point only if it starts with one */
        advice_say(&hint->advice, "%s",
                   describe_choices(match, turn->items, turn->count, (char[PHRASE_SIZE]){0}));
        hint->stage = HINT_POINT;
        hint->line = (Line){{turn->items[0].point},
                            .length = turn->count > 0 && turn->items[0].kind == NGM_CHOOSE_POINT};
    } else {
        hint->line = thought->lines[0];
        hint->line.win_in = is_lost ? -hint->line.length : hint->line.win_in;
        advise(&hint->advice, match->game, &hint->line);
    }
    if (!is_lost || !look_back(model, ngm_game_move_count(match->game) + 1))
        show_hint(model);
}

bool hints_thinking(const Model *model)
{
    return job_runs_for(model, &model->hints);
}

static const char *why_no_hint(const Model *model)
{
    const Match *match = &model->match;
    Phase phase = match_phase(match);
    if (model->no_help)
        return model->no_help;
    if (phase == PHASE_OVER)
        return tr("The game is over: v reviews it");
    if (phase == PHASE_DEAL)
        return tr("Hints start after the opening");
    if (model->ai.thinking && match_count_seats(match, SEAT_AI) == 2)
        return tr("Pause the game first: Space");
    bool theirs = match->setup.seats[match_actor(match)].kind == SEAT_REMOTE;
    if (model->ai.thinking || (theirs && match_is_contested(&model->match)))
        return tr("A hint comes on your turn");
    return NULL;
}

void hints_show_next(Model *model)
{
    Hint *hint = &model->hints.hint;
    Job job = {model->match.game,      &model->hints,      .task = NGM_TASK_HINT,
               .level = NGM_LEVEL_MAX, .time_ms = HINT_MS, .report = hear};
    if (is_opening(model)) {
        job.opening = model->match.choices;
        job.seed = model->seed;
        job.time_ms = OPENING_HINT_MS;
    }
    if (hints_thinking(model)) {
        hint->stage = HINT_LINE;
    } else if (has_hint(model)) {
        int stages = is_opening(model) ? HINT_LINE : HINT_STAGES;
        hint->stage = (HintStage)(((int)hint->stage + 1) % stages);
        say_hint(model);
    } else if (why_no_hint(model)) {
        model_warn(model, "%s", why_no_hint(model));
    } else if (request_help(model)) {
        model->hints =
            (Hints){{HINT_POINT, .cursor = model->cursor.point}, .revision = model->revision};
        request_note_hint(model);
        job_start(model, job);
    }
}

void hints_go_back(Model *model)
{
    if (!hints_offer_way_back(model))
        return;
    int move = model->hints.safe_move;
    for (int steps = ngm_game_move_count(model->match.game) - move; steps >= 0; steps--)
        if (ngm_game_move_count(model->match.game) >= move)
            request_make(model, (Request){.kind = REQUEST_UNDO});
    model_say(model, tr("At move %d the game is not lost yet. A hint shows a defence."), move);
}

/* ---- Asking before a blunder ---- */

static void play(Model *model, ngm_point point)
{
    request_make(model, (Request){.kind = REQUEST_PLAY, .choice.point = point});
}

static void play_anyway(Model *model)
{
    if (model->hints.revision == model->revision)
        play(model, model->hints.hint.cursor);
}

/* Where one stone cannot answer every threat, blocking the strongest is all that can be asked. */
static bool ignores_threat(const ngm_game *game, ngm_point point)
{
    ngm_reason reasons[NGM_MAX_REASONS];
    int count = ngm_game_reasons(game, point, 0, reasons);
    return count > 0 && reasons[count - 1].kind == NGM_IGNORES &&
           (reasons[0].kind != NGM_BLOCKS || reasons[0].shape < reasons[count - 1].shape);
}

void hints_play_with_care(Model *model, ngm_point point)
{
    const Match *match = &model->match;
    Hints *hints = &model->hints;
    if (!model->preferences.warnings || model->no_help || match_phase(match) != PHASE_PLAY ||
        match_count_seats(match, SEAT_REMOTE) > 0 || !ignores_threat(match->game, point)) {
        play(model, point);
        return;
    }
    job_cancel(model, hints);
    *hints = (Hints){{HINT_HIDDEN, .cursor = point}, model->revision, .safe_move = 0};
    advice_add_oversight(&hints->warning, match->game, point);
    request_note_hint(model);
    advice_say(&hints->warning, tr("Play it anyway?"));
    question_open(model, play_anyway, NULL, "%s", hints->warning.text);
}

/* ---- The threats ---- */

/* A lone player keeps the same colours for own and other threats while the opponent thinks. */
static ngm_stone viewer(const Match *match)
{
    if (match_count_seats(match, SEAT_HUMAN) != 1)
        return ngm_game_turn(match->game);
    return match_side_of(match, match->setup.seats[1].kind == SEAT_HUMAN);
}

/* Another terminal's yes holds for one position. */
static bool shows_threats(const Model *model)
{
    return model->preferences.threats && !model->no_help &&
           (!match_is_contested(&model->match) || model->link.helped);
}

void hints_toggle_threats(Model *model)
{
    bool shown = shows_threats(model);
    if (!model->no_help)
        model->preferences.threats = false;
    if (shown || !request_help(model))
        return;
    model->preferences.threats = true;
    threats_say(model, model->match.game, viewer(&model->match));
}

/* ---- On screen ---- */

void hints_mark(const Model *model, Marks *marks)
{
    const ngm_game *game = model->match.game;
    if (shows_threats(model))
        marks_add_threats(marks, game, viewer(&model->match));
    if (model->hints.revision == model->revision)
        advice_mark(&model->hints.warning, game, ngm_game_turn(game), marks);
    if (has_hint(model))
        hint_mark(&model->hints.hint, game, marks);
}

void hints_draw(const Model *model, PanelWriter *panel)
{
    char text[PHRASE_SIZE];
    const Hint *hint = &model->hints.hint;
    int rows = box_rows(model, panel->room.width);
    if (has_hint(model) && hint->stage != HINT_HIDDEN && rows <= panel->room.height) {
        Ink colour = hint->line.win_in < 0 ? INK_WARNING : INK_ACCENT;
        PanelWriter box = {panel->frame,
                           draw_box(panel->frame, panel_take(panel, rows), colour, tr("Hint"))};
        panel_text(&box, ink(INK_TEXT), "%s", hint->advice.text);
        if (hints_offer_way_back(model))
            panel_key(&box, "b", phrase(text, tr("go back to move %d"), model->hints.safe_move));
        panel_key(&box, "t",
                  !is_opening(model) && hint->stage == HINT_POINT ? tr("show the line")
                                                                  : tr("hide"));
    }
    if (shows_threats(model) && match_phase(&model->match) != PHASE_OVER) {
        threats_draw(panel, model->match.game, viewer(&model->match));
        panel_rule(panel, NULL);
    }
}
