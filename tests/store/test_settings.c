#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/scalar.h"
#include "store/document.h"
#include "store/folder.h"
#include "store/settings.h"
#include "support/check.h"

static const TestPath SAMPLES = {"tests/data/store"};

// What settings-1.ini holds: no member is at its default.
static const Settings SAMPLE = {
    .music_volume = 35,
    .effects_volume = 100,
    .muted = true,
    .fullscreen = true,
    .window_width = 1600,
    .window_height = 900,
    .language = LANGUAGE_ZH,
    .swipe_without_button = true,
    .hint_method = CUT_CENTRES,
    .jump_style = JUMP_STYLE_FLASHY,
    .blade = BLADE_FROST,
    .outfit = OUTFIT_TEAL,
};

typedef struct {
    DocumentState state;
    Settings settings;
    Notices notices;
} Reading;

static Reading read_text(const char *text) {
    Form form = settings_form();
    Document document = document_parse(&form, text, strlen(text));
    Reading reading = {.state = document.state, .settings = settings_defaults()};
    document_read(&document, &reading.settings);
    document_check(&document, "settings.ini", &reading.notices);
    document_free(&document);
    return reading;
}

static TestText rewritten(const char *text, const Settings *now) {
    Form form = settings_form();
    Document document = document_parse(&form, text, strlen(text));
    Settings read = read_text(text).settings;
    Contents contents = document_write(&document, &read, now);
    TestText out = {.size = contents.size};
    snprintf(out.text, sizeof out.text, "%s", contents.bytes);
    free(contents.bytes);
    document_free(&document);
    return out;
}

static void assert_reads_cleanly(const char *text, const Settings *expected) {
    Reading reading = read_text(text);
    assert_int_equal(reading.state, DOCUMENT_SOUND);
    assert_int_equal(reading.notices.count, 0);
    assert_true(settings_equal(&reading.settings, expected));
}

TEST(the_sample_of_format_1_is_read_and_is_what_gets_written) {
    TestText file = text_of(&SAMPLES, "settings-1.ini");
    assert_reads_cleanly(file.text, &SAMPLE);
    assert_string_equal(rewritten("", &SAMPLE).text, file.text);
}

// The sample, with each `from` replaced.
static TestText sample_with(char from, const char *to) {
    TestText file = text_of(&SAMPLES, "settings-1.ini");
    TestText out = {};
    for (const char *at = file.text; *at; at++) {
        size_t length = *at == from ? strlen(to) : 1;
        memcpy(out.text + out.size, *at == from ? to : at, length);
        out.size += length;
    }
    return out;
}

TEST(letter_case_spacing_and_line_endings_change_nothing) {
    static const struct {
        char from;
        const char *to;
    } edits[] = {
        {'\n', "\r\n"}, {'\n', "\r"}, {'\n', " \t\n\n   "}, {' ', ""},
        {' ', " \t "},  {'=', ":"},   {' ', "\u00A0"},      {'\n', "\u3000\n\u3000"},
        {'[', "[ "},    {']', " ]"},  {'\n', " ; why\n"},   {'\n', "# why not\n"},
        {';', "#"},     {'_', "-"},   {'_', " "},
    };
    for (int i = 0; i < COUNT_OF(edits); i++) {
        assert_reads_cleanly(sample_with(edits[i].from, edits[i].to).text, &SAMPLE);
    }
    TestText shouted = text_of(&SAMPLES, "settings-1.ini");
    for (char *at = shouted.text; *at; at++) {
        *at = (char)toupper(*at);
    }
    shouted.text[shouted.size - 1] = '\0'; // and no last line ending
    assert_reads_cleanly(shouted.text, &SAMPLE);
}

TEST(a_few_lines_typed_by_hand_are_a_sound_file_before_and_after_a_save) {
    const char *typed = "\xEF\xBB\xBFmusic_volume=5\nShake=No\nmuted=TRUE\nlanguage=\"zh\"\n"
                        "music_volume=+06";
    Settings expected = settings_defaults();
    expected.music_volume = 6;
    expected.shake = false;
    expected.muted = true;
    expected.language = LANGUAGE_ZH;
    assert_reads_cleanly(typed, &expected);
    expected.music_volume = 7;
    expected.flashes = false;
    assert_reads_cleanly(rewritten(typed, &expected).text, &expected);
}

