#include "game/study/study.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/text.h"
#include "game/excerpt.h"
#include "game/other_rules.h"
#include "game/study/tree_walk.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

Study *study_new(ngm_record *record)
{
    Study *study = record ? calloc(1, sizeof *study) : NULL;
    if (study)
        study->record = record;
    else
        ngm_record_free(record);
    return study;
}

void study_free(Study *study)
{
    if (!study)
        return;
    ngm_record_free(study->record);
    history_free(&study->history);
    free(study->journal);
    free(study->draft);
    free(study);
}

bool study_is_saved(const Study *study)
{
    return study->saved == study->history.done && !study->draft;
}

/* ---- Moving about ---- */

/* A file's line may run on for any length past its fault, so that is found by halving. */
static int first_illegal(const ngm_record *record, int node)
{
    for (int steps = depth_of(record, node); steps > 0;) {
        int above = ancestor_of(record, node, steps);
        if (above != node && node_is_illegal(record, above))
            node = above;
        else
            steps /= 2;
    }
    return node;
}

void study_go(Study *study, int node)
{
    const ngm_record *record = study->record;
    if (is_line_stop(record, node))
        node = parent_of(record, node);
    study->node = node_is_illegal(record, node) ? first_illegal(record, node) : node;
    if (study->node == NGM_ROOT && !node_is_set_up(record, NGM_ROOT))
        study->turned = UNTURNED;
    if (study->tip != study->node && child_towards(record, study->node, study->tip) == NGM_NO_NODE)
        study->tip = study->node;
}

int study_next(const Study *study, int node)
{
    int next = child_towards(study->record, node, study->tip);
    return next != NGM_NO_NODE ? next : branch_of(study->record, node, 0);
}

ngm_point study_shown_point(const Study *study, ngm_point recorded)
{
    return symmetry_point(study->turned, study_size(study), recorded);
}

ngm_point study_recorded_point(const Study *study, ngm_point shown)
{
    return symmetry_point(symmetry_inverse(study->turned), study_size(study), shown);
}

static ngm_game *recorded_position(const Study *study, char fault[NGM_MESSAGE_SIZE])
{
    ngm_game *game = NULL;
    if (ngm_node_game(study->record, study->node, &game, fault) == NGM_BAD_RECORD)
        return node_game(study->record, parent_of(study->record, study->node));
    return game;
}

ngm_game *study_position(const Study *study, char fault[NGM_MESSAGE_SIZE])
{
    ngm_game *game = recorded_position(study, fault);
    if (!game || study->turned == UNTURNED)
        return game;
    ngm_game *turned = game_turned(game, study->turned);
    ngm_game_free(game);
    return turned;
}

/* To the end of the line. */
static void copy_marks(const Study *study, ngm_record *line)
{
    static const char *const names[] = {"LB", "TR", "CR", "SQ", "MA"};
    const char *values[NGM_MAX_POINTS];
    int end = ngm_record_node(line, ngm_game_move_count(ngm_record_game(line)));
    for (int i = 0; i < COUNT(names); i++) {
        int count = ngm_node_get(study->record, study->node, names[i], values, NGM_MAX_POINTS);
        ngm_node_set(line, end, names[i], values, smaller(count, NGM_MAX_POINTS));
    }
}

ngm_record *study_line(const Study *study)
{
    static const char *const heading[] = {"PB", "PW", "GN", "EV", "DT", "C", "RE"};
    const ngm_record *record = study->record;
    ngm_record *line = NULL;
    ngm_game *game = recorded_position(study, (char[NGM_MESSAGE_SIZE]){0});
    int moves = game && ngm_record_new(game, &line) == NGM_OK ? ngm_game_move_count(game) : 0;
    ngm_game_free(game);
    bool is_whole_game = moves == ngm_game_move_count(ngm_record_game(record));
    int node = node_is_illegal(record, study->node) ? parent_of(record, study->node) : study->node;
    for (; moves > 0 && node != NGM_ROOT; node = parent_of(record, node)) {
        const char *comment = node_text(record, node, "C");
        if (ngm_node_move(record, node, NULL) == NGM_EMPTY)
            continue;
        is_whole_game &= node == ngm_record_node(record, moves);
        ngm_record_set(line, moves--, "C", *comment ? comment : NULL);
    }
    for (int i = 0; line && i < COUNT(heading) - !is_whole_game; i++) /* the result comes last */
        if (ngm_record_get(record, 0, heading[i]))
            ngm_record_set(line, 0, heading[i], ngm_record_get(record, 0, heading[i]));
    if (line) {
        copy_marks(study, line);
        record_turn_by(line, study->turned);
    }
    return line;
}

/* ---- The verbs: each leaves in `*node` the one to show ---- */

static ngm_status play(Study *study, const Edit *edit, int *node)
{
    ngm_status status = NGM_OK;
    for (int i = 0; i < edit->count && status == NGM_OK; i++) {
        ngm_point point;
        int first_new = ngm_record_node_count(study->record);
        status = ngm_point_parse(edit->words[i], &point);
        if (status == NGM_OK)
            status = ngm_node_play(study->record, *node, point, node);
        if (status == NGM_OK && *node >= first_new)
            status = history_note_added(&study->history, study->record, *node);
    }
    return status;
}

