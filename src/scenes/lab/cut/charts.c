#include "scenes/lab/cut/bench.h"

static int most_of(const int *counts, int count) {
    int most = 0;
    for (int i = 0; i < count; i++) {
        most = greater_int(most, counts[i]);
    }
    return most;
}

Plot cut_bench_plot(const CutBench *bench, const App *app) {
    bool tossing = bench->view == CUT_VIEW_TOSS;
    int most = tossing ? most_of(bench->volley.counts[CUT_EXACT], bench->volley.charted)
                       : most_of(bench->orbit.counts, ORBIT_DEGREES);
    return (Plot){
        console_plot_box(cut_bench_plot_height(bench)),
        tossing ? (Axis){console_text(app, "axis_time"), 0, VOLLEY_SECONDS, 0.25, false}
                : (Axis){console_text(app, "axis_round"), 0, ORBIT_DEGREES, 45, false},
        axis_covering(console_text(app, "axis_count"), 0, most + 1, 5),
    };
}

// The corners of a staircase through counts that are `spacing` apart. Returns how many there are.
static int staircase(Vec2 *corners, const int *counts, int count, double spacing) {
    int used = 0;
    for (int i = 0; i < count; i++) {
        if (i == 0 || counts[i] != counts[i - 1]) {
            corners[used++] = vec2((i - 0.5) * spacing, counts[i]);
        }
        if (i == count - 1 || counts[i] != counts[i + 1]) {
            corners[used++] = vec2((i + 0.5) * spacing, counts[i]);
        }
    }
    return used;
}

constexpr Ink PEAK_INK = {TINT_GOLD, 0, MARKER_DISC};

// A dot in the middle of each run of `best`. `barred` may be null.
static void draw_peaks(Canvas *canvas, const Plot *plot, const int *counts, const bool *barred,
                       int count, double spacing, int best) {
    for (int i = 0, run = 0; i <= count; i++) {
        bool at_best = i < count && counts[i] == best && !(barred && barred[i]);
        if (run > 0 && !at_best) {
            Vec2 peak = vec2((i - (run + 1) / 2.0) * spacing, best);
            ink_draw_marker(canvas, plot_point(plot, peak), 5, PEAK_INK);
        }
        run = at_best ? run + 1 : 0;
    }
}

static void draw_volley(const CutBench *bench, App *app, const Plot *plot) {
    const Volley *volley = &bench->volley;
    Legend legend[] = {[CUT_METHOD_COUNT] = {console_text(app, "best_moment"), PEAK_INK}};
    for (int method = CUT_METHOD_COUNT - 1; method >= 0; method--) {
        Vec2 corners[2 * (VOLLEY_LAST_MOMENT + 1)];
        int count = staircase(corners, volley->counts[method], volley->charted, volley_seconds(1));
        Ink ink = CUT_INKS[method];
        ink.dash /= 2;
        if (method == CUT_EXACT) {
            plot_draw_area(app->canvas, plot, corners, count, colour_faded(ink.colour, 0.25));
        }
        plot_draw_line(app->canvas, plot, corners, count, ink);
        legend[method] =
            (Legend){app_named_text(app, "hint_method", CUT_METHOD_NAMES[method]), ink};
    }
    const int *exact = volley->counts[CUT_EXACT];
    draw_peaks(app->canvas, plot, exact, nullptr, volley->charted, volley_seconds(1),
               most_of(exact, volley->charted));
    plot_draw_legend(app->canvas, plot, legend, COUNT_OF(legend));
    plot_draw_needle(app->canvas, plot, volley_seconds(bench->moment), CREAM);
}

static void draw_orbit(const CutBench *bench, App *app, const Plot *plot) {
    Canvas *canvas = app->canvas;
    const Orbit *orbit = &bench->orbit;
    const Legend legend[] = {
        {console_text(app, "tangent"), {.colour = CREAM}},
        {console_text(app, "best_round"), PEAK_INK},
        {console_text(app, "barred"), {colour_faded(CORAL, 0.6), 0, MARKER_SQUARE}},
    };
    Vec2 corners[2 * ORBIT_DEGREES];
    int count = staircase(corners, orbit->counts, orbit->charted, 1);
    plot_draw_area(canvas, plot, corners, count, colour_faded(CREAM, 0.2));
    for (int i = 0; i < orbit->charted; i++) {
        if (orbit->barred[i]) {
            plot_draw_band(canvas, plot, i - 0.5, i + 0.5, colour_faded(CORAL, 0.12),
                           colour_faded(CORAL, 0.4));
        }
    }
    plot_draw_line(canvas, plot, corners, count, legend[0].ink);
    draw_peaks(canvas, plot, orbit->counts, orbit->barred, orbit->charted, 1, orbit_best(orbit));
    plot_draw_legend(canvas, plot, legend, COUNT_OF(legend));
    plot_draw_needle(canvas, plot, bench->degree, CREAM);
}

void cut_bench_draw_plot(const CutBench *bench, App *app) {
    if (cut_bench_plot_height(bench) > 0) {
        Plot plot = cut_bench_plot(bench, app);
        plot_draw_axes(app->canvas, &plot);
        (bench->view == CUT_VIEW_TOSS ? draw_volley : draw_orbit)(bench, app, &plot);
    }
}
