/* The proof is a graph of the positions that no win by threats has settled. Where the attacker
 * moves, alpha-beta proposes one move after another; where the defender moves, every reply is put
 * to the solver, and those that it cannot beat at a glance become nodes in turn. Each step works
 * beneath the attacker's cheapest move and the defender's dearest reply.
 *
 * What must stay true: scores only choose what is tried next. A verdict comes from the solver and
 * the referee alone. */
#include "search/deep_solver.h"

#include <math.h>

#include "base/clock.h"
#include "base/numbers.h"
#include "base/position_key.h"
#include "base/thread.h"
#include "rules/game.h"
#include "search/score.h"
#include "search/search.h"

enum { MOST_THREADS = 64, FIRST_BATCH = 6, BATCH = 48 };

typedef struct Node Node;

typedef struct Edge {
    Node *node; /* which may be a turn or a mirror image of the position after `move` */
    struct Edge *next;
    Cell move;
} Edge;

struct Node {
    uint64_t key; /* the same for all eight symmetries */
    Node *parent; /* the first; its position and `move` give this one's */
    Node *next_alike;
    Edge *edges;
    float cost; /* of proving the rest */
    float
        guess; /* the attacker's cost by one more move; the defender's, until all replies are in */
    int16_t move;
    int16_t best;     /* the attacker's winning move, or the defence that lasts longest */
    int16_t seen_win; /* the move with which alpha-beta saw a five coming, or NO_CELL */
    int16_t replies, replies_taken, replies_done; /* `replies` is -1 until they are listed */
    int16_t tries;                                /* moves that have been proposed */
    uint8_t symmetry, verdict, moves;
    bool attacks, is_busy;
};

typedef struct Prover {
    DeepSolver *deep;
    Solver *solver;
    Search *search;
    ngm_game *game; /* it and the position are at the node that is being worked on */
    int played;
    uint64_t nodes; /* not yet added to the deep solver's */
    Position position;
} Prover;

struct DeepSolver {
    Patterns patterns;
    ngm_stone attacker;
    int prover_count;
    Prover *provers[MOST_THREADS];
    Control control;      /* its `stop` ends the provers' work */
    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t changed;
    Node *nodes, **alike; /* the root is the first node */
    Edge *edges;
    size_t node_count, edge_count, capacity; /* there is room for two edges a node */
    uint64_t searched, most_searched;
    int working;
};

/* ---- Positions ---- */

/* A node for the position, as yet with nothing but its key. */
static Node identify(const Position *position)
{
    PositionHash hash = {.size = position->size};
    for (int i = 0; i < hash.size * hash.size; i++) {
        ngm_point point = {i % hash.size, i / hash.size};
        ngm_stone stone = (ngm_stone)position->stones[cell_of(point)];
        if (stone != NGM_EMPTY)
            position_hash_change(&hash, point, stone, 1);
    }
    PositionKey key = position_key(&hash, position->turn == SIDE_BLACK ? NGM_BLACK : NGM_WHITE);
    return (Node){.key = key.value, .symmetry = (uint8_t)key.symmetry, .replies = -1};
}

static void play(Prover *prover, Cell cell)
{
    ngm_game_play(prover->game, point_of(cell));
    position_play(&prover->position, cell);
    prover->played++;
}

static void undo(Prover *prover)
{
    ngm_game_undo(prover->game);
    position_undo(&prover->position);
    prover->played--;
}

static void go_to(Prover *prover, const Node *node)
{
    if (node->parent) {
        go_to(prover, node->parent);
        play(prover, node->move);
    }
    while (!node->parent && prover->played > 0)
        undo(prover);
}

/* ---- The graph; the lock is held ---- */

static Node *find(const DeepSolver *deep, uint64_t key)
{
    Node *node = deep->alike[key % deep->capacity];
    while (node && node->key != key)
        node = node->next_alike;
    return node;
}

static Node *add_node(DeepSolver *deep, const Node *fresh)
{
    Node *node = &deep->nodes[deep->node_count++],
         **first = &deep->alike[fresh->key % deep->capacity];
    *node = *fresh;
    node->cost = node->guess;
    node->next_alike = *first;
    return *first = node;
}

