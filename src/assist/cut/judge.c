#include "assist/cut/judge.h"

#include <stddef.h>

constexpr double LEAST_SCALE = 1e-100; // whose reciprocal is still finite
constexpr double LEAST_REACH = 1e-10;  // so that a stroke's ends differ in twelve digits

static double largest_number(const Circle *circles, int count) {
    double largest = LEAST_SCALE;
    for (int i = 0; i < count; i++) {
        double farthest = greater(fabs(circles[i].centre.x), fabs(circles[i].centre.y));
        largest = greater(largest, greater(farthest, circles[i].radius));
    }
    return largest;
}

double cut_judge_scale(CutScene scene) {
    return greater(largest_number(scene.fruit, scene.fruit_count),
                   largest_number(scene.bombs, scene.bomb_count));
}

static double distance_from(CutLine line, const Segment *stroke, Vec2 point) {
    return stroke ? segment_distance(*stroke, point) : cut_judge_distance(line, point);
}

// Judges `stroke`, or if that is null the whole line.
static Cut judge(CutScene scene, double scale, CutLine line, const Segment *stroke, bool *taken) {
    Cut cut = {.line = line, .stroke = {line.point, line.point}, .margin = INFINITY};
    double first = INFINITY;
    double last = -INFINITY;
    for (int i = 0; i < scene.fruit_count; i++) {
        Circle fruit = scene.fruit[i];
        double distance = distance_from(line, stroke, fruit.centre);
        bool met = cut_judge_meets(fruit, distance, scale);
        if (met) {
            double along = vec2_dot(line.direction, vec2_sub(fruit.centre, line.point));
            double reach = greater(fruit.radius, LEAST_REACH * scale);
            first = lesser(first, along - reach);
            last = greater(last, along + reach);
            cut.margin = lesser(cut.margin, greater(fruit.radius - distance, 0));
            cut.count++;
        }
        if (taken) {
            taken[i] = met;
        }
    }
    for (int i = 0; i < scene.bomb_count; i++) {
        double distance = distance_from(line, stroke, scene.bombs[i].centre);
        cut.bombs += cut_judge_meets(scene.bombs[i], distance, scale);
        cut.margin = lesser(cut.margin, distance - scene.bombs[i].radius);
    }
    if (stroke) {
        cut.stroke = *stroke;
    } else if (cut.count > 0) {
        cut.stroke = (Segment){vec2_along(line.point, line.direction, first),
                               vec2_along(line.point, line.direction, last)};
    }
    cut.margin = isinf(cut.margin) ? 0 : cut.margin;
    return cut;
}

Cut cut_judge_at_scale(CutScene scene, double scale, CutLine line, bool *taken) {
    return judge(scene, scale, line, nullptr, taken);
}

Cut cut_judge_line(CutScene scene, CutLine line, bool *taken) {
    return cut_judge_at_scale(scene, cut_judge_scale(scene), line, taken);
}

Cut cut_judge_stroke(CutScene scene, Segment stroke, bool *taken) {
    CutLine line = {stroke.from, vec2_unit(vec2_sub(stroke.to, stroke.from))};
    return judge(scene, cut_judge_scale(scene), line, &stroke, taken);
}

Cut cut_judge_tangent(CutScene scene, int pivot, double angle, bool *taken) {
    Circle fruit = scene.fruit[pivot];
    Vec2 outward = vec2_polar(angle, 1);
    CutLine line = {vec2_along(fruit.centre, outward, fruit.radius), vec2_perpendicular(outward)};
    return cut_judge_line(scene, line, taken);
}
