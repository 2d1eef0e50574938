/* One move may take a million times as long as the next, so the moves take turns, and each turn is
 * longer than that move's last. A hard move then never keeps an easy one from being settled. */
#include "coach/survey.h"

#include "base/clock.h"
#include "base/thread.h"
#include "coach/shapes.h"

enum {
    FIRST_TURN = 256,        /* nodes */
    SHORTENING_TURN = 65536, /* the last turn of a winning move, which finds its length */
    PASS_SHARE = 64          /* the pass answers for most moves, so its turns are longer */
};

typedef struct Inquiry {
    ngm_point point;
    Answer *answer;      /* NULL for the pass */
    uint64_t turn;       /* the nodes of its next turn; 0 once it is settled */
    bool is_taken;       /* by a thread */
    bool is_like_a_pass; /* it holds if a pass does */
} Inquiry;

typedef struct Surveyor {
    const ngm_game *game;
    const SurveyPlan *plan;
    bool must_block;
    int64_t deadline_us;
    pthread_mutex_t lock; /* guards all below */
    Survey *survey;
    uint64_t nodes;
    int count;
    Inquiry inquiries[NGM_MAX_POINTS + 1];
} Surveyor;

/* In freestyle a stone never helps the opponent, unless it is a four and so gives them one too.
 * The other rules have overlines and fouls. */
static void list_moves(Surveyor *surveyor, ngm_game *game)
{
    Survey *survey = surveyor->survey;
    ngm_stone side = ngm_game_turn(game);
    bool tries_pass =
        surveyor->plan->question == WHICH_DEFEND && ngm_game_rule(game) == NGM_FREESTYLE;
    if (tries_pass)
        surveyor->inquiries[surveyor->count++] = (Inquiry){{-1, -1}, .turn = FIRST_TURN};
    for (int x = 0; x < ngm_game_size(game); x++)
        for (int y = 0; y < ngm_game_size(game); y++) {
            if (ngm_game_play(game, (ngm_point){x, y}) != NGM_OK)
                continue;
            Answer *answer = &survey->moves[survey->count++];
            *answer = (Answer){(uint8_t)x, (uint8_t)y, NGM_UNKNOWN, 0};
            surveyor->inquiries[surveyor->count++] =
                (Inquiry){{x, y},
                          answer,
                          FIRST_TURN,
                          .is_like_a_pass = tries_pass && !shapes_has_four(game, side)};
            ngm_game_undo(game);
        }
}

/* The open move that has had the least effort, and the limits of its turn. NULL at the end. */
static Inquiry *take_turn(Surveyor *surveyor, SolverLimits *limits)
{
    *limits = surveyor->plan->limits;
    if (surveyor->deadline_us) {
        limits->time_ms = (surveyor->deadline_us - steady_us()) / 1000;
        if (limits->time_ms <= 0)
            return NULL;
    }
    if ((limits->stop && *limits->stop) || (limits->nodes && surveyor->nodes >= limits->nodes))
        return NULL;
    Inquiry *next = NULL;
    for (Inquiry *each = surveyor->inquiries; each < surveyor->inquiries + surveyor->count; each++)
        if (each->turn && !each->is_taken && (!next || each->turn < next->turn))
            next = each;
    if (!next)
        return NULL;
    next->is_taken = true;
    uint64_t nodes = next->answer ? next->turn : next->turn * PASS_SHARE;
    uint64_t left = limits->nodes ? limits->nodes - surveyor->nodes : nodes;
    limits->nodes = nodes < left ? nodes : left;
    limits->any_length = !next->answer || next->answer->verdict == NGM_UNKNOWN;
    limits->shortest = limits->remember = true;
    limits->needs_threat = !surveyor->must_block;
    return next;
}

static void settle_like_a_pass(Surveyor *surveyor)
{
    for (Inquiry *each = surveyor->inquiries; each < surveyor->inquiries + surveyor->count; each++)
        if (each->answer && each->is_like_a_pass) {
            each->answer->verdict = NGM_NO_WIN;
            each->turn = 0;
        }
}

static void end_turn(Surveyor *surveyor, Inquiry *inquiry, const Proof *proof, bool was_shortening)
{
    Answer *answer = inquiry->answer;
    surveyor->nodes += proof->nodes;
    inquiry->is_taken = false;
    if (proof->verdict == NGM_UNKNOWN) {
        inquiry->turn *= was_shortening ? 0 : 4;
        return;
    }
    bool wants_length = surveyor->plan->question == WHICH_WIN && proof->moves > 2;
    inquiry->turn = wants_length && !was_shortening ? SHORTENING_TURN : 0;
    if (!answer && proof->verdict == NGM_NO_WIN)
        settle_like_a_pass(surveyor);
    if (answer && (!was_shortening || (proof->moves && proof->moves < answer->moves))) {
        answer->verdict = (uint8_t)proof->verdict;
        answer->moves = (uint8_t)proof->moves;
    }
}

static void work(Surveyor *surveyor, Analyst *analyst, ngm_game *game, bool tells)
{
    const SurveyPlan *plan = surveyor->plan;
    SolverLimits limits;
    pthread_mutex_lock(&surveyor->lock);
    for (Inquiry *inquiry; (inquiry = take_turn(surveyor, &limits));) {
        pthread_mutex_unlock(&surveyor->lock);
        Proof proof = plan->question == WHICH_WIN
                          ? analyst_try(analyst, game, inquiry->point, limits)
                          : analyst_attack_after(analyst, game, inquiry->point, limits);
        pthread_mutex_lock(&surveyor->lock);
        end_turn(surveyor, inquiry, &proof, !limits.any_length);
        if (tells && plan->progress && proof.verdict != NGM_UNKNOWN)
            plan->progress(plan->context);
    }
    pthread_mutex_unlock(&surveyor->lock);
}

static void *help(void *context)
{
    Surveyor *surveyor = context;
    ngm_game *game = NULL;
    Analyst *analyst = analyst_new(ngm_game_rule(surveyor->game), surveyor->plan->table_bytes);
    if (analyst && ngm_game_copy(surveyor->game, &game) == NGM_OK)
        work(surveyor, analyst, game, false);
    ngm_game_free(game);
    analyst_free(analyst);
    return NULL;
}

uint64_t survey_moves(Analyst *analyst, const ngm_game *game, const SurveyPlan *plan,
                      Survey *survey)
{
    ngm_stone opponent = other_side(ngm_game_turn(game));
    Surveyor surveyor = {game, plan, shapes_has_four(game, opponent), .survey = survey};
    if (plan->limits.time_ms)
        surveyor.deadline_us = steady_us() + plan->limits.time_ms * 1000;
    survey->count = 0;
    ngm_game *own = NULL;
    if (ngm_game_copy(game, &own) == NGM_OK && pthread_mutex_init(&surveyor.lock, NULL) == 0) {
        list_moves(&surveyor, own);
        Crew helpers = {0};
        for (int i = 0; i < plan->helpers; i++)
            crew_add(&helpers, help, &surveyor);
        work(&surveyor, analyst, own, true);
        crew_join(&helpers);
        pthread_mutex_destroy(&surveyor.lock);
    }
    ngm_game_free(own);
    return surveyor.nodes;
}
