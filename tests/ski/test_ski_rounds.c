// Whole rounds: how they end, and what holds throughout.
#include "assist/ski/bot.h"
#include "players/ski_player.h"
#include "players/ski_rig.h"
#include "round/round.h"
#include "support/check.h"

static void play_as_regular(SkiRig *rig, double seconds) {
    SkiPlayer player = ski_player(SKI_SKILLS[1], 1);
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        rig_step(rig, ski_player_play(&player, &rig->game));
    }
}

TEST(an_idle_rider_is_caught_in_15_to_60_seconds) {
    for (int seed = 1; seed <= 200; seed++) {
        SkiRig rig = rig_round(SKI_ENDLESS, seed);
        while (rig.game.end == SKI_PLAYING && rig.game.ticks < 61 * TICKS_PER_SECOND) {
            rig_step(&rig, SKI_NO_INPUT);
        }
        assert_int_equal(rig.game.end, SKI_END_AVALANCHE);
        assert_between(rig.game.ticks * TICK_SECONDS, 15, 60);
        assert_true(rig.game.tension > 0.6);
    }
}

static void play_at_random(SkiRig *rig, Rng *rng, double seconds) {
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        rig_step(rig, (SkiInput){rig->game.button != rng_chance(rng, 0.04), rng_unit(rng)});
    }
}

TEST(random_input_never_leaves_the_rider_under_the_snow_or_stuck) {
    for (int seed = 0; seed < 20 * SKI_MODES * RIDE_KINDS; seed++) {
        SkiMode mode = seed % SKI_MODES;
        SkiRig rig = rig_round(mode, seed);
        ski_place(&rig.game, (mode == SKI_RACE ? 7.0 : 20.0) * seed, 14);
        Rng rng = rng_seeded(seed, 0);
        for (int spell = 0; spell < 8 && rig.game.end == SKI_PLAYING; spell++) {
            double from = rig.game.rider.position.x;
            rig_mount(&rig, seed / SKI_MODES % RIDE_KINDS);
            play_at_random(&rig, &rng, 5);
            assert_true(rig.game.rider.position.x > from + 5 || rig.game.end != SKI_PLAYING);
        }
        assert_true(mode == SKI_ENDLESS || rig.game.end == SKI_PLAYING ||
                    (mode == SKI_RACE && rig.game.end == SKI_END_FINISH));
    }
}

TEST(the_same_seed_and_input_give_the_same_round) {
    SkiRig first = rig_round(SKI_ENDLESS, 5), again = rig_round(SKI_ENDLESS, 5);
    SkiRig other = rig_round(SKI_ENDLESS, 6);
    play_as_regular(&first, 40);
    play_as_regular(&again, 40);
    play_as_regular(&other, 40);
    assert_int_equal(first.game.score, again.game.score);
    assert_near(first.game.rider.position.x, again.game.rider.position.x, 0);
    assert_near(first.game.rider.tilt, again.game.rider.tilt, 0);
    assert_int_not_equal(first.game.score, other.game.score);
}

TEST(the_avalanche_keeps_close_and_gains_over_a_run) {
    SkiRig rig = rig_even_slope(SKI_ENDLESS);
    rig.game.avalanche.x = -5000;
    rig_step(&rig, SKI_NO_INPUT);
    assert_near(rig.game.rider.position.x - rig.game.avalanche.x, 120, 1e-6);
    rig_play(&rig, SKI_NO_INPUT, 30);
    assert_true(rig.game.tension < 0.05);
    rig_play(&rig, SKI_NO_INPUT, 150);
    assert_int_equal(rig.game.end, SKI_END_AVALANCHE);
}

TEST(after_the_end_the_world_moves_on_and_nothing_counts) {
    SkiRig rig = rig_even_slope(SKI_ENDLESS);
    rig_play(&rig, (SkiInput){true, 1}, 1.2);
    rig.game.avalanche.x = rig.game.rider.position.x + 1;
    rig_step(&rig, SKI_NO_INPUT);
    SkiGame ended = rig.game;
    play_as_regular(&rig, 10);
    assert_int_equal(rig.seen[SKI_EVENT_END], 1);
    assert_int_equal(rig.seen[SKI_EVENT_LANDING], 1);
    assert_int_equal(rig.game.score, ended.score);
    assert_int_equal(rig.game.ticks, ended.ticks);
    assert_int_equal(rig.game.tally.flips + rig.game.tally.crashes, 0);
    assert_near(rig.game.tally.distance, ended.tally.distance, 0);
    assert_near(rig.game.rider.speed, 0, 0);
    assert_true(rig.game.avalanche.x > rig.game.rider.position.x + 100);
}

