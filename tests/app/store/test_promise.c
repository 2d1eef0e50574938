/* The promise itself. After random edits, saves, Esc, second copies, kills and a full disk, every
 * move and comment that was typed is in a file that a screen lists, or in one that the player
 * saved. The only work that may go is what the disk had no room for when the player was killed or
 * said yes to losing it, and what a kill overtook. */
#include "copy.h"

#include "app/store/kept_study.h"
#include "game/study/tree_walk.h"
#include "tui/screens/question.h"
#include "tui/screens/study/study_screen.h"

#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SEEDS = 6, LIVES = 4, STEPS = 60, COPIES = 2, LONGEST_LINE = 64, WORD_SIZE = 16 };

typedef struct Typed {
    ngm_point line[LONGEST_LINE];
    int length;
    char word[WORD_SIZE]; /* of its comment; empty for a move of a game */
    int copy;             /* in which it waits for the disk, or -1 */
    bool is_promised, is_found;
} Typed;

/* It outlasts the processes that are killed. */
static struct {
    Typed typed[LIVES * (STEPS + 1)];
    int count, files;
    Random random;
} * ledger;

static bool is_full;

static int dice(int sides)
{
    return random_below(&ledger->random, sides);
}

static void fill_disk(bool full)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 16 : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

/* ---- The player ---- */

static Typed *note(const ngm_game *game, int copy)
{
    Typed *typed = &ledger->typed[ledger->count++];
    *typed = (Typed){.length = ngm_game_move_count(game), .copy = copy};
    for (int i = 0; i < typed->length; i++)
        typed->line[i] = ngm_game_move(game, i);
    return typed;
}

static void stop_waiting(int copy, bool games_are_promised, bool studies_are_promised)
{
    for (Typed *typed = ledger->typed; typed < ledger->typed + ledger->count; typed++)
        if (typed->copy == copy) {
            typed->is_promised = typed->word[0] ? studies_are_promised : games_are_promised;
            typed->copy = -1;
        }
}

static void type_move(Copy *copy, int number)
{
    char keys[64], name[NGM_POINT_NAME_SIZE];
    const StudyBoard *board = study_screen_board(copy->model);
    const ngm_game *game = board ? board->practice.game : copy->model->match.game;
    if (ngm_game_outcome(game) != NGM_PLAYING || ngm_game_move_count(game) == LONGEST_LINE)
        return;
    snprintf(keys, sizeof keys, ":%s\r",
             ngm_point_name(random_legal_point(game, &ledger->random), name));
    copy_keys(copy, keys);
    Typed *typed = note(board ? board->practice.game : copy->model->match.game, number);
    if (!board)
        return;
    snprintf(typed->word, WORD_SIZE, "<%d>", ledger->count);
    snprintf(keys, sizeof keys, "C%s!", typed->word);
    copy_keys(copy, keys);
    if (dice(3) == 0) { /* the journal's last line shrinks, and may change while no write works */
        fill_disk(is_full || dice(2));
        copy_key(copy, KEY_BACKSPACE);
        copy_keys(copy, dice(2) ? "?" : "");
        fill_disk(is_full);
    }
    copy_keys(copy, "\r");
}

/* To overwrite a stranger's file would be to agree to its loss, so new work gets a new name. */
static void save(Copy *copy)
{
    char keys[32];
    const StudyBoard *board = study_screen_board(copy->model);
    snprintf(keys, sizeof keys, "sfile%d\r", ledger->files++);
    copy_keys(copy, board && *board->kept->source.path && dice(4) ? "s\r" : keys);
}

static void open_something(Copy *copy)
{
    static const char *const paths[] = {"one.sgf\r", "one.sgf\r", "two.sgf\r", ""};
    copy_keys(copy, "o");
    copy_keys(copy, paths[dice(COUNT(paths))]);
    if (!model_top(copy->model)->type->typing)
        return;
    for (int rows = dice(3); rows > 0; rows--)
        copy_key(copy, KEY_DOWN);
    copy_keys(copy, "\r");
}

static void return_to_a_board(Copy *copy)
{
    const Model *model = copy->model;
    while (model->screen_count > 1 && model_top(model)->state != study_screen_board(model))
        copy_key(copy, question_text(model) && dice(4) ? 'y' : KEY_ESCAPE);
}

/* Check writes to a file of its own as a copy starts. */
static Copy *start(bool on_the_file)
{
    static const char *const starts[] = {"--hotseat", "", "study", "study one.sgf"};
    fill_disk(false);
    Copy *copy = copy_start(on_the_file ? "study one.sgf" : starts[dice(COUNT(starts))]);
    fill_disk(is_full);
    return copy;
}

static Copy *quit_and_start(Copy *copy, int number)
{
    copy_keys(copy, "q");
    if (question_text(copy->model))
        copy_keys(copy, "y");
    bool has_agreed = copy->model->files.loss_is_agreed;
    copy_quit(copy);
    stop_waiting(number, !is_full, !is_full || !has_agreed);
    return start(false);
}

/* The file is only ever changed from its first new byte on, and a later save or a new start would
 * hide a fault in that. So it is compared after every step. */
static void check_journal(const StudyBoard *board)
{
    char *text = NULL;
    if (!board || study_is_saved(board->study))
        return;
    document_read(&(Document){board->kept->id, .kind = STUDY_JOURNAL}, &text, &(size_t){0});
    ck_assert(text && strchr(text, '\n'));
    ck_assert_str_eq(strchr(text, '\n') + 1, board->study->journal);
    free(text);
}

