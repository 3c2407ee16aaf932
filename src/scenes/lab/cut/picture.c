#include "scenes/lab/cut/bench.h"

#include "draw/ease.h"
#include "draw/shapes.h"
#include "scenes/fruit/board.h"
#include "scenes/lab/cut/labels.h"

constexpr int MOST_PINCHES = 12;
constexpr int TICKS_A_CUT = 22;

constexpr double SWEEP_TICKS = 16.0;

typedef struct {
    const CutBench *bench;
    App *app;
    Canvas *canvas;
    const Findings *findings;
    Box board;
    Labels *labels;
} Easel;

static Circle on_stage(const CutBench *bench, Circle circle) {
    return (Circle){lens_point(&bench->lens, circle.centre), circle.radius * bench->lens.scale};
}

// ---- Lines ----

// The part of a line that crosses the board, from left to right.
static Segment across_board(const Easel *easel, CutLine line) {
    Vec2 at = lens_point(&easel->bench->lens, line.point);
    Vec2 way = vec2_scale(vec2(line.direction.x, -line.direction.y), copysign(1, line.direction.x));
    Vec2 middle = vec2_sub(box_centre(easel->board), at);
    Vec2 reach = vec2(easel->board.width / 2, copysign(easel->board.height / 2, way.y));
    double from = -INFINITY, to = INFINITY;
    if (way.x > 1e-9) {
        from = (middle.x - reach.x) / way.x;
        to = (middle.x + reach.x) / way.x;
    }
    if (fabs(way.y) > 1e-9) {
        from = greater(from, (middle.y - reach.y) / way.y);
        to = lesser(to, (middle.y + reach.y) / way.y);
    }
    return (Segment){vec2_along(at, way, from), vec2_along(at, way, greater(from, to))};
}

static void draw_stroke(Canvas *canvas, Segment stroke, Ink ink) {
    Vec2 ends[] = {stroke.from, stroke.to};
    if (ink.dash == 0) {
        shape_path(canvas, ends, 2, 13, colour_faded(ink.colour, 0.14));
    }
    shape_path(canvas, ends, 2, 6, colour_faded(INK, ink.dash == 0 ? 0.55 : 0.3));
    ink_draw_path(canvas, ends, 2, 3.2, ink);
}

// The line sweeps across as `ticks` grows from 0.
static void draw_cut(const Easel *easel, const Cut *cut, Ink ink, int ticks, Snippet words) {
    if (cut->count == 0 || ticks <= 0) {
        return;
    }
    Segment whole = across_board(easel, cut->line);
    double swept = ease_out(ticks / SWEEP_TICKS);
    draw_stroke(easel->canvas, (Segment){whole.from, vec2_lerp(whole.from, whole.to, swept)}, ink);
    labels_add(easel->labels, (Label){words, whole, colour_faded(ink.colour, swept)});
}

static void draw_method(const Easel *easel, CutMethod method, int ticks) {
    const Cut *cut = &easel->findings->cuts[method];
    const char *name = app_named_text(easel->app, "hint_method", CUT_METHOD_NAMES[method]);
    draw_cut(easel, cut, CUT_INKS[method], ticks, words_figure("%s  %d", name, cut->count));
}

// ---- The views ----

static void draw_methods(const Easel *easel) {
    for (int method = CUT_METHOD_COUNT - 1; method >= 0; method--) {
        draw_method(easel, method, easel->bench->view_ticks);
    }
}

static void draw_sequence(const Easel *easel) {
    for (int i = easel->findings->sequence_count - 1; i >= 0; i--) {
        draw_cut(easel, &easel->findings->sequence[i], SEQUENCE_INKS[i],
                 easel->bench->view_ticks - i * TICKS_A_CUT,
                 words_figure("%s", console_text(easel->app, SEQUENCE_NAMES[i])));
    }
}

