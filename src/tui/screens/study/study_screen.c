#include "tui/screens/study/study_screen.h"

#include "game/excerpt.h"
#include "game/match_record.h"
#include "tui/screens/files.h"

enum { LONG_STEP = 10 };

/* ---- Editing ---- */

static void place(Model *model, ngm_point point)
{
    study_board_play(model, study_screen_board(model), &point, 1);
}

static void undo(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    if (board->study->history.done == 0)
        model_warn(model, "%s", tr("There is no edit to undo: press [ to step back"));
    else
        study_board_follow(model, board, study_do(board->study, VERB_UNDO));
}

static void redo(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    if (board->study->history.done == board->study->history.count)
        model_warn(model, "%s", tr("Nothing to redo"));
    else
        study_board_follow(model, board, study_do(board->study, VERB_REDO));
}

static void delete_line(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    if (board->study->node == NGM_ROOT)
        model_warn(model, "%s", tr("Step to a move to delete it"));
    else if (study_board_follow(model, board, study_do(board->study, VERB_DELETE)))
        model_say(model, "%s", tr("Deleted the move and all that followed: press u to undo"));
}

static void promote(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    int done = board->study->history.done;
    if (study_board_follow(model, board, study_do(board->study, VERB_PROMOTE)))
        model_say(model, "%s",
                  board->study->history.done > done ? tr("This is the main line now")
                                                    : tr("This is the main line already"));
}

static void change_rule(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    bool is_changed = study_next_rule(board->study);
    request_tell_rule(model, ngm_game_rule(ngm_record_game(board->study->record)), is_changed);
    study_board_follow(model, board, NGM_OK);
}

static void next_sign(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    NoteSign sign = (NoteSign)((study_board_point_note(board).sign + 1) % NOTE_SIGNS);
    study_board_follow(model, board,
                       notes_set_sign(board->study, board->practice.cursor.point, sign));
}

static void type_moves(Model *model)
{
    study_ask_moves(model, "");
}

static void list_games(Model *model)
{
    explorer_list_games(model, study_open_record);
}

/* ---- The engine ---- */

static void toggle_analysis(Model *model)
{
    Analysis *analysis = &study_screen_board(model)->analysis;
    analysis->on = !analysis->on;
    analysis_restart(model, analysis);
}

static void change_lines(Model *model)
{
    Analysis *analysis = &study_screen_board(model)->analysis;
    int lines = clamp(analysis->lines + (key_direction(model->key)), FEWEST_LINES, NGM_MAX_LINES);
    model_say(model, tr_plural("%d line", "%d lines", lines), lines);
    if (lines == analysis->lines && analysis->on)
        return;
    analysis->lines = lines;
    analysis->on = true;
    analysis_restart(model, analysis);
}

/* A whole line is added, but only its first move is shown, for the player to step through. */
static void play_analysis(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    const Line *shown =
        analysis_line(&board->analysis, model->key == 'a' ? 0 : (int)(model->key - '1'));
    if (!shown) {
        model_say(model, "%s",
                  board->analysis.on ? tr("There is no such line yet")
                                     : tr("Press e to turn the analysis on"));
        return;
    }
    Line line = *shown;
    if (model->key == 'a')
        study_board_play(model, board, line.points, 1);
    else
        study_board_add_line(model, board, &line);
}

static void play_numbered(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    int rank = (int)(model->key - '1');
    if (!board->explorer || board->analysis.on)
        play_analysis(model);
    else if (rank < board->explorer->found.count)
        place(model, board->explorer->found.moves[rank].point);
}

/* Makes the line on show the match, as one that counts for nothing. False with no memory. */
static bool adopt_line(Model *model, Study line)
{
    Match match = {0};
    for (int next; (next = study_next(&line, line.node)) != NGM_NO_NODE &&
                   !node_is_illegal(line.record, next);)
        line.node = next;
    ngm_record *record = study_line(&line);
    if (record)
        match_from_record(record, TO_SAVE, &match);
    if (!match.game)
        return false;
    match.unscored = true;
    request_adopt(model, &match);
    return true;
}

