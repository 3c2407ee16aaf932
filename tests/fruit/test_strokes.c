// The count of a stroke, combos and the hit-stop.
#include "fruit/stage.h"
#include "support/check.h"

// Cuts one fruit off-centre, going right, and leaves the button down.
static void nick(Stage *stage) {
    Vec2 from = stage->game.blade.position;
    stage_hang(stage, FRUIT_APPLE, vec2(from.x + 10, from.y + 30));
    stage_drag(stage, from, vec2(from.x + 20, from.y), 1);
}

static void hold_still(Stage *stage, int ticks) {
    stage_drag(stage, stage->game.blade.position, stage->game.blade.position, ticks);
}

static int last_count(const Stage *stage) {
    return stage->latest[FRUIT_EVENT_CUT].count;
}

TEST(n_fruit_score_n_squared_and_three_are_a_combo) {
    for (int count = 1; count <= 10; count++) {
        Stage stage = stage_empty(FRUIT_ZEN);
        stage_cut_row(&stage, FRUIT_APPLE, count);
        assert_int_equal(stage.game.score, count * count);
        assert_int_equal(stage.game.tally.best_combo, count);
        assert_int_equal(stage.latest[FRUIT_EVENT_STROKE_END].points, count * count);
        assert_int_equal(stage.heard[FRUIT_EVENT_COMBO], count >= 3);
        assert_int_equal(stage.game.tally.combos, count >= 3);
    }
}

TEST(a_combo_is_announced_amid_its_fruit) {
    Stage stage = stage_empty(FRUIT_ZEN);
    stage_cut_row(&stage, FRUIT_APPLE, 3);
    assert_near(stage.latest[FRUIT_EVENT_COMBO].position.x, 280, 1e-6);
    assert_int_equal(stage.latest[FRUIT_EVENT_COMBO].count, 3);
}

TEST(the_count_starts_again_after_a_fifth_of_a_second_without_a_cut) {
    for (int gap = 12; gap <= 13; gap++) {
        Stage stage = stage_empty(FRUIT_ZEN);
        nick(&stage);
        hold_still(&stage, gap - 1);
        nick(&stage);
        assert_int_equal(last_count(&stage), gap == 12 ? 2 : 1);
    }
}

TEST(the_count_starts_again_after_two_fifths_of_a_second_in_all) {
    Stage stage = stage_empty(FRUIT_ZEN);
    for (int i = 0; i < 24; i++) {
        nick(&stage);
    }
    assert_int_equal(last_count(&stage), 24);
    nick(&stage);
    assert_int_equal(last_count(&stage), 1);
    assert_int_equal(stage.game.tally.strokes, 2);
}

// Cuts, makes these turns in one tick, and cuts again.
static int count_after_turns(double first, double second) {
    Stage stage = stage_empty(FRUIT_ZEN);
    nick(&stage);
    Vec2 path[3] = {stage.game.blade.position};
    path[1] = vec2_add(path[0], vec2_polar(radians(first), 200));
    path[2] = vec2_add(path[1], vec2_polar(radians(first + second), 200));
    stage_hang(&stage, FRUIT_APPLE, path[2]);
    stage_step(&stage, fruit_input_path(path, COUNT_OF(path), true));
    return last_count(&stage);
}

TEST(the_count_starts_again_once_the_stroke_has_turned_a_third_of_a_circle) {
    assert_int_equal(count_after_turns(60, 55), 2);
    assert_int_equal(count_after_turns(60, 65), 1);
    assert_int_equal(count_after_turns(-60, -65), 1);
    assert_int_equal(count_after_turns(60, -115), 2);
    assert_int_equal(count_after_turns(60, -125), 1);
}

TEST(a_mouse_that_moves_by_whole_pixels_does_not_seem_to_turn) {
    Stage stage = stage_empty(FRUIT_ZEN);
    nick(&stage);
    Vec2 path[FRUIT_PATH_POINTS];
    for (int i = 0; i < FRUIT_PATH_POINTS; i++) {
        path[i] = vec2_add(stage.game.blade.position, vec2(i, i % 2 * 3));
    }
    stage_step(&stage, fruit_input_path(path, FRUIT_PATH_POINTS, true));
    nick(&stage);
    assert_int_equal(last_count(&stage), 2);
}

