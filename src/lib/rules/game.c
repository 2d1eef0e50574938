#include "rules/game.h"

#include <stdlib.h>

enum { PASS_CELL = 0, MOST_PASSES = NGM_MAX_MOVES - NGM_MAX_POINTS }; /* cell 0 is {-1, -1} */

struct ngm_game {
    Board board;
    ngm_stone turn;
    ngm_outcome after_last_move;
    bool was_set_up; /* if not, the board starts empty and need not be searched */
    int move_count, redo_count, pass_count;
    int16_t moves[NGM_MAX_MOVES];
};

static bool size_suits(ngm_rule rule, int size)
{
    return rule == NGM_TICTACTOE ? size == 3 : size >= NGM_MIN_SIZE && size <= NGM_MAX_SIZE;
}

ngm_status ngm_game_new(ngm_rule rule, int size, ngm_game **game)
{
    if (!ngm_rule_name(rule))
        return NGM_BAD_ARGUMENT;
    if (!size_suits(rule, size))
        return NGM_BAD_SIZE;
    ngm_game empty = {.turn = NGM_BLACK};
    board_init(&empty.board, rule, size);
    return ngm_game_copy(&empty, game);
}

ngm_status ngm_game_copy(const ngm_game *game, ngm_game **copy)
{
    if (!game || !copy)
        return NGM_BAD_ARGUMENT;
    ngm_game *made = malloc(sizeof *made);
    if (!made)
        return NGM_NO_MEMORY;
    *made = *game;
    *copy = made;
    return NGM_OK;
}

void ngm_game_free(ngm_game *game)
{
    free(game);
}

void ngm_game_clear(ngm_game *game)
{
    *game = (ngm_game){game->board, .turn = NGM_BLACK};
    board_init(&game->board, game->board.rule, game->board.size);
}

/* ---- The outcome ---- */

static bool ends_with_two_passes(const ngm_game *game)
{
    int count = game->move_count;
    return game->board.rule == NGM_RENJU && count >= 2 && game->moves[count - 1] == PASS_CELL &&
           game->moves[count - 2] == PASS_CELL;
}

/* White may play on any empty point, and Black, left with nothing but fouls, may pass. */
static ngm_outcome outcome_without_five(const ngm_game *game)
{
    bool goes_on = board_has_move(&game->board, NGM_WHITE) && !ends_with_two_passes(game);
    return goes_on ? NGM_PLAYING : NGM_DRAW;
}

static int winning_stones(const Board *board, ngm_stone side, ngm_point *stones, int capacity)
{
    int count = 0;
    for (int cell = 0; cell < BOARD_CELLS; cell++) {
        if (board->cells[cell] != side || !board_wins(board, cell, side))
            continue;
        if (count < capacity)
            stones[count] = board_point(cell);
        count++;
    }
    return count;
}

/* Set-up stones come in any order, so their five may lie anywhere. */
static ngm_outcome outcome_of_set_up(const ngm_game *game)
{
    ngm_stone waiting = other_side(game->turn);
    if (!game->was_set_up)
        return NGM_PLAYING;
    if (winning_stones(&game->board, waiting, NULL, 0))
        return outcome_won_by(waiting);
    if (winning_stones(&game->board, game->turn, NULL, 0))
        return outcome_won_by(game->turn);
    return outcome_without_five(game);
}

ngm_outcome ngm_game_outcome(const ngm_game *game)
{
    return game->move_count ? game->after_last_move : outcome_of_set_up(game);
}

int ngm_game_winning_stones(const ngm_game *game, ngm_point *stones, int capacity)
{
    ngm_stone winner = outcome_winner(ngm_game_outcome(game));
    return winner ? winning_stones(&game->board, winner, stones, capacity) : 0;
}

/* ---- Set-up ---- */

ngm_status ngm_game_set_stone(ngm_game *game, ngm_point point, ngm_stone stone)
{
    if (game->move_count || (unsigned)stone > NGM_BLOCKED)
        return NGM_BAD_ARGUMENT;
    if (!board_holds(&game->board, point))
        return NGM_OFF_BOARD;
    game->board.cells[board_cell(point)] = (uint8_t)stone;
    game->was_set_up = true;
    game->redo_count = 0;
    return NGM_OK;
}

ngm_status ngm_game_set_turn(ngm_game *game, ngm_stone side)
{
    if (game->move_count || (side != NGM_BLACK && side != NGM_WHITE))
        return NGM_BAD_ARGUMENT;
    game->turn = side;
    game->redo_count = 0;
    return NGM_OK;
}

/* ---- The move stack ---- */

