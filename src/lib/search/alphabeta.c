/* Principal-variation search, in which the policy decides how deep each move is looked at. */
#include "base/numbers.h"
#include "search/worker.h"

#include <string.h>

#include "rules/random.h"
#include "search/moves.h"
#include "search/order.h"

typedef struct SearchNode {
    int alpha, beta, depth, ply;
    bool is_pv, is_threatened;
    HashEntry known;
    int value; /* the best guess without a search */
    int best_score;
    Cell best_move;
} SearchNode;

enum { UNHASHED_DEPTH = 4 * ONE_PLY };
enum { MAX_REMEMBERED = 16, MAX_WAITING = 16 };

static int search_node(Worker *worker, SearchNode *node);

static SearchNode new_node(int ply, int depth, int alpha, int beta)
{
    return (SearchNode){.alpha = alpha,
                        .beta = beta,
                        .depth = depth,
                        .ply = ply,
                        .is_pv = beta - alpha > 1,
                        .best_score = -SCORE_INFINITE,
                        .best_move = NO_CELL};
}

/* The score of the move just played, for the side that played it. */
static int search_child(Worker *worker, const SearchNode *node, int depth, int beta)
{
    SearchNode child = new_node(node->ply + 1, depth, -beta, -node->alpha);
    return -search_node(worker, &child);
}

static void play(Worker *worker, Cell cell)
{
    const Position *position = &worker->position;
    __builtin_prefetch(
        hash_bucket(&worker->shared->hash, position->key ^ move_key(position->turn, cell)));
    worker_play(worker, cell);
}

static void extend_variation(Worker *worker, int ply, Cell cell)
{
    Variation *line = &worker->variations[ply];
    line->cells[0] = (uint16_t)cell;
    line->length = line[1].length + 1;
    memcpy(line->cells + 1, line[1].cells, (size_t)line[1].length * sizeof *line->cells);
}

/* Great favours are rare. If they were common, one of the very best moves would always have one. */
static int root_favour(const Worker *worker, Cell cell)
{
    enum { STEPS = 64 };
    Random random = {random_mix(worker->shared->limits->seed, (uint64_t)cell)};
    int luck = random_below(&random, STEPS);
    return worker->whim * luck * luck * luck / (STEPS * STEPS * STEPS);
}

static int favoured(int score, int favour)
{
    return is_decided(score) ? score : score + favour;
}

/* Returns whether the move refutes the opponent's last. */
static bool record_move(Worker *worker, SearchNode *node, Cell cell, int score)
{
    node->best_score = larger(node->best_score, score);
    if (score <= node->alpha)
        return false;
    node->best_move = cell;
    node->alpha = score;
    if (node->is_pv)
        extend_variation(worker, node->ply, cell);
    if (node->ply == 0)
        worker->root_score = favoured(score, -root_favour(worker, cell));
    return score >= node->beta;
}

/* The block is free of depth: the four has paid for both. */
static int answer_four(Worker *worker, SearchNode *node)
{
    Cell blocks[NGM_MAX_POINTS];
    int count = moves_against_five(&worker->position, blocks);
    node->best_score = -win_at(node->ply + 2);
    for (int i = 0; i < count; i++) {
        play(worker, blocks[i]);
        int score = search_child(worker, node, node->depth - (count - 1) * ONE_PLY / 2, node->beta);
        worker_undo(worker);
        if (record_move(worker, node, blocks[i], score))
            break;
    }
    return node->best_score;
}

static int move_cost(const Worker *worker, const SearchNode *node, Cell cell)
{
    Threat threat = position_threat(&worker->position, worker->position.turn, cell);
    if (threat >= THREAT_FOUR)
        return worker->tuning.four_cost + (node->is_threatened ? ONE_PLY / 2 : 0);
    if (node->is_threatened)
        return worker->tuning.defence_cost;
    return threat >= THREAT_OPEN_THREE ? worker->tuning.three_cost : ONE_PLY;
}

