/* Serves the protocol on standard input and output. */
#ifndef BRAIN_CONSOLE_H
#define BRAIN_CONSOLE_H

#include "ngomoku.h"

/* Until END or the end of input. False, with errno set, if it could not start. */
bool console_serve(ngm_engine *engine);

#endif
