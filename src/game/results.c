#include "game/results.h"

#include "base/array.h"
#include "base/hash.h"
#include "base/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

#define GAME RESULT_PREFIX
#define DELETED "deleted."
#define NAMES "names."
#define SCORE "score."

enum { FACT_SIZE = 320, MOST_GAMES = 1000000000 };

static const char *const verdicts[] = {"none", "won", "lost", "drawn", NULL};
static const char *const helps[] = {"own", "helped", "ai-move", NULL};

/* Steps over the next word if it is this one. There may be very many results, so no scanf. */
static bool take(const char **text, const char *word)
{
    size_t length = 0;
    while (word[length] && (*text)[length] == word[length])
        length++;
    if (word[length] || ((*text)[length] && (*text)[length] != ' '))
        return false;
    for (*text += length; **text == ' ';)
        ++*text;
    return true;
}

static int take_one_of(const char **text, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (take(text, words[i]))
            return i;
    return -1;
}

static Opening take_opening(const char **text, Opening first, Opening last)
{
    for (Opening opening = first; **text && opening <= last; opening++)
        if (take(text, opening_name(opening)))
            return opening;
    return OPENING_FREE;
}

static bool parse(GameResult *result)
{
    const char *text = result->fact->value;
    size_t length = strcspn(text, " ");
    if (length >= RIVALS_SIZE)
        return false;
    memcpy(result->rivals, text, length);
    result->rivals[length] = '\0';
    take(&text, result->rivals);
    for (result->rule = NGM_FREESTYLE; ngm_rule_name(result->rule); result->rule++)
        if (take(&text, ngm_rule_name(result->rule)))
            break;
    int verdict = take_one_of(&text, verdicts), help = take_one_of(&text, helps);
    if (!ngm_rule_name(result->rule) || verdict < 0 || help < 0)
        return false;
    result->id = result->fact->name + strlen(GAME);
    result->verdict = (Verdict)verdict;
    result->help = (Help)help;
    result->opening_rule = opening_rule(take_opening(&text, OPENING_FREE, OPENING_NAMED - 1));
    result->named = take_opening(&text, OPENING_NAMED, OPENING_LAST);
    result->side = take(&text, "white") ? NGM_WHITE : NGM_BLACK;
    take(&text, "black");
    result->is_auto = take(&text, "auto");
    result->decides_match = take(&text, "match");
    return true;
}

bool results_next(const Facts *facts, GameResult *result)
{
    while ((result->fact = facts_next(facts, GAME, result->fact)))
        if (parse(result))
            return true;
    return false;
}

/* A fact's name is one of the prefixes, and then whose it is. */
static const char *get(const Facts *facts, const char *prefix, const char *key)
{
    return facts_get(facts, text_format((char[FACT_SIZE]){0}, FACT_SIZE, "%s%s", prefix, key));
}

static bool set(Facts *facts, const char *prefix, const char *key, const char *value)
{
    return facts_set(facts, text_format((char[FACT_SIZE]){0}, FACT_SIZE, "%s%s", prefix, key),
                     value);
}

static void add_result(Facts *facts, const GameResult *result)
{
    char value[FACT_SIZE], opening[NAME_SIZE] = "";
    const char *rule = ngm_opening_rule_name(result->opening_rule);
    if (result->named != OPENING_FREE)
        snprintf(opening, sizeof opening, " %s %s %s", rule, opening_name(result->named),
                 result->side == NGM_WHITE ? "white" : "black");
    else if (result->opening_rule != NGM_OPENING_FREE)
        snprintf(opening, sizeof opening, " %s", rule);
    snprintf(value, sizeof value, "%s %s %s %s%s%s%s", result->rivals, ngm_rule_name(result->rule),
             verdicts[result->verdict], helps[result->help], opening,
             result->is_auto ? " auto" : "", result->decides_match ? " match" : "");
    if (!get(facts, GAME, result->id))
        set(facts, GAME, result->id, value);
}

void results_set_deleted(Facts *facts, const char *id, bool deleted)
{
    const char *from = deleted ? GAME : DELETED, *result = get(facts, from, id);
    if (result && set(facts, deleted ? DELETED : GAME, id, result))
        set(facts, from, id, NULL);
}

const char *results_next_deleted(const Facts *facts, const Fact **fact)
{
    *fact = facts_next(facts, DELETED, *fact);
    return *fact ? (*fact)->name + strlen(DELETED) : NULL;
}

void results_add_old(Facts *facts, const char *id, const char *value, ngm_rule rule)
{
    GameResult result = {.id = id, .rule = rule};
    snprintf(result.rivals, RIVALS_SIZE, "%.*s", (int)strcspn(value, " "), value);
    int verdict = take(&value, result.rivals) ? take_one_of(&value, verdicts) : -1;
    result.verdict = (Verdict)verdict;
    if (verdict > VERDICT_NONE)
        add_result(facts, &result);
}

/* ---- Whose results they are ---- */

/* Over the terminator too. */
static uint64_t add_to_hash(uint64_t hash, const char *name)
{
    do
        hash = hash_number(hash, (uint64_t)tolower((unsigned char)*name));
    while (*name++);
    return hash;
}

/* Returns the seat of which "won" is said, or -1 if these opponents cannot be known again. */
static int name_rivals(const Match *match, char rivals[RIVALS_SIZE])
{
    const Seat *seats = match->setup.seats;
    if (match_against_ai(match)) {
        snprintf(rivals, RIVALS_SIZE, "%s",
                 level_name(match->setup.level, (char[LEVEL_NAME_SIZE]){0}));
        return match->home;
    }
    int order = strcasecmp(seats[0].name, seats[1].name);
    if (match_count_seats(match, SEAT_HUMAN) == 0 || !seats[0].name[0] || !seats[1].name[0] ||
        order == 0)
        return -1;
    int first = order > 0;
    uint64_t hash = add_to_hash(HASH_START, seats[first].name);
    snprintf(rivals, RIVALS_SIZE, PAIR_PREFIX "%016" PRIx64, add_to_hash(hash, seats[!first].name));
    return first;
}

