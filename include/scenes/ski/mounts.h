// How each of the rides looks. To add one, give it a row in mounts.c and a name in the language
// files.
#pragma once

#include "draw/canvas.h"
#include "ski/rides.h"

typedef struct {
    Colour light;
    double seconds;
    double stride; // metres travelled on snow
    double flying; // 0..1
} Gait;

// Each is drawn in metres with y down, from the point where it touches the snow.
typedef struct {
    const char *phrase;
    Colour colour;
    Vec2 saddle; // where the rider's feet go, with y up
    Vec2 middle; // and what a pick-up centres on
    double length;
    void (*draw)(Canvas *canvas, const Gait *gait);      // behind the rider
    void (*draw_near)(Canvas *canvas, const Gait *gait); // in front; may be null
} Mount;

extern const Mount RIDE_MOUNTS[RIDE_KINDS];

// The ride alone, `width` wide.
void mount_draw_emblem(Canvas *canvas, RideKind ride, Vec2 centre, double width, double seconds);
