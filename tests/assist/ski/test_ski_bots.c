#include "assist/ski/bot.h"
#include "players/ski_player.h"
#include "players/ski_rig.h"
#include "ski/stretch.h"
#include "support/check.h"

// Checks on the way that each jump lands as it was shown.
static void play(SkiRig *rig, SkiBot *bot, double seconds) {
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        int landings = rig->seen[SKI_EVENT_LANDING];
        rig_step(rig, ski_bot_play(bot, &rig->game));
        if (rig->seen[SKI_EVENT_LANDING] > landings && bot->plan.flying && bot->plan.ready) {
            const Jump *landed = &rig->last[SKI_EVENT_LANDING].jump;
            assert_near(vec2_distance(landed->landing, bot->plan.jump.landing), 0, 0.1);
            assert_true(bot->kind != SKI_BOT_BEST || landed->flips == bot->plan.jump.flips);
        }
    }
}

static SkiRig played(SkiBotKind kind, SkiMode mode, uint64_t seed, double seconds) {
    SkiRig rig = rig_round(mode, seed);
    SkiBot bot;
    ski_bot_start(&bot, kind);
    play(&rig, &bot, seconds);
    return rig;
}

TEST(best_lands_its_flips_in_every_mode_and_on_every_ride) {
    for (int seed = 1; seed <= 200; seed++) {
        SkiMode mode = seed % SKI_MODES;
        SkiRig rig = rig_round(mode, seed);
        Stretch start;
        stretch_lay(&start, seed, seed % (mode == SKI_RACE ? 7 : 19));
        ski_place(&rig.game, start.from, 20);
        rig_mount(&rig, seed % RIDE_KINDS);
        SkiBot bot;
        ski_bot_start(&bot, SKI_BOT_BEST);
        play(&rig, &bot, 20);
        assert_int_equal(rig.game.end, SKI_PLAYING);
        assert_int_equal(rig.game.tally.crashes + rig.game.tally.stumbles, 0);
        assert_true(rig.game.tally.flips >= 5);
    }
}

TEST(best_outscores_greedy_and_goes_for_rides) {
    int64_t best = 0, greedy = 0;
    int rides = 0;
    for (int seed = 1; seed <= 6; seed++) {
        SkiRig daring = played(SKI_BOT_BEST, SKI_ENDLESS, seed, 120);
        SkiRig plain = played(SKI_BOT_GREEDY, SKI_ENDLESS, seed, 120);
        assert_true(plain.game.tally.flips > 30 && plain.game.tally.rocks_hopped > 5);
        best += daring.game.score;
        greedy += plain.game.score;
        rides += daring.game.tally.rides;
    }
    assert_true(best > 1.5 * (double)greedy);
    assert_true(rides >= 20); // of 24 at most
}

TEST(best_trades_flips_for_speed_when_the_avalanche_is_near) {
    double distance[2] = {};
    int flips[2] = {};
    for (int run = 0; run < 60; run++) {
        int near = run % 2;
        SkiRig rig = rig_round(SKI_ENDLESS, run / 2);
        SkiBot bot;
        ski_bot_start(&bot, SKI_BOT_BEST);
        for (int tick = 0; tick < 40 * TICKS_PER_SECOND; tick++) {
            rig.game.avalanche = (Avalanche){rig.game.rider.position.x - (near ? 45 : 120), 20};
            rig_step(&rig, ski_bot_play(&bot, &rig.game));
        }
        distance[near] += rig.game.tally.distance;
        flips[near] += rig.game.tally.flips;
    }
    assert_true(distance[1] > 1.005 * distance[0]);
    assert_true(flips[1] / distance[1] < 0.96 * flips[0] / distance[0]);
}

TEST(best_finishes_a_race_and_then_lets_go) {
    SkiRig rig = played(SKI_BOT_BEST, SKI_RACE, 1, 100);
    assert_int_equal(rig.game.end, SKI_END_FINISH);
    assert_between(rig.game.ticks * TICK_SECONDS, 60, 90);
}

TEST(idle_gives_no_input) {
    SkiRig rig = played(SKI_BOT_IDLE, SKI_ZEN, 1, 30);
    assert_int_equal(rig.game.tally.jumps, rig.game.tally.ramps);
    assert_int_equal(rig.game.tally.flips, 0);
}

// What the player has already launched may be past saving; everything after it must be clean.
TEST(best_takes_over_at_any_moment) {
    int in_the_air = 0, troubled = 0;
    for (int seed = 1; seed <= 100; seed++) {
        SkiRig rig = rig_round(SKI_ZEN, seed);
        SkiBot bot;
        ski_bot_start(&bot, SKI_BOT_BEST);
        play(&rig, &bot, 2);
        SkiPlayer player = ski_player(SKI_SKILLS[1], seed);
        for (int tick = 0; tick < 300 + 11 * seed; tick++) {
            rig_step(&rig, ski_player_play(&player, &rig.game));
        }
        in_the_air += rig.game.rider.state == RIDER_FLYING;
        SkiTally handed = rig.game.tally;
        play(&rig, &bot, 5);
        int crashes = rig.game.tally.crashes;
        troubled += crashes > handed.crashes;
        play(&rig, &bot, 7);
        assert_int_equal(rig.game.tally.crashes, crashes);
        assert_true(rig.game.tally.flips > handed.flips);
    }
    assert_true(in_the_air > 40);
    assert_true(troubled <= 5);
}

TEST(a_copy_of_a_bot_plays_on_as_the_bot_does) {
    SkiRig rig = rig_round(SKI_ENDLESS, 8);
    SkiBot bot;
    ski_bot_start(&bot, SKI_BOT_BEST);
    play(&rig, &bot, 9.3);
    SkiRig twin_rig = rig;
    SkiBot twin = bot;
    play(&rig, &bot, 20);
    play(&twin_rig, &twin, 20);
    assert_int_equal(twin_rig.game.score, rig.game.score);
    assert_near(twin_rig.game.rider.position.x, rig.game.rider.position.x, 0);
}

TEST(best_takes_the_ramps_and_lands_softly) {
    double distance = 0;
    int ramps = 0, jumps = 0, hard = 0;
    for (int seed = 1; seed <= 10; seed++) {
        SkiTally tally = played(SKI_BOT_BEST, SKI_ZEN, seed, 120).game.tally;
        distance += tally.distance;
        ramps += tally.ramps;
        jumps += tally.jumps;
        hard += tally.hard_landings;
    }
    assert_true(ramps > 0.87 * distance / 200);
    assert_true(hard < 0.04 * jumps);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(best_lands_its_flips_in_every_mode_and_on_every_ride),
        cmocka_unit_test(best_outscores_greedy_and_goes_for_rides),
        cmocka_unit_test(best_trades_flips_for_speed_when_the_avalanche_is_near),
        cmocka_unit_test(best_finishes_a_race_and_then_lets_go),
        cmocka_unit_test(idle_gives_no_input),
        cmocka_unit_test(best_takes_over_at_any_moment),
        cmocka_unit_test(a_copy_of_a_bot_plays_on_as_the_bot_does),
        cmocka_unit_test(best_takes_the_ramps_and_lands_softly),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
