#include "game/study/arrangement.h"

#include <string.h>

static const char signs[] = {[NGM_EMPTY] = '.', [NGM_BLACK] = 'X', [NGM_WHITE] = 'O', '\0'};

Arrangement arrangement_of(const ngm_game *game)
{
    Arrangement stones = {.rule = ngm_game_rule(game), ngm_game_size(game), ngm_game_turn(game)};
    for (int x = 0; x < stones.size; x++)
        for (int y = 0; y < stones.size; y++)
            stones.at[x][y] = ngm_game_stone(game, (ngm_point){x, y});
    return stones;
}

ngm_game *arrangement_game(const Arrangement *stones)
{
    ngm_game *game = NULL;
    if (ngm_game_new(stones->rule, stones->size, &game) != NGM_OK)
        return NULL;
    ngm_game_set_turn(game, stones->turn);
    for (int x = 0; x < stones->size; x++)
        for (int y = 0; y < stones->size; y++)
            if (stones->at[x][y] != NGM_EMPTY)
                ngm_game_set_stone(game, (ngm_point){x, y}, stones->at[x][y]);
    return game;
}

int arrangement_count(const Arrangement *stones, ngm_stone side)
{
    int count = 0;
    for (int x = 0; x < stones->size; x++)
        for (int y = 0; y < stones->size; y++)
            count += stones->at[x][y] == side;
    return count;
}

Arrangement arrangement_turned(const Arrangement *stones, Symmetry symmetry)
{
    Arrangement turned = *stones;
    for (int x = 0; x < stones->size; x++)
        for (int y = 0; y < stones->size; y++) {
            ngm_point to = symmetry_point(symmetry, stones->size, (ngm_point){x, y});
            turned.at[to.x][to.y] = stones->at[x][y];
        }
    return turned;
}

const char *arrangement_write(const Arrangement *stones, char word[ARRANGEMENT_WORD_SIZE])
{
    char *end = word;
    *end++ = signs[stones->turn];
    for (int i = 0; i < stones->size * stones->size; i++)
        *end++ = signs[stones->at[i % stones->size][i / stones->size]];
    *end = '\0';
    return word;
}

bool arrangement_read(Arrangement *stones, const char *word)
{
    int points = stones->size * stones->size;
    if (strlen(word) != (size_t)points + 1 || word[strspn(word, signs)])
        return false;
    stones->turn = *word++ == signs[NGM_WHITE] ? NGM_WHITE : NGM_BLACK;
    for (int i = 0; i < points; i++)
        stones->at[i % stones->size][i / stones->size] =
            (ngm_stone)(strchr(signs, word[i]) - signs);
    return true;
}

/* ---- Could a game come to this? ---- */

static ngm_stone winner_of(const ngm_game *game)
{
    return outcome_winner(ngm_game_outcome(game));
}

/* Who has won if one of the winning stones is taken away: nobody, if any stone allows that. */
static ngm_stone earlier_winner(const Arrangement *stones, const ngm_game *game)
{
    ngm_point row[NGM_MAX_POINTS];
    ngm_stone winner = winner_of(game), earlier = winner;
    for (int i = ngm_game_winning_stones(game, row, NGM_MAX_POINTS); i-- > 0 && earlier;) {
        Arrangement before = *stones;
        before.at[row[i].x][row[i].y] = NGM_EMPTY;
        ngm_game *trial = arrangement_game(&before);
        if (trial && winner_of(trial) != winner)
            earlier = winner_of(trial);
        ngm_game_free(trial);
    }
    return earlier;
}

static bool has_impossible_row(const Arrangement *stones, char objection[OBJECTION_SIZE])
{
    ngm_game *game = arrangement_game(stones);
    ngm_stone winner = game ? winner_of(game) : NGM_EMPTY;
    ngm_stone earlier = winner ? earlier_winner(stones, game) : NGM_EMPTY;
    const char *name = describe_side(stones->rule, winner);
    ngm_game_free(game);
    if (earlier && earlier != winner)
        text_format(objection, OBJECTION_SIZE,
                    tr("Both sides have won, but a game ends at the first win"));
    else if (earlier)
        text_format(objection, OBJECTION_SIZE,
                    tr("%s has won twice, which a single last move cannot do"), name);
    else if (winner == stones->turn)
        text_format(objection, OBJECTION_SIZE, tr("%s has won already, and so cannot be to move"),
                    name);
    return earlier || winner == stones->turn;
}

/* Six in a row is a foul, and Black never gets to keep it. */
static bool has_black_overline(const Arrangement *stones)
{
    static const ngm_point steps[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    enum { OVERLINE = 6 };
    int size = stones->size;
    for (int i = 0; i < 4 * size * size; i++) {
        ngm_point at = {i / 4 % size, i / 4 / size}, step = steps[i % 4];
        int length = 0;
        for (; at.x < size && at.y >= 0 && at.y < size && stones->at[at.x][at.y] == NGM_BLACK;
             length++)
            at = (ngm_point){at.x + step.x, at.y + step.y};
        if (length >= OVERLINE)
            return true;
    }
    return false;
}

Soundness arrangement_judge(const Arrangement *stones, char objection[OBJECTION_SIZE])
{
    int black = arrangement_count(stones, NGM_BLACK), white = arrangement_count(stones, NGM_WHITE);
    objection[0] = '\0';
    if (has_impossible_row(stones, objection))
        return POSITION_IMPOSSIBLE;
    if (stones->rule == NGM_RENJU && has_black_overline(stones)) {
        text_format(objection, OBJECTION_SIZE, tr("Black has six in a row, which renju forbids"));
        return POSITION_IMPOSSIBLE;
    }
    if (black - white == (stones->turn == NGM_WHITE))
        return POSITION_SOUND;
    text_format(
        objection, OBJECTION_SIZE,
        tr_plural("No game comes to %d stone against %d with %s to move, unless a player passes",
                  "No game comes to %d stones against %d with %s to move, unless a player passes",
                  black),
        black, white, describe_side(stones->rule, stones->turn));
    return POSITION_UNEVEN;
}
