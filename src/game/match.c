#include "game/match.h"

#include "base/points.h"

static bool has_stones(const ngm_game *game)
{
    int size = ngm_game_size(game);
    for (int i = 0; i < size * size; i++)
        if (ngm_game_stone(game, (ngm_point){i % size, i / size}) != NGM_EMPTY)
            return true;
    return false;
}

static bool suits_board(Opening opening, const ngm_game *game)
{
    ngm_rule rule = ngm_game_rule(game);
    return opening_needs_renju(opening)
               ? rule == NGM_RENJU && opening_fits_size(opening, ngm_game_size(game))
               : rule != NGM_TICTACTOE || opening == OPENING_FREE;
}

bool match_is_possible(const Match *match)
{
    return suits_board(match->setup.opening, match->game) &&
           match->choices.rule == opening_rule(match->setup.opening) &&
           ngm_opening_step(&match->choices, match->game, &(ngm_step){0}) == NGM_OK;
}

/* A rule may start from its own first moves; stones are dealt only on an empty board. */
static bool start_opening(Match *match)
{
    if (match->choices.rule != NGM_OPENING_FREE && ngm_game_move_count(match->game) > 0)
        return ngm_opening_assume(&match->choices, match->game) == NGM_OK;
    return match_is_possible(match) && !has_stones(match->game);
}

static void set_opening(Match *match, Opening opening)
{
    match->setup.opening = opening;
    match->choices = (ngm_opening){.rule = opening_rule(opening)};
}

ngm_status match_open(Match *match, const Setup *setup, const ngm_game *position)
{
    ngm_game *game = NULL;
    ngm_status status = position ? ngm_game_copy(position, &game) : setup_new_game(setup, &game);
    if (status != NGM_OK)
        return status;
    *match = (Match){.setup = *setup,
                     .game = game,
                     .clock_ms = {setup_clock_of(setup, 0), setup_clock_of(setup, 1)}};
    if (position || !setup_allows_handicap(setup))
        match->setup.handicap = 0;
    match->setup.rule = ngm_game_rule(game);
    match->setup.size = ngm_game_size(game);
    set_opening(match, setup->opening);
    if (!start_opening(match))
        set_opening(match, OPENING_FREE);
    match->home = setup->seats[0].kind != SEAT_HUMAN && setup->seats[1].kind == SEAT_HUMAN;
    if (match->setup.handicap > 0 && match_against_ai(match) && match->home == 0)
        match->help = HELP_HINT_OR_UNDO;
    return NGM_OK;
}

bool match_is_blank(const Match *match)
{
    bool is_bare =
        match->setup.handicap ? ngm_game_move_count(match->game) == 0 : !has_stones(match->game);
    return is_bare && ngm_game_redo_count(match->game) == 0;
}

bool match_has_just_begun(const Match *match)
{
    return ngm_game_move_count(match->game) <= match->dealt + 1 && match_phase(match) != PHASE_OVER;
}

const char *match_comment(const Match *match)
{
    if (!match->record || !game_follows(ngm_record_game(match->record), match->game))
        return NULL;
    const char *comment = ngm_record_get(match->record, ngm_game_move_count(match->game), "C");
    return comment && *comment ? comment : NULL;
}

void match_close(Match *match)
{
    ngm_game_free(match->game);
    ngm_record_free(match->record);
    *match = (Match){0};
}

/* ---- Who is who ---- */

static ngm_step step_of(const ngm_opening *choices, const ngm_game *game)
{
    ngm_step step = {.kind = NGM_STEP_PLAY};
    ngm_opening_step(choices, game, &step);
    return step;
}

ngm_step match_step(const Match *match)
{
    return step_of(&match->choices, match->game);
}

int match_seat_of(const Match *match, ngm_stone side)
{
    return match_step(match).black ^ (side != NGM_BLACK);
}

ngm_stone match_side_of(const Match *match, int seat)
{
    return match_seat_of(match, NGM_BLACK) == seat ? NGM_BLACK : NGM_WHITE;
}

