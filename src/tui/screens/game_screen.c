/* The screen at the bottom of all others: the match being played. */
#include "tui/screens/files.h"
#include "tui/screens/screens.h"

#include "game/match_text.h"
#include "tui/screens/chat.h"
#include "tui/screens/coach/hints.h"
#include "tui/screens/coach/practice_board.h"
#include "tui/screens/coach/puzzle.h"
#include "tui/screens/coach/review.h"
#include "tui/screens/friend.h"
#include "tui/screens/game_view.h"
#include "tui/screens/opening_steps.h"
#include "tui/screens/question.h"
#include "tui/screens/study/study_screen.h"
#include "tui/screens/typed_point.h"

/* ---- When the key bar offers what ---- */

static bool is_over(const Model *model)
{
    return match_phase(&model->match) == PHASE_OVER;
}

static bool only_watching(const Model *model)
{
    return match_count_seats(&model->match, SEAT_HUMAN) == 0;
}

static bool in_play(const Model *model)
{
    return !is_over(model) && !opening_may_swap(model) && !opening_may_declare(model);
}

static bool may_place(const Model *model)
{
    return in_play(model) && !only_watching(model);
}

static bool may_pause(const Model *model)
{
    return !is_over(model) && match_count_seats(&model->match, SEAT_AI) == 2;
}

