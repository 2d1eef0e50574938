#include "record/formats/xml.h"

#include "base/array.h"

static void skip_past(Span *text, const char *end_mark)
{
    if (!span_find(text, end_mark))
        text->start = text->end;
}

bool xml_find(Span *text, const char *name)
{
    Span rest = *text;
    for (const char *open; (open = memchr(rest.start, '<', span_length(rest)));) {
        rest.start = open + 1;
        if (span_take(&rest, name)) {
            char next = span_peek(rest);
            if (is_space(next) || next == '>' || next == '/') {
                *text = rest;
                return true;
            }
        } else if (span_take(&rest, "!--")) {
            skip_past(&rest, "-->");
        } else if (span_take(&rest, "![cdata[")) {
            skip_past(&rest, "]]>");
        }
    }
    return false;
}

static bool take_attributes(Span *text, Span *attributes)
{
    char quote = 0;
    for (const char *c = text->start; c < text->end; c++) {
        if (*c == '>' && !quote) {
            *attributes = (Span){text->start, c};
            text->start = c + 1;
            return true;
        }
        if (*c == quote)
            quote = 0;
        else if (!quote && (*c == '"' || *c == '\''))
            quote = *c;
    }
    return false;
}

bool xml_take_element(Span *text, const char *closing_name, Span *attributes, Span *content)
{
    if (!take_attributes(text, attributes))
        return false;
    *content = (Span){text->start, text->start};
    if (!span_is_empty(*attributes) && attributes->end[-1] == '/')
        return true;
    if (!xml_find(text, closing_name))
        return false;
    for (content->end = text->start; *content->end != '<' || content->end == text->start;)
        content->end--;
    return true;
}

Span xml_attribute(Span attributes, const char *name)
{
    Span rest = attributes;
    char last = name[strlen(name) - 1];
    for (const char *equals; (equals = memchr(rest.start, '=', span_length(rest)));) {
        Span key = {rest.start, equals};
        rest.start = equals + 1;
        span_skip_blanks(&rest);
        bool is_typographic = !span_is_empty(rest) && (*rest.start & 0x80);
        char quote = span_next(&rest);
        Span value = rest;
        if (!is_typographic && (value.end = memchr(rest.start, quote, span_length(rest))))
            rest.start = value.end;
        for (value.end = rest.start; !span_is_empty(rest) && span_next(&rest) != quote;)
            value.end = rest.start;
        if (!span_is_empty(key) && is_letter(key.end[-1]) && to_lower(key.end[-1]) != last)
            continue; /* most keys, and quickly */
        span_skip_blanks(&key);
        if (span_is(span_trim(key), name))
            return value;
    }
    return span_of("");
}

static bool take_character_reference(Span *text, uint32_t *code)
{
    static const char digits[] = "0123456789abcdef";
    Span rest = *text;
    if (!span_take(&rest, "&#"))
        return false;
    uint32_t base = span_take(&rest, "x") ? 16 : 10;
    *code = 0;
    for (const char *digit; *code < UTF8_INVALID && span_peek(rest) != ';';) {
        if (!(digit = memchr(digits, to_lower(span_next(&rest)), base)))
            return false;
        *code = *code * base + (uint32_t)(digit - digits);
    }
    if (*code == 0 || !span_take(&rest, ";"))
        return false;
    *text = rest;
    return true;
}

static bool take_entity(Span *text, uint32_t *code)
{
    static const struct {
        const char *name;
        uint32_t code;
    } entities[] = {{"&amp;", '&'},  {"&lt;", '<'},    {"&gt;", '>'},
                    {"&quot;", '"'}, {"&apos;", '\''}, {"&nbsp;", 0xa0}};
    for (int i = 0; i < COUNT(entities); i++)
        if (span_take(text, entities[i].name)) {
            *code = entities[i].code;
            return true;
        }
    return take_character_reference(text, code);
}

void xml_decode(Span text, Buffer *out)
{
    bool in_cdata = false;
    while (!span_is_empty(text)) {
        uint32_t code;
        Span plain = {text.start, text.start};
        while (plain.end < text.end && (is_alphanumeric(*plain.end) || *plain.end == ' '))
            plain.end++;
        text.start = plain.end;
        if (!span_is_empty(plain))
            buffer_add(out, plain);
        else if (span_take(&text, in_cdata ? "]]>" : "<![cdata["))
            in_cdata = !in_cdata;
        else if (!in_cdata && span_take(&text, "<!--"))
            skip_past(&text, "-->");
        else
            buffer_add_code(out,
                            !in_cdata && take_entity(&text, &code) ? code : span_next_code(&text));
    }
}
