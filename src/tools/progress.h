/* A line on standard error, now and then, with the time left. */
#ifndef TOOLS_PROGRESS_H
#define TOOLS_PROGRESS_H

#include <stdint.h>

typedef struct Progress {
    const char *unit;
    int64_t first, total; /* `first` is above 0 after resuming */
    int64_t started_us, shown_us;
} Progress;

Progress progress_start(const char *unit, int64_t first, int64_t total);
void progress_show(Progress *progress, int64_t done, const char *note);

#endif
