#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/document.h"
#include "store/folder.h"
#include "store/rounds.h"
#include "store/store.h"
#include "support/check.h"

static void assert_no_notice(Store *store) {
    store_flush(store);
    Notice notice = {};
    store_take_notice(store, &notice);
    assert_string_equal(notice.english.text, "");
}

static Notice only_notice(Store *store, NoticeKind kind, const char *file) {
    store_flush(store);
    Notice notice;
    assert_true(store_take_notice(store, &notice));
    assert_string_equal(NOTICE_NAMES[notice.kind], NOTICE_NAMES[kind]);
    assert_string_equal(notice.file, file);
    assert_no_notice(store);
    return notice;
}

static void close_quietly(Store *store) {
    assert_no_notice(store);
    store_close(store);
}

static void set_music(Store *store, int volume) {
    Settings settings = *store_settings(store);
    settings.music_volume = volume;
    store_set_settings(store, &settings);
}

static int64_t saved_best(const TestPath *folder, RoundPlan plan) {
    Store *store = store_open(folder->text);
    int64_t best = profile_best(store_profile(store), plan, false);
    close_quietly(store);
    return best;
}

static void save_classic(const TestPath *folder, int score) {
    Store *store = store_open(folder->text);
    store_finish_round(store, round_scoring(CLASSIC, score));
    store_close(store);
}

TEST(nothing_is_made_until_something_changes_and_then_it_is_kept) {
    TestPath top = new_folder();
    TestPath folder = path_in(&top, "share/carve");
    Store *store = store_open(folder.text);
    store_set_settings(store, store_settings(store));
    Round *watched = round_scoring(CLASSIC, 70);
    watched->autoplayed = true;
    store_finish_round(store, watched);
    assert_no_notice(store);
    assert_int_equal(count_files(&top), 0);

    set_music(store, 5);
    store_mark_taught(store, GAME_SKI);
    store_close(store);
    store = store_open(folder.text);
    assert_int_equal(store_settings(store)->music_volume, 5);
    assert_true(store_profile(store)->games[GAME_SKI].taught);
    assert_int_equal(count_files(&folder), 2);
    close_quietly(store);
}

static void assert_usual_folder(const char *data_home, const char *home, const char *expected) {
    data_home ? setenv("XDG_DATA_HOME", data_home, true) : unsetenv("XDG_DATA_HOME");
    home ? setenv("HOME", home, true) : unsetenv("HOME");
    assert_string_equal(store_usual_folder().text, expected);
}

TEST(the_usual_folder_is_an_absolute_one_or_none) {
    assert_usual_folder("/data", "/home/a", "/data/carve");
    assert_usual_folder(nullptr, "/home/a", "/home/a/.local/share/carve");
    assert_usual_folder("", "/home/a", "/home/a/.local/share/carve");
    assert_usual_folder("data", "/home/a", "/home/a/.local/share/carve");
    assert_usual_folder("", "", "");
    assert_usual_folder(nullptr, nullptr, "");
}

TEST(a_store_with_no_folder_works_and_leaves_no_file) {
    TestPath here = new_folder();
    char top[PATH_MAX];
    assert_non_null(getcwd(top, sizeof top));
    assert_int_equal(chdir(here.text), 0);
    Store *store = store_open("");
    set_music(store, 5);
    assert_true(store_finish_round(store, round_scoring(CLASSIC, 70)).record);
    assert_int_equal(store_settings(store)->music_volume, 5);
    close_quietly(store);
    assert_int_equal(chdir(top), 0);
    assert_int_equal(count_files(&here), 0);
}

TEST(a_change_does_not_wait_for_its_save) {
    TestPath folder = new_folder();
    Store *store = store_open(folder.text);
    Problem problem;
    int lock = file_lock_folder(folder.text, &problem);
    store_finish_round(store, round_scoring(CLASSIC, 70));
    assert_int_equal(count_files(&folder), 0);
    close(lock);
    close_quietly(store); // had the call waited, its save would have timed out
    assert_int_equal(saved_best(&folder, CLASSIC), 70);
}

TEST(two_copies_keep_each_others_records_missions_and_settings) {
    TestPath folder = new_folder();
    Store *first = store_open(folder.text);
    Store *second = store_open(folder.text);
    Round *round = round_scoring(CLASSIC, 70);
    round->now.fruit.tally.cut = 1000;
    store_finish_round(first, round);
    store_mark_taught(first, GAME_FRUIT);
    set_music(first, 5);
    close_quietly(first);

    store_finish_round(second, round_scoring(CLASSIC, 30));
    store_finish_round(second, round_scoring(ENDLESS, 900));
    Settings settings = *store_settings(second);
    settings.shake = false;
    store_set_settings(second, &settings);
    close_quietly(second);

    assert_int_equal(saved_best(&folder, CLASSIC), 70);
    assert_int_equal(saved_best(&folder, ENDLESS), 900);
    Store *next = store_open(folder.text);
    assert_int_equal(profile_missions_done(store_profile(next), GAME_FRUIT), 1);
    assert_true(store_profile(next)->games[GAME_FRUIT].taught);
    assert_int_equal(store_settings(next)->music_volume, 5);
    assert_false(store_settings(next)->shake);
    close_quietly(next);
}

