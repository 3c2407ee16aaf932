// Each method against its plain counterpart, on the reference scenes and on random ones.
#include <stdlib.h>

#include "core/memory.h"
#include "store/scene_file.h"
#include "support/check.h"
#include "support/plain_cuts.h"

constexpr int MOST = 300;

typedef void Check(CutScene scene);

static void check_random_scenes(Check *check, int scenes, int most_fruit, int most_bombs) {
    for (int i = 0; i < scenes; i++) {
        Rng rng = rng_seeded(i, most_fruit);
        Circle circles[2 * MOST];
        int fruit_count = rng_below(&rng, most_fruit + 1);
        int bomb_count = rng_chance(&rng, 0.3) ? 0 : rng_below(&rng, most_bombs + 1);
        check(random_scene(&rng, i % SCENE_KIND_COUNT, circles, fruit_count, bomb_count));
    }
}

// Solves, and checks that the stroke does all that the cut claims.
static Cut solve(CutScene scene, CutMethod method, bool *taken) {
    Cut cut = cut_best(scene, method, taken);
    int count = 0;
    for (int i = 0; i < scene.fruit_count; i++) {
        count += taken[i];
        if (taken[i]) {
            double distance = segment_distance(cut.stroke, scene.fruit[i].centre);
            assert_between(distance, 0, scene.fruit[i].radius - cut.margin + 1e-6);
        }
    }
    for (int i = 0; i < scene.bomb_count && count > 0; i++) {
        assert_false(segment_meets_circle(cut.stroke, scene.bombs[i]));
    }
    assert_int_equal(cut.count, count);
    assert_int_equal(cut.bombs, 0);
    return cut;
}

static void check_exact(CutScene scene) {
    bool taken[MOST];
    assert_int_equal(solve(scene, CUT_EXACT, taken).count, plain_best_count(scene));
}

static void check_margin(CutScene scene) {
    bool taken[MOST];
    Cut cut = solve(scene, CUT_EXACT, taken);
    Circle fruit[MOST];
    CutScene part = {fruit, 0, scene.bombs, scene.bomb_count};
    for (int i = 0; i < scene.fruit_count; i++) {
        fruit[part.fruit_count] = scene.fruit[i];
        part.fruit_count += taken[i];
    }
    if (cut.count > 0) {
        double tolerance = 1e-8 + 1e-11 * vec2_length(scene.fruit[0].centre);
        assert_near(cut.margin, plain_widest_margin(part), tolerance + 1e-11 * cut.margin);
    }
}

static void check_centres(CutScene scene) {
    bool taken[MOST];
    CutLine line;
    Circle grown[2 * MOST];
    Cut cut = solve(scene, CUT_CENTRES, taken);
    assert_int_equal(cut.count, plain_centres(plain_with_tolerance(scene, grown), &line));
    if (cut.count > 0) {
        assert_memory_equal(&cut.line, &line, sizeof line);
    }
}

static void check_fixed(CutScene scene) {
    bool taken[MOST];
    Cut cut = solve(scene, CUT_FIXED, taken);
    assert_int_equal(cut.count, plain_fixed_count(scene));
    assert_near(sin(4 * vec2_angle(cut.line.direction)), 0, 1e-12);
}

// Each cut must be as good as a fresh search of the fruit that the earlier ones left.
static void check_sequences(CutScene scene) {
    for (int method = 0; method < CUT_METHOD_COUNT; method++) {
        Cut cuts[MOST];
        int taken_by[MOST];
        int count = cut_sequence(scene, method, cuts, MOST, taken_by);
        for (int cut = 0; cut <= count; cut++) {
            Circle fruit[MOST];
            CutScene left = {fruit, 0, scene.bombs, scene.bomb_count};
            int taken = 0;
            for (int i = 0; i < scene.fruit_count; i++) {
                fruit[left.fruit_count] = scene.fruit[i];
                left.fruit_count += taken_by[i] == -1 || taken_by[i] >= cut;
                taken += taken_by[i] == cut;
            }
            assert_int_equal(taken, cut_best(left, method, nullptr).count);
            assert_int_equal(taken, cut < count ? cuts[cut].count : 0);
        }
    }
}

TEST(exact_equals_brute_force) {
    check_random_scenes(check_exact, 6000, 12, 5);
    check_random_scenes(check_exact, 300, 130, 30);
    check_random_scenes(check_exact, 6, MOST, 10);
}

TEST(exact_has_the_widest_margin_for_its_fruit) {
    check_random_scenes(check_margin, 900, 9, 6);
    check_random_scenes(check_margin, 60, 2, 25);
}

TEST(centres_gives_the_plain_search_s_very_line) {
    check_random_scenes(check_centres, 6000, 12, 5);
    check_random_scenes(check_centres, 60, MOST, 10);
}

TEST(fixed_finds_the_best_offset) {
    check_random_scenes(check_fixed, 3000, 12, 5);
    check_random_scenes(check_fixed, 30, MOST, 10);
}

TEST(sequences_are_greedy) {
    check_random_scenes(check_sequences, 600, 25, 5);
    check_random_scenes(check_sequences, 6, MOST, 10);
}

TEST(reference_scenes_have_their_counts) {
    FILE *table = fopen("tests/data/cuts.tsv", "r");
    assert_non_null(table);
    SceneFile *file = allocate(1, sizeof *file);
    int rows = 0;
    for (char row[128]; fgets(row, sizeof row, table);) {
        char path[128] = "tests/data/";
        int exact = 0;
        int centres = 0;
        // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): a misread fails below
        int fields = sscanf(row, "%100s %d %d", path + sizeof "tests/data", &exact, &centres);
        if (fields < 2) {
            continue;
        }
        Problem problem;
        assert_true(scene_file_load(file, path, &problem));
        assert_int_equal(cut_best(scene_file_scene(file), CUT_EXACT, nullptr).count, exact);
        if (fields == 3) {
            assert_int_equal(cut_best(scene_file_scene(file), CUT_CENTRES, nullptr).count, centres);
        }
        rows++;
    }
    assert_int_equal(rows, 17);
    free(file);
    fclose(table);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_equals_brute_force),
        cmocka_unit_test(exact_has_the_widest_margin_for_its_fruit),
        cmocka_unit_test(centres_gives_the_plain_search_s_very_line),
        cmocka_unit_test(fixed_finds_the_best_offset),
        cmocka_unit_test(sequences_are_greedy),
        cmocka_unit_test(reference_scenes_have_their_counts),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
