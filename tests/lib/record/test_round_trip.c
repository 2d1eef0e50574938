/* Seeded games come back unchanged from every format. The library does not write REC, RIF or PGN,
 * so this file does. */
#include "lib/record/records.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES = 60, REC = NGM_FORMAT_MOVES + 1, RIF, PGN, FORMATS };

static void set_up_at_random(ngm_game *game, Random *random)
{
    for (int i = random_below(random, 3); i > 0; i--)
        ngm_game_set_stone(game, random_legal_point(game, random),
                           random_below(random, 2) ? NGM_BLACK : NGM_WHITE);
    ngm_game_set_turn(game, random_below(random, 2) ? NGM_BLACK : NGM_WHITE);
}

static ngm_game *random_game(Random *random, int format)
{
    bool is_foreign = format >= REC,
         has_passes = format == NGM_FORMAT_SGF || format == NGM_FORMAT_MOVES;
    ngm_rule rule = (ngm_rule)random_below(random, is_foreign ? NGM_TICTACTOE : NGM_CARO_LONG + 1);
    int size = NGM_MIN_SIZE + random_below(random, NGM_MAX_SIZE - NGM_MIN_SIZE + 1);
    size = rule == NGM_TICTACTOE ? 3 : format == REC ? 20 : format == RIF ? 15 : size;
    ngm_game *game = game_from_moves(rule, size, "");
    if (format == NGM_FORMAT_SGF)
        set_up_at_random(game, random);
    for (int i = 1 + random_below(random, size * size);
         i > 0 && ngm_game_outcome(game) == NGM_PLAYING; i--) {
        bool passes = has_passes && random_below(random, 30) == 0;
        ngm_game_play(game, passes ? point_at("pass") : random_legal_point(game, random));
    }
    return game;
}

static void write_foreign(FILE *out, const ngm_game *game, int format)
{
    if (format == PGN)
        fprintf(out, "[GameType \"61,%d\"]\n\n", ngm_game_size(game));
    else
        fputs(format == REC ? "Ann\r\nBob\r\n" : "<game><move>", out);
    for (int i = 0; i < ngm_game_move_count(game); i++) {
        ngm_point move = ngm_game_move(game, i);
        if (format == PGN && i % 2 == 0)
            fprintf(out, "%d.%c", i / 2 + 1, i % 14 == 12 ? '\n' : ' ');
        if (format == REC)
            fprintf(out, "%d,%d,%d\r\n", move.x, 19 - move.y, i);
        else
            fprintf(out, "%c%d ", 'a' + move.x, move.y + 1);
    }
    fputs(format == RIF ? "</move></game>" : "", out);
}

static char *text_of(const ngm_record *record, int format)
{
    if (format < REC)
        return strdup(written(record, (ngm_format)format));
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    write_foreign(out, ngm_record_game(record), format);
    fclose(out);
    return text;
}

static const char *awkward_text(Random *random)
{
    static const char *const pieces[] = {"]",  "\\", "[",   "(;", ")", "\n",
                                         "五", "é",  "1,2", " ",  "x", "-1"};
    static char text[64];
    char *end = text;
    *end = '\0';
    for (int i = random_below(random, 8); i > 0; i--)
        end = stpcpy(end, pieces[random_below(random, COUNT(pieces))]);
    return text;
}

static void assert_same_game(const ngm_game *a, const ngm_game *b)
{
    ck_assert_int_eq(ngm_game_rule(a), ngm_game_rule(b));
    ck_assert_int_eq(ngm_game_size(a), ngm_game_size(b));
    ck_assert_int_eq(ngm_game_turn(a), ngm_game_turn(b));
    ck_assert_int_eq(ngm_game_outcome(a), ngm_game_outcome(b));
    int differences = 0, size = ngm_game_size(a);
    for (int i = 0; i < size * size; i++) {
        ngm_point point = {i % size, i / size};
        differences += ngm_game_stone(a, point) != ngm_game_stone(b, point);
    }
    ck_assert_int_eq(differences, 0);
}

static ngm_record *read_back(const ngm_record *record, int format)
{
    const ngm_game *game = ngm_record_game(record);
    int rule = format <= NGM_FORMAT_PSQ ? NGM_AS_RECORDED : (int)ngm_game_rule(game);
    int size = format == NGM_FORMAT_MOVES ? ngm_game_size(game) : NGM_AS_RECORDED;
    char *text = text_of(record, format), message[NGM_MESSAGE_SIZE];
    ngm_record *copy = NULL;
    ngm_record_read(text, strlen(text), 1, rule, size, &copy, message);
    ck_assert_msg(copy, "%s, in: %.200s", message, text);
    free(text);
    return copy;
}

static void check_one_game(Random *random, int format)
{
    ngm_game *game = random_game(random, format);
    ngm_record *record;
    ck_assert_int_eq(ngm_record_new(game, &record), NGM_OK);
    const char *name = awkward_text(random);
    ck_assert_int_eq(ngm_record_set(record, 0, "PB", name), NGM_OK);
    ngm_record *copy = read_back(record, format);
    assert_same_game(game, ngm_record_game(copy));
    char *moves = strdup(moves_of(record));
    ck_assert_str_eq(moves_of(copy), moves);
    if (format == NGM_FORMAT_SGF)
        ck_assert_str_eq(ngm_record_get(copy, 0, "PB"), name);
    free(moves);
    ngm_record_free(copy);
    ngm_record_free(record);
    ngm_game_free(game);
}

START_TEST(games_come_back_unchanged)
{
    Random random = {(uint64_t)_i};
    for (int i = 0; i < GAMES; i++)
        check_one_game(&random, _i);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_of("round trip", (const TTest *const[]){NULL});
    suite_add_loop(suite, games_come_back_unchanged, FORMATS);
    return suite;
}