static int reduction(const Worker *worker, const SearchNode *node, int tried, int surprise)
{
    const Tuning *tuning = &worker->tuning;
    int doublings = rough_log2((uint32_t)larger(node->depth, ONE_PLY)) - rough_log2(ONE_PLY);
    int slope = tuning->surprise_slope + tuning->surprise_growth * doublings / SURPRISE_UNIT;
    int late = doublings * rough_log2((uint32_t)tried + 1) / SURPRISE_UNIT;
    int total =
        (slope * (surprise - tuning->surprise_free) + tuning->late_slope * late) / SURPRISE_UNIT;
    if (node->is_pv)
        return total - tuning->pv_relief;
    int deficit = smaller(larger(node->alpha - node->value, -NET_SCORE_UNIT), 3 * NET_SCORE_UNIT);
    return total + deficit * tuning->deficit_reduction / NET_SCORE_UNIT;
}

/* A later move must first beat alpha in a reduced search with no window. */
static int search_later_move(Worker *worker, const SearchNode *node, int depth, int reduced_depth)
{
    int score = search_child(worker, node, reduced_depth, node->alpha + 1);
    if (score > node->alpha && score < SCORE_WON && reduced_depth < depth && depth > 0)
        score = search_child(worker, node, depth, node->alpha + 1);
    if (score > node->alpha && node->is_pv && (score < node->beta || node->ply == 0))
        score = search_child(worker, node, depth, node->beta);
    return score;
}

typedef struct MoveAttempt {
    Cell cell;
    bool is_first;
    int depth, reduced_depth;
} MoveAttempt;

static int search_move(Worker *worker, const SearchNode *node, const MoveAttempt *move)
{
    int favour = node->ply ? 0 : root_favour(worker, move->cell);
    SearchNode shifted;
    if (favour) {
        shifted = *node;
        shifted.alpha = favoured(node->alpha, -favour);
        shifted.beta = favoured(node->beta, -favour);
        node = &shifted;
    }
    play(worker, move->cell);
    int score = move->is_first ? search_child(worker, node, move->depth, node->beta)
                               : search_later_move(worker, node, move->depth, move->reduced_depth);
    worker_undo(worker);
    return favoured(score, favour);
}

/* Zero where the move is too small a task to be worth a claim. */
static uint64_t claim_for(const Worker *worker, const MoveAttempt *move)
{
    const Position *position = &worker->position;
    return worker->shared->has_helpers && move->reduced_depth >= ONE_PLY
               ? position->key ^ move_key(position->turn, move->cell)
               : 0;
}

/* The principal variation's first move sets the window for the rest, so every thread takes it. */
static bool can_wait(const Worker *worker, const SearchNode *node, const MoveAttempt *move)
{
    uint64_t claim = claim_for(worker, move);
    return claim && !(move->is_first && node->is_pv) && claims_has(&worker->shared->claims, claim);
}

typedef struct Failures {
    int count;
    Cell cells[MAX_REMEMBERED];
} Failures;

/* Returns whether the node needs no more moves. */
static bool try_move(Worker *worker, SearchNode *node, const MoveAttempt *move, Failures *failures)
{
    uint64_t claim = claim_for(worker, move);
    if (claim)
        claims_add(&worker->shared->claims, claim);
    int score = search_move(worker, node, move);
    if (claim)
        claims_drop(&worker->shared->claims, claim);
    if (worker->stopped)
        return true;
    if (record_move(worker, node, move->cell, score)) {
        order_learn(worker, move->cell, failures->cells, failures->count, node->depth);
        return true;
    }
    if (failures->count < MAX_REMEMBERED)
        failures->cells[failures->count++] = move->cell;
    return false;
}

/* Until a move is found that does not lose, every move is tried: so a lost score is believable. */
static bool may_prune(const SearchNode *node)
{
    return node->ply > 0 && node->best_score > -SCORE_WON;
}

