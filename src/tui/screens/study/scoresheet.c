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

/* Esc keeps them too, as it does a comment: one undo takes them all back. */
static void keep_details(Model *model)
{
    DetailsForm *form = model_top(model)->state;
    StudyBoard *board = study_screen_board(model);
    Study *study = board->study;
    char value[FIELD_SIZE];
    text_copy_trimmed(value, sizeof value, form->fields[ROW_DATE].text);
    if (form->is_changed[ROW_DATE] && !is_date(value)) {
        form->menu.selected = ROW_DATE;
        model_warn(model, "%s", tr("Write the date as 2027-01-31, or leave it empty"));
        return;
    }
    ngm_status status = NGM_OK;
    int done = study->history.done, shown = study->node;
    Symmetry turned = study->turned;
    for (int row = 0; row < COUNT(details) && status == NGM_OK; row++) {
        if (!form->is_changed[row])
            continue;
        text_copy_trimmed(value, sizeof value,
                          row == ROW_RESULT ? results[form->result][0] : form->fields[row].text);
        const char *words[] = {details[row][0], value};
        if (strcmp(value, detail_of(model, row)) != 0)
            status = study_edit(study, (Edit){VERB_SET, node_with(study->record, words[0]), words,
                                              *value ? 2 : 1, study->history.done > done});
    }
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
    if (row < TYPED_ROWS) {
        Field before = form->fields[row];
        if (field_edit(&form->fields[row], event)) {
            form->is_changed[row] |= strcmp(before.text, form->fields[row].text) != 0;
            return true;
        }
    }
    bool is_used = menu_follow(&form->menu, model_area(model), event, &change);
    if (change && row == ROW_RESULT) {
        form->result = wrap(form->result + change, 0, COUNT(results) - 1);
        form->is_changed[row] = true;
        show_result(model, form);
    }
    return is_used;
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
