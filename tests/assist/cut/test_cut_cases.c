// Scenes whose answers can be worked out by hand, and the tools that the Lab uses.
#include "assist/cut/cut.h"
#include "assist/cut/toss.h"
#include "support/check.h"
#include "support/plain_cuts.h"

#define FRUIT(array) .fruit = (array), .fruit_count = COUNT_OF(array)
#define BOMBS(array) .bombs = (array), .bomb_count = COUNT_OF(array)

static const Circle ROW[] = {{{0, 0}, 10}, {{100, 6}, 10}, {{200, 0}, 10}};

TEST(an_empty_scene_has_no_cut) {
    for (int method = 0; method < CUT_METHOD_COUNT; method++) {
        Cut cut;
        assert_int_equal(cut_best((CutScene){}, method, nullptr).count, 0);
        assert_int_equal(cut_sequence((CutScene){BOMBS(ROW)}, method, &cut, 1, nullptr), 0);
    }
    assert_null(CUT_METHOD_NAMES[CUT_METHOD_COUNT]);
}

TEST(the_line_splits_the_difference_and_the_stroke_passes_right_through) {
    Cut cut = cut_best((CutScene){FRUIT(ROW)}, CUT_EXACT, nullptr);
    assert_near(cut.margin, 7, 1e-9);
    assert_near(cut.stroke.from.y, 3, 1e-9);
    assert_near(lesser(cut.stroke.from.x, cut.stroke.to.x), -10, 1e-9);
    assert_near(greater(cut.stroke.from.x, cut.stroke.to.x), 210, 1e-9);
}

TEST(touching_cuts_a_fruit_at_any_scale) {
    const double scales[] = {1e-30, 0.1, 1, 1e12};
    for (int i = 0; i < COUNT_OF(scales); i++) {
        double unit = scales[i];
        Circle fruit[] = {{{0, unit}, unit}, {{7 * unit, -unit}, unit}, {{14 * unit, unit}, unit}};
        assert_int_equal(cut_best((CutScene){FRUIT(fruit)}, CUT_EXACT, nullptr).count, 3);
        fruit[1].radius *= 1 - 1e-9;
        assert_int_equal(cut_best((CutScene){FRUIT(fruit)}, CUT_EXACT, nullptr).count, 2);
    }
}

TEST(touching_sets_off_a_bomb) {
    for (int method = 0; method < CUT_METHOD_COUNT; method++) {
        assert_int_equal(cut_best((CutScene){FRUIT(ROW), BOMBS(ROW)}, method, nullptr).count, 0);
    }
}

TEST(the_wider_way_past_a_bomb_is_taken) {
    const Circle fruit[] = {{{0, 0}, 30}, {{600, 0}, 30}};
    for (int side = -1; side <= 1; side += 2) {
        const Circle bomb[] = {{{300, 4 * side}, 20}};
        Cut cut = cut_best((CutScene){FRUIT(fruit), BOMBS(bomb)}, CUT_EXACT, nullptr);
        assert_near(cut.margin, 7, 1e-8);
        assert_near(cut.stroke.from.y, -23 * side, 1e-6);
    }
}

TEST(a_cut_with_room_is_preferred_to_a_knife_s_edge) {
    Circle fruit[] = {{{0, 1}, 1},    {{10, -1}, 1},  {{20, 1}, 1},
                      {{100, 50}, 1}, {{100, 70}, 1}, {{100, 90}, 1}};
    for (int quarter = 0; quarter < 4; quarter++) {
        for (int i = 0; i < COUNT_OF(fruit); i++) {
            fruit[i].centre = vec2_perpendicular(fruit[i].centre);
        }
        assert_near(cut_best((CutScene){FRUIT(fruit)}, CUT_EXACT, nullptr).margin, 1, 1e-9);
    }
}

TEST(a_sequence_stops_at_its_limit) {
    const Circle fruit[] = {{{0, 0}, 1}, {{50, 50}, 1}, {{100, 0}, 1}, {{200, 0}, 1}};
    Cut cuts[3];
    int taken_by[COUNT_OF(fruit)];
    assert_int_equal(cut_sequence((CutScene){FRUIT(fruit)}, CUT_EXACT, cuts, 1, taken_by), 1);
    assert_memory_equal(taken_by, ((int[]){0, -1, 0, 0}), sizeof taken_by);
    assert_int_equal(cut_sequence((CutScene){FRUIT(fruit)}, CUT_EXACT, cuts, 3, taken_by), 2);
    assert_memory_equal(taken_by, ((int[]){0, 1, 0, 0}), sizeof taken_by);
}

TEST(a_stroke_meets_only_what_lies_between_its_ends) {
    const Circle bomb[] = {{{300, 2}, 5}};
    CutScene scene = {FRUIT(ROW), BOMBS(bomb)};
    bool taken[COUNT_OF(ROW)];
    Cut stroke = cut_judge_stroke(scene, (Segment){{-20, 0}, {150, 0}}, taken);
    assert_memory_equal(taken, ((bool[]){true, true, false}), sizeof taken);
    assert_int_equal(stroke.bombs, 0);
    assert_near(stroke.margin, 4, 1e-12);

    Cut line = cut_judge_line(scene, stroke.line, nullptr);
    assert_int_equal(line.count, 3);
    assert_int_equal(line.bombs, 1);
    assert_near(line.margin, -3, 1e-12);
    assert_near(cut_judge_stroke((CutScene){}, stroke.stroke, nullptr).margin, 0, 0);
}

TEST(a_rolling_tangent_always_cuts_its_pivot) {
    for (int degree = 0; degree < 360; degree++) {
        bool taken[COUNT_OF(ROW)];
        Cut cut = cut_judge_tangent((CutScene){FRUIT(ROW)}, 1, radians(degree), taken);
        assert_true(taken[1]);
        assert_near(cut.margin, 0, 1e-9);
    }
    assert_int_equal(cut_judge_tangent((CutScene){FRUIT(ROW)}, 1, -PI / 2, nullptr).count, 3);
    assert_int_equal(cut_judge_tangent((CutScene){FRUIT(ROW)}, 1, PI / 2, nullptr).count, 1);
}

TEST(every_seed_fools_centres) {
    Circle fruit[30];
    for (int seed = 0; seed < 100; seed++) {
        CutScene scene = {.fruit = fruit, .fruit_count = 3 + seed % 28};
        assert_true(cut_toss_to_fool_centres(seed, fruit, scene.fruit_count));
        CutLine line;
        assert_true(plain_centres(scene, &line) < plain_best_count(scene));
    }
    assert_false(cut_toss_to_fool_centres(1, fruit, 2));
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_scene_has_no_cut),
        cmocka_unit_test(the_line_splits_the_difference_and_the_stroke_passes_right_through),
        cmocka_unit_test(touching_cuts_a_fruit_at_any_scale),
        cmocka_unit_test(touching_sets_off_a_bomb),
        cmocka_unit_test(the_wider_way_past_a_bomb_is_taken),
        cmocka_unit_test(a_cut_with_room_is_preferred_to_a_knife_s_edge),
        cmocka_unit_test(a_sequence_stops_at_its_limit),
        cmocka_unit_test(a_stroke_meets_only_what_lies_between_its_ends),
        cmocka_unit_test(a_rolling_tangent_always_cuts_its_pivot),
        cmocka_unit_test(every_seed_fools_centres),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