static void search_moves(Worker *worker, SearchNode *node)
{
    MoveOrder order;
    order_start(&order,
                node->ply == 0        ? NULL
                : node->is_threatened ? moves_against_three
                                      : moves_nearby,
                node->known.move);
    int surprise = 0;
    Failures failures;
    failures.count = 0;
    MoveAttempt waiting[MAX_WAITING];
    int waiting_count = 0;
    for (int count = 0;; count++) {
        Cell cell = order_next(&order, worker, &surprise);
        if (cell == NO_CELL)
            break;
        int depth = node->depth - move_cost(worker, node, cell);
        int cut = count ? larger(reduction(worker, node, count, surprise), 0) : 0;
        if (may_prune(node) && node->depth - ONE_PLY - cut < -worker->tuning.prune_depth)
            break;
        MoveAttempt move = {cell, count == 0, depth, depth - cut};
        if (waiting_count < MAX_WAITING && can_wait(worker, node, &move))
            waiting[waiting_count++] = move;
        else if (try_move(worker, node, &move, &failures))
            return;
    }
    for (int i = 0; i < waiting_count; i++)
        if (try_move(worker, node, &waiting[i], &failures))
            return;
}

static int expand(Worker *worker, SearchNode *node)
{
    Position *position = &worker->position;
    Cell known = node->known.move; /* another position's, if two keys collide */
    if (position->stones[known] != NGM_EMPTY || !position_allows(position, position->turn, known))
        node->known.move = NO_CELL;
    if (node->known.move == NO_CELL && node->depth >= UNHASHED_DEPTH)
        node->depth -= worker->tuning.unhashed_reduction;
    search_moves(worker, node);
    if (node->best_score > -SCORE_INFINITE)
        return node->best_score;
    return node->is_threatened && position->empty_count > 3 ? -win_at(node->ply + 4) : 0;
}

static int leaf_score(Worker *worker, const SearchNode *node)
{
    int win =
        node->value < node->beta ? win_by_fours(worker, node->ply, worker->tuning.leaf_fours) : 0;
    return win ? win : node->value;
}

/* A margin grows where the network expects the score to swing, and shrinks in calm positions. */
static int scaled_margin(const Worker *worker, int margin, Output swing, int trust)
{
    enum { WHOLE = 64 * NET_SCORE_UNIT };
    int expected = smaller(evaluator_output(&worker->evaluator, swing), 2 * NET_SCORE_UNIT);
    return margin * larger(WHOLE + trust * expected, WHOLE / 5) / WHOLE;
}

/* Whether the value lies so far outside the window that this depth will not bring it back. */
static bool value_settles(const Worker *worker, const SearchNode *node)
{
    const Tuning *tuning = &worker->tuning;
    if (node->is_pv || is_decided(node->beta))
        return false;
    int above = tuning->futility_base + tuning->futility_slope * node->depth / ONE_PLY +
                (node->is_threatened ? tuning->futility_threat : 0);
    int below = tuning->razor_base + tuning->razor_slope * node->depth / ONE_PLY;
    return node->value - scaled_margin(worker, above, OUTPUT_FALL, tuning->fall_trust) >=
               node->beta ||
           node->value + scaled_margin(worker, below, OUTPUT_RISE, tuning->rise_trust) <=
               node->alpha;
}

/* Whether the stored score says on which side of beta the true one lies. */
static bool bounds_beta(const SearchNode *node)
{
    return node->known.bound & (node->known.score >= node->beta ? BOUND_LOWER : BOUND_UPPER);
}

/* Each thread orders moves by its own history, so they ask for slightly different depths. */
static bool hash_settles(const Worker *worker, const SearchNode *node)
{
    int slack = worker->tuning.hash_slack + (worker->shared->has_helpers ? ONE_PLY / 2 : 0);
    const HashEntry *known = &node->known;
    if (node->is_pv || !bounds_beta(node))
        return false;
    return known->depth + slack > node->depth ||
           (known->score >= node->beta ? known->score >= SCORE_WON : known->score <= -SCORE_WON);
}

/* A stored score that lies on the right side of beta, though from too shallow a search, is at least
 * as good a guess as the network's. */
static bool hash_guesses(const SearchNode *node)
{
    return !node->is_pv && !is_decided(node->known.score) && bounds_beta(node);
}

