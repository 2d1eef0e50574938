/* Live analysis at a study board. A search proves nothing, so where it looks decided the solver
 * takes turns with it, and only its wins are called wins. */
#include "tui/screens/study/study_board.h"

#include <limits.h>

enum {
    FIRST_SHOWN_MS = 40, /* keys that repeat faster than this show nothing in between */
    MS_A_LINE = 200,     /* between two showings, which keeps them within 1 KB a second */
    KIOSK_MS = 3000
};

enum { FIRST_PROOF_MS = 150, MOST_PROOF_TURNS = 7, KIOSK_PROOF_TURNS = 3, LOOKS_DECIDED = 400 };

/* In `proved`, a positive number is the length of a win. */
enum { OPEN = 0, LOSES = -1, NOTHING_TO_PROVE = -2 };

/* ---- The engine ---- */

void analysis_restart(Model *model, Analysis *analysis)
{
    job_cancel_any(model);
    *analysis = (Analysis){analysis->on, analysis->lines, .due = model->now + FIRST_SHOWN_MS,
                           .proof_due = model->now,
                           .proof_turns = model->kiosk ? KIOSK_PROOF_TURNS : MOST_PROOF_TURNS};
}

static void show_if_due(const Model *model, Analysis *analysis)
{
    if (!analysis->has_news || model->now < analysis->due)
        return;
    analysis->shown = analysis->latest;
    analysis->speed = analysis->latest_speed;
    analysis->has_news = false;
    analysis->due = model->now + (int64_t)MS_A_LINE * (analysis->lines + 1);
}

static int proof_of(const Analysis *analysis, const Line *line)
{
    ngm_point move = line->points[0];
    return move.x < 0 ? NOTHING_TO_PROVE : analysis->proved[move.x][move.y];
}

static bool is_winning(const Analysis *analysis)
{
    return analysis->shown.lines[0].chance > 500;
}

static bool wants_proof(const Analysis *analysis)
{
    const Line *line;
    if (analysis->proving || analysis->proof_turns == 0)
        return false;
    for (int rank = 0; (line = analysis_line(analysis, rank)); rank++) {
        int lead = is_winning(analysis) ? line->chance - 500 : 500 - line->chance;
        if (lead >= LOOKS_DECIDED && proof_of(analysis, line) == OPEN)
            return true;
    }
    return false;
}

void analysis_settle(Model *model, StudyBoard *board)
{
    Analysis *analysis = &board->analysis;
    show_if_due(model, analysis);
    if (!wants_proof(analysis) || model->now < analysis->proof_due)
        return;
    job_cancel(model, board);
    analysis->proving = true;
    analysis->proof_task = is_winning(analysis) ? NGM_TASK_WINS : NGM_TASK_DEFENCES;
    analysis->proof_ms = analysis->proof_ms ? 2 * analysis->proof_ms : FIRST_PROOF_MS;
    analysis->proof_turns--;
}

/* The search then gets as long as the solver had. */
static void hear_proofs(Model *model, void *owner, const Thought *thought)
{
    Analysis *analysis = &((StudyBoard *)owner)->analysis;
    for (const MoveVerdict *move = thought->moves.items;
         move < thought->moves.items + thought->moves.count; move++) {
        signed char *proved = &analysis->proved[move->point.x][move->point.y];
        int length = smaller(move->wins_in, SCHAR_MAX);
        if (move->verdict == NGM_PROVED_WIN && analysis->proof_task == NGM_TASK_DEFENCES)
            *proved = LOSES;
        else if (move->verdict == NGM_PROVED_WIN)
            *proved = (signed char)(*proved > 0 ? smaller(*proved, length) : length);
        else if (move->verdict == NGM_NO_WIN && *proved == OPEN)
            *proved = NOTHING_TO_PROVE;
    }
    analysis->proving = false;
    analysis->proof_due = model->now + (analysis->latest.done ? 0 : analysis->proof_ms);
}

static void hear_lines(Model *model, void *owner, const Thought *thought)
{
    Analysis *analysis = &((StudyBoard *)owner)->analysis;
    if (!thought->done &&
        (thought->lines[0].length == 0 || thought->nodes == analysis->latest.nodes))
        return;
    if (thought->done && thought->status != NGM_OK)
        model_warn(model, tr("The analysis failed: %s"), describe_status(thought->status));
    if (thought->elapsed_ms > 0)
        analysis->latest_speed = thought->nodes * 1000 / thought->elapsed_ms;
    analysis->latest = *thought;
    analysis->has_news = true;
    if (thought->done && analysis->shown.lines[0].length == 0)
        analysis->due = model->now;
    show_if_due(model, analysis);
}

