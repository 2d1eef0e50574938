#include "lib/record/records.h"

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BYTES(text) text, sizeof(text) - 1

/* The encoding, what CA says, and a name. Some second bytes are \ or ]. */
static const char *const names[][3] = {
    {"UTF-8", "gb2312", "五子棋"},
    {"UTF-16LE", "UTF-8", "五子棋 😀"},
    {"UTF-32BE", "", "René"},
    {"ISO-8859-1", "ISO-8859-1", "Åke"},
    {"GBK", "gb2312", "朱建锋淺"},
    {"CP932", "Shift_JIS", "ソ表ゾ"},
    {"BIG5", "Big5", "許功蓋"},
    {"KOI8-R", "KOI8-R", "Иван"},
    {"EUC-KR", "EUC-KR", "김철수"},
    {"CP1250", "windows-1250", "Štěpán Tesařík"},
    {"CP932", "SJIS", "ソ①ゾ"},
    {"CP932", "shift-jis", "①表"},
    {"CP1258", "windows-1258", "Lê Minh"},
};

START_TEST(names_are_read_in_their_encoding)
{
    char text[256], bytes[1024], *in = text, *out = bytes;
    const char *mark =
        strstr(names[_i][0], "UTF-16") || strstr(names[_i][0], "UTF-32") ? "\xef\xbb\xbf" : "";
    size_t in_left = (size_t)snprintf(text, sizeof text, "%s(;CA[%s]PB[%s];B[hh])", mark,
                                      names[_i][1], names[_i][2]);
    size_t out_left = sizeof bytes;
    iconv_t converter = iconv_open(names[_i][0], "UTF-8");
    if ((intptr_t)converter == -1) {
        printf("skipped: this system cannot write %s\n", names[_i][0]);
        return;
    }
    ck_assert_uint_eq(iconv(converter, &in, &in_left, &out, &out_left), 0);
    iconv_close(converter);
    ngm_record *record = open_bytes(bytes, sizeof bytes - out_left, 1);
    ck_assert_str_eq(ngm_record_get(record, 0, "PB"), names[_i][2]);
    ck_assert_str_eq(moves_of(record), "h8");
    ngm_record_free(record);
}
END_TEST

START_TEST(with_no_charset_the_game_opens_with_one_notice)
{
    static const char *const texts[] = {"(;PB[Andr\xe9]PW[\xe9];B[hh])",
                                        "(;CA[UTF-16]PB[Andr\xe9];B[hh])",
                                        "(;PB[Andr\xe9]C[CA[ISO-8859-1\\] [c5\\]];B[hh]CA[GBK])",
                                        "(;CA[UTF-8]PB[Andr\x83\\];B[hh])"};
    for (int i = 0; i < COUNT(texts); i++) {
        assert_property(texts[i], "PB", "Andr\ufffd");
        assert_reads_as(texts[i], "h8");
        ck_assert_str_eq(last_message(),
                         "some text is not UTF-8 and is unreadable; --encoding names its charset");
    }
}
END_TEST

START_TEST(a_byte_order_mark_and_a_dos_ending_are_ignored)
{
    assert_reads_as("\xef\xbb\xbfh8 i9\r\n\x1a", "h8 i9");
    ck_assert_str_eq(last_message(), "");
}
END_TEST

START_TEST(a_number_beyond_unicode_is_unreadable_text)
{
    assert_property("[Black \"a\xf4\x90\x80\x80z\"]\nh8", "PB", "a\uFFFD\uFFFD\uFFFD\uFFFDz");
    ck_assert_ptr_nonnull(strstr(last_message(), "unreadable"));
}
END_TEST

START_TEST(a_damaged_character_harms_no_other)
{
    const char *text = "(;PB[浙江五子棋教室]PW[é]C[五子\xe6\xa3];B[hh])";
    assert_property(text, "PB", "浙江五子棋教室");
    assert_reads_as(text, "h8");
}
END_TEST

START_TEST(control_characters_become_visible_signs)
{
    assert_property("(;PB[\033[31m\a\xc2\x9b\x7f.])", "PB", "␛[31m␇\ufffd\ufffd.");
    assert_property("<game><move/><info>&#27;&#x202e;</info></game>", "C", "␛\ufffd");
}
END_TEST

