/* Each pack becomes a run of entries that is sorted by itself, so the index answers while it grows
 * and no addition takes long. An entry is eight bytes. From the top: the upper bits of a position's
 * key, the game's place in its pack, the move that came next, and the key's symmetry. */
#include "game/positions/game_index.h"

#include "base/array.h"
#include "base/points.h"
#include "game/match_record.h"
#include "game/study/tree_walk.h"

#include <string.h>

enum { PASS_CODE = NGM_MAX_POINTS, END_CODE, MOVE_CODES = 512 };
enum { KEY_SHIFT = 20, ORDER_SHIFT = 48 };

_Static_assert(GAMES_IN_A_PACK *MOVE_CODES *SYMMETRY_COUNT <= 1 << KEY_SHIFT,
               "an entry has no room");

typedef struct IndexRun {
    uint64_t *entries; /* in the order of their bits from ORDER_SHIFT up */
    size_t count;
    int first_game;
} IndexRun;

static int code_of(ngm_point point)
{
    return point.x < 0 ? PASS_CODE : point.x * NGM_MAX_SIZE + point.y;
}

static ngm_point point_of(int code)
{
    return code == PASS_CODE ? (ngm_point){-1, -1}
                             : (ngm_point){code / NGM_MAX_SIZE, code % NGM_MAX_SIZE};
}

static int turned_code(Symmetry symmetry, int size, int code)
{
    return code_of(symmetry_point(symmetry, size, point_of(code)));
}

/* A game's positions, from its start on. */
typedef struct GameWalk {
    const ngm_game *game;
    PositionHash hash;
    ngm_stone turn;
    int moves, last;
    ngm_point next;
} GameWalk;

/* Set-up stones are what is left of the last position without the moves. */
static GameWalk walk_from_start(const ngm_record *record)
{
    const ngm_game *game = ngm_record_game(record);
    bool is_set_up = node_is_set_up(record, ngm_record_node(record, 0));
    GameWalk walk = {game, {.size = ngm_game_size(game)}, ngm_game_turn(game),
                     0,    ngm_game_move_count(game),     ngm_game_move(game, 0)};
    if (is_set_up)
        walk.hash = position_hash_of(game);
    for (int move = walk.last - 1; move >= 0; move--) {
        walk.turn = other_side(walk.turn);
        if (is_set_up)
            position_hash_change(&walk.hash, ngm_game_move(game, move), walk.turn, -1);
    }
    return walk;
}

static bool step_on(GameWalk *walk)
{
    if (walk->moves == walk->last)
        return false;
    position_hash_change(&walk->hash, walk->next, walk->turn, 1);
    walk->turn = other_side(walk->turn);
    walk->next = ngm_game_move(walk->game, ++walk->moves);
    return true;
}

int game_reaches(const ngm_record *record, const ngm_game *position, Symmetry *symmetry)
{
    PositionHash hash = position_hash_of(position);
    PositionKey sought = position_key(&hash, ngm_game_turn(position));
    GameWalk walk = walk_from_start(record);
    do {
        PositionKey key = position_key(&walk.hash, walk.turn);
        *symmetry = symmetry_between(key.symmetry, sought.symmetry);
        if (key.value == sought.value)
            return walk.moves;
    } while (step_on(&walk));
    return -1;
}

/* Two passes in a row bring a position back, and a game counts only once there. */
bool game_pack_put(GamePack *pack, int place, const ngm_record *record)
{
    GameWalk walk = walk_from_start(record);
    if (!ARRAY_RESERVE(pack->entries, pack->capacity, pack->count + (size_t)walk.last + 1))
        return false;
    pack->games[place] =
        (GameFacts){0, (uint8_t)record_outcome(record), (uint8_t)ngm_game_rule(walk.game),
                    (uint8_t)walk.hash.size, true};
    int passes = 0;
    do {
        int next = walk.moves == walk.last ? END_CODE : code_of(walk.next);
        PositionKey key = position_key(&walk.hash, walk.turn);
        int low_bits = (place * MOVE_CODES + next) * SYMMETRY_COUNT + key.symmetry;
        if (passes < 2)
            pack->entries[pack->count++] = key.value >> KEY_SHIFT << KEY_SHIFT | (uint64_t)low_bits;
        passes = next == PASS_CODE ? passes + 1 : 0;
    } while (step_on(&walk));
    return true;
}

/* One pass of a radix sort. */
static void sort_by_byte(const uint64_t *from, uint64_t *to, size_t count, int shift)
{
    int starts[256 + 1] = {0};
    for (size_t i = 0; i < count; i++)
        starts[(from[i] >> shift & 0xff) + 1]++;
    for (int byte = 1; byte < 256; byte++)
        starts[byte] += starts[byte - 1];
    for (size_t i = 0; i < count; i++)
        to[starts[from[i] >> shift & 0xff]++] = from[i];
}

