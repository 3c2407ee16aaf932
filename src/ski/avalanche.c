#include "ski/avalanche.h"

#include "ski/snow.h"
#include "ski/tuning.h"

static double pace_at(double seconds) {
    double gathered = progress(seconds, 0, ski_tuning.avalanche.gathering);
    return lerp(ski_tuning.avalanche.first_pace, ski_tuning.avalanche.full_pace, gathered) +
           ski_tuning.avalanche.pace_per_minute * seconds / 60;
}

void avalanche_step(Avalanche *avalanche, const Terrain *terrain, double seconds, double rider_x) {
    Ground ground = terrain_at(terrain, avalanche->x);
    avalanche->speed = snow_plain_slide(ground, avalanche->speed, TICK_SECONDS);
    avalanche->x += pace_at(seconds) * avalanche->speed * snow_direction(ground).x * TICK_SECONDS;
    avalanche->x = greater(avalanche->x, rider_x - ski_tuning.avalanche.leash);
}

double avalanche_nearness(const Avalanche *avalanche, double rider_x) {
    return progress(avalanche->x, rider_x - ski_tuning.avalanche.leash, rider_x);
}
