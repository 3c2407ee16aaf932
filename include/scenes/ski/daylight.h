// The colours of the mountain through a day. Everything in Ski takes its colour from here.
#pragma once

#include "draw/colour.h"

// Times of day, as shares of a day that begins at dawn.
constexpr double HOUR_DAWN = 0.0;
constexpr double HOUR_NOON = 0.25;
constexpr double HOUR_DUSK = 0.53;
constexpr double HOUR_NIGHT = 0.76;

typedef struct {
    Colour zenith, sky, horizon; // from the top down
    Colour glow;                 // round the sun or the moon
    Colour peak, peak_shade;
    Colour mist, forest;
    Colour snow, snow_shade;
    double dark; // 0 by day, 1 at night: stars and lamps come out with it
    double hour;
} Daylight;

// `hour` goes round at 1.
Daylight daylight_at(double hour);

// Snow from full light (0) to full shade (1).
Colour daylight_snow(const Daylight *daylight, double shade);

// The tint of what the player must watch, which never gets as dark as the scenery does.
Colour daylight_spotlight(const Daylight *daylight);
