#include "support/support.h"

START_TEST(every_point_reads_back_from_its_name)
{
    for (int i = 0; i < NGM_MAX_POINTS; i++) {
        ngm_point point = {i % NGM_MAX_SIZE, i / NGM_MAX_SIZE}, read;
        char name[NGM_POINT_NAME_SIZE];
        ck_assert_int_eq(ngm_point_parse(ngm_point_name(point, name), &read), NGM_OK);
        ck_assert(read.x == point.x && read.y == point.y);
    }
}
END_TEST

START_TEST(a1_is_the_origin_and_no_letter_is_skipped)
{
    ngm_point origin = {0, 0}, ninth = {8, 14}, point;
    assert_point(origin, "a1");
    assert_point(ninth, "i15");
    ck_assert_int_eq(ngm_point_parse("Z99", &point), NGM_OK);
    assert_point(point, "z99");
    ck_assert_int_eq(ngm_point_parse("Pass", &point), NGM_OK);
    assert_point(point, "pass");
}
END_TEST

START_TEST(other_text_is_no_point)
{
    static const char *const texts[] = {"",    "h",   "8",   "8h",     "h8 ",         " h8",
                                        "hh8", "h-1", "pas", "passed", "h4294967304", "\xe9"};
    for (int i = 0; i < COUNT(texts); i++) {
        ngm_point point = {1, 2};
        ck_assert_int_eq(ngm_point_parse(texts[i], &point), NGM_BAD_POINT);
        assert_point(point, "b3");
    }
}
END_TEST

START_TEST(statuses_and_rules_have_words)
{
    for (ngm_status status = NGM_OK; status <= NGM_TOO_LARGE; status++)
        ck_assert_str_ne(ngm_status_text(status), "unknown status");
    ck_assert_str_eq(ngm_status_text(NGM_DOUBLE_THREE), "double three");
    ck_assert_str_eq(ngm_status_text((ngm_status)-1), "unknown status");
    ck_assert_str_eq(ngm_rule_name(NGM_TICTACTOE), "tictactoe");
    ck_assert_ptr_null(ngm_rule_name(NGM_CARO_LONG + 1));
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("names", every_point_reads_back_from_its_name,
                    a1_is_the_origin_and_no_letter_is_skipped, other_text_is_no_point,
                    statuses_and_rules_have_words);
}
