#include "tui/screens/coach/puzzle.h"

#include "tui/screens/coach/advice.h"
#include "tui/screens/coach/hints.h"
#include "tui/screens/study/study_screen.h"

enum { JUDGE_MS = 4000, REFUTATION_NODES = 60000, UNPROVED_LINE_LENGTH = 3 };
enum { SOLUTION_NODES = 1000000 }; /* a game's hint has too little time to find the shortest win */
enum { DEFENCE_NODES = 60000, APPRAISAL_NODES = 500000 };

static const ScreenType puzzle_screen;

static Puzzle *the_puzzle(const Model *model)
{
    return model_screen(model, &puzzle_screen);
}

static const char *side_name(const Puzzle *puzzle, ngm_stone side)
{
    return describe_side(ngm_game_rule(puzzle->practice.game), side);
}

static ngm_point last_move(const ngm_game *game)
{
    return ngm_game_move(game, ngm_game_move_count(game) - 1);
}

/* ---- Setting a puzzle ---- */

static void begin(Model *model, Puzzle *puzzle, Exercise exercise)
{
    *puzzle = (Puzzle){.practice = puzzle->practice,
                       .exercise = exercise,
                       .problems = puzzle->problems,
                       .appraisal = exercise.origin == FROM_FILE ? SEEKING_WIN : TASK_KNOWN,
                       .side = ngm_game_turn(puzzle->practice.game),
                       .start = ngm_game_move_count(puzzle->practice.game),
                       .wins_in = exercise.wins_in,
                       .first_grade = puzzle_progress_grade(model)};
    job_cancel(model, puzzle);
}

static bool is_from_file(const Model *model)
{
    return the_puzzle(model)->exercise.origin == FROM_FILE;
}

/* From the present index on, it passes over those that cannot be set, and goes round. */
static ngm_game *find_problem(Model *model, Problems *problems, int direction)
{
    for (int tried = 0; tried < problems->count; tried++) {
        problems->index = wrap(problems->index, 0, problems->count - 1);
        ngm_game *game = problems->load(problems->context, problems->index, problems->words);
        if (game)
            return game;
        if (tried == 0)
            model_warn(model, tr("Problem %d cannot be set: %s"), problems->index + 1,
                       problems->words);
        problems->index += direction;
    }
    return NULL;
}

static void change_to(Model *model, ngm_game *game, const Exercise *exercise)
{
    if (game) {
        practice_set(model, &the_puzzle(model)->practice, game);
        begin(model, the_puzzle(model), *exercise);
    } else if (!is_from_file(model)) {
        model_warn(model, "%s", tr("There is no memory for another puzzle"));
    }
}

/* Only a file's problems have a direction. */
static void move_on(Model *model, int direction)
{
    Problems *problems = &the_puzzle(model)->problems;
    Exercise exercise = {.origin = FROM_FILE};
    problems->index += direction;
    ngm_game *game = is_from_file(model) ? find_problem(model, problems, direction)
                                         : puzzle_progress_next(model, &exercise);
    change_to(model, game, &exercise);
}

static void next(Model *model)
{
    move_on(model, 1);
}

static void daily(Model *model)
{
    Exercise exercise;
    if (!is_from_file(model))
        change_to(model, puzzle_progress_daily(model, &exercise), &exercise);
}

static void change_grade(Model *model)
{
    if (!is_from_file(model))
        puzzle_progress_set_grade(model, puzzle_progress_grade(model) + key_direction(model->key));
    move_on(model, key_direction(model->key));
}

/* Only the first thing that happens counts for the grade: the solution, a wrong move or a hint. */
static void count_attempt(Model *model, Puzzle *puzzle, Attempt attempt)
{
    if (attempt == ATTEMPT_SOLVED)
        puzzle_progress_finish(model, &puzzle->exercise);
    if (puzzle->counted)
        return;
    puzzle->counted = true;
    puzzle->clean = attempt == ATTEMPT_SOLVED;
    puzzle->problems.tried++;
    puzzle->problems.solved += puzzle->clean;
    puzzle_progress_record(model, &puzzle->exercise, attempt);
}

static void end_try(Model *model, Puzzle *puzzle, bool is_right)
{
    puzzle->stage = is_right ? PUZZLE_SOLVED : PUZZLE_REFUTED;
    count_attempt(model, puzzle, is_right ? ATTEMPT_SOLVED : ATTEMPT_FAILED);
}

