/* The form for a game's players, event and result. */
#include "tui/screens/study/study_board.h"

enum { ROW_DATE = 3, TYPED_ROWS = 5, ROW_RESULT = TYPED_ROWS };

static const char *const details[][2] = {{"PB", MESSAGE("Black")}, {"PW", MESSAGE("White")},
                                         {"EV", MESSAGE("Event")}, {"DT", MESSAGE("Date")},
                                         {"RO", MESSAGE("Round")}, {"RE", MESSAGE("Result")}};

static const char *const results[][2] = {{"", MESSAGE("not given")},
                                         {"B+", MESSAGE("Black won")},
                                         {"W+", MESSAGE("White won")},
                                         {"0", MESSAGE("draw")},
                                         {"B+R", MESSAGE("White resigned")},
                                         {"W+R", MESSAGE("Black resigned")},
                                         {"B+T", MESSAGE("White lost on time")},
                                         {"W+T", MESSAGE("Black lost on time")},
                                         {"Void", MESSAGE("no result")}};

typedef struct DetailsForm {
    Menu menu;
    Field fields[TYPED_ROWS];
    int result; /* -1 for one that the file words in its own way */
    bool is_changed[COUNT(details)];
    bool has_bad_date;
    /* What would make those changes, and then come back to the node on show. */
    Edit edits[COUNT(details) + 1];
    int edit_count; /* without that last one */
    const char *words[COUNT(details)][2];
    char values[COUNT(details)][FIELD_SIZE];
} DetailsForm;

static const char *detail_of(const Model *model, int row)
{
    const char *value =
        ngm_record_get(study_screen_board(model)->study->record, 0, details[row][0]);
    return value ? value : "";
}

/* SGF's dates are a year, or go on with the month and the day. */
static bool is_date(const char *text)
{
    static const char shape[] = "0000-00-00";
    size_t length = strlen(text);
    if (length != 0 && length != strlen("2027") && length != strlen("2027-01") &&
        length != strlen(shape))
        return false;
    for (size_t i = 0; i < length; i++)
        if (shape[i] == '-' ? text[i] != '-' : text[i] < '0' || text[i] > '9')
            return false;
    long month = length > 4 ? strtol(text + 5, NULL, 10) : 1,
         day = length > 7 ? strtol(text + 8, NULL, 10) : 1;
    return month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

/* A file may keep a detail in a node between the root and the first move. */
static int node_with(const ngm_record *record, const char *name)
{
    for (int node = NGM_ROOT; node != NGM_NO_NODE && ngm_node_move(record, node, NULL) == NGM_EMPTY;
         node = first_child_of(record, node))
        if (ngm_node_get(record, node, name, NULL, 0) > 0)
            return node;
    return NGM_ROOT;
}

/* After each change, so that a kill loses nothing but a date that is not yet one. */
static void draft_details(Model *model, DetailsForm *form)
{
    StudyBoard *board = study_screen_board(model);
    Study *study = board->study;
    int count = 0;
    for (int row = 0; row < COUNT(details); row++) {
        if (!form->is_changed[row])
            continue;
        const char **words = form->words[row], *value = form->values[row];
        text_copy_trimmed(form->values[row], FIELD_SIZE,
                          row == ROW_RESULT ? results[form->result][0] : form->fields[row].text);
        if (row == ROW_DATE)
            form->has_bad_date = !is_date(value);
        if ((row == ROW_DATE && form->has_bad_date) || strcmp(value, detail_of(model, row)) == 0)
            continue;
        words[0] = details[row][0];
        words[1] = value;
        form->edits[count] =
            (Edit){VERB_SET, node_with(study->record, words[0]), words, *value ? 2 : 1, count > 0};
        count++;
    }
    form->edit_count = count;
    form->edits[count] = (Edit){.verb = VERB_GO, .node = study->node};
    study_draft(study, form->edits, count > 0 ? count + 1 : 0);
    study_board_follow(model, board, NGM_OK);
}

/* Esc keeps them too: one undo takes them all back. */
static void keep_details(Model *model)
{
    DetailsForm *form = model_top(model)->state;
    StudyBoard *board = study_screen_board(model);
    Study *study = board->study;
    if (form->has_bad_date) {
        form->menu.selected = ROW_DATE;
        model_warn(model, "%s", tr("Write the date as 2027-01-31, or leave it empty"));
        return;
    }
    ngm_status status = NGM_OK;
    int shown = study->node;
    Symmetry turned = study->turned;
    for (int i = 0; i < form->edit_count && status == NGM_OK; i++)
        status = study_edit(study, form->edits[i]);
    study->turned = turned;
    study_go(study, shown);
    model_pop(model);
    study_board_follow(model, board, status);
}

static void show_result(const Model *model, DetailsForm *form)
{
    text_copy_clean(form->menu.rows[ROW_RESULT].value, MENU_VALUE_SIZE,
                    form->result < 0 ? detail_of(model, ROW_RESULT) : tr(results[form->result][1]));
}

static bool edit_details(Model *model, void *state, const Event *event)
{
    DetailsForm *form = state;
    int row = form->menu.selected, change = 0;
    Field before = row < TYPED_ROWS ? form->fields[row] : (Field){0};
    if (row < TYPED_ROWS && field_edit(&form->fields[row], event))
        form->is_changed[row] |= strcmp(before.text, form->fields[row].text) != 0;
    else if (!menu_follow(&form->menu, model_area(model), event, &change))
        return false;
    if (change && row == ROW_RESULT) {
        form->result = wrap(form->result + change, 0, COUNT(results) - 1);
        form->is_changed[row] = true;
        show_result(model, form);
    }
    draft_details(model, form);
    return true;
}

void scoresheet_open(Model *model)
{
    static const Binding keys[] = {
        {{KEY_ENTER, KEY_ESCAPE}, MESSAGE("done"), NULL, .run = keep_details},
        {{KEY_TAB}, MESSAGE("next row"), .help = NULL}};
    static const ScreenType type = {FORM_SCREEN(keys, edit_details)};
    DetailsForm *form = model_push(model, &type, sizeof *form);
    if (!form)
        return;
    form->menu.title = tr("The game");
    for (int row = 0; row < TYPED_ROWS; row++) {
        field_set(&form->fields[row], detail_of(model, row));
        menu_add(&form->menu, tr(details[row][1]), NULL)->field = &form->fields[row];
    }
    menu_add(&form->menu, tr(details[ROW_RESULT][1]), NULL);
    form->result = COUNT(results) - 1;
    while (form->result >= 0 && strcmp(results[form->result][0], detail_of(model, ROW_RESULT)) != 0)
        form->result--;
    show_result(model, form);
}
