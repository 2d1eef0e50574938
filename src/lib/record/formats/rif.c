/* RenjuNet's RIF: an XML database, or one <game> copied out of it. RenjuOffline's XML differs in
 * that a game's fields are its child elements, with the moves in <board>. */
#include "base/hash.h"
#include "record/formats/formats.h"
#include "record/formats/xml.h"
#include "record/rule.h"
#include "record/text/text.h"
#include "rules/game.h"

#include <time.h>

bool rif_starts(Span text)
{
    if (!span_take(&text, "<"))
        return false;
    bool is_ours =
        span_take(&text, "database") || span_take(&text, "games") || span_take(&text, "game");
    return is_ours && (is_space(span_peek(text)) || span_peek(text) == '>');
}

Span rif_charset(Span head)
{
    Span rest = xml_find(&head, "?xml") ? head : span_of("");
    return span_find(&rest, "?>") ? xml_attribute((Span){head.start, rest.start}, "encoding")
                                  : span_of("");
}

typedef struct RifGame {
    Span attributes, content;
} RifGame;

/* ---- The tables of players, tournaments and rules, sorted once for all the games ---- */

typedef struct TableRow {
    uint64_t key;
    Span attributes;
} TableRow;

static uint64_t key_of(const char *table, Span id)
{
    return hash_bytes(hash_bytes(HASH_START, table, strlen(table) + 1), id.start, span_length(id));
}

static int compare_keys(const void *one, const void *other)
{
    const TableRow *a = one, *b = other;
    return (a->key > b->key) - (a->key < b->key);
}

static void index_tables(Reader *reader, Span text)
{
    static const char *const tables[] = {"player", "tournament", "rule"};
    Buffer *index = &reader->source.index;
    for (int i = 0; i < COUNT(tables); i++)
        for (Span rest = text; xml_find(&rest, tables[i]);) {
            const char *next = memchr(rest.start, '<', span_length(rest));
            Span attributes = {rest.start, next ? next : rest.end},
                 id = xml_attribute(attributes, "id");
            TableRow row = {key_of(tables[i], id), attributes};
            if (!span_is_empty(id))
                buffer_push(index, &row, sizeof row);
        }
    if (index->length > 0)
        qsort(index->bytes, index->length / sizeof(TableRow), sizeof(TableRow), compare_keys);
}

/* The attributes of the row in `table` that the game's attribute `key` points to. */
static Span row_of(const Reader *reader, const char *table, RifGame game, const char *key)
{
    const Buffer *index = &reader->source.index;
    TableRow wanted = {.key = key_of(table, xml_attribute(game.attributes, key))};
    const TableRow *row = bsearch(&wanted, buffer_span(index).start, index->length / sizeof wanted,
                                  sizeof wanted, compare_keys);
    return row ? row->attributes : span_of("");
}

/* ---- `swap` and `alt` as the choices of an opening rule ---- */

enum { OPENING_MOVES = STONES_BEFORE_OFFERS + 1 };

typedef struct Points {
    int count;
    ngm_point points[NGM_MAX_OFFERS + 1];
} Points;

typedef struct OpeningFacts {
    Span swaps;           /* for each chance to swap, R or + if it was taken, and - if not */
    Points moves, offers; /* no offers if they are unreadable */
} OpeningFacts;

/* Up to `most` points. False if the text holds anything else before that. */
static bool read_points(Span text, int most, Points *list)
{
    while (list->count < most) {
        while (is_space(span_peek(text)) || span_peek(text) == ',')
            text.start++;
        if (span_is_empty(text))
            return true;
        char name[NGM_POINT_NAME_SIZE] = {*text.start++};
        for (size_t i = 1; i + 1 < sizeof name && is_digit(span_peek(text)); i++)
            name[i] = *text.start++;
        if (ngm_point_parse(name, &list->points[list->count++]) != NGM_OK)
            return false;
    }
    return true;
}

/* `others` are the fifth moves that were offered and not played. */
static Points offers_of(Span others, const Points *moves)
{
    Points offers = {0};
    if (moves->count < OPENING_MOVES || !read_points(others, NGM_MAX_OFFERS, &offers))
        return (Points){0};
    ngm_point played = moves->points[STONES_BEFORE_OFFERS];
    for (int i = 0; i < offers.count; i++)
        if (same_point(offers.points[i], played))
            return offers;
    offers.points[offers.count++] = played;
    return offers;
}

