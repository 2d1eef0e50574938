#include "fuzz/fuzz.h"

#include "record/encoding.h"

/* Whatever the bytes, the parsers must get UTF-8. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Span text = {(const char *)data, (const char *)data + size};
    Decoder decoder = {0};
    Buffer decoded = {0};
    if (!encoding_trim(&text, &decoder.encoding)) {
        decoder.whole = text;
        decoder_choose(&decoder, span_of(size % 2 ? "SJIS" : ""));
        decoder_add(&decoder, text, &decoded);
        text = buffer_span(&decoded);
    }
    while (!span_is_empty(text))
        REQUIRE(span_next_code(&text) != UTF8_INVALID);
    decoder_close(&decoder);
    buffer_free(&decoded);
    return 0;
}
