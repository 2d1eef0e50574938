/* Fits the network to self-play shards. Beside the weights it keeps a checkpoint, from which the
 * same command carries on after a kill and the next generation starts. */
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tools/arguments.h"
#include "tools/blob.h"
#include "tools/knobs.h"
#include "tools/progress.h"
#include "tools/train/adam.h"
#include "tools/train/pass.h"
#include "tools/train/quantise.h"
#include "tools/train/recover.h"

enum { HELD_OUT_EVERY = 25, WARM_UP_STEPS = 100, STEPS_BETWEEN_CHECKPOINTS = 1000 };

/* Fixed, so that runs with different targets can be compared. */
static const double held_out_hindsight = 0.8;

typedef struct Plan {
    const char *out, *from, *weights, *yardstick;
    double seed, epochs, batch, rate, decay, policy_weight, hindsight;
} Plan;

typedef struct Trainer {
    FloatNet net, net_gradient;
    Pass pass;
    Checkpoint state;
    Model gradient;
    Factors factors;
    SampleSet training, held_out;
} Trainer;

/* Whole games are held out: positions from one game give each other away. */
static void load_shard(Trainer *trainer, Sampler *sampler, const Plan *plan, const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file)
        tool_fail(path, strerror(errno));
    ShardGame game;
    for (int number = 1; shard_read(file, &game); number++) {
        if (plan->yardstick ? path != plan->yardstick : number % HELD_OUT_EVERY != 0)
            sampler_add_game(sampler, &game, plan->hindsight, &trainer->training);
        else
            sampler_add_game(sampler, &game, held_out_hindsight, &trainer->held_out);
    }
    fclose(file);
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
    printf("%s: value loss %.4f, policy loss %.4f on %zu held-out positions; %zu to train on\n",
           when, value_loss / count, policy_loss / count, set->count, trainer->training.count);
    fflush(stdout);
}

static size_t common_divisor(size_t a, size_t b)
{
    return b ? common_divisor(b, a % b) : a;
}

/* Each epoch strides through the samples with its own step, which visits each once. */
static const Sample *nth_sample(const SampleSet *set, uint64_t seed, size_t number)
{
    size_t stride = set->count / 4 + random_mix(seed, number / set->count) % (set->count / 2 + 1);
    while (common_divisor(stride, set->count) != 1)
        stride++;
    return &set->samples[number % set->count * stride % set->count];
}

/* Adds the batch's mean value and policy losses to running averages. */
static void run_batch(Trainer *trainer, const Plan *plan, double losses[2])
{
    const SampleSet *set = &trainer->training;
    size_t batch = (size_t)plan->batch, first = (size_t)trainer->state.step * batch;
    model_expand(&trainer->state.model, &trainer->factors, true, &trainer->net);
    for (size_t number = first; number < first + batch; number++) {
        const Sample *sample = nth_sample(set, (uint64_t)plan->seed, number);
        const SamplePoint *points = &set->points[sample->first_point];
        pass_forward(&trainer->pass, &trainer->net, sample, points);
        pass_backward(&trainer->pass, &trainer->net, sample, points, (float)plan->policy_weight,
                      &trainer->net_gradient);
        losses[0] += (trainer->pass.value_loss - losses[0]) / 50000;
        losses[1] += (trainer->pass.policy_loss - losses[1]) / 50000;
    }
    model_gather(&trainer->net, &trainer->factors, &trainer->net_gradient, &trainer->gradient);
}

static void fit(Trainer *trainer, const Plan *plan, const char *checkpoint)
{
    Checkpoint *state = &trainer->state;
    double steps = ceil(plan->epochs * (double)trainer->training.count / plan->batch);
    double losses[2] = {0};
    Progress progress = progress_start("steps", state->step, (int64_t)steps);
    while (state->step < progress.total) {
        double step = (double)state->step;
        double rate = plan->rate * fmin((step + 1) / WARM_UP_STEPS, 1 - step / steps);
        run_batch(trainer, plan, losses);
        adam_step(state, &trainer->gradient, (float)rate, (float)plan->decay);
        if (state->step % STEPS_BETWEEN_CHECKPOINTS == 0)
            blob_write(checkpoint, state, sizeof *state);
        char note[64];
        snprintf(note, sizeof note, "value loss %.4f, policy loss %.4f", losses[0], losses[1]);
        progress_show(&progress, state->step, note);
    }
    blob_write(checkpoint, state, sizeof *state);
}

static void start_model(Checkpoint *state, const Factors *factors, const Plan *plan)
{
    if (plan->from) {
        if (!blob_read(plan->from, state, sizeof *state))
            tool_fail(plan->from, "cannot be read");
    } else if (plan->weights) {
        Style style = style_from(plan->weights, NULL);
        model_recover(style.net, factors, &state->model);
        style_free(&style);
    } else {
        model_randomise(&state->model, &(Random){(uint64_t)plan->seed});
    }
    memset(&state->mean, 0, sizeof state->mean);
    memset(&state->variance, 0, sizeof state->variance);
    state->step = 0;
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
    Plan plan = {NULL, NULL, NULL, NULL, 1, 2, 1024, 0.005, 0.1, 0.2, 0.35};
    const Argument arguments[] = {
        {"--out", NULL, &plan.out, "the weights file to write"},
        {"--from", NULL, &plan.from, "an earlier run's checkpoint to start from"},
        {"--weights", NULL, &plan.weights, "or a weights file; with neither, a random start"},
        {"--yardstick", NULL, &plan.yardstick, "a shard to judge by, in place of every 25th game"},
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
    Sampler *sampler = sampler_new();
    for (int i = first; i < argc; i++)
        load_shard(trainer, sampler, &plan, argv[i]);
    if (plan.yardstick)
        load_shard(trainer, sampler, &plan, plan.yardstick);
    sampler_free(sampler);
    train(trainer, &plan);
    sample_set_free(&trainer->training);
    sample_set_free(&trainer->held_out);
    free(trainer);
    return 0;
}