static bool next_swap(OpeningFacts *facts, const ngm_step *step, ngm_choice *choice)
{
    if (step->third_way == NGM_CHOOSE_OFFER_TEN && facts->offers.count > 1) {
        choice->kind = step->third_way;
        facts->swaps.start = facts->swaps.end;
        return true;
    }
    bool swapped = span_take(&facts->swaps, "r") || span_take(&facts->swaps, "+");
    choice->kind = (step->player == step->black) == swapped ? NGM_CHOOSE_WHITE : NGM_CHOOSE_BLACK;
    return swapped || span_take(&facts->swaps, "-");
}

static bool next_choice(OpeningFacts *facts, const ngm_step *step, int moves, ngm_choice *choice)
{
    *choice = (ngm_choice){0};
    switch (step->kind) {
    case NGM_STEP_SWAP:
        return next_swap(facts, step, choice);
    case NGM_STEP_DECLARE:
        *choice = (ngm_choice){NGM_CHOOSE_NUMBER, .number = facts->offers.count};
        return true;
    case NGM_STEP_OFFER:
        choice->point = facts->offers.points[step->offer_count];
        return step->declared == facts->offers.count;
    default:
        choice->point = facts->moves.points[moves];
        return moves < facts->moves.count;
    }
}

static bool follows_rule(OpeningFacts facts, ngm_game *game, ngm_opening *opening)
{
    ngm_step step;
    ngm_choice choice;
    ngm_game_clear(game);
    while (ngm_opening_step(opening, game, &step) == NGM_OK && step.kind != NGM_STEP_PLAY)
        if (!next_choice(&facts, &step, ngm_game_move_count(game), &choice) ||
            ngm_opening_choose(opening, game, choice) != NGM_OK)
            return false;
    return span_is_empty(facts.swaps);
}

/* False unless the attributes add up to an opening that a known rule allows. A game that was copied
 * out of its database has no `name` for it; then the number of swaps and offers tells which. */
static bool find_choices(Span name, Span attributes, Span moves, ngm_opening *opening)
{
    static const struct {
        const char *name;
        ngm_opening_rule rule;
    } rules[] = {{"rif", NGM_OPENING_RIF},
                 {"yamaguchi", NGM_OPENING_YAMAGUCHI},
                 {"soos", NGM_OPENING_SOOSORV},
                 {"taraguchi", NGM_OPENING_TARAGUCHI}};
    OpeningFacts facts = {.swaps = span_trim(xml_attribute(attributes, "swap"))};
    ngm_game *game = NULL;
    if (!read_points(moves, OPENING_MOVES, &facts.moves) ||
        ngm_game_new(NGM_RENJU, USUAL_SIZE, &game) != NGM_OK)
        return false;
    facts.offers = offers_of(xml_attribute(attributes, "alt"), &facts.moves);
    bool found = false;
    for (int i = 0; i < COUNT(rules) && !found; i++) {
        *opening = (ngm_opening){.rule = rules[i].rule};
        found = (span_is_empty(name) || span_has(name, rules[i].name)) &&
                follows_rule(facts, game, opening);
    }
    ngm_game_free(game);
    return found;
}

/* ---- A game ---- */

static void set_words(Reader *reader, const char *property, Span first, Span second)
{
    Buffer *text = buffer_clear(&reader->value);
    xml_decode(first, text);
    buffer_add_char(text, ' ');
    xml_decode(second, text);
    reader_set(reader, property, buffer_span(text));
}

static void copy_attribute(Reader *reader, const char *property, Span attributes, const char *name)
{
    Span value = xml_attribute(attributes, name);
    if (!span_is(value, "-"))
        set_words(reader, property, value, span_of(""));
}

static void copy_player(Reader *reader, const char *property, Span player)
{
    set_words(reader, property, xml_attribute(player, "name"), xml_attribute(player, "surname"));
}

static bool find_child(RifGame game, const char *closing_name, Span *content)
{
    Span attributes;
    return xml_find(&game.content, closing_name + 1) &&
           xml_take_element(&game.content, closing_name, &attributes, content);
}

/* Empty if there is none. */
static Span child_of(RifGame game, const char *closing_name)
{
    Span content;
    return find_child(game, closing_name, &content) ? span_trim(content) : span_of("");
}

