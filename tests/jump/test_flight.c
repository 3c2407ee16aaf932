#include "jump/jump_cases.h"
#include "jump/table.h"
#include "support/check.h"

constexpr Stepping TICKS = {INTEGRATOR_RK4, TICK_SECONDS};

static Flight fly(JumpProblem problem, double angle, Stepping stepping) {
    Arc arc;
    problem.stepping = stepping;
    jump_arc(&problem, angle, &arc);
    return arc.flight;
}

TEST(textbook_terrain_matches_the_reference) {
    Table table = table_read("tests/data/terrain.tsv", 9);
    Terrain terrain = terrain_textbook();
    for (int i = 0; i < table.count; i++) {
        Ground ground = terrain_at(&terrain, table.rows[i][0]);
        assert_near(ground.height, table.rows[i][1], 1e-6);
        assert_near(ground.slope, table.rows[i][2], 1e-6);
    }
}

TEST(slope_bend_and_profile_agree_with_the_heights) {
    for (int seed = 0; seed < 50; seed++) {
        Terrain terrain = terrain_seeded(seed);
        double x = seed * 777.0, step = 0.01, near[3];
        Ground ground = terrain_at(&terrain, x);
        terrain_profile(&terrain, x - step, step, 3, near);
        assert_near(near[1], ground.height, 1e-9);
        assert_near((near[2] - near[0]) / (2 * step), ground.slope, 1e-6);
        assert_near((near[2] - 2 * near[1] + near[0]) / square(step), ground.bend, 1e-6);
        assert_between(fabs(ground.bend), 0, terrain.sharpest_bend);
    }
}

TEST(a_seed_makes_its_own_mountain_of_the_games_shape) {
    Terrain one = terrain_seeded(1), again = terrain_seeded(1), two = terrain_seeded(2);
    assert_memory_equal(&one, &again, sizeof one);
    assert_near(one.trend, 0.35, 0);
    for (int wave = 0; wave < TERRAIN_WAVES; wave++) {
        assert_near(one.amplitude[wave], 12.0 / (1 << wave), 0);
        assert_near(one.frequency[wave] / (1 << wave), 0.01, 0.0015);
        assert_true(one.frequency[wave] != two.frequency[wave] &&
                    one.phase[wave] != two.phase[wave]);
    }
}

TEST(a_gust_adds_to_the_wind_only_within_its_reach) {
    Wind wind = {.steady = 2, .gust_count = 1, .gusts = {{100, 30, -8}}};
    assert_near(wind_at(&wind, 100), -6, 1e-12);
    assert_between(wind_at(&wind, 115), -5, 1);
    assert_near(wind_at(&wind, 129.9), 2, 1e-4);
    assert_near(wind_at(&wind, 60), 2, 0);
}

TEST(sixty_euler_steps_match_the_reference) {
    Table table = table_read("tests/data/euler-60-steps.tsv", 8);
    for (int i = 0; i < table.count; i++) {
        const double *row = table.rows[i];
        JumpProblem problem = textbook_problem(row[0], row[1], 0);
        Flight flight = flight_begin(&problem.conditions, problem.takeoff, row[2]);
        for (int step = 0; step < 60; step++) {
            flight_step(&flight, &problem.conditions, (Stepping){INTEGRATOR_EULER, TEXTBOOK_STEP});
        }
        assert_near(vec2_distance(flight.now.position, vec2(row[3], row[4])), 0, 1e-6);
        assert_near(vec2_distance(flight.now.velocity, vec2(row[5], row[6])), 0, 1e-6);
        assert_near(flight.now.flown * TEXTBOOK_PHYSICS.spin_rate, row[7], 1e-6);
    }
}

TEST(whole_flights_match_the_reference_by_any_fine_enough_steps) {
    const Stepping steppings[] = {LONG_STEPS, TICKS, {INTEGRATOR_EULER, 1e-4}};
    Table table = table_read("tests/data/flights.tsv", 40);
    for (int i = 0; i < table.count * COUNT_OF(steppings); i++) {
        const double *row = table.rows[i % table.count];
        JumpProblem problem = textbook_problem(row[0], row[1], row[2]);
        problem.stepping = steppings[i / table.count];
        Jump jump = jump_try(&problem, row[3]).jump;
        assert_near(jump.distance, row[4], 0.02);
        assert_near(jump.height, row[5], 0.02);
        assert_near(jump.airtime, row[6], 0.002);
        assert_near(jump.spin, row[7], 0.5);
        assert_int_equal(jump.flips, (int)row[8]);
        assert_near(jump.slope, row[9], 0.001);
        assert_near(jump.impact, row[10], 0.02);
        assert_near(jump.score, row[11], 0.02);
    }
}

