#include <stdio.h>
#include <string.h>

#include "core/scalar.h"
#include "store/folder.h"
#include "store/language.h"
#include "support/check.h"

static Language parsed(const char *text) {
    Language language;
    Problem problem = {""};
    bool good = language_parse(&language, "xx.ini", text, strlen(text), &problem);
    assert_string_equal(problem.text, "");
    assert_true(good);
    return language;
}

TEST(a_text_is_found_by_section_and_key_and_a_missing_one_gives_its_key) {
    Language language = parsed("[menu]\nplay = Play\nquit = Quit\n[hud]\nplay = 开始\n");
    assert_string_equal(language_text(&language, "menu.play"), "Play");
    assert_string_equal(language_text(&language, "hud.play"), "开始");
    assert_string_equal(language_text(&language, "hud.quit"), "hud.quit");
    assert_int_equal(language.count, 3);
    assert_string_equal(language.entries[0].key, "hud.play");
    language_free(&language);
    assert_string_equal(language_text(&language, "menu.play"), "menu.play");
}

TEST(a_file_as_a_person_saves_it_reads_like_a_clean_one) {
    Language language = parsed("\xEF\xBB\xBF; notes\r\n [ Menu ] \r\n\tPLAY=Go; now #1 ; why\r"
                               "quoted =\u00A0\"Hi \"\u3000\nquotes = \"A\" or \"B\" #\n"
                               "  Two : a = b\\nc");
    assert_string_equal(language_text(&language, "menu.play"), "Go; now #1");
    assert_string_equal(language_text(&language, "menu.quoted"), "Hi ");
    assert_string_equal(language_text(&language, "menu.quotes"), "\"A\" or \"B\"");
    assert_string_equal(language_text(&language, "menu.two"), "a = b\nc");
    language_free(&language);
}

TEST(a_long_text_arrives_whole) {
    char file[600];
    snprintf(file, sizeof file, "[a]\nlong = %0*d\n", PHRASE_SIZE - 1, 7);
    Language language = parsed(file);
    assert_int_equal(strlen(language_text(&language, "a.long")), PHRASE_SIZE - 1);
    assert_int_equal(language.count, 1);
    language_free(&language);
}

TEST(placeholders_are_filled_once_in_any_order_and_percent_signs_are_plain) {
    Language language = parsed("[a]\nb = {1} %s %n {0}{0} {2} {x} {\n");
    assert_string_equal(LANGUAGE_FILL(&language, "a.b", "{1}", "%d").text,
                        "%d %s %n {1}{1} {2} {x} {");
    language_free(&language);
}

TEST(a_phrase_that_overflows_ends_between_characters) {
    Language language = parsed("[a]\nb = {0}{1}\n");
    char snow[3 * 200 + 1] = "";
    for (size_t i = 0; i < 200; i++) {
        memcpy(snow + 3 * i, "雪", sizeof "雪");
    }
    const char *const leads[] = {"", "x", "xx"};
    const int lengths[] = {510, 511, 509};
    for (int i = 0; i < COUNT_OF(leads); i++) {
        assert_int_equal(strlen(LANGUAGE_FILL(&language, "a.b", leads[i], snow).text), lengths[i]);
    }
    language_free(&language);
}

static void assert_refused(const char *text, size_t size, const char *message) {
    Language language;
    Problem problem;
    assert_false(language_parse(&language, "xx.ini", text, size, &problem));
    assert_contains(problem.text, message);
    assert_int_equal(language.count, 0);
}

TEST(a_bad_file_is_refused_by_name_and_line) {
    static const char *const cases[][2] = {
        {"[a]\nb = 1\nnonsense\n", "xx.ini:3: expected"},
        {"[a\nb = 1\n", "xx.ini:1: expected"},
        {"b = 1\n", "xx.ini:1: a text needs"},
        {"[a]\nb = 1\nc = 2\nB = 3\n", "xx.ini:4: a.b is already given on line 2"},
        {"[a]\nb = caf\xE9\n", "xx.ini:2: save the file as UTF-8"},
        {"[a]\nb = \x80\n", "UTF-8"},
        {"[a]\nb = \xC0\xAF\n", "UTF-8"},
        {"[a]\nb = \xED\xA0\x80\n", "UTF-8"},
        {"[a]\nb = \xF4\x90\x80\x80\n", "UTF-8"},
        {"; nothing\n", "xx.ini has no texts"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(cases[i][0], strlen(cases[i][0]), cases[i][1]);
    }
    assert_refused("[\0a\0]\0", 6, "xx.ini is not UTF-8");
    char file[4096];
    assert_refused(file, snprintf(file, sizeof file, "[a]\nb = %0512d\n", 0), "xx.ini:2: the text");
    assert_refused(file, snprintf(file, sizeof file, "[a]\nb = %03000d=1\n", 0), "xx.ini:2: ");
}

TEST(loading_names_a_file_that_is_missing_or_too_large) {
    static const char huge[LANGUAGE_FILE_LIMIT + 1];
    TestPath folder = new_folder();
    TestPath path = path_in(&folder, "xx.ini");
    Language language;
    Problem problem;
    assert_false(language_load(&language, path.text, &problem));
    assert_contains(problem.text, path.text);
    put_bytes(&folder, "xx.ini", huge, sizeof huge);
    assert_false(language_load(&language, path.text, &problem));
    assert_contains(problem.text, "xx.ini is over the limit of 256 KiB");
    put_text(&folder, "xx.ini", "[a]\nb = c\n");
    assert_true(language_load(&language, path.text, &problem));
    assert_string_equal(language_text(&language, "a.b"), "c");
    language_free(&language);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_is_found_by_section_and_key_and_a_missing_one_gives_its_key),
        cmocka_unit_test(a_file_as_a_person_saves_it_reads_like_a_clean_one),
        cmocka_unit_test(a_long_text_arrives_whole),
        cmocka_unit_test(placeholders_are_filled_once_in_any_order_and_percent_signs_are_plain),
        cmocka_unit_test(a_phrase_that_overflows_ends_between_characters),
        cmocka_unit_test(a_bad_file_is_refused_by_name_and_line),
        cmocka_unit_test(loading_names_a_file_that_is_missing_or_too_large),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
