#include "ski/snow.h"

#include "ski/physics.h"

Vec2 snow_direction(Ground ground) {
    return vec2_unit(vec2(1, ground.slope));
}

double snow_acceleration(Ground ground, double speed, double wind) {
    const Physics *physics = &GAME_PHYSICS;
    Vec2 along = snow_direction(ground);
    double airspeed = speed - wind * along.x;
    return -physics->gravity * (along.y + physics->friction * along.x) -
           physics->drag * airspeed * fabs(airspeed);
}

bool snow_falls_away(Ground ground, double speed) {
    return -ground.bend * square(speed * snow_direction(ground).x) > GAME_PHYSICS.gravity;
}

double snow_plain_slide(Ground ground, double speed, double seconds) {
    return greater(speed + snow_acceleration(ground, speed, 0) * seconds, GAME_PHYSICS.least_speed);
}

// Drag soon forgets the speed that a slide began with, so any likely one will do.
double snow_plain_speed(const Terrain *terrain, double x) {
    const int steps = 50;
    const double step = 5;
    double speed = 22;
    for (int left = steps; left > 0; left--) {
        Ground ground = terrain_at(terrain, x - (left - 0.5) * step);
        speed = snow_plain_slide(ground, speed, step / (speed * snow_direction(ground).x));
    }
    return speed;
}
