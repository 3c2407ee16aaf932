#include "scenes/lab/jump/bench.h"

#include "draw/shapes.h"
#include "draw/theme.h"

constexpr int TRACED_STEPS = 14;

constexpr double HEADROOM = 0.06;       // so that a mark on the top keeps clear of the legend
constexpr double MEMBER_SPACING = 12.0; // units

// ---- Axes ----

static void widen(Vec2 *range, double value) {
    *range = vec2(lesser(range->x, value), greater(range->y, value));
}

static void frame_curve(Plot *plot, const Study *study, const App *app) {
    Vec2 scores = {INFINITY, -INFINITY};
    for (int i = 0; i <= STUDY_CURVE_INTERVALS; i += study->stride) {
        widen(&scores, study->curve[i].score);
    }
    widen(&scores, study->answers[STUDY_GLOBAL].jump.score);
    scores.y += HEADROOM * (scores.y - scores.x);
    plot->x = (Axis){console_text(app, "axis_angle"), 0, STEEPEST_TAKEOFF, 5, false};
    plot->y = axis_covering(console_text(app, "axis_score"), scores.x, scores.y, 6);
}

static void frame_front(Plot *plot, const JumpBench *bench, const App *app) {
    const Study *study = &bench->study;
    Vec2 distances = {bench->jump.distance, bench->jump.distance};
    Vec2 impacts = {bench->jump.impact, bench->jump.impact};
    for (int i = 0; i <= STUDY_CURVE_INTERVALS; i += study->stride) {
        widen(&distances, study->curve[i].distance);
        widen(&impacts, study->curve[i].impact);
    }
    plot->x = axis_covering(console_text(app, "axis_distance"), distances.x, distances.y, 14);
    plot->y = axis_covering(console_text(app, "axis_impact"), impacts.x, impacts.y, 5);
}

Plot jump_bench_plot(const JumpBench *bench, const App *app) {
    Plot plot = {.box = console_plot_box(JUMP_PLOT_HEIGHT)};
    if (bench->view == JUMP_VIEW_FRONT) {
        frame_front(&plot, bench, app);
    } else if (bench->view == JUMP_VIEW_STEPS) {
        plot.x = (Axis){console_text(app, "axis_step"), 0.01, 1, 10, true};
        plot.y = (Axis){console_text(app, "axis_error"), 1e-9, 1e6, 1000, true};
    } else {
        frame_curve(&plot, &bench->study, app);
    }
    return plot;
}

// ---- Marks ----

static void draw_mark(Canvas *canvas, const Plot *plot, Vec2 value, double radius, Ink ink) {
    Vec2 at = plot_point(plot, value);
    ink_draw_marker(canvas, at, radius + 2, (Ink){INK, 0, ink.marker});
    ink_draw_marker(canvas, at, radius, ink);
}

static Vec2 on_curve(const Jump *jump) {
    return vec2(jump->angle, jump->score);
}

// An entry for each ink that stands for flips. Returns how many there are.
static int list_flips(Legend *legend, Phrase *labels, const App *app, const Study *study) {
    bool lumped = jump_flips_lumped(study);
    int count = lumped ? 2 : study->most_flips + 1;
    for (int flips = 0; flips < count; flips++) {
        const char *key = flips != 1 ? "lab.many_flips" : lumped ? "lab.any_flips" : "lab.one_flip";
        labels[flips] = LANGUAGE_FILL(&app->language, key, words_number(flips).text);
        legend[flips] = (Legend){labels[flips].text, jump_flips_ink(study, flips)};
    }
    return count;
}

// ---- The curve ----

static void draw_piece(Canvas *canvas, const Plot *plot, const Vec2 *values, int count,
                       Colour colour) {
    plot_draw_area(canvas, plot, values, count, colour_faded(colour, 0.26));
    plot_draw_line(canvas, plot, values, count, (Ink){.colour = colour});
}

