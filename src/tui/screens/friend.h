/* What the screen shows and asks in a game between two terminals, apart from the chat. */
#ifndef TUI_SCREENS_FRIEND_H
#define TUI_SCREENS_FRIEND_H

#include "tui/model/model.h"
#include "tui/widgets/panel_writer.h"

/* Rows for a key table. */
#define FRIEND_GONE_BINDINGS                                                                       \
    {{'z'}, MESSAGE("later"), .run = friend_gone_keep, friend_gone_may_keep},                      \
    {                                                                                              \
        {'e'}, MESSAGE("end it"), NULL, friend_gone_end, .offered = friend_gone_may_end            \
    }

bool friend_gone_may_keep(const Model *model);
bool friend_gone_may_end(const Model *model);
/* Puts the game aside, and starts one against the AI. */
void friend_gone_keep(Model *model);
/* Asks, then ends the game with no result and reviews it. */
void friend_gone_end(Model *model);
/* For the panel: what to do about a friend who has gone, or has yet to come. */
void friend_draw(const Model *model, PanelWriter *panel);

/* Puts the commands that join this game in the message. */
void join_code_say(Model *model);
/* Opens a prompt, whose answer goes to the link status's `typed`. */
void join_code_ask(Model *model);
/* For a player who has joined with no name; the answer goes to the model's `name`. */
void join_code_ask_name(Model *model);

/* Keeps the screen in step with the referee's proposal; call it after every event. The answer goes
 * to the model's gate. The box waits until the game is on top and the player has stopped typing, so
 * that a letter meant for something else is never taken for an answer. */
void consent_follow(Model *model, const Proposal *proposal);
/* Lets this terminal's player have the help that they asked for. */
void consent_give_help(Model *model);

#endif
