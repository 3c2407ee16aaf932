// What the benches show is what `carve solve` prints, to the last digit shown.
#include <stdlib.h>
#include <string.h>

#include "lab/visit.h"
#include "store/folder.h"
#include "support/check.h"
#include "support/shell.h"

// The first number in `text` must be `value`, rounded to as many decimals as it has.
static void expect_shown(const char *text, double value) {
    const char *start = text + strcspn(text, "-0123456789");
    char *end = nullptr;
    double shown = strtod(start, &end);
    const char *point = memchr(start, '.', end - start);
    assert_true(end > start);
    assert_near(shown, value, 0.5001 * pow(10, point ? (double)(point + 1 - end) : 0));
}

static const char *nth(const char *json, const char *key, int n) {
    const char *found = strstr(json, key);
    for (; found && n > 0; n--) {
        found = strstr(found + 1, key);
    }
    return found;
}

// ---- Cuts ----

static void expect_cuts_of(const Visit *visit, const char *path) {
    visit_press(visit, "methods");
    Readout methods = visit_read(visit);
    visit_press(visit, "margin");
    Readout margins = visit_read(visit);
    for (int i = 0; i < CUT_METHOD_COUNT; i++) {
        const char *json = shell("$CARVE solve cut --method %s %s", CUT_METHOD_NAMES[i], path).out;
        expect_shown(methods.cards[i].figure.text, field_number(json, "count"));
        expect_shown(margins.cards[i].detail.text, field_number(json, "margin"));
    }
    visit_press(visit, "sequence");
    Readout sequence = visit_read(visit);
    const char *json = shell("$CARVE solve cut --cuts %d %s", FINDINGS_MOST_CUTS, path).out;
    for (int i = 0; i < sequence.card_count; i++) {
        expect_shown(sequence.cards[i].figure.text,
                     field_number(nth(json, "\"count\"", i), "count"));
    }
    assert_null(nth(json, "\"count\"", sequence.card_count));
}

TEST(the_cut_bench_agrees_with_solve_cut) {
    static const char *const scenes[] = {"random-20", "random-200", "squeeze-past-bomb",
                                         "far-from-origin"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Snippet path = words_figure("tests/data/cuts/%s.txt", scenes[i]);
        Visit visit = visit_begin((AppOptions){}, DEVICE_KEYBOARD, LAB_CUT, path.text);
        expect_cuts_of(&visit, path.text);
        app_close(visit.app);
    }
}

static TypedPath save(const Visit *visit) {
    visit_press(visit, "save");
    visit_enter(visit, "");
    return visit->lab->cut.errands.home;
}

TEST(an_edited_scene_and_a_moment_of_a_toss_agree_once_saved) {
    Visit visit = visit_begin((AppOptions){}, DEVICE_KEYBOARD, LAB_CUT, nullptr);
    visit_drag(&visit, visit_fruit(&visit, 3), vec2(800, 333));
    expect_cuts_of(&visit, save(&visit).text);

    visit_press(&visit, "toss");
    visit_nudge(&visit, "time", 30);
    const CutBench *bench = &visit.lab->cut;
    int plotted = bench->volley.counts[CUT_EXACT][bench->moment];
    expect_shown(visit_read(&visit).cards[CUT_EXACT].figure.text, plotted);
    visit_press(&visit, "keep");
    TypedPath path = save(&visit);
    assert_near(field_number(shell("$CARVE solve cut %s", path.text).out, "count"), plotted, 0);
    expect_cuts_of(&visit, path.text);
    app_close(visit.app);
}

TEST(the_greedy_search_is_fooled_every_time) {
    Visit visit = visit_begin((AppOptions){}, DEVICE_KEYBOARD, LAB_CUT, nullptr);
    for (int i = 0; i < 8; i++) {
        visit_press(&visit, "fool");
        TypedPath path = save(&visit);
        assert_string_equal(path_file_name(path.text), words_figure("scene-%d.txt", i + 1).text);
        const char *json =
            shell("$CARVE solve cut %s; $CARVE solve cut --method centres %s", path.text, path.text)
                .out;
        assert_true(field_number(json, "count") > field_number(strchr(json, '\n'), "count"));
        assert_contains(visit_read(&visit).caption.text, "greedy");
    }
    app_close(visit.app);
}

// ---- Jumps ----

