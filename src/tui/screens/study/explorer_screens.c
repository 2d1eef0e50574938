/* The explorer's questions: which games to open, whose to count, and which of them to read. */
#include "game/excerpt.h"
#include "tui/screens/files.h"
#include "tui/screens/game_list.h"
#include "tui/screens/study/study_board.h"

/* Or NULL, with a message. */
static Explorer *explorer_of(Model *model)
{
    if (!study_screen_board(model)->explorer)
        model_warn(model, "%s", tr("Press X to choose games to explore"));
    return study_screen_board(model)->explorer;
}

/* ---- Which games ---- */

static void open_typed(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    board->explorer = model->files.explore(model, ((Prompt *)model_top(model)->state)->field.text);
    if (board->explorer)
        model_pop(model);
}

void explorer_toggle(Model *model)
{
    static const Binding keys[] = {{{KEY_ENTER}, MESSAGE("explore"), .run = open_typed},
                                   {{KEY_TAB}, MESSAGE("complete"), .run = prompt_complete}};
    static const ScreenType type = {PROMPT_SCREEN(keys)};
    StudyBoard *board = study_screen_board(model);
    Prompt prompt = {tr("Explore: "),
                     .hint = tr("a file or a folder, or Enter for your own games")};
    if (!board->explorer && files_may_be_used(model))
        prompt_open(model, &type, prompt,
                    board->kept ? model->files.study_collection(board->kept) : "");
    explorer_free(board->explorer);
    board->explorer = NULL;
}

/* ---- Whose games ---- */

enum { ROW_PLAYER, ROW_SIDE, ROW_RULE };

typedef struct FilterForm {
    Menu menu;
    Field player;
} FilterForm;

static void show_filter(FilterForm *form, const Explorer *explorer)
{
    static const char *const sides[] = {MESSAGE("either colour"), MESSAGE("Black"),
                                        MESSAGE("White")};
    form->menu.count = 0;
    menu_add(&form->menu, tr("Player"), NULL)->field = &form->player;
    menu_add(&form->menu, tr("Side"), tr(sides[explorer->side]));
    menu_add(&form->menu, tr("Rule"),
             explorer->rule == ANY_RULE ? tr("any rule")
                                        : describe_rule_name((ngm_rule)explorer->rule));
}

static bool edit_filter(Model *model, void *state, const Event *event)
{
    FilterForm *form = state;
    Explorer *explorer = explorer_of(model);
    int change = 0, rules = 0;
    if (!(form->menu.selected == ROW_PLAYER && field_edit(&form->player, event)) &&
        !menu_follow(&form->menu, model_area(model), event, &change))
        return false;
    while (ngm_rule_name((ngm_rule)rules))
        rules++;
    text_copy_trimmed(explorer->player, sizeof explorer->player, form->player.text);
    if (form->menu.selected == ROW_SIDE)
        explorer->side = (ngm_stone)wrap((int)explorer->side + change, NGM_EMPTY, NGM_WHITE);
    if (form->menu.selected == ROW_RULE)
        explorer->rule = wrap(explorer->rule + change, ANY_RULE, rules - 1);
    show_filter(form, explorer);
    return true;
}

static void apply_filter(Model *model)
{
    Explorer *explorer = explorer_of(model);
    model_pop(model);
    explorer_filter(explorer);
    explorer_look(model, explorer, study_screen_board(model)->practice.game);
    if (explorer->player[0] && explorer->percent == 100 && explorer->wanted == 0)
        model_warn(model, tr("%s has no such game; a name is found by its whole words"),
                   explorer->player);
}

void explorer_ask_filter(Model *model)
{
    static const Binding keys[] = {{{KEY_ENTER, KEY_ESCAPE}, MESSAGE("done"), .run = apply_filter},
                                   {{KEY_TAB}, MESSAGE("next row"), .help = NULL}};
    static const ScreenType type = {FORM_SCREEN(keys, edit_filter)};
    const Explorer *explorer = explorer_of(model);
    FilterForm *form = explorer ? model_push(model, &type, sizeof *form) : NULL;
    if (!form)
        return;
    *form = (FilterForm){.menu.title = tr("Count the games of"), .player.limit = NAME_SIZE - 1};
    field_set(&form->player, explorer->player);
    show_filter(form, explorer);
}

/* ---- The games that reach the position ---- */

/* The board lies below the list, so it outlasts it and its position stays. */
typedef struct Reached {
    const StudyBoard *board;
    BoardOpener *open;
    int games[];
} Reached;

static ngm_record *load(const Reached *reached, int index, char message[MESSAGE_SIZE])
{
    const GameFeed *feed = &reached->board->explorer->feed;
    return feed->load(feed->context, reached->games[index], message);
}

static bool summarise(void *context, int index, GameSummary *summary)
{
    ngm_record *record = load(context, index, (char[MESSAGE_SIZE]){0});
    game_summary_of(record, ((const Reached *)context)->games[index] + 1, summary);
    ngm_record_free(record);
    return true;
}

static ngm_game *preview(void *context, int index, char note[MESSAGE_SIZE])
{
    const Reached *reached = context;
    ngm_record *record = load(reached, index, note);
    if (!record)
        return NULL;
    Symmetry symmetry = UNTURNED;
    int moves = game_reaches(record, reached->board->practice.game, &symmetry);
    ngm_game *game = game_turned(ngm_record_game(record), moves < 0 ? UNTURNED : symmetry);
    game_note_of(record, reached->games[index] + 1, note);
    ngm_record_free(record);
    return game;
}

static bool open_game(void *context, Model *model, int index)
{
    const Reached *reached = context;
    char message[MESSAGE_SIZE];
    Symmetry symmetry = UNTURNED;
    ngm_record *record = load(reached, index, message);
    if (!record) {
        model_warn(model, "%s", message);
        return false;
    }
    int moves = game_reaches(record, reached->board->practice.game, &symmetry);
    StudyBoard *board = reached->open(model, record, larger(moves, 0), false);
    if (board && moves >= 0) {
        board->study->turned = symmetry;
        study_board_follow(model, board, NGM_OK);
    }
    return board != NULL;
}

void explorer_list_games(Model *model, BoardOpener *open)
{
    const StudyBoard *board = study_screen_board(model);
    if (!explorer_of(model))
        return;
    const GameIndex *index = &board->explorer->index;
    Reached *reached = malloc(sizeof *reached + index->count * sizeof *reached->games);
    if (!reached) {
        model_warn(model, "%s", describe_status(NGM_NO_MEMORY));
        return;
    }
    *reached = (Reached){board, open};
    int count = game_index_games(index, board->practice.game, reached->games);
    if (count > 0) {
        game_list_open(model, (GameSource){tr("The games that reach this position"), count, reached,
                                           summarise, preview, open_game, .close = free});
    } else {
        free(reached);
        model_say(model, "%s", tr("No game reaches this position."));
    }
}