/* ---- The engine's part ---- */

static void judge_attack(Model *model, Puzzle *puzzle, const Thought *thought)
{
    Line *line = &puzzle->answer.line;
    puzzle->stage = PUZZLE_REPLYING;
    if (line->win_in < 0)
        return;
    if (thought->verdict != NGM_PROVED_WIN) {
        line->win_in = 0;
        line->length = clamp(line->length, 0, UNPROVED_LINE_LENGTH);
    }
    /* TRANSLATORS: %s is Black or White. */
    advice_say(&puzzle->answer.advice, tr("%s refutes it."),
               side_name(puzzle, other_side(puzzle->side)));
    advice_add_move(&puzzle->answer.advice, puzzle->practice.game, line->points[0], line->win_in);
    end_try(model, puzzle, false);
}

/* A four must be blocked, and only then is it known whether the threat has gone. */
static bool awaits_block(Puzzle *puzzle)
{
    ngm_reason row;
    if (!ngm_game_rows(puzzle->practice.game, puzzle->side, &row, 1) || row.shape != NGM_SHAPE_FOUR)
        return false;
    puzzle->answer.line = (Line){{row.points[row.point_count - 1]}, .length = 1};
    return ngm_game_check(puzzle->practice.game, puzzle->answer.line.points[0]) == NGM_OK;
}

static void judge_defence(Model *model, Puzzle *puzzle, const Thought *thought)
{
    ngm_game *game = puzzle->practice.game;
    Advice *advice = &puzzle->answer.advice;
    const char *opponent = side_name(puzzle, other_side(puzzle->side));
    const Line *win = &thought->lines[0];
    bool holds = thought->verdict != NGM_PROVED_WIN;
    if (holds && awaits_block(puzzle)) {
        puzzle->stage = PUZZLE_REPLYING;
        return;
    }
    if (holds) {
        ngm_point move = last_move(game);
        ngm_game_undo(game);
        advice_add_move(advice, game, move, 0);
        ngm_game_redo(game);
    } else {
        advice_say(advice, tr("%s refutes it."), opponent);
        advice_add_move(advice, game, win->points[0], win->win_in);
    }
    if (holds && win->win_in > 0)
        advice_say(advice,
                   tr_plural("But %s still has a slower win, in %d.",
                             "But %s still has a slower win, in %d.", win->win_in / 2 + 1),
                   opponent, win->win_in / 2 + 1);
    end_try(model, puzzle, holds);
}

static void hear_verdict(Model *model, void *owner, const Thought *thought)
{
    Puzzle *puzzle = owner;
    if (thought->status != NGM_OK) {
        model_warn(model, tr("The move could not be judged: %s"), describe_status(thought->status));
        ngm_game_undo(puzzle->practice.game);
        puzzle->stage = PUZZLE_ASKING;
        return;
    }
    puzzle->answer.line = thought->lines[0];
    (puzzle->exercise.is_defence ? judge_defence : judge_attack)(model, puzzle, thought);
}

static void look_at_hint(const Model *model, Puzzle *puzzle)
{
    const Hint *hint = &puzzle->hint;
    if (!puzzle->nudges && hint->line.length > 0 &&
        same_point(puzzle->practice.cursor.point, hint->cursor))
        practice_look_at(model, &puzzle->practice, hint->line.points[0]);
}

static void hear_hint(Model *model, void *owner, const Thought *thought)
{
    Puzzle *puzzle = owner;
    const Line *line = &thought->lines[0];
    if (thought->status != NGM_OK) {
        model_warn(model, tr("No hint: %s"), describe_status(thought->status));
    } else if (line->win_in <= 0 && !puzzle->exercise.is_defence) {
        model_warn(model, "%s", tr("The solver cannot find the win from here: u restarts"));
    } else {
        puzzle->hint.line = *line;
        advice_add_move(&puzzle->hint.advice, puzzle->practice.game, line->points[0], line->win_in);
        look_at_hint(model, puzzle);
    }
    if (puzzle->hint.line.length == 0)
        puzzle->hint.stage = HINT_HIDDEN;
}

static bool is_appraising(const Puzzle *puzzle)
{
    return puzzle->appraisal == SEEKING_WIN || puzzle->appraisal == SEEKING_THREAT;
}

static void try_move(Model *model, Puzzle *puzzle, ngm_point point);

