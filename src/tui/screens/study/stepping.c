/* Moving through a study's tree by key. */
#include "tui/screens/study/study_board.h"

#include <ctype.h>

static bool is_fork(const ngm_record *record, int node)
{
    return branch_of(record, node, 1) != NGM_NO_NODE;
}

static int back(const Study *study, int steps, bool to_fork)
{
    int node = study->node;
    for (; steps > 0 && node != NGM_ROOT; steps--) {
        node = parent_of(study->record, node);
        if (to_fork && is_fork(study->record, node))
            break;
    }
    return node;
}

/* A long step halts where a line was ended, though variations go on from there. */
static bool halts_at(const ngm_record *record, int node, bool to_fork)
{
    return (to_fork && is_fork(record, node)) || is_line_stop(record, first_child_of(record, node));
}

/* The way to where the player came from is known only backwards, so it is walked once from its end,
 * and the halt nearest its start counts. */
static int on(const Study *study, int steps, bool to_fork)
{
    const ngm_record *record = study->record;
    int known = depth_of(record, study->tip) - depth_of(record, study->node);
    int node = ancestor_of(record, study->tip, known - steps), halt = NGM_NO_NODE;
    for (int above = node; above != study->node; above = parent_of(record, above))
        if (halts_at(record, above, to_fork))
            halt = above;
    if (halt != NGM_NO_NODE)
        return halt;
    for (steps -= known; steps > 0 && branch_of(record, node, 0) != NGM_NO_NODE; steps--) {
        node = branch_of(record, node, 0);
        if (halts_at(record, node, to_fork))
            break;
    }
    return node;
}

/* At the nearest fork behind, or failing that the one here. It wraps round. */
void stepping_to_variation(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    const ngm_record *record = board->study->record;
    int from = board->study->node, branch = from, to = from;
    while (branch != NGM_ROOT && !is_fork(record, parent_of(record, branch)))
        branch = parent_of(record, branch);
    if (branch == NGM_ROOT || (branch != from && is_fork(record, from)))
        branch = is_fork(record, from) ? study_next(board->study, from) : NGM_NO_NODE;
    if (branch != NGM_NO_NODE) {
        int fork = parent_of(record, branch),
            next = branch_index(record, branch) + key_direction(model->key);
        to = branch_of(record, fork, wrap(next, 0, branch_count(record, fork) - 1));
    }
    study_board_go(model, board, to);
    if (board->study->node == from)
        model_say(model, "%s", tr("There is no other variation up to here"));
}

/* Where a line of a library transposes, the way on lies in another branch. */
void stepping_step(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    Study *study = board->study;
    Lookup *lookup = &board->lookup;
    int steps = model->argument;
    bool goes_on = key_direction(model->key) > 0;
    bool to_fork = steps == NGM_MAX_NODES && model->key != KEY_HOME && model->key != KEY_END;
    if (goes_on && study_next(study, study->node) == NGM_NO_NODE && lookup->others.count > 0)
        lookup_follow(lookup, study, lookup->others.items[0].twin);
    else if (goes_on)
        study_go(study, on(study, steps, to_fork));
    else if (steps > 1 || !lookup_return(lookup, study))
        study_go(study, back(study, steps, to_fork));
    study_board_follow(model, board, NGM_OK);
}

/* ---- To a lettered move ---- */

/* A small letter serves for its capital until there are branches enough to need it. */
static bool take_letter(Model *model, void *state, const Event *event)
{
    (void)state;
    if (event->type != EVENT_KEY || event->key == KEY_ESCAPE || key_is_foreign(event->key))
        return false;
    StudyBoard *board = study_screen_board(model);
    Study *study = board->study;
    int own = branch_count(study->record, study->node), branch = -1, key = (int)event->key;
    for (int i = 0; key < 128 && i < own + board->lookup.others.count && branch_letter(i) != '*';
         i++)
        if (branch_letter(i) == key || branch_letter(i) == toupper(key))
            branch = i;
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

void stepping_ask_branch(Model *model)
{
    static const ScreenType type = {
        .view = prompt_view, .event = take_letter, .overlay = true, .typing = true};
    const StudyBoard *board = study_screen_board(model);
    if (branch_count(board->study->record, board->study->node) + board->lookup.others.count == 0)
        model_say(model, tr("This line ends here"));
    else
        prompt_open(model, &type, (Prompt){.label = tr("Go to the move lettered: ")}, "");
}

/* ---- To words in the comments ---- */

static bool mentions(const ngm_record *record, int node, const char *words)
{
    enum { LONGEST_SEARCHED = 16384 };
    static const char *const names[] = {"C", "N", "LB"};
    const char *values[NGM_MAX_POINTS];
    char folded[LONGEST_SEARCHED];
    if (ngm_node_get(record, node, NULL, NULL, 0) == 0)
        return false;
    for (int name = 0; name < COUNT(names); name++) {
        int count = ngm_node_get(record, node, names[name], values, NGM_MAX_POINTS);
        for (int i = 0; i < smaller(count, NGM_MAX_POINTS); i++) {
            const char *colon = strcmp(names[name], "LB") == 0 ? strchr(values[i], ':') : NULL;
            if (holds_every_word(fold_text(colon ? colon + 1 : values[i], folded, sizeof folded),
                                 words, FIT_ANYWHERE))
                return true;
        }
    }
    return false;
}

void stepping_find(Model *model)
{
    StudyBoard *board = study_screen_board(model);
    char words[FIELD_SIZE];
    Study *study = board->study;
    int count = ngm_record_node_count(study->record), node = study->node;
    if (!*fold_text(board->sought, words, sizeof words)) {
        model_say(model, "%s", tr("Press / to search the comments"));
        return;
    }
    for (int tried = 0; tried < count; tried++) {
        node = wrap(node + key_direction(model->key), 0, count - 1);
        if (!mentions(study->record, node, words) || node_is_deleted(study->record, node) ||
            node_is_illegal(study->record, node))
            continue;
        model_say(model, "%s",
                  node == study->node
                      ? tr("No other comment has those words")
                      : tr("Press n for the next match, or N for the previous one"));
        study_board_go(model, board, node);
        return;
    }
    model_warn(model, tr("No comment or label has \"%s\""), board->sought);
}

static void find_typed(Model *model)
{
    Field typed = prompt_take(model);
    if (typed.text[0])
        text_copy(study_screen_board(model)->sought, FIELD_SIZE, typed.text);
    stepping_find(model);
}

void stepping_ask_words(Model *model)
{
    static const Binding keys[] = {{{KEY_ENTER}, MESSAGE("find"), .run = find_typed}};
    static const ScreenType type = {PROMPT_SCREEN(keys)};
    prompt_open(model, &type, (Prompt){.label = tr("Find in the comments: ")}, "");
}
