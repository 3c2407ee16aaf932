#include "scenes/lab/jump/bench.h"

#include "draw/shapes.h"

constexpr int PATH_POINTS = 40;

// Late enough for bright lines to stand out against both the sky and the snow.
constexpr double HOUR = 0.64;
constexpr double MAST = 46.0;

static void trace(const JumpBench *bench, const Arc *arc, Vec2 points[PATH_POINTS]) {
    for (int i = 0; i < PATH_POINTS; i++) {
        double time = arc->flight.now.time * i / (PATH_POINTS - 1);
        points[i] = lens_point(&bench->lens, arc_at(arc, time).position);
    }
}

static void draw_landing(Canvas *canvas, Vec2 at, double radius, Ink ink) {
    ink_draw_marker(canvas, at, radius + 1.8, (Ink){colour_faded(INK, 0.75), 0, ink.marker});
    ink_draw_marker(canvas, at, radius, ink);
}

static void draw_bold(Canvas *canvas, const Vec2 *points, int count, Ink ink) {
    ink_draw_path(canvas, points, count, 5.5, (Ink){colour_faded(INK, 0.35), ink.dash, 0});
    ink_draw_path(canvas, points, count, 3, ink);
    draw_landing(canvas, points[count - 1], 6, ink);
}

static void draw_arc(const JumpBench *bench, Canvas *canvas, const Arc *arc, Ink ink) {
    Vec2 points[PATH_POINTS];
    trace(bench, arc, points);
    draw_bold(canvas, points, PATH_POINTS, ink);
}

static void draw_chosen(const JumpBench *bench, App *app) {
    bool best = bench->choice == CHOICE_BEST;
    Ink ink = best ? STUDY_INKS[STUDY_GLOBAL] : (Ink){CREAM, 0, MARKER_DISC};
    draw_arc(bench, app->canvas, &bench->arc, ink);
    Vec2 landing = lens_point(&bench->lens, bench->jump.landing);
    Phrase points = CONSOLE_FILL(app, "points", readout_words("%.1f", bench->jump.score).text);
    Box tag = console_tag_box(app->canvas, points.text, vec2(landing.x - 76, landing.y + 26),
                              console_picture_box(JUMP_PLOT_HEIGHT));
    console_draw_tag(app->canvas, points.text, tag, ink.colour);
}

// ---- The views ----

static void draw_fan(const JumpBench *bench, App *app) {
    const Study *study = &bench->study;
    for (int i = 0; i < STUDY_FAN_FLIGHTS; i++) {
        const Jump *jump = &study->fan_jumps[i];
        Colour colour = jump_flips_ink(study, jump->flips).colour;
        Vec2 points[PATH_POINTS];
        trace(bench, &study->fan[i], points);
        shape_path(app->canvas, points, PATH_POINTS, 1.6, colour_faded(colour, 0.75));
        draw_landing(app->canvas, points[PATH_POINTS - 1], 3.2,
                     (Ink){jump->risky ? CORAL : colour, 0, MARKER_DISC});
    }
    draw_chosen(bench, app);
}

static void draw_searches(const JumpBench *bench, App *app) {
    const Study *study = &bench->study;
    for (int method = study->method_count - 1; method > STUDY_GLOBAL; method--) {
        int climbed = jump_bench_climbed(bench, method);
        Arc arc = study->arcs[method];
        if (climbed < study->climbs[method].count) {
            jump_arc(&study->problem, study->climbs[method].steps[climbed - 1].x, &arc);
        }
        draw_arc(bench, app->canvas, &arc, STUDY_INKS[method]);
    }
    if (bench->choice != CHOICE_BEST) {
        draw_arc(bench, app->canvas, &study->arcs[STUDY_GLOBAL], STUDY_INKS[STUDY_GLOBAL]);
    }
    draw_chosen(bench, app);
}

