#include "assist/ski/pilot.h"
#include "players/ski_rig.h"
#include "ski/snow.h"
#include "ski/stretch.h"
#include "support/check.h"

constexpr int SEEDS = 12;
constexpr int STRETCHES = 24;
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

// Takes a stretch's ramp at the default aim, and lands.
static SkiRig after_the_ramp(uint64_t seed, int index, double speed, RideKind ride) {
    Stretch stretch;
    stretch_lay(&stretch, seed, index);
    SkiRig rig = rig_round(SKI_ENDLESS, seed);
    ski_place(&rig.game, stretch.ramp.foot, speed);
    rig_mount(&rig, ride);
    rig_play_while(&rig, SKI_NO_INPUT, RIDER_SLIDING);
    rig_play_while(&rig, SKI_NO_INPUT, RIDER_FLYING);
    return rig;
}

TEST(at_any_speed_a_ramp_sets_the_rider_down_in_time_to_hop_what_follows) {
    int cleared = 0, tight = 0;
    for (int run = 0; run < SEEDS * STRETCHES; run++) {
        for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
            SkiRig rig = after_the_ramp(run / STRETCHES, 1 + run % STRETCHES, SPEEDS[i], RIDE_NONE);
            cleared += rig.game.tally.chasms_cleared;
            double ahead = pilot_next_obstacle(&rig.game);
            if (ahead < 12) {
                rig_step(&rig, HELD);
                rig_play_to(&rig, SKI_NO_INPUT, rig.game.rider.position.x + ahead + 4);
                tight++;
            }
            assert_true(unharmed(&rig));
        }
    }
    assert_true(cleared > SEEDS * STRETCHES && tight > SEEDS);
}

TEST(no_ride_brings_a_rider_to_harm_off_a_ramp) {
    for (int run = 0; run < SEEDS * STRETCHES; run++) {
        for (RideKind ride = RIDE_NONE + 1; ride < RIDE_KINDS; ride++) {
            double speed = SPEEDS[run % COUNT_OF(SPEEDS)];
            SkiRig rig = after_the_ramp(run / STRETCHES, 1 + run % STRETCHES, speed, ride);
            assert_true(unharmed(&rig));
        }
    }
}

TEST(a_line_of_coins_traces_the_jump_from_each_ramp) {
    int coins = 0;
    for (int run = 0; run < SEEDS * STRETCHES; run++) {
        int seed = run / STRETCHES, index = 1 + run % STRETCHES;
        Stretch stretch;
        stretch_lay(&stretch, seed, index);
        Terrain terrain = terrain_seeded(seed);
        double speed = snow_plain_speed(&terrain, stretch.ramp.foot);
        coins += after_the_ramp(seed, index, speed, RIDE_NONE).game.tally.coins;
    }
    assert_true(coins > 8 * SEEDS * STRETCHES); // of nine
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

TEST(sections_grow_harder) {
    int chasms[4] = {}, gusts[4] = {};
    for (int seed = 1; seed <= 50; seed++) {
        for (int index = 0; index < 12; index++) {
            Stretch stretch;
            stretch_lay(&stretch, seed, index);
            chasms[stretch.section] += stretch.chasm_count;
            gusts[stretch.section] += stretch.gust.strength != 0;
        }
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

TEST(every_ride_comes_in_turn) {
    for (int seed = 1; seed <= SEEDS; seed++) {
        int met[RIDE_KINDS] = {};
        for (int index = 0; index < 4 * (RIDE_KINDS - 1); index++) {
            Stretch stretch;
            stretch_lay(&stretch, seed, index);
            met[stretch.pickup.ride]++;
        }
        for (RideKind ride = RIDE_NONE + 1; ride < RIDE_KINDS; ride++) {
            assert_int_equal(met[ride], 1);
        }
    }
}

TEST(no_ride_is_in_reach_from_the_snow) {
    for (int seed = 1; seed <= 300; seed++) {
        Stretch stretch;
        stretch_lay(&stretch, seed, 3);
        SkiRig rig = rig_round(SKI_ZEN, seed);
        for (int step = -20; step <= 20; step++) {
            Vec2 feet = rig_above(&rig, stretch.pickup.at.x + step / 4.0, 0);
            assert_false(rider_reaches(feet, stretch.pickup.at, PICKUP_RADIUS));
        }
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rock_and_open_chasm_can_be_hopped_at_any_speed),
        cmocka_unit_test(at_any_speed_a_ramp_sets_the_rider_down_in_time_to_hop_what_follows),
        cmocka_unit_test(no_ride_brings_a_rider_to_harm_off_a_ramp),
        cmocka_unit_test(a_line_of_coins_traces_the_jump_from_each_ramp),
        cmocka_unit_test(ramps_are_150_to_250_metres_apart_and_a_stretch_keeps_its_things_inside),
        cmocka_unit_test(sections_grow_harder),
        cmocka_unit_test(the_course_is_the_same_whatever_the_player_does_and_always_in_reach),
        cmocka_unit_test(every_ride_comes_in_turn),
        cmocka_unit_test(no_ride_is_in_reach_from_the_snow),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