/* A review is of the match. It opens study boards itself, so it is reached through the game's key.
 */
static void review_line(Model *model)
{
    const StudyBoard *board = study_screen_board(model);
    if (origin_holds(model, &board->origin) || match_count_seats(&model->match, SEAT_REMOTE) > 0 ||
        adopt_line(model, *board->study))
        keyboard_run(model, model->screens[0].type->keys, 'v');
    else
        model_warn(model, "%s", describe_status(NGM_NO_MEMORY));
}

static void make_problem(Model *model)
{
    const Study *study = study_screen_board(model)->study;
    ngm_record *problem = record_as_problem(study->record, study->node, study->tip);
    if (problem)
        record_turn_by(problem, study->turned);
    if (study_open_record(model, problem, 0, false))
        model_say(model, "%s",
                  tr("s saves this problem, or its diagram as .svg; press End first to show the "
                     "solution"));
}

static void play_out(Model *model)
{
    const StudyBoard *board = study_screen_board(model);
    if (study_board_in_play(model, board))
        play_on(model, board->practice.game,
                origin_holds(model, &board->origin) ? play_on_side(model, board->practice.game)
                                                    : ngm_game_turn(board->practice.game));
}

/* ---- The screen ---- */

static void save(Model *model)
{
    files_save(model, study_screen_board(model)->kept, NULL);
}

static bool handle(Model *model, void *state, const Event *event)
{
    bool leaves = event->type == EVENT_KEY && event->key == KEY_ESCAPE;
    if (leaves)
        files_leave_study(model);
    else if (event->type == EVENT_PASTE)
        study_ask_moves(model, event->text);
    else if (event->type == EVENT_CLICK && !study_click_panel(model, state, event))
        board_event(model, state, event);
    return leaves;
}

static bool is_indexing(const StudyBoard *board)
{
    return lookup_percent(&board->lookup, board->study) < 100;
}

static void settle(Model *model, void *state)
{
    enum { INDEXING_MS = 1 };
    StudyBoard *board = state;
    solving_settle(model, board);
    if (!board->solving.is_running)
        analysis_settle(model, board);
    if (board->explorer)
        explorer_settle(model, board->explorer, board->practice.game);
    if (is_indexing(board) && model->touched != model->now) { /* a key is answered first */
        lookup_index(&board->lookup, board->study, INDEXING_MS);
        lookup_refresh(&board->lookup, board->study, board->fault[0] ? NULL : board->practice.game);
    }
}

static Job wanted_job(const Model *model, const void *state)
{
    const StudyBoard *board = state;
    return board->solving.is_running ? solving_job(model, board) : analysis_job(model, board);
}

static int64_t deadline(const Model *model, const void *state)
{
    const StudyBoard *board = state;
    if (is_indexing(board) || (board->explorer && board->explorer->has_more))
        return model->now;
    return board->solving.is_running ? NO_DEADLINE : analysis_deadline(&board->analysis);
}

/* Work that is stored with its game need not wait for a save, unless the player was cut off. */
static void close_board(Model *model, void *state)
{
    StudyBoard *board = state;
    if (board->kept)
        model->files.end_study(model, board->kept,
                               origin_keeps(model, &board->origin) && !model->quit);
    explorer_free(board->explorer);
    lookup_close(&board->lookup);
    study_free(board->study);
    practice_close(model, state);
}

static bool is_analysing(const Model *model)
{
    return study_screen_board(model)->analysis.on;
}

static bool is_exploring(const Model *model)
{
    return study_screen_board(model)->explorer != NULL;
}

static bool may_explore(const Model *model)
{
    return files_offered(model) && !is_exploring(model);
}

static bool numbers_explore(const Model *model)
{
    return is_exploring(model) && !is_analysing(model);
}

