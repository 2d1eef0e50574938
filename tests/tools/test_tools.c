/* The training tools, run as a user runs them. */
#include <string.h>

#include "support/shell.h"
#include "support/support.h"

#define SELFPLAY "\"$BUILT/tools/selfplay\" --nodes 64 "
#define TRAIN "\"$BUILT/tools/train\" --batch 64 --epochs 1 "

START_TEST(a_shard_that_was_cut_off_resumes_to_the_same_games)
{
    scratch_open();
    shell(SELFPLAY "--games 5 whole && head -c $(($(wc -c <whole) / 2)) whole >cut");
    shell(SELFPLAY "--games 5 cut && cmp whole cut && test $(wc -l <whole) -eq 5");
    shell_exits(1, SELFPLAY "--games 5 --seed 2 other && cmp whole other");
    scratch_close();
}
END_TEST

START_TEST(training_repeats_and_carries_on_from_its_checkpoint)
{
    scratch_open();
    shell(SELFPLAY "--games 4 shard && echo 'renju 15 1 64 - h8 z99' >>shard");
    ck_assert_ptr_nonnull(strstr(shell(TRAIN "--out a shard"), "skipped a damaged game"));
    shell(TRAIN "--out b shard && cmp a b");
    shell("rm b && " TRAIN "--seed 9 --out b shard && cmp a b");
    shell_exits(1, TRAIN "--from a.checkpoint --out c shard && cmp a c");
    scratch_close();
}
END_TEST

START_TEST(a_yardstick_is_judged_by_and_never_learned)
{
    scratch_open();
    shell(SELFPLAY "--games 3 shard && " SELFPLAY "--games 2 --seed 2 yardstick");
    ck_assert_ptr_nonnull(strstr(shell(TRAIN "--out a shard"), " on 0 held-out"));
    ck_assert_ptr_null(strstr(shell(TRAIN "--out b --yardstick yardstick shard"), " on 0 held"));
    shell("cmp a b");
    scratch_close();
}
END_TEST

START_TEST(a_generation_that_loses_its_match_is_dropped)
{
    scratch_open();
    const char *command =
        "START=\"$SOURCE/src/lib/eval/weights.bin\" GENERATIONS=1 GAMES=2 NODES=64 "
        "TRAIN_OPTIONS='--rate 100 --batch 16' "
        "GATE_PAIRS=10 \"$SOURCE/src/tools/generations\" \"$BUILT/tools\" run";
    ck_assert_ptr_nonnull(strstr(shell(command), ": dropped"));
    shell("cmp run/best.bin \"$SOURCE/src/lib/eval/weights.bin\"");
    ck_assert_str_eq(shell(command), "");
    scratch_close();
}
END_TEST

START_TEST(a_game_that_straddles_two_pieces_of_a_shard_belongs_to_the_first)
{
    scratch_open();
    shell("for i in $(seq 9); do echo \"freestyle 15 0 64 - h8 a$i/a$i/0\"; done >nine");
    shell("for i in $(seq 4000); do cat nine; done | head -c $((25 * 16384)) | sed '$d' >shard");
    /* The last of 25 pieces is held out. Each game has one position, and 527 start in it. */
    ck_assert_ptr_nonnull(strstr(shell(TRAIN "--epochs 0 --out a shard"), " on 527 held-out"));
    scratch_close();
}
END_TEST

START_TEST(a_match_plays_any_brain_from_a_file_of_openings)
{
    scratch_open();
    shell("printf '#!/bin/sh\\nwhile read a b; do case $a in START) echo OK;; DONE|TURN) "
          "echo MESSAGE 1,1; echo 7,7;; esac; done' >stubborn && chmod +x stubborn");
    shell("printf 'a1a3b1b3c1c3d1d3\\nh8i9\\n' >openings");
    /* It misses its five in the first opening, and plays a taken point in the second. */
    const char *report = shell("\"$BUILT/tools/match\" --brain \"$BUILT/pbrain-ngomoku\" --ms 20 "
                               "--clock 0 --their-brain stubborn --openings openings --gain 0");
    ck_assert_ptr_nonnull(strstr(report, "4 games, 100.0%"));
    ck_assert_ptr_nonnull(strstr(report, "pbrain-ngomoku: 0 faults"));
    ck_assert_ptr_nonnull(strstr(report, "stubborn: 2 faults"));
    scratch_close();
}
END_TEST

START_TEST(a_brain_is_told_its_clock_and_loses_when_that_runs_out)
{
    scratch_open();
    shell(
        "printf '#!/bin/sh\\nwhile read a b; do case $a in START) echo OK;; INFO) echo $b >>told;; "
        "DONE) sleep 0.1; echo 4,0;; esac; done' >slow && chmod +x slow");
    shell("echo a1a3b1b3c1c3d1d3 >openings");
    const char *report = shell("\"$BUILT/tools/match\" --brain slow --ms 1000 --clock 50 "
                               "--their-nodes 100 --openings openings --gain 0; cat told");
    /* As Black it answers with a five, but too late. */
    ck_assert_ptr_nonnull(strstr(report, "2 games, 0.0%"));
    ck_assert_ptr_nonnull(strstr(report, "slow: 1 faults"));
    ck_assert_ptr_nonnull(strstr(report, "timeout_match 50\n"));
    ck_assert_ptr_nonnull(strstr(report, "time_left 50\n"));
    report = shell("\"$BUILT/tools/match\" --nodes 100 --their-brain slow --their-ms 1000 "
                   "--clock 50 --openings openings --gain 0");
    ck_assert_ptr_nonnull(strstr(report, "slow: 1 faults"));
    scratch_close();
}
END_TEST

START_TEST(mistakes_are_named)
{
    scratch_open();
    ck_assert_str_eq(shell_exits(2, SELFPLAY "--games many x"),
                     "--games: needs a number, 0 or more\n");
    ck_assert_ptr_nonnull(
        strstr(shell_exits(2, "\"$BUILT/tools/match\" --knobs luck=1"), "luck=1"));
    ck_assert_str_eq(shell_exits(2, "\"$BUILT/tools/match\" --openings ."),
                     "--openings: Is a directory\n");
    scratch_close();
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("tools", a_shard_that_was_cut_off_resumes_to_the_same_games,
                    training_repeats_and_carries_on_from_its_checkpoint,
                    a_yardstick_is_judged_by_and_never_learned,
                    a_generation_that_loses_its_match_is_dropped,
                    a_game_that_straddles_two_pieces_of_a_shard_belongs_to_the_first,
                    a_match_plays_any_brain_from_a_file_of_openings,
                    a_brain_is_told_its_clock_and_loses_when_that_runs_out, mistakes_are_named);
}
