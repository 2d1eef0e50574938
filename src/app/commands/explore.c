/* The commands that look through many games: list and explore. */
#include "app/commands/commands.h"
#include "game/match_record.h"
#include "game/positions/tree_index.h"

/* ---- list ---- */

/* A record's text has no tab, but may have a line feed. */
static void write_column(FILE *out, const char *text)
{
    fputc('\t', out);
    for (text = text ? text : ""; *text; text++)
        fputc(*text == '\n' ? ' ' : *text, out);
}

static void write_row(const void *position, Batch *batch, int place, ngm_record *record)
{
    static const char *const results[] = {
        [NGM_PLAYING] = "", [NGM_BLACK_WINS] = "B+", [NGM_WHITE_WINS] = "W+", [NGM_DRAW] = "0"};
    const ngm_game *game = ngm_record_game(record);
    const char *result = record_result_text(record);
    if (position && game_reaches(record, position, &(Symmetry){0}) < 0)
        return;
    fprintf(batch->out, "%d", batch->first + place + 1);
    write_column(batch->out, ngm_record_get(record, 0, "DT"));
    write_column(batch->out, record_player(record, NGM_BLACK));
    write_column(batch->out, record_player(record, NGM_WHITE));
    write_column(batch->out, result ? result : results[ngm_game_outcome(game)]);
    fprintf(batch->out, "\t%d", ngm_game_move_count(game));
    write_column(batch->out, ngm_named_opening_name(ngm_named_opening(game)));
    fputc('\n', batch->out);
}

int command_list(const Options *options, ngm_record *position)
{
    ReadingPlan reading = reading_plan_of(options);
    reading.visit = write_row;
    if (options->moves || options_given(options, OPTION_OPENING)) {
        reading.context = ngm_record_game(position);
        reading.size = ngm_game_size(reading.context);
    }
    Pass pass;
    if (!pass_begin(&pass, options, &reading))
        return EXIT_UNUSABLE;
    for (Batch *batch; (batch = pass_next(&pass));)
        command_print(stdout, batch->text);
    database_census(pass.database)->rules = 0; /* a list may mix them */
    return pass_end(&pass);
}

/* ---- explore ---- */

static void index_game(const void *none, Batch *batch, int place, ngm_record *record)
{
    (void)none;
    if (record_is_reference(record))
        batch->kept[place] = record;
    else if (!game_pack_put(&batch->pack, place, record))
        batch->census.out_of_memory = true;
}

static bool consult(const ngm_record *library, const ngm_game *position, KnownMoves *known)
{
    TreeIndex index = {0};
    Twin twins[MOST_TWINS];
    bool ok = true;
    while (ok && !tree_index_is_whole(&index, library))
        ok = tree_index_extend(&index, library);
    known_moves_gather(known, library, position, twins,
                       tree_index_twins(&index, library, position, UNTURNED, twins, 0));
    tree_index_free(&index);
    return ok;
}

static void print_moves(const Exploration *found, const KnownMoves *known)
{
    char name[NGM_POINT_NAME_SIZE];
    KnownMoves printed = {known->hash, .count = 0};
    printf("games: %d\n", found->results.games);
    for (const NextMove *move = found->moves; move < found->moves + found->count; move++) {
        known_moves_add(&printed, (KnownMove){.point = move->point});
        printf("next: %s %d %d %d %d\n", ngm_point_name(move->point, name), move->results.games,
               move->results.ended[NGM_BLACK_WINS], move->results.ended[NGM_DRAW],
               move->results.ended[NGM_WHITE_WINS]);
    }
    for (int i = 0; i < known->count; i++)
        if (known_moves_add(&printed, known->items[i]))
            command_print_points("next", &known->items[i].point, 1);
}

int command_explore(const Options *options, ngm_record *start)
{
    const ngm_game *position = ngm_record_game(start);
    ReadingPlan reading = reading_plan_of(options);
    reading.visit = index_game;
    reading.size = ngm_game_size(position);
    Pass pass;
    if (!pass_begin(&pass, options, &reading))
        return EXIT_UNUSABLE;
    GameIndex index = {0};
    KnownMoves known = {position_hash_of(position), .count = 0};
    Census *census = database_census(pass.database);
    for (Batch *batch; !census->out_of_memory && (batch = pass_next(&pass));) {
        census->out_of_memory |= !game_index_add(&index, &batch->pack, batch->count);
        for (int i = 0; i < batch->count; i++)
            if (batch->kept[i])
                census->out_of_memory |= !consult(batch->kept[i], position, &known);
    }
    Exploration found;
    game_index_explore(&index, position, &found);
    game_index_free(&index);
    if (!census->out_of_memory && !census->lacks_a_file)
        print_moves(&found, &known);
    return pass_end(&pass);
}
