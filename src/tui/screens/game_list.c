#include "tui/screens/game_list.h"

#include "game/match_record.h"
#include "tui/screens/screens.h"
#include "tui/widgets/filtered_list.h"

/* Each turn of the loop reads some games for the filter, and then more while time is left. Until a
 * filter is typed it reads only so far ahead, and beyond that only the rows in view. */
enum { FEWEST_PER_TURN = 32, READING_MS = 3, READ_AHEAD = 5000, CACHED_ROWS = 256 };
enum { PREVIEW_WIDTH = 34, WIDEST_PREVIEW = 48, WIDTH_FOR_COLUMNS = 64, WIDEST_LIST = 100 };
enum { WIDTH_FOR_ONE_LINE = 80, CAPTION_ROWS = 2 };
enum { DATE_COLUMNS = 18, DAY_COLUMNS = 10, RESULT_COLUMNS = 17, MOVES_COLUMNS = 10 };

typedef struct ListEntry {
    int number; /* of the game, from 1; 0 while it is empty */
    bool is_listed;
    GameSummary summary;
} ListEntry;

typedef struct GameList {
    Prompt prompt;
    GameSource source;
    ListEntry *cache;
    FilteredList rows;
    int previewed; /* the game that `preview` and `note` are of, or -1 */
    ngm_game *preview;
    char note[MESSAGE_SIZE];
    bool *closed;    /* while its source opens a game: to be set if the list closes meanwhile */
    bool names_file; /* what is typed is a file's path, and no row was chosen since */
} GameList;

typedef struct ListPanes {
    Rect list, preview;
    int row_height, rows; /* of one game, and how many games fit */
} ListPanes;

static GameList *list_of(const Model *model)
{
    return model_top(model)->state;
}

static int chosen(const GameList *list)
{
    return list_item(&list->rows, list->rows.selected);
}

/* Side by side, or in a narrow window one above the other; between the title and the prompt. */
static ListPanes panes_in(Rect area)
{
    int spaced = area.height >= 22;
    Rect room = {area.x + 1, area.y + 1 + spaced, area.width - 2, area.height - 2 - spaced};
    ListPanes panes = {.list = room, .preview = room};
    if (area.width >= WIDTH_FOR_COLUMNS) {
        panes.list.width = clamp(room.width - PREVIEW_WIDTH - 2, 0, WIDEST_LIST);
        panes.preview.x += panes.list.width + 2;
        panes.preview.width = clamp(room.width - panes.list.width - 2, 0, WIDEST_PREVIEW);
    } else {
        panes.list.height = room.height >= 14 ? room.height / 6 * 2 + 2 : room.height;
        panes.preview.y += panes.list.height;
        panes.preview.height -= panes.list.height;
    }
    panes.row_height = panes.list.width < WIDTH_FOR_ONE_LINE && panes.list.height > 1 ? 2 : 1;
    panes.rows = clamp(panes.list.height / panes.row_height, 0, area.height);
    return panes;
}

/* ---- Reading ---- */

static const ListEntry *entry_of(const GameList *list, int index)
{
    ListEntry *entry = &list->cache[index % CACHED_ROWS];
    if (entry->number != index + 1) {
        *entry = (ListEntry){.number = index + 1};
        entry->is_listed = list->source.summarise(list->source.context, index, &entry->summary);
    }
    return entry;
}

static bool is_hidden(const GameList *list, int index)
{
    const ListEntry *entry = entry_of(list, index);
    return !entry->is_listed || entry->summary.deleted;
}

static void read_next(GameList *list)
{
    char text[FIELD_SIZE];
    const GameSummary *game = &entry_of(list, list->rows.described)->summary;
    text_format(text, sizeof text, "%s %s %s %s %s %dx%d %s", game->date, game->black, game->white,
                game->result, game->size ? describe_rule_name(game->rule) : "", game->size,
                game->size, game->keywords);
    list_describe(&list->rows, text, is_hidden(list, list->rows.described));
}

static bool is_searching(const GameList *list)
{
    return list->rows.filter[0] && list->rows.described < list->rows.count;
}

static bool is_reading(const GameList *list)
{
    return is_searching(list) || list->rows.described < smaller(list->rows.count, READ_AHEAD);
}

