// A system that has lost its Chinese font, or never had one.
#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "screens/puppet.h"
#include "support/check.h"

// Stands in front of the library's own.
TTF_Font *TTF_OpenFont(const char *file, int ptsize) {
    return strcmp(file, CARVE_CHINESE_FONT) == 0 ? nullptr : TTF_OpenFontIndex(file, ptsize, 0);
}

TEST(chinese_gives_way_to_english) {
    setenv("LANG", "zh_CN.UTF-8", 1);
    const LanguageChoice choices[] = {LANGUAGE_AUTO, LANGUAGE_ZH};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        App *app = puppet_open((AppOptions){.language = choices[i]});
        assert_string_equal(app_text(app, "pause.title"), "Paused");
        assert_false(app_can_show(app, LANGUAGE_ZH));
        app_close(app);
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chinese_gives_way_to_english),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