TEST(a_full_disk_is_told_once_and_the_save_is_made_when_there_is_room) {
    TestPath folder = new_folder();
    save_classic(&folder, 10);
    TestText old = text_of(&folder, "profile.ini");
    Store *store = store_open(folder.text);
    limit_file_size(100);
    store_finish_round(store, round_scoring(CLASSIC, 20));
    store_flush(store);
    store_finish_round(store, round_scoring(CLASSIC, 30));
    store_flush(store);
    limit_file_size(0);
    assert_string_equal(text_of(&folder, "profile.ini").text, old.text);
    only_notice(store, NOTICE_NOT_SAVED, "profile.ini");
    store_close(store);
    assert_int_equal(saved_best(&folder, CLASSIC), 30);
}

// Permissions do not stop root, so a folder also stands where `obstacle` would be written.
static void make_read_only(const TestPath *folder, const char *obstacle) {
    if (geteuid() == 0) {
        assert_int_equal(mkdir(path_in(folder, obstacle).text, 0700), 0);
    }
    assert_int_equal(chmod(folder->text, 0500), 0);
}

TEST(in_a_read_only_folder_the_game_says_so_and_plays_on) {
    TestPath folder = new_folder();
    save_classic(&folder, 10);
    make_read_only(&folder, "profile.ini.saving");
    Store *store = store_open(folder.text);
    store_finish_round(store, round_scoring(CLASSIC, 20));
    only_notice(store, NOTICE_NOT_SAVED, "profile.ini");
    assert_int_equal(profile_best(store_profile(store), CLASSIC, false), 20);
    store_close(store);
    assert_int_equal(saved_best(&folder, CLASSIC), 10);
    chmod(folder.text, 0700);
}

TEST(a_folder_that_cannot_be_made_is_told) {
    TestPath top = new_folder();
    put_text(&top, "file", "");
    Store *store = store_open(path_in(&top, "file/carve").text);
    set_music(store, 5);
    assert_contains(only_notice(store, NOTICE_NOT_SAVED, "settings.ini").english.text, top.text);
    store_close(store);
}

static void assert_kept_aside(const TestPath *folder, const void *bytes, size_t size, int number) {
    put_bytes(folder, "profile.ini", bytes, size);
    Store *store = store_open(folder->text);
    Notice notice = only_notice(store, NOTICE_DAMAGED, "profile.ini");
    store_close(store);
    assert_int_equal(count_files(folder), 1 + number);
    assert_contains(notice.english.text, notice.detail);
    Contents copy;
    Problem problem;
    assert_int_equal(file_read_whole(path_in(folder, notice.detail).text, size, &copy, &problem),
                     FILE_READ);
    assert_int_equal(copy.size, size);
    assert_memory_equal(copy.bytes, bytes, size);
    free(copy.bytes);
}

TEST(a_damaged_file_is_kept_aside_told_once_and_salvaged) {
    static const char zeros[DOCUMENT_LIMIT + 1];
    TestPath folder = new_folder();
    save_classic(&folder, 1250);
    TestText good = text_of(&folder, "profile.ini");
    assert_kept_aside(&folder, "", 0, 1);
    assert_kept_aside(&folder, zeros, good.size, 2);
    assert_kept_aside(&folder, zeros, sizeof zeros, 3);
    assert_kept_aside(&folder, "\x89PNG\r\n a = b", 12, 4);
    assert_kept_aside(&folder, good.text, strstr(good.text, "1250") + 2 - good.text, 5);
    assert_int_equal(saved_best(&folder, CLASSIC), 0);
    assert_kept_aside(&folder, good.text, good.size / 2, 6);
    assert_int_equal(saved_best(&folder, CLASSIC), 1250);
    memset(good.text + good.size / 2, 0, 100);
    assert_kept_aside(&folder, good.text, good.size, 7);
    assert_int_equal(saved_best(&folder, CLASSIC), 1250);
}

TEST(a_damaged_file_of_which_no_copy_can_be_kept_is_left_alone) {
    TestPath folder = new_folder();
    put_text(&folder, "profile.ini", "rubble");
    make_read_only(&folder, "profile.ini.damaged-1.saving");
    Store *store = store_open(folder.text);
    store_finish_round(store, round_scoring(CLASSIC, 20));
    assert_contains(only_notice(store, NOTICE_NOT_SAVED, "profile.ini").english.text, "damaged");
    store_close(store);
    assert_string_equal(text_of(&folder, "profile.ini").text, "rubble");
    chmod(folder.text, 0700);
}

