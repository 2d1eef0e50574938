/* What a visitor's files would hold at home: settings and progress, games against the AI, and notes
 * on any game. It follows the model, and stores each change as it is made. */
#include "app/store/remembered_options.h"
#include "club/visit/visit.h"
#include "game/results.h"
#include "tui/screens/settings.h"

#include <inttypes.h>

enum { RETRY_MS = 5000, RESULT_ID_SIZE = 24 };

/* ---- Facts ---- */

static void mark_facts_stored(Facts *facts)
{
    for (int i = 0; i < facts->count; i++)
        facts->items[i].changed = false;
    facts->changed = false;
}

void keeping_open(Visit *visit)
{
    Model *model = &visit->app.model;
    Club *club = visit->club;
    club_look(club);
    Query *rows = sql_select(club, "SELECT name, value FROM facts WHERE player = ? ORDER BY name",
                             number(visit_player(visit)));
    while (sql_next(club, rows))
        facts_set(&model->facts, column_text(rows, 0), column_text(rows, 1));
    visit_did(visit, club_commit(club));
    mark_facts_stored(&model->facts);
    recall_settings(&model->facts, &visit->options);
    text_copy(visit->options.name, NAME_SIZE, visit->visitor->player.name);
    settings_apply(model, &visit->options);
    visit->keeping.settings = settings_of(model);
}

static void store_facts(Club *club, int64_t player, const Facts *facts)
{
    for (const Fact *fact = facts->items; fact < facts->items + facts->count; fact++)
        if (fact->changed)
            sql_run(club,
                    fact->value ? "INSERT OR REPLACE INTO facts VALUES (?, ?, ?)"
                                : "DELETE FROM facts WHERE player = ? AND name = ?",
                    number(player), string(fact->name), string(fact->value));
}

/* The name is the club's to give. */
static void follow_choices(Visit *visit)
{
    Model *model = &visit->app.model;
    Keeping *keeping = &visit->keeping;
    text_copy(model->name, NAME_SIZE, visit->visitor->player.name);
    text_copy(keeping->settings.name, NAME_SIZE, model->name);
    remember_settings(model, &keeping->settings);
    if (keeping->menu_choices != model->menu_choices)
        remember_setup(&model->facts, &model->match.setup);
    keeping->menu_choices = model->menu_choices;
}

void keeping_new_game(Visit *visit)
{
    Model *model = &visit->app.model;
    Options options = options_default();
    setup_choose_level(&options.setup, LEVEL_AUTO);
    recall_setup(&model->facts, &options);
    Seat *seats = options.setup.seats;
    int own = seats[0].kind == SEAT_AI && seats[1].kind == SEAT_HUMAN;
    seats[own].kind = SEAT_HUMAN;
    text_copy(seats[own].name, NAME_SIZE, visit->visitor->player.name);
    seats[!own] = (Seat){.kind = SEAT_AI};
    request_new_game(model, &options.setup, NULL);
    match_close(&model->previous);
}

/* ---- Notes ---- */

int64_t notes_load(Club *club, int64_t player, int64_t game, Match *match)
{
    int64_t revision = 0;
    Query *rows =
        sql_select(club, "SELECT revision, record FROM notes WHERE player = ? AND game = ?",
                   number(player), number(game));
    while (sql_next(club, rows)) {
        const char *text = column_text(rows, 1);
        ngm_record *record = NULL;
        revision = column_number(rows, 0);
        if (ngm_record_read(text, strlen(text), 1, (int)match->setup.rule, match->setup.size,
                            &record, (char[NGM_MESSAGE_SIZE]){0}) == NGM_OK) {
            ngm_record_free(match->record);
            match->record = record;
        }
    }
    return revision;
}

static void store_notes(Club *club, int64_t player, const Match *match, KeptMatch *kept)
{
    char *text = NULL, reason[NGM_MESSAGE_SIZE];
    if (ngm_record_write(match->record, NGM_FORMAT_SGF, &text, reason) != NGM_OK)
        club_refuse(club, "%s", reason);
    sql_run(club, "INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?)", number(player),
            number(kept->game), number(++kept->notes_revision), string(text));
    free(text);
    limit_check(club, LIMIT_STORAGE,
                sql_number(club,
                           "SELECT (total(length(CAST(record AS BLOB))) + 1023) / 1024 "
                           "FROM notes WHERE player = ?",
                           number(player)));
}

/* ---- Games that the player has to themselves ---- */

/* Makes room for one more. */
static void drop_oldest_games(Club *club, int64_t player)
{
    sql_run(club,
            "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE first = ?1 AND +second = 0 "
            "AND state <> 'offer' AND id NOT IN (SELECT game FROM notes WHERE player = ?1) "
            "ORDER BY changed DESC, id DESC LIMIT -1 OFFSET ?2)",
            number(player), number(larger(club->limits.of[LIMIT_AI_GAMES] - 1, 0)));
}

