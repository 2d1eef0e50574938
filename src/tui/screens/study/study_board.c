#include "tui/screens/study/study_board.h"

#include "game/match_record.h"

StudyBoard *study_screen_board(const Model *model)
{
    for (const Screen *screen = model_top(model); screen > model->screens; screen--)
        if (screen->type->restore == study_board_restore)
            return screen->state;
    return NULL;
}

PointNote study_board_point_note(const StudyBoard *board)
{
    PointNotes notes;
    notes_read(board->study, &notes);
    return notes.at[board->practice.cursor.point.x][board->practice.cursor.point.y];
}

void note_add(char note[NOTE_SIZE], const char *format, ...)
{
    char line[NOTE_SIZE] = "";
    TEXT_APPEND_ARGUMENTS(line, sizeof line, format);
    text_join(note, NOTE_SIZE, "\n", line);
}

/* ---- The match that it began from ---- */

bool origin_holds(const Model *model, const Origin *origin)
{
    return origin->match_id == model->match.id && origin->revision == model->revision;
}

bool origin_keeps(const Model *model, const Origin *origin)
{
    return origin_holds(model, origin) && !origin->lags && !model->match.unscored &&
           match_count_seats(&model->match, SEAT_REMOTE) == 0;
}

/* Brings back what the study has moved or deleted of the line to `end`, and ends it there. */
static ngm_status restore_main_line(ngm_record *record, int end)
{
    ngm_status status = NGM_OK;
    for (int node = end; node != NGM_ROOT && status == NGM_OK; node = parent_of(record, node))
        if (first_child_of(record, parent_of(record, node)) != node)
            status = ngm_node_place(record, node, NGM_NO_NODE);
    if (status == NGM_OK && first_child_of(record, end) != NGM_NO_NODE)
        status = ngm_node_end_line(record, end);
    return status;
}

static void origin_follow(Model *model, Origin *origin, const Study *study)
{
    if (!origin_holds(model, origin) || origin->journal_length == study->journal_length)
        return;
    origin->journal_length = study->journal_length;
    ngm_record *record = NULL;
    bool made = ngm_record_copy(study->record, &record) == NGM_OK &&
                restore_main_line(record, origin->end) == NGM_OK;
    if (!made)
        ngm_record_free(record);
    origin->lags = !made || !match_take_study(&model->match, record);
    model->record_edits += !origin->lags;
}

/* ---- Steps and edits ---- */

static void warn_of_fault(Model *model, const StudyBoard *board)
{
    model_warn(model, tr("This variation is illegal at %s"), board->fault);
}

static void show_node(Model *model, StudyBoard *board)
{
    const Study *study = board->study;
    ngm_game *game = study_position(study, board->fault);
    if (!game) {
        model_warn(model, "%s", tr("There is no memory to show this position"));
        return;
    }
    ngm_game_free(board->practice.game);
    board->practice.game = game;
    board->shown = (Twin){study->node, study->turned};
    practice_follow(model, &board->practice);
    board->solving = (Solving){.by_fours = board->solving.by_fours};
    analysis_restart(model, &board->analysis);
    if (board->explorer)
        explorer_look(model, board->explorer, game);
    if (board->fault[0])
        warn_of_fault(model, board);
}

bool study_board_follow(Model *model, StudyBoard *board, ngm_status status)
{
    const Study *study = board->study;
    bool is_corrected = board->corrections != study->history.corrections;
    if (status == NGM_BAD_RECORD)
        warn_of_fault(model, board);
    else if (status != NGM_OK)
        model_warn(model, tr("Not done: %s"), describe_status(status));
    board->corrections = study->history.corrections;
    if (is_corrected)
        tree_index_free(&board->lookup.index);
    if (is_corrected || board->shown.node != study->node ||
        board->shown.symmetry != study->turned ||
        ngm_game_rule(board->practice.game) != ngm_game_rule(ngm_record_game(study->record)))
        show_node(model, board);
    lookup_refresh(&board->lookup, study, board->fault[0] ? NULL : board->practice.game);
    board->edits = study->history.done;
    board->node = study->node;
    board->tip = study->tip;
    board->changes = study->changes;
    origin_follow(model, &board->origin, study);
    if (board->kept)
        model->files.follow_study(model, board->kept);
    return status == NGM_OK;
}

void study_board_restore(Model *model, void *state, const void *earlier, ngm_game *game)
{
    StudyBoard *board = state;
    const StudyBoard *was = earlier;
    Study *study = board->study;
    ngm_game_free(game);
    while (study->history.done > was->edits && study_do(study, VERB_UNDO) == NGM_OK)
        continue;
    if (study->history.done < was->edits)
        study_do(study, VERB_REDO);
    study_draft(study, NULL, 0);
    study->tip = was->tip;
    study_board_go(model, board, was->node);
    board->practice.cursor = was->practice.cursor;
    board->practice.threats = was->practice.threats;
    board->analysis = was->analysis;
    board->solving = was->solving;
}

void study_board_go(Model *model, StudyBoard *board, int node)
{
    study_go(board->study, node);
    study_board_follow(model, board, NGM_OK);
}

bool study_board_in_play(Model *model, const StudyBoard *board)
{
    bool is_over = ngm_game_outcome(board->practice.game) != NGM_PLAYING;
    if (board->fault[0])
        warn_of_fault(model, board);
    else if (is_over)
        model_warn(model, "%s", tr("The game is over here: go back a move first"));
    return !board->fault[0] && !is_over;
}

static bool are_legal(Model *model, StudyBoard *board, const ngm_point *points, int count)
{
    ngm_game *trial = NULL;
    if (!study_board_in_play(model, board))
        return false;
    if (ngm_game_copy(board->practice.game, &trial) != NGM_OK)
        return study_board_follow(model, board, NGM_NO_MEMORY);
    int legal = 0;
    while (legal < count && practice_play(model, trial, points[legal]))
        legal++;
    ngm_game_free(trial);
    return legal == count;
}

bool study_board_play(Model *model, StudyBoard *board, const ngm_point *points, int count)
{
    return are_legal(model, board, points, count) &&
           study_board_follow(
               model, board,
               lookup_play(&board->lookup, board->study, board->practice.game, points, count));
}

bool study_board_add_line(Model *model, StudyBoard *board, const Line *line)
{
    Study *study = board->study;
    if (!are_legal(model, board, line->points, line->length))
        return false;
    ngm_status status = study_play(study, line->points, line->length);
    int node = study->node;
    for (int moves = line->length - 1; status == NGM_OK && moves > 0 && node != NGM_ROOT;) {
        node = parent_of(study->record, node);
        moves -= ngm_node_move(study->record, node, NULL) != NGM_EMPTY;
    }
    study_go(study, node);
    return study_board_follow(model, board, status);
}
