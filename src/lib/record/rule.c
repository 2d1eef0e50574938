/* Which rule a record is under. The caller's word comes first, then the file's own name for one of
 * our rules, then a sign of where the file comes from. With none of those it is freestyle, unless
 * the moves or the result fit another rule better. */
#include "record/rule.h"

#include "record/replay.h"

enum {
    ANY_NAME = IN_PLAIN_NAME | IN_RULE_NAME | IN_RENJUNET_RULE,
    RENJU_NAME = IN_RULE_NAME | IN_RENJUNET_RULE
};

/* The rule that each source plays. The first row that fits counts. */
static const RuleSign signs[] = {
    /* RenjuNet's gomoku counts exactly five. */
    {IN_RENJUNET_RULE, "gomoku*", NGM_STANDARD, 5},
    {IN_RULE_NAME, "gomoku - *", NGM_STANDARD, 5},
    /* RenjuNet names a renju rule after its opening. */
    {RENJU_NAME, "rif", NGM_RENJU, 5},
    {RENJU_NAME, "*rif rule*", NGM_RENJU, 5},
    {RENJU_NAME, "*soos*", NGM_RENJU, 5},
    {RENJU_NAME, "*taraguchi*", NGM_RENJU, 5},
    {RENJU_NAME, "*yamaguchi*", NGM_RENJU, 5},
    {RENJU_NAME, "*yamasyrv*", NGM_RENJU, 5},
    {RENJU_NAME, "*sakata*", NGM_RENJU, 5},
    {RENJU_NAME, "*tarannikov*", NGM_RENJU, 5},
    {RENJU_NAME, "*jonsson*", NGM_RENJU, 5},
    {RENJU_NAME, "*lianhuan*", NGM_RENJU, 5},
    {RENJU_NAME, "swap-5*", NGM_RENJU, 5},
    {RENJU_NAME, "rejection*", NGM_RENJU, 5},
    {RENJU_NAME, "experimental", NGM_RENJU, 5},
    {RENJU_NAME, "classic", NGM_RENJU, 0},
    /* Our own names, and the numbers of the Gomocup protocol. */
    {ANY_NAME, "*renju*", NGM_RENJU, 0},
    {ANY_NAME, "*caro-long*", NGM_CARO_LONG, 0},
    {ANY_NAME, "*caro*", NGM_CARO, 0},
    {ANY_NAME, "*standard*", NGM_STANDARD, 0},
    {ANY_NAME, "*freestyle*", NGM_FREESTYLE, 0},
    {ANY_NAME, "*tictactoe*", NGM_TICTACTOE, 0},
    {ANY_NAME, "ttt", NGM_TICTACTOE, 0},
    {IN_PLAIN_NAME | IN_RULE_NAME, "0", NGM_FREESTYLE, 0},
    {IN_PLAIN_NAME | IN_RULE_NAME, "1", NGM_STANDARD, 0},
    {IN_PLAIN_NAME | IN_RULE_NAME, "4", NGM_RENJU, 0},
    {IN_PLAIN_NAME | IN_RULE_NAME, "8", NGM_CARO_LONG, 0},
    {IN_PLAIN_NAME | IN_RULE_NAME, "9", NGM_CARO, 0},
    /* Servers and programs. */
    {IN_RENJUNET_RULE, "*", NGM_RENJU, 5},
    {IN_GAME_TYPE, "61*", NGM_STANDARD, 5}, /* PlayOK's number for gomoku, with Swap2 */
    {IN_SITE, "*playok*", NGM_STANDARD, 5},
    {IN_GAME_NAME, "gomokuquest*", NGM_RENJU, 0},
    {IN_FORMAT, "qpr", NGM_RENJU, 0}, /* Gomoku Quest's opening */
    {IN_FORMAT, "renlib", NGM_RENJU, 0},
};

static bool fits(const char *pattern, Span text)
{
    char word[16] = "";
    bool is_open = *pattern == '*';
    size_t length = strcspn(pattern + is_open, "*");
    if (!is_open && to_lower(span_peek(text)) != *pattern)
        return false;
    memcpy(word, pattern + is_open, length);
    if (is_open)
        return !length || span_has(text, word);
    return span_take(&text, word) && (pattern[length] || span_is_empty(text) ||
                                      span_is(text, " rule") || span_is(text, " rules"));
}

static const RuleSign *find_sign(SignPlace place, Span text)
{
    text = span_trim(text);
    if (span_is_empty(text) && place != IN_RENJUNET_RULE)
        return NULL;
    for (const RuleSign *sign = signs; sign < signs + COUNT(signs); sign++)
        if (sign->places & place && fits(sign->text, text))
            return sign;
    return NULL;
}

void rule_note_sign(Reader *reader, SignPlace place, Span text)
{
    if (!reader->sign)
        reader->sign = find_sign(place, text);
}

