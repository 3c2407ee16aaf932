// The blade: a tapered, glowing ribbon along the last fifth of a second of the pointer's path, in
// one of the unlockable styles. Zeroed, there is none.
#pragma once

#include "core/rng.h"
#include "draw/particles.h"
#include "store/unlocks.h"

constexpr int RIBBON_MOST_MARKS = 64;

typedef struct {
    Vec2 at;
    double age;  // seconds
    bool joined; // to the mark before it
} RibbonMark;

typedef struct {
    RibbonMark marks[RIBBON_MOST_MARKS]; // oldest first
    int count;
    bool drawing; // whether the next mark carries on from the last
} Ribbon;

void ribbon_age(Ribbon *ribbon, double seconds);

// Takes back the last moments, part of a tick at most.
void ribbon_rewind(Ribbon *ribbon, double seconds);

// Adds a path that took `seconds` and has just ended. With the blade not `down`, it ends the
// stroke.
void ribbon_extend(Ribbon *ribbon, const Vec2 *path, int count, double seconds, bool down);

// Throws the style's sparks, snow or petals from a stretch of the path.
void ribbon_shed(Particles *particles, Rng *rng, BladeStyle style, Segment stretch);

// `seconds` animates the styles that shimmer.
void ribbon_draw(const Ribbon *ribbon, Canvas *canvas, BladeStyle style, double seconds);
void ribbon_draw_tip(Canvas *canvas, BladeStyle style, Circle tip, double seconds);

// A flourish that shows off a style.
void ribbon_draw_sample(Canvas *canvas, int style, Box box, double seconds);
