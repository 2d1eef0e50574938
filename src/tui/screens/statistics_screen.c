/* The S key: how the player does against the AI and in the puzzles. */
#include "game/opening_text.h"
#include "game/statistics.h"
#include "tui/screens/screens.h"

enum { PAGE_WIDTH = 66, PAGE_HEIGHT = 26, WIDE_TABLE = 50, SUMMARY_ROWS = 5 };
enum { GRAPH_ROWS = 5, GRAPH_AXIS_WIDTH = 5, ROWS_FOR_GRAPH = 18, EIGHTHS = 8 };

typedef struct StatisticsScreen {
    Statistics statistics;
    int first_row;
} StatisticsScreen;

static Rect page_in(Rect area)
{
    return rect_centred(area, clamp(area.width - 2, 0, PAGE_WIDTH), PAGE_HEIGHT);
}

static bool has_graph(const Statistics *statistics, Rect page)
{
    return statistics->strength_count > 1 && page.height >= ROWS_FOR_GRAPH;
}

static int rows_in_view(const Statistics *statistics, Rect page)
{
    int graph = has_graph(statistics, page) ? GRAPH_ROWS + 2 : 0;
    return larger(page.height - SUMMARY_ROWS - graph, 1);
}

/* ---- Drawing ---- */

static void draw_summary(PanelWriter *panel, const Statistics *statistics, const Model *model)
{
    Score own = statistics->all.own;
    panel_title(panel, tr("Statistics"), model->kiosk ? tr("this visit") : tr("against the AI"));
    panel_line(panel, bold(INK_TEXT), tr("%d won, %d lost, %d drawn unaided"), own.won, own.lost,
               own.drawn);
    panel_line(panel, ink(INK_TEXT),
               own.streak < 0 ? tr("Streak: %d lost; best streak: %d won")
                              : tr("Streak: %d won; best streak: %d won"),
               abs(own.streak), statistics->best_streak);
    panel_line(panel, ink(INK_TEXT), tr("Puzzles: grade %d of %d, %d solved"),
               puzzle_progress_grade(model), NGM_MAX_GRADE, puzzle_progress_solved(model));
    panel_take(panel, 1);
}

static void draw_bar(const Frame *frame, int x, int bottom, int width, int eighths)
{
    static const char *const blocks[EIGHTHS] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const marks[EIGHTHS] = {"_", "_", ".", ".", ":", ":", "#", "#"};
    for (int y = bottom; eighths > 0; y--, eighths -= EIGHTHS) {
        int height = clamp(eighths, 1, EIGHTHS) - 1;
        canvas_fill(frame->canvas, (Rect){x, y, width, 1}, ink(INK_ACCENT),
                    frame->theme->blocks ? blocks[height] : marks[height]);
    }
}

/* One bar for each game, between two whole levels. */
static void draw_graph(PanelWriter *panel, const Statistics *statistics)
{
    char title[PHRASE_SIZE];
    int count = clamp(statistics->strength_count, 1, panel->room.width - GRAPH_AXIS_WIDTH);
    const int *strength = statistics->strength + statistics->strength_count - count;
    int low = strength[0] / STRENGTH_PER_LEVEL, high = low + 1;
    for (int i = 0; i < count; i++) {
        low = smaller(strength[i] / STRENGTH_PER_LEVEL, low);
        high = larger(strength[i] / STRENGTH_PER_LEVEL + 1, high);
    }
    text_format(title, sizeof title, tr("You play at about level %.1f"),
                (double)strength[count - 1] / STRENGTH_PER_LEVEL);
    panel_rule(panel, title);
    Rect area = panel_take(panel, GRAPH_ROWS);
    int bottom = area.y + area.height - 1;
    int width = clamp((area.width - GRAPH_AXIS_WIDTH) / count, 1, 3);
    canvas_format(panel->frame->canvas, area.x, area.y, ink(INK_DIM), "%3d", high);
    canvas_format(panel->frame->canvas, area.x, bottom, ink(INK_DIM), "%3d", low);
    for (int i = 0; i < count; i++)
        draw_bar(panel->frame, area.x + GRAPH_AXIS_WIDTH + i * width, bottom, width,
                 1 + (strength[i] - low * STRENGTH_PER_LEVEL) * area.height * EIGHTHS /
                         ((high - low) * STRENGTH_PER_LEVEL));
    panel_take(panel, 1);
}

static const char *figures(Score score, char text[PHRASE_SIZE])
{
    phrase(text, "%d-%d-%d", score.won, score.lost, score.drawn);
    return score_games(score) > 0 ? text : "-";
}

typedef struct Table {
    PanelWriter *panel;
    int rows_above; /* that have been scrolled out of view, and are yet to be passed */
} Table;

/* It has no height if it is out of view. */
static Rect take_row(Table *table)
{
    return panel_take(table->panel, table->rows_above-- <= 0);
}

/* With no second cell, the first takes its room too. Long names get a row to themselves. */
static void draw_cells(Table *table, Style style, const char *const cells[4])
{
    const PanelWriter *panel = table->panel;
    bool wide = panel->room.width >= WIDE_TABLE;
    int first = wide ? 11 : 8, width = wide ? 17 : 10;
    const int starts[] = {0, first, first + width, first + 2 * width};
    Rect row = take_row(table);
    for (int i = 0, x = 0; i < 4; i++) {
        if (!cells[i])
            continue;
        if (i == 2 && x > starts[i]) {
            row = take_row(table);
            x = 0;
        }
        x = larger(x, starts[i]);
        if (row.height > 0)
            canvas_text_fit(panel->frame->canvas, row.x + x, row.y, row.width - x, style, cells[i]);
        x += text_width(cells[i]) + 1;
    }
}