static bool may_redo(const Model *model)
{
    return match_can_redo(&model->match);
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

static void change_rule(Model *model)
{
    if (may_change_rule(model))
        request_next_rule(model);
    else
        model_warn(model, "%s",
                   tr("V changes the rule of a game from a file; n starts a new game"));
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

static bool has_player(const Model *model)
{
    return !only_watching(model);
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
    if (!is_own_game(model) && (only_watching(model) || is_over(model)))
        return false;
    return may_help(model) && (!match_is_blank(&model->match) || model->previous.game);
}

static bool may_chat(const Model *model)
{
    return chat_is_possible(model) && (is_own_game(model) || has_player(model));
}

/* ---- Actions ---- */

static void ask(Model *model, RequestKind kind)
{
    request_make(model, (Request){.kind = kind});
}

static void move_cursor(Model *model)
{
    cursor_step(&model->cursor, model_area(model), model->match.setup.size, model->key);
}

static void game_place(Model *model)
{
    if (is_over(model))
        model_say(model, "%s", tr("The game is over: press R for a rematch"));
    else if (match_count_seats(&model->match, SEAT_AI) == 2)
        model_warn(model, "%s", tr("Two AIs play this game: press n to start another"));
    else if (!model->ai.thinking)
        hints_play_with_care(model, model->cursor.point);
}

static void place_typed(Model *model, ngm_point point)
{
    cursor_jump(&model->cursor, model_area(model), model->match.setup.size, point);
    if (same_point(model->cursor.point, point))
        game_place(model);
}

static void type_point(Model *model)
{
    typed_point_open(model, place_typed, opening_take_word);
}

static void place_or_pause(Model *model)
{
    if (!may_pause(model)) {
        game_place(model);
        return;
    }
    model->ai.held = !model->ai.held;
    model_cancel_ai(model);
}

/* A digit answers a swap, or declares a number; 1 may be the start of 12, so it is typed. */
static bool take_digit(Model *model, uint32_t key)
{
    bool declares = opening_may_declare(model);
    if (key < '1' || key > '9' || !(declares || opening_may_swap(model)))
        return false;
    return !(declares && key == '1' && match_step(&model->match).number > 9) &&
           opening_take_word(model, (char[]){(char)key, '\0'});
}

static void ai_move(Model *model)
{
    if (!is_over(model))
        ask(model, REQUEST_AI_MOVE);
}

static void undo(Model *model)
{
    ask(model, REQUEST_UNDO);
}

static void redo(Model *model)
{
    ask(model, REQUEST_REDO);
}

static void reset(Model *model)
{
    ask(model, REQUEST_RESET);
}

static void rematch(Model *model)
{
    ask(model, REQUEST_REMATCH);
}

static void toggle_weights(Model *model)
{
    model->weights = !model->weights && request_help(model);
    if (model->weights)
        model_say(model, "%s",
                  tr("Weight map: the hotter a point, the more lines it builds or blocks"));
}

static void toggle_numbers(Model *model)
{
    model->preferences.numbers = !model->preferences.numbers;
}

/* After a game it starts the next, with the same colours. */
static void change_level(Model *model)
{
    char name[PHRASE_SIZE];
    Setup setup = model->match.setup;
    setup_choose_level(&setup, level_step(setup.level, model->key == '+' ? 1 : -1));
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

static void pause_game(Model *model)
{
    ask(model, REQUEST_PAUSE);
}

static bool can_end(Model *model)
{
    if (is_over(model) || only_watching(model))
        model_warn(model, "%s",
                   is_over(model) ? tr("The game is over") : tr("You are only watching"));
    return !is_over(model) && !only_watching(model);
}

static void agree_to_resign(Model *model)
{
    ask(model, REQUEST_RESIGN);
}

static void resign(Model *model)
{
    const Match *match = &model->match;
    char name[PHRASE_SIZE];
    if (!can_end(model))
        return;
    if (match_count_seats(match, SEAT_HUMAN) == 2)
        question_open(model, agree_to_resign, NULL, tr("%s, resign this game?"),
                      describe_player(match, match_actor(match), name));
    else
        question_open(model, agree_to_resign, NULL, "%s", tr("Resign this game?"));
}

static void agree_to_draw(Model *model)
{
    ask(model, REQUEST_DRAW);
}

static void offer_draw(Model *model)
{
    const Match *match = &model->match;
    char name[PHRASE_SIZE];
    if (!can_end(model))
        return;
    if (match_count_seats(match, SEAT_HUMAN) == 2)
        question_open(model, agree_to_draw, NULL, tr("%s, do you accept a draw?"),
                      describe_player(match, !match_actor(match), name));
    else if (match_against_ai(match) && !ai_accepts_draw(model))
        model_say(model, "%s", tr("The AI declines the draw"));
    else
        ask(model, REQUEST_DRAW);
}

/* The key bar shows as many as fit, in this order. */
static const Binding bindings[] = {
    CURSOR_BINDINGS(move_cursor),
    {{KEY_ENTER, ' '},
     MESSAGE("place"),
     MESSAGE("Place a stone; or click"),
     place_or_pause,
     .offered = may_place,
     .applies = has_player},
    {{' '}, MESSAGE("pause/go"), NULL, .offered = may_pause},
    {{'1'}, MESSAGE("Black"), .offered = opening_may_swap},
    {{'2'}, MESSAGE("White"), .offered = opening_may_swap},
    {{'3'}, MESSAGE("add two"), .offered = opening_may_add_two},
    {{'3'}, MESSAGE("offer ten"), NULL, .offered = opening_may_offer_ten},
    {{'4', '5', '6', '7', '8', '9'},
     MESSAGE("fifth moves"),
     .offered = opening_may_declare,
     .name = MESSAGE("Number")},
    {{'1', '2', '3'}, .offered = opening_may_declare},
    {{KEY_TAB}, MESSAGE("next offer"), NULL, opening_next_offer, .offered = opening_may_pick},
    {{'.'}, MESSAGE("pass"), NULL, passing_ask, .offered = passing_is_offered},
    {{'R'}, MESSAGE("rematch"), NULL, rematch, .offered = is_over},
    {{'v'}, MESSAGE("review"), NULL, review_open, .offered = is_over},
    {{'+'}, MESSAGE("harder"), NULL, change_level, .offered = advises_up},
    {{'-'}, MESSAGE("easier"), NULL, change_level, .offered = advises_down},
    FRIEND_GONE_BINDINGS,
    {{'m'},
     MESSAGE("say"),
     MESSAGE("Say a line to your friend"),
     chat_open,
     may_chat,
     .group = KEYS_GAME,
     has_friend},
    {{'i'},
     MESSAGE("invite"),
     MESSAGE("Show the join code"),
     join_code_say,
     invites,
     .group = KEYS_GAME,
     has_friend},
    {{'P'},
     MESSAGE("pause"),
     MESSAGE("Pause, and go on"),
     pause_game,
     is_timed,
     .group = KEYS_GAME,
     has_clock},
    {{'b'}, MESSAGE("go back"), NULL, hints_go_back, .offered = hints_offer_way_back},
    {{'u'}, MESSAGE("undo"), MESSAGE("Undo"), undo, may_undo, .group = KEYS_GAME, may_help},
    {{'U', KEY_CTRL('r')},
     MESSAGE("redo"),
     MESSAGE("Redo"),
     redo,
     may_redo,
     .group = KEYS_GAME,
     may_help},
    {{'t'},
     MESSAGE("hint"),
     MESSAGE("Hint; twice shows more"),
     hints_show_next,
     may_hint,
     .group = KEYS_COACH,
     may_help},
    {{'T'},
     MESSAGE("threats"),
     MESSAGE("Show threats"),
     hints_toggle_threats,
     may_show_threats,
     .group = KEYS_COACH,
     may_help},
    {{'v'},
     MESSAGE("review"),
     MESSAGE("Review the game"),
     .offered = is_from_file,
     .group = KEYS_COACH},
    {{'a'},
     MESSAGE("AI move"),
     MESSAGE("Let the AI move now"),
     ai_move,
     may_ask_ai,
     .group = KEYS_GAME,
     is_own_game},
    {{'n'}, MESSAGE("new"), MESSAGE("Set up a new game"), new_game_open, .group = KEYS_GAME},
    {{'r'},
     MESSAGE("reset"),
     MESSAGE("Restart; u undoes that"),
     reset,
     is_own_game,
     .group = KEYS_GAME,
     is_own_game},
    {{'p'}, MESSAGE("puzzles"), MESSAGE("Puzzles"), puzzle_open, .group = KEYS_COACH},
    {{','}, MESSAGE("settings"), NULL, .run = NULL},
    {{'S'}, MESSAGE("stats"), MESSAGE("Statistics"), statistics_screen_open, .group = KEYS_COACH},
    {{':'},
     MESSAGE("type"),
     MESSAGE("Type a point, as in :h8"),
     type_point,
     .offered = may_place,
     .applies = has_player},
    {{'s'},
     MESSAGE("save"),
     MESSAGE("Save as"),
     files_save_as,
     files_offered,
     .not_in_kiosk = true,
     KEYS_GAME},
    {{'o'},
     MESSAGE("open"),
     MESSAGE("Open a game"),
     files_open,
     files_offered,
     .not_in_kiosk = true,
     KEYS_GAME},
    {{'A'}, MESSAGE("study"), MESSAGE("Study board"), study_open_match, .group = KEYS_COACH},
    {{'w'},
     MESSAGE("weights"),
     MESSAGE("Weight map"),
     toggle_weights,
     may_help,
     .group = KEYS_COACH,
     may_help},
    {{'#'}, MESSAGE("numbers"), MESSAGE("Move numbers"), .run = toggle_numbers},
    {{'X'}, NULL, MESSAGE("Resign"), resign, .group = KEYS_GAME, has_player},
    {{'='}, NULL, MESSAGE("Offer a draw"), offer_draw, .group = KEYS_GAME, has_player},
    /* These are for the help page alone. */
    {{'R'}, .help = MESSAGE("Rematch, colours swapped"), .group = KEYS_GAME},
    {{'+', '-'}, .help = MESSAGE("Raise or lower the level"), .group = KEYS_GAME, has_ai},
    {{'1', '2', '3'}, .help = MESSAGE("Take Black, White, other"), .applies = has_swaps},
    {{'V'}, NULL, MESSAGE("Change the rule"), change_rule, .applies = may_change_rule},
    {{'.', KEY_TAB}, .help = MESSAGE("Pass; go to next offer"), .applies = is_renju},
};

static bool handle(Model *model, void *state, const Event *event)
{
    (void)state;
    if (event->type == EVENT_KEY)
        return take_digit(model, event->key);
    if (event->type == EVENT_PASTE)
        paste_offer(model, event->text);
    else if (event->type == EVENT_CLICK && click_places(model, &model->cursor, model_space(model),
                                                        model->match.setup.size, event))
        game_place(model);
    return false;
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

const ScreenType game_screen = {.title = MESSAGE("Playing"),
                                .keys = KEY_TABLE(bindings),
                                .view = game_view,
                                .event = handle,
                                .settle = settle,
                                .status = game_status,
                                .board = board_of,
                                .live = true};

bool game_screen_open(Model *model, const Setup *setup, int64_t now)
{
    model_open(model, &game_screen, common_keys, now);
    return request_new_game(model, setup, NULL);
}
