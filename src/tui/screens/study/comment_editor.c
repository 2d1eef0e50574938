/* A box in which the comment of a study's node is read in full and typed. */
#include "tui/screens/study/study_board.h"

enum { ROOM_TO_GROW = 32768, BOX_WIDTH = 76, FEWEST_ROWS = 2, FRAME_WIDTH = 4, FRAME_HEIGHT = 2 };

typedef struct CommentEditor {
    size_t caret, limit;
    char text[];
} CommentEditor;

/* A row of the wrapped text, with the caret's place if that is in it. */
typedef struct CommentRow {
    const char *start, *next; /* `next` is NULL in the last row */
    int number;
} CommentRow;

static int text_columns(const Model *model)
{
    return clamp(model_area(model).width, 0, BOX_WIDTH) - FRAME_WIDTH - 1; /* one for the caret */
}

static CommentRow row_from(const char *start, int number, int width)
{
    const char *next = *start ? text_next_row(start, width) : start;
    return (CommentRow){start, *next || (next > start && next[-1] == '\n') ? next : NULL, number};
}

/* The row with this number, or that holds this byte, whichever comes first; or else the last. */
static CommentRow find_row(const CommentEditor *editor, int width, int number, size_t at)
{
    CommentRow row = row_from(editor->text, 0, width);
    while (row.next && row.number < number && (size_t)(row.next - editor->text) <= at)
        row = row_from(row.next, row.number + 1, width);
    return row;
}

static CommentRow caret_row(const CommentEditor *editor, int width)
{
    return find_row(editor, width, INT32_MAX, editor->caret);
}

static int caret_column(const CommentEditor *editor, CommentRow row)
{
    int column = 0;
    for (const char *at = row.start; at < editor->text + editor->caret;)
        column += text_character_width(text_printable(text_decode(&at)));
    return column;
}

static void view(const Model *model, const void *state, const Frame *frame)
{
    const CommentEditor *editor = state;
    int width = text_columns(model);
    CommentRow caret = caret_row(editor, width),
               last = find_row(editor, width, INT32_MAX, SIZE_MAX);
    int rows = clamp(last.number + 1, FEWEST_ROWS, frame->area.height - FRAME_HEIGHT);
    Rect box = rect_centred(frame->area, BOX_WIDTH, rows + FRAME_HEIGHT);
    box.y = frame->area.y + frame->area.height - box.height;
    Rect inside = draw_box(frame, box, INK_ACCENT, tr("Comment"));
    int top = scroll_to_centre(caret.number, last.number + 1, rows);
    inside.width = width;
    draw_wrapped(frame, inside, ink(INK_TEXT), find_row(editor, width, top, SIZE_MAX).start);
    frame->canvas->caret_x = inside.x + caret_column(editor, caret);
    frame->canvas->caret_y = inside.y + caret.number - top;
}

static void move_by_rows(Model *model)
{
    CommentEditor *editor = model_top(model)->state;
    bool page = model->key == KEY_PAGE_UP || model->key == KEY_PAGE_DOWN;
    int width = text_columns(model), rows = page ? model_area(model).height / 2 : 1;
    CommentRow from = caret_row(editor, width);
    CommentRow to =
        find_row(editor, width, from.number + key_direction(model->key) * rows, SIZE_MAX);
    const char *at = to.start, *next = at;
    for (int left = caret_column(editor, from); left > 0 && *at; at = next) {
        left -= text_character_width(text_printable(text_decode(&next)));
        if (next == to.next)
            break;
    }
    editor->caret = (size_t)(at - editor->text);
}

static bool handle(Model *model, void *state, const Event *event)
{
    CommentEditor *editor = state;
    StudyBoard *board = study_screen_board(model);
    if (!typing_edit((Typing){editor->text, &editor->caret, editor->limit, .has_lines = true},
                     event))
        return false;
    study_draft_comment(board->study, editor->text);
    study_board_follow(model, board, NGM_OK);
    if (strlen(editor->text) + UTF8_MAX > editor->limit)
        model_warn(model, tr("The comment cannot grow further now: press Enter to keep it"));
    return true;
}

static void leave(Model *model)
{
    const CommentEditor *editor = model_top(model)->state;
    Study *study = study_screen_board(model)->study;
    ngm_status status =
        model->key == KEY_ENTER ? study_comment(study, editor->text, false) : NGM_OK;
    study_draft_comment(study, NULL);
    study_board_follow(model, study_screen_board(model), status);
    model_pop(model);
}

static const Binding bindings[] = {
    {{KEY_ENTER}, MESSAGE("keep"), .run = leave},
    {{KEY_NEW_LINE}, MESSAGE("new line"), .run = NULL},
    {{KEY_UP, KEY_DOWN, KEY_PAGE_UP, KEY_PAGE_DOWN}, NULL, .run = move_by_rows},
    {{KEY_ESCAPE}, MESSAGE("cancel"), .run = leave},
};

static const ScreenType editor_screen = {
    .keys = KEY_TABLE(bindings), .view = view, .event = handle, .overlay = true, .typing = true};

void comment_editor_open(Model *model)
{
    const Study *study = study_screen_board(model)->study;
    const char *comment = node_text(study->record, study->node, "C");
    size_t length = strlen(comment), limit = length + ROOM_TO_GROW;
    CommentEditor *editor = model_push(model, &editor_screen, sizeof *editor + limit + 1);
    if (!editor)
        return;
    bool fits =
        wrapped_height(text_columns(model), comment) <= model_area(model).height - FRAME_HEIGHT;
    *editor = (CommentEditor){fits ? length : 0, limit};
    memcpy(editor->text, comment, length + 1);
}
