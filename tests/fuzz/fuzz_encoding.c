#include "fuzz/fuzz.h"

#include "record/encoding.h"

/* Whatever the bytes, the parsers must get UTF-8 with no NUL in it. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char message[NGM_MESSAGE_SIZE] = "";
    Reader reader = {.text = {(const char *)data, (const char *)data + size}, .message = message};
    Buffer store = {0};
    if (encoding_decode(&reader, &store))
        while (!span_is_empty(reader.text)) {
            uint32_t code = span_next_code(&reader.text);
            REQUIRE(code != 0 && code != UTF8_INVALID);
        }
    buffer_free(&store);
    return 0;
}
