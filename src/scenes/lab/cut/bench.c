#include "scenes/lab/cut/bench.h"

#include <string.h>

// A scene on which all three methods differ.
constexpr int FIRST_SEED = 35734;
constexpr int FIRST_COUNT = 16;
constexpr int FIRST_VOLLEY_SEED = 1;
constexpr int FIRST_VOLLEY_COUNT = 12;
constexpr int LEAST_COUNT = 3;

constexpr double DEGREES_A_TICK = 0.4;
constexpr int PLOT_HEIGHT = 96;

static const char *const VIEW_NAMES[CUT_VIEW_COUNT] = {"methods", "sequence", "margin",
                                                       "tangent", "toss",     "try"};
static const char *const TOOL_NAMES[TOOL_COUNT] = {"fruit", "bomb", "remove"};

// No toss rises above this part of the field.
constexpr Box TOSS_BOUNDS = {0, 0, FRUIT_TOSS_WIDTH, FRUIT_TOSS_HEIGHT / 2};

CutScene cut_bench_scene(const CutBench *bench) {
    return bench->view == CUT_VIEW_TOSS ? airborne_scene(&bench->airborne)
                                        : sketch_scene(&bench->sketch);
}

double cut_bench_plot_height(const CutBench *bench) {
    return bench->view == CUT_VIEW_TANGENT || bench->view == CUT_VIEW_TOSS ? PLOT_HEIGHT : 0;
}

static Lens framing(const CutBench *bench) {
    return lens_fitting(bench->view == CUT_VIEW_TOSS ? TOSS_BOUNDS : bench->bounds,
                        box_inset(console_picture_box(cut_bench_plot_height(bench)), 6));
}

static void begin_view(CutBench *bench) {
    bench->view_ticks = 0;
    bench->grip = GRIP_NONE;
    bench->pick = NO_PICK;
    bench->running = true;
    bench->marked_ticks = 0;
    bench->trial = (Cut){};
    memset(bench->trial_taken, 0, sizeof bench->trial_taken);
}

void cut_bench_reframe(CutBench *bench) {
    bench->view = bench->view == CUT_VIEW_TOSS ? CUT_VIEW_METHODS : bench->view;
    bench->bounds = sketch_bounds(&bench->sketch);
    bench->lens = framing(bench);
    bench->orbit = (Orbit){.pivot = -1};
    bench->errands.home = path_typed("");
    bench->errands.saved = (struct stat){};
    analyst_forget(&bench->analyst);
    begin_view(bench);
}

static void toss(CutBench *bench) {
    volley_toss(&bench->volley, bench->volley_seed, (int)bench->volley_count);
    bench->airborne = volley_at(&bench->volley, bench->moment);
    bench->analyst.stale = true;
}

void cut_bench_start(CutBench *bench, const SceneFile *file, const char *path) {
    bench->scatter_seed = FIRST_SEED;
    bench->volley_seed = FIRST_VOLLEY_SEED;
    bench->scatter_count = FIRST_COUNT;
    bench->volley_count = FIRST_VOLLEY_COUNT;
    if (file) {
        sketch_fill(&bench->sketch, scene_file_scene(file));
    } else {
        sketch_scatter(&bench->sketch, FIRST_SEED, FIRST_COUNT);
    }
    toss(bench);
    cut_bench_reframe(bench);
    bench->errands.home = path_typed(path ? path : "");
    bench->errands.path = path ? path_typed(path) : path_usual_folder();
}

void cut_bench_end(CutBench *bench) {
    analyst_end(&bench->analyst);
    if (bench->sketch.edited) {
        errands_rescue(&bench->sketch);
    }
}

// ---- The panel ----

static void offer_errand(CutBench *bench, Console *console, Box box, const char *name,
                         Errand errand) {
    if (console_button(console, box, name, (Button){.primary = errand == ERRAND_FOOL})) {
        errands_request(bench, console->app, errand);
    }
}

static bool offer_count(Console *console, double most, double *count) {
    Snippet shown = words_figure("%.0f", *count);
    Dial dial = {.shown = shown.text, .least = LEAST_COUNT, .most = most, .step = 1};
    return console_slider(console, "how_many", dial, count);
}

static void offer_running(CutBench *bench, Console *console, const char *name) {
    menu_switch(console->menu, console_row(console, ROW_BUTTONS), console_text(console->app, name),
                &bench->running);
}

static void offer_sketching(CutBench *bench, Console *console) {
    Box row = console_row(console, ROW_BUTTONS);
    bool trying = bench->view == CUT_VIEW_TRY;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (console_button(
                console, console_column(row, (int)tool, TOOL_COUNT), TOOL_NAMES[tool],
                (Button){.chosen = tool == bench->tool && !trying, .disabled = trying})) {
            bench->tool = tool;
        }
    }
    if (offer_count(console, SKETCH_MOST_SCATTERED, &bench->scatter_count) &&
        !bench->sketch.edited) {
        sketch_scatter(&bench->sketch, bench->scatter_seed, (int)bench->scatter_count);
        cut_bench_reframe(bench);
    }
    row = console_row(console, ROW_BUTTONS);
    offer_errand(bench, console, console_column(row, 0, 2), "scatter", ERRAND_SCATTER);
    offer_errand(bench, console, console_column(row, 1, 2), "clear", ERRAND_CLEAR);
    offer_errand(bench, console, console_row(console, ROW_SLIDER), "fool", ERRAND_FOOL);
    if (bench->view == CUT_VIEW_TANGENT) {
        offer_running(bench, console, "roll");
    }
    row = console_last_row();
    offer_errand(bench, console, console_column(row, 0, 2), "open", ERRAND_BROWSE_TO_OPEN);
    offer_errand(bench, console, console_column(row, 1, 2), "save", ERRAND_BROWSE_TO_SAVE);
}

