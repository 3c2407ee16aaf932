#include "scenes/lab/cut/bench.h"

#include "draw/ease.h"
#include "scenes/fruit/figure.h"

constexpr double MOST_COVER = 1.2; // times the board's area
constexpr double LEAST_RADIUS = 1.5;
constexpr double SPLIT_TICKS = 16.0;

// The round ones, so that a line meets the picture where it meets the circle.
static const FruitKind KINDS[] = {FRUIT_ORANGE, FRUIT_APPLE,   FRUIT_WATERMELON,
                                  FRUIT_PLUM,   FRUIT_COCONUT, FRUIT_PEACH};

constexpr Colour PASSED_OVER = RGB(0x8c787c);

static double area_of(const Circle *circles, int count, double scale) {
    double area = 0;
    for (int i = 0; i < count; i++) {
        area += PI * square(circles[i].radius * scale);
    }
    return area;
}

double cut_bench_shrink(const CutBench *bench) {
    CutScene scene = cut_bench_scene(bench);
    if (scene.fruit_count + scene.bomb_count <= PRODUCE_CROWD) {
        return 1;
    }
    Box board = console_picture_box(0);
    double area = area_of(scene.fruit, scene.fruit_count, bench->lens.scale) +
                  area_of(scene.bombs, scene.bomb_count, bench->lens.scale);
    return sqrt(lesser(MOST_COVER * board.width * board.height / area, 1));
}

static int look_of(const CutBench *bench, int fruit) {
    return (bench->view == CUT_VIEW_TOSS ? bench->airborne.numbers : bench->sketch.looks)[fruit];
}

static Figure figure_of(const CutBench *bench, CutScene scene, Pick pick, double shrink) {
    Circle circle = (pick.bomb ? scene.bombs : scene.fruit)[pick.index];
    int look = pick.bomb ? pick.index : look_of(bench, pick.index);
    double tumble = bench->view == CUT_VIEW_TOSS ? volley_seconds(bench->moment) * 5 : 0;
    return (Figure){pick.bomb ? FRUIT_BOMB : KINDS[look % COUNT_OF(KINDS)],
                    {lens_point(&bench->lens, circle.centre),
                     greater(circle.radius * bench->lens.scale * shrink, LEAST_RADIUS)},
                    (0.6 + tumble) * sin(look * 2.4),
                    bench->ticks * TICK_SECONDS + look};
}

static void draw_halves(const CutBench *bench, Canvas *canvas, Figure figure) {
    Vec2 from = lens_point(&bench->lens, bench->stroke.from);
    Vec2 normal =
        vec2_perpendicular(vec2_unit(vec2_sub(lens_point(&bench->lens, bench->stroke.to), from)));
    double offset = vec2_dot(vec2_sub(from, figure.circle.centre), normal) / figure.circle.radius;
    double opened = ease_pop(bench->marked_ticks / SPLIT_TICKS);
    for (int side = -1; side <= 1; side += 2) {
        Figure half = figure;
        half.circle.centre =
            vec2_along(figure.circle.centre, normal, side * 0.5 * figure.circle.radius * opened);
        figure_draw_slice(canvas, half,
                          (Slice){vec2_rotate(vec2_scale(normal, side), -figure.angle),
                                  side * clamp(offset, -0.7, 0.7), 0.05 + 0.6 * opened});
    }
}

static void draw_fruit(const CutBench *bench, Canvas *canvas, CutScene scene) {
    for (int i = 0; i < scene.fruit_count; i++) {
        figure_draw_shadow(canvas, figure_of(bench, scene, (Pick){i, false}, 1).circle);
    }
    for (int i = 0; i < scene.fruit_count; i++) {
        Figure figure = figure_of(bench, scene, (Pick){i, false}, 1);
        if (bench->marked_ticks > 0 && bench->trial_taken[i]) {
            draw_halves(bench, canvas, figure);
        } else {
            figure_draw(canvas, figure);
        }
    }
}

// Rings would be a tangle here, so the fruit that is left out is dimmed instead.
static void draw_crowd(const CutBench *bench, Canvas *canvas, CutScene scene, double shrink) {
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        for (int i = 0; i < scene.fruit_count; i++) {
            if (look_of(bench, i) % COUNT_OF(KINDS) == kind) {
                figure_draw_plain(canvas, figure_of(bench, scene, (Pick){i, false}, shrink),
                                  cut_bench_ring(bench, i).alpha > 0 ? WHITE : PASSED_OVER);
            }
        }
    }
}

void cut_bench_draw_produce(const CutBench *bench, Canvas *canvas) {
    CutScene scene = cut_bench_scene(bench);
    double shrink = cut_bench_shrink(bench);
    if (scene.fruit_count > PRODUCE_CROWD) {
        draw_crowd(bench, canvas, scene, shrink);
    } else {
        draw_fruit(bench, canvas, scene);
    }
    for (int i = 0; i < scene.bomb_count; i++) {
        Figure bomb = figure_of(bench, scene, (Pick){i, true}, shrink);
        if (scene.bomb_count > PRODUCE_CROWD) {
            figure_draw_plain(canvas, bomb, WHITE);
        } else {
            figure_draw(canvas, bomb);
        }
    }
}
