#include "app/link/siphash.h"

static uint64_t little_endian(const unsigned char *bytes, size_t count)
{
    uint64_t word = 0;
    while (count-- > 0)
        word = word << 8 | bytes[count];
    return word;
}

static uint64_t rotated(uint64_t word, int bits)
{
    return word << bits | word >> (64 - bits);
}

static void mix(uint64_t *sum, uint64_t *other, int bits)
{
    *sum += *other;
    *other = rotated(*other, bits) ^ *sum;
}

static void run_rounds(uint64_t v[4], int rounds)
{
    while (rounds-- > 0) {
        mix(&v[0], &v[1], 13);
        mix(&v[2], &v[3], 16);
        v[0] = rotated(v[0], 32);
        mix(&v[2], &v[1], 17);
        mix(&v[0], &v[3], 21);
        v[2] = rotated(v[2], 32);
    }
}

static void absorb(uint64_t v[4], uint64_t word)
{
    v[3] ^= word;
    run_rounds(v, 2);
    v[0] ^= word;
}

uint64_t siphash(const unsigned char key[SIPHASH_KEY_SIZE], const void *bytes, size_t length)
{
    uint64_t low = little_endian(key, 8);
    uint64_t high = little_endian(key + 8, 8);
    uint64_t v[4] = {low ^ 0x736f6d6570736575U, high ^ 0x646f72616e646f6dU,
                     low ^ 0x6c7967656e657261U, high ^ 0x7465646279746573U};
    const unsigned char *next = bytes;
    for (size_t words = length / 8; words > 0; words--, next += 8)
        absorb(v, little_endian(next, 8));
    absorb(v, little_endian(next, length % 8) | (uint64_t)length << 56);
    v[2] ^= 0xFF;
    run_rounds(v, 4);
    return v[0] ^ v[1] ^ v[2] ^ v[3];
}
