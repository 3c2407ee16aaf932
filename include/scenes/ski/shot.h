// One frame of Ski as every part of the picture needs to know it, and the parts that keep no state
// of their own.
#pragma once

#include "scenes/ski/landscape.h"
#include "ski/game.h"

typedef struct {
    Canvas *canvas;
    const SkiGame *game;
    Lens lens;
    Span seen;
    double stature; // units to a metre for what must stay legible when the camera draws back
    Daylight daylight;
    Colour spotlight;
    double blend;
    double seconds;   // since the round began
    double avalanche; // the x of its front
} Shot;

// The stage point `lift` metres above the snow at `x`.
static inline Vec2 shot_snow(const Shot *shot, double x, double lift) {
    return lens_point(&shot->lens,
                      vec2(x, terrain_height(&shot->game->conditions.terrain, x) + lift));
}

// The slope at `x` as an angle for the canvas.
static inline double shot_slant(const Shot *shot, double x) {
    return -atan(terrain_at(&shot->game->conditions.terrain, x).slope);
}

static inline bool shot_sees(const Shot *shot, double x, double margin) {
    return shot->seen.from - margin < x && x < shot->seen.to + margin;
}

// ---- scenery.c: what cannot be touched. `solid` is snow between two chasms ----

void scenery_draw_behind(const Shot *shot, Span solid);
void scenery_draw_in_front(const Shot *shot, Span solid);

// ---- fixtures.c: ramps, rocks, flags and the finish. The snow is drawn over their feet ----

// `lip_angle` is in degrees above the slope.
void fixtures_draw(const Shot *shot, double lip_angle);

// ---- chasm.c ----

constexpr double CHASM_DIP = 9.0; // metres down a chasm that the backdrop shows, at most

void chasm_draw_depths(const Shot *shot, const Chasm *chasm);
void chasm_draw_cliffs(const Shot *shot, const Chasm *chasm);

// ---- prizes.c: coins and rides to pick up ----

void prizes_draw(const Shot *shot);

// ---- billows.c: the avalanche ----

void billows_draw(const Shot *shot);

// Over the snow.
void billows_draw_spindrift(const Shot *shot);
