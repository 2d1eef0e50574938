#include "tui/widgets/matching.h"

#include "tui/term/text.h"

#include <ctype.h>
#include <string.h>
#include <wctype.h>

/* The letter that Unicode's decomposition leaves, or that a stroke goes through; a dot for none. */
enum { FIRST_LATIN = 0xc0, FIRST_VIETNAMESE = 0x1ea0 };
static const char latin[] = "aaaaaaaceeeeiiiidnooooo.ouuuuy..aaaaaaaceeeeiiiidnooooo.ouuuuy.y"
                            "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii..jjkk.lllllll"
                            "lllnnnnnn...oooooo..rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzz."
                            "................................oo.............uu..............."
                            ".............aaiioouuuuuuuuuu.aaaa....ggkkoooo..j...gg..nnaa...."
                            "aaaaeeeeiiiioooorrrruuuusstt";
static const char vietnamese[] = "aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooooooooooo"
                                 "oooouuuuuuuuuuuuuuyyyyyyyy";

/* Russian is folded here, since an SSH server often has no locale that would do it. */
static uint32_t fold_character(uint32_t character)
{
    enum {
        CAPITAL_A = 0x410,
        SMALL_A = 0x430,
        SMALL_IE = 0x435,
        CAPITAL_IO = 0x401,
        SMALL_IO = 0x451
    };
    if (character - FIRST_LATIN < sizeof latin - 1 && latin[character - FIRST_LATIN] != '.')
        return (uint32_t)latin[character - FIRST_LATIN];
    if (character - FIRST_VIETNAMESE < sizeof vietnamese - 1)
        return (uint32_t)vietnamese[character - FIRST_VIETNAMESE];
    if (character == CAPITAL_IO || character == SMALL_IO)
        return SMALL_IE;
    if (character >= CAPITAL_A && character < SMALL_A)
        return character + SMALL_A - CAPITAL_A;
    return character < ' ' ? ' ' : (uint32_t)towlower((wint_t)text_narrowed(character));
}

char *fold_text(const char *text, char *folded, size_t size)
{
    enum { FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36f };
    size_t used = 0;
    while (*text && used + UTF8_MAX < size) {
        uint32_t character = text_decode(&text);
        if (character < FIRST_ACCENT || character > LAST_ACCENT)
            used += utf8_encode(fold_character(character), folded + used);
    }
    folded[used] = '\0';
    return folded;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Whether the `length` bytes at `at`, which are the word, count as a find. */
static bool fits(const char *text, const char *at, size_t length, Fit fit)
{
    int before = at > text ? (unsigned char)at[-1] : ' ';
    char after = at[length];
    if (fit == FIT_WHOLE_WORDS)
        return strchr(" ,", before) && strchr(" ,", after);
    bool ends_in_digit = is_digit(at[length - 1]);
    bool is_code = ends_in_digit && (*at == 'd' || *at == 'i') && length <= 3 && is_digit(at[1]);
    if (is_code && isalnum(before))
        return false;
    return !(is_code || fit == FIT_WHOLE_NUMBERS) || !ends_in_digit || !is_digit(after);
}

static bool holds_word(const char *text, const char *word, size_t length, Fit fit)
{
    for (const char *at = text; (at = strchr(at, *word)); at++)
        if (strncmp(at, word, length) == 0 && fits(text, at, length, fit))
            return true;
    return false;
}

bool holds_every_word(const char *text, const char *words, Fit fit)
{
    for (size_t length; *(words += strspn(words, " ,")); words += length) {
        length = strcspn(words, " ,");
        if (!holds_word(text, words, length, fit))
            return false;
    }
    return true;
}

PlayerFilter player_filter_of(const char *name, ngm_stone side)
{
    PlayerFilter filter = {.side = side};
    fold_text(name ? name : "", filter.name, sizeof filter.name);
    return filter;
}

bool player_filter_takes(const PlayerFilter *filter, const char *black, const char *white)
{
    return (filter->side != NGM_WHITE && holds_every_word(black, filter->name, FIT_WHOLE_WORDS)) ||
           (filter->side != NGM_BLACK && holds_every_word(white, filter->name, FIT_WHOLE_WORDS));
}