static void remember(Worker *worker, const SearchNode *node, HashEntry entry)
{
    if (!worker->stopped)
        hash_store(&worker->shared->hash, worker->position.key, node->ply, entry);
}

/* The network's value is stored without a bound, which spares the next leaf here the work. */
static int corrected_value(Worker *worker, const SearchNode *node, Kinds kinds, bool is_leaf)
{
    bool is_stored = node->known.bound == BOUND_NONE && node->known.score != NO_SCORE;
    int value = is_leaf && is_stored ? node->known.score
                                     : evaluator_value(&worker->evaluator, &worker->position);
    if (is_leaf && node->known.score == NO_SCORE)
        remember(worker, node, (HashEntry){NO_CELL, value, 0, BOUND_NONE});
    return value + correction_for(&worker->corrections, kinds);
}

static int search_unforced(Worker *worker, SearchNode *node)
{
    Position *position = &worker->position;
    node->known = hash_find(&worker->shared->hash, position->key, node->ply);
    if (hash_settles(worker, node))
        return node->known.score;
    node->is_threatened = faces_open_three(position);
    bool is_leaf = node->depth <= (node->is_threatened ? -worker->tuning.threat_depth : 0);
    Kinds kinds = kinds_of(position);
    int guess = is_leaf && hash_guesses(node) ? 0 : corrected_value(worker, node, kinds, is_leaf);
    node->value = hash_guesses(node) ? node->known.score : guess;
    int alpha = node->alpha, depth = node->depth, score = 0;
    if (is_leaf || value_settles(worker, node)) {
        score = leaf_score(worker, node);
        int lead = is_leaf ? 0 : larger(score - node->beta, 0);
        if (score < SCORE_WON)
            return score - lead * worker->tuning.futility_doubt / 64;
    } else {
        score = expand(worker, node);
    }
    Bound bound = score >= node->beta ? BOUND_LOWER : score > alpha ? BOUND_EXACT : BOUND_UPPER;
    if (!worker->stopped && !is_leaf && bound & (score > guess ? BOUND_LOWER : BOUND_UPPER))
        correction_learn(&worker->corrections, kinds, &worker->tuning, depth, score - guess);
    remember(worker, node, (HashEntry){node->best_move, score, depth, bound});
    return score;
}

static int search_node(Worker *worker, SearchNode *node)
{
    Position *position = &worker->position;
    worker->variations[node->ply].length = 0;
    if (position_count(position, position->turn, THREAT_FIVE))
        return win_at(node->ply + 1);
    if (worker->stopped || position->empty_count == 0 || node->ply >= MAX_PLY - 1)
        return 0;
    if (position_count(position, opposite(position->turn), THREAT_FIVE))
        return answer_four(worker, node);
    int win = win_on_sight(position, node->ply);
    if (win)
        return win;
    /* No five from here can be as quick as one already found. */
    if (win_at(node->ply + 5) <= node->alpha)
        return node->alpha;
    if (-win_at(node->ply + 4) >= node->beta)
        return node->beta;
    return search_unforced(worker, node);
}

/* The more one-sided the game, the less a point of score changes the chance of winning. */
static int scaled_whim(int whim, int value)
{
    int lead = smaller(abs(value), 5 * NET_SCORE_UNIT / 2);
    return whim + whim * lead * lead / (NET_SCORE_UNIT * NET_SCORE_UNIT);
}

int alphabeta_root(Worker *worker, Cell first, int depth, int alpha, int beta)
{
    Position *position = &worker->position;
    SearchNode node = new_node(0, depth * ONE_PLY, alpha, beta);
    worker->root_depth = depth;
    worker->variations[0].length = worker->variations[1].length = 0;
    if (position_threat(position, position->turn, first) == THREAT_FIVE) {
        record_move(worker, &node, first, win_at(1));
        return node.best_score;
    }
    node.value = evaluator_value(&worker->evaluator, position);
    worker->whim = scaled_whim(worker->shared->limits->whim, node.value);
    node.is_threatened = faces_open_three(position);
    node.known.move = first;
    search_moves(worker, &node);
    return node.best_score;
}
