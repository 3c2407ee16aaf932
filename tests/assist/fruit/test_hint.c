// The hint: what it promises, when, and how still it holds.
#include "fruit/stage.h"
#include "players/fruit_rounds.h"
#include "support/check.h"

// Lets time pass with the hint on.
static void watch(Stage *stage, FruitHint *hint, int ticks) {
    for (int i = 0; i < ticks; i++) {
        stage_wait(stage, 1);
        fruit_hint_update(hint, &stage->game);
    }
}

static FruitHint first_hint(Stage *stage, CutMethod method) {
    FruitHint hint;
    fruit_hint_start(&hint, method);
    while (hint.count == 0 && stage->game.ticks < 60) {
        watch(stage, &hint, 1);
    }
    return hint;
}

// Four that are in line only at the tops of their arcs, 0.7 s from now.
static Stage line_up() {
    Stage stage = stage_empty(FRUIT_CLASSIC);
    for (int i = 0; i < 4; i++) {
        stage_lob(&stage, FRUIT_ORANGE, vec2(400 + 160 * i, 500), 0.7 + 0.04 * i);
    }
    return stage;
}

static void make_the_cut(Stage *stage, FruitHint *hint) {
    FruitHintCut cut = hint->cuts[0];
    FruitArm arm = {.position = cut.stroke.from};
    double start = stage->game.ticks + cut.seconds_left * TICKS_PER_SECOND;
    fruit_arm_intend(&arm, cut.stroke, start, (FruitSlip){});
    while (arm.doing != FRUIT_ARM_FREE) {
        stage_step(stage, fruit_arm_move(&arm, stage->game.ticks));
        fruit_hint_update(hint, &stage->game);
    }
}

TEST(every_method_shows_a_line_up_in_time_and_goes_when_it_is_cut) {
    for (CutMethod method = 0; method < CUT_METHOD_COUNT; method++) {
        Stage stage = line_up();
        FruitHint hint = first_hint(&stage, method);
        assert_int_equal(hint.cuts[0].count, 4);
        assert_true(hint.cuts[0].seconds_left >= 0.4);
        make_the_cut(&stage, &hint);
        assert_int_equal(stage.game.tally.best_combo, 4);
        assert_int_equal(hint.count, 0);
    }
}

TEST(it_rings_where_the_fruit_will_be_and_is_no_longer_than_it_needs) {
    Stage stage = line_up();
    FruitHintCut cut = first_hint(&stage, CUT_EXACT).cuts[0];
    for (const FruitHintTarget *target = cut.targets; target < cut.targets + cut.count; target++) {
        const Fruit *fruit = &stage.game.fruit[target->slot];
        assert_int_equal(fruit->id, target->id);
        Vec2 then = fruit_flight_position(&fruit->flight, target->time);
        assert_near(vec2_distance(then, target->place), 0, 0.5);
        assert_between(segment_distance(cut.stroke, then), 0, fruit_reach(fruit) - 15);
    }
    assert_between(vec2_distance(cut.stroke.from, cut.stroke.to), 480, 700);
}

TEST(it_holds_still_and_counts_down_and_goes_when_it_is_missed) {
    Stage stage = line_up();
    FruitHint hint = first_hint(&stage, CUT_EXACT);
    FruitHintCut first = hint.cuts[0];
    int ticks = 0;
    for (; hint.count > 0 && hint.cuts[0].id == first.id; ticks++) {
        assert_memory_equal(&hint.cuts[0].stroke, &first.stroke, sizeof first.stroke);
        assert_near(hint.cuts[0].seconds_left, first.seconds_left - ticks * TICK_SECONDS, 1e-6);
        watch(&stage, &hint, 1);
    }
    assert_between(ticks * TICK_SECONDS - first.seconds_left, 0.2, 0.5);
}

TEST(it_gives_way_to_a_clearly_better_cut) {
    Stage stage = stage_empty(FRUIT_ZEN);
    stage.game.blade.position = vec2(3000, 0); // so far off that no early cut is offered
    stage_hang(&stage, FRUIT_ORANGE, vec2(200, 200));
    FruitHint hint = first_hint(&stage, CUT_EXACT);
    assert_int_equal(hint.cuts[0].count, 1);
    for (int i = 0; i < 4; i++) {
        stage_hang(&stage, FRUIT_ORANGE, vec2(500 + 130 * i, 600));
    }
    watch(&stage, &hint, 20);
    assert_int_equal(hint.cuts[0].count, 4);
}

