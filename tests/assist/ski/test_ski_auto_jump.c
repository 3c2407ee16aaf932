#include "assist/ski/auto_jump.h"
#include "assist/ski/pilot.h"
#include "players/ski_rig.h"
#include "support/check.h"

typedef struct {
    SkiRig rig;
    AutoJump assist;
    JumpStyle style;
} Assisted;

static void step(Assisted *run, SkiInput player) {
    rig_step(&run->rig, auto_jump_play(&run->assist, &run->rig.game, run->style, player));
}

// A player who only hops, and never on the tick that the scout expects.
static SkiInput hopping(const SkiGame *game) {
    return (SkiInput){pilot_hop_due(game) && game->ticks % 4 == 0, 0.45};
}

static bool off_a_ramp(const Assisted *run) {
    return run->rig.game.rider.state == RIDER_FLYING && run->rig.game.rider.launch == LAUNCH_RAMP;
}

// Returns the jump as it was last drawn before the take-off.
static Jump ride_to_take_off(Assisted *run) {
    Jump drawn = {};
    while (!off_a_ramp(run)) {
        step(run, hopping(&run->rig.game));
        drawn = run->assist.plan.ready ? run->assist.plan.jump : drawn;
    }
    return drawn;
}

static Jump ride_to_landing(Assisted *run, SkiInput player) {
    while (off_a_ramp(run)) {
        step(run, player);
    }
    return run->rig.last[SKI_EVENT_LANDING].jump;
}

TEST(every_ramp_is_landed_within_10_cm_of_where_it_was_drawn) {
    for (int seed = 1; seed <= 40; seed++) {
        Assisted run = {.rig = rig_round(SKI_ZEN, seed), .style = seed % JUMP_STYLES};
        for (int ramp = 0; ramp < 12; ramp++) {
            rig_mount(&run.rig, (seed / JUMP_STYLES + ramp) % RIDE_KINDS);
            Jump drawn = ride_to_take_off(&run);
            Jump landed = ride_to_landing(&run, SKI_NO_INPUT);
            assert_near(vec2_distance(landed.landing, drawn.landing), 0, 0.1);
            assert_int_equal(landed.flips, drawn.flips);
            assert_true(landed.grade <= LANDING_CLEAN);
            assert_int_equal(run.rig.game.rider.state, RIDER_SLIDING);
        }
    }
}

TEST(the_arc_is_there_seconds_before_the_ramp_and_does_not_move) {
    for (JumpStyle style = 0; style < JUMP_STYLES; style++) {
        Assisted run = {.rig = rig_round(SKI_ENDLESS, 2), .style = style};
        while (run.rig.game.ticks < TICKS_PER_SECOND / 2) {
            step(&run, SKI_NO_INPUT);
        }
        SkiPlan early = run.assist.plan;
        assert_true(early.tick > 3 * TICKS_PER_SECOND);
        while (run.rig.seen[SKI_EVENT_TAKEOFF] == 0 || off_a_ramp(&run)) {
            assert_true(run.assist.plan.ready);
            assert_near(vec2_distance(run.assist.plan.jump.landing, early.jump.landing), 0, 1e-9);
            step(&run, SKI_NO_INPUT);
        }
    }
}

TEST(each_style_gets_what_it_is_for) {
    Jump sums[JUMP_STYLES] = {};
    for (JumpStyle style = 0; style < JUMP_STYLES; style++) {
        for (int seed = 1; seed <= 30; seed++) {
            Assisted run = {.rig = rig_round(SKI_ZEN, seed), .style = style};
            ride_to_take_off(&run);
            Jump jump = ride_to_landing(&run, SKI_NO_INPUT);
            sums[style].score += jump.score;
            sums[style].distance += jump.distance;
            sums[style].flips += jump.flips;
            sums[style].impact += jump.impact;
        }
    }
    for (JumpStyle style = 0; style < JUMP_STYLES; style++) {
        assert_true(style == JUMP_STYLE_BEST || sums[JUMP_STYLE_BEST].score > sums[style].score);
        assert_true(style == JUMP_STYLE_FAR ||
                    sums[JUMP_STYLE_FAR].distance > sums[style].distance);
        assert_true(sums[JUMP_STYLE_FLASHY].flips >= sums[style].flips);
        assert_true(style == JUMP_STYLE_SAFE || sums[JUMP_STYLE_SAFE].impact < sums[style].impact);
    }
    assert_true(sums[JUMP_STYLE_FLASHY].flips > sums[JUMP_STYLE_BEST].flips);
}

TEST(a_press_takes_one_jump_over) {
    Assisted run = {.rig = rig_round(SKI_ZEN, 3)};
    while (!ski_on_ramp(&run.rig.game)) {
        step(&run, SKI_NO_INPUT);
    }
    step(&run, HELD);
    assert_false(run.assist.plan.ready);
    while (!off_a_ramp(&run)) {
        step(&run, (SkiInput){false, 0.25});
    }
    Jump own = ride_to_landing(&run, SKI_NO_INPUT);
    assert_near(own.angle, 15, 1e-9);
    assert_near(own.spin, 0, 0);
    ride_to_take_off(&run);
    assert_true(ride_to_landing(&run, SKI_NO_INPUT).flips > 0);
}

TEST(it_leaves_rocks_to_the_player) {
    Assisted run = {.rig = rig_round(SKI_ZEN, 3)};
    while (run.rig.game.tally.distance < 1000) {
        step(&run, SKI_NO_INPUT);
    }
    assert_true(run.rig.game.tally.rocks_hit > 0);
    assert_int_equal(run.rig.game.tally.jumps, run.rig.game.tally.ramps);
}

TEST(turned_on_in_mid_air_it_lands_the_jump) {
    for (int seed = 1; seed <= 30; seed++) {
        Assisted run = {.rig = rig_round(SKI_ZEN, seed)};
        while (!off_a_ramp(&run)) {
            rig_step(&run.rig, SKI_NO_INPUT);
        }
        rig_play(&run.rig, HELD, 0.02 * seed);
        assert_true(ride_to_landing(&run, SKI_NO_INPUT).grade <= LANDING_STUMBLE);
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ramp_is_landed_within_10_cm_of_where_it_was_drawn),
        cmocka_unit_test(the_arc_is_there_seconds_before_the_ramp_and_does_not_move),
        cmocka_unit_test(each_style_gets_what_it_is_for),
        cmocka_unit_test(a_press_takes_one_jump_over),
        cmocka_unit_test(it_leaves_rocks_to_the_player),
        cmocka_unit_test(turned_on_in_mid_air_it_lands_the_jump),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
