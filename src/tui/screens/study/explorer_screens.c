#include "tui/screens/study/explorer_screens.h"

#include "game/excerpt.h"
#include "tui/screens/game_list.h"
#include "tui/screens/prompt.h"
#include "tui/term/text.h"
#include "tui/widgets/menu.h"

#include <stdlib.h>

static bool has_explorer(Model *model, const StudyBoard *board)
{
    if (!board->explorer)
        model_warn(model, "%s", tr("Press X to choose games to explore"));
    return board->explorer != NULL;
}

/* ---- Which games ---- */

typedef struct PathPrompt {
    Prompt prompt;
    StudyBoard *board;
} PathPrompt;

static void open_typed(Model *model)
{
    const PathPrompt *asked = model_top(model)->state;
    asked->board->explorer = model->files.explore(model, asked->prompt.field.text);
    if (asked->board->explorer)
        model_pop(model);
}

void explorer_toggle(Model *model, StudyBoard *board)
{
    static const Binding keys[] = {{{KEY_ENTER}, MESSAGE("explore"), NULL, .run = open_typed},
                                   {{KEY_TAB}, MESSAGE("complete"), NULL, .run = prompt_complete}};
    static const ScreenType type = {PROMPT_SCREEN(keys)};
    if (board->explorer) {
        explorer_free(board->explorer);
        board->explorer = NULL;
        return;
    }
    if (!files_offered(model)) {
        model_warn(model, "%s", tr("There are no files here"));
        return;
    }
    PathPrompt *asked =
        prompt_push(model, &type, sizeof *asked, (Prompt){.label = tr("Explore: ")});
    if (!asked)
        return;
    asked->board = board;
    asked->prompt.hint = tr("a file or a folder, or Enter for your own games");
    if (board->kept)
        field_set(&asked->prompt.field, model->files.study_collection(board->kept));
}

/* ---- Whose games ---- */

enum { ROW_PLAYER, ROW_SIDE, ROW_RULE };

typedef struct FilterForm {
    StudyBoard *board;
    Menu menu;
    Field player;
} FilterForm;

static void show_filter(FilterForm *form)
{
    static const char *const sides[] = {MESSAGE("either colour"), MESSAGE("Black"),
                                        MESSAGE("White")};
    const Explorer *explorer = form->board->explorer;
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
    Explorer *explorer = form->board->explorer;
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
    show_filter(form);
    return true;
}

static void view_filter(const Model *model, const void *state, const Frame *frame)
{
    (void)model;
    menu_draw(frame, &((const FilterForm *)state)->menu);
}

static void apply_filter(Model *model)
{
    StudyBoard *board = ((FilterForm *)model_top(model)->state)->board;
    model_pop(model);
    explorer_filter(board->explorer);
    explorer_look(model, board->explorer, board->practice.game);
    if (board->explorer->player[0] && board->explorer->percent == 100 &&
        board->explorer->wanted == 0)
        model_warn(model, tr("%s has no such game; a name is found by its whole words"),
                   board->explorer->player);
}

void explorer_ask_filter(Model *model, StudyBoard *board)
{
    static const Binding keys[] = {
        {{KEY_ENTER, KEY_ESCAPE}, MESSAGE("done"), NULL, .run = apply_filter},
        {{KEY_TAB}, MESSAGE("next row"), .help = NULL}};
    static const ScreenType type = {.keys = KEY_TABLE(keys),
                                    .view = view_filter,
                                    .event = edit_filter,
                                    .overlay = true,
                                    .typing = true};
    FilterForm *form = has_explorer(model, board) ? model_push(model, &type, sizeof *form) : NULL;
    if (!form)
        return;
    form->board = board;
    form->menu.title = tr("Count the games of");
    form->player.limit = NAME_SIZE - 1;
    field_set(&form->player, board->explorer->player);
    show_filter(form);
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

void explorer_list_games(Model *model, StudyBoard *board, BoardOpener *open)
{
    if (!has_explorer(model, board))
        return;
    const Explorer *explorer = board->explorer;
    Reached *reached = malloc(sizeof *reached + explorer->index.count * sizeof *reached->games);
    if (!reached) {
        model_warn(model, "%s", describe_status(NGM_NO_MEMORY));
        return;
    }
    reached->board = board;
    reached->open = open;
    int count = game_index_games(&explorer->index, board->practice.game, reached->games);
    if (count > 0) {
        game_list_open(model, (GameSource){tr("The games that reach this position"), count, reached,
                                           summarise, preview, open_game, .close = free});
    } else {
        free(reached);
        model_say(model, "%s", tr("No game reaches this position."));
    }
}
