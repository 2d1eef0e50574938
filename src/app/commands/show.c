/* The show command. */
#include "app/commands/commands.h"
#include "base/points.h"

#include "game/match_record.h"
#include "game/match_text.h"
#include "game/other_rules.h"

#include <stdlib.h>
#include <string.h>

void command_print_board(const ngm_game *game)
{
    static const char marks[] = {
        [NGM_EMPTY] = '.', [NGM_BLACK] = 'X', [NGM_WHITE] = 'O', [NGM_BLOCKED] = '#'};
    int size = ngm_game_size(game);
    for (int y = size - 1; y >= 0; y--) {
        printf("%2d", y + 1);
        for (int x = 0; x < size; x++)
            printf(" %c", marks[ngm_game_stone(game, (ngm_point){x, y})]);
        putchar('\n');
    }
    printf("  %.*s\n", 2 * size, " a b c d e f g h i j k l m n o p q r s t u v");
}

static void print_moves(const ngm_game *game)
{
    ngm_point moves[NGM_MAX_MOVES];
    int count = ngm_game_move_count(game);
    for (int i = 0; i < count; i++)
        moves[i] = ngm_game_move(game, i);
    command_print_points("moves", moves, count);
}

static void print_forbidden(const ngm_game *game)
{
    ngm_point points[NGM_MAX_POINTS];
    int count = 0;
    for (int x = 0; x < ngm_game_size(game); x++)
        for (int y = 0; y < ngm_game_size(game); y++)
            if (is_foul(ngm_game_check(game, (ngm_point){x, y})))
                points[count++] = (ngm_point){x, y};
    command_print_points("forbidden", points, count);
}

/* Every line gets the key, so that a file's text can never pass for another key. */
static void print_property(const char *key, const char *value)
{
    char *lines = strdup(value ? value : ""), *rest = NULL;
    for (char *line = lines ? strtok_r(lines, "\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\n", &rest)) {
        line += strspn(line, " ");
        if (!*line)
            continue;
        printf("%s: ", key);
        command_print(stdout, line);
        putchar('\n');
    }
    free(lines);
}

static void print_details(const ngm_record *record)
{
    print_property("black", record_player(record, NGM_BLACK));
    print_property("white", record_player(record, NGM_WHITE));
    print_property("event", ngm_record_get(record, 0, "EV"));
    print_property("date", ngm_record_get(record, 0, "DT"));
    print_property("recorded-result", record_result_text(record));
    int moves = ngm_game_move_count(ngm_record_game(record));
    print_property("comment", ngm_record_get(record, 0, "C"));
    if (moves > 0)
        print_property("comment", ngm_record_get(record, moves, "C"));
}

static void print_choices(const ngm_record *record)
{
    const ngm_game *game = ngm_record_game(record);
    ngm_opening opening;
    ngm_step step;
    if (ngm_opening_read(ngm_record_get(record, 0, "NGCHOICES"), game, &opening) != NGM_OK ||
        opening.rule == NGM_OPENING_FREE || ngm_opening_step(&opening, game, &step) != NGM_OK) {
        if (record_said_opening(record) != OPENING_FREE)
            printf("opening-rule: %s\n", opening_name(record_said_opening(record)));
        print_property("recorded-swaps", ngm_record_get(record, 0, "NGSWAP"));
        print_property("offers-not-played", ngm_record_get(record, 0, "NGALT"));
        return;
    }
    printf("opening-rule: %s\nswaps-after:", ngm_opening_rule_name(opening.rule));
    for (int move = 1; step.swaps >> move; move++)
        if (step.swaps >> move & 1)
            printf(" %d", move);
    putchar('\n');
    if (step.offer_count > 0)
        command_print_points("offers", step.offers, step.offer_count);
}

static void print_weights(const ngm_game *game)
{
    puts("weights:");
    for (int y = ngm_game_size(game) - 1; y >= 0; y--)
        for (int x = 0; x < ngm_game_size(game); x++) {
            int weight = ngm_game_weight(game, (ngm_point){x, y});
            if (weight < 0)
                printf("%5s", "-");
            else
                printf("%5d", weight);
            putchar(x + 1 < ngm_game_size(game) ? ' ' : '\n');
        }
}

int command_show(const Options *options, ngm_record *record)
{
    const ngm_game *game = ngm_record_game(record);
    command_print_board(game);
    printf("rule: %s\nsize: %d\n", ngm_rule_name(ngm_game_rule(game)), ngm_game_size(game));
    print_moves(game);
    bool is_void = record_is_void(record) && ngm_game_outcome(game) == NGM_PLAYING;
    printf("status: %s\n",
           is_void ? "No result"
                   : describe_state(game, ngm_game_outcome(game), (char[PHRASE_SIZE]){0}));
    if (ngm_game_rule(game) == NGM_RENJU && ngm_game_turn(game) == NGM_BLACK &&
        ngm_game_outcome(game) == NGM_PLAYING)
        print_forbidden(game);
    print_property("opening", ngm_named_opening_name(ngm_named_opening(game)));
    print_choices(record);
    if (options->operand)
        print_details(record);
    if (options->weights)
        print_weights(game);
    if (assumed_rule_matters(record, ngm_game_move_count(game), NULL))
        complain(ASSUMED_RULE);
    return EXIT_SUCCESS;
}
