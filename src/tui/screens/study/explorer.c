#include "tui/screens/study/explorer.h"

#include "base/clock.h"

enum { SHOWN_MOVES = 8, READING_US = 500, MS_BETWEEN_ANSWERS = 100 };
enum { MOVE_WIDTH = 5, WIDEST_COLUMN = 8 };

Explorer *explorer_new(const char *title, GameFeed feed)
{
    Explorer *explorer = calloc(1, sizeof *explorer);
    if (!explorer) {
        feed.close(feed.context);
        return NULL;
    }
    text_copy_clean(explorer->title, sizeof explorer->title, title);
    explorer->feed = feed;
    explorer->rule = ANY_RULE;
    return explorer;
}

void explorer_free(Explorer *explorer)
{
    if (!explorer)
        return;
    explorer->feed.close(explorer->feed.context);
    game_index_free(&explorer->index);
    free(explorer->names);
    free(explorer);
}

/* ---- The games ---- */

static void filter_from(Explorer *explorer, size_t first)
{
    PlayerFilter filter = player_filter_of(explorer->player, explorer->side);
    for (GameFacts *game = explorer->index.games + first; first < explorer->index.count;
         first++, game++) {
        const char *black = explorer->names + game->names;
        game->is_wanted = game->size &&
                          (explorer->rule == ANY_RULE || explorer->rule == game->rule) &&
                          player_filter_takes(&filter, black, black + strlen(black) + 1);
        explorer->wanted += game->is_wanted;
    }
    explorer->is_stale = true;
}

void explorer_filter(Explorer *explorer)
{
    explorer->wanted = 0;
    if (explorer->index.count > 0)
        filter_from(explorer, 0);
}

bool explorer_add(Explorer *explorer, GamePack *pack, int games, const char *names, size_t length)
{
    size_t first = explorer->index.count, offset = explorer->names_length;
    for (int i = 0; i < games; i++)
        pack->games[i].names += (uint32_t)offset;
    if (offset + length >= UINT32_MAX ||
        !ARRAY_RESERVE(explorer->names, explorer->names_capacity, offset + length + 1) ||
        !game_index_add(&explorer->index, pack, games))
        return false;
    memcpy(explorer->names + offset, names, length);
    explorer->names_length += length;
    filter_from(explorer, first);
    return true;
}

void explorer_look(const Model *model, Explorer *explorer, const ngm_game *position)
{
    game_index_explore(&explorer->index, position, &explorer->found);
    explorer->found_at = model->now;
    explorer->is_stale = false;
}

/* What the player should know before trusting the counts. */
static void tell_of_others(Model *model, const Explorer *explorer, const ngm_game *position)
{
    char text[PHRASE_SIZE];
    int other_size = 0, other_rule = 0;
    for (size_t i = 0; i < explorer->index.count; i++) {
        const GameFacts *game = &explorer->index.games[i];
        bool fits = game->size == ngm_game_size(position);
        other_size += game->is_wanted && !fits;
        other_rule += game->is_wanted && fits && game->rule != ngm_game_rule(position);
    }
    if (other_size > 0)
        model_add_warning(model,
                          phrase(text,
                                 tr_plural("%d game of another size is left out",
                                           "%d games of another size are left out", other_size),
                                 other_size));
    if (other_rule > 0)
        model_add_warning(
            model,
            phrase(text,
                   tr_plural("%d game has another rule than the board; press F to pick a rule",
                             "%d games have another rule than the board; press F to pick a rule",
                             other_rule),
                   other_rule));
}

void explorer_settle(Model *model, Explorer *explorer, const ngm_game *position)
{
    if (explorer->percent < 100 && model->touched != model->now) { /* a key is answered first */
        int64_t until = steady_us() + READING_US;
        do
            explorer->has_more = explorer->feed.read(explorer->feed.context, model, explorer);
        while (explorer->has_more && steady_us() < until);
        if (explorer->percent == 100)
            tell_of_others(model, explorer, position);
    } else {
        explorer->has_more = explorer->percent < 100;
    }
    if (explorer->is_stale && (explorer->percent == 100 || explorer->found.results.games == 0 ||
                               model->now >= explorer->found_at + MS_BETWEEN_ANSWERS))
        explorer_look(model, explorer, position);
}

/* ---- Drawing ---- */

static bool is_filtered(const Explorer *explorer)
{
    return explorer->player[0] || explorer->rule != ANY_RULE;
}

static int rows_above_moves(const Explorer *explorer)
{
    return 2 + is_filtered(explorer);
}

int explorer_height(const Explorer *explorer, int room)
{
    return larger(rows_above_moves(explorer) + SHOWN_MOVES + 1, room / 2);
}

/* The last row is a gap, or says how many moves have no room. */
static int moves_in(const Explorer *explorer, int height)
{
    return clamp(height - rows_above_moves(explorer) - 1, 0, explorer->found.count);
}

const NextMove *explorer_move_at(const Explorer *explorer, Rect area, int x, int y)
{
    int rank = y - area.y - rows_above_moves(explorer);
    bool is_move = rect_holds(area, x, y) && rank >= 0 && rank < moves_in(explorer, area.height);
    return is_move ? &explorer->found.moves[rank] : NULL;
}

