#include "store/missions.h"

#include "core/scalar.h"

#define GAUGE_TYPE(number)                                                                         \
    _Generic((number), int: GAUGE_INT, int64_t: GAUGE_INT64, double: GAUGE_DOUBLE)
#define GAUGE(member) {offsetof(World, member), GAUGE_TYPE(((World *)0)->member)}

static const Mission FRUIT_MISSIONS[MISSIONS_A_GAME] = {
    {"first_cuts", GAUGE(fruit.tally.cut), 15, ANY_MODE},
    {"first_combo", GAUGE(fruit.tally.best_combo), 3, ANY_MODE},
    {"clean_hands", GAUGE(fruit.tally.best_streak), 20, ANY_MODE},
    {"bullseye", GAUGE(fruit.tally.centre_cuts), 3, ANY_MODE},
    {"classic_start", GAUGE(fruit.score), 75, FRUIT_CLASSIC},
    {"power_up", GAUGE(fruit.tally.powers), 2, FRUIT_ARCADE},
    {"combo_habit", GAUGE(fruit.tally.combos), 5, ANY_MODE},
    {"zen_start", GAUGE(fruit.score), 250, FRUIT_ZEN},
    {"big_finish", GAUGE(fruit.tally.big_hits), 12, FRUIT_ARCADE},
    {"four_at_once", GAUGE(fruit.tally.best_combo), 4, ANY_MODE},
    {"combo_run", GAUGE(fruit.tally.best_run), 3, ANY_MODE},
    {"classic_hundred", GAUGE(fruit.tally.cut), 100, FRUIT_CLASSIC},
    {"marksman", GAUGE(fruit.tally.centre_cuts), 15, ANY_MODE},
    {"arcade_ace", GAUGE(fruit.score), 500, FRUIT_ARCADE},
    {"five_at_once", GAUGE(fruit.tally.best_combo), 5, ANY_MODE},
    {"nothing_falls", GAUGE(fruit.tally.best_streak), 100, ANY_MODE},
    {"zen_combos", GAUGE(fruit.tally.combos), 20, FRUIT_ZEN},
    {"classic_master", GAUGE(fruit.score), 750, FRUIT_CLASSIC},
};

static const Mission SKI_MISSIONS[MISSIONS_A_GAME] = {
    {"first_jumps", GAUGE(ski.tally.jumps), 5, ANY_MODE},
    {"first_run", GAUGE(ski.tally.distance), 500, ANY_MODE},
    {"first_flips", GAUGE(ski.tally.flips), 2, ANY_MODE},
    {"pocket_money", GAUGE(ski.tally.coins), 15, ANY_MODE},
    {"rock_hopper", GAUGE(ski.tally.rocks_hopped), 3, ANY_MODE},
    {"first_ride", GAUGE(ski.tally.rides), 1, ANY_MODE},
    {"mind_the_gap", GAUGE(ski.tally.chasms_cleared), 2, ANY_MODE},
    {"soft_touch", GAUGE(ski.tally.perfect_landings), 3, ANY_MODE},
    {"outrun", GAUGE(ski.tally.distance), 1500, SKI_ENDLESS},
    {"long_jump", GAUGE(ski.tally.longest_jump), 80, ANY_MODE},
    {"trick_chain", GAUGE(ski.tally.best_chain), 3, ANY_MODE},
    {"race_flips", GAUGE(ski.tally.flips), 8, SKI_RACE},
    {"double_flip", GAUGE(ski.tally.most_flips), 2, ANY_MODE},
    {"clean_run", GAUGE(ski.tally.longest_clean_run), 2000, ANY_MODE},
    {"treasure", GAUGE(ski.tally.coins), 80, SKI_ENDLESS},
    {"perfectionist", GAUGE(ski.tally.perfect_landings), 12, SKI_ENDLESS},
    {"high_score", GAUGE(ski.score), 20000, SKI_ENDLESS},
    {"far_valley", GAUGE(ski.tally.distance), 4000, SKI_ENDLESS},
};

const Mission *const MISSIONS[GAME_COUNT] = {
    [GAME_FRUIT] = FRUIT_MISSIONS,
    [GAME_SKI] = SKI_MISSIONS,
};

static double read_gauge(Gauge gauge, const World *world) {
    const void *number = (const char *)world + gauge.offset;
    switch (gauge.type) {
    case GAUGE_INT:
        return *(const int *)number;
    case GAUGE_INT64:
        return (double)*(const int64_t *)number;
    default:
        return *(const double *)number;
    }
}

int mission_reached(const Mission *mission, const Round *round) {
    if (mission->mode != ANY_MODE && mission->mode != round->plan.mode) {
        return 0;
    }
    return (int)clamp(read_gauge(mission->gauge, &round->now), 0, mission->goal);
}