static ngm_status set_up(Study *study, const Edit *edit, int *node)
{
    Arrangement stones = arrangement_of(ngm_record_game(study->record));
    if (edit->count != 1 || !arrangement_read(&stones, edit->words[0]))
        return NGM_BAD_ARGUMENT;
    ngm_game *game = arrangement_game(&stones);
    ngm_status status = game ? ngm_node_set_up(study->record, *node, game, node) : NGM_NO_MEMORY;
    ngm_game_free(game);
    return status == NGM_OK ? history_note_added(&study->history, study->record, *node) : status;
}

static ngm_status promote(Study *study, int node)
{
    ngm_status status = NGM_OK;
    for (; node != NGM_ROOT && status == NGM_OK; node = parent_of(study->record, node))
        if (first_child_of(study->record, parent_of(study->record, node)) != node)
            status = history_make(&study->history, study->record,
                                  (Change){CHANGE_PLACE, node, .elder = NGM_NO_NODE});
    return status;
}

static ngm_status change(Study *study, const Edit *edit, int *node)
{
    Change change = {CHANGE_CUT, .node = *node};
    switch (edit->verb) {
    case VERB_PLAY:
        return play(study, edit, node);
    case VERB_SET_UP:
        return set_up(study, edit, node);
    case VERB_PROMOTE:
        return node_is_illegal(study->record, *node) ? NGM_BAD_RECORD : promote(study, *node);
    case VERB_SET:
        change = (Change){CHANGE_SET, *node, .words = edit->words, edit->count};
        return edit->count ? history_make(&study->history, study->record, change)
                           : NGM_BAD_ARGUMENT;
    case VERB_CORRECT:
        change.kind = CHANGE_CORRECT;
        if (edit->count != 1 || ngm_point_parse(edit->words[0], &change.point) != NGM_OK)
            return NGM_BAD_ARGUMENT;
        return history_make(&study->history, study->record, change);
    default:
        *node = parent_of(study->record, *node);
        return history_make(&study->history, study->record, change);
    }
}

static ngm_status take_step(Study *study, const Edit *edit, int *node)
{
    History *history = &study->history;
    int first = history->done;
    ngm_status status = change(study, edit, node);
    if (history->done > first && study->saved > first)
        study->saved = -1;
    if (status != NGM_OK)
        history_drop(history, study->record, first);
    else if (history->done > first)
        history_end_step(history, first, edit->joined, edit->node, *node);
    return status;
}

static ngm_status perform(Study *study, const Edit *edit, int *node)
{
    switch (edit->verb) {
    case VERB_UNDO:
        return history_undo(&study->history, study->record, node);
    case VERB_REDO:
        return history_redo(&study->history, study->record, node);
    case VERB_SAVED:
        study->saved = study->history.done;
        return NGM_OK;
    case VERB_GO:
        return NGM_OK;
    default:
        return take_step(study, edit, node);
    }
}

/* ---- Edits and their journal ---- */

void study_draft(Study *study, const Edit *edits, int count)
{
    char *lines = NULL;
    size_t length = 0;
    FILE *out = count > 0 ? open_memstream(&lines, &length) : NULL;
    for (int i = 0; out && i < count; i++) {
        char *line = journal_line(study->record, &edits[i]);
        fputs(line ? line : "", out);
        free(line);
    }
    if (out)
        fclose(out);
    study->changes += lines || study->draft;
    free(study->draft);
    study->draft = lines;
}

/* A line of moves is tried first, so that a refusal costs nothing that waits for redo. */
static ngm_status try_moves(const ngm_record *record, const Edit *edit)
{
    ngm_game *game = NULL;
    ngm_point point;
    ngm_status status = ngm_node_game(record, edit->node, &game, (char[NGM_MESSAGE_SIZE]){0});
    for (int i = 0; i < edit->count && status == NGM_OK; i++)
        if ((status = ngm_point_parse(edit->words[i], &point)) == NGM_OK)
            status = ngm_game_play(game, point);
    ngm_game_free(game);
    return status;
}

ngm_status study_edit(Study *study, Edit edit)
{
    int node = edit.node, done = study->history.done;
    char *line = journal_line(study->record, &edit);
    size_t needed = line ? study->journal_length + strlen(line) + 1 : 0;
    ngm_status status = NGM_NO_MEMORY;
    if (line && ARRAY_RESERVE(study->journal, study->journal_capacity, needed)) {
        study->journal[study->journal_length] = '\0';
        status = NGM_OK;
    }
    if (status == NGM_OK && edit.verb == VERB_PLAY && edit.count > 1)
        status = try_moves(study->record, &edit);
    if (status == NGM_OK)
        status = perform(study, &edit, &node);
    if (status == NGM_OK && (study->history.done != done || edit.verb >= VERB_SAVED)) {
        memcpy(study->journal + study->journal_length, line, strlen(line) + 1);
        study->journal_length += strlen(line);
        study->changes++;
        study_draft(study, NULL, 0);
    }
    free(line);
    if (status == NGM_OK && edit.verb >= VERB_DELETE && edit.verb <= VERB_REDO)
        study->tip = node; /* the old one may have left the tree */
    if (status == NGM_OK)
        study_go(study, node);
    return status;
}

