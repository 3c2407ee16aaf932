// What is thrown, and that a seed settles it.
#include <string.h>

#include "fruit/stage.h"
#include "fruit/toss.h"
#include "fruit/waves.h"
#include "players/fruit_rounds.h"
#include "support/check.h"

static int count_of(const FruitWave *wave, FruitKind least, FruitKind most) {
    int count = 0;
    for (int i = 0; i < wave->count; i++) {
        count += wave->throws[i].kind >= least && wave->throws[i].kind <= most;
    }
    return count;
}

static double apex_of(const FruitFlight *flight) {
    return fruit_flight_position(flight, fruit_flight_apex(flight)).y;
}

TEST(every_arc_starts_out_of_sight_and_stays_on_the_field) {
    for (int i = 0; i < 900; i++) {
        FruitWave wave = fruit_wave(i, i % FRUIT_MODE_COUNT, i % 300);
        for (const FruitThrow *one = wave.throws; one < wave.throws + wave.count; one++) {
            const FruitFlight *flight = &one->flight;
            double radius = FRUIT_KINDS[one->kind].radius;
            double end = fruit_flight_end(flight);
            assert_between(radius / FRUIT_FIELD_HEIGHT, 0.06, 0.09);
            assert_true(flight->origin.y <= -radius);
            assert_between(apex_of(flight), 0.4 * FRUIT_FIELD_HEIGHT, FRUIT_FIELD_HEIGHT - radius);
            assert_between(end - flight->start, 1.5, 2.25);
            assert_between(flight->origin.x, radius, FRUIT_FIELD_WIDTH - radius);
            assert_between(fruit_flight_position(flight, end).x, radius,
                           FRUIT_FIELD_WIDTH - radius);
        }
    }
}

TEST(a_wave_is_spread_in_height_and_in_time) {
    for (int seed = 0; seed < 100; seed++) {
        FruitWave wave = fruit_wave(seed, FRUIT_ZEN, 18);
        double lowest = INFINITY, highest = 0;
        for (int i = 0; i < wave.count; i++) {
            lowest = lesser(lowest, apex_of(&wave.throws[i].flight));
            highest = greater(highest, apex_of(&wave.throws[i].flight));
            assert_near(wave.throws[i].flight.start, 0.1 * i, 1e-9);
        }
        assert_true(highest - lowest > 0.35 * FRUIT_FIELD_HEIGHT);
    }
}

TEST(waves_build_and_breathe) {
    int sizes[105];
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        FruitWave wave = fruit_wave(1, FRUIT_CLASSIC, i);
        sizes[i] = count_of(&wave, 0, FRUIT_GOLDEN);
    }
    assert_true(sizes[3] < sizes[23] && sizes[23] < sizes[103]);
    assert_true(sizes[100] < sizes[103] && sizes[104] < sizes[100]);
}

static double throws_a_second(FruitMode mode, int number) {
    FruitWave wave = fruit_wave(1, mode, number);
    return count_of(&wave, 0, FRUIT_DOUBLE) / (wave.ticks * TICK_SECONDS);
}

TEST(the_pace_grows_in_every_mode) {
    for (FruitMode mode = 0; mode < FRUIT_MODE_COUNT; mode++) {
        assert_true(throws_a_second(mode, 40) > 1.4 * throws_a_second(mode, 0));
    }
}

TEST(classic_keeps_its_low_arcs_for_later) {
    double early = INFINITY, late = INFINITY;
    for (int seed = 0; seed < 100; seed++) {
        FruitWave first = fruit_wave(seed, FRUIT_CLASSIC, 0);
        FruitWave later = fruit_wave(seed, FRUIT_CLASSIC, 400);
        early = lesser(early, apex_of(&first.throws[0].flight));
        late = lesser(late, apex_of(&later.throws[0].flight));
    }
    assert_true(early > 0.64 * FRUIT_FIELD_HEIGHT && late < 0.5 * FRUIT_FIELD_HEIGHT);
}

static double landing_x(const FruitFlight *flight) {
    return fruit_flight_position(flight, fruit_flight_end(flight)).x;
}