// Marks the places where these circles hold the corridor in.
static void draw_pinches(const Easel *easel, const Cut *cut, const Circle *circles, int count,
                         const bool *taken) {
    Vec2 normal = vec2_perpendicular(cut->line.direction);
    for (int i = 0, marked = 0; i < count && marked < MOST_PINCHES; i++) {
        double side = vec2_dot(vec2_sub(circles[i].centre, cut->line.point), normal);
        double room = fabs(circles[i].radius - fabs(side));
        if ((!taken || taken[i]) && room - cut->margin < 0.01 / easel->bench->lens.scale) {
            Vec2 rim = vec2_along(circles[i].centre, normal, -copysign(circles[i].radius, side));
            Vec2 at = lens_point(&easel->bench->lens, rim);
            shape_disc(easel->canvas, at, 8, colour_faded(INK, 0.8));
            shape_disc(easel->canvas, at, 5, CREAM);
            marked++;
        }
    }
}

static void draw_margin(const Easel *easel) {
    const CutBench *bench = easel->bench;
    const Cut *cut = &easel->findings->cuts[CUT_EXACT];
    if (cut->count == 0) {
        return;
    }
    Segment across = across_board(easel, cut->line);
    Vec2 way = vec2_unit(vec2_sub(across.to, across.from)), normal = vec2_perpendicular(way);
    Segment middle = {vec2_along(across.from, way, -STAGE_HEIGHT),
                      vec2_along(across.to, way, STAGE_HEIGHT)};
    double half = cut->margin * bench->lens.scale * ease_out(bench->view_ticks / SWEEP_TICKS);
    Vec2 ends[] = {middle.from, middle.to};
    Pen saved = easel->canvas->pen;
    canvas_clip(easel->canvas, easel->board);
    shape_path(easel->canvas, ends, 2, 2 * half, colour_faded(ASSIST, 0.32));
    shape_dashes(easel->canvas, ends, 2, 1.5, 7, 0, colour_faded(CREAM, 0.8));
    for (int side = -1; side <= 1; side += 2) {
        shape_line(easel->canvas, vec2_along(middle.from, normal, side * half),
                   vec2_along(middle.to, normal, side * half), 2, ASSIST);
    }
    easel->canvas->pen = saved;

    CutScene scene = cut_bench_scene(bench);
    draw_pinches(easel, cut, scene.fruit, scene.fruit_count, easel->findings->taken[CUT_EXACT]);
    draw_pinches(easel, cut, scene.bombs, scene.bomb_count, nullptr);
    labels_add(easel->labels, (Label){words_figure("± %.3g", cut->margin), across, ASSIST});
}

static Colour trial_colour(const CutBench *bench) {
    return bench->trial.bombs > 0 ? CORAL : CREAM;
}

static void draw_tangent(const Easel *easel) {
    const CutBench *bench = easel->bench;
    if (bench->orbit.pivot < 0) {
        return;
    }
    Circle pivot = on_stage(bench, cut_bench_scene(bench).fruit[bench->orbit.pivot]);
    Vec2 touch = lens_point(&bench->lens, bench->trial.line.point);
    shape_ring(easel->canvas, pivot, 4, GOLD);
    shape_line(easel->canvas, pivot.centre, touch, 3, GOLD);
    shape_disc(easel->canvas, pivot.centre, 4, GOLD);
    draw_cut(easel, &bench->trial, (Ink){.colour = trial_colour(bench)}, bench->view_ticks,
             words_number(bench->trial.count));
    shape_disc(easel->canvas, touch, 6, GOLD);
}

static void draw_try(const Easel *easel) {
    constexpr int KNOTS = 12;
    const CutBench *bench = easel->bench;
    if (bench->marked_ticks == 0 && bench->grip != GRIP_BLADE) {
        return;
    }
    draw_method(easel, CUT_EXACT, bench->marked_ticks - TICKS_A_CUT);
    Knot blade[KNOTS];
    for (int i = 0; i < KNOTS; i++) {
        double along = i / (KNOTS - 1.0);
        Vec2 at = lens_point(&bench->lens, vec2_lerp(bench->stroke.from, bench->stroke.to, along));
        blade[i] = (Knot){at, 1.5 + 5 * sin(PI * square(along)), trial_colour(bench)};
    }
    shape_ribbon(easel->canvas, blade, KNOTS);
}

// ---- Round the fruit ----

