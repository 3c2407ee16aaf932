// The blade: when it is live, what it meets, and the pieces that it makes.
#include "fruit/stage.h"
#include "support/check.h"

constexpr Vec2 MIDDLE = {640, 360};

static void swipe_past(Stage *stage, double miss) {
    stage_drag(stage, vec2(300, MIDDLE.y + miss), vec2(1000, MIDDLE.y + miss), 10);
}

TEST(one_motion_cuts_three_fruit_once_each_in_order) {
    Stage stage = stage_empty(FRUIT_ZEN);
    stage_hang(&stage, FRUIT_KIWI, vec2(900, 320));
    stage_hang(&stage, FRUIT_APPLE, vec2(300, 320));
    stage_hang(&stage, FRUIT_PLUM, vec2(600, 320));
    stage_drag(&stage, vec2(0, 300), vec2(1280, 300), 1);
    const FruitEvent *cuts = &stage.last.list[1];
    assert_int_equal(cuts[0].kind, FRUIT_APPLE);
    assert_int_equal(cuts[1].kind, FRUIT_PLUM);
    assert_int_equal(cuts[2].kind, FRUIT_KIWI);
    stage_drag(&stage, vec2(1280, 300), vec2(0, 300), 1);
    assert_int_equal(stage.game.tally.cut, 3);
    assert_int_equal(stage.game.score, 9);
}

TEST(a_still_or_trembling_pointer_cuts_nothing) {
    for (int tremble = 0; tremble <= 1; tremble++) {
        Stage stage = stage_empty(FRUIT_CLASSIC);
        stage_lob(&stage, FRUIT_APPLE, vec2(MIDDLE.x, 500), 1);
        stage_lob(&stage, FRUIT_BOMB, vec2(MIDDLE.x, 600), 1.2);
        for (int tick = 0; tick < 150; tick++) {
            Vec2 path[FRUIT_PATH_POINTS];
            for (int i = 0; i < FRUIT_PATH_POINTS; i++) {
                path[i] = vec2_along(MIDDLE, vec2(tremble, tremble), i % 2 ? 1 : -1);
            }
            stage_step(&stage, fruit_input_path(path, FRUIT_PATH_POINTS, true));
        }
        assert_int_equal(stage.game.tally.dropped, 1);
        assert_int_equal(stage.game.tally.bombs, 0);
        assert_int_equal(stage.game.tally.strokes, 0);
    }
}

static bool cuts_at(double heights_a_second, bool held, bool buttonless) {
    Stage stage = stage_empty(FRUIT_ZEN);
    stage_hang(&stage, FRUIT_APPLE, MIDDLE);
    Vec2 to = vec2_add(MIDDLE, vec2(heights_a_second * FRUIT_FIELD_HEIGHT * TICK_SECONDS, 0));
    FruitInput input = fruit_input_swipe(MIDDLE, to, held);
    input.buttonless = buttonless;
    stage_step(&stage, input);
    assert_int_equal(stage.game.blade.live, stage.game.tally.cut);
    return stage.game.tally.cut == 1;
}

TEST(the_blade_needs_speed_and_the_button_or_more_speed_and_the_setting) {
    assert_false(cuts_at(0.48, true, false));
    assert_true(cuts_at(0.52, true, false));
    assert_true(cuts_at(0.52, true, true));
    assert_false(cuts_at(9, false, false));
    assert_false(cuts_at(1.75, false, true));
    assert_true(cuts_at(1.85, false, true));
}

TEST(a_swipe_with_no_button_is_one_stroke) {
    Stage stage = stage_empty(FRUIT_ZEN);
    stage_hang(&stage, FRUIT_APPLE, vec2(200, 320));
    stage_hang(&stage, FRUIT_APPLE, vec2(500, 320));
    for (int tick = 0; tick < 12; tick++) {
        FruitInput input =
            fruit_input_swipe(vec2(50 * tick, 300), vec2(50 * tick + 50, 300), false);
        input.buttonless = true;
        stage_step(&stage, input);
    }
    assert_int_equal(stage.game.score, 4);
}

static bool touches(FruitKind kind, double radii) {
    Stage stage = stage_empty(FRUIT_ARCADE);
    swipe_past(&stage, radii * stage_hang(&stage, kind, MIDDLE)->radius);
    return stage.game.tally.cut + stage.game.tally.bombs == 1;
}