START_TEST(an_encoding_outranks_the_file_s_own_but_not_utf8_or_a_mark)
{
    static const struct {
        const char *encoding, *bytes;
        size_t length;
    } files[] = {
        {"CP1251", BYTES("(;CA[ISO-8859-1]PB[\xdf])")},
        {"CP1251", BYTES("(;PB[Я])")},
        {"CP1251", BYTES("\xff\xfe(\0;\0P\0B\0[\0\x2f\4]\0)\0")},
        {"UTF-16BE", BYTES("\0(\0;\0P\0B\0[\4\x2f\0]\0)")},
        {NULL, BYTES("<?xml encoding='KOI8-R'?>"
                     "<games><player id='1' name='\xf1'/><game black='1'><move/></game>")}};
    for (int i = 0; i < COUNT(files); i++) {
        char message[NGM_MESSAGE_SIZE];
        ngm_record *record = NULL;
        ngm_record_read_encoded(files[i].bytes, files[i].length, files[i].encoding, 1,
                                NGM_AS_RECORDED, NGM_AS_RECORDED, &record, message);
        ck_assert_str_eq(message, "");
        ck_assert_str_eq(ngm_record_get(record, 0, "PB"), "Я");
        ngm_record_free(record);
    }
}
END_TEST

START_TEST(utf16_with_no_mark_is_refused_with_the_remedy)
{
    ngm_record *record = NULL;
    char message[NGM_MESSAGE_SIZE];
    ck_assert_int_eq(ngm_record_read(BYTES("h\0008\0 \0i\0009\0"), 1, NGM_AS_RECORDED,
                                     NGM_AS_RECORDED, &record, message),
                     NGM_BAD_RECORD);
    ck_assert_ptr_nonnull(strstr(message, "needs an --encoding such as UTF-16LE"));
}
END_TEST

static ngm_record *open_encoded(const char *text, const char *encoding, int number, char *message)
{
    ngm_record *record = NULL;
    ngm_record_read_encoded(text, strlen(text), encoding, number, NGM_AS_RECORDED, NGM_AS_RECORDED,
                            &record, message);
    ck_assert_msg(record, "%s", message);
    return record;
}

START_TEST(the_charset_comes_from_the_format_s_own_field_and_outranks_a_fallback)
{
    static const char *const files[][3] = {
        {NULL, "(;GN[Salamanca[2\\]]CA[ISO-8859-1]PB[\xe9];B[hh])", "é"},
        {NULL, "(;C[encoding=GBK {C5}]CA [ISO-8859-1]PB[\xe9];B[hh])", "é"},
        {NULL, "(;PB[\x83\\]PW[\x83]]CA[Shift_JIS];B[hh])", "ソ"},
        {NULL,
         "<?xml version='1.0' encoding = \"latin1\"?><games><player id='1' name='\xe9' "
         "city='Salamanca[GBK]'/><game black='1'><move>h8</move></game></games>",
         "é"},
        {"?GBK", "(;CA[ISO-8859-1]PB[jou\xe9];B[hh])", "joué"},
        {"?GBK", "(;PB[\xce\xe5];B[hh])", "五"},
        {"?CP1251", "{[C5][\xce\xe5][b][][][];B(H,8)}", "五"},
        {"?CP1251", "[Black \"\xdf\"]\n[Event \"[C5] ca[GBK]\"]\n1. h8", "Я"}};
    for (int i = 0; i < COUNT(files); i++) {
        char message[NGM_MESSAGE_SIZE];
        ngm_record *record = open_encoded(files[i][1], files[i][0], 1, message);
        ck_assert_str_eq(message, "");
        ck_assert_str_eq(ngm_record_get(record, 0, "PB"), files[i][2]);
        ck_assert_str_eq(moves_of(record), "h8");
        ck_assert(!(ngm_record_doubts(record) & NGM_TEXT_LOST));
        ngm_record_free(record);
    }
}
END_TEST

