/* Players' names, none of which may pass for another's. */
#include "club/data/players.h"
#include "tui/term/text.h"

#include <fnmatch.h>
#include <locale.h>
#include <wchar.h>
#include <wctype.h>

enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E, IDEOGRAPHIC_SPACE = 0x3000 };

/* Beside ASCII, a name has only letters of these scripts. So there is no blank letter, no loose
 * accent, no change of direction, and none of the many styled copies of the Latin alphabet. */
static const struct {
    uint32_t first, last;
} scripts[] = {
    {0x00C0, 0x017E}, {0x01A0, 0x01B0}, {0x01CD, 0x01DC}, {0x0218, 0x021B}, /* Latin */
    {0x1EA0, 0x1EF9},                                                       /* Vietnamese */
    {0x0386, 0x03CE},                                                       /* Greek */
    {0x0400, 0x045F}, {0x0490, 0x04BF}, {0x04D8, 0x04E9},                   /* Cyrillic */
    {0x0E01, 0x0E4C},                                                       /* Thai */
    {0x3005, 0x3005}, {0x3041, 0x3096}, {0x30A1, 0x30FC},                   /* kana */
    {0x4E00, 0x9FFF},                                                       /* Chinese */
    {0xAC00, 0xD7A3},                                                       /* Korean */
};

/* Pairs of a small letter and the one that it looks like in either case. */
static const char look_alikes[] = "аaвbеeкkмmнhоoрpсcтtуyхxіiјjѕsһhүyёëїï"
                                  "αaβbεeζzηhιiκkμmνnοoρpτtυyχxςσıiĸkſsðđ";

/* The screen calls people by these, which are patterns as for file names. */
static const char *const reserved[] = {"you", "ai", "removed", "anyone", "ailevel*", "ngomoku*"};

static bool is_allowed(uint32_t character)
{
    for (int i = 0; i < COUNT(scripts); i++)
        if (character >= scripts[i].first && character <= scripts[i].last)
            return iswprint((wint_t)character);
    return character > ' ' && character <= '~';
}

static uint32_t likeness_of(uint32_t character)
{
    uint32_t small = (uint32_t)towlower((wint_t)character);
    for (const char *pair = look_alikes; *pair;) {
        uint32_t letter = text_decode(&pair), twin = text_decode(&pair);
        if (letter == small)
            return twin;
    }
    return small;
}

static bool append(char *text, size_t size, uint32_t character)
{
    size_t length = strlen(text);
    char bytes[UTF8_MAX];
    size_t count = utf8_encode(character, bytes);
    if (length + count < size)
        memcpy(text + length, bytes, count);
    return length + count < size;
}

static const char *read_letters(const char *typed, Name *name)
{
    int columns = 0;
    for (bool gap = false; *typed;) {
        uint32_t character = text_decode(&typed);
        if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
            character -= FULL_WIDTH_FIRST - '!';
        if (character == ' ' || character == IDEOGRAPHIC_SPACE) {
            gap = name->text[0];
            continue;
        }
        if (!is_allowed(character))
            return tr("A name may have letters, digits and punctuation, and nothing invisible");
        columns += gap + wcwidth((wchar_t)character);
        if ((gap && !append(name->text, NAME_SIZE, ' ')) ||
            !append(name->text, NAME_SIZE, character) || columns > NAME_COLUMNS)
            return tr("That name is too long: it may have 20 letters, or 10 wide ones");
        if (character > '~' || iswalnum((wint_t)character))
            append(name->likeness, sizeof name->likeness, likeness_of(character));
        gap = false;
    }
    if (!name->likeness[0] || columns == 0)
        return tr("A name needs a letter or a digit");
    for (int i = 0; i < COUNT(reserved); i++)
        if (fnmatch(reserved[i], name->likeness, 0) == 0)
            return tr("That name is taken, or too like one that is");
    return NULL;
}

/* Without a UTF-8 locale on the server, only ASCII is printable. */
const char *name_read(const char *typed, Name *name)
{
    locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (!unicode)
        unicode = newlocale(LC_CTYPE_MASK, "en_US.UTF-8", (locale_t)0);
    locale_t visitors = uselocale(unicode);
    *name = (Name){0};
    const char *fault = read_letters(typed, name);
    uselocale(visitors);
    if (unicode)
        freelocale(unicode);
    return fault;
}