TEST(fruit_are_easier_to_hit_than_they_look_and_bombs_harder) {
    assert_true(touches(FRUIT_ORANGE, 1.18));
    assert_false(touches(FRUIT_ORANGE, 1.22));
    assert_true(touches(FRUIT_BOMB, 0.68));
    assert_false(touches(FRUIT_BOMB, 0.72));
}

TEST(a_segment_cuts_only_between_its_ends) {
    Stage stage = stage_empty(FRUIT_ZEN);
    stage_hang(&stage, FRUIT_ORANGE, MIDDLE);
    stage_drag(&stage, vec2(100, MIDDLE.y), vec2(570, MIDDLE.y), 1);
    assert_int_equal(stage.game.tally.cut, 0);
}

TEST(a_curve_cuts_as_a_curve_even_when_it_is_thinned) {
    Stage stage = stage_empty(FRUIT_ZEN);
    stage_hang(&stage, FRUIT_KIWI, MIDDLE);
    stage_hang(&stage, FRUIT_PLUM, vec2(MIDDLE.x, MIDDLE.y + 300));
    Vec2 arc[100];
    for (int i = 0; i < COUNT_OF(arc); i++) {
        arc[i] = vec2_add(MIDDLE, vec2_polar(PI * i / (COUNT_OF(arc) - 1), 300));
    }
    FruitInput input = fruit_input_path(arc, COUNT_OF(arc), true);
    assert_int_equal(input.point_count, FRUIT_PATH_POINTS);
    stage_step(&stage, input);
    assert_int_equal(stage.game.tally.cut, 1);
    assert_int_equal(stage.game.tally.cut_by_kind[FRUIT_PLUM], 1);
}

TEST(an_input_keeps_an_eighth_of_a_unit_and_holds_far_points_in) {
    FruitInput input = fruit_input_swipe(vec2(-100.13, 719.9), vec2(1e30, -INFINITY), true);
    assert_near(fruit_input_point(&input, 0).x, -100.13, 1.0 / 16);
    assert_near(fruit_input_point(&input, 0).y, 719.9, 1.0 / 16);
    assert_near(fruit_input_point(&input, 1).x, 4000, 0);
    assert_near(fruit_input_point(&input, 1).y, -4000, 0);
}

// Against a thousand looks at the two of them in the course of the tick.
TEST(nothing_tunnels_however_fast_the_blade_or_the_fruit) {
    Rng rng = rng_seeded(1, 0);
    int hits = 0;
    for (int round = 0; round < 1500; round++) {
        Stage stage = stage_empty(FRUIT_ZEN);
        double values[6];
        for (int i = 0; i < COUNT_OF(values); i++) {
            values[i] = rng_range(&rng, -300, 300);
        }
        FruitFlight flight = {MIDDLE, {values[0] * 60, fabs(values[1]) * 60 + 50}, 0, 1152};
        double reach = fruit_reach(stage_throw(&stage, FRUIT_KIWI, flight));
        Vec2 from = vec2_add(MIDDLE, vec2(values[2], values[3]));
        Vec2 to = vec2_add(MIDDLE, vec2(values[4], values[5]));
        double nearest = INFINITY;
        for (int i = 0; i <= 1000; i++) {
            Vec2 fruit = fruit_flight_position(&flight, TICK_SECONDS * i / 1000);
            nearest = lesser(nearest, vec2_distance(fruit, vec2_lerp(from, to, i / 1000.0)));
        }
        stage_drag(&stage, from, to, 1);
        if (fabs(nearest - reach) > 0.5 && stage.game.blade.live) {
            assert_int_equal(stage.game.tally.cut, nearest < reach);
        }
        hits += stage.game.tally.cut;
    }
    assert_between(hits, 150, 1000);
}