static void hear_appraisal(Model *model, void *owner, const Thought *thought)
{
    Puzzle *puzzle = owner;
    Exercise *exercise = &puzzle->exercise;
    if (thought->verdict == NGM_PROVED_WIN)
        exercise->wins_in = (thought->lines[0].win_in + 1) / 2;
    int losing = 0, longest = 0;
    for (const MoveVerdict *move = thought->moves.items;
         move < thought->moves.items + thought->moves.count; move++) {
        losing += move->verdict == NGM_PROVED_WIN;
        longest = larger(longest, move->wins_in);
    }
    exercise->is_defence = losing < thought->moves.count && 2 * losing > thought->moves.count;
    if (exercise->is_defence)
        exercise->wins_in = longest;
    puzzle->wins_in = exercise->wins_in;
    if (exercise->wins_in > 0)
        puzzle->appraisal = TASK_KNOWN;
    else if (puzzle->appraisal == SEEKING_WIN && thought->verdict == NGM_NO_WIN)
        puzzle->appraisal = SEEKING_THREAT;
    else
        puzzle->appraisal = TASK_UNKNOWN;
    if (puzzle->has_early_move && !is_appraising(puzzle))
        try_move(model, puzzle, puzzle->early_move);
}

/* Plays the opponent's reply once it is due. */
static void settle(Model *model, void *state)
{
    Puzzle *puzzle = state;
    const Line *line = &puzzle->answer.line;
    if (puzzle->stage != PUZZLE_REPLYING || model->now < puzzle->due)
        return;
    ngm_game_play(puzzle->practice.game, line->points[0]);
    practice_follow(model, &puzzle->practice);
    puzzle->stage = PUZZLE_ASKING;
    if (!puzzle->exercise.is_defence) {
        puzzle->slower = -line->win_in / 2 >= puzzle->wins_in;
        puzzle->wins_in = -line->win_in / 2;
    }
}

static Job wanted_job(const Model *model, const void *state)
{
    const Puzzle *puzzle = state;
    const ngm_game *game = puzzle->practice.game;
    bool is_defence = puzzle->exercise.is_defence;
    (void)model;
    if (is_appraising(puzzle))
        return (Job){game,
                     .task = puzzle->appraisal == SEEKING_WIN ? NGM_TASK_SOLVE : NGM_TASK_DEFENCES,
                     .nodes = APPRAISAL_NODES, .report = hear_appraisal};
    if (puzzle->stage == PUZZLE_JUDGING && is_defence)
        return (Job){game, .task = NGM_TASK_REFUTE, .nodes = REFUTATION_NODES,
                     .depth = puzzle->wins_in, .report = hear_verdict};
    if (puzzle->stage == PUZZLE_JUDGING)
        return (Job){game, .task = NGM_TASK_DEFEND, .time_ms = JUDGE_MS, .report = hear_verdict};
    if (puzzle->hint.stage != HINT_HIDDEN && puzzle->hint.line.length == 0)
        return (Job){game, .task = NGM_TASK_HINT,
                     .nodes = is_defence ? DEFENCE_NODES : SOLUTION_NODES, .report = hear_hint};
    return (Job){0};
}

static int64_t deadline(const Model *model, const void *state)
{
    const Puzzle *puzzle = state;
    (void)model;
    return puzzle->stage == PUZZLE_REPLYING ? puzzle->due : NO_DEADLINE;
}

/* ---- The player's part ---- */

static void enter_stage(Model *model, Puzzle *puzzle, PuzzleStage stage)
{
    puzzle->stage = stage;
    puzzle->hint = puzzle->answer = (Hint){0};
    job_cancel(model, puzzle);
}

/* Takes back a move that has had no answer; otherwise goes back to the start. */
static void take_back(Model *model)
{
    Puzzle *puzzle = the_puzzle(model);
    ngm_game *game = puzzle->practice.game;
    bool restarts = puzzle->stage == PUZZLE_ASKING || puzzle->stage == PUZZLE_SOLVED;
    game_go_to(game, restarts ? puzzle->start : ngm_game_move_count(game) - 1);
    if (restarts)
        puzzle->wins_in = puzzle->exercise.wins_in;
    enter_stage(model, puzzle, PUZZLE_ASKING);
}