static void offer_tossing(CutBench *bench, Console *console) {
    if (console_button(console, console_row(console, ROW_SLIDER), "toss_again",
                       (Button){.icon = ICON_RETRY, .primary = true})) {
        bench->volley_seed = app_new_seed(console->app);
        bench->moment = 0;
        bench->running = true;
        toss(bench);
    }
    if (offer_count(console, VOLLEY_MOST_FRUIT, &bench->volley_count)) {
        toss(bench);
    }
    double moment = bench->moment;
    Phrase shown = CONSOLE_FILL(console->app, "seconds",
                                words_figure("%.2f", volley_seconds(bench->moment)).text);
    Dial dial = {.shown = shown.text, .most = VOLLEY_LAST_MOMENT, .step = 2};
    if (console_slider(console, "time", dial, &moment)) {
        bench->moment = (int)moment;
        bench->running = false;
    }
    offer_running(bench, console, "play");
    offer_errand(bench, console, console_row(console, ROW_BUTTONS), "keep", ERRAND_KEEP_MOMENT);
}

// ---- Keeping the models up to date ----

static void fly_volley(CutBench *bench) {
    bench->moment = (bench->moment + bench->running) % (VOLLEY_LAST_MOMENT + 1);
    Airborne now = volley_at(&bench->volley, bench->moment);
    bench->analyst.stale |= now.count != bench->airborne.count ||
                            now.fruit[0].centre.y != bench->airborne.fruit[0].centre.y;
    bench->airborne = now;
    volley_chart(&bench->volley);
}

// The fruit that the best cut only just meets, since a tangent to that is likely to do as well.
static int likely_pivot(CutScene scene, const Cut *best) {
    int tightest = 0;
    double least = INFINITY;
    for (int i = 0; i < scene.fruit_count; i++) {
        Vec2 offset = vec2_sub(scene.fruit[i].centre, best->line.point);
        double room = scene.fruit[i].radius - fabs(vec2_cross(best->line.direction, offset));
        if (room >= 0 && room < least) {
            least = room;
            tightest = i;
        }
    }
    return tightest;
}

static void roll_tangent(CutBench *bench) {
    CutScene scene = cut_bench_scene(bench);
    Orbit *orbit = &bench->orbit;
    if (scene.fruit_count == 0 || (orbit->pivot < 0 && !bench->analyst.ready)) {
        *orbit = (Orbit){.pivot = -1};
        bench->trial = (Cut){};
        return;
    }
    if (orbit->pivot < 0) {
        *orbit = (Orbit){.pivot = likely_pivot(scene, &bench->analyst.findings.cuts[CUT_EXACT])};
    }
    orbit_chart(orbit, scene);
    bench->degree = fmod(bench->degree + DEGREES_A_TICK * bench->running, ORBIT_DEGREES);
    bench->trial =
        cut_judge_tangent(scene, orbit->pivot, radians(bench->degree), bench->trial_taken);
}

static void update(CutBench *bench, const App *app) {
    if (bench->solved_edition != bench->sketch.edition) {
        bench->solved_edition = bench->sketch.edition;
        bench->analyst.stale = true;
        bench->orbit.charted = 0;
    }
    if (bench->view == CUT_VIEW_TOSS) {
        fly_volley(bench);
    }
    analyst_tick(&bench->analyst, cut_bench_scene(bench), bench->view == CUT_VIEW_SEQUENCE,
                 app->options.screenshot != nullptr);
    if (bench->view == CUT_VIEW_TANGENT) {
        roll_tangent(bench);
    }
    console_follow(&bench->lens, framing(bench));
    bench->ticks++;
    bench->view_ticks++;
    bench->marked_ticks += bench->marked_ticks > 0;
}

static void change_view(CutBench *bench, int from) {
    if (bench->bounds.width != FRUIT_TOSS_WIDTH) { // too far to glide
        bench->lens = framing(bench);
    }
    if (from == CUT_VIEW_TOSS || bench->view == CUT_VIEW_TOSS || bench->view == CUT_VIEW_SEQUENCE) {
        analyst_forget(&bench->analyst);
    }
    begin_view(bench);
}

void cut_bench_tick(CutBench *bench, Console *console) {
    int view = bench->view;
    if (console_views(console, VIEW_NAMES, CUT_VIEW_COUNT, &bench->view)) {
        change_view(bench, view);
    }
    (bench->view == CUT_VIEW_TOSS ? offer_tossing : offer_sketching)(bench, console);
    cut_bench_handle(bench, console);
    update(bench, console->app);
}