static void add_child(DeepSolver *deep, Node *parent, const Node *fresh)
{
    Node *child = find(deep, fresh->key);
    Edge *edge = &deep->edges[deep->edge_count++];
    *edge = (Edge){child ? child : add_node(deep, fresh), parent->edges, fresh->move};
    parent->edges = edge;
}

/* Whether every prover could add a whole batch. */
static bool has_room(const DeepSolver *deep)
{
    size_t reserve = (size_t)deep->prover_count * BATCH;
    return deep->node_count + reserve <= deep->capacity &&
           deep->edge_count + reserve <= 2 * deep->capacity;
}

static void note_defence(Node *node, Cell reply, int moves)
{
    if (moves > node->moves) {
        node->moves = (uint8_t)smaller(moves, LONGEST_PROOF);
        node->best = (int16_t)reply;
    }
}

static void refresh_attack(Node *node)
{
    bool has_hope = node->guess < INFINITY;
    node->cost = node->guess;
    for (const Edge *edge = node->edges; edge; edge = edge->next) {
        const Node *child = edge->node;
        if (child->verdict == NGM_PROVED_WIN) {
            node->verdict = NGM_PROVED_WIN;
            node->moves = (uint8_t)(child->moves + 1);
            node->best = (int16_t)edge->move;
            return;
        }
        has_hope |= child->verdict == NGM_UNKNOWN;
        if (child->verdict == NGM_UNKNOWN)
            node->cost = fminf(node->cost, child->cost);
    }
    if (!has_hope)
        node->verdict = NGM_NO_WIN;
}

static void refresh_defence(Node *node)
{
    int unheard = node->replies < 0 ? 1 : node->replies - node->replies_done;
    bool is_open = unheard > 0;
    float sum = 0;
    for (const Edge *edge = node->edges; edge; edge = edge->next) {
        const Node *child = edge->node;
        if (child->verdict == NGM_NO_WIN)
            node->verdict = NGM_NO_WIN;
        if (child->verdict == NGM_PROVED_WIN && edge->move != NO_CELL)
            note_defence(node, edge->move, child->moves);
        if (child->verdict != NGM_UNKNOWN)
            continue;
        is_open = true;
        sum += child->cost *
               (float)(edge->move == NO_CELL ? 1 + unheard : 1); /* most are like a pass */
    }
    node->cost = unheard ? fmaxf(sum, node->guess) : sum;
    if (!is_open && node->verdict == NGM_UNKNOWN)
        node->verdict = NGM_PROVED_WIN;
}

static void refresh(Node *node)
{
    if (node->verdict == NGM_UNKNOWN && node->attacks)
        refresh_attack(node);
    else if (node->verdict == NGM_UNKNOWN)
        refresh_defence(node);
}

/* The attacker's cheapest move; NULL if a new one looks cheaper. */
static const Edge *favourite(const Node *node)
{
    const Edge *best = NULL;
    for (const Edge *edge = node->edges; edge; edge = edge->next)
        if (edge->node->verdict == NGM_UNKNOWN &&
            edge->node->cost <= (best ? best->node->cost : node->guess))
            best = edge;
    return best;
}

/* ---- The work at one node; the lock is not held ---- */

/* The nodes that each kind of step may take. They, and the costs, are fitted to the work of proving
 * some hard positions of four stones. */
enum {
    NODES_FOR_A_REPLY = 2000, /* the solver's */
    NODES_FOR_A_SECOND_LOOK = 5000,
    NODES_FOR_A_SCORE = 4000, /* alpha-beta's */
    LEAST_NODES_FOR_A_MOVE = 3000
};

/* In units of a position that the search sees won. One term is the size of a win's proof, and the
 * other the risk that there is no win. Too low a cost makes every move look worse than the next. */
static float cost_of(int score)
{
    enum { EASY = 3400, SIZE_SCALE = 450, SURE = 1400, RISK_SCALE = 150, HOPELESS = -1500 };
    score = larger(score, HOPELESS);
    return 1 + expf((float)(EASY - score) / SIZE_SCALE) + expf((float)(SURE - score) / RISK_SCALE);
}

