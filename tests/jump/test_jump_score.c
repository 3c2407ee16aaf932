// Spin, levelling, the landing's grade, the score, and the best hold.
#include "jump/jump_cases.h"
#include "support/check.h"

// Steps a pose for some ticks at 20 m/s.
static void turn_for(Pose *pose, int ticks, bool held, double tilt_change) {
    FlightPoint from = {}, to = {.time = TICK_SECONDS, .flown = 20 * TICK_SECONDS};
    for (int i = 0; i < ticks; i++) {
        pose_step(pose, &GAME_PHYSICS, held, &from, &to, tilt_change);
    }
}

// 40 m on and 5 m up, from level ground at 22 m/s.
static Jump judge(const Physics *physics, double spin, Vec2 velocity, double slope) {
    Flight flight = {.start_speed = 22,
                     .now = {.position = {40, 0}, .velocity = velocity},
                     .below = {.slope = slope},
                     .top = 5};
    return jump_judge(physics, &flight, (Pose){.spin = spin});
}

// As the game does it.
static Jump play(const JumpProblem *problem, double angle, int hold_ticks) {
    const Conditions *conditions = &problem->conditions;
    Flight flight = flight_begin(conditions, problem->takeoff, angle);
    Flight foreseen = flight_foresee(flight, conditions);
    Pose pose = {};
    for (int tick = 0; !flight.landed; tick++) {
        FlightPoint from = flight.now;
        flight_step(&flight, conditions, (Stepping){INTEGRATOR_RK4, TICK_SECONDS});
        pose_step(&pose, &conditions->physics, tick < hold_ticks, &from, &flight.now,
                  flight_tilt_change(&foreseen));
    }
    return jump_judge(&conditions->physics, &flight, pose);
}

TEST(a_tap_starts_no_spin_and_each_press_waits_anew) {
    Pose pose = {};
    turn_for(&pose, 8, true, 0);
    turn_for(&pose, 1, false, 0);
    turn_for(&pose, 8, true, 0);
    assert_near(pose.spin, 0, 0);
    turn_for(&pose, 61, true, 0);
    assert_near(pose.spin, 14 * 20, 1e-9);
}

TEST(levelling_takes_the_short_way_at_its_rate_and_within_its_limit) {
    Pose short_of = {.spin = 300}, past = {.spin = 370}, tilted = {};
    turn_for(&short_of, 6, false, 0);
    assert_near(pose_rotation(short_of), 310, 1e-9);
    turn_for(&short_of, 100, false, 0);
    assert_near(pose_rotation(short_of), 345, 1e-9);
    turn_for(&past, 100, false, 0);
    assert_near(pose_rotation(past), 360, 1e-9);
    turn_for(&tilted, 100, false, 25);
    assert_near(pose_rotation(tilted), -25, 1e-9);

    turn_for(&short_of, 10, true, 0);
    turn_for(&short_of, 100, false, 0);
    assert_near(pose_rotation(short_of), 360, 1e-9);
}

