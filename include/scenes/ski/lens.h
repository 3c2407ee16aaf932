// Maps the mountain (metres, y up) onto the stage (units, y down). It subtracts before it scales,
// so a picture taken 1,000 km out is as steady as one at the start.
#pragma once

#include "core/geometry.h"

typedef struct {
    Vec2 focus;   // this point of the mountain
    Vec2 at;      // is shown here on the stage,
    double scale; // with this many units to a metre
} Lens;

static inline Vec2 lens_point(const Lens *lens, Vec2 point) {
    return vec2(lens->at.x + (point.x - lens->focus.x) * lens->scale,
                lens->at.y - (point.y - lens->focus.y) * lens->scale);
}

// The x of the mountain that is shown at this x of the stage.
static inline double lens_x_at(const Lens *lens, double stage_x) {
    return lens->focus.x + (stage_x - lens->at.x) / lens->scale;
}

// A span of the mountain's x.
typedef struct {
    double from, to;
} Span;

// Its `to` is before its `from` if the two do not meet.
static inline Span span_overlap(Span a, Span b) {
    return (Span){greater(a.from, b.from), lesser(a.to, b.to)};
}

// What `box` shows, and `margin` metres more to each side.
static inline Span lens_span(const Lens *lens, Box box, double margin) {
    return (Span){lens_x_at(lens, box.x) - margin, lens_x_at(lens, box.x + box.width) + margin};
}