/* The ORC server ends a game's name in ": RIF rule" or the like. */
static void note_signs_of_tree(Reader *reader)
{
    Span name = tree_text(&reader->tree, "GN"), end = name;
    rule_note_sign(reader, IN_RULE_NAME, tree_text(&reader->tree, "RU"));
    if (reader->format_sign)
        rule_note_sign(reader, IN_FORMAT, span_of(reader->format_sign));
    rule_note_sign(reader, IN_SITE, tree_text(&reader->tree, "PC"));
    rule_note_sign(reader, IN_GAME_NAME, name);
    while (span_find(&end, ":"))
        continue;
    const RuleSign *named = end.start != name.start ? find_sign(IN_RULE_NAME, end) : NULL;
    if (!reader->sign && named && (named->opening_moves || span_has(end, " rule")))
        reader->sign = named;
}

int rule_named(Span text)
{
    const RuleSign *sign = find_sign(IN_RULE_NAME, text);
    return sign ? (int)sign->rule : NO_RULE;
}

/* NGRULE outranks RU. */
static Span stored_name(const Tree *tree)
{
    return tree_text(tree, tree_get(tree, "NGRULE") ? "NGRULE" : "RU");
}

static int plainly_named(Span text)
{
    const RuleSign *sign = find_sign(IN_PLAIN_NAME, text);
    return sign ? (int)sign->rule : NO_RULE;
}

ngm_rule rule_after_setting(const Tree *tree, const char *name, const char *value)
{
    bool is_ours = strcmp(name, "NGRULE") == 0;
    const char *ours = is_ours ? value : tree_get(tree, "NGRULE");
    const char *named = is_ours ? tree_get(tree, "RU") : value;
    if (ours)
        named = ours;
    int rule = rule_named(span_of(named));
    return rule == NO_RULE ? NGM_FREESTYLE : (ngm_rule)rule;
}

/* An RU that is not one of our names is the user's text, and stays. */
void rule_store(Tree *tree, ngm_rule rule)
{
    if (rule_named(stored_name(tree)) == (int)rule)
        return;
    Span old = tree_text(tree, "RU");
    bool is_foreign = !span_is_empty(old) && plainly_named(old) == NO_RULE;
    const char *name = is_foreign || tree_get(tree, "NGRULE") ? "NGRULE" : "RU";
    node_set(tree, tree_header(tree, name), name, ngm_rule_name(rule));
}

/* ---- Settling it by the moves ---- */

static int moves_played(const Replay *replay)
{
    return replay->game ? ngm_game_move_count(replay->game) : -1;
}

static void refuse(Reader *reader, const Replay *replay, ngm_rule rule)
{
    int size = reader->tree.size;
    if (!replay->game && replay->status != NGM_BAD_SIZE)
        reader_check(reader, replay->status);
    if (!replay->game)
        reader_fail(reader, NULL, "%s is not played on %dx%d",
                    reader_tr(reader, ngm_rule_name(rule)), size, size);
    char fault[NGM_MESSAGE_SIZE];
    replay_word_fault(&reader->tree, replay, fault);
    if (replay->status == NGM_OFF_BOARD && reader->size_is_assumed)
        /* TRANSLATORS: As in "move 3: r5 is off the board, which is 15x15 unless a size is given".
         */
        reader_fail(reader, NULL, "%s unless a size is given", fault);
    reader_fail(reader, NULL, "%s", fault);
}

/* The winner on the board, by RE. */
static ngm_outcome claimed_winner(const Tree *tree)
{
    Span result = tree_text(tree, "RE");
    ngm_outcome winner = span_take(&result, "b+")   ? NGM_BLACK_WINS
                         : span_take(&result, "w+") ? NGM_WHITE_WINS
                                                    : NGM_PLAYING;
    return span_take(&result, "r") || span_take(&result, "t") ? NGM_PLAYING : winner;
}

/* More is better: a legal game that ends as claimed, a legal one, then the longest. */
static int merit(const Replay *replay, ngm_outcome claimed)
{
    if (replay->status != NGM_OK)
        return moves_played(replay);
    return NGM_MAX_NODES + (claimed == NGM_PLAYING || ngm_game_outcome(replay->game) == claimed);
}

/* Replaces `best` with the replay under any rule that fits the moves better. A sign yields only to
 * moves that its rule forbids, and not to the result. */
static void try_other_rules(Reader *reader, Replay *best)
{
    ngm_outcome claimed = reader->sign ? NGM_PLAYING : claimed_winner(&reader->tree);
    ngm_status fault = best->status;
    int five_at = moves_played(best), first_merit = merit(best, claimed);
    for (ngm_rule rule = 0; ngm_rule_name(rule) && merit(best, claimed) <= NGM_MAX_NODES; rule++) {
        Replay other = replay_line(&reader->tree, tree_end(&reader->tree), rule);
        bool is_better = rule != NGM_TICTACTOE && merit(&other, claimed) > merit(best, claimed);
        ngm_game_free(is_better ? best->game : other.game);
        if (is_better)
            *best = other;
    }
    if (best->status != NGM_OK || merit(best, claimed) == first_merit)
        return;
    const char *rule = reader_tr(reader, ngm_rule_name(ngm_game_rule(best->game)));
    if (fault == NGM_GAME_OVER)
        reader_notice(reader,
                      "play goes on past the five at move %d, so the rule is taken to be %s",
                      five_at, rule);
    else if (fault == NGM_OK)
        reader_notice(reader, "the result fits %s, so that is taken to be the rule", rule);
    else
        reader_notice(reader, "the moves are legal under %s, so that is taken to be the rule",
                      rule);
}