static const char *const latin[] = {"(;B[hh]C[caf\xe9];W[ig])",
                                    "(;B[hh];W[ig]C[caf\xe9])\nNext:\n(;B[aa])",
                                    "(;B[hh];W[ig]C[caf\xe9])",
                                    "(;PB[Andr\xe9]C[see [1\\]];B[hh];W[ig])",
                                    "(;B[hh]C[[1\\] caf\xe9]\n(;W[ig])(;W[aa]))",
                                    "(;B[hh]C[caf\xe9\\\\];W[ig])",
                                    "(;CA[GB2312]B[hh]LB[aa:\xe9][bb:x];W[ig])",
                                    "h8 {caf\xe9} i9 {!}",
                                    "[Black \"a\"]\n1. h8 {caf\xe9} i9 {!}",
                                    "{[C5][Andr\xe9][b][][][];B(H,8);W(I,9)}"};

START_TEST(a_wrong_charset_swallows_no_bracket)
{
    static const char *const charsets[] = {"?GBK", "?Shift_JIS", "?BIG5", "GBK"};
    for (int i = 0; i < COUNT(charsets); i++) {
        char message[NGM_MESSAGE_SIZE];
        ngm_record *record = open_encoded(latin[_i], charsets[i], 1, message);
        ck_assert_str_eq(moves_of(record), "h8 i9");
        ck_assert_ptr_nonnull(strstr(message, "is unreadable; --encoding names its charset"));
        ck_assert(ngm_record_doubts(record) & NGM_TEXT_LOST);
        ngm_record_free(record);
    }
}
END_TEST

START_TEST(a_second_byte_that_only_looks_like_a_bracket_stays_in_its_character)
{
    static const char *const big5[][2] = {{"(;C[\xa4]];B[hh])", "也"},
                                          {"(;C[(\xa4]) [1\\]];B[hh])", "(也) [1]"},
                                          {"(;C[\xa4];\xa4[\xa4]];B[hh])", "也;久也"},
                                          {"\xa4]\xa4}\n{\xa4}} h8", "弓"}};
    for (int i = 0; i < COUNT(big5); i++) {
        char message[NGM_MESSAGE_SIZE];
        ngm_record *record = open_encoded(big5[i][0], "?BIG5", 1, message);
        ck_assert_str_eq(message, "");
        ck_assert_str_eq(ngm_record_get(record, 0, "C"), big5[i][1]);
        ngm_record_free(record);
    }
}
END_TEST

START_TEST(an_unknown_charset_is_named)
{
    ngm_record *record = open_text("(;CA[Klingon]PB[Andr\xe9];B[hh])");
    ck_assert_ptr_nonnull(strstr(last_message(), "\"Klingon\", is not known"));
    ck_assert(ngm_record_doubts(record) & NGM_TEXT_LOST);
    ngm_record_free(record);
}
END_TEST

START_TEST(a_library_s_comments_keep_their_own_last_letters)
{
    static const char library[] = "\xffRenLib\xff\3\0\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
                                  "\x78\x08\xea"
                                  "ma\0\x79\x48"
                                  "ban\0";
    char message[NGM_MESSAGE_SIZE];
    ngm_record *record = NULL;
    ngm_record_read_encoded(BYTES(library), "CP1258", 1, NGM_AS_RECORDED, NGM_AS_RECORDED, &record,
                            message);
    ck_assert_str_eq(ngm_record_get(record, 1, "C"), "êma");
    ck_assert_str_eq(ngm_record_get(record, 2, "C"), "ban");
    ngm_record_free(record);
}
END_TEST

static const char *const games[][2] = {{"(;CA[ISO-8859-1]PB[Andr\xe9];B[hh])\n", "André"},
                                       {"(;PB[山田];B[hh])\n", "山田"},
                                       {"(;CA[SJIS]PB[\x83]];B[hh]C[\x83])\x83\\])\n", "ゾ"},
                                       {"(;PB[\xe9];B[hh])\n", "\ufffd"},
                                       {"(;CA[KOI8-R]\r\nPB[\xf1]  ;B[hh])\n", "Я"}};

static void join_games(char *file, int replaced, const char *with)
{
    file += sprintf(file, "From Ann\n");
    for (int i = 0; i <= COUNT(games); i++)
        if (i == replaced || i < COUNT(games))
            file += sprintf(file, "%s", i == replaced ? with : games[i][0]);
}