Phase match_phase(const Match *match)
{
    Opening opening = match->setup.opening;
    if (match_outcome(match) != NGM_PLAYING)
        return PHASE_OVER;
    if (opening == OPENING_BALANCED || opening >= OPENING_NAMED)
        return ngm_game_move_count(match->game) == 0 ? PHASE_DEAL : PHASE_PLAY;
    return match_step(match).kind == NGM_STEP_PLAY ? PHASE_PLAY : PHASE_OPENING;
}

int match_actor(const Match *match)
{
    return match_step(match).player;
}

int match_count_seats(const Match *match, SeatKind kind)
{
    return (match->setup.seats[0].kind == kind) + (match->setup.seats[1].kind == kind);
}

bool match_against_ai(const Match *match)
{
    return match_count_seats(match, SEAT_HUMAN) == 1 && match_count_seats(match, SEAT_AI) == 1;
}

bool match_is_contested(const Match *match)
{
    return match_count_seats(match, SEAT_REMOTE) == 1 && match_phase(match) != PHASE_OVER;
}

bool match_is_watched(const Match *match)
{
    return match_count_seats(match, SEAT_REMOTE) == 2;
}

bool match_is_guests(const Match *match)
{
    return match_count_seats(match, SEAT_REMOTE) == 1 && match->setup.code[0] &&
           match->setup.ticket != 0;
}

bool match_leads_to(const Match *match, const Match *later)
{
    return match->home == later->home && game_follows(later->game, match->game) &&
           (match_phase(match) != PHASE_OVER || match_phase(later) == PHASE_OVER);
}

void match_swap_seats(Match *match)
{
    int64_t clock = match->clock_ms[0];
    match->clock_ms[0] = match->clock_ms[1];
    match->clock_ms[1] = clock;
    setup_swap_seats(&match->setup);
    match->home = !match->home;
    match->turn_ms = 0;
}

/* ---- Results ---- */

ngm_outcome match_outcome(const Match *match)
{
    if (match->ending == ENDING_NONE)
        return ngm_game_outcome(match->game);
    if (match->ending == ENDING_AGREED || match->ending == ENDING_ABANDONED)
        return NGM_DRAW;
    return outcome_won_by(match_side_of(match, !match->loser));
}

int match_winner(const Match *match)
{
    ngm_stone winner = outcome_winner(match_outcome(match));
    return winner ? match_seat_of(match, winner) : -1;
}

/* ---- Steps ---- */

void match_note_help(Match *match, Help help)
{
    if (help > match->help && match_phase(match) != PHASE_OVER)
        match->help = help;
}

static int64_t increment_now(const Match *match)
{
    return match_clock_runs(match) ? setup_increment_of(&match->setup, match_actor(match)) : 0;
}

/* Only a move earns the increment: a swap, a number or an offer does not. */
static void close_step(Match *match, int seat, int moves_before, int64_t increment)
{
    if (ngm_game_move_count(match->game) > moves_before)
        match->clock_ms[seat] += increment;
    match->turn_ms = 0;
}

ngm_status match_play(Match *match, ngm_choice choice)
{
    if (match_phase(match) == PHASE_OVER)
        return NGM_GAME_OVER;
    int seat = match_actor(match), moves = ngm_game_move_count(match->game);
    int64_t increment = increment_now(match);
    bool follows_undo = match_can_redo(match);
    ngm_status status = ngm_opening_choose(&match->choices, match->game, choice);
    if (status != NGM_OK)
        return status;
    if (follows_undo && match->help == HELP_NONE)
        match->help = HELP_HINT_OR_UNDO;
    match->undone = ENDING_NONE;
    match->unscored = false;
    close_step(match, seat, moves, increment);
    return NGM_OK;
}

void match_deal(Match *match, const ngm_point *points, int count)
{
    for (int i = 0; i < count; i++)
        ngm_game_play(match->game, points[i]);
    match->dealt = ngm_game_move_count(match->game);
    if (match->dealt == 0)
        match->setup.opening = OPENING_FREE;
}