static void note_late_set_up(Reader *reader)
{
    int moves = 0;
    for (int i = tree_start(&reader->tree); i != ROOT; i = reader->tree.nodes[i].parent)
        moves += reader->tree.nodes[i].side != NGM_EMPTY;
    if (moves > 0)
        reader_notice(reader, "stones are set up after move %d, so the game starts there", moves);
}

/* Roughly what it costs to referee the line that ends in `node`. */
static size_t cost_of_line(const Tree *tree, int node, bool *has_moves)
{
    enum { COST_OF_A_START = 30, BYTES_A_MOVE = 16 };
    size_t cost = COST_OF_A_START;
    for (; node != NO_NODE; node = tree->nodes[node].parent) {
        cost += 1 + node_text_size(tree, node) / BYTES_A_MOVE;
        *has_moves |= tree->nodes[node].side != NGM_EMPTY || tree->nodes[node].is_garbled;
    }
    return cost;
}

/* A large library is not held up by this: its further faults are named when they are reached. */
static void note_illegal_variation(Reader *reader, ngm_rule rule)
{
    enum { MOST_COST = 200000 };
    const Tree *tree = &reader->tree;
    size_t cost = 0;
    char fault[NGM_MESSAGE_SIZE] = "";
    for (int node = tree_end(tree);
         !*fault && cost < MOST_COST && (node = tree_next(tree, ROOT, node, true)) != NO_NODE;) {
        bool has_moves = false;
        if (tree->nodes[node].child == NO_NODE)
            cost += cost_of_line(tree, node, &has_moves);
        Replay replay = has_moves ? replay_line(tree, node, rule) : (Replay){0};
        if (replay.game && replay.status != NGM_OK)
            replay_word_fault(tree, &replay, fault);
        ngm_game_free(replay.game);
    }
    if (*fault)
        reader_notice(reader, "a variation is illegal at %s", fault);
}

/* A tournament records the move on a taken point by which a player lost. */
static bool take_off_forfeit(Reader *reader, const Replay *replay)
{
    Tree *tree = &reader->tree;
    Node last = tree->nodes[replay->node];
    bool is_black = last.side == NGM_BLACK;
    if (tree_next_move(tree, replay->node) != NO_NODE ||
        !(reader->has_referee || span_starts(tree_text(tree, "RE"), is_black ? "w+" : "b+")))
        return false;
    reader_notice(reader,
                  "the last move, %s, is on a taken point and lost the game; it is left out",
                  NAME_OF_POINT(replay->point));
    node_set_move(&tree->nodes[replay->node], NGM_EMPTY, (ngm_point){0, 0});
    node_remove(tree, replay->node, "NGMS");
    if (is_stop(tree, replay->node) && last.sibling == NO_NODE)
        tree_cut(tree, replay->node);
    if (reader->has_referee)
        reader_set(reader, "RE", span_of(is_black ? "W+F" : "B+F"));
    return true;
}

void rule_settle(Reader *reader)
{
    Tree *tree = &reader->tree;
    int named =
        reader->asked_rule != NO_RULE ? reader->asked_rule : plainly_named(stored_name(tree));
    note_signs_of_tree(reader);
    ngm_rule rule = reader->sign ? reader->sign->rule : NGM_FREESTYLE;
    if (named != NO_RULE || tree->size == 3)
        rule = named != NO_RULE ? (ngm_rule)named : NGM_TICTACTOE;
    Replay replay = reader->is_library ? replay_legal_part(tree, rule)
                                       : replay_line(tree, tree_end(tree), rule);
    if (named == NO_RULE || (reader->asked_rule == NO_RULE && replay.status == NGM_GAME_OVER))
        try_other_rules(reader, &replay);
    reader->game = replay.game;
    bool is_unknown = named == NO_RULE && !reader->sign;
    if (is_unknown && replay.game && is_game_of_go(tree, &replay))
        reader_fail(reader, NULL, "this is a game of Go, not of five in a row");
    if (replay.status != NGM_OK &&
        !(replay.status == NGM_TAKEN && take_off_forfeit(reader, &replay)))
        refuse(reader, &replay, rule);
    rule = ngm_game_rule(replay.game);
    note_late_set_up(reader);
    note_illegal_variation(reader, rule);
    if (reader->sign)
        reader_set_opening_moves(reader, reader->sign->opening_moves);
    if (is_unknown && rule == NGM_FREESTYLE) /* which is not written down as if it were known */
        reader->doubts |= NGM_RULE_ASSUMED;
    else
        rule_store(tree, rule);
}
