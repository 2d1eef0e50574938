/* Offering a game: the menu, and the same choices as words for plain mode. */
#include "club/visit/visit.h"
#include "game/opening_text.h"
#include "tui/widgets/menu.h"

#include <ctype.h>
#include <strings.h>

enum { WORD_SIZE = 32 };

typedef enum OfferRow {
    OFFER_RULE,
    OFFER_SIZE,
    OFFER_OPENING,
    OFFER_CLOCK,
    OFFER_RATED,
    OFFER_FIRST,
    OFFER_OPPONENT,
    OFFER_GAP,
    OFFER_SEND
} OfferRow;

typedef struct OfferForm {
    Offer offer;
    Field clock, opponent;
    int selected;
} OfferForm;

static const char *const usual_clocks[] = {"none",  "1+0",   "1+2", "3+2", "5+3", "10+5",
                                           "15+10", "30+20", "1d",  "3d",  "7d",  "14d"};

/* ---- The terms ---- */

/* "5+3", "none", or for a slow game "3d". */
static bool read_clock(Offer *offer, const char *text)
{
    char *unit = NULL;
    long days = strtol(text, &unit, 10);
    if (strcasecmp(unit, "d") == 0 && days >= 1 && days <= MOST_DAYS) {
        offer->days = (int)days;
        return true;
    }
    if (!setup_read_clock(&offer->setup, text))
        return false;
    offer->days = 0;
    return true;
}

/* Each rule comes with its usual board and a fair opening. */
static void set_rule(Setup *setup, ngm_rule rule)
{
    setup->rule = rule;
    setup->opening = rule == NGM_RENJU ? OPENING_TARAGUCHI : OPENING_SWAP2;
    setup->size = DEFAULT_SIZE;
    setup_reconcile(setup, PART_RULE);
}

static bool terms_agree(Setup setup)
{
    return (setup.size >= NGM_MIN_SIZE || setup.size == TICTACTOE_SIZE) &&
           setup_reconcile(&setup, PART_RULE | PART_SIZE | PART_OPENING) == 0;
}

static bool send_offer(Model *model, Offer offer, const char *opponent)
{
    Visit *visit = visit_of(model);
    Club *club = visit->club;
    News *news = &visit->news;
    club_look(club);
    offer.to = opponent[strspn(opponent, " ")] ? player_named(club, opponent) : 0;
    if (offer.setup.opening == OPENING_BALANCED && news->engine_barred_until)
        club_refuse(club, "%s", model->no_help);
    int64_t game = club_commit(club) ? offer_make(club, visit_player(visit), &offer) : 0;
    if (!visit_did(visit, game != 0))
        return false;
    news->has_offered = true;
    if (news->offer_count < WATCHED_OFFERS) /* it may be accepted before the next look */
        news->offers[news->offer_count++] = game;
    model_say(model, tr("Your offer is open. You can play the AI while you wait"));
    return true;
}

/* ---- In words ---- */

static bool read_word(Offer *offer, const char *word)
{
    char *end = NULL;
    long size = strtol(word, &end, 10);
    Options named = {0};
    if (options_set(&named, "rule", word))
        set_rule(&offer->setup, named.setup.rule);
    else if (*end == 'x' && size == strtol(end + 1, NULL, 10) && size > 0 && size <= NGM_MAX_SIZE)
        offer->setup.size = (int)size;
    else if (!strcasecmp(word, "rated") || !strcasecmp(word, "unrated"))
        offer->rated = !strcasecmp(word, "rated");
    else if (!strcasecmp(word, "first") || !strcasecmp(word, "second"))
        offer->maker_is_second = !strcasecmp(word, "second");
    else /* "3d" is a clock here, and the opening is "D3" */
        return read_clock(offer, word) || opening_read(word, &offer->setup.opening);
    return true;
}

void offer_from_words(Model *model, const char *words)
{
    Offer offer = offer_default();
    char word[WORD_SIZE];
    for (int used = 0; sscanf(words, "%31s %n", word, &used) == 1;) {
        words += used;
        if (strcasecmp(word, "to") == 0)
            break;
        if (!read_word(&offer, word)) {
            model_warn(model, tr("%s is not a rule, a size, an opening or a clock; type help"),
                       word);
            return;
        }
    }
    if (terms_agree(offer.setup))
        send_offer(model, offer, words);
    else
        model_warn(model, tr("That rule, size and opening do not go together"));
}

/* ---- The menu ---- */

static void change_clock(OfferForm *form, int step)
{
    int at = step > 0 ? COUNT(usual_clocks) - 1 : 0;
    for (int i = 0; i < COUNT(usual_clocks); i++)
        if (strcmp(usual_clocks[i], form->clock.text) == 0)
            at = i;
    field_set(&form->clock, usual_clocks[wrap(at + step, 0, COUNT(usual_clocks) - 1)]);
}

static void change(OfferForm *form, int step)
{
    Setup *setup = &form->offer.setup;
    if (form->selected == OFFER_RULE)
        set_rule(setup, (ngm_rule)wrap((int)setup->rule + step, 0, last_rule()));
    if (form->selected == OFFER_CLOCK)
        change_clock(form, step);
    form->offer.rated ^= form->selected == OFFER_RATED;
    form->offer.maker_is_second ^= form->selected == OFFER_FIRST;
    do {
        if (form->selected == OFFER_SIZE)
            setup->size = wrap(setup->size + step, TICTACTOE_SIZE, NGM_MAX_SIZE);
        if (form->selected == OFFER_OPENING)
            setup->opening = (Opening)wrap((int)setup->opening + step, OPENING_FREE, OPENING_LAST);
    } while (!terms_agree(*setup));
}

