#include "support/support.h"
#include "tui/term/input.h"
#include "tui/term/loop.h"

#include <stdlib.h>
#include <string.h>

static Input input = {.escape_wait_ms = ESCAPE_WAIT_MS};

static void arrive(int after_ms, const char *bytes)
{
    input_feed(&input, bytes, strlen(bytes), input.now + after_ms);
}

static Event next(EventType type)
{
    Event event;
    ck_assert(input_event(&input, &event));
    ck_assert_int_eq(event.type, type);
    return event;
}

#define assert_key(expected) ck_assert_uint_eq(next(EVENT_KEY).key, expected)
#define assert_no_event() ck_assert(!input_event(&input, &(Event){0}))

/* From xterm, the Linux console, PuTTY, screen, rxvt and the VT220. */
static const struct {
    const char *bytes;
    uint32_t key;
} keys[] = {
    {"\033[A", KEY_UP},
    {"\033OB", KEY_DOWN},
    {"\033[C", KEY_RIGHT},
    {"\033OD", KEY_LEFT},
    {"\033[1;2A", KEY_SHIFT_UP},
    {"\033[1;2D", KEY_SHIFT_LEFT},
    {"\033[c", KEY_SHIFT_RIGHT},
    {"\033[1;5B", KEY_DOWN},
    {"\033[H", KEY_HOME},
    {"\033[1~", KEY_HOME},
    {"\033[7~", KEY_HOME},
    {"\033OF", KEY_END},
    {"\033[4~", KEY_END},
    {"\033[5~", KEY_PAGE_UP},
    {"\033[6~", KEY_PAGE_DOWN},
    {"\033[3~", KEY_DELETE},
    {"\033[Z", KEY_SHIFT_TAB},
    {"\033OP", KEY_F1},
    {"\033[[A", KEY_F1},
    {"\033[11~", KEY_F1},
    {"\033OM", KEY_ENTER},
    {"\n", KEY_ENTER},
    {"\b", KEY_BACKSPACE},
    {"\x7f", KEY_BACKSPACE},
    {"\003", KEY_CTRL('c')},
    {"ă", 0x103},
    {"五", 0x4E94},
};

START_TEST(a_key_may_arrive_whole_or_with_100_ms_between_its_bytes)
{
    arrive(0, keys[_i].bytes);
    assert_key(keys[_i].key);
    for (const char *byte = keys[_i].bytes; *byte; byte++) {
        arrive(100, "");
        assert_no_event();
        arrive(0, (char[]){*byte, '\0'});
    }
    assert_key(keys[_i].key);
    ck_assert_int_eq(input_deadline(&input), NO_DEADLINE);
}
END_TEST

START_TEST(escape_counts_after_a_short_silence_or_before_another_key)
{
    arrive(0, "\033");
    assert_no_event();
    ck_assert_int_eq(input_deadline(&input), ESCAPE_WAIT_MS);
    arrive(ESCAPE_WAIT_MS, "");
    assert_key(KEY_ESCAPE);
    arrive(0, "\033\033[Aq");
    assert_key(KEY_ESCAPE);
    assert_key(KEY_UP);
    assert_key('q');
}
END_TEST

START_TEST(return_and_line_feed_are_one_enter)
{
    arrive(0, "\r\n\r");
    assert_key(KEY_ENTER);
    assert_key(KEY_ENTER);
    arrive(5, "\n");
    assert_no_event();
}
END_TEST

START_TEST(unknown_sequences_press_no_key)
{
    arrive(0, "\033[15~\033[?1;2c\033[12;40R\033[I\033[[E\033[2$\033[201~\xc2\x9bu");
    assert_key('u');
    assert_no_event();
}
END_TEST

static const struct {
    const char *locale, *bytes, *text;
} charsets[] = {{"ru_RU.KOI8-R", "\xc7", "г"},
                {"ru_RU.cp1251", "\xe3", "г"},
                {"zh_CN.GBK", "\xa3\xf5", "ｕ"},
                {"zh_CN.GBK@stroke", "\x81q", "乹"}, /* whose second byte must not quit */
                {"C", "\xd0\xb3", "г"}};

START_TEST(keys_and_pastes_come_in_the_charset_that_the_locale_names)
{
    setenv("LC_ALL", charsets[_i].locale, 1);
    text_choose_locale();
    for (const char *byte = charsets[_i].bytes; *byte; byte++) {
        assert_no_event();
        arrive(100, (char[]){*byte, '\0'});
    }
    assert_key(text_decode(&(const char *){charsets[_i].text}));
    arrive(0, "\033[200~");
    for (const char *byte = charsets[_i].bytes; *byte; byte++) {
        arrive(100, (char[]){*byte, '\0'});
        assert_no_event();
    }
    arrive(0, "\033[201~");
    Event paste = next(EVENT_PASTE);
    ck_assert_str_eq(paste.text, charsets[_i].text);
}
END_TEST