TEST(waves_come_as_volleys_fans_runs_and_crosses) {
    int volleys = 0, fans = 0, runs = 0, crosses = 0;
    for (int seed = 0; seed < 200; seed++) {
        FruitWave wave = fruit_wave(seed, FRUIT_ZEN, 18);
        const FruitFlight *first = &wave.throws[0].flight;
        const FruitFlight *last = &wave.throws[wave.count - 1].flight;
        bool leaves_together = fabs(first->origin.x - last->origin.x) < 360;
        if (fabs(first->origin.x - wave.throws[1].flight.origin.x) > 600) {
            crosses++;
        } else if (fabs(landing_x(first) - landing_x(last)) > 850 && leaves_together) {
            fans++;
        } else {
            *(fabs(last->origin.x - landing_x(last)) > 500 ? &runs : &volleys) += 1;
        }
    }
    assert_true(volleys > 30 && fans > 30 && runs > 30 && crosses > 30);
}

TEST(each_mode_throws_only_what_it_has) {
    for (FruitMode mode = 0; mode < FRUIT_MODE_COUNT; mode++) {
        int golden = 0, bombs = 0, powers[FRUIT_POWER_COUNT] = {};
        for (int i = 0; i < 1000; i++) {
            FruitWave wave = fruit_wave(i / 25, mode, i % 25);
            golden += count_of(&wave, FRUIT_GOLDEN, FRUIT_GOLDEN);
            bombs += count_of(&wave, FRUIT_BOMB, FRUIT_BOMB);
            for (FruitPower power = 0; power < FRUIT_POWER_COUNT; power++) {
                powers[power] += count_of(&wave, fruit_power_kind(power), fruit_power_kind(power));
            }
        }
        assert_between(golden, 15, 80);
        assert_int_equal(bombs > 0, mode != FRUIT_ZEN);
        for (FruitPower power = 0; power < FRUIT_POWER_COUNT; power++) {
            assert_int_equal(powers[power] > 0, mode == FRUIT_ARCADE);
        }
    }
}

static int longest_clear_ticks(const FruitWave *wave, const FruitFlight *flight) {
    int longest = 0, clear = 0;
    for (int tick = 0; tick < 140; tick++) {
        double time = flight->start + tick * TICK_SECONDS;
        Vec2 place = fruit_flight_position(flight, time);
        clear = place.y > 50 ? clear + 1 : 0;
        for (const FruitThrow *bomb = wave->throws; bomb < wave->throws + wave->count; bomb++) {
            if (bomb->kind == FRUIT_BOMB &&
                vec2_distance(place, fruit_flight_position(&bomb->flight, time)) < 160) {
                clear = 0;
            }
        }
        longest = greater_int(longest, clear);
    }
    return longest;
}

TEST(no_bomb_shadows_a_fruit) {
    for (int seed = 0; seed < 400; seed++) {
        FruitWave wave = fruit_wave(seed, FRUIT_CLASSIC, 200 + seed);
        for (int i = 0; i < count_of(&wave, 0, FRUIT_GOLDEN); i++) {
            assert_true(longest_clear_ticks(&wave, &wave.throws[i].flight) >= 35);
        }
    }
}

TEST(the_first_fruit_is_up_within_a_second) {
    for (int seed = 0; seed < 30; seed++) {
        Stage stage = stage_round(seed % FRUIT_MODE_COUNT, seed);
        stage_wait(&stage, TICKS_PER_SECOND);
        assert_true(stage.game.fruit[0].position.y > stage.game.fruit[0].radius);
    }
}

// A sum over when and how each wave's throws were put in the slots. Frenzy's go straight up.
static double waves_thrown(FruitBotKind kind, FruitMode mode, uint64_t seed) {
    FruitGame game;
    FruitBot bot;
    fruit_start(&game, mode, seed);
    fruit_bot_start(&bot, kind, &game);
    int64_t sum = 0;
    while (game.end == FRUIT_END_NONE) {
        uint32_t last_id = game.last_id;
        fruit_round_step(&game, fruit_bot_play(&bot, &game));
        for (const Fruit *fruit = game.fruit; fruit < game.fruit + FRUIT_SLOTS; fruit++) {
            if (fruit->id > last_id && !fruit->flying) {
                Vec2 apex = {fruit->flight.origin.x, apex_of(&fruit->flight)};
                sum += game.ticks * (fruit->kind + lround(apex.x) + 7 * lround(apex.y));
            }
        }
    }
    return (double)sum;
}

TEST(a_seed_throws_the_same_waves_whatever_the_player_does) {
    for (FruitMode mode = FRUIT_ZEN; mode <= FRUIT_ARCADE; mode++) {
        double untouched = waves_thrown(FRUIT_BOT_IDLE, mode, 7);
        assert_near(waves_thrown(FRUIT_BOT_GREEDY, mode, 7), untouched, 0);
        assert_near(waves_thrown(FRUIT_BOT_BEST, mode, 7), untouched, 0);
        assert_true(waves_thrown(FRUIT_BOT_IDLE, mode, 8) != untouched);
    }
}