/* Scrolls to the chosen row. A game that turns out not to be listed makes room for the next. */
static void read_rows_in_view(const Model *model, GameList *list)
{
    FilteredList *rows = &list->rows;
    int fitting = panes_in(model_area(model)).rows;
    list_select(rows, rows->selected, fitting);
    for (int place = rows->top; place <= rows->top + fitting && list_item(rows, place) >= 0;
         place++)
        if (is_hidden(list, list_item(rows, place))) {
            list_hide(rows, list_item(rows, place), true);
            list_select(rows, rows->selected, fitting);
            place = rows->top - 1;
        }
}

static void read_some(GameList *list)
{
    int64_t until = loop_now() + READING_MS;
    for (int read = 0; is_reading(list) && (read < FEWEST_PER_TURN || loop_now() < until); read++)
        read_next(list);
}

static void load_preview(GameList *list)
{
    int index = list->names_file ? -1 : chosen(list);
    if (index == list->previewed)
        return;
    ngm_game_free(list->preview);
    list->note[0] = '\0';
    list->preview =
        index < 0 ? NULL : list->source.preview(list->source.context, index, list->note);
    list->previewed = index;
}

static void settle(Model *model, void *state)
{
    GameList *list = state;
    if (model->touched != model->now) /* a key is answered first */
        read_some(list);
    read_rows_in_view(model, list);
    load_preview(list);
}

static int64_t deadline(const Model *model, const void *state)
{
    return is_reading(state) ? model->now : NO_DEADLINE;
}

/* ---- Choosing ---- */

static void follow_typing(const Model *model, GameList *list)
{
    const char *typed = list->prompt.field.text;
    list_filter(&list->rows, typed);
    list->names_file = list->source.open_file && model->files.is_file(typed);
}

/* Enter then means the list, even if a file has the name that was typed. */
static void choose(Model *model, int place)
{
    GameList *list = list_of(model);
    list_select(&list->rows, place, panes_in(model_area(model)).rows);
    list->names_file &= list->rows.shown_count == 0;
}

static void step(Model *model)
{
    bool page = model->key == KEY_PAGE_UP || model->key == KEY_PAGE_DOWN;
    int rows = page ? clamp(panes_in(model_area(model)).rows - 1, 1, model->height) : 1;
    choose(model, list_of(model)->rows.selected + key_direction(model->key) * rows);
}

static void accept(Model *model)
{
    GameList *list = list_of(model);
    const char *typed = list->prompt.field.text;
    while (!list->names_file && chosen(list) < 0 && is_searching(list))
        read_next(list);
    bool opened = false, closed = false;
    list->closed = &closed;
    if (!list->names_file && chosen(list) >= 0)
        opened = list->source.open(list->source.context, model, chosen(list));
    else if (*typed && list->source.open_file)
        opened = list->source.open_file(list->source.context, model, typed);
    if (closed)
        return;
    list->closed = NULL;
    if (opened && list_of(model) == list)
        model_pop(model);
}

static bool takes_paths(const Model *model)
{
    return list_of(model)->source.open_file != NULL;
}

static void complete(Model *model)
{
    GameList *list = list_of(model);
    if (takes_paths(model))
        prompt_complete(model);
    follow_typing(model, list);
}

/* The first click shows a game and the second opens it. */
static void click(Model *model, const GameList *list, const Event *event)
{
    ListPanes panes = panes_in(model_area(model));
    int row = (event->y - panes.list.y) / panes.row_height, place = list->rows.top + row;
    if (!rect_holds(panes.list, event->x, event->y) || row >= panes.rows ||
        list_item(&list->rows, place) < 0)
        return;
    if (place == list->rows.selected && !list->names_file)
        accept(model);
    else
        choose(model, place);
}

/* ---- Deleting ---- */

static bool may_delete(const Model *model)
{
    const GameList *list = list_of(model);
    return list->source.set_deleted && chosen(list) >= 0 && !list->names_file;
}

static bool may_restore(const Model *model)
{
    const GameSource *source = &list_of(model)->source;
    return source->deleted_last && source->deleted_last(source->context) >= 0;
}

