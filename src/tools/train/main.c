/* Fits the network to self-play shards, in memory that does not grow with them. The shards are cut
 * into pieces, and each round replays the games of a few pieces from all over them.
 *
 * Beside the weights it keeps a checkpoint, from which the same command carries on after a kill and
 * the next generation starts. */
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "tools/knobs.h"
#include "tools/tools.h"
#include "tools/train/adam.h"
#include "tools/train/model.h"
#include "tools/train/pass.h"

enum { HELD_OUT_EVERY = 25, MOST_HELD_OUT = 100000, WARM_UP_STEPS = 400 };
enum { PIECE_BYTES = 16384, PIECES_IN_A_ROUND = 128 }; /* about 2,500 games, in 200 MB */

/* Fixed, so that runs with different targets can be compared. */
static const double held_out_hindsight = 0.8;

typedef struct Plan {
    const char *out, *from, *weights, *yardstick;
    double seed, epochs, batch, rate, decay, policy_weight, hindsight;
} Plan;

typedef struct Trainer {
    FloatNet net, net_gradient;
    TrainingPass pass;
    Checkpoint state;
    Learner gradient;
    Factors factors;
    Sampler *sampler;
    SampleSet training, held_out;
    char **shards;
    int64_t *ends; /* how many pieces each shard and those before it have */
    int64_t piece_count;
} Trainer;

static void count_pieces(Trainer *trainer, int shard_count)
{
    trainer->ends = blob_new((size_t)(shard_count + 1) * sizeof *trainer->ends);
    for (int i = 0; i < shard_count; i++) {
        struct stat status;
        if (stat(trainer->shards[i], &status) != 0)
            tool_fail(trainer->shards[i], strerror(errno));
        trainer->piece_count += (status.st_size + PIECE_BYTES - 1) / PIECE_BYTES;
        trainer->ends[i] = trainer->piece_count;
    }
}

/* Adds the games that start from `start` up to `end` to the set. */
static void replay(Trainer *trainer, const char *path, off_t start, off_t end, double hindsight,
                   SampleSet *set)
{
    FILE *file = fopen(path, "r");
    if (!file || (start > 0 && fseeko(file, start - 1, SEEK_SET) != 0))
        tool_fail(path, strerror(errno));
    for (int byte = 0; start > 0 && byte != '\n' && byte != EOF;)
        byte = getc(file);
    for (ShardGame game; ftello(file) < end &&
                         (set != &trainer->held_out || set->count < MOST_HELD_OUT) &&
                         shard_read(file, &game);)
        sampler_add_game(trainer->sampler, &game, hindsight, set);
    fclose(file);
}

static void replay_piece(Trainer *trainer, int64_t piece, double hindsight, SampleSet *set)
{
    int shard = 0;
    while (trainer->ends[shard] <= piece)
        shard++;
    off_t start = (piece - (shard ? trainer->ends[shard - 1] : 0)) * PIECE_BYTES;
    replay(trainer, trainer->shards[shard], start, start + PIECE_BYTES, hindsight, set);
}

/* Whole games are held out, as positions from one game give each other away. */
static bool is_held_out(const Plan *plan, int64_t piece)
{
    return !plan->yardstick && piece % HELD_OUT_EVERY == HELD_OUT_EVERY - 1;
}

static void hold_out(Trainer *trainer, const Plan *plan)
{
    if (plan->yardstick)
        replay(trainer, plan->yardstick, 0, INT32_MAX, held_out_hindsight, &trainer->held_out);
    for (int64_t piece = trainer->piece_count - 1;
         piece >= 0 && trainer->held_out.count < MOST_HELD_OUT; piece--)
        if (is_held_out(plan, piece))
            replay_piece(trainer, piece, held_out_hindsight, &trainer->held_out);
}

static void validate(Trainer *trainer, const char *when)
{
    const SampleSet *set = &trainer->held_out;
    double value_loss = 0, policy_loss = 0, count = fmax((double)set->count, 1);
    model_expand(&trainer->state.model, &trainer->factors, true, &trainer->net);
    for (const Sample *sample = set->samples; sample < set->samples + set->count; sample++) {
        pass_forward(&trainer->pass, &trainer->net, sample, &set->points[sample->first_point]);
        value_loss += trainer->pass.value_loss;
        policy_loss += trainer->pass.policy_loss;
    }
    printf("%s: value loss %.4f, policy loss %.4f on %zu held-out positions\n", when,
           value_loss / count, policy_loss / count, set->count);
    fflush(stdout);
}

static size_t common_divisor(size_t a, size_t b)
{
    return b ? common_divisor(b, a % b) : a;
}

/* Each pass strides through `count` things with its own step, which visits each once. */
static size_t shuffled(size_t number, size_t count, uint64_t seed)
{
    size_t stride = count / 4 + random_mix(seed, number / count) % (count / 2 + 1);
    while (common_divisor(stride, count) != 1)
        stride++;
    return number % count * stride % count;
}

/* Adds the batch's mean value and policy losses to running averages. */
static void run_batch(Trainer *trainer, const Plan *plan, size_t first, size_t end,
                      double losses[2])
{
    const SampleSet *set = &trainer->training;
    uint64_t seed = random_mix((uint64_t)plan->seed, (uint64_t)trainer->state.pieces);
    model_expand(&trainer->state.model, &trainer->factors, true, &trainer->net);
    for (size_t number = first; number < end; number++) {
        const Sample *sample = &set->samples[shuffled(number, set->count, seed)];
        const SamplePoint *points = &set->points[sample->first_point];
        pass_forward(&trainer->pass, &trainer->net, sample, points);
        pass_backward(&trainer->pass, &trainer->net, sample, points, (float)plan->policy_weight,
                      &trainer->net_gradient);
        losses[0] += (trainer->pass.value_loss - losses[0]) / 50000;
        losses[1] += (trainer->pass.policy_loss - losses[1]) / 50000;
    }
    model_gather(&trainer->net, &trainer->factors, &trainer->net_gradient, &trainer->gradient);
}

