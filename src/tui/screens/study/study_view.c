/* How the study board looks. */

#include "game/match_record.h"
#include "tui/screens/study/study_board.h"

enum { WIDEST_PANEL = 62, FEWEST_TREE_ROWS = 4, FEWEST_EXPLORER_ROWS = 6, DETAIL_ROWS = 2 };

/* ---- The board ---- */

static void mark_next_move(Marks *marks, ngm_point point, ngm_stone side, int index)
{
    if (side == NGM_EMPTY || marks->count >= MARKS_CAPACITY)
        return;
    marks->items[marks->count++] = (Mark){.kind = MARK_GHOST, point, side};
    marks_add_label(marks, point, (char[]){branch_letter(index), '\0'});
}

/* Those that a library has under other move orders take the letters after the node's own. */
static void mark_next_moves(const StudyBoard *board, Marks *marks)
{
    const Study *study = board->study;
    ngm_point point = {0};
    int index = 0;
    for (int child = first_child_of(study->record, study->node); child != NGM_NO_NODE;
         child = next_sibling_of(study->record, child)) {
        ngm_stone side = ngm_node_move(study->record, child, &point);
        mark_next_move(marks, study_shown_point(study, point), side, index);
        index += !is_line_stop(study->record, child);
    }
    for (int i = 0; i < board->lookup.others.count; i++)
        mark_next_move(marks, board->lookup.others.items[i].point,
                       ngm_game_turn(board->practice.game), index + i);
}

static void mark_notes(const StudyBoard *board, int size, Marks *marks)
{
    PointNotes notes;
    notes_read_twins(board->study, board->lookup.twins, board->lookup.twin_count, &notes);
    for (int i = 0; i < size * size; i++) {
        ngm_point point = {i % size, i / size};
        PointNote note = notes.at[point.x][point.y];
        if (note.sign)
            marks_add(marks, (MarkKind)(MARK_TRIANGLE + (note.sign - NOTE_TRIANGLE)), point, 0);
        if (note.label && *note.label)
            marks_add_label(marks, point, note.label);
    }
}

/* ---- Where the panel's parts go ---- */

typedef struct PanelParts {
    Rect heading, analysis, explorer, tree, comment;
    char players[MESSAGE_SIZE], details[MESSAGE_SIZE];
    char note[NOTE_SIZE];
} PanelParts;

static void describe_game(const Study *study, PanelParts *parts)
{
    static const char *const details[] = {"GN", "EV", "RO", "DT"};
    char round[PHRASE_SIZE];
    const ngm_record *record = study->record;
    const char *black = record_player(record, NGM_BLACK), *white = record_player(record, NGM_WHITE);
    const char *result = record_result_text(record);
    parts->players[0] = parts->details[0] = '\0';
    if (*black || *white)
        text_format(parts->players, MESSAGE_SIZE, "%s - %s", *black ? black : "?",
                    *white ? white : "?");
    for (int i = 0; i < COUNT(details); i++) {
        const char *value = ngm_record_get(record, 0, details[i]);
        if (value && *value)
            text_join(parts->details, MESSAGE_SIZE, ", ",
                      strcmp(details[i], "RO") ? value : phrase(round, tr("round %s"), value));
    }
    if (result && *result)
        text_join(parts->details, MESSAGE_SIZE, ", ",
                  record_outcome(record) == NGM_DRAW ? tr("draw") : result);
    if (study->turned != UNTURNED)
        text_join(parts->details, MESSAGE_SIZE, ", ", tr("turned to match your board"));
}

/* A point has room for little of a label, so the one under the cursor is spelt out. */
static void describe_node(const StudyBoard *board, char note[NOTE_SIZE])
{
    const Study *study = board->study;
    const Lookup *lookup = &board->lookup;
    char moves[MESSAGE_SIZE] = "";
    ngm_point cursor = board->practice.cursor.point;
    PointNotes notes;
    notes_read_twins(study, lookup->twins, lookup->twin_count, &notes);
    const char *label = notes.at[cursor.x][cursor.y].label;
    text_format(note, NOTE_SIZE, board->fault[0] ? tr("Illegal: %s") : "%s", board->fault);
    if (board->solving.is_shown)
        solving_describe(&board->solving, note);
    for (int i = 0, first = branch_count(study->record, study->node); i < lookup->others.count; i++)
        text_append(moves, sizeof moves, "%s%c %s", i ? ", " : "", branch_letter(first + i),
                    POINT_NAME(lookup->others.items[i].point));
    if (*moves)
        note_add(note, tr("From other move orders: %s"), moves);
    if (label && text_width(label) > 2)
        note_add(note, "%s: %s", POINT_NAME(cursor), label);
    for (const Twin *twin = lookup->twins; twin < lookup->twins + lookup->twin_count; twin++) {
        const char *title = node_text(study->record, twin->node, "N");
        const char *comment = node_text(study->record, twin->node, "C");
        if (twin == lookup->twins || !strstr(note, title))
            note_add(note, "%s", title);
        if (twin == lookup->twins || !strstr(note, comment))
            note_add(note, "%s", comment);
    }
}

static int rows_of(int width, const char *text, int most)
{
    return clamp(wrapped_height(width, text), 0, most);
}

