#include "fruit/toss.h"

FruitToss fruit_toss(Rng *rng) {
    double x = rng_range(rng, 0.2, 0.8) * FRUIT_TOSS_WIDTH;
    double speed = rng_range(rng, 300, 500);
    double angle = radians(rng_range(rng, 45, 135));
    double radius = rng_range(rng, 20, 35);
    FruitFlight flight = {.origin = {x, 0}, .velocity = vec2_polar(angle, speed), .gravity = 500};
    return (FruitToss){flight, radius};
}