const char *results_names_of(const Facts *facts, const char *rivals)
{
    return get(facts, NAMES, rivals);
}

void results_note(Facts *facts, const Match *match, const char *id)
{
    GameResult result = {.id = id, .rule = match->setup.rule, score_verdict(match), match->help};
    int first = name_rivals(match, result.rivals), named = ngm_named_opening(match->game);
    if (first < 0 && match_count_seats(match, SEAT_HUMAN) == 2) {
        first = match->home;
        snprintf(result.rivals, RIVALS_SIZE, PAIR_PREFIX);
    } else if (first >= 0 && !match_against_ai(match) && result.verdict != VERDICT_NONE) {
        const Seat *seats = match->setup.seats;
        set(facts, NAMES, result.rivals,
            text_format((char[FACT_SIZE]){0}, FACT_SIZE, "%s / %s", seats[first].name,
                        seats[!first].name));
    }
    result.is_auto = match->setup.auto_level && match_against_ai(match);
    result.decides_match = score_match_winner(match) >= 0;
    result.opening_rule = match->choices.rule;
    result.named = named < 0 ? OPENING_FREE : (Opening)(OPENING_NAMED + named);
    result.side = match_side_of(match, first);
    if (first != match->home && result.verdict != VERDICT_NONE && result.verdict != VERDICT_DRAWN)
        result.verdict = result.verdict == VERDICT_WON ? VERDICT_LOST : VERDICT_WON;
    if (match_phase(match) != PHASE_OVER)
        set(facts, GAME, id, NULL);
    else if (first >= 0 && result.verdict != VERDICT_NONE)
        add_result(facts, &result);
}

/* ---- Scores ---- */

/* The automatic level is one opponent, at whatever level it plays. */
static int name_opponent(const Match *match, char rivals[RIVALS_SIZE])
{
    int first = name_rivals(match, rivals);
    if (match->setup.auto_level && match_against_ai(match))
        snprintf(rivals, RIVALS_SIZE, "auto");
    return first;
}

/* Gives the figures that a score starts from, and the id of its first game. */
static Score read_start(const char *value, char first_id[FACT_SIZE])
{
    Score score = {0};
    size_t length = strcspn(value, " ");
    char *rest = (char *)value + length;
    snprintf(first_id, FACT_SIZE, "%.*s", (int)length, value);
    int *figures[] = {&score.won, &score.lost, &score.drawn};
    for (int i = 0; i < COUNT(figures); i++) {
        long figure = strtol(rest, &rest, 10);
        *figures[i] = figure > 0 && figure < MOST_GAMES ? (int)figure : 0;
    }
    return score;
}

static Score score_of(const Facts *facts, const char *start, const char *rivals, ngm_rule rule,
                      const char *left_out)
{
    char first_id[FACT_SIZE];
    Score score = read_start(start ? start : "", first_id);
    bool is_auto = strcmp(rivals, "auto") == 0;
    for (const Fact *fact = NULL; (fact = facts_next(facts, GAME, fact));) {
        const char *text = fact->value, *id = fact->name + strlen(GAME);
        char level[RIVALS_SIZE] = "";
        if (is_auto && strstr(text, " auto"))
            snprintf(level, sizeof level, "%.*s", (int)strcspn(text, " "), text);
        if (!take(&text, level[0] ? level : rivals) || !take(&text, ngm_rule_name(rule)))
            continue;
        int verdict = take_one_of(&text, verdicts), help = take_one_of(&text, helps);
        if (verdict >= 0 && help >= 0 && score_counts((Verdict)verdict, (Help)help) &&
            strcmp(id, first_id) >= 0 && strcmp(id, left_out) != 0)
            score_add(&score, (Verdict)verdict);
    }
    return score;
}

/* An older game, taken up again, does not undo a later fresh start. */
static void start_score(Facts *facts, const char *name, const char *id, Score score)
{
    char value[FACT_SIZE];
    const char *start = get(facts, SCORE, name);
    snprintf(value, sizeof value, "%s %d %d %d", id, score.won, score.lost, score.drawn);
    if (!start || strcmp(start, id) < 0)
        set(facts, SCORE, name, value);
}

uint64_t results_score_key(const Match *match)
{
    char rivals[RIVALS_SIZE] = "";
    name_opponent(match, rivals);
    return hash_number(hash_number(add_to_hash(HASH_START, rivals), match->setup.rule), match->id);
}

void results_update(Facts *facts, Match *match, const char *id)
{
    char rivals[RIVALS_SIZE], name[FACT_SIZE];
    int first = name_opponent(match, rivals), goal = match->setup.first_to;
    results_note(facts, match, id);
    if (first < 0)
        return;
    text_format(name, sizeof name, "%s.%s", rivals, ngm_rule_name(match->setup.rule));
    if (match->afresh || match_is_guests(match))
        start_score(facts, name, id,
                    first == match->home ? match->earlier : score_reversed(match->earlier));
    match->afresh = false;
    if (match_is_guests(match)) /* told the score, and has noted it for the day they host */
        return;
    Score score = score_of(facts, get(facts, SCORE, name), rivals, match->setup.rule, id);
    if (goal > 0 && (score.won >= goal || score.lost >= goal)) {
        score = (Score){0};
        start_score(facts, name, id, score);
    }
    match->earlier = first == match->home ? score : score_reversed(score);
}