TEST(letting_go_ends_the_stroke_and_the_next_press_starts_another) {
    for (int buttonless = 0; buttonless <= 1; buttonless++) {
        Stage stage = stage_empty(FRUIT_ZEN);
        nick(&stage);
        stage_step(&stage, (FruitInput){.buttonless = buttonless});
        assert_int_equal(stage.heard[FRUIT_EVENT_STROKE_END], 1);
        nick(&stage);
        assert_int_equal(last_count(&stage), 1);
        assert_int_equal(stage.heard[FRUIT_EVENT_STROKE_START], 2);
    }
}

TEST(a_stroke_that_cuts_nothing_outlasts_a_missed_tick_but_not_a_rest) {
    Stage stage = stage_empty(FRUIT_ZEN);
    stage_drag(&stage, vec2(0, 300), vec2(600, 300), 60);
    hold_still(&stage, 2);
    stage_drag(&stage, vec2(600, 300), vec2(700, 300), 5);
    assert_int_equal(stage.heard[FRUIT_EVENT_STROKE_END], 0);
    hold_still(&stage, 8);
    assert_int_equal(stage.heard[FRUIT_EVENT_STROKE_END], 1);
    assert_int_equal(stage.game.tally.strokes, 1);
}

TEST(a_combo_stops_the_world_for_a_moment_but_not_the_clock) {
    for (int count = 2; count <= 6; count++) {
        Stage stage = stage_empty(FRUIT_ZEN);
        stage_cut_row(&stage, FRUIT_APPLE, count);
        stage_wait(&stage, 58);
        assert_int_equal(stage.game.ticks, 60);
        double lost = 1 - stage.game.clock.time;
        assert_near(lost, count >= 3 ? 0.06 : 0, count >= 3 ? 0.02 : 1e-9);
    }
}

TEST(combos_in_a_row_earn_a_rising_bonus_in_arcade_alone) {
    for (FruitMode mode = 0; mode < FRUIT_MODE_COUNT; mode++) {
        Stage stage = stage_empty(mode);
        for (int i = 0; i < 13; i++) {
            int before = stage.game.score;
            stage_cut_row(&stage, FRUIT_APPLE, 3);
            int bonus = mode == FRUIT_ARCADE ? 2 * lesser_int(i, 10) : 0;
            assert_int_equal(stage.game.score - before, 9 + bonus);
            assert_int_equal(stage.latest[FRUIT_EVENT_COMBO].bonus, bonus);
            stage_wait(&stage, 200);
        }
        stage_wait(&stage, 60);
        stage_cut_row(&stage, FRUIT_APPLE, 3);
        assert_int_equal(stage.latest[FRUIT_EVENT_COMBO].run, 1);
        assert_int_equal(stage.game.tally.best_run, 13);
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(n_fruit_score_n_squared_and_three_are_a_combo),
        cmocka_unit_test(a_combo_is_announced_amid_its_fruit),
        cmocka_unit_test(the_count_starts_again_after_a_fifth_of_a_second_without_a_cut),
        cmocka_unit_test(the_count_starts_again_after_two_fifths_of_a_second_in_all),
        cmocka_unit_test(the_count_starts_again_once_the_stroke_has_turned_a_third_of_a_circle),
        cmocka_unit_test(a_mouse_that_moves_by_whole_pixels_does_not_seem_to_turn),
        cmocka_unit_test(letting_go_ends_the_stroke_and_the_next_press_starts_another),
        cmocka_unit_test(a_stroke_that_cuts_nothing_outlasts_a_missed_tick_but_not_a_rest),
        cmocka_unit_test(a_combo_stops_the_world_for_a_moment_but_not_the_clock),
        cmocka_unit_test(combos_in_a_row_earn_a_rising_bonus_in_arcade_alone),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
