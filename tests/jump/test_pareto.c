#include "jump/jump_cases.h"
#include "support/check.h"

static Pareto pareto;
static ParetoMember front[PARETO_FRONT_MOST];

static JumpProblem evolved_problem(int seed, NumberSet numbers) {
    Rng rng = rng_seeded(seed, 0);
    JumpProblem problem = random_problem(&rng, numbers, NETWORK_TAKEOFF);
    pareto_evolve(&pareto, &problem, seed);
    return problem;
}

TEST(the_front_has_nearly_the_hypervolume_of_a_dense_grid) {
    for (int seed = 0; seed < 12; seed++) {
        JumpProblem problem = evolved_problem(seed, seed % NUMBER_SETS);
        assert_between(hypervolume_share(&problem, &pareto, 1200, 100), 0.99, 1.02);
    }
}

TEST(the_front_is_of_real_jumps_and_none_beats_another) {
    JumpProblem problem = evolved_problem(20, NUMBERS_GAME);
    int count = pareto_front(&pareto, front);
    assert_between(count, 30, PARETO_FRONT_MOST);
    for (const ParetoMember *a = front; a < front + count; a++) {
        Jump jump = jump_try_hold(&problem, a->angle, a->hold).jump;
        assert_near(jump.distance, a->distance, 0);
        assert_near(jump.impact, a->impact, 0);
        assert_int_equal(jump.flips, a->flips);
        assert_int_equal(jump_try(&problem, a->angle).jump.flips, a->flips);
        assert_int_not_equal(jump.grade, LANDING_CRASH);
        assert_true(a == front || a[-1].angle <= a->angle);
        for (const ParetoMember *b = front; b < front + count; b++) {
            assert_true(a == b || a->distance > b->distance || a->flips > b->flips ||
                        a->impact < b->impact);
        }
    }
}

TEST(selection_gathers_the_members_on_the_front) {
    evolved_problem(21, NUMBERS_TEXTBOOK);
    for (const ParetoMember *a = pareto.members; a < pareto.members + PARETO_SIZE; a++) {
        for (const ParetoMember *b = pareto.members; b < pareto.members + PARETO_SIZE; b++) {
            assert_false(a->distance > b->distance && a->flips >= b->flips &&
                         a->impact < b->impact);
        }
    }
}

TEST(each_style_picks_its_own_extreme) {
    for (int seed = 30; seed < 40; seed++) {
        JumpProblem problem = evolved_problem(seed, NUMBERS_GAME);
        Jump far = pareto_pick(&pareto, &problem, JUMP_STYLE_FAR).jump;
        Jump flashy = pareto_pick(&pareto, &problem, JUMP_STYLE_FLASHY).jump;
        Jump safe = pareto_pick(&pareto, &problem, JUMP_STYLE_SAFE).jump;
        for (int angle = 0; angle <= 60; angle++) {
            Jump other = jump_try(&problem, angle).jump;
            assert_true(far.distance > other.distance - 0.01);
            assert_true(flashy.flips >= other.flips);
            assert_true(safe.impact < other.impact + 0.01);
        }
        assert_near(pareto_pick(&pareto, &problem, JUMP_STYLE_BEST).jump.score,
                    jump_global(&problem).jump.score, 5);
    }
}

TEST(no_style_lands_in_a_chasm_or_passes_the_steepest_angle) {
    JumpProblem problem = evolved_problem(41, NUMBERS_GAME);
    problem.most_angle = 35;
    jump_add_hazard(&problem, (Hazard){0, jump_try(&problem, 15).jump.landing.x, 0});
    pareto_evolve(&pareto, &problem, 1);
    for (JumpStyle style = 0; style < JUMP_STYLES; style++) {
        JumpAnswer answer = pareto_pick(&pareto, &problem, style);
        assert_true(answer.allowed);
        assert_between(answer.jump.angle, 15, 35);
    }
    jump_add_hazard(&problem, (Hazard){0, 1e4, 0});
    pareto_evolve(&pareto, &problem, 1);
    assert_int_equal(pareto_front(&pareto, front), 0);
    assert_false(pareto_pick(&pareto, &problem, JUMP_STYLE_FAR).allowed);
}

TEST(the_work_is_counted_and_a_copy_carries_on_alike) {
    JumpProblem problem = textbook_problem(383.8, 28.9, 0);
    pareto_begin(&pareto, &problem, 7);
    assert_false(pareto_step(&pareto, &problem));
    assert_int_equal(pareto.flights, 2 * PARETO_SIZE);
    Pareto copy = pareto;
    for (int i = 0; i < 2 * PARETO_GENERATIONS; i++) {
        pareto_step(&copy, &problem);
    }
    pareto_evolve(&pareto, &problem, 7);
    assert_int_equal(copy.flights, (PARETO_GENERATIONS + 1) * PARETO_SIZE);
    for (int i = 0; i < PARETO_SIZE; i++) {
        assert_near(copy.members[i].angle, pareto.members[i].angle, 0);
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_front_has_nearly_the_hypervolume_of_a_dense_grid),
        cmocka_unit_test(the_front_is_of_real_jumps_and_none_beats_another),
        cmocka_unit_test(selection_gathers_the_members_on_the_front),
        cmocka_unit_test(each_style_picks_its_own_extreme),
        cmocka_unit_test(no_style_lands_in_a_chasm_or_passes_the_steepest_angle),
        cmocka_unit_test(the_work_is_counted_and_a_copy_carries_on_alike),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