static SolverLimits limits_of(const Prover *prover, uint64_t nodes)
{
    return (SolverLimits){
        .nodes = nodes, .stop = &prover->deep->control.stop, .any_length = true, .remember = true};
}

static int glance(Prover *prover, uint64_t nodes)
{
    SolverLimits limits = limits_of(prover, nodes);
    return solver_glance(prover->solver, &prover->position, &limits, &prover->nodes);
}

static SearchLine think(Prover *prover, const Limits *limits)
{
    Report report;
    search_run(prover->search, prover->game, limits, &prover->deep->control, &report);
    prover->nodes += report.nodes;
    return report.lines[0];
}

/* What the board shows with no search. */
static ngm_verdict plain_verdict(const ngm_game *game, ngm_stone attacker)
{
    ngm_outcome outcome = ngm_game_outcome(game);
    if (outcome == outcome_won_by(attacker))
        return NGM_PROVED_WIN;
    bool has_hope = outcome == NGM_PLAYING && board_has_room_for_five(game_board(game), attacker);
    return has_hope ? NGM_UNKNOWN : NGM_NO_WIN;
}

/* The node for the prover's position, which its last move has reached from `parent`. */
static Node child_of(Node *parent, const Prover *prover)
{
    Node child = identify(&prover->position);
    child.parent = parent;
    child.move = (int16_t)position_last(&prover->position, 0);
    child.attacks = !parent->attacks;
    child.verdict = (uint8_t)plain_verdict(prover->game, prover->deep->attacker);
    return child;
}

static bool is_lost(Prover *prover, uint64_t nodes)
{
    SolverLimits limits = limits_of(prover, nodes);
    Proof loss = solver_defend(prover->solver, &prover->position, &limits);
    prover->nodes += loss.nodes;
    return loss.verdict == NGM_PROVED_WIN;
}

/* The choice matters more, and gets more thought, the dearer the proof looks. */
static void propose_move(Prover *prover, Node *node)
{
    const float last_resort = 1e30F;
    DeepSolver *deep = prover->deep;
    Limits limits = {.nodes =
                         (uint64_t)(LEAST_NODES_FOR_A_MOVE * fminf(powf(node->guess, 0.4F), 100))};
    for (const Edge *edge = node->edges; edge; edge = edge->next)
        point_set_add(&limits.avoided, point_of(edge->move));
    /* First moves score alike, but symmetry folds the replies to the centre best. */
    ngm_point centre = {prover->position.size / 2, prover->position.size / 2};
    bool opens = node->tries == 0 && game_stone_count(prover->game) == 0;
    if (opens) {
        limits.candidates = &centre;
        limits.candidate_count = 1;
    }
    Cell seen_win = node->tries ? NO_CELL : node->seen_win;
    node->is_busy = true;
    pthread_mutex_unlock(&deep->lock);
    int moves = seen_win == NO_CELL ? glance(prover, NODES_FOR_A_SECOND_LOOK) : 0;
    SearchLine line = {0};
    if (seen_win != NO_CELL)
        line = (SearchLine){1, {point_of(seen_win)}, .score = SCORE_WON};
    else if (!moves)
        line = think(prover, &limits);
    bool loses = line.win_in < 0 && node->tries == 0 && is_lost(prover, limits.nodes);
    bool is_new = line.length && line.points[0].x >= 0 &&
                  !point_set_has(&limits.avoided, line.points[0]) &&
                  ngm_game_check(prover->game, line.points[0]) == NGM_OK;
    Node child = {0};
    if (is_new) {
        play(prover, cell_of(line.points[0]));
        child = child_of(node, prover);
        child.guess = cost_of(line.score);
    }
    pthread_mutex_lock(&deep->lock);
    node->is_busy = false;
    if (node->verdict != NGM_UNKNOWN)
        return; /* another prover has settled it meanwhile */
    if (moves || loses) {
        node->verdict = moves ? NGM_PROVED_WIN : NGM_NO_WIN;
        node->moves = (uint8_t)moves;
    } else if (is_new) {
        add_child(deep, node, &child);
        node->tries++;
        /* Another move is worth a try only once this one has proved much dearer than it looked. */
        node->guess =
            opens ? last_resort : fminf(fmaxf(3 * child.guess, 2 * node->guess), last_resort);
    } else {
        node->guess = INFINITY;
    }
}

