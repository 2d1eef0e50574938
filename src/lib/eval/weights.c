#include "eval/net.h"

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "weights.bin is little-endian"
#endif

static const union {
    uint64_t words[sizeof(Net) / sizeof(uint64_t)];
    Net net;
} weights = {{
#include "weights.inc" /* weights.bin as numbers; see rules.mk */
}};

const Net *net_builtin(void)
{
    return &weights.net;
}