Job analysis_job(const Model *model, const StudyBoard *board)
{
    const Analysis *analysis = &board->analysis;
    const ngm_game *game = board->fault[0] ? NULL : board->practice.game;
    if (analysis->proving)
        return (Job){game, .task = analysis->proof_task, .level = NGM_LEVEL_MAX,
                     .time_ms = analysis->proof_ms, .report = hear_proofs};
    if (!game || !analysis->on || analysis->latest.done || ngm_game_outcome(game) != NGM_PLAYING)
        return (Job){0};
    Job job = {game,
               .task = NGM_TASK_ANALYSE,
               .level = NGM_LEVEL_MAX,
               .lines = analysis->lines,
               .report = hear_lines,
               .reports_progress = true};
    job.time_ms = model->kiosk ? KIOSK_MS : JOB_ENDLESS;
    return job;
}

int64_t analysis_deadline(const Analysis *analysis)
{
    return loop_sooner(analysis->has_news ? analysis->due : NO_DEADLINE,
                       wants_proof(analysis) ? analysis->proof_due : NO_DEADLINE);
}

/* ---- What is on show ---- */

const Line *analysis_line(const Analysis *analysis, int rank)
{
    bool is_shown = rank < analysis->lines && analysis->shown.lines[rank].length > 0;
    return is_shown ? &analysis->shown.lines[rank] : NULL;
}

/* Only a proof is a certainty. */
static int percent_of(const Line *line)
{
    return clamp((line->chance + 5) / 10, 1, 99);
}

/* The best comes first, since of two labels with room for one the earlier shows. */
void analysis_mark(const Analysis *analysis, Marks *marks)
{
    const Line *line;
    for (int rank = 0; (line = analysis_line(analysis, rank)); rank++) {
        int wins_in = proof_of(analysis, line);
        marks_add(marks, MARK_HINT, line->points[0], wins_in > 0 ? 0 : percent_of(line));
        if (wins_in > 0) /* the smallest board has two columns for it */
            marks_add_label(marks, line->points[0],
                            (char[]){'#', (char)(wins_in < 10 ? '0' + wins_in : '#'), '\0'});
    }
}

static const char *describe_effort(const Analysis *analysis, char text[PHRASE_SIZE])
{
    if (analysis->shown.depth == 0)
        return "";
    return phrase(text, analysis->shown.done ? tr("depth %d, done") : tr("depth %d, %d kN/s"),
                  analysis->shown.depth, (int)(analysis->speed / 1000));
}

/* Draws "1 h8  wins in 3" at `x` unless it would pass `end`. Returns the column after it, or -1. */
static int draw_choice(Canvas *canvas, int x, int y, int end, const Analysis *analysis, int rank)
{
    char text[PHRASE_SIZE];
    const Line *line = analysis_line(analysis, rank);
    int proof = proof_of(analysis, line);
    Ink colour = proof == LOSES ? INK_BAD : INK_TEXT;
    phrase(text, "%d %-3s ", rank + 1, POINT_NAME(line->points[0]));
    if (proof > 0 || proof == LOSES)
        text_append(text, sizeof text, proof > 0 ? tr("wins in %d") : tr("loses"), proof);
    else
        text_append(text, sizeof text, "%2d%%", percent_of(line));
    if (x + text_width(text) > end)
        return -1;
    return canvas_text(canvas, x, y, ink(proof > 0 ? INK_GOOD : colour), text);
}

void analysis_draw(const Analysis *analysis, PanelWriter *panel)
{
    char name[NGM_POINT_NAME_SIZE];
    Canvas *canvas = panel->frame->canvas;
    const Line *line;
    panel_title(panel, tr("Analysis"), describe_effort(analysis, (char[PHRASE_SIZE]){0}));
    for (int rank = 0; (line = analysis_line(analysis, rank)); rank++) {
        Rect row = panel_row(panel);
        int x = draw_choice(canvas, row.x, row.y, INT_MAX, analysis, rank);
        for (int i = 1; i < line->length &&
                        x + text_width(ngm_point_name(line->points[i], name)) < row.x + row.width;
             i++)
            x = canvas_format(canvas, x, row.y, ink(INK_DIM), " %s", name);
    }
}

void analysis_draw_briefly(const Analysis *analysis, PanelWriter *panel)
{
    enum { GAP = 2 };
    Canvas *canvas = panel->frame->canvas;
    Rect row = panel_row(panel);
    int x = row.x, end = row.x + row.width;
    for (int rank = 0, after; analysis_line(analysis, rank) &&
                              (after = draw_choice(canvas, x, row.y, end, analysis, rank)) >= 0;
         rank++)
        x = after + GAP;
    const char *effort = describe_effort(analysis, (char[PHRASE_SIZE]){0});
    if (x + text_width(effort) <= end)
        canvas_text(canvas, x, row.y, ink(INK_DIM), effort);
}
