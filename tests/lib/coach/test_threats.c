#include "support/support.h"

/* Black's threats along row 1: 4 and 3 for the stones, F and T for the points that answer. */
static const struct {
    ngm_rule rule;
    const char *row, *map;
} examples[] = {
    {NGM_FREESTYLE, ". . X X X . . .", ".T333T.."}, {NGM_FREESTYLE, "O . X X X . . .", ".T333TT."},
    {NGM_FREESTYLE, ". . X X . X . .", ".T33T3T."}, {NGM_FREESTYLE, "O . X X X . O .", "........"},
    {NGM_FREESTYLE, "X X X . . . . .", "........"}, {NGM_FREESTYLE, "O X X X X . . .", ".4444F.."},
    {NGM_FREESTYLE, ". X X X X . . .", "F4444F.."}, {NGM_FREESTYLE, "O X X . X X . .", ".44F44.."},
    {NGM_FREESTYLE, "X X X . X X . .", "444F44.."}, {NGM_STANDARD, "X X X . X X . .", "........"},
    {NGM_CARO, "O X X X X . . .", ".4444FF."},      {NGM_CARO, "O X X X X . O .", "........"}};

static char sign_of(uint8_t threats)
{
    static const char signs[] = {[0] = '.',
                                 [NGM_IN_FOUR] = '4',
                                 [NGM_IN_OPEN_THREE] = '3',
                                 [NGM_ANSWERS_FOUR] = 'F',
                                 [NGM_ANSWERS_OPEN_THREE] = 'T',
                                 [15] = '?'};
    return signs[threats];
}

static int flagged_points(const ngm_game *game, ngm_stone side)
{
    uint8_t map[NGM_MAX_POINTS];
    ngm_game_threats(game, side, map);
    int count = 0;
    for (int i = 0; i < NGM_MAX_POINTS; i++)
        count += map[i] != 0;
    return count;
}

START_TEST(rows_and_their_answers_are_mapped)
{
    ngm_game *game = game_from_diagram(examples[_i].rule, examples[_i].row);
    uint8_t map[NGM_MAX_POINTS];
    ngm_game_threats(game, NGM_BLACK, map);
    char signs[9] = "";
    for (int x = 0; x < 8; x++)
        signs[x] = sign_of(map[x]);
    ck_assert_str_eq(signs, examples[_i].map);
    ck_assert_int_eq(flagged_points(game, NGM_WHITE), 0);
    ngm_game_free(game);
}
END_TEST

START_TEST(both_sides_have_threats_whoever_is_to_move)
{
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 20, "c3p10d4p11e5p12");
    uint8_t map[NGM_MAX_POINTS];
    ngm_game_threats(game, NGM_WHITE, map);
    ck_assert_int_eq(map[12 * 20 + 15], NGM_ANSWERS_OPEN_THREE);
    ck_assert_int_eq(flagged_points(game, NGM_WHITE), 5);
    ck_assert_int_eq(flagged_points(game, NGM_BLACK), 5);
    ck_assert_int_eq(flagged_points(game, NGM_EMPTY), 0);
    ngm_game_free(game);
}
END_TEST

START_TEST(a_three_that_black_may_not_extend_is_no_threat)
{
    const char *diagram = "O . X X X . . O"
                          ". . . . . X . ."
                          ". . . . . X . ."
                          ". . . . . X . ."
                          ". . . . . O . .";
    ngm_game *renju = game_from_diagram(NGM_RENJU, diagram);
    ngm_game *standard = game_from_diagram(NGM_STANDARD, diagram);
    ck_assert_int_eq(flagged_points(renju, NGM_BLACK), 0);
    ck_assert_int_eq(flagged_points(standard, NGM_BLACK), 6);
    ngm_game_free(renju);
    ngm_game_free(standard);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("threats", both_sides_have_threats_whoever_is_to_move,
                            a_three_that_black_may_not_extend_is_no_threat);
    suite_add_loop(suite, rows_and_their_answers_are_mapped, COUNT(examples));
    return suite;
}