// In pieces, with a dotted drop at each cliff and a band under the risky landings.
static void draw_curve(Canvas *canvas, const Plot *plot, const Study *study, bool by_flips) {
    Vec2 piece[STUDY_CURVE_INTERVALS + 1];
    int count = 0;
    for (int i = 0; i <= STUDY_CURVE_INTERVALS; i += study->stride) {
        const Jump *jump = &study->curve[i];
        const Jump *next = i < STUDY_CURVE_INTERVALS ? jump + study->stride : jump;
        piece[count++] = on_curve(jump);
        if (next != jump && next->flips == jump->flips && next->risky == jump->risky) {
            continue;
        }
        if (jump->risky) {
            plot_draw_band(canvas, plot, piece[0].x, next->angle, colour_faded(CORAL, 0.02),
                           colour_faded(CORAL, 0.24));
        }
        draw_piece(canvas, plot, piece, count,
                   by_flips ? jump_flips_ink(study, jump->flips).colour : MUTED);
        Vec2 cliff[] = {plot_point(plot, on_curve(jump)), plot_point(plot, on_curve(next))};
        shape_dashes(canvas, cliff, 2, 1.3, 3, 0, colour_faded(CREAM, 0.55));
        count = 0;
    }
}

static Legend risk_entry(const App *app) {
    return (Legend){console_text(app, "risky"), {colour_faded(CORAL, 0.5), 0, MARKER_SQUARE}};
}

static void draw_flights(const JumpBench *bench, App *app, const Plot *plot) {
    const Study *study = &bench->study;
    draw_curve(app->canvas, plot, study, true);
    plot_draw_needle(app->canvas, plot, bench->jump.angle, CREAM);
    draw_mark(app->canvas, plot, on_curve(&bench->jump), 5, (Ink){CREAM, 0, MARKER_DISC});
    draw_mark(app->canvas, plot, on_curve(&study->answers[STUDY_GLOBAL].jump), 6.5,
              STUDY_INKS[STUDY_GLOBAL]);

    Legend legend[FLIP_INKS + 2];
    Phrase labels[FLIP_INKS];
    int count = list_flips(legend, labels, app, study);
    for (int i = 0; i < count; i++) {
        legend[i].ink.marker = MARKER_NONE;
    }
    legend[count++] = risk_entry(app);
    legend[count++] = (Legend){console_text(app, "best_jump"), STUDY_INKS[STUDY_GLOBAL]};
    plot_draw_legend(app->canvas, plot, legend, count);
}

// Returns where the search stands: at its latest step, and in the end at the best that it saw.
static Vec2 draw_climb(const JumpBench *bench, Canvas *canvas, const Plot *plot,
                       StudyMethod method) {
    const Climb *climb = &bench->study.climbs[method];
    int climbed = jump_bench_climbed(bench, method);
    for (int i = 0; i < climbed; i++) {
        Ink ink = STUDY_INKS[method];
        ink.colour = colour_faded(ink.colour, i < climbed - TRACED_STEPS ? 0.55 : 0.9);
        ink_draw_marker(canvas, plot_point(plot, climb->steps[i]), 3.2, ink);
    }
    return climbed < climb->count ? climb->steps[climbed - 1]
                                  : on_curve(&bench->study.answers[method].jump);
}

static void draw_searches(const JumpBench *bench, App *app, const Plot *plot) {
    const Study *study = &bench->study;
    Legend legend[STUDY_METHOD_COUNT + 1];
    Vec2 stands[STUDY_METHOD_COUNT] = {};
    draw_curve(app->canvas, plot, study, false);
    if (bench->choice == CHOICE_ANGLE) {
        plot_draw_needle(app->canvas, plot, bench->jump.angle, CREAM);
    }
    for (int method = 0; method < study->method_count; method++) {
        stands[method] = draw_climb(bench, app->canvas, plot, method);
        legend[method] = (Legend){console_text(app, STUDY_NAMES[method]), STUDY_INKS[method]};
    }
    for (int method = study->method_count - 1; method >= 0; method--) {
        draw_mark(app->canvas, plot, stands[method], 7, STUDY_INKS[method]);
    }
    legend[study->method_count] = risk_entry(app);
    plot_draw_legend(app->canvas, plot, legend, study->method_count + 1);
}

