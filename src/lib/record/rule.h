/* Rules as files name them. */
#ifndef RECORD_RULE_H
#define RECORD_RULE_H

#include "record/formats/reader.h"

/* Where a file shows its rule. */
typedef enum SignPlace {
    IN_PLAIN_NAME = 1 << 0, /* text that must name one of our rules to count, such as an event's */
    IN_RULE_NAME = 1 << 1,
    IN_RENJUNET_RULE = 1 << 2,
    IN_GAME_NAME = 1 << 3,
    IN_SITE = 1 << 4,
    IN_GAME_TYPE = 1 << 5,
    IN_FORMAT = 1 << 6
} SignPlace;

/* Notes the rule that this text is a sign of, unless there has been a sign already. */
void rule_note_sign(Reader *reader, SignPlace place, Span text);
/* The rule that free text such as "RIF rule" or "4" names, or NO_RULE. */
int rule_named(Span text);
/* The rule that the tree would have with this value of RU or NGRULE, which may be NULL. */
ngm_rule rule_after_setting(const Tree *tree, const char *name, const char *value);
void rule_store(Tree *tree, ngm_rule rule);
/* Settles the rule, and plays the reader's tree into its game. */
void rule_settle(Reader *reader);

#endif
