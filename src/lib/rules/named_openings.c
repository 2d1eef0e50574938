/* The 26 ways to place renju's first three stones, as the Renju International Federation numbers
 * them. */
#include "base/language.h"
#include "base/position_key.h"
#include "rules/game.h"

enum { DIRECT_OPENINGS = 13, STONES = 3 };

/* The third stone, from the centre. The second lies above it, or for I above and to the right. */
static const struct {
    const char *name;
    ngm_point third;
} openings[NGM_NAMED_OPENINGS] = {
    /* TRANSLATORS: the 26 openings. Keep the number; at most 14 columns. */
    {MESSAGE("D1 Kansei"), {0, 2}},      {MESSAGE("D2 Keigetsu"), {1, 2}},
    {MESSAGE("D3 Sosei"), {2, 2}},       {MESSAGE("D4 Kagetsu"), {1, 1}},
    {MESSAGE("D5 Zangetsu"), {2, 1}},    {MESSAGE("D6 Ugetsu"), {1, 0}},
    {MESSAGE("D7 Kinsei"), {2, 0}},      {MESSAGE("D8 Shogetsu"), {0, -1}},
    {MESSAGE("D9 Kyugetsu"), {1, -1}},   {MESSAGE("D10 Shingetsu"), {2, -1}},
    {MESSAGE("D11 Zuisei"), {0, -2}},    {MESSAGE("D12 Sangetsu"), {1, -2}},
    {MESSAGE("D13 Yusei"), {2, -2}},     {MESSAGE("I1 Chosei"), {2, 2}},
    {MESSAGE("I2 Kyogetsu"), {2, 1}},    {MESSAGE("I3 Kosei"), {2, 0}},
    {MESSAGE("I4 Suigetsu"), {2, -1}},   {MESSAGE("I5 Ryusei"), {2, -2}},
    {MESSAGE("I6 Ungetsu"), {1, 0}},     {MESSAGE("I7 Hogetsu"), {1, -1}},
    {MESSAGE("I8 Rangetsu"), {1, -2}},   {MESSAGE("I9 Gingetsu"), {0, -1}},
    {MESSAGE("I10 Myojo"), {0, -2}},     {MESSAGE("I11 Shagetsu"), {-1, -1}},
    {MESSAGE("I12 Meigetsu"), {-1, -2}}, {MESSAGE("I13 Suisei"), {-2, -2}},
};

static bool is_opening(int opening)
{
    return opening >= 0 && opening < NGM_NAMED_OPENINGS;
}

const char *ngm_named_opening_name(int opening)
{
    return is_opening(opening) ? openings[opening].name : NULL;
}

static ngm_point stone_of(int opening, int move, Symmetry symmetry, int size)
{
    ngm_point stones[STONES] = {{0, 0}, {opening >= DIRECT_OPENINGS, 1}, openings[opening].third};
    ngm_point offset = symmetry_apply(symmetry, 0, stones[move]);
    return (ngm_point){size / 2 + offset.x, size / 2 + offset.y};
}

ngm_point ngm_named_opening_move(int opening, int move, int size)
{
    bool exists = is_opening(opening) && move >= 0 && move < STONES;
    return exists ? stone_of(opening, move, UNTURNED, size) : (ngm_point){-1, -1};
}

static bool starts_with(const ngm_game *game, int opening, Symmetry symmetry)
{
    for (int move = 0; move < STONES; move++)
        if (!same_point(ngm_game_move(game, move),
                        stone_of(opening, move, symmetry, ngm_game_size(game))))
            return false;
    return true;
}

int ngm_named_opening(const ngm_game *game)
{
    if (ngm_game_rule(game) != NGM_RENJU || ngm_game_move_count(game) < STONES ||
        game_is_set_up(game))
        return -1;
    for (int opening = 0; opening < NGM_NAMED_OPENINGS; opening++)
        for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
            if (starts_with(game, opening, symmetry))
                return opening;
    return -1;
}
