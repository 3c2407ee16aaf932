#include "jump/jump_cases.h"
#include "jump/plain_jump.h"
#include "jump/table.h"
#include "support/check.h"

// By walking the flight in short steps, and so apart from the solver's own way of telling.
static bool runs_into(const JumpProblem *problem, double angle, Hazard hazard) {
    const Conditions *conditions = &problem->conditions;
    Flight flight = flight_begin(conditions, problem->takeoff, angle);
    while (!flight.landed) {
        flight_step(&flight, conditions, (Stepping){INTEGRATOR_RK4, 0.005});
        Vec2 at = flight.now.position;
        if (at.x >= hazard.from && at.x <= hazard.to &&
            at.y <= flight.below.height + hazard.height) {
            return true;
        }
    }
    return false;
}

TEST(global_reaches_the_reference_scores_and_earns_them_in_other_code) {
    Table table = table_read("tests/data/best-jumps.tsv", 60);
    for (int i = 0; i < table.count; i++) {
        const double *row = table.rows[i];
        JumpProblem problem = textbook_problem(row[0], row[1], row[2]);
        Jump jump = jump_global(&problem).jump;
        assert_near(jump.score, row[4], 0.5);
        assert_near(plain_score((PlainTakeoff){row[0], row[1], row[2], 2e-5}, jump.angle),
                    jump.score, 0.02);
    }
}

TEST(global_matches_brute_force_in_few_flights) {
    Rng rng = rng_seeded(6, 0);
    int flights = 0;
    for (int i = 0; i < 200; i++) {
        JumpProblem problem = random_problem(&rng, i % NUMBER_SETS, ANY_TAKEOFF);
        JumpAnswer answer = jump_global(&problem);
        assert_between(answer.jump.score, brute_force_score(problem, 0.05) - 0.5, INFINITY);
        assert_near(converged_jump(problem, &answer.jump).score, answer.jump.score, 0.05);
        flights += answer.flights;
    }
    assert_between(flights / 200.0, 11, 20);
}

TEST(global_keeps_to_the_allowed_angles_and_clear_of_rocks_and_chasms) {
    Rng rng = rng_seeded(7, 0);
    int diverted = 0;
    for (int i = 0; i < 200; i++) {
        JumpProblem problem = random_problem(&rng, NUMBERS_GAME, (TakeoffRange){14, 30, 4});
        problem.least_angle = rng_range(&rng, 0, 10);
        problem.most_angle = rng_range(&rng, 20, 60);
        Jump free = jump_global(&problem).jump;
        double chasm = free.landing.x - rng_range(&rng, 0, 10);
        double rock = problem.takeoff.x + rng_range(&rng, 5, 30);
        jump_add_hazard(&problem, (Hazard){rock, rock + 2, 1.2});
        jump_add_hazard(&problem, (Hazard){chasm, chasm + 12, 0});
        JumpAnswer answer = jump_global(&problem);
        double best = brute_force_score(problem, 0.1);
        assert_true(answer.allowed || best == -INFINITY);
        if (answer.allowed) {
            assert_between(answer.jump.angle, problem.least_angle, problem.most_angle);
            assert_between(answer.jump.score, best - 0.5, INFINITY);
            assert_false(runs_into(&problem, answer.jump.angle, problem.hazards[0]));
            assert_false(runs_into(&problem, answer.jump.angle, problem.hazards[1]));
            diverted++;
        }
    }
    assert_between(diverted, 150, 200);
}

TEST(a_rock_is_met_only_by_flights_that_would_touch_it) {
    JumpProblem problem = textbook_problem(1323, 19, 0);
    Hazard rock = {1333, 1335, 4};
    jump_add_hazard(&problem, (Hazard){1300, 1302, 4});
    jump_add_hazard(&problem, rock);
    int met = 0;
    for (int angle = 0; angle <= 60; angle++) {
        int hazard = jump_try(&problem, angle).hazard;
        assert_int_equal(hazard, runs_into(&problem, angle, rock) ? 1 : NO_HAZARD);
        met += hazard != NO_HAZARD;
    }
    assert_between(met, 5, 55);
}

