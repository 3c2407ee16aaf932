// The Fruit bots, and the judge that shares their search.
#include "assist/fruit/judge.h"
#include "fruit/stage.h"
#include "players/fruit_rounds.h"
#include "support/check.h"

static void hand_over(Stage *stage, FruitBotKind kind, int ticks) {
    FruitBot bot;
    fruit_bot_start(&bot, kind, &stage->game);
    for (int i = 0; i < ticks; i++) {
        stage_step(stage, fruit_bot_play(&bot, &stage->game));
    }
}

// Five in an arch, of which a straight line takes three at most.
static Stage arch(double seconds) {
    Stage stage = stage_empty(FRUIT_ZEN);
    for (int i = -2; i <= 2; i++) {
        stage_lob(&stage, FRUIT_KIWI, vec2(640 + 200 * i, 560 - 50 * i * i), seconds);
    }
    return stage;
}

TEST(a_front_meets_a_fruit_where_and_when_it_says) {
    Rng rng = rng_seeded(1, 0);
    Stage stage = stage_empty(FRUIT_ARCADE);
    stage_fill(&stage, &rng, 20, 0);
    stage.game.power_ticks[FRUIT_POWER_FREEZE] = stage.game.clock.freeze_ticks = 200;
    FruitOutlook outlook;
    fruit_outlook_take(&outlook, &stage.game, FRUIT_SEE_FAIRLY);
    FruitFront front = {{640, 360}, vec2_polar(2, 1), 40, 44};
    FruitMark marks[FRUIT_SLOTS];
    int count = fruit_front_marks(&front, &outlook, 0, marks);
    assert_true(count > 10);
    for (const FruitMark *mark = marks; mark < marks + count; mark++) {
        stage_wait(&stage, (int)mark->tick - stage.game.ticks);
        Stage next = stage;
        stage_wait(&next, 1);
        int slot = outlook.fruit[mark->index].slot;
        Vec2 real = vec2_lerp(stage.game.fruit[slot].position, next.game.fruit[slot].position,
                              mark->tick - stage.game.ticks);
        assert_near(vec2_distance(real, fruit_front_point(&front, mark->tick, mark->across)), 0,
                    0.2);
    }
}

TEST(fair_sight_takes_in_waiting_bombs_but_not_waiting_fruit) {
    Stage stage = stage_empty(FRUIT_CLASSIC);
    stage_lob(&stage, FRUIT_APPLE, vec2(300, 400), 1.4);
    stage_lob(&stage, FRUIT_BOMB, vec2(900, 400), 1.4);
    FruitOutlook outlook;
    fruit_outlook_take(&outlook, &stage.game, FRUIT_SEE_FAIRLY);
    assert_int_equal(outlook.fruit_count, 0);
    assert_int_equal(outlook.bomb_count, 1);
}

TEST(a_bot_keeps_to_its_top_speed_and_the_field_and_never_jumps) {
    for (int round = 0; round < 6; round++) {
        Stage stage = stage_round(round % FRUIT_MODE_COUNT, round);
        FruitBot bot;
        fruit_bot_start(&bot, round % 2 ? FRUIT_BOT_BEST : FRUIT_BOT_GREEDY, &stage.game);
        for (int tick = 0; tick < 3700; tick++) {
            FruitInput input = fruit_bot_play(&bot, &stage.game);
            assert_near(vec2_distance(fruit_input_point(&input, 0), stage.game.blade.position), 0,
                        0);
            stage_step(&stage, input);
            assert_between(stage.game.blade.speed, 0, 5 * FRUIT_FIELD_HEIGHT);
            assert_true(box_contains((Box){0, 0, FRUIT_FIELD_WIDTH, FRUIT_FIELD_HEIGHT},
                                     stage.game.blade.position));
        }
        assert_true(stage.game.tally.cut > 0);
    }
}

TEST(the_idle_bot_gives_no_input) {
    FruitGame game = fruit_round_of_bot(FRUIT_BOT_IDLE, FRUIT_CLASSIC, 1, 60);
    assert_int_equal(game.end, FRUIT_END_LIVES);
    assert_int_equal(game.tally.strokes, 0);
}

TEST(greedy_swipes_the_fullest_line_at_once) {
    Stage stage = stage_empty(FRUIT_ZEN);
    for (int i = 0; i < 3; i++) {
        stage_hang(&stage, FRUIT_KIWI, vec2(300 + 250 * i, 200 + 100 * i));
    }
    stage_hang(&stage, FRUIT_PLUM, vec2(640, 600));
    hand_over(&stage, FRUIT_BOT_GREEDY, 18);
    assert_int_equal(stage.game.tally.best_combo, 3);
}

