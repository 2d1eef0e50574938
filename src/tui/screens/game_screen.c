/* The screen at the bottom of all others: the match being played. */
#include "game/opening_text.h"
#include "tui/screens/chat.h"
#include "tui/screens/coach/hints.h"
#include "tui/screens/coach/puzzle.h"
#include "tui/screens/coach/review.h"
#include "tui/screens/files.h"
#include "tui/screens/friend.h"
#include "tui/screens/game_view.h"
#include "tui/screens/study/study_screen.h"

/* ---- When the key bar offers what ---- */

static bool is_over(const Model *model)
{
    return match_phase(&model->match) == PHASE_OVER;
}

static bool has_player(const Model *model)
{
    return match_count_seats(&model->match, SEAT_HUMAN) > 0;
}

static bool may_rematch(const Model *model)
{
    return is_over(model) && !match_is_watched(&model->match);
}

static bool is_own_step(const Model *model, ngm_step_kind kind)
{
    const Match *match = &model->match;
    ngm_step step = match_step(match);
    return match_phase(match) == PHASE_OPENING && step.kind == kind &&
           match->setup.seats[step.player].kind == SEAT_HUMAN;
}

static bool may_swap(const Model *model)
{
    return is_own_step(model, NGM_STEP_SWAP);
}

static bool may_add_two(const Model *model)
{
    return may_swap(model) && match_step(&model->match).third_way == NGM_CHOOSE_ADD_TWO;
}

static bool may_offer_ten(const Model *model)
{
    return may_swap(model) && match_step(&model->match).third_way == NGM_CHOOSE_OFFER_TEN;
}

static bool may_declare(const Model *model)
{
    return is_own_step(model, NGM_STEP_DECLARE);
}

static bool may_pick(const Model *model)
{
    return is_own_step(model, NGM_STEP_PICK);
}

static bool should_pass(const Model *model)
{
    return passing_reason(&model->match) != NULL;
}

static bool in_play(const Model *model)
{
    return !is_over(model) && !may_swap(model) && !may_declare(model);
}

static bool may_place(const Model *model)
{
    return in_play(model) && has_player(model);
}

static bool may_pause(const Model *model)
{
    return !is_over(model) && match_count_seats(&model->match, SEAT_AI) == 2;
}

static bool may_redo(const Model *model)
{
    return match_can_redo(&model->match) && !match_is_watched(&model->match);
}

static bool is_from_file(const Model *model)
{
    return model->match.record && !is_over(model) && !match_is_contested(&model->match);
}

static bool may_change_rule(const Model *model)
{
    return model->match.record && !model->gate.take &&
           match_count_seats(&model->match, SEAT_REMOTE) == 0;
}

static bool advises_up(const Model *model)
{
    return result_banner_next_level(&model->match, 1) > 0;
}

static bool advises_down(const Model *model)
{
    return result_banner_next_level(&model->match, -1) > 0;
}

static bool is_timed(const Model *model)
{
    return match_clock_runs(&model->match) && !model->in_club;
}

static bool invites(const Model *model)
{
    return model->link.inviting;
}

/* ---- Which keys this kind of game has ---- */

static bool has_ai(const Model *model)
{
    return match_count_seats(&model->match, SEAT_AI) > 0;
}

static bool has_friend(const Model *model)
{
    return match_count_seats(&model->match, SEAT_REMOTE) > 0;
}

static bool has_clock(const Model *model)
{
    return model->match.setup.clock_ms > 0;
}

static bool has_swaps(const Model *model)
{
    return model->match.choices.rule != NGM_OPENING_FREE;
}

static bool is_renju(const Model *model)
{
    return model->match.setup.rule == NGM_RENJU;
}

/* The club alone starts, pauses and ends its games between people. */
static bool is_own_game(const Model *model)
{
    return !model->in_club || !has_friend(model);
}

static bool may_help(const Model *model)
{
    return !model->no_help;
}

static bool may_hint(const Model *model)
{
    return may_place(model) && may_help(model);
}

static bool may_show_threats(const Model *model)
{
    return in_play(model) && may_help(model);
}

static bool may_ask_ai(const Model *model)
{
    return may_show_threats(model) && is_own_game(model);
}

