#include "support/support.h"

static int weight_of_mark(ngm_stone side, const char *diagram)
{
    ngm_game *game = game_from_diagram(NGM_STANDARD, diagram);
    ngm_game_set_turn(game, side);
    int weight = ngm_game_weight(game, marked_point());
    ngm_game_free(game);
    return weight;
}

static const struct {
    const char *ray;
    int as_black, as_white;
} rays[] = {
    {"? X", 8, 20},
    {"? X O", 6, 4},
    {"? X X", 80, 400},
    {"? X X O", 60, 40},
    {"? X X X", 1000, 420},
    {"? X X X O", 600, 400},
    {"? X X X X", 5000, 3000},
    {"? X X X X O", 5000, 10000},
    {"? X X X X X X", 0, 0},
    {"? . X X", 0, 0},
    {"? X O O X", 6, 4},
    {"X X ?", 80, 400},
    {"# X X ?", 80, 400},
    {"? # X", 0, 0},
};

START_TEST(each_ray_has_its_weight)
{
    ck_assert_int_eq(weight_of_mark(NGM_BLACK, rays[_i].ray), rays[_i].as_black);
    ck_assert_int_eq(weight_of_mark(NGM_WHITE, rays[_i].ray), rays[_i].as_white);
}
END_TEST

START_TEST(the_eight_rays_add_up)
{
    ck_assert_int_eq(weight_of_mark(NGM_BLACK, "O . X . ."
                                               ". O X X ."
                                               "X O ? X O"
                                               ". X O O ."
                                               ". . . . X"),
                     400 + 80 + 8 + 4 + 6 + 8 + 20 + 4);
}
END_TEST

START_TEST(only_empty_points_have_a_weight)
{
    ngm_game *game = game_from_moves(NGM_FREESTYLE, 15, "h8");
    ck_assert_int_eq(ngm_game_weight(game, point_at("h8")), -1);
    ck_assert_int_eq(ngm_game_weight(game, point_at("z99")), -1);
    ck_assert_int_eq(ngm_game_weight(game, point_at("a1")), 0);
    ngm_game_free(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("classic", the_eight_rays_add_up, only_empty_points_have_a_weight);
    suite_add_loop(suite, each_ray_has_its_weight, COUNT(rays));
    return suite;
}