TEST(a_bad_value_falls_back_to_its_default_and_names_its_line) {
    static const char *const lines[] = {
        "music_volume = 101",  "music_volume = -1", "music_volume = 0,5",
        "music_volume = 50.5", "music_volume =",    "music_volume = 99999999999999999999999",
        "shake = 2",           "language = fr",     "window_width = 0",
    };
    Settings expected = settings_defaults();
    expected.muted = true;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        char text[128];
        snprintf(text, sizeof text, "[settings]\r\n\r\n%s\r\nmuted = on\r\n", lines[i]);
        Reading reading = read_text(text);
        assert_true(settings_equal(&reading.settings, &expected));
        assert_int_equal(reading.notices.count, 1);
        const Notice *notice = &reading.notices.waiting[0];
        assert_int_equal(notice->kind, NOTICE_BAD_VALUE);
        assert_int_equal(notice->line, 3);
        assert_int_equal(strlen(notice->detail), strcspn(lines[i], " "));
        assert_contains(notice->english.text, "settings.ini:3: ");
    }
    assert_contains(read_text("language = fr").notices.waiting[0].english.text, "auto, en or zh");
}

TEST(the_tail_of_a_long_line_is_no_key) {
    for (int length = INI_LONGEST_LINE - 20; length < INI_LONGEST_LINE + 20; length++) {
        char text[INI_LONGEST_LINE + 100];
        snprintf(text, sizeof text, ";%*s\nshake = off\nflashes\n", length, "muted = on");
        Reading reading = read_text(text);
        assert_false(reading.settings.muted);
        assert_false(reading.settings.shake);
        assert_int_equal(reading.notices.count, 1);
        assert_int_equal(reading.notices.waiting[0].kind, NOTICE_BAD_LINE);
        assert_int_equal(reading.notices.waiting[0].line, 3);
    }
}

TEST(keys_under_a_broken_heading_do_not_join_the_section_above) {
    Reading reading = read_text("[settings]\nshake = off\n[other\nmuted = on\n");
    assert_false(reading.settings.muted);
    assert_int_equal(reading.notices.waiting[0].line, 3);
}

TEST(a_save_touches_only_the_lines_that_changed) {
    const char *text = "# mine\n[settings]\n  MUTED=Yes\nmusic_volume=9 ; at night\nrumble = 3\n"
                       "shake = maybe\nwhat is this\n[mod]\nmuted = never\n";
    Settings now = read_text(text).settings;
    now.music_volume = 10;
    assert_contains(rewritten(text, &now).text,
                    "# mine\n[settings]\n  MUTED=Yes\nmusic_volume = 10 ; at night\nrumble = 3\n"
                    "shake = maybe\nwhat is this\n[mod]\nmuted = never\n");
}

TEST(saving_again_does_not_grow_the_file) {
    TestText once = rewritten("shake = off\n[mod]\na = b\n", &SAMPLE);
    assert_string_equal(rewritten(once.text, &SAMPLE).text, once.text);
}

TEST(a_file_cut_anywhere_is_damaged_and_yields_no_wrong_value) {
    TestText file = text_of(&SAMPLES, "settings-1.ini");
    Settings defaults = settings_defaults();
    Form form = settings_form();
    // Once its last key has an equals sign, nothing that matters is missing.
    for (char *cut = strrchr(file.text, '='); cut >= file.text; cut--) {
        *cut = '\0';
        Reading reading = read_text(file.text);
        assert_int_equal(reading.state, DOCUMENT_DAMAGED);
        for (const Field *field = form.fields; field < form.fields + form.field_count; field++) {
            int64_t value = field_get(field, &reading.settings);
            assert_true(value == field_get(field, &SAMPLE) || value == field_get(field, &defaults));
        }
    }
}

TEST(clamping_makes_any_settings_fit_the_file) {
    Settings wild = SAMPLE;
    wild.music_volume = 120;
    wild.window_height = 1;
    wild.language = LANGUAGE_CHOICE_COUNT;
    settings_clamp(&wild);
    assert_int_equal(wild.music_volume, FULL_VOLUME);
    assert_int_equal(wild.language, LANGUAGE_ZH);
    assert_reads_cleanly(rewritten("", &wild).text, &wild);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_of_format_1_is_read_and_is_what_gets_written),
        cmocka_unit_test(letter_case_spacing_and_line_endings_change_nothing),
        cmocka_unit_test(a_few_lines_typed_by_hand_are_a_sound_file_before_and_after_a_save),
        cmocka_unit_test(a_bad_value_falls_back_to_its_default_and_names_its_line),
        cmocka_unit_test(the_tail_of_a_long_line_is_no_key),
        cmocka_unit_test(keys_under_a_broken_heading_do_not_join_the_section_above),
        cmocka_unit_test(a_save_touches_only_the_lines_that_changed),
        cmocka_unit_test(saving_again_does_not_grow_the_file),
        cmocka_unit_test(a_file_cut_anywhere_is_damaged_and_yields_no_wrong_value),
        cmocka_unit_test(clamping_makes_any_settings_fit_the_file),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
