/* A record's life, its properties and its comments. */
#include "record/record.h"

#include "record/formats/sgf.h"
#include "record/rule.h"

void ngm_record_free(ngm_record *record)
{
    if (!record)
        return;
    tree_free(&record->tree);
    ngm_game_free(record->game);
    free(record);
}

ngm_record *record_create(int size)
{
    ngm_record *record = malloc(sizeof *record);
    if (record)
        *record = (ngm_record){.tree.size = size, .game_count = 1};
    if (record && tree_add(&record->tree, NO_NODE) == ROOT)
        return record;
    free(record);
    return NULL;
}

ngm_status record_take_replay(ngm_record *record, Replay replay)
{
    ngm_game_free(replay.status == NGM_OK ? record->game : replay.game);
    if (replay.status == NGM_OK)
        record->game = replay.game;
    return replay.status;
}

ngm_status record_end_edit(ngm_record *record, ngm_rule rule)
{
    ngm_status status = record_take_replay(record, replay_legal_part(&record->tree, rule));
    if (status == NGM_OK)
        rule_store(&record->tree, rule);
    return record->tree.fault ? tree_take_fault(&record->tree) : status;
}

ngm_status record_deliver(ngm_record *made, ngm_status status, ngm_record **record)
{
    if (status == NGM_OK)
        *record = made;
    else
        ngm_record_free(made);
    return status;
}

int ngm_record_game_count(const ngm_record *record)
{
    return record->game_count;
}

unsigned ngm_record_doubts(const ngm_record *record)
{
    return record->doubts;
}

const ngm_game *ngm_record_game(const ngm_record *record)
{
    return record->game;
}

ngm_status ngm_record_copy(const ngm_record *record, ngm_record **copy)
{
    if (!record || !copy)
        return NGM_BAD_ARGUMENT;
    ngm_record *made = malloc(sizeof *made);
    if (!made)
        return NGM_NO_MEMORY;
    *made = *record;
    made->game = NULL;
    ngm_status status = tree_copy(&record->tree, &made->tree);
    if (status == NGM_OK)
        status = ngm_game_copy(record->game, &made->game);
    return record_deliver(made, status, copy);
}

bool ngm_record_is_library(const ngm_record *record)
{
    enum { LARGEST_GAME = 100000 };
    return record->is_library || record->tree.count > LARGEST_GAME;
}

int ngm_record_node(const ngm_record *record, int move)
{
    return record && move >= 0 ? tree_move(&record->tree, move) : NO_NODE;
}

static int node_for(const ngm_record *record, int move, const char *name)
{
    if (!record || !name)
        return NO_NODE;
    return move == 0 ? tree_header(&record->tree, name) : ngm_record_node(record, move);
}

const char *ngm_record_get(const ngm_record *record, int move, const char *name)
{
    int node = node_for(record, move, name);
    return node == NO_NODE ? NULL : node_get(&record->tree, node, name);
}

/* The properties that make up the game change only with the game. */
static bool is_free_to_set(const char *name)
{
    return *name && !name[strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")] && !sgf_is_header(name) &&
           !name_is_among(name, " B W AB AW AE PL QPR QSLW ");
}

ngm_status ngm_node_set(ngm_record *record, int node, const char *name, const char *const *values,
                        int count)
{
    if (!record || node < 0 || node >= record->tree.count || !name || !is_free_to_set(name) ||
        count < 0 || (count && !values))
        return NGM_BAD_ARGUMENT;
    Tree *tree = &record->tree;
    Replay replay = {0};
    if (name_is_among(name, " RU NGRULE ")) {
        if (node != tree_header(tree, name))
            return NGM_BAD_ARGUMENT;
        replay = replay_line(tree, tree_end(tree),
                             rule_after_setting(tree, name, count ? values[0] : NULL));
    }
    if (replay.status == NGM_OK && count == 0)
        node_remove(tree, node, name);
    else if (replay.status == NGM_OK)
        node_set_list(tree, node, name, values, count);
    if (tree->fault)
        replay.status = tree_take_fault(tree);
    if (replay.game && record_take_replay(record, replay) == NGM_OK)
        record->doubts &= ~(unsigned)NGM_RULE_ASSUMED;
    tree_tidy(tree);
    return replay.status;
}

ngm_status ngm_record_set(ngm_record *record, int move, const char *name, const char *value)
{
    return ngm_node_set(record, node_for(record, move, name), name, &value, value != NULL);
}

ngm_status record_add_comment(ngm_record *record, int move, const char *text)
{
    int node = node_for(record, move, "C");
    if (node == NO_NODE || !text)
        return NGM_BAD_ARGUMENT;
    node_add_comment(&record->tree, node, text);
    return tree_take_fault(&record->tree);
}
