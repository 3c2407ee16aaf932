#include "draw/shapes.h"

#include "draw/outline.h"

static Vertex mean_vertex(const Vertex *outline, int count) {
    Vertex mean = outline[0];
    for (int i = 1; i < count; i++) {
        mean.at = vec2_lerp(mean.at, outline[i].at, 1.0 / (i + 1));
        mean.colour = colour_mix(mean.colour, outline[i].colour, 1.0 / (i + 1));
    }
    return mean;
}

// 1 if a mitre points out of the outline, -1 if into it.
static double outward_sign(const Vertex *outline, int count) {
    double area = 0;
    for (int i = 2; i < count; i++) {
        area += vec2_cross(vec2_sub(outline[i - 1].at, outline[0].at),
                           vec2_sub(outline[i].at, outline[0].at));
    }
    return area > 0 ? -1 : 1;
}

// The band that fades from `inset` within the outline to `outset` beyond it; with `middle`, the
// inside too.
static void fringe(Canvas *canvas, const Vertex *outline, int count, double inset, double outset,
                   const Vertex *middle) {
    double outward = outward_sign(outline, count);
    Vertex band[4] = {};
    for (int i = 0; count > 0 && i <= count; i++) {
        Vertex corner = outline[i % count];
        Vec2 mitre = outline_mitre(outline[(i + count - 1) % count].at, corner.at,
                                   outline[(i + 1) % count].at);
        band[0] = band[3];
        band[1] = band[2];
        band[2] =
            vertex(vec2_along(corner.at, mitre, outward * outset), colour_faded(corner.colour, 0));
        band[3] = vertex(vec2_along(corner.at, mitre, -outward * inset), corner.colour);
        if (i > 0) {
            canvas_quad(canvas, nullptr, band);
        }
        if (i > 0 && middle) {
            canvas_triangle(canvas, nullptr, *middle, band[0], band[3]);
        }
    }
}

void shape_fan(Canvas *canvas, const Vertex *outline, int count) {
    if (count >= 3) {
        Vertex middle = mean_vertex(outline, count);
        double half_pixel = canvas_pixel(canvas) / 2;
        fringe(canvas, outline, count, half_pixel, half_pixel, &middle);
    }
}

static int paint_corners(Vertex corners[OUTLINE_MOST], const Vec2 *points, int count,
                         Colour colour) {
    count = lesser_int(count, OUTLINE_MOST);
    for (int i = 0; i < count; i++) {
        corners[i] = vertex(points[i], colour);
    }
    return count;
}

void shape_polygon(Canvas *canvas, const Vec2 *outline, int count, Colour colour) {
    Vertex corners[OUTLINE_MOST];
    shape_fan(canvas, corners, paint_corners(corners, outline, count, colour));
}

// Leaves out the last point, which is the first again.
static void outline_ellipse(Outline *outline, const Canvas *canvas, Vec2 centre, Vec2 radii,
                            double angle) {
    double longest = greater(greater(radii.x, radii.y), 1e-9);
    outline_arc(outline, canvas, (Circle){.radius = longest}, 0, TAU);
    outline->count--;
    Vec2 turn = vec2_polar(angle, 1 / longest);
    for (int i = 0; i < outline->count; i++) {
        Vec2 *point = &outline->points[i];
        *point = vec2_add(centre, vec2_turn(vec2(point->x * radii.x, point->y * radii.y), turn));
    }
}

void shape_ellipse(Canvas *canvas, Vec2 centre, Vec2 radii, double angle, Colour colour) {
    Outline outline;
    outline_ellipse(&outline, canvas, centre, radii, angle);
    shape_polygon(canvas, outline.points, outline.count, colour);
}

void shape_disc(Canvas *canvas, Vec2 centre, double radius, Colour colour) {
    shape_ellipse(canvas, centre, vec2(radius, radius), 0, colour);
}

void shape_capsule(Canvas *canvas, Circle from, Circle to, Colour colour) {
    double heading = vec2_angle(vec2_sub(to.centre, from.centre));
    Outline hull;
    Outline back;
    outline_arc(&hull, canvas, to, heading - PI / 2, heading + PI / 2);
    outline_arc(&back, canvas, from, heading + PI / 2, heading + 3 * PI / 2);
    for (int i = 0; i < back.count; i++) {
        hull.points[hull.count++] = back.points[i];
    }
    shape_polygon(canvas, hull.points, hull.count, colour);
}

void shape_slanted_box(Canvas *canvas, Box box, double lean, Colour top, Colour bottom) {
    double right = box.x + box.width;
    double foot = box.y + box.height;
    Vertex corners[] = {
        vertex(vec2(box.x + lean, box.y), top), vertex(vec2(right + lean, box.y), top),
        vertex(vec2(right - lean, foot), bottom), vertex(vec2(box.x - lean, foot), bottom)};
    shape_fan(canvas, corners, COUNT_OF(corners));
}

void shape_wash(Canvas *canvas, Box box, Colour top, Colour bottom) {
    canvas_box(canvas, nullptr, box, (Box){}, top, bottom);
}

void shape_glow(Canvas *canvas, Vec2 centre, Vec2 radii, Colour colour) {
    // Three straight pieces of a bell curve: share of the radius, share of the colour.
    static const Vec2 bell[] = {{0, 1}, {0.3, 0.68}, {0.65, 0.17}, {1, 0}};
    constexpr int SIDES = 20;
    Vec2 turn = vec2_polar(TAU / SIDES, 1);
    Vec2 spokes[2] = {{1, 0}, {1, 0}};
    for (int side = 0; side < SIDES; side++) {
        spokes[0] = spokes[1];
        spokes[1] = vec2_turn(spokes[1], turn);
        for (int ring = 1; ring < COUNT_OF(bell); ring++) {
            Vertex corners[4];
            for (int i = 0; i < 4; i++) {
                Vec2 level = bell[ring - (i == 0 || i == 3)];
                Vec2 spoke = vec2(spokes[i / 2].x * radii.x, spokes[i / 2].y * radii.y);
                corners[i] =
                    vertex(vec2_along(centre, spoke, level.x), colour_faded(colour, level.y));
            }
            canvas_quad(canvas, nullptr, corners);
        }
    }
}

void shape_halo(Canvas *canvas, Box box, double rounding, double spread, Colour colour) {
    Outline outline;
    outline_box(&outline, canvas, box, rounding);
    Vertex corners[OUTLINE_MOST];
    int count = paint_corners(corners, outline.points, outline.count, colour_faded(colour, 0.5));
    // A wide band under a narrow one falls off more like a blur than either alone.
    fringe(canvas, corners, count, 0, spread, nullptr);
    fringe(canvas, corners, count, 0, spread * 0.45, nullptr);
}
