// Maps a world with y up onto the stage, where y is down. It subtracts before it scales, so a
// picture taken 1,000 km out is as steady as one at the start.
#pragma once

#include "core/geometry.h"

typedef struct {
    Vec2 focus;   // this point of the world
    Vec2 at;      // is shown here on the stage,
    double scale; // with this many stage units to one of the world's
} Lens;

// A span of the world's x.
typedef struct {
    double from, to;
} Span;

// Shows all of `world` in the middle of `box`.
static inline Lens lens_fitting(Box world, Box box) {
    return (Lens){box_centre(world), box_centre(box),
                  lesser(box.width / world.width, box.height / world.height)};
}

static inline Vec2 lens_point(const Lens *lens, Vec2 point) {
    return vec2(lens->at.x + (point.x - lens->focus.x) * lens->scale,
                lens->at.y - (point.y - lens->focus.y) * lens->scale);
}

// The x of the world that is shown at this x of the stage.
static inline double lens_x_at(const Lens *lens, double stage_x) {
    return lens->focus.x + (stage_x - lens->at.x) / lens->scale;
}

// The inverse of `lens_point`.
static inline Vec2 lens_world_point(const Lens *lens, Vec2 point) {
    return vec2(lens_x_at(lens, point.x), lens->focus.y - (point.y - lens->at.y) / lens->scale);
}

// What `box` shows.
static inline Span lens_span(const Lens *lens, Box box) {
    return (Span){lens_x_at(lens, box.x), lens_x_at(lens, box.x + box.width)};
}

// Its `to` is before its `from` if the two do not meet.
static inline Span span_overlap(Span a, Span b) {
    return (Span){greater(a.from, b.from), lesser(a.to, b.to)};
}
