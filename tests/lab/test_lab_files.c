// Opening and saving scenes, and all the ways in which that must not lose one.
#include <string.h>

#include "lab/visit.h"
#include "store/folder.h"
#include "support/check.h"
#include "support/shell.h"

static const char TWO_FRUIT[] = "# by hand\nfruit 100 100 30\nfruit 600 400 25\n";
constexpr Vec2 CORNER = {1230, 100};

static const SceneFile *circles_of(const Visit *visit) {
    return &visit->lab->cut.sketch.circles;
}

// With mine.txt open, and a third fruit added.
static Visit visit_with_edits(const TestPath *folder) {
    put_text(folder, "mine.txt", TWO_FRUIT);
    Visit visit =
        visit_begin((AppOptions){}, DEVICE_POINTER, LAB_CUT, path_in(folder, "mine.txt").text);
    visit_drag(&visit, CORNER, CORNER);
    assert_int_equal(circles_of(&visit)->fruit_count, 3);
    return visit;
}

static void leave_without_saving(const Visit *visit) {
    visit->lab->cut.sketch.edited = false;
    app_close(visit->app);
}

static const char *trouble(const Visit *visit) {
    assert_string_equal(puppet_screen(visit->app), "lab path");
    return visit->lab->cut.errands.trouble.text;
}

TEST(a_saved_scene_opens_with_the_very_same_numbers) {
    TestPath folder = new_folder();
    Visit visit = visit_with_edits(&folder);
    Circle added = circles_of(&visit)->fruit[2];
    visit_press(&visit, "save");
    visit_enter(&visit, "果 2.txt");
    assert_string_equal(visit_read(&visit).plate.name, "果 2.txt");
    assert_string_equal(text_of(&folder, "mine.txt").text, TWO_FRUIT);

    visit_press(&visit, "clear");
    assert_int_equal(circles_of(&visit)->fruit_count, 0);
    visit_press(&visit, "open");
    visit_enter(&visit, path_in(&folder, "果 2.txt").text);
    assert_int_equal(circles_of(&visit)->fruit_count, 3);
    assert_memory_equal(&circles_of(&visit)->fruit[2], &added, sizeof added);
    app_close(visit.app);
}

TEST(only_its_own_unchanged_save_is_replaced_unasked) {
    TestPath folder = new_folder();
    Visit visit = visit_with_edits(&folder);
    visit_press(&visit, "save");
    visit_enter(&visit, "");
    assert_string_equal(puppet_screen(visit.app), "lab question");
    puppet_press(visit.app, SDLK_RETURN); // a second, careless Enter
    assert_string_equal(text_of(&folder, "mine.txt").text, TWO_FRUIT);

    visit_press(&visit, "save");
    visit_enter(&visit, "");
    visit_agree(&visit);
    assert_int_equal(count_lines(text_of(&folder, "mine.txt").text), 1 + 3);

    visit_erase(&visit, visit_fruit(&visit, 0));
    visit_press(&visit, "save");
    visit_enter(&visit, "");
    assert_int_equal(count_lines(text_of(&folder, "mine.txt").text), 1 + 2);

    put_text(&folder, "mine.txt", TWO_FRUIT);
    visit_press(&visit, "save");
    visit_enter(&visit, "");
    assert_string_equal(puppet_screen(visit.app), "lab question");
    app_close(visit.app);
}

TEST(a_file_that_cannot_be_opened_is_explained_and_changes_nothing) {
    static const struct {
        const char *name, *text, *message;
    } cases[] = {
        {"bad.txt", "fruit 1 2 3\n\nfruit 4 5 six\n", ": bad.txt:3"},
        {"prose.txt", "Dear diary\n", "no fruit"},
        {"missing.txt", nullptr, "missing.txt"},
        {"/dev/null", nullptr, "not a plain file"},
    };
    TestPath folder = new_folder();
    Visit visit = visit_with_edits(&folder);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (cases[i].text) {
            put_text(&folder, cases[i].name, cases[i].text);
        }
        visit_press(&visit, "open");
        visit_enter(&visit, cases[i].name);
        visit_agree(&visit);
        assert_contains(trouble(&visit), cases[i].message);
        puppet_press(visit.app, SDLK_ESCAPE);
        assert_int_equal(circles_of(&visit)->fruit_count, 3);
        assert_contains(visit_read(&visit).plate.detail.text, "Not saved");
    }
    leave_without_saving(&visit);
}

TEST(a_garbled_first_circle_is_not_dropped_in_silence) {
    TestPath folder = new_folder();
    put_text(&folder, "sheet.csv", "\nfruit,#N/A,2,3\nfruit,4,5,6\n");
    Visit visit =
        visit_begin((AppOptions){}, DEVICE_POINTER, LAB_CUT, path_in(&folder, "sheet.csv").text);
    assert_contains(visit.app->toasts.waiting[0].words.text, "Line 2");

    visit.app->toasts = (Toasts){};
    visit_press(&visit, "open");
    visit_enter(&visit, "sheet.csv");
    assert_contains(visit.app->toasts.waiting[0].words.text, "Line 2");
    app_close(visit.app);
}

