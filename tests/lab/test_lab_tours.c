// Works both benches by mouse alone, by keyboard alone and by gamepad alone.
#include <string.h>

#include "lab/visit.h"
#include "store/folder.h"
#include "support/check.h"
#include "support/shell.h"

static const AppOptions WINDOW = {.width = 640, .height = 360};
constexpr Vec2 OPEN_SPACE = {1210, 330};

// A text that is missing shows as its key.
static void expect_words(const Visit *visit) {
    Readout readout = visit_read(visit);
    assert_null(strstr(readout.caption.text, "lab."));
    assert_null(strstr(readout.advice, "lab."));
    assert_null(strchr(readout.caption.text, '{'));
    for (int i = 0; i < readout.card_count; i++) {
        assert_null(strstr(readout.cards[i].name, "lab."));
        assert_null(strstr(readout.cards[i].detail.text, "lab."));
    }
    for (int i = 0; i < visit->lab->menu.count; i++) {
        assert_null(strstr(visit->lab->menu.widgets[i].label, "lab."));
    }
}

static void open_view(const Visit *visit, const char *name) {
    visit_press(visit, name);
    expect_words(visit);
}

static void click_plot(const Visit *visit, Plot plot, double x) {
    Vec2 at = vec2(plot_point(&plot, vec2(x, 0)).x, box_centre(plot.box).y);
    visit_drag(visit, at, at);
}

// ---- The cut bench ----

static void edit(const Visit *visit) {
    const CutBench *bench = &visit->lab->cut;
    const SceneFile *circles = &bench->sketch.circles;
    int fruit = circles->fruit_count, bombs = circles->bomb_count;
    visit_drag(visit, OPEN_SPACE, OPEN_SPACE);
    assert_int_equal(circles->fruit_count, fruit + 1);

    Vec2 moved = vec2(OPEN_SPACE.x - 20, OPEN_SPACE.y + 100);
    visit_drag(visit, OPEN_SPACE, moved);
    assert_between(vec2_distance(visit_fruit(visit, fruit), moved), 0, 3);

    double radius = circles->fruit[fruit].radius * bench->lens.scale;
    visit_drag(visit, vec2(moved.x + radius + 1, moved.y), vec2(moved.x + 50, moved.y));
    assert_near(circles->fruit[fruit].radius * bench->lens.scale, 50, 3);

    visit_erase(visit, moved);
    assert_int_equal(circles->fruit_count, fruit);

    visit_press(visit, "bomb");
    visit_drag(visit, OPEN_SPACE, OPEN_SPACE);
    assert_int_equal(circles->bomb_count, bombs + 1);
    visit_press(visit, "remove");
    visit_drag(visit, OPEN_SPACE, OPEN_SPACE);
    assert_int_equal(circles->bomb_count, bombs);
    visit_press(visit, "fruit");
}

static void roll_and_toss(const Visit *visit) {
    const CutBench *bench = &visit->lab->cut;
    open_view(visit, "tangent");
    visit_drag(visit, visit_fruit(visit, 5), visit_fruit(visit, 5));
    assert_int_equal(bench->orbit.pivot, 5);
    click_plot(visit, cut_bench_plot(bench, visit->app), 200);
    assert_near(bench->degree, 200, 1);

    open_view(visit, "toss");
    uint64_t seed = bench->volley_seed;
    visit_press(visit, "toss_again");
    assert_int_not_equal(bench->volley_seed, seed);
    click_plot(visit, cut_bench_plot(bench, visit->app), 1.2);
    assert_near(volley_seconds(bench->moment), 1.2, 0.011);
}

static void try_cuts(const Visit *visit) {
    const CutBench *bench = &visit->lab->cut;
    open_view(visit, "try");
    assert_string_equal(visit_read(visit).cards[1].figure.text, "?");
    Segment best = bench->analyst.findings.cuts[CUT_EXACT].stroke;
    visit_drag(visit, lens_point(&bench->lens, vec2_lerp(best.from, best.to, 0.04)),
               lens_point(&bench->lens, vec2_lerp(best.from, best.to, 0.96)));
    assert_near(visit_read(visit).cards[2].stars, 3, 0);

    visit_drag(visit, visit_fruit(visit, 0),
               lens_point(&bench->lens, bench->sketch.circles.bombs[0].centre));
    assert_near(visit_read(visit).cards[2].stars, 0, 0);
    assert_string_equal(visit_read(visit).caption.text, console_text(visit->app, "mark_bomb"));
}

