/* Opens what the command line names: a file, some moves, or the study board. */
#include "app/session/app.h"

#include "app/browse/browse.h"
#include "app/store/remembered_options.h"
#include "tui/screens/coach/puzzle.h"
#include "tui/screens/study/study_screen.h"
#include "tui/term/terminal.h"
#include "tui/term/text.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool wants_plain_play(const Options *options)
{
    return options->plain || !terminal_is_usable();
}

static bool has_room_to_study(Model *model, const Options *options)
{
    bool lacks = options->command == COMMAND_STUDY && wants_plain_play(options);
    if (lacks)
        model_warn(model, tr("the study board needs a terminal with a full screen"));
    return !lacks;
}

/* After a game has come in on standard input, the keys come from the terminal. */
static void find_keyboard(void)
{
    int fd = isatty(STDOUT_FILENO) ? open("/dev/tty", O_RDWR) : -1;
    if (fd > STDIN_FILENO) {
        dup2(fd, STDIN_FILENO);
        close(fd);
    }
}

static GameFile *open_operand(Model *model, const Options *options)
{
    char message[LOAD_MESSAGE_SIZE];
    GameFile *file = game_file_open(options->operand, load_request(options), message);
    if (strcmp(options->operand, "-") == 0)
        find_keyboard();
    if (!file)
        model_warn(model, "%s", message);
    return file;
}

static bool load_operand(Model *model, const Options *options)
{
    GameFile *file = open_operand(model, options);
    if (!file || !has_room_to_study(model, options)) {
        game_file_close(file);
        return false;
    }
    bool hosts = options->command == COMMAND_HOST;
    FileUse use = {.studies = options->command == COMMAND_STUDY,
                   .fresh = options->fresh,
                   .keeps_players = hosts || options_given_any(options, SETS_PLAYERS),
                   .board_only = hosts || wants_plain_play(options),
                   .picked = options_given(options, OPTION_GAME) || options->moves ||
                             options->explore || options_given(options, OPTION_AT)};
    return open_game_file(model, file, use);
}

static ngm_record *load_moves(Model *model, const Options *options)
{
    char message[LOAD_MESSAGE_SIZE];
    ngm_record *record = load_position(options, message);
    model_say(model, "%s", message);
    return record;
}

/* A folder has no one game to study, so it is explored. */
static bool studies_folder(const Options *options)
{
    struct stat status;
    return options->command == COMMAND_STUDY && options->operand && !options->explore &&
           stat(options->operand, &status) == 0 && S_ISDIR(status.st_mode);
}

bool first_screen_load(Model *model, const Options *options)
{
    if (options->command == COMMAND_PUZZLES || studies_folder(options))
        return true;
    if (options->operand && options->command != COMMAND_JOIN)
        return load_operand(model, options);
    if (!options->moves || options->command == COMMAND_STUDY)
        return true;
    char notice[MESSAGE_SIZE];
    ngm_record *record = load_moves(model, options);
    memcpy(notice, model->message, sizeof notice);
    if (!record || !open_record(model, record, true))
        return false;
    model_say(model, "%s", notice);
    return true;
}

/* ---- The study board and the puzzles ---- */

static bool open_puzzles(Model *model, const Options *options)
{
    if (!options->operand && !options->moves) {
        puzzle_open(model);
        return true;
    }
    GameFile *file = NULL;
    char *moves = options->moves && !options->operand ? strdup(options->moves) : NULL;
    if (options->operand)
        file = open_operand(model, options);
    else if (moves)
        file = game_file_of(moves, strlen(moves), "--moves", load_request(options));
    if (file && file->request.game > ngm_collection_count(file->games)) {
        char message[LOAD_MESSAGE_SIZE];
        game_file_load(file, file->request.game, message);
        model_warn(model, "%s", message);
        game_file_close(file);
        return false;
    }
    return file &&
           problem_file_open(model, file, options_given(options, OPTION_AT) ? options->at : -1);
}

/* With no file and no rule or size of its own, a board beside an explorer is like its first game.
 */