static const char *note_for(const OfferForm *form)
{
    static const char *const notes[OFFER_SEND + 1] = {
        [OFFER_RATED] = MESSAGE("A rated game has no undo and no help from the engine."),
        [OFFER_FIRST] =
            MESSAGE("Who places the first stones. An opening rule may then swap the colours."),
        [OFFER_OPPONENT] = MESSAGE("Type a player's name, or leave it empty to play anyone.")};
    if (form->selected == OFFER_CLOCK)
        return tr("Type minutes+seconds, such as 7+5, or the days for each move of a slow game, "
                  "such as 3d.");
    if (form->selected == OFFER_OPENING)
        return describe_opening_kind(form->offer.setup.opening);
    return notes[form->selected] ? tr(notes[form->selected])
                                 : describe_rule(form->offer.setup.rule);
}

static Menu rows_of(const OfferForm *form)
{
    const Offer *offer = &form->offer;
    const Setup *setup = &offer->setup;
    Menu rows = {tr("Offer a game"), note_for(form), .selected = form->selected};
    Offer timed = *offer;
    menu_add(&rows, tr("Rule"), describe_rule_name(setup->rule));
    text_format(menu_add(&rows, tr("Size"), NULL)->value, MENU_VALUE_SIZE, "%dx%d", setup->size,
                setup->size);
    menu_add(&rows, tr("Opening"),
             setup->opening >= OPENING_NAMED
                 ? tr(ngm_named_opening_name((int)setup->opening - OPENING_NAMED))
                 : describe_opening_title(setup->opening));
    const char *typed = strcmp(form->clock.text, "none") == 0 ? tr("none") : form->clock.text;
    MenuRow *clock = menu_add(&rows, tr("Clock"), typed[0] ? typed : "?");
    if (read_clock(&timed, form->clock.text) && timed.days > 0)
        text_format(clock->value, MENU_VALUE_SIZE,
                    tr_plural("%d day a move", "%d days a move", timed.days), timed.days);
    menu_add(&rows, tr("Rated"), offer->rated ? tr("yes") : tr("no"));
    menu_add(&rows, tr("Who begins"), offer->maker_is_second ? tr("your opponent") : tr("you"));
    menu_add(&rows, tr("Opponent"), tr("anyone"))->field = &form->opponent;
    menu_add(&rows, NULL, NULL);
    menu_add(&rows, tr("Offer this game"), NULL);
    return rows;
}

static void view(const Model *model, const void *state, const Frame *frame)
{
    (void)model;
    Menu rows = rows_of(state);
    menu_draw(frame, &rows);
}

static void accept(Model *model)
{
    OfferForm *form = model_top(model)->state;
    if (!read_clock(&form->offer, form->clock.text)) {
        model_warn(model, tr("%s is not a clock, such as 5+3 or 3d"), form->clock.text);
        form->selected = OFFER_CLOCK;
    } else if (send_offer(model, form->offer, form->opponent.text)) {
        model_pop(model);
    }
}

static bool is_clock_sign(uint32_t key)
{
    return key && key <= KEY_BACKSPACE && strchr("0123456789.+,d\x7F", (int)key);
}

/* The first digit replaces the clock that was there. */
static bool type_in_field(const Model *model, OfferForm *form, const Event *event)
{
    if (form->selected == OFFER_OPPONENT)
        return field_edit(&form->opponent, event);
    if (form->selected != OFFER_CLOCK || event->type != EVENT_KEY || !is_clock_sign(event->key))
        return false;
    if (!is_clock_sign(model->last_key) && isdigit((int)event->key))
        field_set(&form->clock, "");
    return field_edit(&form->clock, event);
}

static bool handle(Model *model, void *state, const Event *event)
{
    OfferForm *form = state;
    Menu rows = rows_of(form);
    int step = 0;
    if (type_in_field(model, form, event))
        return true;
    if (!menu_follow(&rows, model_area(model), event, &step))
        return false;
    form->selected = rows.selected;
    if (step)
        change(form, step);
    if (event->type == EVENT_CLICK && form->selected == OFFER_SEND)
        accept(model);
    return true;
}

static const Binding bindings[] = {
    {{KEY_ENTER}, MESSAGE("offer"), MESSAGE("Offer this game"), .run = accept},
    MENU_BINDINGS,
};

static const ScreenType offer_screen = {
    .keys = KEY_TABLE(bindings), .view = view, .event = handle, .typing = true};

void offer_form_open(Model *model, const char *name)
{
    OfferForm *form = model_push(model, &offer_screen, sizeof *form);
    if (!form)
        return;
    *form = (OfferForm){offer_default(), .clock.limit = CLOCK_TEXT_SIZE - 1,
                        .opponent.limit = NAME_SIZE - 1};
    field_set(&form->clock, setup_clock_text(&form->offer.setup, (char[CLOCK_TEXT_SIZE]){0}));
    field_set(&form->opponent, name);
}
