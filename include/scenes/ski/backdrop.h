// The layers of landscape_backdrop, from the farthest. Each paints only down to where the next is
// sure to cover it.
#pragma once

#include "scenes/ski/landscape.h"

#define SKY_FOOT 440.0    // where the far ridge has become mist
#define RIDGES_FOOT 575.0 // and the near one

void sky_draw(Canvas *canvas, const Daylight *daylight, Vantage vantage);
void ridges_draw(Canvas *canvas, const Daylight *daylight, Vantage vantage);
void forests_draw(Canvas *canvas, const Daylight *daylight, Vantage vantage);