static bool open_bare_study(Model *model, const Options *options, Explorer *explorer)
{
    Options start = *options;
    ngm_rule rule;
    int size;
    start.operand = NULL;
    if (!explorer && files_offered(model) && !options_describe_game(options) &&
        open_study(model, kept_study_latest(model)))
        return true;
    if (explorer && explored_first_game(model, explorer, &rule, &size)) {
        start.setup.rule = options_given(options, OPTION_RULE) ? start.setup.rule : rule;
        start.setup.size = options_given(options, OPTION_SIZE) ? start.setup.size : size;
    }
    char notice[MESSAGE_SIZE];
    text_copy(notice, sizeof notice, explorer ? model->message : "");
    ngm_record *record = load_moves(model, &start);
    model_add_warning(model, notice);
    return record && study_open_record(model, record, ngm_game_move_count(ngm_record_game(record)),
                                       !options->fresh && !explorer);
}

/* In a file, --moves are played from its start, so that a library opens at that position. */
static bool go_to_moves(Model *model, const Options *options, StudyBoard *board)
{
    Options typed = *options;
    ngm_point moves[NGM_MAX_MOVES];
    typed.operand = NULL;
    typed.setup.rule = ngm_game_rule(board->practice.game);
    typed.setup.size = ngm_game_size(board->practice.game);
    ngm_record *record = load_moves(model, &typed);
    if (!record)
        return false;
    int count = ngm_game_move_count(ngm_record_game(record));
    for (int i = 0; i < count; i++)
        moves[i] = ngm_game_move(ngm_record_game(record), i);
    ngm_record_free(record);
    while (lookup_index(&board->lookup, board->study, 0))
        continue;
    study_board_go(model, board, NGM_ROOT);
    return count == 0 || study_board_play(model, board, moves, count);
}

static bool go_to_move_number(Model *model, StudyBoard *board, int moves)
{
    int node = ngm_record_node(board->study->record, moves);
    if (node == NGM_NO_NODE)
        model_warn(model, tr("--at %d: the game ends before that move"), moves);
    else
        study_board_go(model, board, node);
    return node != NGM_NO_NODE;
}

static Explorer *open_explorer(Model *model, const Options *options, const char *path)
{
    Explorer *explorer = explore_path(model, path, load_request(options));
    if (!explorer)
        return NULL;
    text_copy_trimmed(explorer->player, sizeof explorer->player,
                      options->player ? options->player : "");
    explorer->side = (ngm_stone)options->side;
    explorer->rule = options_given(options, OPTION_RULE) ? (int)options->setup.rule : ANY_RULE;
    return explorer;
}

bool first_screen_study(Model *model, const Options *options)
{
    if (options->command == COMMAND_PUZZLES)
        return open_puzzles(model, options);
    if (options->command != COMMAND_STUDY)
        return true;
    bool has_file = options->operand && !studies_folder(options);
    const char *explored = has_file || options->explore ? options->explore : options->operand;
    Explorer *explorer = NULL;
    if (!has_room_to_study(model, options) ||
        (explored && !(explorer = open_explorer(model, options, explored))))
        return false;
    bool is_open = has_file || open_bare_study(model, options, explorer);
    StudyBoard *board = study_screen_board(model);
    if (!board) { /* a list of games, or a failure */
        explorer_free(explorer);
        return is_open;
    }
    board->explorer = explorer;
    if (has_file && options->moves)
        return go_to_moves(model, options, board);
    return !options_given(options, OPTION_AT) || go_to_move_number(model, board, options->at);
}

/* ---- The player's files, which a kiosk does without ---- */

Service user_files_open(Store *store, Model *model, const Options *options)
{
    store_open(store, model, load_request(options).encoding);
    model->files = (Files){.store = store,
                           .list = stored_list_open,
                           .open = open_typed_path,
                           .explore = explore_typed_path,
                           .is_file = path_is_file,
                           .complete = path_complete,
                           .read_facts = store_read_facts,
                           .suggest_path = saving_suggest_path,
                           .save = saving_save,
                           .begin_study = kept_study_begin_bare,
                           .follow_study = kept_study_follow,
                           .end_study = kept_study_end,
                           .study_name = kept_study_name,
                           .study_collection = explored_collection,
                           .study_trouble = kept_study_trouble};
    return (Service){store, .settle = store_settle, .close = store_close};
}

void user_files_begin(Store *store, Model *model, const Options *options)
{
    bool brings_game = !match_is_blank(&model->match);
    if (options_given(options, OPTION_THEME))
        remember_theme(&model->facts, options->appearance.theme);
    if (!options_describe_game(options) && options->command != COMMAND_STUDY)
        resume_latest(store, model, options);
    store_begin(store, model, brings_game);
    if (wants_plain_play(options)) /* a line that is printed cannot be put right later */
        store_read_facts(model);
}
