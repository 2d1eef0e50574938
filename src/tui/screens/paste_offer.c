/* Pasted text is never run as keys: a game in it is shown and offered. */
#include "game/match_record.h"
#include "tui/screens/screens.h"

typedef struct PasteOffer {
    ngm_record *record;
} PasteOffer;

static void accept(Model *model)
{
    PasteOffer *offer = model_top(model)->state;
    if (request_pasted_game(model, offer->record))
        offer->record = NULL;
    model_pop(model);
}

static void view(const Model *model, const void *state, const Frame *frame)
{
    const ngm_game *game = ngm_record_game(((const PasteOffer *)state)->record);
    int size = ngm_game_size(game);
    int moves = ngm_game_move_count(game);
    char text[MESSAGE_SIZE];
    Layout layout = layout_with_panel(model_space(model), size, cursor_at_centre(size));
    board_draw(frame, &layout, &(BoardView){.game = game});
    text_format(text, sizeof text,
                tr_plural("Play on from this pasted position (%d move, %s)?",
                          "Play on from this pasted position (%d moves, %s)?", moves),
                moves, describe_rule_name(ngm_game_rule(game)));
    question_draw(frame, layout.panel, text);
}

static void close_offer(Model *model, void *state)
{
    (void)model;
    ngm_record_free(((PasteOffer *)state)->record);
}

static const Binding bindings[] = {
    {{'y', 'Y'}, MESSAGE("yes"), .run = accept},
    {{'n', 'N', KEY_ESCAPE}, MESSAGE("no"), .run = model_pop},
};

static const ScreenType paste_screen = {
    .keys = KEY_TABLE(bindings), .view = view, .close = close_offer};

/* A bare move list means the present rule and size, if it can; a file's text speaks for itself. */
void paste_offer(Model *model, const char *text)
{
    char message[MESSAGE_SIZE] = "";
    const Setup *setup = &model->match.setup;
    ngm_record *record = NULL;
    if (match_count_seats(&model->match, SEAT_REMOTE) > 0) {
        model_warn(model, tr("A paste cannot change a game between two terminals"));
        return;
    }
    if (!strpbrk(text, "(<[") && !strstr(text, "Piskvork") && !typed_moves_name_setup(text))
        record = record_from_text(text, (int)setup->rule, setup->size, message, MESSAGE_SIZE);
    if (!record)
        record = record_from_text(text, NGM_AS_RECORDED, NGM_AS_RECORDED, message, MESSAGE_SIZE);
    if (record)
        model_say(model, "%s", message);
    else
        model_warn(model, tr("Paste ignored: %s"), message);
    PasteOffer *offer = record ? model_push(model, &paste_screen, sizeof *offer) : NULL;
    if (offer)
        offer->record = record;
    else
        ngm_record_free(record);
}
