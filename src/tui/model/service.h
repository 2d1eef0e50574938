/* Something outside the model that follows it or feeds it, such as the disk or another terminal. */
#ifndef TUI_MODEL_SERVICE_H
#define TUI_MODEL_SERVICE_H

#include "tui/model/model.h"

/* Only the service that reaches other players has `watch`, `ready` and `publish`. */
typedef struct Service {
    void *state;
    /* Sets the descriptors to wait for, up to LOOP_MAX_WATCHED, and returns how many. */
    int (*watch)(void *state, struct pollfd *watched);
    /* After every wait, with those same descriptors. */
    void (*ready)(void *state, Model *model, const struct pollfd *watched);
    /* After every event and every wait. */
    void (*settle)(void *state, Model *model);
    int64_t (*deadline)(void *state); /* may be NULL */
    /* The terminal is already restored, and the model is still whole. */
    void (*close)(void *state, Model *model);
    /* Once every service has settled, for what must see the model as they leave it. May be NULL. */
    void (*publish)(void *state, const Model *model);
} Service;

#endif
