#include "assist/fruit/outlook.h"

constexpr int PRIZE_WEIGHT = 4;

bool fruit_sight_sees(FruitSight sight, const Fruit *fruit) {
    return fruit->flying ||
           (fruit->id != 0 && (fruit->kind == FRUIT_BOMB || sight == FRUIT_SEE_HINDSIGHT));
}

static double deadline(const FruitOutlook *outlook, const FruitGame *game, const Fruit *fruit) {
    double last = game->ticks_left > 0 ? game->ticks + game->ticks_left - 1 : (double)INFINITY;
    if (fruit->kind == FRUIT_POMEGRANATE && game->big.hanging) {
        return last;
    }
    const FruitFlight *flight = &fruit->flight;
    double apex = fruit_flight_apex(flight);
    double fall = greater(fruit_flight_position(flight, apex).y - FRUIT_LOWEST_CUT, 0);
    return lesser(fruit_outlook_tick(outlook, apex + sqrt(2 * fall / flight->gravity)), last);
}

static FruitSighting sighting(const FruitOutlook *outlook, const FruitGame *game, int slot) {
    const Fruit *fruit = &game->fruit[slot];
    return (FruitSighting){.flight = fruit->flight,
                           .reach = fruit_reach(fruit),
                           .deadline = deadline(outlook, game, fruit),
                           .id = fruit->id,
                           .slot = slot,
                           .kind = fruit->kind};
}

static void add_fruit(FruitOutlook *outlook, FruitSighting seen) {
    int at = outlook->fruit_count++;
    for (; at > 0 && outlook->fruit[at - 1].deadline > seen.deadline; at--) {
        outlook->fruit[at] = outlook->fruit[at - 1];
    }
    outlook->fruit[at] = seen;
}

static void foretell_time(FruitOutlook *outlook, FruitClock clock) {
    for (int i = 0; i <= FRUIT_OUTLOOK_TICKS; i++) {
        outlook->time[i] = clock.time;
        fruit_clock_tick(&clock);
    }
}

void fruit_outlook_take(FruitOutlook *outlook, const FruitGame *game, FruitSight sight) {
    outlook->tick = game->ticks;
    outlook->fruit_count = outlook->bomb_count = 0;
    foretell_time(outlook, game->clock);
    int big = -1;
    for (int slot = 0; slot < FRUIT_SLOTS && game->end == FRUIT_END_NONE; slot++) {
        const Fruit *fruit = &game->fruit[slot];
        if (!fruit_sight_sees(sight, fruit)) {
            continue;
        }
        if (fruit->kind == FRUIT_POMEGRANATE) {
            big = slot;
        } else if (fruit->kind != FRUIT_BOMB) {
            add_fruit(outlook, sighting(outlook, game, slot));
        } else if (outlook->bomb_count < FRUIT_OUTLOOK_BOMBS) {
            outlook->bombs[outlook->bomb_count++] = sighting(outlook, game, slot);
        }
    }
    if (big >= 0 && outlook->fruit_count == 0) {
        add_fruit(outlook, sighting(outlook, game, big));
    }
}

// Before and after the table, time goes on at the pace of its ends.
static const double *times_around(const FruitOutlook *outlook, double tick) {
    return &outlook->time[(int)clamp(tick - outlook->tick, 0, FRUIT_OUTLOOK_TICKS - 1)];
}

double fruit_outlook_time(const FruitOutlook *outlook, double tick) {
    const double *times = times_around(outlook, tick);
    return lerp(times[0], times[1], tick - outlook->tick - (double)(times - outlook->time));
}

double fruit_outlook_tick(const FruitOutlook *outlook, double time) {
    int low = 0;
    for (int high = FRUIT_OUTLOOK_TICKS; high - low > 1;) {
        int middle = (low + high) / 2;
        *(outlook->time[middle] <= time ? &low : &high) = middle;
    }
    const double *times = &outlook->time[low];
    return outlook->tick + low + (time - times[0]) / (times[1] - times[0]);
}

double fruit_outlook_tick_seconds(const FruitOutlook *outlook, double tick) {
    const double *times = times_around(outlook, tick);
    return times[1] - times[0];
}

FruitSet fruit_outlook_find(const FruitOutlook *outlook, uint32_t id) {
    for (int i = 0; i < outlook->fruit_count; i++) {
        if (outlook->fruit[i].id == id) {
            return fruit_set_of(i);
        }
    }
    return 0;
}

bool fruit_outlook_can_wait(const FruitOutlook *outlook, int ticks) {
    bool rising = false;
    for (int i = 0; i < outlook->fruit_count; i++) {
        rising |= outlook->time[0] - outlook->fruit[i].flight.start < 1.1 * FRUIT_TUNING.throw_gap;
    }
    return rising && outlook->fruit[0].deadline > outlook->tick + ticks;
}

int fruit_outlook_at_risk(const FruitOutlook *outlook, FruitSet taken, double tick,
                          double ticks_each) {
    int lost = 0;
    double next = tick + ticks_each;
    for (int i = 0; i < outlook->fruit_count; i++) {
        if (taken & fruit_set_of(i)) {
            continue;
        }
        if (outlook->fruit[i].deadline < next) {
            const FruitKindRow *row = &FRUIT_KINDS[outlook->fruit[i].kind];
            lost += row->bonus > 0 || row->power_ticks > 0 ? PRIZE_WEIGHT : 1;
        } else {
            next += ticks_each / 2;
        }
    }
    return lost;
}
