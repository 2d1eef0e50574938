#include "tui/term/text.h"

#include "base/array.h"
#include "base/language.h"
#include "base/text.h"

#include <errno.h>
#include <iconv.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

static bool ambiguous_is_wide;
static char typed_charset[32] = "UTF-8"; /* by its iconv name */

/* ---- The locale ---- */

static const char *requested_locale(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return name;
    }
    return "C";
}

static bool names_utf8(const char *locale)
{
    const char *dot = strchr(locale, '.');
    const char *codeset = dot ? dot + 1 : locale; /* macOS sends a bare "UTF-8" */
    return strncasecmp(codeset, "utf-8", 5) == 0 || strncasecmp(codeset, "utf8", 4) == 0;
}

/* SSH passes on the client's locale, which the server may lack. Its name still tells the truth. */
static void borrow_utf8_locale(void)
{
    static const char *const common[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    for (int i = 0; i < COUNT(common); i++)
        if (setlocale(LC_CTYPE, common[i]))
            return;
}

/* The C locale says nothing of the terminal, so there the keys are taken for UTF-8. */
void text_choose_locale(void)
{
    const char *dot = strchr(requested_locale(), '.');
    bool is_installed = setlocale(LC_CTYPE, "") != NULL;
    if (!is_installed && names_utf8(requested_locale()))
        borrow_utf8_locale();
    else if (!is_installed && dot)
        text_format(typed_charset, sizeof typed_charset, "%.*s", (int)strcspn(dot + 1, "@"),
                    dot + 1);
    else if (strcmp(setlocale(LC_CTYPE, NULL), "C") != 0)
        text_copy(typed_charset, sizeof typed_charset, nl_langinfo(CODESET));
    if (!text_is_unicode())
        setlocale(LC_CTYPE, "C");
}

bool text_is_unicode(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

void text_choose_language(int choice)
{
    int language = choice == LANGUAGE_AUTO ? language_of_environment() : choice - 1;
    language_use(text_is_unicode() ? language : LANGUAGE_ENGLISH);
}

void text_assume_unicode(void)
{
    if (!text_is_unicode() && !strchr(requested_locale(), '.'))
        borrow_utf8_locale();
}

/* ---- Characters ---- */

uint32_t text_decode(const char **text)
{
    uint32_t character = utf8_decode(text, UTF8_MAX);
    return character == UTF8_INVALID ? UTF8_REPLACEMENT : character;
}

size_t text_decode_typed(const unsigned char *bytes, size_t length, uint32_t *character)
{
    static iconv_t converter;
    if (!converter)
        converter = iconv_open("UTF-8", typed_charset);
    *character = UTF8_REPLACEMENT;
    if ((intptr_t)converter == -1)
        return 1;
    for (size_t taken = 1; taken <= length; taken++) {
        char text[2 * UTF8_MAX + 1] = "", *in = (char *)bytes, *out = text;
        if (iconv(converter, &in, &(size_t){taken}, &out, &(size_t){sizeof text - 1}) != SIZE_MAX) {
            *character = text_decode(&(const char *){text});
            return taken;
        }
        if (errno != EINVAL) /* which asks for more */
            return 1;
    }
    return 0;
}

/* These break the line, or turn the rest of it around. */
static bool steers_layout(uint32_t character)
{
    return character == 0x061C || character == 0x200E || character == 0x200F ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

uint32_t text_harmless(uint32_t character)
{
    if (character < 0xA0)
        return character >= ' ' && character <= '~' ? character : '?';
    return character == UTF8_REPLACEMENT || steers_layout(character) ? '?' : character;
}

uint32_t text_printable(uint32_t character)
{
    bool has_width = character < 0x80 || wcwidth((wchar_t)character) >= 0;
    return has_width ? text_harmless(character) : '?';
}

uint32_t text_narrowed(uint32_t character)
{
    if (character >= L'！' && character <= L'～')
        return character - L'！' + '!';
    return character == 0x3000 ? ' ' : character;
}

/* ---- Widths ---- */

/* East_Asian_Width=A in Unicode 14.0. A range may span characters whose width is not 1. */
static bool is_ambiguous(uint32_t character)
{
    static const uint32_t ranges[][2] = {
        {0x00A1, 0x00A1},   {0x00A4, 0x00A4},   {0x00A7, 0x00A8},   {0x00AA, 0x00AA},
        {0x00AD, 0x00AE},   {0x00B0, 0x00B4},   {0x00B6, 0x00BA},   {0x00BC, 0x00BF},
        {0x00C6, 0x00C6},   {0x00D0, 0x00D0},   {0x00D7, 0x00D8},   {0x00DE, 0x00E1},
        {0x00E6, 0x00E6},   {0x00E8, 0x00EA},   {0x00EC, 0x00ED},   {0x00F0, 0x00F0},
        {0x00F2, 0x00F3},   {0x00F7, 0x00FA},   {0x00FC, 0x00FC},   {0x00FE, 0x00FE},
        {0x0101, 0x0101},   {0x0111, 0x0111},   {0x0113, 0x0113},   {0x011B, 0x011B},
        {0x0126, 0x0127},   {0x012B, 0x012B},   {0x0131, 0x0133},   {0x0138, 0x0138},
        {0x013F, 0x0142},   {0x0144, 0x0144},   {0x0148, 0x014B},   {0x014D, 0x014D},
        {0x0152, 0x0153},   {0x0166, 0x0167},   {0x016B, 0x016B},   {0x01CE, 0x01CE},
        {0x01D0, 0x01D0},   {0x01D2, 0x01D2},   {0x01D4, 0x01D4},   {0x01D6, 0x01D6},
        {0x01D8, 0x01D8},   {0x01DA, 0x01DA},   {0x01DC, 0x01DC},   {0x0251, 0x0251},
        {0x0261, 0x0261},   {0x02C4, 0x02C4},   {0x02C7, 0x02C7},   {0x02C9, 0x02CB},
        {0x02CD, 0x02CD},   {0x02D0, 0x02D0},   {0x02D8, 0x02DB},   {0x02DD, 0x02DD},
        {0x02DF, 0x02DF},   {0x0391, 0x03A9},   {0x03B1, 0x03C1},   {0x03C3, 0x03C9},
        {0x0401, 0x0401},   {0x0410, 0x044F},   {0x0451, 0x0451},   {0x2010, 0x2010},
        {0x2013, 0x2016},   {0x2018, 0x2019},   {0x201C, 0x201D},   {0x2020, 0x2022},
        {0x2024, 0x2027},   {0x2030, 0x2030},   {0x2032, 0x2033},   {0x2035, 0x2035},
        {0x203B, 0x203B},   {0x203E, 0x203E},   {0x2074, 0x2074},   {0x207F, 0x207F},
        {0x2081, 0x2084},   {0x20AC, 0x20AC},   {0x2103, 0x2103},   {0x2105, 0x2105},
        {0x2109, 0x2109},   {0x2113, 0x2113},   {0x2116, 0x2116},   {0x2121, 0x2122},
        {0x2126, 0x2126},   {0x212B, 0x212B},   {0x2153, 0x2154},   {0x215B, 0x215E},
        {0x2160, 0x216B},   {0x2170, 0x2179},   {0x2189, 0x2189},   {0x2190, 0x2199},
        {0x21B8, 0x21B9},   {0x21D2, 0x21D2},   {0x21D4, 0x21D4},   {0x21E7, 0x21E7},
        {0x2200, 0x2200},   {0x2202, 0x2203},   {0x2207, 0x2208},   {0x220B, 0x220B},
        {0x220F, 0x220F},   {0x2211, 0x2211},   {0x2215, 0x2215},   {0x221A, 0x221A},
        {0x221D, 0x2220},   {0x2223, 0x2223},   {0x2225, 0x2225},   {0x2227, 0x222C},
        {0x222E, 0x222E},   {0x2234, 0x2237},   {0x223C, 0x223D},   {0x2248, 0x2248},
        {0x224C, 0x224C},   {0x2252, 0x2252},   {0x2260, 0x2261},   {0x2264, 0x2267},
        {0x226A, 0x226B},   {0x226E, 0x226F},   {0x2282, 0x2283},   {0x2286, 0x2287},
        {0x2295, 0x2295},   {0x2299, 0x2299},   {0x22A5, 0x22A5},   {0x22BF, 0x22BF},
        {0x2312, 0x2312},   {0x2460, 0x24E9},   {0x24EB, 0x254B},   {0x2550, 0x2573},
        {0x2580, 0x258F},   {0x2592, 0x2595},   {0x25A0, 0x25A1},   {0x25A3, 0x25A9},
        {0x25B2, 0x25B3},   {0x25B6, 0x25B7},   {0x25BC, 0x25BD},   {0x25C0, 0x25C1},
        {0x25C6, 0x25C8},   {0x25CB, 0x25CB},   {0x25CE, 0x25D1},   {0x25E2, 0x25E5},
        {0x25EF, 0x25EF},   {0x2605, 0x2606},   {0x2609, 0x2609},   {0x260E, 0x260F},
        {0x261C, 0x261C},   {0x261E, 0x261E},   {0x2640, 0x2640},   {0x2642, 0x2642},
        {0x2660, 0x2661},   {0x2663, 0x2665},   {0x2667, 0x266A},   {0x266C, 0x266D},
        {0x266F, 0x266F},   {0x269E, 0x269F},   {0x26BF, 0x26BF},   {0x26C6, 0x26E1},
        {0x26E3, 0x26E3},   {0x26E8, 0x26FF},   {0x273D, 0x273D},   {0x2776, 0x277F},
        {0x2B56, 0x2B59},   {0x3248, 0x324F},   {0xE000, 0xF8FF},   {0xFFFD, 0xFFFD},
        {0x1F100, 0x1F10A}, {0x1F110, 0x1F12D}, {0x1F130, 0x1F169}, {0x1F170, 0x1F1AC},
        {0xF0000, 0x10FFFD}};
    for (int i = 0; i < COUNT(ranges) && ranges[i][0] <= character; i++)
        if (character <= ranges[i][1])
            return true;
    return false;
}

void text_widen_ambiguous(bool wide)
{
    ambiguous_is_wide = wide;
}

bool text_is_widened(uint32_t character)
{
    return ambiguous_is_wide && is_ambiguous(character) && wcwidth((wchar_t)character) == 1;
}

int text_character_width(uint32_t character)
{
    character = text_printable(character);
    return character < 0x80 ? 1 : wcwidth((wchar_t)character) + text_is_widened(character);
}

int text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += text_character_width(text_decode(&text));
    return width;
}

size_t text_prefix(const char *text, int width)
{
    const char *end = text;
    for (const char *next = text; *next; end = next) {
        width -= text_character_width(text_decode(&next));
        if (width < 0)
            break;
    }
    return (size_t)(end - text);
}

/* ---- Breaking lines ---- */

static bool is_among(uint32_t character, const wchar_t *set)
{
    return character != 0 && wcschr(set, (wchar_t)character) != NULL;
}

/* Chinese and Japanese, with their punctuation. Korean has spaces between its words. */
static bool needs_no_spaces(uint32_t character)
{
    return (character >= 0x2E80 && character <= 0x9FFF) ||
           (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0xFF00 && character <= 0xFF9F) ||
           (character >= 0x20000 && character <= 0x3FFFF);
}

/* No row starts with a closing mark, a small kana or an accent, or ends with an opening mark. */
static bool may_part(uint32_t before, uint32_t after)
{
    static const wchar_t opening[] = L"([{‘“«〈《「『【〔〖〘｢";
    static const wchar_t closing[] = L")]}’”»〉》」』】〕〗〙｣!%,.:;?、。｡､・…‥—~〜ー々ゝゞヽヾ"
                                     L"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";
    return !is_among(text_narrowed(before), opening) && !is_among(text_narrowed(after), closing) &&
           text_character_width(after) > 0;
}

size_t text_row_length(const char *text, int width)
{
    const char *best = text;   /* the last place between words */
    const char *forced = text; /* and the last within one */
    const char *at = text;
    uint32_t before = 0;
    for (int left = width < 2 ? 2 : width; *at && *at != '\n';) {
        const char *next = at;
        uint32_t character = text_decode(&next);
        bool parts = before != ' ' && may_part(before, character);
        if (character == ' ' || (parts && (needs_no_spaces(before) || needs_no_spaces(character))))
            best = at;
        else if (parts)
            forced = at;
        left -= text_character_width(character);
        if (left < 0) {
            if (best > text || forced > text)
                at = best > text ? best : forced;
            break;
        }
        before = character;
        at = next;
    }
    return (size_t)(at - text);
}

const char *text_next_row(const char *text, int width)
{
    text += text_row_length(text, width);
    return text + (*text == ' ' || *text == '\n');
}

/* ---- Copying ---- */

void text_copy_as(char *to, size_t size, const char *text, uint32_t (*shown)(uint32_t character))
{
    size_t used = 0;
    while (*text && used + UTF8_MAX < size)
        used += utf8_encode(shown(text_decode(&text)), to + used);
    to[used] = '\0';
}

static uint32_t unless_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0) ? '?' : character;
}

void text_copy_clean(char *to, size_t size, const char *text)
{
    text_copy_as(to, size, text, unless_control);
}

void text_copy_trimmed(char *to, size_t size, const char *text)
{
    text_copy_clean(to, size, text + strspn(text, " "));
    for (size_t length = strlen(to); length > 0 && to[length - 1] == ' ';)
        to[--length] = '\0';
}
