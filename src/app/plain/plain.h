/* Play as lines of text, for a screen reader, a pipe or a terminal that cannot move its cursor. */
#ifndef APP_PLAIN_PLAIN_H
#define APP_PLAIN_PLAIN_H

#include "app/session/app.h"

enum { LINE_SIZE = 4096 };

/* Returns the exit status. */
int plain_play(App *app);

/* ---- line_commands.c: what a typed line means ---- */

/* A table of them ends with a row that has no word. */
typedef struct LineCommand {
    const char *word;
    uint32_t key; /* pressed unless there is a `take` or a `run`, and a short form of the word */
    const char *help;     /* NULL keeps it off the list */
    const char *argument; /* its name, in brackets if it may be left out */
    void (*take)(Model *model, const char *argument);
    void (*run)(Model *model);
    bool needs_files;
} LineCommand;

/* The command that the line starts with, or NULL. */
const LineCommand *line_command_find(const LineCommand *commands, const char *line);
void line_command_run(Model *model, const LineCommand *command, const char *line);
void line_commands_list(const Model *model, const LineCommand *commands);
/* Any line, on any screen. */
void line_run(Model *model, const char *line);
/* A point, a pass or a step of the opening. */
bool line_is_move(const Model *model, const char *line);

/* ---- report.c: tells what has changed in the model ---- */

enum { REPORT_SIZE = STATUS_PARTS * (STATUS_PART_SIZE + 2), PAGE_SIZE = 32768 };

/* What has been told so far. Starts as {0}. */
typedef struct PlainReport {
    bool greeted;
    unsigned match_id;
    ngm_point moves[NGM_MAX_MOVES];
    int move_count;
    char players[REPORT_SIZE], status[REPORT_SIZE], club[REPORT_SIZE];
    char page[PAGE_SIZE];
} PlainReport;

/* Prints one line, safe for any text. */
void report_line(const char *format, ...) PRINTF_LIKE(1, 2);
/* New and undone moves, and the model's message, which it uses up. */
void report_news(PlainReport *report, Model *model);
/* What the player is to answer: the status, a question or another screen. Never twice running. */
void report_state(PlainReport *report, const Model *model);

void report_moves(Model *model);
void report_stones(Model *model);
/* "Ann 2, Bob 1, drawn 0". */
void report_score(Model *model);

#endif
