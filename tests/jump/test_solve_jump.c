#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "jump/jump_cases.h"
#include "support/check.h"
#include "support/shell.h"

#define GAME "--seed 7 --at 300 --speed 22 --wind -3 "

static Outcome solve(const char *flags) {
    return shell("$CARVE solve jump %s", flags);
}

// Checks the `index`th of the trace's points, or the last if there are not that many.
static void assert_traced(const char *json, int index, const double expected[6], double tolerance) {
    char *point = strstr(json, "\"trace\":[[");
    assert_non_null(point);
    point = strchr(point, '[') + 1;
    for (int i = 0; i < index && strchr(point + 1, '['); i++) {
        point = strchr(point + 1, '[');
    }
    for (int i = 0; i < 6; i++) {
        double number = strtod(point + 1, &point);
        if (!isnan(expected[i])) {
            assert_near(number, expected[i], tolerance);
        }
    }
}

TEST(a_flight_has_every_field) {
    const struct {
        const char *key;
        double value;
    } fields[] = {
        {"at", 1035},        {"speed", 25},         {"wind", 10},       {"angle", 47},
        {"hold", 2.7051},    {"distance", 57.1612}, {"height", 7.2349}, {"airtime", 2.7051},
        {"spin", 2188.204},  {"flips", 6},          {"slope", -0.0095}, {"impact", 13.9661},
        {"score", 630.0276}, {"flights", 1},
    };
    Outcome outcome = solve("--textbook --at 1035 --speed 25 --wind 10 --angle 47");
    assert_int_equal(outcome.status, 0);
    assert_int_equal(count_lines(outcome.out), 1);
    for (int i = 0; i < COUNT_OF(fields); i++) {
        assert_near(field_number(outcome.out, fields[i].key), fields[i].value, 0.02);
    }
    assert_non_null(strstr(outcome.out, "\"crash\":false"));
}

TEST(every_method_reports_a_flight_that_can_be_flown_again) {
    const char *const methods[] = {"global", "gradient", "two-stage", "pareto", "neural"};
    double best = field_number(solve(GAME).out, "score");
    for (int i = 0; i < COUNT_OF(methods); i++) {
        const char *line = shell("$CARVE solve jump " GAME "--method %s", methods[i]).out;
        double score = field_number(line, "score"), spin = field_number(line, "spin");
        assert_non_null(strstr(line, methods[i]));
        assert_int_equal(strstr(line, "\"front\":[{\"angle\"") != nullptr, i == 3);
        assert_between(score, 0, best + 0.5);
        line = shell("$CARVE solve jump " GAME "--angle %.12g --hold %.12g",
                     field_number(line, "angle"), field_number(line, "hold"))
                   .out;
        assert_near(field_number(line, "score"), score, 1e-6);
        assert_near(field_number(line, "spin"), spin, 1e-6);
    }
}

TEST(the_style_and_the_hold_are_obeyed) {
    double far = field_number(solve(GAME "--method pareto --style far").out, "impact");
    assert_between(field_number(solve(GAME "--method pareto --style safe").out, "impact"), 0,
                   far / 2);
    assert_non_null(strstr(solve(GAME "--angle 30 --hold 0.7").out, "\"crash\":true"));
}

TEST(a_range_and_a_curve_include_both_ends) {
    const char *lines = solve("--textbook --at -0.1:0.2:0.1 --speed 20").out;
    assert_int_equal(count_lines(lines), 4);
    assert_near(field_number(strrchr(lines, '{'), "at"), 0.2, 1e-9);
    lines = solve(GAME "--curve").out;
    assert_int_equal(count_lines(lines), 601);
    assert_near(field_number(lines, "angle"), 0, 0);
    assert_near(field_number(strrchr(lines, '{'), "angle"), 60, 0);
}

