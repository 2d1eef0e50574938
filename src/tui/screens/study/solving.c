/* The solver at a study board: a proof, the answer to a try, every win or every defence. */
#include "tui/screens/study/study_board.h"

enum { SOLVING_MS = 30000, KIOSK_MS = 3000, MOST_NAMED = 24 };

static const char *name_side(const ngm_game *game, bool is_to_move)
{
    ngm_stone turn = ngm_game_turn(game);
    return describe_side(ngm_game_rule(game), is_to_move ? turn : other_side(turn));
}

/* ---- Asking ---- */

/* What a survey has found stays on show when it is stopped. */
void solving_ask(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    Solving *solving = &board->solving;
    ngm_task task = (ngm_task)model->argument;
    bool is_repeated = solving->task == task,
         is_survey = task == NGM_TASK_WINS || task == NGM_TASK_DEFENCES;
    job_cancel(model, board);
    if (is_repeated && solving->is_running) {
        solving->is_running = false;
        model_say(model, "%s", tr("The solver has stopped"));
    } else if (is_repeated && solving->is_shown) {
        *solving = (Solving){.by_fours = solving->by_fours};
    } else if (study_board_in_play(model, board)) {
        *solving = (Solving){solving->by_fours, true, is_survey, .task = task};
        if (!solving->is_shown)
            model_say(model, "%s", tr("Looking for a proof; the same key stops it"));
    }
}

void solving_toggle_fours(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    Solving *solving = &board->solving;
    bool asks_again = solving->is_running || solving->is_shown;
    job_cancel(model, board);
    *solving = (Solving){!solving->by_fours, asks_again, solving->is_shown, .task = solving->task};
    model_say(model, "%s",
              solving->by_fours ? tr("The solver now counts only wins by fours")
                                : tr("The solver now counts every kind of win"));
}

/* ---- Lines for the tree ---- */

/* The whole line is added, with the claim at its first move, and that move is shown. */
static void add_line(Model *model, StudyBoard *board, Line line, const char *claim)
{
    const History *history = &board->study->history;
    int done = history->done;
    if (study_board_add_line(model, board, &line) &&
        study_board_follow(model, board,
                           study_add_comment(board->study, claim, history->done > done)))
        model_say(model, line.length > 1 ? tr("%s; press ] to step through it") : "%s", claim);
}

static void add_proof(Model *model, StudyBoard *board, const Thought *thought)
{
    const char *side = name_side(board->practice.game, true);
    int moves = (thought->lines[0].win_in + 1) / 2;
    char claim[PHRASE_SIZE];
    phrase(claim, tr_plural("Proved: %s wins in %d", "Proved: %s wins in %d", moves), side, moves);
    if (thought->verdict == NGM_PROVED_WIN)
        add_line(model, board, thought->lines[0], claim);
    else if (thought->verdict != NGM_NO_WIN)
        model_say(model, tr("No proof for %s was found in time"), side);
    else
        model_say(model,
                  board->solving.by_fours ? tr("%s has no win by fours")
                                          : tr("%s has no forced win"),
                  side);
}

/* The last move is the try. */
static void add_answer(Model *model, StudyBoard *board, const Thought *thought)
{
    const char *trier = name_side(board->practice.game, false);
    Line line = thought->lines[0];
    int moves = (abs(line.win_in) + (line.win_in > 0)) / 2;
    char claim[PHRASE_SIZE], name[NGM_POINT_NAME_SIZE];
    ngm_point_name(line.points[0], name);
    if (line.win_in < 0 && thought->verdict == NGM_UNKNOWN) {
        phrase(claim, tr("No refutation was found: %s seems to win"), trier);
        line.length = 1;
    } else if (line.win_in < 0) {
        phrase(claim,
               tr_plural("No refutation: %s wins in %d against the longest defence",
                         "No refutation: %s wins in %d against the longest defence", moves),
               trier, moves);
    } else if (thought->verdict == NGM_PROVED_WIN) {
        phrase(claim,
               tr_plural("Refuted by %s: %s wins in %d", "Refuted by %s: %s wins in %d", moves),
               name, name_side(board->practice.game, true), moves);
    } else {
        phrase(claim, tr("Refuted by %s: no win for %s was found after it"), name, trier);
        line.length = 1;
    }
    add_line(model, board, line, claim);
}

