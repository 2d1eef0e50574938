/* What the fuzzing targets share. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stdio.h>
#include <stdlib.h>

#include "ngomoku.h"

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0                                                                         \
                 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Reads `head` and the data as one file; the head keeps the fuzzer on one format. Whatever opens
 * must be safe to show, and must survive being played on, written and read again. */
int fuzz_record(const char *head, const uint8_t *data, size_t size);

#endif
