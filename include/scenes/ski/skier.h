// The skier: a jointed figure in one of the outfits, in a stance that can be blended with any
// other.
//
//     Skier skier = {.feet = lens_point(&lens, position), .scale = lens.scale, .tilt = tilt,
//                    .stance = SKIER_STANCES[STANCE_TUCK], .light = WHITE};
//     skier_draw_scarf(canvas, &skier, seconds);
//     skier_draw(canvas, &skier);
#pragma once

#include "draw/canvas.h"
#include "store/unlocks.h"

constexpr double SKIER_HEIGHT = 3.5; // metres: larger than life
constexpr double SKIER_WAIST = 1.3;  // the height of the point that a flip turns about

constexpr int OUTFIT_GHOST = OUTFIT_COUNT;

// In metres from the middle of the skis, with y up. Knees and elbows follow.
typedef struct {
    Vec2 hip, shoulder, hand;
    double pole;  // degrees back from straight down
    double splay; // degrees between the skis
} Stance;

typedef enum {
    STANCE_GLIDE,
    STANCE_CROUCH,
    STANCE_SOAR,
    STANCE_TUCK,
    STANCE_LAND,
    STANCE_WOBBLE,
    STANCE_TUMBLE,
    STANCE_REACH, // poling goes from this
    STANCE_PUSH,  // to this
    STANCE_ASTRIDE,
    STANCE_CHEER,
    STANCE_COUNT
} StanceName;

extern const Stance SKIER_STANCES[STANCE_COUNT];

Stance stance_mix(Stance from, Stance to, double t);

typedef struct {
    Vec2 feet;    // on the stage
    double scale; // units to a metre
    double tilt;  // degrees; backward is positive, as in ski/
    Stance stance;
    int outfit;
    Colour light;
    bool no_skis;
} Skier;

void skier_draw(Canvas *canvas, const Skier *skier);

// Where the scarf is tied, in metres from the feet with y up.
Vec2 stance_neck(const Stance *stance, double tilt);

// A scarf through these points of the stage, from the neck.
constexpr int MOST_SCARF_POINTS = 24;
void skier_draw_scarf_along(Canvas *canvas, const Skier *skier, const Vec2 *points, int count);

// A scarf in a steady wind from ahead, for a skier who keeps no history.
void skier_draw_scarf(Canvas *canvas, const Skier *skier, double seconds);