static void try_move(Model *model, Puzzle *puzzle, ngm_point point)
{
    puzzle->has_early_move = is_appraising(puzzle);
    puzzle->early_move = point;
    if (puzzle->has_early_move || !practice_play(model, puzzle->practice.game, point))
        return;
    ngm_outcome outcome = ngm_game_outcome(puzzle->practice.game);
    bool is_defence = puzzle->exercise.is_defence;
    enter_stage(model, puzzle, PUZZLE_JUDGING);
    puzzle->due = model->now + model->ai.pace_ms;
    if (outcome != NGM_PLAYING && (outcome != NGM_DRAW || is_defence)) {
        end_try(model, puzzle, true);
    } else if (outcome == NGM_DRAW || (puzzle->wins_in == 1 && !is_defence)) {
        advice_say(&puzzle->answer.advice, "%s",
                   outcome == NGM_DRAW ? tr("That is only a draw.")
                                       : tr("One stone wins at once, and that is not the one."));
        end_try(model, puzzle, false);
    }
}

static bool is_solved(const Model *model)
{
    return the_puzzle(model)->stage == PUZZLE_SOLVED;
}

static bool is_refuted(const Model *model)
{
    return the_puzzle(model)->stage == PUZZLE_REFUTED;
}

static bool is_open(const Model *model)
{
    return !is_solved(model);
}

static bool takes_move(const Model *model)
{
    return is_open(model) && !is_refuted(model);
}

static bool is_retry(const Model *model)
{
    return the_puzzle(model)->exercise.origin == FROM_REVIEW;
}

static bool is_in_series(const Model *model)
{
    return !is_retry(model) && !is_from_file(model);
}

static bool may_skip(const Model *model)
{
    return is_open(model) && !is_retry(model);
}

static bool may_play_on(const Model *model)
{
    return is_solved(model) && ngm_game_outcome(the_puzzle(model)->practice.game) == NGM_PLAYING;
}

static bool enter_plays_on(const Model *model)
{
    return is_retry(model) && may_play_on(model);
}

static bool enter_moves_on(const Model *model)
{
    return is_solved(model) && !enter_plays_on(model);
}

static void play_against_ai(Model *model)
{
    const Puzzle *puzzle = the_puzzle(model);
    if (may_play_on(model))
        play_on(model, puzzle->practice.game, puzzle->side);
}

static void place(Model *model, ngm_point point)
{
    Puzzle *puzzle = the_puzzle(model);
    if (enter_plays_on(model))
        play_against_ai(model);
    else if (puzzle->stage == PUZZLE_SOLVED)
        (is_retry(model) ? model_pop : next)(model);
    else if (puzzle->stage == PUZZLE_REFUTED)
        take_back(model);
    else if (puzzle->stage == PUZZLE_ASKING)
        try_move(model, puzzle, point);
}

static void give_hint(Model *model)
{
    Puzzle *puzzle = the_puzzle(model);
    if (!puzzle->counted && keyboard_holds(&model->keyboard))
        return;
    if (puzzle->stage == PUZZLE_REFUTED)
        take_back(model);
    if (puzzle->stage != PUZZLE_ASKING)
        return;
    Hint *hint = &puzzle->hint;
    bool nudged = puzzle->nudges && hint->stage == HINT_POINT;
    puzzle->nudges = hint->stage == HINT_HIDDEN;
    hint->stage = nudged ? HINT_POINT : (HintStage)((hint->stage + 1) % HINT_STAGES);
    hint->cursor = puzzle->practice.cursor.point;
    if (nudged)
        look_at_hint(model, puzzle);
    count_attempt(model, puzzle, ATTEMPT_HELPED);
}

/* Its analysis would give the answer away, but a problem's author may want just that. */
static void study(Model *model)
{
    if (is_solved(model) || is_from_file(model))
        study_open_position(model, the_puzzle(model)->practice.game);
    else
        model_warn(model, "%s", tr("The study board opens once the puzzle is solved"));
}

/* ---- The words ---- */

static bool shows_hint(const Puzzle *puzzle)
{
    return puzzle->hint.stage != HINT_HIDDEN && puzzle->hint.line.length > 0;
}