ngm_status study_do(Study *study, StudyVerb verb)
{
    return study_edit(study, (Edit){.verb = verb, .node = study->node});
}

ngm_status study_play(Study *study, const ngm_point *points, int count)
{
    char names[NGM_MAX_MOVES][NGM_POINT_NAME_SIZE];
    const char *words[NGM_MAX_MOVES];
    if (count > NGM_MAX_MOVES)
        return NGM_TOO_LARGE;
    for (int i = 0; i < count; i++)
        words[i] = ngm_point_name(study_recorded_point(study, points[i]), names[i]);
    return study_edit(study, (Edit){VERB_PLAY, study->node, words, .count = count});
}

static const char *write_stones(const Study *study, const Arrangement *shown,
                                char text[ARRANGEMENT_WORD_SIZE])
{
    Arrangement stones = arrangement_turned(shown, symmetry_inverse(study->turned));
    return arrangement_write(&stones, text);
}

ngm_status study_correct(Study *study, ngm_point point, char fault[NGM_MESSAGE_SIZE])
{
    char name[NGM_POINT_NAME_SIZE];
    const char *word = ngm_point_name(study_recorded_point(study, point), name);
    ngm_status status = study_edit(study, (Edit){VERB_CORRECT, study->node, &word, .count = 1});
    text_copy(fault, NGM_MESSAGE_SIZE, study->history.fault);
    return status;
}

ngm_status study_set_up(Study *study, const Arrangement *stones)
{
    char text[ARRANGEMENT_WORD_SIZE];
    const char *word = write_stones(study, stones, text);
    return study_edit(study, (Edit){VERB_SET_UP, study->node, &word, .count = 1});
}

/* An RU that says more than the rule's name is the file's own text, and stays. */
bool study_next_rule(Study *study)
{
    const ngm_record *record = study->record;
    ngm_rule old = ngm_game_rule(ngm_record_game(record));
    const char *said = ngm_record_get(record, 0, "RU");
    bool keeps_text = ngm_record_get(record, 0, "NGRULE") ||
                      (said && *said && strcasecmp(said, ngm_rule_name(old)) != 0);
    const char *words[] = {keeps_text ? "NGRULE" : "RU", NULL};
    int shown = study->node, holder = NGM_ROOT;
    while (ngm_record_get(record, 0, words[0]) && !ngm_node_get(record, holder, words[0], NULL, 0))
        holder = first_child_of(record, holder);
    for (ngm_rule rule = next_rule(old); rule != old; rule = next_rule(rule)) {
        words[1] = ngm_rule_name(rule);
        if (study_edit(study, (Edit){VERB_SET, holder, words, .count = 2}) == NGM_OK) {
            study_go(study, shown);
            return true;
        }
    }
    return false;
}

ngm_status study_comment(Study *study, const char *text, bool joined)
{
    const char *words[] = {"C", text};
    if (strcmp(text, node_text(study->record, study->node, "C")) == 0)
        return NGM_OK;
    return study_edit(study, (Edit){VERB_SET, study->node, words, *text ? 2 : 1, joined});
}

ngm_status study_add_comment(Study *study, const char *line, bool joined)
{
    const char *old = node_text(study->record, study->node, "C");
    if (strstr(old, line))
        return NGM_OK;
    size_t size = strlen(old) + strlen(line) + sizeof "\n";
    char *text = malloc(size);
    if (!text)
        return NGM_NO_MEMORY;
    snprintf(text, size, "%s%s%s", old, *old ? "\n" : "", line);
    ngm_status status = study_comment(study, text, joined);
    free(text);
    return status;
}

void study_draft_comment(Study *study, const char *text)
{
    const char *words[] = {"C", text};
    bool differs = text && strcmp(text, node_text(study->record, study->node, "C")) != 0;
    Edit edit = {VERB_SET, study->node, words, .count = differs && *text ? 2 : 1};
    study_draft(study, &edit, differs);
}

void study_draft_set_up(Study *study, const Arrangement *stones)
{
    char text[ARRANGEMENT_WORD_SIZE];
    const char *word = stones ? write_stones(study, stones, text) : NULL;
    Edit edit = {VERB_SET_UP, study->node, &word, .count = 1};
    study_draft(study, &edit, word != NULL);
}

static bool replay_line(Study *study, char *line)
{
    Edit edit;
    const char **words = calloc(strlen(line) + 1, sizeof *words);
    bool made = words && journal_read(study->record, line, words, &edit) &&
                study_edit(study, edit) == NGM_OK;
    free(words);
    return made;
}

bool study_replay(Study *study, char *journal)
{
    for (char *end; (end = strchr(journal, '\n')); journal = end + 1) {
        *end = '\0';
        if (!replay_line(study, journal))
            return false;
    }
    return true;
}
