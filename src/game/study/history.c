#include "game/study/history.h"

#include "base/array.h"
#include "game/study/tree_walk.h"

#include <stdlib.h>
#include <string.h>

/* One block, or NULL with no memory. */
static const char **copy_words(const char *const *words, int count)
{
    size_t size = (size_t)count * sizeof *words;
    for (int i = 0; i < count; i++)
        size += strlen(words[i]) + 1;
    const char **copy = malloc(size + 1);
    char *text = copy ? (char *)(copy + count) : NULL;
    for (int i = 0; copy && i < count; i++) {
        copy[i] = text;
        text = stpcpy(text, words[i]) + 1;
    }
    return copy;
}

static ngm_status swap_property(ngm_record *record, Change *change)
{
    int count;
    const char *name = change->words[0];
    const char **words = node_property(record, change->node, name, 0, &count);
    const char **old = words ? copy_words(words, count) : NULL;
    free(words);
    ngm_status status =
        old ? ngm_node_set(record, change->node, name, change->words + 1, change->count - 1)
            : NGM_NO_MEMORY;
    free(status == NGM_OK ? (void *)change->words : old);
    if (status == NGM_OK) {
        change->words = old;
        change->count = count;
    }
    return status;
}

/* The record drops a line's stop when a node is put before it, so such an elder may be gone. */
static ngm_status place_after(ngm_record *record, int node, int elder)
{
    ngm_status status = NGM_OK;
    if (is_line_stop(record, elder) && elder_of(record, elder) == NGM_NO_NODE)
        status = ngm_node_place(record, elder, NGM_NO_NODE);
    return status == NGM_OK ? ngm_node_place(record, node, elder) : status;
}

static ngm_status swap_place(ngm_record *record, Change *change)
{
    int elder = elder_of(record, change->node);
    ngm_status status = change->kind == CHANGE_CUT
                            ? ngm_node_delete(record, change->node)
                            : place_after(record, change->node, change->elder);
    if (status == NGM_OK) {
        if (change->kind != CHANGE_PLACE)
            change->kind = change->kind == CHANGE_CUT ? CHANGE_RESTORE : CHANGE_CUT;
        change->elder = elder;
    }
    return status;
}

static ngm_status swap_move(History *history, ngm_record *record, Change *change)
{
    ngm_point old = change->point;
    ngm_node_move(record, change->node, &old);
    ngm_status status = ngm_node_correct(record, change->node, change->point, history->fault);
    if (status == NGM_OK) {
        change->point = old;
        history->corrections++;
    }
    return status;
}

static ngm_status swap(History *history, ngm_record *record, Change *change)
{
    if (change->kind == CHANGE_CORRECT)
        return swap_move(history, record, change);
    return change->kind == CHANGE_SET ? swap_property(record, change) : swap_place(record, change);
}

static void forget_redo(History *history)
{
    while (history->count > history->done)
        free((void *)history->changes[--history->count].words);
}

void history_free(History *history)
{
    history->done = 0;
    forget_redo(history);
    free(history->changes);
    *history = (History){0};
}

static void append(History *history, Change change)
{
    forget_redo(history);
    history->changes[history->count++] = change;
    history->done++;
}

ngm_status history_make(History *history, ngm_record *record, Change change)
{
    if (!ARRAY_RESERVE(history->changes, history->capacity, history->done + 1) ||
        (change.words && !(change.words = copy_words(change.words, change.count))))
        return NGM_NO_MEMORY;
    ngm_status status = swap(history, record, &change);
    if (status == NGM_OK)
        append(history, change);
    else
        free((void *)change.words);
    return status;
}

ngm_status history_note_added(History *history, ngm_record *record, int node)
{
    if (!ARRAY_RESERVE(history->changes, history->capacity, history->done + 1)) {
        ngm_node_delete(record, node);
        return NGM_NO_MEMORY;
    }
    append(history, (Change){CHANGE_CUT, .node = node});
    return NGM_OK;
}

void history_end_step(History *history, int first, bool joined, int before, int after)
{
    Change *change = &history->changes[first];
    change->starts_step = !joined || first == 0;
    change->before = before;
    change->after = after;
}

void history_drop(History *history, ngm_record *record, int first)
{
    if (history->done == first)
        return;
    while (history->done > first)
        swap(history, record, &history->changes[--history->done]);
    forget_redo(history);
}

ngm_status history_undo(History *history, ngm_record *record, int *node)
{
    ngm_status status = NGM_NOTHING_TO_UNDO;
    while (history->done > 0 &&
           (status = swap(history, record, &history->changes[history->done - 1])) == NGM_OK) {
        const Change *change = &history->changes[--history->done];
        if (change->starts_step) {
            *node = change->before;
            break;
        }
    }
    return status;
}

ngm_status history_redo(History *history, ngm_record *record, int *node)
{
    if (history->done == history->count)
        return NGM_NOTHING_TO_REDO;
    int after = history->changes[history->done].after;
    do {
        ngm_status status = swap(history, record, &history->changes[history->done]);
        if (status != NGM_OK)
            return status;
    } while (++history->done < history->count && !history->changes[history->done].starts_step);
    *node = after;
    return NGM_OK;
}