/* If another connection has played on in the same game, this one goes on in a row of its own. */
static void store_solo(Club *club, int64_t player, const Match *match, KeptMatch *kept)
{
    Game game = {kept->game, GAME_SOLO, {player}, .revision = kept->revision + 1, .match = *match};
    game.began = sql_number(club, "SELECT began FROM games WHERE id = ? AND revision = ?",
                            number(kept->game), number(kept->revision));
    if (!game.began) {
        drop_oldest_games(club, player);
        game_add(club, &game);
    }
    game_save(club, &game);
    kept->game = game.id;
    kept->revision = game.revision;
}

void keeping_delete(Model *model, int64_t game)
{
    Visit *visit = visit_of(model);
    Club *club = visit->club;
    club_begin(club);
    if (sql_run(club, "DELETE FROM games WHERE id = ? AND first = ? AND second = 0", number(game),
                number(visit_player(visit))))
        sql_run(club, "DELETE FROM notes WHERE player = ? AND game = ?",
                number(visit_player(visit)), number(game));
    visit_did(visit, club_commit(club));
}

/* ---- Following the model ---- */

/* Undo may bring back the match before a reset, which then has its row again. */
static void follow_match(Keeping *keeping, const Model *model)
{
    KeptMatch last = keeping->present;
    if (last.match_id == model->match.id)
        return;
    bool is_back = keeping->previous.match_id == model->match.id;
    keeping->present = is_back ? keeping->previous : (KeptMatch){.match_id = model->match.id};
    if (last.game)
        keeping->previous = last;
}

void keeping_follow(Visit *visit, const Game *game)
{
    Model *model = &visit->app.model;
    Keeping *keeping = &visit->keeping;
    club_look(visit->club);
    keeping->present =
        (KeptMatch){model->match.id, game->id, game->revision,
                    notes_load(visit->club, visit_player(visit), game->id, &model->match)};
    club_commit(visit->club);
    if (!game->players[1] && game->players[0] != visit_player(visit))
        keeping->present.game = 0; /* its player may delete it, so notes need a copy */
    keeping->revision = model->revision;
    keeping->record_edits = model->record_edits;
}

static bool has_begun(const Match *match)
{
    if (match_against_ai(match) && match_phase(match) != PHASE_OVER)
        return match_steps_to_turn_of(match, SEAT_HUMAN) > 0;
    return ngm_game_move_count(match->game) > match->dealt;
}

/* Notes that another connection has written since are not replaced: these go on a copy. */
static void copy_game_for_notes(Club *club, int64_t player, Model *model, KeptMatch *kept)
{
    Match copy = model->match;
    if (kept->game &&
        kept->notes_revision ==
            sql_number(club, "SELECT revision FROM notes WHERE player = ? AND game = ?",
                       number(player), number(kept->game)))
        return;
    if (kept->game)
        model_say(model, tr("You have other notes on this game, so these are kept on a copy"));
    copy.setup.seats[0].kind = copy.setup.seats[1].kind = SEAT_HUMAN;
    kept->game = 0;
    store_solo(club, player, &copy, kept);
}

static bool store(Visit *visit, bool stores_solo, bool stores_notes)
{
    Model *model = &visit->app.model;
    Club *club = visit->club;
    KeptMatch kept = visit->keeping.present;
    int64_t player = visit_player(visit);
    char id[RESULT_ID_SIZE];
    club_begin(club);
    if (stores_solo)
        store_solo(club, player, &model->match, &kept);
    else if (stores_notes)
        copy_game_for_notes(club, player, model, &kept);
    if (stores_solo && !club->failed)
        results_update(&model->facts, &model->match,
                       text_format(id, sizeof id, "%012" PRId64, kept.game));
    stores_notes |= model->match.record && kept.game != visit->keeping.present.game;
    if (stores_notes)
        store_notes(club, player, &model->match, &kept);
    store_facts(club, player, &model->facts);
    if (model->facts.changed)
        limit_check(club, LIMIT_STORAGE,
                    sql_number(club,
                               "SELECT (total(length(name) + length(value)) + 1023) / 1024 "
                               "FROM facts WHERE player = ?",
                               number(player)));
    if (!club_commit(club))
        return false;
    visit->keeping.present = kept;
    mark_facts_stored(&model->facts);
    return true;
}

void keeping_settle(Visit *visit)
{
    Model *model = &visit->app.model;
    Keeping *keeping = &visit->keeping;
    const Match *match = &model->match;
    follow_choices(visit);
    follow_match(keeping, model);
    bool edited = keeping->record_edits != model->record_edits;
    bool stores_solo = match_count_seats(match, SEAT_REMOTE) == 0 &&
                       (edited || keeping->revision != model->revision) &&
                       (keeping->present.game || match->record || has_begun(match));
    bool stores_notes = match->record && edited;
    if (keeping->retry_time > calendar_ms() && !model->quit)
        return;
    if ((stores_solo || stores_notes || model->facts.changed) &&
        !store(visit, stores_solo, stores_notes)) {
        if (stores_solo || stores_notes || !(keeping->retry_time || model->message[0]))
            model_warn(model, tr("Not saved yet. %s"), visit->club->reason);
        keeping->retry_time = calendar_ms() + RETRY_MS;
        return;
    }
    keeping->retry_time = 0;
    keeping->revision = model->revision;
    keeping->record_edits = model->record_edits;
}