void match_end(Match *match, Ending ending, int loser)
{
    if (match_phase(match) == PHASE_OVER)
        return;
    match->ending = ending;
    match->loser = loser;
    match->undone = ENDING_NONE;
}

static void undo_ending(Match *match)
{
    if (match->ending == ENDING_TIME) /* or it would be lost again at once */
        match->clock_ms[match->loser] =
            match->turn_ms > 0 ? match->turn_ms : setup_clock_of(&match->setup, match->loser);
    match->undone = match->ending;
    match->undone_at = match_steps_taken(match);
    match->ending = ENDING_NONE;
}

static bool step_back(ngm_opening *choices, ngm_game *game, int dealt)
{
    return ngm_game_move_count(game) > dealt && ngm_opening_undo(choices, game) == NGM_OK;
}

/* A move gives back what it earned, so that no time is gained by playing it again. */
static bool undo_step(Match *match)
{
    int moves = ngm_game_move_count(match->game);
    if (!step_back(&match->choices, match->game, match->dealt))
        return false;
    int64_t *clock = &match->clock_ms[match_actor(match)];
    int64_t earned = ngm_game_move_count(match->game) < moves ? increment_now(match) : 0;
    if (earned > 0)
        *clock = *clock > earned ? *clock - earned : 1;
    return true;
}

bool match_undo(Match *match)
{
    if (match->ending != ENDING_NONE)
        undo_ending(match);
    else if (!undo_step(match))
        return false;
    match->turn_ms = 0;
    return true;
}

static bool step_waits_for_redo(const Match *match)
{
    ngm_step_kind kind = match_step(match).kind;
    if (kind == NGM_STEP_SWAP || kind == NGM_STEP_DECLARE || kind == NGM_STEP_OFFER)
        return match->choices.made < match->choices.known;
    return ngm_game_redo_count(match->game) > 0;
}

bool match_can_redo(const Match *match)
{
    return match_phase(match) != PHASE_OVER &&
           (step_waits_for_redo(match) || match->undone != ENDING_NONE);
}

bool match_redo(Match *match)
{
    int seat = match_actor(match), moves = ngm_game_move_count(match->game);
    int64_t increment = increment_now(match);
    if (match_phase(match) == PHASE_OVER)
        return false;
    if (match->undone != ENDING_NONE && match->undone_at == match_steps_taken(match)) {
        match_end(match, match->undone, match->loser);
        return true;
    }
    if (ngm_opening_redo(&match->choices, match->game) != NGM_OK)
        return false;
    close_step(match, seat, moves, increment);
    return true;
}

int match_steps_taken(const Match *match)
{
    return ngm_game_move_count(match->game) + match->choices.made;
}

int match_steps_to_turn_of(const Match *match, SeatKind kind)
{
    ngm_opening choices = match->choices;
    ngm_game *past = NULL;
    bool found = false;
    int steps = 0;
    if (ngm_game_copy(match->game, &past) != NGM_OK)
        return 0;
    for (; !found && step_back(&choices, past, match->dealt); steps++)
        found = match->setup.seats[step_of(&choices, past).player].kind == kind;
    ngm_game_free(past);
    return found ? steps : 0;
}

/* ---- Clocks ---- */

bool match_clock_runs(const Match *match)
{
    Phase phase = match_phase(match);
    return match->setup.clock_ms > 0 && !match->paused && phase != PHASE_OVER &&
           phase != PHASE_DEAL && ngm_game_move_count(match->game) > match->dealt;
}

void match_spend(Match *match, int64_t elapsed_ms)
{
    if (!match_clock_runs(match))
        return;
    int seat = match_actor(match);
    int64_t spent = elapsed_ms < match->clock_ms[seat] ? elapsed_ms : match->clock_ms[seat];
    match->clock_ms[seat] -= spent;
    match->turn_ms += spent;
    if (match->clock_ms[seat] == 0)
        match_end(match, ENDING_TIME, seat);
}
