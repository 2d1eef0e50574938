/* Games and offers as rows of a page. */
#include "club/visit/page.h"
#include "game/opening_text.h"

#include <math.h>

const char *describe_stored_rule(const char *name)
{
    for (int rule = 0; rule <= last_rule(); rule++)
        if (strcmp(name, ngm_rule_name((ngm_rule)rule)) == 0)
            return describe_rule_name((ngm_rule)rule);
    return name;
}

/* ---- What the keys do ---- */

static void accept_offer(Model *model, int64_t game)
{
    Visit *visit = visit_of(model);
    if (visit_did(visit, offer_accept(visit->club, game, visit_player(visit))))
        table_open(model, game);
}

static void drop_offer(Model *model, int64_t game)
{
    Visit *visit = visit_of(model);
    visit_did(visit, offer_drop(visit->club, game, visit_player(visit)));
}

static void explain_own_offer(Model *model, int64_t game)
{
    (void)game;
    model_say(model, tr("This is your own offer: x withdraws it"));
}

/* ---- The cells ---- */

/* "renju, taraguchi, 10+5, rated". What is usual goes without saying. */
static void write_terms(const Listed *game, char text[CELL_SIZE])
{
    Opening opening = OPENING_FREE;
    opening_read(game->opening, &opening);
    text_copy(text, CELL_SIZE, describe_stored_rule(game->rule));
    if (game->size != DEFAULT_SIZE && game->size >= NGM_MIN_SIZE)
        text_append(text, CELL_SIZE, " %dx%d", game->size, game->size);
    if (opening != OPENING_FREE)
        text_join(text, CELL_SIZE, ", ",
                  opening < OPENING_NAMED ? describe_opening_title(opening) : game->opening);
    text_join(text, CELL_SIZE, ", ", game->clock);
    if (game->days > 0) {
        text_append(text, CELL_SIZE, ", ");
        text_append(text, CELL_SIZE, tr_plural("%d day", "%d days", game->days), game->days);
    }
    text_join(text, CELL_SIZE, ", ", game->rated ? tr("rated") : "");
}

static char *write_opponent(const Listed *game, int seat, bool with_rating, char text[CELL_SIZE])
{
    if (game->players[1])
        return text_format(text, CELL_SIZE, with_rating ? "%s %s" : "%s", game->names[seat],
                           game->ratings[seat]);
    return text_format(text, CELL_SIZE,
                       *game->level ? tr("AI level %s") : tr("Two at one keyboard"), game->level);
}

static void write_offer(Item *item, const Listed *game, int64_t viewer)
{
    bool own = game->players[0] == viewer;
    item->open = own ? explain_own_offer : accept_offer;
    item->drop = own || game->players[1] ? drop_offer : NULL;
    item->ink = own ? INK_DIM : INK_ACCENT;
    text_format(item->cells[0], CELL_SIZE, "%s %s", game->names[0], game->ratings[0]);
    if (own && game->players[1])
        text_format(item->cells[1], CELL_SIZE, tr("yours, to %s"), game->names[1]);
    else if (own || game->players[1])
        text_copy(item->cells[1], CELL_SIZE, own ? tr("yours") : tr("to you"));
}

static void write_turn(Item *item, const Listed *game, int64_t viewer)
{
    bool own = game->turn == viewer;
    item->ink = own ? INK_ACCENT : INK_DIM;
    text_copy(item->cells[1], CELL_SIZE, own ? tr("your turn") : tr("their turn"));
    if (own && game->days > 0)
        text_join(item->cells[1], CELL_SIZE, ", ",
                  describe_time_left(game->deadline, (char[PHRASE_SIZE]){0}));
}

static void write_result(Item *item, const Listed *game, int seat)
{
    static const char *const words[] = {MESSAGE("lost"), MESSAGE("drawn"), MESSAGE("won")};
    static const Ink inks[] = {INK_WARNING, INK_TEXT, INK_GOOD};
    char terms[CELL_SIZE];
    int halves = (int)lround(2 * (seat == 0 ? game->score : 1 - game->score));
    long rating = lround(game->rating_after);
    item->ink = game->score < 0 ? INK_DIM : inks[halves];
    text_copy(item->cells[1], CELL_SIZE, game->score < 0 ? tr("no result") : tr(words[halves]));
    if (rating)
        text_append(item->cells[1], CELL_SIZE, " %ld %+ld", rating,
                    rating - lround(game->rating_before));
    text_copy(terms, sizeof terms, item->cells[2]);
    text_format(item->cells[2], CELL_SIZE, "%s  %s",
                date_text(game->changed, false, (char[DATE_TEXT_SIZE]){0}), terms);
}

/* `player` is the one whose list it is. */
static void add_row(Page *page, ListKind kind, int64_t player, const Listed *game)
{
    int64_t viewer = visit_player(page->visit);
    int seat = game->players[0] != player;
    bool is_solo = !game->players[1] && kind != LIST_OFFERS;
    if (is_solo && game->players[0] != viewer && !*game->level)
        return; /* with no AI in it, it is a private board */
    Item *item = page_add(page, table_open, game->id, "%s", "");
    if (is_solo && game->players[0] == viewer) {
        item->drop = keeping_delete;
        item->question = tr("Delete this game and your notes on it?");
    }
    write_opponent(game, !seat, kind != LIST_FINISHED, item->cells[0]);
    write_terms(game, item->cells[2]);
    if (kind == LIST_OFFERS)
        write_offer(item, game, viewer);
    else if (kind == LIST_FINISHED)
        write_result(item, game, seat);
    else if (kind == LIST_TO_WATCH || kind == LIST_AI_TO_WATCH)
        text_format(item->cells[0], CELL_SIZE, "%s %s - %s", game->names[0], game->ratings[0],
                    write_opponent(game, 1, true, (char[CELL_SIZE]){0}));
    else if (kind == LIST_IN_PROGRESS && player == viewer)
        write_turn(item, game, viewer);
    else
        text_format(item->cells[1], CELL_SIZE, tr_plural("%d move", "%d moves", game->moves),
                    game->moves);
}

int game_rows_add(Page *page, ListKind kind, int64_t player, int skipped, int most)
{
    int count = 0;
    Query *rows = listing_open(page->visit->club, kind, player, skipped, most);
    for (Listed game; listing_next(page->visit->club, rows, &game); count++)
        add_row(page, kind, player, &game);
    return count;
}