TEST(a_fruit_splits_along_the_line_that_the_blade_took) {
    Stage stage = stage_empty(FRUIT_ZEN);
    stage_hang(&stage, FRUIT_WATERMELON, MIDDLE)->angle = 1;
    Vec2 along = vec2_polar(0.5, 1);
    Vec2 left = vec2_perpendicular(along);
    Vec2 through = vec2_along(MIDDLE, left, 40);
    stage_drag(&stage, vec2_along(through, along, -200), vec2_along(through, along, 200), 1);
    assert_near(stage.latest[FRUIT_EVENT_CUT].offset, 40, 0.2);
    const FruitPiece *sliver = &stage.game.pieces[0];
    const FruitPiece *rest = &stage.game.pieces[1];
    assert_near(sliver->offset, 40, 0.2);
    assert_near(rest->offset, -40, 0.2);
    assert_near(vec2_dot(vec2_rotate(sliver->normal, sliver->angle), left), 1, 1e-6);
    assert_near(vec2_dot(vec2_rotate(rest->normal, rest->angle), left), -1, 1e-6);
    assert_near(vec2_distance(sliver->position, MIDDLE), 0, 1e-6);
}

TEST(a_graze_still_takes_off_a_sliver) {
    Stage stage = stage_empty(FRUIT_ZEN);
    double radius = stage_hang(&stage, FRUIT_ORANGE, MIDDLE)->radius;
    swipe_past(&stage, 1.15 * radius);
    assert_between(stage.latest[FRUIT_EVENT_CUT].offset, 0.7 * radius, 0.9 * radius);
}

TEST(the_pieces_fly_as_mirror_images_and_leave_the_field) {
    Stage stage = stage_empty(FRUIT_ZEN);
    FruitFlight flight = {MIDDLE, {120, 300}, 0, FRUIT_TUNING.gravity};
    stage_throw(&stage, FRUIT_APPLE, flight);
    stage_drag(&stage, vec2(610, 360), vec2(670, 360), 1);
    Vec2 parent = fruit_flight_velocity(&flight, TICK_SECONDS);
    Vec2 upper = vec2_sub(stage.game.pieces[0].flight.velocity, parent);
    Vec2 lower = vec2_sub(stage.game.pieces[1].flight.velocity, parent);
    assert_true(upper.x > 50 && upper.y > 50);
    assert_near(lower.x, upper.x, 1e-9);
    assert_near(lower.y, -upper.y, 1e-9);
    stage_wait(&stage, 12);
    assert_near(stage.game.pieces[0].age, 0.2, 1e-9);
    assert_true(stage.game.pieces[0].angle > 0 && stage.game.pieces[1].angle < 0);
    stage_wait(&stage, 120);
    assert_int_equal(stage.game.pieces[0].id + stage.game.pieces[1].id, 0);
}

TEST(a_centre_cut_is_judged_by_where_a_moving_fruit_would_be) {
    for (int off = 0; off <= 12; off += 12) {
        Stage stage = stage_empty(FRUIT_ZEN);
        stage_throw(&stage, FRUIT_APPLE, (FruitFlight){{640, 260}, {0, 600}, 0, 1e-6});
        stage_drag(&stage, vec2(240, 360 + off), vec2(1040, 360 + off), 20);
        assert_int_equal(stage.game.tally.centre_cuts, off == 0);
        assert_int_equal(stage.game.score, off == 0 ? 3 : 1);
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_motion_cuts_three_fruit_once_each_in_order),
        cmocka_unit_test(a_still_or_trembling_pointer_cuts_nothing),
        cmocka_unit_test(the_blade_needs_speed_and_the_button_or_more_speed_and_the_setting),
        cmocka_unit_test(a_swipe_with_no_button_is_one_stroke),
        cmocka_unit_test(fruit_are_easier_to_hit_than_they_look_and_bombs_harder),
        cmocka_unit_test(a_segment_cuts_only_between_its_ends),
        cmocka_unit_test(a_curve_cuts_as_a_curve_even_when_it_is_thinned),
        cmocka_unit_test(an_input_keeps_an_eighth_of_a_unit_and_holds_far_points_in),
        cmocka_unit_test(nothing_tunnels_however_fast_the_blade_or_the_fruit),
        cmocka_unit_test(a_fruit_splits_along_the_line_that_the_blade_took),
        cmocka_unit_test(a_graze_still_takes_off_a_sliver),
        cmocka_unit_test(the_pieces_fly_as_mirror_images_and_leave_the_field),
        cmocka_unit_test(a_centre_cut_is_judged_by_where_a_moving_fruit_would_be),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