TEST(with_no_way_out_the_answer_says_so) {
    JumpProblem problem = textbook_problem(100, 20, 0);
    for (int i = 0; i < MOST_HAZARDS + 1; i++) {
        jump_add_hazard(&problem, (Hazard){0, 1000, 0});
    }
    assert_int_equal(problem.hazard_count, MOST_HAZARDS);
    assert_false(jump_global(&problem).allowed);
    assert_false(jump_two_stage(&problem, nullptr).allowed);
}

TEST(a_crash_is_not_allowed_where_the_hold_is_chosen) {
    Conditions conditions = {GAME_PHYSICS, terrain_seeded(1), {}};
    JumpProblem problem = jump_problem(&conditions, (Takeoff){.x = 100, .speed = 20});
    JumpAttempt upside_down = jump_try_hold(&problem, 30, 0.8);
    assert_int_equal(upside_down.jump.grade, LANDING_CRASH);
    assert_false(upside_down.allowed);
}

TEST(one_allowed_angle_takes_one_flight) {
    JumpProblem problem = textbook_problem(100, 20, 0);
    problem.least_angle = problem.most_angle = 17;
    assert_int_equal(jump_global(&problem).flights, 1);
    assert_near(jump_global(&problem).jump.angle, 17, 0);
}

TEST(a_cliff_within_the_caution_counts_as_fallen_over) {
    JumpProblem problem = textbook_problem(1035, 25, 10);
    Jump jump = jump_try(&problem, 47).jump;
    double inside = CLEAN_WITHIN - fabs(past_whole_turns(jump.turned));
    problem.caution.turn = inside - 0.1;
    assert_near(jump_try(&problem, 47).worth, jump.score, 1e-9);
    problem.caution.turn = inside + 0.1;
    assert_near(jump_try(&problem, 47).worth, jump.score - 600, 1e-9);

    problem.conditions.physics.risky_impact = jump.impact * 1.05;
    problem.caution = (Caution){.risk = 0.04};
    assert_near(jump_try(&problem, 47).worth, jump.score, 1e-9);
    problem.caution = (Caution){.risk = 0.06};
    assert_near(jump_try(&problem, 47).worth, jump.score - 200, 1e-9);
}

TEST(the_gradient_searches_climb_by_their_rules_and_return_the_best_they_saw) {
    Rng rng = rng_seeded(9, 0);
    int stuck = 0;
    for (int i = 0; i < 100; i++) {
        JumpProblem problem = random_problem(&rng, NUMBERS_TEXTBOOK, ANY_TAKEOFF);
        JumpTrail trail;
        bool plain = i % 2;
        JumpAnswer answer = (plain ? jump_gradient : jump_two_stage)(&problem, &trail);
        assert_between(trail.count, plain ? 1 : 13, plain ? 101 : 63);
        if (plain) {
            double rise = jump_try(&problem, 30.1).jump.score - jump_try(&problem, 29.9).jump.score;
            assert_near(trail.angles[0], 30, 0);
            assert_int_equal(trail.count == 1, fabs(rise / 0.2) < 0.001);
            assert_near(trail.angles[trail.count > 1], clamp(30 + 0.5 * rise / 0.2, 0, 60), 5e-4);
        } else {
            assert_near(trail.angles[7], 35, 0);
        }
        double best = -INFINITY;
        for (int j = 0; j < trail.count; j++) {
            best = greater(best, jump_try(&problem, trail.angles[j]).worth);
        }
        assert_near(answer.jump.score, best, 1e-9);
        stuck += answer.jump.score < jump_global(&problem).jump.score - 0.5;
    }
    assert_between(stuck, 30, 95);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(global_reaches_the_reference_scores_and_earns_them_in_other_code),
        cmocka_unit_test(global_matches_brute_force_in_few_flights),
        cmocka_unit_test(global_keeps_to_the_allowed_angles_and_clear_of_rocks_and_chasms),
        cmocka_unit_test(a_rock_is_met_only_by_flights_that_would_touch_it),
        cmocka_unit_test(with_no_way_out_the_answer_says_so),
        cmocka_unit_test(a_crash_is_not_allowed_where_the_hold_is_chosen),
        cmocka_unit_test(one_allowed_angle_takes_one_flight),
        cmocka_unit_test(a_cliff_within_the_caution_counts_as_fallen_over),
        cmocka_unit_test(the_gradient_searches_climb_by_their_rules_and_return_the_best_they_saw),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
