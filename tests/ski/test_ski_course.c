#include "players/ski_rig.h"
#include "ski/stretch.h"
#include "support/check.h"

enum { SEEDS = 12, STRETCHES = 24 };
static const double SPEEDS[] = {6, 14, 20, 26, 33};

static bool unharmed(const SkiRig *rig) {
    return rig->game.tally.crashes + rig->game.tally.chasm_falls == 0;
}

// For how long a tap at the default aim would get a rider from `from` to `to`.
static double window_to_hop(uint64_t seed, double from, double to, double speed) {
    SkiRig approach = rig_round(SKI_ZEN, seed);
    ski_place(&approach.game, from - greater(speed, 16), speed);
    // The rider may have been set down on the obstacle before this one.
    approach.game.rider.spared_to = approach.game.rider.carried_to = from - 10;
    int good_ticks = 0;
    for (; approach.game.rider.position.x < to && unharmed(&approach);
         rig_play(&approach, SKI_NO_INPUT, 3 * TICK_SECONDS)) {
        SkiRig hop = approach;
        rig_step(&hop, HELD);
        while (hop.game.rider.position.x < to && unharmed(&hop)) {
            rig_step(&hop, SKI_NO_INPUT);
        }
        good_ticks += unharmed(&hop) ? 3 : 0;
    }
    return good_ticks * TICK_SECONDS;
}

static void assert_hoppable(uint64_t seed, double from, double to) {
    for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
        assert_between(window_to_hop(seed, from, to, SPEEDS[i]), 0.2, 2);
    }
}

TEST(every_rock_and_open_chasm_can_be_hopped_at_any_speed) {
    int tried = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        for (int index = 1; index <= STRETCHES; index++) {
            Stretch stretch;
            stretch_lay(&stretch, seed, index);
            for (int i = 0; i < stretch.rock_count; i++) {
                const Rock *first = &stretch.rocks[i];
                while (i + 1 < stretch.rock_count && stretch.rocks[i + 1].x < first->x + 6) {
                    i++;
                }
                assert_hoppable(seed, rock_from(first), rock_to(&stretch.rocks[i]));
                tried++;
            }
            for (int i = 0; i < stretch.chasm_count; i++) {
                if (stretch.chasms[i].from > stretch.ramp.lip + 2) {
                    assert_hoppable(seed, stretch.chasms[i].from, stretch.chasms[i].to);
                }
            }
        }
    }
    assert_true(tried > SEEDS * STRETCHES / 2);
}

TEST(no_ramp_at_the_default_aim_ends_in_a_chasm_at_any_speed) {
    int cleared = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        for (int index = 3; index <= STRETCHES; index++) {
            Stretch stretch;
            stretch_lay(&stretch, seed, index);
            for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
                SkiRig rig = rig_round(SKI_ENDLESS, seed);
                ski_place(&rig.game, stretch.ramp.foot, SPEEDS[i]);
                rig_play_while(&rig, SKI_NO_INPUT, RIDER_SLIDING);
                rig_play_while(&rig, SKI_NO_INPUT, RIDER_FLYING);
                assert_null(course_chasm_at(&rig.game.course, rig.game.rider.position.x));
                cleared += rig.game.tally.chasms_cleared;
            }
        }
    }
    assert_true(cleared > SEEDS * STRETCHES);
}

TEST(ramps_are_150_to_250_metres_apart_and_a_stretch_keeps_its_things_inside) {
    for (int index = -1; index < 2000; index++) {
        Stretch stretch;
        stretch_lay(&stretch, 3, index);
        assert_between(stretch.to - stretch.from, 150, 250);
        assert_int_equal(stretch_index_at(3, stretch.from), index);
        assert_int_equal(stretch_index_at(3, stretch.to - 0.01), index);
        for (int i = 0; i < stretch.coin_count; i++) {
            assert_between(stretch.coins[i].at.x, stretch.from + 3, stretch.to - 3);
        }
        for (int i = 0; i < stretch.rock_count; i++) {
            assert_between(stretch.rocks[i].x, stretch.ramp.lip + 20, stretch.to - 15);
        }
        for (int i = 0; i < stretch.chasm_count; i++) {
            assert_between(stretch.chasms[i].to, stretch.ramp.lip, stretch.to - 15);
        }
    }
}

TEST(sections_grow_harder_and_every_ride_comes_in_turn) {
    int chasms[4] = {0}, gusts[4] = {0};
    for (int seed = 1; seed <= 50; seed++) {
        int rides[RIDE_KINDS] = {0};
        for (int index = 0; index < 12; index++) {
            Stretch stretch;
            stretch_lay(&stretch, seed, index);
            rides[stretch.pickup.ride]++;
            chasms[stretch.section] += stretch.chasm_count;
            gusts[stretch.section] += stretch.gust.strength != 0;
        }
        assert_true(rides[RIDE_COMET] == 1 && rides[RIDE_HERON] == 1 && rides[RIDE_YAK] == 1);
    }
    assert_true(chasms[0] == 0 && chasms[1] > 0 && chasms[3] > 1.5 * chasms[1]);
    assert_true(gusts[0] == 0 && gusts[1] > 0);
}

static double fingerprint(const Stretch *stretch) {
    double sum = stretch->from + stretch->gust.strength + stretch->pickup.at.y;
    for (int i = 0; i < stretch->rock_count; i++) {
        sum += stretch->rocks[i].x + stretch->rocks[i].height;
    }
    for (int i = 0; i < stretch->chasm_count; i++) {
        sum += stretch->chasms[i].to;
    }
    for (int i = 0; i < stretch->coin_count; i++) {
        sum += stretch->coins[i].at.y;
    }
    return sum;
}

TEST(the_course_is_the_same_whatever_the_player_does_and_always_in_reach) {
    for (int rhythm = 7; rhythm < 200; rhythm *= 3) {
        SkiRig rig = rig_round(SKI_ZEN, 9);
        const Stretch *stretches = rig.game.course.stretches;
        while (rig.game.tally.distance < 3000) {
            rig_play(&rig, (SkiInput){true, rhythm % 10 / 10.0}, rhythm * TICK_SECONDS);
            rig_play(&rig, SKI_NO_INPUT, 1);
            Stretch fresh;
            stretch_lay(&fresh, 9, stretches[COURSE_STRETCHES - 1].index);
            assert_near(fingerprint(&stretches[COURSE_STRETCHES - 1]), fingerprint(&fresh), 0);
            assert_true(stretches[0].from <= rig.game.rider.position.x - 150);
            assert_true(fresh.to >= rig.game.rider.position.x + 350);
        }
        assert_int_equal(rig.seen[SKI_EVENT_SECTION], rig.game.tally.section);
        assert_int_equal(rig.game.tally.section, 5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rock_and_open_chasm_can_be_hopped_at_any_speed),
        cmocka_unit_test(no_ramp_at_the_default_aim_ends_in_a_chasm_at_any_speed),
        cmocka_unit_test(ramps_are_150_to_250_metres_apart_and_a_stretch_keeps_its_things_inside),
        cmocka_unit_test(sections_grow_harder_and_every_ride_comes_in_turn),
        cmocka_unit_test(the_course_is_the_same_whatever_the_player_does_and_always_in_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