ngm_status ngm_game_check(const ngm_game *game, ngm_point point)
{
    if (ngm_game_outcome(game) != NGM_PLAYING)
        return NGM_GAME_OVER;
    if (is_pass(point))
        return game->pass_count < MOST_PASSES ? NGM_OK : NGM_TOO_LARGE;
    if (!board_holds(&game->board, point))
        return NGM_OFF_BOARD;
    return board_check(&game->board, board_cell(point), game->turn);
}

static void push_move(ngm_game *game, int cell)
{
    bool redoes = game->redo_count && game->moves[game->move_count] == cell;
    game->redo_count = redoes ? game->redo_count - 1 : 0;
    game->moves[game->move_count++] = (int16_t)cell;
    if (cell == PASS_CELL)
        game->pass_count++;
    else
        game->board.cells[cell] = (uint8_t)game->turn;
    game->turn = other_side(game->turn);
}

ngm_status ngm_game_play(ngm_game *game, ngm_point point)
{
    ngm_status status = ngm_game_check(game, point);
    if (status != NGM_OK)
        return status;
    int cell = board_cell(point);
    ngm_stone mover = game->turn;
    push_move(game, cell);
    bool won = cell != PASS_CELL && board_wins(&game->board, cell, mover);
    game->after_last_move = won ? outcome_won_by(mover) : outcome_without_five(game);
    return NGM_OK;
}

ngm_status ngm_game_play_recorded(ngm_game *game, ngm_point point)
{
    ngm_outcome before = game->after_last_move;
    if (ends_with_two_passes(game))
        game->after_last_move = NGM_PLAYING;
    ngm_status status = ngm_game_play(game, point);
    if (status != NGM_OK)
        game->after_last_move = before;
    if (!is_foul(status))
        return status;
    push_move(game, board_cell(point));
    game->after_last_move = NGM_WHITE_WINS;
    return NGM_OK;
}

ngm_status ngm_game_undo(ngm_game *game)
{
    if (!game->move_count)
        return NGM_NOTHING_TO_UNDO;
    int cell = game->moves[--game->move_count];
    if (cell == PASS_CELL)
        game->pass_count--;
    else
        game->board.cells[cell] = NGM_EMPTY;
    game->redo_count++;
    game->turn = other_side(game->turn);
    game->after_last_move = ends_with_two_passes(game) ? NGM_DRAW : NGM_PLAYING;
    return NGM_OK;
}

ngm_status ngm_game_redo(ngm_game *game)
{
    if (!game->redo_count)
        return NGM_NOTHING_TO_REDO;
    return ngm_game_play_recorded(game, ngm_game_move(game, game->move_count));
}

/* ---- Reading ---- */

ngm_rule ngm_game_rule(const ngm_game *game)
{
    return game->board.rule;
}

int ngm_game_size(const ngm_game *game)
{
    return game->board.size;
}

ngm_stone ngm_game_stone(const ngm_game *game, ngm_point point)
{
    return board_holds(&game->board, point) ? game->board.cells[board_cell(point)] : NGM_BLOCKED;
}

ngm_stone ngm_game_turn(const ngm_game *game)
{
    return game->turn;
}

int ngm_game_move_count(const ngm_game *game)
{
    return game->move_count;
}

int ngm_game_redo_count(const ngm_game *game)
{
    return game->redo_count;
}

ngm_point ngm_game_move(const ngm_game *game, int index)
{
    bool held = index >= 0 && index < game->move_count + game->redo_count;
    return board_point(held ? game->moves[index] : PASS_CELL);
}

const Board *game_board(const ngm_game *game)
{
    return &game->board;
}

int game_stone_count(const ngm_game *game)
{
    int count = 0;
    for (int cell = 0; cell < BOARD_CELLS; cell++)
        count += game->board.cells[cell] == NGM_BLACK || game->board.cells[cell] == NGM_WHITE;
    return count;
}

bool game_is_set_up(const ngm_game *game)
{
    bool black_began = (game->turn == NGM_BLACK) == (game->move_count % 2 == 0);
    if (!game->was_set_up)
        return !black_began;
    int empty = 0;
    for (int cell = 0; cell < BOARD_CELLS; cell++)
        empty += game->board.cells[cell] == NGM_EMPTY;
    return !black_began ||
           empty + game->move_count - game->pass_count < game->board.size * game->board.size;
}

Random game_random(const ngm_game *game, uint64_t seed)
{
    seed = random_mix(seed, game->turn);
    for (int cell = 0; cell < BOARD_CELLS; cell++) {
        int stone = game->board.cells[cell];
        if (stone == NGM_BLACK || stone == NGM_WHITE)
            seed = random_mix(seed, (uint64_t)cell * 4 + (uint64_t)stone);
    }
    return (Random){seed};
}