/* The threat to be stopped, or the stones that the winning move builds on. */
static void nudge(const Puzzle *puzzle, Advice *advice, Marks *marks)
{
    const ngm_game *game = puzzle->practice.game;
    const Advice *hint = &puzzle->hint.advice;
    char stones[PHRASE_SIZE] = "";
    if (puzzle->exercise.is_defence) {
        if (!advice_add_danger(advice, game))
            advice_say(advice, "%s", tr("The threat is a long one: it starts with open threes."));
        advice_mark(advice, game, puzzle->side, marks);
        return;
    }
    for (int i = 0; i < hint->count && marks->count == 0; i++)
        if (hint->shapes[i].side == puzzle->side)
            advice_mark_stones(&hint->shapes[i], game, puzzle->side, marks);
    for (int i = 0; i < marks->count; i++)
        text_join(stones, sizeof stones, " ", POINT_NAME(marks->items[i].point));
    if (stones[0])
        advice_say(advice, tr("Build on %s."), stones);
    else if (!advice_add_danger(advice, game))
        advice_say(advice, "%s", tr("The first move is no four and no open three."));
}

static void describe_task(const Puzzle *puzzle, Note *note)
{
    const char *side = side_name(puzzle, puzzle->side);
    bool begun = ngm_game_move_count(puzzle->practice.game) >
                 puzzle->start + (puzzle->stage != PUZZLE_ASKING);
    const char *format =
        tr_plural("%s to play and win in %d", "%s to play and win in %d", puzzle->wins_in);
    const char *tip = puzzle->wins_in == 1 ? tr("Find the point that completes a row.")
                                           : tr("Make a threat with every move.");
    if (puzzle->exercise.is_defence) {
        format = tr("%s to play and stop the threat");
        tip = begun ? tr("Your four was blocked, and you still have to be safe.")
                    : tr("Where would your opponent play next?");
    } else if (begun && puzzle->slower) {
        format = tr_plural("%s still wins, in %d", "%s still wins, in %d", puzzle->wins_in);
        tip = tr("There was a faster way: u restarts.");
    } else if (begun) {
        format = tr_plural("Good! %s now wins in %d", "Good! %s now wins in %d", puzzle->wins_in);
        note->colour = INK_GOOD;
    }
    if (puzzle->wins_in == 0)
        format = tr("%s to play");
    if (puzzle->appraisal == TASK_UNKNOWN && !begun)
        tip = tr("The solver finds neither a win by threats nor a threat to stop. A opens the "
                 "study board.");
    phrase(note->headline, format, side, puzzle->wins_in);
    if (puzzle->problems.words[0] && !begun && !shows_hint(puzzle)) {
        advice_say(&note->advice, "%s", puzzle->problems.words);
        if (puzzle->appraisal != TASK_UNKNOWN)
            return;
    }
    if (shows_hint(puzzle) && !puzzle->nudges)
        note->advice = puzzle->hint.advice;
    else if (!shows_hint(puzzle))
        advice_say(&note->advice, "%s", tip);
}

static void describe_success(const Puzzle *puzzle, const Model *model, Note *note)
{
    int grade = puzzle_progress_grade(model), days = puzzle_progress_days(model);
    Advice *advice = &note->advice;
    note->colour = INK_GOOD;
    phrase(note->headline, "%s",
           puzzle->exercise.is_defence ? tr("That stops it!") : tr("Solved!"));
    if (puzzle->exercise.origin == FROM_DAY)
        advice_say(advice, tr_plural("That is %d day in a row.", "That is %d days in a row.", days),
                   days);
    else if (puzzle->exercise.origin == FROM_FILE)
        advice_say(advice, tr("Solved at the first try: %d of %d."), puzzle->problems.solved,
                   puzzle->problems.tried);
    else if (!puzzle->clean && puzzle->exercise.origin != FROM_REVIEW)
        advice_say(advice, "%s", tr("It will come back for another try."));
    else if (grade > puzzle->first_grade)
        advice_say(advice, tr("You move up to grade %d."), grade);
    else if (model->progress.streak > 1 && puzzle->exercise.origin != FROM_REVIEW)
        advice_say(advice, tr("That is %d in a row."), model->progress.streak);
    else if (!advice->text[0])
        advice_say(advice, "%s", tr("Well done."));
}