TEST(a_race_ends_at_2000_metres_and_pays_for_time) {
    SkiRig quick = rig_even_slope(SKI_RACE), slow = quick;
    slow.game.ticks = 10 * TICKS_PER_SECOND;
    rig_play(&quick, SKI_NO_INPUT, 100);
    rig_play(&slow, SKI_NO_INPUT, 100);
    assert_int_equal(quick.game.end, SKI_END_FINISH);
    assert_near(quick.game.tally.distance, 2000, 0);
    assert_near(quick.game.ticks * TICK_SECONDS, 2000 / quick.game.rider.velocity.x, 0.5);
    assert_int_equal(quick.game.score - slow.game.score, 5000);
}

TEST(the_ghost_of_a_race_is_the_best_bot_whatever_the_player_does) {
    static Round round;
    round_start(&round, (RoundPlan){.game = GAME_SKI, .mode = SKI_RACE, .seed = 3});
    SkiRig alone = rig_round(SKI_RACE, 3);
    SkiBot bot;
    ski_bot_start(&bot, SKI_BOT_BEST);
    SkiPlayer player = ski_player(SKI_SKILLS[0], 3);
    while (alone.game.end == SKI_PLAYING) {
        round_step(&round, &(Input){.ski = ski_player_play(&player, &round.now.ski)});
        rig_step(&alone, ski_bot_play(&bot, &alone.game));
        assert_near(round.ghost.now.rider.position.x, alone.game.rider.position.x, 0);
    }
    assert_int_equal(round.ghost.now.end, SKI_END_FINISH);
    assert_int_equal(round.now.ski.end, SKI_PLAYING);
}

TEST(nothing_trips_a_rider_beyond_the_finish) {
    for (int seed = 1; seed <= 20; seed++) {
        SkiRig rig = rig_round(SKI_RACE, seed);
        ski_place(&rig.game, 1999, 20);
        rig_play(&rig, SKI_NO_INPUT, 30);
        assert_int_equal(rig.seen[SKI_EVENT_CHASM_FALL], 0);
        assert_true(rig.last[SKI_EVENT_ROCK_HIT].at.x <= 2000);
    }
}

TEST(a_thousand_kilometres_out_is_as_smooth_as_the_start) {
    SkiRig rig = rig_round(SKI_ZEN, 4);
    ski_place(&rig.game, 1e6, 20);
    rig.game.score = INT32_MAX;
    static SkiBot bot;
    ski_bot_start(&bot, SKI_BOT_BEST);
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        Rider before = rig.game.rider;
        rig_step(&rig, ski_bot_play(&bot, &rig.game));
        const Rider *rider = &rig.game.rider;
        if (rider->state == before.state) {
            assert_near(rider->position.x - before.position.x, before.velocity.x * TICK_SECONDS,
                        0.003);
        }
    }
    assert_near(rig.game.tally.distance, rig.game.rider.position.x, 0);
    assert_between(rig.game.tally.longest_clean_run, 1200, 2000);
    assert_true(rig.game.tally.flips > 30 && rig.game.score > INT32_MAX);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_rider_is_caught_in_15_to_60_seconds),
        cmocka_unit_test(random_input_never_leaves_the_rider_under_the_snow_or_stuck),
        cmocka_unit_test(the_same_seed_and_input_give_the_same_round),
        cmocka_unit_test(the_avalanche_keeps_close_and_gains_over_a_run),
        cmocka_unit_test(after_the_end_the_world_moves_on_and_nothing_counts),
        cmocka_unit_test(a_race_ends_at_2000_metres_and_pays_for_time),
        cmocka_unit_test(the_ghost_of_a_race_is_the_best_bot_whatever_the_player_does),
        cmocka_unit_test(nothing_trips_a_rider_beyond_the_finish),
        cmocka_unit_test(a_thousand_kilometres_out_is_as_smooth_as_the_start),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
