// Rounded boxes fill most of a menu. A software rasterizer pays for every pixel along a triangle's
// edges, so a box is a few plump triangles, and its sides lie between pixels and need no fringe.
#include "draw/shapes.h"

#include "draw/outline.h"

constexpr int TILE_PIXELS = 64;

typedef struct {
    Box box;
    Colour top, bottom;
} Shading;

static Vec2 snapped(const Pen *pen, Vec2 point) {
    Vec2 pixels = pen_to_pixels(pen, point);
    return vec2(point.x + (round(pixels.x) - pixels.x) / pen->x_axis.x,
                point.y + (round(pixels.y) - pixels.y) / pen->y_axis.y);
}

static Vertex shaded(const Shading *shading, Vec2 at, double opacity) {
    double depth = progress(at.y, shading->box.y, shading->box.y + shading->box.height);
    return vertex(at, colour_faded(colour_mix(shading->top, shading->bottom, depth), opacity));
}

// Mesa skips whatever lies under a tile that is painted over without blending.
static void fill_slab(Canvas *canvas, const Shading *shading, Box slab) {
    Blend blend = canvas->pen.blend;
    bool opaque = lesser(shading->top.alpha, shading->bottom.alpha) * canvas->pen.opacity >= 1;
    if (opaque && blend == BLEND_OVER &&
        lesser(slab.width, slab.height) > 2 * TILE_PIXELS * canvas_pixel(canvas)) {
        canvas->pen.blend = BLEND_REPLACE;
    }
    shape_wash(canvas, slab, shaded(shading, vec2(slab.x, slab.y), 1).colour,
               shaded(shading, vec2(slab.x, slab.y + slab.height), 1).colour);
    canvas->pen.blend = blend;
}

static void fill_corner(Canvas *canvas, const Shading *shading, Circle corner, double from) {
    double share = lesser(canvas_pixel(canvas) / 2 / corner.radius, 1);
    Outline arc;
    outline_arc(&arc, canvas, corner, from, from + PI / 2);
    Vertex band[4] = {};
    for (int i = 0; i < arc.count; i++) {
        band[0] = band[3];
        band[1] = band[2];
        band[2] = shaded(shading, vec2_lerp(corner.centre, arc.points[i], 1 + share), 0);
        band[3] = shaded(shading, vec2_lerp(corner.centre, arc.points[i], 1 - share), 1);
        if (i > 0) {
            canvas_quad(canvas, nullptr, band);
            canvas_triangle(canvas, nullptr, shaded(shading, corner.centre, 1), band[0], band[3]);
        }
    }
}

void shape_shaded_box(Canvas *canvas, Box box, double rounding, Colour top, Colour bottom) {
    Vec2 first = snapped(&canvas->pen, vec2(box.x, box.y));
    Vec2 last = snapped(&canvas->pen, vec2(box.x + box.width, box.y + box.height));
    box = (Box){first.x, first.y, last.x - first.x, last.y - first.y};
    if (box.width <= 0 || box.height <= 0) {
        return;
    }
    // Whole pixels here too, or SDL's software renderer leaves cracks between the pieces.
    double pixel = canvas_pixel(canvas);
    double most = lesser(rounding, lesser(box.width, box.height) / 2);
    double radius = floor(most / pixel + 0.01) * pixel;
    Shading shading = {box, top, bottom};
    Box inner = box_inset(box, radius);
    fill_slab(canvas, &shading, (Box){inner.x, box.y, inner.width, box.height});
    fill_slab(canvas, &shading, (Box){box.x, inner.y, radius, inner.height});
    fill_slab(canvas, &shading, (Box){inner.x + inner.width, inner.y, radius, inner.height});
    for (int i = 0; i < 4 && radius > 0; i++) {
        fill_corner(canvas, &shading, (Circle){outline_corner(inner, i), radius}, i * PI / 2);
    }
}

void shape_box(Canvas *canvas, Box box, double rounding, Colour colour) {
    shape_shaded_box(canvas, box, rounding, colour, colour);
}