static Note note_of(const Puzzle *puzzle, const Model *model, Marks *marks)
{
    const ngm_game *game = puzzle->practice.game;
    Note note = {INK_TEXT, .advice = puzzle->answer.advice};
    if (puzzle->stage == PUZZLE_SOLVED) {
        describe_success(puzzle, model, &note);
        advice_mark(&note.advice, game, puzzle->side, marks);
    } else if (puzzle->stage == PUZZLE_REFUTED) {
        note.colour = INK_WARNING;
        phrase(note.headline, tr("Not %s"), POINT_NAME(last_move(game)));
        advice_mark(&note.advice, game, puzzle->side, marks);
        marks_add_line(marks, game, &puzzle->answer.line);
    } else {
        describe_task(puzzle, &note);
        if (shows_hint(puzzle) && puzzle->nudges)
            nudge(puzzle, &note.advice, marks);
        else
            hint_mark(&puzzle->hint, game, marks);
    }
    return note;
}

/* ---- Drawing ---- */

static const char *title_of(const Puzzle *puzzle, char text[PHRASE_SIZE])
{
    const Exercise *exercise = &puzzle->exercise;
    if (exercise->origin == FROM_LIBRARY)
        return phrase(text, exercise->is_defence ? tr("Defence %d") : tr("Puzzle %d"),
                      exercise->number + 1);
    if (exercise->origin == FROM_FILE)
        return phrase(text, tr("Problem %d of %d"), puzzle->problems.index + 1,
                      puzzle->problems.count);
    if (exercise->origin == FROM_OWN_GAME)
        return exercise->is_defence ? tr("Your missed defence") : tr("Your missed win");
    return exercise->origin == FROM_DAY ? tr("Puzzle of the day") : tr("Try it again");
}

static void draw_heading(PanelWriter *panel, const Puzzle *puzzle)
{
    char text[PHRASE_SIZE];
    ngm_rule rule = ngm_game_rule(puzzle->practice.game);
    panel_title(panel, title_of(puzzle, text), describe_rule_name(rule));
    panel_take(panel, 1);
    Rect row = panel_take(panel, 1);
    int x = board_draw_chip(panel->frame, row.x, row.y, rule, puzzle->side);
    canvas_format(panel->frame->canvas, x + 1, row.y, ink(INK_TEXT), tr("You are %s"),
                  side_name(puzzle, puzzle->side));
    panel_take(panel, 1);
}

static void draw_progress(PanelWriter *panel, const Model *model)
{
    char grade[PHRASE_SIZE];
    int waiting = puzzle_progress_own_waiting(model), days = puzzle_progress_days(model);
    phrase(grade, tr("Grade %d of %d"), puzzle_progress_grade(model), NGM_MAX_GRADE);
    panel_meter(panel, grade, puzzle_progress_skill(model) - SKILL_PER_GRADE + 1,
                NGM_MAX_GRADE * SKILL_PER_GRADE);
    panel_text(panel, ink(INK_DIM), tr("Solved %d of %d"), puzzle_progress_solved(model),
               puzzle_progress_total());
    if (waiting > 0)
        panel_text(panel, ink(INK_DIM),
                   tr_plural("%d from your games to go", "%d from your games to go", waiting),
                   waiting);
    if (days > 0)
        panel_text(panel, ink(INK_DIM),
                   tr_plural("Daily streak: %d day", "Daily streak: %d days", days), days);
    if (!puzzle_progress_daily_is_done(model) && the_puzzle(model)->exercise.origin != FROM_DAY)
        panel_key(panel, "d", tr("puzzle of the day"));
}

static void view(const Model *model, const void *state, const Frame *frame)
{
    enum { NOTE_ROWS = 9 };
    const Puzzle *puzzle = state;
    Marks marks = {.count = 0};
    Note note = note_of(puzzle, model, &marks);
    PanelWriter panel = practice_draw(model, frame, &puzzle->practice, &marks, takes_move(model));
    if (!practice_has_panel(model, &puzzle->practice)) {
        panel_make_room(&panel, note.advice.text, !takes_move(model));
        practice_draw_note(&panel, &note);
        return;
    }
    draw_heading(&panel, puzzle);
    int top = panel.room.y;
    practice_draw_note(&panel, &note);
    panel_take(&panel, 1);
    if (enter_plays_on(model))
        panel_key(&panel, "Enter", tr("play on from here"));
    else if (puzzle->stage == PUZZLE_SOLVED)
        panel_key(&panel, "Enter", is_retry(model) ? tr("back to the review") : tr("next puzzle"));
    else if (puzzle->stage == PUZZLE_REFUTED)
        panel_key(&panel, "Enter", tr("try again"));
    else if (puzzle->hint.stage == HINT_POINT)
        panel_key(&panel, "t", puzzle->nudges ? tr("show the move") : tr("show the solution"));
    panel_take(&panel, top + NOTE_ROWS - panel.room.y);
    if (is_in_series(model))
        draw_progress(&panel, model);
}

