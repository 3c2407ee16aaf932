// Ski's pictures, which are the SVG files in assets/ski/.
#pragma once

#include "draw/sprite.h"

typedef enum {
    PICTURE_DOT,
    PICTURE_GLOW,
    PICTURE_SPARK,
    PICTURE_MOON,
    PICTURE_CLOUD_LONG,
    PICTURE_CLOUD_TALL,
    PICTURE_FAR_PINE,
    PICTURE_PINE_TALL,
    PICTURE_PINE_SQUAT,
    PICTURE_PINE_FULL,
    PICTURE_CABIN,
    PICTURE_CABIN_WINDOWS,
    PICTURE_CHALET,
    PICTURE_CHALET_ROOF,
    PICTURE_CHALET_WINDOWS,
    PICTURE_PYLON,
    PICTURE_GONDOLA,
    PICTURE_CORNICE,
    PICTURE_ROCK_FANG,
    PICTURE_ROCK_TWINS,
    PICTURE_SHARD,
    PICTURE_COIN,
    PICTURE_PUFF,
    PICTURE_BILLOW,
    PICTURE_SLED,
    PICTURE_YAK,
    PICTURE_YAK_LEG,
    PICTURE_COUNT
} Picture;

void art_prepare(Canvas *canvas);

// The picture at its full size, for particles.
const Art *art_of(Picture picture);

// These pick a smaller texture for a small drawing, so that zooming out does not shimmer.
Sprite art_sprite(Canvas *canvas, Picture picture, double width);
void art_draw(Canvas *canvas, Picture picture, Vec2 centre, double width, double angle,
              Colour tint);

// A picture that stands on the middle of its lower edge, and whose tint changes on the way up.
typedef struct {
    Vec2 foot;
    double width; // negative for its mirror image
    double lean;  // radians, clockwise
    Colour top, bottom;
} Upright;

void art_stand(Canvas *canvas, Picture picture, Upright upright);

// The same with its axes set freely, to shear it or lay it flat. Each is 1 long for its true size.
void art_skew(Canvas *canvas, Picture picture, Upright upright, Vec2 across, Vec2 up);