TEST(a_landing_is_graded_by_how_far_it_is_from_whole_turns) {
    const struct {
        double spin;
        LandingGrade grade;
        int flips;
    } cases[] = {
        {0, LANDING_PERFECT, 0},   {-29, LANDING_CLEAN, 0}, {371, LANDING_PERFECT, 1},
        {373, LANDING_CLEAN, 1},   {691, LANDING_CLEAN, 2}, {689, LANDING_STUMBLE, 0},
        {779, LANDING_STUMBLE, 0}, {781, LANDING_CRASH, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Jump jump = judge(&GAME_PHYSICS, cases[i].spin, vec2(22, -5), 0);
        assert_int_equal(jump.grade, cases[i].grade);
        assert_int_equal(jump.flips, cases[i].flips);
    }
}

TEST(the_game_pays_the_score_without_the_speed_and_never_below_zero) {
    Jump soft = judge(&GAME_PHYSICS, 360, vec2(20, -14.9), 0);
    assert_near(soft.score, 20 + 100 + 1 - 20 * 2, 1e-9);
    assert_near(soft.points, 121, 1e-9);
    Jump hard = judge(&GAME_PHYSICS, 360, vec2(25, -15.1), 0);
    assert_near(hard.score, 121 - 200 + 20 * 3, 1e-9);
    assert_near(hard.points, 0, 0);
}

TEST(only_the_textbook_minds_a_steep_landing) {
    assert_false(judge(&GAME_PHYSICS, 0, vec2(10, -10), -0.9).risky);
    assert_false(judge(&TEXTBOOK_PHYSICS, 0, vec2(10, -40), -0.49).risky);
    assert_true(judge(&TEXTBOOK_PHYSICS, 0, vec2(10, -10), -0.51).risky);
    assert_true(judge(&TEXTBOOK_PHYSICS, 0, vec2(10, -10), 0.51).risky);
}

TEST(a_hold_does_in_the_solver_what_it_does_tick_by_tick) {
    Rng rng = rng_seeded(3, 0);
    for (int i = 0; i < 500; i++) {
        JumpProblem problem = random_problem(&rng, NUMBERS_GAME, ANY_TAKEOFF);
        double angle = rng_range(&rng, 0, 60);
        int ticks = rng_below(&rng, 200);
        Jump solved = jump_try_hold(&problem, angle, ticks * TICK_SECONDS).jump;
        assert_near(play(&problem, angle, ticks).turned, solved.turned, 0.1);
    }
}

TEST(no_hold_lands_more_flips_than_the_best_hold) {
    Rng rng = rng_seeded(4, 0);
    for (int i = 0; i < 2000; i++) {
        JumpProblem problem = random_problem(&rng, NUMBERS_GAME, (TakeoffRange){3, 35, 10});
        problem.caution.turn = 0;
        double angle = rng_range(&rng, 0, 60);
        Jump best = jump_try(&problem, angle).jump;
        Arc arc;
        jump_arc(&problem, angle, &arc);
        for (int share = 0; share <= 100; share++) {
            Jump other = jump_try_arc(&problem, &arc, best.airtime * share / 100).jump;
            assert_true(other.flips <= best.flips);
            assert_true(other.grade == LANDING_CRASH || best.grade != LANDING_CRASH);
        }
    }
}

static int hold_in_ticks(const Jump *jump) {
    double ticks = jump->hold * TICKS_PER_SECOND;
    return (int)(jump->hold < jump->airtime ? round(ticks) : ceil(ticks));
}

TEST(the_best_jump_lands_its_flips_when_played_in_whole_ticks) {
    Rng rng = rng_seeded(5, 0);
    for (int i = 0; i < 1000; i++) {
        JumpProblem problem = random_problem(&rng, NUMBERS_GAME, ANY_TAKEOFF);
        bool perfectionist = i % 2;
        problem.caution = PLAYING_CAUTION;
        problem.caution.turn = perfectionist ? 20 : problem.caution.turn;
        Jump planned = jump_global(&problem).jump;
        Jump played = play(&problem, planned.angle, hold_in_ticks(&planned));
        assert_near(played.score, planned.score, 0.05);
        assert_true(played.grade <= (perfectionist ? LANDING_PERFECT : LANDING_CLEAN));
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_starts_no_spin_and_each_press_waits_anew),
        cmocka_unit_test(levelling_takes_the_short_way_at_its_rate_and_within_its_limit),
        cmocka_unit_test(a_landing_is_graded_by_how_far_it_is_from_whole_turns),
        cmocka_unit_test(the_game_pays_the_score_without_the_speed_and_never_below_zero),
        cmocka_unit_test(only_the_textbook_minds_a_steep_landing),
        cmocka_unit_test(a_hold_does_in_the_solver_what_it_does_tick_by_tick),
        cmocka_unit_test(no_hold_lands_more_flips_than_the_best_hold),
        cmocka_unit_test(the_best_jump_lands_its_flips_when_played_in_whole_ticks),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