static void examine_reply(Prover *prover, Node *node, Cell reply)
{
    DeepSolver *deep = prover->deep;
    play(prover, reply);
    Node child = child_of(node, prover);
    pthread_mutex_lock(&deep->lock);
    bool is_settled = child.verdict != NGM_UNKNOWN || find(deep, child.key);
    pthread_mutex_unlock(&deep->lock);
    int moves =
        is_settled ? 0
                   : glance(prover, reply == NO_CELL ? NODES_FOR_A_SECOND_LOOK : NODES_FOR_A_REPLY);
    if (!is_settled && !moves) {
        SearchLine line = think(prover, &(Limits){.nodes = NODES_FOR_A_SCORE});
        child.guess = cost_of(line.score);
        child.seen_win = (int16_t)(line.win_in > 0 ? cell_of(line.points[0]) : NO_CELL);
    }
    undo(prover);
    pthread_mutex_lock(&deep->lock);
    if (!moves)
        add_child(deep, node, &child);
    else if (reply != NO_CELL)
        note_defence(node, reply, moves);
    node->replies_done++;
    pthread_mutex_unlock(&deep->lock);
}

/* The likeliest replies come in a small batch of their own, which often ends the move's trial. */
static void examine_replies(Prover *prover, Node *node)
{
    DeepSolver *deep = prover->deep;
    int first = node->replies_taken, end = first + (first ? BATCH : FIRST_BATCH);
    node->replies_taken = (int16_t)end;
    pthread_mutex_unlock(&deep->lock);
    /* With no limit, every prover gets the same list. */
    Defences defences;
    solver_list_defences(prover->solver, &prover->position,
                         &(SolverLimits){.nodes = UINT64_MAX / 2, .remember = true}, &defences);
    for (int i = first; i < end && i < defences.count; i++)
        examine_reply(prover, node, defences.cells[i]);
    pthread_mutex_lock(&deep->lock);
    node->replies = (int16_t)defences.count;
    note_defence(node, NO_CELL, defences.others_lose_in);
    if (!defences.count && !defences.others_lose_in)
        node->verdict = NGM_NO_WIN;
}

/* ---- Choosing the work; the lock is held ---- */

static bool work_beneath(Prover *prover, Node *node);

static bool work_on_replies(Prover *prover, Node *node)
{
    if (node->replies_taken == 0 || node->replies_taken < node->replies) {
        go_to(prover, node);
        examine_replies(prover, node);
        return true;
    }
    /* The dearest first; the next only if other provers have taken all that it offers. */
    bool was_tried[NGM_MAX_POINTS + 1] = {false};
    for (;;) {
        const Edge *dearest = NULL;
        int index = 0, chosen = 0;
        for (const Edge *edge = node->edges; edge; edge = edge->next, index++)
            if (!was_tried[index] && edge->node->verdict == NGM_UNKNOWN &&
                (!dearest || edge->node->cost > dearest->node->cost)) {
                dearest = edge;
                chosen = index;
            }
        if (!dearest || work_beneath(prover, dearest->node))
            return dearest;
        was_tried[chosen] = true;
    }
}

/* False if there is nothing to do there until another prover has finished. */
static bool work_beneath(Prover *prover, Node *node)
{
    float cost = node->cost;
    refresh(node);
    if (node->verdict != NGM_UNKNOWN || node->cost > cost)
        return true; /* news that came by another path, which may change the choices above */
    bool has_worked = !node->is_busy;
    if (!node->attacks) {
        has_worked = work_on_replies(prover, node);
    } else if (favourite(node)) {
        has_worked = work_beneath(prover, favourite(node)->node);
    } else if (!node->is_busy) {
        go_to(prover, node);
        propose_move(prover, node);
    }
    refresh(node);
    return has_worked;
}