static void set_deleted(Model *model, int index, bool deleted)
{
    GameList *list = list_of(model);
    if (!list->source.set_deleted(list->source.context, model, index, deleted))
        return;
    list->cache[index % CACHED_ROWS].number = 0;
    list_hide(&list->rows, index, deleted);
    model_say(model,
              deleted ? tr("Deleted the game of %s; press Ctrl-R to restore it")
                      : tr("Restored the game of %s"),
              entry_of(list, index)->summary.date);
}

static void delete_chosen(Model *model)
{
    if (may_delete(model))
        set_deleted(model, chosen(list_of(model)), true);
}

static void restore(Model *model)
{
    const GameSource *source = &list_of(model)->source;
    if (may_restore(model))
        set_deleted(model, source->deleted_last(source->context), false);
    else
        model_warn(model, "%s", tr("No deleted game to restore"));
}

/* ---- Drawing ---- */

/* Takes so many columns off the end of the line. A negative number sets the text flush right. */
static void draw_column(const Frame *frame, Rect *line, int columns, Style style, const char *text)
{
    int width = clamp(columns < 0 ? -columns : columns, 0, line->width);
    int gap = columns < 0 ? clamp(width - text_width(text), 1, width) : 1;
    line->width -= width;
    canvas_text_fit(frame->canvas, line->x + line->width + gap, line->y, width - gap, style, text);
}

static int rule_columns(void)
{
    int widest = 0;
    for (ngm_rule rule = 0; ngm_rule_name(rule); rule++)
        widest = larger(widest, text_width(describe_rule_name(rule)));
    return widest + 2;
}

static void draw_game(const Frame *frame, Rect row, const GameSummary *game, bool selected)
{
    char players[2 * NAME_SIZE + 4], moves[NAME_SIZE] = "";
    Style style = draw_list_row(frame, row, selected);
    Style quiet = selected ? style : ink(INK_DIM);
    const char *rule = game->size ? describe_rule_name(game->rule) : "";
    Rect first = {row.x + 2, row.y, row.width - 3, 1}, second = first;
    snprintf(players, sizeof players, "%s%s%s", game->black, game->white[0] ? " - " : "",
             game->white);
    if (game->size)
        text_format(moves, sizeof moves, tr_plural("%d move", "%d moves", game->moves),
                    game->moves);
    if (row.height == 1) {
        draw_column(frame, &first, -MOVES_COLUMNS, quiet, moves);
        draw_column(frame, &first, RESULT_COLUMNS, style, game->result);
        draw_column(frame, &first, rule_columns(), quiet, rule);
        second.width = clamp(DATE_COLUMNS - 1, 0, first.width);
        first.x += DATE_COLUMNS;
        first.width -= DATE_COLUMNS;
    } else {
        second.y++;
        int spare = clamp(first.width - text_width(players), RESULT_COLUMNS, first.width);
        draw_column(frame, &first, -clamp(text_width(game->result) + 2, 0, spare), style,
                    game->result);
        draw_column(frame, &second, -MOVES_COLUMNS, quiet, moves);
        draw_column(
            frame, &second,
            larger(smaller(rule_columns(), second.width - DAY_COLUMNS), text_width(rule) + 1),
            quiet, rule);
    }
    canvas_text_fit(frame->canvas, first.x, first.y, first.width, style, players);
    int date = text_width(game->date) > second.width ? (int)strcspn(game->date, " ") : DATE_SIZE;
    snprintf(moves, sizeof moves, "%.*s", date, game->date); /* without its time, if need be */
    canvas_text_fit(frame->canvas, second.x, second.y, second.width, quiet, moves);
}

static const char *why_empty(const GameList *list)
{
    if (is_searching(list))
        return tr("Searching...");
    if (!list->prompt.field.text[0])
        return tr("No games yet. Each one that you play is kept here.");
    return list->source.open_file ? tr("No game matches. Enter opens a file of that name.")
                                  : tr("No game matches.");
}

static void draw_list(const GameList *list, const Frame *frame, ListPanes panes)
{
    const FilteredList *rows = &list->rows;
    Rect row = {panes.list.x, panes.list.y, panes.list.width, panes.row_height};
    if (rows->shown_count == 0)
        draw_wrapped(frame, panes.list, ink(INK_DIM), list->names_file ? "" : why_empty(list));
    for (int place = rows->top; place < rows->top + panes.rows && list_item(rows, place) >= 0;
         place++) {
        draw_game(frame, row, &entry_of(list, list_item(rows, place))->summary,
                  place == rows->selected && !list->names_file);
        row.y += row.height;
    }
}

