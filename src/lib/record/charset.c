/* Guesses a legacy encoding. Files often declare a wrong one, so each candidate is scored by how
 * many of the bytes it reads as the everyday characters of its language. */
#include "record/encoding.h"

/* A byte above 127 with its neighbours. */
typedef struct Context {
    int before, byte, after;
} Context;

/* The score of one character, and whether it takes the byte after too. */
typedef struct Reading {
    int score;
    bool is_pair;
} Reading;

enum { COMMON = 4, LIKELY = 3, RARE = 1, IMPOSSIBLE = -8 };

static bool within(int byte, int first, int last)
{
    return byte >= first && byte <= last;
}

/* An accent at the end of a Latin word would swallow the letter or bracket after it. */
static Reading pair(Context at, int score)
{
    bool in_latin_word = is_letter((char)at.before) && at.after < 0x80;
    if (!within(at.after, 0x40, 0xfe))
        return (Reading){IMPOSSIBLE, false};
    return (Reading){in_latin_word ? 0 : 2 * score, true};
}

static Reading as_western(Context at)
{
    bool in_word = is_letter((char)at.before) || is_letter((char)at.after);
    bool alone = at.before < 0x80 && at.after < 0x80;
    return (Reading){in_word ? LIKELY : alone ? 2 : 0, false};
}

static Reading as_chinese(Context at)
{
    bool common = (within(at.byte, 0xb0, 0xd7) || within(at.byte, 0xa1, 0xa3)) && at.after >= 0xa1;
    return pair(at, common ? COMMON : RARE);
}

static Reading as_big5(Context at)
{
    if (!within(at.byte, 0xa1, 0xf9) || within(at.after, 0x7f, 0xa0))
        return (Reading){IMPOSSIBLE, false};
    return pair(at, at.byte <= 0xc6 ? COMMON : RARE);
}

static Reading as_shift_jis(Context at)
{
    if (within(at.byte, 0xa1, 0xdf))
        return (Reading){0, false};
    return pair(at, within(at.byte, 0x81, 0x83) || within(at.byte, 0x88, 0x98) ? COMMON : RARE);
}

static Reading as_euc_jp(Context at)
{
    if (at.byte < 0xa1 || at.after < 0xa1)
        return (Reading){IMPOSSIBLE, false};
    return pair(at, within(at.byte, 0xa4, 0xa5) ? COMMON + 1 : at.byte <= 0xcf ? LIKELY : RARE);
}

static Reading as_cyrillic(Context at)
{
    bool small = at.byte >= 0xe0 && (at.before >= 0xc0 || at.after >= 0xe0);
    bool capital = within(at.byte, 0xc0, 0xdf) && at.before < 0x80 && at.after >= 0xe0;
    bool in_latin_word = is_letter((char)at.before) || is_letter((char)at.after);
    return (Reading){(small || capital) && !in_latin_word ? COMMON : 0, false};
}

typedef struct Candidate {
    Charset charset;
    Reading (*read)(Context at); /* NULL where only a declaration can tell */
    const char *labels[4];
} Candidate;

/* The first of equals wins. */
static const Candidate candidates[] = {
    {{"CP1252", false}, as_western, {0}},
    {{"GB18030", true}, as_chinese, {"gb", "cp936", "euc-cn"}},
    {{"CP932", true}, as_shift_jis, {"shift", "sjis", "cp932", "windows-31j"}},
    {{"CP1251", false}, as_cyrillic, {"windows-1251", "cp1251"}},
    {{"BIG5", true}, as_big5, {"big5", "cp950"}},
    {{"EUC-JP", true}, as_euc_jp, {"euc-jp"}},
    {{"CP949", true}, NULL, {"euc-kr", "cp949", "ks_c"}},
    {{"KOI8-R", false}, NULL, {"koi8"}},
    {{"CP1250", false}, NULL, {"windows-1250", "cp1250"}},
    {{"CP1257", false}, NULL, {"windows-1257", "cp1257"}},
    {{"ISO-8859-2", false}, NULL, {"iso-8859-2", "latin2"}},
    {{"ISO-8859-5", false}, NULL, {"iso-8859-5"}},
    {{"ISO-8859-15", false}, NULL, {"iso-8859-15"}},
};
enum { CANDIDATES = sizeof candidates / sizeof *candidates };

static int score(const Candidate *candidate, Span sample)
{
    int total = 0, before = 0;
    for (const char *c = sample.start; c < sample.end; c++) {
        Context at = {before, (unsigned char)*c, c + 1 < sample.end ? (unsigned char)c[1] : 0};
        before = at.byte;
        if (at.byte < 0x80)
            continue;
        Reading reading = candidate->read(at);
        total += reading.score;
        c += reading.is_pair;
    }
    return total;
}

static const Candidate *declared(Span text)
{
    enum { HEAD = 4096 };
    if (span_length(text) > HEAD)
        text.end = text.start + HEAD;
    if (!span_find(&text, "ca[") && !span_find(&text, "encoding=") && !span_find(&text, "charset="))
        return NULL;
    (void)(span_take(&text, "\"") || span_take(&text, "'"));
    for (int i = 0; i < CANDIDATES; i++)
        for (int label = 0; label < 4 && candidates[i].labels[label]; label++)
            if (span_take(&text, candidates[i].labels[label]))
                return &candidates[i];
    return NULL;
}

Charset charset_guess(Span text, Span sample)
{
    const Candidate *best = candidates, *named = declared(text);
    int best_score = score(best, sample);
    for (const Candidate *candidate = candidates + 1; candidate->read; candidate++) {
        int total = score(candidate, sample);
        if (total > best_score) {
            best = candidate;
            best_score = total;
        }
    }
    bool believable = named && (!named->read || 2 * score(named, sample) > best_score);
    return (believable ? named : best)->charset;
}
