#include "core/geometry.h"
#include "core/rng.h"
#include "support/check.h"

static Vec2 random_point(Rng *rng) {
    double x = rng_range(rng, -100, 100);
    return vec2(x, rng_range(rng, -100, 100));
}

TEST(distance_to_a_segment_matches_a_walk_along_it) {
    Rng rng = rng_seeded(1, 0);
    for (int trial = 0; trial < 200; trial++) {
        Vec2 from = random_point(&rng);
        Segment segment = {from, random_point(&rng)};
        Vec2 point = random_point(&rng);
        double nearest = INFINITY;
        for (int i = 0; i <= 2000; i++) {
            Vec2 step = vec2_lerp(segment.from, segment.to, i / 2000.0);
            nearest = lesser(nearest, vec2_distance(step, point));
        }
        assert_between(segment_distance(segment, point), nearest - 0.08, nearest + 1e-9);
    }
}

TEST(a_segment_meets_what_it_touches_but_not_what_lies_past_its_end) {
    Segment segment = {{0, 0}, {10, 0}};
    assert_true(segment_meets_circle(segment, (Circle){{5, 2}, 2}));
    assert_false(segment_meets_circle(segment, (Circle){{13, 0}, 2}));
    assert_true(segment_meets_circle((Segment){{1, 1}, {1, 1}}, (Circle){{0, 0}, 2}));
}

TEST(a_reflection_flips_the_part_along_the_normal) {
    Vec2 mirrored = vec2_reflect(vec2(3, 4), vec2(0, 1));
    assert_near(mirrored.x, 3, 0);
    assert_near(mirrored.y, -4, 0);
}

TEST(thinning_keeps_the_ends_and_the_corner) {
    Vec2 path[] = {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 1}, {3, 2}};
    assert_int_equal(path_thin(path, COUNT_OF(path), 3), 3);
    const Vec2 expected[] = {{0, 0}, {3, 0}, {3, 2}};
    assert_memory_equal(path, expected, sizeof expected);
}

TEST(an_inset_box_keeps_its_centre) {
    Box box = box_inset((Box){0, 0, 10, 6}, 2);
    assert_true(box_contains(box, vec2(5, 3)));
    assert_false(box_contains(box, vec2(1, 3)));
    assert_false(box_contains(box, vec2(5, 4.5)));
}

TEST(streams_of_a_seed_differ_and_repeat) {
    Rng first = rng_seeded(7, 0);
    Rng again = rng_seeded(7, 0);
    Rng other = rng_seeded(7, 1);
    uint64_t drawn = rng_next(&first);
    assert_int_equal(drawn, rng_next(&again));
    assert_int_not_equal(drawn, rng_next(&other));
}

TEST(normal_numbers_have_unit_deviation) {
    Rng rng = rng_seeded(3, 0);
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < 20000; i++) {
        double value = rng_normal(&rng);
        sum += value;
        squares += square(value);
    }
    assert_near(sum / 20000, 0, 0.03);
    assert_near(squares / 20000, 1, 0.04);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distance_to_a_segment_matches_a_walk_along_it),
        cmocka_unit_test(a_segment_meets_what_it_touches_but_not_what_lies_past_its_end),
        cmocka_unit_test(a_reflection_flips_the_part_along_the_normal),
        cmocka_unit_test(thinning_keeps_the_ends_and_the_corner),
        cmocka_unit_test(an_inset_box_keeps_its_centre),
        cmocka_unit_test(streams_of_a_seed_differ_and_repeat),
        cmocka_unit_test(normal_numbers_have_unit_deviation),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
