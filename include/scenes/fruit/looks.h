// How each kind of fruit looks and sounds, one row a kind. A new one needs a row and two pictures
// in assets/fruit/:
//
// - NAME.svg, its skin, unlit, 280 units wide. The body is about 100 in radius; stalks and leaves
//   stay within 134 of the centre.
// - NAME-flesh.svg, a round slice 100 in radius, 208 units wide.
#pragma once

#include "draw/sprite.h"
#include "fruit/kinds.h"
#include "scenes/fruit/contour.h"
#include "sound/sounds.h"

// Half a picture's width, in radii.
constexpr double LOOK_SKIN_EXTENT = 1.4;
constexpr double LOOK_FLESH_EXTENT = 1.04;

constexpr int LOOK_SIZES = 3;

typedef struct {
    Art skin[LOOK_SIZES], flesh[LOOK_SIZES]; // each twice as large as the last
    Vec2 body;                               // the ellipse that the skin covers, in radii
    double taper;                            // how much narrower it is at the foot
    double gloss;                            // 0..1
    Colour juice;
    double pitch;
    SoundId sound;

    // For the special ones.
    SoundId fanfare;
    Colour aura;
    const char *word; // a key of the language
} FruitLook;

extern const FruitLook FRUIT_LOOKS[FRUIT_KIND_COUNT];

// Which of a look's pictures are sharp at this radius.
int fruit_look_size(double radius);

// Of a skin that has been prepared.
const Contour *fruit_look_contour(FruitKind kind, int size);
