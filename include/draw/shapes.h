// Flat shapes with smooth edges. SDL does not antialias, so each gets a fringe one pixel wide that
// fades to nothing. All sizes are in the pen's units and angles in radians.
#pragma once

#include "draw/canvas.h"

// A point on a ribbon.
typedef struct {
    Vec2 at;
    double width;
    Colour colour;
} Knot;

// ---- Filled ----

// The outline may run either way round, but all of it must be visible from its mean point.
// `shape_fan` takes a colour at each corner.
void shape_polygon(Canvas *canvas, const Vec2 *outline, int count, Colour colour);
void shape_fan(Canvas *canvas, const Vertex *outline, int count);

void shape_disc(Canvas *canvas, Vec2 centre, double radius, Colour colour);
void shape_ellipse(Canvas *canvas, Vec2 centre, Vec2 radii, double angle, Colour colour);
// Two circles and what lies between them.
void shape_capsule(Canvas *canvas, Circle from, Circle to, Colour colour);

// For a pen that is not turned: the sides snap to whole pixels.
void shape_box(Canvas *canvas, Box box, double rounding, Colour colour);
void shape_shaded_box(Canvas *canvas, Box box, double rounding, Colour top, Colour bottom);

// The top is moved `lean` to the right, and the bottom as far to the left.
void shape_slanted_box(Canvas *canvas, Box box, double lean, Colour top, Colour bottom);

// Hard edges and two triangles, for skies and veils.
void shape_wash(Canvas *canvas, Box box, Colour top, Colour bottom);

// `colour` at the centre, falling softly to nothing at the rim.
void shape_glow(Canvas *canvas, Vec2 centre, Vec2 radii, Colour colour);

// A soft shadow around a rounded box, `spread` wide. The box itself is left unpainted.
void shape_halo(Canvas *canvas, Box box, double rounding, double spread, Colour colour);

// ---- Stroked ----

// Width and colour change along a ribbon. Its ends are square; so are a path's.
void shape_ribbon(Canvas *canvas, const Knot *knots, int count);
void shape_path(Canvas *canvas, const Vec2 *points, int count, double width, Colour colour);

// With round ends.
void shape_line(Canvas *canvas, Vec2 from, Vec2 to, double width, Colour colour);

// Dashes and gaps `dash` long; a growing `phase` marches them along the path.
void shape_dashes(Canvas *canvas, const Vec2 *points, int count, double width, double dash,
                  double phase, Colour colour);

void shape_arc(Canvas *canvas, Circle circle, double from, double to, double width, Colour colour);
void shape_ring(Canvas *canvas, Circle circle, double width, Colour colour);
void shape_outline(Canvas *canvas, Box box, double rounding, double width, Colour colour);
