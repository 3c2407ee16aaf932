#include "draw/shapes.h"

#include "draw/outline.h"

// A slice across a stroke: fringe, body, body, fringe.
typedef struct {
    Vertex across[4];
    bool has_body;
} Rib;

static Rib rib_at(Knot knot, Vec2 before, Vec2 after, double pixel) {
    Vec2 mitre = outline_mitre(before, knot.at, after);
    double body = greater(knot.width - pixel, 0) / 2;
    // A stroke cannot be thinner than a pixel, so it is fainter instead.
    Colour solid = colour_faded(knot.colour, clamp(knot.width / pixel, 0, 1));
    Colour clear = colour_faded(solid, 0);
    return (Rib){{vertex(vec2_along(knot.at, mitre, -body - pixel), clear),
                  vertex(vec2_along(knot.at, mitre, -body), solid),
                  vertex(vec2_along(knot.at, mitre, body), solid),
                  vertex(vec2_along(knot.at, mitre, body + pixel), clear)},
                 body > 0};
}

static void join_ribs(Canvas *canvas, const Rib *from, const Rib *to) {
    for (int i = 0; i < 3; i += from->has_body || to->has_body ? 1 : 2) {
        canvas_quad(
            canvas, nullptr,
            (Vertex[]){from->across[i], from->across[i + 1], to->across[i + 1], to->across[i]});
    }
}

void shape_ribbon(Canvas *canvas, const Knot *knots, int count) {
    double pixel = canvas_pixel(canvas);
    Rib ribs[2];
    for (int i = 0; i < count; i++) {
        ribs[i % 2] = rib_at(knots[i], knots[greater_int(i - 1, 0)].at,
                             knots[lesser_int(i + 1, count - 1)].at, pixel);
        if (i > 0) {
            join_ribs(canvas, &ribs[(i - 1) % 2], &ribs[i % 2]);
        }
    }
}

static void stroke(Canvas *canvas, const Vec2 *points, int count, bool closed, Knot style) {
    double pixel = canvas_pixel(canvas);
    Rib ribs[2];
    for (int i = 0; i < count + closed; i++) {
        int before = closed ? (i + count - 1) % count : greater_int(i - 1, 0);
        int after = closed ? (i + 1) % count : lesser_int(i + 1, count - 1);
        style.at = points[i % count];
        ribs[i % 2] = rib_at(style, points[before], points[after], pixel);
        if (i > 0) {
            join_ribs(canvas, &ribs[(i - 1) % 2], &ribs[i % 2]);
        }
    }
}

void shape_path(Canvas *canvas, const Vec2 *points, int count, double width, Colour colour) {
    stroke(canvas, points, count, false, (Knot){.width = width, .colour = colour});
}

void shape_line(Canvas *canvas, Vec2 from, Vec2 to, double width, Colour colour) {
    if (width < 2.5 * canvas_pixel(canvas)) { // too thin for round ends to show
        shape_path(canvas, (Vec2[]){from, to}, 2, width, colour);
    } else {
        shape_capsule(canvas, (Circle){from, width / 2}, (Circle){to, width / 2}, colour);
    }
}

void shape_dashes(Canvas *canvas, const Vec2 *points, int count, double width, double dash,
                  double phase, Colour colour) {
    double period = 2 * dash;
    double start = fmod(phase, period) - period; // of the next dash, from this segment's beginning
    for (int i = 1; i < count; i++) {
        double length = vec2_distance(points[i - 1], points[i]);
        while (length > 0 && start < length) {
            if (start + dash > 0) {
                Vec2 ends[] = {
                    vec2_lerp(points[i - 1], points[i], progress(start, 0, length)),
                    vec2_lerp(points[i - 1], points[i], progress(start + dash, 0, length))};
                shape_path(canvas, ends, 2, width, colour);
            }
            if (start + dash > length) {
                break;
            }
            start += period;
        }
        start -= length;
    }
}

void shape_arc(Canvas *canvas, Circle circle, double from, double to, double width, Colour colour) {
    Outline arc;
    outline_arc(&arc, canvas, circle, from, to);
    shape_path(canvas, arc.points, arc.count, width, colour);
}

void shape_ring(Canvas *canvas, Circle circle, double width, Colour colour) {
    Outline ring;
    outline_arc(&ring, canvas, circle, 0, TAU);
    stroke(canvas, ring.points, ring.count - 1, true, (Knot){.width = width, .colour = colour});
}

void shape_outline(Canvas *canvas, Box box, double rounding, double width, Colour colour) {
    Outline edge;
    outline_box(&edge, canvas, box, rounding);
    stroke(canvas, edge.points, edge.count, true, (Knot){.width = width, .colour = colour});
}