START_TEST(a_key_in_another_charset_is_not_lost_in_silence)
{
    arrive(0, "\xffu\xc7");
    assert_key(UTF8_REPLACEMENT);
    assert_key('u');
    assert_no_event();
    arrive(SEQUENCE_WAIT_MS, "");
    assert_key(UTF8_REPLACEMENT);
}
END_TEST

START_TEST(only_a_left_press_is_a_click)
{
    arrive(0,
           "\033[<2;1;1M\033[<32;1;1M\033[<0;300;7M\033[<0;300;7m\033[M *%\033[M#*%\033[<65;1;1M");
    Event click = next(EVENT_CLICK);
    ck_assert(click.x == 299 && click.y == 6);
    click = next(EVENT_CLICK);
    ck_assert(click.x == 9 && click.y == 4);
    ck_assert_uint_eq(next(EVENT_WHEEL).key, KEY_DOWN);
    assert_no_event();
}
END_TEST

START_TEST(a_cut_off_mouse_report_costs_no_key)
{
    arrive(0, "\033[<0;12j\033[<0\033[A\033[M \r\033[M ");
    assert_key('j');
    assert_key(KEY_UP);
    assert_key(KEY_ENTER);
    assert_no_event();
    arrive(SEQUENCE_WAIT_MS, "");
    assert_no_event();
    arrive(0, "q");
    assert_key('q');
}
END_TEST

START_TEST(a_paste_is_text_however_it_is_split)
{
    for (const char *byte = "\033[200~q\003\032\033[A\r\033[20u\033[201~"; *byte; byte++) {
        assert_no_event();
        arrive(100, (char[]){*byte, '\0'});
    }
    Event paste = next(EVENT_PASTE);
    ck_assert_str_eq(paste.text, "q\003\032\033[A\n\033[20u");
}
END_TEST

START_TEST(a_huge_paste_is_cut_and_an_endless_one_ends)
{
    arrive(0, "\033[200~");
    for (int i = 0; i < PASTE_MAX / 4; i++) {
        arrive(0, "qqqqqqqq");
        assert_no_event();
    }
    arrive(PASTE_WAIT_MS, "");
    Event paste = next(EVENT_PASTE);
    ck_assert_uint_eq(strlen(paste.text), PASTE_MAX);
    assert_no_event();
}
END_TEST

START_TEST(a_move_list_is_a_paste_even_without_brackets)
{
    arrive(0, "1. h8 a1, r9\r");
    Event paste = next(EVENT_PASTE);
    ck_assert_str_eq(paste.text, "1. h8 a1, r9\n");
    arrive(0, ":h8\r:i9\r");
    assert_key(':');
    assert_key('h');
}
END_TEST

START_TEST(a_bare_move_list_may_share_its_read_with_replies)
{
    static const char *const reads[] = {"\033[?1;2ch8 a1", "h8 a1\033[?1;2c",
                                        "\033P>|foot\033\\h8 a1\033[?1;2c"};
    for (int i = 0; i < COUNT(reads); i++) {
        input.probe.waiting = true;
        arrive(0, reads[i]);
        Event paste = next(EVENT_PASTE);
        ck_assert_str_eq(paste.text, "h8 a1");
        assert_no_event();
        ck_assert(!input.probe.waiting);
    }
}
END_TEST

START_TEST(after_any_bytes_and_a_silence_keys_work_again)
{
    static const char alphabet[] = "\033\033\033[[[O<M;;2019~m$\xe2\x82\xf0\r\nq";
    Random random = {7};
    for (int round = 0; round < 3000; round++) {
        char noise[24] = {0};
        for (int i = 0; i < 23; i++)
            noise[i] = alphabet[random_below(&random, sizeof alphabet - 1)];
        for (int silence = 0; silence < 2; silence++) {
            arrive(PASTE_WAIT_MS, silence ? "" : noise);
            while (input_event(&input, &(Event){0})) {
            }
        }
        arrive(0, "x");
        assert_key('x');
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "input", escape_counts_after_a_short_silence_or_before_another_key,
        return_and_line_feed_are_one_enter, unknown_sequences_press_no_key,
        a_key_in_another_charset_is_not_lost_in_silence, only_a_left_press_is_a_click,
        a_cut_off_mouse_report_costs_no_key, a_paste_is_text_however_it_is_split,
        a_huge_paste_is_cut_and_an_endless_one_ends, a_move_list_is_a_paste_even_without_brackets,
        a_bare_move_list_may_share_its_read_with_replies,
        after_any_bytes_and_a_silence_keys_work_again);
    suite_add_loop(suite, a_key_may_arrive_whole_or_with_100_ms_between_its_bytes, COUNT(keys));
    suite_add_loop(suite, keys_and_pastes_come_in_the_charset_that_the_locale_names,
                   COUNT(charsets));
    return suite;
}
