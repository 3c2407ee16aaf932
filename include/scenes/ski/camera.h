// Frames the rider. It promises, on a window of any shape:
//
// - the rider is always in view, 25–30% of the way from the left;
// - so is the snow that the rider will reach in the next 1.2 s;
// - a flight's landing comes into view well before the rider does, as far as CAMERA_MOST_ZOOM
//   allows.
//
// It holds on to the snow beneath the rider rather than to the rider, so that take-offs and
// landings do not jolt the picture.
#pragma once

#include "draw/lens.h"
#include "platform/stage.h"
#include "ski/game.h"

constexpr double CAMERA_REST_WIDTH = 70.0; // metres across the stage
constexpr double CAMERA_MOST_ZOOM = 3.2;

typedef struct {
    Vec2 focus;   // on the snow, just behind the rider
    double level; // the stage y at which that is shown
    double zoom;  // 1 at rest; more from farther back
} Framing;

typedef struct {
    Framing before, now;
    double level_goal, zoom_goal; // eased themselves, so that a move starts gently too
} Camera;

void camera_start(Camera *camera, const SkiGame *game);
void camera_tick(Camera *camera, const SkiGame *game);

Framing camera_framing(const Camera *camera, double blend);
Lens framing_lens(Framing framing, const Stage *stage);
