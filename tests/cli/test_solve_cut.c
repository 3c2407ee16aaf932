#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "store/scene_file.h"
#include "support/check.h"
#include "support/plain_cuts.h"
#include "support/shell.h"

#define SOLVE "$CARVE solve cut "
#define SCENES "tests/data/cuts/"

TEST(the_output_is_one_line_of_json) {
    Outcome outcome =
        shell("printf 'fruit 0 5 2\\nbomb 5 50 1\\nfruit 9 5 2\\n' | " SOLVE "--method centres -");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.out,
                        "{\"file\":\"-\",\"method\":\"centres\",\"cuts\":[{\"count\":2,\"fruit\":"
                        "[0,1],\"from\":[-2,5],\"to\":[11,5],\"margin\":2}]}\n");
    assert_non_null(strstr(shell(SOLVE SCENES "walled-in.txt").out, "\"cuts\":[]}"));
}

TEST(exact_is_the_default_and_cuts_sets_the_length) {
    assert_near(field_number(shell(SOLVE SCENES "zigzag.txt").out, "count"), 6, 0);
    const char *count_cuts = SCENES "random-50.txt | grep -o count";
    assert_int_equal(count_lines(shell(SOLVE "%s", count_cuts).out), 1);
    assert_int_equal(count_lines(shell(SOLVE "--cuts 3 %s", count_cuts).out), 3);
    assert_int_equal(count_lines(shell(SOLVE "--cuts 1000000 %s", count_cuts).out),
                     count_lines(shell(SOLVE "--cuts 50 %s", count_cuts).out));
}

// Checks one printed cut with no tolerance at all, and strikes its fruit out of `left`.
static void check_printed_cut(CutScene scene, const char *text, bool *left) {
    Segment stroke;
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): a misread fails below
    assert_int_equal(sscanf(strstr(text, "\"from\""), "\"from\":[%lf,%lf],\"to\":[%lf,%lf]",
                            &stroke.from.x, &stroke.from.y, &stroke.to.x, &stroke.to.y),
                     4);
    int count = 0;
    for (char *next = strchr(text, '['); *next != ']'; count++) {
        long index = strtol(next + 1, &next, 10);
        assert_true(left[index]);
        assert_true(segment_meets_circle(stroke, scene.fruit[index]));
        assert_true(vec2_distance(stroke.from, stroke.to) >= scene.fruit[index].radius);
        left[index] = false;
    }
    assert_near(field_number(text, "count"), count, 0);
    for (int i = 0; i < scene.fruit_count; i++) {
        assert_false(left[i] && segment_meets_circle(stroke, scene.fruit[i]));
    }
    for (int i = 0; i < scene.bomb_count; i++) {
        assert_false(segment_meets_circle(stroke, scene.bombs[i]));
    }
}

TEST(printed_strokes_cut_what_they_list_and_no_bomb) {
    char path[512];
    snprintf(path, sizeof path, "%s/printed-strokes.txt", getenv("TMPDIR"));
    const SceneKind kinds[] = {SCENE_TEXTBOOK, SCENE_FAR_OFF, SCENE_ALL_SIZES};
    int checked = 0;
    for (int seed = 0; seed < 9; seed++) {
        Rng rng = rng_seeded(seed, 0);
        Circle circles[85];
        CutScene scene = random_scene(&rng, kinds[seed / 3], circles, 80, 5);
        Problem problem;
        assert_true(scene_file_save(scene, path, &problem));
        bool left[80];
        memset(left, true, sizeof left);
        const char *out =
            shell(SOLVE "--cuts 99 --method %s '%s'", CUT_METHOD_NAMES[seed % 3], path).out;
        for (; (out = strstr(out + 1, "\"count\"")); checked++) {
            check_printed_cut(scene, out, left);
        }
    }
    assert_true(checked > 50);
}

TEST(a_bad_file_is_named_and_the_others_are_solved) {
    Outcome outcome = shell("echo 'fruit 1 2' | " SOLVE SCENES "one.txt - " SCENES "row.txt");
    assert_int_equal(outcome.status, 2);
    assert_int_equal(count_lines(outcome.out), 2);
    assert_non_null(strstr(outcome.err, "standard input:1: "));
}

TEST(a_file_with_no_circle_is_remarked_on) {
    Outcome outcome = shell("echo '1 2 3' | " SOLVE "-");
    assert_int_equal(outcome.status, 0);
    assert_non_null(strstr(outcome.out, "\"cuts\":[]}"));
    assert_non_null(strstr(outcome.err, "has no line like"));
}

TEST(so_is_a_title_that_may_be_a_mistyped_circle) {
    Outcome outcome = shell("printf 'Fruit,X,Y,R\\nbomb,n/a,2,3\\nfruit,1,2,3' | " SOLVE "-");
    assert_int_equal(outcome.status, 0);
    assert_near(field_number(outcome.out, "count"), 1, 0);
    assert_int_equal(count_lines(outcome.err), 1);
    assert_non_null(strstr(outcome.err, "standard input:2: skipped"));
}

TEST(any_file_name_is_printed_as_valid_json) {
    static const char *const cases[][2] = {
        {"a\"b\\c\td", "a\\\"b\\\\c\\u0009d"},
        {"é果🍉", "é果🍉"},
        {"caf\xE9", "caf\\ufffd"},
        {"\xE6\x9E-\xC0\xAF", "\\ufffd\\ufffd-\\ufffd\\ufffd"}, // cut short; too long
        {"\xED\xA0\x80", "\\ufffd\\ufffd\\ufffd"},              // a surrogate
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = shell(
            "name=$TMPDIR/'%s'; cp " SCENES "one.txt \"$name\"; " SOLVE "\"$name\"", cases[i][0]);
        char expected[64];
        snprintf(expected, sizeof expected, "/%s\",\"method\"", cases[i][1]);
        assert_non_null(strstr(outcome.out, expected));
    }
}

TEST(a_wrong_call_gets_one_line_and_status_2) {
    static const char *const cases[][2] = {
        {"", "FILE"},
        {"none.txt", "none.txt"},
        {"--method best -", "--method"},
        {"--cuts 0 -", "--cuts"},
        {"--cuts 1.5 -", "--cuts"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = shell(SOLVE "%s </dev/null", cases[i][0]);
        assert_int_equal(outcome.status, 2);
        assert_string_equal(outcome.out, "");
        assert_int_equal(count_lines(outcome.err), 1);
        assert_non_null(strstr(outcome.err, cases[i][1]));
    }
    assert_non_null(strstr(shell(SOLVE "--help").out, "10,000 circles"));
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_output_is_one_line_of_json),
        cmocka_unit_test(exact_is_the_default_and_cuts_sets_the_length),
        cmocka_unit_test(printed_strokes_cut_what_they_list_and_no_bomb),
        cmocka_unit_test(a_bad_file_is_named_and_the_others_are_solved),
        cmocka_unit_test(a_file_with_no_circle_is_remarked_on),
        cmocka_unit_test(so_is_a_title_that_may_be_a_mistyped_circle),
        cmocka_unit_test(any_file_name_is_printed_as_valid_json),
        cmocka_unit_test(a_wrong_call_gets_one_line_and_status_2),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