static void *prove(void *context)
{
    Prover *prover = context;
    DeepSolver *deep = prover->deep;
    pthread_mutex_lock(&deep->lock);
    while (!deep->control.stop) {
        bool has_worked = work_beneath(prover, deep->nodes);
        deep->searched += prover->nodes;
        prover->nodes = 0;
        if (deep->nodes->verdict != NGM_UNKNOWN || !has_room(deep) ||
            deep->searched >= deep->most_searched)
            deep->control.stop = true;
        if (has_worked || deep->control.stop)
            pthread_cond_broadcast(&deep->changed);
        else
            pthread_cond_wait(&deep->changed, &deep->lock);
    }
    pthread_mutex_unlock(&deep->lock);
    return NULL;
}

/* ---- Reading the proof ---- */

/* The move that the graph has for the position, turned to suit it; NO_CELL if it has none. */
static Cell known_move(const DeepSolver *deep, const Position *position)
{
    Node wanted = identify(position);
    const Node *node = find(deep, wanted.key);
    if (!node || node->verdict != NGM_PROVED_WIN || node->best == NO_CELL)
        return NO_CELL;
    Symmetry symmetry = symmetry_between(node->symmetry, wanted.symmetry);
    return cell_of(symmetry_point(symmetry, position->size, point_of(node->best)));
}

/* A leaf's win was found once, so it is found again, though perhaps not as quickly. */
static const SolverLimits finding_again = {.nodes = 1U << 26, .any_length = true, .remember = true};

ngm_point deep_solver_move(DeepSolver *deep, Position *position)
{
    Prover *prover = deep->provers[0];
    ngm_point move = point_of(known_move(deep, position));
    if (move.x < 0) {
        Proof leaf = solver_attack(prover->solver, position, &finding_again);
        move = leaf.verdict == NGM_PROVED_WIN ? leaf.line.points[0] : move;
    }
    return move;
}

static Proof read_proof(DeepSolver *deep)
{
    Prover *prover = deep->provers[0];
    Proof proof = {.verdict = NGM_PROVED_WIN, .line.chance = 1000};
    SearchLine *line = &proof.line;
    go_to(prover, deep->nodes);
    for (Cell cell; (cell = known_move(deep, &prover->position)) != NO_CELL; play(prover, cell))
        line->points[line->length++] = point_of(cell);
    if (ngm_game_outcome(prover->game) == NGM_PLAYING) {
        Proof leaf = (line->length % 2 ? solver_defend : solver_attack)(
            prover->solver, &prover->position, &finding_again);
        if (leaf.verdict != NGM_PROVED_WIN)
            return (Proof){.verdict = NGM_UNKNOWN};
        for (int i = 0; i < leaf.line.length; i++)
            line->points[line->length++] = leaf.line.points[i];
    }
    proof.moves = larger(deep->nodes->moves, (line->length + 1) / 2);
    line->win_in = 2 * proof.moves - 1;
    return proof;
}

/* ---- The whole ---- */

/* The share of the defender's next `turns` replies that are beaten. One turn would show little, as
 * the dearest work is done first, and so a hard proof's first replies all fall near its end. */
static float share_beaten(const Node *node, int turns)
{
    if (node->verdict != NGM_UNKNOWN || turns == 0)
        return node->verdict == NGM_PROVED_WIN ? 1 : 0;
    if (node->attacks) {
        const Edge *edge = favourite(node);
        return edge ? share_beaten(edge->node, turns) : 0;
    }
    if (node->replies <= 0)
        return 0;
    float beaten = node->replies_done;
    for (const Edge *edge = node->edges; edge; edge = edge->next)
        beaten -= 1 - share_beaten(edge->node, turns - 1);
    return beaten / (float)node->replies;
}

static void tell_progress(DeepSolver *deep, Control *control)
{
    const Edge *edge = favourite(deep->nodes);
    if (!edge || edge->node->replies <= 0)
        return;
    Report report = {.nodes = deep->searched, .line_count = 1};
    report.lines[0] = (SearchLine){
        1, {point_of(edge->move)}, .chance = (int)(1000 * share_beaten(edge->node, 2))};
    control->progress(control->context, &report);
}

