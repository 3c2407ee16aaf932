// Landings, chains, crashes, and what the rider meets on the way.
#include "players/ski_rig.h"
#include "support/check.h"

// Lands a hop turned this far, as if the button had been held to the very end.
static SkiRig landed_turned(double turned, RideKind ride) {
    SkiRig rig = rig_even_slope(SKI_ZEN);
    rig_mount(&rig, ride);
    rig_step(&rig, (SkiInput){true, 1});
    rig.game.rider.pose = (Pose){.spin = turned, .levelled_since_spin = GAME_PHYSICS.level_most};
    rig_play_while(&rig, SKI_NO_INPUT, RIDER_FLYING);
    return rig;
}

static SkiRig before_a_rock(RideKind ride) {
    SkiRig rig = rig_even_slope(SKI_ZEN);
    Stretch *stretch = rig_stretch(&rig);
    stretch->rocks[stretch->rock_count++] = (Rock){.x = 15, .width = 2.6, .height = 1.5};
    rig_mount(&rig, ride);
    return rig;
}

static SkiRig before_a_chasm(SkiMode mode) {
    SkiRig rig = rig_even_slope(mode);
    rig_stretch(&rig)->chasms[rig_stretch(&rig)->chasm_count++] = (Chasm){10, 20};
    return rig;
}

static SkiRig riding(RideKind ride) {
    SkiRig rig = rig_even_slope(SKI_ZEN);
    rig_stretch(&rig)->pickup = (Pickup){.ride = ride, .at = rig_above(&rig, 1, 2)};
    rig_step(&rig, SKI_NO_INPUT);
    assert_int_equal(rig.game.rider.ride, ride);
    return rig;
}

// ---- Landings ----

