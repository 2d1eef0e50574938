/* SipHash-2-4, a keyed hash whose output tells nothing about its key. */
#ifndef APP_LINK_SIPHASH_H
#define APP_LINK_SIPHASH_H

#include <stddef.h>
#include <stdint.h>

enum { SIPHASH_KEY_SIZE = 16 };

uint64_t siphash(const unsigned char key[SIPHASH_KEY_SIZE], const void *bytes, size_t length);

#endif
