/* Tells Go from five in a row. GM[1] says little, since Go editors write it for both. */
#include "record/replay.h"

#include "record/formats/sgf.h"

/* Whether the stone at `point` belongs to a group with no liberty, which Go would have removed. */
static bool is_captured(const ngm_game *game, ngm_point point)
{
    static const ngm_point steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    bool seen[NGM_MAX_SIZE][NGM_MAX_SIZE] = {{false}};
    ngm_point group[NGM_MAX_POINTS] = {point};
    seen[point.x][point.y] = true;
    for (int done = 0, count = 1; done < count; done++)
        for (int i = 0; i < 4; i++) {
            ngm_point next = {group[done].x + steps[i].x, group[done].y + steps[i].y};
            ngm_stone stone = ngm_game_stone(game, next);
            if (stone == NGM_EMPTY)
                return false;
            if (stone == ngm_game_stone(game, point) && !seen[next.x][next.y]) {
                seen[next.x][next.y] = true;
                group[count++] = next;
            }
        }
    return true;
}

static bool is_nonzero(const char *number)
{
    for (; number && *number; number++)
        if (*number >= '1' && *number <= '9')
            return true;
    return false;
}

static bool has_komi_or_go_rules(const Tree *tree)
{
    Span rules = tree_text(tree, "RU");
    return is_nonzero(tree_get(tree, "KM")) || is_nonzero(tree_get(tree, "HA")) ||
           span_has(rules, "japanese") || span_has(rules, "chinese") || span_has(rules, "korean");
}

static bool is_corner_line(int line, int size)
{
    int from_edge = line < size - 1 - line ? line : size - 1 - line;
    return from_edge >= 2 && from_edge <= 4;
}

typedef struct FirstMoves {
    int corners; /* of the four, how many were played in */
    int spread;  /* the furthest that a move lies from the first */
} FirstMoves;

static FirstMoves first_moves_of(const ngm_game *game)
{
    enum { OPENING_MOVES = 6 };
    int size = ngm_game_size(game);
    bool taken[2][2] = {{false}};
    FirstMoves opening = {0};
    for (int i = 0; i < OPENING_MOVES && i < ngm_game_move_count(game); i++) {
        ngm_point first = ngm_game_move(game, 0), move = ngm_game_move(game, i);
        int across = abs(move.x - first.x), up = abs(move.y - first.y);
        if (across > opening.spread || up > opening.spread)
            opening.spread = across > up ? across : up;
        if (is_corner_line(move.x, size) && is_corner_line(move.y, size))
            taken[2 * move.x > size][2 * move.y > size] = true;
    }
    opening.corners = taken[0][0] + taken[0][1] + taken[1][0] + taken[1][1];
    return opening;
}

bool is_game_of_go(const Tree *tree, const Replay *replay)
{
    bool has_go_marks = has_komi_or_go_rules(tree);
    if (tree_get(tree, "GM") ? !sgf_claims_go(tree) : !has_go_marks)
        return false;
    if (tree->size != 9 && tree->size != 13 && tree->size != 19)
        return false;
    if (replay->status == NGM_TAKEN && is_captured(replay->game, replay->point))
        return true;
    if (replay->status == NGM_OK && ngm_game_outcome(replay->game) != NGM_PLAYING)
        return false;
    FirstMoves opening = first_moves_of(replay->game);
    bool is_scored = is_nonzero(tree_get(tree, "RE"));
    bool is_spread = tree->size == 9 || opening.spread > tree->size / 3;
    if (has_go_marks && (replay->status == NGM_GAME_OVER || is_scored || is_spread))
        return true;
    return tree->size > 9 && opening.corners >= 3;
}