TEST(with_no_drag_the_path_is_a_parabola_from_the_lip_with_the_pop) {
    Conditions conditions = {GAME_PHYSICS, terrain_seeded(3), {}};
    conditions.physics.drag = 0;
    Takeoff takeoff = {.x = 40, .speed = 20, .lift = 1.5};
    Ground ground = terrain_at(&conditions.terrain, takeoff.x);
    double tilt = atan(ground.slope);
    Vec2 velocity = vec2_add(vec2_polar(tilt + radians(50), 20), vec2_polar(tilt + PI / 2, 3));
    Flight flight = flight_foresee(flight_begin(&conditions, takeoff, 50), &conditions);
    Vec2 expected = vec2_along(vec2(40, ground.height + 1.5), velocity, flight.now.time);
    expected.y -= 9.8 * square(flight.now.time) / 2;
    assert_near(vec2_distance(flight.now.position, expected), 0, 1e-5);
    assert_near(flight.top - flight.start.y, square(velocity.y) / (2 * 9.8), 1e-9);

    takeoff.no_pop = true;
    flight = flight_begin(&conditions, takeoff, 0);
    assert_near(vec2_distance(flight_over_ground(&flight), vec2(20, 0)), 0, 1e-12);
}

TEST(ticks_land_where_long_steps_do_in_gusts_and_far_out) {
    Rng rng = rng_seeded(1, 0);
    for (int i = 0; i < 500; i++) {
        JumpProblem problem = random_problem(&rng, NUMBERS_GAME, ANY_TAKEOFF);
        problem.takeoff.x += i % 2 ? 1e6 : 0;
        problem.takeoff.lift = i % 3;
        problem.conditions.wind.gust_count = 2;
        problem.conditions.wind.gusts[0] = (Gust){problem.takeoff.x + 15, 10, -12};
        problem.conditions.wind.gusts[1] = (Gust){problem.takeoff.x + 50, 30, 12};
        double angle = rng_range(&rng, 0, 60);
        Flight ticked = fly(problem, angle, TICKS), foreseen = fly(problem, angle, LONG_STEPS);
        assert_near(vec2_distance(ticked.now.position, foreseen.now.position), 0, 0.01);
    }
}

// A step of a whole second can leap a crest, yet the landing must be the first touch.
TEST(no_flight_passes_under_the_snow) {
    Rng rng = rng_seeded(2, 0);
    for (int i = 0; i < 600; i++) {
        JumpProblem problem = random_problem(&rng, i % NUMBER_SETS, (TakeoffRange){0, 100, 50});
        const Terrain *terrain = &problem.conditions.terrain;
        problem.stepping.seconds = i % 3 ? 0 : 1;
        Arc arc;
        jump_arc(&problem, i % 5 ? rng_range(&rng, 0, 60) : 0, &arc);
        for (int j = 0; j < 200; j++) {
            Vec2 position = arc_at(&arc, arc.flight.now.time * j / 200).position;
            assert_between(position.y - terrain_height(terrain, position.x), -0.1, INFINITY);
        }
        Vec2 landing = arc.flight.now.position;
        assert_near(landing.y, terrain_height(terrain, landing.x), 0);
    }
}

TEST(a_rider_who_never_leaves_the_snow_lands_at_once) {
    for (int speed = 0; speed <= 10; speed += 10) {
        JumpProblem problem = textbook_problem(1459, speed, 0);
        assert_near(fly(problem, 0, LONG_STEPS).now.time, 0, 0.002);
        assert_near(fly(problem, 0, (Stepping){INTEGRATOR_EULER, 0.016}).now.time, 0, 0.002);
    }
}

TEST(an_arc_knows_every_moment_however_many_steps_it_had) {
    JumpProblem problem = textbook_problem(1300, 31, 0);
    Arc long_steps, short_steps;
    jump_arc(&problem, 29, &long_steps);
    problem.stepping.seconds = 0.001;
    jump_arc(&problem, 29, &short_steps);
    Flight flight = flight_begin(&problem.conditions, problem.takeoff, 29);
    while (!flight.landed) {
        flight_step(&flight, &problem.conditions, TICKS);
        FlightPoint now = flight.now;
        assert_near(vec2_distance(arc_at(&long_steps, now.time).position, now.position), 0, 0.003);
        assert_near(vec2_distance(arc_at(&short_steps, now.time).position, now.position), 0, 1e-4);
        assert_near(arc_time_flown(&long_steps, now.flown), now.time, 0.001);
        assert_near(arc_time_passing(&long_steps, now.position.x), now.time, 0.001);
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(textbook_terrain_matches_the_reference),
        cmocka_unit_test(slope_bend_and_profile_agree_with_the_heights),
        cmocka_unit_test(a_seed_makes_its_own_mountain_of_the_games_shape),
        cmocka_unit_test(a_gust_adds_to_the_wind_only_within_its_reach),
        cmocka_unit_test(sixty_euler_steps_match_the_reference),
        cmocka_unit_test(whole_flights_match_the_reference_by_any_fine_enough_steps),
        cmocka_unit_test(with_no_drag_the_path_is_a_parabola_from_the_lip_with_the_pop),
        cmocka_unit_test(ticks_land_where_long_steps_do_in_gusts_and_far_out),
        cmocka_unit_test(no_flight_passes_under_the_snow),
        cmocka_unit_test(a_rider_who_never_leaves_the_snow_lands_at_once),
        cmocka_unit_test(an_arc_knows_every_moment_however_many_steps_it_had),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
