#include "fruit/rules.h"

#include <stddef.h>

#include "fruit/flight.h"

constexpr double HEIGHT = FRUIT_FIELD_HEIGHT;
#define WAVE(number) (1U << (number))

const char *const FRUIT_MODE_NAMES[] = {"classic", "zen", "arcade", nullptr};
const char *const FRUIT_END_NAMES[] = {"limit", "time", "lives", "bomb", nullptr};

const FruitModeRow FRUIT_MODES[FRUIT_MODE_COUNT] = {
    [FRUIT_CLASSIC] =
        {
            .lives = 3,
            .build_waves = 110,
            .size = {1.25, 14},
            .rest = {2.3, 0.3},
            .lift = {0.5, 0},
            .bombs = {0.1, 2.8},
        },
    [FRUIT_ZEN] =
        {
            .ticks = 90 * TICKS_PER_SECOND,
            .build_waves = 10,
            .size = {3, 7.5},
            .rest = {1.7, 1.3},
        },
    [FRUIT_ARCADE] =
        {
            .ticks = 60 * TICKS_PER_SECOND,
            .bomb_cost = 25,
            .run_bonus = 2,
            // One alone, then two that stack, then all three, then two.
            .power_waves =
                WAVE(2) | WAVE(6) | WAVE(7) | WAVE(12) | WAVE(13) | WAVE(14) | WAVE(19) | WAVE(20),
            .big_fruit = true,
            .build_waves = 8,
            .size = {3, 7},
            .rest = {1.6, 1.1},
            .bombs = {0.1, 1.1},
        },
};

const FruitTuning FRUIT_TUNING = {
    .gravity = 1.6 * HEIGHT,
    .lowest_apex = 0.4 * HEIGHT,
    .highest_apex = 0.92 * HEIGHT,
    .throw_gap = 0.1,
    .warning = 0.6,
    .bomb_room = 170,
    .bomb_free_seconds = 0.6,
    .golden_chance = 0.05,
    .frenzy_gap = 0.22,

    .live_speed = 0.5 * HEIGHT,
    .buttonless_speed = 1.8 * HEIGHT,
    .stroke_gap_ticks = 12,
    .stroke_ticks = 24,
    .stroke_turn = TAU / 3,

    .centre_share = 0.15,
    .centre_factor = 3,
    .combo_size = 3,
    .run_ticks = 4 * TICKS_PER_SECOND,
    .longest_paid_run = 10,
    .fruit_per_life = 100,

    .stop_ticks = 3,
    .stop_pace = 0.1,
    .freeze_pace = 0.5,

    .piece_push = 230,
    .piece_carry = 0.06,

    .big_lead_ticks = 5 * TICKS_PER_SECOND,
    .big_hit_ticks = 6,
    .big_hit_points = 1,
    .big_burst_points = 10,
};