static const char *describe_count(const Explorer *explorer, char text[PHRASE_SIZE])
{
    int games = explorer->found.results.games;
    if (explorer->percent < 100)
        return phrase(text, tr_plural("%d game, %d%% read", "%d games, %d%% read", games), games,
                      explorer->percent);
    return phrase(text, tr_plural("%d game", "%d games", games), games);
}

static void draw_filter(const Explorer *explorer, PanelWriter *panel)
{
    char text[PHRASE_SIZE];
    const char *format = explorer->side == NGM_BLACK ? tr("%s as Black") : tr("%s as White");
    phrase(text, explorer->side != NGM_EMPTY && explorer->player[0] ? format : "%s",
           explorer->player);
    if (explorer->rule != ANY_RULE)
        text_join(text, sizeof text, ", ", describe_rule_name((ngm_rule)explorer->rule));
    if (is_filtered(explorer))
        panel_line(panel, ink(INK_ACCENT), "%s", text);
}

/* The move, then four columns that end at the right edge. */
static void draw_columns(PanelWriter *panel, Style style, const char *move,
                         const char *const columns[4])
{
    Rect row = panel_row(panel);
    int width = smaller((row.width - MOVE_WIDTH) / 4, WIDEST_COLUMN);
    canvas_text(panel->frame->canvas, row.x, row.y, style, move);
    for (int i = 0; i < 4; i++) {
        int used = smaller(text_width(columns[i]), width);
        canvas_text_fit(panel->frame->canvas, row.x + MOVE_WIDTH + (i + 1) * width - used, row.y,
                        used, style, columns[i]);
    }
}

static void draw_move(PanelWriter *panel, const NextMove *move, int key)
{
    enum { CELL_SIZE = 16 };
    static const ngm_outcome order[] = {NGM_BLACK_WINS, NGM_DRAW, NGM_WHITE_WINS};
    char label[CELL_SIZE], cells[4][CELL_SIZE];
    const Results *results = &move->results;
    /* In the narrowest panel, 100% would run into the figure before it. */
    const char *sign = (panel->room.width - MOVE_WIDTH) / 4 > text_width("100%") ? "%" : "";
    text_format(label, sizeof label, "%c %s", key ? '0' + key : ' ', POINT_NAME(move->point));
    text_format(cells[0], CELL_SIZE, "%d", results->games);
    for (int i = 0; i < COUNT(order); i++)
        text_format(cells[i + 1], CELL_SIZE, "%d%s",
                    (int)((INT64_C(200) * results->ended[order[i]] / results->games + 1) / 2),
                    sign);
    draw_columns(panel, ink(INK_TEXT), label,
                 (const char *[]){cells[0], cells[1], cells[2], cells[3]});
}

void explorer_draw(const Explorer *explorer, PanelWriter *panel, bool numbers)
{
    char count[PHRASE_SIZE], title[NAME_SIZE];
    const Exploration *found = &explorer->found;
    int shown = moves_in(explorer, panel->room.height), hidden = found->count - shown;
    int room = panel->room.width - text_width(describe_count(explorer, count)) - 1;
    panel_title(panel,
                text_format(title, sizeof title, "%.*s", (int)text_prefix(explorer->title, room),
                            explorer->title),
                count);
    draw_filter(explorer, panel);
    if (found->count > 0) /* TRANSLATORS: the heads of narrow columns; the last three are who won */
        draw_columns(panel, ink(INK_DIM), "",
                     (const char *[]){tr("games"), tr("Black"), tr("draw"), tr("White")});
    else if (explorer->percent == 100)
        panel_text(panel, ink(INK_DIM), "%s",
                   found->results.games ? tr("No game goes on from here.")
                                        : tr("No game reaches this position."));
    for (int rank = 0; rank < shown; rank++)
        draw_move(panel, &found->moves[rank], numbers && rank < SHOWN_MOVES ? rank + 1 : 0);
    if (hidden > 0)
        panel_text(panel, ink(INK_DIM),
                   tr_plural("  and %d more move", "  and %d more moves", hidden), hidden);
}

void explorer_draw_briefly(const Explorer *explorer, PanelWriter *panel)
{
    char text[PHRASE_SIZE];
    describe_count(explorer, text);
    for (int rank = 0; rank < smaller(explorer->found.count, SHOWN_MOVES); rank++) {
        const NextMove *move = &explorer->found.moves[rank];
        size_t used = strlen(text);
        text_append(text, sizeof text, "%s %s %d", rank ? "," : ":", POINT_NAME(move->point),
                    move->results.games);
        if (text_width(text) > panel->room.width) {
            text[used] = '\0';
            break;
        }
    }
    panel_line(panel, ink(INK_TEXT), "%s", text);
}

void explorer_mark(const Explorer *explorer, const ngm_game *position, Marks *marks)
{
    for (int rank = 0;
         rank < smaller(explorer->found.count, SHOWN_MOVES) && marks->count < MARKS_CAPACITY;
         rank++)
        marks->items[marks->count++] = (Mark){MARK_GHOST, explorer->found.moves[rank].point,
                                              ngm_game_turn(position), .number = rank + 1};
}
