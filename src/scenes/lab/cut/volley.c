#include "scenes/lab/cut/volley.h"

#include <stddef.h>

constexpr int MOMENTS_A_CALL = 12;

void volley_toss(Volley *volley, uint64_t seed, int count) {
    Rng rng = rng_seeded(seed, 0);
    *volley = (Volley){.count = count};
    for (int i = 0; i < count; i++) {
        volley->tosses[i] = fruit_toss(&rng);
        volley->tosses[i].flight.start = VOLLEY_THROWING_SECONDS * i / count;
    }
}

double volley_seconds(int moment) {
    return VOLLEY_SECONDS * moment / VOLLEY_LAST_MOMENT;
}

Airborne volley_at(const Volley *volley, int moment) {
    const Box field = {0, 0, FRUIT_TOSS_WIDTH, FRUIT_TOSS_HEIGHT};
    Airborne airborne = {};
    for (int i = 0; i < volley->count; i++) {
        Vec2 at = fruit_flight_position(&volley->tosses[i].flight, volley_seconds(moment));
        if (at.y > 0 && box_contains(field, at)) {
            airborne.numbers[airborne.count] = (uint8_t)i;
            airborne.fruit[airborne.count++] = (Circle){at, volley->tosses[i].radius};
        }
    }
    return airborne;
}

CutScene airborne_scene(const Airborne *airborne) {
    return (CutScene){.fruit = airborne->fruit, .fruit_count = airborne->count};
}

void volley_chart(Volley *volley) {
    int end = lesser_int(volley->charted + MOMENTS_A_CALL, VOLLEY_LAST_MOMENT + 1);
    for (; volley->charted < end; volley->charted++) {
        Airborne airborne = volley_at(volley, volley->charted);
        for (CutMethod method = 0; method < CUT_METHOD_COUNT; method++) {
            volley->counts[method][volley->charted] =
                cut_best(airborne_scene(&airborne), method, nullptr).count;
        }
    }
}