TEST(a_failed_save_says_so_and_keeps_both_the_file_and_the_edits) {
    TestPath folder = new_folder();
    Visit visit = visit_with_edits(&folder);
    visit_press(&visit, "save");
    visit_enter(&visit, "");
    limit_file_size(8);
    visit_agree(&visit);
    limit_file_size(0);
    assert_contains(trouble(&visit), "Not saved");
    visit_enter(&visit, "nowhere/new.txt");
    assert_contains(trouble(&visit), "Not saved");
    assert_string_equal(text_of(&folder, "mine.txt").text, TWO_FRUIT);
    assert_int_equal(count_files(&folder), 1);
    assert_true(visit.lab->cut.sketch.edited);
    leave_without_saving(&visit);
}

TEST(nothing_replaces_unsaved_edits_without_asking) {
    static const char *const buttons[] = {"scatter", "clear", "fool", "keep"};
    TestPath folder = new_folder();
    Visit visit = visit_with_edits(&folder);
    visit_press(&visit, "how_many");
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        visit_press(&visit, strcmp(buttons[i], "keep") == 0 ? "toss" : "methods");
        visit_press(&visit, buttons[i]);
        assert_string_equal(puppet_screen(visit.app), "lab question");
        puppet_press(visit.app, SDLK_ESCAPE);
    }
    puppet_press(visit.app, SDLK_ESCAPE);
    assert_string_equal(puppet_screen(visit.app), "lab question");
    puppet_press(visit.app, SDLK_ESCAPE);
    assert_int_equal(circles_of(&visit)->fruit_count, 3);

    char *dropped = SDL_strdup(path_in(&folder, "mine.txt").text);
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = dropped}});
    puppet_run(visit.app, 2); // NOLINT(clang-analyzer-unix.Malloc): the app frees the path
    visit_agree(&visit);
    assert_int_equal(circles_of(&visit)->fruit_count, 2);
    app_close(visit.app);
}

TEST(closing_the_window_keeps_unsaved_edits) {
    TestPath folder = new_folder();
    Visit visit = visit_with_edits(&folder);
    TypedPath kept = path_usual_folder();
    shell("mkdir -p %s && echo earlier >%sunsaved-1.txt", kept.text, kept.text);
    app_close(visit.app);
    assert_string_equal(shell("cat %sunsaved-1.txt", kept.text).out, "earlier\n");
    assert_string_equal(shell("grep -c fruit %sunsaved-2.txt", kept.text).out, "3\n");
    assert_string_equal(text_of(&folder, "mine.txt").text, TWO_FRUIT);
}

TEST(a_full_scene_is_solved_behind_the_frames_and_takes_no_more) {
    TestPath folder = new_folder(), path = path_in(&folder, "full.txt");
    shell("awk 'BEGIN { for (i = 0; i < %d; i++) print \"fruit\", i, i %% 2, 3 }' >%s",
          CUT_MOST_CIRCLES, path.text);
    Visit visit = visit_begin((AppOptions){}, DEVICE_POINTER, LAB_CUT, path.text);
    const CutBench *bench = &visit.lab->cut;
    assert_string_equal(visit_read(&visit).caption.text, console_text(visit.app, "solving"));
    while (!bench->analyst.ready) {
        puppet_skip(visit.app, 1);
        SDL_Delay(1);
    }
    assert_string_equal(visit_read(&visit).cards[CUT_EXACT].figure.text, "10000");
    visit_drag(&visit, CORNER, CORNER);
    assert_int_equal(circles_of(&visit)->fruit_count, CUT_MOST_CIRCLES);
    assert_int_equal(visit.app->toasts.count, 1);

    // The answer about the large scene must not land on the small one that follows it.
    visit_press(&visit, "sequence");
    visit_press(&visit, "clear");
    while (bench->analyst.inquiry) {
        puppet_skip(visit.app, 1);
        SDL_Delay(1);
    }
    assert_int_equal(visit_read(&visit).card_count, 0);
    app_close(visit.app);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_scene_opens_with_the_very_same_numbers),
        cmocka_unit_test(only_its_own_unchanged_save_is_replaced_unasked),
        cmocka_unit_test(a_file_that_cannot_be_opened_is_explained_and_changes_nothing),
        cmocka_unit_test(a_garbled_first_circle_is_not_dropped_in_silence),
        cmocka_unit_test(a_failed_save_says_so_and_keeps_both_the_file_and_the_edits),
        cmocka_unit_test(nothing_replaces_unsaved_edits_without_asking),
        cmocka_unit_test(closing_the_window_keeps_unsaved_edits),
        cmocka_unit_test(a_full_scene_is_solved_behind_the_frames_and_takes_no_more),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
