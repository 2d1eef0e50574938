#include "tui/screens/coach/practice_board.h"

#include "tui/screens/coach/advice.h"

enum { PANEL_ROWS = 20 };

/* ---- Opening and closing ---- */

void *practice_push(Model *model, const ScreenType *type, size_t state_size, ngm_game *game)
{
    PracticeBoard *practice = NULL;
    if (model->no_help)
        model_warn(model, "%s", model->no_help);
    else if (match_is_contested(&model->match))
        model_warn(model, "%s", tr("Not during a game between two terminals"));
    else if (!game)
        model_warn(model, "%s", tr("There is no memory for another board"));
    else
        practice = model_push(model, type, state_size);
    if (practice)
        practice_set(model, practice, game);
    else
        ngm_game_free(game);
    return practice;
}

void practice_close(Model *model, void *state)
{
    (void)model;
    ngm_game_free(((PracticeBoard *)state)->game);
}

const ngm_game *practice_game(const Model *model, const void *state)
{
    (void)model;
    return ((const PracticeBoard *)state)->game;
}

void practice_restore(Model *model, void *state, const void *earlier, ngm_game *game)
{
    PracticeBoard *practice = state;
    ngm_game_free(practice->game);
    memcpy(state, earlier, model_top(model)->size);
    practice->game = game;
}

/* ---- Where things are ---- */

Layout practice_layout(const Model *model, const PracticeBoard *practice)
{
    Rect area = model_area(model);
    Layout layout = layout_with_panel(practice_space(model, practice),
                                      ngm_game_size(practice->game), practice->cursor);
    if (layout.panel.width > 0) {
        layout.panel.height = clamp(larger(layout.panel.height, PANEL_ROWS), 0,
                                    area.y + area.height - layout.panel.y);
    } else {
        int rows = clamp(layout.board.y - area.y, 0, STRIP_MAX_ROWS);
        layout.strip = (Rect){area.x + 1, layout.board.y - rows, area.width - 2, rows};
    }
    return layout;
}

bool practice_has_panel(const Model *model, const PracticeBoard *practice)
{
    return practice_layout(model, practice).panel.width > 0;
}

void practice_set(const Model *model, PracticeBoard *practice, ngm_game *game)
{
    ngm_point last = ngm_game_move(game, ngm_game_move_count(game) - 1);
    ngm_game_free(practice->game);
    practice->game = game;
    practice->cursor = cursor_at_centre(ngm_game_size(game));
    if (last.x >= 0)
        practice_look_at(model, practice, last);
}

void practice_look_at(const Model *model, PracticeBoard *practice, ngm_point point)
{
    cursor_jump(&practice->cursor, practice_space(model, practice).area,
                ngm_game_size(practice->game), point);
}

void practice_follow(const Model *model, PracticeBoard *practice)
{
    cursor_follow_game(&practice->cursor, practice_space(model, practice).area, practice->game);
}

/* ---- Moves ---- */

void game_go_to(ngm_game *game, int moves)
{
    while (ngm_game_move_count(game) > moves && ngm_game_undo(game) == NGM_OK)
        continue;
    while (ngm_game_move_count(game) < moves && ngm_game_redo(game) == NGM_OK)
        continue;
}

ngm_game *game_copy_at(const ngm_game *game, int moves)
{
    ngm_game *copy = NULL;
    if (ngm_game_copy(game, &copy) == NGM_OK)
        game_go_to(copy, moves);
    return copy;
}

bool practice_play(Model *model, ngm_game *game, ngm_point point)
{
    char text[PHRASE_SIZE];
    ngm_status status = ngm_game_play(game, point);
    if (status != NGM_OK)
        model_warn(model, "%s", describe_refusal(point, status, text));
    return status == NGM_OK;
}

void practice_toggle_threats(Model *model)
{
    PracticeBoard *practice = model_top(model)->state;
    practice->threats = !practice->threats;
    if (practice->threats)
        threats_say(model, practice->game, ngm_game_turn(practice->game));
}

/* ---- Drawing ---- */

PanelWriter practice_draw(const Model *model, const Frame *frame, const PracticeBoard *practice,
                          const Marks *marks, bool cursor)
{
    PracticeBoard shown = *practice;
    Marks all = {.count = 0};
    if (practice->threats)
        marks_add_threats(&all, practice->game, ngm_game_turn(practice->game));
    for (int i = 0; i < marks->count && all.count < MARKS_CAPACITY; i++)
        all.items[all.count++] = marks->items[i];
    cursor |=
        board_typed_point(model, shown.game, &shown.cursor.point) || board_click_has_aimed(model);
    Layout layout = practice_layout(model, &shown);
    board_draw(frame, &layout,
               &(BoardView){shown.game, cursor ? &shown.cursor.point : NULL,
                            model->preferences.numbers, .marks = all.items, all.count});
    return (PanelWriter){frame, layout.panel.width > 0 ? layout.panel : layout.strip};
}

void practice_draw_note(PanelWriter *panel, const Note *note)
{
    if (panel->room.height > wrapped_height(panel->room.width, note->advice.text))
        panel_text(panel, bold(note->colour), "%s", note->headline);
    panel_text(panel, ink(INK_TEXT), "%s", note->advice.text);
}

void practice_status(const Model *model, const void *state, Status *status)
{
    char text[PHRASE_SIZE];
    const ngm_game *game = practice_game(model, state);
    status_add(status, "%s", describe_state(game, ngm_game_outcome(game), text));
    status_add(status, "%s", describe_last_move(game, text));
}

/* ---- Playing on against the AI ---- */

ngm_stone play_on_side(const Model *model, const ngm_game *game)
{
    const Match *match = &model->match;
    return match_against_ai(match) ? match_side_of(match, match->home) : ngm_game_turn(game);
}

/* A copy with nothing to redo, or NULL. */
static ngm_game *copy_played(const ngm_game *game)
{
    ngm_game *copy = game_copy_at(game, 0);
    if (!copy)
        return NULL;
    ngm_game_set_turn(copy, ngm_game_turn(copy)); /* set-up drops the redo moves */
    for (int i = 0; i < ngm_game_move_count(game); i++)
        ngm_game_play(copy, ngm_game_move(game, i));
    return copy;
}

void play_on(Model *model, const ngm_game *game, ngm_stone side)
{
    Setup setup = model->match.setup;
    ngm_game *played = NULL;
    if (keyboard_holds(&model->keyboard))
        return;
    if (match_count_seats(&model->match, SEAT_REMOTE) > 0)
        model_warn(model, "%s", tr("Not in a game between two terminals"));
    else if (ngm_game_outcome(game) != NGM_PLAYING)
        model_warn(model, "%s", tr("The game is over here: go back a move first"));
    else if (!(played = copy_played(game)))
        model_warn(model, "%s", tr("There is no memory for another game"));
    setup.opening = OPENING_FREE;
    setup.seats[side != NGM_WHITE] = (Seat){.kind = SEAT_AI};
    setup.seats[side == NGM_WHITE] = (Seat){.kind = SEAT_HUMAN};
    memcpy(setup.seats[side == NGM_WHITE].name, model->name, NAME_SIZE);
    if (played && request_new_game(model, &setup, played)) {
        model_pop_all(model);
        if (!match_is_blank(&model->match))
            request_note_hint(model);
        model_say(model, tr("You play on as %s"),
                  describe_side(setup.rule, match_side_of(&model->match, model->match.home)));
    }
    ngm_game_free(played);
}
