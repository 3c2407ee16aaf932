// The rules of classic, zen and arcade.
#include "fruit/stage.h"
#include "support/check.h"

static void drop_one(Stage *stage, FruitKind kind) {
    stage_lob(stage, kind, vec2(640, 300), 0);
    stage_wait(stage, 60);
}

static void wait_for_the_end(Stage *stage) {
    while (stage->game.end == FRUIT_END_NONE) {
        stage_wait(stage, 1);
    }
}

TEST(classic_ends_with_the_third_drop) {
    Stage stage = stage_empty(FRUIT_CLASSIC);
    drop_one(&stage, FRUIT_BOMB);
    drop_one(&stage, FRUIT_APPLE);
    drop_one(&stage, FRUIT_APPLE);
    assert_int_equal(stage.game.lives, 1);
    assert_int_equal(stage.game.end, FRUIT_END_NONE);
    drop_one(&stage, FRUIT_APPLE);
    assert_string_equal(FRUIT_END_NAMES[stage.game.end], "lives");
    assert_int_equal(stage.game.tally.dropped, 3);
    assert_int_equal(stage.heard[FRUIT_EVENT_LIFE_LOST], 3);
    assert_int_equal(stage.heard[FRUIT_EVENT_END], 1);
}

TEST(classic_ends_at_a_bomb_and_counts_only_the_fruit_before_it) {
    Stage stage = stage_empty(FRUIT_CLASSIC);
    stage_hang(&stage, FRUIT_BOMB, vec2(320, 300));
    stage_cut_row(&stage, FRUIT_APPLE, 5);
    assert_string_equal(FRUIT_END_NAMES[stage.game.end], "bomb");
    assert_int_equal(stage.game.score, 4);
    assert_int_equal(stage.game.tally.bombs, 1);
}

TEST(every_hundredth_fruit_gives_a_life_back_up_to_three) {
    Stage stage = stage_empty(FRUIT_CLASSIC);
    drop_one(&stage, FRUIT_APPLE);
    for (int i = 1; i <= 200; i++) {
        stage_cut_row(&stage, FRUIT_APPLE, 1);
        assert_int_equal(stage.game.lives, i < 100 ? 2 : 3);
    }
    assert_int_equal(stage.heard[FRUIT_EVENT_LIFE_GAINED], 1);
}

TEST(a_drop_ends_the_streak) {
    Stage stage = stage_empty(FRUIT_ZEN);
    stage_cut_row(&stage, FRUIT_APPLE, 4);
    drop_one(&stage, FRUIT_APPLE);
    stage_cut_row(&stage, FRUIT_APPLE, 2);
    assert_int_equal(stage.game.tally.streak, 2);
    assert_int_equal(stage.game.tally.best_streak, 4);
}

TEST(zen_and_arcade_end_by_the_clock_with_every_fruit_accounted_for) {
    for (int seed = 1; seed <= 10; seed++) {
        Stage stage = stage_round(seed % 2 ? FRUIT_ZEN : FRUIT_ARCADE, seed);
        wait_for_the_end(&stage);
        assert_string_equal(FRUIT_END_NAMES[stage.game.end], "time");
        assert_int_equal(stage.game.ticks, (seed % 2 ? 90 : 60) * TICKS_PER_SECOND);
        assert_int_equal(stage.game.ticks_left, 0);
        assert_true(stage.game.tally.thrown > 100);
        assert_int_equal(stage.game.tally.dropped, stage.game.tally.thrown);
    }
}

TEST(after_the_end_things_fly_on_and_nothing_counts) {
    Stage stage = stage_round(FRUIT_CLASSIC, 1);
    stage_cut_row(&stage, FRUIT_APPLE, 3);
    const Fruit *late = stage_lob(&stage, FRUIT_APPLE, vec2(640, 600), 0.5);
    stage_cut_row(&stage, FRUIT_BOMB, 1);
    FruitGame ended = stage.game;
    double height = late->position.y;
    stage_wait(&stage, 10);
    assert_true(late->position.y > height);
    for (int i = 0; i < 600; i++) {
        stage_drag(&stage, vec2(640, i % 2 * 720), vec2(640, 720 - i % 2 * 720), 1);
        assert_int_equal(stage.last.count, 0);
    }
    assert_int_equal(stage.game.score, 9);
    assert_int_equal(stage.game.ticks, ended.ticks);
    assert_memory_equal(&stage.game.tally, &ended.tally, sizeof ended.tally);
}

TEST(a_golden_fruit_is_worth_fifteen_more) {
    Stage stage = stage_empty(FRUIT_ZEN);
    stage_cut_row(&stage, FRUIT_GOLDEN, 1);
    assert_int_equal(stage.game.score, 16);
    assert_int_equal(stage.game.tally.cut_by_kind[FRUIT_GOLDEN], 1);
}

TEST(an_arcade_bomb_costs_points_the_powers_and_the_run) {
    Stage stage = stage_empty(FRUIT_ARCADE);
    stage_cut_row(&stage, FRUIT_APPLE, 6);
    stage_cut_row(&stage, FRUIT_FREEZE, 1);
    stage_cut_row(&stage, FRUIT_BOMB, 1);
    assert_int_equal(stage.game.score, 37 - 25);
    assert_int_equal(stage.game.power_ticks[FRUIT_POWER_FREEZE], 0);
    assert_int_equal(stage.heard[FRUIT_EVENT_POWER_OFF], 1);
    assert_int_equal(stage.game.run, 0);
    stage_cut_row(&stage, FRUIT_BOMB, 1);
    assert_int_equal(stage.game.score, 0);
    assert_int_equal(stage.latest[FRUIT_EVENT_BOMB].points, -12);
    stage_wait(&stage, 30);
    assert_near(stage.game.clock.pace, 1, 0);
    assert_int_equal(stage.game.end, FRUIT_END_NONE);
}

