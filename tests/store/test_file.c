#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/file.h"
#include "store/folder.h"
#include "support/check.h"

TEST(a_write_replaces_the_file_and_leaves_nothing_else) {
    TestPath folder = new_folder();
    put_text(&folder, "a", "a much longer text");
    put_text(&folder, "a.saving", "left by a kill");
    Problem problem;
    assert_true(file_write_whole(path_in(&folder, "a").text, "new", 3, &problem));
    assert_string_equal(text_of(&folder, "a").text, "new");
    assert_int_equal(count_files(&folder), 1);
}

TEST(a_write_keeps_a_symlink_and_the_permissions) {
    TestPath folder = new_folder();
    put_text(&folder, "real", "old");
    assert_int_equal(chmod(path_in(&folder, "real").text, 0640), 0);
    assert_int_equal(symlink("real", path_in(&folder, "link").text), 0);
    Problem problem;
    assert_true(file_write_whole(path_in(&folder, "link").text, "new", 3, &problem));
    assert_string_equal(text_of(&folder, "real").text, "new");
    struct stat facts;
    assert_int_equal(stat(path_in(&folder, "real").text, &facts), 0);
    assert_int_equal(facts.st_mode & 0777, 0640);
}

TEST(a_write_that_runs_out_of_room_leaves_the_old_file_whole) {
    TestPath folder = new_folder();
    put_text(&folder, "a", "old");
    Problem problem;
    limit_file_size(4);
    bool written = file_write_whole(path_in(&folder, "a").text, "too long", 8, &problem);
    limit_file_size(0);
    assert_false(written);
    assert_contains(problem.text, path_in(&folder, "a").text);
    assert_string_equal(text_of(&folder, "a").text, "old");
    assert_int_equal(count_files(&folder), 1);
}

TEST(a_pipe_is_neither_waited_for_nor_replaced) {
    TestPath folder = new_folder();
    TestPath pipe = path_in(&folder, "pipe");
    assert_int_equal(mkfifo(pipe.text, 0600), 0);
    Contents contents;
    Problem problem;
    assert_int_equal(file_read_whole(pipe.text, 100, &contents, &problem), FILE_UNREADABLE);
    assert_false(file_write_whole(pipe.text, "x", 1, &problem));
    assert_contains(problem.text, "not a regular file");
}

TEST(a_read_takes_a_file_at_its_limit_and_tells_missing_from_too_large) {
    TestPath folder = new_folder();
    TestPath path = path_in(&folder, "a");
    Contents contents;
    Problem problem;
    assert_int_equal(file_read_whole(path.text, 5, &contents, &problem), FILE_MISSING);
    put_text(&folder, "a", "12345");
    assert_int_equal(file_read_whole(path.text, 4, &contents, &problem), FILE_TOO_LARGE);
    assert_contains(problem.text, path.text);
    assert_int_equal(file_read_whole(path.text, 5, &contents, &problem), FILE_READ);
    assert_string_equal(contents.bytes, "12345");
    free(contents.bytes);
}

TEST(a_held_folder_is_given_up_on_and_is_free_once_closed) {
    TestPath top = new_folder();
    TestPath folder = path_in(&top, "made/on/demand");
    Problem problem;
    int held = file_lock_folder(folder.text, &problem);
    assert_true(held >= 0);
    assert_int_equal(file_lock_folder(folder.text, &problem), -1);
    assert_contains(problem.text, "locked");
    close(held);
    held = file_lock_folder(folder.text, &problem);
    assert_true(held >= 0);
    close(held);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_write_replaces_the_file_and_leaves_nothing_else),
        cmocka_unit_test(a_write_keeps_a_symlink_and_the_permissions),
        cmocka_unit_test(a_write_that_runs_out_of_room_leaves_the_old_file_whole),
        cmocka_unit_test(a_pipe_is_neither_waited_for_nor_replaced),
        cmocka_unit_test(a_read_takes_a_file_at_its_limit_and_tells_missing_from_too_large),
        cmocka_unit_test(a_held_folder_is_given_up_on_and_is_free_once_closed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
