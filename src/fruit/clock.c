#include "fruit/clock.h"

#include "core/scalar.h"
#include "fruit/rules.h"

constexpr double chill_seconds = 0.4;

void fruit_clock_tick(FruitClock *clock) {
    clock->chill = approach(clock->chill, clock->freeze_ticks > 0, TICK_SECONDS / chill_seconds);
    clock->pace = lerp(1, fruit_tuning.freeze_pace, clock->chill);
    if (clock->stop_ticks > 0) {
        clock->pace *= fruit_tuning.stop_pace;
        clock->stop_ticks--;
    }
    clock->freeze_ticks = greater_int(clock->freeze_ticks - 1, 0);
    clock->time += clock->pace * TICK_SECONDS;
}
