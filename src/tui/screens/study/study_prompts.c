/* The short things that are typed at a study board: moves, a label, the letter of a branch, words
 * to find. */

#include "game/match_record.h"
#include "game/study/point_notes.h"
#include "game/study/tree_walk.h"
#include "tui/screens/files.h"
#include "tui/screens/prompt.h"
#include "tui/screens/study/study_board.h"

#include <ctype.h>
#include <string.h>

typedef struct StudyPrompt {
    Prompt prompt;
    StudyBoard *board;
} StudyPrompt;

static void open_prompt(Model *model, StudyBoard *board, const ScreenType *type, const char *label,
                        const char *text)
{
    StudyPrompt *asked =
        prompt_push(model, type, sizeof *asked, (Prompt){label, .field.latin = *label == ':'});
    if (!asked)
        return;
    asked->board = board;
    field_set(&asked->prompt.field, text);
}

static StudyPrompt take_prompt(Model *model)
{
    StudyPrompt asked = *(StudyPrompt *)model_top(model)->state;
    model_pop(model);
    return asked;
}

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
    char whole[NGM_MAX_MOVES * NGM_POINT_NAME_SIZE + FIELD_SIZE] = "", name[NGM_POINT_NAME_SIZE];
    int count = read_list(board, text, 0, points, reason), known = ngm_game_move_count(board);
    if (count > 0)
        return count;
    for (int i = 0; i < known; i++)
        text_join(whole, sizeof whole, " ", ngm_point_name(ngm_game_move(board, i), name));
    text_join(whole, sizeof whole, " ", text);
    return read_list(board, whole, known, points, (char[MESSAGE_SIZE]){0});
}

static void play_typed(Model *model)
{
    char reason[MESSAGE_SIZE];
    ngm_point points[NGM_MAX_MOVES];
    StudyPrompt asked = take_prompt(model);
    const char *text = asked.prompt.field.text;
    int count = read_moves(asked.board->practice.game, text, points, reason);
    if (strcmp(text, "q") == 0) /* as in vi */
        files_quit(model);
    else if (count <= 0 && *text)
        model_warn(model, "%s", reason);
    else if (count > 0 && study_board_play(model, asked.board, points, count) &&
             points[count - 1].x >= 0)
        practice_look_at(model, &asked.board->practice, points[count - 1]);
}

static const Binding move_keys[] = {{{KEY_ENTER}, MESSAGE("play"), .run = play_typed}};
static const ScreenType moves_prompt = {PROMPT_SCREEN(move_keys)};

void study_ask_moves(Model *model, StudyBoard *board, const char *text)
{
    char line[FIELD_SIZE];
    if (strlen(text) >= FIELD_SIZE) {
        model_warn(model, tr("That is too long for a list of moves"));
        return;
    }
    text_copy(line, sizeof line, text);
    for (char *gap = line; (gap = strpbrk(gap, "\r\n\t"));)
        *gap = ' ';
    open_prompt(model, board, &moves_prompt, ":", line);
}

void study_prompts_mark(const Model *model, Marks *marks)
{
    const StudyPrompt *asked = model_screen(model, &moves_prompt);
    char text[FIELD_SIZE];
    ngm_point points[NGM_MAX_MOVES];
    if (!asked)
        return;
    const ngm_game *board = asked->board->practice.game;
    int count = 0, length = (int)strlen(asked->prompt.field.text);
    for (int cut = 0; count <= 0 && cut < smaller(length, NGM_POINT_NAME_SIZE); cut++) {
        /* The last move may be only half typed. */
        text_format(text, sizeof text, "%.*s", length - cut, asked->prompt.field.text);
        count = read_moves(board, text, points, (char[MESSAGE_SIZE]){0});
    }
    ngm_stone side = ngm_game_turn(board);
    for (int i = 0; i < count && marks->count < MARKS_CAPACITY; i++, side = other_side(side))
        marks->items[marks->count++] = (Mark){MARK_GHOST, points[i], side, .number = i + 1};
}

/* ---- A label ---- */

static const char *label_at_cursor(const StudyBoard *board)
{
    PointNotes notes;
    ngm_point cursor = board->practice.cursor.point;
    notes_read(board->study, &notes);
    return notes.at[cursor.x][cursor.y].label ? notes.at[cursor.x][cursor.y].label : "";
}

static void set_label(Model *model)
{
    StudyPrompt asked = take_prompt(model);
    StudyBoard *board = asked.board;
    if (strcmp(asked.prompt.field.text, label_at_cursor(board)) != 0)
        study_board_follow(
            model, board,
            notes_set_label(board->study, board->practice.cursor.point, asked.prompt.field.text));
}

void study_ask_label(Model *model, StudyBoard *board)
{
    static const Binding keys[] = {{{KEY_ENTER}, MESSAGE("done"), .run = set_label}};
    static const ScreenType prompt = {PROMPT_SCREEN(keys)};
    open_prompt(model, board, &prompt, tr("Label: "), label_at_cursor(board));
}

/* ---- A branch ---- */

/* A small letter serves for its capital until there are branches enough to need it. */
static int branch_named(int count, uint32_t key)
{
    int found = -1;
    for (int i = 0; key < 128 && i < count && branch_letter(i) != '*'; i++)
        if (branch_letter(i) == (char)key || branch_letter(i) == toupper((int)key))
            found = i;
    return found;
}

static bool take_letter(Model *model, void *state, const Event *event)
{
    StudyBoard *board = ((StudyPrompt *)state)->board;
    if (event->type != EVENT_KEY || event->key == KEY_ESCAPE || key_is_foreign(event->key))
        return false;
    Study *study = board->study;
    int own = branch_count(study->record, study->node);
    int branch = branch_named(own + board->lookup.others.count, event->key);
    model_pop(model);
    if (branch < 0)
        model_warn(model, "%s", tr("No next move has that letter"));
    else if (branch < own)
        study_go(study, branch_of(study->record, study->node, branch));
    else
        lookup_follow(&board->lookup, study, board->lookup.others.items[branch - own].twin);
    study_board_follow(model, board, NGM_OK);
    return true;
}

void study_ask_branch(Model *model, StudyBoard *board)
{
    static const ScreenType prompt = {
        .view = prompt_view, .event = take_letter, .overlay = true, .typing = true};
    if (branch_count(board->study->record, board->study->node) + board->lookup.others.count == 0)
        model_say(model, tr("This line ends here"));
    else
        open_prompt(model, board, &prompt, tr("Go to the move lettered: "), "");
}

/* ---- Words in the comments ---- */

static void find_typed(Model *model)
{
    StudyPrompt asked = take_prompt(model);
    if (asked.prompt.field.text[0])
        text_copy(asked.board->sought, FIELD_SIZE, asked.prompt.field.text);
    stepping_find(model, asked.board, 1);
}

void study_ask_words(Model *model, StudyBoard *board)
{
    static const Binding keys[] = {{{KEY_ENTER}, MESSAGE("find"), NULL, .run = find_typed}};
    static const ScreenType prompt = {PROMPT_SCREEN(keys)};
    open_prompt(model, board, &prompt, tr("Find in the comments: "), "");
}
