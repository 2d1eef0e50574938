/* The fixed searches behind ngm_bench. */
#ifndef ENGINE_BENCH_H
#define ENGINE_BENCH_H

#include "search/search.h"

ngm_status bench_run(const Style *style, uint64_t *nodes);

#endif
