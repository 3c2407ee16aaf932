// Sliding, and the ways of leaving the snow.
#include "players/ski_rig.h"
#include "ski/motion.h"
#include "support/check.h"

static SkiRig before_a_ramp() {
    SkiRig rig = rig_even_slope(SKI_ZEN);
    rig_stretch(&rig)->ramp = (Ramp){.foot = 20, .lip = 32, .height = 2};
    return rig;
}

static double seconds_aloft(const SkiRig *rig) {
    return rig->game.rider.landing.now.time - rig->game.rider.flight.now.time;
}

TEST(a_slide_gains_speed_as_the_closed_form_says) {
    SkiRig rig = rig_even_slope(SKI_ZEN);
    motion_place(&rig.game, 0, 8);
    rig_play(&rig, SKI_NO_INPUT, 10);
    double angle = atan(0.35), drag = 1.225 * 0.8 * 0.5 / (2 * 70);
    double terminal = sqrt(9.8 * (sin(angle) - 0.1 * cos(angle)) / drag);
    double expected = terminal * tanh(drag * terminal * 10 + atanh(8 / terminal));
    assert_near(rig.game.rider.speed, expected, 0.02);
}

TEST(a_gust_pushes_a_sliding_rider) {
    SkiRig calm = rig_even_slope(SKI_ZEN), blown = calm;
    rig_stretch(&blown)->gust = (Gust){.centre = 40, .reach = 40, .strength = -8};
    rig_play(&calm, SKI_NO_INPUT, 3);
    rig_play(&blown, SKI_NO_INPUT, 3);
    assert_between(calm.game.rider.speed - blown.game.rider.speed, 1, 4);
}

TEST(a_rider_who_stops_in_a_dip_poles_on) {
    SkiRig rig = rig_even_slope(SKI_ZEN);
    rig.game.conditions.terrain.trend = -0.2;
    motion_place(&rig.game, 0, 0);
    rig_play(&rig, SKI_NO_INPUT, 5);
    assert_near(rig.game.rider.speed, 6, 1e-9);
    assert_between(rig.game.rider.position.x, 25, 30);
}

TEST(a_press_hops_at_the_aim_and_holding_does_not_hop_again) {
    SkiRig rig = rig_even_slope(SKI_ZEN);
    rig_step(&rig, (SkiInput){true, 0.75});
    assert_near(rig.game.rider.flight.angle, 15, 1e-9);
    assert_int_equal(rig.last[SKI_EVENT_TAKEOFF].launch, LAUNCH_HOP);
    rig_play(&rig, HELD, 8);
    assert_int_equal(rig.game.tally.jumps, 1);
}

TEST(an_aim_out_of_range_is_held_to_the_limit) {
    SkiRig rig = rig_even_slope(SKI_ZEN);
    rig_step(&rig, (SkiInput){true, 7});
    assert_near(rig.game.rider.flight.angle, 20, 1e-9);
}

TEST(a_tap_starts_no_spin) {
    SkiRig rig = rig_even_slope(SKI_ZEN);
    rig_play(&rig, HELD, 0.13);
    assert_false(rig.game.rider.spinning);
    assert_near(rig.game.rider.pose.spin, 0, 0);
    rig_play(&rig, HELD, 0.05);
    assert_true(rig.game.rider.spinning);
}

static int jumps_after_pressing_early(double seconds) {
    SkiRig rig = rig_even_slope(SKI_ZEN);
    rig_step(&rig, HELD);
    while (seconds_aloft(&rig) > seconds) {
        rig_step(&rig, SKI_NO_INPUT);
    }
    rig_step(&rig, HELD);
    rig_play(&rig, SKI_NO_INPUT, 0.5);
    return rig.game.tally.jumps;
}

TEST(a_press_just_before_landing_still_counts) {
    assert_int_equal(jumps_after_pressing_early(0.115), 2);
    assert_int_equal(jumps_after_pressing_early(0.17), 1);
}

static RiderState after_pressing_late(double seconds) {
    SkiRig rig = rig_even_slope(SKI_ZEN);
    rig_stretch(&rig)->chasms[rig_stretch(&rig)->chasm_count++] = (Chasm){10, 20};
    rig_play_to(&rig, SKI_NO_INPUT, 10);
    rig_play(&rig, SKI_NO_INPUT, seconds);
    rig_step(&rig, HELD);
    return rig.game.rider.state;
}