TEST(best_bends_its_stroke) {
    Stage stage = arch(0.6);
    hand_over(&stage, FRUIT_BOT_BEST, 120);
    assert_int_equal(stage.game.tally.best_combo, 5);
}

TEST(best_lets_a_wave_finish_rising) {
    Stage stage = stage_empty(FRUIT_ZEN);
    for (int i = 0; i < 6; i++) {
        stage_lob(&stage, FRUIT_KIWI, vec2(300 + 130 * i, 500), 1 + 0.1 * i);
    }
    hand_over(&stage, FRUIT_BOT_BEST, 180);
    assert_int_equal(stage.game.tally.best_combo, 6);
}

TEST(best_leaves_a_fruit_that_a_bomb_covers) {
    Stage stage = stage_empty(FRUIT_CLASSIC);
    stage_lob(&stage, FRUIT_KIWI, vec2(400, 500), 0.8);
    stage_lob(&stage, FRUIT_BOMB, vec2(400, 500), 0.8);
    stage_lob(&stage, FRUIT_PLUM, vec2(800, 500), 0.8);
    hand_over(&stage, FRUIT_BOT_BEST, 150);
    assert_int_equal(stage.game.tally.bombs, 0);
    assert_int_equal(stage.game.tally.cut_by_kind[FRUIT_PLUM], 1);
}

TEST(best_lifts_the_button_for_a_bomb_that_no_plan_knew_of) {
    Stage stage = arch(0.6);
    FruitBot bot;
    fruit_bot_start(&bot, FRUIT_BOT_BEST, &stage.game);
    while (stage.game.tally.cut == 0) {
        stage_step(&stage, fruit_bot_play(&bot, &stage.game));
    }
    stage_hang(&stage, FRUIT_BOMB, bot.best.swing.points[bot.best.swing.count / 2]);
    for (int i = 0; i < 30; i++) {
        stage_step(&stage, fruit_bot_play(&bot, &stage.game));
    }
    assert_int_equal(stage.game.tally.bombs, 0);
}

TEST(best_cuts_no_bomb_and_drops_nothing_in_classic) {
    for (int seed = 1; seed <= 8; seed++) {
        FruitGame game = fruit_round_of_bot(FRUIT_BOT_BEST, FRUIT_CLASSIC, seed, 120);
        assert_int_equal(game.end, FRUIT_END_NONE);
        assert_int_equal(game.tally.dropped, 0);
    }
}

TEST(best_leaves_no_fruit_too_late_among_the_bombs_of_later_waves) {
    for (int seed = 1; seed <= 20; seed++) {
        Stage stage = stage_round(FRUIT_CLASSIC, seed);
        stage.game.thrower.number = 90;
        hand_over(&stage, FRUIT_BOT_BEST, 30 * TICKS_PER_SECOND);
        assert_int_equal(stage.game.tally.dropped + stage.game.tally.bombs, 0);
    }
}

TEST(best_stacks_the_powers_and_hacks_the_big_fruit) {
    FruitTally tally = fruit_round_of_bot(FRUIT_BOT_BEST, FRUIT_ARCADE, 1, 60).tally;
    assert_int_equal(tally.bombs, 0);
    assert_int_equal(tally.powers, 8);
    assert_int_equal(tally.most_stacked, 3);
    assert_true(tally.big_hits >= 20);
}

TEST(best_far_outscores_greedy_and_sawing) {
    int best = fruit_round_of_bot(FRUIT_BOT_BEST, FRUIT_ZEN, 1, 90).score;
    assert_true(best > 2 * fruit_round_of_bot(FRUIT_BOT_GREEDY, FRUIT_ZEN, 1, 90).score);
    assert_true(best >
                2 * fruit_round_of_cheat((FruitTrick){6, 0.45, 0.45}, FRUIT_ZEN, 1, 90).score);
}

TEST(best_takes_over_in_mid_round_from_a_pointer_off_the_field) {
    Stage stage = stage_round(FRUIT_ZEN, 2);
    stage_wait(&stage, 1000);
    stage_drag(&stage, vec2(0, 0), vec2(-900, 2000), 1);
    hand_over(&stage, FRUIT_BOT_BEST, 60);
    int dropped = stage.game.tally.dropped;
    hand_over(&stage, FRUIT_BOT_BEST, 900);
    assert_int_equal(stage.game.tally.dropped, dropped);
}

TEST(a_copy_of_a_bot_plays_on_alike) {
    Stage first = stage_round(FRUIT_ARCADE, 3);
    FruitBot bot;
    fruit_bot_start(&bot, FRUIT_BOT_BEST, &first.game);
    while (first.game.ticks < 900 || !bot.best.planner.busy) {
        stage_step(&first, fruit_bot_play(&bot, &first.game));
    }
    Stage second = first;
    FruitBot twin = bot;
    while (first.game.end == FRUIT_END_NONE) {
        stage_step(&first, fruit_bot_play(&bot, &first.game));
        stage_step(&second, fruit_bot_play(&twin, &second.game));
    }
    assert_int_equal(first.game.score, second.game.score);
}

