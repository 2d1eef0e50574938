/* Covers the board for as long as the match is paused. */
#include "tui/screens/chat.h"
#include "tui/screens/friend.h"
#include "tui/screens/game_view.h"

enum { BOX_WIDTH = 38, BOX_HEIGHT = 8 };

static void view(const Model *model, const void *state, const Frame *frame)
{
    (void)state;
    Rect box = rect_centred(frame->area, BOX_WIDTH, BOX_HEIGHT);
    PanelWriter panel = {frame, draw_box(frame, box, INK_ACCENT, tr("Paused"))};
    panel_take(&panel, box.height == BOX_HEIGHT);
    game_panel_players(&model->match, &panel);
    panel_take(&panel, 1);
    panel_key(&panel, "P", tr("go on"));
    int below = box.y + box.height, rows = frame->area.y + frame->area.height - below;
    chat_draw(model, frame, (Rect){box.x, below, box.width, rows});
}

static void settle(Model *model, void *state)
{
    (void)state;
    if (!model->match.paused)
        model_pop(model);
}

static const Binding bindings[] = {
    {{'P', KEY_ENTER}, MESSAGE("go on"), .run = request_of_key, .argument = REQUEST_GO_ON},
    {{' ', KEY_ESCAPE}, .run = request_of_key, .argument = REQUEST_GO_ON},
    FRIEND_GONE_BINDINGS,
    {{'m'}, MESSAGE("say"), NULL, chat_open, .offered = chat_is_possible},
};

static const ScreenType pause_screen = {
    .keys = KEY_TABLE(bindings), .view = view, .settle = settle};

void pause_screen_open(Model *model)
{
    model_push(model, &pause_screen, 0);
}
