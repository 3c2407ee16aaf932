// No text is missing from either language, and no glyph from the fonts.
#include <string.h>

#include "draw/text.h"
#include "platform/assets.h"
#include "round/coach/review.h"
#include "scenes/words.h"
#include "screens/puppet.h"
#include "support/check.h"
#include "support/shell.h"

static Language load(const char *name) {
    Language language;
    Problem problem;
    if (!language_load(&language, asset_path(name).text, &problem)) {
        fail_msg("%s", problem.text);
    }
    return language;
}

static unsigned placeholders(const char *text) {
    unsigned found = 0;
    for (; (text = strchr(text, '{')); text++) {
        found |= 1U << (text[1] - '0') % 32;
    }
    return found;
}

static void expect_key(const Language *language, const char *key) {
    if (language_text(language, key) == key) {
        fail_msg("there is no text for %s", key);
    }
}

static void expect_names(const Language *language, const char *section, const char *const *names) {
    for (; *names; names++) {
        expect_key(language, words_key(section, *names).text);
    }
}

TEST(both_languages_have_the_same_keys_and_every_glyph) {
    App *app = puppet_open((AppOptions){});
    Language english = load("lang/en.ini");
    Language chinese = load("lang/zh.ini");
    for (int i = 0; i < english.count; i++) {
        const LanguageEntry *entry = &english.entries[i];
        expect_key(&chinese, entry->key);
        const char *translation = language_text(&chinese, entry->key);
        if (placeholders(entry->text) != placeholders(translation) ||
            !text_drawable(app->canvas, entry->text) || !text_drawable(app->canvas, translation)) {
            fail_msg("%s has a wrong placeholder or a missing glyph", entry->key);
        }
    }
    assert_int_equal(english.count, chinese.count);
    assert_false(text_drawable(app->canvas, "\U00013000"));
    language_free(&english);
    language_free(&chinese);
    app_close(app);
}

TEST(every_key_in_the_source_has_a_text) {
    Language english = load("lang/en.ini");
    Outcome keys = shell("grep -rhoE '\"[a-z_]+\\.[a-z_0-9]+\"' src/scenes | tr -d '\"' |"
                         "grep -vE '\\.(h|svg|txt|ini|png)$' | sort -u");
    assert_true(count_lines(keys.out) > 100);
    for (char *key = strtok(keys.out, "\n"); key; key = strtok(nullptr, "\n")) {
        expect_key(&english, key);
    }
    language_free(&english);
}

TEST(every_name_in_a_table_has_a_text) {
    Language english = load("lang/en.ini");
    const struct {
        const char *section;
        const char *const *names;
    } tables[] = {
        {"game", GAME_NAMES},
        {"coach_share", GAME_NAMES},
        {"coach_none", GAME_NAMES},
        {"coach_each", GAME_NAMES},
        {"mode", GAMES[GAME_FRUIT].mode_names},
        {"mode", GAMES[GAME_SKI].mode_names},
        {"end", FRUIT_END_NAMES},
        {"end", SKI_END_NAMES},
        {"costume", BLADE_NAMES},
        {"costume", OUTFIT_NAMES},
        {"language", LANGUAGE_CHOICE_NAMES},
        {"hint_method", CUT_METHOD_NAMES},
        {"jump_style", JUMP_STYLE_NAMES},
        {"notice", NOTICE_NAMES},
        {"move", MOVE_NAMES},
    };
    for (int i = 0; i < COUNT_OF(tables); i++) {
        expect_names(&english, tables[i].section, tables[i].names);
    }
    for (int i = 0; i < GAME_COUNT * MISSIONS_A_GAME; i++) {
        expect_key(&english,
                   words_key("mission", MISSIONS[i % GAME_COUNT][i / GAME_COUNT].name).text);
    }
    language_free(&english);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_languages_have_the_same_keys_and_every_glyph),
        cmocka_unit_test(every_key_in_the_source_has_a_text),
        cmocka_unit_test(every_name_in_a_table_has_a_text),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