static void draw_title(const GameList *list, const Frame *frame, Rect line)
{
    char place[PHRASE_SIZE] = "";
    const FilteredList *rows = &list->rows;
    if (list->names_file)
        text_copy(place, sizeof place, tr("Enter opens the file"));
    else if (rows->shown_count > 0)
        text_format(place, sizeof place, is_searching(list) ? tr("%d of %d+") : tr("%d of %d"),
                    rows->selected + 1, rows->shown_count);
    line.width--;
    /* The place gives way only where the title is then whole. */
    int spare = line.width - text_width(list->source.title);
    if (line.width > 2 * text_width(place) && (spare < 0 || spare > text_width(place)))
        draw_column(frame, &line, -text_width(place) - 1, ink(INK_DIM), place);
    canvas_text_fit(frame->canvas, line.x, line.y, line.width, bold(INK_TITLE), list->source.title);
}

/* A board that does not fit shows the part around the last move. */
static Cursor around_last_move(const ngm_game *game, Rect room)
{
    ngm_point last = ngm_game_move(game, ngm_game_move_count(game) - 1);
    if (last.x < 0)
        last = cursor_at_centre(ngm_game_size(game)).point;
    return (Cursor){last,
                    {last.x - (room.width - LABEL_WIDTH) / 4, last.y - (room.height - 1) / 2}};
}

static void draw_preview(const GameList *list, const Frame *frame, Rect area)
{
    const ngm_game *game = list->preview;
    if (!game)
        draw_wrapped(frame, area, ink(INK_WARNING), list->note);
    if (!game || area.height <= 2 * CAPTION_ROWS)
        return;
    int size = ngm_game_size(game);
    Rect room = area;
    room.height = clamp(size == 3 ? 2 * size + 2 : size + 1, 0, area.height - CAPTION_ROWS);
    Layout layout =
        layout_alone((Space){room, .theme = frame->theme}, size, around_last_move(game, room));
    board_draw(frame, &layout, &(BoardView){.game = game});
    draw_wrapped(frame,
                 (Rect){area.x + LABEL_WIDTH, area.y + room.height, area.width - LABEL_WIDTH,
                        area.height - room.height},
                 ink(INK_DIM), list->note);
}

static void view(const Model *model, const void *state, const Frame *frame)
{
    ListPanes panes = panes_in(frame->area);
    draw_title(state, frame, (Rect){panes.list.x, frame->area.y, panes.list.width, 1});
    draw_list(state, frame, panes);
    draw_preview(state, frame, panes.preview);
    prompt_view(model, state, frame);
}

/* ---- The screen ---- */

/* Home, End and Delete edit what is typed, where there is something for them to do. */
static bool handle(Model *model, void *state, const Event *event)
{
    GameList *list = state;
    const Field *field = &list->prompt.field;
    uint32_t key = event->type == EVENT_KEY ? event->key : 0;
    if (event->type == EVENT_CLICK)
        click(model, list, event);
    else if ((key == KEY_HOME || key == KEY_END) && !field->text[0])
        choose(model, key == KEY_HOME ? 0 : list->rows.shown_count);
    else if (key == KEY_DELETE && !field->text[0])
        delete_chosen(model);
    else if (prompt_event(model, state, event))
        follow_typing(model, list);
    else
        return false;
    return true;
}

static void close_list(Model *model, void *state)
{
    GameList *list = state;
    (void)model;
    if (list->closed)
        *list->closed = true;
    list->source.close(list->source.context);
    list_close(&list->rows);
    ngm_game_free(list->preview);
    free(list->cache);
}

static const Binding bindings[] = {
    {{KEY_ENTER}, MESSAGE("open"), .run = accept},
    {{KEY_CTRL('d')}, MESSAGE("delete"), .run = delete_chosen, may_delete},
    {{KEY_CTRL('r')}, MESSAGE("restore"), .run = restore, may_restore},
    {{KEY_TAB}, MESSAGE("complete"), .run = complete, takes_paths},
    {{KEY_UP, KEY_DOWN}, MESSAGE("choose"), .run = step, .name = MESSAGE("Up/Down")},
    {{KEY_PAGE_UP, KEY_PAGE_DOWN}, .run = step},
};

