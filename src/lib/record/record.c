/* A record's life, its properties and its comments. */
#include "record/record.h"

#include "record/sgf.h"

#include <stdlib.h>
#include <string.h>

void ngm_record_free(ngm_record *record)
{
    if (!record)
        return;
    tree_free(&record->tree);
    ngm_game_free(record->game);
    free(record);
}

int ngm_record_game_count(const ngm_record *record)
{
    return record->game_count;
}

const ngm_game *ngm_record_game(const ngm_record *record)
{
    return record->game;
}

static Node *node_for(const ngm_record *record, int move, const char *name)
{
    if (!record || !name || move < 0)
        return NULL;
    const Tree *tree = &record->tree;
    int node = move == 0 ? tree_header(tree, name) : tree_move(tree, move);
    return node == NO_NODE ? NULL : &tree->nodes[node];
}

const char *ngm_record_get(const ngm_record *record, int move, const char *name)
{
    const Node *node = node_for(record, move, name);
    return node ? node_get(node, name) : NULL;
}

/* The properties that make up the game change only with the game. */
static bool is_free_to_set(const char *name)
{
    static const char *const reserved[] = {"",   "B",  "W",   "AB",   "AW",    "AE",
                                           "PL", "RU", "QPR", "QSLW", "NGRULE"};
    for (size_t i = 0; i < sizeof reserved / sizeof *reserved; i++)
        if (strcmp(name, reserved[i]) == 0)
            return false;
    return !sgf_is_header(name) && !name[strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")];
}

ngm_status ngm_record_set(ngm_record *record, int move, const char *name, const char *value)
{
    Node *node = node_for(record, move, name);
    if (!node || !is_free_to_set(name))
        return NGM_BAD_ARGUMENT;
    if (value)
        return node_set(node, name, value) ? NGM_OK : NGM_NO_MEMORY;
    node_remove(node, name);
    return NGM_OK;
}

ngm_status record_add_comment(ngm_record *record, int move, const char *text)
{
    Node *node = node_for(record, move, "C");
    if (!node || !text)
        return NGM_BAD_ARGUMENT;
    return node_add_comment(node, text) ? NGM_OK : NGM_NO_MEMORY;
}
