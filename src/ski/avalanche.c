#include "ski/avalanche.h"

#include "ski/snow.h"
#include "ski/tuning.h"

void avalanche_step(Avalanche *avalanche, const Terrain *terrain, double seconds, double rider_x) {
    Ground ground = terrain_at(terrain, avalanche->x);
    double pace =
        SKI_TUNING.avalanche.first_pace + SKI_TUNING.avalanche.pace_per_minute * seconds / 60;
    avalanche->speed = snow_plain_slide(ground, avalanche->speed, TICK_SECONDS);
    avalanche->x += pace * avalanche->speed * snow_direction(ground).x * TICK_SECONDS;
    avalanche->x = greater(avalanche->x, rider_x - SKI_TUNING.avalanche.leash);
}

double avalanche_nearness(const Avalanche *avalanche, double rider_x) {
    return progress(avalanche->x, rider_x - SKI_TUNING.avalanche.leash, rider_x);
}
