// Snowfall that is carried by the wind, and streaks of air where a gust blows. Zeroed, it is ready.
#pragma once

#include "scenes/ski/camera.h"
#include "scenes/ski/shot.h"

// Of the nearest flakes, in stage units.
typedef struct {
    Vec2 drift, velocity;
} Weather;

void weather_tick(Weather *weather, const SkiGame *game, const Camera *camera);
void weather_draw(const Weather *weather, const Shot *shot);
