#include "fruit/clock.h"

#include "core/scalar.h"
#include "fruit/rules.h"

constexpr double CHILL_SECONDS = 0.4;

void fruit_clock_tick(FruitClock *clock) {
    clock->chill = approach(clock->chill, clock->freeze_ticks > 0, TICK_SECONDS / CHILL_SECONDS);
    clock->pace = lerp(1, FRUIT_TUNING.freeze_pace, clock->chill);
    if (clock->stop_ticks > 0) {
        clock->pace *= FRUIT_TUNING.stop_pace;
        clock->stop_ticks--;
    }
    clock->freeze_ticks = greater_int(clock->freeze_ticks - 1, 0);
    clock->time += clock->pace * TICK_SECONDS;
}