/* Learns from the next pieces, of `total` in the whole fit. */
static void run_round(Trainer *trainer, const Plan *plan, int64_t total, double losses[2])
{
    Checkpoint *state = &trainer->state;
    SampleSet *set = &trainer->training;
    int64_t pieces =
        total - state->pieces < PIECES_IN_A_ROUND ? total - state->pieces : PIECES_IN_A_ROUND;
    set->count = set->point_count = 0;
    for (int64_t number = state->pieces; number < state->pieces + pieces; number++) {
        int64_t piece =
            (int64_t)shuffled((size_t)number, (size_t)trainer->piece_count, (uint64_t)plan->seed);
        if (!is_held_out(plan, piece))
            replay_piece(trainer, piece, plan->hindsight, set);
    }
    size_t batches = (size_t)ceil((double)set->count / plan->batch);
    for (size_t batch = 0; batch < batches; batch++) {
        double done = ((double)state->pieces + (double)pieces * (double)batch / (double)batches) /
                      (double)total;
        double rate = plan->rate * fmin((double)(state->step + 1) / WARM_UP_STEPS, 1 - done);
        run_batch(trainer, plan, set->count * batch / batches, set->count * (batch + 1) / batches,
                  losses);
        adam_step(state, &trainer->gradient, (float)rate, (float)plan->decay);
    }
    state->pieces += pieces;
}

static void fit(Trainer *trainer, const Plan *plan, const char *checkpoint)
{
    enum { ROUNDS_BETWEEN_CHECKPOINTS = 10 };
    Checkpoint *state = &trainer->state;
    double losses[2] = {0};
    Progress progress = progress_start("pieces", state->pieces,
                                       (int64_t)ceil(plan->epochs * (double)trainer->piece_count));
    for (int round = 1; state->pieces < progress.total; round++) {
        run_round(trainer, plan, progress.total, losses);
        if (round % ROUNDS_BETWEEN_CHECKPOINTS == 0)
            blob_write(checkpoint, state, sizeof *state);
        char note[64];
        snprintf(note, sizeof note, "value loss %.4f, policy loss %.4f", losses[0], losses[1]);
        progress_show(&progress, state->pieces, note);
    }
    blob_write(checkpoint, state, sizeof *state);
}

static void start_model(Checkpoint *state, const Factors *factors, const Plan *plan)
{
    if (plan->from) {
        if (!blob_read(plan->from, state, sizeof *state))
            tool_fail(plan->from, "cannot be read");
    } else if (plan->weights) {
        SearchStyle style = style_from(plan->weights, NULL);
        model_recover(style.net, factors, &state->model);
        style_free(&style);
    } else {
        model_randomise(&state->model, &(Random){(uint64_t)plan->seed});
    }
    memset(&state->mean, 0, sizeof state->mean);
    memset(&state->variance, 0, sizeof state->variance);
    state->step = state->pieces = 0;
}

static void train(Trainer *trainer, const Plan *plan)
{
    char checkpoint[PATH_MAX];
    snprintf(checkpoint, sizeof checkpoint, "%s.checkpoint", plan->out);
    factors_build(&trainer->factors);
    if (!blob_read(checkpoint, &trainer->state, sizeof trainer->state))
        start_model(&trainer->state, &trainer->factors, plan);
    validate(trainer, "before");
    fit(trainer, plan, checkpoint);
    validate(trainer, "after");
    Net *net = blob_new(sizeof *net);
    quantise(&trainer->net, net);
    blob_write(plan->out, net, sizeof *net);
    free(net);
}

int main(int argc, char **argv)
{
    Plan plan = {NULL, NULL, NULL, NULL, 1, 2, 2048, 0.007, 0.06, 0.15, 0.6};
    const Argument arguments[] = {
        {"--out", NULL, &plan.out, "the weights file to write"},
        {"--from", NULL, &plan.from, "an earlier run's checkpoint to start from"},
        {"--weights", NULL, &plan.weights, "or a weights file; with neither, a random start"},
        {"--yardstick", NULL, &plan.yardstick, "a shard to judge by, in place of one game in 25"},
        {"--seed", &plan.seed, NULL, "for the first weights and the order of samples"},
        {"--epochs", &plan.epochs, NULL, "passes over the positions"},
        {"--batch", &plan.batch, NULL, "positions in a step"},
        {"--rate", &plan.rate, NULL, "the learning rate, which falls to zero"},
        {"--decay", &plan.decay, NULL, "weight decay"},
        {"--policy-weight", &plan.policy_weight, NULL, "the policy's share of the loss"},
        {"--hindsight", &plan.hindsight, NULL, "0 learns from scores, 1 from results"},
        {0}};
    int first = arguments_parse(argc, argv, "[OPTION]... SHARD... fits the network", arguments);
    if (!plan.out || plan.batch < 1)
        tool_fail(argv[0], "needs --out and a batch of at least 1; try --help");
    Trainer *trainer = blob_new(sizeof *trainer);
    trainer->sampler = sampler_new();
    trainer->shards = argv + first;
    count_pieces(trainer, argc - first);
    hold_out(trainer, &plan);
    train(trainer, &plan);
    sampler_free(trainer->sampler);
    free(trainer->ends);
    sample_set_free(&trainer->training);
    sample_set_free(&trainer->held_out);
    free(trainer);
    return 0;
}
