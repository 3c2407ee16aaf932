#include <stdlib.h>
#include <string.h>

#include "store/scene_file.h"
#include "support/check.h"
#include "support/plain_cuts.h"
#include "support/shell.h"

static SceneFile file;
static Problem problem;

// Reads `text` repeated `times` over.
static bool read_repeated(const char *text, int times) {
    FILE *stream = tmpfile();
    assert_non_null(stream);
    for (int i = 0; i < times; i++) {
        fputs(text, stream);
    }
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    bool good = scene_file_read(&file, stream, "a.txt", &problem);
    fclose(stream);
    return good;
}

static void assert_refused(bool good, const char *words) {
    assert_false(good);
    assert_int_equal(file.fruit_count + file.bomb_count, 0);
    if (!strstr(problem.text, words)) {
        fail_msg("'%s' does not say '%s'", problem.text, words);
    }
}

TEST(a_scene_reads_alike_however_it_was_typed_or_saved) {
    static const char *const texts[] = {
        "fruit 1 -2.5 3\nbomb 40 5 6\n",
        "bomb 40 5 6\nfruit 1 -2.5 3",
        "\xEF\xBB\xBF"
        "FRUIT,1,-2.5,3\r\nBomb;40;5;6\r\n",
        "fruit\t1\t-2.5\t3\rbomb 40 5 6\r",
        "  fruit , +1.0 ; -25e-1,3,,\n,,,\n\n;;\nbomb 4E1 5. 6 # the end\n#\n",
        "\"fruit\",\"1\",\"-2.5\",\"3\"\n\"bomb\",40,5,6\n",
        "Fruit - scene 3\nFruit and bombs\nfruit\n2027 1 4 9\nkind,x,y,r\nfruit 1 -2.5 3#\nbomb 40 "
        "5 6\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_true(read_repeated(texts[i], 1));
        assert_int_equal(file.fruit_count, 1);
        assert_int_equal(file.bomb_count, 1);
        assert_memory_equal(file.fruit, (&(Circle){{1, -2.5}, 3}), sizeof(Circle));
        assert_memory_equal(file.bombs, (&(Circle){{40, 5}, 6}), sizeof(Circle));
    }
}

TEST(a_bad_line_is_named_with_its_fault) {
    static const char *const cases[][2] = {
        {"melon 1 2 3", "a.txt:1: expected 'fruit' or 'bomb', not 'melon'"},
        {"fruit 1 2 3\r\n\r\nkind x y r", "a.txt:3: expected 'fruit' or 'bomb'"},
        {"Title\nfruit 1 2", "a.txt:2: expected X, Y and R after 'fruit', but found 2"},
        {"bomb 1,5;2;3", "found 4 fields (a comma parts fields)"},
        {"fruit nan 2 3", "X must be a finite number"},
        {"fruit −1 (2) 3", "X must be a finite number"},
        {"fruit 1 2x 3", "Y must be a finite number"},
        {"fruit 1 2 1e999", "R must be a finite number"},
        {"fruit 2e15 2 3", "within ±1e+15"},
        {"fruit 1 2 0", "R must be above 0"},
        {"bomb 1 2 -3", "R must be above 0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(read_repeated(cases[i][0], 1), cases[i][1]);
    }
}

TEST(a_title_that_suggests_a_mistake_is_remarked_on) {
    static const char *const cases[][2] = {
        {"fruit,n/a,2,3", "X is not a number"},
        {"fruit,#N/A,2,3", "X is not a number"},
        {"bomb,about 1,2,3", "X is not a number"},
        {"Fruit:1,2,3", "first field"},
        {"fruit\u00A01 2 3", "first field"},
        {"water melon 1 2 3", "first field"},
        {"kind,radius,x,y", "always kind, X, Y and R"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(read_repeated(cases[i][0], 1));
        assert_int_equal(file.doubtful_line, 1);
        assert_non_null(strstr(file.doubt, cases[i][1]));
    }
    assert_true(read_repeated("Fruit - scene 3\nSaved 2027-01-04 at 9\nx y r\nFruit,X,Y,R # 1", 1));
    assert_int_equal(file.doubtful_line, 0);
}

TEST(limits_are_kept) {
    assert_true(read_repeated("fruit 1 2 3\nbomb 1 2 3\n", CUT_MOST_CIRCLES / 2));
    assert_refused(read_repeated("bomb 1 2 3\n", CUT_MOST_CIRCLES + 1), "a.txt:10001: ");
    assert_true(read_repeated("#", SCENE_FILE_LONGEST_LINE));
    assert_refused(read_repeated("#", SCENE_FILE_LONGEST_LINE + 1), "4096 bytes at most");
    assert_refused(read_repeated("# sixteen bytes\n", SCENE_FILE_MOST_BYTES / 16 + 1), "16 MB");
}

TEST(what_is_not_a_scene_file_is_refused) {
    assert_refused(scene_file_load(&file, "tests/data/none.txt", &problem), "none.txt: No such");
    assert_refused(scene_file_load(&file, "tests/data", &problem), "tests/data: Is a directory");
    assert_refused(scene_file_load(&file, "/dev/zero", &problem), "not UTF-8");
}

TEST(a_saved_scene_loads_bit_for_bit) {
    char path[512];
    snprintf(path, sizeof path, "%s/saved-scene.txt", getenv("TMPDIR"));
    Rng rng = rng_seeded(1, 0);
    Circle circles[200];
    CutScene scene = random_scene(&rng, SCENE_ALL_SIZES, circles, 150, 50);
    circles[0] = (Circle){{0.1, -1e15}, 25};
    circles[1] = (Circle){{-2.2250738585072014e-308, -0.0}, 5e-324};
    assert_true(scene_file_save(scene, path, &problem));
    assert_true(scene_file_load(&file, path, &problem));
    assert_int_equal(file.fruit_count, 150);
    assert_int_equal(file.bomb_count, 50);
    assert_memory_equal(file.fruit, scene.fruit, 150 * sizeof(Circle));
    assert_memory_equal(file.bombs, scene.bombs, 50 * sizeof(Circle));
    assert_string_equal(shell("sed -n 2p '%s'", path).out, "fruit 0.1 -1e+15 25\n");

    assert_false(scene_file_save(scene, "tests/data/none/scene.txt", &problem));
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_reads_alike_however_it_was_typed_or_saved),
        cmocka_unit_test(a_bad_line_is_named_with_its_fault),
        cmocka_unit_test(a_title_that_suggests_a_mistake_is_remarked_on),
        cmocka_unit_test(limits_are_kept),
        cmocka_unit_test(what_is_not_a_scene_file_is_refused),
        cmocka_unit_test(a_saved_scene_loads_bit_for_bit),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