TEST(a_press_just_past_the_brink_still_counts) {
    assert_int_equal(after_pressing_late(0.085), RIDER_FLYING);
    assert_int_equal(after_pressing_late(0.12), RIDER_FALLING);
}

TEST(a_crest_lifts_a_fast_rider_who_can_still_hop) {
    SkiRig rig = rig_even_slope(SKI_ZEN);
    rig.game.conditions.terrain = (Terrain){
        .amplitude = {3}, .frequency = {0.08}, .phase = {PI / 2}, .sharpest_bend = 0.0192};
    SkiRig slow = rig;
    // The top of this crest holds a rider at up to √(g / bend) = 22.6 m/s.
    motion_place(&slow.game, 0, 22);
    motion_place(&rig.game, 0, 23);
    rig_step(&slow, SKI_NO_INPUT);
    rig_play(&rig, SKI_NO_INPUT, 0.2);
    assert_int_equal(slow.game.rider.state, RIDER_SLIDING);
    assert_int_equal(rig.game.rider.state, RIDER_FLYING);
    assert_int_equal(rig.game.tally.jumps, 0);
    rig_step(&rig, HELD);
    assert_int_equal(rig.game.rider.launch, LAUNCH_HOP);
}

TEST(a_ramp_launches_from_its_lip_at_the_aim_with_no_press) {
    SkiRig rig = before_a_ramp();
    rig_play_to(&rig, (SkiInput){false, 0.75}, 26);
    assert_near(rig.game.rider.aim, 45, 1e-9);
    assert_near(motion_height(&rig.game), 0.5, 0.1);
    rig_play_while(&rig, (SkiInput){false, 0.75}, RIDER_SLIDING);
    const Flight *flight = &rig.game.rider.flight;
    assert_near(flight->angle, 45, 1e-9);
    assert_near(vec2_distance(flight->start, rig_above(&rig, 32, 2)), 0, 1e-9);
    assert_int_equal(rig.game.tally.ramps, 1);
}

TEST(a_press_on_a_ramp_waits_for_the_lip) {
    SkiRig rig = before_a_ramp();
    rig_play_to(&rig, SKI_NO_INPUT, 21);
    rig_play_while(&rig, HELD, RIDER_SLIDING);
    assert_int_equal(rig.game.rider.launch, LAUNCH_RAMP);
    rig_play(&rig, HELD, 0.3);
    assert_true(rig.game.rider.spinning);
}

TEST(no_jump_into_a_rise_or_at_top_speed_goes_under_the_snow) {
    for (int i = 0; i < 400; i++) {
        SkiRig rig = rig_round(SKI_ZEN, i);
        ski_place(&rig.game, 37.0 * i, 33);
        rig_step(&rig, (SkiInput){true, i % 5 / 4.0});
        Vec2 foreseen = rig.game.rider.landing.now.position;
        if (rig.game.rider.state == RIDER_FLYING) {
            rig_play_while(&rig, SKI_NO_INPUT, RIDER_FLYING);
            bool hit = rig.seen[SKI_EVENT_ROCK_HIT] > 0;
            assert_true(hit || vec2_distance(rig.game.rider.position, foreseen) < 0.1);
        }
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slide_gains_speed_as_the_closed_form_says),
        cmocka_unit_test(a_gust_pushes_a_sliding_rider),
        cmocka_unit_test(a_rider_who_stops_in_a_dip_poles_on),
        cmocka_unit_test(a_press_hops_at_the_aim_and_holding_does_not_hop_again),
        cmocka_unit_test(an_aim_out_of_range_is_held_to_the_limit),
        cmocka_unit_test(a_tap_starts_no_spin),
        cmocka_unit_test(a_press_just_before_landing_still_counts),
        cmocka_unit_test(a_press_just_past_the_brink_still_counts),
        cmocka_unit_test(a_crest_lifts_a_fast_rider_who_can_still_hop),
        cmocka_unit_test(a_ramp_launches_from_its_lip_at_the_aim_with_no_press),
        cmocka_unit_test(a_press_on_a_ramp_waits_for_the_lip),
        cmocka_unit_test(no_jump_into_a_rise_or_at_top_speed_goes_under_the_snow),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