static void read_offline_details(Reader *reader, RifGame game)
{
    Span winner = child_of(game, "/winner"), created = child_of(game, "/creation_time");
    const char *result = span_is(winner, "draw") ? "0" : "";
    if (span_is(winner, "black") || span_is(winner, "white"))
        result = span_is(winner, "black") ? "B+" : "W+";
    char date[16] = "";
    int seconds = 0;
    if (span_take_number(&created, &seconds) && span_is_empty(created))
        strftime(date, sizeof date, "%Y-%m-%d", gmtime_r(&(time_t){seconds}, &(struct tm){0}));
    rule_note_sign(reader, IN_RENJUNET_RULE, child_of(game, "/rule"));
    set_words(reader, "PB", child_of(game, "/black"), span_of(""));
    set_words(reader, "PW", child_of(game, "/white"), span_of(""));
    reader_set(reader, "DT", span_of(date));
    reader_set(reader, "RE", span_of(result));
}

/* A game's date is its tournament's. */
static void read_details(Reader *reader, RifGame game, Span moves)
{
    Span score = xml_attribute(game.attributes, "bresult");
    const char *result = span_is(score, "1") ? "B+" : span_is(score, "0") ? "W+" : "";
    Span tournament = row_of(reader, "tournament", game, "tournament");
    Span rule = xml_attribute(row_of(reader, "rule", game, "rule"), "name");
    rule_note_sign(reader, IN_RENJUNET_RULE, rule);
    copy_player(reader, "PB", row_of(reader, "player", game, "black"));
    copy_player(reader, "PW", row_of(reader, "player", game, "white"));
    copy_attribute(reader, "EV", tournament, "name");
    reader_set_date(reader, xml_attribute(tournament, "start"));
    copy_attribute(reader, "RO", game.attributes, "round");
    reader_set(reader, "RE", span_of(span_is(score, "0.5") ? "0" : result));
    ngm_opening opening;
    char choices[NGM_OPENING_TEXT_SIZE];
    if (find_choices(rule, game.attributes, moves, &opening)) {
        reader_set(reader, "NGCHOICES", span_of(ngm_opening_write(&opening, choices)));
    } else {
        copy_attribute(reader, "NGSWAP", game.attributes, "swap");
        copy_attribute(reader, "NGALT", game.attributes, "alt");
    }
}

static void read_game(Reader *reader, Span rest)
{
    const char *at = rest.start;
    RifGame game;
    Span moves;
    if (!xml_take_element(&rest, "/game", &game.attributes, &game.content) ||
        xml_find(&(Span){game.content.start, game.content.end}, "game"))
        reader_fail(reader, at, "the game is cut off before its </game>");
    set_words(reader, "C", child_of(game, "/info"), span_of(""));
    bool is_offline = find_child(game, "/board", &moves);
    if (!is_offline && !find_child(game, "/move", &moves))
        reader_fail(reader, at, "the game has no <move>...</move>");
    Movetext movetext = {.at = moves.start};
    xml_decode(moves, &reader->game_text);
    movetext_read(reader, &movetext, buffer_span(&reader->game_text));
    movetext_store_game(reader, &movetext);
    if (is_offline)
        read_offline_details(reader, game);
    else
        read_details(reader, game, moves);
}

/* The tables come before the games, so the games need not be searched for them. */
static Span tables_of(Span text)
{
    Span rest = text;
    bool has_game = xml_find(&rest, "game");
    Span head = {text.start, has_game ? rest.start : text.end};
    return xml_find(&(Span){head.start, head.end}, "player") ? head : text;
}

static Span after_last_element(Span text)
{
    const char *at = text.end;
    while (at - text.start >= 2 && (at[-2] != '<' || at[-1] != '/'))
        at--;
    text.start = at - text.start >= 2 ? at : text.end;
    span_find(&text, ">");
    return text;
}

static const char *start_of_tag(Span after_name)
{
    const char *at = after_name.start;
    while (*at != '<')
        at--;
    return at;
}

void rif_read(Reader *reader, Span text)
{
    reader->after_game = after_last_element(text);
    if (!reader->is_resumed)
        index_tables(reader, tables_of(text));
    for (Span rest = text; xml_find(&rest, "game");)
        if (reader_next_game_at(reader, start_of_tag(rest)))
            read_game(reader, rest);
}