bool game_index_add(GameIndex *index, GamePack *pack, int games)
{
    IndexRun run = {calloc(pack->count + 1, sizeof *run.entries), pack->count, (int)index->count};
    if (!run.entries || !ARRAY_RESERVE(index->runs, index->run_capacity, index->run_count + 1) ||
        !ARRAY_RESERVE(index->games, index->capacity, index->count + GAMES_IN_A_PACK)) {
        free(run.entries);
        return false;
    }
    if (run.count > 0)
        memcpy(run.entries, pack->entries, run.count * sizeof *run.entries);
    sort_by_byte(run.entries, pack->entries, run.count, ORDER_SHIFT);
    sort_by_byte(pack->entries, run.entries, run.count, ORDER_SHIFT + 8);
    index->runs[index->run_count++] = run;
    memcpy(index->games + index->count, pack->games, sizeof pack->games);
    index->count += (size_t)games;
    return true;
}

void game_index_free(GameIndex *index)
{
    for (size_t i = 0; i < index->run_count; i++)
        free(index->runs[i].entries);
    free(index->runs);
    free(index->games);
    *index = (GameIndex){0};
}

/* ---- Looking up ---- */

/* Steps through the wanted games that reach a position, in order. It starts as {index, key}. */
typedef struct Finder {
    const GameIndex *index;
    PositionKey key;
    int game, next_code;
    Symmetry symmetry; /* turns the game's position into the one that is sought */
    size_t runs_begun;
    const uint64_t *at, *end;
} Finder;

static void begin_run(Finder *finder, const IndexRun *run)
{
    finder->at = run->entries;
    finder->end = run->entries + run->count;
    for (const uint64_t *high = finder->end; finder->at < high;) {
        const uint64_t *middle = finder->at + (high - finder->at) / 2;
        if (*middle >> ORDER_SHIFT < finder->key.value >> ORDER_SHIFT)
            finder->at = middle + 1;
        else
            high = middle;
    }
}

static inline bool find_next(Finder *finder)
{
    const GameIndex *index = finder->index;
    for (;;) {
        while (finder->at == finder->end || (*finder->at ^ finder->key.value) >> ORDER_SHIFT) {
            if (finder->runs_begun == index->run_count)
                return false;
            begin_run(finder, &index->runs[finder->runs_begun++]);
        }
        uint64_t entry = *finder->at++;
        unsigned low_bits = entry % (1U << KEY_SHIFT), value = low_bits / SYMMETRY_COUNT;
        finder->game = index->runs[finder->runs_begun - 1].first_game + (int)(value / MOVE_CODES);
        finder->next_code = (int)(value % MOVE_CODES);
        finder->symmetry =
            symmetry_between((Symmetry)(low_bits % SYMMETRY_COUNT), finder->key.symmetry);
        if (!((entry ^ finder->key.value) >> KEY_SHIFT) && index->games[finder->game].is_wanted)
            return true;
    }
}

static void add_results(Results *sum, const Results *more)
{
    sum->games += more->games;
    for (int outcome = 0; outcome <= NGM_DRAW; outcome++)
        sum->ended[outcome] += more->ended[outcome];
}

static int by_popularity(const void *one, const void *other)
{
    const NextMove *a = one, *b = other;
    if (a->results.games != b->results.games)
        return b->results.games - a->results.games;
    return code_of(a->point) - code_of(b->point);
}

/* The most played point of each kind takes the games of those like it. */
static void join_symmetric_moves(const PositionHash *hash, Results *by_code, Exploration *found)
{
    int count = 0;
    for (int i = 0; i < found->count; i++) {
        NextMove move = {.point = found->moves[i].point};
        for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
            Results *like = &by_code[turned_code(symmetry, hash->size, code_of(move.point))];
            if (position_keeps(hash, symmetry)) {
                add_results(&move.results, like);
                *like = (Results){0};
            }
        }
        if (move.results.games > 0)
            found->moves[count++] = move;
    }
    found->count = count;
}

void game_index_explore(const GameIndex *index, const ngm_game *position, Exploration *exploration)
{
    Results as_played[SYMMETRY_COUNT][END_CODE + 1] = {0}, by_code[END_CODE] = {0};
    PositionHash hash = position_hash_of(position);
    for (Finder finder = {index, .key = position_key(&hash, ngm_game_turn(position))};
         find_next(&finder);)
        as_played[finder.symmetry][finder.next_code].ended[index->games[finder.game].outcome]++;
    exploration->results = (Results){0};
    exploration->count = 0;
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
        for (int code = 0; code <= END_CODE; code++) {
            Results *results = &as_played[symmetry][code];
            for (int outcome = 0; outcome <= NGM_DRAW; outcome++)
                results->games += results->ended[outcome];
            add_results(&exploration->results, results);
            if (results->games > 0 && code != END_CODE)
                add_results(&by_code[turned_code(symmetry, hash.size, code)], results);
        }
    for (int code = 0; code < END_CODE; code++)
        if (by_code[code].games > 0)
            exploration->moves[exploration->count++] = (NextMove){point_of(code), by_code[code]};
    qsort(exploration->moves, (size_t)exploration->count, sizeof(NextMove), by_popularity);
    join_symmetric_moves(&hash, by_code, exploration);
    qsort(exploration->moves, (size_t)exploration->count, sizeof(NextMove), by_popularity);
}

int game_index_games(const GameIndex *index, const ngm_game *position, int *games)
{
    PositionHash hash = position_hash_of(position);
    int count = 0;
    for (Finder finder = {index, .key = position_key(&hash, ngm_game_turn(position))};
         find_next(&finder);)
        games[count++] = finder.game;
    return count;
}
