/* The commands. Each that needs no terminal prints its own errors and returns the exit status. */
#ifndef APP_COMMANDS_COMMANDS_H
#define APP_COMMANDS_COMMANDS_H

#include "app/database/database.h"
#include "options/options.h"
#include "tui/model/model.h"
#include "tui/term/complaint.h"

extern const Command command_table[];

/* For those of the kind COMMAND_PRINT. */
int run_command(const Options *options);

int command_show(const Options *options, ngm_record *record);
int command_best(const Options *options, ngm_record *record);
int command_solve(const Options *options, ngm_record *record);
int command_list(const Options *options, ngm_record *position);
int command_explore(const Options *options, ngm_record *start);
int command_merge(const Options *options);
int command_stats(const Options *options, ngm_record *none);
int command_bench(const Options *options, ngm_record *none);
bool write_review(const Options *options, ngm_record *record, FILE *out,
                  char message[NGM_MESSAGE_SIZE]);
bool write_conversion(const Options *options, ngm_record *record, FILE *out,
                      char message[NGM_MESSAGE_SIZE]);

void command_print_board(const ngm_game *game);
void command_print_statistics(const Model *model);
/* An engine with the command line's limits and level, or level 10. The caller frees it, even
 * after a failure. */
ngm_status command_engine(const Options *options, ngm_engine **engine);
/* The same, once it has done a task. */
ngm_status command_task(const Options *options, const ngm_game *game, ngm_task task,
                        ngm_engine **engine);

/* What to tell where assumed_rule_matters. */
#define ASSUMED_RULE                                                                               \
    "no rule is named, so freestyle is assumed, and a six or a foul may matter here; --rule "      \
    "names another"

/* ---- print.c ---- */

/* Prints UTF-8; on a terminal, only what its locale can show. */
void command_print(FILE *out, const char *text);
/* Prints a line such as "line: h8 i9". */
void command_print_points(const char *key, const ngm_point *points, int count);
void command_write_points(FILE *out, const char *key, const ngm_point *points, int count);
/* Complains, and returns EXIT_UNUSABLE. */
int command_fail(const char *message);

/* ---- many_games.c: the files, the progress, and what was left out ---- */

typedef struct Pass {
    Database *database;
    int64_t progress_due_ms;
    bool shows_progress;
} Pass;

/* Starts on the command line's files. False after saying why. */
bool pass_begin(Pass *pass, const Options *options, const ReadingPlan *reading);
/* Waits for the next batch, with the progress on a terminal. NULL after the last. */
Batch *pass_next(Pass *pass);
/* Says what was left out, and returns the exit status. */
int pass_end(Pass *pass);

/* Runs a command on every game of the file, for --game all. */
int run_on_every_game(const Options *options);
/* Applies --at. False with the reason. */
bool take_position(const Options *options, ngm_record *record, char message[LOAD_MESSAGE_SIZE]);

#endif
