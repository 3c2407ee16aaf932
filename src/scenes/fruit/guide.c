#include "scenes/fruit/guide.h"

#include "draw/ease.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "scenes/fruit/field.h"
#include "scenes/words.h"

constexpr double START_RADIUS = 18.0;
constexpr double ARC_STEP = 0.04; // seconds of flight
constexpr double COUNTDOWN = 0.8; // seconds for which the ring closes

static const double OPACITIES[FRUIT_HINT_CUTS] = {1, 0.55, 0.35};

void guide_prepare(Canvas *canvas) {
    text_prepare(canvas, "", TEXT_BODY);
}

static void draw_chevron(Canvas *canvas, Vec2 tip, Vec2 direction, double size, double width) {
    Vec2 points[] = {vec2_add(tip, vec2_turn(direction, vec2(-size, 0.7 * size))), tip,
                     vec2_add(tip, vec2_turn(direction, vec2(-size, -0.7 * size)))};
    shape_path(canvas, points, COUNT_OF(points), width, ASSIST);
}

static void draw_arc(Canvas *canvas, const Fruit *fruit, double from, double to) {
    constexpr int MOST_KNOTS = 32;
    Knot knots[MOST_KNOTS];
    int count = clamp_int((int)((to - from) / ARC_STEP), 3, MOST_KNOTS);
    for (int i = 0; i < count; i++) {
        double t = i / (count - 1.0);
        knots[i] = (Knot){field_point(fruit_flight_position(&fruit->flight, lerp(from, to, t))), 2,
                          colour_faded(ASSIST, 0.6 * sqrt(t))};
    }
    shape_ribbon(canvas, knots, count);
}

static void draw_targets(Canvas *canvas, const FruitHintCut *cut, const FruitGame *game,
                         double time) {
    for (const FruitHintTarget *target = cut->targets; target < cut->targets + cut->count;
         target++) {
        const Fruit *fruit = &game->fruit[target->slot];
        if (fruit->id != target->id) {
            continue;
        }
        if (target->time > time) {
            draw_arc(canvas, fruit, greater(time, fruit->flight.start), target->time);
        }
        shape_disc(canvas, field_point(target->place), 4, colour_faded(ASSIST, 0.8));
        if (fruit->flying) {
            Vec2 at = field_point(fruit_flight_position(&fruit->flight, time));
            shape_ring(canvas, (Circle){at, fruit_reach(fruit) + 2}, 2, colour_faded(ASSIST, 0.8));
        }
    }
}

static void draw_start(Canvas *canvas, Vec2 at, int count, double seconds_left) {
    double closing = progress(seconds_left, 0, COUNTDOWN);
    if (seconds_left > 0) {
        shape_ring(canvas, (Circle){at, START_RADIUS + 60 * closing}, 2.5,
                   colour_faded(ASSIST, smooth_progress(closing, 1, 0.6)));
    }
    double due = progress(seconds_left, 0.05, 0);
    shape_disc(canvas, at, START_RADIUS, colour_mix(colour_faded(INK, 0.7), ASSIST, due));
    shape_ring(canvas, (Circle){at, START_RADIUS}, 2.5, ASSIST);
    text_draw(canvas, words_number(count).text, at,
              (TextStyle){TEXT_BODY, colour_mix(ASSIST, INK, due), .align = ALIGN_CENTRE});
}

static void draw_first(Canvas *canvas, const FruitHintCut *cut, double seconds_left) {
    Vec2 direction = field_direction(cut->direction);
    Vec2 start = field_point(cut->stroke.from);
    Vec2 line[] = {vec2_along(start, direction, START_RADIUS), field_point(cut->stroke.to)};
    shape_path(canvas, line, 2, 6.5, colour_faded(INK, 0.35)); // for contrast on a pale fruit
    shape_path(canvas, line, 2, 3.5, ASSIST);
    draw_chevron(canvas, line[1], direction, 16, 3.5);
    draw_start(canvas, start, cut->count, seconds_left);
}

static void draw_later(Canvas *canvas, const FruitHintCut *cut) {
    Vec2 line[] = {field_point(cut->stroke.from), field_point(cut->stroke.to)};
    shape_dashes(canvas, line, 2, 2, 11, 0, ASSIST);
    shape_disc(canvas, line[0], 5, ASSIST);
    draw_chevron(canvas, line[1], field_direction(cut->direction), 11, 2);
}

void guide_draw(Canvas *canvas, const FruitHint *hint, const FruitGame *game, double time,
                double seconds_ago) {
    double opacity = canvas->pen.opacity;
    for (int rank = hint->count - 1; rank >= 0; rank--) {
        const FruitHintCut *cut = &hint->cuts[rank];
        canvas->pen.opacity =
            opacity * OPACITIES[rank] * ease_out((cut->seconds_shown + TICK_SECONDS) / 0.15);
        if (rank == 0) {
            draw_targets(canvas, cut, game, time);
            draw_first(canvas, cut, cut->seconds_left + seconds_ago);
        } else {
            draw_later(canvas, cut);
        }
    }
    canvas->pen.opacity = opacity;
}