// With no typing: the name on offer, and then the first file in the list.
static void save_and_open(const Visit *visit) {
    bool mouse = visit->device == DEVICE_POINTER;
    int fruit = visit->lab->cut.sketch.circles.fruit_count;
    visit_press(visit, "save");
    mouse ? puppet_click(visit->app, vec2(846, 544)) : visit_act(visit, ACTION_CONFIRM);
    puppet_skip(visit->app, 2);
    visit_press(visit, "fool");
    assert_int_not_equal(visit->lab->cut.sketch.circles.fruit_count, fruit);

    visit_press(visit, "open");
    if (mouse) {
        puppet_click(visit->app, vec2(430, 292));
        puppet_click(visit->app, vec2(740, 544));
    } else {
        visit_act(visit, ACTION_UP);
        visit_act(visit, ACTION_CONFIRM);
        visit_act(visit, ACTION_CONFIRM);
    }
    puppet_skip(visit->app, 2);
    assert_string_equal(visit_read(visit).plate.name, "scene-1.txt");
    assert_int_equal(visit->lab->cut.sketch.circles.fruit_count, fruit);
}

// ---- The jump bench ----

static void jump(const Visit *visit) {
    const JumpBench *bench = &visit->lab->jump;
    open_view(visit, "jump");
    Vec2 flag = lens_point(&bench->lens, bench->arc.flight.start);
    double goal = lens_x_at(&bench->lens, flag.x + 150);
    visit_drag(visit, flag, vec2(flag.x + 150, flag.y));
    assert_near(bench->setup.at, goal, 0.5);

    click_plot(visit, jump_bench_plot(bench, visit->app), 12);
    assert_near(bench->jump.angle, 12, 0.21);

    open_view(visit, "searches");
    puppet_skip(visit->app, 4 * TICKS_PER_SECOND);
    assert_int_equal(jump_bench_climbed(bench, STUDY_GRADIENT),
                     bench->study.climbs[STUDY_GRADIENT].count);
    expect_words(visit);
    visit_press(visit, "search_again");
    assert_string_equal(visit_read(visit).caption.text, console_text(visit->app, "about_climbing"));

    open_view(visit, "front");
    visit_press(visit, "pick");
    assert_int_equal(bench->style, JUMP_STYLE_FAR);
    assert_true(bench->jump.distance >= bench->study.answers[STUDY_GLOBAL].jump.distance);

    open_view(visit, "steps");
    click_plot(visit, jump_bench_plot(bench, visit->app), 0.05);
    assert_near(DRIFT_STEPS[bench->step], 0.05, 0);
    open_view(visit, "textbook");
    assert_true(bench->setup.textbook);
}

static void take_tour(Device device) {
    Visit visit = visit_begin(WINDOW, device, LAB_CUT, nullptr);
    edit(&visit);
    open_view(&visit, "sequence");
    open_view(&visit, "margin");
    roll_and_toss(&visit);
    try_cuts(&visit);
    save_and_open(&visit);
    jump(&visit);
    device == DEVICE_POINTER ? puppet_click(visit.app, vec2(52, 52))
                             : visit_act(&visit, ACTION_BACK);
    assert_string_equal(puppet_screen(visit.app), "title");
    app_close(visit.app);
}

TEST(by_mouse) {
    take_tour(DEVICE_POINTER);
}

TEST(by_keyboard) {
    take_tour(DEVICE_KEYBOARD);
}

TEST(by_gamepad) {
    take_tour(DEVICE_PAD);
}

// Dialogs and rare captions too. In the Lab's code, a quoted word in lower case names a text.
TEST(every_name_in_the_source_has_a_text) {
    App *app = puppet_open((AppOptions){});
    Outcome names = shell("grep -rhoE '\"[a-z][a-z_0-9]+\"' src/scenes/lab | tr -d '\"' | sort -u |"
                          "grep -vxE 'lab|hint_method|jump_style|scene'");
    assert_true(count_lines(names.out) > 100);
    for (char *name = strtok(names.out, "\n"); name; name = strtok(nullptr, "\n")) {
        Key key = words_key("lab", name);
        assert_string_not_equal(language_text(&app->language, key.text), key.text);
    }
    app_close(app);
}

// SDL's software renderer crashes on large textured triangles, such as one fruit could make.
TEST(odd_scenes_draw_in_a_large_window) {
    static const char *const scenes[] = {
        "",
        "fruit 400 300 299\n",
        "bomb 0 0 1e15\nfruit 1e15 -1e15 1e-300\n",
        "fruit 1e15 1e15 1e-9\n",
    };
    TestPath folder = new_folder();
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        put_text(&folder, "odd.txt", scenes[i]);
        Outcome outcome = shell("SDL_RENDER_DRIVER=software $CARVE lab cut %s/odd.txt --ticks 20 "
                                "--size %s --screenshot %s/odd.png",
                                folder.text, i == 1 ? "2560x1440" : "300x500", folder.text);
        assert_int_equal(outcome.status, 0);
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_mouse),
        cmocka_unit_test(by_keyboard),
        cmocka_unit_test(by_gamepad),
        cmocka_unit_test(every_name_in_the_source_has_a_text),
        cmocka_unit_test(odd_scenes_draw_in_a_large_window),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