static void status_of(const Model *model, const void *state, Status *status)
{
    const Puzzle *puzzle = state;
    bool is_renju = ngm_game_rule(puzzle->practice.game) == NGM_RENJU;
    bool is_narrow = !practice_has_panel(model, &puzzle->practice);
    practice_status(model, state, status);
    if (job_runs_for(model, puzzle))
        status_add(status, tr("thinking"));
    else if (is_narrow && puzzle->exercise.origin == FROM_DAY)
        status_add(status, tr("daily"));
    else if (is_narrow && is_in_series(model))
        status_add(status, is_renju ? tr("renju grade %d") : tr("grade %d"),
                   puzzle_progress_grade(model));
}

static void close_puzzle(Model *model, void *state)
{
    Puzzle *puzzle = state;
    if (puzzle->problems.close)
        puzzle->problems.close(puzzle->problems.context);
    practice_close(model, state);
}

static const Binding bindings[] = {
    CURSOR_BINDINGS(board_move_cursor),
    {{KEY_ENTER, ' '}, .help = MESSAGE("Place a stone"), board_place_at_cursor},
    {{KEY_ENTER}, MESSAGE("place"), .offered = takes_move},
    {{KEY_ENTER}, MESSAGE("next"), .offered = enter_moves_on},
    {{KEY_ENTER}, MESSAGE("play on"), .offered = enter_plays_on},
    {{KEY_ENTER}, MESSAGE("try again"), .offered = is_refuted},
    {{'t'}, MESSAGE("hint"), .run = give_hint, is_open},
    {{'t'}, .help = MESSAGE("A nudge; again for the move, then the solution")},
    {{'n', 'p'}, MESSAGE("skip"), MESSAGE("The next puzzle"), next, .offered = may_skip},
    {{'u', 'r'}, MESSAGE("restart"), .run = take_back},
    {{'u', 'r'}, .help = MESSAGE("Take back a wrong move, or restart")},
    {{'d'}, MESSAGE("daily"), MESSAGE("The puzzle of the day"), daily, .offered = is_in_series},
    {{'A'}, MESSAGE("study"), .run = study, is_solved},
    {{'A'}, .help = MESSAGE("The study board, once it is solved")},
    {{'c'}, NULL, MESSAGE("After a defence, play on against the AI"), .run = play_against_ai},
    {{'+'}, MESSAGE("harder"), MESSAGE("One grade harder"), change_grade, .offered = is_in_series},
    {{'-'}, MESSAGE("easier"), MESSAGE("One grade easier"), change_grade, .offered = is_in_series},
    {{'-'}, MESSAGE("previous"), .offered = is_from_file},
    PRACTICE_BINDINGS,
};

static const ScreenType puzzle_screen = {.title = MESSAGE("Puzzles"),
                                         .keys = KEY_TABLE(bindings),
                                         .view = view,
                                         .event = board_event,
                                         .place = place,
                                         .status = status_of,
                                         .settle = settle,
                                         .job = wanted_job,
                                         .deadline = deadline,
                                         .close = close_puzzle,
                                         PRACTICE_SCREEN};

void puzzle_open_on(Model *model, ngm_game *game, Exercise exercise)
{
    Puzzle *puzzle = practice_push(model, &puzzle_screen, sizeof *puzzle, game);
    if (puzzle)
        begin(model, puzzle, exercise);
}

bool puzzle_open_problems(Model *model, Problems problems)
{
    ngm_game *game = find_problem(model, &problems, 1);
    Puzzle *puzzle = game ? practice_push(model, &puzzle_screen, sizeof *puzzle, game) : NULL;
    if (!puzzle) {
        problems.close(problems.context);
        return false;
    }
    puzzle->problems = problems;
    begin(model, puzzle, (Exercise){.origin = FROM_FILE});
    return true;
}

void puzzle_open(Model *model)
{
    Exercise exercise = {0};
    model->progress.until_own = 0;
    ngm_game *game = puzzle_progress_next(model, &exercise);
    puzzle_open_on(model, game, exercise);
}