/* The caller's thread only watches the clock, so that no prover's long step can delay a stop. */
static void supervise(DeepSolver *deep, int64_t time_ms, Control *control)
{
    enum { LOOK_US = 2000, PROGRESS_US = 250000 };
    int64_t started_us = steady_us(), told_us = started_us;
    while (!deep->control.stop) {
        nanosleep(&(struct timespec){.tv_nsec = LOOK_US * 1000}, NULL);
        int64_t now_us = steady_us();
        pthread_mutex_lock(&deep->lock);
        if ((control && control->stop) || (time_ms && now_us - started_us >= time_ms * 1000)) {
            deep->control.stop = true;
            pthread_cond_broadcast(&deep->changed);
        } else if (control && control->progress && now_us - told_us >= PROGRESS_US) {
            tell_progress(deep, control);
            told_us = now_us;
        }
        pthread_mutex_unlock(&deep->lock);
    }
}

Proof deep_solver_run(DeepSolver *deep, const SolverLimits *limits, Control *control)
{
    uint64_t searched_before = deep->searched;
    deep->most_searched = limits->nodes ? deep->searched + limits->nodes : UINT64_MAX;
    deep->control.stop = !has_room(deep);
    Crew crew = {0};
    for (int i = 0; i < deep->prover_count; i++)
        crew_add(&crew, prove, deep->provers[i]);
    if (crew.count > 0)
        supervise(deep, limits->time_ms, control);
    crew_join(&crew);
    Proof proof = {.verdict = deep->nodes->verdict};
    if (proof.verdict == NGM_PROVED_WIN)
        proof = read_proof(deep);
    proof.nodes = deep->searched - searched_before;
    return proof;
}

static bool add_prover(DeepSolver *deep, const ngm_game *game, size_t bytes)
{
    Prover *prover = calloc(1, sizeof *prover);
    if (!prover)
        return false;
    deep->provers[deep->prover_count++] = prover;
    SearchStyle style = style_default();
    prover->deep = deep;
    prover->solver = solver_new(bytes / 2);
    prover->search = search_new(&style);
    position_set(&prover->position, &deep->patterns, game);
    return prover->solver && prover->search &&
           search_reserve(prover->search, 1, bytes / 2) == NGM_OK &&
           ngm_game_copy(game, &prover->game) == NGM_OK;
}

DeepSolver *deep_solver_new(const ngm_game *game, int threads, size_t bytes)
{
    DeepSolver *deep = calloc(1, sizeof *deep);
    if (!deep)
        return NULL;
    pthread_mutex_init(&deep->lock, NULL);
    pthread_cond_init(&deep->changed, NULL);
    patterns_build(&deep->patterns, ngm_game_rule(game));
    deep->attacker = ngm_game_turn(game);
    threads = clamp(threads, 1, MOST_THREADS);
    deep->capacity = bytes / 2 / (sizeof(Node) + sizeof(Node *) + 2 * sizeof(Edge)) + 1;
    deep->nodes = calloc(deep->capacity, sizeof(Node));
    deep->alike = calloc(deep->capacity, sizeof(Node *));
    deep->edges = calloc(2 * deep->capacity, sizeof(Edge));
    bool is_whole = deep->nodes && deep->alike && deep->edges;
    while (is_whole && deep->prover_count < threads)
        is_whole = add_prover(deep, game, bytes / 2 / (size_t)threads);
    if (!is_whole) {
        deep_solver_free(deep);
        return NULL;
    }
    Node root = identify(&deep->provers[0]->position);
    root.attacks = true;
    root.verdict = (uint8_t)plain_verdict(game, deep->attacker);
    root.guess = cost_of(think(deep->provers[0], &(Limits){.nodes = NODES_FOR_A_SCORE}).score);
    add_node(deep, &root);
    return deep;
}

void deep_solver_free(DeepSolver *deep)
{
    if (!deep)
        return;
    for (int i = 0; i < deep->prover_count; i++) {
        solver_free(deep->provers[i]->solver);
        search_free(deep->provers[i]->search);
        ngm_game_free(deep->provers[i]->game);
        free(deep->provers[i]);
    }
    pthread_cond_destroy(&deep->changed);
    pthread_mutex_destroy(&deep->lock);
    free(deep->edges);
    free(deep->alike);
    free(deep->nodes);
    free(deep);
}