/* The key bar and the help page each show their rows in this order. */
static const Binding bindings[] = {
    {{'[', ']', KEY_BACKSPACE},
     MESSAGE("step"),
     .run = stepping_step,
     .name = "[ ]",
     .argument = 1},
    {{'1', '2', '3', '4', '5', '6', '7', '8'}, .run = play_numbered, is_analysing},
    {{'1'}, MESSAGE("add line"), .offered = is_analysing, .name = "1-8"},
    {{'1'}, MESSAGE("play"), .offered = numbers_explore, .name = "1-8"},
    {{'G'}, MESSAGE("games"), .run = list_games, is_exploring},
    {{'F'}, MESSAGE("player"), .run = explorer_ask_filter, is_exploring},
    {{KEY_TAB, KEY_SHIFT_TAB}, MESSAGE("variation"), .run = stepping_to_variation},

    {{KEY_ENTER, ' '}, NULL, MESSAGE("Play here; or click"), .run = board_place_at_cursor},
    {{':'}, NULL, MESSAGE("Type moves, as in :h8i9j8"), .run = type_moves},
    {.help = MESSAGE("Step back or on; or the wheel"), .name = "[ ]"},
    {{'{', '}', '<', '>'}, .run = stepping_step, .argument = NGM_MAX_NODES},
    {.help = MESSAGE("Previous or next fork"), .name = "{ }"},
    {{KEY_PAGE_UP, KEY_PAGE_DOWN}, .run = stepping_step, .argument = LONG_STEP},
    {{KEY_PAGE_UP, KEY_PAGE_DOWN}, .help = MESSAGE("Ten steps back or on")},
    {{KEY_HOME, KEY_END}, .run = stepping_step, .argument = NGM_MAX_NODES},
    {{KEY_HOME, KEY_END}, .help = MESSAGE("Go to the start or the end")},
    {.help = MESSAGE("Add that analysis line, or play that explorer move"), .name = "1-8"},
    {{'G'}, .help = MESSAGE("List the explored games that get here"), .not_in_kiosk = true},
    {{'F'}, .help = MESSAGE("Explore one player, colour or rule"), .not_in_kiosk = true},
    {{KEY_TAB}, .help = MESSAGE("The next variation")},
    {{'g'}, NULL, MESSAGE("Go to a lettered move"), .run = stepping_ask_branch},
    {{'/'}, NULL, MESSAGE("Search the comments"), .run = stepping_ask_words},
    {{'n', 'N'}, NULL, MESSAGE("The next or previous match"), .run = stepping_find},
    {{'e'}, MESSAGE("analyse"), MESSAGE("Analysis on or off"), .run = toggle_analysis},
    {{'a'}, NULL, MESSAGE("Play the best move"), .run = play_analysis},
    {{'+', '-'}, NULL, MESSAGE("More or fewer lines"), .run = change_lines},
    {{'C'}, MESSAGE("comment"), MESSAGE("Read or type the comment"), .run = comment_editor_open},
    {{'E'}, MESSAGE("set up"), MESSAGE("Set up a position"), .run = set_up_open},
    {{'X'}, MESSAGE("explore"), .run = explorer_toggle, may_explore},
    {{'X'}, .help = MESSAGE("Open or close the explorer"), .not_in_kiosk = true},
    {{'p'}, MESSAGE("prove"), .run = solving_ask, .argument = NGM_TASK_SOLVE},
    {{'p'}, .help = MESSAGE("Find a forced win, and add it")},
    {{'w'}, NULL, MESSAGE("Show every winning move"), solving_ask, .argument = NGM_TASK_WINS},
    {{'d'}, NULL, MESSAGE("Show every defence"), solving_ask, .argument = NGM_TASK_DEFENCES},
    {{'r'}, NULL, MESSAGE("Refute the last move"), solving_ask, .argument = NGM_TASK_DEFEND},
    {{'f'}, NULL, MESSAGE("Count only wins by fours, or all"), .run = solving_toggle_fours},
    {{'s'}, MESSAGE("save"), MESSAGE("Save as"), save, files_offered, .not_in_kiosk = true},
    {{'x', KEY_DELETE}, MESSAGE("delete"), MESSAGE("Delete from this move on"), .run = delete_line},
    {{'R'}, NULL, MESSAGE("Correct this move, and keep the rest"), .run = study_ask_correction},
    {{'i'}, MESSAGE("names"), MESSAGE("Set the names, event and result"), .run = scoresheet_open},
    {{'^'}, MESSAGE("promote"), MESSAGE("Make this the main line"), .run = promote},
    {{'u'}, MESSAGE("undo"), MESSAGE("Undo an edit"), .run = undo},
    {{'U', KEY_CTRL('r')}, NULL, MESSAGE("Redo"), .run = redo},
    {{'m'}, MESSAGE("mark"), MESSAGE("Mark the point; again for the next sign"), .run = next_sign},
    {{'M'}, MESSAGE("label"), MESSAGE("Label the point"), .run = study_ask_label},
    {{'D'}, NULL, MESSAGE("Make a problem or a diagram from here"), .run = make_problem},
    {{'c'}, MESSAGE("play on"), MESSAGE("Play on against the AI"), .run = play_out},
    {{'v'}, MESSAGE("review"), MESSAGE("Review this line as a game"), .run = review_line},
    {{'o'}, MESSAGE("open"), .run = files_open_study, files_offered},
    {{'o'}, .help = MESSAGE("Open a file or unsaved work"), .not_in_kiosk = true},
    {{'V'}, NULL, MESSAGE("Change the rule"), .run = change_rule},
    {{'T'}, NULL, MESSAGE("Show threats"), .run = practice_toggle_threats},
    {{'#'}, NULL, MESSAGE("Move numbers"), .run = board_toggle_numbers},
    STRAIGHT_CURSOR_BINDINGS(board_move_cursor),
};