static const ScreenType game_list_screen = {.keys = KEY_TABLE(bindings),
                                            .view = view,
                                            .event = handle,
                                            .wheel = step,
                                            .settle = settle,
                                            .deadline = deadline,
                                            .close = close_list,
                                            .typing = true};

void game_list_open(Model *model, GameSource source)
{
    Prompt prompt = {tr("Find: "), .hint = tr("type to filter")};
    if (source.open_file)
        prompt = (Prompt){tr("Open: "), .hint = tr("type to filter, or a path")};
    GameList *list = prompt_push(model, &game_list_screen, sizeof *list, prompt);
    if (!list) {
        source.close(source.context);
        return;
    }
    list->source = source;
    list->previewed = -1;
    list->cache = calloc(CACHED_ROWS, sizeof *list->cache);
    if (!list->cache || !list_open(&list->rows, source.count)) {
        model_pop(model);
        model_warn(model, "%s", describe_status(NGM_NO_MEMORY));
        return;
    }
    read_some(list);
    read_rows_in_view(model, list);
    if (chosen(list) >= 0 && entry_of(list, chosen(list))->summary.current)
        choose(model, 1);
    load_preview(list);
}

/* ---- The games of a file ---- */

static const char *field_of(const ngm_record *record, const char *name)
{
    const char *value = ngm_record_get(record, 0, name);
    return value ? value : "";
}

static void name_result(const ngm_record *record, GameSummary *summary)
{
    ngm_outcome outcome = record_outcome(record);
    if (record_is_void(record))
        text_copy(summary->result, WINNER_SIZE, tr("No result"));
    else if (outcome == NGM_DRAW)
        text_copy(summary->result, WINNER_SIZE, tr("draw"));
    else if (outcome != NGM_PLAYING)
        text_format(summary->result, WINNER_SIZE, tr("%s won"),
                    describe_side(summary->rule, outcome_winner(outcome)));
}

/* A game with no players goes by its title, or else its number. */
static void name_game(const ngm_record *record, int game, GameSummary *summary)
{
    const char *black = record_player(record, NGM_BLACK), *white = record_player(record, NGM_WHITE);
    const char *opening = ngm_named_opening_name(ngm_named_opening(ngm_record_game(record)));
    ngm_opening rule;
    const char *opening_rule =
        record_opening(record, &rule) ? ngm_opening_rule_name(rule.rule) : "";
    if (*black || *white) {
        text_copy_clean(summary->black, NAME_SIZE, *black ? black : "?");
        text_copy_clean(summary->white, NAME_SIZE, *white ? white : "?");
    } else if (*field_of(record, "GN")) {
        text_copy_clean(summary->black, NAME_SIZE, field_of(record, "GN"));
    }
    text_format(summary->keywords, KEYWORDS_SIZE, "#%d %s %s %s %s %s", game, opening_rule,
                opening ? opening : "", opening ? tr(opening) : "", field_of(record, "EV"),
                field_of(record, "GN"));
}

void game_summary_of(const ngm_record *record, int number, GameSummary *summary)
{
    text_format(summary->black, NAME_SIZE, tr("Game %d"), number);
    if (!record) {
        text_copy(summary->result, WINNER_SIZE, tr("cannot be read"));
        return;
    }
    const ngm_game *game = ngm_record_game(record);
    summary->rule = ngm_game_rule(game);
    summary->size = ngm_game_size(game);
    summary->moves = ngm_game_move_count(game);
    text_copy_clean(summary->date, DATE_SIZE, field_of(record, "DT"));
    name_game(record, number, summary);
    name_result(record, summary);
}

void game_note_of(const ngm_record *record, int number, char note[MESSAGE_SIZE])
{
    text_format(note, MESSAGE_SIZE, tr("Game %d"), number);
    text_join(note, MESSAGE_SIZE, ": ", field_of(record, "EV"));
    text_join(note, MESSAGE_SIZE, "\n", field_of(record, "C"));
}