TEST(a_file_damaged_during_play_is_restored_from_memory) {
    TestPath folder = new_folder();
    save_classic(&folder, 10);
    Store *store = store_open(folder.text);
    put_text(&folder, "profile.ini", "");
    store_finish_round(store, round_scoring(ENDLESS, 20));
    only_notice(store, NOTICE_DAMAGED, "profile.ini");
    store_close(store);
    assert_int_equal(saved_best(&folder, CLASSIC), 10);
}

TEST(a_newer_file_is_read_but_never_written_even_if_it_came_during_play) {
    const char *newer = "[file]\nformat = 2\n[fruit.records]\nclassic = 40\nzen = 1:2:3\n";
    TestPath folder = new_folder();
    Store *stores[2] = {store_open(folder.text)};
    put_text(&folder, "profile.ini", newer);
    stores[1] = store_open(folder.text);
    assert_int_equal(profile_best(store_profile(stores[1]), CLASSIC, false), 40);
    for (int i = 0; i < 2; i++) {
        store_finish_round(stores[i], round_scoring(CLASSIC, 70));
        only_notice(stores[i], NOTICE_NEWER, "profile.ini");
        store_close(stores[i]);
    }
    assert_string_equal(text_of(&folder, "profile.ini").text, newer);
    assert_int_equal(count_files(&folder), 1);
}

TEST(a_file_that_cannot_be_read_is_told_and_left_alone) {
    TestPath folder = new_folder();
    assert_int_equal(mkdir(path_in(&folder, "settings.ini").text, 0700), 0);
    Store *store = store_open(folder.text);
    set_music(store, 5);
    only_notice(store, NOTICE_UNREADABLE, "settings.ini");
    store_close(store);
    assert_int_equal(count_files(&folder), 1);
}

TEST(a_bad_value_is_told_with_its_line_and_survives_a_save) {
    TestPath folder = new_folder();
    put_text(&folder, "profile.ini", "[ski.records]\nendless = 12,500\nslalom = 4\n");
    Store *store = store_open(folder.text);
    store_finish_round(store, round_scoring(CLASSIC, 70));
    assert_int_equal(only_notice(store, NOTICE_BAD_VALUE, "profile.ini").line, 2);
    store_close(store);
    assert_contains(text_of(&folder, "profile.ini").text, "endless = 12,500\nslalom = 4\n");
}

TEST(a_blade_or_an_outfit_is_worn_only_once_it_is_unlocked) {
    TestPath folder = new_folder();
    put_text(&folder, "settings.ini", "blade = ember\noutfit = teal\n");
    put_text(&folder, "profile.ini",
             "[fruit.missions]\nfirst_cuts = done\nbullseye = done\nmarksman = done\n");
    Store *store = store_open(folder.text);
    Settings settings = *store_settings(store);
    assert_int_equal(settings.blade, BLADE_EMBER);
    assert_int_equal(settings.outfit, OUTFIT_SCARLET);
    settings.blade = BLADE_FROST;
    store_set_settings(store, &settings);
    assert_int_equal(store_settings(store)->blade, BLADE_STEEL);
    close_quietly(store);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_made_until_something_changes_and_then_it_is_kept),
        cmocka_unit_test(the_usual_folder_is_an_absolute_one_or_none),
        cmocka_unit_test(a_store_with_no_folder_works_and_leaves_no_file),
        cmocka_unit_test(a_change_does_not_wait_for_its_save),
        cmocka_unit_test(two_copies_keep_each_others_records_missions_and_settings),
        cmocka_unit_test(a_full_disk_is_told_once_and_the_save_is_made_when_there_is_room),
        cmocka_unit_test(in_a_read_only_folder_the_game_says_so_and_plays_on),
        cmocka_unit_test(a_folder_that_cannot_be_made_is_told),
        cmocka_unit_test(a_damaged_file_is_kept_aside_told_once_and_salvaged),
        cmocka_unit_test(a_damaged_file_of_which_no_copy_can_be_kept_is_left_alone),
        cmocka_unit_test(a_file_damaged_during_play_is_restored_from_memory),
        cmocka_unit_test(a_newer_file_is_read_but_never_written_even_if_it_came_during_play),
        cmocka_unit_test(a_file_that_cannot_be_read_is_told_and_left_alone),
        cmocka_unit_test(a_bad_value_is_told_with_its_line_and_survives_a_save),
        cmocka_unit_test(a_blade_or_an_outfit_is_worn_only_once_it_is_unlocked),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