static const ScreenType study_screen = {.title = MESSAGE("Study"),
                                        .keys = KEY_TABLE(bindings),
                                        .view = study_view,
                                        .event = handle,
                                        .wheel = stepping_step,
                                        .place = place,
                                        .status = study_status,
                                        .settle = settle,
                                        .job = wanted_job,
                                        .deadline = deadline,
                                        .close = close_board,
                                        .board = practice_game,
                                        .restore = study_board_restore};

/* ---- Opening ---- */

StudyBoard *study_screen_open(Model *model, Study *study, KeptStudy *kept)
{
    ngm_game *game = study ? study_position(study, (char[NGM_MESSAGE_SIZE]){0}) : NULL;
    StudyBoard *board = practice_push(model, &study_screen, sizeof *board, game);
    if (!board) {
        if (kept)
            model->files.end_study(model, kept, false);
        study_free(study);
        return NULL;
    }
    *board = (StudyBoard){board->practice, study, .shown.node = NGM_NO_NODE,
                          .analysis.lines = FEWEST_LINES, .kept = kept};
    lookup_open(&board->lookup, study);
    if (!match_is_blank(&model->match)) /* any position can be set up here, its own too */
        request_note_hint(model);
    study_board_follow(model, board, NGM_OK);
    return board;
}

StudyBoard *study_open_record(Model *model, ngm_record *record, int moves, bool resumes)
{
    KeptStudy *kept = NULL;
    Study *study = study_new(record);
    if (study)
        study_go(study, ngm_record_node(record, moves));
    if (study && files_offered(model))
        kept = model->files.begin_study(model, &study, resumes);
    return study_screen_open(model, study, kept);
}

StudyBoard *study_open_position(Model *model, const ngm_game *game)
{
    ngm_record *record = NULL;
    ngm_record_new(game, &record);
    return study_open_record(model, record, ngm_game_move_count(game), true);
}

/* A library is too large for its match to follow the study edit by edit. */
StudyBoard *study_open_match_at(Model *model, int moves)
{
    StudyBoard *board = study_open_record(model, match_to_study(&model->match), moves, false);
    const ngm_record *record = board ? board->study->record : NULL;
    if (record && !ngm_record_is_library(record))
        board->origin =
            (Origin){model->match.id, model->revision, .end = line_end_of(record, NGM_ROOT)};
    return board;
}

/* An empty board is no game yet, so there is none to help or to keep the work with. */
void study_open_match(Model *model)
{
    StudyBoard *board = match_is_blank(&model->match) && !model->match.record
                            ? study_open_position(model, model->match.game)
                            : study_open_match_at(model, ngm_game_move_count(model->match.game));
    if (board)
        practice_look_at(model, &board->practice, model->cursor.point);
}