static void assert_same_round(const FruitGame *a, const FruitGame *b) {
    assert_int_equal(a->score, b->score);
    assert_near(a->clock.time, b->clock.time, 0);
    assert_memory_equal(&a->tally, &b->tally, sizeof a->tally);
    for (int i = 0; i < FRUIT_SLOTS; i++) {
        assert_near(vec2_distance(a->fruit[i].position, b->fruit[i].position), 0, 0);
    }
}

TEST(the_same_seed_and_inputs_give_the_same_round_and_a_copy_carries_on) {
    static FruitInput inputs[60 * TICKS_PER_SECOND];
    FruitGame played, replayed, copied;
    fruit_start(&played, FRUIT_ARCADE, 5);
    FruitCheat cheat = fruit_cheat((FruitTrick){5, 0.1, 0.9}, &played);
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        inputs[i] = fruit_cheat_play(&cheat);
        fruit_round_step(&played, inputs[i]);
    }
    memset(&replayed, 0xa5, sizeof replayed);
    fruit_start(&replayed, FRUIT_ARCADE, 5);
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        if (i == 1500) {
            copied = replayed;
        }
        fruit_round_step(&replayed, inputs[i]);
    }
    for (int i = 1500; i < COUNT_OF(inputs); i++) {
        fruit_round_step(&copied, inputs[i]);
    }
    assert_true(played.tally.cut > 50);
    assert_same_round(&played, &replayed);
    assert_same_round(&played, &copied);
}

static int slots_in_use(const FruitGame *game) {
    int used = 0;
    for (int i = 0; i < FRUIT_SLOTS; i++) {
        used += game->fruit[i].id != 0;
    }
    return used;
}

TEST(the_slots_hold_the_latest_waves_and_every_power_at_once_with_nothing_cut) {
    Stage late = stage_round(FRUIT_CLASSIC, 1);
    late.game.thrower.number = 1'000'000;
    late.game.lives = 0;
    Stage stacked = stage_round(FRUIT_ARCADE, 1);
    for (int tick = 0; tick < 3000; tick++) {
        if (tick % 300 == 0) {
            stage_cut_row(&stacked, FRUIT_FREEZE, 1);
            stage_cut_row(&stacked, FRUIT_FRENZY, 1);
        }
        stage_wait(&late, 1);
        stage_wait(&stacked, 1);
        assert_true(slots_in_use(&late.game) < FRUIT_SLOTS);
        assert_true(slots_in_use(&stacked.game) < FRUIT_SLOTS);
    }
}

TEST(the_textbook_toss_keeps_to_its_ranges) {
    Rng rng = rng_seeded(1, 0);
    int leftward = 0;
    for (int i = 0; i < 1000; i++) {
        FruitToss toss = fruit_toss(&rng);
        assert_between(toss.radius, 20, 35);
        assert_between(toss.flight.origin.x, 160, 640);
        assert_between(vec2_length(toss.flight.velocity), 300, 500);
        assert_true(toss.flight.velocity.y >= fabs(toss.flight.velocity.x));
        assert_between(fruit_flight_end(&toss.flight), 0.8, FRUIT_TOSS_SECONDS);
        leftward += toss.flight.velocity.x < 0;
    }
    assert_between(leftward, 440, 560);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_arc_starts_out_of_sight_and_stays_on_the_field),
        cmocka_unit_test(a_wave_is_spread_in_height_and_in_time),
        cmocka_unit_test(waves_build_and_breathe),
        cmocka_unit_test(the_pace_grows_in_every_mode),
        cmocka_unit_test(classic_keeps_its_low_arcs_for_later),
        cmocka_unit_test(waves_come_as_volleys_fans_runs_and_crosses),
        cmocka_unit_test(each_mode_throws_only_what_it_has),
        cmocka_unit_test(no_bomb_shadows_a_fruit),
        cmocka_unit_test(the_first_fruit_is_up_within_a_second),
        cmocka_unit_test(a_seed_throws_the_same_waves_whatever_the_player_does),
        cmocka_unit_test(the_same_seed_and_inputs_give_the_same_round_and_a_copy_carries_on),
        cmocka_unit_test(the_slots_hold_the_latest_waves_and_every_power_at_once_with_nothing_cut),
        cmocka_unit_test(the_textbook_toss_keeps_to_its_ranges),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
