#include "core/scalar.h"
#include "core/utf8.h"
#include "support/check.h"

TEST(a_character_is_one_to_four_bytes_long) {
    static const char *const characters[] = {"ab", "éé", "果果", "🍉🍉"};
    for (int i = 0; i < COUNT_OF(characters); i++) {
        assert_int_equal(utf8_character_length(characters[i]), i + 1);
        assert_true(utf8_is_valid(characters[i]));
    }
}

TEST(what_is_ill_formed_is_no_character) {
    static const char *const texts[] = {
        "\x80",             // no lead
        "\xE9t",            // Latin-1
        "\xE6\x9E",         // cut short
        "\xC0\xAF",         // overlong
        "\xE0\x9F\xBF",     // overlong
        "\xED\xA0\x80",     // a surrogate
        "\xF4\x90\x80\x80", // past U+10FFFF
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_int_equal(utf8_character_length(texts[i]), 0);
        assert_false(utf8_is_valid(texts[i]));
    }
}

TEST(only_a_whole_byte_order_mark_is_one) {
    assert_int_equal(utf8_mark_length("\xEF\xBB\xBFtext"), 3);
    assert_int_equal(utf8_mark_length("\xEF\xBB"), 0);
    assert_int_equal(utf8_mark_length(""), 0);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_is_one_to_four_bytes_long),
        cmocka_unit_test(what_is_ill_formed_is_no_character),
        cmocka_unit_test(only_a_whole_byte_order_mark_is_one),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