Colour cut_bench_ring(const CutBench *bench, int fruit) {
    const Findings *findings = &bench->analyst.findings;
    const Colour none = {};
    int cut = findings->taken_by[fruit];
    switch (bench->view) {
    case CUT_VIEW_SEQUENCE:
        return cut >= 0 && cut < findings->sequence_count && bench->view_ticks > cut * TICKS_A_CUT
                   ? SEQUENCE_INKS[cut].colour
                   : none;
    case CUT_VIEW_TANGENT:
        return bench->trial_taken[fruit] ? trial_colour(bench) : none;
    case CUT_VIEW_TRY:
        if (bench->grip == GRIP_BLADE) {
            return bench->trial_taken[fruit] ? trial_colour(bench) : none;
        }
        return bench->marked_ticks > TICKS_A_CUT && findings->taken[CUT_EXACT][fruit] &&
                       !bench->trial_taken[fruit]
                   ? ASSIST
                   : none;
    default:
        return findings->taken[CUT_EXACT][fruit] ? ASSIST : none;
    }
}

static void draw_rings(const Easel *easel) {
    CutScene scene = cut_bench_scene(easel->bench);
    for (int i = 0; scene.fruit_count <= PRODUCE_CROWD && i < scene.fruit_count; i++) {
        Circle ring = on_stage(easel->bench, scene.fruit[i]);
        Colour colour = cut_bench_ring(easel->bench, i);
        if (colour.alpha > 0) {
            shape_ring(easel->canvas, (Circle){ring.centre, ring.radius + 1}, 2.5, colour);
        }
    }
}

static void draw_handle(const Easel *easel) {
    const CutBench *bench = easel->bench;
    Circle circle = on_stage(bench, sketch_circle(&bench->sketch, bench->pick));
    circle.radius += 1;
    shape_ring(easel->canvas, circle, bench->on_rim ? 4 : 2.5,
               bench->tool == TOOL_REMOVE ? CORAL : WHITE);
    for (int i = 0; i < 4 && bench->tool != TOOL_REMOVE; i++) {
        Vec2 at = vec2_add(circle.centre, vec2_polar(TAU * (i + 0.5) / 4, circle.radius));
        shape_disc(easel->canvas, at, bench->on_rim ? 7 : 5.5, INK);
        shape_disc(easel->canvas, at, bench->on_rim ? 5.5 : 4, WHITE);
    }
}

static void draw_parabolas(const Easel *easel) {
    constexpr int POINTS = 20;
    const CutBench *bench = easel->bench;
    for (int i = 0; i < bench->volley.count; i++) {
        const FruitFlight *flight = &bench->volley.tosses[i].flight;
        Vec2 points[POINTS];
        for (int point = 0; point < POINTS; point++) {
            double time = lerp(flight->start, fruit_flight_end(flight), point / (POINTS - 1.0));
            points[point] = lens_point(&bench->lens, fruit_flight_position(flight, time));
        }
        shape_path(easel->canvas, points, POINTS, 1.5, colour_faded(CREAM, 0.16));
    }
}

void cut_bench_draw_picture(const CutBench *bench, App *app) {
    static void (*const views[CUT_VIEW_COUNT])(const Easel *) = {
        draw_methods, draw_sequence, draw_margin, draw_tangent, draw_methods, draw_try};
    Box board = console_picture_box(cut_bench_plot_height(bench));
    Labels labels = {};
    Easel easel = {bench, app, app->canvas, &bench->analyst.findings, box_inset(board, 4), &labels};
    board_draw(app->canvas, WHITE, vec2(0, 0));
    if (bench->view == CUT_VIEW_TOSS) {
        draw_parabolas(&easel);
    }
    cut_bench_draw_produce(bench, app->canvas);
    draw_rings(&easel);
    views[bench->view](&easel);
    // A label that dodged moving fruit would flit about.
    CutScene dodged = cut_bench_plot_height(bench) > 0 ? (CutScene){} : cut_bench_scene(bench);
    labels_draw(&labels, app->canvas, dodged, &bench->lens, board);
    if (bench->pick.index >= 0) {
        draw_handle(&easel);
    }
}