static void draw_heading(Table *table, const char *first, const char *second)
{
    bool wide = table->panel->room.width >= WIDE_TABLE;
    draw_cells(table, ink(INK_DIM),
               (const char *[]){first, second, wide ? tr("Won-lost-drawn") : tr("W-L-D"),
                                wide ? tr("With help") : tr("Helped")});
}

static void draw_tally(Table *table, const char *first, const char *second, Tally tally)
{
    char own[PHRASE_SIZE], helped[PHRASE_SIZE];
    draw_cells(
        table, ink(INK_TEXT),
        (const char *[]){first, second, figures(tally.own, own), figures(tally.helped, helped)});
}

static void draw_opening(Table *table, const OpeningRow *row)
{
    const char *name = tr(ngm_named_opening_name((int)row->opening - OPENING_NAMED));
    if (!name)
        name = describe_opening_title(row->opening);
    else if (table->panel->room.width < WIDE_TABLE)
        name = opening_name(row->opening);
    draw_tally(table, row->side == NGM_EMPTY ? tr("either") : describe_side(NGM_RENJU, row->side),
               name, row->tally);
}

/* The first figure is the first name's. */
static void draw_pairs(Table *table, const Statistics *statistics, const Facts *facts)
{
    char games[PHRASE_SIZE], matches[PHRASE_SIZE];
    draw_cells(table, ink(INK_DIM),
               (const char *[]){tr("Two players"), NULL, tr("Games"), tr("Matches")});
    for (const PairRow *pair = statistics->pairs; pair < statistics->pairs + statistics->pair_count;
         pair++) {
        const char *names = results_names_of(facts, pair->rivals);
        if (!names)
            names =
                strcmp(pair->rivals, PAIR_PREFIX) == 0 ? tr("Player 1 / 2") : tr("An earlier pair");
        phrase(matches, "%d-%d", pair->matches.won, pair->matches.lost);
        draw_cells(table, ink(INK_TEXT),
                   (const char *[]){names, NULL, figures(pair->games, games),
                                    score_games(pair->matches) ? matches : "-"});
    }
    take_row(table);
}

/* The kind of game that is being played comes first. */
static void draw_table(Table *table, const Statistics *statistics, const Model *model)
{
    char level[PHRASE_SIZE];
    bool pairs_lead = match_count_seats(&model->match, SEAT_AI) == 0;
    if (statistics->pair_count > 0 && pairs_lead)
        draw_pairs(table, statistics, &model->facts);
    if (statistics->row_count > 0) {
        draw_heading(table, tr("Level"), tr("Rule"));
        for (const StatisticsRow *row = statistics->rows;
             row < statistics->rows + statistics->row_count; row++)
            draw_tally(table, describe_level_name(row->level, level), describe_rule_name(row->rule),
                       row->tally);
        take_row(table);
    }
    if (statistics->opening_count > 0) {
        draw_heading(table, tr("Side"), tr("Opening"));
        for (int i = 0; i < statistics->opening_count; i++)
            draw_opening(table, &statistics->openings[i]);
        take_row(table);
    }
    if (statistics->pair_count > 0 && !pairs_lead)
        draw_pairs(table, statistics, &model->facts);
}

/* Counts them by drawing with no room. The last part has no gap after it. */
static int table_rows(const Statistics *statistics, const Model *model)
{
    PanelWriter nowhere = {NULL, {.width = page_in(model_area(model)).width}};
    Table table = {&nowhere, 0};
    draw_table(&table, statistics, model);
    return -table.rows_above - 1;
}

static void view(const Model *model, const void *state, const Frame *frame)
{
    const StatisticsScreen *screen = state;
    const Statistics *statistics = &screen->statistics;
    Rect page = page_in(frame->area);
    PanelWriter panel = {frame, page};
    draw_summary(&panel, statistics, model);
    if (has_graph(statistics, page))
        draw_graph(&panel, statistics);
    Table table = {&panel, scroll_within(screen->first_row, table_rows(statistics, model),
                                         rows_in_view(statistics, page))};
    if (table_rows(statistics, model) > 0)
        draw_table(&table, statistics, model);
    else
        panel_text(
            &panel, ink(INK_DIM),
            tr("Finish a game against the AI, and it shows here. Games with a hint, an undo or "
               "an AI move are counted apart."));
}

/* ---- Keys ---- */

static bool scrolls(const Model *model)
{
    const Statistics *statistics = &((const StatisticsScreen *)model_top(model)->state)->statistics;
    return table_rows(statistics, model) > rows_in_view(statistics, page_in(model_area(model)));
}

static void scroll_table(Model *model)
{
    StatisticsScreen *screen = model_top(model)->state;
    screen->first_row =
        scroll_by_key(screen->first_row, model->key, table_rows(&screen->statistics, model),
                      rows_in_view(&screen->statistics, page_in(model_area(model))));
}

static const Binding bindings[] = {
    {{SCROLL_KEYS}, MESSAGE("more"), .run = scroll_table, scrolls, MESSAGE("Down")},
    {{'S', KEY_ENTER}, .run = model_pop},
};

static const ScreenType statistics_screen = {.keys = KEY_TABLE(bindings), .view = view};

void statistics_screen_open(Model *model)
{
    StatisticsScreen *screen = model_push(model, &statistics_screen, sizeof *screen);
    if (files_offered(model))
        model->files.read_facts(model);
    if (screen)
        statistics_gather(&model->facts, &screen->statistics);
}