TEST(a_landing_is_graded_by_how_far_it_is_from_square) {
    const struct {
        double turned;
        LandingGrade grade;
        int flips;
    } cases[] = {{371, LANDING_PERFECT, 1}, {347, LANDING_CLEAN, 1},   {749, LANDING_CLEAN, 2},
                 {391, LANDING_STUMBLE, 0}, {301, LANDING_STUMBLE, 0}, {421, LANDING_CRASH, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SkiRig rig = landed_turned(cases[i].turned, RIDE_NONE);
        const SkiTally *tally = &rig.game.tally;
        assert_int_equal(rig.last[SKI_EVENT_LANDING].jump.grade, cases[i].grade);
        assert_int_equal(tally->flips, cases[i].flips);
        assert_int_equal(tally->perfect_landings, cases[i].grade == LANDING_PERFECT);
        assert_int_equal(tally->stumbles, cases[i].grade == LANDING_STUMBLE);
        assert_int_equal(tally->crashes, cases[i].grade == LANDING_CRASH);
        assert_int_equal(rig.game.score == 0, cases[i].grade == LANDING_CRASH);
    }
}

TEST(a_better_landing_leaves_the_rider_faster) {
    const double turned[] = {400, 0, 380, 360}; // a stumble, no flip, a clean one, a perfect one
    double slower = 0;
    for (int i = 0; i < COUNT_OF(turned); i++) {
        SkiRig rig = landed_turned(turned[i], RIDE_NONE);
        rig_play(&rig, SKI_NO_INPUT, 1);
        assert_true(rig.game.rider.speed > slower + 0.5);
        slower = rig.game.rider.speed;
    }
}

TEST(a_jump_pays_the_solvers_score_times_the_chain) {
    SkiRig rig = rig_even_slope(SKI_ZEN);
    int64_t total = 0;
    for (int jump = 1; jump <= 10; jump++) {
        rig_hop(&rig, 350);
        const Jump *landed = &rig.last[SKI_EVENT_LANDING].jump;
        total += lround(0.5 * landed->distance + 100 + 0.2 * landed->height) * lesser_int(jump, 8);
        assert_int_equal(rig.game.score, total);
    }
    assert_int_equal(rig.game.tally.best_chain, 10);
    assert_int_equal(rig.seen[SKI_EVENT_FLIP], 10);
}

TEST(a_hard_landing_costs_200_points) {
    for (int hard = 0; hard <= 1; hard++) {
        SkiRig rig = rig_even_slope(SKI_ZEN);
        rig_stretch(&rig)->ramp = (Ramp){10, 22, 2};
        rig_play_while(&rig, (SkiInput){false, hard ? 0.8 : 0.3}, RIDER_SLIDING);
        while (rider_turned(&rig.game.rider) < 710) {
            rig_step(&rig, HELD);
        }
        rig_play_while(&rig, SKI_NO_INPUT, RIDER_FLYING);
        const Jump *landed = &rig.last[SKI_EVENT_LANDING].jump;
        assert_int_equal(landed->impact > 15, hard);
        assert_int_equal(rig.game.tally.hard_landings, hard);
        assert_int_equal(rig.game.score,
                         lround(0.5 * landed->distance + 200 + 0.2 * landed->height) - 200 * hard);
    }
}

static int chain_after_waiting(double seconds, double turned) {
    SkiRig rig = rig_even_slope(SKI_ZEN);
    rig_hop(&rig, 350);
    rig_play(&rig, SKI_NO_INPUT, seconds);
    rig_hop(&rig, turned);
    return rig.game.rider.chain;
}

TEST(a_chain_needs_a_trick_within_three_seconds_and_a_clean_landing) {
    assert_int_equal(chain_after_waiting(2.8, 350), 2);
    assert_int_equal(chain_after_waiting(3.1, 350), 1);
    assert_int_equal(chain_after_waiting(2, -1), 0);
    assert_int_equal(chain_after_waiting(0, 445), 0);
}

// ---- Rocks and chasms ----

static double seconds_down(int ticks_between_taps) {
    SkiRig rig = before_a_rock(RIDE_NONE);
    rig_play_while(&rig, SKI_NO_INPUT, RIDER_SLIDING);
    assert_int_equal(rig.game.tally.rocks_hit, 1);
    assert_int_equal(rig.game.tally.crashes, 1);
    int ticks = 0;
    while (rig.game.rider.state == RIDER_TUMBLING) {
        rig_step(&rig, (SkiInput){++ticks % ticks_between_taps == 0, SKI_DEFAULT_AIM});
    }
    rig_play(&rig, SKI_NO_INPUT, 0.2);
    assert_int_equal(rig.game.tally.jumps, 0);
    return ticks * TICK_SECONDS;
}

TEST(a_rock_costs_a_tumble_which_tapping_shortens) {
    assert_near(seconds_down(1000), 1.2, 0.02);
    assert_between(seconds_down(15), 0.7, 0.85);
    assert_near(seconds_down(2), 0.6, 0.02);
}

TEST(hopping_a_rock_is_a_trick) {
    SkiRig rig = before_a_rock(RIDE_NONE);
    rig_hop(&rig, -1);
    assert_int_equal(rig.game.tally.rocks_hopped, 1);
    assert_int_equal(rig.game.tally.crashes, 0);
    assert_int_equal(rig.game.rider.chain, 1);
}

TEST(a_tumble_stops_short_of_a_chasm) {
    SkiRig rig = before_a_rock(RIDE_NONE);
    rig_stretch(&rig)->chasms[rig_stretch(&rig)->chasm_count++] = (Chasm){25, 35};
    rig_play_while(&rig, SKI_NO_INPUT, RIDER_SLIDING);
    rig_play_while(&rig, SKI_NO_INPUT, RIDER_TUMBLING);
    assert_between(rig.game.rider.position.x, 13, 16);
}

TEST(a_chasm_ends_an_endless_run_and_only_delays_the_others) {
    for (SkiMode mode = 0; mode < SKI_MODES; mode++) {
        SkiRig rig = before_a_chasm(mode);
        rig_play(&rig, SKI_NO_INPUT, 2.5);
        assert_int_equal(rig.game.rider.state, RIDER_FALLING);
        assert_between(rig.game.rider.position.x, 10, 20);
        rig_play(&rig, SKI_NO_INPUT, 5);
        assert_int_equal(rig.game.end, mode == SKI_ENDLESS ? SKI_END_CHASM : SKI_PLAYING);
        assert_int_equal(rig.game.rider.position.x > 20, mode != SKI_ENDLESS);
    }
}

TEST(a_jump_clears_a_chasm_or_ends_in_it_unpaid) {
    SkiRig over = before_a_chasm(SKI_ENDLESS), into = over;
    rig_stretch(&into)->chasms[0].to = 200;
    rig_hop(&over, 350);
    rig_hop(&into, 350);
    assert_int_equal(over.game.tally.chasms_cleared, 1);
    assert_int_equal(into.game.end, SKI_END_CHASM);
    assert_int_equal(into.game.score, 0);
}

// ---- Coins and rides ----

TEST(a_coin_within_reach_is_taken_once) {
    SkiRig rig = rig_even_slope(SKI_ZEN);
    Stretch *stretch = rig_stretch(&rig);
    stretch->coin_count = 3;
    stretch->coins[0].at = rig_above(&rig, 10, 2);
    stretch->coins[1].at = rig_above(&rig, 14, 2);
    stretch->coins[2].at = rig_above(&rig, 18, 6);
    rig_play(&rig, SKI_NO_INPUT, 2);
    assert_int_equal(rig.game.tally.coins, 2);
    assert_int_equal(rig.game.score, 40);
    assert_int_equal(rig.last[SKI_EVENT_COIN].count, 2);
    assert_false(stretch->coins[2].taken);
}

TEST(the_comet_is_faster_until_its_time_is_up) {
    SkiRig rig = riding(RIDE_COMET);
    rig_play(&rig, SKI_NO_INPUT, SKI_RIDES[RIDE_COMET].seconds - 0.1);
    assert_near(rig.game.rider.speed, 33, 1e-9);
    rig_play(&rig, SKI_NO_INPUT, 0.2);
    assert_int_equal(rig.last[SKI_EVENT_RIDE_OFF].ride, RIDE_COMET);
    assert_int_equal(rig.game.rider.ride, RIDE_NONE);
    assert_int_equal(rig.game.tally.rides, 1);
}

TEST(the_heron_floats_but_changes_no_flight_under_way) {
    SkiRig plain = rig_even_slope(SKI_ZEN), met_in_the_air = plain, floating = riding(RIDE_HERON);
    rig_stretch(&met_in_the_air)->pickup = (Pickup){RIDE_HERON, rig_above(&plain, 12, 5)};
    rig_hop(&plain, -1);
    rig_hop(&met_in_the_air, -1);
    rig_hop(&floating, -1);
    assert_int_equal(met_in_the_air.game.rider.ride, RIDE_HERON);
    assert_near(met_in_the_air.game.tally.longest_airtime, plain.game.tally.longest_airtime, 0);
    assert_true(floating.game.tally.longest_airtime > 1.4 * plain.game.tally.longest_airtime);
}

TEST(the_yak_smashes_rocks) {
    SkiRig rig = before_a_rock(RIDE_YAK);
    rig_play(&rig, SKI_NO_INPUT, 1);
    assert_true(rig_stretch(&rig)->rocks[0].smashed);
    assert_int_equal(rig.game.score, 50);
    assert_int_equal(rig.game.rider.ride, RIDE_YAK);
}

TEST(every_ride_takes_one_hit_of_any_kind) {
    for (RideKind ride = RIDE_NONE + 1; ride < RIDE_KINDS; ride++) {
        SkiRig rigs[] = {before_a_chasm(SKI_ENDLESS), landed_turned(180, ride),
                         before_a_rock(ride)};
        rig_mount(&rigs[0], ride);
        for (int i = 0; i < COUNT_OF(rigs); i++) {
            rig_play(&rigs[i], SKI_NO_INPUT, 2);
            const SkiGame *game = &rigs[i].game;
            bool smashed = game->tally.rocks_smashed > 0;
            assert_int_equal(rigs[i].seen[SKI_EVENT_RIDE_LOST], !smashed);
            assert_int_equal(game->rider.ride, smashed ? ride : RIDE_NONE);
            assert_int_equal(game->tally.crashes + game->tally.chasm_falls, 0);
        }
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_landing_is_graded_by_how_far_it_is_from_square),
        cmocka_unit_test(a_better_landing_leaves_the_rider_faster),
        cmocka_unit_test(a_jump_pays_the_solvers_score_times_the_chain),
        cmocka_unit_test(a_hard_landing_costs_200_points),
        cmocka_unit_test(a_chain_needs_a_trick_within_three_seconds_and_a_clean_landing),
        cmocka_unit_test(a_rock_costs_a_tumble_which_tapping_shortens),
        cmocka_unit_test(hopping_a_rock_is_a_trick),
        cmocka_unit_test(a_tumble_stops_short_of_a_chasm),
        cmocka_unit_test(a_chasm_ends_an_endless_run_and_only_delays_the_others),
        cmocka_unit_test(a_jump_clears_a_chasm_or_ends_in_it_unpaid),
        cmocka_unit_test(a_coin_within_reach_is_taken_once),
        cmocka_unit_test(the_comet_is_faster_until_its_time_is_up),
        cmocka_unit_test(the_heron_floats_but_changes_no_flight_under_way),
        cmocka_unit_test(the_yak_smashes_rocks),
        cmocka_unit_test(every_ride_takes_one_hit_of_any_kind),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