static bool may_undo(const Model *model)
{
    if (!is_own_game(model) && (!has_player(model) || is_over(model)))
        return false;
    return may_help(model) && (!match_is_blank(&model->match) || model->previous.game);
}

static bool may_chat(const Model *model)
{
    return chat_is_possible(model) && (is_own_game(model) || has_player(model));
}

/* ---- Actions ---- */

static void place(Model *model, ngm_point point)
{
    if (may_rematch(model))
        model_say(model, "%s", tr("The game is over: press R for a rematch"));
    else if (is_over(model))
        model_say(model, "%s", tr("The game is over"));
    else if (match_count_seats(&model->match, SEAT_AI) == 2)
        model_warn(model, "%s", tr("Two AIs play this game: press n to start another"));
    else if (!model->ai.thinking)
        hints_play_with_care(model, point);
}

static void place_or_pause(Model *model)
{
    if (!may_pause(model)) {
        board_place_at_cursor(model);
        return;
    }
    model->ai.held = !model->ai.held;
    model_cancel_ai(model);
}

/* Acts on what choice_read knows. */
static bool take_word(Model *model, const char *word)
{
    Request request = {.kind = REQUEST_PLAY};
    bool is_known = choice_read(&model->match, word, &request.choice);
    if (is_known && match_count_seats(&model->match, SEAT_AI) == 2)
        model_warn(model, tr("You are only watching"));
    else if (is_known && !model->ai.thinking)
        request_make(model, request);
    return is_known;
}

/* A digit answers a swap, or declares a number; 1 may be the start of 12, so it is typed. */
static bool take_digit(Model *model, uint32_t key)
{
    bool declares = may_declare(model);
    if (key < '1' || key > '9' || !(declares || may_swap(model)))
        return false;
    return !(declares && key == '1' && match_step(&model->match).number > 9) &&
           take_word(model, (char[]){(char)key, '\0'});
}

static void go_to_next_offer(Model *model)
{
    ngm_step step = match_step(&model->match);
    int next = 0;
    for (int i = 0; i < step.offer_count; i++)
        if (same_point(step.offers[i], model->cursor.point))
            next = (i + 1) % step.offer_count;
    if (may_pick(model))
        cursor_jump(&model->cursor, model_area(model), model->match.setup.size, step.offers[next]);
}

static void pass(Model *model)
{
    take_word(model, "pass");
}

/* It asks first, since a slip of the finger would cost the game. */
static void ask_to_pass(Model *model)
{
    if (!passing_is_allowed(&model->match))
        pass(model); /* for the reason why not */
    else if (passing_would_draw(&model->match))
        question_open(model, pass, NULL, tr("Pass too, and draw the game?"));
    else
        question_open(model, pass, NULL, tr("Pass, and place no stone this turn?"));
}

static void ai_move(Model *model)
{
    if (!is_over(model))
        request_make(model, (Request){.kind = REQUEST_AI_MOVE});
}

static void change_rule(Model *model)
{
    if (may_change_rule(model))
        request_next_rule(model);
    else
        model_warn(model, "%s",
                   tr("V changes the rule of a game from a file; n starts a new game"));
}

static void toggle_weights(Model *model)
{
    model->weights = !model->weights && request_help(model);
    if (model->weights)
        model_say(model, "%s",
                  tr("Weight map: the hotter a point, the more lines it builds or blocks"));
}

/* After a game it starts the next, with the same colours. */
static void change_level(Model *model)
{
    char name[PHRASE_SIZE];
    Setup setup = model->match.setup;
    setup_choose_level(&setup, level_step(setup.level, key_direction(model->key)));
    bool differs = setup.level != setup_chosen_level(&model->match.setup);
    if (match_count_seats(&model->match, SEAT_REMOTE) > 0)
        return;
    if (differs && is_over(model) && match_count_seats(&model->match, SEAT_AI) > 0)
        request_new_game(model, &setup, NULL);
    else if (differs)
        request_level(model, setup.level);
    model_say(model, tr("Level %s. %s"), describe_level_name(setup.level, name),
              describe_level(setup.level));
}