START_TEST(each_game_has_its_own_charset_and_saving_one_leaves_the_others_bytes)
{
    char file[512], expected[512], message[NGM_MESSAGE_SIZE], *saved = NULL;
    ngm_collection *collection = NULL;
    ngm_record *record = NULL;
    int game = _i % COUNT(games);
    join_games(file, -1, "");
    ngm_collection_open(file, strlen(file), NULL, &collection);
    ck_assert_int_eq(ngm_collection_count(collection), COUNT(games));
    ngm_collection_read(collection, game + 1, NGM_AS_RECORDED, NGM_AS_RECORDED, &record, message);
    ck_assert_str_eq(ngm_record_get(record, 0, "PB"), games[game][1]);
    bool is_lost = game == 3;
    ck_assert_int_eq(ngm_record_doubts(record) & NGM_TEXT_LOST, is_lost);
    ck_assert_int_eq(*message != '\0', is_lost);
    ngm_status status = ngm_collection_write(collection, _i + 1, record, &saved, message);
    ck_assert_int_eq(status, is_lost ? NGM_BAD_RECORD : NGM_OK);
    join_games(expected, _i, written(record, NGM_FORMAT_SGF));
    ck_assert_pstr_eq(saved, is_lost ? NULL : expected);
    free(saved);
    ngm_record_free(record);
    ngm_collection_free(collection);
}
END_TEST

START_TEST(a_fault_in_a_decoded_game_names_its_line_in_the_file)
{
    ck_assert_ptr_nonnull(
        strstr(refusal_of("Hi\n(;CA[GBK]PB[\xce\xe5]\n;B[zz])"), "line 3: B[zz]"));
}
END_TEST

START_TEST(several_comments_of_a_node_are_one)
{
    assert_property("(;C[a]N[x]C[b][c];B[hh])", "C", "a\nb\nc");
}
END_TEST

static const char *in_german(const char *english)
{
    static const char *const words[][2] = {
        {"move %d: ", "Zug %d: "},
        {"%s is out of turn: %s is to move", "%2$s zieht, nicht %1$s"},
        {"White", "Weiß"},
        {"the text may need an --encoding", "Zeichensatz?"}};
    for (int i = 0; i < COUNT(words); i++)
        if (strcmp(english, words[i][0]) == 0)
            return words[i][1];
    return english;
}

START_TEST(a_message_is_worded_through_the_caller_s_catalogue)
{
    static const char file[] = "(;B[hh])(;PB[\xe9];B[hh];B[aa])";
    char message[64];
    ngm_collection *collection = NULL;
    ngm_record *record = NULL;
    ngm_collection_open(BYTES(file), NULL, &collection);
    ngm_collection_read_translated(collection, 2, NGM_AS_RECORDED, NGM_AS_RECORDED, &record,
                                   in_german, message, sizeof message);
    ck_assert_str_eq(message, "Zug 2: Weiß zieht, nicht a15; Zeichensatz?");
    ngm_collection_read_translated(collection, 2, NGM_AS_RECORDED, NGM_AS_RECORDED, &record,
                                   in_german, message, 12);
    ck_assert_str_eq(message, "Zug 2: Wei;");
    ngm_collection_free(collection);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "encoding", with_no_charset_the_game_opens_with_one_notice,
        a_byte_order_mark_and_a_dos_ending_are_ignored, a_damaged_character_harms_no_other,
        a_number_beyond_unicode_is_unreadable_text, control_characters_become_visible_signs,
        an_encoding_outranks_the_file_s_own_but_not_utf8_or_a_mark,
        utf16_with_no_mark_is_refused_with_the_remedy,
        the_charset_comes_from_the_format_s_own_field_and_outranks_a_fallback,
        a_second_byte_that_only_looks_like_a_bracket_stays_in_its_character,
        an_unknown_charset_is_named, a_library_s_comments_keep_their_own_last_letters,
        a_fault_in_a_decoded_game_names_its_line_in_the_file, several_comments_of_a_node_are_one,
        a_message_is_worded_through_the_caller_s_catalogue);
    suite_add_loop(suite, each_game_has_its_own_charset_and_saving_one_leaves_the_others_bytes,
                   COUNT(games) + 1);
    suite_add_loop(suite, names_are_read_in_their_encoding, COUNT(names));
    suite_add_loop(suite, a_wrong_charset_swallows_no_bracket, COUNT(latin));
    return suite;
}
