// What a frame of the Lab costs while something is dragged, in the real window.
#include <stdlib.h>

#include "assist/cut/toss.h"
#include "bench/report.h"
#include "bench/stagehand.h"
#include "lab/visit.h"
#include "platform/pacer.h"

constexpr int FRAMES = 300;
constexpr int CROWDED_FRAMES = 60;

static const AppOptions WINDOW = {WIDTH, HEIGHT, .language = LANGUAGE_EN};

// Round and round an ellipse that passes through `from`.
static Bare time_drag(const Visit *visit, Vec2 from, Vec2 radii, int frames) {
    App *app = visit->app;
    puppet_move(app, from);
    puppet_button(app, from, SDL_BUTTON_LEFT, true);
    puppet_run(app, 2);
    app->stats.frames = (Durations){};
    Bare bare = bare_start(app->window.renderer);
    Vec2 at = from;
    for (int i = 0; i < frames; i++) {
        at = vec2(from.x + radii.x * sin(i * 0.05), from.y + radii.y * (cos(i * 0.05) - 1));
        puppet_move(app, at);
        puppet_run(app, 1);
        bare_frames(&bare, i % 6 == 0);
    }
    puppet_button(app, at, SDL_BUTTON_LEFT, false);
    puppet_skip(app, 1);
    return bare;
}

static Bare time_fruit_drag(const Visit *visit, int frames) {
    CutBench *bench = &visit->lab->cut;
    Circle middle = {{CUT_FIELD_WIDTH / 2.0, CUT_FIELD_HEIGHT / 2.0}, 20};
    sketch_place(&bench->sketch, (Pick){0, false}, middle);
    int edition = bench->sketch.edition;
    Bare bare = time_drag(visit, visit_fruit(visit, 0), vec2(250, 70), frames);
    SDL_assert_release(bench->sketch.edition - edition > frames / 2); // it really was dragged
    return bare;
}

static void time_cuts(const Visit *visit) {
    static const char *const views[] = {"methods", "sequence", "margin", "tangent"};
    CutBench *bench = &visit->lab->cut;
    sketch_scatter(&bench->sketch, 1, SKETCH_MOST_SCATTERED);
    for (int i = 0; i < COUNT_OF(views); i++) {
        visit_press(visit, views[i]);
        Bare bare = time_fruit_drag(visit, FRAMES);
        bare_report(&bare, visit->app, words_figure("200 fruit, %s", views[i]).text);
    }
    sketch_scatter(&bench->sketch, 1, PRODUCE_CROWD);
    visit_press(visit, "methods");
    Bare bare = time_fruit_drag(visit, FRAMES);
    bare_report(&bare, visit->app,
                words_figure("%d fruit, the most with shadows", PRODUCE_CROWD).text);
}

static void time_full_scene(const Visit *visit) {
    static Circle fruit[CUT_MOST_CIRCLES];
    CutBench *bench = &visit->lab->cut;
    Rng rng = rng_seeded(1, 0);
    cut_toss(&rng, fruit, CUT_MOST_CIRCLES);
    sketch_fill(&bench->sketch, (CutScene){.fruit = fruit, .fruit_count = CUT_MOST_CIRCLES});
    cut_bench_reframe(bench);
    double begun = clock_seconds();
    while (!bench->analyst.ready) {
        puppet_run(visit->app, 1);
    }
    report_figure("10,000 fruit, to the first answer", "%.1f s", clock_seconds() - begun);
    Bare bare = time_fruit_drag(visit, CROWDED_FRAMES);
    report_figure("10,000 fruit", "%s", bare_compare(&bare, visit->app).text);
    bench->sketch.edited = false;
}

static void time_jumps(const Visit *visit) {
    const JumpBench *bench = &visit->lab->jump;
    visit_press(visit, "jump");
    Vec2 flag = lens_point(&bench->lens, bench->arc.flight.start);
    Bare bare = time_drag(visit, flag, vec2(120, 0), FRAMES);
    bare_report(&bare, visit->app, "the take-off");
}

int main() {
    setenv("SDL_VIDEODRIVER", "x11", true);
    Visit visit = visit_begin(WINDOW, DEVICE_POINTER, LAB_CUT, nullptr);
    report_heading(
        words_figure("The Lab's frames while dragging (%s)", visit.app->window.renderer_name).text);
    time_cuts(&visit);
    time_jumps(&visit);
    visit_press(&visit, "cut");
    time_full_scene(&visit);
    app_close(visit.app);
    return 0;
}