// ---- The front ----

// The front has hundreds of members, so one that would touch an earlier one is left out.
static void draw_members(Canvas *canvas, const Plot *plot, const Study *study) {
    Vec2 drawn[PARETO_FRONT_MOST];
    for (int i = 0, count = 0; i < study->front_count; i++) {
        const ParetoMember *member = &study->front[i];
        Vec2 at = plot_point(plot, vec2(member->distance, member->impact));
        int clear = 0;
        while (clear < count && vec2_distance(drawn[clear], at) > MEMBER_SPACING) {
            clear++;
        }
        if (clear == count) {
            drawn[count++] = at;
            ink_draw_marker(canvas, at, 3.8, jump_flips_ink(study, member->flips));
        }
    }
}

static void draw_front(const JumpBench *bench, App *app, const Plot *plot) {
    const Study *study = &bench->study;
    Vec2 all[STUDY_CURVE_INTERVALS / 8 + 1];
    for (int i = 0; i < COUNT_OF(all); i++) {
        all[i] = vec2(study->curve[8 * i].distance, study->curve[8 * i].impact);
    }
    Legend legend[FLIP_INKS + 1] = {
        {console_text(app, "every_angle"), {.colour = colour_faded(MUTED, 0.4)}}};
    plot_draw_line(app->canvas, plot, all, COUNT_OF(all), legend[0].ink);

    draw_members(app->canvas, plot, study);
    Vec2 chosen = vec2(bench->jump.distance, bench->jump.impact);
    draw_mark(app->canvas, plot, chosen, 5.5, jump_flips_ink(study, bench->jump.flips));
    shape_ring(app->canvas, (Circle){plot_point(plot, chosen), 12}, 2.2, CREAM);

    Phrase labels[FLIP_INKS];
    plot_draw_legend(app->canvas, plot, legend, 1 + list_flips(legend + 1, labels, app, study));
}

// ---- The integrators ----

static void draw_steps(const JumpBench *bench, App *app, const Plot *plot) {
    Legend legend[DRIFT_INTEGRATORS];
    plot_draw_needle(app->canvas, plot, DRIFT_STEPS[bench->step], CREAM);
    for (int integrator = 0; integrator < DRIFT_INTEGRATORS; integrator++) {
        Ink ink = INTEGRATOR_INKS[integrator];
        Vec2 errors[DRIFT_STEP_COUNT];
        for (int i = 0; i < DRIFT_STEP_COUNT; i++) {
            const Arc *arc = &bench->drift.arcs[integrator][i];
            errors[i] = vec2(DRIFT_STEPS[i], 1000 * drift_error(&bench->drift, arc));
        }
        plot_draw_line(app->canvas, plot, errors, DRIFT_STEP_COUNT, ink);
        for (int i = 0; i < DRIFT_STEP_COUNT; i++) {
            draw_mark(app->canvas, plot, errors[i], i == bench->step ? 7 : 3.5, ink);
        }
        legend[integrator] = (Legend){console_text(app, INTEGRATOR_NAMES[integrator]), ink};
    }
    plot_draw_legend(app->canvas, plot, legend, DRIFT_INTEGRATORS);
}

void jump_bench_draw_plot(const JumpBench *bench, App *app) {
    static void (*const views[JUMP_VIEW_COUNT])(const JumpBench *, App *, const Plot *) = {
        draw_flights, draw_searches, draw_front, draw_steps};
    Plot plot = jump_bench_plot(bench, app);
    plot_draw_axes(app->canvas, &plot);
    views[bench->view](bench, app, &plot);
}
