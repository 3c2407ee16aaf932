#include "draw/outline.h"

static void add_arc(Outline *outline, const Canvas *canvas, Circle circle, double from, double to) {
    // Enough sides that none strays a fifth of a pixel from the curve.
    double sides_a_turn = clamp(5 * sqrt(fabs(circle.radius) / canvas_pixel(canvas)), 8, 124);
    int sides = (int)ceil(clamp(fabs(to - from) / TAU, 0.001, 1) * sides_a_turn);
    Vec2 turn = vec2_polar((to - from) / sides, 1);
    Vec2 spoke = vec2_polar(from, circle.radius);
    for (int i = 0; i <= sides; i++) {
        outline->points[outline->count++] = vec2_add(circle.centre, spoke);
        spoke = vec2_turn(spoke, turn);
    }
}

void outline_arc(Outline *outline, const Canvas *canvas, Circle circle, double from, double to) {
    outline->count = 0;
    add_arc(outline, canvas, circle, from, to);
}

Vec2 outline_corner(Box box, int quarter) {
    return vec2(box.x + (quarter % 3 == 0 ? box.width : 0), box.y + (quarter < 2 ? box.height : 0));
}

void outline_box(Outline *outline, const Canvas *canvas, Box box, double rounding) {
    // Corners stay a hair apart, so that every side has a direction.
    double radius = lesser(rounding, lesser(box.width, box.height) * 0.499);
    Box inner = box_inset(box, radius);
    outline->count = 0;
    for (int i = 0; i < 4; i++) {
        add_arc(outline, canvas, (Circle){outline_corner(inner, i), radius}, i * PI / 2,
                (i + 1) * PI / 2);
    }
}

static Vec2 side_of(Vec2 from, Vec2 to) {
    Vec2 span = vec2_sub(to, from);
    double length = vec2_length(span);
    return vec2_scale(vec2_perpendicular(span), length > 0 ? 1 / length : 0);
}

Vec2 outline_mitre(Vec2 before, Vec2 at, Vec2 after) {
    Vec2 first = side_of(before, at);
    Vec2 second = side_of(at, after);
    // The floor keeps a hairpin from growing a spike.
    return vec2_scale(vec2_add(first, second), 1 / greater(1 + vec2_dot(first, second), 0.6));
}
