// The modes, and the numbers that the game is tuned by. docs/fruit.md tells the rules in words.
// A mode is a name in FruitMode and a row in rules.c: the simulation never asks which one it is in.
#pragma once

#include <stdint.h>

typedef enum { FRUIT_CLASSIC, FRUIT_ZEN, FRUIT_ARCADE, FRUIT_MODE_COUNT } FruitMode;

typedef enum {
    FRUIT_END_NONE, // still in play; its name is "limit", for a round that is stopped from outside
    FRUIT_END_TIME,
    FRUIT_END_LIVES,
    FRUIT_END_BOMB,
    FRUIT_END_COUNT
} FruitEnd;

// Both end with null.
extern const char *const FRUIT_MODE_NAMES[FRUIT_MODE_COUNT + 1];
extern const char *const FRUIT_END_NAMES[FRUIT_END_COUNT + 1];

// A number that starts at `first` and nears `last` as the waves build, quickly and then slowly.
typedef struct {
    double first, last;
} FruitRamp;

typedef struct {
    int ticks;            // the round's length; 0 for no clock
    int lives;            // 0 if a drop costs nothing
    int bomb_cost;        // in points; 0 if a bomb ends the round
    int run_bonus;        // for each earlier combo in a row
    uint32_t power_waves; // a bit for each wave that brings a power-up
    bool big_fruit;       // whether it ends with one
    int build_waves;      // the wave at which the ramps are half way
    FruitRamp size;       // fruit in a wave
    FruitRamp rest;       // seconds from a wave's last throw to the next one's first
    FruitRamp lift;       // the share of arcs, from the lowest up, that is left out to give time
    FruitRamp bombs;      // in a wave, on average
} FruitModeRow;

extern const FruitModeRow FRUIT_MODES[FRUIT_MODE_COUNT];

// Lengths are field units, and speeds are units a second.
typedef struct {
    double gravity;
    double lowest_apex, highest_apex;
    double throw_gap;                    // seconds between the throws of a wave
    double warning;                      // seconds from a wave's being known to its first throw
    double bomb_room, bomb_free_seconds; // every fruit is this far from bombs for this long
    double golden_chance;                // for each wave
    double frenzy_gap;                   // seconds between Frenzy's throws

    double live_speed, buttonless_speed;
    int stroke_gap_ticks; // a stroke's count starts again after so long without a cut,
    int stroke_ticks;     // or so long after its first cut,
    double stroke_turn;   // or once it has turned so many radians since then

    double centre_share; // of the radius: how near the centre a centre cut passes
    int centre_factor;   // multiplies the fruit's worth in its stroke
    int combo_size;
    int run_ticks; // a combo this soon after another is in a row with it
    int longest_paid_run;
    int fruit_per_life;

    int stop_ticks;
    double stop_pace, freeze_pace;

    double piece_push;  // apart, across the cut
    double piece_carry; // the share of the blade's speed that pieces take

    int big_lead_ticks; // before the end of the round, when the big fruit is thrown
    int big_hit_ticks;  // the least between two hits
    int big_hit_points, big_burst_points;
} FruitTuning;

extern const FruitTuning FRUIT_TUNING;
