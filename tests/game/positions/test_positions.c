/* The indexes and merging, held to a plain search that compares boards under all eight symmetries.
 */
#include "game/positions/game_index.h"
#include "game/positions/tree_index.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

enum { GAMES = 300, LONGEST = 7 };

/* By quarter turns and a mirror, which is not how the index does it. */
static ngm_point turned(ngm_point point, int size, int way)
{
    for (int i = 0; i < way % 4 && point.x >= 0; i++)
        point = (ngm_point){point.y, size - 1 - point.x};
    return (ngm_point){way >= 4 && point.x >= 0 ? size - 1 - point.x : point.x, point.y};
}

static bool look_alike(const ngm_game *a, const ngm_game *b)
{
    int size = ngm_game_size(a);
    for (int way = 0; way < 8 && ngm_game_turn(a) == ngm_game_turn(b); way++) {
        int i = 0;
        while (i < size * size &&
               ngm_game_stone(a, (ngm_point){i % size, i / size}) ==
                   ngm_game_stone(b, turned((ngm_point){i % size, i / size}, size, way)))
            i++;
        if (i == size * size)
            return true;
    }
    return false;
}

/* So few points that orders and orientations meet all the time. */
static ngm_game *crowded_game(int size, Random *random)
{
    ngm_game *game = game_from_moves(NGM_FREESTYLE, size, "");
    int low = (size - 2) / 2, width = size % 2 ? 3 : 2, length = random_below(random, LONGEST + 1);
    for (int i = 0; i < length; i++)
        ngm_game_play(game, (ngm_point){low + random_below(random, width),
                                        low + random_below(random, width + !(size % 2))});
    return game;
}

/* Leaves the game with as many moves as the position, if it has so many. */
static bool reaches(ngm_game *game, const ngm_game *position)
{
    while (ngm_game_redo(game) == NGM_OK)
        continue;
    while (ngm_game_move_count(game) > ngm_game_move_count(position))
        ngm_game_undo(game);
    return look_alike(game, position);
}

static bool goes_on_with(ngm_game *game, ngm_game *position, ngm_point move)
{
    if (!reaches(game, position))
        return false;
    ck_assert_int_eq(ngm_game_play(position, move), NGM_OK);
    bool does = reaches(game, position);
    ngm_game_undo(position);
    return does;
}

static ngm_game *games[GAMES];
static ngm_record *lent;

static const ngm_record *lend_next(void *next)
{
    ngm_record_free(lent);
    lent = NULL;
    if (*(int *)next < 2 * GAMES) /* each game comes twice */
        ngm_record_new(games[(*(int *)next)++ % GAMES], &lent);
    return lent;
}

static void check_counts(const Exploration *found, ngm_game *position)
{
    int reaching = 0, going_on = 0;
    for (int i = 0; i < GAMES; i++)
        if (reaches(games[i], position)) {
            reaching++;
            going_on += ngm_game_redo_count(games[i]) > 0;
        }
    ck_assert_int_eq(found->results.games, reaching);
    for (const NextMove *move = found->moves; move < found->moves + found->count; move++) {
        Results plain = {0};
        for (int i = 0; i < GAMES; i++)
            if (goes_on_with(games[i], position, move->point)) {
                plain.games++;
                plain.ended[i % 4]++;
            }
        ck_assert_mem_eq(&move->results, &plain, sizeof plain);
        ck_assert(move == found->moves || move->results.games <= move[-1].results.games);
        going_on -= plain.games;
    }
    ck_assert_int_eq(going_on, 0);
}

/* The merged tree knows the moves that the games play, and has each of them in one node. */
static void check_tree(const TreeIndex *index, const ngm_record *tree, ngm_game *position,
                       int expected)
{
    Twin twins[MOST_TWINS];
    KnownMoves known = {position_hash_of(position), .count = 0};
    int count = tree_index_twins(index, tree, position, UNTURNED, twins, 0), children = 0;
    known_moves_gather(&known, tree, position, twins, count);
    ck_assert_int_eq(known.count, expected);
    for (int i = 0; i < count; i++)
        for (int child = ngm_node_link(tree, twins[i].node, NGM_FIRST_CHILD); child != NGM_NO_NODE;
             child = ngm_node_link(tree, child, NGM_NEXT_SIBLING))
            children++;
    ck_assert_int_eq(children, expected);
    for (int i = 0; i < expected; i++) {
        int game = 0;
        while (game < GAMES && !goes_on_with(games[game], position, known.items[i].point))
            game++;
        ck_assert_int_lt(game, GAMES);
    }
}