static void take_step(Copy **copy, int number)
{
    bool studies = study_screen_board((*copy)->model);
    int roll = dice(100);
    if (roll < 40)
        type_move(*copy, number);
    else if (roll < 50)
        copy_keys(*copy, studies ? "\033" : "A");
    else if (roll < 56)
        copy_keys(*copy, studies ? "[[" : "r");
    else if (roll < 78)
        save(*copy);
    else if (roll < 87)
        open_something(*copy);
    else if (roll < 93)
        *copy = quit_and_start(*copy, number);
    else
        fill_disk(is_full = !is_full);
    return_to_a_board(*copy);
    copy_settle(*copy);
    if (is_full)
        return;
    stop_waiting(number, true, true);
    check_journal(study_screen_board((*copy)->model));
}

/* The kill comes while the writer is at work. */
static void live_until_killed(void)
{
    Copy *copies[COPIES];
    bool on_one_file = dice(2);
    ck_assert(freopen("/dev/null", "w", stderr));
    for (int i = 0; i < COPIES; i++)
        copies[i] = start(on_one_file);
    for (int step = 0; step < STEPS; step++) {
        int number = dice(COPIES);
        take_step(&copies[number], number);
    }
    for (const char *key = study_screen_board(copies[0]->model) ? "m\033r" : "r"; *key; key++) {
        driver_key(copies[0]->driver, (uint32_t)*key);
        store_settle(&copies[0]->store, copies[0]->model);
    }
    usleep((useconds_t)dice(500));
    raise(SIGKILL);
}

/* ---- The search ---- */

static bool has_line(const ngm_record *record, int node, const Typed *typed, int played)
{
    ngm_point point;
    if (ngm_node_move(record, node, &point) != NGM_EMPTY &&
        (played == typed->length || !same_point(point, typed->line[played++])))
        return false;
    if (played == typed->length && strstr(node_text(record, node, "C"), typed->word))
        return true;
    for (int child = first_child_of(record, node); child != NGM_NO_NODE;
         child = next_sibling_of(record, child))
        if (has_line(record, child, typed, played))
            return true;
    return false;
}

static void search(const ngm_record *record)
{
    ck_assert_ptr_nonnull(record);
    for (Typed *typed = ledger->typed; typed < ledger->typed + ledger->count; typed++)
        typed->is_found |= has_line(record, NGM_ROOT, typed, 0);
}

static void search_file(const char *path)
{
    char message[LOAD_MESSAGE_SIZE];
    GameFile *file = game_file_open(path, LOAD_AS_RECORDED, message);
    ck_assert_msg(file, "%s", message);
    for (int game = 1; game <= ngm_collection_count(file->games); game++) {
        ngm_record *record = game_file_load(file, game, message);
        search(record);
        ngm_record_free(record);
    }
    game_file_close(file);
}

static void search_everything(void)
{
    char text[PATH_SIZE];
    Documents documents = {0};
    glob_t saved = {0};
    documents_list(PLACE_STATE, FIND_ALL, &documents);
    documents_list(PLACE_GAMES, FIND_ALL, &documents);
    documents_list(PLACE_STUDIES, FIND_ALL, &documents);
    for (int i = 0; i < documents.count; i++) {
        const Document *document = &documents.items[i];
        if (document->kind != STUDY_JOURNAL) {
            search_file(document_path(document, text));
            continue;
        }
        Study *study = kept_study_read(document, &(Source){0}, NGM_MAX_FILE_BYTES, text);
        ck_assert_msg(study && !*text, "%s", text);
        search(study->record);
        study_free(study);
    }
    documents_free(&documents);
    glob("*.sgf", 0, NULL, &saved);
    for (size_t i = 0; i < saved.gl_pathc; i++)
        search_file(saved.gl_pathv[i]);
    globfree(&saved);
}

START_TEST(no_work_is_lost)
{
    int promised = 0, status = 0;
    home_open();
    shell("echo '(;B[hh])' >one.sgf; echo '(;B[aa])(;B[bb])' >two.sgf; mkdir -p .config/ngomoku;"
          "echo 'white = human' >.config/ngomoku/config");
    ledger = mmap(NULL, sizeof *ledger, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    ck_assert_ptr_ne(ledger, MAP_FAILED);
    ledger->random = (Random){(uint64_t)_i + 1};
    for (int life = 0; life < LIVES; life++) {
        pid_t player = fork();
        if (player == 0)
            live_until_killed();
        ck_assert(waitpid(player, &status, 0) == player && WTERMSIG(status) == SIGKILL);
        for (int copy = 0; copy < COPIES; copy++)
            stop_waiting(copy, false, false);
    }
    search_everything();
    for (const Typed *typed = ledger->typed; typed < ledger->typed + ledger->count; typed++) {
        ck_assert_msg(typed->is_found || !typed->is_promised, "lost: entry %d, move %d %s",
                      (int)(typed - ledger->typed), typed->length, typed->word);
        promised += typed->is_promised;
    }
    ck_assert_int_gt(promised, STEPS / 2);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_of("promise", (const TTest *const[]){NULL});
    suite_add_loop(suite, no_work_is_lost, SEEDS);
    return suite;
}