TEST(a_trace_has_each_step_from_the_takeoff_to_the_landing) {
    const char *line =
        solve("--textbook --at 325 --speed 21 --angle 30 --integrator euler --trace").out;
    assert_traced(line, 0, (double[]){0, 325, NAN, NAN, NAN, 0}, 0);
    assert_traced(
        line, 60,
        (double[]){0.96, 337.562623509, 50.752543413, 12.740918267, 6.013824967, 596.941381394},
        1e-6);
    line = solve(GAME "--angle 30 --hold 1 --step 0.1 --trace").out;
    double spin = field_number(line, "spin"), landing = 300 + field_number(line, "distance");
    assert_traced(line, 1, (double[]){0.1, NAN, NAN, NAN, NAN, 0}, 1e-9);
    assert_traced(line, 10, (double[]){1, NAN, NAN, NAN, NAN, spin}, 1e-6);
    assert_traced(line, 999,
                  (double[]){field_number(line, "airtime"), landing, NAN, NAN, NAN, spin}, 1e-6);
}

TEST(the_corners_of_the_limits_give_finite_numbers) {
    Outcome outcome =
        shell("for hill in --textbook '--seed 3'; do for speed in 0 100; do for wind in -50 50; do "
              "for how in '' '--step 1' '--step 1 --integrator euler' '--method pareto'; do "
              "$CARVE solve jump $hill --at -1e7:1e7:2e7 --speed $speed --wind $wind $how --trace; "
              "done; done; done; done");
    assert_int_equal(count_lines(outcome.out), 64);
    assert_null(strstr(outcome.out, "nan"));
    assert_null(strstr(outcome.out, "inf"));
}

TEST(bad_input_gets_one_line_that_names_the_flag) {
    const char *const cases[][2] = {
        {"--at 0 --speed 9", "--textbook"},
        {GAME "--textbook", "--seed"},
        {"--textbook --speed 9", "--at"},
        {"--textbook --at 0", "--speed"},
        {GAME "--speed 101", "--speed"},
        {GAME "--speed nan", "--speed"},
        {GAME "--wind -51", "--wind"},
        {GAME "--angle 61", "--angle"},
        {GAME "--at inf", "--at"},
        {GAME "--at 1e8", "--at"},
        {GAME "--at 5m", "--at"},
        {GAME "--at 0:10", "--at"},
        {GAME "--at 0:10:1:1", "--at"},
        {GAME "--at 0:10:0", "--at"},
        {GAME "--at 10:0:1", "--at"},
        {GAME "--at 0:10:1e-300", "--at"},
        {GAME "--step 0", "--step"},
        {GAME "--at 0:1000:1 --curve --step 0.00001", "--step"},
        {GAME "--curve --step 0.00001 --trace", "--trace"},
        {GAME "--curve --angle 3", "--curve"},
        {GAME "--hold 1", "--hold"},
        {GAME "--style far", "--style"},
        {GAME "--method guess", "--method"},
        {"--textbook --at 0 --speed 9 --angle 9 --hold 1", "--hold"},
        {"--textbook --at 0 --speed 9 --method neural", "neural"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = solve(cases[i][0]);
        assert_int_equal(outcome.status, 2);
        assert_string_equal(outcome.out, "");
        assert_int_equal(count_lines(outcome.err), 1);
        assert_non_null(strstr(outcome.err, cases[i][1]));
    }
    assert_non_null(strstr(solve("--help").out, "Limits"));
}

TEST(missing_weights_are_named_and_only_neural_needs_them) {
    Outcome outcome = shell("CARVE_ASSETS=$TMPDIR $CARVE solve jump " GAME "--method neural");
    assert_int_equal(outcome.status, 1);
    assert_non_null(strstr(outcome.err, "jump-network.txt"));
    assert_int_equal(shell("CARVE_ASSETS=$TMPDIR $CARVE solve jump " GAME).status, 0);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flight_has_every_field),
        cmocka_unit_test(every_method_reports_a_flight_that_can_be_flown_again),
        cmocka_unit_test(the_style_and_the_hold_are_obeyed),
        cmocka_unit_test(a_range_and_a_curve_include_both_ends),
        cmocka_unit_test(a_trace_has_each_step_from_the_takeoff_to_the_landing),
        cmocka_unit_test(the_corners_of_the_limits_give_finite_numbers),
        cmocka_unit_test(bad_input_gets_one_line_that_names_the_flag),
        cmocka_unit_test(missing_weights_are_named_and_only_neural_needs_them),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