TEST(it_withdraws_a_cut_that_a_bomb_is_about_to_cross) {
    Stage stage = line_up();
    FruitHint hint = first_hint(&stage, CUT_EXACT);
    FruitHintCut cut = hint.cuts[0];
    Vec2 amid = vec2_lerp(cut.stroke.from, cut.stroke.to, 0.5);
    stage_lob(&stage, FRUIT_BOMB, amid, cut.seconds_left + 0.1);
    watch(&stage, &hint, 1);
    assert_true(hint.count == 0 || hint.cuts[0].id != cut.id);
}

TEST(it_offers_a_sequence_in_which_no_fruit_comes_twice) {
    Stage stage = stage_empty(FRUIT_ZEN);
    const Vec2 places[] = {{200, 620}, {400, 620}, {600, 620}, {800, 620}, {250, 350},
                           {520, 350}, {900, 350}, {700, 110}, {1100, 110}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        stage_hang(&stage, FRUIT_KIWI, places[i]);
    }
    FruitHint hint = first_hint(&stage, CUT_EXACT);
    watch(&stage, &hint, 15);
    assert_int_equal(hint.count, 3);
    for (int left = 4; left >= 2; left--) {
        int before = stage.game.tally.cut;
        assert_int_equal(hint.cuts[0].count, left);
        make_the_cut(&stage, &hint);
        assert_int_equal(stage.game.tally.cut - before, left);
    }
}

TEST(its_countdown_allows_for_freeze) {
    Stage stage = line_up();
    stage.game.power_ticks[FRUIT_POWER_FREEZE] = stage.game.clock.freeze_ticks = 300;
    FruitHint hint = first_hint(&stage, CUT_EXACT);
    FruitHintCut cut = hint.cuts[0];
    watch(&stage, &hint, (int)lround(cut.seconds_left * TICKS_PER_SECOND));
    assert_near(stage.game.clock.time, cut.moment, TICK_SECONDS / 2);
}

TEST(it_points_at_the_big_fruit_and_at_nothing_after_the_end) {
    Stage stage = stage_round(FRUIT_ARCADE, 1);
    stage_wait(&stage, 56 * TICKS_PER_SECOND);
    FruitHint hint;
    fruit_hint_start(&hint, CUT_EXACT);
    watch(&stage, &hint, 10);
    assert_int_equal(hint.count, 1);
    make_the_cut(&stage, &hint);
    assert_true(stage.game.big.hanging);
    watch(&stage, &hint, stage.game.ticks_left);
    assert_int_equal(hint.count, 0);
}

TEST(a_simulated_hand_gets_what_it_is_promised_and_no_bomb) {
    int strokes = 0, kept = 0;
    for (int seed = 1; seed <= 4; seed++) {
        FruitGame game;
        FruitHint hint;
        fruit_start(&game, FRUIT_ARCADE, seed);
        fruit_hint_start(&hint, CUT_EXACT);
        FruitFollower follower = fruit_follower(&game);
        while (game.end == FRUIT_END_NONE) {
            fruit_follower_step(&follower, &hint, &game);
        }
        assert_int_equal(game.tally.bombs, 0);
        assert_true(game.tally.cut > 0.85 * game.tally.thrown);
        strokes += follower.all.strokes;
        kept += follower.all.kept;
    }
    assert_true(kept > 0.93 * strokes);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_shows_a_line_up_in_time_and_goes_when_it_is_cut),
        cmocka_unit_test(it_rings_where_the_fruit_will_be_and_is_no_longer_than_it_needs),
        cmocka_unit_test(it_holds_still_and_counts_down_and_goes_when_it_is_missed),
        cmocka_unit_test(it_gives_way_to_a_clearly_better_cut),
        cmocka_unit_test(it_withdraws_a_cut_that_a_bomb_is_about_to_cross),
        cmocka_unit_test(it_offers_a_sequence_in_which_no_fruit_comes_twice),
        cmocka_unit_test(its_countdown_allows_for_freeze),
        cmocka_unit_test(it_points_at_the_big_fruit_and_at_nothing_after_the_end),
        cmocka_unit_test(a_simulated_hand_gets_what_it_is_promised_and_no_bomb),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