TEST(skill_pays) {
    int scores[FRUIT_SKILL_COUNT];
    for (int i = 0; i < FRUIT_SKILL_COUNT; i++) {
        scores[i] = fruit_round_of_player(&FRUIT_SKILLS[i], FRUIT_ZEN, 1, 90).score;
    }
    assert_true(scores[0] < scores[1] && scores[1] < scores[2]);
}

TEST(the_judge_finds_the_arch_and_nothing_in_an_empty_sky) {
    Stage stage = arch(0.3);
    assert_int_equal(fruit_judge(&stage.game, nullptr, 0).count, 5);
    stage = stage_empty(FRUIT_ZEN);
    assert_int_equal(fruit_judge(&stage.game, nullptr, 0).swing.count, 0);
}

TEST(the_judge_keeps_to_strokes_through_the_fruit_that_it_is_asked_about) {
    Stage stage = stage_empty(FRUIT_ZEN);
    uint32_t early = stage_lob(&stage, FRUIT_PLUM, vec2(200, 150), -0.2)->id;
    uint32_t late = 0;
    for (int i = 0; i < 4; i++) {
        late = stage_lob(&stage, FRUIT_KIWI, vec2(700 + 130 * i, 600), 0.5)->id;
    }
    stage_lob(&stage, FRUIT_BOMB, vec2(450, 400), 0.1)->radius = 200;
    FruitVerdict verdict = fruit_judge(&stage.game, &early, 1);
    assert_int_equal(verdict.count, 1);
    assert_int_equal(verdict.cuts[0].id, early);
    assert_int_equal(fruit_judge(&stage.game, &late, 1).count, 4);
    assert_int_equal(fruit_judge(&stage.game, (uint32_t[]){early, late}, 2).count, 4);
    assert_int_equal(fruit_judge(&stage.game, (uint32_t[]){late + 99}, 1).count, 0);
}

TEST(the_stroke_that_the_judge_gives_earns_what_it_says) {
    Stage stage = stage_round(FRUIT_ARCADE, 4);
    int judged = 0;
    for (int i = 0; i < 100; i++) {
        stage_wait(&stage, 31);
        FruitVerdict verdict = fruit_judge(&stage.game, nullptr, 0);
        if (verdict.count == 0) {
            continue;
        }
        assert_between(verdict.swing.start - stage.game.ticks, 0, 30);
        Stage trial = stage;
        stage_wait(&trial, verdict.swing.start - trial.game.ticks);
        for (int at = 1; at < verdict.swing.count; at++) {
            stage_drag(&trial, verdict.swing.points[at - 1], verdict.swing.points[at], 1);
        }
        stage_wait(&trial, 1);
        assert_int_equal(trial.game.tally.bombs, 0);
        assert_int_equal(trial.game.tally.cut, verdict.count);
        assert_int_equal(trial.game.score, verdict.points);
        judged++;
    }
    assert_true(judged > 70);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_front_meets_a_fruit_where_and_when_it_says),
        cmocka_unit_test(fair_sight_takes_in_waiting_bombs_but_not_waiting_fruit),
        cmocka_unit_test(a_bot_keeps_to_its_top_speed_and_the_field_and_never_jumps),
        cmocka_unit_test(the_idle_bot_gives_no_input),
        cmocka_unit_test(greedy_swipes_the_fullest_line_at_once),
        cmocka_unit_test(best_bends_its_stroke),
        cmocka_unit_test(best_lets_a_wave_finish_rising),
        cmocka_unit_test(best_leaves_a_fruit_that_a_bomb_covers),
        cmocka_unit_test(best_lifts_the_button_for_a_bomb_that_no_plan_knew_of),
        cmocka_unit_test(best_cuts_no_bomb_and_drops_nothing_in_classic),
        cmocka_unit_test(best_leaves_no_fruit_too_late_among_the_bombs_of_later_waves),
        cmocka_unit_test(best_stacks_the_powers_and_hacks_the_big_fruit),
        cmocka_unit_test(best_far_outscores_greedy_and_sawing),
        cmocka_unit_test(best_takes_over_in_mid_round_from_a_pointer_off_the_field),
        cmocka_unit_test(a_copy_of_a_bot_plays_on_alike),
        cmocka_unit_test(skill_pays),
        cmocka_unit_test(the_judge_finds_the_arch_and_nothing_in_an_empty_sky),
        cmocka_unit_test(the_judge_keeps_to_strokes_through_the_fruit_that_it_is_asked_about),
        cmocka_unit_test(the_stroke_that_the_judge_gives_earns_what_it_says),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
