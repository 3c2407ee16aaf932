#include "ski/avalanche.h"

#include "ski/snow.h"
#include "ski/tuning.h"

static double pace_at(double seconds) {
    double gathered = progress(seconds, 0, SKI_TUNING.avalanche.gathering);
    return lerp(SKI_TUNING.avalanche.first_pace, SKI_TUNING.avalanche.full_pace, gathered) +
           SKI_TUNING.avalanche.pace_per_minute * seconds / 60;
}

void avalanche_step(Avalanche *avalanche, const Terrain *terrain, double seconds, double rider_x) {
    Ground ground = terrain_at(terrain, avalanche->x);
    avalanche->speed = snow_plain_slide(ground, avalanche->speed, TICK_SECONDS);
    avalanche->x += pace_at(seconds) * avalanche->speed * snow_direction(ground).x * TICK_SECONDS;
    avalanche->x = greater(avalanche->x, rider_x - SKI_TUNING.avalanche.leash);
}

double avalanche_nearness(const Avalanche *avalanche, double rider_x) {
    return progress(avalanche->x, rider_x - SKI_TUNING.avalanche.leash, rider_x);
}