START_TEST(the_indexes_agree_with_a_plain_search)
{
    int size = 5 + _i, moves_seen = 0;
    Random random = {(uint64_t)size};
    GameIndex index = {0};
    GamePack pack = {0};
    for (int i = 0; i < GAMES; i++) {
        games[i] = crowded_game(size, &random);
        ngm_record *record = NULL;
        ngm_record_new(games[i], &record);
        ngm_record_set(record, 0, "RE", (const char *[]){NULL, "B+R", "W+", "0"}[i % 4]);
        ck_assert(game_pack_put(&pack, i % 100, record));
        ngm_record_free(record);
        if (i % 100 == 99) {
            ck_assert(game_index_add(&index, &pack, 100));
            pack.count = 0;
        }
    }
    ngm_record *tree = NULL;
    TreeIndex nodes = {0};
    ck_assert_int_eq(ngm_record_merge(lend_next, &(int){0}, &tree, (char[NGM_MESSAGE_SIZE]){0}),
                     NGM_OK);
    while (!tree_index_is_whole(&nodes, tree))
        ck_assert(tree_index_extend(&nodes, tree));
    for (int round = 0; round < 60; round++) {
        ngm_game *position = crowded_game(size, &random);
        Exploration found;
        int listed[GAMES];
        game_index_explore(&index, position, &found);
        check_counts(&found, position);
        check_tree(&nodes, tree, position, found.count);
        ck_assert_int_eq(game_index_games(&index, position, listed), found.results.games);
        for (int i = 0; i < found.results.games; i++)
            ck_assert(reaches(games[listed[i]], position));
        moves_seen += found.count;
        ngm_game_free(position);
    }
    ck_assert_int_gt(moves_seen, 60);
    for (int i = 0; i < GAMES; i++)
        ngm_game_free(games[i]);
    tree_index_free(&nodes);
    ngm_record_free(tree);
    game_index_free(&index);
    free(pack.entries);
}
END_TEST

START_TEST(symmetries_compose_and_undo_as_their_points_do)
{
    const ngm_point point = {1, 3};
    for (Symmetry a = 0; a < SYMMETRY_COUNT; a++) {
        ck_assert_int_eq(symmetry_then(a, symmetry_inverse(a)), UNTURNED);
        for (Symmetry b = 0; b < SYMMETRY_COUNT; b++) {
            ngm_point twice = symmetry_point(b, 15, symmetry_point(a, 15, point));
            ngm_point once = symmetry_point(symmetry_then(a, b), 15, point);
            ck_assert(twice.x == once.x && twice.y == once.y);
        }
    }
}
END_TEST

static int twins_of(TreeIndex *index, const ngm_record *tree, const char *moves)
{
    Twin twins[MOST_TWINS];
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 15, moves);
    while (!tree_index_is_whole(index, tree))
        ck_assert(tree_index_extend(index, tree));
    int count = tree_index_twins(index, tree, game, UNTURNED, twins, 0);
    ngm_game_free(game);
    return count;
}

START_TEST(a_tree_is_found_through_set_ups_and_edits)
{
    static const char sgf[] = "(;(;B[hh];C[x];W[hg])(;AB[hh]PL[W];W[ih];B[aa]))";
    ngm_record *tree = NULL;
    TreeIndex index = {0};
    int added;
    ngm_record_read(sgf, strlen(sgf), 1, NGM_FREESTYLE, 15, &tree, (char[NGM_MESSAGE_SIZE]){0});
    ck_assert_int_eq(twins_of(&index, tree, "h8 h7"), 2);
    ck_assert_int_eq(twins_of(&index, tree, "h8 h7 a1"), 0);
    ck_assert_int_eq(ngm_node_play(tree, ngm_record_node(tree, 2), point_at("a15"), &added),
                     NGM_OK);
    ck_assert_int_eq(twins_of(&index, tree, "h8 h7 a1"), 1);
    ck_assert_int_eq(ngm_node_delete(tree, ngm_record_node(tree, 1)), NGM_OK);
    ck_assert_int_eq(twins_of(&index, tree, "h8 h7 a1"), 0);
    ck_assert_int_eq(twins_of(&index, tree, "h8 h7"), 1);
    tree_index_free(&index);
    ngm_record_free(tree);
}
END_TEST

/* The second branch repeats a stone, the third passes, and the set-up lies below another position.
 */
START_TEST(only_set_ups_take_memory_and_any_line_is_found)
{
    static const char sgf[] =
        "(;(;B[hh];W[hg];B[ii])(;B[hh];W[hg];B[hh])(;B[hh];W[];B[gi];W[gh];B[])"
        "(;B[aa];AE[aa]AB[ii]AW[hg]PL[B];B[hh]))";
    ngm_record *tree = NULL;
    TreeIndex index = {0};
    ngm_record_read(sgf, strlen(sgf), 1, NGM_FREESTYLE, 15, &tree, (char[NGM_MESSAGE_SIZE]){0});
    ck_assert_int_eq(twins_of(&index, tree, "h8 h9 i7"), 2);
    ck_assert_int_eq(twins_of(&index, tree, "h8 h9 i9"), 1);
    ck_assert_int_eq(twins_of(&index, tree, "h8 h9 j9"), 0);
    ck_assert_uint_eq(index.count, 2); /* the root and the set-up */
    tree_index_free(&index);
    ngm_record_free(tree);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("positions", symmetries_compose_and_undo_as_their_points_do,
                            a_tree_is_found_through_set_ups_and_edits,
                            only_set_ups_take_memory_and_any_line_is_found);
    suite_add_loop(suite, the_indexes_agree_with_a_plain_search, 3);
    return suite;
}
