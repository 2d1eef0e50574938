/* The edits that are typed on a line at a study board: moves, a label, a correction. */
#include "game/match_record.h"
#include "tui/screens/files.h"
#include "tui/screens/study/study_board.h"

/* ---- Moves ---- */

/* The moves after the first `known` of a list, as the library reads any list. Returns how
 * many, or 0 and the reason. Fouls are for the board to judge, which knows whose moves they are. */
static int read_list(const ngm_game *board, const char *list, int known, ngm_point *points,
                     char reason[MESSAGE_SIZE])
{
    ngm_rule rule = ngm_game_rule(board) == NGM_RENJU ? NGM_STANDARD : ngm_game_rule(board);
    ngm_record *record =
        record_from_text(list, (int)rule, ngm_game_size(board), reason, MESSAGE_SIZE);
    if (!record)
        return 0;
    int count = ngm_game_move_count(ngm_record_game(record)) - known;
    for (int i = 0; i < count; i++)
        points[i] = ngm_game_move(ngm_record_game(record), known + i);
    ngm_record_free(record);
    return count;
}

/* A list whose numbers go on from the board's is read after the board's own moves. */
static int read_moves(const ngm_game *board, const char *text, ngm_point points[NGM_MAX_MOVES],
                      char reason[MESSAGE_SIZE])
{
    char whole[NGM_MAX_MOVES * NGM_POINT_NAME_SIZE + FIELD_SIZE] = "";
    int count = read_list(board, text, 0, points, reason), known = ngm_game_move_count(board);
    if (count > 0)
        return count;
    for (int i = 0; i < known; i++)
        text_join(whole, sizeof whole, " ", POINT_NAME(ngm_game_move(board, i)));
    text_join(whole, sizeof whole, " ", text);
    return read_list(board, whole, known, points, (char[MESSAGE_SIZE]){0});
}

static void play_typed(Model *model)
{
    char reason[MESSAGE_SIZE];
    ngm_point points[NGM_MAX_MOVES];
    StudyBoard *board = study_screen_board(model);
    Field typed = prompt_take(model);
    int count = read_moves(board->practice.game, typed.text, points, reason);
    if (strcmp(typed.text, "q") == 0) /* as in vi */
        files_quit(model);
    else if (count <= 0 && *typed.text)
        model_warn(model, "%s", reason);
    else if (count > 0 && study_board_play(model, board, points, count) && points[count - 1].x >= 0)
        practice_look_at(model, &board->practice, points[count - 1]);
}

static const Binding move_keys[] = {{{KEY_ENTER}, MESSAGE("play"), .run = play_typed}};
static const ScreenType moves_prompt = {PROMPT_SCREEN(move_keys)};

void study_ask_moves(Model *model, const char *text)
{
    char line[FIELD_SIZE];
    for (char *gap = text_copy(line, sizeof line, text); (gap = strpbrk(gap, "\r\n\t"));)
        *gap = ' ';
    if (strlen(text) >= FIELD_SIZE)
        model_warn(model, tr("That is too long for a list of moves"));
    else
        prompt_open(model, &moves_prompt, (Prompt){":", .field.latin = true}, line);
}

void study_prompts_mark(const Model *model, const ngm_game *game, Marks *marks)
{
    const Prompt *prompt = model_screen(model, &moves_prompt);
    char text[FIELD_SIZE];
    ngm_point points[NGM_MAX_MOVES];
    int count = 0, length = prompt ? (int)strlen(prompt->field.text) : 0;
    for (int cut = 0; count <= 0 && cut < smaller(length, NGM_POINT_NAME_SIZE); cut++) {
        /* The last move may be only half typed. */
        text_format(text, sizeof text, "%.*s", length - cut, prompt->field.text);
        count = read_moves(game, text, points, (char[MESSAGE_SIZE]){0});
    }
    ngm_stone side = ngm_game_turn(game);
    for (int i = 0; i < count && marks->count < MARKS_CAPACITY; i++, side = other_side(side))
        marks->items[marks->count++] = (Mark){MARK_GHOST, points[i], side, .number = i + 1};
}

/* ---- A label ---- */

static void set_label(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    const char *label = study_board_point_note(board).label;
    Field typed = prompt_take(model);
    if (strcmp(typed.text, label ? label : "") != 0)
        study_board_follow(model, board,
                           notes_set_label(board->study, board->practice.cursor.point, typed.text));
}

void study_ask_label(Model *model)
{
    static const Binding keys[] = {{{KEY_ENTER}, MESSAGE("done"), .run = set_label}};
    static const ScreenType type = {PROMPT_SCREEN(keys)};
    const char *label = study_board_point_note(study_screen_board(model)).label;
    prompt_open(model, &type, (Prompt){.label = tr("Label: ")}, label ? label : "");
}

/* ---- A mistyped move ---- */

static void correct(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    char typed[FIELD_SIZE], fault[NGM_MESSAGE_SIZE];
    ngm_point point = board->practice.cursor.point;
    text_copy_trimmed(typed, sizeof typed, prompt_take(model).text);
    const char *name = typed + strspn(typed, ":"); /* as every other move is typed */
    if (*name && ngm_point_parse(name, &point) != NGM_OK) {
        model_warn(model, tr("%s is not a point, such as b2"), typed);
        return;
    }
    ngm_status status = study_correct(board->study, point, fault);
    if (status == NGM_BAD_RECORD)
        model_warn(model, tr("Then the game would be illegal at %s"), fault);
    else if (study_board_follow(model, board, status))
        model_say(model, "%s", tr("The move is corrected, and the later ones are kept"));
}

void study_ask_correction(Model *model)
{
    static const Binding keys[] = {{{KEY_ENTER}, MESSAGE("correct"), .run = correct}};
    static const ScreenType type = {PROMPT_SCREEN(keys)};
    const Study *study = study_screen_board(model)->study;
    ngm_point point;
    if (ngm_node_move(study->record, study->node, &point) == NGM_EMPTY) {
        model_warn(model, "%s", tr("Step to a move to correct it"));
        return;
    }
    struct {
        Prompt prompt;
        char label[PHRASE_SIZE];
    } *asked = prompt_push(
        model, &type, sizeof *asked,
        (Prompt){.hint = tr("a point, or Enter for the cursor's"), .field.latin = true});
    if (asked)
        asked->prompt.label = phrase(asked->label, tr("In place of %s: "),
                                     POINT_NAME(study_shown_point(study, point)));
}