static const char *solve_jump(const Visit *visit, const char *flags) {
    const StudySetup *setup = &visit->lab->jump.setup;
    Snippet mountain =
        setup->textbook ? words_figure("--textbook") : words_figure("--seed %d", (int)setup->seed);
    Outcome outcome = shell("$CARVE solve jump %s --at %g --speed %g --wind %g %s", mountain.text,
                            setup->at, setup->speed, setup->wind, flags);
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

static void expect_flight(const Visit *visit, const char *flags) {
    static const char *const fields[] = {"score", "distance", "flips", "impact"};
    Readout readout = visit_read(visit);
    const char *json = solve_jump(visit, flags);
    for (int i = 0; i < COUNT_OF(fields); i++) {
        expect_shown(readout.cards[i].figure.text, field_number(json, fields[i]));
    }
    expect_shown(readout.cards[0].detail.text, field_number(json, "angle"));
    expect_shown(strchr(readout.cards[0].detail.text, ','), field_number(json, "hold"));
}

static void expect_searches(const Visit *visit) {
    static const char *const methods[] = {"global", "gradient", "two-stage", "neural"};
    visit_press(visit, "searches");
    Readout readout = visit_read(visit);
    assert_int_equal(readout.card_count, visit->lab->jump.setup.textbook ? 3 : 4);
    for (int i = 0; i < readout.card_count && i < COUNT_OF(methods); i++) {
        const char *json = solve_jump(visit, words_figure("--method %s", methods[i]).text);
        expect_shown(readout.cards[i].figure.text, field_number(json, "score"));
        expect_shown(readout.cards[i].detail.text, field_number(json, "angle"));
        expect_shown(strchr(readout.cards[i].detail.text, ','), field_number(json, "flights"));
    }
}

static void expect_curve(const Visit *visit) {
    const char *line = solve_jump(visit, "--curve");
    assert_int_equal(count_lines(line), STUDY_CURVE_INTERVALS + 1);
    for (int i = 0; i <= STUDY_CURVE_INTERVALS; i++, line = strchr(line, '\n') + 1) {
        assert_near(visit->lab->jump.study.curve[i].score, field_number(line, "score"), 1e-6);
    }
}

static void expect_front(const Visit *visit) {
    const JumpBench *bench = &visit->lab->jump;
    visit_press(visit, "front");
    while (!bench->study.evolved) {
        puppet_skip(visit->app, 1);
    }
    const char *front = strstr(solve_jump(visit, "--method pareto"), "\"front\"");
    for (int i = 0; i < bench->study.front_count; i++) {
        front = strchr(front + 1, '{');
        assert_non_null(front);
        assert_near(bench->study.front[i].distance, field_number(front, "distance"), 1e-6);
    }
    assert_null(strchr(front + 1, '{'));

    Vec2 middle = box_centre(jump_bench_plot(bench, visit->app).box);
    visit_drag(visit, middle, middle);
    assert_int_equal(bench->choice, CHOICE_MEMBER);
    Snippet hold = bench->setup.textbook ? (Snippet){} : words_figure("--hold %.17g", bench->hold);
    expect_flight(visit, words_figure("--angle %.17g %s", bench->angle, hold.text).text);
}

static void expect_integrators(const Visit *visit) {
    const JumpBench *bench = &visit->lab->jump;
    visit_press(visit, "steps");
    Readout readout = visit_read(visit);
    for (int i = 0; i < DRIFT_INTEGRATORS; i++) {
        Phrase flags = readout_words("--angle %.17g --integrator %s --step %g", bench->jump.angle,
                                     INTEGRATOR_NAMES[i], DRIFT_STEPS[bench->step]);
        expect_shown(readout.cards[i].figure.text,
                     field_number(solve_jump(visit, flags.text), "distance"));
    }
}

static void expect_jumps(const Visit *visit) {
    visit_press(visit, "flights");
    expect_flight(visit, "");
    visit_nudge(visit, "angle", -3);
    expect_flight(visit, words_figure("--angle %g", visit->lab->jump.angle).text);
    expect_curve(visit);
    expect_searches(visit);
    expect_front(visit);
    expect_integrators(visit);
}

TEST(the_jump_bench_agrees_with_solve_jump) {
    Visit visit = visit_begin((AppOptions){}, DEVICE_KEYBOARD, LAB_JUMP, nullptr);
    expect_jumps(&visit);

    visit_nudge(&visit, "takeoff", 17);
    visit_nudge(&visit, "speed", 7);
    visit_nudge(&visit, "wind", -9);
    visit_nudge(&visit, "step", -2);
    assert_near(visit.lab->jump.setup.wind, -4.5, 0);
    expect_jumps(&visit);

    visit_press(&visit, "textbook");
    expect_jumps(&visit);
    app_close(visit.app);
}

// `solve` has no flag for drag, so this checks it against the closed form.
TEST(with_no_drag_the_flight_is_the_parabola) {
    Visit visit = visit_begin((AppOptions){}, DEVICE_KEYBOARD, LAB_JUMP, nullptr);
    const JumpBench *bench = &visit.lab->jump;
    visit_press(&visit, "steps");
    assert_true(drift_error(&bench->drift, &bench->drift.no_drag) > 1);
    visit_nudge(&visit, "drag", -10);
    assert_between(drift_error(&bench->drift, &bench->drift.no_drag), 0, 1e-4);
    double speed_across = arc_at(&bench->arc, 0).velocity.x;
    expect_shown(visit_read(&visit).cards[2].figure.text, speed_across * bench->jump.airtime);
    app_close(visit.app);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cut_bench_agrees_with_solve_cut),
        cmocka_unit_test(an_edited_scene_and_a_moment_of_a_toss_agree_once_saved),
        cmocka_unit_test(the_greedy_search_is_fooled_every_time),
        cmocka_unit_test(the_jump_bench_agrees_with_solve_jump),
        cmocka_unit_test(with_no_drag_the_flight_is_the_parabola),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