static void resign(Model *model)
{
    request_make(model, (Request){.kind = REQUEST_RESIGN});
}

static void offer_draw(Model *model)
{
    request_make(model, (Request){.kind = REQUEST_DRAW});
}

/* Of two at one keyboard, the one to move resigns, and the other is asked about a draw. */
static void ask_to_end(Model *model)
{
    const Match *match = &model->match;
    char name[PHRASE_SIZE];
    bool resigns = model->key == 'X';
    if (is_over(model))
        model_warn(model, tr("The game is over"));
    else if (!has_player(model))
        model_warn(model, tr("You are only watching"));
    else if (match_count_seats(match, SEAT_HUMAN) == 2)
        question_open(model, resigns ? resign : offer_draw, NULL,
                      resigns ? tr("%s, resign this game?") : tr("%s, do you accept a draw?"),
                      describe_player(match, match_actor(match) ^ !resigns, name));
    else if (resigns)
        question_open(model, resign, NULL, tr("Resign this game?"));
    else if (match_against_ai(match) && !ai_accepts_draw(model))
        model_say(model, tr("The AI declines the draw"));
    else
        offer_draw(model);
}

/* First the key bar, which shows as many as fit, in this order; then the help page, in its own. */
static const Binding bindings[] = {
    {{KEY_ENTER, ' '}, MESSAGE("place"), .run = place_or_pause, may_place},
    {{' '}, MESSAGE("pause/go"), .offered = may_pause},
    {{'1'}, MESSAGE("Black"), .offered = may_swap},
    {{'2'}, MESSAGE("White"), .offered = may_swap},
    {{'3'}, MESSAGE("add two"), .offered = may_add_two},
    {{'3'}, MESSAGE("offer ten"), .offered = may_offer_ten},
    {{'4', '5', '6', '7', '8', '9'},
     MESSAGE("fifth moves"),
     .offered = may_declare,
     MESSAGE("Number")},
    {{'1', '2', '3'}, .offered = may_declare},
    {{KEY_TAB}, MESSAGE("next offer"), .run = go_to_next_offer, may_pick},
    {{'.'}, MESSAGE("pass"), .run = ask_to_pass, should_pass},
    {{'R'}, MESSAGE("rematch"), .run = request_of_key, may_rematch, .argument = REQUEST_REMATCH},
    {{'v'}, MESSAGE("review"), .run = review_open, is_over},
    {{'+'}, MESSAGE("harder"), .run = change_level, advises_up},
    {{'-'}, MESSAGE("easier"), .run = change_level, advises_down},
    FRIEND_GONE_BINDINGS,
    {{'m'}, MESSAGE("say"), .run = chat_open, may_chat},
    {{'i'}, MESSAGE("invite"), .run = join_code_say, invites},
    {{'P'}, MESSAGE("pause"), .run = request_of_key, is_timed, .argument = REQUEST_PAUSE},
    {{'b'}, MESSAGE("go back"), .run = hints_go_back, hints_offer_way_back},
    {{'u'}, MESSAGE("undo"), .run = request_of_key, may_undo, .argument = REQUEST_UNDO},
    {{'U', KEY_CTRL('r')},
     MESSAGE("redo"),
     .run = request_of_key,
     may_redo,
     .argument = REQUEST_REDO},
    {{'t'}, MESSAGE("hint"), .run = hints_show_next, may_hint},
    {{'T'}, MESSAGE("threats"), .run = hints_toggle_threats, may_show_threats},
    {{'v'}, MESSAGE("review"), .offered = is_from_file},
    {{'a'}, MESSAGE("AI move"), .run = ai_move, may_ask_ai},
    {{'n'}, MESSAGE("new"), .run = new_game_open},
    {{'r'}, MESSAGE("reset"), .run = request_of_key, is_own_game, .argument = REQUEST_RESET},
    {{'p'}, MESSAGE("puzzles"), .run = puzzle_open},
    {{','}, MESSAGE("settings"), .run = NULL},
    {{'S'}, MESSAGE("stats"), .run = statistics_screen_open},
    {{':'}, MESSAGE("type"), .run = board_type_point, may_place},
    {{'s'}, MESSAGE("save"), .run = files_save_as, files_offered},
    {{'o'}, MESSAGE("open"), .run = files_open, files_offered},
    {{'A'}, MESSAGE("study"), .run = study_open_match},
    {{'w'}, MESSAGE("weights"), .run = toggle_weights, may_help},
    {{'#'}, MESSAGE("numbers"), .run = board_toggle_numbers},

    {.help = MESSAGE("The board")},
    CURSOR_BINDINGS(board_move_cursor),
    {{KEY_ENTER, ' '}, .help = MESSAGE("Place a stone; or click"), .applies = has_player},
    {{':'}, .help = MESSAGE("Type a point, as in :h8"), .applies = has_player},
    {{'#'}, .help = MESSAGE("Move numbers")},
    {{'1', '2', '3'}, .help = MESSAGE("Take Black, White, other"), .applies = has_swaps},
    {{'V'}, .help = MESSAGE("Change the rule"), change_rule, .applies = may_change_rule},
    {{'.', KEY_TAB}, .help = MESSAGE("Pass; go to next offer"), .applies = is_renju},
    {.help = MESSAGE("The game")},
    {{'m'}, .help = MESSAGE("Say a line to your friend"), .applies = has_friend},
    {{'i'}, .help = MESSAGE("Show the join code"), .applies = has_friend},
    {{'P'}, .help = MESSAGE("Pause, and go on"), .applies = has_clock},
    {{'u'}, .help = MESSAGE("Undo"), .applies = may_help},
    {{'U', KEY_CTRL('r')}, .help = MESSAGE("Redo"), .applies = may_help},
    {{'a'}, .help = MESSAGE("Let the AI move now"), .applies = is_own_game},
    {{'n'}, .help = MESSAGE("Set up a new game")},
    {{'r'}, .help = MESSAGE("Restart; u undoes that"), .applies = is_own_game},
    {{'s'}, .help = MESSAGE("Save as"), .not_in_kiosk = true},
    {{'o'}, .help = MESSAGE("Open a game"), .not_in_kiosk = true},
    {{'X'}, .help = MESSAGE("Resign"), ask_to_end, .applies = has_player},
    {{'='}, .help = MESSAGE("Offer a draw"), ask_to_end, .applies = has_player},
    {{'R'}, .help = MESSAGE("Rematch, colours swapped")},
    {{'+', '-'}, .help = MESSAGE("Raise or lower the level"), .applies = has_ai},
    {.help = MESSAGE("Learning")},
    {{'t'}, .help = MESSAGE("Hint; twice shows more"), .applies = may_help},
    {{'T'}, .help = MESSAGE("Show threats"), .applies = may_help},
    {{'v'}, .help = MESSAGE("Review the game")},
    {{'p'}, .help = MESSAGE("Puzzles")},
    {{'S'}, .help = MESSAGE("Statistics")},
    {{'A'}, .help = MESSAGE("Study board")},
    {{'w'}, .help = MESSAGE("Weight map"), .applies = may_help},
};

static bool handle(Model *model, void *state, const Event *event)
{
    if (event->type == EVENT_PASTE)
        paste_offer(model, event->text);
    return event->type == EVENT_KEY ? take_digit(model, event->key)
                                    : board_event(model, state, event);
}

static void settle(Model *model, void *state)
{
    (void)state;
    if (model->touched && !facts_get(&model->facts, WELCOMED_FACT))
        model->new_here = facts_set(&model->facts, WELCOMED_FACT, "yes");
    model->new_here &= match_is_blank(&model->match);
    if (model->match.paused)
        pause_screen_open(model);
}

static const ngm_game *board_of(const Model *model, const void *state)
{
    (void)state;
    return model->match.game;
}

static const ScreenType game_screen = {.title = MESSAGE("Playing"),
                                       .keys = KEY_TABLE(bindings),
                                       .view = game_view,
                                       .event = handle,
                                       .settle = settle,
                                       .status = game_status,
                                       .board = board_of,
                                       .place = place,
                                       .take_word = take_word,
                                       .live = true};

bool game_screen_open(Model *model, const Setup *setup, int64_t now)
{
    model_open(model, &game_screen, common_keys, now);
    return request_new_game(model, setup, NULL);
}