TEST(freeze_halves_the_pace_for_six_seconds_of_the_clock) {
    Stage stage = stage_empty(FRUIT_ARCADE);
    stage_cut_row(&stage, FRUIT_FREEZE, 1);
    stage_wait(&stage, 358);
    assert_near(stage.game.clock.pace, 0.5, 0);
    assert_int_equal(stage.game.ticks_left, 54 * TICKS_PER_SECOND);
    assert_int_equal(stage.heard[FRUIT_EVENT_POWER_OFF], 0);
    stage_wait(&stage, 1);
    assert_int_equal(stage.heard[FRUIT_EVENT_POWER_OFF], 1);
    stage_wait(&stage, 30);
    assert_near(stage.game.clock.pace, 1, 0);
}

TEST(double_counts_points_twice_while_it_lasts) {
    Stage stage = stage_empty(FRUIT_ARCADE);
    stage_cut_row(&stage, FRUIT_DOUBLE, 1);
    stage_wait(&stage, 400);
    stage_cut_row(&stage, FRUIT_APPLE, 2);
    assert_int_equal(stage.game.score, 1 + 8);
    stage_wait(&stage, 20);
    stage_cut_row(&stage, FRUIT_APPLE, 2);
    assert_int_equal(stage.game.score, 1 + 8 + 4);
}

TEST(frenzy_pours_in_fruit_while_it_lasts) {
    Stage stage = stage_round(FRUIT_ARCADE, 1);
    stage.game.thrower.due_tick = 10000;
    stage_cut_row(&stage, FRUIT_FRENZY, 1);
    stage_wait(&stage, 370);
    assert_between(stage.heard[FRUIT_EVENT_THROW], 24, 28);
    stage_wait(&stage, 370);
    assert_between(stage.heard[FRUIT_EVENT_THROW], 24, 28);
}

TEST(powers_stack) {
    Stage stage = stage_empty(FRUIT_ARCADE);
    for (FruitPower power = 0; power < FRUIT_POWER_COUNT; power++) {
        stage_cut_row(&stage, fruit_power_kind(power), 1);
        assert_int_equal(stage.latest[FRUIT_EVENT_POWER_ON].power, power);
        assert_int_equal(stage.game.tally.most_stacked, power + 1);
    }
    assert_int_equal(stage.game.tally.powers, 3);
}

TEST(the_big_fruit_hangs_takes_ten_hits_a_second_and_bursts_at_the_end) {
    Stage stage = stage_round(FRUIT_ARCADE, 1);
    stage_wait(&stage, 57 * TICKS_PER_SECOND);
    assert_int_equal(stage.latest[FRUIT_EVENT_THROW].kind, FRUIT_POMEGRANATE);
    for (int i = 0; stage.game.end == FRUIT_END_NONE; i++) {
        stage_drag(&stage, vec2(640, i % 2 * 720), vec2(640, 720 - i % 2 * 720), 1);
    }
    assert_int_equal(stage.game.tally.big_hits, 30);
    assert_int_equal(stage.game.score, 30 + 10);
    assert_int_equal(stage.game.tally.cut, 1);
    assert_near(vec2_distance(stage.latest[FRUIT_EVENT_BIG_BURST].position, vec2(640, 360)), 0, 1);
    assert_int_equal(stage.game.pieces[7].kind, FRUIT_POMEGRANATE);
}

TEST(tension_rises_smoothly_as_lives_go) {
    Stage stage = stage_empty(FRUIT_CLASSIC);
    drop_one(&stage, FRUIT_APPLE);
    double earlier = stage.game.tension;
    drop_one(&stage, FRUIT_APPLE);
    stage_wait(&stage, 60);
    assert_between(earlier, 0.01, 0.15);
    assert_between(stage.game.tension, 0.35, 1);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_ends_with_the_third_drop),
        cmocka_unit_test(classic_ends_at_a_bomb_and_counts_only_the_fruit_before_it),
        cmocka_unit_test(every_hundredth_fruit_gives_a_life_back_up_to_three),
        cmocka_unit_test(a_drop_ends_the_streak),
        cmocka_unit_test(zen_and_arcade_end_by_the_clock_with_every_fruit_accounted_for),
        cmocka_unit_test(after_the_end_things_fly_on_and_nothing_counts),
        cmocka_unit_test(a_golden_fruit_is_worth_fifteen_more),
        cmocka_unit_test(an_arcade_bomb_costs_points_the_powers_and_the_run),
        cmocka_unit_test(freeze_halves_the_pace_for_six_seconds_of_the_clock),
        cmocka_unit_test(double_counts_points_twice_while_it_lasts),
        cmocka_unit_test(frenzy_pours_in_fruit_while_it_lasts),
        cmocka_unit_test(powers_stack),
        cmocka_unit_test(the_big_fruit_hangs_takes_ten_hits_a_second_and_bursts_at_the_end),
        cmocka_unit_test(tension_rises_smoothly_as_lives_go),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
