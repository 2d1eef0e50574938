#include "club/data/games.h"

/* `games` chooses the rows first, so that no more are joined than are shown. The parameters are the
 * player, how many to show, how many to skip, and the name of a removed account. */
#define LISTED(games, order)                                                                       \
    "SELECT g.id, first, ifnull(a.name, ?4), ra.rating, ra.deviation, second, ifnull(b.name, ?4)," \
    " rb.rating, rb.deviation, turn, changed, deadline, g.rule, opening, clock, level, size,"      \
    " days, moves, rated, ifnull(g.score, -1), rating_before, rating_after"                        \
    " FROM (SELECT * FROM games " games " ORDER BY " order " LIMIT ?2 OFFSET ?3) g"                \
    " LEFT JOIN players a ON a.id = first LEFT JOIN players b ON b.id = second"                    \
    " LEFT JOIN ratings ra ON ra.player = first AND ra.rule = g.rule"                              \
    " LEFT JOIN ratings rb ON rb.player = second AND rb.rule = g.rule"                             \
    " LEFT JOIN results ON game = g.id AND results.player = ?1 ORDER BY " order

/* A live offer waits out of sight while its maker is away. */
static const char *const statements[] = {
    [LIST_IN_PROGRESS] = LISTED(GAMES_OF_PLAYER("playing"), "turn <> ?1, days > 0, deadline, 1"),
    [LIST_SOLOS] = LISTED("WHERE first = ?1 AND state = 'solo'", "changed DESC, 1 DESC"),
    [LIST_OFFERS] = LISTED("INDEXED BY open_offers WHERE state = 'offer' AND (first = ?1 OR "
                           "(second IN (0, ?1) AND "
                           "(days > 0 OR EXISTS (SELECT 1 FROM visits WHERE player = first)) AND "
                           "NOT EXISTS (SELECT 1 FROM blocks WHERE (player = ?1 AND other = first) "
                           "OR (player = first AND other = ?1))))",
                           "second <> ?1, first <> ?1, days > 0, 1"),
    [LIST_TO_WATCH] = LISTED("INDEXED BY games_to_watch WHERE state = 'playing' "
                             "AND ?1 NOT IN (first, second)",
                             "days > 0, 1 DESC"),
    [LIST_AI_TO_WATCH] =
        LISTED("WHERE (id, first) IN (SELECT place, player FROM visits WHERE place > 0) "
               "AND +state = 'solo' AND level NOT NULL AND first <> ?1",
               "1 DESC"),
    [LIST_FINISHED] = LISTED(GAMES_OF_PLAYER("over"), "changed DESC, 1 DESC")};

const char *date_text(int64_t time, bool with_time, char text[DATE_TEXT_SIZE])
{
    struct tm date;
    gmtime_r(&(time_t){(time_t)(time / 1000)}, &date);
    strftime(text, DATE_TEXT_SIZE, with_time ? "%Y-%m-%dT%H:%M:%SZ" : "%Y-%m-%d", &date);
    return time ? text : "-";
}

Query *listing_open(Club *club, ListKind kind, int64_t player, int skipped, int most)
{
    return sql_select(club, statements[kind], number(player), number(most), number(skipped),
                      string(tr("(removed)")));
}

bool listing_next(Club *club, Query *row, Listed *game)
{
    if (!sql_next(club, row))
        return false;
    int column = 0;
    game->id = column_number(row, column++);
    for (int seat = 0; seat < 2; seat++) {
        game->players[seat] = column_number(row, column++);
        game->names[seat] = column_text(row, column++);
        rating_text(column_real(row, column), column_real(row, column + 1), game->ratings[seat]);
        column += 2;
    }
    game->turn = column_number(row, column++);
    game->changed = column_number(row, column++);
    game->deadline = column_number(row, column++);
    game->rule = column_text(row, column++);
    game->opening = column_text(row, column++);
    game->clock = column_text(row, column++);
    game->level = column_text(row, column++);
    game->size = column_int(row, column++);
    game->days = column_int(row, column++);
    game->moves = column_int(row, column++);
    game->rated = column_int(row, column++);
    game->score = column_real(row, column++);
    game->rating_before = column_real(row, column++);
    game->rating_after = column_real(row, column);
    return true;
}
