// The sky, the ridges and the snow, for any screen that shows a mountain:
//
//     Daylight daylight = daylight_at(HOUR_DAWN);
//     landscape_backdrop(canvas, &daylight, (Vantage){.seconds = seconds, .zoom = 1});
//     landscape_snow(canvas, &daylight, &lens, &terrain, lens_span(&lens, box));
//     skier_draw(...); // scenes/ski/skier.h
//
// Both paint to the foot of the window; clip the pen to keep them in a panel. They are mostly
// opaque, and so cannot be faded with the pen.
#pragma once

#include "draw/canvas.h"
#include "draw/lens.h"
#include "scenes/ski/daylight.h"
#include "ski/terrain.h"

// Where the backdrop is seen from.
typedef struct {
    double x;       // metres along the mountain
    double zoom;    // 1 at rest; more from farther back
    double seconds; // moves clouds, birds and stars

    // If these are set, what this snow will hide is not painted, apart from a depth in metres.
    const Terrain *terrain;
    const Lens *lens;
    double deepest_gap;
} Vantage;

// Makes the backdrop's textures.
void landscape_prepare(Canvas *canvas);

// Covers the whole window.
void landscape_backdrop(Canvas *canvas, const Daylight *daylight, Vantage vantage);

void landscape_snow(Canvas *canvas, const Daylight *daylight, const Lens *lens,
                    const Terrain *terrain, Span span);