/* The panel takes all the room that the board leaves. */
static void divide_panel(const Model *model, const StudyBoard *board, PanelParts *parts)
{
    Rect area = model_area(model), room = practice_layout(model, &board->practice).panel;
    room.width = clamp(area.width - 1 - room.x, room.width, WIDEST_PANEL);
    room.y = clamp(room.y - 2, area.y, room.y);
    room.height = area.y + area.height - room.y;
    PanelWriter panel = {NULL, room};
    describe_game(board->study, parts);
    describe_node(board, parts->note);
    parts->heading = panel_take(&panel, 2 + rows_of(room.width, parts->players, DETAIL_ROWS) +
                                            rows_of(room.width, parts->details, DETAIL_ROWS));
    parts->analysis = panel_take(&panel, board->analysis.on ? board->analysis.lines + 2 : 0);
    int kept = FEWEST_TREE_ROWS + (parts->note[0] ? 2 : 0);
    parts->explorer = panel_take(
        &panel, board->explorer ? clamp(panel.room.height - kept, FEWEST_EXPLORER_ROWS,
                                        explorer_height(board->explorer, panel.room.height))
                                : 0);
    int left = panel.room.height, spare = clamp(left - FEWEST_TREE_ROWS, 0, left * 2 / 3);
    int comment = parts->note[0] ? 1 + rows_of(room.width, parts->note, spare - 1) : 0;
    parts->tree = panel_take(&panel, left - (comment > 1 ? comment : 0));
    parts->comment = panel.room;
}

bool study_click_panel(Model *model, StudyBoard *board, const Event *click)
{
    PanelParts parts;
    if (!practice_has_panel(model, &board->practice))
        return false;
    divide_panel(model, board, &parts);
    int node = tree_view_node_at(parts.tree, board->study, click->x, click->y);
    const NextMove *move =
        board->explorer ? explorer_move_at(board->explorer, parts.explorer, click->x, click->y)
                        : NULL;
    if (move)
        study_board_play(model, board, &(ngm_point){move->point.x, move->point.y}, 1);
    else if (node != NGM_NO_NODE)
        study_board_go(model, board, node);
    return move || node != NGM_NO_NODE;
}

/* ---- The panel ---- */

static void draw_panel(const Model *model, const Frame *frame, const StudyBoard *board)
{
    const ngm_game *game = board->practice.game;
    const char *file = board->kept ? model->files.study_name(board->kept) : "";
    const char *opening = tr(ngm_named_opening_name(ngm_named_opening(game)));
    char title[MESSAGE_SIZE];
    PanelParts parts;
    divide_panel(model, board, &parts);
    PanelWriter heading = {frame, parts.heading};
    text_format(title, sizeof title, "%.*s", (int)text_prefix(file, heading.room.width), file);
    panel_title(&heading, *title ? title : tr("Study board"),
                opening ? opening : describe_rule_name(ngm_game_rule(game)));
    panel_passage(&heading, ink(INK_TEXT), parts.players, DETAIL_ROWS);
    panel_passage(&heading, ink(INK_DIM), parts.details, DETAIL_ROWS);
    if (board->analysis.on)
        analysis_draw(&board->analysis, &(PanelWriter){frame, parts.analysis});
    if (board->explorer)
        explorer_draw(board->explorer, &(PanelWriter){frame, parts.explorer}, !board->analysis.on);
    if (branch_count(board->study->record, NGM_ROOT) == 0)
        draw_wrapped(frame, parts.tree, ink(INK_DIM),
                     tr("Place stones for both sides. Step back and play another move to make a "
                        "variation."));
    else
        tree_view_draw(frame, parts.tree, board->study,
                       ngm_game_move_count(game) + (board->fault[0] != '\0'));
    PanelWriter comment = {frame, parts.comment};
    bool is_cut = wrapped_height(comment.room.width, parts.note) >= comment.room.height;
    panel_rule(&comment, is_cut ? tr("press C to read it all") : NULL);
    draw_wrapped(frame, comment.room, ink(INK_TEXT), parts.note);
}

static void draw_strip(PanelWriter *strip, const StudyBoard *board)
{
    char note[NOTE_SIZE];
    describe_node(board, note);
    if (board->analysis.on)
        analysis_draw_briefly(&board->analysis, strip);
    if (board->explorer)
        explorer_draw_briefly(board->explorer, strip);
    panel_passage(strip, ink(INK_TEXT), note, strip->room.height);
    tree_view_draw(strip->frame, strip->room, board->study,
                   ngm_game_move_count(board->practice.game));
}

void study_view(const Model *model, const void *state, const Frame *frame)
{
    const StudyBoard *board = state;
    Marks marks = {.count = 0};
    if (board->explorer && !board->analysis.on)
        explorer_mark(board->explorer, board->practice.game, &marks);
    mark_next_moves(board, &marks);
    mark_notes(board, ngm_game_size(board->practice.game), &marks);
    if (board->solving.is_shown)
        solving_mark(&board->solving, &marks);
    else
        analysis_mark(&board->analysis, &marks);
    study_prompts_mark(model, board->practice.game, &marks);
    PanelWriter strip = practice_draw(model, frame, &board->practice, &marks, true);
    if (practice_has_panel(model, &board->practice))
        draw_panel(model, frame, board);
    else
        draw_strip(&strip, board);
}

void study_status(const Model *model, const void *state, Status *status)
{
    const StudyBoard *board = state;
    const ngm_game *game = board->practice.game;
    char text[PHRASE_SIZE];
    int indexed = lookup_percent(&board->lookup, board->study);
    status_add(status, "%s", describe_state(game, ngm_game_outcome(game), text));
    status_add(status, tr("Study"));
    status_add(status, "%s", describe_last_move(game, text));
    if (board->kept && !study_is_saved(board->study) && !origin_keeps(model, &board->origin))
        status_add(status, tr("unsaved"));
    if (indexed < 100 && board->lookup.index.indexed < board->lookup.given)
        status_add(status, tr("indexing %d%%"), indexed);
    else if (job_runs_for(model, state))
        status_add(status, tr("thinking"));
}
