/* The join code: 75 random bits, written as "7kq2m-x9dfe-03hzw". It is kept with the game;
 * names and messages hold only what is derived from it. */
#ifndef APP_LINK_CODE_H
#define APP_LINK_CODE_H

#include "game/setup.h"

enum { TOKEN_LENGTH = 16, TOKEN_SIZE = TOKEN_LENGTH + 1, SIPHASH_KEY_SIZE = 16 };

/* These three fail, with errno set, only where the system gives no randomness. */
bool code_make(char code[CODE_SIZE]);
bool code_random_token(char token[TOKEN_SIZE]);
/* A guest's proof that the seat was theirs: never 0, and at most 15 digits. */
bool code_make_ticket(int64_t *ticket);
/* Takes either letter case, any dashes and spaces, and o, i or l for the digits 0 and 1. */
bool code_read(const char *typed, char code[CODE_SIZE]);
/* SipHash-2-4, a keyed hash whose output tells nothing about its key. */
uint64_t siphash(const unsigned char key[SIPHASH_KEY_SIZE], const void *bytes, size_t length);
/* A token that only a holder of the code can work out. */
void code_derive(const char *code, const char *purpose, const char *salt, char token[TOKEN_SIZE]);

#endif