// Straight from step to step, with a dot at each if they are far enough apart to see.
static void draw_stepped(const JumpBench *bench, Canvas *canvas, Integrator integrator) {
    const Arc *arc = &bench->drift.arcs[integrator][bench->step];
    Vec2 points[ARC_POINTS] = {};
    for (int i = 0; i < arc->count; i++) {
        points[i] = lens_point(&bench->lens, arc->points[i].position);
    }
    draw_bold(canvas, points, arc->count, INTEGRATOR_INKS[integrator]);
    bool every_step = arc->points[1].time <= DRIFT_STEPS[bench->step];
    for (int i = 1; every_step && i < arc->count - 1; i++) {
        draw_landing(canvas, points[i], 3.6, INTEGRATOR_INKS[integrator]);
    }
}

static void draw_steps(const JumpBench *bench, App *app) {
    draw_arc(bench, app->canvas, &bench->drift.no_drag, NO_DRAG_INK);
    draw_stepped(bench, app->canvas, INTEGRATOR_EULER);
    draw_stepped(bench, app->canvas, INTEGRATOR_RK4);
}

// ---- The mountain ----

// A pennant that streams with the wind, on a grip to drag it by.
static void draw_takeoff(const JumpBench *bench, Canvas *canvas, double seconds) {
    constexpr int KNOTS = 9;
    Vec2 foot = lens_point(&bench->lens, bench->arc.flight.start);
    double blown = tanh(bench->weather.velocity.x / 90);
    Vec2 way = vec2_unit(vec2(blown + copysign(0.45, blown), 0.6 * (1 - fabs(blown))));
    Knot pennant[KNOTS];
    for (int i = 0; i < KNOTS; i++) {
        double along = i / (KNOTS - 1.0);
        Vec2 at = vec2_along(vec2(foot.x, foot.y - MAST + 8), way, 28 * along);
        at.y += 2.5 * along * sin(along * 6 - seconds * 7);
        pennant[i] = (Knot){at, 15 * (1 - along), CORAL};
    }
    shape_ribbon(canvas, pennant, KNOTS);
    shape_line(canvas, foot, vec2(foot.x, foot.y - MAST), 3, CREAM);

    Vec2 grip = vec2(foot.x, foot.y + 17);
    Colour colour = bench->moving_takeoff ? GOLD : CREAM;
    shape_box(canvas, box_around(grip, 48, 26), 13, colour_faded(INK, 0.88));
    shape_outline(canvas, box_around(grip, 48, 26), 13, 1.6, colour);
    icon_draw(canvas, ICON_BACK, vec2(grip.x - 9, grip.y), 16, colour);
    icon_draw(canvas, ICON_BACK, vec2(grip.x + 9, grip.y), -16, colour);
}

static void draw_mountain(const Shot *shot) {
    const Span everywhere = {-INFINITY, INFINITY};
    const Terrain *terrain = &shot->game->conditions.terrain;
    landscape_backdrop(shot->canvas, &shot->daylight,
                       (Vantage){.x = shot->lens.focus.x,
                                 .zoom = 1.5,
                                 .seconds = shot->seconds,
                                 .terrain = terrain,
                                 .lens = &shot->lens});
    scenery_draw_behind(shot, everywhere);
    landscape_snow(shot->canvas, &shot->daylight, &shot->lens, terrain, shot->seen);
    scenery_draw_in_front(shot, everywhere);
}

void jump_bench_draw_picture(const JumpBench *bench, App *app, double blend) {
    static void (*const views[JUMP_VIEW_COUNT])(const JumpBench *, App *) = {
        draw_fan, draw_searches, draw_fan, draw_steps};
    // The scenery looks to a game for its mountain and its seed.
    const SkiGame game = {.seed = bench->setup.seed, .conditions = bench->study.problem.conditions};
    Shot shot = {.canvas = app->canvas,
                 .game = &game,
                 .lens = bench->lens,
                 .seen = lens_span(&bench->lens, app->canvas->stage.visible),
                 .daylight = daylight_at(HOUR),
                 .blend = blend,
                 .seconds = (bench->ticks + blend) * TICK_SECONDS,
                 .avalanche = -INFINITY};
    shot.spotlight = daylight_spotlight(&shot.daylight);
    draw_mountain(&shot);
    weather_draw(&bench->weather, &shot);
    views[bench->view](bench, app);
    draw_takeoff(bench, app->canvas, shot.seconds);
    jump_bench_draw_rider(bench, app->canvas, shot.spotlight, blend);
}
