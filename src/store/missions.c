#include "store/missions.h"

#include "core/scalar.h"

#define GAUGE_TYPE(number)                                                                         \
    _Generic((number), int : GAUGE_INT, int64_t : GAUGE_INT64, double : GAUGE_DOUBLE)
#define GAUGE(member)                                                                              \
    { offsetof(World, member), GAUGE_TYPE(((World *)0)->member) }

static const Mission fruit_missions[MISSIONS_A_GAME] = {
    {"first_cuts", ANY_MODE, GAUGE(fruit.tally.cut), 15},
    {"first_combo", ANY_MODE, GAUGE(fruit.tally.best_combo), 3},
    {"clean_hands", ANY_MODE, GAUGE(fruit.tally.best_streak), 20},
    {"bullseye", ANY_MODE, GAUGE(fruit.tally.centre_cuts), 3},
    {"classic_start", FRUIT_CLASSIC, GAUGE(fruit.score), 75},
    {"power_up", FRUIT_ARCADE, GAUGE(fruit.tally.powers), 2},
    {"combo_habit", ANY_MODE, GAUGE(fruit.tally.combos), 5},
    {"zen_start", FRUIT_ZEN, GAUGE(fruit.score), 250},
    {"big_finish", FRUIT_ARCADE, GAUGE(fruit.tally.big_hits), 12},
    {"four_at_once", ANY_MODE, GAUGE(fruit.tally.best_combo), 4},
    {"combo_run", ANY_MODE, GAUGE(fruit.tally.best_run), 3},
    {"classic_hundred", FRUIT_CLASSIC, GAUGE(fruit.tally.cut), 100},
    {"marksman", ANY_MODE, GAUGE(fruit.tally.centre_cuts), 15},
    {"arcade_ace", FRUIT_ARCADE, GAUGE(fruit.score), 500},
    {"five_at_once", ANY_MODE, GAUGE(fruit.tally.best_combo), 5},
    {"nothing_falls", ANY_MODE, GAUGE(fruit.tally.best_streak), 100},
    {"zen_combos", FRUIT_ZEN, GAUGE(fruit.tally.combos), 20},
    {"classic_master", FRUIT_CLASSIC, GAUGE(fruit.score), 750},
};

static const Mission ski_missions[MISSIONS_A_GAME] = {
    {"first_jumps", ANY_MODE, GAUGE(ski.tally.jumps), 5},
    {"first_run", ANY_MODE, GAUGE(ski.tally.distance), 500},
    {"first_flips", ANY_MODE, GAUGE(ski.tally.flips), 2},
    {"pocket_money", ANY_MODE, GAUGE(ski.tally.coins), 15},
    {"rock_hopper", ANY_MODE, GAUGE(ski.tally.rocks_hopped), 3},
    {"first_ride", ANY_MODE, GAUGE(ski.tally.rides), 1},
    {"mind_the_gap", ANY_MODE, GAUGE(ski.tally.chasms_cleared), 2},
    {"soft_touch", ANY_MODE, GAUGE(ski.tally.perfect_landings), 3},
    {"outrun", SKI_ENDLESS, GAUGE(ski.tally.distance), 1500},
    {"long_jump", ANY_MODE, GAUGE(ski.tally.longest_jump), 80},
    {"trick_chain", ANY_MODE, GAUGE(ski.tally.best_chain), 3},
    {"race_flips", SKI_RACE, GAUGE(ski.tally.flips), 8},
    {"double_flip", ANY_MODE, GAUGE(ski.tally.most_flips), 2},
    {"clean_run", ANY_MODE, GAUGE(ski.tally.longest_clean_run), 2000},
    {"treasure", SKI_ENDLESS, GAUGE(ski.tally.coins), 80},
    {"perfectionist", SKI_ENDLESS, GAUGE(ski.tally.perfect_landings), 12},
    {"high_score", SKI_ENDLESS, GAUGE(ski.score), 20000},
    {"far_valley", SKI_ENDLESS, GAUGE(ski.tally.distance), 4000},
};

const Mission *const missions[GAME_COUNT] = {
    [GAME_FRUIT] = fruit_missions,
    [GAME_SKI] = ski_missions,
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