void solving_settle(Model *model, StudyBoard *board)
{
    Solving *solving = &board->solving;
    if (!solving->thought.done || solving->is_shown || model_top(model)->state != board)
        return;
    Thought thought = solving->thought;
    solving->thought.done = false;
    if (thought.status != NGM_OK)
        model_warn(model, tr("The solver failed: %s"), describe_status(thought.status));
    else if (solving->task == NGM_TASK_DEFEND)
        add_answer(model, board, &thought);
    else
        add_proof(model, board, &thought);
}

static void hear(Model *model, void *owner, const Thought *thought)
{
    StudyBoard *board = owner;
    board->solving.thought = *thought;
    board->solving.is_running = !thought->done;
    board->solving.is_shown &= thought->status == NGM_OK;
    const Line *line = &thought->lines[0];
    if (!thought->done && board->solving.task == NGM_TASK_SOLVE && line->length > 0)
        model_say(model, tr("No quick win by threats. Trying %s: %d%% of replies beaten; p stops"),
                  POINT_NAME(line->points[0]), line->chance / 10);
    solving_settle(model, board);
}

Job solving_job(const Model *model, const StudyBoard *board)
{
    return (Job){board->practice.game,
                 .task = board->solving.task,
                 .proof = board->solving.by_fours ? NGM_BY_FOURS : NGM_BY_ANY_MOVE,
                 .level = NGM_LEVEL_MAX,
                 .time_ms = model->kiosk ? KIOSK_MS : SOLVING_MS,
                 .report = hear,
                 .reports_progress = true};
}

/* ---- Every win and every defence ---- */

static ngm_verdict sought(const Solving *solving)
{
    return solving->task == NGM_TASK_WINS ? NGM_PROVED_WIN : NGM_NO_WIN;
}

/* Points that are still open are marked only once they are few enough to tell anything. */
void solving_mark(const Solving *solving, Marks *marks)
{
    const MoveVerdicts *moves = &solving->thought.moves;
    int open = 0;
    for (int i = 0; i < moves->count; i++)
        open += moves->items[i].verdict == NGM_UNKNOWN;
    for (const MoveVerdict *move = moves->items; move < moves->items + moves->count; move++)
        if (move->verdict == sought(solving))
            marks_add(marks, MARK_HINT, move->point, move->wins_in);
        else if (move->verdict == NGM_UNKNOWN && open <= MOST_NAMED)
            marks_add_label(marks, move->point, "?");
}

/* Returns how many have the verdict. */
static int list_moves(const MoveVerdicts *moves, ngm_verdict verdict, char list[MESSAGE_SIZE])
{
    char name[NGM_POINT_NAME_SIZE], item[PHRASE_SIZE];
    int count = 0;
    list[0] = '\0';
    for (const MoveVerdict *move = moves->items; move < moves->items + moves->count; move++) {
        if (move->verdict != verdict || ++count > MOST_NAMED)
            continue;
        ngm_point_name(move->point, name);
        /* TRANSLATORS: a point, and the moves in which it wins */
        text_join(list, MESSAGE_SIZE, ", ",
                  move->wins_in ? phrase(item, tr("%s in %d"), name, move->wins_in) : name);
    }
    if (count > MOST_NAMED)
        text_join(list, MESSAGE_SIZE, ", ", "...");
    return count;
}

void solving_describe(const Solving *solving, char note[NOTE_SIZE])
{
    char found[MESSAGE_SIZE];
    int open = list_moves(&solving->thought.moves, NGM_UNKNOWN, found);
    int count = list_moves(&solving->thought.moves, sought(solving), found);
    bool seeks_wins = solving->task == NGM_TASK_WINS;
    if (count > 0 && seeks_wins)
        note_add(note, tr_plural("%d winning move: %s", "%d winning moves: %s", count), count,
                 found);
    else if (count > 0)
        note_add(note, tr_plural("%d defence: %s", "%d defences: %s", count), count, found);
    else if (open == 0 && solving->thought.done)
        note_add(note, seeks_wins ? tr("No move wins") : tr("There is no defence"));
    else if (open == 0)
        note_add(note, tr("Nothing is settled yet"));
    if (open > 0)
        note_add(note, tr_plural("%d point is not settled", "%d points are not settled", open),
                 open);
    if (solving->by_fours)
        note_add(note, tr("Only wins by fours count"));
}
