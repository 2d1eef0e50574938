/* The deep solver on two threads: the shared quiet wins, each replayed against every legal reply;
 * then freestyle from the empty board, one of White's first replies after another. A reply that has
 * been proved is noted in the build's folder, and a later run goes on from there.
 * Arguments: the minutes for the whole game, and the random lines that check each of the two
 * replies next to the first stone. The other 33 share as many. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "support/measure.h"
#include "support/proofs.h"
#include "support/support.h"

enum { THREADS = 2, CENTRE = 7, FAR_REPLIES = 33 };

#define PROVED BUILD_DIR "/proved-replies.txt"

static ngm_game *game_after(ngm_rule rule, const char *moves)
{
    ngm_record *record = NULL;
    ngm_game *game = NULL;
    if (ngm_record_read(moves, strlen(moves), 1, (int)rule, 15, &record,
                        (char[NGM_MESSAGE_SIZE]){0}) != NGM_OK ||
        ngm_game_copy(ngm_record_game(record), &game) != NGM_OK)
        abort();
    ngm_record_free(record);
    return game;
}

static Proof prove(Prover *prover, const ngm_game *game, size_t megabytes, double *seconds)
{
    double start = measure_now_ms();
    prover->deep = deep_solver_new(game, THREADS, megabytes << 20);
    if (!prover->deep)
        abort();
    Proof proof = deep_solver_run(prover->deep,
                                  &(SolverLimits){.time_ms = (int64_t)(*seconds * 1000) + 1}, NULL);
    *seconds = (measure_now_ms() - start) / 1000;
    return proof;
}

/* Both of these return whether everything that was claimed is true. */
static bool solve_quiet_wins(void)
{
    const char *path = shared_path("positions/quiet-wins.tsv");
    FILE *file = path ? fopen(path, "r") : NULL;
    int count = 0, proved = 0, replayed = 0;
    double longest = 0;
    char row[256], rule[16], moves[sizeof row];
    while (file && fgets(row, sizeof row, file)) {
        if (row[0] == '#' || sscanf(row, "%15s %255s", rule, moves) != 2)
            continue;
        ngm_game *game = game_after(strcmp(rule, "renju") != 0 ? NGM_FREESTYLE : NGM_RENJU, moves);
        Prover *prover = prover_new(ngm_game_rule(game), 0);
        double seconds = 5;
        count++;
        if (prove(prover, game, 32, &seconds).verdict == NGM_PROVED_WIN) {
            proved++;
            replayed += wins_against_every_defence(prover, game, LONGEST_PROOF);
        }
        longest = seconds > longest ? seconds : longest;
        deep_solver_free(prover->deep);
        prover_free(prover);
        ngm_game_free(game);
    }
    if (file) {
        printf("quiet wins: %d of %d proved, %d replayed in full; the longest %.2f s\n", proved,
               count, replayed, longest);
        fflush(stdout);
        fclose(file);
    }
    return replayed == proved;
}

static bool recall_proof(const char *reply, double *seconds)
{
    FILE *file = fopen(PROVED, "r");
    char row[64];
    bool is_found = false;
    while (file && !is_found && fgets(row, sizeof row, file))
        is_found = strncmp(row, reply, strlen(reply)) == 0 && row[strlen(reply)] == ' ';
    if (is_found)
        *seconds = strtod(row + strlen(reply), NULL);
    if (file)
        fclose(file);
    return is_found;
}

/* Gives NGM_NO_WIN for a proof that fails its check. */
static ngm_verdict beat_reply(const char *reply, int lines, double *seconds)
{
    ngm_game *game = game_after(NGM_FREESTYLE, text_format((char[16]){0}, 16, "h8 %s", reply));
    Prover *prover = prover_new(NGM_FREESTYLE, 0);
    Proof proof = prove(prover, game, 2048, seconds);
    Random random = {1};
    for (int line = 0; line < lines && proof.verdict == NGM_PROVED_WIN; line++)
        if (!wins_a_random_line(prover, game, &random))
            proof.verdict = NGM_NO_WIN;
    FILE *file = proof.verdict == NGM_PROVED_WIN ? fopen(PROVED, "a") : NULL;
    if (file) {
        fprintf(file, "%s %.1f\n", reply, *seconds);
        fclose(file);
    }
    deep_solver_free(prover->deep);
    prover_free(prover);
    ngm_game_free(game);
    return proof.verdict;
}

static bool solve_the_game(double seconds_left, int lines)
{
    int count = 0, proved = 0;
    double total = 0;
    /* An eighth of the board stands for the rest. */
    for (int up = 1; up <= CENTRE; up++)
        for (int across = 0; across <= up; across++, count++) {
            char reply[NGM_POINT_NAME_SIZE];
            ngm_point_name((ngm_point){CENTRE + across, CENTRE + up}, reply);
            double seconds = seconds_left;
            ngm_verdict verdict = recall_proof(reply, &seconds) ? NGM_PROVED_WIN : NGM_UNKNOWN;
            if (verdict == NGM_UNKNOWN && seconds_left > 0) {
                verdict = beat_reply(reply, up == 1 ? lines : lines / FAR_REPLIES + 1, &seconds);
                seconds_left -= seconds;
            }
            if (verdict == NGM_NO_WIN)
                return printf("h8 %s: the proof is wrong\n", reply) < 0;
            if (verdict == NGM_PROVED_WIN) {
                printf("h8 %s: proved in %.1f s\n", reply, seconds);
                fflush(stdout);
                proved++;
                total += seconds;
            }
        }
    printf("%d of White's %d first replies are proved lost, in %.0f s\n", proved, count, total);
    return true;
}

int main(int argc, char **argv)
{
    double minutes = argc > 1 ? strtod(argv[1], NULL) : 120;
    int lines = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 1000000;
    return !(solve_quiet_wins() && solve_the_game(60 * minutes, lines));
}
